<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/way_out.xml</Actor>
  </VisualActor>
  <Collider>
    <Mesh>way_out_hull.kmesh</Mesh>
  </Collider>
  <Light>
    <Range>15</Range>
    <Intensity>1.8</Intensity>
    <Flicker>0</Flicker>
    <Color r="1" g="0.95" b="0.8"/>
    <Offset x="0" y="2.2" z="1.2"/>
  </Light>
</Entity>
