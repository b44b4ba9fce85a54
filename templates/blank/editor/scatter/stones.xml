<?xml version="1.0" encoding="UTF-8"?>
<ScatterSet version="1" density="2" spacing="2" min_scale="0.3" max_scale="1" never_on="dirt, cobbles" avoid_water="false">
  <Item template="nature/rocks" weight="1"/>
</ScatterSet>
