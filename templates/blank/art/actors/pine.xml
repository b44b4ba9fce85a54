<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>pine.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="pine.png"/>
      </textures>
    </variant>
  </group>
  <material>models/pine.xml</material>
</actor>
