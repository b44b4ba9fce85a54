<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <particles file="heal_crosses.xml"/>
      <props>
        <prop actor="effects/parts/heal_stars.xml" attachpoint="root"/>
        <prop actor="effects/parts/heal_flash.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
</actor>
