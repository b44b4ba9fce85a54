<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_ability">
  <Identity>
    <GenericName>Bash</GenericName>
    <Tooltip>A hard knock that costs the foe most of a turn.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/bash.png</Icon>
  </Portrait>
  <Ability>
    <Cost>3</Cost>
    <Power>120</Power>
    <Staggers>80</Staggers>
    <IsMelee>true</IsMelee>
    <Animation>special</Animation>
  </Ability>
</Entity>
