<?xml version="1.0" encoding="UTF-8"?>
<Biome kiln="1" label="Desert" order="4">
  <Help>Dunes and bare rock under a hard sun.</Help>
  <Relief hills="11" size="46"/>
  <Layer type="sand"/>
  <Layer type="dirt" patches="0.14" size="40"/>
  <Layer type="rock" steeper="36"/>
  <Plant template="nature/rocks" density="60" patches="0.22" size="26"/>
  <Plant template="nature/bush" density="30" patches="0.12" size="24"/>
  <Environment>
    <SunColor r="0.8" g="0.66" b="0.48"/>
    <SunElevation angle="0.5"/>
    <SunRotation angle="1.3"/>
    <AmbientColor r="0.46" g="0.44" b="0.48"/>
    <Fog>
      <FogFactor>0.0026</FogFactor>
      <FogThickness>0.15</FogThickness>
      <FogColor r="0.93" g="0.86" b="0.74"/>
    </Fog>
  </Environment>
</Biome>
