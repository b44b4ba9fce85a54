<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>nature/fallen_log.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="3.2" depth="0.8"/>
    <Height>0.7</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
