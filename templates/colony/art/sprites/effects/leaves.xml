<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/effects/leaves.png</texture>
  <sheet columns="8" rows="1"/>
  <pixel_art/>
  <lit/>
  <size width="3" height="3.5"/>
  <pivot y="0.214286"/>
  <animation name="idle" first="0" frames="8" rate="14" loop="false"/>
</sprite>
