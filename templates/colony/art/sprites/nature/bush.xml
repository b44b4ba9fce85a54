<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/nature/bush.png</texture>
  <sheet columns="2" rows="1"/>
  <pixel_art/>
  <lit/>
  <size width="1.5" height="1.5"/>
  <pivot y="0.333333"/>
  <animation name="idle" first="0"/>
  <animation name="stage_1" first="1"/>
</sprite>
