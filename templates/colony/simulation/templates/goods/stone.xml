<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>goods/stone.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Stone</GenericName>
  </Identity>
  <Pile>
    <Item>stone</Item>
  </Pile>
</Entity>
