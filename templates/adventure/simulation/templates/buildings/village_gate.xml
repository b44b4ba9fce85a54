<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>buildings/village_gate.xml</Actor>
  </VisualActor>
  <Light>
    <Range>7</Range>
    <Intensity>1</Intensity>
    <Flicker>0.3</Flicker>
    <Color r="1" g="0.66" b="0.34"/>
    <Offset x="0" y="2.8" z="-1"/>
  </Light>
  <Obstruction>
    <Obstructions>
      <Left x="-2.75" z="0.8" width="1.1" depth="2.9"/>
      <Right x="2.75" z="0.8" width="1.1" depth="2.9"/>
    </Obstructions>
  </Obstruction>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
