<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>effects/hit.xml</Actor>
  </VisualActor>
  <Layers>
    <Priority>1</Priority>
  </Layers>
  <Lifetime>
    <Seconds>0.6</Seconds>
  </Lifetime>
</Entity>
