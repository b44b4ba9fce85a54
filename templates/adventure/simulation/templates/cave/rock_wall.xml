<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/rock_wall.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="1.9"/>
    <Height>6</Height>
  </Footprint>
  <Obstruction/>
  <Collider>
    <Mesh>rock_wall_hull.kmesh</Mesh>
  </Collider>
</Entity>
