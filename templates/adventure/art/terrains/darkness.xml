<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="darkness.png"/>
    <texture name="normTex" file="darkness_normal.png"/>
  </textures>
  <props size="8" angle="20"/>
  <material>ground_bumpy.xml</material>
</terrain>
