<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>props/lamp_post.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.16"/>
    <Height>3</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Light>
    <Range>11.5</Range>
    <Intensity>0.85</Intensity>
    <Flicker>0.3</Flicker>
    <Color r="1" g="0.66" b="0.34"/>
    <Offset x="-0.74" y="2.4" z="0"/>
  </Light>
  <NightLight/>
</Entity>
