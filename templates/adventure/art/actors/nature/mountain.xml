<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant name="mountain_1" frequency="1">
      <mesh>mountain_1.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
    <variant name="mountain_2" frequency="1">
      <mesh>mountain_2.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
