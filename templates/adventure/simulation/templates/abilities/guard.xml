<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_ability">
  <Identity>
    <GenericName>Guard</GenericName>
    <Tooltip>Take half harm until the next turn, and regain 2 spirit.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/guard.png</Icon>
  </Portrait>
  <Ability>
    <Does>guard</Does>
    <Aim>self</Aim>
    <Amount>2</Amount>
    <Animation>guard</Animation>
    <Impact>0.15</Impact>
    <Sound>guard.xml</Sound>
  </Ability>
</Entity>
