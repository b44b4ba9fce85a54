<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <Position>
    <Altitude>11</Altitude>
  </Position>
  <VisualActor>
    <Actor>creatures/bird.xml</Actor>
  </VisualActor>
  <Circling/>
</Entity>
