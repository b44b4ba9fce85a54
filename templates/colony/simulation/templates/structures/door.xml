<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_barrier">
  <VisualActor>
    <FoundationActor>plans/door.xml</FoundationActor>
  </VisualActor>
  <Identity>
    <GenericName>Door</GenericName>
    <Tooltip>Lets your people through. Raiders must break it down. Place it on a wall.</Tooltip>
  </Identity>
  <Obstruction>
    <BlockPathfinding>false</BlockPathfinding>
  </Obstruction>
  <TriggerRegion>
    <Radius>1.1</Radius>
    <Class>Colonist</Class>
  </TriggerRegion>
  <Health>
    <Max>340</Max>
    <RegenRate>1</RegenRate>
  </Health>
  <Structure>
    <Wood>4</Wood>
    <Tile>door</Tile>
    <Replaces>Wall</Replaces>
  </Structure>
  <Doorway/>
  <Portrait>
    <Icon>icons/door.png</Icon>
  </Portrait>
</Entity>
