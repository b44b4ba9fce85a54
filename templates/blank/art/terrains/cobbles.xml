<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="cobbles.png"/>
  </textures>
  <props size="5" angle="20"/>
</terrain>
