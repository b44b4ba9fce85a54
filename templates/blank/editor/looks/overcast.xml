<?xml version="1.0" encoding="UTF-8"?>
<Look kiln="1">
  <Environment>
    <SunColor r="0.24" g="0.24" b="0.25"/>
    <SunElevation angle="0.9"/>
    <SunRotation angle="0.95"/>
    <AmbientColor r="0.66" g="0.69" b="0.74"/>
    <Fog>
      <FogFactor>0.005</FogFactor>
      <FogThickness>0.15</FogThickness>
      <FogColor r="0.68" g="0.72" b="0.77"/>
    </Fog>
    <Weather clouds="1"/>
    <Water>
      <WaterBody>
        <Color r="0.14" g="0.25" b="0.32"/>
        <Tint r="0.36" g="0.52" b="0.54"/>
        <Murkiness>0.8</Murkiness>
      </WaterBody>
    </Water>
  </Environment>
</Look>
