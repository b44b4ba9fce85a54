<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_obstacle">
  <VisualActor>
    <Actor>windmill.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="2.4"/>
    <Height>8</Height>
  </Footprint>
</Entity>
