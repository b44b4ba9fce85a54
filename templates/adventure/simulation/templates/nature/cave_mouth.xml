<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>nature/cave_mouth.xml</Actor>
  </VisualActor>
  <Collider>
    <Mesh>cave_mouth_hull.kmesh</Mesh>
  </Collider>
</Entity>
