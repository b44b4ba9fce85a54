<?xml version="1.0" encoding="UTF-8"?>
<!-- Every building of this game. Its Footprint is its plot, and must be square. -->
<Entity parent="template_obstacle">
  <Ownership/>
  <Vision>
    <Range>18</Range>
  </Vision>
  <Identity>
    <Classes datatype="tokens">Structure</Classes>
  </Identity>
  <Health/>
  <Armour>
    <Melee>7</Melee>
    <Ranged>16</Ranged>
  </Armour>
  <Cost/>
  <Building/>
  <Portrait/>
  <Reporter>
    <DeathSound>collapse.xml</DeathSound>
  </Reporter>
</Entity>
