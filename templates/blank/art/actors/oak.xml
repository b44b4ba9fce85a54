<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>oak.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="oak.png"/>
      </textures>
    </variant>
  </group>
  <material>models/oak.xml</material>
</actor>
