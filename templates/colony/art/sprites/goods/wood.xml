<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/goods/wood.png</texture>
  <sheet columns="3" rows="1"/>
  <pixel_art/>
  <lit/>
  <size width="1.125" height="1.25"/>
  <pivot y="0.45"/>
  <animation name="idle" first="0"/>
  <animation name="few" first="1"/>
  <animation name="many" first="2"/>
</sprite>
