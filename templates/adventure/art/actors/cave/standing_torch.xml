<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="standing_torch" frequency="1">
      <mesh>standing_torch.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
        <texture name="emissiveTex" file="palette_glow.png"/>
      </textures>
      <props>
        <prop actor="props/torch_flames.xml" attachpoint="prop_1"/>
      </props>
    </variant>
  </group>
  <material>glowing.xml</material>
</actor>
