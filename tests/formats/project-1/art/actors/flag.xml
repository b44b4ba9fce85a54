<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant>
      <mesh>flag.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="flag.png"/>
        <texture name="aoTex" file="flag.occlusion.png"/>
      </textures>
      <animations>
        <animation name="idle" file="flag/idle.kanim"/>
      </animations>
    </variant>
  </group>
  <material>models/flag.xml</material>
</actor>
