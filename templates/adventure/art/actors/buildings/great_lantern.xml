<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="dark" frequency="1">
      <mesh>great_lantern_1.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
        <texture name="emissiveTex" file="palette_glow.png"/>
      </textures>
    </variant>
    <variant name="lit" frequency="0">
      <mesh>great_lantern_2.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
        <texture name="emissiveTex" file="palette_glow.png"/>
      </textures>
      <props>
        <prop actor="props/lantern_flames.xml" attachpoint="prop_1"/>
        <prop actor="props/lantern_sparks.xml" attachpoint="prop_2"/>
        <prop actor="props/lantern_halo.xml" attachpoint="prop_3"/>
        <prop actor="decals/lantern_pool.xml" attachpoint="root"/>
      </props>
      <light range="40" intensity="1.15" flicker="0.15" y="1.5" color="255 168 87"/>
    </variant>
  </group>
  <material>glowing.xml</material>
</actor>
