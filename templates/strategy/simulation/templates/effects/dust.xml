<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>effects/dust.xml</Actor>
  </VisualActor>
  <Lifetime>
    <Seconds>3</Seconds>
  </Lifetime>
</Entity>
