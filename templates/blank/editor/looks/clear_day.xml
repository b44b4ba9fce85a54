<?xml version="1.0" encoding="UTF-8"?>
<Look kiln="1">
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
    <Water>
      <WaterBody>
        <Color r="0.1" g="0.42" b="0.62"/>
        <Tint r="0.3" g="0.8" b="0.78"/>
        <Murkiness>0.55</Murkiness>
      </WaterBody>
    </Water>
  </Environment>
</Look>
