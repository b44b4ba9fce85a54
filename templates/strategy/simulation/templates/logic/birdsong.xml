<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="sound/ambience_region">
  <AmbienceRegion>
    <Sound>ambience/birds.xml</Sound>
    <Radius>140</Radius>
  </AmbienceRegion>
</Entity>
