<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_obstacle">
  <VisualActor>
    <Actor>props/cart.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="1"/>
  </Footprint>
</Entity>
