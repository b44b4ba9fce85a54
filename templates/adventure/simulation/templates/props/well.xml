<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>props/well.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="1.25"/>
    <Height>2.5</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
