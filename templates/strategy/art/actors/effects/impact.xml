<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <particles file="impact_dust.xml"/>
      <props>
        <prop actor="effects/impact_chips.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
</actor>
