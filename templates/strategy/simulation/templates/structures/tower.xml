<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_structure">
  <VisualActor>
    <Actor>structures/tower.xml</Actor>
    <FoundationActor>structures/foundation_tower.xml</FoundationActor>
  </VisualActor>
  <Identity>
    <GenericName>Tower</GenericName>
    <Tooltip>Sees far, and shoots at enemies. Catapults outrange it.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/tower.png</Icon>
  </Portrait>
  <Footprint>
    <Square width="3" depth="3"/>
    <Height>10</Height>
  </Footprint>
  <Cost>
    <Wood>110</Wood>
    <Gold>80</Gold>
    <Time>55</Time>
  </Cost>
  <Health>
    <Max>700</Max>
  </Health>
  <Building>
    <Rubble>structures/rubble_tower.xml</Rubble>
  </Building>
  <Vision>
    <Range>32</Range>
  </Vision>
  <Attack>
    <Damage>14</Damage>
    <Range>19</Range>
    <Interval>1.5</Interval>
    <AlertRange>21</AlertRange>
    <Prefers>Unit</Prefers>
    <HoldsFire>true</HoldsFire>
    <Missile>props/arrow</Missile>
    <MissileSpeed>24</MissileSpeed>
    <Sound>bow.xml</Sound>
  </Attack>
  <Locators>
    <Muzzle y="7"/>
  </Locators>
</Entity>
