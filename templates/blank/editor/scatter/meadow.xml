<?xml version="1.0" encoding="UTF-8"?>
<ScatterSet version="1" density="35" spacing="0.7" min_scale="0.8" max_scale="1.4" never_on="dirt, cobbles, sand, rock, snow">
  <Item template="nature/flowers" weight="40"/>
  <Item template="nature/bush" weight="1"/>
</ScatterSet>
