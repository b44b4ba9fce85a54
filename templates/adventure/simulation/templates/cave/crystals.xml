<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/crystals.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.8"/>
    <Height>1.8</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Light>
    <Range>11</Range>
    <Intensity>1.2</Intensity>
    <Flicker>0.05</Flicker>
    <Color r="0.7" g="0.45" b="1"/>
    <Offset x="0" y="1.6" z="0.9"/>
  </Light>
</Entity>
