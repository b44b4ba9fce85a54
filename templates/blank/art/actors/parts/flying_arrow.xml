<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <particles file="streak.xml"/>
      <props>
        <prop actor="arrow.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
</actor>
