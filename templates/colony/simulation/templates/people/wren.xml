<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_colonist">
  <VisualActor>
    <Actor>people/castaway_8.xml</Actor>
  </VisualActor>
  <Needs>
    <Food>0.5</Food>
  </Needs>
  <Portrait>
    <Icon>icons/castaway_8.png</Icon>
  </Portrait>
  <Colonist>
    <Name>Wren</Name>
    <Favourite>gather</Favourite>
  </Colonist>
</Entity>
