<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures><texture name="baseTex" file="dirt.png"/></textures>
</terrain>
