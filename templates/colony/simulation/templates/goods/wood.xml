<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>goods/wood.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Wood</GenericName>
  </Identity>
  <Pile>
    <Item>wood</Item>
  </Pile>
</Entity>
