<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1">
  <texture>art/textures/pixel/tiles/floors.png</texture>
  <sheet columns="16" rows="3"/>
  <pixel_art/>
  <lit/>
  <size width="1"/>
  <kind name="planks" first="0" pattern="single"/>
  <kind name="field" first="1" pattern="edges"/>
  <kind name="stockpile" first="17" pattern="edges"/>
</tileset>
