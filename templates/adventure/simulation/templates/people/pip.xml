<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_villager">
  <VisualActor>
    <Actor>people/pip.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Pip</GenericName>
  </Identity>
  <Portrait>
    <Icon>portraits/pip.png</Icon>
  </Portrait>
  <Speaker>
    <Dialogue>pip.xml</Dialogue>
  </Speaker>
  <Routine>
    <Morning>HenYard</Morning>
    <Afternoon>HenYard</Afternoon>
    <Evening>Square</Evening>
    <Night>HenYard</Night>
  </Routine>
  <UnitMotion>
    <WalkSpeed>1.9</WalkSpeed>
  </UnitMotion>
</Entity>
