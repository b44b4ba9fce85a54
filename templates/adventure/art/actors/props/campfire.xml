<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="campfire" frequency="1">
      <mesh>campfire.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <props>
        <prop actor="props/log_flames.xml" attachpoint="prop_1"/>
      </props>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
