<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="cobbles.png"/>
    <texture name="normTex" file="cobbles_normal.png"/>
  </textures>
  <props size="4" angle="20" regular="true"/>
  <material>ground_bumpy.xml</material>
</terrain>
