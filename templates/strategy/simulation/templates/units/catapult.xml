<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_subject">
  <VisualActor>
    <Actor>units/catapult.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Catapult</GenericName>
    <Tooltip>Hurls boulders. Strong against buildings and crowds of archers, weak against spearmen.</Tooltip>
    <Classes datatype="tokens">Soldier Siege</Classes>
  </Identity>
  <Portrait>
    <Icon>icons/catapult.png</Icon>
  </Portrait>
  <Cost>
    <Wood>180</Wood>
    <Gold>140</Gold>
    <Population>3</Population>
    <Time>40</Time>
  </Cost>
  <Position>
    <Anchor>pitch-roll</Anchor>
    <TurnRate>3</TurnRate>
  </Position>
  <Footprint>
    <Circle radius="1.6"/>
    <Height>2</Height>
  </Footprint>
  <UnitMotion>
    <WalkSpeed>2.1</WalkSpeed>
    <Radius>1.6</Radius>
    <PassabilityClass>siege</PassabilityClass>
  </UnitMotion>
  <Vision>
    <Range>28</Range>
  </Vision>
  <Health>
    <Max>160</Max>
  </Health>
  <Armour>
    <Ranged>14</Ranged>
  </Armour>
  <Attack>
    <Damage>42</Damage>
    <BonusAgainst>Structure</BonusAgainst>
    <Bonus>14</Bonus>
    <Range>24</Range>
    <Interval>5.5</Interval>
    <WindUp>1.5</WindUp>
    <SwingTime>3</SwingTime>
    <AlertRange>27</AlertRange>
    <Prefers>Structure</Prefers>
    <Missile>props/boulder</Missile>
    <MissileSpeed>14</MissileSpeed>
    <Spread>4</Spread>
  </Attack>
  <Locators>
    <Muzzle y="2.6"/>
  </Locators>
  <Reporter>
    <DeathSound>collapse.xml</DeathSound>
  </Reporter>
</Entity>
