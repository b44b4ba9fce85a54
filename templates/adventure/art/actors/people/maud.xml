<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="maud" frequency="1">
      <mesh>maud.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
        <texture name="emissiveTex" file="emission_glow.png"/>
      </textures>
      <animations>
        <animation name="idle" file="maud/idle.kanim"/>
        <animation name="walk" file="maud/walk.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="run" file="maud/run.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="talk" file="maud/talk.kanim"/>
        <animation name="cheer" file="maud/cheer.kanim"/>
      </animations>
    </variant>
  </group>
  <material>glowing.xml</material>
</actor>
