<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>buildings/arched_bridge.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="3.8" depth="9.2"/>
    <Height>2</Height>
  </Footprint>
  <Obstruction/>
  <Collider>
    <Mesh>arched_bridge_hull.kmesh</Mesh>
  </Collider>
</Entity>
