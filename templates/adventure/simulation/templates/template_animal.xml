<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_creature">
  <UnitMotion>
    <WalkSpeed>0.8</WalkSpeed>
    <Radius>0.2</Radius>
  </UnitMotion>
  <Faction>
    <Fears>party wolves</Fears>
    <Range>3</Range>
  </Faction>
  <Wander>
    <Radius>3</Radius>
    <Rest>5</Rest>
  </Wander>
</Entity>
