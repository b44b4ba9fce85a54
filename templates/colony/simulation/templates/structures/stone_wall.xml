<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_barrier">
  <VisualActor>
    <FoundationActor>plans/stone_wall.xml</FoundationActor>
  </VisualActor>
  <Identity>
    <GenericName>Stone wall</GenericName>
    <Tooltip>Stands more than twice as long as a palisade.</Tooltip>
    <Classes datatype="tokens">Wall</Classes>
  </Identity>
  <Health>
    <Max>1000</Max>
    <RegenRate>1</RegenRate>
  </Health>
  <Structure>
    <Stone>2</Stone>
    <WorkTime>2.4</WorkTime>
    <Drag>outline</Drag>
    <Tile>stone_wall</Tile>
  </Structure>
  <Portrait>
    <Icon>icons/stone_wall.png</Icon>
  </Portrait>
</Entity>
