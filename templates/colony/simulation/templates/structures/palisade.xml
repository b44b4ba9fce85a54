<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_barrier">
  <VisualActor>
    <FoundationActor>plans/palisade.xml</FoundationActor>
  </VisualActor>
  <Identity>
    <GenericName>Palisade</GenericName>
    <Tooltip>Keeps raiders out. Your people sling stones over it.</Tooltip>
    <Classes datatype="tokens">Wall</Classes>
  </Identity>
  <Health>
    <Max>460</Max>
    <RegenRate>1</RegenRate>
  </Health>
  <Structure>
    <Wood>2</Wood>
    <WorkTime>1.6</WorkTime>
    <Drag>outline</Drag>
    <Tile>palisade</Tile>
  </Structure>
  <Portrait>
    <Icon>icons/palisade.png</Icon>
  </Portrait>
</Entity>
