<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant name="wheat" frequency="1">
      <mesh>wheat.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
  </group>
  <material>swaying.xml</material>
</actor>
