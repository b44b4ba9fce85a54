<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="64" tilesz="64" tilesize="1" texels="4" minheight="-32" maxheight="96">
    <Layer id="grass" type="grass"/>
    <Layer id="meadow" type="meadow"/>
    <Layer id="rock" type="rock"/>
    <Layer id="sand" type="sand"/>
    <Layer id="cobbles" type="cobbles"/>
  </Terrain>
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
        <Height>0</Height>
        <Murkiness>0.55</Murkiness>
      </WaterBody>
    </Water>
  </Environment>
  <Camera>
    <Position x="32" y="16" z="10"/>
    <Rotation angle="0"/>
    <Declination angle="0.58"/>
  </Camera>
  <Entities>
    <Entity uid="26613536" name="ShrinePad">
      <Template>props/teleport_pad</Template>
      <Position x="32.00" z="27.50"/>
      <Orientation y="0.000"/>
      <Components>
        <Teleport>
          <Map>outpost.xml</Map>
          <Destination>YardPad</Destination>
        </Teleport>
      </Components>
    </Entity>
    <Entity uid="30446600">
      <Template>props/crystal</Template>
      <Position x="32.00" z="34.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="108493265">
      <Template>nature/rocks</Template>
      <Position x="27.67" z="33.74"/>
      <Orientation y="-4.014"/>
    </Entity>
    <Entity uid="129952766">
      <Template>nature/rocks</Template>
      <Position x="28.63" z="37.33"/>
      <Orientation y="-2.007"/>
    </Entity>
    <Entity uid="135408773">
      <Template>nature/rocks</Template>
      <Position x="32.00" z="38.90"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="136499185">
      <Template>nature/rocks</Template>
      <Position x="35.37" z="37.33"/>
      <Orientation y="2.007"/>
    </Entity>
    <Entity uid="161038277">
      <Template>nature/rocks</Template>
      <Position x="36.33" z="33.74"/>
      <Orientation y="4.014"/>
    </Entity>
    <Entity uid="192802859">
      <Template>nature/flowers</Template>
      <Position x="30.26" z="32.43"/>
      <Orientation y="-5.620"/>
    </Entity>
    <Entity uid="202865755">
      <Template>nature/flowers</Template>
      <Position x="29.34" z="34.03"/>
      <Orientation y="-4.014"/>
    </Entity>
    <Entity uid="204026782">
      <Template>nature/flowers</Template>
      <Position x="29.66" z="35.85"/>
      <Orientation y="-2.409"/>
    </Entity>
    <Entity uid="223067815">
      <Template>nature/flowers</Template>
      <Position x="31.08" z="37.04"/>
      <Orientation y="-0.803"/>
    </Entity>
    <Entity uid="238178602">
      <Template>nature/flowers</Template>
      <Position x="32.92" z="37.04"/>
      <Orientation y="0.803"/>
    </Entity>
    <Entity uid="272261938">
      <Template>nature/flowers</Template>
      <Position x="34.34" z="35.85"/>
      <Orientation y="2.409"/>
    </Entity>
    <Entity uid="277081912">
      <Template>nature/flowers</Template>
      <Position x="34.66" z="34.03"/>
      <Orientation y="4.014"/>
    </Entity>
    <Entity uid="284757489">
      <Template>nature/flowers</Template>
      <Position x="33.74" z="32.43"/>
      <Orientation y="5.620"/>
    </Entity>
    <Entity uid="291552501">
      <Template>nature/maple</Template>
      <Position x="23.50" z="34.28"/>
      <Orientation y="-3.011"/>
    </Entity>
    <Entity uid="305206372">
      <Template>nature/maple</Template>
      <Position x="28.28" z="39.98"/>
      <Orientation y="-1.004"/>
    </Entity>
    <Entity uid="316099528">
      <Template>nature/maple</Template>
      <Position x="35.72" z="39.98"/>
      <Orientation y="1.004"/>
    </Entity>
    <Entity uid="361284564">
      <Template>nature/maple</Template>
      <Position x="40.50" z="34.28"/>
      <Orientation y="3.011"/>
    </Entity>
    <Entity uid="406074985">
      <Template>nature/bush</Template>
      <Position x="38.34" z="29.04"/>
      <Orientation y="4.616"/>
    </Entity>
    <Entity uid="446066761">
      <Template>nature/bush</Template>
      <Position x="25.66" z="29.04"/>
      <Orientation y="9.835"/>
    </Entity>
    <Entity uid="458658892">
      <Template>nature/flowers</Template>
      <Position x="37.66" z="26.34"/>
      <Orientation y="5.419"/>
    </Entity>
    <Entity uid="471876077">
      <Template>nature/flowers</Template>
      <Position x="34.07" z="24.27"/>
      <Orientation y="6.624"/>
    </Entity>
    <Entity uid="487534484">
      <Template>nature/flowers</Template>
      <Position x="29.93" z="24.27"/>
      <Orientation y="7.828"/>
    </Entity>
    <Entity uid="497806955">
      <Template>nature/flowers</Template>
      <Position x="26.34" z="26.34"/>
      <Orientation y="9.032"/>
    </Entity>
  </Entities>
</Scenario>
