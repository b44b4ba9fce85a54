<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <castshadow/>
  <group>
    <variant name="ember_sword" frequency="1">
      <mesh>ember_sword.kmesh</mesh>
      <textures>
        <texture name="baseTex" file="palette.png"/>
        <texture name="emissiveTex" file="emission_autumn_glow.png"/>
      </textures>
      <light color="255 150 60" range="3" intensity="0.6" flicker="0.3" y="0.5"/>
      <props>
        <prop actor="gear/trails/ember.xml" attachpoint="edge"/>
      </props>
    </variant>
  </group>
  <material>glowing.xml</material>
</actor>
