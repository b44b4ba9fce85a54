<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <Position>
    <Anchor>roll</Anchor>
  </Position>
  <VisualActor>
    <Actor>props/stone_wall.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="3" depth="0.65"/>
    <Height>2</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
