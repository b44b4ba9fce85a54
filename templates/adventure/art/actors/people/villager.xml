<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="farmer" frequency="1">
      <mesh>villager_1.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="villager_1/idle.kanim"/>
        <animation name="walk" file="villager_1/walk.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="run" file="villager_1/run.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="talk" file="villager_1/talk.kanim"/>
        <animation name="cheer" file="villager_1/cheer.kanim"/>
        <animation name="work" file="villager_1/work.kanim"/>
      </animations>
    </variant>
    <variant name="baker" frequency="1">
      <mesh>villager_2.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="villager_2/idle.kanim"/>
        <animation name="walk" file="villager_2/walk.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="run" file="villager_2/run.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="talk" file="villager_2/talk.kanim"/>
        <animation name="cheer" file="villager_2/cheer.kanim"/>
        <animation name="work" file="villager_2/work.kanim"/>
      </animations>
    </variant>
    <variant name="elder" frequency="1">
      <mesh>villager_3.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="villager_3/idle.kanim"/>
        <animation name="walk" file="villager_3/walk.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="run" file="villager_3/run.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="talk" file="villager_3/talk.kanim"/>
        <animation name="cheer" file="villager_3/cheer.kanim"/>
        <animation name="work" file="villager_3/work.kanim"/>
      </animations>
    </variant>
    <variant name="weaver" frequency="1">
      <mesh>villager_4.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="villager_4/idle.kanim"/>
        <animation name="walk" file="villager_4/walk.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="run" file="villager_4/run.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="talk" file="villager_4/talk.kanim"/>
        <animation name="cheer" file="villager_4/cheer.kanim"/>
        <animation name="work" file="villager_4/work.kanim"/>
      </animations>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
