<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_litter">
  <VisualActor>
    <Actor>props/campfire.xml</Actor>
  </VisualActor>
</Entity>
