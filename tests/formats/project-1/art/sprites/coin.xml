<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/coin.png</texture>
  <sheet columns="4"/>
  <pixel_art/>
  <size width="1"/>
  <pivot y="0.125"/>
  <animation name="idle" frames="4" rate="6"/>
</sprite>
