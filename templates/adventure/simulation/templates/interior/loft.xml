<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>interior/loft.xml</Actor>
  </VisualActor>
  <Collider>
    <Mesh>loft_hull.kmesh</Mesh>
  </Collider>
  <Obstruction>
    <Obstructions>
      <Part1 x="-2.7" z="-1" width="7.6" depth="0.2"/>
      <Part2 x="1.1" z="-3" width="0.2" depth="4"/>
      <Part3 x="-5.55" z="1" width="1.9" depth="3.8"/>
    </Obstructions>
  </Obstruction>
</Entity>
