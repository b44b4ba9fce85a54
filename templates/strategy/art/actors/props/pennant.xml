<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="pennant" frequency="1">
      <mesh>pennant.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="pennant/idle.kanim"/>
      </animations>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
