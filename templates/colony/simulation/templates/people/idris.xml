<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_colonist">
  <VisualActor>
    <Actor>people/castaway_3.xml</Actor>
  </VisualActor>
  <Needs>
    <Food>1</Food>
  </Needs>
  <Portrait>
    <Icon>icons/castaway_3.png</Icon>
  </Portrait>
  <Colonist>
    <Name>Idris</Name>
    <Favourite>mine</Favourite>
  </Colonist>
</Entity>
