<?xml version="1.0" encoding="UTF-8"?>
<!-- The Lever component selects a variant by its name. -->
<actor version="1">
  <castshadow/>
  <group>
    <variant name="released" frequency="1">
      <mesh>lever_released.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="lever_released.png"/>
      </textures>
    </variant>
    <variant name="pulled" frequency="0">
      <mesh>lever_pulled.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="lever_pulled.png"/>
      </textures>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
