<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>interior/supper_table.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="2.6" depth="1.3"/>
    <Height>0.9</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Light>
    <Range>6.5</Range>
    <Intensity>0.8</Intensity>
    <Flicker>0.2</Flicker>
    <Color r="1" g="0.78" b="0.5"/>
    <Offset x="0" y="1.9" z="0"/>
  </Light>
</Entity>
