<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="cutpurse" frequency="1">
      <mesh>bandit_1.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="bandit_1/idle.kanim"/>
        <animation name="walk" file="bandit_1/walk.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="run" file="bandit_1/run.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="talk" file="bandit_1/talk.kanim"/>
        <animation name="cheer" file="bandit_1/cheer.kanim"/>
        <animation name="ready" file="bandit_1/ready.kanim"/>
        <animation name="guard" file="bandit_1/guard.kanim"/>
        <animation name="attack" file="bandit_1/attack.kanim" loop="false">
          <event name="swing" at="0.36" sound="swing.xml"/>
        </animation>
        <animation name="special" file="bandit_1/special.kanim" loop="false">
          <event name="swing" at="0.42" sound="swing.xml"/>
        </animation>
        <animation name="cast" file="bandit_1/cast.kanim" loop="false"/>
        <animation name="hurt" file="bandit_1/hurt.kanim" loop="false"/>
        <animation name="death" file="bandit_1/death.kanim" loop="false"/>
      </animations>
      <props>
        <prop actor="gear/dagger.xml" attachpoint="grip"/>
      </props>
    </variant>
    <variant name="bruiser" frequency="1">
      <mesh>bandit_2.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="bandit_2/idle.kanim"/>
        <animation name="walk" file="bandit_2/walk.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="run" file="bandit_2/run.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="talk" file="bandit_2/talk.kanim"/>
        <animation name="cheer" file="bandit_2/cheer.kanim"/>
        <animation name="ready" file="bandit_2/ready.kanim"/>
        <animation name="guard" file="bandit_2/guard.kanim"/>
        <animation name="attack" file="bandit_2/attack.kanim" loop="false">
          <event name="swing" at="0.36" sound="swing.xml"/>
        </animation>
        <animation name="special" file="bandit_2/special.kanim" loop="false">
          <event name="swing" at="0.42" sound="swing.xml"/>
        </animation>
        <animation name="cast" file="bandit_2/cast.kanim" loop="false"/>
        <animation name="hurt" file="bandit_2/hurt.kanim" loop="false"/>
        <animation name="death" file="bandit_2/death.kanim" loop="false"/>
      </animations>
      <props>
        <prop actor="gear/axe.xml" attachpoint="grip"/>
      </props>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
