<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_ability">
  <Identity>
    <GenericName>Whirl</GenericName>
  </Identity>
  <Portrait>
    <Icon>icons/cleave.png</Icon>
  </Portrait>
  <Ability>
    <Aim>enemies</Aim>
    <Power>90</Power>
    <IsMelee>true</IsMelee>
    <Animation>special</Animation>
  </Ability>
</Entity>
