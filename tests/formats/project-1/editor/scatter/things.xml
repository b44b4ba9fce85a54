<?xml version="1.0" encoding="UTF-8"?>
<ScatterSet version="1" density="7">
  <Item template="thing" weight="5"/>
</ScatterSet>
