<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_obstacle">
  <VisualActor>
    <Actor>cottage.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="5.7" depth="4.3"/>
    <Height>4.5</Height>
  </Footprint>
</Entity>
