<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>nature/mountains.xml</Actor>
  </VisualActor>
</Entity>
