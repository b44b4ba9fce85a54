<?xml version="1.0" encoding="UTF-8"?>
<Look kiln="1">
  <Environment>
    <SunColor r="0.92" g="0.86" b="0.7"/>
    <SunElevation angle="1"/>
    <SunRotation angle="0.6"/>
    <AmbientColor r="0.5" g="0.58" b="0.66"/>
    <Fog>
      <FogFactor>0.0012</FogFactor>
      <FogThickness>0.15</FogThickness>
      <FogColor r="0.72" g="0.9" b="0.98"/>
    </Fog>
    <Weather clouds="0.18"/>
    <Water>
      <WaterBody>
        <Color r="0.02" g="0.46" b="0.7"/>
        <Tint r="0.2" g="0.92" b="0.86"/>
        <Murkiness>0.3</Murkiness>
      </WaterBody>
    </Water>
  </Environment>
</Look>
