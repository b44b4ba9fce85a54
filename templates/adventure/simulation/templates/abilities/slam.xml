<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_ability">
  <Identity>
    <GenericName>Quake</GenericName>
  </Identity>
  <Portrait>
    <Icon>icons/bash.png</Icon>
  </Portrait>
  <Ability>
    <Aim>enemies</Aim>
    <Power>135</Power>
    <Animation>special</Animation>
    <Effect>effects/slam</Effect>
    <Sound>slam.xml</Sound>
  </Ability>
</Entity>
