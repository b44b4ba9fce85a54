<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_subject">
  <VisualActor>
    <Actor>units/archer.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Archer</GenericName>
    <Tooltip>Shoots from afar. Strong against spearmen, weak against catapults.</Tooltip>
    <Classes datatype="tokens">Soldier Archer</Classes>
  </Identity>
  <Portrait>
    <Icon>icons/archer.png</Icon>
  </Portrait>
  <Cost>
    <Wood>45</Wood>
    <Gold>45</Gold>
    <Time>22</Time>
  </Cost>
  <Health>
    <Max>55</Max>
  </Health>
  <Attack>
    <Damage>9</Damage>
    <BonusAgainst>Spearman</BonusAgainst>
    <Bonus>2.25</Bonus>
    <Range>15</Range>
    <Interval>1.8</Interval>
    <AlertRange>18</AlertRange>
    <Missile>props/arrow</Missile>
    <MissileSpeed>22</MissileSpeed>
  </Attack>
  <Locators>
    <Muzzle y="1.4" z="0.5"/>
  </Locators>
</Entity>
