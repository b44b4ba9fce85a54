<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>buildings/gabled_cottage.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="5.7" depth="6.2"/>
    <Height>5</Height>
  </Footprint>
  <Obstruction/>
  <Collider>
    <Mesh>gabled_cottage_hull.kmesh</Mesh>
  </Collider>
  <Light>
    <Range>7</Range>
    <Intensity>0.6</Intensity>
    <Flicker>0.15</Flicker>
    <Color r="1" g="0.66" b="0.34"/>
    <Offset x="-0.6" y="2.1" z="4.3"/>
  </Light>
</Entity>
