<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/gate_arch.xml</Actor>
  </VisualActor>
  <Collider>
    <Mesh>gate_arch_hull.kmesh</Mesh>
  </Collider>
  <Obstruction>
    <Obstructions>
      <Part1 x="4.05" z="0" width="3.8" depth="1.6"/>
      <Part2 x="-4.05" z="0" width="3.8" depth="1.6"/>
    </Obstructions>
  </Obstruction>
</Entity>
