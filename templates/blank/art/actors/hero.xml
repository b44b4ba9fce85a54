<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>hero.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="hero.png"/>
      </textures>
      <animations>
        <animation name="idle" file="hero/idle.kanim"/>
        <animation name="walk" file="hero/walk.kanim"/>
      </animations>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
