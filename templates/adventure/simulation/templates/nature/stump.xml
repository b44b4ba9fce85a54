<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>nature/stump.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.42"/>
    <Height>0.5</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
