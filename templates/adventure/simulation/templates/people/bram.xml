<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_villager">
  <VisualActor>
    <Actor>people/bram.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Bram</GenericName>
  </Identity>
  <Portrait>
    <Icon>portraits/bram.png</Icon>
  </Portrait>
  <Speaker>
    <Dialogue>bram.xml</Dialogue>
  </Speaker>
  <Routine>
    <Morning>Gate</Morning>
    <Afternoon>Gate</Afternoon>
    <Evening>Gate</Evening>
    <Night>Gate</Night>
  </Routine>
  <Faction>
    <Group>guard</Group>
    <Hates>wolves</Hates>
    <Fears/>
  </Faction>
</Entity>
