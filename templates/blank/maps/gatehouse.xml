<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="64" tilesz="64" tilesize="1" texels="4" minheight="-32" maxheight="96">
    <Layer id="grass" type="grass"/>
    <Layer id="meadow" type="meadow"/>
    <Layer id="rock" type="rock"/>
    <Layer id="sand" type="sand"/>
    <Layer id="dirt" type="dirt"/>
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
    <Position x="32" y="17" z="9"/>
    <Rotation angle="0"/>
    <Declination angle="0.6"/>
  </Camera>
  <Entities>
    <Entity uid="2189211" name="Knight">
      <Template>characters/knight</Template>
      <Player>1</Player>
      <Position x="34.50" z="24.50"/>
      <Orientation y="5.585"/>
    </Entity>
    <Entity uid="7543457" name="Lever">
      <Template>props/lever</Template>
      <Position x="26.00" z="28.00"/>
      <Orientation y="3.142"/>
      <Components>
        <Connections>
          <OpenGate on="Pulled" target="Gate" call="Open"/>
          <CloseGate on="Released" target="Gate" call="Close"/>
          <CallGuards on="Pulled" target="Barracks" call="Spawn" delay="1" once="true"/>
        </Connections>
      </Components>
    </Entity>
    <Entity uid="10753301" name="Gate">
      <Template>buildings/gate</Template>
      <Player>2</Player>
      <Position x="32.00" z="34.00"/>
      <Orientation y="3.142"/>
      <Components>
        <Door>
          <ByHand>false</ByHand>
        </Door>
      </Components>
    </Entity>
    <Entity uid="23501696" name="Barracks">
      <Template>logic/spawner</Template>
      <Player>2</Player>
      <Position x="37.00" z="40.00"/>
      <Orientation y="3.142"/>
      <Components>
        <Spawner>
          <Template>characters/spearman</Template>
          <Count>3</Count>
          <Active>false</Active>
          <Rally>Muster</Rally>
        </Spawner>
      </Components>
    </Entity>
    <Entity uid="79036491" name="Muster">
      <Template>logic/marker</Template>
      <Position x="33.00" z="29.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="101681337">
      <Template>buildings/tower</Template>
      <Player>2</Player>
      <Position x="21.50" z="34.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="120637695">
      <Template>buildings/tower</Template>
      <Player>2</Player>
      <Position x="21.50" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="141568663">
      <Template>buildings/tower</Template>
      <Player>2</Player>
      <Position x="42.50" z="34.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="147001779">
      <Template>buildings/tower</Template>
      <Player>2</Player>
      <Position x="42.50" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="148485473">
      <Template>buildings/wall</Template>
      <Position x="24.00" z="34.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="149536958">
      <Template>buildings/wall</Template>
      <Position x="28.00" z="34.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="149589962">
      <Template>buildings/wall</Template>
      <Position x="36.00" z="34.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="165852182">
      <Template>buildings/wall</Template>
      <Position x="40.00" z="34.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="204007179">
      <Template>buildings/wall</Template>
      <Position x="24.00" z="44.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="208831965">
      <Template>buildings/wall</Template>
      <Position x="28.00" z="44.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="214581546">
      <Template>buildings/wall</Template>
      <Position x="32.00" z="44.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="215449735">
      <Template>buildings/wall</Template>
      <Position x="36.00" z="44.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="225473913">
      <Template>buildings/wall</Template>
      <Position x="40.00" z="44.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="226559291">
      <Template>buildings/wall</Template>
      <Position x="21.50" z="37.25"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="226783272">
      <Template>buildings/wall</Template>
      <Position x="21.50" z="41.25"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="242145622">
      <Template>buildings/wall</Template>
      <Position x="42.50" z="37.25"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="245298239">
      <Template>buildings/wall</Template>
      <Position x="42.50" z="41.25"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="249367471">
      <Template>buildings/cottage</Template>
      <Position x="26.00" z="41.20"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="252330643">
      <Template>props/barrel</Template>
      <Position x="40.20" z="42.60"/>
      <Orientation y="28.065"/>
    </Entity>
    <Entity uid="271293684">
      <Template>props/barrel</Template>
      <Position x="39.30" z="42.90"/>
      <Orientation y="27.437"/>
    </Entity>
    <Entity uid="287294794">
      <Template>props/barrel</Template>
      <Position x="40.40" z="41.60"/>
      <Orientation y="28.205"/>
    </Entity>
    <Entity uid="294135298">
      <Template>nature/pine</Template>
      <Position x="14.13" z="36.79"/>
      <Orientation y="-3.011"/>
    </Entity>
    <Entity uid="309856427">
      <Template>nature/pine</Template>
      <Position x="17.83" z="43.89"/>
      <Orientation y="-2.007"/>
    </Entity>
    <Entity uid="315220005">
      <Template>nature/pine</Template>
      <Position x="24.18" z="48.77"/>
      <Orientation y="-1.004"/>
    </Entity>
    <Entity uid="343212105">
      <Template>nature/pine</Template>
      <Position x="32.00" z="50.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="350200474">
      <Template>nature/pine</Template>
      <Position x="39.82" z="48.77"/>
      <Orientation y="1.004"/>
    </Entity>
    <Entity uid="403615382">
      <Template>nature/pine</Template>
      <Position x="46.17" z="43.89"/>
      <Orientation y="2.007"/>
    </Entity>
    <Entity uid="417011429">
      <Template>nature/pine</Template>
      <Position x="49.87" z="36.79"/>
      <Orientation y="3.011"/>
    </Entity>
    <Entity uid="450007761">
      <Template>nature/maple</Template>
      <Position x="47.26" z="29.31"/>
      <Orientation y="4.014"/>
    </Entity>
    <Entity uid="450548796">
      <Template>nature/maple</Template>
      <Position x="16.74" z="29.31"/>
      <Orientation y="10.437"/>
    </Entity>
    <Entity uid="454459249">
      <Template>nature/bush</Template>
      <Position x="43.28" z="27.90"/>
      <Orientation y="4.416"/>
    </Entity>
    <Entity uid="478836047">
      <Template>nature/bush</Template>
      <Position x="20.72" z="27.90"/>
      <Orientation y="10.036"/>
    </Entity>
    <Entity uid="480444846">
      <Template>nature/flowers</Template>
      <Position x="40.60" z="25.98"/>
      <Orientation y="5.018"/>
    </Entity>
    <Entity uid="510969041">
      <Template>nature/flowers</Template>
      <Position x="35.42" z="22.07"/>
      <Orientation y="6.463"/>
    </Entity>
    <Entity uid="512880591">
      <Template>nature/flowers</Template>
      <Position x="28.93" z="21.96"/>
      <Orientation y="7.908"/>
    </Entity>
    <Entity uid="517929325">
      <Template>nature/flowers</Template>
      <Position x="23.61" z="25.68"/>
      <Orientation y="9.353"/>
    </Entity>
  </Entities>
</Scenario>
