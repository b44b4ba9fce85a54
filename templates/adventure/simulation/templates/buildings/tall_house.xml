<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>buildings/tall_house.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="5.9" depth="4.6"/>
    <Height>7</Height>
  </Footprint>
  <Obstruction/>
  <Collider>
    <Mesh>tall_house_hull.kmesh</Mesh>
  </Collider>
  <Light>
    <Range>7</Range>
    <Intensity>0.6</Intensity>
    <Flicker>0.15</Flicker>
    <Color r="1" g="0.66" b="0.34"/>
    <Offset x="-0.6" y="2.1" z="3.5"/>
  </Light>
</Entity>
