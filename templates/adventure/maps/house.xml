<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="48" tilesz="48" tilesize="1" texels="4" minheight="-32" maxheight="96">
    <Layer id="darkness" type="darkness"/>
    <Layer id="floorboards" type="floorboards"/>
  </Terrain>
  <Environment>
    <SunColor r="0.16" g="0.13" b="0.1"/>
    <SunElevation angle="1.2"/>
    <SunRotation angle="0.4"/>
    <AmbientColor r="0.52" g="0.47" b="0.5"/>
    <Fog>
      <FogFactor>0</FogFactor>
      <FogThickness>0.15</FogThickness>
      <FogColor r="0" g="0" b="0"/>
    </Fog>
    <Water>
      <WaterBody>
        <Color r="0.1" g="0.42" b="0.62"/>
        <Tint r="0.3" g="0.8" b="0.78"/>
        <Height>0</Height>
        <Murkiness>0.55</Murkiness>
      </WaterBody>
    </Water>
    <Weather clouds="0"/>
    <Wind strength="0"/>
  </Environment>
  <Camera>
    <Position x="22.0" y="13" z="11.0"/>
    <Rotation angle="0.153"/>
    <Declination angle="0.65"/>
  </Camera>
  <Entities>
    <Entity uid="2381901">
      <Template>interior/round_rug</Template>
      <Position x="27.20" z="26.70" height="2.60"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="16182168">
      <Template>interior/candlestand</Template>
      <Position x="24.40" z="19.40"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="20811109">
      <Template>interior/stool</Template>
      <Position x="20.85" z="22.40"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="22438509">
      <Template>interior/bookshelf</Template>
      <Position x="29.40" z="28.65" height="2.60"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="41649752">
      <Template>interior/round_rug</Template>
      <Position x="20.20" z="25.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="42859523">
      <Template>interior/supper_table</Template>
      <Position x="19.70" z="21.80"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="45379138">
      <Template>props/sacks</Template>
      <Position x="18.20" z="28.30"/>
      <Orientation y="0.524"/>
    </Entity>
    <Entity uid="71422908">
      <Template>interior/bookshelf</Template>
      <Position x="25.85" z="24.60"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="80815624">
      <Template>interior/larder</Template>
      <Position x="23.90" z="24.60"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="88952235" name="StairTop">
      <Template>logic/marker</Template>
      <Position x="29.55" z="25.80" height="2.60"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="89646863" name="WayOut">
      <Template>logic/door</Template>
      <Position x="22.70" z="19.50"/>
      <Orientation y="3.142"/>
      <Components>
        <Usable>
          <Verb>leave</Verb>
          <Reach>1.4</Reach>
        </Usable>
        <Teleport>
          <Destination>FromHouse</Destination>
          <Map>village.xml</Map>
        </Teleport>
      </Components>
    </Entity>
    <Entity uid="91607769">
      <Template>interior/stool</Template>
      <Position x="25.90" z="27.70" height="2.60"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="96764002" name="MaudsChest">
      <Template>things/chest</Template>
      <Position x="18.10" z="24.30"/>
      <Orientation y="1.571"/>
      <Components>
        <Pickup>
          <Gives>items/leather_vest += 1, chests += 1</Gives>
        </Pickup>
      </Components>
    </Entity>
    <Entity uid="97174395">
      <Template>things/pot</Template>
      <Position x="26.80" z="19.60"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="117417659">
      <Template>interior/room_walls</Template>
      <Position x="24.00" z="24.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="150525779" name="ChestHouse">
      <Template>logic/marker</Template>
      <Position x="18.10" z="24.30"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="162196685" name="Pot2">
      <Template>logic/marker</Template>
      <Position x="26.80" z="19.60"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="169653194">
      <Template>interior/bed</Template>
      <Position x="24.05" z="27.70" height="2.60"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="212792937">
      <Template>interior/loft</Template>
      <Position x="24.00" z="24.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="223847971">
      <Template>props/flower_tub</Template>
      <Position x="22.40" z="28.40"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="224452457">
      <Template>interior/candlestand</Template>
      <Position x="30.15" z="19.35"/>
      <Orientation y="5.585"/>
    </Entity>
    <Entity uid="248685280">
      <Template>props/bench</Template>
      <Position x="18.50" z="21.80"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="251463800">
      <Template>things/pot</Template>
      <Position x="25.80" z="19.60"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="263299577">
      <Template>interior/armchair</Template>
      <Position x="22.00" z="26.40"/>
      <Orientation y="5.236"/>
    </Entity>
    <Entity uid="279166279" name="Pot1">
      <Template>logic/marker</Template>
      <Position x="25.80" z="19.60"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="283646281" name="StairFoot">
      <Template>logic/marker</Template>
      <Position x="29.55" z="20.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="292456461" name="Setting">
      <Template>logic/setting</Template>
      <Position x="20.20" z="26.40"/>
      <Orientation y="0.000"/>
      <Components>
        <Identity>
          <GenericName>Maud’s house</GenericName>
        </Identity>
        <Setting>
          <Music>village.ogg</Music>
          <Day>ambience/hearth.xml</Day>
        </Setting>
      </Components>
    </Entity>
    <Entity uid="304396396" name="Entrance">
      <Template>logic/marker</Template>
      <Position x="22.70" z="21.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="329234254">
      <Template>props/barrel</Template>
      <Position x="18.05" z="19.55"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="335505049">
      <Template>interior/long_rug</Template>
      <Position x="24.90" z="22.20"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="338598044" name="Loft">
      <Template>logic/marker</Template>
      <Position x="26.90" z="27.00" height="2.60"/>
      <Orientation y="2.094"/>
    </Entity>
    <Entity uid="342320183">
      <Template>interior/fireplace</Template>
      <Position x="20.20" z="28.40"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="344387203">
      <Template>logic/camera_hint</Template>
      <Position x="24.00" z="23.50"/>
      <Orientation y="0.000"/>
      <Components>
        <CameraHint>
          <Radius>100</Radius>
          <Distance>13</Distance>
          <Pitch>34</Pitch>
          <Pull>50</Pull>
          <IsFixed>true</IsFixed>
        </CameraHint>
      </Components>
    </Entity>
    <Entity uid="374576380" name="Hearth">
      <Template>logic/marker</Template>
      <Position x="20.20" z="26.40"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="399996396" name="Exit">
      <Template>logic/marker</Template>
      <Position x="22.70" z="19.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="401257114">
      <Template>interior/stool</Template>
      <Position x="20.80" z="21.20"/>
      <Orientation y="1.222"/>
    </Entity>
    <Entity uid="420157702">
      <Template>interior/candlestand</Template>
      <Position x="28.25" z="24.65"/>
      <Orientation y="3.491"/>
    </Entity>
    <Entity uid="422865417">
      <Template>interior/desk</Template>
      <Position x="26.70" z="28.45" height="2.60"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="441750293" name="Maud">
      <Template>people/maud</Template>
      <Position x="26.90" z="27.00" height="2.60"/>
      <Orientation y="2.094"/>
    </Entity>
    <Entity uid="533447971">
      <Template>interior/armchair</Template>
      <Position x="18.50" z="26.20"/>
      <Orientation y="1.047"/>
    </Entity>
  </Entities>
</Scenario>
