<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/pedestal.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.65"/>
    <Height>1.25</Height>
  </Footprint>
  <Obstruction/>
  <Collider>
    <Mesh>pedestal_hull.kmesh</Mesh>
  </Collider>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Light>
    <Range>8</Range>
    <Intensity>1</Intensity>
    <Flicker>0.05</Flicker>
    <Color r="0.35" g="0.85" b="1"/>
    <Offset x="0" y="3" z="0.6"/>
  </Light>
</Entity>
