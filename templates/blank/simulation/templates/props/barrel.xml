<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_obstacle">
  <VisualActor>
    <Actor>barrel.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.43"/>
    <Height>1</Height>
  </Footprint>
</Entity>
