<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="logic/marker">
  <AmbienceRegion>
    <Sound>ambience/birds.xml</Sound>
    <Radius>140</Radius>
  </AmbienceRegion>
</Entity>
