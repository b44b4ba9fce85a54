<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <decal width="4.4" depth="4.4"/>
      <textures>
        <texture name="baseTex" file="shade.png"/>
      </textures>
    </variant>
  </group>
</actor>
