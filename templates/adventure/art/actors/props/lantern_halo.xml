<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <particles file="lantern_halo.xml"/>
    </variant>
  </group>
</actor>
