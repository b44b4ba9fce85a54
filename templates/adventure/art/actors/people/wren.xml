<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="wren" frequency="1">
      <mesh>wren.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="wren/idle.kanim"/>
        <animation name="walk" file="wren/walk.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="run" file="wren/run.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="talk" file="wren/talk.kanim"/>
        <animation name="cheer" file="wren/cheer.kanim"/>
        <animation name="ready" file="wren/ready.kanim"/>
        <animation name="guard" file="wren/guard.kanim"/>
        <animation name="attack" file="wren/attack.kanim" loop="false">
          <event name="swing" at="0.36" sound="swing.xml"/>
        </animation>
        <animation name="special" file="wren/special.kanim" loop="false">
          <event name="swing" at="0.42" sound="swing.xml"/>
        </animation>
        <animation name="cast" file="wren/cast.kanim" loop="false"/>
        <animation name="hurt" file="wren/hurt.kanim" loop="false"/>
        <animation name="death" file="wren/death.kanim" loop="false"/>
      </animations>
    </variant>
  </group>
  <group>
    <variant name="iron_sword" frequency="1">
      <props>
        <prop actor="gear/iron_sword.xml" attachpoint="grip"/>
      </props>
    </variant>
    <variant name="ember_sword" frequency="0">
      <props>
        <prop actor="gear/ember_sword.xml" attachpoint="grip"/>
      </props>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
