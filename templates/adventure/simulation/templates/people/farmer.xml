<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_villager">
  <VisualActor>
    <Actor>people/villager.xml</Actor>
    <Selections>farmer</Selections>
  </VisualActor>
  <Identity>
    <GenericName>Farmer Odo</GenericName>
  </Identity>
  <Portrait>
    <Icon>portraits/villager.png</Icon>
  </Portrait>
  <Speaker>
    <Dialogue>farmer.xml</Dialogue>
  </Speaker>
  <Routine>
    <Morning>Field</Morning>
    <Afternoon>Field</Afternoon>
    <Evening>Square</Evening>
    <Night>Home1</Night>
  </Routine>
</Entity>
