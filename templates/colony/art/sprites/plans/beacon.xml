<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/plans/beacon.png</texture>
  <sheet columns="4" rows="1"/>
  <pixel_art/>
  <lit/>
  <size width="3.5" height="6.5"/>
  <pivot y="0.25"/>
  <animation name="idle" first="0"/>
  <animation name="stage_1" first="1"/>
  <animation name="stage_2" first="2"/>
  <animation name="stage_3" first="3"/>
</sprite>
