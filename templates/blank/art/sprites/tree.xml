<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/tree.png</texture>
  <pixel_art/>
  <size width="2" height="3"/>
  <pivot y="0.0833"/>
</sprite>
