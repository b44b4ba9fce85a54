<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_colonist">
  <VisualActor>
    <Actor>people/castaway_7.xml</Actor>
  </VisualActor>
  <Needs>
    <Food>0.6</Food>
  </Needs>
  <Portrait>
    <Icon>icons/castaway_7.png</Icon>
  </Portrait>
  <Colonist>
    <Name>Osric</Name>
    <Favourite>build</Favourite>
  </Colonist>
</Entity>
