<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <decal width="13.6" depth="13.6"/>
      <textures>
        <texture name="baseTex" file="ashes.png"/>
      </textures>
    </variant>
  </group>
</actor>
