<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>fence.xml</Actor>
  </VisualActor>
  <Position>
    <Anchor>roll</Anchor>
  </Position>
</Entity>
