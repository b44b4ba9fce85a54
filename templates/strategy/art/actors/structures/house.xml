<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="house_1" frequency="1">
      <mesh>house_1.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <props>
        <prop actor="effects/chimney_smoke.xml" attachpoint="prop_1"/>
        <prop actor="decals/yard_4.xml" attachpoint="root"/>
      </props>
    </variant>
    <variant name="house_2" frequency="1">
      <mesh>house_2.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <props>
        <prop actor="effects/chimney_smoke.xml" attachpoint="prop_1"/>
        <prop actor="decals/yard_4.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
