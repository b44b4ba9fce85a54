<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="barracks" frequency="1">
      <mesh>barracks.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <props>
        <prop actor="props/pennant.xml" attachpoint="prop_1"/>
        <prop actor="decals/yard_8.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
