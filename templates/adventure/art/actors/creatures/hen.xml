<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="hen_1" frequency="1">
      <mesh>hen_1.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="hen_1/idle.kanim"/>
        <animation name="walk" file="hen_1/walk.kanim"/>
        <animation name="run" file="hen_1/run.kanim"/>
      </animations>
    </variant>
    <variant name="hen_2" frequency="1">
      <mesh>hen_2.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="hen_2/idle.kanim"/>
        <animation name="walk" file="hen_2/walk.kanim"/>
        <animation name="run" file="hen_2/run.kanim"/>
      </animations>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
