<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="thatched_cottage" frequency="1">
      <mesh>thatched_cottage.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
        <texture name="emissiveTex" file="palette_glow.png"/>
      </textures>
      <props>
        <prop actor="props/chimney_wisps.xml" attachpoint="prop_1"/>
      </props>
    </variant>
  </group>
  <material>glowing.xml</material>
</actor>
