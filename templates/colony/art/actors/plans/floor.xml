<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant name="look_1" frequency="1"><sprite file="plans/floor.xml"/></variant>
  </group>
</actor>
