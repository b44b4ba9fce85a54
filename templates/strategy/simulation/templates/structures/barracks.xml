<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_structure">
  <VisualActor>
    <Actor>structures/barracks.xml</Actor>
    <FoundationActor>structures/foundation_barracks.xml</FoundationActor>
  </VisualActor>
  <Identity>
    <GenericName>Barracks</GenericName>
    <Tooltip>Trains spearmen and archers.</Tooltip>
    <Classes datatype="tokens">Stronghold</Classes>
  </Identity>
  <Portrait>
    <Icon>icons/barracks.png</Icon>
  </Portrait>
  <Footprint>
    <Square width="8" depth="8"/>
    <Height>8</Height>
  </Footprint>
  <Cost>
    <Wood>175</Wood>
    <Time>60</Time>
  </Cost>
  <Health>
    <Max>1100</Max>
  </Health>
  <Building>
    <Rubble>structures/rubble_barracks.xml</Rubble>
  </Building>
  <Trainer>
    <Trains datatype="tokens">units/spearman units/archer</Trains>
  </Trainer>
</Entity>
