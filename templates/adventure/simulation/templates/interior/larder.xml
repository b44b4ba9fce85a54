<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>interior/larder.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="1.9" depth="0.55"/>
    <Height>2.2</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
