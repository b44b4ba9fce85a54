<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant name="reeds" frequency="1">
      <mesh>reeds.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
  </group>
  <material>swaying.xml</material>
</actor>
