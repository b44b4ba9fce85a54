<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_pickup">
  <VisualActor>
    <Actor>items/moonleaf.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Moonleaf</GenericName>
  </Identity>
  <Pickup>
    <Gives>items/moonleaf += 1</Gives>
  </Pickup>
</Entity>
