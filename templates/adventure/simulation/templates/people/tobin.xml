<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_merchant">
  <VisualActor>
    <Actor>people/tobin.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Tobin</GenericName>
  </Identity>
  <Portrait>
    <Icon>portraits/tobin.png</Icon>
  </Portrait>
  <Speaker>
    <Dialogue>tobin.xml</Dialogue>
  </Speaker>
  <Routine>
    <Morning>Stall</Morning>
    <Afternoon>Stall</Afternoon>
    <Evening>Stall</Evening>
    <Night>Stall</Night>
  </Routine>
  <Usable>
    <Reach>3.4</Reach>
  </Usable>
  <Shop>
    <Wares>items/potion items/ether items/feather items/steel_sword items/leather_vest items/mail_shirt items/charm</Wares>
  </Shop>
</Entity>
