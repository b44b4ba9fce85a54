<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/walker.png</texture>
  <sheet columns="4" rows="3"/>
  <pixel_art/>
  <size width="1" height="1.5"/>
  <pivot y="0.125"/>
  <tint color="player" mask="art/textures/pixel/walker_tunic.png"/>
  <animation name="idle" heading="down" first="0"/>
  <animation name="idle" heading="right" first="4"/>
  <animation name="idle" heading="left" first="4" mirror="true"/>
  <animation name="idle" heading="up" first="8"/>
  <animation name="walk" heading="down" first="0" frames="4" rate="8"/>
  <animation name="walk" heading="right" first="4" frames="4" rate="8"/>
  <animation name="walk" heading="left" first="4" frames="4" rate="8" mirror="true"/>
  <animation name="walk" heading="up" first="8" frames="4" rate="8"/>
</sprite>
