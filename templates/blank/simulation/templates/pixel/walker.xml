<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_walker">
  <VisualActor>
    <Actor>pixel/walker.xml</Actor>
  </VisualActor>
  <Ownership/>
  <UnitMotion>
    <WalkSpeed>4</WalkSpeed>
  </UnitMotion>
  <ClickToWalk/>
</Entity>
