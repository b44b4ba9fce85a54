<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/props/banner.png</texture>
  <sheet columns="4" rows="1"/>
  <pixel_art/>
  <size width="1.5" height="1.75"/>
  <pivot y="0.107143"/>
  <animation name="idle" first="0" frames="4" rate="6"/>
</sprite>
