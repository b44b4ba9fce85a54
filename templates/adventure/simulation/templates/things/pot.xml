<?xml version="1.0" encoding="UTF-8"?>
<!-- A swing of the blade breaks it. -->
<Entity parent="template_object">
  <VisualActor>
    <Actor>items/pot.xml</Actor>
  </VisualActor>
  <Strikable/>
  <Pickup>
    <Gives>items/coins += 4</Gives>
    <Sound>pot.xml</Sound>
    <Effect>effects/shards</Effect>
  </Pickup>
  <Connections>
    <Break on="Struck" call="Give"/>
  </Connections>
  <Footprint>
    <Circle radius="0.3"/>
    <Height>0.7</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
