<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_structure">
  <VisualActor>
    <Actor>structures/house.xml</Actor>
    <FoundationActor>structures/foundation_house.xml</FoundationActor>
  </VisualActor>
  <Identity>
    <GenericName>House</GenericName>
    <Tooltip>Makes room for more people.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/house.png</Icon>
  </Portrait>
  <Footprint>
    <Square width="4" depth="4"/>
    <Height>5.5</Height>
  </Footprint>
  <Cost>
    <Wood>60</Wood>
    <Time>22</Time>
  </Cost>
  <Health>
    <Max>400</Max>
  </Health>
  <Building>
    <Rubble>structures/rubble_house.xml</Rubble>
  </Building>
  <Housing>
    <Room>6</Room>
  </Housing>
</Entity>
