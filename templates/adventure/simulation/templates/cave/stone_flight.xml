<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/stone_flight.xml</Actor>
  </VisualActor>
  <Collider>
    <Mesh>stone_flight_hull.kmesh</Mesh>
  </Collider>
</Entity>
