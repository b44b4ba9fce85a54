<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant name="look_1" frequency="1"><sprite file="nature/maple_1.xml"/></variant>
    <variant name="look_2" frequency="1"><sprite file="nature/maple_2.xml"/></variant>
  </group>
</actor>
