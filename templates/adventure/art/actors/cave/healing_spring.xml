<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="healing_spring" frequency="1">
      <mesh>healing_spring.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
        <texture name="emissiveTex" file="palette_glow.png"/>
      </textures>
      <props>
        <prop actor="props/spring_motes.xml" attachpoint="prop_1"/>
      </props>
    </variant>
  </group>
  <material>glowing.xml</material>
</actor>
