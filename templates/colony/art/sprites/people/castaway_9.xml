<?xml version="1.0" encoding="UTF-8"?>
<sprite version="1">
  <texture>art/textures/pixel/people/castaway_9.png</texture>
  <sheet columns="16" rows="14"/>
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
  <animation name="chop" first="45" frames="8" rate="10" heading="down"/>
  <animation name="mine" first="53" frames="8" rate="10" heading="down"/>
  <animation name="build" first="61" frames="8" rate="10" heading="down"/>
  <animation name="sow" first="69" frames="8" rate="10" heading="down"/>
  <animation name="carry_wood" first="77" frames="4" rate="9" heading="down"/>
  <animation name="carry_stone" first="81" frames="4" rate="9" heading="down"/>
  <animation name="carry_copper" first="85" frames="4" rate="9" heading="down"/>
  <animation name="carry_food" first="89" frames="4" rate="9" heading="down"/>
  <animation name="pick" first="93" frames="2" rate="4" heading="down"/>
  <animation name="chop" first="95" frames="8" rate="10" heading="right"/>
  <animation name="chop" first="95" frames="8" rate="10" heading="left" mirror="true"/>
  <animation name="mine" first="103" frames="8" rate="10" heading="right"/>
  <animation name="mine" first="103" frames="8" rate="10" heading="left" mirror="true"/>
  <animation name="build" first="111" frames="8" rate="10" heading="right"/>
  <animation name="build" first="111" frames="8" rate="10" heading="left" mirror="true"/>
  <animation name="sow" first="119" frames="8" rate="10" heading="right"/>
  <animation name="sow" first="119" frames="8" rate="10" heading="left" mirror="true"/>
  <animation name="carry_wood" first="127" frames="4" rate="9" heading="right"/>
  <animation name="carry_wood" first="127" frames="4" rate="9" heading="left" mirror="true"/>
  <animation name="carry_stone" first="131" frames="4" rate="9" heading="right"/>
  <animation name="carry_stone" first="131" frames="4" rate="9" heading="left" mirror="true"/>
  <animation name="carry_copper" first="135" frames="4" rate="9" heading="right"/>
  <animation name="carry_copper" first="135" frames="4" rate="9" heading="left" mirror="true"/>
  <animation name="carry_food" first="139" frames="4" rate="9" heading="right"/>
  <animation name="carry_food" first="139" frames="4" rate="9" heading="left" mirror="true"/>
  <animation name="pick" first="143" frames="2" rate="4" heading="right"/>
  <animation name="pick" first="143" frames="2" rate="4" heading="left" mirror="true"/>
  <animation name="chop" first="145" frames="8" rate="10" heading="up"/>
  <animation name="mine" first="153" frames="8" rate="10" heading="up"/>
  <animation name="build" first="161" frames="8" rate="10" heading="up"/>
  <animation name="sow" first="169" frames="8" rate="10" heading="up"/>
  <animation name="carry_wood" first="177" frames="4" rate="9" heading="up"/>
  <animation name="carry_stone" first="181" frames="4" rate="9" heading="up"/>
  <animation name="carry_copper" first="185" frames="4" rate="9" heading="up"/>
  <animation name="carry_food" first="189" frames="4" rate="9" heading="up"/>
  <animation name="pick" first="193" frames="2" rate="4" heading="up"/>
  <animation name="eat" first="195" frames="4" rate="4"/>
  <animation name="cheer" first="199" frames="2" rate="4"/>
  <animation name="sleep" first="201" frames="4" rate="1.5"/>
  <animation name="doze" first="205" frames="4" rate="1.5"/>
</sprite>
