<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>props/washing.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="4.1" depth="0.2"/>
    <Height>2</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
