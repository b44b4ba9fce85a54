<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>nature/bush.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Berry bush</GenericName>
  </Identity>
  <Plant>
    <Item>food</Item>
    <Amount>5</Amount>
    <Activity>pick</Activity>
    <WorkTime>2.4</WorkTime>
    <Stages>1</Stages>
    <GrowTime>150</GrowTime>
    <Regrows>true</Regrows>
  </Plant>
</Entity>
