<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="worker" frequency="1">
      <mesh>worker.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="worker/idle.kanim"/>
        <animation name="walk" file="worker/walk.kanim"/>
        <animation name="chop" file="worker/chop.kanim">
          <event name="chop" at="0.5" sound="chop.xml"/>
        </animation>
        <animation name="mine" file="worker/mine.kanim">
          <event name="mine" at="0.5" sound="mine.xml"/>
        </animation>
        <animation name="build" file="worker/build.kanim">
          <event name="hammer" at="0.5" sound="hammer.xml"/>
        </animation>
        <animation name="carry_wood" file="worker/carry_wood.kanim"/>
        <animation name="carry_gold" file="worker/carry_gold.kanim"/>
        <animation name="attack" file="worker/attack.kanim" loop="false">
          <event name="spear" at="0.5" sound="spear.xml"/>
        </animation>
        <animation name="death" file="worker/death.kanim">
          <event name="death" at="0.05" sound="death.xml"/>
        </animation>
      </animations>
    </variant>
  </group>
  <material>player_trans.xml</material>
</actor>
