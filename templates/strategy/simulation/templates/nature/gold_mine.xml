<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_obstacle">
  <VisualActor>
    <Actor>nature/gold_mine.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Gold Mine</GenericName>
    <Tooltip>Workers dig gold from it.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/gold_mine.png</Icon>
  </Portrait>
  <Footprint>
    <Circle radius="2"/>
    <Height>2.5</Height>
  </Footprint>
  <Supply>
    <Resource>gold</Resource>
    <Amount>3500</Amount>
    <Room>10</Room>
    <Animation>mine</Animation>
  </Supply>
</Entity>
