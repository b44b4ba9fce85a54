<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <FoundationActor>plans/floor.xml</FoundationActor>
  </VisualActor>
  <Identity>
    <GenericName>Floor</GenericName>
    <Tooltip>A bed on a floor rests its sleeper sooner.</Tooltip>
  </Identity>
  <Structure>
    <Wood>1</Wood>
    <WorkTime>0.8</WorkTime>
    <Drag>area</Drag>
    <Layer>floors</Layer>
    <Tile>planks</Tile>
  </Structure>
  <Portrait>
    <Icon>icons/floor.png</Icon>
  </Portrait>
</Entity>
