<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>teleport_pad.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="teleport_pad.png"/>
      </textures>
      <animations>
        <animation name="idle" file="teleport_pad/idle.kanim"/>
      </animations>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
