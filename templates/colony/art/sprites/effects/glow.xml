<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/effects/glow.png</texture>
  <sheet columns="4" rows="1"/>
  <pixel_art/>
  <size width="8.25" height="8.25"/>
  <pivot y="0.5"/>
  <facing mode="ground"/>
  <animation name="idle" first="0" frames="4" rate="6"/>
</sprite>
