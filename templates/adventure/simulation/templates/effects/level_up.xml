<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_effect">
  <VisualActor>
    <Actor>effects/level_up.xml</Actor>
  </VisualActor>
</Entity>
