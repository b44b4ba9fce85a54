<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <particles file="fire.xml"/>
      <props>
        <prop actor="effects/fire_smoke.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
</actor>
