<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_member">
  <VisualActor>
    <Actor>people/wren.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Wren</GenericName>
    <Tooltip>The lantern-keeper’s apprentice.</Tooltip>
    <Classes>Hero</Classes>
  </Identity>
  <Portrait>
    <Icon>portraits/wren.png</Icon>
  </Portrait>
  <Fighter>
    <Health>44</Health>
    <Spirit>10</Spirit>
    <Attack>10</Attack>
    <Defence>2</Defence>
    <Speed>11</Speed>
    <Abilities>abilities/attack abilities/lunge abilities/cleave abilities/guard</Abilities>
  </Fighter>
  <Avatar/>
  <Swordplay/>
</Entity>
