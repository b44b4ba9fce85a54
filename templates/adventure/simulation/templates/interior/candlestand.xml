<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>interior/candlestand.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.25"/>
    <Height>1.6</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Light>
    <Range>6.5</Range>
    <Intensity>0.85</Intensity>
    <Flicker>0.2</Flicker>
    <Color r="1" g="0.78" b="0.5"/>
    <Offset x="0" y="1.9" z="0.3"/>
  </Light>
</Entity>
