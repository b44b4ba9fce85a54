<?xml version="1.0" encoding="UTF-8"?>
<!-- Name it, and put that name in a Door's Key. -->
<Entity parent="template_object">
  <VisualActor>
    <Actor>key.xml</Actor>
  </VisualActor>
  <Position>
    <Altitude>0.7</Altitude>
  </Position>
</Entity>
