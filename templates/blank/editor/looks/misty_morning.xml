<?xml version="1.0" encoding="UTF-8"?>
<Look kiln="1">
  <Environment>
    <SunColor r="0.6" g="0.56" b="0.48"/>
    <SunElevation angle="0.3"/>
    <SunRotation angle="-1.3"/>
    <AmbientColor r="0.58" g="0.62" b="0.68"/>
    <Fog>
      <FogFactor>0.011</FogFactor>
      <FogThickness>0.15</FogThickness>
      <FogColor r="0.85" g="0.88" b="0.9"/>
    </Fog>
    <Weather clouds="0.6"/>
    <Water>
      <WaterBody>
        <Color r="0.2" g="0.34" b="0.4"/>
        <Tint r="0.46" g="0.64" b="0.62"/>
        <Murkiness>0.75</Murkiness>
      </WaterBody>
    </Water>
  </Environment>
</Look>
