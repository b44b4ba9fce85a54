<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_obstacle">
  <VisualActor>
    <Actor>well.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="1"/>
    <Height>2.4</Height>
  </Footprint>
</Entity>
