<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>crystal.xml</Actor>
  </VisualActor>
  <Position>
    <Altitude>0.6</Altitude>
  </Position>
  <Spinner>
    <Bob>0.15</Bob>
  </Spinner>
</Entity>
