<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/people/raider_3.png</texture>
  <sheet columns="16" rows="3"/>
  <pixel_art/>
  <lit/>
  <size width="2.5" height="2.5"/>
  <pivot y="0.25"/>
  <animation name="idle" first="0" frames="2" rate="1.5" heading="down"/>
  <animation name="walk" first="2" frames="4" rate="9" heading="down"/>
  <animation name="attack" first="6" frames="8" rate="8" loop="false" heading="down"/>
  <animation name="idle" first="14" frames="2" rate="1.5" heading="right"/>
  <animation name="idle" first="14" frames="2" rate="1.5" heading="left" mirror="true"/>
  <animation name="walk" first="16" frames="4" rate="9" heading="right"/>
  <animation name="walk" first="16" frames="4" rate="9" heading="left" mirror="true"/>
  <animation name="attack" first="20" frames="8" rate="8" loop="false" heading="right"/>
  <animation name="attack" first="20" frames="8" rate="8" loop="false" heading="left" mirror="true"/>
  <animation name="idle" first="28" frames="2" rate="1.5" heading="up"/>
  <animation name="walk" first="30" frames="4" rate="9" heading="up"/>
  <animation name="attack" first="34" frames="8" rate="8" loop="false" heading="up"/>
  <animation name="death" first="42" frames="3" rate="6" loop="false"/>
</sprite>
