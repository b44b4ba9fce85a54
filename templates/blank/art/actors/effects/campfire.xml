<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <particles file="fire.xml"/>
      <light range="8" intensity="1.2" flicker="0.35" color="255 170 90" y="0.9"/>
      <props>
        <prop actor="parts/embers.xml" attachpoint="root"/>
        <prop actor="effects/smoke.xml" attachpoint="root"/>
        <prop actor="fire_pit.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
</actor>
