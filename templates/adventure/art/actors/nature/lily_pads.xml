<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant name="lily_pads" frequency="1">
      <mesh>lily_pads.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
