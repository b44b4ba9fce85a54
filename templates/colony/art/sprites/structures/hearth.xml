<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/structures/hearth.png</texture>
  <sheet columns="6" rows="1"/>
  <pixel_art/>
  <size width="1.75" height="1.75"/>
  <pivot y="0.321429"/>
  <animation name="idle" first="0" frames="6" rate="9"/>
</sprite>
