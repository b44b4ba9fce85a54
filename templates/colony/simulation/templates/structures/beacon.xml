<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>structures/beacon.xml</Actor>
    <FoundationActor>plans/beacon.xml</FoundationActor>
  </VisualActor>
  <Ownership/>
  <Identity>
    <GenericName>Beacon</GenericName>
    <Tooltip>Light it to call a ship. Raiders will see it too.</Tooltip>
  </Identity>
  <Footprint>
    <Square width="2.4" depth="2.4"/>
    <Height>4</Height>
  </Footprint>
  <Obstruction/>
  <Light>
    <Active>false</Active>
    <Range>12</Range>
    <Intensity>1</Intensity>
    <Flicker>0.3</Flicker>
    <Color r="1" g="0.64" b="0.32"/>
    <Offset y="1.5"/>
  </Light>
  <Health>
    <Max>500</Max>
    <RegenRate>1</RegenRate>
  </Health>
  <Structure>
    <Wood>60</Wood>
    <Stone>120</Stone>
    <Copper>30</Copper>
    <WorkTime>120</WorkTime>
    <Crew>4</Crew>
    <Width>3</Width>
    <Depth>3</Depth>
    <IsUnique>true</IsUnique>
    <Salvage>0.75</Salvage>
  </Structure>
  <Beacon/>
  <Portrait>
    <Icon>icons/beacon.png</Icon>
  </Portrait>
</Entity>
