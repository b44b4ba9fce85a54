<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <particles file="slam_dust_2.xml"/>
    </variant>
  </group>
</actor>
