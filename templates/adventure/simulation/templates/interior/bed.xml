<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>interior/bed.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="1.6" depth="2.4"/>
    <Height>0.8</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
