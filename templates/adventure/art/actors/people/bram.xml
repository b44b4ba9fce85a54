<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="bram" frequency="1">
      <mesh>bram.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="bram/idle.kanim"/>
        <animation name="walk" file="bram/walk.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="run" file="bram/run.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="talk" file="bram/talk.kanim"/>
        <animation name="cheer" file="bram/cheer.kanim"/>
        <animation name="ready" file="bram/ready.kanim"/>
        <animation name="guard" file="bram/guard.kanim"/>
        <animation name="attack" file="bram/attack.kanim" loop="false">
          <event name="swing" at="0.36" sound="swing.xml"/>
        </animation>
        <animation name="special" file="bram/special.kanim" loop="false">
          <event name="swing" at="0.42" sound="swing.xml"/>
        </animation>
        <animation name="cast" file="bram/cast.kanim" loop="false"/>
        <animation name="hurt" file="bram/hurt.kanim" loop="false"/>
        <animation name="death" file="bram/death.kanim" loop="false"/>
      </animations>
      <props>
        <prop actor="gear/axe.xml" attachpoint="grip"/>
      </props>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
