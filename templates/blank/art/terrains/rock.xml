<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="rock.png"/>
  </textures>
  <props size="10" angle="20"/>
</terrain>
