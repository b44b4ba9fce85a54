<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_subject">
  <VisualActor>
    <Actor>units/spearman.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Spearman</GenericName>
    <Tooltip>Holds the line. Strong against catapults, weak against archers.</Tooltip>
    <Classes datatype="tokens">Soldier Spearman</Classes>
  </Identity>
  <Portrait>
    <Icon>icons/spearman.png</Icon>
  </Portrait>
  <Cost>
    <Wood>35</Wood>
    <Gold>40</Gold>
    <Time>20</Time>
  </Cost>
  <Health>
    <Max>100</Max>
  </Health>
  <UnitMotion>
    <WalkSpeed>3.2</WalkSpeed>
  </UnitMotion>
  <Armour>
    <Melee>2</Melee>
    <Ranged>1</Ranged>
  </Armour>
  <Attack>
    <Damage>12</Damage>
    <BonusAgainst>Siege</BonusAgainst>
    <Bonus>3</Bonus>
    <Range>1.4</Range>
  </Attack>
</Entity>
