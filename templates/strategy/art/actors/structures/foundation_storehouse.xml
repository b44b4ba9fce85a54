<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="foundation_storehouse" frequency="1">
      <mesh>foundation_storehouse.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <props>
        <prop actor="decals/yard_5.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
