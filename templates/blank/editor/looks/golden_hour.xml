<?xml version="1.0" encoding="UTF-8"?>
<Look kiln="1">
  <Environment>
    <SunColor r="1.25" g="0.8" b="0.42"/>
    <SunElevation angle="0.26"/>
    <SunRotation angle="1.5"/>
    <AmbientColor r="0.46" g="0.44" b="0.56"/>
    <Fog>
      <FogFactor>0.003</FogFactor>
      <FogThickness>0.15</FogThickness>
      <FogColor r="0.98" g="0.8" b="0.6"/>
    </Fog>
    <Weather clouds="0.35"/>
    <Water>
      <WaterBody>
        <Color r="0.12" g="0.3" b="0.44"/>
        <Tint r="0.5" g="0.7" b="0.62"/>
        <Murkiness>0.6</Murkiness>
      </WaterBody>
    </Water>
  </Environment>
</Look>
