<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>interior/desk.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="1.9" depth="0.9"/>
    <Height>0.9</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Light>
    <Range>7</Range>
    <Intensity>0.7</Intensity>
    <Flicker>0.2</Flicker>
    <Color r="1" g="0.78" b="0.5"/>
    <Offset x="-0.4" y="1.7" z="0.9"/>
  </Light>
</Entity>
