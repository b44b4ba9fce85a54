<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_colonist">
  <VisualActor>
    <Actor>people/castaway_10.xml</Actor>
  </VisualActor>
  <Needs>
    <Food>0.5</Food>
  </Needs>
  <Portrait>
    <Icon>icons/castaway_10.png</Icon>
  </Portrait>
  <Colonist>
    <Name>Maud</Name>
    <Favourite>farm</Favourite>
  </Colonist>
</Entity>
