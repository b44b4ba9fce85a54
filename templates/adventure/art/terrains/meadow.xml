<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="meadow.png"/>
    <texture name="normTex" file="meadow_normal.png"/>
  </textures>
  <props size="7" angle="20"/>
  <material>ground_bumpy.xml</material>
  <grass density="9" height="0.6" width="0.7" color="176 198 92"/>
</terrain>
