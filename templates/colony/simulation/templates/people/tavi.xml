<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_colonist">
  <VisualActor>
    <Actor>people/castaway_9.xml</Actor>
  </VisualActor>
  <Needs>
    <Food>0.6</Food>
  </Needs>
  <Portrait>
    <Icon>icons/castaway_9.png</Icon>
  </Portrait>
  <Colonist>
    <Name>Tavi</Name>
    <Favourite>haul</Favourite>
  </Colonist>
</Entity>
