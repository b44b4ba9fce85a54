<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>archer.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="archer.png"/>
      </textures>
      <animations>
        <animation name="idle" file="archer/idle.kanim"/>
        <animation name="walk" file="archer/walk.kanim"/>
        <animation name="attack" file="archer/attack.kanim"/>
        <animation name="death" file="archer/death.kanim"/>
      </animations>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
