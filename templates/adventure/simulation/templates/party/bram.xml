<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_member">
  <VisualActor>
    <Actor>people/bram.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Bram</GenericName>
    <Tooltip>Wickmere’s whole guard.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>portraits/bram.png</Icon>
  </Portrait>
  <Fighter>
    <Health>60</Health>
    <Spirit>7</Spirit>
    <Attack>10</Attack>
    <Defence>4</Defence>
    <Speed>9</Speed>
    <Abilities>abilities/attack abilities/bash abilities/taunt abilities/guard</Abilities>
  </Fighter>
  <Follower>
    <Distance>1.3</Distance>
    <Side>-1.3</Side>
  </Follower>
</Entity>
