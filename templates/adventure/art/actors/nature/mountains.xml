<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant name="mountains_1" frequency="1">
      <mesh>mountains_1.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
    <variant name="mountains_2" frequency="1">
      <mesh>mountains_2.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
