<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>props/flower_tub.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.46"/>
    <Height>0.8</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
