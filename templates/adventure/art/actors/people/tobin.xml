<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="tobin" frequency="1">
      <mesh>tobin.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="tobin/idle.kanim"/>
        <animation name="walk" file="tobin/walk.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="run" file="tobin/run.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="talk" file="tobin/talk.kanim"/>
        <animation name="cheer" file="tobin/cheer.kanim"/>
        <animation name="work" file="tobin/work.kanim"/>
      </animations>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
