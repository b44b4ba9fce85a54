<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <particles file="hit_star.xml"/>
      <props>
        <prop actor="effects/parts/hit_sparks.xml" attachpoint="root"/>
        <prop actor="effects/parts/hit_flash.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
</actor>
