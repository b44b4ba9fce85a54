<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="emberstone" frequency="1">
      <mesh>emberstone.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
        <texture name="emissiveTex" file="emission_autumn_glow_red.png"/>
      </textures>
      <light color="255 150 60" range="7" intensity="1.6" flicker="0.25" y="0.7"/>
    </variant>
  </group>
  <material>glowing.xml</material>
</actor>
