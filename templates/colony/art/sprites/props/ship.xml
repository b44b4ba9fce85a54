<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/props/ship.png</texture>
  <sheet columns="4" rows="1"/>
  <pixel_art/>
  <lit/>
  <size width="5" height="4.75"/>
  <pivot y="0.131579"/>
  <animation name="idle" first="0" frames="4" rate="3" heading="right"/>
  <animation name="idle" first="0" frames="4" rate="3" heading="left" mirror="true"/>
</sprite>
