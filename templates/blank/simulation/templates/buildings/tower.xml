<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_obstacle">
  <VisualActor>
    <Actor>tower.xml</Actor>
  </VisualActor>
  <Ownership/>
  <Footprint>
    <Square width="2.5" depth="2.5"/>
    <Height>6</Height>
  </Footprint>
</Entity>
