<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_colonist">
  <VisualActor>
    <Actor>people/castaway_5.xml</Actor>
  </VisualActor>
  <Needs>
    <Food>0.55</Food>
  </Needs>
  <Portrait>
    <Icon>icons/castaway_5.png</Icon>
  </Portrait>
  <Colonist>
    <Name>Remy</Name>
    <Favourite>haul</Favourite>
  </Colonist>
</Entity>
