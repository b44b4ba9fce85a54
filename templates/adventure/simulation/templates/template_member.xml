<?xml version="1.0" encoding="UTF-8"?>
<!-- A member of the party. Its GenericName is also the name of the villager whose place it takes on joining. -->
<Entity parent="template_object">
  <Character/>
  <Identity/>
  <Portrait/>
  <Faction>
    <Group>party</Group>
  </Faction>
  <Fighter/>
</Entity>
