<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="wolf" frequency="1">
      <mesh>wolf.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="wolf/idle.kanim"/>
        <animation name="walk" file="wolf/walk.kanim"/>
        <animation name="run" file="wolf/run.kanim"/>
        <animation name="ready" file="wolf/ready.kanim"/>
        <animation name="attack" file="wolf/attack.kanim" loop="false">
          <event name="growl" at="0.2" sound="growl.xml"/>
        </animation>
        <animation name="hurt" file="wolf/hurt.kanim" loop="false"/>
        <animation name="death" file="wolf/death.kanim" loop="false"/>
      </animations>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
