<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="sorrel" frequency="1">
      <mesh>sorrel.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="sorrel/idle.kanim"/>
        <animation name="walk" file="sorrel/walk.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="run" file="sorrel/run.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="talk" file="sorrel/talk.kanim"/>
        <animation name="cheer" file="sorrel/cheer.kanim"/>
        <animation name="ready" file="sorrel/ready.kanim"/>
        <animation name="guard" file="sorrel/guard.kanim"/>
        <animation name="attack" file="sorrel/attack.kanim" loop="false">
          <event name="swing" at="0.36" sound="swing.xml"/>
        </animation>
        <animation name="special" file="sorrel/special.kanim" loop="false">
          <event name="swing" at="0.42" sound="swing.xml"/>
        </animation>
        <animation name="cast" file="sorrel/cast.kanim" loop="false"/>
        <animation name="hurt" file="sorrel/hurt.kanim" loop="false"/>
        <animation name="death" file="sorrel/death.kanim" loop="false"/>
        <animation name="work" file="sorrel/work.kanim"/>
      </animations>
      <props>
        <prop actor="gear/staff.xml" attachpoint="grip"/>
      </props>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
