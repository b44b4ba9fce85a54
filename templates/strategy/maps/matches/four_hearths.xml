<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="216" tilesz="216" tilesize="1" texels="4" minheight="-32" maxheight="96">
    <Layer id="grass" type="grass"/>
    <Layer id="meadow" type="meadow"/>
    <Layer id="forest_floor" type="forest_floor"/>
    <Layer id="sand" type="sand"/>
    <Layer id="dirt" type="dirt"/>
    <Layer id="cobbles" type="cobbles"/>
    <Layer id="rock" type="rock"/>
    <Layer id="snow" type="snow"/>
  </Terrain>
  <Environment>
    <SunColor r="0.74" g="0.71" b="0.62"/>
    <SunElevation angle="0.8"/>
    <SunRotation angle="0.95"/>
    <AmbientColor r="0.52" g="0.56" b="0.66"/>
    <Fog>
      <FogFactor>0.0012</FogFactor>
      <FogThickness>0.15</FogThickness>
      <FogColor r="0.76" g="0.87" b="0.96"/>
    </Fog>
    <Water>
      <WaterBody>
        <Type>lake</Type>
        <Color r="0.1" g="0.42" b="0.62"/>
        <Tint r="0.3" g="0.8" b="0.78"/>
        <Height>0</Height>
        <Murkiness>0.6</Murkiness>
        <Waviness>2</Waviness>
      </WaterBody>
    </Water>
  </Environment>
  <Camera>
    <Position x="52.00" z="20.00" y="38"/>
    <Rotation angle="0"/>
    <Declination angle="0.85"/>
  </Camera>
  <ScriptSettings><![CDATA[{"Name": "Four Hearths", "Description": "Four valleys open on a lake. Four mines lie on its island, in reach of everyone.", "PlayerData": [{"Name": "Blue", "Color": {"r": 52, "g": 104, "b": 214}}, {"Name": "Red", "Color": {"r": 206, "g": 56, "b": 48}}, {"Name": "Yellow", "Color": {"r": 236, "g": 186, "b": 50}}, {"Name": "Violet", "Color": {"r": 142, "g": 78, "b": 196}}]}]]></ScriptSettings>
  <Entities>
    <Entity uid="965131">
      <Template>structures/town_hall</Template>
      <Player>1</Player>
      <Position x="52.00" z="52.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="1057720">
      <Template>structures/town_hall</Template>
      <Player>2</Player>
      <Position x="164.00" z="164.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="2330293">
      <Template>structures/town_hall</Template>
      <Player>3</Player>
      <Position x="164.00" z="52.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="2363953">
      <Template>structures/town_hall</Template>
      <Player>4</Player>
      <Position x="52.00" z="164.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="2451436">
      <Template>props/well</Template>
      <Position x="60.50" z="55.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="3033652">
      <Template>props/well</Template>
      <Position x="155.50" z="160.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="3041754">
      <Template>props/well</Template>
      <Position x="160.50" z="60.50"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="3421905">
      <Template>props/well</Template>
      <Position x="55.50" z="155.50"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="3608643">
      <Template>props/barrel</Template>
      <Position x="45.60" z="55.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="4313646">
      <Template>props/barrel</Template>
      <Position x="170.40" z="161.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="4434802">
      <Template>props/barrel</Template>
      <Position x="161.00" z="45.60"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="4497116">
      <Template>props/barrel</Template>
      <Position x="55.00" z="170.40"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="4987621">
      <Template>props/barrel</Template>
      <Position x="45.40" z="56.00"/>
      <Orientation y="0.873"/>
    </Entity>
    <Entity uid="5733451">
      <Template>props/barrel</Template>
      <Position x="170.60" z="160.00"/>
      <Orientation y="-2.269"/>
    </Entity>
    <Entity uid="5978635">
      <Template>props/barrel</Template>
      <Position x="160.00" z="45.40"/>
      <Orientation y="-0.698"/>
    </Entity>
    <Entity uid="6449224">
      <Template>props/barrel</Template>
      <Position x="56.00" z="170.60"/>
      <Orientation y="-3.840"/>
    </Entity>
    <Entity uid="8455222">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="48.80" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="9006927">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="50.40" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="10633248">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="52.00" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="12018378">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="53.60" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="12154873">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="55.20" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="12304063">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="160.80" z="156.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="13321252">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="162.40" z="156.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="13614051">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="164.00" z="156.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="13743552">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="165.60" z="156.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="14006975">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="167.20" z="156.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="14057480">
      <Template>units/worker</Template>
      <Player>3</Player>
      <Position x="160.80" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="14077590">
      <Template>units/worker</Template>
      <Player>3</Player>
      <Position x="162.40" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="14116549">
      <Template>units/worker</Template>
      <Player>3</Player>
      <Position x="164.00" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="15023944">
      <Template>units/worker</Template>
      <Player>3</Player>
      <Position x="165.60" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="16104759">
      <Template>units/worker</Template>
      <Player>3</Player>
      <Position x="167.20" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="16191503">
      <Template>units/worker</Template>
      <Player>4</Player>
      <Position x="48.80" z="156.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="16205455">
      <Template>units/worker</Template>
      <Player>4</Player>
      <Position x="50.40" z="156.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="16500239">
      <Template>units/worker</Template>
      <Player>4</Player>
      <Position x="52.00" z="156.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="16706576">
      <Template>units/worker</Template>
      <Player>4</Player>
      <Position x="53.60" z="156.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="17593020">
      <Template>units/worker</Template>
      <Player>4</Player>
      <Position x="55.20" z="156.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="18807434">
      <Template>nature/gold_mine</Template>
      <Position x="37.00" z="44.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="18824021">
      <Template>nature/gold_mine</Template>
      <Position x="179.00" z="172.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="18831845">
      <Template>nature/gold_mine</Template>
      <Position x="172.00" z="37.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="19374722">
      <Template>nature/gold_mine</Template>
      <Position x="44.00" z="179.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="19774874">
      <Template>nature/bush</Template>
      <Position x="40.30" z="46.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="19991014">
      <Template>nature/bush</Template>
      <Position x="175.70" z="169.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="20157915">
      <Template>nature/bush</Template>
      <Position x="169.74" z="40.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="20349286">
      <Template>nature/bush</Template>
      <Position x="46.26" z="175.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="20441204">
      <Template>nature/bush</Template>
      <Position x="34.05" z="46.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="21463178">
      <Template>nature/bush</Template>
      <Position x="181.95" z="169.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="21771990">
      <Template>nature/bush</Template>
      <Position x="169.30" z="34.05"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="21781240">
      <Template>nature/bush</Template>
      <Position x="46.70" z="181.95"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="21908805">
      <Template>props/crates</Template>
      <Position x="32.80" z="44.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="22700293">
      <Template>props/crates</Template>
      <Position x="183.20" z="171.50"/>
      <Orientation y="-2.793"/>
    </Entity>
    <Entity uid="22903858">
      <Template>props/crates</Template>
      <Position x="171.50" z="32.80"/>
      <Orientation y="-1.222"/>
    </Entity>
    <Entity uid="23072429">
      <Template>props/crates</Template>
      <Position x="44.50" z="183.20"/>
      <Orientation y="-4.363"/>
    </Entity>
    <Entity uid="23749914">
      <Template>nature/gold_mine</Template>
      <Position x="82.00" z="38.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="23756786">
      <Template>nature/gold_mine</Template>
      <Position x="134.00" z="178.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24187194">
      <Template>nature/gold_mine</Template>
      <Position x="178.00" z="82.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24213148">
      <Template>nature/gold_mine</Template>
      <Position x="38.00" z="134.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24500463">
      <Template>nature/bush</Template>
      <Position x="85.30" z="40.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24786063">
      <Template>nature/bush</Template>
      <Position x="130.70" z="175.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24949767">
      <Template>nature/bush</Template>
      <Position x="175.74" z="85.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="25640458">
      <Template>nature/bush</Template>
      <Position x="40.26" z="130.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="25666576">
      <Template>nature/bush</Template>
      <Position x="79.05" z="40.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="26093534">
      <Template>nature/bush</Template>
      <Position x="136.95" z="175.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="26186337">
      <Template>nature/bush</Template>
      <Position x="175.30" z="79.05"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="26323162">
      <Template>nature/bush</Template>
      <Position x="40.70" z="136.95"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="26425042">
      <Template>props/crates</Template>
      <Position x="77.80" z="38.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="26431183">
      <Template>props/crates</Template>
      <Position x="138.20" z="177.50"/>
      <Orientation y="-2.793"/>
    </Entity>
    <Entity uid="26470833">
      <Template>props/crates</Template>
      <Position x="177.50" z="77.80"/>
      <Orientation y="-1.222"/>
    </Entity>
    <Entity uid="26600183">
      <Template>props/crates</Template>
      <Position x="38.50" z="138.20"/>
      <Orientation y="-4.363"/>
    </Entity>
    <Entity uid="26729681">
      <Template>nature/gold_mine</Template>
      <Position x="108.00" z="101.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="27168911">
      <Template>nature/gold_mine</Template>
      <Position x="108.00" z="115.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="27301200">
      <Template>nature/gold_mine</Template>
      <Position x="115.00" z="108.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="27893432">
      <Template>nature/gold_mine</Template>
      <Position x="101.00" z="108.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="27990889">
      <Template>nature/bush</Template>
      <Position x="111.30" z="103.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="28042628">
      <Template>nature/bush</Template>
      <Position x="104.70" z="112.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="29350431">
      <Template>nature/bush</Template>
      <Position x="112.74" z="111.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="30001368">
      <Template>nature/bush</Template>
      <Position x="103.26" z="104.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="30742407">
      <Template>nature/bush</Template>
      <Position x="105.05" z="103.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="31359871">
      <Template>nature/bush</Template>
      <Position x="110.95" z="112.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="31670258">
      <Template>nature/bush</Template>
      <Position x="112.30" z="105.05"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="32182456">
      <Template>nature/bush</Template>
      <Position x="103.70" z="110.95"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="33242554">
      <Template>props/crates</Template>
      <Position x="103.80" z="101.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="36159408">
      <Template>props/crates</Template>
      <Position x="112.20" z="114.50"/>
      <Orientation y="-2.793"/>
    </Entity>
    <Entity uid="36907197">
      <Template>props/crates</Template>
      <Position x="114.50" z="103.80"/>
      <Orientation y="-1.222"/>
    </Entity>
    <Entity uid="36919403">
      <Template>props/crates</Template>
      <Position x="101.50" z="112.20"/>
      <Orientation y="-4.363"/>
    </Entity>
    <Entity uid="36971341">
      <Template>props/campfire</Template>
      <Position x="92.00" z="72.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="37321763">
      <Template>props/campfire</Template>
      <Position x="124.00" z="144.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="37427467">
      <Template>props/campfire</Template>
      <Position x="144.00" z="92.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="37470346">
      <Template>props/campfire</Template>
      <Position x="72.00" z="124.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="38196318">
      <Template>props/cart</Template>
      <Position x="95.40" z="73.50"/>
      <Orientation y="2.269"/>
    </Entity>
    <Entity uid="38229235">
      <Template>props/cart</Template>
      <Position x="120.60" z="142.50"/>
      <Orientation y="-0.873"/>
    </Entity>
    <Entity uid="38579684">
      <Template>props/cart</Template>
      <Position x="142.50" z="95.40"/>
      <Orientation y="0.698"/>
    </Entity>
    <Entity uid="38640710">
      <Template>props/cart</Template>
      <Position x="73.50" z="120.60"/>
      <Orientation y="-2.443"/>
    </Entity>
    <Entity uid="39210911">
      <Template>props/log_pile</Template>
      <Position x="89.20" z="73.60"/>
      <Orientation y="0.698"/>
    </Entity>
    <Entity uid="39365760">
      <Template>props/log_pile</Template>
      <Position x="126.80" z="142.40"/>
      <Orientation y="-2.443"/>
    </Entity>
    <Entity uid="39579667">
      <Template>props/log_pile</Template>
      <Position x="142.40" z="89.20"/>
      <Orientation y="-0.873"/>
    </Entity>
    <Entity uid="39843625">
      <Template>props/log_pile</Template>
      <Position x="73.60" z="126.80"/>
      <Orientation y="-4.014"/>
    </Entity>
    <Entity uid="39854495">
      <Template>props/barrel</Template>
      <Position x="93.00" z="75.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="39990742">
      <Template>props/barrel</Template>
      <Position x="123.00" z="141.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="40192035">
      <Template>props/barrel</Template>
      <Position x="141.00" z="93.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="40868033">
      <Template>props/barrel</Template>
      <Position x="75.00" z="123.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="40932542">
      <Template>props/haystack</Template>
      <Position x="48.00" z="76.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="41238462">
      <Template>props/haystack</Template>
      <Position x="168.00" z="140.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="41263043">
      <Template>props/haystack</Template>
      <Position x="140.00" z="48.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="41268786">
      <Template>props/haystack</Template>
      <Position x="76.00" z="168.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="43042671">
      <Template>props/haystack</Template>
      <Position x="51.20" z="77.40"/>
      <Orientation y="1.222"/>
    </Entity>
    <Entity uid="44260067">
      <Template>props/haystack</Template>
      <Position x="164.80" z="138.60"/>
      <Orientation y="-1.920"/>
    </Entity>
    <Entity uid="44699941">
      <Template>props/haystack</Template>
      <Position x="138.60" z="51.20"/>
      <Orientation y="-0.349"/>
    </Entity>
    <Entity uid="44836108">
      <Template>props/haystack</Template>
      <Position x="77.40" z="164.80"/>
      <Orientation y="-3.491"/>
    </Entity>
    <Entity uid="46066315">
      <Template>props/cart</Template>
      <Position x="44.80" z="76.80"/>
      <Orientation y="4.189"/>
    </Entity>
    <Entity uid="46953756">
      <Template>props/cart</Template>
      <Position x="171.20" z="139.20"/>
      <Orientation y="1.047"/>
    </Entity>
    <Entity uid="47355706">
      <Template>props/cart</Template>
      <Position x="139.20" z="44.80"/>
      <Orientation y="2.618"/>
    </Entity>
    <Entity uid="47718480">
      <Template>props/cart</Template>
      <Position x="76.80" z="171.20"/>
      <Orientation y="-0.524"/>
    </Entity>
    <Entity uid="48254383">
      <Template>props/fence</Template>
      <Position x="45.00" z="80.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="52549720">
      <Template>props/fence</Template>
      <Position x="171.00" z="136.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="52551169">
      <Template>props/fence</Template>
      <Position x="136.00" z="45.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="52658147">
      <Template>props/fence</Template>
      <Position x="80.00" z="171.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="52750540">
      <Template>props/fence</Template>
      <Position x="47.00" z="80.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="53197302">
      <Template>props/fence</Template>
      <Position x="169.00" z="136.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="53555761">
      <Template>props/fence</Template>
      <Position x="136.00" z="47.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="53674399">
      <Template>props/fence</Template>
      <Position x="80.00" z="169.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="53883691">
      <Template>props/fence</Template>
      <Position x="49.00" z="80.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="53934491">
      <Template>props/fence</Template>
      <Position x="167.00" z="136.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="53995280">
      <Template>props/fence</Template>
      <Position x="136.00" z="49.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="54162046">
      <Template>props/fence</Template>
      <Position x="80.00" z="167.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="54503281">
      <Template>props/fence</Template>
      <Position x="51.00" z="80.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="55363948">
      <Template>props/fence</Template>
      <Position x="165.00" z="136.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="55419474">
      <Template>props/fence</Template>
      <Position x="136.00" z="51.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="56713054">
      <Template>props/fence</Template>
      <Position x="80.00" z="165.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="56983995">
      <Template>props/signpost</Template>
      <Position x="77.00" z="82.00"/>
      <Orientation y="3.491"/>
    </Entity>
    <Entity uid="57181035">
      <Template>props/signpost</Template>
      <Position x="139.00" z="134.00"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="57196531">
      <Template>props/signpost</Template>
      <Position x="134.00" z="77.00"/>
      <Orientation y="1.920"/>
    </Entity>
    <Entity uid="57536330">
      <Template>props/signpost</Template>
      <Position x="82.00" z="139.00"/>
      <Orientation y="-1.222"/>
    </Entity>
    <Entity uid="57697682">
      <Template>props/lamp_post</Template>
      <Position x="104.50" z="108.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="58439026">
      <Template>props/lamp_post</Template>
      <Position x="111.50" z="108.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="58880641">
      <Template>props/lamp_post</Template>
      <Position x="108.00" z="104.50"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="59373423">
      <Template>props/lamp_post</Template>
      <Position x="108.00" z="111.50"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="60118576">
      <Template>props/well</Template>
      <Position x="108.00" z="108.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="60387079">
      <Template>nature/pine</Template>
      <Position x="125.42" z="162.37" scale="1.12"/>
      <Orientation y="-0.269"/>
    </Entity>
    <Entity uid="60665946">
      <Template>nature/pine</Template>
      <Position x="90.58" z="53.63" scale="1.12"/>
      <Orientation y="-0.269"/>
    </Entity>
    <Entity uid="60856791">
      <Template>nature/pine</Template>
      <Position x="53.63" z="125.42" scale="1.12"/>
      <Orientation y="-0.269"/>
    </Entity>
    <Entity uid="61096033">
      <Template>nature/pine</Template>
      <Position x="162.37" z="90.58" scale="1.12"/>
      <Orientation y="-0.269"/>
    </Entity>
    <Entity uid="61321352">
      <Template>nature/oak</Template>
      <Position x="180.29" z="202.62" scale="1.11"/>
      <Orientation y="-0.860"/>
    </Entity>
    <Entity uid="61472737">
      <Template>nature/oak</Template>
      <Position x="35.71" z="13.38" scale="1.11"/>
      <Orientation y="-0.860"/>
    </Entity>
    <Entity uid="62410800">
      <Template>nature/oak</Template>
      <Position x="13.38" z="180.29" scale="1.11"/>
      <Orientation y="-0.860"/>
    </Entity>
    <Entity uid="62720593">
      <Template>nature/oak</Template>
      <Position x="202.62" z="35.71" scale="1.11"/>
      <Orientation y="-0.860"/>
    </Entity>
    <Entity uid="63941176">
      <Template>nature/oak</Template>
      <Position x="72.53" z="16.08" scale="0.91"/>
      <Orientation y="1.518"/>
    </Entity>
    <Entity uid="65317858">
      <Template>nature/oak</Template>
      <Position x="143.47" z="199.92" scale="0.91"/>
      <Orientation y="1.518"/>
    </Entity>
    <Entity uid="65493172">
      <Template>nature/oak</Template>
      <Position x="199.92" z="72.53" scale="0.91"/>
      <Orientation y="1.518"/>
    </Entity>
    <Entity uid="65951349">
      <Template>nature/oak</Template>
      <Position x="16.08" z="143.47" scale="0.91"/>
      <Orientation y="1.518"/>
    </Entity>
    <Entity uid="66430714">
      <Template>nature/pine</Template>
      <Position x="194.29" z="28.81" scale="1.11"/>
      <Orientation y="-1.110"/>
    </Entity>
    <Entity uid="67203030">
      <Template>nature/pine</Template>
      <Position x="21.71" z="187.19" scale="1.11"/>
      <Orientation y="-1.110"/>
    </Entity>
    <Entity uid="68697118">
      <Template>nature/pine</Template>
      <Position x="187.19" z="194.29" scale="1.11"/>
      <Orientation y="-1.110"/>
    </Entity>
    <Entity uid="68726502">
      <Template>nature/pine</Template>
      <Position x="28.81" z="21.71" scale="1.11"/>
      <Orientation y="-1.110"/>
    </Entity>
    <Entity uid="69885731">
      <Template>nature/birch</Template>
      <Position x="159.86" z="15.41" scale="0.95"/>
      <Orientation y="2.485"/>
    </Entity>
    <Entity uid="69896961">
      <Template>nature/birch</Template>
      <Position x="56.14" z="200.59" scale="0.95"/>
      <Orientation y="2.485"/>
    </Entity>
    <Entity uid="70402481">
      <Template>nature/birch</Template>
      <Position x="200.59" z="159.86" scale="0.95"/>
      <Orientation y="2.485"/>
    </Entity>
    <Entity uid="70753860">
      <Template>nature/birch</Template>
      <Position x="15.41" z="56.14" scale="0.95"/>
      <Orientation y="2.485"/>
    </Entity>
    <Entity uid="71720525">
      <Template>nature/oak</Template>
      <Position x="33.48" z="197.26" scale="0.90"/>
      <Orientation y="-1.877"/>
    </Entity>
    <Entity uid="72105616">
      <Template>nature/oak</Template>
      <Position x="182.52" z="18.74" scale="0.90"/>
      <Orientation y="-1.877"/>
    </Entity>
    <Entity uid="72397824">
      <Template>nature/oak</Template>
      <Position x="18.74" z="33.48" scale="0.90"/>
      <Orientation y="-1.877"/>
    </Entity>
    <Entity uid="73226053">
      <Template>nature/oak</Template>
      <Position x="197.26" z="182.52" scale="0.90"/>
      <Orientation y="-1.877"/>
    </Entity>
    <Entity uid="73374497">
      <Template>nature/oak</Template>
      <Position x="33.70" z="165.92" scale="1.09"/>
      <Orientation y="1.542"/>
    </Entity>
    <Entity uid="73405551">
      <Template>nature/oak</Template>
      <Position x="182.30" z="50.08" scale="1.09"/>
      <Orientation y="1.542"/>
    </Entity>
    <Entity uid="74456780">
      <Template>nature/oak</Template>
      <Position x="50.08" z="33.70" scale="1.09"/>
      <Orientation y="1.542"/>
    </Entity>
    <Entity uid="75591774">
      <Template>nature/oak</Template>
      <Position x="165.92" z="182.30" scale="1.09"/>
      <Orientation y="1.542"/>
    </Entity>
    <Entity uid="75614938">
      <Template>nature/oak</Template>
      <Position x="21.45" z="161.89" scale="1.12"/>
      <Orientation y="-3.011"/>
    </Entity>
    <Entity uid="75804046">
      <Template>nature/oak</Template>
      <Position x="194.55" z="54.11" scale="1.12"/>
      <Orientation y="-3.011"/>
    </Entity>
    <Entity uid="76602307">
      <Template>nature/oak</Template>
      <Position x="54.11" z="21.45" scale="1.12"/>
      <Orientation y="-3.011"/>
    </Entity>
    <Entity uid="77806341">
      <Template>nature/oak</Template>
      <Position x="161.89" z="194.55" scale="1.12"/>
      <Orientation y="-3.011"/>
    </Entity>
    <Entity uid="77853408">
      <Template>nature/oak</Template>
      <Position x="189.11" z="44.55" scale="0.87"/>
      <Orientation y="-1.983"/>
    </Entity>
    <Entity uid="78589022">
      <Template>nature/oak</Template>
      <Position x="26.89" z="171.45" scale="0.87"/>
      <Orientation y="-1.983"/>
    </Entity>
    <Entity uid="79567509">
      <Template>nature/oak</Template>
      <Position x="171.45" z="189.11" scale="0.87"/>
      <Orientation y="-1.983"/>
    </Entity>
    <Entity uid="80322548">
      <Template>nature/oak</Template>
      <Position x="44.55" z="26.89" scale="0.87"/>
      <Orientation y="-1.983"/>
    </Entity>
    <Entity uid="80668435">
      <Template>nature/pine</Template>
      <Position x="191.91" z="190.74" scale="0.85"/>
      <Orientation y="0.327"/>
    </Entity>
    <Entity uid="80865086">
      <Template>nature/pine</Template>
      <Position x="24.09" z="25.26" scale="0.85"/>
      <Orientation y="0.327"/>
    </Entity>
    <Entity uid="81137884">
      <Template>nature/pine</Template>
      <Position x="25.26" z="191.91" scale="0.85"/>
      <Orientation y="0.327"/>
    </Entity>
    <Entity uid="81996697">
      <Template>nature/pine</Template>
      <Position x="190.74" z="24.09" scale="0.85"/>
      <Orientation y="0.327"/>
    </Entity>
    <Entity uid="82527274">
      <Template>nature/oak</Template>
      <Position x="183.54" z="145.75" scale="0.89"/>
      <Orientation y="0.287"/>
    </Entity>
    <Entity uid="82894684">
      <Template>nature/oak</Template>
      <Position x="32.46" z="70.25" scale="0.89"/>
      <Orientation y="0.287"/>
    </Entity>
    <Entity uid="82895414">
      <Template>nature/oak</Template>
      <Position x="70.25" z="183.54" scale="0.89"/>
      <Orientation y="0.287"/>
    </Entity>
    <Entity uid="83144715">
      <Template>nature/oak</Template>
      <Position x="145.75" z="32.46" scale="0.89"/>
      <Orientation y="0.287"/>
    </Entity>
    <Entity uid="83349911">
      <Template>nature/pine</Template>
      <Position x="95.19" z="26.40" scale="1.10"/>
      <Orientation y="0.992"/>
    </Entity>
    <Entity uid="83653235">
      <Template>nature/pine</Template>
      <Position x="120.81" z="189.60" scale="1.10"/>
      <Orientation y="0.992"/>
    </Entity>
    <Entity uid="84480167">
      <Template>nature/pine</Template>
      <Position x="189.60" z="95.19" scale="1.10"/>
      <Orientation y="0.992"/>
    </Entity>
    <Entity uid="85166493">
      <Template>nature/pine</Template>
      <Position x="26.40" z="120.81" scale="1.10"/>
      <Orientation y="0.992"/>
    </Entity>
    <Entity uid="86145706">
      <Template>nature/pine</Template>
      <Position x="91.30" z="16.15" scale="1.01"/>
      <Orientation y="-1.348"/>
    </Entity>
    <Entity uid="86395177">
      <Template>nature/pine</Template>
      <Position x="124.70" z="199.85" scale="1.01"/>
      <Orientation y="-1.348"/>
    </Entity>
    <Entity uid="86667032">
      <Template>nature/pine</Template>
      <Position x="199.85" z="91.30" scale="1.01"/>
      <Orientation y="-1.348"/>
    </Entity>
    <Entity uid="86673606">
      <Template>nature/pine</Template>
      <Position x="16.15" z="124.70" scale="1.01"/>
      <Orientation y="-1.348"/>
    </Entity>
    <Entity uid="86927676">
      <Template>nature/oak</Template>
      <Position x="190.83" z="16.71" scale="1.02"/>
      <Orientation y="2.119"/>
    </Entity>
    <Entity uid="87162809">
      <Template>nature/oak</Template>
      <Position x="25.17" z="199.29" scale="1.02"/>
      <Orientation y="2.119"/>
    </Entity>
    <Entity uid="87743528">
      <Template>nature/oak</Template>
      <Position x="199.29" z="190.83" scale="1.02"/>
      <Orientation y="2.119"/>
    </Entity>
    <Entity uid="88329289">
      <Template>nature/oak</Template>
      <Position x="16.71" z="25.17" scale="1.02"/>
      <Orientation y="2.119"/>
    </Entity>
    <Entity uid="88760303">
      <Template>nature/oak</Template>
      <Position x="58.26" z="194.55" scale="0.93"/>
      <Orientation y="1.812"/>
    </Entity>
    <Entity uid="89262136">
      <Template>nature/oak</Template>
      <Position x="157.74" z="21.45" scale="0.93"/>
      <Orientation y="1.812"/>
    </Entity>
    <Entity uid="89630511">
      <Template>nature/oak</Template>
      <Position x="21.45" z="58.26" scale="0.93"/>
      <Orientation y="1.812"/>
    </Entity>
    <Entity uid="89976822">
      <Template>nature/oak</Template>
      <Position x="194.55" z="157.74" scale="0.93"/>
      <Orientation y="1.812"/>
    </Entity>
    <Entity uid="90765711">
      <Template>nature/oak</Template>
      <Position x="63.52" z="197.51" scale="1.11"/>
      <Orientation y="-0.571"/>
    </Entity>
    <Entity uid="90998892">
      <Template>nature/oak</Template>
      <Position x="152.48" z="18.49" scale="1.11"/>
      <Orientation y="-0.571"/>
    </Entity>
    <Entity uid="91278200">
      <Template>nature/oak</Template>
      <Position x="18.49" z="63.52" scale="1.11"/>
      <Orientation y="-0.571"/>
    </Entity>
    <Entity uid="91662881">
      <Template>nature/oak</Template>
      <Position x="197.51" z="152.48" scale="1.11"/>
      <Orientation y="-0.571"/>
    </Entity>
    <Entity uid="91784944">
      <Template>nature/oak</Template>
      <Position x="38.19" z="66.13" scale="0.99"/>
      <Orientation y="-1.184"/>
    </Entity>
    <Entity uid="91793447">
      <Template>nature/oak</Template>
      <Position x="177.81" z="149.87" scale="0.99"/>
      <Orientation y="-1.184"/>
    </Entity>
    <Entity uid="91884080">
      <Template>nature/oak</Template>
      <Position x="149.87" z="38.19" scale="0.99"/>
      <Orientation y="-1.184"/>
    </Entity>
    <Entity uid="93901887">
      <Template>nature/oak</Template>
      <Position x="66.13" z="177.81" scale="0.99"/>
      <Orientation y="-1.184"/>
    </Entity>
    <Entity uid="93949080">
      <Template>nature/oak</Template>
      <Position x="184.85" z="52.83" scale="1.14"/>
      <Orientation y="1.390"/>
    </Entity>
    <Entity uid="94190760">
      <Template>nature/oak</Template>
      <Position x="31.15" z="163.17" scale="1.14"/>
      <Orientation y="1.390"/>
    </Entity>
    <Entity uid="94296668">
      <Template>nature/oak</Template>
      <Position x="163.17" z="184.85" scale="1.14"/>
      <Orientation y="1.390"/>
    </Entity>
    <Entity uid="94495540">
      <Template>nature/oak</Template>
      <Position x="52.83" z="31.15" scale="1.14"/>
      <Orientation y="1.390"/>
    </Entity>
    <Entity uid="95185383">
      <Template>nature/oak</Template>
      <Position x="18.37" z="29.21" scale="1.13"/>
      <Orientation y="-2.286"/>
    </Entity>
    <Entity uid="95706586">
      <Template>nature/oak</Template>
      <Position x="197.63" z="186.79" scale="1.13"/>
      <Orientation y="-2.286"/>
    </Entity>
    <Entity uid="95933658">
      <Template>nature/oak</Template>
      <Position x="186.79" z="18.37" scale="1.13"/>
      <Orientation y="-2.286"/>
    </Entity>
    <Entity uid="95979414">
      <Template>nature/oak</Template>
      <Position x="29.21" z="197.63" scale="1.13"/>
      <Orientation y="-2.286"/>
    </Entity>
    <Entity uid="96096700">
      <Template>nature/pine</Template>
      <Position x="53.01" z="14.51" scale="1.14"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="96799220">
      <Template>nature/pine</Template>
      <Position x="162.99" z="201.49" scale="1.14"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="96902782">
      <Template>nature/pine</Template>
      <Position x="201.49" z="53.01" scale="1.14"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="96908418">
      <Template>nature/pine</Template>
      <Position x="14.51" z="162.99" scale="1.14"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="96983028">
      <Template>nature/oak</Template>
      <Position x="76.53" z="189.98" scale="0.86"/>
      <Orientation y="1.869"/>
    </Entity>
    <Entity uid="97616298">
      <Template>nature/oak</Template>
      <Position x="139.47" z="26.02" scale="0.86"/>
      <Orientation y="1.869"/>
    </Entity>
    <Entity uid="98225467">
      <Template>nature/oak</Template>
      <Position x="26.02" z="76.53" scale="0.86"/>
      <Orientation y="1.869"/>
    </Entity>
    <Entity uid="98472254">
      <Template>nature/oak</Template>
      <Position x="189.98" z="139.47" scale="0.86"/>
      <Orientation y="1.869"/>
    </Entity>
    <Entity uid="98660009">
      <Template>nature/pine</Template>
      <Position x="193.58" z="19.59" scale="1.08"/>
      <Orientation y="2.728"/>
    </Entity>
    <Entity uid="99825454">
      <Template>nature/pine</Template>
      <Position x="22.42" z="196.41" scale="1.08"/>
      <Orientation y="2.728"/>
    </Entity>
    <Entity uid="100882144">
      <Template>nature/pine</Template>
      <Position x="196.41" z="193.58" scale="1.08"/>
      <Orientation y="2.728"/>
    </Entity>
    <Entity uid="103299329">
      <Template>nature/pine</Template>
      <Position x="19.59" z="22.42" scale="1.08"/>
      <Orientation y="2.728"/>
    </Entity>
    <Entity uid="103502066">
      <Template>nature/oak</Template>
      <Position x="193.86" z="58.01" scale="1.09"/>
      <Orientation y="3.030"/>
    </Entity>
    <Entity uid="103921744">
      <Template>nature/oak</Template>
      <Position x="22.14" z="157.99" scale="1.09"/>
      <Orientation y="3.030"/>
    </Entity>
    <Entity uid="104196432">
      <Template>nature/oak</Template>
      <Position x="157.99" z="193.86" scale="1.09"/>
      <Orientation y="3.030"/>
    </Entity>
    <Entity uid="105021165">
      <Template>nature/oak</Template>
      <Position x="58.01" z="22.14" scale="1.09"/>
      <Orientation y="3.030"/>
    </Entity>
    <Entity uid="105054760">
      <Template>nature/oak</Template>
      <Position x="128.21" z="203.51" scale="0.88"/>
      <Orientation y="-2.070"/>
    </Entity>
    <Entity uid="105303048">
      <Template>nature/oak</Template>
      <Position x="87.79" z="12.49" scale="0.88"/>
      <Orientation y="-2.070"/>
    </Entity>
    <Entity uid="105447332">
      <Template>nature/oak</Template>
      <Position x="12.49" z="128.21" scale="0.88"/>
      <Orientation y="-2.070"/>
    </Entity>
    <Entity uid="105731827">
      <Template>nature/oak</Template>
      <Position x="203.51" z="87.79" scale="0.88"/>
      <Orientation y="-2.070"/>
    </Entity>
    <Entity uid="105837621">
      <Template>nature/pine</Template>
      <Position x="180.81" z="125.35" scale="0.99"/>
      <Orientation y="-2.438"/>
    </Entity>
    <Entity uid="106100656">
      <Template>nature/pine</Template>
      <Position x="35.19" z="90.65" scale="0.99"/>
      <Orientation y="-2.438"/>
    </Entity>
    <Entity uid="106743788">
      <Template>nature/pine</Template>
      <Position x="90.65" z="180.81" scale="0.99"/>
      <Orientation y="-2.438"/>
    </Entity>
    <Entity uid="108491367">
      <Template>nature/pine</Template>
      <Position x="125.35" z="35.19" scale="0.99"/>
      <Orientation y="-2.438"/>
    </Entity>
    <Entity uid="108506981">
      <Template>nature/oak</Template>
      <Position x="64.01" z="182.05" scale="1.01"/>
      <Orientation y="-1.084"/>
    </Entity>
    <Entity uid="109087295">
      <Template>nature/oak</Template>
      <Position x="151.99" z="33.95" scale="1.01"/>
      <Orientation y="-1.084"/>
    </Entity>
    <Entity uid="109162778">
      <Template>nature/oak</Template>
      <Position x="33.95" z="64.01" scale="1.01"/>
      <Orientation y="-1.084"/>
    </Entity>
    <Entity uid="109500809">
      <Template>nature/oak</Template>
      <Position x="182.05" z="151.99" scale="1.01"/>
      <Orientation y="-1.084"/>
    </Entity>
    <Entity uid="110009547">
      <Template>nature/pine</Template>
      <Position x="127.35" z="188.54" scale="0.88"/>
      <Orientation y="-0.538"/>
    </Entity>
    <Entity uid="110296290">
      <Template>nature/pine</Template>
      <Position x="88.65" z="27.46" scale="0.88"/>
      <Orientation y="-0.538"/>
    </Entity>
    <Entity uid="111712476">
      <Template>nature/pine</Template>
      <Position x="27.46" z="127.35" scale="0.88"/>
      <Orientation y="-0.538"/>
    </Entity>
    <Entity uid="113370169">
      <Template>nature/pine</Template>
      <Position x="188.54" z="88.65" scale="0.88"/>
      <Orientation y="-0.538"/>
    </Entity>
    <Entity uid="113436124">
      <Template>nature/oak</Template>
      <Position x="45.90" z="123.44" scale="0.91"/>
      <Orientation y="1.564"/>
    </Entity>
    <Entity uid="114115326">
      <Template>nature/oak</Template>
      <Position x="170.10" z="92.56" scale="0.91"/>
      <Orientation y="1.564"/>
    </Entity>
    <Entity uid="114888697">
      <Template>nature/oak</Template>
      <Position x="92.56" z="45.90" scale="0.91"/>
      <Orientation y="1.564"/>
    </Entity>
    <Entity uid="115190668">
      <Template>nature/oak</Template>
      <Position x="123.44" z="170.10" scale="0.91"/>
      <Orientation y="1.564"/>
    </Entity>
    <Entity uid="115352672">
      <Template>nature/birch</Template>
      <Position x="103.48" z="142.29" scale="1.02"/>
      <Orientation y="-1.426"/>
    </Entity>
    <Entity uid="115856423">
      <Template>nature/birch</Template>
      <Position x="112.52" z="73.71" scale="1.02"/>
      <Orientation y="-1.426"/>
    </Entity>
    <Entity uid="115941358">
      <Template>nature/birch</Template>
      <Position x="73.71" z="103.48" scale="1.02"/>
      <Orientation y="-1.426"/>
    </Entity>
    <Entity uid="116165402">
      <Template>nature/birch</Template>
      <Position x="142.29" z="112.52" scale="1.02"/>
      <Orientation y="-1.426"/>
    </Entity>
    <Entity uid="116797897">
      <Template>nature/oak</Template>
      <Position x="28.93" z="72.53" scale="1.01"/>
      <Orientation y="-2.392"/>
    </Entity>
    <Entity uid="116869813">
      <Template>nature/oak</Template>
      <Position x="187.07" z="143.47" scale="1.01"/>
      <Orientation y="-2.392"/>
    </Entity>
    <Entity uid="117048911">
      <Template>nature/oak</Template>
      <Position x="143.47" z="28.93" scale="1.01"/>
      <Orientation y="-2.392"/>
    </Entity>
    <Entity uid="117232899">
      <Template>nature/oak</Template>
      <Position x="72.53" z="187.07" scale="1.01"/>
      <Orientation y="-2.392"/>
    </Entity>
    <Entity uid="117530525">
      <Template>nature/pine</Template>
      <Position x="172.28" z="129.42" scale="0.86"/>
      <Orientation y="0.612"/>
    </Entity>
    <Entity uid="117585744">
      <Template>nature/pine</Template>
      <Position x="43.72" z="86.58" scale="0.86"/>
      <Orientation y="0.612"/>
    </Entity>
    <Entity uid="117901483">
      <Template>nature/pine</Template>
      <Position x="86.58" z="172.28" scale="0.86"/>
      <Orientation y="0.612"/>
    </Entity>
    <Entity uid="118050714">
      <Template>nature/pine</Template>
      <Position x="129.42" z="43.72" scale="0.86"/>
      <Orientation y="0.612"/>
    </Entity>
    <Entity uid="118316185">
      <Template>nature/oak</Template>
      <Position x="67.86" z="189.75" scale="0.95"/>
      <Orientation y="0.560"/>
    </Entity>
    <Entity uid="118437160">
      <Template>nature/oak</Template>
      <Position x="148.14" z="26.25" scale="0.95"/>
      <Orientation y="0.560"/>
    </Entity>
    <Entity uid="118472340">
      <Template>nature/oak</Template>
      <Position x="26.25" z="67.86" scale="0.95"/>
      <Orientation y="0.560"/>
    </Entity>
    <Entity uid="118632887">
      <Template>nature/oak</Template>
      <Position x="189.75" z="148.14" scale="0.95"/>
      <Orientation y="0.560"/>
    </Entity>
    <Entity uid="119209887">
      <Template>nature/pine</Template>
      <Position x="199.41" z="21.06" scale="0.91"/>
      <Orientation y="1.910"/>
    </Entity>
    <Entity uid="120045336">
      <Template>nature/pine</Template>
      <Position x="16.59" z="194.94" scale="0.91"/>
      <Orientation y="1.910"/>
    </Entity>
    <Entity uid="120124240">
      <Template>nature/pine</Template>
      <Position x="194.94" z="199.41" scale="0.91"/>
      <Orientation y="1.910"/>
    </Entity>
    <Entity uid="121034932">
      <Template>nature/pine</Template>
      <Position x="21.06" z="16.59" scale="0.91"/>
      <Orientation y="1.910"/>
    </Entity>
    <Entity uid="121295366">
      <Template>nature/pine</Template>
      <Position x="199.96" z="37.36" scale="1.07"/>
      <Orientation y="-1.469"/>
    </Entity>
    <Entity uid="122470204">
      <Template>nature/pine</Template>
      <Position x="16.04" z="178.64" scale="1.07"/>
      <Orientation y="-1.469"/>
    </Entity>
    <Entity uid="123017215">
      <Template>nature/pine</Template>
      <Position x="178.64" z="199.96" scale="1.07"/>
      <Orientation y="-1.469"/>
    </Entity>
    <Entity uid="123038441">
      <Template>nature/pine</Template>
      <Position x="37.36" z="16.04" scale="1.07"/>
      <Orientation y="-1.469"/>
    </Entity>
    <Entity uid="123776404">
      <Template>nature/pine</Template>
      <Position x="181.41" z="122.27" scale="0.99"/>
      <Orientation y="-2.327"/>
    </Entity>
    <Entity uid="124437949">
      <Template>nature/pine</Template>
      <Position x="34.59" z="93.73" scale="0.99"/>
      <Orientation y="-2.327"/>
    </Entity>
    <Entity uid="125295790">
      <Template>nature/pine</Template>
      <Position x="93.73" z="181.41" scale="0.99"/>
      <Orientation y="-2.327"/>
    </Entity>
    <Entity uid="126577966">
      <Template>nature/pine</Template>
      <Position x="122.27" z="34.59" scale="0.99"/>
      <Orientation y="-2.327"/>
    </Entity>
    <Entity uid="127548291">
      <Template>nature/oak</Template>
      <Position x="185.98" z="43.77" scale="1.11"/>
      <Orientation y="2.592"/>
    </Entity>
    <Entity uid="127582535">
      <Template>nature/oak</Template>
      <Position x="30.02" z="172.23" scale="1.11"/>
      <Orientation y="2.592"/>
    </Entity>
    <Entity uid="127915247">
      <Template>nature/oak</Template>
      <Position x="172.23" z="185.98" scale="1.11"/>
      <Orientation y="2.592"/>
    </Entity>
    <Entity uid="128296516">
      <Template>nature/oak</Template>
      <Position x="43.77" z="30.02" scale="1.11"/>
      <Orientation y="2.592"/>
    </Entity>
    <Entity uid="128405932">
      <Template>nature/oak</Template>
      <Position x="200.23" z="63.13" scale="0.97"/>
      <Orientation y="-1.526"/>
    </Entity>
    <Entity uid="129093145">
      <Template>nature/oak</Template>
      <Position x="15.77" z="152.87" scale="0.97"/>
      <Orientation y="-1.526"/>
    </Entity>
    <Entity uid="129335968">
      <Template>nature/oak</Template>
      <Position x="152.87" z="200.23" scale="0.97"/>
      <Orientation y="-1.526"/>
    </Entity>
    <Entity uid="131127197">
      <Template>nature/oak</Template>
      <Position x="63.13" z="15.77" scale="0.97"/>
      <Orientation y="-1.526"/>
    </Entity>
    <Entity uid="132276592">
      <Template>nature/birch</Template>
      <Position x="148.82" z="21.30" scale="0.95"/>
      <Orientation y="1.603"/>
    </Entity>
    <Entity uid="133228918">
      <Template>nature/birch</Template>
      <Position x="67.18" z="194.70" scale="0.95"/>
      <Orientation y="1.603"/>
    </Entity>
    <Entity uid="133561389">
      <Template>nature/birch</Template>
      <Position x="194.70" z="148.82" scale="0.95"/>
      <Orientation y="1.603"/>
    </Entity>
    <Entity uid="134356660">
      <Template>nature/birch</Template>
      <Position x="21.30" z="67.18" scale="0.95"/>
      <Orientation y="1.603"/>
    </Entity>
    <Entity uid="135078404">
      <Template>nature/pine</Template>
      <Position x="184.73" z="60.24" scale="0.93"/>
      <Orientation y="-2.948"/>
    </Entity>
    <Entity uid="135180341">
      <Template>nature/pine</Template>
      <Position x="31.27" z="155.76" scale="0.93"/>
      <Orientation y="-2.948"/>
    </Entity>
    <Entity uid="135286190">
      <Template>nature/pine</Template>
      <Position x="155.76" z="184.73" scale="0.93"/>
      <Orientation y="-2.948"/>
    </Entity>
    <Entity uid="136017350">
      <Template>nature/pine</Template>
      <Position x="60.24" z="31.27" scale="0.93"/>
      <Orientation y="-2.948"/>
    </Entity>
    <Entity uid="136105229">
      <Template>nature/oak</Template>
      <Position x="24.64" z="61.53" scale="0.86"/>
      <Orientation y="-2.570"/>
    </Entity>
    <Entity uid="137332520">
      <Template>nature/oak</Template>
      <Position x="191.36" z="154.47" scale="0.86"/>
      <Orientation y="-2.570"/>
    </Entity>
    <Entity uid="137490006">
      <Template>nature/oak</Template>
      <Position x="154.47" z="24.64" scale="0.86"/>
      <Orientation y="-2.570"/>
    </Entity>
    <Entity uid="137564682">
      <Template>nature/oak</Template>
      <Position x="61.53" z="191.36" scale="0.86"/>
      <Orientation y="-2.570"/>
    </Entity>
    <Entity uid="138337901">
      <Template>nature/pine</Template>
      <Position x="187.34" z="188.98" scale="1.13"/>
      <Orientation y="-2.712"/>
    </Entity>
    <Entity uid="138393843">
      <Template>nature/pine</Template>
      <Position x="28.66" z="27.02" scale="1.13"/>
      <Orientation y="-2.712"/>
    </Entity>
    <Entity uid="138791496">
      <Template>nature/pine</Template>
      <Position x="27.02" z="187.34" scale="1.13"/>
      <Orientation y="-2.712"/>
    </Entity>
    <Entity uid="138966828">
      <Template>nature/pine</Template>
      <Position x="188.98" z="28.66" scale="1.13"/>
      <Orientation y="-2.712"/>
    </Entity>
    <Entity uid="139405566">
      <Template>nature/birch</Template>
      <Position x="110.03" z="140.06" scale="1.02"/>
      <Orientation y="-2.143"/>
    </Entity>
    <Entity uid="139449891">
      <Template>nature/birch</Template>
      <Position x="105.97" z="75.94" scale="1.02"/>
      <Orientation y="-2.143"/>
    </Entity>
    <Entity uid="139569977">
      <Template>nature/birch</Template>
      <Position x="75.94" z="110.03" scale="1.02"/>
      <Orientation y="-2.143"/>
    </Entity>
    <Entity uid="139859841">
      <Template>nature/birch</Template>
      <Position x="140.06" z="105.97" scale="1.02"/>
      <Orientation y="-2.143"/>
    </Entity>
    <Entity uid="139900027">
      <Template>nature/pine</Template>
      <Position x="155.54" z="32.66" scale="0.93"/>
      <Orientation y="2.676"/>
    </Entity>
    <Entity uid="140072058">
      <Template>nature/pine</Template>
      <Position x="60.46" z="183.34" scale="0.93"/>
      <Orientation y="2.676"/>
    </Entity>
    <Entity uid="140241506">
      <Template>nature/pine</Template>
      <Position x="183.34" z="155.54" scale="0.93"/>
      <Orientation y="2.676"/>
    </Entity>
    <Entity uid="140402002">
      <Template>nature/pine</Template>
      <Position x="32.66" z="60.46" scale="0.93"/>
      <Orientation y="2.676"/>
    </Entity>
    <Entity uid="140822779">
      <Template>nature/pine</Template>
      <Position x="13.90" z="135.61" scale="0.91"/>
      <Orientation y="1.013"/>
    </Entity>
    <Entity uid="141473581">
      <Template>nature/pine</Template>
      <Position x="202.10" z="80.39" scale="0.91"/>
      <Orientation y="1.013"/>
    </Entity>
    <Entity uid="141627824">
      <Template>nature/pine</Template>
      <Position x="80.39" z="13.90" scale="0.91"/>
      <Orientation y="1.013"/>
    </Entity>
    <Entity uid="142078569">
      <Template>nature/pine</Template>
      <Position x="135.61" z="202.10" scale="0.91"/>
      <Orientation y="1.013"/>
    </Entity>
    <Entity uid="142094814">
      <Template>nature/pine</Template>
      <Position x="89.82" z="174.76" scale="0.94"/>
      <Orientation y="-1.899"/>
    </Entity>
    <Entity uid="142962207">
      <Template>nature/pine</Template>
      <Position x="126.18" z="41.24" scale="0.94"/>
      <Orientation y="-1.899"/>
    </Entity>
    <Entity uid="143425551">
      <Template>nature/pine</Template>
      <Position x="41.24" z="89.82" scale="0.94"/>
      <Orientation y="-1.899"/>
    </Entity>
    <Entity uid="143551517">
      <Template>nature/pine</Template>
      <Position x="174.76" z="126.18" scale="0.94"/>
      <Orientation y="-1.899"/>
    </Entity>
    <Entity uid="143708153">
      <Template>nature/oak</Template>
      <Position x="194.73" z="48.29" scale="0.89"/>
      <Orientation y="2.073"/>
    </Entity>
    <Entity uid="144201649">
      <Template>nature/oak</Template>
      <Position x="21.27" z="167.71" scale="0.89"/>
      <Orientation y="2.073"/>
    </Entity>
    <Entity uid="144277289">
      <Template>nature/oak</Template>
      <Position x="167.71" z="194.73" scale="0.89"/>
      <Orientation y="2.073"/>
    </Entity>
    <Entity uid="144744691">
      <Template>nature/oak</Template>
      <Position x="48.29" z="21.27" scale="0.89"/>
      <Orientation y="2.073"/>
    </Entity>
    <Entity uid="145358339">
      <Template>nature/pine</Template>
      <Position x="60.31" z="17.30" scale="0.86"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="145530094">
      <Template>nature/pine</Template>
      <Position x="155.69" z="198.70" scale="0.86"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="145544929">
      <Template>nature/pine</Template>
      <Position x="198.70" z="60.31" scale="0.86"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="145566758">
      <Template>nature/pine</Template>
      <Position x="17.30" z="155.69" scale="0.86"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="146112003">
      <Template>nature/pine</Template>
      <Position x="29.48" z="150.19" scale="1.02"/>
      <Orientation y="2.999"/>
    </Entity>
    <Entity uid="147159273">
      <Template>nature/pine</Template>
      <Position x="186.52" z="65.81" scale="1.02"/>
      <Orientation y="2.999"/>
    </Entity>
    <Entity uid="147184448">
      <Template>nature/pine</Template>
      <Position x="65.81" z="29.48" scale="1.02"/>
      <Orientation y="2.999"/>
    </Entity>
    <Entity uid="147857742">
      <Template>nature/pine</Template>
      <Position x="150.19" z="186.52" scale="1.02"/>
      <Orientation y="2.999"/>
    </Entity>
    <Entity uid="148758661">
      <Template>nature/pine</Template>
      <Position x="61.49" z="36.06" scale="1.03"/>
      <Orientation y="-1.597"/>
    </Entity>
    <Entity uid="149730528">
      <Template>nature/pine</Template>
      <Position x="154.51" z="179.94" scale="1.03"/>
      <Orientation y="-1.597"/>
    </Entity>
    <Entity uid="149873656">
      <Template>nature/pine</Template>
      <Position x="179.94" z="61.49" scale="1.03"/>
      <Orientation y="-1.597"/>
    </Entity>
    <Entity uid="150114928">
      <Template>nature/pine</Template>
      <Position x="36.06" z="154.51" scale="1.03"/>
      <Orientation y="-1.597"/>
    </Entity>
    <Entity uid="150942487">
      <Template>nature/oak</Template>
      <Position x="69.89" z="179.02" scale="1.06"/>
      <Orientation y="1.618"/>
    </Entity>
    <Entity uid="151048769">
      <Template>nature/oak</Template>
      <Position x="146.11" z="36.98" scale="1.06"/>
      <Orientation y="1.618"/>
    </Entity>
    <Entity uid="151793299">
      <Template>nature/oak</Template>
      <Position x="36.98" z="69.89" scale="1.06"/>
      <Orientation y="1.618"/>
    </Entity>
    <Entity uid="152455647">
      <Template>nature/oak</Template>
      <Position x="179.02" z="146.11" scale="1.06"/>
      <Orientation y="1.618"/>
    </Entity>
    <Entity uid="152572685">
      <Template>nature/pine</Template>
      <Position x="149.36" z="193.56" scale="1.14"/>
      <Orientation y="-0.492"/>
    </Entity>
    <Entity uid="152921248">
      <Template>nature/pine</Template>
      <Position x="66.64" z="22.44" scale="1.14"/>
      <Orientation y="-0.492"/>
    </Entity>
    <Entity uid="153581975">
      <Template>nature/pine</Template>
      <Position x="22.44" z="149.36" scale="1.14"/>
      <Orientation y="-0.492"/>
    </Entity>
    <Entity uid="153639848">
      <Template>nature/pine</Template>
      <Position x="193.56" z="66.64" scale="1.14"/>
      <Orientation y="-0.492"/>
    </Entity>
    <Entity uid="153819473">
      <Template>nature/oak</Template>
      <Position x="28.72" z="64.58" scale="0.97"/>
      <Orientation y="-1.907"/>
    </Entity>
    <Entity uid="153946088">
      <Template>nature/oak</Template>
      <Position x="187.28" z="151.42" scale="0.97"/>
      <Orientation y="-1.907"/>
    </Entity>
    <Entity uid="154466200">
      <Template>nature/oak</Template>
      <Position x="151.42" z="28.72" scale="0.97"/>
      <Orientation y="-1.907"/>
    </Entity>
    <Entity uid="154637728">
      <Template>nature/oak</Template>
      <Position x="64.58" z="187.28" scale="0.97"/>
      <Orientation y="-1.907"/>
    </Entity>
    <Entity uid="155193600">
      <Template>nature/pine</Template>
      <Position x="153.30" z="194.02" scale="0.87"/>
      <Orientation y="-2.102"/>
    </Entity>
    <Entity uid="155254198">
      <Template>nature/pine</Template>
      <Position x="62.70" z="21.98" scale="0.87"/>
      <Orientation y="-2.102"/>
    </Entity>
    <Entity uid="155541540">
      <Template>nature/pine</Template>
      <Position x="21.98" z="153.30" scale="0.87"/>
      <Orientation y="-2.102"/>
    </Entity>
    <Entity uid="155859298">
      <Template>nature/pine</Template>
      <Position x="194.02" z="62.70" scale="0.87"/>
      <Orientation y="-2.102"/>
    </Entity>
    <Entity uid="155963473">
      <Template>nature/pine</Template>
      <Position x="23.47" z="122.28" scale="1.08"/>
      <Orientation y="2.598"/>
    </Entity>
    <Entity uid="156101319">
      <Template>nature/pine</Template>
      <Position x="192.53" z="93.72" scale="1.08"/>
      <Orientation y="2.598"/>
    </Entity>
    <Entity uid="156206443">
      <Template>nature/pine</Template>
      <Position x="93.72" z="23.47" scale="1.08"/>
      <Orientation y="2.598"/>
    </Entity>
    <Entity uid="156509922">
      <Template>nature/pine</Template>
      <Position x="122.28" z="192.53" scale="1.08"/>
      <Orientation y="2.598"/>
    </Entity>
    <Entity uid="156591241">
      <Template>nature/oak</Template>
      <Position x="23.57" z="172.29" scale="0.98"/>
      <Orientation y="1.590"/>
    </Entity>
    <Entity uid="156697689">
      <Template>nature/oak</Template>
      <Position x="192.43" z="43.71" scale="0.98"/>
      <Orientation y="1.590"/>
    </Entity>
    <Entity uid="156817165">
      <Template>nature/oak</Template>
      <Position x="43.71" z="23.57" scale="0.98"/>
      <Orientation y="1.590"/>
    </Entity>
    <Entity uid="157018760">
      <Template>nature/oak</Template>
      <Position x="172.29" z="192.43" scale="0.98"/>
      <Orientation y="1.590"/>
    </Entity>
    <Entity uid="157507156">
      <Template>nature/oak</Template>
      <Position x="152.85" z="13.54" scale="0.87"/>
      <Orientation y="2.737"/>
    </Entity>
    <Entity uid="158089993">
      <Template>nature/oak</Template>
      <Position x="63.15" z="202.46" scale="0.87"/>
      <Orientation y="2.737"/>
    </Entity>
    <Entity uid="158321458">
      <Template>nature/oak</Template>
      <Position x="202.46" z="152.85" scale="0.87"/>
      <Orientation y="2.737"/>
    </Entity>
    <Entity uid="159283707">
      <Template>nature/oak</Template>
      <Position x="13.54" z="63.15" scale="0.87"/>
      <Orientation y="2.737"/>
    </Entity>
    <Entity uid="159480784">
      <Template>nature/pine</Template>
      <Position x="120.39" z="17.06" scale="0.94"/>
      <Orientation y="2.828"/>
    </Entity>
    <Entity uid="160183109">
      <Template>nature/pine</Template>
      <Position x="95.61" z="198.94" scale="0.94"/>
      <Orientation y="2.828"/>
    </Entity>
    <Entity uid="160369865">
      <Template>nature/pine</Template>
      <Position x="198.94" z="120.39" scale="0.94"/>
      <Orientation y="2.828"/>
    </Entity>
    <Entity uid="160496501">
      <Template>nature/pine</Template>
      <Position x="17.06" z="95.61" scale="0.94"/>
      <Orientation y="2.828"/>
    </Entity>
    <Entity uid="161611830">
      <Template>nature/birch</Template>
      <Position x="138.84" z="113.09" scale="1.02"/>
      <Orientation y="-1.560"/>
    </Entity>
    <Entity uid="162128511">
      <Template>nature/birch</Template>
      <Position x="77.16" z="102.91" scale="1.02"/>
      <Orientation y="-1.560"/>
    </Entity>
    <Entity uid="162138808">
      <Template>nature/birch</Template>
      <Position x="102.91" z="138.84" scale="1.02"/>
      <Orientation y="-1.560"/>
    </Entity>
    <Entity uid="162957179">
      <Template>nature/birch</Template>
      <Position x="113.09" z="77.16" scale="1.02"/>
      <Orientation y="-1.560"/>
    </Entity>
    <Entity uid="163125640">
      <Template>nature/pine</Template>
      <Position x="90.51" z="21.81" scale="0.95"/>
      <Orientation y="-0.925"/>
    </Entity>
    <Entity uid="163211910">
      <Template>nature/pine</Template>
      <Position x="125.49" z="194.19" scale="0.95"/>
      <Orientation y="-0.925"/>
    </Entity>
    <Entity uid="163379391">
      <Template>nature/pine</Template>
      <Position x="194.19" z="90.51" scale="0.95"/>
      <Orientation y="-0.925"/>
    </Entity>
    <Entity uid="163785334">
      <Template>nature/pine</Template>
      <Position x="21.81" z="125.49" scale="0.95"/>
      <Orientation y="-0.925"/>
    </Entity>
    <Entity uid="164173969">
      <Template>nature/oak</Template>
      <Position x="16.57" z="52.23" scale="0.91"/>
      <Orientation y="0.961"/>
    </Entity>
    <Entity uid="164270587">
      <Template>nature/oak</Template>
      <Position x="199.43" z="163.77" scale="0.91"/>
      <Orientation y="0.961"/>
    </Entity>
    <Entity uid="164426622">
      <Template>nature/oak</Template>
      <Position x="163.77" z="16.57" scale="0.91"/>
      <Orientation y="0.961"/>
    </Entity>
    <Entity uid="164515507">
      <Template>nature/oak</Template>
      <Position x="52.23" z="199.43" scale="0.91"/>
      <Orientation y="0.961"/>
    </Entity>
    <Entity uid="164615621">
      <Template>nature/oak</Template>
      <Position x="182.58" z="139.09" scale="1.02"/>
      <Orientation y="-0.059"/>
    </Entity>
    <Entity uid="165362296">
      <Template>nature/oak</Template>
      <Position x="33.42" z="76.91" scale="1.02"/>
      <Orientation y="-0.059"/>
    </Entity>
    <Entity uid="165798866">
      <Template>nature/oak</Template>
      <Position x="76.91" z="182.58" scale="1.02"/>
      <Orientation y="-0.059"/>
    </Entity>
    <Entity uid="167554647">
      <Template>nature/oak</Template>
      <Position x="139.09" z="33.42" scale="1.02"/>
      <Orientation y="-0.059"/>
    </Entity>
    <Entity uid="168129560">
      <Template>nature/oak</Template>
      <Position x="189.80" z="48.34" scale="1.11"/>
      <Orientation y="2.725"/>
    </Entity>
    <Entity uid="169554236">
      <Template>nature/oak</Template>
      <Position x="26.20" z="167.66" scale="1.11"/>
      <Orientation y="2.725"/>
    </Entity>
    <Entity uid="170300116">
      <Template>nature/oak</Template>
      <Position x="167.66" z="189.80" scale="1.11"/>
      <Orientation y="2.725"/>
    </Entity>
    <Entity uid="170860798">
      <Template>nature/oak</Template>
      <Position x="48.34" z="26.20" scale="1.11"/>
      <Orientation y="2.725"/>
    </Entity>
    <Entity uid="171167383">
      <Template>nature/pine</Template>
      <Position x="199.87" z="123.93" scale="0.88"/>
      <Orientation y="-3.041"/>
    </Entity>
    <Entity uid="171531374">
      <Template>nature/pine</Template>
      <Position x="16.13" z="92.07" scale="0.88"/>
      <Orientation y="-3.041"/>
    </Entity>
    <Entity uid="172901121">
      <Template>nature/pine</Template>
      <Position x="92.07" z="199.87" scale="0.88"/>
      <Orientation y="-3.041"/>
    </Entity>
    <Entity uid="172927318">
      <Template>nature/pine</Template>
      <Position x="123.93" z="16.13" scale="0.88"/>
      <Orientation y="-3.041"/>
    </Entity>
    <Entity uid="172964528">
      <Template>nature/pine</Template>
      <Position x="42.97" z="83.33" scale="1.02"/>
      <Orientation y="-0.522"/>
    </Entity>
    <Entity uid="174894801">
      <Template>nature/pine</Template>
      <Position x="173.03" z="132.67" scale="1.02"/>
      <Orientation y="-0.522"/>
    </Entity>
    <Entity uid="175130329">
      <Template>nature/pine</Template>
      <Position x="132.67" z="42.97" scale="1.02"/>
      <Orientation y="-0.522"/>
    </Entity>
    <Entity uid="175461135">
      <Template>nature/pine</Template>
      <Position x="83.33" z="173.03" scale="1.02"/>
      <Orientation y="-0.522"/>
    </Entity>
    <Entity uid="176290323">
      <Template>nature/pine</Template>
      <Position x="33.99" z="21.98" scale="0.97"/>
      <Orientation y="-0.780"/>
    </Entity>
    <Entity uid="176586434">
      <Template>nature/pine</Template>
      <Position x="182.01" z="194.02" scale="0.97"/>
      <Orientation y="-0.780"/>
    </Entity>
    <Entity uid="176648259">
      <Template>nature/pine</Template>
      <Position x="194.02" z="33.99" scale="0.97"/>
      <Orientation y="-0.780"/>
    </Entity>
    <Entity uid="176742840">
      <Template>nature/pine</Template>
      <Position x="21.98" z="182.01" scale="0.97"/>
      <Orientation y="-0.780"/>
    </Entity>
    <Entity uid="176746774">
      <Template>nature/pine</Template>
      <Position x="36.37" z="204.24" scale="0.97"/>
      <Orientation y="2.921"/>
    </Entity>
    <Entity uid="177713167">
      <Template>nature/pine</Template>
      <Position x="179.63" z="11.76" scale="0.97"/>
      <Orientation y="2.921"/>
    </Entity>
    <Entity uid="178786386">
      <Template>nature/pine</Template>
      <Position x="11.76" z="36.37" scale="0.97"/>
      <Orientation y="2.921"/>
    </Entity>
    <Entity uid="179826275">
      <Template>nature/pine</Template>
      <Position x="204.24" z="179.63" scale="0.97"/>
      <Orientation y="2.921"/>
    </Entity>
    <Entity uid="179972773">
      <Template>nature/birch</Template>
      <Position x="155.90" z="13.59" scale="0.94"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="180213290">
      <Template>nature/birch</Template>
      <Position x="60.10" z="202.41" scale="0.94"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="181675235">
      <Template>nature/birch</Template>
      <Position x="202.41" z="155.90" scale="0.94"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="183355204">
      <Template>nature/birch</Template>
      <Position x="13.59" z="60.10" scale="0.94"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="183523677">
      <Template>nature/oak</Template>
      <Position x="190.54" z="158.04" scale="0.95"/>
      <Orientation y="1.987"/>
    </Entity>
    <Entity uid="184663926">
      <Template>nature/oak</Template>
      <Position x="25.46" z="57.96" scale="0.95"/>
      <Orientation y="1.987"/>
    </Entity>
    <Entity uid="184896619">
      <Template>nature/oak</Template>
      <Position x="57.96" z="190.54" scale="0.95"/>
      <Orientation y="1.987"/>
    </Entity>
    <Entity uid="185672695">
      <Template>nature/oak</Template>
      <Position x="158.04" z="25.46" scale="0.95"/>
      <Orientation y="1.987"/>
    </Entity>
    <Entity uid="185870587">
      <Template>nature/pine</Template>
      <Position x="122.86" z="43.25" scale="0.96"/>
      <Orientation y="-0.981"/>
    </Entity>
    <Entity uid="186313892">
      <Template>nature/pine</Template>
      <Position x="93.14" z="172.75" scale="0.96"/>
      <Orientation y="-0.981"/>
    </Entity>
    <Entity uid="186357427">
      <Template>nature/pine</Template>
      <Position x="172.75" z="122.86" scale="0.96"/>
      <Orientation y="-0.981"/>
    </Entity>
    <Entity uid="187602203">
      <Template>nature/pine</Template>
      <Position x="43.25" z="93.14" scale="0.96"/>
      <Orientation y="-0.981"/>
    </Entity>
    <Entity uid="187670892">
      <Template>nature/pine</Template>
      <Position x="134.73" z="192.62" scale="0.86"/>
      <Orientation y="1.120"/>
    </Entity>
    <Entity uid="188702930">
      <Template>nature/pine</Template>
      <Position x="81.27" z="23.38" scale="0.86"/>
      <Orientation y="1.120"/>
    </Entity>
    <Entity uid="190289214">
      <Template>nature/pine</Template>
      <Position x="23.38" z="134.73" scale="0.86"/>
      <Orientation y="1.120"/>
    </Entity>
    <Entity uid="191615153">
      <Template>nature/pine</Template>
      <Position x="192.62" z="81.27" scale="0.86"/>
      <Orientation y="1.120"/>
    </Entity>
    <Entity uid="191789490">
      <Template>nature/oak</Template>
      <Position x="125.43" z="50.21" scale="0.92"/>
      <Orientation y="3.057"/>
    </Entity>
    <Entity uid="191965190">
      <Template>nature/oak</Template>
      <Position x="90.57" z="165.79" scale="0.92"/>
      <Orientation y="3.057"/>
    </Entity>
    <Entity uid="192278293">
      <Template>nature/oak</Template>
      <Position x="165.79" z="125.43" scale="0.92"/>
      <Orientation y="3.057"/>
    </Entity>
    <Entity uid="194328415">
      <Template>nature/oak</Template>
      <Position x="50.21" z="90.57" scale="0.92"/>
      <Orientation y="3.057"/>
    </Entity>
    <Entity uid="194798346">
      <Template>nature/oak</Template>
      <Position x="31.17" z="31.17" scale="0.92"/>
      <Orientation y="-0.165"/>
    </Entity>
    <Entity uid="194857308">
      <Template>nature/oak</Template>
      <Position x="184.83" z="184.83" scale="0.92"/>
      <Orientation y="-0.165"/>
    </Entity>
    <Entity uid="195311456">
      <Template>nature/oak</Template>
      <Position x="184.83" z="31.17" scale="0.92"/>
      <Orientation y="-0.165"/>
    </Entity>
    <Entity uid="196540958">
      <Template>nature/oak</Template>
      <Position x="31.17" z="184.83" scale="0.92"/>
      <Orientation y="-0.165"/>
    </Entity>
    <Entity uid="196713702">
      <Template>nature/oak</Template>
      <Position x="18.10" z="174.88" scale="0.99"/>
      <Orientation y="2.353"/>
    </Entity>
    <Entity uid="197559960">
      <Template>nature/oak</Template>
      <Position x="197.90" z="41.12" scale="0.99"/>
      <Orientation y="2.353"/>
    </Entity>
    <Entity uid="197627667">
      <Template>nature/oak</Template>
      <Position x="41.12" z="18.10" scale="0.99"/>
      <Orientation y="2.353"/>
    </Entity>
    <Entity uid="198019828">
      <Template>nature/oak</Template>
      <Position x="174.88" z="197.90" scale="0.99"/>
      <Orientation y="2.353"/>
    </Entity>
    <Entity uid="198304554">
      <Template>nature/oak</Template>
      <Position x="135.87" z="21.88" scale="0.93"/>
      <Orientation y="3.069"/>
    </Entity>
    <Entity uid="198919588">
      <Template>nature/oak</Template>
      <Position x="80.13" z="194.12" scale="0.93"/>
      <Orientation y="3.069"/>
    </Entity>
    <Entity uid="199642436">
      <Template>nature/oak</Template>
      <Position x="194.12" z="135.87" scale="0.93"/>
      <Orientation y="3.069"/>
    </Entity>
    <Entity uid="199726143">
      <Template>nature/oak</Template>
      <Position x="21.88" z="80.13" scale="0.93"/>
      <Orientation y="3.069"/>
    </Entity>
    <Entity uid="199941347">
      <Template>nature/pine</Template>
      <Position x="117.32" z="197.07" scale="0.91"/>
      <Orientation y="2.099"/>
    </Entity>
    <Entity uid="199981145">
      <Template>nature/pine</Template>
      <Position x="98.68" z="18.93" scale="0.91"/>
      <Orientation y="2.099"/>
    </Entity>
    <Entity uid="200354467">
      <Template>nature/pine</Template>
      <Position x="18.93" z="117.32" scale="0.91"/>
      <Orientation y="2.099"/>
    </Entity>
    <Entity uid="201376950">
      <Template>nature/pine</Template>
      <Position x="197.07" z="98.68" scale="0.91"/>
      <Orientation y="2.099"/>
    </Entity>
    <Entity uid="201844306">
      <Template>nature/oak</Template>
      <Position x="125.35" z="204.75" scale="1.08"/>
      <Orientation y="-2.781"/>
    </Entity>
    <Entity uid="202081934">
      <Template>nature/oak</Template>
      <Position x="90.65" z="11.25" scale="1.08"/>
      <Orientation y="-2.781"/>
    </Entity>
    <Entity uid="202183495">
      <Template>nature/oak</Template>
      <Position x="11.25" z="125.35" scale="1.08"/>
      <Orientation y="-2.781"/>
    </Entity>
    <Entity uid="202327793">
      <Template>nature/oak</Template>
      <Position x="204.75" z="90.65" scale="1.08"/>
      <Orientation y="-2.781"/>
    </Entity>
    <Entity uid="202824105">
      <Template>nature/birch</Template>
      <Position x="14.91" z="47.13" scale="0.94"/>
      <Orientation y="1.807"/>
    </Entity>
    <Entity uid="202937235">
      <Template>nature/birch</Template>
      <Position x="201.09" z="168.87" scale="0.94"/>
      <Orientation y="1.807"/>
    </Entity>
    <Entity uid="204288625">
      <Template>nature/birch</Template>
      <Position x="168.87" z="14.91" scale="0.94"/>
      <Orientation y="1.807"/>
    </Entity>
    <Entity uid="205596428">
      <Template>nature/birch</Template>
      <Position x="47.13" z="201.09" scale="0.94"/>
      <Orientation y="1.807"/>
    </Entity>
    <Entity uid="205706845">
      <Template>nature/pine</Template>
      <Position x="40.22" z="14.74" scale="1.04"/>
      <Orientation y="1.259"/>
    </Entity>
    <Entity uid="206121700">
      <Template>nature/pine</Template>
      <Position x="175.78" z="201.26" scale="1.04"/>
      <Orientation y="1.259"/>
    </Entity>
    <Entity uid="206694839">
      <Template>nature/pine</Template>
      <Position x="201.26" z="40.22" scale="1.04"/>
      <Orientation y="1.259"/>
    </Entity>
    <Entity uid="207099903">
      <Template>nature/pine</Template>
      <Position x="14.74" z="175.78" scale="1.04"/>
      <Orientation y="1.259"/>
    </Entity>
    <Entity uid="207197279">
      <Template>nature/oak</Template>
      <Position x="90.21" z="56.92" scale="0.95"/>
      <Orientation y="0.890"/>
    </Entity>
    <Entity uid="207268441">
      <Template>nature/oak</Template>
      <Position x="125.79" z="159.08" scale="0.95"/>
      <Orientation y="0.890"/>
    </Entity>
    <Entity uid="207955248">
      <Template>nature/oak</Template>
      <Position x="159.08" z="90.21" scale="0.95"/>
      <Orientation y="0.890"/>
    </Entity>
    <Entity uid="208347149">
      <Template>nature/oak</Template>
      <Position x="56.92" z="125.79" scale="0.95"/>
      <Orientation y="0.890"/>
    </Entity>
    <Entity uid="208846046">
      <Template>nature/oak</Template>
      <Position x="26.39" z="162.62" scale="0.89"/>
      <Orientation y="1.846"/>
    </Entity>
    <Entity uid="208935083">
      <Template>nature/oak</Template>
      <Position x="189.61" z="53.38" scale="0.89"/>
      <Orientation y="1.846"/>
    </Entity>
    <Entity uid="209157397">
      <Template>nature/oak</Template>
      <Position x="53.38" z="26.39" scale="0.89"/>
      <Orientation y="1.846"/>
    </Entity>
    <Entity uid="209515187">
      <Template>nature/oak</Template>
      <Position x="162.62" z="189.61" scale="0.89"/>
      <Orientation y="1.846"/>
    </Entity>
    <Entity uid="209547303">
      <Template>nature/pine</Template>
      <Position x="201.16" z="103.19" scale="1.11"/>
      <Orientation y="-2.619"/>
    </Entity>
    <Entity uid="210252884">
      <Template>nature/pine</Template>
      <Position x="14.84" z="112.81" scale="1.11"/>
      <Orientation y="-2.619"/>
    </Entity>
    <Entity uid="211062592">
      <Template>nature/pine</Template>
      <Position x="112.81" z="201.16" scale="1.11"/>
      <Orientation y="-2.619"/>
    </Entity>
    <Entity uid="211311515">
      <Template>nature/pine</Template>
      <Position x="103.19" z="14.84" scale="1.11"/>
      <Orientation y="-2.619"/>
    </Entity>
    <Entity uid="212351859">
      <Template>nature/oak</Template>
      <Position x="22.24" z="70.14" scale="0.98"/>
      <Orientation y="1.639"/>
    </Entity>
    <Entity uid="212465365">
      <Template>nature/oak</Template>
      <Position x="193.76" z="145.86" scale="0.98"/>
      <Orientation y="1.639"/>
    </Entity>
    <Entity uid="213644020">
      <Template>nature/oak</Template>
      <Position x="145.86" z="22.24" scale="0.98"/>
      <Orientation y="1.639"/>
    </Entity>
    <Entity uid="213774178">
      <Template>nature/oak</Template>
      <Position x="70.14" z="193.76" scale="0.98"/>
      <Orientation y="1.639"/>
    </Entity>
    <Entity uid="214806974">
      <Template>nature/oak</Template>
      <Position x="37.66" z="193.40" scale="0.88"/>
      <Orientation y="-3.086"/>
    </Entity>
    <Entity uid="215092682">
      <Template>nature/oak</Template>
      <Position x="178.34" z="22.60" scale="0.88"/>
      <Orientation y="-3.086"/>
    </Entity>
    <Entity uid="215175864">
      <Template>nature/oak</Template>
      <Position x="22.60" z="37.66" scale="0.88"/>
      <Orientation y="-3.086"/>
    </Entity>
    <Entity uid="217243384">
      <Template>nature/oak</Template>
      <Position x="193.40" z="178.34" scale="0.88"/>
      <Orientation y="-3.086"/>
    </Entity>
    <Entity uid="217258570">
      <Template>nature/oak</Template>
      <Position x="89.02" z="44.84" scale="1.07"/>
      <Orientation y="0.495"/>
    </Entity>
    <Entity uid="217377588">
      <Template>nature/oak</Template>
      <Position x="126.98" z="171.16" scale="1.07"/>
      <Orientation y="0.495"/>
    </Entity>
    <Entity uid="218011319">
      <Template>nature/oak</Template>
      <Position x="171.16" z="89.02" scale="1.07"/>
      <Orientation y="0.495"/>
    </Entity>
    <Entity uid="218984310">
      <Template>nature/oak</Template>
      <Position x="44.84" z="126.98" scale="1.07"/>
      <Orientation y="0.495"/>
    </Entity>
    <Entity uid="220232324">
      <Template>nature/pine</Template>
      <Position x="43.31" z="96.19" scale="0.87"/>
      <Orientation y="2.977"/>
    </Entity>
    <Entity uid="220628853">
      <Template>nature/pine</Template>
      <Position x="172.69" z="119.81" scale="0.87"/>
      <Orientation y="2.977"/>
    </Entity>
    <Entity uid="220888468">
      <Template>nature/pine</Template>
      <Position x="119.81" z="43.31" scale="0.87"/>
      <Orientation y="2.977"/>
    </Entity>
    <Entity uid="220966631">
      <Template>nature/pine</Template>
      <Position x="96.19" z="172.69" scale="0.87"/>
      <Orientation y="2.977"/>
    </Entity>
    <Entity uid="221358094">
      <Template>nature/pine</Template>
      <Position x="178.29" z="127.19" scale="0.96"/>
      <Orientation y="-1.642"/>
    </Entity>
    <Entity uid="223228434">
      <Template>nature/pine</Template>
      <Position x="37.71" z="88.81" scale="0.96"/>
      <Orientation y="-1.642"/>
    </Entity>
    <Entity uid="224807518">
      <Template>nature/pine</Template>
      <Position x="88.81" z="178.29" scale="0.96"/>
      <Orientation y="-1.642"/>
    </Entity>
    <Entity uid="224993552">
      <Template>nature/pine</Template>
      <Position x="127.19" z="37.71" scale="0.96"/>
      <Orientation y="-1.642"/>
    </Entity>
    <Entity uid="225001435">
      <Template>nature/pine</Template>
      <Position x="39.48" z="204.30" scale="0.92"/>
      <Orientation y="2.602"/>
    </Entity>
    <Entity uid="225288875">
      <Template>nature/pine</Template>
      <Position x="176.52" z="11.70" scale="0.92"/>
      <Orientation y="2.602"/>
    </Entity>
    <Entity uid="225462142">
      <Template>nature/pine</Template>
      <Position x="11.70" z="39.48" scale="0.92"/>
      <Orientation y="2.602"/>
    </Entity>
    <Entity uid="225611781">
      <Template>nature/pine</Template>
      <Position x="204.30" z="176.52" scale="0.92"/>
      <Orientation y="2.602"/>
    </Entity>
    <Entity uid="225889509">
      <Template>nature/oak</Template>
      <Position x="14.00" z="147.31" scale="0.93"/>
      <Orientation y="-1.177"/>
    </Entity>
    <Entity uid="226093558">
      <Template>nature/oak</Template>
      <Position x="202.00" z="68.69" scale="0.93"/>
      <Orientation y="-1.177"/>
    </Entity>
    <Entity uid="226667465">
      <Template>nature/oak</Template>
      <Position x="68.69" z="14.00" scale="0.93"/>
      <Orientation y="-1.177"/>
    </Entity>
    <Entity uid="227214163">
      <Template>nature/oak</Template>
      <Position x="147.31" z="202.00" scale="0.93"/>
      <Orientation y="-1.177"/>
    </Entity>
    <Entity uid="227219174">
      <Template>nature/pine</Template>
      <Position x="27.07" z="123.92" scale="1.04"/>
      <Orientation y="-0.027"/>
    </Entity>
    <Entity uid="227724292">
      <Template>nature/pine</Template>
      <Position x="188.93" z="92.08" scale="1.04"/>
      <Orientation y="-0.027"/>
    </Entity>
    <Entity uid="228048870">
      <Template>nature/pine</Template>
      <Position x="92.08" z="27.07" scale="1.04"/>
      <Orientation y="-0.027"/>
    </Entity>
    <Entity uid="228239320">
      <Template>nature/pine</Template>
      <Position x="123.92" z="188.93" scale="1.04"/>
      <Orientation y="-0.027"/>
    </Entity>
    <Entity uid="229160099">
      <Template>nature/pine</Template>
      <Position x="122.01" z="46.45" scale="1.04"/>
      <Orientation y="0.402"/>
    </Entity>
    <Entity uid="229427827">
      <Template>nature/pine</Template>
      <Position x="93.99" z="169.55" scale="1.04"/>
      <Orientation y="0.402"/>
    </Entity>
    <Entity uid="229590860">
      <Template>nature/pine</Template>
      <Position x="169.55" z="122.01" scale="1.04"/>
      <Orientation y="0.402"/>
    </Entity>
    <Entity uid="229734109">
      <Template>nature/pine</Template>
      <Position x="46.45" z="93.99" scale="1.04"/>
      <Orientation y="0.402"/>
    </Entity>
    <Entity uid="229771523">
      <Template>nature/oak</Template>
      <Position x="141.28" z="18.42" scale="1.10"/>
      <Orientation y="0.447"/>
    </Entity>
    <Entity uid="229918308">
      <Template>nature/oak</Template>
      <Position x="74.72" z="197.58" scale="1.10"/>
      <Orientation y="0.447"/>
    </Entity>
    <Entity uid="231417440">
      <Template>nature/oak</Template>
      <Position x="197.58" z="141.28" scale="1.10"/>
      <Orientation y="0.447"/>
    </Entity>
    <Entity uid="231534574">
      <Template>nature/oak</Template>
      <Position x="18.42" z="74.72" scale="1.10"/>
      <Orientation y="0.447"/>
    </Entity>
    <Entity uid="231546071">
      <Template>nature/pine</Template>
      <Position x="17.44" z="150.21" scale="1.15"/>
      <Orientation y="2.946"/>
    </Entity>
    <Entity uid="232014033">
      <Template>nature/pine</Template>
      <Position x="198.56" z="65.79" scale="1.15"/>
      <Orientation y="2.946"/>
    </Entity>
    <Entity uid="232593437">
      <Template>nature/pine</Template>
      <Position x="65.79" z="17.44" scale="1.15"/>
      <Orientation y="2.946"/>
    </Entity>
    <Entity uid="232939476">
      <Template>nature/pine</Template>
      <Position x="150.21" z="198.56" scale="1.15"/>
      <Orientation y="2.946"/>
    </Entity>
    <Entity uid="233788048">
      <Template>nature/oak</Template>
      <Position x="201.93" z="137.48" scale="0.94"/>
      <Orientation y="2.037"/>
    </Entity>
    <Entity uid="233897014">
      <Template>nature/oak</Template>
      <Position x="14.07" z="78.52" scale="0.94"/>
      <Orientation y="2.037"/>
    </Entity>
    <Entity uid="234037285">
      <Template>nature/oak</Template>
      <Position x="78.52" z="201.93" scale="0.94"/>
      <Orientation y="2.037"/>
    </Entity>
    <Entity uid="234161144">
      <Template>nature/oak</Template>
      <Position x="137.48" z="14.07" scale="0.94"/>
      <Orientation y="2.037"/>
    </Entity>
    <Entity uid="234308350">
      <Template>nature/oak</Template>
      <Position x="190.57" z="136.49" scale="0.93"/>
      <Orientation y="-2.542"/>
    </Entity>
    <Entity uid="235197335">
      <Template>nature/oak</Template>
      <Position x="25.43" z="79.51" scale="0.93"/>
      <Orientation y="-2.542"/>
    </Entity>
    <Entity uid="235226066">
      <Template>nature/oak</Template>
      <Position x="79.51" z="190.57" scale="0.93"/>
      <Orientation y="-2.542"/>
    </Entity>
    <Entity uid="235363152">
      <Template>nature/oak</Template>
      <Position x="136.49" z="25.43" scale="0.93"/>
      <Orientation y="-2.542"/>
    </Entity>
    <Entity uid="235498952">
      <Template>nature/oak</Template>
      <Position x="36.80" z="62.76" scale="0.92"/>
      <Orientation y="0.786"/>
    </Entity>
    <Entity uid="235582809">
      <Template>nature/oak</Template>
      <Position x="179.20" z="153.24" scale="0.92"/>
      <Orientation y="0.786"/>
    </Entity>
    <Entity uid="235699501">
      <Template>nature/oak</Template>
      <Position x="153.24" z="36.80" scale="0.92"/>
      <Orientation y="0.786"/>
    </Entity>
    <Entity uid="235954842">
      <Template>nature/oak</Template>
      <Position x="62.76" z="179.20" scale="0.92"/>
      <Orientation y="0.786"/>
    </Entity>
    <Entity uid="236696216">
      <Template>nature/pine</Template>
      <Position x="60.28" z="25.65" scale="0.94"/>
      <Orientation y="-0.946"/>
    </Entity>
    <Entity uid="236881854">
      <Template>nature/pine</Template>
      <Position x="155.72" z="190.35" scale="0.94"/>
      <Orientation y="-0.946"/>
    </Entity>
    <Entity uid="236924257">
      <Template>nature/pine</Template>
      <Position x="190.35" z="60.28" scale="0.94"/>
      <Orientation y="-0.946"/>
    </Entity>
    <Entity uid="237170781">
      <Template>nature/pine</Template>
      <Position x="25.65" z="155.72" scale="0.94"/>
      <Orientation y="-0.946"/>
    </Entity>
    <Entity uid="237903051">
      <Template>nature/pine</Template>
      <Position x="165.02" z="94.85" scale="1.03"/>
      <Orientation y="-1.174"/>
    </Entity>
    <Entity uid="237904523">
      <Template>nature/pine</Template>
      <Position x="50.98" z="121.15" scale="1.03"/>
      <Orientation y="-1.174"/>
    </Entity>
    <Entity uid="238419606">
      <Template>nature/pine</Template>
      <Position x="121.15" z="165.02" scale="1.03"/>
      <Orientation y="-1.174"/>
    </Entity>
    <Entity uid="238534923">
      <Template>nature/pine</Template>
      <Position x="94.85" z="50.98" scale="1.03"/>
      <Orientation y="-1.174"/>
    </Entity>
    <Entity uid="239180516">
      <Template>nature/oak</Template>
      <Position x="14.20" z="119.95" scale="1.12"/>
      <Orientation y="0.442"/>
    </Entity>
    <Entity uid="239739685">
      <Template>nature/oak</Template>
      <Position x="201.80" z="96.05" scale="1.12"/>
      <Orientation y="0.442"/>
    </Entity>
    <Entity uid="240647099">
      <Template>nature/oak</Template>
      <Position x="96.05" z="14.20" scale="1.12"/>
      <Orientation y="0.442"/>
    </Entity>
    <Entity uid="240675573">
      <Template>nature/oak</Template>
      <Position x="119.95" z="201.80" scale="1.12"/>
      <Orientation y="0.442"/>
    </Entity>
    <Entity uid="243271571">
      <Template>nature/oak</Template>
      <Position x="204.71" z="133.36" scale="1.07"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="243322656">
      <Template>nature/oak</Template>
      <Position x="11.29" z="82.64" scale="1.07"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="244541645">
      <Template>nature/oak</Template>
      <Position x="82.64" z="204.71" scale="1.07"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="244980222">
      <Template>nature/oak</Template>
      <Position x="133.36" z="11.29" scale="1.07"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="245046954">
      <Template>nature/pine</Template>
      <Position x="14.11" z="30.23" scale="0.87"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="245472602">
      <Template>nature/pine</Template>
      <Position x="201.89" z="185.77" scale="0.87"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="245523805">
      <Template>nature/pine</Template>
      <Position x="185.77" z="14.11" scale="0.87"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="246371648">
      <Template>nature/pine</Template>
      <Position x="30.23" z="201.89" scale="0.87"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="246372772">
      <Template>nature/oak</Template>
      <Position x="44.83" z="18.88" scale="1.12"/>
      <Orientation y="0.415"/>
    </Entity>
    <Entity uid="247333684">
      <Template>nature/oak</Template>
      <Position x="171.17" z="197.12" scale="1.12"/>
      <Orientation y="0.415"/>
    </Entity>
    <Entity uid="247615914">
      <Template>nature/oak</Template>
      <Position x="197.12" z="44.83" scale="1.12"/>
      <Orientation y="0.415"/>
    </Entity>
    <Entity uid="247644377">
      <Template>nature/oak</Template>
      <Position x="18.88" z="171.17" scale="1.12"/>
      <Orientation y="0.415"/>
    </Entity>
    <Entity uid="248092093">
      <Template>nature/pine</Template>
      <Position x="131.01" z="195.59" scale="1.05"/>
      <Orientation y="-2.437"/>
    </Entity>
    <Entity uid="248581180">
      <Template>nature/pine</Template>
      <Position x="84.99" z="20.41" scale="1.05"/>
      <Orientation y="-2.437"/>
    </Entity>
    <Entity uid="249192174">
      <Template>nature/pine</Template>
      <Position x="20.41" z="131.01" scale="1.05"/>
      <Orientation y="-2.437"/>
    </Entity>
    <Entity uid="249282146">
      <Template>nature/pine</Template>
      <Position x="195.59" z="84.99" scale="1.05"/>
      <Orientation y="-2.437"/>
    </Entity>
    <Entity uid="249424956">
      <Template>nature/pine</Template>
      <Position x="32.88" z="151.92" scale="0.88"/>
      <Orientation y="-0.692"/>
    </Entity>
    <Entity uid="249653388">
      <Template>nature/pine</Template>
      <Position x="183.12" z="64.08" scale="0.88"/>
      <Orientation y="-0.692"/>
    </Entity>
    <Entity uid="251204732">
      <Template>nature/pine</Template>
      <Position x="64.08" z="32.88" scale="0.88"/>
      <Orientation y="-0.692"/>
    </Entity>
    <Entity uid="251287944">
      <Template>nature/pine</Template>
      <Position x="151.92" z="183.12" scale="0.88"/>
      <Orientation y="-0.692"/>
    </Entity>
    <Entity uid="251544662">
      <Template>nature/pine</Template>
      <Position x="133.14" z="189.88" scale="1.06"/>
      <Orientation y="-2.195"/>
    </Entity>
    <Entity uid="251572474">
      <Template>nature/pine</Template>
      <Position x="82.86" z="26.12" scale="1.06"/>
      <Orientation y="-2.195"/>
    </Entity>
    <Entity uid="252736331">
      <Template>nature/pine</Template>
      <Position x="26.12" z="133.14" scale="1.06"/>
      <Orientation y="-2.195"/>
    </Entity>
    <Entity uid="253719925">
      <Template>nature/pine</Template>
      <Position x="189.88" z="82.86" scale="1.06"/>
      <Orientation y="-2.195"/>
    </Entity>
    <Entity uid="253814754">
      <Template>nature/pine</Template>
      <Position x="190.71" z="86.18" scale="1.08"/>
      <Orientation y="0.879"/>
    </Entity>
    <Entity uid="254158677">
      <Template>nature/pine</Template>
      <Position x="25.29" z="129.82" scale="1.08"/>
      <Orientation y="0.879"/>
    </Entity>
    <Entity uid="254590471">
      <Template>nature/pine</Template>
      <Position x="129.82" z="190.71" scale="1.08"/>
      <Orientation y="0.879"/>
    </Entity>
    <Entity uid="254947085">
      <Template>nature/pine</Template>
      <Position x="86.18" z="25.29" scale="1.08"/>
      <Orientation y="0.879"/>
    </Entity>
    <Entity uid="255660187">
      <Template>nature/oak</Template>
      <Position x="46.62" z="88.24" scale="1.10"/>
      <Orientation y="-0.485"/>
    </Entity>
    <Entity uid="255810294">
      <Template>nature/oak</Template>
      <Position x="169.38" z="127.76" scale="1.10"/>
      <Orientation y="-0.485"/>
    </Entity>
    <Entity uid="255997980">
      <Template>nature/oak</Template>
      <Position x="127.76" z="46.62" scale="1.10"/>
      <Orientation y="-0.485"/>
    </Entity>
    <Entity uid="256167134">
      <Template>nature/oak</Template>
      <Position x="88.24" z="169.38" scale="1.10"/>
      <Orientation y="-0.485"/>
    </Entity>
    <Entity uid="256762897">
      <Template>nature/pine</Template>
      <Position x="185.01" z="198.23" scale="0.86"/>
      <Orientation y="2.822"/>
    </Entity>
    <Entity uid="257882629">
      <Template>nature/pine</Template>
      <Position x="30.99" z="17.77" scale="0.86"/>
      <Orientation y="2.822"/>
    </Entity>
    <Entity uid="258163041">
      <Template>nature/pine</Template>
      <Position x="17.77" z="185.01" scale="0.86"/>
      <Orientation y="2.822"/>
    </Entity>
    <Entity uid="258336053">
      <Template>nature/pine</Template>
      <Position x="198.23" z="30.99" scale="0.86"/>
      <Orientation y="2.822"/>
    </Entity>
    <Entity uid="258511247">
      <Template>nature/oak</Template>
      <Position x="15.56" z="70.39" scale="1.05"/>
      <Orientation y="2.685"/>
    </Entity>
    <Entity uid="260077853">
      <Template>nature/oak</Template>
      <Position x="200.44" z="145.61" scale="1.05"/>
      <Orientation y="2.685"/>
    </Entity>
    <Entity uid="260386145">
      <Template>nature/oak</Template>
      <Position x="145.61" z="15.56" scale="1.05"/>
      <Orientation y="2.685"/>
    </Entity>
    <Entity uid="260770578">
      <Template>nature/oak</Template>
      <Position x="70.39" z="200.44" scale="1.05"/>
      <Orientation y="2.685"/>
    </Entity>
    <Entity uid="260850538">
      <Template>nature/pine</Template>
      <Position x="18.67" z="163.26" scale="0.98"/>
      <Orientation y="-1.822"/>
    </Entity>
    <Entity uid="261647859">
      <Template>nature/pine</Template>
      <Position x="197.33" z="52.74" scale="0.98"/>
      <Orientation y="-1.822"/>
    </Entity>
    <Entity uid="262700672">
      <Template>nature/pine</Template>
      <Position x="52.74" z="18.67" scale="0.98"/>
      <Orientation y="-1.822"/>
    </Entity>
    <Entity uid="263303383">
      <Template>nature/pine</Template>
      <Position x="163.26" z="197.33" scale="0.98"/>
      <Orientation y="-1.822"/>
    </Entity>
    <Entity uid="263478210">
      <Template>nature/pine</Template>
      <Position x="91.56" z="34.67" scale="1.02"/>
      <Orientation y="-0.211"/>
    </Entity>
    <Entity uid="263512373">
      <Template>nature/pine</Template>
      <Position x="124.44" z="181.33" scale="1.02"/>
      <Orientation y="-0.211"/>
    </Entity>
    <Entity uid="263559145">
      <Template>nature/pine</Template>
      <Position x="181.33" z="91.56" scale="1.02"/>
      <Orientation y="-0.211"/>
    </Entity>
    <Entity uid="263788410">
      <Template>nature/pine</Template>
      <Position x="34.67" z="124.44" scale="1.02"/>
      <Orientation y="-0.211"/>
    </Entity>
    <Entity uid="264175618">
      <Template>nature/pine</Template>
      <Position x="93.97" z="176.10" scale="1.14"/>
      <Orientation y="-0.582"/>
    </Entity>
    <Entity uid="264978170">
      <Template>nature/pine</Template>
      <Position x="122.03" z="39.90" scale="1.14"/>
      <Orientation y="-0.582"/>
    </Entity>
    <Entity uid="265098138">
      <Template>nature/pine</Template>
      <Position x="39.90" z="93.97" scale="1.14"/>
      <Orientation y="-0.582"/>
    </Entity>
    <Entity uid="265574349">
      <Template>nature/pine</Template>
      <Position x="176.10" z="122.03" scale="1.14"/>
      <Orientation y="-0.582"/>
    </Entity>
    <Entity uid="266465478">
      <Template>nature/pine</Template>
      <Position x="13.86" z="159.92" scale="0.95"/>
      <Orientation y="0.016"/>
    </Entity>
    <Entity uid="266627460">
      <Template>nature/pine</Template>
      <Position x="202.14" z="56.08" scale="0.95"/>
      <Orientation y="0.016"/>
    </Entity>
    <Entity uid="266847634">
      <Template>nature/pine</Template>
      <Position x="56.08" z="13.86" scale="0.95"/>
      <Orientation y="0.016"/>
    </Entity>
    <Entity uid="268391283">
      <Template>nature/pine</Template>
      <Position x="159.92" z="202.14" scale="0.95"/>
      <Orientation y="0.016"/>
    </Entity>
    <Entity uid="269024956">
      <Template>nature/pine</Template>
      <Position x="128.02" z="197.27" scale="0.95"/>
      <Orientation y="-1.073"/>
    </Entity>
    <Entity uid="269519180">
      <Template>nature/pine</Template>
      <Position x="87.98" z="18.73" scale="0.95"/>
      <Orientation y="-1.073"/>
    </Entity>
    <Entity uid="269709315">
      <Template>nature/pine</Template>
      <Position x="18.73" z="128.02" scale="0.95"/>
      <Orientation y="-1.073"/>
    </Entity>
    <Entity uid="269863425">
      <Template>nature/pine</Template>
      <Position x="197.27" z="87.98" scale="0.95"/>
      <Orientation y="-1.073"/>
    </Entity>
    <Entity uid="270052326">
      <Template>nature/oak</Template>
      <Position x="56.70" z="33.25" scale="1.10"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="270092481">
      <Template>nature/oak</Template>
      <Position x="159.30" z="182.75" scale="1.10"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="271184309">
      <Template>nature/oak</Template>
      <Position x="182.75" z="56.70" scale="1.10"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="271431145">
      <Template>nature/oak</Template>
      <Position x="33.25" z="159.30" scale="1.10"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="272878027">
      <Template>nature/pine</Template>
      <Position x="197.09" z="16.24" scale="1.14"/>
      <Orientation y="2.881"/>
    </Entity>
    <Entity uid="273053668">
      <Template>nature/pine</Template>
      <Position x="18.91" z="199.76" scale="1.14"/>
      <Orientation y="2.881"/>
    </Entity>
    <Entity uid="273128688">
      <Template>nature/pine</Template>
      <Position x="199.76" z="197.09" scale="1.14"/>
      <Orientation y="2.881"/>
    </Entity>
    <Entity uid="273352357">
      <Template>nature/pine</Template>
      <Position x="16.24" z="18.91" scale="1.14"/>
      <Orientation y="2.881"/>
    </Entity>
    <Entity uid="273742946">
      <Template>nature/birch</Template>
      <Position x="189.36" z="183.40" scale="1.03"/>
      <Orientation y="2.899"/>
    </Entity>
    <Entity uid="274334525">
      <Template>nature/birch</Template>
      <Position x="26.64" z="32.60" scale="1.03"/>
      <Orientation y="2.899"/>
    </Entity>
    <Entity uid="275511033">
      <Template>nature/birch</Template>
      <Position x="32.60" z="189.36" scale="1.03"/>
      <Orientation y="2.899"/>
    </Entity>
    <Entity uid="275605242">
      <Template>nature/birch</Template>
      <Position x="183.40" z="26.64" scale="1.03"/>
      <Orientation y="2.899"/>
    </Entity>
    <Entity uid="275870367">
      <Template>nature/oak</Template>
      <Position x="180.96" z="148.73" scale="0.95"/>
      <Orientation y="-1.833"/>
    </Entity>
    <Entity uid="276462136">
      <Template>nature/oak</Template>
      <Position x="35.04" z="67.27" scale="0.95"/>
      <Orientation y="-1.833"/>
    </Entity>
    <Entity uid="278489892">
      <Template>nature/oak</Template>
      <Position x="67.27" z="180.96" scale="0.95"/>
      <Orientation y="-1.833"/>
    </Entity>
    <Entity uid="278527236">
      <Template>nature/oak</Template>
      <Position x="148.73" z="35.04" scale="0.95"/>
      <Orientation y="-1.833"/>
    </Entity>
    <Entity uid="278744054">
      <Template>nature/pine</Template>
      <Position x="199.21" z="200.09" scale="1.05"/>
      <Orientation y="1.138"/>
    </Entity>
    <Entity uid="279173830">
      <Template>nature/pine</Template>
      <Position x="16.79" z="15.91" scale="1.05"/>
      <Orientation y="1.138"/>
    </Entity>
    <Entity uid="279776818">
      <Template>nature/pine</Template>
      <Position x="15.91" z="199.21" scale="1.05"/>
      <Orientation y="1.138"/>
    </Entity>
    <Entity uid="280099762">
      <Template>nature/pine</Template>
      <Position x="200.09" z="16.79" scale="1.05"/>
      <Orientation y="1.138"/>
    </Entity>
    <Entity uid="280656894">
      <Template>nature/oak</Template>
      <Position x="125.80" z="166.48" scale="1.02"/>
      <Orientation y="-2.537"/>
    </Entity>
    <Entity uid="280993027">
      <Template>nature/oak</Template>
      <Position x="90.20" z="49.52" scale="1.02"/>
      <Orientation y="-2.537"/>
    </Entity>
    <Entity uid="281349645">
      <Template>nature/oak</Template>
      <Position x="49.52" z="125.80" scale="1.02"/>
      <Orientation y="-2.537"/>
    </Entity>
    <Entity uid="281955663">
      <Template>nature/oak</Template>
      <Position x="166.48" z="90.20" scale="1.02"/>
      <Orientation y="-2.537"/>
    </Entity>
    <Entity uid="283981200">
      <Template>nature/oak</Template>
      <Position x="128.86" z="160.50" scale="0.90"/>
      <Orientation y="2.066"/>
    </Entity>
    <Entity uid="285311806">
      <Template>nature/oak</Template>
      <Position x="87.14" z="55.50" scale="0.90"/>
      <Orientation y="2.066"/>
    </Entity>
    <Entity uid="285436793">
      <Template>nature/oak</Template>
      <Position x="55.50" z="128.86" scale="0.90"/>
      <Orientation y="2.066"/>
    </Entity>
    <Entity uid="285987503">
      <Template>nature/oak</Template>
      <Position x="160.50" z="87.14" scale="0.90"/>
      <Orientation y="2.066"/>
    </Entity>
    <Entity uid="286102459">
      <Template>nature/pine</Template>
      <Position x="202.49" z="120.68" scale="1.13"/>
      <Orientation y="-0.742"/>
    </Entity>
    <Entity uid="286711992">
      <Template>nature/pine</Template>
      <Position x="13.51" z="95.32" scale="1.13"/>
      <Orientation y="-0.742"/>
    </Entity>
    <Entity uid="287352871">
      <Template>nature/pine</Template>
      <Position x="95.32" z="202.49" scale="1.13"/>
      <Orientation y="-0.742"/>
    </Entity>
    <Entity uid="288607287">
      <Template>nature/pine</Template>
      <Position x="120.68" z="13.51" scale="1.13"/>
      <Orientation y="-0.742"/>
    </Entity>
    <Entity uid="289154135">
      <Template>nature/pine</Template>
      <Position x="190.18" z="64.06" scale="0.90"/>
      <Orientation y="-0.532"/>
    </Entity>
    <Entity uid="289958451">
      <Template>nature/pine</Template>
      <Position x="25.82" z="151.94" scale="0.90"/>
      <Orientation y="-0.532"/>
    </Entity>
    <Entity uid="290253520">
      <Template>nature/pine</Template>
      <Position x="151.94" z="190.18" scale="0.90"/>
      <Orientation y="-0.532"/>
    </Entity>
    <Entity uid="290426849">
      <Template>nature/pine</Template>
      <Position x="64.06" z="25.82" scale="0.90"/>
      <Orientation y="-0.532"/>
    </Entity>
    <Entity uid="290689567">
      <Template>nature/pine</Template>
      <Position x="131.92" z="203.68" scale="0.93"/>
      <Orientation y="-0.465"/>
    </Entity>
    <Entity uid="290868700">
      <Template>nature/pine</Template>
      <Position x="84.08" z="12.32" scale="0.93"/>
      <Orientation y="-0.465"/>
    </Entity>
    <Entity uid="291185665">
      <Template>nature/pine</Template>
      <Position x="12.32" z="131.92" scale="0.93"/>
      <Orientation y="-0.465"/>
    </Entity>
    <Entity uid="291436385">
      <Template>nature/pine</Template>
      <Position x="203.68" z="84.08" scale="0.93"/>
      <Orientation y="-0.465"/>
    </Entity>
    <Entity uid="291637352">
      <Template>nature/pine</Template>
      <Position x="202.09" z="172.77" scale="0.91"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="291738604">
      <Template>nature/pine</Template>
      <Position x="13.91" z="43.23" scale="0.91"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="292543931">
      <Template>nature/pine</Template>
      <Position x="43.23" z="202.09" scale="0.91"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="293838520">
      <Template>nature/pine</Template>
      <Position x="172.77" z="13.91" scale="0.91"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="294138376">
      <Template>nature/pine</Template>
      <Position x="155.55" z="19.24" scale="1.13"/>
      <Orientation y="1.983"/>
    </Entity>
    <Entity uid="294505501">
      <Template>nature/pine</Template>
      <Position x="60.45" z="196.76" scale="1.13"/>
      <Orientation y="1.983"/>
    </Entity>
    <Entity uid="296490181">
      <Template>nature/pine</Template>
      <Position x="196.76" z="155.55" scale="1.13"/>
      <Orientation y="1.983"/>
    </Entity>
    <Entity uid="297558786">
      <Template>nature/pine</Template>
      <Position x="19.24" z="60.45" scale="1.13"/>
      <Orientation y="1.983"/>
    </Entity>
    <Entity uid="297805900">
      <Template>nature/oak</Template>
      <Position x="187.75" z="155.79" scale="1.05"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="298001487">
      <Template>nature/oak</Template>
      <Position x="28.25" z="60.21" scale="1.05"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="298087207">
      <Template>nature/oak</Template>
      <Position x="60.21" z="187.75" scale="1.05"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="298217587">
      <Template>nature/oak</Template>
      <Position x="155.79" z="28.25" scale="1.05"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="299454690">
      <Template>nature/oak</Template>
      <Position x="192.76" z="183.27" scale="1.13"/>
      <Orientation y="0.409"/>
    </Entity>
    <Entity uid="299525804">
      <Template>nature/oak</Template>
      <Position x="23.24" z="32.73" scale="1.13"/>
      <Orientation y="0.409"/>
    </Entity>
    <Entity uid="299555329">
      <Template>nature/oak</Template>
      <Position x="32.73" z="192.76" scale="1.13"/>
      <Orientation y="0.409"/>
    </Entity>
    <Entity uid="301360542">
      <Template>nature/oak</Template>
      <Position x="183.27" z="23.24" scale="1.13"/>
      <Orientation y="0.409"/>
    </Entity>
    <Entity uid="301671670">
      <Template>nature/pine</Template>
      <Position x="200.64" z="176.12" scale="1.13"/>
      <Orientation y="-2.753"/>
    </Entity>
    <Entity uid="301760952">
      <Template>nature/pine</Template>
      <Position x="15.36" z="39.88" scale="1.13"/>
      <Orientation y="-2.753"/>
    </Entity>
    <Entity uid="302131285">
      <Template>nature/pine</Template>
      <Position x="39.88" z="200.64" scale="1.13"/>
      <Orientation y="-2.753"/>
    </Entity>
    <Entity uid="302642277">
      <Template>nature/pine</Template>
      <Position x="176.12" z="15.36" scale="1.13"/>
      <Orientation y="-2.753"/>
    </Entity>
    <Entity uid="302672261">
      <Template>nature/pine</Template>
      <Position x="191.98" z="31.63" scale="0.95"/>
      <Orientation y="1.504"/>
    </Entity>
    <Entity uid="304185451">
      <Template>nature/pine</Template>
      <Position x="24.02" z="184.37" scale="0.95"/>
      <Orientation y="1.504"/>
    </Entity>
    <Entity uid="304687129">
      <Template>nature/pine</Template>
      <Position x="184.37" z="191.98" scale="0.95"/>
      <Orientation y="1.504"/>
    </Entity>
    <Entity uid="304815065">
      <Template>nature/pine</Template>
      <Position x="31.63" z="24.02" scale="0.95"/>
      <Orientation y="1.504"/>
    </Entity>
    <Entity uid="305646999">
      <Template>nature/birch</Template>
      <Position x="142.96" z="25.03" scale="1.10"/>
      <Orientation y="-2.014"/>
    </Entity>
    <Entity uid="305923214">
      <Template>nature/birch</Template>
      <Position x="73.04" z="190.97" scale="1.10"/>
      <Orientation y="-2.014"/>
    </Entity>
    <Entity uid="306069297">
      <Template>nature/birch</Template>
      <Position x="190.97" z="142.96" scale="1.10"/>
      <Orientation y="-2.014"/>
    </Entity>
    <Entity uid="306517280">
      <Template>nature/birch</Template>
      <Position x="25.03" z="73.04" scale="1.10"/>
      <Orientation y="-2.014"/>
    </Entity>
    <Entity uid="308769435">
      <Template>nature/oak</Template>
      <Position x="26.80" z="202.49" scale="0.89"/>
      <Orientation y="-1.674"/>
    </Entity>
    <Entity uid="309322207">
      <Template>nature/oak</Template>
      <Position x="189.20" z="13.51" scale="0.89"/>
      <Orientation y="-1.674"/>
    </Entity>
    <Entity uid="309540025">
      <Template>nature/oak</Template>
      <Position x="13.51" z="26.80" scale="0.89"/>
      <Orientation y="-1.674"/>
    </Entity>
    <Entity uid="309718485">
      <Template>nature/oak</Template>
      <Position x="202.49" z="189.20" scale="0.89"/>
      <Orientation y="-1.674"/>
    </Entity>
    <Entity uid="309969021">
      <Template>nature/oak</Template>
      <Position x="173.01" z="182.55" scale="1.00"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="310231839">
      <Template>nature/oak</Template>
      <Position x="42.99" z="33.45" scale="1.00"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="310867592">
      <Template>nature/oak</Template>
      <Position x="33.45" z="173.01" scale="1.00"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="310974163">
      <Template>nature/oak</Template>
      <Position x="182.55" z="42.99" scale="1.00"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="311620142">
      <Template>nature/oak</Template>
      <Position x="139.87" z="12.25" scale="0.93"/>
      <Orientation y="2.265"/>
    </Entity>
    <Entity uid="312191607">
      <Template>nature/oak</Template>
      <Position x="76.13" z="203.75" scale="0.93"/>
      <Orientation y="2.265"/>
    </Entity>
    <Entity uid="312242931">
      <Template>nature/oak</Template>
      <Position x="203.75" z="139.87" scale="0.93"/>
      <Orientation y="2.265"/>
    </Entity>
    <Entity uid="312425151">
      <Template>nature/oak</Template>
      <Position x="12.25" z="76.13" scale="0.93"/>
      <Orientation y="2.265"/>
    </Entity>
    <Entity uid="312978994">
      <Template>nature/oak</Template>
      <Position x="140.80" z="21.78" scale="0.96"/>
      <Orientation y="-2.569"/>
    </Entity>
    <Entity uid="313009481">
      <Template>nature/oak</Template>
      <Position x="75.20" z="194.22" scale="0.96"/>
      <Orientation y="-2.569"/>
    </Entity>
    <Entity uid="315569811">
      <Template>nature/oak</Template>
      <Position x="194.22" z="140.80" scale="0.96"/>
      <Orientation y="-2.569"/>
    </Entity>
    <Entity uid="316034959">
      <Template>nature/oak</Template>
      <Position x="21.78" z="75.20" scale="0.96"/>
      <Orientation y="-2.569"/>
    </Entity>
    <Entity uid="316147390">
      <Template>nature/pine</Template>
      <Position x="187.53" z="25.41" scale="1.04"/>
      <Orientation y="2.357"/>
    </Entity>
    <Entity uid="316681329">
      <Template>nature/pine</Template>
      <Position x="28.47" z="190.59" scale="1.04"/>
      <Orientation y="2.357"/>
    </Entity>
    <Entity uid="316777235">
      <Template>nature/pine</Template>
      <Position x="190.59" z="187.53" scale="1.04"/>
      <Orientation y="2.357"/>
    </Entity>
    <Entity uid="317141963">
      <Template>nature/pine</Template>
      <Position x="25.41" z="28.47" scale="1.04"/>
      <Orientation y="2.357"/>
    </Entity>
    <Entity uid="317182540">
      <Template>nature/pine</Template>
      <Position x="23.09" z="19.48" scale="1.01"/>
      <Orientation y="-2.926"/>
    </Entity>
    <Entity uid="319683827">
      <Template>nature/pine</Template>
      <Position x="192.91" z="196.52" scale="1.01"/>
      <Orientation y="-2.926"/>
    </Entity>
    <Entity uid="321204910">
      <Template>nature/pine</Template>
      <Position x="196.52" z="23.09" scale="1.01"/>
      <Orientation y="-2.926"/>
    </Entity>
    <Entity uid="321734661">
      <Template>nature/pine</Template>
      <Position x="19.48" z="192.91" scale="1.01"/>
      <Orientation y="-2.926"/>
    </Entity>
    <Entity uid="321977182">
      <Template>nature/pine</Template>
      <Position x="190.75" z="199.07" scale="1.00"/>
      <Orientation y="-1.402"/>
    </Entity>
    <Entity uid="322103146">
      <Template>nature/pine</Template>
      <Position x="25.25" z="16.93" scale="1.00"/>
      <Orientation y="-1.402"/>
    </Entity>
    <Entity uid="322248336">
      <Template>nature/pine</Template>
      <Position x="16.93" z="190.75" scale="1.00"/>
      <Orientation y="-1.402"/>
    </Entity>
    <Entity uid="323028022">
      <Template>nature/pine</Template>
      <Position x="199.07" z="25.25" scale="1.00"/>
      <Orientation y="-1.402"/>
    </Entity>
    <Entity uid="323493230">
      <Template>nature/oak</Template>
      <Position x="203.31" z="64.45" scale="0.92"/>
      <Orientation y="-3.048"/>
    </Entity>
    <Entity uid="323528572">
      <Template>nature/oak</Template>
      <Position x="12.69" z="151.55" scale="0.92"/>
      <Orientation y="-3.048"/>
    </Entity>
    <Entity uid="323705415">
      <Template>nature/oak</Template>
      <Position x="151.55" z="203.31" scale="0.92"/>
      <Orientation y="-3.048"/>
    </Entity>
    <Entity uid="323921311">
      <Template>nature/oak</Template>
      <Position x="64.45" z="12.69" scale="0.92"/>
      <Orientation y="-3.048"/>
    </Entity>
    <Entity uid="324368461">
      <Template>nature/oak</Template>
      <Position x="180.59" z="47.61" scale="0.95"/>
      <Orientation y="-0.827"/>
    </Entity>
    <Entity uid="324776048">
      <Template>nature/oak</Template>
      <Position x="35.41" z="168.39" scale="0.95"/>
      <Orientation y="-0.827"/>
    </Entity>
    <Entity uid="325962846">
      <Template>nature/oak</Template>
      <Position x="168.39" z="180.59" scale="0.95"/>
      <Orientation y="-0.827"/>
    </Entity>
    <Entity uid="326119112">
      <Template>nature/oak</Template>
      <Position x="47.61" z="35.41" scale="0.95"/>
      <Orientation y="-0.827"/>
    </Entity>
    <Entity uid="327768505">
      <Template>nature/pine</Template>
      <Position x="128.53" z="12.15" scale="1.04"/>
      <Orientation y="1.389"/>
    </Entity>
    <Entity uid="327963960">
      <Template>nature/pine</Template>
      <Position x="87.47" z="203.85" scale="1.04"/>
      <Orientation y="1.389"/>
    </Entity>
    <Entity uid="328141687">
      <Template>nature/pine</Template>
      <Position x="203.85" z="128.53" scale="1.04"/>
      <Orientation y="1.389"/>
    </Entity>
    <Entity uid="328454087">
      <Template>nature/pine</Template>
      <Position x="12.15" z="87.47" scale="1.04"/>
      <Orientation y="1.389"/>
    </Entity>
    <Entity uid="328773144">
      <Template>nature/oak</Template>
      <Position x="166.37" z="186.41" scale="1.01"/>
      <Orientation y="1.562"/>
    </Entity>
    <Entity uid="329177640">
      <Template>nature/oak</Template>
      <Position x="49.63" z="29.59" scale="1.01"/>
      <Orientation y="1.562"/>
    </Entity>
    <Entity uid="329285925">
      <Template>nature/oak</Template>
      <Position x="29.59" z="166.37" scale="1.01"/>
      <Orientation y="1.562"/>
    </Entity>
    <Entity uid="329897605">
      <Template>nature/oak</Template>
      <Position x="186.41" z="49.63" scale="1.01"/>
      <Orientation y="1.562"/>
    </Entity>
    <Entity uid="330273554">
      <Template>nature/oak</Template>
      <Position x="33.12" z="15.43" scale="0.87"/>
      <Orientation y="-0.537"/>
    </Entity>
    <Entity uid="330424628">
      <Template>nature/oak</Template>
      <Position x="182.88" z="200.57" scale="0.87"/>
      <Orientation y="-0.537"/>
    </Entity>
    <Entity uid="331495995">
      <Template>nature/oak</Template>
      <Position x="200.57" z="33.12" scale="0.87"/>
      <Orientation y="-0.537"/>
    </Entity>
    <Entity uid="332768308">
      <Template>nature/oak</Template>
      <Position x="15.43" z="182.88" scale="0.87"/>
      <Orientation y="-0.537"/>
    </Entity>
    <Entity uid="333037545">
      <Template>nature/pine</Template>
      <Position x="85.42" z="176.28" scale="0.96"/>
      <Orientation y="-1.165"/>
    </Entity>
    <Entity uid="333461994">
      <Template>nature/pine</Template>
      <Position x="130.58" z="39.72" scale="0.96"/>
      <Orientation y="-1.165"/>
    </Entity>
    <Entity uid="333579687">
      <Template>nature/pine</Template>
      <Position x="39.72" z="85.42" scale="0.96"/>
      <Orientation y="-1.165"/>
    </Entity>
    <Entity uid="333584842">
      <Template>nature/pine</Template>
      <Position x="176.28" z="130.58" scale="0.96"/>
      <Orientation y="-1.165"/>
    </Entity>
    <Entity uid="335006553">
      <Template>nature/birch</Template>
      <Position x="72.82" z="106.64" scale="1.09"/>
      <Orientation y="0.895"/>
    </Entity>
    <Entity uid="335194247">
      <Template>nature/birch</Template>
      <Position x="143.18" z="109.36" scale="1.09"/>
      <Orientation y="0.895"/>
    </Entity>
    <Entity uid="335547741">
      <Template>nature/birch</Template>
      <Position x="109.36" z="72.82" scale="1.09"/>
      <Orientation y="0.895"/>
    </Entity>
    <Entity uid="335863265">
      <Template>nature/birch</Template>
      <Position x="106.64" z="143.18" scale="1.09"/>
      <Orientation y="0.895"/>
    </Entity>
    <Entity uid="335892978">
      <Template>nature/oak</Template>
      <Position x="202.12" z="143.07" scale="1.05"/>
      <Orientation y="1.587"/>
    </Entity>
    <Entity uid="336560146">
      <Template>nature/oak</Template>
      <Position x="13.88" z="72.93" scale="1.05"/>
      <Orientation y="1.587"/>
    </Entity>
    <Entity uid="336722975">
      <Template>nature/oak</Template>
      <Position x="72.93" z="202.12" scale="1.05"/>
      <Orientation y="1.587"/>
    </Entity>
    <Entity uid="338323609">
      <Template>nature/oak</Template>
      <Position x="143.07" z="13.88" scale="1.05"/>
      <Orientation y="1.587"/>
    </Entity>
    <Entity uid="338555245">
      <Template>nature/pine</Template>
      <Position x="34.55" z="28.84" scale="1.08"/>
      <Orientation y="2.965"/>
    </Entity>
    <Entity uid="338690615">
      <Template>nature/pine</Template>
      <Position x="181.45" z="187.16" scale="1.08"/>
      <Orientation y="2.965"/>
    </Entity>
    <Entity uid="339539212">
      <Template>nature/pine</Template>
      <Position x="187.16" z="34.55" scale="1.08"/>
      <Orientation y="2.965"/>
    </Entity>
    <Entity uid="340257524">
      <Template>nature/pine</Template>
      <Position x="28.84" z="181.45" scale="1.08"/>
      <Orientation y="2.965"/>
    </Entity>
    <Entity uid="341120203">
      <Template>nature/pine</Template>
      <Position x="184.87" z="90.93" scale="1.12"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="341460017">
      <Template>nature/pine</Template>
      <Position x="31.13" z="125.07" scale="1.12"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="341713991">
      <Template>nature/pine</Template>
      <Position x="125.07" z="184.87" scale="1.12"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="341764444">
      <Template>nature/pine</Template>
      <Position x="90.93" z="31.13" scale="1.12"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="342025357">
      <Template>nature/pine</Template>
      <Position x="68.11" z="19.63" scale="0.97"/>
      <Orientation y="-1.777"/>
    </Entity>
    <Entity uid="342187100">
      <Template>nature/pine</Template>
      <Position x="147.89" z="196.37" scale="0.97"/>
      <Orientation y="-1.777"/>
    </Entity>
    <Entity uid="342580275">
      <Template>nature/pine</Template>
      <Position x="196.37" z="68.11" scale="0.97"/>
      <Orientation y="-1.777"/>
    </Entity>
    <Entity uid="342672915">
      <Template>nature/pine</Template>
      <Position x="19.63" z="147.89" scale="0.97"/>
      <Orientation y="-1.777"/>
    </Entity>
    <Entity uid="343427805">
      <Template>nature/oak</Template>
      <Position x="77.30" z="13.03" scale="0.96"/>
      <Orientation y="-1.635"/>
    </Entity>
    <Entity uid="343557392">
      <Template>nature/oak</Template>
      <Position x="138.70" z="202.97" scale="0.96"/>
      <Orientation y="-1.635"/>
    </Entity>
    <Entity uid="344452708">
      <Template>nature/oak</Template>
      <Position x="202.97" z="77.30" scale="0.96"/>
      <Orientation y="-1.635"/>
    </Entity>
    <Entity uid="344959484">
      <Template>nature/oak</Template>
      <Position x="13.03" z="138.70" scale="0.96"/>
      <Orientation y="-1.635"/>
    </Entity>
    <Entity uid="345168341">
      <Template>nature/pine</Template>
      <Position x="120.80" z="198.66" scale="1.06"/>
      <Orientation y="1.958"/>
    </Entity>
    <Entity uid="345413329">
      <Template>nature/pine</Template>
      <Position x="95.20" z="17.34" scale="1.06"/>
      <Orientation y="1.958"/>
    </Entity>
    <Entity uid="346116975">
      <Template>nature/pine</Template>
      <Position x="17.34" z="120.80" scale="1.06"/>
      <Orientation y="1.958"/>
    </Entity>
    <Entity uid="346247060">
      <Template>nature/pine</Template>
      <Position x="198.66" z="95.20" scale="1.06"/>
      <Orientation y="1.958"/>
    </Entity>
    <Entity uid="347291950">
      <Template>nature/oak</Template>
      <Position x="31.99" z="169.56" scale="1.04"/>
      <Orientation y="-0.386"/>
    </Entity>
    <Entity uid="348093452">
      <Template>nature/oak</Template>
      <Position x="184.01" z="46.44" scale="1.04"/>
      <Orientation y="-0.386"/>
    </Entity>
    <Entity uid="348647913">
      <Template>nature/oak</Template>
      <Position x="46.44" z="31.99" scale="1.04"/>
      <Orientation y="-0.386"/>
    </Entity>
    <Entity uid="348910606">
      <Template>nature/oak</Template>
      <Position x="169.56" z="184.01" scale="1.04"/>
      <Orientation y="-0.386"/>
    </Entity>
    <Entity uid="349016030">
      <Template>nature/oak</Template>
      <Position x="18.77" z="159.25" scale="0.96"/>
      <Orientation y="0.093"/>
    </Entity>
    <Entity uid="349098827">
      <Template>nature/oak</Template>
      <Position x="197.23" z="56.75" scale="0.96"/>
      <Orientation y="0.093"/>
    </Entity>
    <Entity uid="349253742">
      <Template>nature/oak</Template>
      <Position x="56.75" z="18.77" scale="0.96"/>
      <Orientation y="0.093"/>
    </Entity>
    <Entity uid="349390195">
      <Template>nature/oak</Template>
      <Position x="159.25" z="197.23" scale="0.96"/>
      <Orientation y="0.093"/>
    </Entity>
    <Entity uid="349432945">
      <Template>nature/pine</Template>
      <Position x="199.80" z="50.18" scale="1.10"/>
      <Orientation y="-1.266"/>
    </Entity>
    <Entity uid="349536904">
      <Template>nature/pine</Template>
      <Position x="16.20" z="165.82" scale="1.10"/>
      <Orientation y="-1.266"/>
    </Entity>
    <Entity uid="349603113">
      <Template>nature/pine</Template>
      <Position x="165.82" z="199.80" scale="1.10"/>
      <Orientation y="-1.266"/>
    </Entity>
    <Entity uid="349977618">
      <Template>nature/pine</Template>
      <Position x="50.18" z="16.20" scale="1.10"/>
      <Orientation y="-1.266"/>
    </Entity>
    <Entity uid="350025503">
      <Template>nature/oak</Template>
      <Position x="148.57" z="16.28" scale="0.97"/>
      <Orientation y="-2.156"/>
    </Entity>
    <Entity uid="350282732">
      <Template>nature/oak</Template>
      <Position x="67.43" z="199.72" scale="0.97"/>
      <Orientation y="-2.156"/>
    </Entity>
    <Entity uid="350370971">
      <Template>nature/oak</Template>
      <Position x="199.72" z="148.57" scale="0.97"/>
      <Orientation y="-2.156"/>
    </Entity>
    <Entity uid="351393761">
      <Template>nature/oak</Template>
      <Position x="16.28" z="67.43" scale="0.97"/>
      <Orientation y="-2.156"/>
    </Entity>
    <Entity uid="351478671">
      <Template>nature/pine</Template>
      <Position x="16.38" z="169.15" scale="1.04"/>
      <Orientation y="-0.631"/>
    </Entity>
    <Entity uid="352030409">
      <Template>nature/pine</Template>
      <Position x="199.62" z="46.85" scale="1.04"/>
      <Orientation y="-0.631"/>
    </Entity>
    <Entity uid="353775743">
      <Template>nature/pine</Template>
      <Position x="46.85" z="16.38" scale="1.04"/>
      <Orientation y="-0.631"/>
    </Entity>
    <Entity uid="353981785">
      <Template>nature/pine</Template>
      <Position x="169.15" z="199.62" scale="1.04"/>
      <Orientation y="-0.631"/>
    </Entity>
    <Entity uid="354236286">
      <Template>nature/pine</Template>
      <Position x="168.65" z="132.21" scale="1.11"/>
      <Orientation y="2.447"/>
    </Entity>
    <Entity uid="354586902">
      <Template>nature/pine</Template>
      <Position x="47.35" z="83.79" scale="1.11"/>
      <Orientation y="2.447"/>
    </Entity>
    <Entity uid="354881810">
      <Template>nature/pine</Template>
      <Position x="83.79" z="168.65" scale="1.11"/>
      <Orientation y="2.447"/>
    </Entity>
    <Entity uid="355126284">
      <Template>nature/pine</Template>
      <Position x="132.21" z="47.35" scale="1.11"/>
      <Orientation y="2.447"/>
    </Entity>
    <Entity uid="355223168">
      <Template>nature/pine</Template>
      <Position x="195.65" z="93.98" scale="1.10"/>
      <Orientation y="-0.345"/>
    </Entity>
    <Entity uid="355359968">
      <Template>nature/pine</Template>
      <Position x="20.35" z="122.02" scale="1.10"/>
      <Orientation y="-0.345"/>
    </Entity>
    <Entity uid="355634412">
      <Template>nature/pine</Template>
      <Position x="122.02" z="195.65" scale="1.10"/>
      <Orientation y="-0.345"/>
    </Entity>
    <Entity uid="355710276">
      <Template>nature/pine</Template>
      <Position x="93.98" z="20.35" scale="1.10"/>
      <Orientation y="-0.345"/>
    </Entity>
    <Entity uid="355746881">
      <Template>nature/pine</Template>
      <Position x="124.70" z="13.00" scale="0.87"/>
      <Orientation y="-1.862"/>
    </Entity>
    <Entity uid="355891488">
      <Template>nature/pine</Template>
      <Position x="91.30" z="203.00" scale="0.87"/>
      <Orientation y="-1.862"/>
    </Entity>
    <Entity uid="357184629">
      <Template>nature/pine</Template>
      <Position x="203.00" z="124.70" scale="0.87"/>
      <Orientation y="-1.862"/>
    </Entity>
    <Entity uid="358079514">
      <Template>nature/pine</Template>
      <Position x="13.00" z="91.30" scale="0.87"/>
      <Orientation y="-1.862"/>
    </Entity>
    <Entity uid="358093058">
      <Template>nature/pine</Template>
      <Position x="56.37" z="25.60" scale="0.91"/>
      <Orientation y="-2.802"/>
    </Entity>
    <Entity uid="358736057">
      <Template>nature/pine</Template>
      <Position x="159.63" z="190.40" scale="0.91"/>
      <Orientation y="-2.802"/>
    </Entity>
    <Entity uid="359000279">
      <Template>nature/pine</Template>
      <Position x="190.40" z="56.37" scale="0.91"/>
      <Orientation y="-2.802"/>
    </Entity>
    <Entity uid="360764653">
      <Template>nature/pine</Template>
      <Position x="25.60" z="159.63" scale="0.91"/>
      <Orientation y="-2.802"/>
    </Entity>
    <Entity uid="361355224">
      <Template>nature/pine</Template>
      <Position x="200.88" z="182.12" scale="0.91"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="361479472">
      <Template>nature/pine</Template>
      <Position x="15.12" z="33.88" scale="0.91"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="361484385">
      <Template>nature/pine</Template>
      <Position x="33.88" z="200.88" scale="0.91"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="361830111">
      <Template>nature/pine</Template>
      <Position x="182.12" z="15.12" scale="0.91"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="362616308">
      <Template>nature/birch</Template>
      <Position x="205.82" z="66.44" scale="1.08"/>
      <Orientation y="0.370"/>
    </Entity>
    <Entity uid="362951189">
      <Template>nature/birch</Template>
      <Position x="10.18" z="149.56" scale="1.08"/>
      <Orientation y="0.370"/>
    </Entity>
    <Entity uid="363166720">
      <Template>nature/birch</Template>
      <Position x="149.56" z="205.82" scale="1.08"/>
      <Orientation y="0.370"/>
    </Entity>
    <Entity uid="363359021">
      <Template>nature/birch</Template>
      <Position x="66.44" z="10.18" scale="1.08"/>
      <Orientation y="0.370"/>
    </Entity>
    <Entity uid="363476407">
      <Template>nature/pine</Template>
      <Position x="94.87" z="31.21" scale="1.01"/>
      <Orientation y="-0.123"/>
    </Entity>
    <Entity uid="364216861">
      <Template>nature/pine</Template>
      <Position x="121.13" z="184.79" scale="1.01"/>
      <Orientation y="-0.123"/>
    </Entity>
    <Entity uid="365143765">
      <Template>nature/pine</Template>
      <Position x="184.79" z="94.87" scale="1.01"/>
      <Orientation y="-0.123"/>
    </Entity>
    <Entity uid="365488155">
      <Template>nature/pine</Template>
      <Position x="31.21" z="121.13" scale="1.01"/>
      <Orientation y="-0.123"/>
    </Entity>
    <Entity uid="367199489">
      <Template>nature/pine</Template>
      <Position x="161.57" z="93.66" scale="1.14"/>
      <Orientation y="-2.360"/>
    </Entity>
    <Entity uid="367362663">
      <Template>nature/pine</Template>
      <Position x="54.43" z="122.34" scale="1.14"/>
      <Orientation y="-2.360"/>
    </Entity>
    <Entity uid="367664306">
      <Template>nature/pine</Template>
      <Position x="122.34" z="161.57" scale="1.14"/>
      <Orientation y="-2.360"/>
    </Entity>
    <Entity uid="368026270">
      <Template>nature/pine</Template>
      <Position x="93.66" z="54.43" scale="1.14"/>
      <Orientation y="-2.360"/>
    </Entity>
    <Entity uid="368573006">
      <Template>nature/pine</Template>
      <Position x="29.07" z="159.45" scale="0.98"/>
      <Orientation y="1.607"/>
    </Entity>
    <Entity uid="368669723">
      <Template>nature/pine</Template>
      <Position x="186.93" z="56.55" scale="0.98"/>
      <Orientation y="1.607"/>
    </Entity>
    <Entity uid="369223935">
      <Template>nature/pine</Template>
      <Position x="56.55" z="29.07" scale="0.98"/>
      <Orientation y="1.607"/>
    </Entity>
    <Entity uid="371168455">
      <Template>nature/pine</Template>
      <Position x="159.45" z="186.93" scale="0.98"/>
      <Orientation y="1.607"/>
    </Entity>
    <Entity uid="371342029">
      <Template>nature/pine</Template>
      <Position x="172.74" z="202.03" scale="1.07"/>
      <Orientation y="-1.933"/>
    </Entity>
    <Entity uid="372193138">
      <Template>nature/pine</Template>
      <Position x="43.26" z="13.97" scale="1.07"/>
      <Orientation y="-1.933"/>
    </Entity>
    <Entity uid="372539679">
      <Template>nature/pine</Template>
      <Position x="13.97" z="172.74" scale="1.07"/>
      <Orientation y="-1.933"/>
    </Entity>
    <Entity uid="372705823">
      <Template>nature/pine</Template>
      <Position x="202.03" z="43.26" scale="1.07"/>
      <Orientation y="-1.933"/>
    </Entity>
    <Entity uid="372728967">
      <Template>nature/oak</Template>
      <Position x="197.57" z="159.81" scale="1.03"/>
      <Orientation y="1.582"/>
    </Entity>
    <Entity uid="372810273">
      <Template>nature/oak</Template>
      <Position x="18.43" z="56.19" scale="1.03"/>
      <Orientation y="1.582"/>
    </Entity>
    <Entity uid="373391777">
      <Template>nature/oak</Template>
      <Position x="56.19" z="197.57" scale="1.03"/>
      <Orientation y="1.582"/>
    </Entity>
    <Entity uid="373432887">
      <Template>nature/oak</Template>
      <Position x="159.81" z="18.43" scale="1.03"/>
      <Orientation y="1.582"/>
    </Entity>
    <Entity uid="373630271">
      <Template>nature/oak</Template>
      <Position x="196.78" z="146.05" scale="0.95"/>
      <Orientation y="1.003"/>
    </Entity>
    <Entity uid="374072483">
      <Template>nature/oak</Template>
      <Position x="19.22" z="69.95" scale="0.95"/>
      <Orientation y="1.003"/>
    </Entity>
    <Entity uid="374138571">
      <Template>nature/oak</Template>
      <Position x="69.95" z="196.78" scale="0.95"/>
      <Orientation y="1.003"/>
    </Entity>
    <Entity uid="374388098">
      <Template>nature/oak</Template>
      <Position x="146.05" z="19.22" scale="0.95"/>
      <Orientation y="1.003"/>
    </Entity>
    <Entity uid="375527571">
      <Template>nature/oak</Template>
      <Position x="179.39" z="16.98" scale="0.89"/>
      <Orientation y="2.901"/>
    </Entity>
    <Entity uid="375578914">
      <Template>nature/oak</Template>
      <Position x="36.61" z="199.02" scale="0.89"/>
      <Orientation y="2.901"/>
    </Entity>
    <Entity uid="375748383">
      <Template>nature/oak</Template>
      <Position x="199.02" z="179.39" scale="0.89"/>
      <Orientation y="2.901"/>
    </Entity>
    <Entity uid="376295097">
      <Template>nature/oak</Template>
      <Position x="16.98" z="36.61" scale="0.89"/>
      <Orientation y="2.901"/>
    </Entity>
    <Entity uid="377051573">
      <Template>nature/pine</Template>
      <Position x="87.01" z="31.02" scale="0.90"/>
      <Orientation y="0.037"/>
    </Entity>
    <Entity uid="377558668">
      <Template>nature/pine</Template>
      <Position x="128.99" z="184.98" scale="0.90"/>
      <Orientation y="0.037"/>
    </Entity>
    <Entity uid="378835907">
      <Template>nature/pine</Template>
      <Position x="184.98" z="87.01" scale="0.90"/>
      <Orientation y="0.037"/>
    </Entity>
    <Entity uid="378905030">
      <Template>nature/pine</Template>
      <Position x="31.02" z="128.99" scale="0.90"/>
      <Orientation y="0.037"/>
    </Entity>
    <Entity uid="379282955">
      <Template>nature/birch</Template>
      <Position x="77.05" z="106.05" scale="0.91"/>
      <Orientation y="2.470"/>
    </Entity>
    <Entity uid="379784391">
      <Template>nature/birch</Template>
      <Position x="138.95" z="109.95" scale="0.91"/>
      <Orientation y="2.470"/>
    </Entity>
    <Entity uid="379821519">
      <Template>nature/birch</Template>
      <Position x="109.95" z="77.05" scale="0.91"/>
      <Orientation y="2.470"/>
    </Entity>
    <Entity uid="379919838">
      <Template>nature/birch</Template>
      <Position x="106.05" z="138.95" scale="0.91"/>
      <Orientation y="2.470"/>
    </Entity>
    <Entity uid="380316882">
      <Template>nature/oak</Template>
      <Position x="184.08" z="149.12" scale="0.93"/>
      <Orientation y="1.942"/>
    </Entity>
    <Entity uid="380919397">
      <Template>nature/oak</Template>
      <Position x="31.92" z="66.88" scale="0.93"/>
      <Orientation y="1.942"/>
    </Entity>
    <Entity uid="381697913">
      <Template>nature/oak</Template>
      <Position x="66.88" z="184.08" scale="0.93"/>
      <Orientation y="1.942"/>
    </Entity>
    <Entity uid="382577934">
      <Template>nature/oak</Template>
      <Position x="149.12" z="31.92" scale="0.93"/>
      <Orientation y="1.942"/>
    </Entity>
    <Entity uid="382648870">
      <Template>nature/oak</Template>
      <Position x="121.46" z="204.57" scale="0.88"/>
      <Orientation y="0.990"/>
    </Entity>
    <Entity uid="382654750">
      <Template>nature/oak</Template>
      <Position x="94.54" z="11.43" scale="0.88"/>
      <Orientation y="0.990"/>
    </Entity>
    <Entity uid="382663411">
      <Template>nature/oak</Template>
      <Position x="11.43" z="121.46" scale="0.88"/>
      <Orientation y="0.990"/>
    </Entity>
    <Entity uid="383104528">
      <Template>nature/oak</Template>
      <Position x="204.57" z="94.54" scale="0.88"/>
      <Orientation y="0.990"/>
    </Entity>
    <Entity uid="383727848">
      <Template>nature/oak</Template>
      <Position x="187.17" z="135.85" scale="1.03"/>
      <Orientation y="2.962"/>
    </Entity>
    <Entity uid="384050233">
      <Template>nature/oak</Template>
      <Position x="28.83" z="80.15" scale="1.03"/>
      <Orientation y="2.962"/>
    </Entity>
    <Entity uid="385097109">
      <Template>nature/oak</Template>
      <Position x="80.15" z="187.17" scale="1.03"/>
      <Orientation y="2.962"/>
    </Entity>
    <Entity uid="385187257">
      <Template>nature/oak</Template>
      <Position x="135.85" z="28.83" scale="1.03"/>
      <Orientation y="2.962"/>
    </Entity>
    <Entity uid="385516128">
      <Template>nature/oak</Template>
      <Position x="165.56" z="87.13" scale="0.93"/>
      <Orientation y="-0.906"/>
    </Entity>
    <Entity uid="386241820">
      <Template>nature/oak</Template>
      <Position x="50.44" z="128.87" scale="0.93"/>
      <Orientation y="-0.906"/>
    </Entity>
    <Entity uid="386725513">
      <Template>nature/oak</Template>
      <Position x="128.87" z="165.56" scale="0.93"/>
      <Orientation y="-0.906"/>
    </Entity>
    <Entity uid="386929666">
      <Template>nature/oak</Template>
      <Position x="87.13" z="50.44" scale="0.93"/>
      <Orientation y="-0.906"/>
    </Entity>
    <Entity uid="387126097">
      <Template>nature/oak</Template>
      <Position x="202.25" z="193.41" scale="0.90"/>
      <Orientation y="-0.497"/>
    </Entity>
    <Entity uid="387408900">
      <Template>nature/oak</Template>
      <Position x="13.75" z="22.59" scale="0.90"/>
      <Orientation y="-0.497"/>
    </Entity>
    <Entity uid="387466462">
      <Template>nature/oak</Template>
      <Position x="22.59" z="202.25" scale="0.90"/>
      <Orientation y="-0.497"/>
    </Entity>
    <Entity uid="387754246">
      <Template>nature/oak</Template>
      <Position x="193.41" z="13.75" scale="0.90"/>
      <Orientation y="-0.497"/>
    </Entity>
    <Entity uid="388280000">
      <Template>nature/oak</Template>
      <Position x="183.82" z="141.88" scale="0.91"/>
      <Orientation y="-2.461"/>
    </Entity>
    <Entity uid="388486305">
      <Template>nature/oak</Template>
      <Position x="32.18" z="74.12" scale="0.91"/>
      <Orientation y="-2.461"/>
    </Entity>
    <Entity uid="389573616">
      <Template>nature/oak</Template>
      <Position x="74.12" z="183.82" scale="0.91"/>
      <Orientation y="-2.461"/>
    </Entity>
    <Entity uid="389981414">
      <Template>nature/oak</Template>
      <Position x="141.88" z="32.18" scale="0.91"/>
      <Orientation y="-2.461"/>
    </Entity>
    <Entity uid="389987162">
      <Template>nature/pine</Template>
      <Position x="13.39" z="186.03" scale="1.05"/>
      <Orientation y="-3.001"/>
    </Entity>
    <Entity uid="390774216">
      <Template>nature/pine</Template>
      <Position x="202.61" z="29.97" scale="1.05"/>
      <Orientation y="-3.001"/>
    </Entity>
    <Entity uid="390929420">
      <Template>nature/pine</Template>
      <Position x="29.97" z="13.39" scale="1.05"/>
      <Orientation y="-3.001"/>
    </Entity>
    <Entity uid="392042979">
      <Template>nature/pine</Template>
      <Position x="186.03" z="202.61" scale="1.05"/>
      <Orientation y="-3.001"/>
    </Entity>
    <Entity uid="392189973">
      <Template>nature/oak</Template>
      <Position x="164.57" z="192.66" scale="0.87"/>
      <Orientation y="-1.693"/>
    </Entity>
    <Entity uid="392227360">
      <Template>nature/oak</Template>
      <Position x="51.43" z="23.34" scale="0.87"/>
      <Orientation y="-1.693"/>
    </Entity>
    <Entity uid="393246582">
      <Template>nature/oak</Template>
      <Position x="23.34" z="164.57" scale="0.87"/>
      <Orientation y="-1.693"/>
    </Entity>
    <Entity uid="394072693">
      <Template>nature/oak</Template>
      <Position x="192.66" z="51.43" scale="0.87"/>
      <Orientation y="-1.693"/>
    </Entity>
    <Entity uid="394167292">
      <Template>nature/oak</Template>
      <Position x="64.37" z="193.59" scale="1.01"/>
      <Orientation y="-2.952"/>
    </Entity>
    <Entity uid="394276331">
      <Template>nature/oak</Template>
      <Position x="151.63" z="22.41" scale="1.01"/>
      <Orientation y="-2.952"/>
    </Entity>
    <Entity uid="394342860">
      <Template>nature/oak</Template>
      <Position x="22.41" z="64.37" scale="1.01"/>
      <Orientation y="-2.952"/>
    </Entity>
    <Entity uid="394876315">
      <Template>nature/oak</Template>
      <Position x="193.59" z="151.63" scale="1.01"/>
      <Orientation y="-2.952"/>
    </Entity>
    <Entity uid="395876379">
      <Template>nature/oak</Template>
      <Position x="67.53" z="203.74" scale="0.85"/>
      <Orientation y="-0.589"/>
    </Entity>
    <Entity uid="395976701">
      <Template>nature/oak</Template>
      <Position x="148.47" z="12.26" scale="0.85"/>
      <Orientation y="-0.589"/>
    </Entity>
    <Entity uid="396794207">
      <Template>nature/oak</Template>
      <Position x="12.26" z="67.53" scale="0.85"/>
      <Orientation y="-0.589"/>
    </Entity>
    <Entity uid="397468708">
      <Template>nature/oak</Template>
      <Position x="203.74" z="148.47" scale="0.85"/>
      <Orientation y="-0.589"/>
    </Entity>
    <Entity uid="398038425">
      <Template>nature/oak</Template>
      <Position x="134.47" z="14.48" scale="0.87"/>
      <Orientation y="-1.303"/>
    </Entity>
    <Entity uid="399535953">
      <Template>nature/oak</Template>
      <Position x="81.53" z="201.52" scale="0.87"/>
      <Orientation y="-1.303"/>
    </Entity>
    <Entity uid="399583055">
      <Template>nature/oak</Template>
      <Position x="201.52" z="134.47" scale="0.87"/>
      <Orientation y="-1.303"/>
    </Entity>
    <Entity uid="399600373">
      <Template>nature/oak</Template>
      <Position x="14.48" z="81.53" scale="0.87"/>
      <Orientation y="-1.303"/>
    </Entity>
    <Entity uid="400345526">
      <Template>nature/birch</Template>
      <Position x="77.56" z="196.39" scale="0.89"/>
      <Orientation y="0.868"/>
    </Entity>
    <Entity uid="400359307">
      <Template>nature/birch</Template>
      <Position x="138.44" z="19.61" scale="0.89"/>
      <Orientation y="0.868"/>
    </Entity>
    <Entity uid="400508120">
      <Template>nature/birch</Template>
      <Position x="19.61" z="77.56" scale="0.89"/>
      <Orientation y="0.868"/>
    </Entity>
    <Entity uid="401273723">
      <Template>nature/birch</Template>
      <Position x="196.39" z="138.44" scale="0.89"/>
      <Orientation y="0.868"/>
    </Entity>
    <Entity uid="401533605">
      <Template>nature/birch</Template>
      <Position x="140.03" z="29.41" scale="1.14"/>
      <Orientation y="1.809"/>
    </Entity>
    <Entity uid="401899832">
      <Template>nature/birch</Template>
      <Position x="75.97" z="186.59" scale="1.14"/>
      <Orientation y="1.809"/>
    </Entity>
    <Entity uid="402048582">
      <Template>nature/birch</Template>
      <Position x="186.59" z="140.03" scale="1.14"/>
      <Orientation y="1.809"/>
    </Entity>
    <Entity uid="402260589">
      <Template>nature/birch</Template>
      <Position x="29.41" z="75.97" scale="1.14"/>
      <Orientation y="1.809"/>
    </Entity>
    <Entity uid="402463187">
      <Template>nature/oak</Template>
      <Position x="28.74" z="194.55" scale="1.08"/>
      <Orientation y="-0.520"/>
    </Entity>
    <Entity uid="402584305">
      <Template>nature/oak</Template>
      <Position x="187.26" z="21.45" scale="1.08"/>
      <Orientation y="-0.520"/>
    </Entity>
    <Entity uid="402798494">
      <Template>nature/oak</Template>
      <Position x="21.45" z="28.74" scale="1.08"/>
      <Orientation y="-0.520"/>
    </Entity>
    <Entity uid="403606048">
      <Template>nature/oak</Template>
      <Position x="194.55" z="187.26" scale="1.08"/>
      <Orientation y="-0.520"/>
    </Entity>
    <Entity uid="403960622">
      <Template>nature/pine</Template>
      <Position x="128.47" z="193.41" scale="0.96"/>
      <Orientation y="-3.098"/>
    </Entity>
    <Entity uid="404156349">
      <Template>nature/pine</Template>
      <Position x="87.53" z="22.59" scale="0.96"/>
      <Orientation y="-3.098"/>
    </Entity>
    <Entity uid="405086505">
      <Template>nature/pine</Template>
      <Position x="22.59" z="128.47" scale="0.96"/>
      <Orientation y="-3.098"/>
    </Entity>
    <Entity uid="405492423">
      <Template>nature/pine</Template>
      <Position x="193.41" z="87.53" scale="0.96"/>
      <Orientation y="-3.098"/>
    </Entity>
    <Entity uid="405497869">
      <Template>nature/oak</Template>
      <Position x="169.89" z="86.09" scale="1.05"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="405681023">
      <Template>nature/oak</Template>
      <Position x="46.11" z="129.91" scale="1.05"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="407152424">
      <Template>nature/oak</Template>
      <Position x="129.91" z="169.89" scale="1.05"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="407425448">
      <Template>nature/oak</Template>
      <Position x="86.09" z="46.11" scale="1.05"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="407466365">
      <Template>nature/birch</Template>
      <Position x="180.44" z="141.66" scale="1.12"/>
      <Orientation y="1.604"/>
    </Entity>
    <Entity uid="407565877">
      <Template>nature/birch</Template>
      <Position x="35.56" z="74.34" scale="1.12"/>
      <Orientation y="1.604"/>
    </Entity>
    <Entity uid="407859675">
      <Template>nature/birch</Template>
      <Position x="74.34" z="180.44" scale="1.12"/>
      <Orientation y="1.604"/>
    </Entity>
    <Entity uid="408850051">
      <Template>nature/birch</Template>
      <Position x="141.66" z="35.56" scale="1.12"/>
      <Orientation y="1.604"/>
    </Entity>
    <Entity uid="408958048">
      <Template>nature/pine</Template>
      <Position x="22.30" z="115.91" scale="0.85"/>
      <Orientation y="-2.858"/>
    </Entity>
    <Entity uid="409144233">
      <Template>nature/pine</Template>
      <Position x="193.70" z="100.09" scale="0.85"/>
      <Orientation y="-2.858"/>
    </Entity>
    <Entity uid="409319893">
      <Template>nature/pine</Template>
      <Position x="100.09" z="22.30" scale="0.85"/>
      <Orientation y="-2.858"/>
    </Entity>
    <Entity uid="409385411">
      <Template>nature/pine</Template>
      <Position x="115.91" z="193.70" scale="0.85"/>
      <Orientation y="-2.858"/>
    </Entity>
    <Entity uid="409609637">
      <Template>nature/oak</Template>
      <Position x="202.06" z="59.90" scale="1.14"/>
      <Orientation y="2.816"/>
    </Entity>
    <Entity uid="410164021">
      <Template>nature/oak</Template>
      <Position x="13.94" z="156.10" scale="1.14"/>
      <Orientation y="2.816"/>
    </Entity>
    <Entity uid="410299074">
      <Template>nature/oak</Template>
      <Position x="156.10" z="202.06" scale="1.14"/>
      <Orientation y="2.816"/>
    </Entity>
    <Entity uid="411377366">
      <Template>nature/oak</Template>
      <Position x="59.90" z="13.94" scale="1.14"/>
      <Orientation y="2.816"/>
    </Entity>
    <Entity uid="411516055">
      <Template>nature/bush</Template>
      <Position x="198.80" z="80.90" scale="0.89"/>
      <Orientation y="-2.669"/>
    </Entity>
    <Entity uid="411649334">
      <Template>nature/bush</Template>
      <Position x="17.20" z="135.10" scale="0.89"/>
      <Orientation y="-2.669"/>
    </Entity>
    <Entity uid="413630557">
      <Template>nature/bush</Template>
      <Position x="135.10" z="198.80" scale="0.89"/>
      <Orientation y="-2.669"/>
    </Entity>
    <Entity uid="413744506">
      <Template>nature/bush</Template>
      <Position x="80.90" z="17.20" scale="0.89"/>
      <Orientation y="-2.669"/>
    </Entity>
    <Entity uid="413898210">
      <Template>nature/bush</Template>
      <Position x="79.52" z="27.45" scale="0.89"/>
      <Orientation y="3.125"/>
    </Entity>
    <Entity uid="414565584">
      <Template>nature/bush</Template>
      <Position x="136.48" z="188.55" scale="0.89"/>
      <Orientation y="3.125"/>
    </Entity>
    <Entity uid="414782923">
      <Template>nature/bush</Template>
      <Position x="188.55" z="79.52" scale="0.89"/>
      <Orientation y="3.125"/>
    </Entity>
    <Entity uid="414795563">
      <Template>nature/bush</Template>
      <Position x="27.45" z="136.48" scale="0.89"/>
      <Orientation y="3.125"/>
    </Entity>
    <Entity uid="415158008">
      <Template>nature/bush</Template>
      <Position x="160.51" z="26.40" scale="0.99"/>
      <Orientation y="1.856"/>
    </Entity>
    <Entity uid="415777341">
      <Template>nature/bush</Template>
      <Position x="55.49" z="189.60" scale="0.99"/>
      <Orientation y="1.856"/>
    </Entity>
    <Entity uid="415826232">
      <Template>nature/bush</Template>
      <Position x="189.60" z="160.51" scale="0.99"/>
      <Orientation y="1.856"/>
    </Entity>
    <Entity uid="418515055">
      <Template>nature/bush</Template>
      <Position x="26.40" z="55.49" scale="0.99"/>
      <Orientation y="1.856"/>
    </Entity>
    <Entity uid="418555254">
      <Template>nature/bush</Template>
      <Position x="46.81" z="197.38" scale="1.01"/>
      <Orientation y="-2.426"/>
    </Entity>
    <Entity uid="418907548">
      <Template>nature/bush</Template>
      <Position x="169.19" z="18.62" scale="1.01"/>
      <Orientation y="-2.426"/>
    </Entity>
    <Entity uid="418994759">
      <Template>nature/bush</Template>
      <Position x="18.62" z="46.81" scale="1.01"/>
      <Orientation y="-2.426"/>
    </Entity>
    <Entity uid="420219504">
      <Template>nature/bush</Template>
      <Position x="197.38" z="169.19" scale="1.01"/>
      <Orientation y="-2.426"/>
    </Entity>
    <Entity uid="420636901">
      <Template>nature/bush</Template>
      <Position x="147.94" z="188.39" scale="1.06"/>
      <Orientation y="-1.503"/>
    </Entity>
    <Entity uid="420693017">
      <Template>nature/bush</Template>
      <Position x="68.06" z="27.61" scale="1.06"/>
      <Orientation y="-1.503"/>
    </Entity>
    <Entity uid="421207946">
      <Template>nature/bush</Template>
      <Position x="27.61" z="147.94" scale="1.06"/>
      <Orientation y="-1.503"/>
    </Entity>
    <Entity uid="421328464">
      <Template>nature/bush</Template>
      <Position x="188.39" z="68.06" scale="1.06"/>
      <Orientation y="-1.503"/>
    </Entity>
    <Entity uid="421399204">
      <Template>nature/bush</Template>
      <Position x="24.75" z="137.58" scale="0.95"/>
      <Orientation y="-2.029"/>
    </Entity>
    <Entity uid="421962852">
      <Template>nature/bush</Template>
      <Position x="191.25" z="78.42" scale="0.95"/>
      <Orientation y="-2.029"/>
    </Entity>
    <Entity uid="422554213">
      <Template>nature/bush</Template>
      <Position x="78.42" z="24.75" scale="0.95"/>
      <Orientation y="-2.029"/>
    </Entity>
    <Entity uid="423169022">
      <Template>nature/bush</Template>
      <Position x="137.58" z="191.25" scale="0.95"/>
      <Orientation y="-2.029"/>
    </Entity>
    <Entity uid="424074878">
      <Template>nature/bush</Template>
      <Position x="36.99" z="157.30" scale="1.15"/>
      <Orientation y="1.490"/>
    </Entity>
    <Entity uid="424133702">
      <Template>nature/bush</Template>
      <Position x="179.01" z="58.70" scale="1.15"/>
      <Orientation y="1.490"/>
    </Entity>
    <Entity uid="424412307">
      <Template>nature/bush</Template>
      <Position x="58.70" z="36.99" scale="1.15"/>
      <Orientation y="1.490"/>
    </Entity>
    <Entity uid="424525676">
      <Template>nature/bush</Template>
      <Position x="157.30" z="179.01" scale="1.15"/>
      <Orientation y="1.490"/>
    </Entity>
    <Entity uid="425090048">
      <Template>nature/bush</Template>
      <Position x="91.38" z="43.42" scale="0.89"/>
      <Orientation y="-1.611"/>
    </Entity>
    <Entity uid="425115078">
      <Template>nature/bush</Template>
      <Position x="124.62" z="172.58" scale="0.89"/>
      <Orientation y="-1.611"/>
    </Entity>
    <Entity uid="425152198">
      <Template>nature/bush</Template>
      <Position x="172.58" z="91.38" scale="0.89"/>
      <Orientation y="-1.611"/>
    </Entity>
    <Entity uid="425392136">
      <Template>nature/bush</Template>
      <Position x="43.42" z="124.62" scale="0.89"/>
      <Orientation y="-1.611"/>
    </Entity>
    <Entity uid="425406754">
      <Template>nature/bush</Template>
      <Position x="160.95" z="181.18" scale="1.11"/>
      <Orientation y="-0.423"/>
    </Entity>
    <Entity uid="425496081">
      <Template>nature/bush</Template>
      <Position x="55.05" z="34.82" scale="1.11"/>
      <Orientation y="-0.423"/>
    </Entity>
    <Entity uid="425643665">
      <Template>nature/bush</Template>
      <Position x="34.82" z="160.95" scale="1.11"/>
      <Orientation y="-0.423"/>
    </Entity>
    <Entity uid="425721368">
      <Template>nature/bush</Template>
      <Position x="181.18" z="55.05" scale="1.11"/>
      <Orientation y="-0.423"/>
    </Entity>
    <Entity uid="426476142">
      <Template>nature/bush</Template>
      <Position x="188.85" z="40.76" scale="0.85"/>
      <Orientation y="2.028"/>
    </Entity>
    <Entity uid="426653657">
      <Template>nature/bush</Template>
      <Position x="27.15" z="175.24" scale="0.85"/>
      <Orientation y="2.028"/>
    </Entity>
    <Entity uid="426705028">
      <Template>nature/bush</Template>
      <Position x="175.24" z="188.85" scale="0.85"/>
      <Orientation y="2.028"/>
    </Entity>
    <Entity uid="427576457">
      <Template>nature/bush</Template>
      <Position x="40.76" z="27.15" scale="0.85"/>
      <Orientation y="2.028"/>
    </Entity>
    <Entity uid="428261261">
      <Template>nature/flowers</Template>
      <Position x="38.19" z="20.71" scale="1.03"/>
      <Orientation y="2.215"/>
    </Entity>
    <Entity uid="429483831">
      <Template>nature/flowers</Template>
      <Position x="177.81" z="195.29" scale="1.03"/>
      <Orientation y="2.215"/>
    </Entity>
    <Entity uid="429720883">
      <Template>nature/flowers</Template>
      <Position x="195.29" z="38.19" scale="1.03"/>
      <Orientation y="2.215"/>
    </Entity>
    <Entity uid="430031965">
      <Template>nature/flowers</Template>
      <Position x="20.71" z="177.81" scale="1.03"/>
      <Orientation y="2.215"/>
    </Entity>
    <Entity uid="430283539">
      <Template>nature/flowers</Template>
      <Position x="85.89" z="182.51" scale="0.85"/>
      <Orientation y="-1.884"/>
    </Entity>
    <Entity uid="430575080">
      <Template>nature/flowers</Template>
      <Position x="130.11" z="33.49" scale="0.85"/>
      <Orientation y="-1.884"/>
    </Entity>
    <Entity uid="431007262">
      <Template>nature/flowers</Template>
      <Position x="33.49" z="85.89" scale="0.85"/>
      <Orientation y="-1.884"/>
    </Entity>
    <Entity uid="431174911">
      <Template>nature/flowers</Template>
      <Position x="182.51" z="130.11" scale="0.85"/>
      <Orientation y="-1.884"/>
    </Entity>
    <Entity uid="432208260">
      <Template>nature/flowers</Template>
      <Position x="196.98" z="38.48" scale="1.02"/>
      <Orientation y="-0.604"/>
    </Entity>
    <Entity uid="433089804">
      <Template>nature/flowers</Template>
      <Position x="19.02" z="177.52" scale="1.02"/>
      <Orientation y="-0.604"/>
    </Entity>
    <Entity uid="433552555">
      <Template>nature/flowers</Template>
      <Position x="177.52" z="196.98" scale="1.02"/>
      <Orientation y="-0.604"/>
    </Entity>
    <Entity uid="434096327">
      <Template>nature/flowers</Template>
      <Position x="38.48" z="19.02" scale="1.02"/>
      <Orientation y="-0.604"/>
    </Entity>
    <Entity uid="434391066">
      <Template>nature/flowers</Template>
      <Position x="23.46" z="46.85" scale="0.90"/>
      <Orientation y="-0.785"/>
    </Entity>
    <Entity uid="435234178">
      <Template>nature/flowers</Template>
      <Position x="192.54" z="169.15" scale="0.90"/>
      <Orientation y="-0.785"/>
    </Entity>
    <Entity uid="435595062">
      <Template>nature/flowers</Template>
      <Position x="169.15" z="23.46" scale="0.90"/>
      <Orientation y="-0.785"/>
    </Entity>
    <Entity uid="435697567">
      <Template>nature/flowers</Template>
      <Position x="46.85" z="192.54" scale="0.90"/>
      <Orientation y="-0.785"/>
    </Entity>
    <Entity uid="435801058">
      <Template>nature/flowers</Template>
      <Position x="173.58" z="25.33" scale="1.09"/>
      <Orientation y="2.735"/>
    </Entity>
    <Entity uid="435835051">
      <Template>nature/flowers</Template>
      <Position x="42.42" z="190.67" scale="1.09"/>
      <Orientation y="2.735"/>
    </Entity>
    <Entity uid="436041469">
      <Template>nature/flowers</Template>
      <Position x="190.67" z="173.58" scale="1.09"/>
      <Orientation y="2.735"/>
    </Entity>
    <Entity uid="436166428">
      <Template>nature/flowers</Template>
      <Position x="25.33" z="42.42" scale="1.09"/>
      <Orientation y="2.735"/>
    </Entity>
    <Entity uid="437036550">
      <Template>nature/flowers</Template>
      <Position x="30.10" z="83.40" scale="1.12"/>
      <Orientation y="-2.158"/>
    </Entity>
    <Entity uid="437162152">
      <Template>nature/flowers</Template>
      <Position x="185.90" z="132.60" scale="1.12"/>
      <Orientation y="-2.158"/>
    </Entity>
    <Entity uid="437204504">
      <Template>nature/flowers</Template>
      <Position x="132.60" z="30.10" scale="1.12"/>
      <Orientation y="-2.158"/>
    </Entity>
    <Entity uid="438198149">
      <Template>nature/flowers</Template>
      <Position x="83.40" z="185.90" scale="1.12"/>
      <Orientation y="-2.158"/>
    </Entity>
    <Entity uid="439607039">
      <Template>nature/flowers</Template>
      <Position x="119.56" z="76.06" scale="1.02"/>
      <Orientation y="1.830"/>
    </Entity>
    <Entity uid="439868063">
      <Template>nature/flowers</Template>
      <Position x="96.44" z="139.94" scale="1.02"/>
      <Orientation y="1.830"/>
    </Entity>
    <Entity uid="439886189">
      <Template>nature/flowers</Template>
      <Position x="139.94" z="119.56" scale="1.02"/>
      <Orientation y="1.830"/>
    </Entity>
    <Entity uid="440103701">
      <Template>nature/flowers</Template>
      <Position x="76.06" z="96.44" scale="1.02"/>
      <Orientation y="1.830"/>
    </Entity>
    <Entity uid="440134713">
      <Template>nature/flowers</Template>
      <Position x="94.08" z="139.90" scale="1.04"/>
      <Orientation y="0.806"/>
    </Entity>
    <Entity uid="440234093">
      <Template>nature/flowers</Template>
      <Position x="121.92" z="76.10" scale="1.04"/>
      <Orientation y="0.806"/>
    </Entity>
    <Entity uid="440623324">
      <Template>nature/flowers</Template>
      <Position x="76.10" z="94.08" scale="1.04"/>
      <Orientation y="0.806"/>
    </Entity>
    <Entity uid="440811092">
      <Template>nature/flowers</Template>
      <Position x="139.90" z="121.92" scale="1.04"/>
      <Orientation y="0.806"/>
    </Entity>
    <Entity uid="441221541">
      <Template>nature/flowers</Template>
      <Position x="84.66" z="187.53" scale="0.93"/>
      <Orientation y="3.126"/>
    </Entity>
    <Entity uid="441584047">
      <Template>nature/flowers</Template>
      <Position x="131.34" z="28.47" scale="0.93"/>
      <Orientation y="3.126"/>
    </Entity>
    <Entity uid="441682934">
      <Template>nature/flowers</Template>
      <Position x="28.47" z="84.66" scale="0.93"/>
      <Orientation y="3.126"/>
    </Entity>
    <Entity uid="441744048">
      <Template>nature/flowers</Template>
      <Position x="187.53" z="131.34" scale="0.93"/>
      <Orientation y="3.126"/>
    </Entity>
    <Entity uid="442691691">
      <Template>nature/flowers</Template>
      <Position x="63.84" z="146.01" scale="0.90"/>
      <Orientation y="2.897"/>
    </Entity>
    <Entity uid="442924993">
      <Template>nature/flowers</Template>
      <Position x="152.16" z="69.99" scale="0.90"/>
      <Orientation y="2.897"/>
    </Entity>
    <Entity uid="444047736">
      <Template>nature/flowers</Template>
      <Position x="69.99" z="63.84" scale="0.90"/>
      <Orientation y="2.897"/>
    </Entity>
    <Entity uid="444149280">
      <Template>nature/flowers</Template>
      <Position x="146.01" z="152.16" scale="0.90"/>
      <Orientation y="2.897"/>
    </Entity>
    <Entity uid="444912759">
      <Template>nature/flowers</Template>
      <Position x="155.23" z="106.06" scale="1.06"/>
      <Orientation y="-0.730"/>
    </Entity>
    <Entity uid="445502600">
      <Template>nature/flowers</Template>
      <Position x="60.77" z="109.94" scale="1.06"/>
      <Orientation y="-0.730"/>
    </Entity>
    <Entity uid="446021225">
      <Template>nature/flowers</Template>
      <Position x="109.94" z="155.23" scale="1.06"/>
      <Orientation y="-0.730"/>
    </Entity>
    <Entity uid="446111067">
      <Template>nature/flowers</Template>
      <Position x="106.06" z="60.77" scale="1.06"/>
      <Orientation y="-0.730"/>
    </Entity>
    <Entity uid="446566862">
      <Template>nature/flowers</Template>
      <Position x="177.46" z="59.88" scale="1.13"/>
      <Orientation y="1.314"/>
    </Entity>
    <Entity uid="446926011">
      <Template>nature/flowers</Template>
      <Position x="38.54" z="156.12" scale="1.13"/>
      <Orientation y="1.314"/>
    </Entity>
    <Entity uid="446960704">
      <Template>nature/flowers</Template>
      <Position x="156.12" z="177.46" scale="1.13"/>
      <Orientation y="1.314"/>
    </Entity>
    <Entity uid="448133466">
      <Template>nature/flowers</Template>
      <Position x="59.88" z="38.54" scale="1.13"/>
      <Orientation y="1.314"/>
    </Entity>
    <Entity uid="448367479">
      <Template>nature/flowers</Template>
      <Position x="30.53" z="89.45" scale="0.99"/>
      <Orientation y="-2.170"/>
    </Entity>
    <Entity uid="448938937">
      <Template>nature/flowers</Template>
      <Position x="185.47" z="126.55" scale="0.99"/>
      <Orientation y="-2.170"/>
    </Entity>
    <Entity uid="449754566">
      <Template>nature/flowers</Template>
      <Position x="126.55" z="30.53" scale="0.99"/>
      <Orientation y="-2.170"/>
    </Entity>
    <Entity uid="450292137">
      <Template>nature/flowers</Template>
      <Position x="89.45" z="185.47" scale="0.99"/>
      <Orientation y="-2.170"/>
    </Entity>
    <Entity uid="450381857">
      <Template>nature/flowers</Template>
      <Position x="130.25" z="72.93" scale="1.07"/>
      <Orientation y="-1.038"/>
    </Entity>
    <Entity uid="450660858">
      <Template>nature/flowers</Template>
      <Position x="85.75" z="143.07" scale="1.07"/>
      <Orientation y="-1.038"/>
    </Entity>
    <Entity uid="451121975">
      <Template>nature/flowers</Template>
      <Position x="143.07" z="130.25" scale="1.07"/>
      <Orientation y="-1.038"/>
    </Entity>
    <Entity uid="451241758">
      <Template>nature/flowers</Template>
      <Position x="72.93" z="85.75" scale="1.07"/>
      <Orientation y="-1.038"/>
    </Entity>
    <Entity uid="451249001">
      <Template>nature/flowers</Template>
      <Position x="131.61" z="21.28" scale="0.88"/>
      <Orientation y="2.933"/>
    </Entity>
    <Entity uid="451601985">
      <Template>nature/flowers</Template>
      <Position x="84.39" z="194.72" scale="0.88"/>
      <Orientation y="2.933"/>
    </Entity>
    <Entity uid="451810451">
      <Template>nature/flowers</Template>
      <Position x="194.72" z="131.61" scale="0.88"/>
      <Orientation y="2.933"/>
    </Entity>
    <Entity uid="451879801">
      <Template>nature/flowers</Template>
      <Position x="21.28" z="84.39" scale="0.88"/>
      <Orientation y="2.933"/>
    </Entity>
    <Entity uid="451963198">
      <Template>nature/flowers</Template>
      <Position x="67.88" z="54.28" scale="0.99"/>
      <Orientation y="-0.139"/>
    </Entity>
    <Entity uid="452037553">
      <Template>nature/flowers</Template>
      <Position x="148.12" z="161.72" scale="0.99"/>
      <Orientation y="-0.139"/>
    </Entity>
    <Entity uid="452519498">
      <Template>nature/flowers</Template>
      <Position x="161.72" z="67.88" scale="0.99"/>
      <Orientation y="-0.139"/>
    </Entity>
    <Entity uid="452632884">
      <Template>nature/flowers</Template>
      <Position x="54.28" z="148.12" scale="0.99"/>
      <Orientation y="-0.139"/>
    </Entity>
    <Entity uid="452790884">
      <Template>nature/flowers</Template>
      <Position x="129.53" z="19.26" scale="1.09"/>
      <Orientation y="-0.514"/>
    </Entity>
    <Entity uid="453081774">
      <Template>nature/flowers</Template>
      <Position x="86.47" z="196.74" scale="1.09"/>
      <Orientation y="-0.514"/>
    </Entity>
    <Entity uid="453647569">
      <Template>nature/flowers</Template>
      <Position x="196.74" z="129.53" scale="1.09"/>
      <Orientation y="-0.514"/>
    </Entity>
    <Entity uid="454350491">
      <Template>nature/flowers</Template>
      <Position x="19.26" z="86.47" scale="1.09"/>
      <Orientation y="-0.514"/>
    </Entity>
    <Entity uid="454409900">
      <Template>nature/flowers</Template>
      <Position x="62.18" z="112.64" scale="0.90"/>
      <Orientation y="1.010"/>
    </Entity>
    <Entity uid="455101761">
      <Template>nature/flowers</Template>
      <Position x="153.82" z="103.36" scale="0.90"/>
      <Orientation y="1.010"/>
    </Entity>
    <Entity uid="455846279">
      <Template>nature/flowers</Template>
      <Position x="103.36" z="62.18" scale="0.90"/>
      <Orientation y="1.010"/>
    </Entity>
    <Entity uid="456877150">
      <Template>nature/flowers</Template>
      <Position x="112.64" z="153.82" scale="0.90"/>
      <Orientation y="1.010"/>
    </Entity>
    <Entity uid="458331547">
      <Template>nature/flowers</Template>
      <Position x="64.40" z="144.02" scale="0.87"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="458463229">
      <Template>nature/flowers</Template>
      <Position x="151.60" z="71.98" scale="0.87"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="458793162">
      <Template>nature/flowers</Template>
      <Position x="71.98" z="64.40" scale="0.87"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="459564843">
      <Template>nature/flowers</Template>
      <Position x="144.02" z="151.60" scale="0.87"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="459946214">
      <Template>nature/flowers</Template>
      <Position x="73.24" z="37.67" scale="1.09"/>
      <Orientation y="1.778"/>
    </Entity>
    <Entity uid="460288300">
      <Template>nature/flowers</Template>
      <Position x="142.76" z="178.33" scale="1.09"/>
      <Orientation y="1.778"/>
    </Entity>
    <Entity uid="460308589">
      <Template>nature/flowers</Template>
      <Position x="178.33" z="73.24" scale="1.09"/>
      <Orientation y="1.778"/>
    </Entity>
    <Entity uid="460369381">
      <Template>nature/flowers</Template>
      <Position x="37.67" z="142.76" scale="1.09"/>
      <Orientation y="1.778"/>
    </Entity>
    <Entity uid="460404939">
      <Template>nature/flowers</Template>
      <Position x="127.38" z="28.57" scale="1.14"/>
      <Orientation y="1.532"/>
    </Entity>
    <Entity uid="460466371">
      <Template>nature/flowers</Template>
      <Position x="88.62" z="187.43" scale="1.14"/>
      <Orientation y="1.532"/>
    </Entity>
    <Entity uid="460976247">
      <Template>nature/flowers</Template>
      <Position x="187.43" z="127.38" scale="1.14"/>
      <Orientation y="1.532"/>
    </Entity>
    <Entity uid="461695715">
      <Template>nature/flowers</Template>
      <Position x="28.57" z="88.62" scale="1.14"/>
      <Orientation y="1.532"/>
    </Entity>
    <Entity uid="462073331">
      <Template>nature/flowers</Template>
      <Position x="119.01" z="73.98" scale="0.87"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="462084023">
      <Template>nature/flowers</Template>
      <Position x="96.99" z="142.02" scale="0.87"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="462748483">
      <Template>nature/flowers</Template>
      <Position x="142.02" z="119.01" scale="0.87"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="462856901">
      <Template>nature/flowers</Template>
      <Position x="73.98" z="96.99" scale="0.87"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="463028113">
      <Template>nature/flowers</Template>
      <Position x="97.77" z="138.22" scale="1.00"/>
      <Orientation y="-1.380"/>
    </Entity>
    <Entity uid="463084218">
      <Template>nature/flowers</Template>
      <Position x="118.23" z="77.78" scale="1.00"/>
      <Orientation y="-1.380"/>
    </Entity>
    <Entity uid="463388589">
      <Template>nature/flowers</Template>
      <Position x="77.78" z="97.77" scale="1.00"/>
      <Orientation y="-1.380"/>
    </Entity>
    <Entity uid="463721241">
      <Template>nature/flowers</Template>
      <Position x="138.22" z="118.23" scale="1.00"/>
      <Orientation y="-1.380"/>
    </Entity>
    <Entity uid="463821498">
      <Template>nature/flowers</Template>
      <Position x="112.26" z="162.93" scale="0.91"/>
      <Orientation y="0.609"/>
    </Entity>
    <Entity uid="463872552">
      <Template>nature/flowers</Template>
      <Position x="103.74" z="53.07" scale="0.91"/>
      <Orientation y="0.609"/>
    </Entity>
    <Entity uid="464016831">
      <Template>nature/flowers</Template>
      <Position x="53.07" z="112.26" scale="0.91"/>
      <Orientation y="0.609"/>
    </Entity>
    <Entity uid="465905000">
      <Template>nature/flowers</Template>
      <Position x="162.93" z="103.74" scale="0.91"/>
      <Orientation y="0.609"/>
    </Entity>
    <Entity uid="466095369">
      <Template>nature/flowers</Template>
      <Position x="23.71" z="176.47" scale="0.94"/>
      <Orientation y="1.204"/>
    </Entity>
    <Entity uid="466343824">
      <Template>nature/flowers</Template>
      <Position x="192.29" z="39.53" scale="0.94"/>
      <Orientation y="1.204"/>
    </Entity>
    <Entity uid="466595205">
      <Template>nature/flowers</Template>
      <Position x="39.53" z="23.71" scale="0.94"/>
      <Orientation y="1.204"/>
    </Entity>
    <Entity uid="466778272">
      <Template>nature/flowers</Template>
      <Position x="176.47" z="192.29" scale="0.94"/>
      <Orientation y="1.204"/>
    </Entity>
    <Entity uid="467401150">
      <Template>nature/flowers</Template>
      <Position x="47.38" z="111.88" scale="1.10"/>
      <Orientation y="2.974"/>
    </Entity>
    <Entity uid="467794962">
      <Template>nature/flowers</Template>
      <Position x="168.62" z="104.12" scale="1.10"/>
      <Orientation y="2.974"/>
    </Entity>
    <Entity uid="467893436">
      <Template>nature/flowers</Template>
      <Position x="104.12" z="47.38" scale="1.10"/>
      <Orientation y="2.974"/>
    </Entity>
    <Entity uid="468043841">
      <Template>nature/flowers</Template>
      <Position x="111.88" z="168.62" scale="1.10"/>
      <Orientation y="2.974"/>
    </Entity>
    <Entity uid="468058069">
      <Template>nature/flowers</Template>
      <Position x="191.65" z="37.16" scale="0.86"/>
      <Orientation y="2.100"/>
    </Entity>
    <Entity uid="468348296">
      <Template>nature/flowers</Template>
      <Position x="24.35" z="178.84" scale="0.86"/>
      <Orientation y="2.100"/>
    </Entity>
    <Entity uid="468675661">
      <Template>nature/flowers</Template>
      <Position x="178.84" z="191.65" scale="0.86"/>
      <Orientation y="2.100"/>
    </Entity>
    <Entity uid="468872958">
      <Template>nature/flowers</Template>
      <Position x="37.16" z="24.35" scale="0.86"/>
      <Orientation y="2.100"/>
    </Entity>
    <Entity uid="470246650">
      <Template>nature/flowers</Template>
      <Position x="99.27" z="142.05" scale="1.02"/>
      <Orientation y="-0.641"/>
    </Entity>
    <Entity uid="470247818">
      <Template>nature/flowers</Template>
      <Position x="116.73" z="73.95" scale="1.02"/>
      <Orientation y="-0.641"/>
    </Entity>
    <Entity uid="470434596">
      <Template>nature/flowers</Template>
      <Position x="73.95" z="99.27" scale="1.02"/>
      <Orientation y="-0.641"/>
    </Entity>
    <Entity uid="470449669">
      <Template>nature/flowers</Template>
      <Position x="142.05" z="116.73" scale="1.02"/>
      <Orientation y="-0.641"/>
    </Entity>
    <Entity uid="470458954">
      <Template>nature/flowers</Template>
      <Position x="196.47" z="134.21" scale="1.13"/>
      <Orientation y="-2.144"/>
    </Entity>
    <Entity uid="471312342">
      <Template>nature/flowers</Template>
      <Position x="19.53" z="81.79" scale="1.13"/>
      <Orientation y="-2.144"/>
    </Entity>
    <Entity uid="471469745">
      <Template>nature/flowers</Template>
      <Position x="81.79" z="196.47" scale="1.13"/>
      <Orientation y="-2.144"/>
    </Entity>
    <Entity uid="474006749">
      <Template>nature/flowers</Template>
      <Position x="134.21" z="19.53" scale="1.13"/>
      <Orientation y="-2.144"/>
    </Entity>
    <Entity uid="474165322">
      <Template>nature/flowers</Template>
      <Position x="155.42" z="69.10" scale="1.14"/>
      <Orientation y="-0.842"/>
    </Entity>
    <Entity uid="474204261">
      <Template>nature/flowers</Template>
      <Position x="60.58" z="146.90" scale="1.14"/>
      <Orientation y="-0.842"/>
    </Entity>
    <Entity uid="476257949">
      <Template>nature/flowers</Template>
      <Position x="146.90" z="155.42" scale="1.14"/>
      <Orientation y="-0.842"/>
    </Entity>
    <Entity uid="476970722">
      <Template>nature/flowers</Template>
      <Position x="69.10" z="60.58" scale="1.14"/>
      <Orientation y="-0.842"/>
    </Entity>
    <Entity uid="477583634">
      <Template>nature/reeds</Template>
      <Position x="95.65" z="84.41" scale="0.96"/>
      <Orientation y="0.581"/>
    </Entity>
    <Entity uid="477964762">
      <Template>nature/reeds</Template>
      <Position x="120.35" z="131.59" scale="0.96"/>
      <Orientation y="0.581"/>
    </Entity>
    <Entity uid="478149787">
      <Template>nature/reeds</Template>
      <Position x="131.59" z="95.65" scale="0.96"/>
      <Orientation y="0.581"/>
    </Entity>
    <Entity uid="478713219">
      <Template>nature/reeds</Template>
      <Position x="84.41" z="120.35" scale="0.96"/>
      <Orientation y="0.581"/>
    </Entity>
    <Entity uid="479478264">
      <Template>nature/reeds</Template>
      <Position x="94.96" z="132.05" scale="1.09"/>
      <Orientation y="-2.378"/>
    </Entity>
    <Entity uid="480694354">
      <Template>nature/reeds</Template>
      <Position x="121.04" z="83.95" scale="1.09"/>
      <Orientation y="-2.378"/>
    </Entity>
    <Entity uid="480980877">
      <Template>nature/reeds</Template>
      <Position x="83.95" z="94.96" scale="1.09"/>
      <Orientation y="-2.378"/>
    </Entity>
    <Entity uid="481462776">
      <Template>nature/reeds</Template>
      <Position x="132.05" z="121.04" scale="1.09"/>
      <Orientation y="-2.378"/>
    </Entity>
    <Entity uid="481975855">
      <Template>nature/reeds</Template>
      <Position x="128.90" z="8.65" scale="0.92"/>
      <Orientation y="-2.421"/>
    </Entity>
    <Entity uid="483473419">
      <Template>nature/reeds</Template>
      <Position x="87.10" z="207.35" scale="0.92"/>
      <Orientation y="-2.421"/>
    </Entity>
    <Entity uid="483663165">
      <Template>nature/reeds</Template>
      <Position x="207.35" z="128.90" scale="0.92"/>
      <Orientation y="-2.421"/>
    </Entity>
    <Entity uid="483705598">
      <Template>nature/reeds</Template>
      <Position x="8.65" z="87.10" scale="0.92"/>
      <Orientation y="-2.421"/>
    </Entity>
    <Entity uid="483766670">
      <Template>nature/reeds</Template>
      <Position x="136.41" z="109.44" scale="0.89"/>
      <Orientation y="-0.482"/>
    </Entity>
    <Entity uid="483870009">
      <Template>nature/reeds</Template>
      <Position x="79.59" z="106.56" scale="0.89"/>
      <Orientation y="-0.482"/>
    </Entity>
    <Entity uid="484119456">
      <Template>nature/reeds</Template>
      <Position x="106.56" z="136.41" scale="0.89"/>
      <Orientation y="-0.482"/>
    </Entity>
    <Entity uid="484545066">
      <Template>nature/reeds</Template>
      <Position x="109.44" z="79.59" scale="0.89"/>
      <Orientation y="-0.482"/>
    </Entity>
    <Entity uid="485072276">
      <Template>nature/reeds</Template>
      <Position x="202.91" z="10.25" scale="0.97"/>
      <Orientation y="2.363"/>
    </Entity>
    <Entity uid="485124663">
      <Template>nature/reeds</Template>
      <Position x="13.09" z="205.75" scale="0.97"/>
      <Orientation y="2.363"/>
    </Entity>
    <Entity uid="485132115">
      <Template>nature/reeds</Template>
      <Position x="205.75" z="202.91" scale="0.97"/>
      <Orientation y="2.363"/>
    </Entity>
    <Entity uid="485643815">
      <Template>nature/reeds</Template>
      <Position x="10.25" z="13.09" scale="0.97"/>
      <Orientation y="2.363"/>
    </Entity>
    <Entity uid="485829765">
      <Template>nature/reeds</Template>
      <Position x="112.98" z="81.37" scale="1.01"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="486393083">
      <Template>nature/reeds</Template>
      <Position x="103.02" z="134.63" scale="1.01"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="486561016">
      <Template>nature/reeds</Template>
      <Position x="134.63" z="112.98" scale="1.01"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="487060856">
      <Template>nature/reeds</Template>
      <Position x="81.37" z="103.02" scale="1.01"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="487176164">
      <Template>nature/reeds</Template>
      <Position x="108.25" z="207.28" scale="0.95"/>
      <Orientation y="-0.633"/>
    </Entity>
    <Entity uid="487209291">
      <Template>nature/reeds</Template>
      <Position x="107.75" z="8.72" scale="0.95"/>
      <Orientation y="-0.633"/>
    </Entity>
    <Entity uid="488614450">
      <Template>nature/reeds</Template>
      <Position x="8.72" z="108.25" scale="0.95"/>
      <Orientation y="-0.633"/>
    </Entity>
    <Entity uid="488675137">
      <Template>nature/reeds</Template>
      <Position x="207.28" z="107.75" scale="0.95"/>
      <Orientation y="-0.633"/>
    </Entity>
    <Entity uid="489510159">
      <Template>nature/reeds</Template>
      <Position x="94.07" z="131.07" scale="1.00"/>
      <Orientation y="-2.187"/>
    </Entity>
    <Entity uid="489555540">
      <Template>nature/reeds</Template>
      <Position x="121.93" z="84.93" scale="1.00"/>
      <Orientation y="-2.187"/>
    </Entity>
    <Entity uid="489740612">
      <Template>nature/reeds</Template>
      <Position x="84.93" z="94.07" scale="1.00"/>
      <Orientation y="-2.187"/>
    </Entity>
    <Entity uid="489797873">
      <Template>nature/reeds</Template>
      <Position x="131.07" z="121.93" scale="1.00"/>
      <Orientation y="-2.187"/>
    </Entity>
    <Entity uid="490115647">
      <Template>nature/reeds</Template>
      <Position x="135.39" z="110.40" scale="1.14"/>
      <Orientation y="1.851"/>
    </Entity>
    <Entity uid="490209962">
      <Template>nature/reeds</Template>
      <Position x="80.61" z="105.60" scale="1.14"/>
      <Orientation y="1.851"/>
    </Entity>
    <Entity uid="490256998">
      <Template>nature/reeds</Template>
      <Position x="105.60" z="135.39" scale="1.14"/>
      <Orientation y="1.851"/>
    </Entity>
    <Entity uid="490670803">
      <Template>nature/reeds</Template>
      <Position x="110.40" z="80.61" scale="1.14"/>
      <Orientation y="1.851"/>
    </Entity>
    <Entity uid="490947407">
      <Template>nature/reeds</Template>
      <Position x="132.89" z="97.86" scale="0.93"/>
      <Orientation y="0.919"/>
    </Entity>
    <Entity uid="491047926">
      <Template>nature/reeds</Template>
      <Position x="83.11" z="118.14" scale="0.93"/>
      <Orientation y="0.919"/>
    </Entity>
    <Entity uid="491816409">
      <Template>nature/reeds</Template>
      <Position x="118.14" z="132.89" scale="0.93"/>
      <Orientation y="0.919"/>
    </Entity>
    <Entity uid="491835060">
      <Template>nature/reeds</Template>
      <Position x="97.86" z="83.11" scale="0.93"/>
      <Orientation y="0.919"/>
    </Entity>
    <Entity uid="491873614">
      <Template>nature/reeds</Template>
      <Position x="40.07" z="206.94" scale="0.91"/>
      <Orientation y="2.767"/>
    </Entity>
    <Entity uid="492218647">
      <Template>nature/reeds</Template>
      <Position x="175.93" z="9.06" scale="0.91"/>
      <Orientation y="2.767"/>
    </Entity>
    <Entity uid="492465623">
      <Template>nature/reeds</Template>
      <Position x="9.06" z="40.07" scale="0.91"/>
      <Orientation y="2.767"/>
    </Entity>
    <Entity uid="493212362">
      <Template>nature/reeds</Template>
      <Position x="206.94" z="175.93" scale="0.91"/>
      <Orientation y="2.767"/>
    </Entity>
    <Entity uid="493232186">
      <Template>nature/reeds</Template>
      <Position x="94.32" z="85.32" scale="1.10"/>
      <Orientation y="2.875"/>
    </Entity>
    <Entity uid="493304755">
      <Template>nature/reeds</Template>
      <Position x="121.68" z="130.68" scale="1.10"/>
      <Orientation y="2.875"/>
    </Entity>
    <Entity uid="493436516">
      <Template>nature/reeds</Template>
      <Position x="130.68" z="94.32" scale="1.10"/>
      <Orientation y="2.875"/>
    </Entity>
    <Entity uid="494149641">
      <Template>nature/reeds</Template>
      <Position x="85.32" z="121.68" scale="1.10"/>
      <Orientation y="2.875"/>
    </Entity>
    <Entity uid="494741992">
      <Template>nature/reeds</Template>
      <Position x="20.02" z="206.25" scale="0.98"/>
      <Orientation y="0.601"/>
    </Entity>
    <Entity uid="494979090">
      <Template>nature/reeds</Template>
      <Position x="195.98" z="9.75" scale="0.98"/>
      <Orientation y="0.601"/>
    </Entity>
    <Entity uid="495675329">
      <Template>nature/reeds</Template>
      <Position x="9.75" z="20.02" scale="0.98"/>
      <Orientation y="0.601"/>
    </Entity>
    <Entity uid="495856264">
      <Template>nature/reeds</Template>
      <Position x="206.25" z="195.98" scale="0.98"/>
      <Orientation y="0.601"/>
    </Entity>
    <Entity uid="496473184">
      <Template>nature/reeds</Template>
      <Position x="8.93" z="38.80" scale="1.01"/>
      <Orientation y="-0.122"/>
    </Entity>
    <Entity uid="497264290">
      <Template>nature/reeds</Template>
      <Position x="207.07" z="177.20" scale="1.01"/>
      <Orientation y="-0.122"/>
    </Entity>
    <Entity uid="497827813">
      <Template>nature/reeds</Template>
      <Position x="177.20" z="8.93" scale="1.01"/>
      <Orientation y="-0.122"/>
    </Entity>
    <Entity uid="497906885">
      <Template>nature/reeds</Template>
      <Position x="38.80" z="207.07" scale="1.01"/>
      <Orientation y="-0.122"/>
    </Entity>
    <Entity uid="497907191">
      <Template>nature/reeds</Template>
      <Position x="100.05" z="134.22" scale="1.03"/>
      <Orientation y="-3.111"/>
    </Entity>
    <Entity uid="498388886">
      <Template>nature/reeds</Template>
      <Position x="115.95" z="81.78" scale="1.03"/>
      <Orientation y="-3.111"/>
    </Entity>
    <Entity uid="499197120">
      <Template>nature/reeds</Template>
      <Position x="81.78" z="100.05" scale="1.03"/>
      <Orientation y="-3.111"/>
    </Entity>
    <Entity uid="500036209">
      <Template>nature/reeds</Template>
      <Position x="134.22" z="115.95" scale="1.03"/>
      <Orientation y="-3.111"/>
    </Entity>
    <Entity uid="500544998">
      <Template>nature/reeds</Template>
      <Position x="94.35" z="86.58" scale="1.05"/>
      <Orientation y="2.021"/>
    </Entity>
    <Entity uid="500649472">
      <Template>nature/reeds</Template>
      <Position x="121.65" z="129.42" scale="1.05"/>
      <Orientation y="2.021"/>
    </Entity>
    <Entity uid="500916862">
      <Template>nature/reeds</Template>
      <Position x="129.42" z="94.35" scale="1.05"/>
      <Orientation y="2.021"/>
    </Entity>
    <Entity uid="501514603">
      <Template>nature/reeds</Template>
      <Position x="86.58" z="121.65" scale="1.05"/>
      <Orientation y="2.021"/>
    </Entity>
    <Entity uid="501559866">
      <Template>nature/reeds</Template>
      <Position x="9.40" z="61.21" scale="0.87"/>
      <Orientation y="-1.072"/>
    </Entity>
    <Entity uid="502308109">
      <Template>nature/reeds</Template>
      <Position x="206.60" z="154.79" scale="0.87"/>
      <Orientation y="-1.072"/>
    </Entity>
    <Entity uid="502739387">
      <Template>nature/reeds</Template>
      <Position x="154.79" z="9.40" scale="0.87"/>
      <Orientation y="-1.072"/>
    </Entity>
    <Entity uid="503021386">
      <Template>nature/reeds</Template>
      <Position x="61.21" z="206.60" scale="0.87"/>
      <Orientation y="-1.072"/>
    </Entity>
    <Entity uid="503069935">
      <Template>nature/reeds</Template>
      <Position x="205.08" z="206.34" scale="1.14"/>
      <Orientation y="-1.088"/>
    </Entity>
    <Entity uid="503524294">
      <Template>nature/reeds</Template>
      <Position x="10.92" z="9.66" scale="1.14"/>
      <Orientation y="-1.088"/>
    </Entity>
    <Entity uid="503927504">
      <Template>nature/reeds</Template>
      <Position x="9.66" z="205.08" scale="1.14"/>
      <Orientation y="-1.088"/>
    </Entity>
    <Entity uid="503937305">
      <Template>nature/reeds</Template>
      <Position x="206.34" z="10.92" scale="1.14"/>
      <Orientation y="-1.088"/>
    </Entity>
    <Entity uid="504739399">
      <Template>nature/reeds</Template>
      <Position x="206.70" z="132.74" scale="0.95"/>
      <Orientation y="-2.193"/>
    </Entity>
    <Entity uid="506036518">
      <Template>nature/reeds</Template>
      <Position x="9.30" z="83.26" scale="0.95"/>
      <Orientation y="-2.193"/>
    </Entity>
    <Entity uid="507237138">
      <Template>nature/reeds</Template>
      <Position x="83.26" z="206.70" scale="0.95"/>
      <Orientation y="-2.193"/>
    </Entity>
    <Entity uid="507857449">
      <Template>nature/reeds</Template>
      <Position x="132.74" z="9.30" scale="0.95"/>
      <Orientation y="-2.193"/>
    </Entity>
    <Entity uid="508147085">
      <Template>nature/reeds</Template>
      <Position x="158.69" z="205.61" scale="0.90"/>
      <Orientation y="-2.078"/>
    </Entity>
    <Entity uid="508219238">
      <Template>nature/reeds</Template>
      <Position x="57.31" z="10.39" scale="0.90"/>
      <Orientation y="-2.078"/>
    </Entity>
    <Entity uid="508494157">
      <Template>nature/reeds</Template>
      <Position x="10.39" z="158.69" scale="0.90"/>
      <Orientation y="-2.078"/>
    </Entity>
    <Entity uid="508840323">
      <Template>nature/reeds</Template>
      <Position x="205.61" z="57.31" scale="0.90"/>
      <Orientation y="-2.078"/>
    </Entity>
    <Entity uid="509097382">
      <Template>nature/reeds</Template>
      <Position x="8.55" z="80.86" scale="1.03"/>
      <Orientation y="-0.274"/>
    </Entity>
    <Entity uid="509386752">
      <Template>nature/reeds</Template>
      <Position x="207.45" z="135.14" scale="1.03"/>
      <Orientation y="-0.274"/>
    </Entity>
    <Entity uid="510072759">
      <Template>nature/reeds</Template>
      <Position x="135.14" z="8.55" scale="1.03"/>
      <Orientation y="-0.274"/>
    </Entity>
    <Entity uid="510073887">
      <Template>nature/reeds</Template>
      <Position x="80.86" z="207.45" scale="1.03"/>
      <Orientation y="-0.274"/>
    </Entity>
    <Entity uid="511806498">
      <Template>nature/rocks</Template>
      <Position x="136.79" z="105.11" scale="1.11"/>
      <Orientation y="0.245"/>
    </Entity>
    <Entity uid="511870443">
      <Template>nature/rocks</Template>
      <Position x="79.21" z="110.89" scale="1.11"/>
      <Orientation y="0.245"/>
    </Entity>
    <Entity uid="512955539">
      <Template>nature/rocks</Template>
      <Position x="110.89" z="136.79" scale="1.11"/>
      <Orientation y="0.245"/>
    </Entity>
    <Entity uid="513314902">
      <Template>nature/rocks</Template>
      <Position x="105.11" z="79.21" scale="1.11"/>
      <Orientation y="0.245"/>
    </Entity>
    <Entity uid="513926800">
      <Template>nature/rocks</Template>
      <Position x="9.82" z="153.38" scale="1.04"/>
      <Orientation y="-2.665"/>
    </Entity>
    <Entity uid="514089316">
      <Template>nature/rocks</Template>
      <Position x="206.18" z="62.62" scale="1.04"/>
      <Orientation y="-2.665"/>
    </Entity>
    <Entity uid="514207389">
      <Template>nature/rocks</Template>
      <Position x="62.62" z="9.82" scale="1.04"/>
      <Orientation y="-2.665"/>
    </Entity>
    <Entity uid="514294189">
      <Template>nature/rocks</Template>
      <Position x="153.38" z="206.18" scale="1.04"/>
      <Orientation y="-2.665"/>
    </Entity>
    <Entity uid="514695497">
      <Template>nature/rocks</Template>
      <Position x="94.46" z="113.20" scale="0.88"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="514726048">
      <Template>nature/rocks</Template>
      <Position x="121.54" z="102.80" scale="0.88"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="515975818">
      <Template>nature/rocks</Template>
      <Position x="102.80" z="94.46" scale="0.88"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="516589232">
      <Template>nature/rocks</Template>
      <Position x="113.20" z="121.54" scale="0.88"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="517268312">
      <Template>nature/rocks</Template>
      <Position x="195.17" z="204.17" scale="1.07"/>
      <Orientation y="-0.410"/>
    </Entity>
    <Entity uid="517357972">
      <Template>nature/rocks</Template>
      <Position x="20.83" z="11.83" scale="1.07"/>
      <Orientation y="-0.410"/>
    </Entity>
    <Entity uid="517983763">
      <Template>nature/rocks</Template>
      <Position x="11.83" z="195.17" scale="1.07"/>
      <Orientation y="-0.410"/>
    </Entity>
    <Entity uid="518416686">
      <Template>nature/rocks</Template>
      <Position x="204.17" z="20.83" scale="1.07"/>
      <Orientation y="-0.410"/>
    </Entity>
    <Entity uid="518438176">
      <Template>nature/rocks</Template>
      <Position x="98.39" z="26.02" scale="1.13"/>
      <Orientation y="2.574"/>
    </Entity>
    <Entity uid="518471876">
      <Template>nature/rocks</Template>
      <Position x="117.61" z="189.98" scale="1.13"/>
      <Orientation y="2.574"/>
    </Entity>
    <Entity uid="518952319">
      <Template>nature/rocks</Template>
      <Position x="189.98" z="98.39" scale="1.13"/>
      <Orientation y="2.574"/>
    </Entity>
    <Entity uid="518955823">
      <Template>nature/rocks</Template>
      <Position x="26.02" z="117.61" scale="1.13"/>
      <Orientation y="2.574"/>
    </Entity>
    <Entity uid="518960375">
      <Template>nature/rocks</Template>
      <Position x="193.91" z="118.89" scale="0.86"/>
      <Orientation y="-1.903"/>
    </Entity>
    <Entity uid="520506333">
      <Template>nature/rocks</Template>
      <Position x="22.09" z="97.11" scale="0.86"/>
      <Orientation y="-1.903"/>
    </Entity>
    <Entity uid="522155056">
      <Template>nature/rocks</Template>
      <Position x="97.11" z="193.91" scale="0.86"/>
      <Orientation y="-1.903"/>
    </Entity>
    <Entity uid="522685989">
      <Template>nature/rocks</Template>
      <Position x="118.89" z="22.09" scale="0.86"/>
      <Orientation y="-1.903"/>
    </Entity>
    <Entity uid="522990730">
      <Template>nature/rocks</Template>
      <Position x="192.30" z="9.37" scale="0.87"/>
      <Orientation y="1.574"/>
    </Entity>
    <Entity uid="523013092">
      <Template>nature/rocks</Template>
      <Position x="23.70" z="206.63" scale="0.87"/>
      <Orientation y="1.574"/>
    </Entity>
    <Entity uid="523073021">
      <Template>nature/rocks</Template>
      <Position x="206.63" z="192.30" scale="0.87"/>
      <Orientation y="1.574"/>
    </Entity>
    <Entity uid="523144251">
      <Template>nature/rocks</Template>
      <Position x="9.37" z="23.70" scale="0.87"/>
      <Orientation y="1.574"/>
    </Entity>
    <Entity uid="524703889">
      <Template>nature/rocks</Template>
      <Position x="7.77" z="209.41" scale="1.07"/>
      <Orientation y="-1.396"/>
    </Entity>
    <Entity uid="525663365">
      <Template>nature/rocks</Template>
      <Position x="208.23" z="6.59" scale="1.07"/>
      <Orientation y="-1.396"/>
    </Entity>
    <Entity uid="525851304">
      <Template>nature/rocks</Template>
      <Position x="6.59" z="7.77" scale="1.07"/>
      <Orientation y="-1.396"/>
    </Entity>
    <Entity uid="526035678">
      <Template>nature/rocks</Template>
      <Position x="209.41" z="208.23" scale="1.07"/>
      <Orientation y="-1.396"/>
    </Entity>
    <Entity uid="526137619">
      <Template>nature/rocks</Template>
      <Position x="208.68" z="159.48" scale="0.85"/>
      <Orientation y="1.740"/>
    </Entity>
    <Entity uid="526448301">
      <Template>nature/rocks</Template>
      <Position x="7.32" z="56.52" scale="0.85"/>
      <Orientation y="1.740"/>
    </Entity>
    <Entity uid="527429736">
      <Template>nature/rocks</Template>
      <Position x="56.52" z="208.68" scale="0.85"/>
      <Orientation y="1.740"/>
    </Entity>
    <Entity uid="527698047">
      <Template>nature/rocks</Template>
      <Position x="159.48" z="7.32" scale="0.85"/>
      <Orientation y="1.740"/>
    </Entity>
    <Entity uid="528474148">
      <Template>nature/rocks</Template>
      <Position x="205.37" z="73.69" scale="0.89"/>
      <Orientation y="0.656"/>
    </Entity>
    <Entity uid="528483935">
      <Template>nature/rocks</Template>
      <Position x="10.63" z="142.31" scale="0.89"/>
      <Orientation y="0.656"/>
    </Entity>
    <Entity uid="528539758">
      <Template>nature/rocks</Template>
      <Position x="142.31" z="205.37" scale="0.89"/>
      <Orientation y="0.656"/>
    </Entity>
    <Entity uid="528581153">
      <Template>nature/rocks</Template>
      <Position x="73.69" z="10.63" scale="0.89"/>
      <Orientation y="0.656"/>
    </Entity>
    <Entity uid="529200862">
      <Template>nature/rocks</Template>
      <Position x="9.75" z="181.66" scale="1.03"/>
      <Orientation y="1.982"/>
    </Entity>
    <Entity uid="529807418">
      <Template>nature/rocks</Template>
      <Position x="206.25" z="34.34" scale="1.03"/>
      <Orientation y="1.982"/>
    </Entity>
    <Entity uid="530005101">
      <Template>nature/rocks</Template>
      <Position x="34.34" z="9.75" scale="1.03"/>
      <Orientation y="1.982"/>
    </Entity>
    <Entity uid="530037230">
      <Template>nature/rocks</Template>
      <Position x="181.66" z="206.25" scale="1.03"/>
      <Orientation y="1.982"/>
    </Entity>
    <Entity uid="530613344">
      <Template>nature/rocks</Template>
      <Position x="178.09" z="209.22" scale="1.01"/>
      <Orientation y="-1.660"/>
    </Entity>
    <Entity uid="530736228">
      <Template>nature/rocks</Template>
      <Position x="37.91" z="6.78" scale="1.01"/>
      <Orientation y="-1.660"/>
    </Entity>
    <Entity uid="531288196">
      <Template>nature/rocks</Template>
      <Position x="6.78" z="178.09" scale="1.01"/>
      <Orientation y="-1.660"/>
    </Entity>
    <Entity uid="531429188">
      <Template>nature/rocks</Template>
      <Position x="209.22" z="37.91" scale="1.01"/>
      <Orientation y="-1.660"/>
    </Entity>
    <Entity uid="531683483">
      <Template>sound/ambience_region</Template>
      <Position x="108.00" z="87.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="531970423">
      <Template>sound/ambience_region</Template>
      <Position x="108.00" z="129.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="532016627">
      <Template>sound/ambience_region</Template>
      <Position x="129.00" z="108.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="532048282">
      <Template>sound/ambience_region</Template>
      <Position x="87.00" z="108.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="532685332">
      <Template>sound/ambience_region</Template>
      <Position x="52.00" z="52.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/birds.xml</Sound>
          <Radius>36</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="533158488">
      <Template>sound/ambience_region</Template>
      <Position x="164.00" z="164.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/birds.xml</Sound>
          <Radius>36</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="533616293">
      <Template>sound/ambience_region</Template>
      <Position x="164.00" z="52.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/birds.xml</Sound>
          <Radius>36</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="533811871">
      <Template>sound/ambience_region</Template>
      <Position x="52.00" z="164.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/birds.xml</Sound>
          <Radius>36</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="534431737">
      <Template>sound/ambience_region</Template>
      <Position x="105.00" z="30.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/wind.xml</Sound>
          <Radius>24</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="534712792">
      <Template>sound/ambience_region</Template>
      <Position x="111.00" z="186.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/wind.xml</Sound>
          <Radius>24</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="535659787">
      <Template>sound/ambience_region</Template>
      <Position x="186.00" z="105.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/wind.xml</Sound>
          <Radius>24</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="536375170">
      <Template>sound/ambience_region</Template>
      <Position x="30.00" z="111.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/wind.xml</Sound>
          <Radius>24</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
  </Entities>
</Scenario>
