<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>spearman.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="spearman.png"/>
      </textures>
      <animations>
        <animation name="idle" file="spearman/idle.kanim"/>
        <animation name="walk" file="spearman/walk.kanim"/>
        <animation name="attack" file="spearman/attack.kanim"/>
        <animation name="death" file="spearman/death.kanim"/>
      </animations>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
