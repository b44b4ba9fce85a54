<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant name="flowers_1" frequency="1">
      <mesh>flowers_1.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
    <variant name="flowers_2" frequency="1">
      <mesh>flowers_2.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
    <variant name="flowers_3" frequency="1">
      <mesh>flowers_3.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
