<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_colonist">
  <VisualActor>
    <Actor>people/castaway_6.xml</Actor>
  </VisualActor>
  <Needs>
    <Food>0.5</Food>
  </Needs>
  <Portrait>
    <Icon>icons/castaway_6.png</Icon>
  </Portrait>
  <Colonist>
    <Name>Nia</Name>
    <Favourite>mine</Favourite>
  </Colonist>
</Entity>
