<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_pickup">
  <VisualActor>
    <Actor>items/potion.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Potion</GenericName>
  </Identity>
  <Pickup>
    <Gives>items/potion += 1</Gives>
  </Pickup>
</Entity>
