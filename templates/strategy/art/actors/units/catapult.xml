<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="catapult" frequency="1">
      <mesh>catapult.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="catapult/idle.kanim"/>
        <animation name="walk" file="catapult/walk.kanim"/>
        <animation name="attack" file="catapult/attack.kanim" loop="false">
          <event name="catapult" at="0.46" sound="catapult.xml"/>
        </animation>
        <animation name="death" file="catapult/death.kanim">
          <event name="collapse" at="0.05" sound="collapse.xml"/>
        </animation>
      </animations>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
