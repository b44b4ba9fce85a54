<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="moss.png"/>
    <texture name="normTex" file="moss_normal.png"/>
  </textures>
  <props size="4" angle="20"/>
  <material>ground_bumpy.xml</material>
  <grass density="3" height="0.2" color="110 190 150"/>
</terrain>
