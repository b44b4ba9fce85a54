<?xml version="1.0" encoding="UTF-8"?>
<Biome kiln="1" label="Island" order="2">
  <Help>Green hills with sandy bays, in a clear sea.</Help>
  <Relief hills="20" size="60" coast="7"/>
  <Layer type="grass"/>
  <Layer type="meadow" patches="0.4" size="26"/>
  <Layer type="rock" steeper="32"/>
  <Layer type="sand" below="1.1"/>
  <Plant template="nature/oak" density="170" patches="0.3" size="36"/>
  <Plant template="nature/pine" density="200" above="0.72"/>
  <Plant template="nature/bush" density="60" patches="0.35" size="18"/>
  <Plant template="nature/flowers" density="240" patches="0.15" size="14"/>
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
    <Weather clouds="0.25"/>
    <Water>
      <WaterBody>
        <Color r="0.1" g="0.42" b="0.62"/>
        <Tint r="0.3" g="0.8" b="0.78"/>
        <Height>0</Height>
        <Murkiness>0.55</Murkiness>
      </WaterBody>
    </Water>
  </Environment>
</Biome>
