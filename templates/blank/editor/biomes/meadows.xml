<?xml version="1.0" encoding="UTF-8"?>
<Biome kiln="1" label="Meadows" order="1">
  <Help>Rolling grass with groves of oak and maple, around a clearing to build in.</Help>
  <Relief hills="13" size="72"/>
  <Layer type="grass"/>
  <Layer type="meadow" patches="0.45" size="30"/>
  <Layer type="rock" steeper="36"/>
  <Plant template="nature/oak" density="170" patches="0.26" size="44"/>
  <Plant template="nature/maple" density="90" patches="0.16" size="30"/>
  <Plant template="nature/bush" density="50" patches="0.3" size="20"/>
  <Plant template="nature/flowers" density="260" patches="0.15" size="14"/>
  <Plant template="nature/rocks" density="4"/>
  <Environment>
    <SunColor r="0.74" g="0.68" b="0.54"/>
    <SunElevation angle="0.52"/>
    <SunRotation angle="0.95"/>
    <AmbientColor r="0.52" g="0.56" b="0.66"/>
    <Fog>
      <FogFactor>0.0028</FogFactor>
      <FogThickness>0.15</FogThickness>
      <FogColor r="0.76" g="0.87" b="0.96"/>
    </Fog>
    <Weather clouds="0.3"/>
  </Environment>
</Biome>
