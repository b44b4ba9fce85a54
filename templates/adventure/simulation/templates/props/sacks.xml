<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>props/sacks.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.6"/>
    <Height>0.7</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
