<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>nature/stump.xml</Actor>
  </VisualActor>
  <Layers>
    <Priority>-1</Priority>
  </Layers>
  <Lifetime>
    <Seconds>150</Seconds>
  </Lifetime>
</Entity>
