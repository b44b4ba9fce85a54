<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="rook" frequency="1">
      <mesh>rook.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="rook/idle.kanim"/>
        <animation name="walk" file="rook/walk.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="run" file="rook/run.kanim">
          <event name="step" at="0.02" sound="step.xml"/>
          <event name="step" at="0.52" sound="step.xml"/>
        </animation>
        <animation name="talk" file="rook/talk.kanim"/>
        <animation name="cheer" file="rook/cheer.kanim"/>
        <animation name="ready" file="rook/ready.kanim"/>
        <animation name="guard" file="rook/guard.kanim"/>
        <animation name="attack" file="rook/attack.kanim" loop="false">
          <event name="swing" at="0.36" sound="swing.xml"/>
        </animation>
        <animation name="special" file="rook/special.kanim" loop="false">
          <event name="swing" at="0.42" sound="swing.xml"/>
        </animation>
        <animation name="cast" file="rook/cast.kanim" loop="false"/>
        <animation name="hurt" file="rook/hurt.kanim" loop="false"/>
        <animation name="death" file="rook/death.kanim" loop="false"/>
      </animations>
      <props>
        <prop actor="gear/sabre.xml" attachpoint="grip"/>
      </props>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
