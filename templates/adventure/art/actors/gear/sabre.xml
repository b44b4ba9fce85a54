<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="sabre" frequency="1">
      <mesh>sabre.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <props>
        <prop actor="gear/trails/steel.xml" attachpoint="edge"/>
      </props>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
