<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>props/campfire.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.85"/>
    <Height>1</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Light>
    <Range>13</Range>
    <Intensity>2.2</Intensity>
    <Flicker>0.4</Flicker>
    <Color r="1" g="0.66" b="0.34"/>
    <Offset x="0" y="1.3" z="0"/>
  </Light>
</Entity>
