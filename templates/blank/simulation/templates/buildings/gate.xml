<?xml version="1.0" encoding="UTF-8"?>
<!-- It fills a gap of 4 m in a wall. Only the passage obstructs, so put a wall or a tower on each side. -->
<Entity parent="template_obstacle">
  <VisualActor>
    <Actor>gate.xml</Actor>
  </VisualActor>
  <Ownership/>
  <Footprint>
    <Square width="4" depth="1.2"/>
    <Height>3.7</Height>
  </Footprint>
  <Door/>
</Entity>
