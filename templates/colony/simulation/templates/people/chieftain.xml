<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="people/raider">
  <VisualActor>
    <Actor>people/chieftain.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Chieftain</GenericName>
  </Identity>
  <Health>
    <Max>120</Max>
  </Health>
  <Attack>
    <Damage>14</Damage>
  </Attack>
</Entity>
