<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_walker">
  <VisualActor>
    <Actor>props/ship.xml</Actor>
  </VisualActor>
  <UnitMotion>
    <WalkSpeed>1.3</WalkSpeed>
    <Radius>0</Radius>
    <PassabilityClass>flying</PassabilityClass>
  </UnitMotion>
</Entity>
