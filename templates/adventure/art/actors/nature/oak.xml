<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="oak_1" frequency="1">
      <mesh>oak_1.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <props>
        <prop actor="decals/tree_shade.xml" attachpoint="root"/>
      </props>
    </variant>
    <variant name="oak_2" frequency="1">
      <mesh>oak_2.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
      <props>
        <prop actor="decals/tree_shade.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
  <material>swaying.xml</material>
</actor>
