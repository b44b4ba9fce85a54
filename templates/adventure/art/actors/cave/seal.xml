<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant name="seal" frequency="1">
      <mesh>seal.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
        <texture name="emissiveTex" file="palette_glow.png"/>
      </textures>
    </variant>
  </group>
  <material>glowing.xml</material>
</actor>
