<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <decal width="5.5" depth="5.5"/>
      <textures>
        <texture name="baseTex" file="shade.png"/>
      </textures>
    </variant>
  </group>
</actor>
