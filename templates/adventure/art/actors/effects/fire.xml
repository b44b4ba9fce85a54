<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <particles file="fire_flames.xml"/>
      <props>
        <prop actor="effects/parts/fire_sparks.xml" attachpoint="root"/>
        <prop actor="effects/parts/fire_smoke.xml" attachpoint="root"/>
        <prop actor="effects/parts/fire_flash.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
</actor>
