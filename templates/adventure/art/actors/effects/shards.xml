<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <particles file="shards_clay.xml"/>
      <props>
        <prop actor="effects/parts/shards_dust.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
</actor>
