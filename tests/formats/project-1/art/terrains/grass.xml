<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures><texture name="baseTex" file="grass.png"/></textures>
  <props size="12"/>
</terrain>
