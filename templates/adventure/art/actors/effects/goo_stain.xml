<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant name="goo_stain_1" frequency="1">
      <decal width="2" depth="2" lifetime="20"/>
      <textures>
        <texture name="baseTex" file="goo_stain_1.png"/>
      </textures>
    </variant>
    <variant name="goo_stain_2" frequency="1">
      <decal width="2" depth="2" lifetime="20"/>
      <textures>
        <texture name="baseTex" file="goo_stain_2.png"/>
      </textures>
    </variant>
    <variant name="goo_stain_3" frequency="1">
      <decal width="2" depth="2" lifetime="20"/>
      <textures>
        <texture name="baseTex" file="goo_stain_3.png"/>
      </textures>
    </variant>
  </group>
</actor>
