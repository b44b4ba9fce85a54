<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="moonleaf" frequency="1">
      <mesh>moonleaf.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
        <texture name="emissiveTex" file="emission_teal_glass.png"/>
      </textures>
      <light color="130 210 255" range="2.5" intensity="0.7" y="0.8"/>
    </variant>
  </group>
  <material>glowing.xml</material>
</actor>
