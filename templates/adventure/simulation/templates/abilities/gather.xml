<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_ability">
  <Identity>
    <GenericName>Gather Strength</GenericName>
  </Identity>
  <Portrait>
    <Icon>icons/taunt.png</Icon>
  </Portrait>
  <Ability>
    <Does>nothing</Does>
    <Aim>self</Aim>
    <Animation>idle</Animation>
    <Effect>effects/shield</Effect>
    <Sound>golem_roar.xml</Sound>
  </Ability>
</Entity>
