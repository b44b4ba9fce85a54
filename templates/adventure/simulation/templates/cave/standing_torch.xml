<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/standing_torch.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.2"/>
    <Height>2</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Light>
    <Range>12</Range>
    <Intensity>1.2</Intensity>
    <Flicker>0.4</Flicker>
    <Color r="1" g="0.66" b="0.34"/>
    <Offset x="0" y="2.5" z="0"/>
  </Light>
</Entity>
