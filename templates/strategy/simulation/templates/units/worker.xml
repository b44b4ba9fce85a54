<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_subject">
  <VisualActor>
    <Actor>units/worker.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Worker</GenericName>
    <Tooltip>Gathers wood and gold, builds and repairs.</Tooltip>
    <Classes datatype="tokens">Worker</Classes>
  </Identity>
  <Portrait>
    <Icon>icons/worker.png</Icon>
  </Portrait>
  <Cost>
    <Gold>50</Gold>
    <Time>14</Time>
  </Cost>
  <Health>
    <Max>40</Max>
  </Health>
  <Vision>
    <Range>18</Range>
  </Vision>
  <Attack>
    <Damage>4</Damage>
    <Range>0.8</Range>
    <AlertRange>0</AlertRange>
  </Attack>
  <Gatherer>
    <Capacity>12</Capacity>
  </Gatherer>
  <Builder>
    <Builds datatype="tokens">
      structures/house
      structures/storehouse
      structures/barracks
      structures/workshop
      structures/tower
      structures/town_hall
    </Builds>
  </Builder>
</Entity>
