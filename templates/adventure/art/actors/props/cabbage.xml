<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant name="cabbage" frequency="1">
      <mesh>cabbage.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
