<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/pillar.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="1"/>
    <Height>7</Height>
  </Footprint>
  <Obstruction/>
</Entity>
