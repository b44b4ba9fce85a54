<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_foe">
  <VisualActor>
    <Actor>creatures/golem.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Stone Warden</GenericName>
  </Identity>
  <Portrait>
    <Icon>portraits/golem.png</Icon>
  </Portrait>
  <Faction>
    <Group>golem</Group>
    <Hates/>
  </Faction>
  <Fighter>
    <Health>330</Health>
    <Attack>21</Attack>
    <Defence>5</Defence>
    <Speed>12</Speed>
    <Abilities>abilities/attack abilities/attack abilities/gather abilities/slam</Abilities>
    <Size>1.3</Size>
    <HitEffect>effects/shards</HitEffect>
    <Stain/>
    <HitSound>hit_stone.xml</HitSound>
  </Fighter>
  <Foe>
    <Experience>60</Experience>
  </Foe>
  <UnitMotion>
    <Radius>1.2</Radius>
  </UnitMotion>
  <Appearance>
    <Animation>sleep</Animation>
  </Appearance>
</Entity>
