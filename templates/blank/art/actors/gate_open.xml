<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>gate_open.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="gate_open.png"/>
      </textures>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
