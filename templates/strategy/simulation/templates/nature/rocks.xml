<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_obstacle">
  <VisualActor>
    <Actor>nature/rocks.xml</Actor>
  </VisualActor>
  <Position>
    <Anchor>pitch-roll</Anchor>
  </Position>
  <Footprint>
    <Circle radius="0.8"/>
    <Height>1</Height>
  </Footprint>
</Entity>
