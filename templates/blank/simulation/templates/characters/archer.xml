<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_soldier">
  <VisualActor>
    <Actor>archer.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Archer</GenericName>
  </Identity>
  <Health>
    <Max>50</Max>
    <CorpseTime>20</CorpseTime>
  </Health>
  <Attack>
    <Damage>10</Damage>
    <Range>18</Range>
    <Interval>1.5</Interval>
    <AlertRange>18</AlertRange>
    <Missile>props/arrow</Missile>
    <MissileSpeed>20</MissileSpeed>
  </Attack>
  <Locators>
    <Muzzle y="1.2" z="0.5"/>
  </Locators>
</Entity>
