<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>dummy.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="dummy.png"/>
      </textures>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
