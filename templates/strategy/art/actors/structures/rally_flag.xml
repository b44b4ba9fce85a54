<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="rally_flag" frequency="1">
      <mesh>rally_flag.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="rally_flag/idle.kanim"/>
      </animations>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
