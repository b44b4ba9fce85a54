<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_walker">
  <VisualActor>
    <Actor>effects/wisp.xml</Actor>
  </VisualActor>
  <Position>
    <Altitude>1.2</Altitude>
  </Position>
  <UnitMotion>
    <WalkSpeed>3</WalkSpeed>
  </UnitMotion>
  <Wander/>
</Entity>
