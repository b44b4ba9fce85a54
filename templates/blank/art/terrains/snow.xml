<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="snow.png"/>
  </textures>
  <props size="12" angle="20"/>
</terrain>
