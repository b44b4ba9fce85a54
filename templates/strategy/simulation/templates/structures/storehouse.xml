<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_structure">
  <VisualActor>
    <Actor>structures/storehouse.xml</Actor>
    <FoundationActor>structures/foundation_storehouse.xml</FoundationActor>
  </VisualActor>
  <Identity>
    <GenericName>Storehouse</GenericName>
    <Tooltip>Workers bring wood and gold here. Build it beside a forest or a mine.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/storehouse.png</Icon>
  </Portrait>
  <Footprint>
    <Square width="5" depth="5"/>
    <Height>4</Height>
  </Footprint>
  <Cost>
    <Wood>80</Wood>
    <Time>24</Time>
  </Cost>
  <Health>
    <Max>500</Max>
  </Health>
  <Building>
    <Rubble>structures/rubble_storehouse.xml</Rubble>
  </Building>
  <Store/>
</Entity>
