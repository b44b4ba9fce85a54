<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="town_hall" frequency="1">
      <mesh>town_hall.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <props>
        <prop actor="props/pennant.xml" attachpoint="prop_1"/>
        <prop actor="effects/chimney_smoke.xml" attachpoint="prop_2"/>
        <prop actor="decals/yard_10.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
