<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>props/cart.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="1.6" depth="2.4"/>
    <Height>1.2</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
