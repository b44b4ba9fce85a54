<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/healing_spring.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="1.5"/>
    <Height>1</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Light>
    <Range>11</Range>
    <Intensity>1.5</Intensity>
    <Flicker>0.1</Flicker>
    <Color r="0.35" g="0.85" b="1"/>
    <Offset x="0" y="1.9" z="0.5"/>
  </Light>
</Entity>
