<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_ability">
  <Identity>
    <GenericName>Taunt</GenericName>
    <Tooltip>Draw every blow until the next turn, and take half harm.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/taunt.png</Icon>
  </Portrait>
  <Ability>
    <Does>taunt</Does>
    <Aim>self</Aim>
    <Cost>1</Cost>
    <Animation>cheer</Animation>
    <Effect>effects/shield</Effect>
    <Sound>guard.xml</Sound>
  </Ability>
</Entity>
