<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>nature/lily_pads.xml</Actor>
  </VisualActor>
  <Position>
    <Floating>true</Floating>
  </Position>
</Entity>
