<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>maple.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="maple.png"/>
      </textures>
    </variant>
  </group>
  <material>models/maple.xml</material>
</actor>
