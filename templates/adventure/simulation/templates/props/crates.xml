<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>props/crates.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="1.9" depth="0.9"/>
    <Height>1.4</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
