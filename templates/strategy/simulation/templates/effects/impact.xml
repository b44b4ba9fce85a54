<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>effects/impact.xml</Actor>
  </VisualActor>
  <Lifetime>
    <Seconds>2</Seconds>
  </Lifetime>
</Entity>
