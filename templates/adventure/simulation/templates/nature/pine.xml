<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>nature/pine.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.9"/>
    <Height>4</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
