<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/nature/stump.png</texture>
  <sheet columns="1" rows="1"/>
  <pixel_art/>
  <lit/>
  <size width="1" height="1"/>
  <pivot y="0.5"/>
  <animation name="idle" first="0"/>
</sprite>
