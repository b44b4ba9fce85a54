<?xml version="1.0" encoding="UTF-8"?>
<!-- The HUD shows it at the rally point of a selected building. -->
<Entity parent="template_object">
  <VisualActor>
    <Actor>structures/rally_flag.xml</Actor>
  </VisualActor>
  <Ownership/>
</Entity>
