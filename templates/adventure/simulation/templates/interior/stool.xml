<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>interior/stool.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.26"/>
    <Height>0.5</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
