<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_obstacle">
  <VisualActor>
    <Actor>pine.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.3"/>
    <Height>3</Height>
  </Footprint>
</Entity>
