<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1">
  <texture>art/textures/pixel/tiles/walls.png</texture>
  <sheet columns="16" rows="19"/>
  <pixel_art/>
  <lit/>
  <size width="1"/>
  <kind name="rock" first="0" pattern="blob" solid="true" joins="rock mossy_rock cracked_rock ore high_rock"/>
  <kind name="mossy_rock" first="47" pattern="blob" solid="true" joins="rock mossy_rock cracked_rock ore high_rock"/>
  <kind name="cracked_rock" first="94" pattern="blob" solid="true" joins="rock mossy_rock cracked_rock ore high_rock"/>
  <kind name="ore" first="141" pattern="blob" solid="true" joins="rock mossy_rock cracked_rock ore high_rock"/>
  <kind name="high_rock" first="188" pattern="blob" solid="true"/>
  <kind name="palisade" first="235" pattern="edges" solid="true" joins="palisade stone_wall door open_door"/>
  <kind name="stone_wall" first="251" pattern="edges" solid="true" joins="palisade stone_wall door open_door"/>
  <kind name="door" first="267" pattern="edges" joins="palisade stone_wall door open_door rock mossy_rock cracked_rock ore"/>
  <kind name="open_door" first="283" pattern="edges" joins="palisade stone_wall door open_door rock mossy_rock cracked_rock ore"/>
</tileset>
