<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>lever_released.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="lever_released.png"/>
      </textures>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
