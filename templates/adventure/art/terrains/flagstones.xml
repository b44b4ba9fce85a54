<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="flagstones.png"/>
    <texture name="normTex" file="flagstones_normal.png"/>
  </textures>
  <props size="6" angle="0" regular="true"/>
  <material>ground_bumpy.xml</material>
</terrain>
