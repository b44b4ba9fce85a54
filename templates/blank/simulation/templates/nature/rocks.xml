<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_obstacle">
  <VisualActor>
    <Actor>rocks.xml</Actor>
  </VisualActor>
  <Position>
    <Anchor>pitch-roll</Anchor>
  </Position>
  <Footprint>
    <Circle radius="1.4"/>
    <Height>1.2</Height>
  </Footprint>
</Entity>
