<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="rock.png"/>
    <texture name="normTex" file="rock_normal.png"/>
  </textures>
  <props size="14" angle="20"/>
  <material>ground_cliff.xml</material>
</terrain>
