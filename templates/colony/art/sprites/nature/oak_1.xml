<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/nature/oak_1.png</texture>
  <sheet columns="6" rows="1"/>
  <pixel_art/>
  <lit/>
  <size width="3" height="3"/>
  <pivot y="0.166667"/>
  <animation name="idle" first="0" frames="6" rate="2.5"/>
</sprite>
