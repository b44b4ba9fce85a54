<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>nature/tussock.xml</Actor>
  </VisualActor>
</Entity>
