<?xml version="1.0" encoding="UTF-8"?>
<!-- Picked up by walking over it. -->
<Entity parent="template_object">
  <VisualActor>
    <Actor>items/coins.xml</Actor>
  </VisualActor>
  <TriggerRegion>
    <Radius>1</Radius>
  </TriggerRegion>
  <Pickup>
    <Gives>items/coins += 5</Gives>
    <Sound>coins.xml</Sound>
  </Pickup>
</Entity>
