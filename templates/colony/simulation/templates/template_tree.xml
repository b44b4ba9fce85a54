<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <Identity>
    <Classes datatype="tokens">Tree</Classes>
  </Identity>
  <Plant>
    <Item>wood</Item>
    <Amount>8</Amount>
    <Remains>nature/stump</Remains>
    <Effect>effects/leaves</Effect>
  </Plant>
</Entity>
