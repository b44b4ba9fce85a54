<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_foe">
  <VisualActor>
    <Actor>creatures/slime.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Slime</GenericName>
  </Identity>
  <Portrait>
    <Icon>portraits/slime.png</Icon>
  </Portrait>
  <Faction>
    <Group>slimes</Group>
    <Range>7</Range>
    <RunSpeed>3.4</RunSpeed>
    <Sound>squelch.xml</Sound>
  </Faction>
  <Fighter>
    <Health>28</Health>
    <Attack>12</Attack>
    <Defence>4</Defence>
    <Speed>8</Speed>
    <Abilities>abilities/splash</Abilities>
    <HitEffect/>
    <Stain>effects/goo_stain</Stain>
    <HitSound>squelch.xml</HitSound>
  </Fighter>
  <Foe>
    <Experience>12</Experience>
    <Loot>items/coins += 7</Loot>
  </Foe>
  <Wander>
    <Radius>2</Radius>
  </Wander>
  <UnitMotion>
    <WalkSpeed>0.8</WalkSpeed>
  </UnitMotion>
</Entity>
