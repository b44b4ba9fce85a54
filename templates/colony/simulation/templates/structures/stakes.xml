<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>structures/stakes.xml</Actor>
    <FoundationActor>plans/stakes.xml</FoundationActor>
  </VisualActor>
  <Identity>
    <GenericName>Stakes</GenericName>
    <Tooltip>Wound the first two raiders who step on them. Best in front of a door.</Tooltip>
  </Identity>
  <TriggerRegion>
    <Radius>0.7</Radius>
    <Class>Raider</Class>
  </TriggerRegion>
  <Structure>
    <Wood>3</Wood>
    <Drag>area</Drag>
  </Structure>
  <Trap>
    <Sound>blow.xml</Sound>
  </Trap>
  <Portrait>
    <Icon>icons/stakes.png</Icon>
  </Portrait>
</Entity>
