<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/props/wreck.png</texture>
  <sheet columns="1" rows="1"/>
  <pixel_art/>
  <lit/>
  <size width="5" height="4.75"/>
  <pivot y="0.157895"/>
  <animation name="idle" first="0"/>
</sprite>
