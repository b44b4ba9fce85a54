<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>nature/bush.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.6"/>
    <Height>1</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
