<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/effects/ring.png</texture>
  <sheet columns="1" rows="1"/>
  <pixel_art/>
  <size width="1.5" height="1.5"/>
  <pivot y="0.583333"/>
  <facing mode="ground"/>
  <animation name="idle" first="0"/>
</sprite>
