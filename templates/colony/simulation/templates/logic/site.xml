<?xml version="1.0" encoding="UTF-8"?>
<!-- Set its Template to have the colonists build that here. -->
<Entity parent="template_object">
  <VisualActor>
    <Actor>plans/bed.xml</Actor>
  </VisualActor>
  <Layers>
    <Priority>-1</Priority>
  </Layers>
  <Site/>
</Entity>
