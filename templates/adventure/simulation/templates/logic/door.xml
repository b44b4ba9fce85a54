<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="logic/portal">
  <Identity/>
  <Usable>
    <Reach>2.2</Reach>
  </Usable>
  <Portal>
    <Sound>door.xml</Sound>
  </Portal>
</Entity>
