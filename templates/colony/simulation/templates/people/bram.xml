<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_colonist">
  <VisualActor>
    <Actor>people/castaway_1.xml</Actor>
  </VisualActor>
  <Needs>
    <Food>0.9</Food>
  </Needs>
  <Portrait>
    <Icon>icons/castaway_1.png</Icon>
  </Portrait>
  <Colonist>
    <Name>Bram</Name>
    <Favourite>gather</Favourite>
  </Colonist>
</Entity>
