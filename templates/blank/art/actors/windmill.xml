<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>windmill.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="windmill.png"/>
      </textures>
      <animations>
        <animation name="idle" file="windmill/idle.kanim"/>
      </animations>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
