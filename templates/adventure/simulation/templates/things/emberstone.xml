<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_pickup">
  <VisualActor>
    <Actor>items/emberstone.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Emberstone</GenericName>
  </Identity>
  <Usable>
    <Reach>3</Reach>
  </Usable>
  <Pickup>
    <Gives>items/emberstone += 1</Gives>
  </Pickup>
  <Spinner>
    <Speed>40</Speed>
  </Spinner>
</Entity>
