<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_pickup">
  <VisualActor>
    <Actor>items/chest.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Chest</GenericName>
  </Identity>
  <Usable>
    <Verb>open</Verb>
  </Usable>
  <Pickup>
    <Stays>true</Stays>
    <Sound>chest.xml</Sound>
    <Gives>items/coins += 20</Gives>
  </Pickup>
  <Footprint>
    <Circle radius="0.5"/>
    <Height>0.8</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
