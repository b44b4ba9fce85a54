<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="sand.png"/>
  </textures>
  <props size="9" angle="20"/>
</terrain>
