<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_animal">
  <VisualActor>
    <Actor>creatures/rabbit.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Rabbit</GenericName>
  </Identity>
  <Faction>
    <Group>rabbits</Group>
    <Range>5</Range>
    <RunSpeed>6</RunSpeed>
  </Faction>
</Entity>
