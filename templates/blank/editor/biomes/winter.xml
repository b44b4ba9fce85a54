<?xml version="1.0" encoding="UTF-8"?>
<Biome kiln="1" label="Winter" order="5">
  <Help>Deep snow and dark pines in a low sun.</Help>
  <Relief hills="20" size="76"/>
  <Layer type="snow"/>
  <Layer type="rock" steeper="33"/>
  <Plant template="nature/pine" density="220" patches="0.36" size="40"/>
  <Plant template="nature/rocks" density="8"/>
  <Environment>
    <SunColor r="0.86" g="0.8" b="0.66"/>
    <SunElevation angle="0.44"/>
    <SunRotation angle="1.2"/>
    <AmbientColor r="0.54" g="0.61" b="0.72"/>
    <Fog>
      <FogFactor>0.0034</FogFactor>
      <FogThickness>0.15</FogThickness>
      <FogColor r="0.8" g="0.86" b="0.95"/>
    </Fog>
    <Weather clouds="0.45"/>
  </Environment>
</Biome>
