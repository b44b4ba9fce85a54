<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_foe">
  <VisualActor>
    <Actor>creatures/wolf.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Wolf</GenericName>
  </Identity>
  <Portrait>
    <Icon>portraits/wolf.png</Icon>
  </Portrait>
  <Faction>
    <Group>wolves</Group>
    <Hates>party rabbits</Hates>
    <Fears>guard</Fears>
    <Range>6</Range>
    <Leash>9</Leash>
    <RunSpeed>4.2</RunSpeed>
    <Sound>growl.xml</Sound>
  </Faction>
  <Fighter>
    <Health>32</Health>
    <Attack>10</Attack>
    <Defence>1</Defence>
    <Speed>12</Speed>
    <Abilities>abilities/bite</Abilities>
    <Size>0.7</Size>
  </Fighter>
  <Foe>
    <Experience>10</Experience>
    <Loot>items/coins += 6</Loot>
  </Foe>
  <Wander>
    <Radius>2.5</Radius>
  </Wander>
</Entity>
