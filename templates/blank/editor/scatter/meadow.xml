<?xml version="1.0" encoding="UTF-8"?>
<ScatterSet version="1" density="12" spacing="1" min_scale="0.7" max_scale="1.1" never_on="dirt, cobbles, sand, rock, snow">
  <Item template="nature/flowers" weight="12"/>
  <Item template="nature/bush" weight="1"/>
</ScatterSet>
