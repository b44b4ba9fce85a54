<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <particles file="wisp.xml"/>
      <props>
        <prop actor="parts/wisp_trail.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
</actor>
