<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant name="still" frequency="1"/>
    <variant name="attack" frequency="0">
      <particles file="trail_ember.xml"/>
    </variant>
    <variant name="special" frequency="0">
      <particles file="trail_ember.xml"/>
    </variant>
  </group>
</actor>
