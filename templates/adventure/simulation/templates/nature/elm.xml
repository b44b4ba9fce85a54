<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>nature/elm.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.55"/>
    <Height>5</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
