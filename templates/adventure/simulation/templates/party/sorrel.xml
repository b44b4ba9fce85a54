<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_member">
  <VisualActor>
    <Actor>people/sorrel.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Sorrel</GenericName>
    <Tooltip>A herbalist with a short temper.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>portraits/sorrel.png</Icon>
  </Portrait>
  <Fighter>
    <Health>34</Health>
    <Spirit>16</Spirit>
    <Attack>7</Attack>
    <Defence>1</Defence>
    <Speed>10</Speed>
    <Abilities>abilities/attack abilities/flare abilities/mend abilities/guard</Abilities>
  </Fighter>
  <Follower>
    <Distance>2.2</Distance>
    <Side>1.3</Side>
  </Follower>
</Entity>
