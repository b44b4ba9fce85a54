<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>interior/fireplace.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="3" depth="1.3"/>
    <Height>3</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Light>
    <Range>10</Range>
    <Intensity>0.9</Intensity>
    <Flicker>0.35</Flicker>
    <Color r="1" g="0.66" b="0.34"/>
    <Offset x="0" y="1.1" z="1.5"/>
  </Light>
</Entity>
