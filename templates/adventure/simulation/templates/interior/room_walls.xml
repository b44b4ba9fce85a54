<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>interior/room_walls.xml</Actor>
  </VisualActor>
  <Collider>
    <Mesh>room_walls_hull.kmesh</Mesh>
  </Collider>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Obstruction>
    <Obstructions>
      <Part1 x="0" z="-5.4" width="15" depth="1"/>
      <Part2 x="0" z="5.4" width="15" depth="1"/>
      <Part3 x="6.9" z="0" width="1" depth="10"/>
      <Part4 x="-6.9" z="0" width="1" depth="10"/>
    </Obstructions>
  </Obstruction>
</Entity>
