<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="crag_1" frequency="1">
      <mesh>crag_1.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
    <variant name="crag_2" frequency="1">
      <mesh>crag_2.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
    <variant name="crag_3" frequency="1">
      <mesh>crag_3.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
    <variant name="crag_4" frequency="1">
      <mesh>crag_4.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
