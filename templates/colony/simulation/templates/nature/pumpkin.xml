<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>nature/pumpkin.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Pumpkin</GenericName>
  </Identity>
  <Layers>
    <Priority>-1</Priority>
  </Layers>
  <Plant>
    <Item>food</Item>
    <Amount>2</Amount>
    <Activity>pick</Activity>
    <WorkTime>0.8</WorkTime>
    <Stages>3</Stages>
    <GrowTime>80</GrowTime>
    <IsCrop>true</IsCrop>
  </Plant>
</Entity>
