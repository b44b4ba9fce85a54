<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <particles file="level_up_streaks.xml"/>
      <props>
        <prop actor="effects/parts/level_up_stars.xml" attachpoint="root"/>
        <prop actor="effects/parts/level_up_halo.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
</actor>
