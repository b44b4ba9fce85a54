<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_structure">
  <VisualActor>
    <Actor>structures/town_hall.xml</Actor>
    <FoundationActor>structures/foundation_town_hall.xml</FoundationActor>
  </VisualActor>
  <Identity>
    <GenericName>Town Hall</GenericName>
    <Tooltip>Trains workers, stores wood and gold, and shoots at raiders.</Tooltip>
    <Classes datatype="tokens">Stronghold</Classes>
  </Identity>
  <Portrait>
    <Icon>icons/town_hall.png</Icon>
  </Portrait>
  <Footprint>
    <Square width="10" depth="10"/>
    <Height>11</Height>
  </Footprint>
  <Cost>
    <Wood>350</Wood>
    <Gold>200</Gold>
    <Time>120</Time>
  </Cost>
  <Health>
    <Max>2000</Max>
  </Health>
  <Building>
    <Rubble>structures/rubble_town_hall.xml</Rubble>
  </Building>
  <Vision>
    <Range>34</Range>
  </Vision>
  <Housing>
    <Room>10</Room>
  </Housing>
  <Store/>
  <Trainer>
    <Trains datatype="tokens">units/worker</Trains>
  </Trainer>
  <Attack>
    <Damage>11</Damage>
    <Range>14</Range>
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
