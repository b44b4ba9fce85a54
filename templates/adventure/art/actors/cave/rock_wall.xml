<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="rock_wall_1" frequency="1">
      <mesh>rock_wall_1.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
    <variant name="rock_wall_2" frequency="1">
      <mesh>rock_wall_2.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
    <variant name="rock_wall_3" frequency="1">
      <mesh>rock_wall_3.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
    <variant name="rock_wall_4" frequency="1">
      <mesh>rock_wall_4.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
      </textures>
    </variant>
  </group>
  <material>default.xml</material>
</actor>
