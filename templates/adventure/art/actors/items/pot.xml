<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="pot" frequency="1">
      <mesh>pot.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
