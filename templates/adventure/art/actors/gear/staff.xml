<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="staff" frequency="1">
      <mesh>staff.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
        <texture name="emissiveTex" file="emission_glass.png"/>
      </textures>
      <props>
        <prop actor="gear/trails/leaf.xml" attachpoint="edge"/>
      </props>
    </variant>
  </group>
  <material>glowing.xml</material>
</actor>
