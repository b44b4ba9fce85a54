<?xml version="1.0" encoding="UTF-8"?>
<!-- A Character climbs it, by its Collider. Units that follow paths go around. -->
<Entity parent="template_obstacle">
  <VisualActor>
    <Actor>stair.xml</Actor>
  </VisualActor>
  <Footprint>
    <Square width="2.2" depth="4"/>
    <Height>2.1</Height>
  </Footprint>
  <Collider/>
</Entity>
