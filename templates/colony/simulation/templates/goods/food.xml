<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>goods/food.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Food</GenericName>
  </Identity>
  <Pile>
    <Item>food</Item>
  </Pile>
</Entity>
