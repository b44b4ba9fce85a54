<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="golem" frequency="1">
      <mesh>golem.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
        <texture name="emissiveTex" file="emission_autumn_glow.png"/>
      </textures>
      <animations>
        <animation name="sleep" file="golem/sleep.kanim"/>
        <animation name="idle" file="golem/idle.kanim"/>
        <animation name="walk" file="golem/walk.kanim">
          <event name="stomp" at="0.02" sound="stomp.xml"/>
          <event name="stomp" at="0.52" sound="stomp.xml"/>
        </animation>
        <animation name="ready" file="golem/ready.kanim"/>
        <animation name="attack" file="golem/attack.kanim" loop="false">
          <event name="swing" at="0.36" sound="swing.xml"/>
        </animation>
        <animation name="special" file="golem/special.kanim" loop="false">
          <event name="swing" at="0.4" sound="swing.xml"/>
        </animation>
        <animation name="hurt" file="golem/hurt.kanim" loop="false"/>
        <animation name="death" file="golem/death.kanim" loop="false">
          <event name="slam" at="0.62" sound="slam.xml"/>
        </animation>
      </animations>
    </variant>
  </group>
  <material>glowing.xml</material>
</actor>
