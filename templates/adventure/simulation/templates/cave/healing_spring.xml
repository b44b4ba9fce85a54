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
    <Range>12</Range>
    <Intensity>1.1</Intensity>
    <Flicker>0.1</Flicker>
    <Color r="0.35" g="0.85" b="1"/>
    <Offset x="0" y="2.2" z="1.6"/>
  </Light>
</Entity>
