<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_villager">
  <VisualActor>
    <Actor>people/maud.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Maud</GenericName>
  </Identity>
  <Portrait>
    <Icon>portraits/maud.png</Icon>
  </Portrait>
  <Speaker>
    <Dialogue>maud.xml</Dialogue>
  </Speaker>
  <Shrine/>
</Entity>
