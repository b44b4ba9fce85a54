<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <particles file="shield_bubble.xml"/>
      <props>
        <prop actor="effects/parts/shield_echo.xml" attachpoint="root"/>
        <prop actor="effects/parts/shield_stars.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
</actor>
