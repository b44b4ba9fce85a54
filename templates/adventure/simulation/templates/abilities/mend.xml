<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_ability">
  <Identity>
    <GenericName>Mend</GenericName>
    <Tooltip>Heal one friend.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/heal.png</Icon>
  </Portrait>
  <Ability>
    <Does>heal</Does>
    <Aim>friend</Aim>
    <Cost>3</Cost>
    <Power>350</Power>
    <Effect>effects/heal</Effect>
    <Sound>heal.xml</Sound>
  </Ability>
</Entity>
