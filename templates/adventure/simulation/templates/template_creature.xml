<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_walker">
  <UnitMotion>
    <WalkSpeed>1.5</WalkSpeed>
  </UnitMotion>
  <Identity/>
  <Agent>
    <OpensDoors>false</OpensDoors>
  </Agent>
  <Faction/>
</Entity>
