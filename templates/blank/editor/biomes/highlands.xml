<?xml version="1.0" encoding="UTF-8"?>
<Biome kiln="1" label="Highlands" order="3">
  <Help>Steep, rocky country with pine woods and snow on its tops.</Help>
  <Relief hills="42" size="96"/>
  <Layer type="grass"/>
  <Layer type="meadow" patches="0.35" size="28"/>
  <Layer type="rock" steeper="30"/>
  <Layer type="snow" above="0.8"/>
  <Plant template="nature/pine" density="260" patches="0.45" size="44"/>
  <Plant template="nature/rocks" density="14"/>
  <Environment>
    <SunColor r="0.78" g="0.73" b="0.63"/>
    <SunElevation angle="0.56"/>
    <SunRotation angle="1.1"/>
    <AmbientColor r="0.48" g="0.54" b="0.66"/>
    <Fog>
      <FogFactor>0.0028</FogFactor>
      <FogThickness>0.15</FogThickness>
      <FogColor r="0.74" g="0.84" b="0.95"/>
    </Fog>
    <Weather clouds="0.4"/>
  </Environment>
</Biome>
