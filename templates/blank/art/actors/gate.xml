<?xml version="1.0" encoding="UTF-8"?>
<!-- The Door component selects a variant by its name. -->
<actor version="1">
  <castshadow/>
  <group>
    <variant name="closed" frequency="1">
      <mesh>gate_closed.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="gate_closed.png"/>
      </textures>
    </variant>
    <variant name="open" frequency="0">
      <mesh>gate_open.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="gate_open.png"/>
      </textures>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
