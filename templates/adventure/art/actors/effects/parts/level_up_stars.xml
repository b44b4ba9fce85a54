<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <particles file="level_up_stars.xml"/>
    </variant>
  </group>
</actor>
