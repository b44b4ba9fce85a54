<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_walker">
  <VisualActor>
    <Actor>sheep.xml</Actor>
  </VisualActor>
  <Position>
    <TurnRate>4</TurnRate>
  </Position>
  <UnitMotion>
    <WalkSpeed>0.9</WalkSpeed>
  </UnitMotion>
  <Wander/>
</Entity>
