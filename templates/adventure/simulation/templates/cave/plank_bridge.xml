<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/plank_bridge.xml</Actor>
  </VisualActor>
  <Collider>
    <Mesh>plank_bridge_hull.kmesh</Mesh>
  </Collider>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
</Entity>
