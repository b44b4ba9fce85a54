<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="cave_floor.png"/>
    <texture name="normTex" file="cave_floor_normal.png"/>
  </textures>
  <props size="6" angle="20"/>
  <material>ground_bumpy.xml</material>
</terrain>
