<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="pip" frequency="1">
      <mesh>pip.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="pip/idle.kanim"/>
        <animation name="walk" file="pip/walk.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="run" file="pip/run.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="talk" file="pip/talk.kanim"/>
        <animation name="cheer" file="pip/cheer.kanim"/>
      </animations>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
