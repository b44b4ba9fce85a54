<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_merchant">
  <VisualActor>
    <Actor>people/sorrel.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Sorrel</GenericName>
  </Identity>
  <Portrait>
    <Icon>portraits/sorrel.png</Icon>
  </Portrait>
  <Speaker>
    <Dialogue>sorrel.xml</Dialogue>
  </Speaker>
  <Routine>
    <Morning>Garden</Morning>
    <Afternoon>Garden</Afternoon>
    <Evening>Garden</Evening>
    <Night>Well</Night>
  </Routine>
  <Shop>
    <Wares>items/potion items/ether</Wares>
    <Asks>80</Asks>
    <Pays>0</Pays>
  </Shop>
</Entity>
