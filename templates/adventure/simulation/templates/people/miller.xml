<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_villager">
  <VisualActor>
    <Actor>people/villager.xml</Actor>
    <Selections>elder</Selections>
  </VisualActor>
  <Identity>
    <GenericName>Old Fenn</GenericName>
  </Identity>
  <Portrait>
    <Icon>portraits/elder.png</Icon>
  </Portrait>
  <Speaker>
    <Dialogue>miller.xml</Dialogue>
  </Speaker>
  <Routine>
    <Morning>Square</Morning>
    <Afternoon>Well</Afternoon>
    <Evening>Home2</Evening>
    <Night>Home2</Night>
  </Routine>
</Entity>
