<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_ability">
  <Identity>
    <GenericName>Bite</GenericName>
  </Identity>
  <Portrait>
    <Icon>icons/attack.png</Icon>
  </Portrait>
  <Ability>
    <Power>100</Power>
    <IsMelee>true</IsMelee>
    <Animation>attack</Animation>
    <Impact>0.35</Impact>
  </Ability>
</Entity>
