<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="floorboards.png"/>
    <texture name="normTex" file="floorboards_normal.png"/>
  </textures>
  <props size="4" angle="0" regular="true"/>
  <material>ground_bumpy.xml</material>
</terrain>
