<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <Position>
    <Anchor>roll</Anchor>
  </Position>
  <VisualActor>
    <Actor>props/fence.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="3.1" depth="0.3"/>
    <Height>2</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
