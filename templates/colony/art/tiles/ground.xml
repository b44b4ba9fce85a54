<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1">
  <texture>art/textures/pixel/tiles/ground.png</texture>
  <sheet columns="16" rows="36"/>
  <pixel_art/>
  <lit/>
  <size width="1"/>
  <kind name="grass" first="0" pattern="random" count="12"/>
  <kind name="meadow" first="12" pattern="blob"/>
  <kind name="undergrowth" first="59" pattern="blob"/>
  <kind name="sand" first="106" pattern="blob"/>
  <kind name="earth" first="153" pattern="blob"/>
  <kind name="water" first="200" pattern="blob" frames="6" rate="3" solid="true"/>
  <kind name="deep_water" first="482" pattern="blob" solid="true"/>
  <kind name="ripples" first="529" pattern="random" count="4" frames="6" rate="3"/>
  <kind name="flowers" first="553" pattern="random" count="6"/>
  <kind name="tufts" first="559" pattern="random" count="6"/>
  <kind name="pebbles" first="565" pattern="random" count="3"/>
  <kind name="flotsam" first="568" pattern="random" count="4"/>
  <kind name="toadstools" first="572" pattern="random" count="2"/>
</tileset>
