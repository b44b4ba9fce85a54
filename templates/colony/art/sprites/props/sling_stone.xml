<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/props/sling_stone.png</texture>
  <sheet columns="1" rows="1"/>
  <pixel_art/>
  <lit/>
  <size width="0.5" height="1"/>
  <pivot y="0.1875"/>
  <animation name="idle" first="0"/>
</sprite>
