<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1">
  <texture>art/textures/pixel/glade.png</texture>
  <sheet columns="4" rows="4"/>
  <pixel_art/>
  <size width="1"/>
  <animation first="4" frames="4" rate="3"/>
</tileset>
