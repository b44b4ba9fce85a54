<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="rabbit_1" frequency="1">
      <mesh>rabbit_1.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="rabbit_1/idle.kanim"/>
        <animation name="walk" file="rabbit_1/walk.kanim"/>
        <animation name="run" file="rabbit_1/run.kanim"/>
      </animations>
    </variant>
    <variant name="rabbit_2" frequency="1">
      <mesh>rabbit_2.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="rabbit_2/idle.kanim"/>
        <animation name="walk" file="rabbit_2/walk.kanim"/>
        <animation name="run" file="rabbit_2/run.kanim"/>
      </animations>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
