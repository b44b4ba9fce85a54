<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_walker">
  <VisualActor>
    <Actor>people/raider.xml</Actor>
  </VisualActor>
  <Ownership/>
  <Identity>
    <GenericName>Raider</GenericName>
    <Classes datatype="tokens">Raider</Classes>
  </Identity>
  <Footprint>
    <Circle radius="0.35"/>
    <Height>1.4</Height>
  </Footprint>
  <UnitMotion>
    <WalkSpeed>2.4</WalkSpeed>
    <Radius>0.3</Radius>
    <PassabilityClass>raider</PassabilityClass>
  </UnitMotion>
  <Health>
    <Max>50</Max>
    <CorpseTime>8</CorpseTime>
  </Health>
  <Agent>
    <OpensDoors>false</OpensDoors>
  </Agent>
  <Attack>
    <Damage>10</Damage>
    <Range>0.7</Range>
    <Interval>1.3</Interval>
    <WindUp>0.5</WindUp>
    <SwingTime>1</SwingTime>
    <AlertRange>2.5</AlertRange>
    <Prefers>Colonist</Prefers>
    <Sound>blow.xml</Sound>
  </Attack>
  <Raider/>
</Entity>
