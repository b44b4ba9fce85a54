<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_villager">
  <VisualActor>
    <Actor>people/villager.xml</Actor>
    <Selections>weaver</Selections>
  </VisualActor>
  <Identity>
    <GenericName>Weaver Lise</GenericName>
  </Identity>
  <Portrait>
    <Icon>portraits/weaver.png</Icon>
  </Portrait>
  <Speaker>
    <Dialogue>weaver.xml</Dialogue>
  </Speaker>
  <Routine>
    <Morning>Well</Morning>
    <Afternoon>Square</Afternoon>
    <Evening>Well</Evening>
    <Night>Home3</Night>
  </Routine>
</Entity>
