<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="grass.png"/>
    <texture name="normTex" file="grass_normal.png"/>
  </textures>
  <props size="12" angle="20"/>
  <material>ground_bumpy.xml</material>
</terrain>
