<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/iron_gate.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="4.6" depth="0.4"/>
    <Height>4</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Door>
    <ByHand>false</ByHand>
  </Door>
</Entity>
