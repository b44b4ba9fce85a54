<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <decal width="44" depth="44"/>
      <textures>
        <texture name="baseTex" file="lantern_pool.png"/>
        <texture name="emissiveTex" file="lantern_pool.png"/>
      </textures>
    </variant>
  </group>
  <material>glowing.xml</material>
</actor>
