<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>buildings/market_stall.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="3.6" depth="1"/>
    <Height>1</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Light>
    <Range>7</Range>
    <Intensity>0.6</Intensity>
    <Flicker>0.15</Flicker>
    <Color r="1" g="0.66" b="0.34"/>
    <Offset x="-0.6" y="2.2" z="1"/>
  </Light>
</Entity>
