<Entity parent="template_soldier">
  <UnitMotion><WalkSpeed>6</WalkSpeed></UnitMotion>
  <Health><Max>40</Max><RegenRate>1</RegenRate><CorpseTime>1</CorpseTime></Health>
  <Locators><Muzzle y="1.5" z="0.3"/></Locators>
  <Echo/>
</Entity>
