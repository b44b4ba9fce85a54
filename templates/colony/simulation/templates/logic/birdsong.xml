<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="sound/ambience_region">
  <AmbienceRegion>
    <Sound>ambience/birds.xml</Sound>
    <Radius>60</Radius>
  </AmbienceRegion>
  <Connections>
    <Hush on="Dusk" call="Stop"/>
    <Sing on="Dawn" call="Play"/>
  </Connections>
</Entity>
