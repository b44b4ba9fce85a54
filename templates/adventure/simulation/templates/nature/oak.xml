<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>nature/oak.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.45"/>
    <Height>3</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
