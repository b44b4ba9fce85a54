<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>buildings/farmhouse.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="10" depth="4.6"/>
    <Height>5</Height>
  </Footprint>
  <Obstruction/>
  <Collider>
    <Mesh>farmhouse_hull.kmesh</Mesh>
  </Collider>
  <Light>
    <Range>7</Range>
    <Intensity>0.6</Intensity>
    <Flicker>0.15</Flicker>
    <Color r="1" g="0.66" b="0.34"/>
    <Offset x="-0.6" y="2.1" z="3.5"/>
  </Light>
</Entity>
