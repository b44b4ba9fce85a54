<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant name="look_1" frequency="1"><sprite file="structures/hearth.xml"/></variant>
  </group>
  <group>
    <variant name="day" frequency="1"/>
    <variant name="night"><props><prop actor="effects/glow.xml" attachpoint="root"/></props></variant>
  </group>
</actor>
