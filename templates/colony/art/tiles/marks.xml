<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1">
  <texture>art/textures/pixel/tiles/marks.png</texture>
  <sheet columns="16" rows="2"/>
  <pixel_art/>
  <size width="1"/>
  <kind name="gather" first="0" pattern="single"/>
  <kind name="mine" first="1" pattern="edges"/>
  <kind name="dismantle" first="17" pattern="single"/>
  <kind name="unreachable" first="18" pattern="single"/>
</tileset>
