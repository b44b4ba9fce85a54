<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="slime" frequency="1">
      <mesh>slime.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
        <texture name="emissiveTex" file="emission_teal_glass.png"/>
      </textures>
      <light color="80 230 200" range="3.5" intensity="0.7" y="1.1"/>
      <animations>
        <animation name="idle" file="slime/idle.kanim"/>
        <animation name="walk" file="slime/walk.kanim"/>
        <animation name="ready" file="slime/ready.kanim"/>
        <animation name="attack" file="slime/attack.kanim" loop="false">
          <event name="squelch" at="0.3" sound="squelch.xml"/>
        </animation>
        <animation name="hurt" file="slime/hurt.kanim" loop="false"/>
        <animation name="death" file="slime/death.kanim" loop="false">
          <event name="squelch" at="0.45" sound="squelch.xml"/>
        </animation>
      </animations>
    </variant>
  </group>
  <material>glowing.xml</material>
</actor>
