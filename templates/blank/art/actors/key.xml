<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>key.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="key.png"/>
      </textures>
      <animations>
        <animation name="idle" file="key/idle.kanim"/>
      </animations>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
