<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="archer" frequency="1">
      <mesh>archer.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="archer/idle.kanim"/>
        <animation name="walk" file="archer/walk.kanim"/>
        <animation name="attack" file="archer/attack.kanim" loop="false">
          <event name="bow" at="0.5" sound="bow.xml"/>
        </animation>
        <animation name="death" file="archer/death.kanim">
          <event name="death" at="0.05" sound="death.xml"/>
        </animation>
      </animations>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
