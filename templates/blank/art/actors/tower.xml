<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>tower.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="tower.png"/>
      </textures>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
