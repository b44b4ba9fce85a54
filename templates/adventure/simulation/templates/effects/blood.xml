<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_effect">
  <VisualActor>
    <Actor>effects/blood.xml</Actor>
  </VisualActor>
</Entity>
