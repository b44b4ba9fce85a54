<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="lamp_post" frequency="1">
      <mesh>lamp_post.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
        <texture name="emissiveTex" file="palette_glow.png"/>
      </textures>
    </variant>
  </group>
  <material>glowing.xml</material>
</actor>
