<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <decal width="2.4" depth="2.4"/>
      <textures>
        <texture name="baseTex" file="ring_neutral.png"/>
      </textures>
    </variant>
  </group>
</actor>
