<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_obstacle">
  <VisualActor>
    <Actor>wall.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="4" depth="1.2"/>
    <Height>2.7</Height>
  </Footprint>
</Entity>
