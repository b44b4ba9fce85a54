<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_obstacle">
  <VisualActor>
    <Actor>fence.xml</Actor>
  </VisualActor>
  <Position>
    <Anchor>roll</Anchor>
  </Position>
  <Footprint>
    <Square width="2.9" depth="0.25"/>
    <Height>1</Height>
  </Footprint>
</Entity>
