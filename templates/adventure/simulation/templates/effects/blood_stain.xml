<?xml version="1.0" encoding="UTF-8"?>
<!-- Its decal fades away in this time. -->
<Entity parent="template_effect">
  <VisualActor>
    <Actor>effects/blood_stain.xml</Actor>
  </VisualActor>
  <Lifetime>
    <Seconds>20</Seconds>
  </Lifetime>
</Entity>
