<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>sheep.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="sheep.png"/>
      </textures>
      <animations>
        <animation name="idle" file="sheep/idle.kanim"/>
        <animation name="walk" file="sheep/walk.kanim"/>
      </animations>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
