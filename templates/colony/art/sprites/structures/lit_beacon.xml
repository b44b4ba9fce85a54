<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/structures/lit_beacon.png</texture>
  <sheet columns="6" rows="1"/>
  <pixel_art/>
  <size width="3.5" height="6.5"/>
  <pivot y="0.25"/>
  <animation name="idle" first="0" frames="6" rate="9"/>
</sprite>
