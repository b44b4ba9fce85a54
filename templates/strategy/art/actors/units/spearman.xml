<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="spearman" frequency="1">
      <mesh>spearman.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="spearman/idle.kanim"/>
        <animation name="walk" file="spearman/walk.kanim"/>
        <animation name="attack" file="spearman/attack.kanim" loop="false">
          <event name="spear" at="0.5" sound="spear.xml"/>
        </animation>
        <animation name="death" file="spearman/death.kanim">
          <event name="death" at="0.05" sound="death.xml"/>
        </animation>
      </animations>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
