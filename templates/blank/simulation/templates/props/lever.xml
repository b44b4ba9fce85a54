<?xml version="1.0" encoding="UTF-8"?>
<!-- Connect its message Pulled to whatever it should work. -->
<Entity parent="template_obstacle">
  <VisualActor>
    <Actor>lever.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.45"/>
    <Height>1.4</Height>
  </Footprint>
  <Lever>
    <Sound>chime.xml</Sound>
  </Lever>
  <Connections/>
</Entity>
