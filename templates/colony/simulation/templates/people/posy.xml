<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_colonist">
  <VisualActor>
    <Actor>people/castaway_2.xml</Actor>
  </VisualActor>
  <Needs>
    <Food>0.65</Food>
  </Needs>
  <Portrait>
    <Icon>icons/castaway_2.png</Icon>
  </Portrait>
  <Colonist>
    <Name>Posy</Name>
    <Favourite>farm</Favourite>
  </Colonist>
</Entity>
