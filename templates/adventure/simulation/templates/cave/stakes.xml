<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/stakes.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="2.9" depth="0.4"/>
    <Height>1.4</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
