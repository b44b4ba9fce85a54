<?xml version="1.0" encoding="UTF-8"?>
<!-- The tiles cover it. -->
<terrain>
  <textures>
    <texture name="baseTex" file="grass.png"/>
  </textures>
</terrain>
