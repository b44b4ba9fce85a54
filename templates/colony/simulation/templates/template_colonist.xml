<?xml version="1.0" encoding="UTF-8"?>
<!-- Colonists pass through each other, so a doorway never jams. -->
<Entity parent="template_walker">
  <Ownership/>
  <Identity>
    <Classes datatype="tokens">Colonist</Classes>
  </Identity>
  <Footprint>
    <Circle radius="0.3"/>
    <Height>1.4</Height>
  </Footprint>
  <UnitMotion>
    <WalkSpeed>3.4</WalkSpeed>
    <Radius>0</Radius>
  </UnitMotion>
  <Health>
    <Max>70</Max>
    <RegenRate>0.5</RegenRate>
    <CorpseTime>20</CorpseTime>
  </Health>
  <Agent>
    <OpensDoors>false</OpensDoors>
  </Agent>
  <Attack>
    <Damage>6</Damage>
    <Range>6.5</Range>
    <Interval>1.4</Interval>
    <WindUp>0.5</WindUp>
    <SwingTime>1</SwingTime>
    <AlertRange>0</AlertRange>
    <Missile>props/sling_stone</Missile>
    <MissileSpeed>14</MissileSpeed>
    <Spread>1</Spread>
    <Sound>sling.xml</Sound>
  </Attack>
  <Needs>
    <FoodTime>140</FoodTime>
    <RestTime>220</RestTime>
    <Urge>0.3</Urge>
    <StarveRate>1.4</StarveRate>
  </Needs>
  <Colonist/>
</Entity>
