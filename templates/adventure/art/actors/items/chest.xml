<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="closed" frequency="1">
      <mesh>chest_1.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
    <variant name="open" frequency="0">
      <mesh>chest_2.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
