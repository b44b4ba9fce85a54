<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/rubble.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.75"/>
    <Height>0.8</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
