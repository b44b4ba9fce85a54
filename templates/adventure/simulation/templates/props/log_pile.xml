<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>props/log_pile.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="2.1" depth="1.2"/>
    <Height>1</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
