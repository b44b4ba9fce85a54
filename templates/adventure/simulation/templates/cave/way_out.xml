<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/way_out.xml</Actor>
  </VisualActor>
  <Collider>
    <Mesh>way_out_hull.kmesh</Mesh>
  </Collider>
  <Light>
    <Range>16</Range>
    <Intensity>0.9</Intensity>
    <Flicker>0</Flicker>
    <Color r="1" g="0.95" b="0.8"/>
    <Offset x="0" y="2.4" z="3"/>
  </Light>
</Entity>
