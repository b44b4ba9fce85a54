<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>props/bench.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="1.8" depth="0.5"/>
    <Height>0.5</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
