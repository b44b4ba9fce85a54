<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>goods/copper.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Copper</GenericName>
  </Identity>
  <Pile>
    <Item>copper</Item>
  </Pile>
</Entity>
