<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/brazier.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.55"/>
    <Height>1.4</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Light>
    <Range>14</Range>
    <Intensity>1.3</Intensity>
    <Flicker>0.35</Flicker>
    <Color r="1" g="0.66" b="0.34"/>
    <Offset x="0" y="2.3" z="0"/>
  </Light>
</Entity>
