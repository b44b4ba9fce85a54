<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/tent.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="3.2" depth="3.3"/>
    <Height>2.2</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
