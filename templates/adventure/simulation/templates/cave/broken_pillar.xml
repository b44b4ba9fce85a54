<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/broken_pillar.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="1"/>
    <Height>2</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
