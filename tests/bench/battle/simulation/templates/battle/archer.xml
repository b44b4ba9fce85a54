<Entity parent="battle/spearman">
  <UnitMotion><WalkSpeed>10.2</WalkSpeed></UnitMotion>
  <Health><Max>50</Max></Health>
  <Armour><Melee>1</Melee><Ranged>1</Ranged></Armour>
  <Locators><Muzzle y="3"/></Locators>
  <Attack>
    <!-- 0 A.D. has 6.7, but here an arrow hits any enemy along its flight. This makes about as many die. -->
    <Damage>4</Damage>
    <Range>58.6</Range>
    <WindUp>0.8</WindUp>
    <Missile>battle/arrow</Missile>
    <MissileSpeed>100</MissileSpeed>
    <!-- 0 A.D.'s 2.5 is a normal deviation, which an even spread of 4.3 also has. -->
    <Spread>4.3</Spread>
  </Attack>
</Entity>
