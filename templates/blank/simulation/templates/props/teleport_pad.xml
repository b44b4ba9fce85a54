<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="logic/teleport">
  <VisualActor>
    <Actor>teleport_pad.xml</Actor>
  </VisualActor>
</Entity>
