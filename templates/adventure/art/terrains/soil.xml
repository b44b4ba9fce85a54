<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="soil.png"/>
    <texture name="normTex" file="soil_normal.png"/>
  </textures>
  <props size="4" angle="0" regular="true"/>
  <material>ground_bumpy.xml</material>
</terrain>
