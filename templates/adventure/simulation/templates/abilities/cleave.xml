<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_ability">
  <Identity>
    <GenericName>Cleave</GenericName>
    <Tooltip>A spinning cut at every foe.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/cleave.png</Icon>
  </Portrait>
  <Ability>
    <Aim>enemies</Aim>
    <Cost>4</Cost>
    <Power>115</Power>
    <IsMelee>true</IsMelee>
    <Animation>special</Animation>
  </Ability>
</Entity>
