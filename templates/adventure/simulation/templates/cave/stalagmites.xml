<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/stalagmites.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.8"/>
    <Height>2</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
