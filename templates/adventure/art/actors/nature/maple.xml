<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="maple" frequency="1">
      <mesh>maple.kmesh</mesh>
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
