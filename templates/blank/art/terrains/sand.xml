<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="sand.png"/>
    <texture name="normTex" file="sand_normal.png"/>
  </textures>
  <props size="9" angle="20"/>
  <material>ground_bumpy.xml</material>
</terrain>
