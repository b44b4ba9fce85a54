<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_colonist">
  <VisualActor>
    <Actor>people/castaway_4.xml</Actor>
  </VisualActor>
  <Needs>
    <Food>0.8</Food>
  </Needs>
  <Portrait>
    <Icon>icons/castaway_4.png</Icon>
  </Portrait>
  <Colonist>
    <Name>Tilda</Name>
    <Favourite>build</Favourite>
  </Colonist>
</Entity>
