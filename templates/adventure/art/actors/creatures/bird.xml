<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="bird" frequency="1">
      <mesh>bird.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <animations>
        <animation name="idle" file="bird/idle.kanim"/>
      </animations>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
