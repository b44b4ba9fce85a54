<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <decal width="6.4" depth="6.4"/>
      <textures>
        <texture name="baseTex" file="ashes.png"/>
      </textures>
    </variant>
  </group>
</actor>
