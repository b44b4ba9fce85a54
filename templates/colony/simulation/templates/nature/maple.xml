<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_tree">
  <VisualActor>
    <Actor>nature/maple.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Maple</GenericName>
  </Identity>
  <Plant>
    <Amount>10</Amount>
  </Plant>
</Entity>
