<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>props/herb_bed.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="3" depth="1.2"/>
    <Height>0.6</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
