<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>swordsman.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="swordsman.png"/>
      </textures>
      <animations>
        <animation name="idle" file="swordsman/idle.kanim"/>
        <animation name="walk" file="swordsman/walk.kanim"/>
        <animation name="attack" file="swordsman/attack.kanim"/>
        <animation name="death" file="swordsman/death.kanim"/>
      </animations>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
