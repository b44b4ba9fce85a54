<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="grass.png"/>
    <texture name="normTex" file="grass_normal.png"/>
  </textures>
  <props size="8" angle="20"/>
  <material>ground_bumpy.xml</material>
  <grass density="9" height="0.26" color="136 180 80"/>
</terrain>
