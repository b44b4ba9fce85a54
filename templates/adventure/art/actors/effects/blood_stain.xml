<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant name="blood_stain_1" frequency="1">
      <decal width="1.6" depth="1.6" lifetime="20"/>
      <textures>
        <texture name="baseTex" file="blood_stain_1.png"/>
      </textures>
    </variant>
    <variant name="blood_stain_2" frequency="1">
      <decal width="1.6" depth="1.6" lifetime="20"/>
      <textures>
        <texture name="baseTex" file="blood_stain_2.png"/>
      </textures>
    </variant>
    <variant name="blood_stain_3" frequency="1">
      <decal width="1.6" depth="1.6" lifetime="20"/>
      <textures>
        <texture name="baseTex" file="blood_stain_3.png"/>
      </textures>
    </variant>
  </group>
</actor>
