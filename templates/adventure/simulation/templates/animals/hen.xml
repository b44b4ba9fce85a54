<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_animal">
  <VisualActor>
    <Actor>creatures/hen.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Hen</GenericName>
  </Identity>
  <Faction>
    <Group>hens</Group>
    <Range>2.5</Range>
    <RunSpeed>3.2</RunSpeed>
    <Sound>cluck.xml</Sound>
  </Faction>
</Entity>
