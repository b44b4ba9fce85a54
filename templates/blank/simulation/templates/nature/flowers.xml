<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>flowers.xml</Actor>
  </VisualActor>
  <Position>
    <Anchor>pitch-roll</Anchor>
  </Position>
</Entity>
