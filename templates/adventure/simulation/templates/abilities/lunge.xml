<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_ability">
  <Identity>
    <GenericName>Lunge</GenericName>
    <Tooltip>A deep thrust at one foe.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/iron_sword.png</Icon>
  </Portrait>
  <Ability>
    <Cost>3</Cost>
    <Power>180</Power>
    <IsMelee>true</IsMelee>
    <Animation>special</Animation>
  </Ability>
</Entity>
