<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="snow.png"/>
    <texture name="normTex" file="snow_normal.png"/>
  </textures>
  <props size="12" angle="20"/>
  <material>ground_bumpy.xml</material>
</terrain>
