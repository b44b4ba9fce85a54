<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>buildings/lantern_tower.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="5.4"/>
    <Height>4</Height>
  </Footprint>
  <Obstruction/>
  <Collider>
    <Mesh>lantern_tower_hull.kmesh</Mesh>
  </Collider>
</Entity>
