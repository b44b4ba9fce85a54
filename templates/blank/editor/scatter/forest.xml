<?xml version="1.0" encoding="UTF-8"?>
<ScatterSet version="1" density="7" spacing="2" min_scale="0.8" max_scale="1.3" never_on="dirt, cobbles, sand, rock">
  <Item template="nature/pine" weight="5"/>
  <Item template="nature/oak" weight="3"/>
  <Item template="nature/maple" weight="1"/>
  <Item template="nature/bush" weight="2"/>
</ScatterSet>
