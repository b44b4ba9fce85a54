<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>rocks.xml</Actor>
  </VisualActor>
  <Position>
    <Anchor>pitch-roll</Anchor>
  </Position>
</Entity>
