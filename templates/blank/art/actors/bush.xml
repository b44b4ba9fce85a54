<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>bush.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="bush.png"/>
      </textures>
    </variant>
  </group>
  <material>models/bush.xml</material>
</actor>
