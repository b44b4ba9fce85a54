<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>buildings/village_gate.xml</Actor>
  </VisualActor>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Light>
    <Range>9</Range>
    <Intensity>0.8</Intensity>
    <Flicker>0.3</Flicker>
    <Color r="1" g="0.66" b="0.34"/>
    <Offset x="0" y="3" z="-1.5"/>
  </Light>
  <Obstruction>
    <Obstructions>
      <Part1 x="2.75" z="0.8" width="1.1" depth="2.9"/>
      <Part2 x="-2.75" z="0.8" width="1.1" depth="2.9"/>
    </Obstructions>
  </Obstruction>
</Entity>
