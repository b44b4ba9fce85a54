<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant name="look_1" frequency="1"><sprite file="nature/oak_1.xml"/></variant>
    <variant name="look_2" frequency="1"><sprite file="nature/oak_2.xml"/></variant>
    <variant name="look_3" frequency="1"><sprite file="nature/oak_3.xml"/></variant>
  </group>
</actor>
