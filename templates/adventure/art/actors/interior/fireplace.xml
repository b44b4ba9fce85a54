<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="fireplace" frequency="1">
      <mesh>fireplace.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
        <texture name="emissiveTex" file="palette_glow.png"/>
      </textures>
      <props>
        <prop actor="props/log_flames.xml" attachpoint="prop_1"/>
      </props>
    </variant>
  </group>
  <material>glowing.xml</material>
</actor>
