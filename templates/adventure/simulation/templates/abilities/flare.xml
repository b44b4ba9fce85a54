<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_ability">
  <Identity>
    <GenericName>Flare</GenericName>
    <Tooltip>Burn one foe. Armour is no help against it.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/fire.png</Icon>
  </Portrait>
  <Ability>
    <Cost>4</Cost>
    <Power>280</Power>
    <Pierces>true</Pierces>
    <Effect>effects/fire</Effect>
    <Sound>fire.xml</Sound>
  </Ability>
</Entity>
