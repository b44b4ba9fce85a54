<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/structures/beacon.png</texture>
  <sheet columns="1" rows="1"/>
  <pixel_art/>
  <lit/>
  <size width="3.5" height="6.5"/>
  <pivot y="0.25"/>
  <animation name="idle" first="0"/>
</sprite>
