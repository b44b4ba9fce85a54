<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_structure">
  <VisualActor>
    <Actor>structures/workshop.xml</Actor>
    <FoundationActor>structures/foundation_workshop.xml</FoundationActor>
  </VisualActor>
  <Identity>
    <GenericName>Workshop</GenericName>
    <Tooltip>Builds catapults.</Tooltip>
    <Classes datatype="tokens">Stronghold</Classes>
  </Identity>
  <Portrait>
    <Icon>icons/workshop.png</Icon>
  </Portrait>
  <Footprint>
    <Square width="8" depth="8"/>
    <Height>6</Height>
  </Footprint>
  <Cost>
    <Wood>200</Wood>
    <Gold>120</Gold>
    <Time>70</Time>
  </Cost>
  <Health>
    <Max>1000</Max>
  </Health>
  <Building>
    <Rubble>structures/rubble_workshop.xml</Rubble>
  </Building>
  <Trainer>
    <Trains datatype="tokens">units/catapult</Trains>
  </Trainer>
</Entity>
