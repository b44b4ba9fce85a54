<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="dirt.png"/>
    <texture name="normTex" file="dirt_normal.png"/>
  </textures>
  <props size="5" angle="20"/>
  <material>ground_bumpy.xml</material>
</terrain>
