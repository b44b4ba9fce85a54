<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/plans/stone_wall.png</texture>
  <sheet columns="4" rows="1"/>
  <pixel_art/>
  <lit/>
  <size width="1" height="1"/>
  <pivot y="0.5"/>
  <animation name="idle" first="0"/>
  <animation name="stage_1" first="1"/>
  <animation name="stage_2" first="2"/>
  <animation name="stage_3" first="3"/>
</sprite>
