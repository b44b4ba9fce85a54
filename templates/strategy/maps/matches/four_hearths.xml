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
        <Color r="0.1" g="0.42" b="0.62"/>
        <Tint r="0.3" g="0.8" b="0.78"/>
        <Height>0</Height>
        <Type>lake</Type>
        <Murkiness>0.6</Murkiness>
        <Waviness>2</Waviness>
      </WaterBody>
    </Water>
  </Environment>
  <Camera>
    <Position x="52.0" y="38" z="20.0"/>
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
    <Entity uid="10633249">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="52.00" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="12018379">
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
    <Entity uid="18824022">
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
    <Entity uid="20441204">
      <Template>nature/bush</Template>
      <Position x="46.26" z="175.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="21463178">
      <Template>nature/bush</Template>
      <Position x="34.05" z="46.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="21771990">
      <Template>nature/bush</Template>
      <Position x="181.95" z="169.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="21781240">
      <Template>nature/bush</Template>
      <Position x="169.30" z="34.05"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="21908805">
      <Template>nature/bush</Template>
      <Position x="46.70" z="181.95"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="22700293">
      <Template>props/crates</Template>
      <Position x="32.80" z="44.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="22903858">
      <Template>props/crates</Template>
      <Position x="183.20" z="171.50"/>
      <Orientation y="-2.793"/>
    </Entity>
    <Entity uid="23072429">
      <Template>props/crates</Template>
      <Position x="171.50" z="32.80"/>
      <Orientation y="-1.222"/>
    </Entity>
    <Entity uid="23749915">
      <Template>props/crates</Template>
      <Position x="44.50" z="183.20"/>
      <Orientation y="-4.363"/>
    </Entity>
    <Entity uid="23756787">
      <Template>nature/gold_mine</Template>
      <Position x="82.00" z="38.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24187195">
      <Template>nature/gold_mine</Template>
      <Position x="134.00" z="178.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24213149">
      <Template>nature/gold_mine</Template>
      <Position x="178.00" z="82.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24500463">
      <Template>nature/gold_mine</Template>
      <Position x="38.00" z="134.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24786063">
      <Template>nature/bush</Template>
      <Position x="85.30" z="40.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24949768">
      <Template>nature/bush</Template>
      <Position x="130.70" z="175.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="25640459">
      <Template>nature/bush</Template>
      <Position x="175.74" z="85.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="25666576">
      <Template>nature/bush</Template>
      <Position x="40.26" z="130.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="26093535">
      <Template>nature/bush</Template>
      <Position x="79.05" z="40.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="26186337">
      <Template>nature/bush</Template>
      <Position x="136.95" z="175.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="26323163">
      <Template>nature/bush</Template>
      <Position x="175.30" z="79.05"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="26425042">
      <Template>nature/bush</Template>
      <Position x="40.70" z="136.95"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="26431184">
      <Template>props/crates</Template>
      <Position x="77.80" z="38.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="26470833">
      <Template>props/crates</Template>
      <Position x="138.20" z="177.50"/>
      <Orientation y="-2.793"/>
    </Entity>
    <Entity uid="26600183">
      <Template>props/crates</Template>
      <Position x="177.50" z="77.80"/>
      <Orientation y="-1.222"/>
    </Entity>
    <Entity uid="26729681">
      <Template>props/crates</Template>
      <Position x="38.50" z="138.20"/>
      <Orientation y="-4.363"/>
    </Entity>
    <Entity uid="27168912">
      <Template>nature/gold_mine</Template>
      <Position x="108.00" z="101.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="27301200">
      <Template>nature/gold_mine</Template>
      <Position x="108.00" z="115.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="27893432">
      <Template>nature/gold_mine</Template>
      <Position x="115.00" z="108.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="27990889">
      <Template>nature/gold_mine</Template>
      <Position x="101.00" z="108.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="28042628">
      <Template>nature/bush</Template>
      <Position x="111.30" z="103.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="29350432">
      <Template>nature/bush</Template>
      <Position x="104.70" z="112.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="30001369">
      <Template>nature/bush</Template>
      <Position x="112.74" z="111.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="30742407">
      <Template>nature/bush</Template>
      <Position x="103.26" z="104.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="31359871">
      <Template>nature/bush</Template>
      <Position x="105.05" z="103.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="31670258">
      <Template>nature/bush</Template>
      <Position x="110.95" z="112.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="32182456">
      <Template>nature/bush</Template>
      <Position x="112.30" z="105.05"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="33242554">
      <Template>nature/bush</Template>
      <Position x="103.70" z="110.95"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="36159408">
      <Template>props/crates</Template>
      <Position x="103.80" z="101.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="36907197">
      <Template>props/crates</Template>
      <Position x="112.20" z="114.50"/>
      <Orientation y="-2.793"/>
    </Entity>
    <Entity uid="36919403">
      <Template>props/crates</Template>
      <Position x="114.50" z="103.80"/>
      <Orientation y="-1.222"/>
    </Entity>
    <Entity uid="36971341">
      <Template>props/crates</Template>
      <Position x="101.50" z="112.20"/>
      <Orientation y="-4.363"/>
    </Entity>
    <Entity uid="37321764">
      <Template>props/campfire</Template>
      <Position x="92.00" z="72.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="37427468">
      <Template>props/campfire</Template>
      <Position x="124.00" z="144.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="37470347">
      <Template>props/campfire</Template>
      <Position x="144.00" z="92.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="38196319">
      <Template>props/campfire</Template>
      <Position x="72.00" z="124.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="38229235">
      <Template>props/cart</Template>
      <Position x="95.40" z="73.50"/>
      <Orientation y="2.269"/>
    </Entity>
    <Entity uid="38579684">
      <Template>props/cart</Template>
      <Position x="120.60" z="142.50"/>
      <Orientation y="-0.873"/>
    </Entity>
    <Entity uid="38640710">
      <Template>props/cart</Template>
      <Position x="142.50" z="95.40"/>
      <Orientation y="0.698"/>
    </Entity>
    <Entity uid="39210911">
      <Template>props/cart</Template>
      <Position x="73.50" z="120.60"/>
      <Orientation y="-2.443"/>
    </Entity>
    <Entity uid="39365760">
      <Template>props/log_pile</Template>
      <Position x="89.20" z="73.60"/>
      <Orientation y="0.698"/>
    </Entity>
    <Entity uid="39579668">
      <Template>props/log_pile</Template>
      <Position x="126.80" z="142.40"/>
      <Orientation y="-2.443"/>
    </Entity>
    <Entity uid="39843625">
      <Template>props/log_pile</Template>
      <Position x="142.40" z="89.20"/>
      <Orientation y="-0.873"/>
    </Entity>
    <Entity uid="39854495">
      <Template>props/log_pile</Template>
      <Position x="73.60" z="126.80"/>
      <Orientation y="-4.014"/>
    </Entity>
    <Entity uid="39990743">
      <Template>props/barrel</Template>
      <Position x="93.00" z="75.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="40192035">
      <Template>props/barrel</Template>
      <Position x="123.00" z="141.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="40868034">
      <Template>props/barrel</Template>
      <Position x="141.00" z="93.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="40932543">
      <Template>props/barrel</Template>
      <Position x="75.00" z="123.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="41238462">
      <Template>props/haystack</Template>
      <Position x="48.00" z="76.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="41263043">
      <Template>props/haystack</Template>
      <Position x="168.00" z="140.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="41268786">
      <Template>props/haystack</Template>
      <Position x="140.00" z="48.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="43042671">
      <Template>props/haystack</Template>
      <Position x="76.00" z="168.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="44260068">
      <Template>props/haystack</Template>
      <Position x="51.20" z="77.40"/>
      <Orientation y="1.222"/>
    </Entity>
    <Entity uid="44699942">
      <Template>props/haystack</Template>
      <Position x="164.80" z="138.60"/>
      <Orientation y="-1.920"/>
    </Entity>
    <Entity uid="44836109">
      <Template>props/haystack</Template>
      <Position x="138.60" z="51.20"/>
      <Orientation y="-0.349"/>
    </Entity>
    <Entity uid="46066315">
      <Template>props/haystack</Template>
      <Position x="77.40" z="164.80"/>
      <Orientation y="-3.491"/>
    </Entity>
    <Entity uid="46953756">
      <Template>props/cart</Template>
      <Position x="44.80" z="76.80"/>
      <Orientation y="4.189"/>
    </Entity>
    <Entity uid="47355707">
      <Template>props/cart</Template>
      <Position x="171.20" z="139.20"/>
      <Orientation y="1.047"/>
    </Entity>
    <Entity uid="47718481">
      <Template>props/cart</Template>
      <Position x="139.20" z="44.80"/>
      <Orientation y="2.618"/>
    </Entity>
    <Entity uid="48254383">
      <Template>props/cart</Template>
      <Position x="76.80" z="171.20"/>
      <Orientation y="-0.524"/>
    </Entity>
    <Entity uid="52549721">
      <Template>props/fence</Template>
      <Position x="45.00" z="80.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="52551169">
      <Template>props/fence</Template>
      <Position x="171.00" z="136.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="52658147">
      <Template>props/fence</Template>
      <Position x="136.00" z="45.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="52750541">
      <Template>props/fence</Template>
      <Position x="80.00" z="171.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="53197302">
      <Template>props/fence</Template>
      <Position x="48.00" z="80.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="53555761">
      <Template>props/fence</Template>
      <Position x="168.00" z="136.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="53674399">
      <Template>props/fence</Template>
      <Position x="136.00" z="48.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="53883692">
      <Template>props/fence</Template>
      <Position x="80.00" z="168.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="53934492">
      <Template>props/fence</Template>
      <Position x="51.00" z="80.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="53995280">
      <Template>props/fence</Template>
      <Position x="165.00" z="136.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="54162046">
      <Template>props/fence</Template>
      <Position x="136.00" z="51.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="54503281">
      <Template>props/fence</Template>
      <Position x="80.00" z="165.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="55363948">
      <Template>props/signpost</Template>
      <Position x="77.00" z="82.00"/>
      <Orientation y="3.491"/>
    </Entity>
    <Entity uid="55419475">
      <Template>props/signpost</Template>
      <Position x="139.00" z="134.00"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="56713055">
      <Template>props/signpost</Template>
      <Position x="134.00" z="77.00"/>
      <Orientation y="1.920"/>
    </Entity>
    <Entity uid="56983996">
      <Template>props/signpost</Template>
      <Position x="82.00" z="139.00"/>
      <Orientation y="-1.222"/>
    </Entity>
    <Entity uid="57181036">
      <Template>props/lamp_post</Template>
      <Position x="104.50" z="108.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="57196532">
      <Template>props/lamp_post</Template>
      <Position x="111.50" z="108.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="57536330">
      <Template>props/lamp_post</Template>
      <Position x="108.00" z="104.50"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="57697682">
      <Template>props/lamp_post</Template>
      <Position x="108.00" z="111.50"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="58439026">
      <Template>props/well</Template>
      <Position x="108.00" z="108.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="58880642">
      <Template>nature/pine</Template>
      <Position x="125.42" z="162.37" scale="1.12"/>
      <Orientation y="-0.269"/>
    </Entity>
    <Entity uid="59373423">
      <Template>nature/pine</Template>
      <Position x="90.58" z="53.63" scale="1.12"/>
      <Orientation y="-0.269"/>
    </Entity>
    <Entity uid="60118577">
      <Template>nature/pine</Template>
      <Position x="53.63" z="125.42" scale="1.12"/>
      <Orientation y="-0.269"/>
    </Entity>
    <Entity uid="60387079">
      <Template>nature/pine</Template>
      <Position x="162.37" z="90.58" scale="1.12"/>
      <Orientation y="-0.269"/>
    </Entity>
    <Entity uid="60665946">
      <Template>nature/oak</Template>
      <Position x="180.29" z="202.62" scale="1.11"/>
      <Orientation y="-0.860"/>
    </Entity>
    <Entity uid="60856792">
      <Template>nature/oak</Template>
      <Position x="35.71" z="13.38" scale="1.11"/>
      <Orientation y="-0.860"/>
    </Entity>
    <Entity uid="61096033">
      <Template>nature/oak</Template>
      <Position x="13.38" z="180.29" scale="1.11"/>
      <Orientation y="-0.860"/>
    </Entity>
    <Entity uid="61321353">
      <Template>nature/oak</Template>
      <Position x="202.62" z="35.71" scale="1.11"/>
      <Orientation y="-0.860"/>
    </Entity>
    <Entity uid="61472738">
      <Template>nature/oak</Template>
      <Position x="72.53" z="16.08" scale="0.91"/>
      <Orientation y="1.518"/>
    </Entity>
    <Entity uid="62410800">
      <Template>nature/oak</Template>
      <Position x="143.47" z="199.92" scale="0.91"/>
      <Orientation y="1.518"/>
    </Entity>
    <Entity uid="62720593">
      <Template>nature/oak</Template>
      <Position x="199.92" z="72.53" scale="0.91"/>
      <Orientation y="1.518"/>
    </Entity>
    <Entity uid="63941177">
      <Template>nature/oak</Template>
      <Position x="16.08" z="143.47" scale="0.91"/>
      <Orientation y="1.518"/>
    </Entity>
    <Entity uid="65317859">
      <Template>nature/pine</Template>
      <Position x="194.29" z="28.81" scale="1.11"/>
      <Orientation y="-1.110"/>
    </Entity>
    <Entity uid="65493173">
      <Template>nature/pine</Template>
      <Position x="21.71" z="187.19" scale="1.11"/>
      <Orientation y="-1.110"/>
    </Entity>
    <Entity uid="65951350">
      <Template>nature/pine</Template>
      <Position x="187.19" z="194.29" scale="1.11"/>
      <Orientation y="-1.110"/>
    </Entity>
    <Entity uid="66430714">
      <Template>nature/pine</Template>
      <Position x="28.81" z="21.71" scale="1.11"/>
      <Orientation y="-1.110"/>
    </Entity>
    <Entity uid="67203031">
      <Template>nature/birch</Template>
      <Position x="159.86" z="15.41" scale="0.95"/>
      <Orientation y="2.485"/>
    </Entity>
    <Entity uid="68697119">
      <Template>nature/birch</Template>
      <Position x="56.14" z="200.59" scale="0.95"/>
      <Orientation y="2.485"/>
    </Entity>
    <Entity uid="68726503">
      <Template>nature/birch</Template>
      <Position x="200.59" z="159.86" scale="0.95"/>
      <Orientation y="2.485"/>
    </Entity>
    <Entity uid="69885732">
      <Template>nature/birch</Template>
      <Position x="15.41" z="56.14" scale="0.95"/>
      <Orientation y="2.485"/>
    </Entity>
    <Entity uid="69896961">
      <Template>nature/oak</Template>
      <Position x="33.48" z="197.26" scale="0.90"/>
      <Orientation y="-1.877"/>
    </Entity>
    <Entity uid="70402482">
      <Template>nature/oak</Template>
      <Position x="182.52" z="18.74" scale="0.90"/>
      <Orientation y="-1.877"/>
    </Entity>
    <Entity uid="70753860">
      <Template>nature/oak</Template>
      <Position x="18.74" z="33.48" scale="0.90"/>
      <Orientation y="-1.877"/>
    </Entity>
    <Entity uid="71720526">
      <Template>nature/oak</Template>
      <Position x="197.26" z="182.52" scale="0.90"/>
      <Orientation y="-1.877"/>
    </Entity>
    <Entity uid="72105616">
      <Template>nature/oak</Template>
      <Position x="33.70" z="165.92" scale="1.09"/>
      <Orientation y="1.542"/>
    </Entity>
    <Entity uid="72397825">
      <Template>nature/oak</Template>
      <Position x="182.30" z="50.08" scale="1.09"/>
      <Orientation y="1.542"/>
    </Entity>
    <Entity uid="73226054">
      <Template>nature/oak</Template>
      <Position x="50.08" z="33.70" scale="1.09"/>
      <Orientation y="1.542"/>
    </Entity>
    <Entity uid="73374497">
      <Template>nature/oak</Template>
      <Position x="165.92" z="182.30" scale="1.09"/>
      <Orientation y="1.542"/>
    </Entity>
    <Entity uid="73405551">
      <Template>nature/oak</Template>
      <Position x="21.45" z="161.89" scale="1.12"/>
      <Orientation y="-3.011"/>
    </Entity>
    <Entity uid="74456781">
      <Template>nature/oak</Template>
      <Position x="194.55" z="54.11" scale="1.12"/>
      <Orientation y="-3.011"/>
    </Entity>
    <Entity uid="75591775">
      <Template>nature/oak</Template>
      <Position x="54.11" z="21.45" scale="1.12"/>
      <Orientation y="-3.011"/>
    </Entity>
    <Entity uid="75614939">
      <Template>nature/oak</Template>
      <Position x="161.89" z="194.55" scale="1.12"/>
      <Orientation y="-3.011"/>
    </Entity>
    <Entity uid="75804046">
      <Template>nature/oak</Template>
      <Position x="189.11" z="44.55" scale="0.87"/>
      <Orientation y="-1.983"/>
    </Entity>
    <Entity uid="76602307">
      <Template>nature/oak</Template>
      <Position x="26.89" z="171.45" scale="0.87"/>
      <Orientation y="-1.983"/>
    </Entity>
    <Entity uid="77806342">
      <Template>nature/oak</Template>
      <Position x="171.45" z="189.11" scale="0.87"/>
      <Orientation y="-1.983"/>
    </Entity>
    <Entity uid="77853409">
      <Template>nature/oak</Template>
      <Position x="44.55" z="26.89" scale="0.87"/>
      <Orientation y="-1.983"/>
    </Entity>
    <Entity uid="78589022">
      <Template>nature/pine</Template>
      <Position x="191.91" z="190.74" scale="0.85"/>
      <Orientation y="0.327"/>
    </Entity>
    <Entity uid="79567509">
      <Template>nature/pine</Template>
      <Position x="24.09" z="25.26" scale="0.85"/>
      <Orientation y="0.327"/>
    </Entity>
    <Entity uid="80322549">
      <Template>nature/pine</Template>
      <Position x="25.26" z="191.91" scale="0.85"/>
      <Orientation y="0.327"/>
    </Entity>
    <Entity uid="80668435">
      <Template>nature/pine</Template>
      <Position x="190.74" z="24.09" scale="0.85"/>
      <Orientation y="0.327"/>
    </Entity>
    <Entity uid="80865087">
      <Template>nature/oak</Template>
      <Position x="183.54" z="145.75" scale="0.89"/>
      <Orientation y="0.287"/>
    </Entity>
    <Entity uid="81137885">
      <Template>nature/oak</Template>
      <Position x="32.46" z="70.25" scale="0.89"/>
      <Orientation y="0.287"/>
    </Entity>
    <Entity uid="81996698">
      <Template>nature/oak</Template>
      <Position x="70.25" z="183.54" scale="0.89"/>
      <Orientation y="0.287"/>
    </Entity>
    <Entity uid="82527274">
      <Template>nature/oak</Template>
      <Position x="145.75" z="32.46" scale="0.89"/>
      <Orientation y="0.287"/>
    </Entity>
    <Entity uid="82894685">
      <Template>nature/pine</Template>
      <Position x="95.19" z="26.40" scale="1.10"/>
      <Orientation y="0.992"/>
    </Entity>
    <Entity uid="82895415">
      <Template>nature/pine</Template>
      <Position x="120.81" z="189.60" scale="1.10"/>
      <Orientation y="0.992"/>
    </Entity>
    <Entity uid="83144716">
      <Template>nature/pine</Template>
      <Position x="189.60" z="95.19" scale="1.10"/>
      <Orientation y="0.992"/>
    </Entity>
    <Entity uid="83349911">
      <Template>nature/pine</Template>
      <Position x="26.40" z="120.81" scale="1.10"/>
      <Orientation y="0.992"/>
    </Entity>
    <Entity uid="83653236">
      <Template>nature/pine</Template>
      <Position x="91.30" z="16.15" scale="1.01"/>
      <Orientation y="-1.348"/>
    </Entity>
    <Entity uid="84480168">
      <Template>nature/pine</Template>
      <Position x="124.70" z="199.85" scale="1.01"/>
      <Orientation y="-1.348"/>
    </Entity>
    <Entity uid="85166494">
      <Template>nature/pine</Template>
      <Position x="199.85" z="91.30" scale="1.01"/>
      <Orientation y="-1.348"/>
    </Entity>
    <Entity uid="86145707">
      <Template>nature/pine</Template>
      <Position x="16.15" z="124.70" scale="1.01"/>
      <Orientation y="-1.348"/>
    </Entity>
    <Entity uid="86395178">
      <Template>nature/oak</Template>
      <Position x="190.83" z="16.71" scale="1.02"/>
      <Orientation y="2.119"/>
    </Entity>
    <Entity uid="86667033">
      <Template>nature/oak</Template>
      <Position x="25.17" z="199.29" scale="1.02"/>
      <Orientation y="2.119"/>
    </Entity>
    <Entity uid="86673607">
      <Template>nature/oak</Template>
      <Position x="199.29" z="190.83" scale="1.02"/>
      <Orientation y="2.119"/>
    </Entity>
    <Entity uid="86927676">
      <Template>nature/oak</Template>
      <Position x="16.71" z="25.17" scale="1.02"/>
      <Orientation y="2.119"/>
    </Entity>
    <Entity uid="87162810">
      <Template>nature/oak</Template>
      <Position x="58.26" z="194.55" scale="0.93"/>
      <Orientation y="1.812"/>
    </Entity>
    <Entity uid="87743528">
      <Template>nature/oak</Template>
      <Position x="157.74" z="21.45" scale="0.93"/>
      <Orientation y="1.812"/>
    </Entity>
    <Entity uid="88329290">
      <Template>nature/oak</Template>
      <Position x="21.45" z="58.26" scale="0.93"/>
      <Orientation y="1.812"/>
    </Entity>
    <Entity uid="88760304">
      <Template>nature/oak</Template>
      <Position x="194.55" z="157.74" scale="0.93"/>
      <Orientation y="1.812"/>
    </Entity>
    <Entity uid="89262136">
      <Template>nature/oak</Template>
      <Position x="63.52" z="197.51" scale="1.11"/>
      <Orientation y="-0.571"/>
    </Entity>
    <Entity uid="89630512">
      <Template>nature/oak</Template>
      <Position x="152.48" z="18.49" scale="1.11"/>
      <Orientation y="-0.571"/>
    </Entity>
    <Entity uid="89976823">
      <Template>nature/oak</Template>
      <Position x="18.49" z="63.52" scale="1.11"/>
      <Orientation y="-0.571"/>
    </Entity>
    <Entity uid="90765712">
      <Template>nature/oak</Template>
      <Position x="197.51" z="152.48" scale="1.11"/>
      <Orientation y="-0.571"/>
    </Entity>
    <Entity uid="90998893">
      <Template>nature/oak</Template>
      <Position x="38.19" z="66.13" scale="0.99"/>
      <Orientation y="-1.184"/>
    </Entity>
    <Entity uid="91278200">
      <Template>nature/oak</Template>
      <Position x="177.81" z="149.87" scale="0.99"/>
      <Orientation y="-1.184"/>
    </Entity>
    <Entity uid="91662882">
      <Template>nature/oak</Template>
      <Position x="149.87" z="38.19" scale="0.99"/>
      <Orientation y="-1.184"/>
    </Entity>
    <Entity uid="91784945">
      <Template>nature/oak</Template>
      <Position x="66.13" z="177.81" scale="0.99"/>
      <Orientation y="-1.184"/>
    </Entity>
    <Entity uid="91793448">
      <Template>nature/oak</Template>
      <Position x="184.85" z="52.83" scale="1.14"/>
      <Orientation y="1.390"/>
    </Entity>
    <Entity uid="91884081">
      <Template>nature/oak</Template>
      <Position x="31.15" z="163.17" scale="1.14"/>
      <Orientation y="1.390"/>
    </Entity>
    <Entity uid="93901888">
      <Template>nature/oak</Template>
      <Position x="163.17" z="184.85" scale="1.14"/>
      <Orientation y="1.390"/>
    </Entity>
    <Entity uid="93949080">
      <Template>nature/oak</Template>
      <Position x="52.83" z="31.15" scale="1.14"/>
      <Orientation y="1.390"/>
    </Entity>
    <Entity uid="94190761">
      <Template>nature/oak</Template>
      <Position x="18.37" z="29.21" scale="1.13"/>
      <Orientation y="-2.286"/>
    </Entity>
    <Entity uid="94296669">
      <Template>nature/oak</Template>
      <Position x="197.63" z="186.79" scale="1.13"/>
      <Orientation y="-2.286"/>
    </Entity>
    <Entity uid="94495541">
      <Template>nature/oak</Template>
      <Position x="186.79" z="18.37" scale="1.13"/>
      <Orientation y="-2.286"/>
    </Entity>
    <Entity uid="95185384">
      <Template>nature/oak</Template>
      <Position x="29.21" z="197.63" scale="1.13"/>
      <Orientation y="-2.286"/>
    </Entity>
    <Entity uid="95706586">
      <Template>nature/pine</Template>
      <Position x="53.01" z="14.51" scale="1.14"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="95933659">
      <Template>nature/pine</Template>
      <Position x="162.99" z="201.49" scale="1.14"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="95979414">
      <Template>nature/pine</Template>
      <Position x="201.49" z="53.01" scale="1.14"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="96096701">
      <Template>nature/pine</Template>
      <Position x="14.51" z="162.99" scale="1.14"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="96799220">
      <Template>nature/oak</Template>
      <Position x="76.53" z="189.98" scale="0.86"/>
      <Orientation y="1.869"/>
    </Entity>
    <Entity uid="96902782">
      <Template>nature/oak</Template>
      <Position x="139.47" z="26.02" scale="0.86"/>
      <Orientation y="1.869"/>
    </Entity>
    <Entity uid="96908419">
      <Template>nature/oak</Template>
      <Position x="26.02" z="76.53" scale="0.86"/>
      <Orientation y="1.869"/>
    </Entity>
    <Entity uid="96983029">
      <Template>nature/oak</Template>
      <Position x="189.98" z="139.47" scale="0.86"/>
      <Orientation y="1.869"/>
    </Entity>
    <Entity uid="97616299">
      <Template>nature/pine</Template>
      <Position x="193.58" z="19.59" scale="1.08"/>
      <Orientation y="2.728"/>
    </Entity>
    <Entity uid="98225467">
      <Template>nature/pine</Template>
      <Position x="22.42" z="196.41" scale="1.08"/>
      <Orientation y="2.728"/>
    </Entity>
    <Entity uid="98472255">
      <Template>nature/pine</Template>
      <Position x="196.41" z="193.58" scale="1.08"/>
      <Orientation y="2.728"/>
    </Entity>
    <Entity uid="98660010">
      <Template>nature/pine</Template>
      <Position x="19.59" z="22.42" scale="1.08"/>
      <Orientation y="2.728"/>
    </Entity>
    <Entity uid="99825455">
      <Template>nature/oak</Template>
      <Position x="193.86" z="58.01" scale="1.09"/>
      <Orientation y="3.030"/>
    </Entity>
    <Entity uid="100882144">
      <Template>nature/oak</Template>
      <Position x="22.14" z="157.99" scale="1.09"/>
      <Orientation y="3.030"/>
    </Entity>
    <Entity uid="103299330">
      <Template>nature/oak</Template>
      <Position x="157.99" z="193.86" scale="1.09"/>
      <Orientation y="3.030"/>
    </Entity>
    <Entity uid="103502066">
      <Template>nature/oak</Template>
      <Position x="58.01" z="22.14" scale="1.09"/>
      <Orientation y="3.030"/>
    </Entity>
    <Entity uid="103921745">
      <Template>nature/oak</Template>
      <Position x="128.21" z="203.51" scale="0.88"/>
      <Orientation y="-2.070"/>
    </Entity>
    <Entity uid="104196433">
      <Template>nature/oak</Template>
      <Position x="87.79" z="12.49" scale="0.88"/>
      <Orientation y="-2.070"/>
    </Entity>
    <Entity uid="105021166">
      <Template>nature/oak</Template>
      <Position x="12.49" z="128.21" scale="0.88"/>
      <Orientation y="-2.070"/>
    </Entity>
    <Entity uid="105054760">
      <Template>nature/oak</Template>
      <Position x="203.51" z="87.79" scale="0.88"/>
      <Orientation y="-2.070"/>
    </Entity>
    <Entity uid="105303049">
      <Template>nature/pine</Template>
      <Position x="180.81" z="125.35" scale="0.99"/>
      <Orientation y="-2.438"/>
    </Entity>
    <Entity uid="105447333">
      <Template>nature/pine</Template>
      <Position x="35.19" z="90.65" scale="0.99"/>
      <Orientation y="-2.438"/>
    </Entity>
    <Entity uid="105731828">
      <Template>nature/pine</Template>
      <Position x="90.65" z="180.81" scale="0.99"/>
      <Orientation y="-2.438"/>
    </Entity>
    <Entity uid="105837622">
      <Template>nature/pine</Template>
      <Position x="125.35" z="35.19" scale="0.99"/>
      <Orientation y="-2.438"/>
    </Entity>
    <Entity uid="106100657">
      <Template>nature/oak</Template>
      <Position x="64.01" z="182.05" scale="1.01"/>
      <Orientation y="-1.084"/>
    </Entity>
    <Entity uid="106743788">
      <Template>nature/oak</Template>
      <Position x="151.99" z="33.95" scale="1.01"/>
      <Orientation y="-1.084"/>
    </Entity>
    <Entity uid="108491367">
      <Template>nature/oak</Template>
      <Position x="33.95" z="64.01" scale="1.01"/>
      <Orientation y="-1.084"/>
    </Entity>
    <Entity uid="108506982">
      <Template>nature/oak</Template>
      <Position x="182.05" z="151.99" scale="1.01"/>
      <Orientation y="-1.084"/>
    </Entity>
    <Entity uid="109087296">
      <Template>nature/pine</Template>
      <Position x="127.35" z="188.54" scale="0.88"/>
      <Orientation y="-0.538"/>
    </Entity>
    <Entity uid="109162778">
      <Template>nature/pine</Template>
      <Position x="88.65" z="27.46" scale="0.88"/>
      <Orientation y="-0.538"/>
    </Entity>
    <Entity uid="109500809">
      <Template>nature/pine</Template>
      <Position x="27.46" z="127.35" scale="0.88"/>
      <Orientation y="-0.538"/>
    </Entity>
    <Entity uid="110009548">
      <Template>nature/pine</Template>
      <Position x="188.54" z="88.65" scale="0.88"/>
      <Orientation y="-0.538"/>
    </Entity>
    <Entity uid="110296291">
      <Template>nature/oak</Template>
      <Position x="45.90" z="123.44" scale="0.91"/>
      <Orientation y="1.564"/>
    </Entity>
    <Entity uid="111712477">
      <Template>nature/oak</Template>
      <Position x="170.10" z="92.56" scale="0.91"/>
      <Orientation y="1.564"/>
    </Entity>
    <Entity uid="113370170">
      <Template>nature/oak</Template>
      <Position x="92.56" z="45.90" scale="0.91"/>
      <Orientation y="1.564"/>
    </Entity>
    <Entity uid="113436124">
      <Template>nature/oak</Template>
      <Position x="123.44" z="170.10" scale="0.91"/>
      <Orientation y="1.564"/>
    </Entity>
    <Entity uid="114115327">
      <Template>nature/birch</Template>
      <Position x="103.48" z="142.29" scale="1.02"/>
      <Orientation y="-1.426"/>
    </Entity>
    <Entity uid="114888698">
      <Template>nature/birch</Template>
      <Position x="112.52" z="73.71" scale="1.02"/>
      <Orientation y="-1.426"/>
    </Entity>
    <Entity uid="115190669">
      <Template>nature/birch</Template>
      <Position x="73.71" z="103.48" scale="1.02"/>
      <Orientation y="-1.426"/>
    </Entity>
    <Entity uid="115352673">
      <Template>nature/birch</Template>
      <Position x="142.29" z="112.52" scale="1.02"/>
      <Orientation y="-1.426"/>
    </Entity>
    <Entity uid="115856424">
      <Template>nature/oak</Template>
      <Position x="28.93" z="72.53" scale="1.01"/>
      <Orientation y="-2.392"/>
    </Entity>
    <Entity uid="115941359">
      <Template>nature/oak</Template>
      <Position x="187.07" z="143.47" scale="1.01"/>
      <Orientation y="-2.392"/>
    </Entity>
    <Entity uid="116165403">
      <Template>nature/oak</Template>
      <Position x="143.47" z="28.93" scale="1.01"/>
      <Orientation y="-2.392"/>
    </Entity>
    <Entity uid="116797898">
      <Template>nature/oak</Template>
      <Position x="72.53" z="187.07" scale="1.01"/>
      <Orientation y="-2.392"/>
    </Entity>
    <Entity uid="116869814">
      <Template>nature/pine</Template>
      <Position x="172.28" z="129.42" scale="0.86"/>
      <Orientation y="0.612"/>
    </Entity>
    <Entity uid="117048912">
      <Template>nature/pine</Template>
      <Position x="43.72" z="86.58" scale="0.86"/>
      <Orientation y="0.612"/>
    </Entity>
    <Entity uid="117232900">
      <Template>nature/pine</Template>
      <Position x="86.58" z="172.28" scale="0.86"/>
      <Orientation y="0.612"/>
    </Entity>
    <Entity uid="117530526">
      <Template>nature/pine</Template>
      <Position x="129.42" z="43.72" scale="0.86"/>
      <Orientation y="0.612"/>
    </Entity>
    <Entity uid="117585745">
      <Template>nature/oak</Template>
      <Position x="67.86" z="189.75" scale="0.95"/>
      <Orientation y="0.560"/>
    </Entity>
    <Entity uid="117901483">
      <Template>nature/oak</Template>
      <Position x="148.14" z="26.25" scale="0.95"/>
      <Orientation y="0.560"/>
    </Entity>
    <Entity uid="118050714">
      <Template>nature/oak</Template>
      <Position x="26.25" z="67.86" scale="0.95"/>
      <Orientation y="0.560"/>
    </Entity>
    <Entity uid="118316186">
      <Template>nature/oak</Template>
      <Position x="189.75" z="148.14" scale="0.95"/>
      <Orientation y="0.560"/>
    </Entity>
    <Entity uid="118437161">
      <Template>nature/pine</Template>
      <Position x="199.41" z="21.06" scale="0.91"/>
      <Orientation y="1.910"/>
    </Entity>
    <Entity uid="118472341">
      <Template>nature/pine</Template>
      <Position x="16.59" z="194.94" scale="0.91"/>
      <Orientation y="1.910"/>
    </Entity>
    <Entity uid="118632888">
      <Template>nature/pine</Template>
      <Position x="194.94" z="199.41" scale="0.91"/>
      <Orientation y="1.910"/>
    </Entity>
    <Entity uid="119209888">
      <Template>nature/pine</Template>
      <Position x="21.06" z="16.59" scale="0.91"/>
      <Orientation y="1.910"/>
    </Entity>
    <Entity uid="120045337">
      <Template>nature/pine</Template>
      <Position x="199.96" z="37.36" scale="1.07"/>
      <Orientation y="-1.469"/>
    </Entity>
    <Entity uid="120124240">
      <Template>nature/pine</Template>
      <Position x="16.04" z="178.64" scale="1.07"/>
      <Orientation y="-1.469"/>
    </Entity>
    <Entity uid="121034933">
      <Template>nature/pine</Template>
      <Position x="178.64" z="199.96" scale="1.07"/>
      <Orientation y="-1.469"/>
    </Entity>
    <Entity uid="121295367">
      <Template>nature/pine</Template>
      <Position x="37.36" z="16.04" scale="1.07"/>
      <Orientation y="-1.469"/>
    </Entity>
    <Entity uid="122470205">
      <Template>nature/pine</Template>
      <Position x="181.41" z="122.27" scale="0.99"/>
      <Orientation y="-2.327"/>
    </Entity>
    <Entity uid="123017216">
      <Template>nature/pine</Template>
      <Position x="34.59" z="93.73" scale="0.99"/>
      <Orientation y="-2.327"/>
    </Entity>
    <Entity uid="123038442">
      <Template>nature/pine</Template>
      <Position x="93.73" z="181.41" scale="0.99"/>
      <Orientation y="-2.327"/>
    </Entity>
    <Entity uid="123776405">
      <Template>nature/pine</Template>
      <Position x="122.27" z="34.59" scale="0.99"/>
      <Orientation y="-2.327"/>
    </Entity>
    <Entity uid="124437950">
      <Template>nature/oak</Template>
      <Position x="185.98" z="43.77" scale="1.11"/>
      <Orientation y="2.592"/>
    </Entity>
    <Entity uid="125295791">
      <Template>nature/oak</Template>
      <Position x="30.02" z="172.23" scale="1.11"/>
      <Orientation y="2.592"/>
    </Entity>
    <Entity uid="126577967">
      <Template>nature/oak</Template>
      <Position x="172.23" z="185.98" scale="1.11"/>
      <Orientation y="2.592"/>
    </Entity>
    <Entity uid="127548292">
      <Template>nature/oak</Template>
      <Position x="43.77" z="30.02" scale="1.11"/>
      <Orientation y="2.592"/>
    </Entity>
    <Entity uid="127582536">
      <Template>nature/oak</Template>
      <Position x="200.23" z="63.13" scale="0.97"/>
      <Orientation y="-1.526"/>
    </Entity>
    <Entity uid="127915248">
      <Template>nature/oak</Template>
      <Position x="15.77" z="152.87" scale="0.97"/>
      <Orientation y="-1.526"/>
    </Entity>
    <Entity uid="128296517">
      <Template>nature/oak</Template>
      <Position x="152.87" z="200.23" scale="0.97"/>
      <Orientation y="-1.526"/>
    </Entity>
    <Entity uid="128405933">
      <Template>nature/oak</Template>
      <Position x="63.13" z="15.77" scale="0.97"/>
      <Orientation y="-1.526"/>
    </Entity>
    <Entity uid="129093146">
      <Template>nature/birch</Template>
      <Position x="148.82" z="21.30" scale="0.95"/>
      <Orientation y="1.603"/>
    </Entity>
    <Entity uid="129335969">
      <Template>nature/birch</Template>
      <Position x="67.18" z="194.70" scale="0.95"/>
      <Orientation y="1.603"/>
    </Entity>
    <Entity uid="131127198">
      <Template>nature/birch</Template>
      <Position x="194.70" z="148.82" scale="0.95"/>
      <Orientation y="1.603"/>
    </Entity>
    <Entity uid="132276593">
      <Template>nature/birch</Template>
      <Position x="21.30" z="67.18" scale="0.95"/>
      <Orientation y="1.603"/>
    </Entity>
    <Entity uid="133228919">
      <Template>nature/pine</Template>
      <Position x="184.73" z="60.24" scale="0.93"/>
      <Orientation y="-2.948"/>
    </Entity>
    <Entity uid="133561390">
      <Template>nature/pine</Template>
      <Position x="31.27" z="155.76" scale="0.93"/>
      <Orientation y="-2.948"/>
    </Entity>
    <Entity uid="134356661">
      <Template>nature/pine</Template>
      <Position x="155.76" z="184.73" scale="0.93"/>
      <Orientation y="-2.948"/>
    </Entity>
    <Entity uid="135078405">
      <Template>nature/pine</Template>
      <Position x="60.24" z="31.27" scale="0.93"/>
      <Orientation y="-2.948"/>
    </Entity>
    <Entity uid="135180342">
      <Template>nature/oak</Template>
      <Position x="24.64" z="61.53" scale="0.86"/>
      <Orientation y="-2.570"/>
    </Entity>
    <Entity uid="135286191">
      <Template>nature/oak</Template>
      <Position x="191.36" z="154.47" scale="0.86"/>
      <Orientation y="-2.570"/>
    </Entity>
    <Entity uid="136017351">
      <Template>nature/oak</Template>
      <Position x="154.47" z="24.64" scale="0.86"/>
      <Orientation y="-2.570"/>
    </Entity>
    <Entity uid="136105230">
      <Template>nature/oak</Template>
      <Position x="61.53" z="191.36" scale="0.86"/>
      <Orientation y="-2.570"/>
    </Entity>
    <Entity uid="137332521">
      <Template>nature/pine</Template>
      <Position x="187.34" z="188.98" scale="1.13"/>
      <Orientation y="-2.712"/>
    </Entity>
    <Entity uid="137490007">
      <Template>nature/pine</Template>
      <Position x="28.66" z="27.02" scale="1.13"/>
      <Orientation y="-2.712"/>
    </Entity>
    <Entity uid="137564683">
      <Template>nature/pine</Template>
      <Position x="27.02" z="187.34" scale="1.13"/>
      <Orientation y="-2.712"/>
    </Entity>
    <Entity uid="138337902">
      <Template>nature/pine</Template>
      <Position x="188.98" z="28.66" scale="1.13"/>
      <Orientation y="-2.712"/>
    </Entity>
    <Entity uid="138393844">
      <Template>nature/birch</Template>
      <Position x="110.03" z="140.06" scale="1.02"/>
      <Orientation y="-2.143"/>
    </Entity>
    <Entity uid="138791497">
      <Template>nature/birch</Template>
      <Position x="105.97" z="75.94" scale="1.02"/>
      <Orientation y="-2.143"/>
    </Entity>
    <Entity uid="138966829">
      <Template>nature/birch</Template>
      <Position x="75.94" z="110.03" scale="1.02"/>
      <Orientation y="-2.143"/>
    </Entity>
    <Entity uid="139405567">
      <Template>nature/birch</Template>
      <Position x="140.06" z="105.97" scale="1.02"/>
      <Orientation y="-2.143"/>
    </Entity>
    <Entity uid="139449892">
      <Template>nature/pine</Template>
      <Position x="155.54" z="32.66" scale="0.93"/>
      <Orientation y="2.676"/>
    </Entity>
    <Entity uid="139569978">
      <Template>nature/pine</Template>
      <Position x="60.46" z="183.34" scale="0.93"/>
      <Orientation y="2.676"/>
    </Entity>
    <Entity uid="139859842">
      <Template>nature/pine</Template>
      <Position x="183.34" z="155.54" scale="0.93"/>
      <Orientation y="2.676"/>
    </Entity>
    <Entity uid="139900028">
      <Template>nature/pine</Template>
      <Position x="32.66" z="60.46" scale="0.93"/>
      <Orientation y="2.676"/>
    </Entity>
    <Entity uid="140072059">
      <Template>nature/pine</Template>
      <Position x="13.90" z="135.61" scale="0.91"/>
      <Orientation y="1.013"/>
    </Entity>
    <Entity uid="140241507">
      <Template>nature/pine</Template>
      <Position x="202.10" z="80.39" scale="0.91"/>
      <Orientation y="1.013"/>
    </Entity>
    <Entity uid="140402003">
      <Template>nature/pine</Template>
      <Position x="80.39" z="13.90" scale="0.91"/>
      <Orientation y="1.013"/>
    </Entity>
    <Entity uid="140822780">
      <Template>nature/pine</Template>
      <Position x="135.61" z="202.10" scale="0.91"/>
      <Orientation y="1.013"/>
    </Entity>
    <Entity uid="141473582">
      <Template>nature/pine</Template>
      <Position x="89.82" z="174.76" scale="0.94"/>
      <Orientation y="-1.899"/>
    </Entity>
    <Entity uid="141627825">
      <Template>nature/pine</Template>
      <Position x="126.18" z="41.24" scale="0.94"/>
      <Orientation y="-1.899"/>
    </Entity>
    <Entity uid="142078570">
      <Template>nature/pine</Template>
      <Position x="41.24" z="89.82" scale="0.94"/>
      <Orientation y="-1.899"/>
    </Entity>
    <Entity uid="142094815">
      <Template>nature/pine</Template>
      <Position x="174.76" z="126.18" scale="0.94"/>
      <Orientation y="-1.899"/>
    </Entity>
    <Entity uid="142962208">
      <Template>nature/oak</Template>
      <Position x="194.73" z="48.29" scale="0.89"/>
      <Orientation y="2.073"/>
    </Entity>
    <Entity uid="143425552">
      <Template>nature/oak</Template>
      <Position x="21.27" z="167.71" scale="0.89"/>
      <Orientation y="2.073"/>
    </Entity>
    <Entity uid="143551518">
      <Template>nature/oak</Template>
      <Position x="167.71" z="194.73" scale="0.89"/>
      <Orientation y="2.073"/>
    </Entity>
    <Entity uid="143708154">
      <Template>nature/oak</Template>
      <Position x="48.29" z="21.27" scale="0.89"/>
      <Orientation y="2.073"/>
    </Entity>
    <Entity uid="144201650">
      <Template>nature/pine</Template>
      <Position x="60.31" z="17.30" scale="0.86"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="144277290">
      <Template>nature/pine</Template>
      <Position x="155.69" z="198.70" scale="0.86"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="144744692">
      <Template>nature/pine</Template>
      <Position x="198.70" z="60.31" scale="0.86"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="145358340">
      <Template>nature/pine</Template>
      <Position x="17.30" z="155.69" scale="0.86"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="145530095">
      <Template>nature/pine</Template>
      <Position x="29.48" z="150.19" scale="1.02"/>
      <Orientation y="2.999"/>
    </Entity>
    <Entity uid="145544930">
      <Template>nature/pine</Template>
      <Position x="186.52" z="65.81" scale="1.02"/>
      <Orientation y="2.999"/>
    </Entity>
    <Entity uid="145566759">
      <Template>nature/pine</Template>
      <Position x="65.81" z="29.48" scale="1.02"/>
      <Orientation y="2.999"/>
    </Entity>
    <Entity uid="146112005">
      <Template>nature/pine</Template>
      <Position x="150.19" z="186.52" scale="1.02"/>
      <Orientation y="2.999"/>
    </Entity>
    <Entity uid="147159274">
      <Template>nature/pine</Template>
      <Position x="61.49" z="36.06" scale="1.03"/>
      <Orientation y="-1.597"/>
    </Entity>
    <Entity uid="147184449">
      <Template>nature/pine</Template>
      <Position x="154.51" z="179.94" scale="1.03"/>
      <Orientation y="-1.597"/>
    </Entity>
    <Entity uid="147857743">
      <Template>nature/pine</Template>
      <Position x="179.94" z="61.49" scale="1.03"/>
      <Orientation y="-1.597"/>
    </Entity>
    <Entity uid="148758662">
      <Template>nature/pine</Template>
      <Position x="36.06" z="154.51" scale="1.03"/>
      <Orientation y="-1.597"/>
    </Entity>
    <Entity uid="149730529">
      <Template>nature/oak</Template>
      <Position x="69.89" z="179.02" scale="1.06"/>
      <Orientation y="1.618"/>
    </Entity>
    <Entity uid="149873657">
      <Template>nature/oak</Template>
      <Position x="146.11" z="36.98" scale="1.06"/>
      <Orientation y="1.618"/>
    </Entity>
    <Entity uid="150114930">
      <Template>nature/oak</Template>
      <Position x="36.98" z="69.89" scale="1.06"/>
      <Orientation y="1.618"/>
    </Entity>
    <Entity uid="150942488">
      <Template>nature/oak</Template>
      <Position x="179.02" z="146.11" scale="1.06"/>
      <Orientation y="1.618"/>
    </Entity>
    <Entity uid="151048770">
      <Template>nature/pine</Template>
      <Position x="149.36" z="193.56" scale="1.14"/>
      <Orientation y="-0.492"/>
    </Entity>
    <Entity uid="151793300">
      <Template>nature/pine</Template>
      <Position x="66.64" z="22.44" scale="1.14"/>
      <Orientation y="-0.492"/>
    </Entity>
    <Entity uid="152455648">
      <Template>nature/pine</Template>
      <Position x="22.44" z="149.36" scale="1.14"/>
      <Orientation y="-0.492"/>
    </Entity>
    <Entity uid="152572686">
      <Template>nature/pine</Template>
      <Position x="193.56" z="66.64" scale="1.14"/>
      <Orientation y="-0.492"/>
    </Entity>
    <Entity uid="152921249">
      <Template>nature/oak</Template>
      <Position x="28.72" z="64.58" scale="0.97"/>
      <Orientation y="-1.907"/>
    </Entity>
    <Entity uid="153581976">
      <Template>nature/oak</Template>
      <Position x="187.28" z="151.42" scale="0.97"/>
      <Orientation y="-1.907"/>
    </Entity>
    <Entity uid="153639849">
      <Template>nature/oak</Template>
      <Position x="151.42" z="28.72" scale="0.97"/>
      <Orientation y="-1.907"/>
    </Entity>
    <Entity uid="153819474">
      <Template>nature/oak</Template>
      <Position x="64.58" z="187.28" scale="0.97"/>
      <Orientation y="-1.907"/>
    </Entity>
    <Entity uid="153946089">
      <Template>nature/pine</Template>
      <Position x="153.30" z="194.02" scale="0.87"/>
      <Orientation y="-2.102"/>
    </Entity>
    <Entity uid="154466201">
      <Template>nature/pine</Template>
      <Position x="62.70" z="21.98" scale="0.87"/>
      <Orientation y="-2.102"/>
    </Entity>
    <Entity uid="154637729">
      <Template>nature/pine</Template>
      <Position x="21.98" z="153.30" scale="0.87"/>
      <Orientation y="-2.102"/>
    </Entity>
    <Entity uid="155193601">
      <Template>nature/pine</Template>
      <Position x="194.02" z="62.70" scale="0.87"/>
      <Orientation y="-2.102"/>
    </Entity>
    <Entity uid="155254199">
      <Template>nature/pine</Template>
      <Position x="23.47" z="122.28" scale="1.08"/>
      <Orientation y="2.598"/>
    </Entity>
    <Entity uid="155541541">
      <Template>nature/pine</Template>
      <Position x="192.53" z="93.72" scale="1.08"/>
      <Orientation y="2.598"/>
    </Entity>
    <Entity uid="155859299">
      <Template>nature/pine</Template>
      <Position x="93.72" z="23.47" scale="1.08"/>
      <Orientation y="2.598"/>
    </Entity>
    <Entity uid="155963474">
      <Template>nature/pine</Template>
      <Position x="122.28" z="192.53" scale="1.08"/>
      <Orientation y="2.598"/>
    </Entity>
    <Entity uid="156101320">
      <Template>nature/oak</Template>
      <Position x="23.57" z="172.29" scale="0.98"/>
      <Orientation y="1.590"/>
    </Entity>
    <Entity uid="156206444">
      <Template>nature/oak</Template>
      <Position x="192.43" z="43.71" scale="0.98"/>
      <Orientation y="1.590"/>
    </Entity>
    <Entity uid="156509924">
      <Template>nature/oak</Template>
      <Position x="43.71" z="23.57" scale="0.98"/>
      <Orientation y="1.590"/>
    </Entity>
    <Entity uid="156591242">
      <Template>nature/oak</Template>
      <Position x="172.29" z="192.43" scale="0.98"/>
      <Orientation y="1.590"/>
    </Entity>
    <Entity uid="156697690">
      <Template>nature/oak</Template>
      <Position x="152.85" z="13.54" scale="0.87"/>
      <Orientation y="2.737"/>
    </Entity>
    <Entity uid="156817167">
      <Template>nature/oak</Template>
      <Position x="63.15" z="202.46" scale="0.87"/>
      <Orientation y="2.737"/>
    </Entity>
    <Entity uid="157018761">
      <Template>nature/oak</Template>
      <Position x="202.46" z="152.85" scale="0.87"/>
      <Orientation y="2.737"/>
    </Entity>
    <Entity uid="157507158">
      <Template>nature/oak</Template>
      <Position x="13.54" z="63.15" scale="0.87"/>
      <Orientation y="2.737"/>
    </Entity>
    <Entity uid="158089994">
      <Template>nature/pine</Template>
      <Position x="120.39" z="17.06" scale="0.94"/>
      <Orientation y="2.828"/>
    </Entity>
    <Entity uid="158321459">
      <Template>nature/pine</Template>
      <Position x="95.61" z="198.94" scale="0.94"/>
      <Orientation y="2.828"/>
    </Entity>
    <Entity uid="159283708">
      <Template>nature/pine</Template>
      <Position x="198.94" z="120.39" scale="0.94"/>
      <Orientation y="2.828"/>
    </Entity>
    <Entity uid="159480785">
      <Template>nature/pine</Template>
      <Position x="17.06" z="95.61" scale="0.94"/>
      <Orientation y="2.828"/>
    </Entity>
    <Entity uid="160183111">
      <Template>nature/birch</Template>
      <Position x="138.84" z="113.09" scale="1.02"/>
      <Orientation y="-1.560"/>
    </Entity>
    <Entity uid="160369866">
      <Template>nature/birch</Template>
      <Position x="77.16" z="102.91" scale="1.02"/>
      <Orientation y="-1.560"/>
    </Entity>
    <Entity uid="160496502">
      <Template>nature/birch</Template>
      <Position x="102.91" z="138.84" scale="1.02"/>
      <Orientation y="-1.560"/>
    </Entity>
    <Entity uid="161611831">
      <Template>nature/birch</Template>
      <Position x="113.09" z="77.16" scale="1.02"/>
      <Orientation y="-1.560"/>
    </Entity>
    <Entity uid="162128512">
      <Template>nature/pine</Template>
      <Position x="90.51" z="21.81" scale="0.95"/>
      <Orientation y="-0.925"/>
    </Entity>
    <Entity uid="162138809">
      <Template>nature/pine</Template>
      <Position x="125.49" z="194.19" scale="0.95"/>
      <Orientation y="-0.925"/>
    </Entity>
    <Entity uid="162957180">
      <Template>nature/pine</Template>
      <Position x="194.19" z="90.51" scale="0.95"/>
      <Orientation y="-0.925"/>
    </Entity>
    <Entity uid="163125641">
      <Template>nature/pine</Template>
      <Position x="21.81" z="125.49" scale="0.95"/>
      <Orientation y="-0.925"/>
    </Entity>
    <Entity uid="163211911">
      <Template>nature/oak</Template>
      <Position x="16.57" z="52.23" scale="0.91"/>
      <Orientation y="0.961"/>
    </Entity>
    <Entity uid="163379393">
      <Template>nature/oak</Template>
      <Position x="199.43" z="163.77" scale="0.91"/>
      <Orientation y="0.961"/>
    </Entity>
    <Entity uid="163785335">
      <Template>nature/oak</Template>
      <Position x="163.77" z="16.57" scale="0.91"/>
      <Orientation y="0.961"/>
    </Entity>
    <Entity uid="164173971">
      <Template>nature/oak</Template>
      <Position x="52.23" z="199.43" scale="0.91"/>
      <Orientation y="0.961"/>
    </Entity>
    <Entity uid="164270589">
      <Template>nature/oak</Template>
      <Position x="182.58" z="139.09" scale="1.02"/>
      <Orientation y="-0.059"/>
    </Entity>
    <Entity uid="164426623">
      <Template>nature/oak</Template>
      <Position x="33.42" z="76.91" scale="1.02"/>
      <Orientation y="-0.059"/>
    </Entity>
    <Entity uid="164515508">
      <Template>nature/oak</Template>
      <Position x="76.91" z="182.58" scale="1.02"/>
      <Orientation y="-0.059"/>
    </Entity>
    <Entity uid="164615622">
      <Template>nature/oak</Template>
      <Position x="139.09" z="33.42" scale="1.02"/>
      <Orientation y="-0.059"/>
    </Entity>
    <Entity uid="165362297">
      <Template>nature/oak</Template>
      <Position x="189.80" z="48.34" scale="1.11"/>
      <Orientation y="2.725"/>
    </Entity>
    <Entity uid="165798867">
      <Template>nature/oak</Template>
      <Position x="26.20" z="167.66" scale="1.11"/>
      <Orientation y="2.725"/>
    </Entity>
    <Entity uid="167554648">
      <Template>nature/oak</Template>
      <Position x="167.66" z="189.80" scale="1.11"/>
      <Orientation y="2.725"/>
    </Entity>
    <Entity uid="168129561">
      <Template>nature/oak</Template>
      <Position x="48.34" z="26.20" scale="1.11"/>
      <Orientation y="2.725"/>
    </Entity>
    <Entity uid="169554237">
      <Template>nature/pine</Template>
      <Position x="199.87" z="123.93" scale="0.88"/>
      <Orientation y="-3.041"/>
    </Entity>
    <Entity uid="170300117">
      <Template>nature/pine</Template>
      <Position x="16.13" z="92.07" scale="0.88"/>
      <Orientation y="-3.041"/>
    </Entity>
    <Entity uid="170860799">
      <Template>nature/pine</Template>
      <Position x="92.07" z="199.87" scale="0.88"/>
      <Orientation y="-3.041"/>
    </Entity>
    <Entity uid="171167384">
      <Template>nature/pine</Template>
      <Position x="123.93" z="16.13" scale="0.88"/>
      <Orientation y="-3.041"/>
    </Entity>
    <Entity uid="171531375">
      <Template>nature/pine</Template>
      <Position x="42.97" z="83.33" scale="1.02"/>
      <Orientation y="-0.522"/>
    </Entity>
    <Entity uid="172901122">
      <Template>nature/pine</Template>
      <Position x="173.03" z="132.67" scale="1.02"/>
      <Orientation y="-0.522"/>
    </Entity>
    <Entity uid="172927319">
      <Template>nature/pine</Template>
      <Position x="132.67" z="42.97" scale="1.02"/>
      <Orientation y="-0.522"/>
    </Entity>
    <Entity uid="172964530">
      <Template>nature/pine</Template>
      <Position x="83.33" z="173.03" scale="1.02"/>
      <Orientation y="-0.522"/>
    </Entity>
    <Entity uid="174894802">
      <Template>nature/pine</Template>
      <Position x="33.99" z="21.98" scale="0.97"/>
      <Orientation y="-0.780"/>
    </Entity>
    <Entity uid="175130331">
      <Template>nature/pine</Template>
      <Position x="182.01" z="194.02" scale="0.97"/>
      <Orientation y="-0.780"/>
    </Entity>
    <Entity uid="175461136">
      <Template>nature/pine</Template>
      <Position x="194.02" z="33.99" scale="0.97"/>
      <Orientation y="-0.780"/>
    </Entity>
    <Entity uid="176290324">
      <Template>nature/pine</Template>
      <Position x="21.98" z="182.01" scale="0.97"/>
      <Orientation y="-0.780"/>
    </Entity>
    <Entity uid="176586436">
      <Template>nature/pine</Template>
      <Position x="36.37" z="204.24" scale="0.97"/>
      <Orientation y="2.921"/>
    </Entity>
    <Entity uid="176648261">
      <Template>nature/pine</Template>
      <Position x="179.63" z="11.76" scale="0.97"/>
      <Orientation y="2.921"/>
    </Entity>
    <Entity uid="176742841">
      <Template>nature/pine</Template>
      <Position x="11.76" z="36.37" scale="0.97"/>
      <Orientation y="2.921"/>
    </Entity>
    <Entity uid="176746775">
      <Template>nature/pine</Template>
      <Position x="204.24" z="179.63" scale="0.97"/>
      <Orientation y="2.921"/>
    </Entity>
    <Entity uid="177713168">
      <Template>nature/birch</Template>
      <Position x="155.90" z="13.59" scale="0.94"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="178786388">
      <Template>nature/birch</Template>
      <Position x="60.10" z="202.41" scale="0.94"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="179826276">
      <Template>nature/birch</Template>
      <Position x="202.41" z="155.90" scale="0.94"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="179972774">
      <Template>nature/birch</Template>
      <Position x="13.59" z="60.10" scale="0.94"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="180213291">
      <Template>nature/oak</Template>
      <Position x="190.54" z="158.04" scale="0.95"/>
      <Orientation y="1.987"/>
    </Entity>
    <Entity uid="181675236">
      <Template>nature/oak</Template>
      <Position x="25.46" z="57.96" scale="0.95"/>
      <Orientation y="1.987"/>
    </Entity>
    <Entity uid="183355205">
      <Template>nature/oak</Template>
      <Position x="57.96" z="190.54" scale="0.95"/>
      <Orientation y="1.987"/>
    </Entity>
    <Entity uid="183523679">
      <Template>nature/oak</Template>
      <Position x="158.04" z="25.46" scale="0.95"/>
      <Orientation y="1.987"/>
    </Entity>
    <Entity uid="184663927">
      <Template>nature/pine</Template>
      <Position x="122.86" z="43.25" scale="0.96"/>
      <Orientation y="-0.981"/>
    </Entity>
    <Entity uid="184896620">
      <Template>nature/pine</Template>
      <Position x="93.14" z="172.75" scale="0.96"/>
      <Orientation y="-0.981"/>
    </Entity>
    <Entity uid="185672697">
      <Template>nature/pine</Template>
      <Position x="172.75" z="122.86" scale="0.96"/>
      <Orientation y="-0.981"/>
    </Entity>
    <Entity uid="185870588">
      <Template>nature/pine</Template>
      <Position x="43.25" z="93.14" scale="0.96"/>
      <Orientation y="-0.981"/>
    </Entity>
    <Entity uid="186313894">
      <Template>nature/pine</Template>
      <Position x="134.73" z="192.62" scale="0.86"/>
      <Orientation y="1.120"/>
    </Entity>
    <Entity uid="186357429">
      <Template>nature/pine</Template>
      <Position x="81.27" z="23.38" scale="0.86"/>
      <Orientation y="1.120"/>
    </Entity>
    <Entity uid="187602204">
      <Template>nature/pine</Template>
      <Position x="23.38" z="134.73" scale="0.86"/>
      <Orientation y="1.120"/>
    </Entity>
    <Entity uid="187670894">
      <Template>nature/pine</Template>
      <Position x="192.62" z="81.27" scale="0.86"/>
      <Orientation y="1.120"/>
    </Entity>
    <Entity uid="188702931">
      <Template>nature/oak</Template>
      <Position x="125.43" z="50.21" scale="0.92"/>
      <Orientation y="3.057"/>
    </Entity>
    <Entity uid="190289216">
      <Template>nature/oak</Template>
      <Position x="90.57" z="165.79" scale="0.92"/>
      <Orientation y="3.057"/>
    </Entity>
    <Entity uid="191615155">
      <Template>nature/oak</Template>
      <Position x="165.79" z="125.43" scale="0.92"/>
      <Orientation y="3.057"/>
    </Entity>
    <Entity uid="191789491">
      <Template>nature/oak</Template>
      <Position x="50.21" z="90.57" scale="0.92"/>
      <Orientation y="3.057"/>
    </Entity>
    <Entity uid="191965192">
      <Template>nature/oak</Template>
      <Position x="31.17" z="31.17" scale="0.92"/>
      <Orientation y="-0.165"/>
    </Entity>
    <Entity uid="192278295">
      <Template>nature/oak</Template>
      <Position x="184.83" z="184.83" scale="0.92"/>
      <Orientation y="-0.165"/>
    </Entity>
    <Entity uid="194328417">
      <Template>nature/oak</Template>
      <Position x="184.83" z="31.17" scale="0.92"/>
      <Orientation y="-0.165"/>
    </Entity>
    <Entity uid="194798347">
      <Template>nature/oak</Template>
      <Position x="31.17" z="184.83" scale="0.92"/>
      <Orientation y="-0.165"/>
    </Entity>
    <Entity uid="194857310">
      <Template>nature/oak</Template>
      <Position x="18.10" z="174.88" scale="0.99"/>
      <Orientation y="2.353"/>
    </Entity>
    <Entity uid="195311458">
      <Template>nature/oak</Template>
      <Position x="197.90" z="41.12" scale="0.99"/>
      <Orientation y="2.353"/>
    </Entity>
    <Entity uid="196540959">
      <Template>nature/oak</Template>
      <Position x="41.12" z="18.10" scale="0.99"/>
      <Orientation y="2.353"/>
    </Entity>
    <Entity uid="196713703">
      <Template>nature/oak</Template>
      <Position x="174.88" z="197.90" scale="0.99"/>
      <Orientation y="2.353"/>
    </Entity>
    <Entity uid="197559961">
      <Template>nature/oak</Template>
      <Position x="135.87" z="21.88" scale="0.93"/>
      <Orientation y="3.069"/>
    </Entity>
    <Entity uid="197627669">
      <Template>nature/oak</Template>
      <Position x="80.13" z="194.12" scale="0.93"/>
      <Orientation y="3.069"/>
    </Entity>
    <Entity uid="198019829">
      <Template>nature/oak</Template>
      <Position x="194.12" z="135.87" scale="0.93"/>
      <Orientation y="3.069"/>
    </Entity>
    <Entity uid="198304556">
      <Template>nature/oak</Template>
      <Position x="21.88" z="80.13" scale="0.93"/>
      <Orientation y="3.069"/>
    </Entity>
    <Entity uid="198919590">
      <Template>nature/pine</Template>
      <Position x="117.32" z="197.07" scale="0.91"/>
      <Orientation y="2.099"/>
    </Entity>
    <Entity uid="199642437">
      <Template>nature/pine</Template>
      <Position x="98.68" z="18.93" scale="0.91"/>
      <Orientation y="2.099"/>
    </Entity>
    <Entity uid="199726145">
      <Template>nature/pine</Template>
      <Position x="18.93" z="117.32" scale="0.91"/>
      <Orientation y="2.099"/>
    </Entity>
    <Entity uid="199941349">
      <Template>nature/pine</Template>
      <Position x="197.07" z="98.68" scale="0.91"/>
      <Orientation y="2.099"/>
    </Entity>
    <Entity uid="199981147">
      <Template>nature/oak</Template>
      <Position x="125.35" z="204.75" scale="1.08"/>
      <Orientation y="-2.781"/>
    </Entity>
    <Entity uid="200354469">
      <Template>nature/oak</Template>
      <Position x="90.65" z="11.25" scale="1.08"/>
      <Orientation y="-2.781"/>
    </Entity>
    <Entity uid="201376951">
      <Template>nature/oak</Template>
      <Position x="11.25" z="125.35" scale="1.08"/>
      <Orientation y="-2.781"/>
    </Entity>
    <Entity uid="201844308">
      <Template>nature/oak</Template>
      <Position x="204.75" z="90.65" scale="1.08"/>
      <Orientation y="-2.781"/>
    </Entity>
    <Entity uid="202081935">
      <Template>nature/birch</Template>
      <Position x="14.91" z="47.13" scale="0.94"/>
      <Orientation y="1.807"/>
    </Entity>
    <Entity uid="202183497">
      <Template>nature/birch</Template>
      <Position x="201.09" z="168.87" scale="0.94"/>
      <Orientation y="1.807"/>
    </Entity>
    <Entity uid="202327794">
      <Template>nature/birch</Template>
      <Position x="168.87" z="14.91" scale="0.94"/>
      <Orientation y="1.807"/>
    </Entity>
    <Entity uid="202824106">
      <Template>nature/birch</Template>
      <Position x="47.13" z="201.09" scale="0.94"/>
      <Orientation y="1.807"/>
    </Entity>
    <Entity uid="202937236">
      <Template>nature/pine</Template>
      <Position x="40.22" z="14.74" scale="1.04"/>
      <Orientation y="1.259"/>
    </Entity>
    <Entity uid="204288626">
      <Template>nature/pine</Template>
      <Position x="175.78" z="201.26" scale="1.04"/>
      <Orientation y="1.259"/>
    </Entity>
    <Entity uid="205596429">
      <Template>nature/pine</Template>
      <Position x="201.26" z="40.22" scale="1.04"/>
      <Orientation y="1.259"/>
    </Entity>
    <Entity uid="205706847">
      <Template>nature/pine</Template>
      <Position x="14.74" z="175.78" scale="1.04"/>
      <Orientation y="1.259"/>
    </Entity>
    <Entity uid="206121702">
      <Template>nature/oak</Template>
      <Position x="90.21" z="56.92" scale="0.95"/>
      <Orientation y="0.890"/>
    </Entity>
    <Entity uid="206694841">
      <Template>nature/oak</Template>
      <Position x="125.79" z="159.08" scale="0.95"/>
      <Orientation y="0.890"/>
    </Entity>
    <Entity uid="207099904">
      <Template>nature/oak</Template>
      <Position x="159.08" z="90.21" scale="0.95"/>
      <Orientation y="0.890"/>
    </Entity>
    <Entity uid="207197281">
      <Template>nature/oak</Template>
      <Position x="56.92" z="125.79" scale="0.95"/>
      <Orientation y="0.890"/>
    </Entity>
    <Entity uid="207268442">
      <Template>nature/oak</Template>
      <Position x="26.39" z="162.62" scale="0.89"/>
      <Orientation y="1.846"/>
    </Entity>
    <Entity uid="207955249">
      <Template>nature/oak</Template>
      <Position x="189.61" z="53.38" scale="0.89"/>
      <Orientation y="1.846"/>
    </Entity>
    <Entity uid="208347151">
      <Template>nature/oak</Template>
      <Position x="53.38" z="26.39" scale="0.89"/>
      <Orientation y="1.846"/>
    </Entity>
    <Entity uid="208846047">
      <Template>nature/oak</Template>
      <Position x="162.62" z="189.61" scale="0.89"/>
      <Orientation y="1.846"/>
    </Entity>
    <Entity uid="208935084">
      <Template>nature/pine</Template>
      <Position x="201.16" z="103.19" scale="1.11"/>
      <Orientation y="-2.619"/>
    </Entity>
    <Entity uid="209157398">
      <Template>nature/pine</Template>
      <Position x="14.84" z="112.81" scale="1.11"/>
      <Orientation y="-2.619"/>
    </Entity>
    <Entity uid="209515189">
      <Template>nature/pine</Template>
      <Position x="112.81" z="201.16" scale="1.11"/>
      <Orientation y="-2.619"/>
    </Entity>
    <Entity uid="209547305">
      <Template>nature/pine</Template>
      <Position x="103.19" z="14.84" scale="1.11"/>
      <Orientation y="-2.619"/>
    </Entity>
    <Entity uid="210252885">
      <Template>nature/oak</Template>
      <Position x="22.24" z="70.14" scale="0.98"/>
      <Orientation y="1.639"/>
    </Entity>
    <Entity uid="211062594">
      <Template>nature/oak</Template>
      <Position x="193.76" z="145.86" scale="0.98"/>
      <Orientation y="1.639"/>
    </Entity>
    <Entity uid="211311517">
      <Template>nature/oak</Template>
      <Position x="145.86" z="22.24" scale="0.98"/>
      <Orientation y="1.639"/>
    </Entity>
    <Entity uid="212351860">
      <Template>nature/oak</Template>
      <Position x="70.14" z="193.76" scale="0.98"/>
      <Orientation y="1.639"/>
    </Entity>
    <Entity uid="212465366">
      <Template>nature/oak</Template>
      <Position x="37.66" z="193.40" scale="0.88"/>
      <Orientation y="-3.086"/>
    </Entity>
    <Entity uid="213644021">
      <Template>nature/oak</Template>
      <Position x="178.34" z="22.60" scale="0.88"/>
      <Orientation y="-3.086"/>
    </Entity>
    <Entity uid="213774179">
      <Template>nature/oak</Template>
      <Position x="22.60" z="37.66" scale="0.88"/>
      <Orientation y="-3.086"/>
    </Entity>
    <Entity uid="214806975">
      <Template>nature/oak</Template>
      <Position x="193.40" z="178.34" scale="0.88"/>
      <Orientation y="-3.086"/>
    </Entity>
    <Entity uid="215092684">
      <Template>nature/oak</Template>
      <Position x="89.02" z="44.84" scale="1.07"/>
      <Orientation y="0.495"/>
    </Entity>
    <Entity uid="215175866">
      <Template>nature/oak</Template>
      <Position x="126.98" z="171.16" scale="1.07"/>
      <Orientation y="0.495"/>
    </Entity>
    <Entity uid="217243386">
      <Template>nature/oak</Template>
      <Position x="171.16" z="89.02" scale="1.07"/>
      <Orientation y="0.495"/>
    </Entity>
    <Entity uid="217258572">
      <Template>nature/oak</Template>
      <Position x="44.84" z="126.98" scale="1.07"/>
      <Orientation y="0.495"/>
    </Entity>
    <Entity uid="217377590">
      <Template>nature/pine</Template>
      <Position x="43.31" z="96.19" scale="0.87"/>
      <Orientation y="2.977"/>
    </Entity>
    <Entity uid="218011321">
      <Template>nature/pine</Template>
      <Position x="172.69" z="119.81" scale="0.87"/>
      <Orientation y="2.977"/>
    </Entity>
    <Entity uid="218984312">
      <Template>nature/pine</Template>
      <Position x="119.81" z="43.31" scale="0.87"/>
      <Orientation y="2.977"/>
    </Entity>
    <Entity uid="220232325">
      <Template>nature/pine</Template>
      <Position x="96.19" z="172.69" scale="0.87"/>
      <Orientation y="2.977"/>
    </Entity>
    <Entity uid="220628855">
      <Template>nature/pine</Template>
      <Position x="178.29" z="127.19" scale="0.96"/>
      <Orientation y="-1.642"/>
    </Entity>
    <Entity uid="220888469">
      <Template>nature/pine</Template>
      <Position x="37.71" z="88.81" scale="0.96"/>
      <Orientation y="-1.642"/>
    </Entity>
    <Entity uid="220966632">
      <Template>nature/pine</Template>
      <Position x="88.81" z="178.29" scale="0.96"/>
      <Orientation y="-1.642"/>
    </Entity>
    <Entity uid="221358096">
      <Template>nature/pine</Template>
      <Position x="127.19" z="37.71" scale="0.96"/>
      <Orientation y="-1.642"/>
    </Entity>
    <Entity uid="223228436">
      <Template>nature/pine</Template>
      <Position x="39.48" z="204.30" scale="0.92"/>
      <Orientation y="2.602"/>
    </Entity>
    <Entity uid="224807520">
      <Template>nature/pine</Template>
      <Position x="176.52" z="11.70" scale="0.92"/>
      <Orientation y="2.602"/>
    </Entity>
    <Entity uid="224993554">
      <Template>nature/pine</Template>
      <Position x="11.70" z="39.48" scale="0.92"/>
      <Orientation y="2.602"/>
    </Entity>
    <Entity uid="225001437">
      <Template>nature/pine</Template>
      <Position x="204.30" z="176.52" scale="0.92"/>
      <Orientation y="2.602"/>
    </Entity>
    <Entity uid="225288877">
      <Template>nature/oak</Template>
      <Position x="14.00" z="147.31" scale="0.93"/>
      <Orientation y="-1.177"/>
    </Entity>
    <Entity uid="225462144">
      <Template>nature/oak</Template>
      <Position x="202.00" z="68.69" scale="0.93"/>
      <Orientation y="-1.177"/>
    </Entity>
    <Entity uid="225611783">
      <Template>nature/oak</Template>
      <Position x="68.69" z="14.00" scale="0.93"/>
      <Orientation y="-1.177"/>
    </Entity>
    <Entity uid="225889511">
      <Template>nature/oak</Template>
      <Position x="147.31" z="202.00" scale="0.93"/>
      <Orientation y="-1.177"/>
    </Entity>
    <Entity uid="226093560">
      <Template>nature/pine</Template>
      <Position x="27.07" z="123.92" scale="1.04"/>
      <Orientation y="-0.027"/>
    </Entity>
    <Entity uid="226667466">
      <Template>nature/pine</Template>
      <Position x="188.93" z="92.08" scale="1.04"/>
      <Orientation y="-0.027"/>
    </Entity>
    <Entity uid="227214164">
      <Template>nature/pine</Template>
      <Position x="92.08" z="27.07" scale="1.04"/>
      <Orientation y="-0.027"/>
    </Entity>
    <Entity uid="227219175">
      <Template>nature/pine</Template>
      <Position x="123.92" z="188.93" scale="1.04"/>
      <Orientation y="-0.027"/>
    </Entity>
    <Entity uid="227724293">
      <Template>nature/pine</Template>
      <Position x="122.01" z="46.45" scale="1.04"/>
      <Orientation y="0.402"/>
    </Entity>
    <Entity uid="228048871">
      <Template>nature/pine</Template>
      <Position x="93.99" z="169.55" scale="1.04"/>
      <Orientation y="0.402"/>
    </Entity>
    <Entity uid="228239322">
      <Template>nature/pine</Template>
      <Position x="169.55" z="122.01" scale="1.04"/>
      <Orientation y="0.402"/>
    </Entity>
    <Entity uid="229160101">
      <Template>nature/pine</Template>
      <Position x="46.45" z="93.99" scale="1.04"/>
      <Orientation y="0.402"/>
    </Entity>
    <Entity uid="229427829">
      <Template>nature/oak</Template>
      <Position x="141.28" z="18.42" scale="1.10"/>
      <Orientation y="0.447"/>
    </Entity>
    <Entity uid="229590862">
      <Template>nature/oak</Template>
      <Position x="74.72" z="197.58" scale="1.10"/>
      <Orientation y="0.447"/>
    </Entity>
    <Entity uid="229734110">
      <Template>nature/oak</Template>
      <Position x="197.58" z="141.28" scale="1.10"/>
      <Orientation y="0.447"/>
    </Entity>
    <Entity uid="229771525">
      <Template>nature/oak</Template>
      <Position x="18.42" z="74.72" scale="1.10"/>
      <Orientation y="0.447"/>
    </Entity>
    <Entity uid="229918310">
      <Template>nature/pine</Template>
      <Position x="17.44" z="150.21" scale="1.15"/>
      <Orientation y="2.946"/>
    </Entity>
    <Entity uid="231417441">
      <Template>nature/pine</Template>
      <Position x="198.56" z="65.79" scale="1.15"/>
      <Orientation y="2.946"/>
    </Entity>
    <Entity uid="231534576">
      <Template>nature/pine</Template>
      <Position x="65.79" z="17.44" scale="1.15"/>
      <Orientation y="2.946"/>
    </Entity>
    <Entity uid="231546073">
      <Template>nature/pine</Template>
      <Position x="150.21" z="198.56" scale="1.15"/>
      <Orientation y="2.946"/>
    </Entity>
    <Entity uid="232014035">
      <Template>nature/oak</Template>
      <Position x="201.93" z="137.48" scale="0.94"/>
      <Orientation y="2.037"/>
    </Entity>
    <Entity uid="232593439">
      <Template>nature/oak</Template>
      <Position x="14.07" z="78.52" scale="0.94"/>
      <Orientation y="2.037"/>
    </Entity>
    <Entity uid="232939477">
      <Template>nature/oak</Template>
      <Position x="78.52" z="201.93" scale="0.94"/>
      <Orientation y="2.037"/>
    </Entity>
    <Entity uid="233788050">
      <Template>nature/oak</Template>
      <Position x="137.48" z="14.07" scale="0.94"/>
      <Orientation y="2.037"/>
    </Entity>
    <Entity uid="233897016">
      <Template>nature/oak</Template>
      <Position x="190.57" z="136.49" scale="0.93"/>
      <Orientation y="-2.542"/>
    </Entity>
    <Entity uid="234037287">
      <Template>nature/oak</Template>
      <Position x="25.43" z="79.51" scale="0.93"/>
      <Orientation y="-2.542"/>
    </Entity>
    <Entity uid="234161146">
      <Template>nature/oak</Template>
      <Position x="79.51" z="190.57" scale="0.93"/>
      <Orientation y="-2.542"/>
    </Entity>
    <Entity uid="234308352">
      <Template>nature/oak</Template>
      <Position x="136.49" z="25.43" scale="0.93"/>
      <Orientation y="-2.542"/>
    </Entity>
    <Entity uid="235197337">
      <Template>nature/oak</Template>
      <Position x="36.80" z="62.76" scale="0.92"/>
      <Orientation y="0.786"/>
    </Entity>
    <Entity uid="235226067">
      <Template>nature/oak</Template>
      <Position x="179.20" z="153.24" scale="0.92"/>
      <Orientation y="0.786"/>
    </Entity>
    <Entity uid="235363153">
      <Template>nature/oak</Template>
      <Position x="153.24" z="36.80" scale="0.92"/>
      <Orientation y="0.786"/>
    </Entity>
    <Entity uid="235498954">
      <Template>nature/oak</Template>
      <Position x="62.76" z="179.20" scale="0.92"/>
      <Orientation y="0.786"/>
    </Entity>
    <Entity uid="235582811">
      <Template>nature/pine</Template>
      <Position x="60.28" z="25.65" scale="0.94"/>
      <Orientation y="-0.946"/>
    </Entity>
    <Entity uid="235699502">
      <Template>nature/pine</Template>
      <Position x="155.72" z="190.35" scale="0.94"/>
      <Orientation y="-0.946"/>
    </Entity>
    <Entity uid="235954843">
      <Template>nature/pine</Template>
      <Position x="190.35" z="60.28" scale="0.94"/>
      <Orientation y="-0.946"/>
    </Entity>
    <Entity uid="236696218">
      <Template>nature/pine</Template>
      <Position x="25.65" z="155.72" scale="0.94"/>
      <Orientation y="-0.946"/>
    </Entity>
    <Entity uid="236881856">
      <Template>nature/pine</Template>
      <Position x="165.02" z="94.85" scale="1.03"/>
      <Orientation y="-1.174"/>
    </Entity>
    <Entity uid="236924259">
      <Template>nature/pine</Template>
      <Position x="50.98" z="121.15" scale="1.03"/>
      <Orientation y="-1.174"/>
    </Entity>
    <Entity uid="237170782">
      <Template>nature/pine</Template>
      <Position x="121.15" z="165.02" scale="1.03"/>
      <Orientation y="-1.174"/>
    </Entity>
    <Entity uid="237903053">
      <Template>nature/pine</Template>
      <Position x="94.85" z="50.98" scale="1.03"/>
      <Orientation y="-1.174"/>
    </Entity>
    <Entity uid="237904524">
      <Template>nature/oak</Template>
      <Position x="14.20" z="119.95" scale="1.12"/>
      <Orientation y="0.442"/>
    </Entity>
    <Entity uid="238419608">
      <Template>nature/oak</Template>
      <Position x="201.80" z="96.05" scale="1.12"/>
      <Orientation y="0.442"/>
    </Entity>
    <Entity uid="238534925">
      <Template>nature/oak</Template>
      <Position x="96.05" z="14.20" scale="1.12"/>
      <Orientation y="0.442"/>
    </Entity>
    <Entity uid="239180518">
      <Template>nature/oak</Template>
      <Position x="119.95" z="201.80" scale="1.12"/>
      <Orientation y="0.442"/>
    </Entity>
    <Entity uid="239739687">
      <Template>nature/oak</Template>
      <Position x="204.71" z="133.36" scale="1.07"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="240647101">
      <Template>nature/oak</Template>
      <Position x="11.29" z="82.64" scale="1.07"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="240675575">
      <Template>nature/oak</Template>
      <Position x="82.64" z="204.71" scale="1.07"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="243271573">
      <Template>nature/oak</Template>
      <Position x="133.36" z="11.29" scale="1.07"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="243322658">
      <Template>nature/pine</Template>
      <Position x="14.11" z="30.23" scale="0.87"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="244541647">
      <Template>nature/pine</Template>
      <Position x="201.89" z="185.77" scale="0.87"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="244980224">
      <Template>nature/pine</Template>
      <Position x="185.77" z="14.11" scale="0.87"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="245046956">
      <Template>nature/pine</Template>
      <Position x="30.23" z="201.89" scale="0.87"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="245472604">
      <Template>nature/oak</Template>
      <Position x="44.83" z="18.88" scale="1.12"/>
      <Orientation y="0.415"/>
    </Entity>
    <Entity uid="245523807">
      <Template>nature/oak</Template>
      <Position x="171.17" z="197.12" scale="1.12"/>
      <Orientation y="0.415"/>
    </Entity>
    <Entity uid="246371650">
      <Template>nature/oak</Template>
      <Position x="197.12" z="44.83" scale="1.12"/>
      <Orientation y="0.415"/>
    </Entity>
    <Entity uid="246372774">
      <Template>nature/oak</Template>
      <Position x="18.88" z="171.17" scale="1.12"/>
      <Orientation y="0.415"/>
    </Entity>
    <Entity uid="247333686">
      <Template>nature/pine</Template>
      <Position x="131.01" z="195.59" scale="1.05"/>
      <Orientation y="-2.437"/>
    </Entity>
    <Entity uid="247615916">
      <Template>nature/pine</Template>
      <Position x="84.99" z="20.41" scale="1.05"/>
      <Orientation y="-2.437"/>
    </Entity>
    <Entity uid="247644379">
      <Template>nature/pine</Template>
      <Position x="20.41" z="131.01" scale="1.05"/>
      <Orientation y="-2.437"/>
    </Entity>
    <Entity uid="248092095">
      <Template>nature/pine</Template>
      <Position x="195.59" z="84.99" scale="1.05"/>
      <Orientation y="-2.437"/>
    </Entity>
    <Entity uid="248581182">
      <Template>nature/pine</Template>
      <Position x="32.88" z="151.92" scale="0.88"/>
      <Orientation y="-0.692"/>
    </Entity>
    <Entity uid="249192176">
      <Template>nature/pine</Template>
      <Position x="183.12" z="64.08" scale="0.88"/>
      <Orientation y="-0.692"/>
    </Entity>
    <Entity uid="249282148">
      <Template>nature/pine</Template>
      <Position x="64.08" z="32.88" scale="0.88"/>
      <Orientation y="-0.692"/>
    </Entity>
    <Entity uid="249424958">
      <Template>nature/pine</Template>
      <Position x="151.92" z="183.12" scale="0.88"/>
      <Orientation y="-0.692"/>
    </Entity>
    <Entity uid="249653390">
      <Template>nature/pine</Template>
      <Position x="133.14" z="189.88" scale="1.06"/>
      <Orientation y="-2.195"/>
    </Entity>
    <Entity uid="251204734">
      <Template>nature/pine</Template>
      <Position x="82.86" z="26.12" scale="1.06"/>
      <Orientation y="-2.195"/>
    </Entity>
    <Entity uid="251287946">
      <Template>nature/pine</Template>
      <Position x="26.12" z="133.14" scale="1.06"/>
      <Orientation y="-2.195"/>
    </Entity>
    <Entity uid="251544664">
      <Template>nature/pine</Template>
      <Position x="189.88" z="82.86" scale="1.06"/>
      <Orientation y="-2.195"/>
    </Entity>
    <Entity uid="251572476">
      <Template>nature/pine</Template>
      <Position x="190.71" z="86.18" scale="1.08"/>
      <Orientation y="0.879"/>
    </Entity>
    <Entity uid="252736333">
      <Template>nature/pine</Template>
      <Position x="25.29" z="129.82" scale="1.08"/>
      <Orientation y="0.879"/>
    </Entity>
    <Entity uid="253719926">
      <Template>nature/pine</Template>
      <Position x="129.82" z="190.71" scale="1.08"/>
      <Orientation y="0.879"/>
    </Entity>
    <Entity uid="253814756">
      <Template>nature/pine</Template>
      <Position x="86.18" z="25.29" scale="1.08"/>
      <Orientation y="0.879"/>
    </Entity>
    <Entity uid="254158679">
      <Template>nature/oak</Template>
      <Position x="46.62" z="88.24" scale="1.10"/>
      <Orientation y="-0.485"/>
    </Entity>
    <Entity uid="254590473">
      <Template>nature/oak</Template>
      <Position x="169.38" z="127.76" scale="1.10"/>
      <Orientation y="-0.485"/>
    </Entity>
    <Entity uid="254947087">
      <Template>nature/oak</Template>
      <Position x="127.76" z="46.62" scale="1.10"/>
      <Orientation y="-0.485"/>
    </Entity>
    <Entity uid="255660189">
      <Template>nature/oak</Template>
      <Position x="88.24" z="169.38" scale="1.10"/>
      <Orientation y="-0.485"/>
    </Entity>
    <Entity uid="255810296">
      <Template>nature/pine</Template>
      <Position x="185.01" z="198.23" scale="0.86"/>
      <Orientation y="2.822"/>
    </Entity>
    <Entity uid="255997982">
      <Template>nature/pine</Template>
      <Position x="30.99" z="17.77" scale="0.86"/>
      <Orientation y="2.822"/>
    </Entity>
    <Entity uid="256167136">
      <Template>nature/pine</Template>
      <Position x="17.77" z="185.01" scale="0.86"/>
      <Orientation y="2.822"/>
    </Entity>
    <Entity uid="256762899">
      <Template>nature/pine</Template>
      <Position x="198.23" z="30.99" scale="0.86"/>
      <Orientation y="2.822"/>
    </Entity>
    <Entity uid="257882631">
      <Template>nature/oak</Template>
      <Position x="15.56" z="70.39" scale="1.05"/>
      <Orientation y="2.685"/>
    </Entity>
    <Entity uid="258163042">
      <Template>nature/oak</Template>
      <Position x="200.44" z="145.61" scale="1.05"/>
      <Orientation y="2.685"/>
    </Entity>
    <Entity uid="258336055">
      <Template>nature/oak</Template>
      <Position x="145.61" z="15.56" scale="1.05"/>
      <Orientation y="2.685"/>
    </Entity>
    <Entity uid="258511249">
      <Template>nature/oak</Template>
      <Position x="70.39" z="200.44" scale="1.05"/>
      <Orientation y="2.685"/>
    </Entity>
    <Entity uid="260077854">
      <Template>nature/pine</Template>
      <Position x="18.67" z="163.26" scale="0.98"/>
      <Orientation y="-1.822"/>
    </Entity>
    <Entity uid="260386147">
      <Template>nature/pine</Template>
      <Position x="197.33" z="52.74" scale="0.98"/>
      <Orientation y="-1.822"/>
    </Entity>
    <Entity uid="260770580">
      <Template>nature/pine</Template>
      <Position x="52.74" z="18.67" scale="0.98"/>
      <Orientation y="-1.822"/>
    </Entity>
    <Entity uid="260850539">
      <Template>nature/pine</Template>
      <Position x="163.26" z="197.33" scale="0.98"/>
      <Orientation y="-1.822"/>
    </Entity>
    <Entity uid="261647861">
      <Template>nature/pine</Template>
      <Position x="91.56" z="34.67" scale="1.02"/>
      <Orientation y="-0.211"/>
    </Entity>
    <Entity uid="262700674">
      <Template>nature/pine</Template>
      <Position x="124.44" z="181.33" scale="1.02"/>
      <Orientation y="-0.211"/>
    </Entity>
    <Entity uid="263303385">
      <Template>nature/pine</Template>
      <Position x="181.33" z="91.56" scale="1.02"/>
      <Orientation y="-0.211"/>
    </Entity>
    <Entity uid="263478212">
      <Template>nature/pine</Template>
      <Position x="34.67" z="124.44" scale="1.02"/>
      <Orientation y="-0.211"/>
    </Entity>
    <Entity uid="263512375">
      <Template>nature/pine</Template>
      <Position x="93.97" z="176.10" scale="1.14"/>
      <Orientation y="-0.582"/>
    </Entity>
    <Entity uid="263559147">
      <Template>nature/pine</Template>
      <Position x="122.03" z="39.90" scale="1.14"/>
      <Orientation y="-0.582"/>
    </Entity>
    <Entity uid="263788412">
      <Template>nature/pine</Template>
      <Position x="39.90" z="93.97" scale="1.14"/>
      <Orientation y="-0.582"/>
    </Entity>
    <Entity uid="264175620">
      <Template>nature/pine</Template>
      <Position x="176.10" z="122.03" scale="1.14"/>
      <Orientation y="-0.582"/>
    </Entity>
    <Entity uid="264978172">
      <Template>nature/pine</Template>
      <Position x="13.86" z="159.92" scale="0.95"/>
      <Orientation y="0.016"/>
    </Entity>
    <Entity uid="265098140">
      <Template>nature/pine</Template>
      <Position x="202.14" z="56.08" scale="0.95"/>
      <Orientation y="0.016"/>
    </Entity>
    <Entity uid="265574351">
      <Template>nature/pine</Template>
      <Position x="56.08" z="13.86" scale="0.95"/>
      <Orientation y="0.016"/>
    </Entity>
    <Entity uid="266465480">
      <Template>nature/pine</Template>
      <Position x="159.92" z="202.14" scale="0.95"/>
      <Orientation y="0.016"/>
    </Entity>
    <Entity uid="266627462">
      <Template>nature/pine</Template>
      <Position x="128.02" z="197.27" scale="0.95"/>
      <Orientation y="-1.073"/>
    </Entity>
    <Entity uid="266847636">
      <Template>nature/pine</Template>
      <Position x="87.98" z="18.73" scale="0.95"/>
      <Orientation y="-1.073"/>
    </Entity>
    <Entity uid="268391285">
      <Template>nature/pine</Template>
      <Position x="18.73" z="128.02" scale="0.95"/>
      <Orientation y="-1.073"/>
    </Entity>
    <Entity uid="269024958">
      <Template>nature/pine</Template>
      <Position x="197.27" z="87.98" scale="0.95"/>
      <Orientation y="-1.073"/>
    </Entity>
    <Entity uid="269519182">
      <Template>nature/oak</Template>
      <Position x="56.70" z="33.25" scale="1.10"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="269709317">
      <Template>nature/oak</Template>
      <Position x="159.30" z="182.75" scale="1.10"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="269863427">
      <Template>nature/oak</Template>
      <Position x="182.75" z="56.70" scale="1.10"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="270052328">
      <Template>nature/oak</Template>
      <Position x="33.25" z="159.30" scale="1.10"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="270092483">
      <Template>nature/pine</Template>
      <Position x="197.09" z="16.24" scale="1.14"/>
      <Orientation y="2.881"/>
    </Entity>
    <Entity uid="271184311">
      <Template>nature/pine</Template>
      <Position x="18.91" z="199.76" scale="1.14"/>
      <Orientation y="2.881"/>
    </Entity>
    <Entity uid="271431147">
      <Template>nature/pine</Template>
      <Position x="199.76" z="197.09" scale="1.14"/>
      <Orientation y="2.881"/>
    </Entity>
    <Entity uid="272878029">
      <Template>nature/pine</Template>
      <Position x="16.24" z="18.91" scale="1.14"/>
      <Orientation y="2.881"/>
    </Entity>
    <Entity uid="273053670">
      <Template>nature/birch</Template>
      <Position x="189.36" z="183.40" scale="1.03"/>
      <Orientation y="2.899"/>
    </Entity>
    <Entity uid="273128690">
      <Template>nature/birch</Template>
      <Position x="26.64" z="32.60" scale="1.03"/>
      <Orientation y="2.899"/>
    </Entity>
    <Entity uid="273352359">
      <Template>nature/birch</Template>
      <Position x="32.60" z="189.36" scale="1.03"/>
      <Orientation y="2.899"/>
    </Entity>
    <Entity uid="273742948">
      <Template>nature/birch</Template>
      <Position x="183.40" z="26.64" scale="1.03"/>
      <Orientation y="2.899"/>
    </Entity>
    <Entity uid="274334527">
      <Template>nature/oak</Template>
      <Position x="180.96" z="148.73" scale="0.95"/>
      <Orientation y="-1.833"/>
    </Entity>
    <Entity uid="275511035">
      <Template>nature/oak</Template>
      <Position x="35.04" z="67.27" scale="0.95"/>
      <Orientation y="-1.833"/>
    </Entity>
    <Entity uid="275605244">
      <Template>nature/oak</Template>
      <Position x="67.27" z="180.96" scale="0.95"/>
      <Orientation y="-1.833"/>
    </Entity>
    <Entity uid="275870369">
      <Template>nature/oak</Template>
      <Position x="148.73" z="35.04" scale="0.95"/>
      <Orientation y="-1.833"/>
    </Entity>
    <Entity uid="276462138">
      <Template>nature/pine</Template>
      <Position x="199.21" z="200.09" scale="1.05"/>
      <Orientation y="1.138"/>
    </Entity>
    <Entity uid="278489894">
      <Template>nature/pine</Template>
      <Position x="16.79" z="15.91" scale="1.05"/>
      <Orientation y="1.138"/>
    </Entity>
    <Entity uid="278527238">
      <Template>nature/pine</Template>
      <Position x="15.91" z="199.21" scale="1.05"/>
      <Orientation y="1.138"/>
    </Entity>
    <Entity uid="278744056">
      <Template>nature/pine</Template>
      <Position x="200.09" z="16.79" scale="1.05"/>
      <Orientation y="1.138"/>
    </Entity>
    <Entity uid="279173833">
      <Template>nature/oak</Template>
      <Position x="125.80" z="166.48" scale="1.02"/>
      <Orientation y="-2.537"/>
    </Entity>
    <Entity uid="279776820">
      <Template>nature/oak</Template>
      <Position x="90.20" z="49.52" scale="1.02"/>
      <Orientation y="-2.537"/>
    </Entity>
    <Entity uid="280099764">
      <Template>nature/oak</Template>
      <Position x="49.52" z="125.80" scale="1.02"/>
      <Orientation y="-2.537"/>
    </Entity>
    <Entity uid="280656896">
      <Template>nature/oak</Template>
      <Position x="166.48" z="90.20" scale="1.02"/>
      <Orientation y="-2.537"/>
    </Entity>
    <Entity uid="280993029">
      <Template>nature/oak</Template>
      <Position x="128.86" z="160.50" scale="0.90"/>
      <Orientation y="2.066"/>
    </Entity>
    <Entity uid="281349647">
      <Template>nature/oak</Template>
      <Position x="87.14" z="55.50" scale="0.90"/>
      <Orientation y="2.066"/>
    </Entity>
    <Entity uid="281955665">
      <Template>nature/oak</Template>
      <Position x="55.50" z="128.86" scale="0.90"/>
      <Orientation y="2.066"/>
    </Entity>
    <Entity uid="283981202">
      <Template>nature/oak</Template>
      <Position x="160.50" z="87.14" scale="0.90"/>
      <Orientation y="2.066"/>
    </Entity>
    <Entity uid="285311809">
      <Template>nature/pine</Template>
      <Position x="202.49" z="120.68" scale="1.13"/>
      <Orientation y="-0.742"/>
    </Entity>
    <Entity uid="285436795">
      <Template>nature/pine</Template>
      <Position x="13.51" z="95.32" scale="1.13"/>
      <Orientation y="-0.742"/>
    </Entity>
    <Entity uid="285987505">
      <Template>nature/pine</Template>
      <Position x="95.32" z="202.49" scale="1.13"/>
      <Orientation y="-0.742"/>
    </Entity>
    <Entity uid="286102461">
      <Template>nature/pine</Template>
      <Position x="120.68" z="13.51" scale="1.13"/>
      <Orientation y="-0.742"/>
    </Entity>
    <Entity uid="286711994">
      <Template>nature/pine</Template>
      <Position x="190.18" z="64.06" scale="0.90"/>
      <Orientation y="-0.532"/>
    </Entity>
    <Entity uid="287352873">
      <Template>nature/pine</Template>
      <Position x="25.82" z="151.94" scale="0.90"/>
      <Orientation y="-0.532"/>
    </Entity>
    <Entity uid="288607290">
      <Template>nature/pine</Template>
      <Position x="151.94" z="190.18" scale="0.90"/>
      <Orientation y="-0.532"/>
    </Entity>
    <Entity uid="289154137">
      <Template>nature/pine</Template>
      <Position x="64.06" z="25.82" scale="0.90"/>
      <Orientation y="-0.532"/>
    </Entity>
    <Entity uid="289958453">
      <Template>nature/pine</Template>
      <Position x="131.92" z="203.68" scale="0.93"/>
      <Orientation y="-0.465"/>
    </Entity>
    <Entity uid="290253522">
      <Template>nature/pine</Template>
      <Position x="84.08" z="12.32" scale="0.93"/>
      <Orientation y="-0.465"/>
    </Entity>
    <Entity uid="290426851">
      <Template>nature/pine</Template>
      <Position x="12.32" z="131.92" scale="0.93"/>
      <Orientation y="-0.465"/>
    </Entity>
    <Entity uid="290689569">
      <Template>nature/pine</Template>
      <Position x="203.68" z="84.08" scale="0.93"/>
      <Orientation y="-0.465"/>
    </Entity>
    <Entity uid="290868702">
      <Template>nature/pine</Template>
      <Position x="202.09" z="172.77" scale="0.91"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="291185667">
      <Template>nature/pine</Template>
      <Position x="13.91" z="43.23" scale="0.91"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="291436387">
      <Template>nature/pine</Template>
      <Position x="43.23" z="202.09" scale="0.91"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="291637354">
      <Template>nature/pine</Template>
      <Position x="172.77" z="13.91" scale="0.91"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="291738606">
      <Template>nature/pine</Template>
      <Position x="155.55" z="19.24" scale="1.13"/>
      <Orientation y="1.983"/>
    </Entity>
    <Entity uid="292543933">
      <Template>nature/pine</Template>
      <Position x="60.45" z="196.76" scale="1.13"/>
      <Orientation y="1.983"/>
    </Entity>
    <Entity uid="293838522">
      <Template>nature/pine</Template>
      <Position x="196.76" z="155.55" scale="1.13"/>
      <Orientation y="1.983"/>
    </Entity>
    <Entity uid="294505504">
      <Template>nature/pine</Template>
      <Position x="19.24" z="60.45" scale="1.13"/>
      <Orientation y="1.983"/>
    </Entity>
    <Entity uid="296490183">
      <Template>nature/oak</Template>
      <Position x="187.75" z="155.79" scale="1.05"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="297558789">
      <Template>nature/oak</Template>
      <Position x="28.25" z="60.21" scale="1.05"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="297805903">
      <Template>nature/oak</Template>
      <Position x="60.21" z="187.75" scale="1.05"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="298001489">
      <Template>nature/oak</Template>
      <Position x="155.79" z="28.25" scale="1.05"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="298087210">
      <Template>nature/oak</Template>
      <Position x="192.76" z="183.27" scale="1.13"/>
      <Orientation y="0.409"/>
    </Entity>
    <Entity uid="298217589">
      <Template>nature/oak</Template>
      <Position x="23.24" z="32.73" scale="1.13"/>
      <Orientation y="0.409"/>
    </Entity>
    <Entity uid="299454692">
      <Template>nature/oak</Template>
      <Position x="32.73" z="192.76" scale="1.13"/>
      <Orientation y="0.409"/>
    </Entity>
    <Entity uid="299525806">
      <Template>nature/oak</Template>
      <Position x="183.27" z="23.24" scale="1.13"/>
      <Orientation y="0.409"/>
    </Entity>
    <Entity uid="299555331">
      <Template>nature/pine</Template>
      <Position x="200.64" z="176.12" scale="1.13"/>
      <Orientation y="-2.753"/>
    </Entity>
    <Entity uid="301360544">
      <Template>nature/pine</Template>
      <Position x="15.36" z="39.88" scale="1.13"/>
      <Orientation y="-2.753"/>
    </Entity>
    <Entity uid="301671673">
      <Template>nature/pine</Template>
      <Position x="39.88" z="200.64" scale="1.13"/>
      <Orientation y="-2.753"/>
    </Entity>
    <Entity uid="301760954">
      <Template>nature/pine</Template>
      <Position x="176.12" z="15.36" scale="1.13"/>
      <Orientation y="-2.753"/>
    </Entity>
    <Entity uid="302131287">
      <Template>nature/pine</Template>
      <Position x="191.98" z="31.63" scale="0.95"/>
      <Orientation y="1.504"/>
    </Entity>
    <Entity uid="302642280">
      <Template>nature/pine</Template>
      <Position x="24.02" z="184.37" scale="0.95"/>
      <Orientation y="1.504"/>
    </Entity>
    <Entity uid="302672264">
      <Template>nature/pine</Template>
      <Position x="184.37" z="191.98" scale="0.95"/>
      <Orientation y="1.504"/>
    </Entity>
    <Entity uid="304185453">
      <Template>nature/pine</Template>
      <Position x="31.63" z="24.02" scale="0.95"/>
      <Orientation y="1.504"/>
    </Entity>
    <Entity uid="304687132">
      <Template>nature/birch</Template>
      <Position x="142.96" z="25.03" scale="1.10"/>
      <Orientation y="-2.014"/>
    </Entity>
    <Entity uid="304815068">
      <Template>nature/birch</Template>
      <Position x="73.04" z="190.97" scale="1.10"/>
      <Orientation y="-2.014"/>
    </Entity>
    <Entity uid="305647001">
      <Template>nature/birch</Template>
      <Position x="190.97" z="142.96" scale="1.10"/>
      <Orientation y="-2.014"/>
    </Entity>
    <Entity uid="305923216">
      <Template>nature/birch</Template>
      <Position x="25.03" z="73.04" scale="1.10"/>
      <Orientation y="-2.014"/>
    </Entity>
    <Entity uid="306069300">
      <Template>nature/oak</Template>
      <Position x="26.80" z="202.49" scale="0.89"/>
      <Orientation y="-1.674"/>
    </Entity>
    <Entity uid="306517282">
      <Template>nature/oak</Template>
      <Position x="189.20" z="13.51" scale="0.89"/>
      <Orientation y="-1.674"/>
    </Entity>
    <Entity uid="308769437">
      <Template>nature/oak</Template>
      <Position x="13.51" z="26.80" scale="0.89"/>
      <Orientation y="-1.674"/>
    </Entity>
    <Entity uid="309322209">
      <Template>nature/oak</Template>
      <Position x="202.49" z="189.20" scale="0.89"/>
      <Orientation y="-1.674"/>
    </Entity>
    <Entity uid="309540028">
      <Template>nature/oak</Template>
      <Position x="173.01" z="182.55" scale="1.00"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="309718487">
      <Template>nature/oak</Template>
      <Position x="42.99" z="33.45" scale="1.00"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="309969023">
      <Template>nature/oak</Template>
      <Position x="33.45" z="173.01" scale="1.00"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="310231841">
      <Template>nature/oak</Template>
      <Position x="182.55" z="42.99" scale="1.00"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="310867595">
      <Template>nature/oak</Template>
      <Position x="139.87" z="12.25" scale="0.93"/>
      <Orientation y="2.265"/>
    </Entity>
    <Entity uid="310974165">
      <Template>nature/oak</Template>
      <Position x="76.13" z="203.75" scale="0.93"/>
      <Orientation y="2.265"/>
    </Entity>
    <Entity uid="311620144">
      <Template>nature/oak</Template>
      <Position x="203.75" z="139.87" scale="0.93"/>
      <Orientation y="2.265"/>
    </Entity>
    <Entity uid="312191610">
      <Template>nature/oak</Template>
      <Position x="12.25" z="76.13" scale="0.93"/>
      <Orientation y="2.265"/>
    </Entity>
    <Entity uid="312242933">
      <Template>nature/oak</Template>
      <Position x="140.80" z="21.78" scale="0.96"/>
      <Orientation y="-2.569"/>
    </Entity>
    <Entity uid="312425153">
      <Template>nature/oak</Template>
      <Position x="75.20" z="194.22" scale="0.96"/>
      <Orientation y="-2.569"/>
    </Entity>
    <Entity uid="312978996">
      <Template>nature/oak</Template>
      <Position x="194.22" z="140.80" scale="0.96"/>
      <Orientation y="-2.569"/>
    </Entity>
    <Entity uid="313009483">
      <Template>nature/oak</Template>
      <Position x="21.78" z="75.20" scale="0.96"/>
      <Orientation y="-2.569"/>
    </Entity>
    <Entity uid="315569813">
      <Template>nature/pine</Template>
      <Position x="187.53" z="25.41" scale="1.04"/>
      <Orientation y="2.357"/>
    </Entity>
    <Entity uid="316034962">
      <Template>nature/pine</Template>
      <Position x="28.47" z="190.59" scale="1.04"/>
      <Orientation y="2.357"/>
    </Entity>
    <Entity uid="316147392">
      <Template>nature/pine</Template>
      <Position x="190.59" z="187.53" scale="1.04"/>
      <Orientation y="2.357"/>
    </Entity>
    <Entity uid="316681331">
      <Template>nature/pine</Template>
      <Position x="25.41" z="28.47" scale="1.04"/>
      <Orientation y="2.357"/>
    </Entity>
    <Entity uid="316777237">
      <Template>nature/pine</Template>
      <Position x="23.09" z="19.48" scale="1.01"/>
      <Orientation y="-2.926"/>
    </Entity>
    <Entity uid="317141965">
      <Template>nature/pine</Template>
      <Position x="192.91" z="196.52" scale="1.01"/>
      <Orientation y="-2.926"/>
    </Entity>
    <Entity uid="317182542">
      <Template>nature/pine</Template>
      <Position x="196.52" z="23.09" scale="1.01"/>
      <Orientation y="-2.926"/>
    </Entity>
    <Entity uid="319683829">
      <Template>nature/pine</Template>
      <Position x="19.48" z="192.91" scale="1.01"/>
      <Orientation y="-2.926"/>
    </Entity>
    <Entity uid="321204913">
      <Template>nature/pine</Template>
      <Position x="190.75" z="199.07" scale="1.00"/>
      <Orientation y="-1.402"/>
    </Entity>
    <Entity uid="321734663">
      <Template>nature/pine</Template>
      <Position x="25.25" z="16.93" scale="1.00"/>
      <Orientation y="-1.402"/>
    </Entity>
    <Entity uid="321977184">
      <Template>nature/pine</Template>
      <Position x="16.93" z="190.75" scale="1.00"/>
      <Orientation y="-1.402"/>
    </Entity>
    <Entity uid="322103148">
      <Template>nature/pine</Template>
      <Position x="199.07" z="25.25" scale="1.00"/>
      <Orientation y="-1.402"/>
    </Entity>
    <Entity uid="322248338">
      <Template>nature/oak</Template>
      <Position x="203.31" z="64.45" scale="0.92"/>
      <Orientation y="-3.048"/>
    </Entity>
    <Entity uid="323028024">
      <Template>nature/oak</Template>
      <Position x="12.69" z="151.55" scale="0.92"/>
      <Orientation y="-3.048"/>
    </Entity>
    <Entity uid="323493233">
      <Template>nature/oak</Template>
      <Position x="151.55" z="203.31" scale="0.92"/>
      <Orientation y="-3.048"/>
    </Entity>
    <Entity uid="323528574">
      <Template>nature/oak</Template>
      <Position x="64.45" z="12.69" scale="0.92"/>
      <Orientation y="-3.048"/>
    </Entity>
    <Entity uid="323705418">
      <Template>nature/oak</Template>
      <Position x="180.59" z="47.61" scale="0.95"/>
      <Orientation y="-0.827"/>
    </Entity>
    <Entity uid="323921314">
      <Template>nature/oak</Template>
      <Position x="35.41" z="168.39" scale="0.95"/>
      <Orientation y="-0.827"/>
    </Entity>
    <Entity uid="324368464">
      <Template>nature/oak</Template>
      <Position x="168.39" z="180.59" scale="0.95"/>
      <Orientation y="-0.827"/>
    </Entity>
    <Entity uid="324776051">
      <Template>nature/oak</Template>
      <Position x="47.61" z="35.41" scale="0.95"/>
      <Orientation y="-0.827"/>
    </Entity>
    <Entity uid="325962848">
      <Template>nature/pine</Template>
      <Position x="128.53" z="12.15" scale="1.04"/>
      <Orientation y="1.389"/>
    </Entity>
    <Entity uid="326119114">
      <Template>nature/pine</Template>
      <Position x="87.47" z="203.85" scale="1.04"/>
      <Orientation y="1.389"/>
    </Entity>
    <Entity uid="327768508">
      <Template>nature/pine</Template>
      <Position x="203.85" z="128.53" scale="1.04"/>
      <Orientation y="1.389"/>
    </Entity>
    <Entity uid="327963962">
      <Template>nature/pine</Template>
      <Position x="12.15" z="87.47" scale="1.04"/>
      <Orientation y="1.389"/>
    </Entity>
    <Entity uid="328141689">
      <Template>nature/oak</Template>
      <Position x="166.37" z="186.41" scale="1.01"/>
      <Orientation y="1.562"/>
    </Entity>
    <Entity uid="328454089">
      <Template>nature/oak</Template>
      <Position x="49.63" z="29.59" scale="1.01"/>
      <Orientation y="1.562"/>
    </Entity>
    <Entity uid="328773146">
      <Template>nature/oak</Template>
      <Position x="29.59" z="166.37" scale="1.01"/>
      <Orientation y="1.562"/>
    </Entity>
    <Entity uid="329177642">
      <Template>nature/oak</Template>
      <Position x="186.41" z="49.63" scale="1.01"/>
      <Orientation y="1.562"/>
    </Entity>
    <Entity uid="329285928">
      <Template>nature/oak</Template>
      <Position x="33.12" z="15.43" scale="0.87"/>
      <Orientation y="-0.537"/>
    </Entity>
    <Entity uid="329897607">
      <Template>nature/oak</Template>
      <Position x="182.88" z="200.57" scale="0.87"/>
      <Orientation y="-0.537"/>
    </Entity>
    <Entity uid="330273556">
      <Template>nature/oak</Template>
      <Position x="200.57" z="33.12" scale="0.87"/>
      <Orientation y="-0.537"/>
    </Entity>
    <Entity uid="330424631">
      <Template>nature/oak</Template>
      <Position x="15.43" z="182.88" scale="0.87"/>
      <Orientation y="-0.537"/>
    </Entity>
    <Entity uid="331495998">
      <Template>nature/pine</Template>
      <Position x="85.42" z="176.28" scale="0.96"/>
      <Orientation y="-1.165"/>
    </Entity>
    <Entity uid="332768311">
      <Template>nature/pine</Template>
      <Position x="130.58" z="39.72" scale="0.96"/>
      <Orientation y="-1.165"/>
    </Entity>
    <Entity uid="333037547">
      <Template>nature/pine</Template>
      <Position x="39.72" z="85.42" scale="0.96"/>
      <Orientation y="-1.165"/>
    </Entity>
    <Entity uid="333461996">
      <Template>nature/pine</Template>
      <Position x="176.28" z="130.58" scale="0.96"/>
      <Orientation y="-1.165"/>
    </Entity>
    <Entity uid="333579689">
      <Template>nature/birch</Template>
      <Position x="72.82" z="106.64" scale="1.09"/>
      <Orientation y="0.895"/>
    </Entity>
    <Entity uid="333584844">
      <Template>nature/birch</Template>
      <Position x="143.18" z="109.36" scale="1.09"/>
      <Orientation y="0.895"/>
    </Entity>
    <Entity uid="335006556">
      <Template>nature/birch</Template>
      <Position x="109.36" z="72.82" scale="1.09"/>
      <Orientation y="0.895"/>
    </Entity>
    <Entity uid="335194249">
      <Template>nature/birch</Template>
      <Position x="106.64" z="143.18" scale="1.09"/>
      <Orientation y="0.895"/>
    </Entity>
    <Entity uid="335547744">
      <Template>nature/oak</Template>
      <Position x="202.12" z="143.07" scale="1.05"/>
      <Orientation y="1.587"/>
    </Entity>
    <Entity uid="335863268">
      <Template>nature/oak</Template>
      <Position x="13.88" z="72.93" scale="1.05"/>
      <Orientation y="1.587"/>
    </Entity>
    <Entity uid="335892981">
      <Template>nature/oak</Template>
      <Position x="72.93" z="202.12" scale="1.05"/>
      <Orientation y="1.587"/>
    </Entity>
    <Entity uid="336560149">
      <Template>nature/oak</Template>
      <Position x="143.07" z="13.88" scale="1.05"/>
      <Orientation y="1.587"/>
    </Entity>
    <Entity uid="336722977">
      <Template>nature/pine</Template>
      <Position x="34.55" z="28.84" scale="1.08"/>
      <Orientation y="2.965"/>
    </Entity>
    <Entity uid="338323611">
      <Template>nature/pine</Template>
      <Position x="181.45" z="187.16" scale="1.08"/>
      <Orientation y="2.965"/>
    </Entity>
    <Entity uid="338555248">
      <Template>nature/pine</Template>
      <Position x="187.16" z="34.55" scale="1.08"/>
      <Orientation y="2.965"/>
    </Entity>
    <Entity uid="338690617">
      <Template>nature/pine</Template>
      <Position x="28.84" z="181.45" scale="1.08"/>
      <Orientation y="2.965"/>
    </Entity>
    <Entity uid="339539215">
      <Template>nature/pine</Template>
      <Position x="184.87" z="90.93" scale="1.12"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="340257526">
      <Template>nature/pine</Template>
      <Position x="31.13" z="125.07" scale="1.12"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="341120206">
      <Template>nature/pine</Template>
      <Position x="125.07" z="184.87" scale="1.12"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="341460019">
      <Template>nature/pine</Template>
      <Position x="90.93" z="31.13" scale="1.12"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="341713993">
      <Template>nature/pine</Template>
      <Position x="68.11" z="19.63" scale="0.97"/>
      <Orientation y="-1.777"/>
    </Entity>
    <Entity uid="341764446">
      <Template>nature/pine</Template>
      <Position x="147.89" z="196.37" scale="0.97"/>
      <Orientation y="-1.777"/>
    </Entity>
    <Entity uid="342025359">
      <Template>nature/pine</Template>
      <Position x="196.37" z="68.11" scale="0.97"/>
      <Orientation y="-1.777"/>
    </Entity>
    <Entity uid="342187103">
      <Template>nature/pine</Template>
      <Position x="19.63" z="147.89" scale="0.97"/>
      <Orientation y="-1.777"/>
    </Entity>
    <Entity uid="342580277">
      <Template>nature/oak</Template>
      <Position x="77.30" z="13.03" scale="0.96"/>
      <Orientation y="-1.635"/>
    </Entity>
    <Entity uid="342672917">
      <Template>nature/oak</Template>
      <Position x="138.70" z="202.97" scale="0.96"/>
      <Orientation y="-1.635"/>
    </Entity>
    <Entity uid="343427807">
      <Template>nature/oak</Template>
      <Position x="202.97" z="77.30" scale="0.96"/>
      <Orientation y="-1.635"/>
    </Entity>
    <Entity uid="343557394">
      <Template>nature/oak</Template>
      <Position x="13.03" z="138.70" scale="0.96"/>
      <Orientation y="-1.635"/>
    </Entity>
    <Entity uid="344452711">
      <Template>nature/pine</Template>
      <Position x="120.80" z="198.66" scale="1.06"/>
      <Orientation y="1.958"/>
    </Entity>
    <Entity uid="344959487">
      <Template>nature/pine</Template>
      <Position x="95.20" z="17.34" scale="1.06"/>
      <Orientation y="1.958"/>
    </Entity>
    <Entity uid="345168344">
      <Template>nature/pine</Template>
      <Position x="17.34" z="120.80" scale="1.06"/>
      <Orientation y="1.958"/>
    </Entity>
    <Entity uid="345413331">
      <Template>nature/pine</Template>
      <Position x="198.66" z="95.20" scale="1.06"/>
      <Orientation y="1.958"/>
    </Entity>
    <Entity uid="346116978">
      <Template>nature/oak</Template>
      <Position x="31.99" z="169.56" scale="1.04"/>
      <Orientation y="-0.386"/>
    </Entity>
    <Entity uid="346247062">
      <Template>nature/oak</Template>
      <Position x="184.01" z="46.44" scale="1.04"/>
      <Orientation y="-0.386"/>
    </Entity>
    <Entity uid="347291952">
      <Template>nature/oak</Template>
      <Position x="46.44" z="31.99" scale="1.04"/>
      <Orientation y="-0.386"/>
    </Entity>
    <Entity uid="348093455">
      <Template>nature/oak</Template>
      <Position x="169.56" z="184.01" scale="1.04"/>
      <Orientation y="-0.386"/>
    </Entity>
    <Entity uid="348647916">
      <Template>nature/oak</Template>
      <Position x="18.77" z="159.25" scale="0.96"/>
      <Orientation y="0.093"/>
    </Entity>
    <Entity uid="348910608">
      <Template>nature/oak</Template>
      <Position x="197.23" z="56.75" scale="0.96"/>
      <Orientation y="0.093"/>
    </Entity>
    <Entity uid="349016032">
      <Template>nature/oak</Template>
      <Position x="56.75" z="18.77" scale="0.96"/>
      <Orientation y="0.093"/>
    </Entity>
    <Entity uid="349098830">
      <Template>nature/oak</Template>
      <Position x="159.25" z="197.23" scale="0.96"/>
      <Orientation y="0.093"/>
    </Entity>
    <Entity uid="349253745">
      <Template>nature/pine</Template>
      <Position x="199.80" z="50.18" scale="1.10"/>
      <Orientation y="-1.266"/>
    </Entity>
    <Entity uid="349390198">
      <Template>nature/pine</Template>
      <Position x="16.20" z="165.82" scale="1.10"/>
      <Orientation y="-1.266"/>
    </Entity>
    <Entity uid="349432948">
      <Template>nature/pine</Template>
      <Position x="165.82" z="199.80" scale="1.10"/>
      <Orientation y="-1.266"/>
    </Entity>
    <Entity uid="349536907">
      <Template>nature/pine</Template>
      <Position x="50.18" z="16.20" scale="1.10"/>
      <Orientation y="-1.266"/>
    </Entity>
    <Entity uid="349603116">
      <Template>nature/oak</Template>
      <Position x="148.57" z="16.28" scale="0.97"/>
      <Orientation y="-2.156"/>
    </Entity>
    <Entity uid="349977621">
      <Template>nature/oak</Template>
      <Position x="67.43" z="199.72" scale="0.97"/>
      <Orientation y="-2.156"/>
    </Entity>
    <Entity uid="350025506">
      <Template>nature/oak</Template>
      <Position x="199.72" z="148.57" scale="0.97"/>
      <Orientation y="-2.156"/>
    </Entity>
    <Entity uid="350282734">
      <Template>nature/oak</Template>
      <Position x="16.28" z="67.43" scale="0.97"/>
      <Orientation y="-2.156"/>
    </Entity>
    <Entity uid="350370974">
      <Template>nature/pine</Template>
      <Position x="16.38" z="169.15" scale="1.04"/>
      <Orientation y="-0.631"/>
    </Entity>
    <Entity uid="351393764">
      <Template>nature/pine</Template>
      <Position x="199.62" z="46.85" scale="1.04"/>
      <Orientation y="-0.631"/>
    </Entity>
    <Entity uid="351478673">
      <Template>nature/pine</Template>
      <Position x="46.85" z="16.38" scale="1.04"/>
      <Orientation y="-0.631"/>
    </Entity>
    <Entity uid="353775746">
      <Template>nature/pine</Template>
      <Position x="169.15" z="199.62" scale="1.04"/>
      <Orientation y="-0.631"/>
    </Entity>
    <Entity uid="353981787">
      <Template>nature/pine</Template>
      <Position x="168.65" z="132.21" scale="1.11"/>
      <Orientation y="2.447"/>
    </Entity>
    <Entity uid="354236289">
      <Template>nature/pine</Template>
      <Position x="47.35" z="83.79" scale="1.11"/>
      <Orientation y="2.447"/>
    </Entity>
    <Entity uid="354586905">
      <Template>nature/pine</Template>
      <Position x="83.79" z="168.65" scale="1.11"/>
      <Orientation y="2.447"/>
    </Entity>
    <Entity uid="354881812">
      <Template>nature/pine</Template>
      <Position x="132.21" z="47.35" scale="1.11"/>
      <Orientation y="2.447"/>
    </Entity>
    <Entity uid="355126287">
      <Template>nature/pine</Template>
      <Position x="195.65" z="93.98" scale="1.10"/>
      <Orientation y="-0.345"/>
    </Entity>
    <Entity uid="355223170">
      <Template>nature/pine</Template>
      <Position x="20.35" z="122.02" scale="1.10"/>
      <Orientation y="-0.345"/>
    </Entity>
    <Entity uid="355359970">
      <Template>nature/pine</Template>
      <Position x="122.02" z="195.65" scale="1.10"/>
      <Orientation y="-0.345"/>
    </Entity>
    <Entity uid="355634415">
      <Template>nature/pine</Template>
      <Position x="93.98" z="20.35" scale="1.10"/>
      <Orientation y="-0.345"/>
    </Entity>
    <Entity uid="355710279">
      <Template>nature/pine</Template>
      <Position x="124.70" z="13.00" scale="0.87"/>
      <Orientation y="-1.862"/>
    </Entity>
    <Entity uid="355746884">
      <Template>nature/pine</Template>
      <Position x="91.30" z="203.00" scale="0.87"/>
      <Orientation y="-1.862"/>
    </Entity>
    <Entity uid="355891491">
      <Template>nature/pine</Template>
      <Position x="203.00" z="124.70" scale="0.87"/>
      <Orientation y="-1.862"/>
    </Entity>
    <Entity uid="357184631">
      <Template>nature/pine</Template>
      <Position x="13.00" z="91.30" scale="0.87"/>
      <Orientation y="-1.862"/>
    </Entity>
    <Entity uid="358079517">
      <Template>nature/pine</Template>
      <Position x="56.37" z="25.60" scale="0.91"/>
      <Orientation y="-2.802"/>
    </Entity>
    <Entity uid="358093061">
      <Template>nature/pine</Template>
      <Position x="159.63" z="190.40" scale="0.91"/>
      <Orientation y="-2.802"/>
    </Entity>
    <Entity uid="358736060">
      <Template>nature/pine</Template>
      <Position x="190.40" z="56.37" scale="0.91"/>
      <Orientation y="-2.802"/>
    </Entity>
    <Entity uid="359000282">
      <Template>nature/pine</Template>
      <Position x="25.60" z="159.63" scale="0.91"/>
      <Orientation y="-2.802"/>
    </Entity>
    <Entity uid="360764655">
      <Template>nature/pine</Template>
      <Position x="200.88" z="182.12" scale="0.91"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="361355226">
      <Template>nature/pine</Template>
      <Position x="15.12" z="33.88" scale="0.91"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="361479475">
      <Template>nature/pine</Template>
      <Position x="33.88" z="200.88" scale="0.91"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="361484388">
      <Template>nature/pine</Template>
      <Position x="182.12" z="15.12" scale="0.91"/>
      <Orientation y="-0.375"/>
    </Entity>
    <Entity uid="361830113">
      <Template>nature/birch</Template>
      <Position x="205.82" z="66.44" scale="1.08"/>
      <Orientation y="0.370"/>
    </Entity>
    <Entity uid="362616311">
      <Template>nature/birch</Template>
      <Position x="10.18" z="149.56" scale="1.08"/>
      <Orientation y="0.370"/>
    </Entity>
    <Entity uid="362951191">
      <Template>nature/birch</Template>
      <Position x="149.56" z="205.82" scale="1.08"/>
      <Orientation y="0.370"/>
    </Entity>
    <Entity uid="363166723">
      <Template>nature/birch</Template>
      <Position x="66.44" z="10.18" scale="1.08"/>
      <Orientation y="0.370"/>
    </Entity>
    <Entity uid="363359023">
      <Template>nature/pine</Template>
      <Position x="94.87" z="31.21" scale="1.01"/>
      <Orientation y="-0.123"/>
    </Entity>
    <Entity uid="363476410">
      <Template>nature/pine</Template>
      <Position x="121.13" z="184.79" scale="1.01"/>
      <Orientation y="-0.123"/>
    </Entity>
    <Entity uid="364216864">
      <Template>nature/pine</Template>
      <Position x="184.79" z="94.87" scale="1.01"/>
      <Orientation y="-0.123"/>
    </Entity>
    <Entity uid="365143768">
      <Template>nature/pine</Template>
      <Position x="31.21" z="121.13" scale="1.01"/>
      <Orientation y="-0.123"/>
    </Entity>
    <Entity uid="365488158">
      <Template>nature/pine</Template>
      <Position x="161.57" z="93.66" scale="1.14"/>
      <Orientation y="-2.360"/>
    </Entity>
    <Entity uid="367199492">
      <Template>nature/pine</Template>
      <Position x="54.43" z="122.34" scale="1.14"/>
      <Orientation y="-2.360"/>
    </Entity>
    <Entity uid="367362665">
      <Template>nature/pine</Template>
      <Position x="122.34" z="161.57" scale="1.14"/>
      <Orientation y="-2.360"/>
    </Entity>
    <Entity uid="367664309">
      <Template>nature/pine</Template>
      <Position x="93.66" z="54.43" scale="1.14"/>
      <Orientation y="-2.360"/>
    </Entity>
    <Entity uid="368026272">
      <Template>nature/pine</Template>
      <Position x="29.07" z="159.45" scale="0.98"/>
      <Orientation y="1.607"/>
    </Entity>
    <Entity uid="368573009">
      <Template>nature/pine</Template>
      <Position x="186.93" z="56.55" scale="0.98"/>
      <Orientation y="1.607"/>
    </Entity>
    <Entity uid="368669726">
      <Template>nature/pine</Template>
      <Position x="56.55" z="29.07" scale="0.98"/>
      <Orientation y="1.607"/>
    </Entity>
    <Entity uid="369223937">
      <Template>nature/pine</Template>
      <Position x="159.45" z="186.93" scale="0.98"/>
      <Orientation y="1.607"/>
    </Entity>
    <Entity uid="371168458">
      <Template>nature/pine</Template>
      <Position x="172.74" z="202.03" scale="1.07"/>
      <Orientation y="-1.933"/>
    </Entity>
    <Entity uid="371342032">
      <Template>nature/pine</Template>
      <Position x="43.26" z="13.97" scale="1.07"/>
      <Orientation y="-1.933"/>
    </Entity>
    <Entity uid="372193141">
      <Template>nature/pine</Template>
      <Position x="13.97" z="172.74" scale="1.07"/>
      <Orientation y="-1.933"/>
    </Entity>
    <Entity uid="372539682">
      <Template>nature/pine</Template>
      <Position x="202.03" z="43.26" scale="1.07"/>
      <Orientation y="-1.933"/>
    </Entity>
    <Entity uid="372705826">
      <Template>nature/oak</Template>
      <Position x="197.57" z="159.81" scale="1.03"/>
      <Orientation y="1.582"/>
    </Entity>
    <Entity uid="372728970">
      <Template>nature/oak</Template>
      <Position x="18.43" z="56.19" scale="1.03"/>
      <Orientation y="1.582"/>
    </Entity>
    <Entity uid="372810276">
      <Template>nature/oak</Template>
      <Position x="56.19" z="197.57" scale="1.03"/>
      <Orientation y="1.582"/>
    </Entity>
    <Entity uid="373391779">
      <Template>nature/oak</Template>
      <Position x="159.81" z="18.43" scale="1.03"/>
      <Orientation y="1.582"/>
    </Entity>
    <Entity uid="373432890">
      <Template>nature/oak</Template>
      <Position x="196.78" z="146.05" scale="0.95"/>
      <Orientation y="1.003"/>
    </Entity>
    <Entity uid="373630273">
      <Template>nature/oak</Template>
      <Position x="19.22" z="69.95" scale="0.95"/>
      <Orientation y="1.003"/>
    </Entity>
    <Entity uid="374072486">
      <Template>nature/oak</Template>
      <Position x="69.95" z="196.78" scale="0.95"/>
      <Orientation y="1.003"/>
    </Entity>
    <Entity uid="374138574">
      <Template>nature/oak</Template>
      <Position x="146.05" z="19.22" scale="0.95"/>
      <Orientation y="1.003"/>
    </Entity>
    <Entity uid="374388101">
      <Template>nature/oak</Template>
      <Position x="179.39" z="16.98" scale="0.89"/>
      <Orientation y="2.901"/>
    </Entity>
    <Entity uid="375527574">
      <Template>nature/oak</Template>
      <Position x="36.61" z="199.02" scale="0.89"/>
      <Orientation y="2.901"/>
    </Entity>
    <Entity uid="375578917">
      <Template>nature/oak</Template>
      <Position x="199.02" z="179.39" scale="0.89"/>
      <Orientation y="2.901"/>
    </Entity>
    <Entity uid="375748386">
      <Template>nature/oak</Template>
      <Position x="16.98" z="36.61" scale="0.89"/>
      <Orientation y="2.901"/>
    </Entity>
    <Entity uid="376295100">
      <Template>nature/pine</Template>
      <Position x="87.01" z="31.02" scale="0.90"/>
      <Orientation y="0.037"/>
    </Entity>
    <Entity uid="377051576">
      <Template>nature/pine</Template>
      <Position x="128.99" z="184.98" scale="0.90"/>
      <Orientation y="0.037"/>
    </Entity>
    <Entity uid="377558671">
      <Template>nature/pine</Template>
      <Position x="184.98" z="87.01" scale="0.90"/>
      <Orientation y="0.037"/>
    </Entity>
    <Entity uid="378835910">
      <Template>nature/pine</Template>
      <Position x="31.02" z="128.99" scale="0.90"/>
      <Orientation y="0.037"/>
    </Entity>
    <Entity uid="378905033">
      <Template>nature/birch</Template>
      <Position x="77.05" z="106.05" scale="0.91"/>
      <Orientation y="2.470"/>
    </Entity>
    <Entity uid="379282958">
      <Template>nature/birch</Template>
      <Position x="138.95" z="109.95" scale="0.91"/>
      <Orientation y="2.470"/>
    </Entity>
    <Entity uid="379784394">
      <Template>nature/birch</Template>
      <Position x="109.95" z="77.05" scale="0.91"/>
      <Orientation y="2.470"/>
    </Entity>
    <Entity uid="379821521">
      <Template>nature/birch</Template>
      <Position x="106.05" z="138.95" scale="0.91"/>
      <Orientation y="2.470"/>
    </Entity>
    <Entity uid="379919841">
      <Template>nature/oak</Template>
      <Position x="184.08" z="149.12" scale="0.93"/>
      <Orientation y="1.942"/>
    </Entity>
    <Entity uid="380316885">
      <Template>nature/oak</Template>
      <Position x="31.92" z="66.88" scale="0.93"/>
      <Orientation y="1.942"/>
    </Entity>
    <Entity uid="380919400">
      <Template>nature/oak</Template>
      <Position x="66.88" z="184.08" scale="0.93"/>
      <Orientation y="1.942"/>
    </Entity>
    <Entity uid="381697916">
      <Template>nature/oak</Template>
      <Position x="149.12" z="31.92" scale="0.93"/>
      <Orientation y="1.942"/>
    </Entity>
    <Entity uid="382577937">
      <Template>nature/oak</Template>
      <Position x="121.46" z="204.57" scale="0.88"/>
      <Orientation y="0.990"/>
    </Entity>
    <Entity uid="382648872">
      <Template>nature/oak</Template>
      <Position x="94.54" z="11.43" scale="0.88"/>
      <Orientation y="0.990"/>
    </Entity>
    <Entity uid="382654753">
      <Template>nature/oak</Template>
      <Position x="11.43" z="121.46" scale="0.88"/>
      <Orientation y="0.990"/>
    </Entity>
    <Entity uid="382663414">
      <Template>nature/oak</Template>
      <Position x="204.57" z="94.54" scale="0.88"/>
      <Orientation y="0.990"/>
    </Entity>
    <Entity uid="383104531">
      <Template>nature/oak</Template>
      <Position x="187.17" z="135.85" scale="1.03"/>
      <Orientation y="2.962"/>
    </Entity>
    <Entity uid="383727851">
      <Template>nature/oak</Template>
      <Position x="28.83" z="80.15" scale="1.03"/>
      <Orientation y="2.962"/>
    </Entity>
    <Entity uid="384050236">
      <Template>nature/oak</Template>
      <Position x="80.15" z="187.17" scale="1.03"/>
      <Orientation y="2.962"/>
    </Entity>
    <Entity uid="385097112">
      <Template>nature/oak</Template>
      <Position x="135.85" z="28.83" scale="1.03"/>
      <Orientation y="2.962"/>
    </Entity>
    <Entity uid="385187259">
      <Template>nature/oak</Template>
      <Position x="165.56" z="87.13" scale="0.93"/>
      <Orientation y="-0.906"/>
    </Entity>
    <Entity uid="385516131">
      <Template>nature/oak</Template>
      <Position x="50.44" z="128.87" scale="0.93"/>
      <Orientation y="-0.906"/>
    </Entity>
    <Entity uid="386241823">
      <Template>nature/oak</Template>
      <Position x="128.87" z="165.56" scale="0.93"/>
      <Orientation y="-0.906"/>
    </Entity>
    <Entity uid="386725516">
      <Template>nature/oak</Template>
      <Position x="87.13" z="50.44" scale="0.93"/>
      <Orientation y="-0.906"/>
    </Entity>
    <Entity uid="386929669">
      <Template>nature/oak</Template>
      <Position x="202.25" z="193.41" scale="0.90"/>
      <Orientation y="-0.497"/>
    </Entity>
    <Entity uid="387126100">
      <Template>nature/oak</Template>
      <Position x="13.75" z="22.59" scale="0.90"/>
      <Orientation y="-0.497"/>
    </Entity>
    <Entity uid="387408903">
      <Template>nature/oak</Template>
      <Position x="22.59" z="202.25" scale="0.90"/>
      <Orientation y="-0.497"/>
    </Entity>
    <Entity uid="387466465">
      <Template>nature/oak</Template>
      <Position x="193.41" z="13.75" scale="0.90"/>
      <Orientation y="-0.497"/>
    </Entity>
    <Entity uid="387754249">
      <Template>nature/oak</Template>
      <Position x="183.82" z="141.88" scale="0.91"/>
      <Orientation y="-2.461"/>
    </Entity>
    <Entity uid="388486308">
      <Template>nature/oak</Template>
      <Position x="32.18" z="74.12" scale="0.91"/>
      <Orientation y="-2.461"/>
    </Entity>
    <Entity uid="389573619">
      <Template>nature/oak</Template>
      <Position x="74.12" z="183.82" scale="0.91"/>
      <Orientation y="-2.461"/>
    </Entity>
    <Entity uid="389981417">
      <Template>nature/oak</Template>
      <Position x="141.88" z="32.18" scale="0.91"/>
      <Orientation y="-2.461"/>
    </Entity>
    <Entity uid="389987165">
      <Template>nature/pine</Template>
      <Position x="13.39" z="186.03" scale="1.05"/>
      <Orientation y="-3.001"/>
    </Entity>
    <Entity uid="390774219">
      <Template>nature/pine</Template>
      <Position x="202.61" z="29.97" scale="1.05"/>
      <Orientation y="-3.001"/>
    </Entity>
    <Entity uid="390929423">
      <Template>nature/pine</Template>
      <Position x="29.97" z="13.39" scale="1.05"/>
      <Orientation y="-3.001"/>
    </Entity>
    <Entity uid="392042982">
      <Template>nature/pine</Template>
      <Position x="186.03" z="202.61" scale="1.05"/>
      <Orientation y="-3.001"/>
    </Entity>
    <Entity uid="392189975">
      <Template>nature/oak</Template>
      <Position x="164.57" z="192.66" scale="0.87"/>
      <Orientation y="-1.693"/>
    </Entity>
    <Entity uid="392227363">
      <Template>nature/oak</Template>
      <Position x="51.43" z="23.34" scale="0.87"/>
      <Orientation y="-1.693"/>
    </Entity>
    <Entity uid="393246585">
      <Template>nature/oak</Template>
      <Position x="23.34" z="164.57" scale="0.87"/>
      <Orientation y="-1.693"/>
    </Entity>
    <Entity uid="394072696">
      <Template>nature/oak</Template>
      <Position x="192.66" z="51.43" scale="0.87"/>
      <Orientation y="-1.693"/>
    </Entity>
    <Entity uid="394167295">
      <Template>nature/oak</Template>
      <Position x="64.37" z="193.59" scale="1.01"/>
      <Orientation y="-2.952"/>
    </Entity>
    <Entity uid="394276334">
      <Template>nature/oak</Template>
      <Position x="151.63" z="22.41" scale="1.01"/>
      <Orientation y="-2.952"/>
    </Entity>
    <Entity uid="394342862">
      <Template>nature/oak</Template>
      <Position x="22.41" z="64.37" scale="1.01"/>
      <Orientation y="-2.952"/>
    </Entity>
    <Entity uid="394876318">
      <Template>nature/oak</Template>
      <Position x="193.59" z="151.63" scale="1.01"/>
      <Orientation y="-2.952"/>
    </Entity>
    <Entity uid="395876382">
      <Template>nature/oak</Template>
      <Position x="67.53" z="203.74" scale="0.85"/>
      <Orientation y="-0.589"/>
    </Entity>
    <Entity uid="395976704">
      <Template>nature/oak</Template>
      <Position x="148.47" z="12.26" scale="0.85"/>
      <Orientation y="-0.589"/>
    </Entity>
    <Entity uid="396794210">
      <Template>nature/oak</Template>
      <Position x="12.26" z="67.53" scale="0.85"/>
      <Orientation y="-0.589"/>
    </Entity>
    <Entity uid="397468711">
      <Template>nature/oak</Template>
      <Position x="203.74" z="148.47" scale="0.85"/>
      <Orientation y="-0.589"/>
    </Entity>
    <Entity uid="398038428">
      <Template>nature/oak</Template>
      <Position x="134.47" z="14.48" scale="0.87"/>
      <Orientation y="-1.303"/>
    </Entity>
    <Entity uid="399535956">
      <Template>nature/oak</Template>
      <Position x="81.53" z="201.52" scale="0.87"/>
      <Orientation y="-1.303"/>
    </Entity>
    <Entity uid="399583058">
      <Template>nature/oak</Template>
      <Position x="201.52" z="134.47" scale="0.87"/>
      <Orientation y="-1.303"/>
    </Entity>
    <Entity uid="399600376">
      <Template>nature/oak</Template>
      <Position x="14.48" z="81.53" scale="0.87"/>
      <Orientation y="-1.303"/>
    </Entity>
    <Entity uid="400345529">
      <Template>nature/birch</Template>
      <Position x="77.56" z="196.39" scale="0.89"/>
      <Orientation y="0.868"/>
    </Entity>
    <Entity uid="400359310">
      <Template>nature/birch</Template>
      <Position x="138.44" z="19.61" scale="0.89"/>
      <Orientation y="0.868"/>
    </Entity>
    <Entity uid="400508123">
      <Template>nature/birch</Template>
      <Position x="19.61" z="77.56" scale="0.89"/>
      <Orientation y="0.868"/>
    </Entity>
    <Entity uid="401273726">
      <Template>nature/birch</Template>
      <Position x="196.39" z="138.44" scale="0.89"/>
      <Orientation y="0.868"/>
    </Entity>
    <Entity uid="401533608">
      <Template>nature/birch</Template>
      <Position x="140.03" z="29.41" scale="1.14"/>
      <Orientation y="1.809"/>
    </Entity>
    <Entity uid="401899835">
      <Template>nature/birch</Template>
      <Position x="75.97" z="186.59" scale="1.14"/>
      <Orientation y="1.809"/>
    </Entity>
    <Entity uid="402048585">
      <Template>nature/birch</Template>
      <Position x="186.59" z="140.03" scale="1.14"/>
      <Orientation y="1.809"/>
    </Entity>
    <Entity uid="402260592">
      <Template>nature/birch</Template>
      <Position x="29.41" z="75.97" scale="1.14"/>
      <Orientation y="1.809"/>
    </Entity>
    <Entity uid="402463190">
      <Template>nature/oak</Template>
      <Position x="28.74" z="194.55" scale="1.08"/>
      <Orientation y="-0.520"/>
    </Entity>
    <Entity uid="402584308">
      <Template>nature/oak</Template>
      <Position x="187.26" z="21.45" scale="1.08"/>
      <Orientation y="-0.520"/>
    </Entity>
    <Entity uid="402798497">
      <Template>nature/oak</Template>
      <Position x="21.45" z="28.74" scale="1.08"/>
      <Orientation y="-0.520"/>
    </Entity>
    <Entity uid="403606051">
      <Template>nature/oak</Template>
      <Position x="194.55" z="187.26" scale="1.08"/>
      <Orientation y="-0.520"/>
    </Entity>
    <Entity uid="403960625">
      <Template>nature/pine</Template>
      <Position x="128.47" z="193.41" scale="0.96"/>
      <Orientation y="-3.098"/>
    </Entity>
    <Entity uid="404156352">
      <Template>nature/pine</Template>
      <Position x="87.53" z="22.59" scale="0.96"/>
      <Orientation y="-3.098"/>
    </Entity>
    <Entity uid="405086508">
      <Template>nature/pine</Template>
      <Position x="22.59" z="128.47" scale="0.96"/>
      <Orientation y="-3.098"/>
    </Entity>
    <Entity uid="405492426">
      <Template>nature/pine</Template>
      <Position x="193.41" z="87.53" scale="0.96"/>
      <Orientation y="-3.098"/>
    </Entity>
    <Entity uid="405497872">
      <Template>nature/oak</Template>
      <Position x="169.89" z="86.09" scale="1.05"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="405681026">
      <Template>nature/oak</Template>
      <Position x="46.11" z="129.91" scale="1.05"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="407152427">
      <Template>nature/oak</Template>
      <Position x="129.91" z="169.89" scale="1.05"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="407425452">
      <Template>nature/oak</Template>
      <Position x="86.09" z="46.11" scale="1.05"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="407466368">
      <Template>nature/birch</Template>
      <Position x="180.44" z="141.66" scale="1.12"/>
      <Orientation y="1.604"/>
    </Entity>
    <Entity uid="407565880">
      <Template>nature/birch</Template>
      <Position x="35.56" z="74.34" scale="1.12"/>
      <Orientation y="1.604"/>
    </Entity>
    <Entity uid="407859678">
      <Template>nature/birch</Template>
      <Position x="74.34" z="180.44" scale="1.12"/>
      <Orientation y="1.604"/>
    </Entity>
    <Entity uid="408850054">
      <Template>nature/birch</Template>
      <Position x="141.66" z="35.56" scale="1.12"/>
      <Orientation y="1.604"/>
    </Entity>
    <Entity uid="408958051">
      <Template>nature/pine</Template>
      <Position x="22.30" z="115.91" scale="0.85"/>
      <Orientation y="-2.858"/>
    </Entity>
    <Entity uid="409144236">
      <Template>nature/pine</Template>
      <Position x="193.70" z="100.09" scale="0.85"/>
      <Orientation y="-2.858"/>
    </Entity>
    <Entity uid="409319896">
      <Template>nature/pine</Template>
      <Position x="100.09" z="22.30" scale="0.85"/>
      <Orientation y="-2.858"/>
    </Entity>
    <Entity uid="409385414">
      <Template>nature/pine</Template>
      <Position x="115.91" z="193.70" scale="0.85"/>
      <Orientation y="-2.858"/>
    </Entity>
    <Entity uid="409609640">
      <Template>nature/oak</Template>
      <Position x="202.06" z="59.90" scale="1.14"/>
      <Orientation y="2.816"/>
    </Entity>
    <Entity uid="410164024">
      <Template>nature/oak</Template>
      <Position x="13.94" z="156.10" scale="1.14"/>
      <Orientation y="2.816"/>
    </Entity>
    <Entity uid="410299077">
      <Template>nature/oak</Template>
      <Position x="156.10" z="202.06" scale="1.14"/>
      <Orientation y="2.816"/>
    </Entity>
    <Entity uid="411377369">
      <Template>nature/oak</Template>
      <Position x="59.90" z="13.94" scale="1.14"/>
      <Orientation y="2.816"/>
    </Entity>
    <Entity uid="411516058">
      <Template>nature/bush</Template>
      <Position x="198.80" z="80.90" scale="0.89"/>
      <Orientation y="-2.669"/>
    </Entity>
    <Entity uid="411649337">
      <Template>nature/bush</Template>
      <Position x="17.20" z="135.10" scale="0.89"/>
      <Orientation y="-2.669"/>
    </Entity>
    <Entity uid="413630561">
      <Template>nature/bush</Template>
      <Position x="135.10" z="198.80" scale="0.89"/>
      <Orientation y="-2.669"/>
    </Entity>
    <Entity uid="413744509">
      <Template>nature/bush</Template>
      <Position x="80.90" z="17.20" scale="0.89"/>
      <Orientation y="-2.669"/>
    </Entity>
    <Entity uid="413898213">
      <Template>nature/bush</Template>
      <Position x="79.52" z="27.45" scale="0.89"/>
      <Orientation y="3.125"/>
    </Entity>
    <Entity uid="414565587">
      <Template>nature/bush</Template>
      <Position x="136.48" z="188.55" scale="0.89"/>
      <Orientation y="3.125"/>
    </Entity>
    <Entity uid="414782926">
      <Template>nature/bush</Template>
      <Position x="188.55" z="79.52" scale="0.89"/>
      <Orientation y="3.125"/>
    </Entity>
    <Entity uid="414795566">
      <Template>nature/bush</Template>
      <Position x="27.45" z="136.48" scale="0.89"/>
      <Orientation y="3.125"/>
    </Entity>
    <Entity uid="415158011">
      <Template>nature/bush</Template>
      <Position x="160.51" z="26.40" scale="0.99"/>
      <Orientation y="1.856"/>
    </Entity>
    <Entity uid="415777344">
      <Template>nature/bush</Template>
      <Position x="55.49" z="189.60" scale="0.99"/>
      <Orientation y="1.856"/>
    </Entity>
    <Entity uid="415826235">
      <Template>nature/bush</Template>
      <Position x="189.60" z="160.51" scale="0.99"/>
      <Orientation y="1.856"/>
    </Entity>
    <Entity uid="418515058">
      <Template>nature/bush</Template>
      <Position x="26.40" z="55.49" scale="0.99"/>
      <Orientation y="1.856"/>
    </Entity>
    <Entity uid="418555257">
      <Template>nature/bush</Template>
      <Position x="46.81" z="197.38" scale="1.01"/>
      <Orientation y="-2.426"/>
    </Entity>
    <Entity uid="418907551">
      <Template>nature/bush</Template>
      <Position x="169.19" z="18.62" scale="1.01"/>
      <Orientation y="-2.426"/>
    </Entity>
    <Entity uid="418994762">
      <Template>nature/bush</Template>
      <Position x="18.62" z="46.81" scale="1.01"/>
      <Orientation y="-2.426"/>
    </Entity>
    <Entity uid="420219508">
      <Template>nature/bush</Template>
      <Position x="197.38" z="169.19" scale="1.01"/>
      <Orientation y="-2.426"/>
    </Entity>
    <Entity uid="420636905">
      <Template>nature/bush</Template>
      <Position x="147.94" z="188.39" scale="1.06"/>
      <Orientation y="-1.503"/>
    </Entity>
    <Entity uid="420693020">
      <Template>nature/bush</Template>
      <Position x="68.06" z="27.61" scale="1.06"/>
      <Orientation y="-1.503"/>
    </Entity>
    <Entity uid="421207949">
      <Template>nature/bush</Template>
      <Position x="27.61" z="147.94" scale="1.06"/>
      <Orientation y="-1.503"/>
    </Entity>
    <Entity uid="421328467">
      <Template>nature/bush</Template>
      <Position x="188.39" z="68.06" scale="1.06"/>
      <Orientation y="-1.503"/>
    </Entity>
    <Entity uid="421399207">
      <Template>nature/bush</Template>
      <Position x="24.75" z="137.58" scale="0.95"/>
      <Orientation y="-2.029"/>
    </Entity>
    <Entity uid="421962855">
      <Template>nature/bush</Template>
      <Position x="191.25" z="78.42" scale="0.95"/>
      <Orientation y="-2.029"/>
    </Entity>
    <Entity uid="422554216">
      <Template>nature/bush</Template>
      <Position x="78.42" z="24.75" scale="0.95"/>
      <Orientation y="-2.029"/>
    </Entity>
    <Entity uid="423169025">
      <Template>nature/bush</Template>
      <Position x="137.58" z="191.25" scale="0.95"/>
      <Orientation y="-2.029"/>
    </Entity>
    <Entity uid="424074881">
      <Template>nature/bush</Template>
      <Position x="36.99" z="157.30" scale="1.15"/>
      <Orientation y="1.490"/>
    </Entity>
    <Entity uid="424133705">
      <Template>nature/bush</Template>
      <Position x="179.01" z="58.70" scale="1.15"/>
      <Orientation y="1.490"/>
    </Entity>
    <Entity uid="424412310">
      <Template>nature/bush</Template>
      <Position x="58.70" z="36.99" scale="1.15"/>
      <Orientation y="1.490"/>
    </Entity>
    <Entity uid="424525679">
      <Template>nature/bush</Template>
      <Position x="157.30" z="179.01" scale="1.15"/>
      <Orientation y="1.490"/>
    </Entity>
    <Entity uid="425090051">
      <Template>nature/bush</Template>
      <Position x="91.38" z="43.42" scale="0.89"/>
      <Orientation y="-1.611"/>
    </Entity>
    <Entity uid="425115081">
      <Template>nature/bush</Template>
      <Position x="124.62" z="172.58" scale="0.89"/>
      <Orientation y="-1.611"/>
    </Entity>
    <Entity uid="425152201">
      <Template>nature/bush</Template>
      <Position x="172.58" z="91.38" scale="0.89"/>
      <Orientation y="-1.611"/>
    </Entity>
    <Entity uid="425392139">
      <Template>nature/bush</Template>
      <Position x="43.42" z="124.62" scale="0.89"/>
      <Orientation y="-1.611"/>
    </Entity>
    <Entity uid="425406757">
      <Template>nature/bush</Template>
      <Position x="160.95" z="181.18" scale="1.11"/>
      <Orientation y="-0.423"/>
    </Entity>
    <Entity uid="425496085">
      <Template>nature/bush</Template>
      <Position x="55.05" z="34.82" scale="1.11"/>
      <Orientation y="-0.423"/>
    </Entity>
    <Entity uid="425643668">
      <Template>nature/bush</Template>
      <Position x="34.82" z="160.95" scale="1.11"/>
      <Orientation y="-0.423"/>
    </Entity>
    <Entity uid="425721371">
      <Template>nature/bush</Template>
      <Position x="181.18" z="55.05" scale="1.11"/>
      <Orientation y="-0.423"/>
    </Entity>
    <Entity uid="426476145">
      <Template>nature/bush</Template>
      <Position x="188.85" z="40.76" scale="0.85"/>
      <Orientation y="2.028"/>
    </Entity>
    <Entity uid="426653660">
      <Template>nature/bush</Template>
      <Position x="27.15" z="175.24" scale="0.85"/>
      <Orientation y="2.028"/>
    </Entity>
    <Entity uid="426705032">
      <Template>nature/bush</Template>
      <Position x="175.24" z="188.85" scale="0.85"/>
      <Orientation y="2.028"/>
    </Entity>
    <Entity uid="427576461">
      <Template>nature/bush</Template>
      <Position x="40.76" z="27.15" scale="0.85"/>
      <Orientation y="2.028"/>
    </Entity>
    <Entity uid="428261264">
      <Template>nature/flowers</Template>
      <Position x="38.19" z="20.71" scale="1.03"/>
      <Orientation y="2.215"/>
    </Entity>
    <Entity uid="429483834">
      <Template>nature/flowers</Template>
      <Position x="177.81" z="195.29" scale="1.03"/>
      <Orientation y="2.215"/>
    </Entity>
    <Entity uid="429720887">
      <Template>nature/flowers</Template>
      <Position x="195.29" z="38.19" scale="1.03"/>
      <Orientation y="2.215"/>
    </Entity>
    <Entity uid="430031968">
      <Template>nature/flowers</Template>
      <Position x="20.71" z="177.81" scale="1.03"/>
      <Orientation y="2.215"/>
    </Entity>
    <Entity uid="430283543">
      <Template>nature/flowers</Template>
      <Position x="85.89" z="182.51" scale="0.85"/>
      <Orientation y="-1.884"/>
    </Entity>
    <Entity uid="430575083">
      <Template>nature/flowers</Template>
      <Position x="130.11" z="33.49" scale="0.85"/>
      <Orientation y="-1.884"/>
    </Entity>
    <Entity uid="431007265">
      <Template>nature/flowers</Template>
      <Position x="33.49" z="85.89" scale="0.85"/>
      <Orientation y="-1.884"/>
    </Entity>
    <Entity uid="431174914">
      <Template>nature/flowers</Template>
      <Position x="182.51" z="130.11" scale="0.85"/>
      <Orientation y="-1.884"/>
    </Entity>
    <Entity uid="432208264">
      <Template>nature/flowers</Template>
      <Position x="196.98" z="38.48" scale="1.02"/>
      <Orientation y="-0.604"/>
    </Entity>
    <Entity uid="433089807">
      <Template>nature/flowers</Template>
      <Position x="19.02" z="177.52" scale="1.02"/>
      <Orientation y="-0.604"/>
    </Entity>
    <Entity uid="433552558">
      <Template>nature/flowers</Template>
      <Position x="177.52" z="196.98" scale="1.02"/>
      <Orientation y="-0.604"/>
    </Entity>
    <Entity uid="434096331">
      <Template>nature/flowers</Template>
      <Position x="38.48" z="19.02" scale="1.02"/>
      <Orientation y="-0.604"/>
    </Entity>
    <Entity uid="434391070">
      <Template>nature/flowers</Template>
      <Position x="23.46" z="46.85" scale="0.90"/>
      <Orientation y="-0.785"/>
    </Entity>
    <Entity uid="435234181">
      <Template>nature/flowers</Template>
      <Position x="192.54" z="169.15" scale="0.90"/>
      <Orientation y="-0.785"/>
    </Entity>
    <Entity uid="435595065">
      <Template>nature/flowers</Template>
      <Position x="169.15" z="23.46" scale="0.90"/>
      <Orientation y="-0.785"/>
    </Entity>
    <Entity uid="435697570">
      <Template>nature/flowers</Template>
      <Position x="46.85" z="192.54" scale="0.90"/>
      <Orientation y="-0.785"/>
    </Entity>
    <Entity uid="435801061">
      <Template>nature/flowers</Template>
      <Position x="173.58" z="25.33" scale="1.09"/>
      <Orientation y="2.735"/>
    </Entity>
    <Entity uid="435835054">
      <Template>nature/flowers</Template>
      <Position x="42.42" z="190.67" scale="1.09"/>
      <Orientation y="2.735"/>
    </Entity>
    <Entity uid="436041472">
      <Template>nature/flowers</Template>
      <Position x="190.67" z="173.58" scale="1.09"/>
      <Orientation y="2.735"/>
    </Entity>
    <Entity uid="436166432">
      <Template>nature/flowers</Template>
      <Position x="25.33" z="42.42" scale="1.09"/>
      <Orientation y="2.735"/>
    </Entity>
    <Entity uid="437036553">
      <Template>nature/flowers</Template>
      <Position x="30.10" z="83.40" scale="1.12"/>
      <Orientation y="-2.158"/>
    </Entity>
    <Entity uid="437162155">
      <Template>nature/flowers</Template>
      <Position x="185.90" z="132.60" scale="1.12"/>
      <Orientation y="-2.158"/>
    </Entity>
    <Entity uid="437204508">
      <Template>nature/flowers</Template>
      <Position x="132.60" z="30.10" scale="1.12"/>
      <Orientation y="-2.158"/>
    </Entity>
    <Entity uid="438198152">
      <Template>nature/flowers</Template>
      <Position x="83.40" z="185.90" scale="1.12"/>
      <Orientation y="-2.158"/>
    </Entity>
    <Entity uid="439607042">
      <Template>nature/flowers</Template>
      <Position x="119.56" z="76.06" scale="1.02"/>
      <Orientation y="1.830"/>
    </Entity>
    <Entity uid="439868067">
      <Template>nature/flowers</Template>
      <Position x="96.44" z="139.94" scale="1.02"/>
      <Orientation y="1.830"/>
    </Entity>
    <Entity uid="439886193">
      <Template>nature/flowers</Template>
      <Position x="139.94" z="119.56" scale="1.02"/>
      <Orientation y="1.830"/>
    </Entity>
    <Entity uid="440103704">
      <Template>nature/flowers</Template>
      <Position x="76.06" z="96.44" scale="1.02"/>
      <Orientation y="1.830"/>
    </Entity>
    <Entity uid="440134716">
      <Template>nature/flowers</Template>
      <Position x="94.08" z="139.90" scale="1.04"/>
      <Orientation y="0.806"/>
    </Entity>
    <Entity uid="440234097">
      <Template>nature/flowers</Template>
      <Position x="121.92" z="76.10" scale="1.04"/>
      <Orientation y="0.806"/>
    </Entity>
    <Entity uid="440623327">
      <Template>nature/flowers</Template>
      <Position x="76.10" z="94.08" scale="1.04"/>
      <Orientation y="0.806"/>
    </Entity>
    <Entity uid="440811095">
      <Template>nature/flowers</Template>
      <Position x="139.90" z="121.92" scale="1.04"/>
      <Orientation y="0.806"/>
    </Entity>
    <Entity uid="441221544">
      <Template>nature/flowers</Template>
      <Position x="84.66" z="187.53" scale="0.93"/>
      <Orientation y="3.126"/>
    </Entity>
    <Entity uid="441584050">
      <Template>nature/flowers</Template>
      <Position x="131.34" z="28.47" scale="0.93"/>
      <Orientation y="3.126"/>
    </Entity>
    <Entity uid="441682937">
      <Template>nature/flowers</Template>
      <Position x="28.47" z="84.66" scale="0.93"/>
      <Orientation y="3.126"/>
    </Entity>
    <Entity uid="441744052">
      <Template>nature/flowers</Template>
      <Position x="187.53" z="131.34" scale="0.93"/>
      <Orientation y="3.126"/>
    </Entity>
    <Entity uid="442691694">
      <Template>nature/flowers</Template>
      <Position x="63.84" z="146.01" scale="0.90"/>
      <Orientation y="2.897"/>
    </Entity>
    <Entity uid="442924996">
      <Template>nature/flowers</Template>
      <Position x="152.16" z="69.99" scale="0.90"/>
      <Orientation y="2.897"/>
    </Entity>
    <Entity uid="444047740">
      <Template>nature/flowers</Template>
      <Position x="69.99" z="63.84" scale="0.90"/>
      <Orientation y="2.897"/>
    </Entity>
    <Entity uid="444149283">
      <Template>nature/flowers</Template>
      <Position x="146.01" z="152.16" scale="0.90"/>
      <Orientation y="2.897"/>
    </Entity>
    <Entity uid="444912763">
      <Template>nature/flowers</Template>
      <Position x="155.23" z="106.06" scale="1.06"/>
      <Orientation y="-0.730"/>
    </Entity>
    <Entity uid="445502604">
      <Template>nature/flowers</Template>
      <Position x="60.77" z="109.94" scale="1.06"/>
      <Orientation y="-0.730"/>
    </Entity>
    <Entity uid="446021228">
      <Template>nature/flowers</Template>
      <Position x="109.94" z="155.23" scale="1.06"/>
      <Orientation y="-0.730"/>
    </Entity>
    <Entity uid="446111070">
      <Template>nature/flowers</Template>
      <Position x="106.06" z="60.77" scale="1.06"/>
      <Orientation y="-0.730"/>
    </Entity>
    <Entity uid="446566865">
      <Template>nature/flowers</Template>
      <Position x="177.46" z="59.88" scale="1.13"/>
      <Orientation y="1.314"/>
    </Entity>
    <Entity uid="446926014">
      <Template>nature/flowers</Template>
      <Position x="38.54" z="156.12" scale="1.13"/>
      <Orientation y="1.314"/>
    </Entity>
    <Entity uid="446960707">
      <Template>nature/flowers</Template>
      <Position x="156.12" z="177.46" scale="1.13"/>
      <Orientation y="1.314"/>
    </Entity>
    <Entity uid="448133469">
      <Template>nature/flowers</Template>
      <Position x="59.88" z="38.54" scale="1.13"/>
      <Orientation y="1.314"/>
    </Entity>
    <Entity uid="448367482">
      <Template>nature/flowers</Template>
      <Position x="30.53" z="89.45" scale="0.99"/>
      <Orientation y="-2.170"/>
    </Entity>
    <Entity uid="448938941">
      <Template>nature/flowers</Template>
      <Position x="185.47" z="126.55" scale="0.99"/>
      <Orientation y="-2.170"/>
    </Entity>
    <Entity uid="449754569">
      <Template>nature/flowers</Template>
      <Position x="126.55" z="30.53" scale="0.99"/>
      <Orientation y="-2.170"/>
    </Entity>
    <Entity uid="450292141">
      <Template>nature/flowers</Template>
      <Position x="89.45" z="185.47" scale="0.99"/>
      <Orientation y="-2.170"/>
    </Entity>
    <Entity uid="450381860">
      <Template>nature/flowers</Template>
      <Position x="130.25" z="72.93" scale="1.07"/>
      <Orientation y="-1.038"/>
    </Entity>
    <Entity uid="450660861">
      <Template>nature/flowers</Template>
      <Position x="85.75" z="143.07" scale="1.07"/>
      <Orientation y="-1.038"/>
    </Entity>
    <Entity uid="451121978">
      <Template>nature/flowers</Template>
      <Position x="143.07" z="130.25" scale="1.07"/>
      <Orientation y="-1.038"/>
    </Entity>
    <Entity uid="451241761">
      <Template>nature/flowers</Template>
      <Position x="72.93" z="85.75" scale="1.07"/>
      <Orientation y="-1.038"/>
    </Entity>
    <Entity uid="451249004">
      <Template>nature/flowers</Template>
      <Position x="131.61" z="21.28" scale="0.88"/>
      <Orientation y="2.933"/>
    </Entity>
    <Entity uid="451601989">
      <Template>nature/flowers</Template>
      <Position x="84.39" z="194.72" scale="0.88"/>
      <Orientation y="2.933"/>
    </Entity>
    <Entity uid="451810454">
      <Template>nature/flowers</Template>
      <Position x="194.72" z="131.61" scale="0.88"/>
      <Orientation y="2.933"/>
    </Entity>
    <Entity uid="451879804">
      <Template>nature/flowers</Template>
      <Position x="21.28" z="84.39" scale="0.88"/>
      <Orientation y="2.933"/>
    </Entity>
    <Entity uid="451963201">
      <Template>nature/flowers</Template>
      <Position x="67.88" z="54.28" scale="0.99"/>
      <Orientation y="-0.139"/>
    </Entity>
    <Entity uid="452037557">
      <Template>nature/flowers</Template>
      <Position x="148.12" z="161.72" scale="0.99"/>
      <Orientation y="-0.139"/>
    </Entity>
    <Entity uid="452519502">
      <Template>nature/flowers</Template>
      <Position x="161.72" z="67.88" scale="0.99"/>
      <Orientation y="-0.139"/>
    </Entity>
    <Entity uid="452632887">
      <Template>nature/flowers</Template>
      <Position x="54.28" z="148.12" scale="0.99"/>
      <Orientation y="-0.139"/>
    </Entity>
    <Entity uid="452790887">
      <Template>nature/flowers</Template>
      <Position x="129.53" z="19.26" scale="1.09"/>
      <Orientation y="-0.514"/>
    </Entity>
    <Entity uid="453081778">
      <Template>nature/flowers</Template>
      <Position x="86.47" z="196.74" scale="1.09"/>
      <Orientation y="-0.514"/>
    </Entity>
    <Entity uid="453647573">
      <Template>nature/flowers</Template>
      <Position x="196.74" z="129.53" scale="1.09"/>
      <Orientation y="-0.514"/>
    </Entity>
    <Entity uid="454350494">
      <Template>nature/flowers</Template>
      <Position x="19.26" z="86.47" scale="1.09"/>
      <Orientation y="-0.514"/>
    </Entity>
    <Entity uid="454409904">
      <Template>nature/flowers</Template>
      <Position x="62.18" z="112.64" scale="0.90"/>
      <Orientation y="1.010"/>
    </Entity>
    <Entity uid="455101765">
      <Template>nature/flowers</Template>
      <Position x="153.82" z="103.36" scale="0.90"/>
      <Orientation y="1.010"/>
    </Entity>
    <Entity uid="455846283">
      <Template>nature/flowers</Template>
      <Position x="103.36" z="62.18" scale="0.90"/>
      <Orientation y="1.010"/>
    </Entity>
    <Entity uid="456877154">
      <Template>nature/flowers</Template>
      <Position x="112.64" z="153.82" scale="0.90"/>
      <Orientation y="1.010"/>
    </Entity>
    <Entity uid="458331550">
      <Template>nature/flowers</Template>
      <Position x="64.40" z="144.02" scale="0.87"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="458463233">
      <Template>nature/flowers</Template>
      <Position x="151.60" z="71.98" scale="0.87"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="458793165">
      <Template>nature/flowers</Template>
      <Position x="71.98" z="64.40" scale="0.87"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="459564847">
      <Template>nature/flowers</Template>
      <Position x="144.02" z="151.60" scale="0.87"/>
      <Orientation y="-1.794"/>
    </Entity>
    <Entity uid="459946218">
      <Template>nature/flowers</Template>
      <Position x="73.24" z="37.67" scale="1.09"/>
      <Orientation y="1.778"/>
    </Entity>
    <Entity uid="460288303">
      <Template>nature/flowers</Template>
      <Position x="142.76" z="178.33" scale="1.09"/>
      <Orientation y="1.778"/>
    </Entity>
    <Entity uid="460308593">
      <Template>nature/flowers</Template>
      <Position x="178.33" z="73.24" scale="1.09"/>
      <Orientation y="1.778"/>
    </Entity>
    <Entity uid="460369385">
      <Template>nature/flowers</Template>
      <Position x="37.67" z="142.76" scale="1.09"/>
      <Orientation y="1.778"/>
    </Entity>
    <Entity uid="460404943">
      <Template>nature/flowers</Template>
      <Position x="127.38" z="28.57" scale="1.14"/>
      <Orientation y="1.532"/>
    </Entity>
    <Entity uid="460466374">
      <Template>nature/flowers</Template>
      <Position x="88.62" z="187.43" scale="1.14"/>
      <Orientation y="1.532"/>
    </Entity>
    <Entity uid="460976250">
      <Template>nature/flowers</Template>
      <Position x="187.43" z="127.38" scale="1.14"/>
      <Orientation y="1.532"/>
    </Entity>
    <Entity uid="461695719">
      <Template>nature/flowers</Template>
      <Position x="28.57" z="88.62" scale="1.14"/>
      <Orientation y="1.532"/>
    </Entity>
    <Entity uid="462073334">
      <Template>nature/flowers</Template>
      <Position x="119.01" z="73.98" scale="0.87"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="462084027">
      <Template>nature/flowers</Template>
      <Position x="96.99" z="142.02" scale="0.87"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="462748487">
      <Template>nature/flowers</Template>
      <Position x="142.02" z="119.01" scale="0.87"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="462856905">
      <Template>nature/flowers</Template>
      <Position x="73.98" z="96.99" scale="0.87"/>
      <Orientation y="-1.188"/>
    </Entity>
    <Entity uid="463028116">
      <Template>nature/flowers</Template>
      <Position x="97.77" z="138.22" scale="1.00"/>
      <Orientation y="-1.380"/>
    </Entity>
    <Entity uid="463084222">
      <Template>nature/flowers</Template>
      <Position x="118.23" z="77.78" scale="1.00"/>
      <Orientation y="-1.380"/>
    </Entity>
    <Entity uid="463388592">
      <Template>nature/flowers</Template>
      <Position x="77.78" z="97.77" scale="1.00"/>
      <Orientation y="-1.380"/>
    </Entity>
    <Entity uid="463721245">
      <Template>nature/flowers</Template>
      <Position x="138.22" z="118.23" scale="1.00"/>
      <Orientation y="-1.380"/>
    </Entity>
    <Entity uid="463821502">
      <Template>nature/flowers</Template>
      <Position x="112.26" z="162.93" scale="0.91"/>
      <Orientation y="0.609"/>
    </Entity>
    <Entity uid="463872555">
      <Template>nature/flowers</Template>
      <Position x="103.74" z="53.07" scale="0.91"/>
      <Orientation y="0.609"/>
    </Entity>
    <Entity uid="464016835">
      <Template>nature/flowers</Template>
      <Position x="53.07" z="112.26" scale="0.91"/>
      <Orientation y="0.609"/>
    </Entity>
    <Entity uid="465905004">
      <Template>nature/flowers</Template>
      <Position x="162.93" z="103.74" scale="0.91"/>
      <Orientation y="0.609"/>
    </Entity>
    <Entity uid="466095372">
      <Template>nature/flowers</Template>
      <Position x="23.71" z="176.47" scale="0.94"/>
      <Orientation y="1.204"/>
    </Entity>
    <Entity uid="466343828">
      <Template>nature/flowers</Template>
      <Position x="192.29" z="39.53" scale="0.94"/>
      <Orientation y="1.204"/>
    </Entity>
    <Entity uid="466595208">
      <Template>nature/flowers</Template>
      <Position x="39.53" z="23.71" scale="0.94"/>
      <Orientation y="1.204"/>
    </Entity>
    <Entity uid="466778275">
      <Template>nature/flowers</Template>
      <Position x="176.47" z="192.29" scale="0.94"/>
      <Orientation y="1.204"/>
    </Entity>
    <Entity uid="467401154">
      <Template>nature/flowers</Template>
      <Position x="47.38" z="111.88" scale="1.10"/>
      <Orientation y="2.974"/>
    </Entity>
    <Entity uid="467794965">
      <Template>nature/flowers</Template>
      <Position x="168.62" z="104.12" scale="1.10"/>
      <Orientation y="2.974"/>
    </Entity>
    <Entity uid="467893439">
      <Template>nature/flowers</Template>
      <Position x="104.12" z="47.38" scale="1.10"/>
      <Orientation y="2.974"/>
    </Entity>
    <Entity uid="468043845">
      <Template>nature/flowers</Template>
      <Position x="111.88" z="168.62" scale="1.10"/>
      <Orientation y="2.974"/>
    </Entity>
    <Entity uid="468058073">
      <Template>nature/flowers</Template>
      <Position x="191.65" z="37.16" scale="0.86"/>
      <Orientation y="2.100"/>
    </Entity>
    <Entity uid="468348300">
      <Template>nature/flowers</Template>
      <Position x="24.35" z="178.84" scale="0.86"/>
      <Orientation y="2.100"/>
    </Entity>
    <Entity uid="468675665">
      <Template>nature/flowers</Template>
      <Position x="178.84" z="191.65" scale="0.86"/>
      <Orientation y="2.100"/>
    </Entity>
    <Entity uid="468872961">
      <Template>nature/flowers</Template>
      <Position x="37.16" z="24.35" scale="0.86"/>
      <Orientation y="2.100"/>
    </Entity>
    <Entity uid="470246653">
      <Template>nature/flowers</Template>
      <Position x="99.27" z="142.05" scale="1.02"/>
      <Orientation y="-0.641"/>
    </Entity>
    <Entity uid="470247821">
      <Template>nature/flowers</Template>
      <Position x="116.73" z="73.95" scale="1.02"/>
      <Orientation y="-0.641"/>
    </Entity>
    <Entity uid="470434600">
      <Template>nature/flowers</Template>
      <Position x="73.95" z="99.27" scale="1.02"/>
      <Orientation y="-0.641"/>
    </Entity>
    <Entity uid="470449673">
      <Template>nature/flowers</Template>
      <Position x="142.05" z="116.73" scale="1.02"/>
      <Orientation y="-0.641"/>
    </Entity>
    <Entity uid="470458958">
      <Template>nature/flowers</Template>
      <Position x="196.47" z="134.21" scale="1.13"/>
      <Orientation y="-2.144"/>
    </Entity>
    <Entity uid="471312346">
      <Template>nature/flowers</Template>
      <Position x="19.53" z="81.79" scale="1.13"/>
      <Orientation y="-2.144"/>
    </Entity>
    <Entity uid="471469749">
      <Template>nature/flowers</Template>
      <Position x="81.79" z="196.47" scale="1.13"/>
      <Orientation y="-2.144"/>
    </Entity>
    <Entity uid="474006752">
      <Template>nature/flowers</Template>
      <Position x="134.21" z="19.53" scale="1.13"/>
      <Orientation y="-2.144"/>
    </Entity>
    <Entity uid="474165326">
      <Template>nature/flowers</Template>
      <Position x="155.42" z="69.10" scale="1.14"/>
      <Orientation y="-0.842"/>
    </Entity>
    <Entity uid="474204265">
      <Template>nature/flowers</Template>
      <Position x="60.58" z="146.90" scale="1.14"/>
      <Orientation y="-0.842"/>
    </Entity>
    <Entity uid="476257953">
      <Template>nature/flowers</Template>
      <Position x="146.90" z="155.42" scale="1.14"/>
      <Orientation y="-0.842"/>
    </Entity>
    <Entity uid="476970726">
      <Template>nature/flowers</Template>
      <Position x="69.10" z="60.58" scale="1.14"/>
      <Orientation y="-0.842"/>
    </Entity>
    <Entity uid="477583638">
      <Template>nature/reeds</Template>
      <Position x="95.65" z="84.41" scale="0.96"/>
      <Orientation y="0.581"/>
    </Entity>
    <Entity uid="477964766">
      <Template>nature/reeds</Template>
      <Position x="120.35" z="131.59" scale="0.96"/>
      <Orientation y="0.581"/>
    </Entity>
    <Entity uid="478149791">
      <Template>nature/reeds</Template>
      <Position x="131.59" z="95.65" scale="0.96"/>
      <Orientation y="0.581"/>
    </Entity>
    <Entity uid="478713223">
      <Template>nature/reeds</Template>
      <Position x="84.41" z="120.35" scale="0.96"/>
      <Orientation y="0.581"/>
    </Entity>
    <Entity uid="479478268">
      <Template>nature/reeds</Template>
      <Position x="94.96" z="132.05" scale="1.09"/>
      <Orientation y="-2.378"/>
    </Entity>
    <Entity uid="480694358">
      <Template>nature/reeds</Template>
      <Position x="121.04" z="83.95" scale="1.09"/>
      <Orientation y="-2.378"/>
    </Entity>
    <Entity uid="480980881">
      <Template>nature/reeds</Template>
      <Position x="83.95" z="94.96" scale="1.09"/>
      <Orientation y="-2.378"/>
    </Entity>
    <Entity uid="481462779">
      <Template>nature/reeds</Template>
      <Position x="132.05" z="121.04" scale="1.09"/>
      <Orientation y="-2.378"/>
    </Entity>
    <Entity uid="481975859">
      <Template>nature/reeds</Template>
      <Position x="128.90" z="8.65" scale="0.92"/>
      <Orientation y="-2.421"/>
    </Entity>
    <Entity uid="483473422">
      <Template>nature/reeds</Template>
      <Position x="87.10" z="207.35" scale="0.92"/>
      <Orientation y="-2.421"/>
    </Entity>
    <Entity uid="483663169">
      <Template>nature/reeds</Template>
      <Position x="207.35" z="128.90" scale="0.92"/>
      <Orientation y="-2.421"/>
    </Entity>
    <Entity uid="483705602">
      <Template>nature/reeds</Template>
      <Position x="8.65" z="87.10" scale="0.92"/>
      <Orientation y="-2.421"/>
    </Entity>
    <Entity uid="483766674">
      <Template>nature/reeds</Template>
      <Position x="136.41" z="109.44" scale="0.89"/>
      <Orientation y="-0.482"/>
    </Entity>
    <Entity uid="483870013">
      <Template>nature/reeds</Template>
      <Position x="79.59" z="106.56" scale="0.89"/>
      <Orientation y="-0.482"/>
    </Entity>
    <Entity uid="484119460">
      <Template>nature/reeds</Template>
      <Position x="106.56" z="136.41" scale="0.89"/>
      <Orientation y="-0.482"/>
    </Entity>
    <Entity uid="484545069">
      <Template>nature/reeds</Template>
      <Position x="109.44" z="79.59" scale="0.89"/>
      <Orientation y="-0.482"/>
    </Entity>
    <Entity uid="485072280">
      <Template>nature/reeds</Template>
      <Position x="202.91" z="10.25" scale="0.97"/>
      <Orientation y="2.363"/>
    </Entity>
    <Entity uid="485124666">
      <Template>nature/reeds</Template>
      <Position x="13.09" z="205.75" scale="0.97"/>
      <Orientation y="2.363"/>
    </Entity>
    <Entity uid="485132119">
      <Template>nature/reeds</Template>
      <Position x="205.75" z="202.91" scale="0.97"/>
      <Orientation y="2.363"/>
    </Entity>
    <Entity uid="485643819">
      <Template>nature/reeds</Template>
      <Position x="10.25" z="13.09" scale="0.97"/>
      <Orientation y="2.363"/>
    </Entity>
    <Entity uid="485829768">
      <Template>nature/reeds</Template>
      <Position x="112.98" z="81.37" scale="1.01"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="486393086">
      <Template>nature/reeds</Template>
      <Position x="103.02" z="134.63" scale="1.01"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="486561020">
      <Template>nature/reeds</Template>
      <Position x="134.63" z="112.98" scale="1.01"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="487060860">
      <Template>nature/reeds</Template>
      <Position x="81.37" z="103.02" scale="1.01"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="487176168">
      <Template>nature/reeds</Template>
      <Position x="108.25" z="207.28" scale="0.95"/>
      <Orientation y="-0.633"/>
    </Entity>
    <Entity uid="487209295">
      <Template>nature/reeds</Template>
      <Position x="107.75" z="8.72" scale="0.95"/>
      <Orientation y="-0.633"/>
    </Entity>
    <Entity uid="488614454">
      <Template>nature/reeds</Template>
      <Position x="8.72" z="108.25" scale="0.95"/>
      <Orientation y="-0.633"/>
    </Entity>
    <Entity uid="488675141">
      <Template>nature/reeds</Template>
      <Position x="207.28" z="107.75" scale="0.95"/>
      <Orientation y="-0.633"/>
    </Entity>
    <Entity uid="489510162">
      <Template>nature/reeds</Template>
      <Position x="94.07" z="131.07" scale="1.00"/>
      <Orientation y="-2.187"/>
    </Entity>
    <Entity uid="489555544">
      <Template>nature/reeds</Template>
      <Position x="121.93" z="84.93" scale="1.00"/>
      <Orientation y="-2.187"/>
    </Entity>
    <Entity uid="489740616">
      <Template>nature/reeds</Template>
      <Position x="84.93" z="94.07" scale="1.00"/>
      <Orientation y="-2.187"/>
    </Entity>
    <Entity uid="489797877">
      <Template>nature/reeds</Template>
      <Position x="131.07" z="121.93" scale="1.00"/>
      <Orientation y="-2.187"/>
    </Entity>
    <Entity uid="490115650">
      <Template>nature/reeds</Template>
      <Position x="135.39" z="110.40" scale="1.14"/>
      <Orientation y="1.851"/>
    </Entity>
    <Entity uid="490209965">
      <Template>nature/reeds</Template>
      <Position x="80.61" z="105.60" scale="1.14"/>
      <Orientation y="1.851"/>
    </Entity>
    <Entity uid="490257001">
      <Template>nature/reeds</Template>
      <Position x="105.60" z="135.39" scale="1.14"/>
      <Orientation y="1.851"/>
    </Entity>
    <Entity uid="490670807">
      <Template>nature/reeds</Template>
      <Position x="110.40" z="80.61" scale="1.14"/>
      <Orientation y="1.851"/>
    </Entity>
    <Entity uid="490947411">
      <Template>nature/reeds</Template>
      <Position x="132.89" z="97.86" scale="0.93"/>
      <Orientation y="0.919"/>
    </Entity>
    <Entity uid="491047929">
      <Template>nature/reeds</Template>
      <Position x="83.11" z="118.14" scale="0.93"/>
      <Orientation y="0.919"/>
    </Entity>
    <Entity uid="491816413">
      <Template>nature/reeds</Template>
      <Position x="118.14" z="132.89" scale="0.93"/>
      <Orientation y="0.919"/>
    </Entity>
    <Entity uid="491835064">
      <Template>nature/reeds</Template>
      <Position x="97.86" z="83.11" scale="0.93"/>
      <Orientation y="0.919"/>
    </Entity>
    <Entity uid="491873618">
      <Template>nature/reeds</Template>
      <Position x="40.07" z="206.94" scale="0.91"/>
      <Orientation y="2.767"/>
    </Entity>
    <Entity uid="492218651">
      <Template>nature/reeds</Template>
      <Position x="175.93" z="9.06" scale="0.91"/>
      <Orientation y="2.767"/>
    </Entity>
    <Entity uid="492465627">
      <Template>nature/reeds</Template>
      <Position x="9.06" z="40.07" scale="0.91"/>
      <Orientation y="2.767"/>
    </Entity>
    <Entity uid="493212366">
      <Template>nature/reeds</Template>
      <Position x="206.94" z="175.93" scale="0.91"/>
      <Orientation y="2.767"/>
    </Entity>
    <Entity uid="493232189">
      <Template>nature/reeds</Template>
      <Position x="94.32" z="85.32" scale="1.10"/>
      <Orientation y="2.875"/>
    </Entity>
    <Entity uid="493304758">
      <Template>nature/reeds</Template>
      <Position x="121.68" z="130.68" scale="1.10"/>
      <Orientation y="2.875"/>
    </Entity>
    <Entity uid="493436520">
      <Template>nature/reeds</Template>
      <Position x="130.68" z="94.32" scale="1.10"/>
      <Orientation y="2.875"/>
    </Entity>
    <Entity uid="494149645">
      <Template>nature/reeds</Template>
      <Position x="85.32" z="121.68" scale="1.10"/>
      <Orientation y="2.875"/>
    </Entity>
    <Entity uid="494741995">
      <Template>nature/reeds</Template>
      <Position x="20.02" z="206.25" scale="0.98"/>
      <Orientation y="0.601"/>
    </Entity>
    <Entity uid="494979094">
      <Template>nature/reeds</Template>
      <Position x="195.98" z="9.75" scale="0.98"/>
      <Orientation y="0.601"/>
    </Entity>
    <Entity uid="495675332">
      <Template>nature/reeds</Template>
      <Position x="9.75" z="20.02" scale="0.98"/>
      <Orientation y="0.601"/>
    </Entity>
    <Entity uid="495856268">
      <Template>nature/reeds</Template>
      <Position x="206.25" z="195.98" scale="0.98"/>
      <Orientation y="0.601"/>
    </Entity>
    <Entity uid="496473188">
      <Template>nature/reeds</Template>
      <Position x="8.93" z="38.80" scale="1.01"/>
      <Orientation y="-0.122"/>
    </Entity>
    <Entity uid="497264294">
      <Template>nature/reeds</Template>
      <Position x="207.07" z="177.20" scale="1.01"/>
      <Orientation y="-0.122"/>
    </Entity>
    <Entity uid="497827817">
      <Template>nature/reeds</Template>
      <Position x="177.20" z="8.93" scale="1.01"/>
      <Orientation y="-0.122"/>
    </Entity>
    <Entity uid="497906889">
      <Template>nature/reeds</Template>
      <Position x="38.80" z="207.07" scale="1.01"/>
      <Orientation y="-0.122"/>
    </Entity>
    <Entity uid="497907194">
      <Template>nature/reeds</Template>
      <Position x="100.05" z="134.22" scale="1.03"/>
      <Orientation y="-3.111"/>
    </Entity>
    <Entity uid="498388889">
      <Template>nature/reeds</Template>
      <Position x="115.95" z="81.78" scale="1.03"/>
      <Orientation y="-3.111"/>
    </Entity>
    <Entity uid="499197124">
      <Template>nature/reeds</Template>
      <Position x="81.78" z="100.05" scale="1.03"/>
      <Orientation y="-3.111"/>
    </Entity>
    <Entity uid="500036212">
      <Template>nature/reeds</Template>
      <Position x="134.22" z="115.95" scale="1.03"/>
      <Orientation y="-3.111"/>
    </Entity>
    <Entity uid="500545002">
      <Template>nature/reeds</Template>
      <Position x="94.35" z="86.58" scale="1.05"/>
      <Orientation y="2.021"/>
    </Entity>
    <Entity uid="500649475">
      <Template>nature/reeds</Template>
      <Position x="121.65" z="129.42" scale="1.05"/>
      <Orientation y="2.021"/>
    </Entity>
    <Entity uid="500916866">
      <Template>nature/reeds</Template>
      <Position x="129.42" z="94.35" scale="1.05"/>
      <Orientation y="2.021"/>
    </Entity>
    <Entity uid="501514607">
      <Template>nature/reeds</Template>
      <Position x="86.58" z="121.65" scale="1.05"/>
      <Orientation y="2.021"/>
    </Entity>
    <Entity uid="501559870">
      <Template>nature/reeds</Template>
      <Position x="9.40" z="61.21" scale="0.87"/>
      <Orientation y="-1.072"/>
    </Entity>
    <Entity uid="502308113">
      <Template>nature/reeds</Template>
      <Position x="206.60" z="154.79" scale="0.87"/>
      <Orientation y="-1.072"/>
    </Entity>
    <Entity uid="502739391">
      <Template>nature/reeds</Template>
      <Position x="154.79" z="9.40" scale="0.87"/>
      <Orientation y="-1.072"/>
    </Entity>
    <Entity uid="503021390">
      <Template>nature/reeds</Template>
      <Position x="61.21" z="206.60" scale="0.87"/>
      <Orientation y="-1.072"/>
    </Entity>
    <Entity uid="503069939">
      <Template>nature/reeds</Template>
      <Position x="205.08" z="206.34" scale="1.14"/>
      <Orientation y="-1.088"/>
    </Entity>
    <Entity uid="503524298">
      <Template>nature/reeds</Template>
      <Position x="10.92" z="9.66" scale="1.14"/>
      <Orientation y="-1.088"/>
    </Entity>
    <Entity uid="503927507">
      <Template>nature/reeds</Template>
      <Position x="9.66" z="205.08" scale="1.14"/>
      <Orientation y="-1.088"/>
    </Entity>
    <Entity uid="503937309">
      <Template>nature/reeds</Template>
      <Position x="206.34" z="10.92" scale="1.14"/>
      <Orientation y="-1.088"/>
    </Entity>
    <Entity uid="504739403">
      <Template>nature/reeds</Template>
      <Position x="206.70" z="132.74" scale="0.95"/>
      <Orientation y="-2.193"/>
    </Entity>
    <Entity uid="506036522">
      <Template>nature/reeds</Template>
      <Position x="9.30" z="83.26" scale="0.95"/>
      <Orientation y="-2.193"/>
    </Entity>
    <Entity uid="507237142">
      <Template>nature/reeds</Template>
      <Position x="83.26" z="206.70" scale="0.95"/>
      <Orientation y="-2.193"/>
    </Entity>
    <Entity uid="507857452">
      <Template>nature/reeds</Template>
      <Position x="132.74" z="9.30" scale="0.95"/>
      <Orientation y="-2.193"/>
    </Entity>
    <Entity uid="508147089">
      <Template>nature/reeds</Template>
      <Position x="158.69" z="205.61" scale="0.90"/>
      <Orientation y="-2.078"/>
    </Entity>
    <Entity uid="508219242">
      <Template>nature/reeds</Template>
      <Position x="57.31" z="10.39" scale="0.90"/>
      <Orientation y="-2.078"/>
    </Entity>
    <Entity uid="508494161">
      <Template>nature/reeds</Template>
      <Position x="10.39" z="158.69" scale="0.90"/>
      <Orientation y="-2.078"/>
    </Entity>
    <Entity uid="508840327">
      <Template>nature/reeds</Template>
      <Position x="205.61" z="57.31" scale="0.90"/>
      <Orientation y="-2.078"/>
    </Entity>
    <Entity uid="509097386">
      <Template>nature/reeds</Template>
      <Position x="8.55" z="80.86" scale="1.03"/>
      <Orientation y="-0.274"/>
    </Entity>
    <Entity uid="509386756">
      <Template>nature/reeds</Template>
      <Position x="207.45" z="135.14" scale="1.03"/>
      <Orientation y="-0.274"/>
    </Entity>
    <Entity uid="510072763">
      <Template>nature/reeds</Template>
      <Position x="135.14" z="8.55" scale="1.03"/>
      <Orientation y="-0.274"/>
    </Entity>
    <Entity uid="510073891">
      <Template>nature/reeds</Template>
      <Position x="80.86" z="207.45" scale="1.03"/>
      <Orientation y="-0.274"/>
    </Entity>
    <Entity uid="511806502">
      <Template>nature/rocks</Template>
      <Position x="136.79" z="105.11" scale="1.11"/>
      <Orientation y="0.245"/>
    </Entity>
    <Entity uid="511870447">
      <Template>nature/rocks</Template>
      <Position x="79.21" z="110.89" scale="1.11"/>
      <Orientation y="0.245"/>
    </Entity>
    <Entity uid="512955542">
      <Template>nature/rocks</Template>
      <Position x="110.89" z="136.79" scale="1.11"/>
      <Orientation y="0.245"/>
    </Entity>
    <Entity uid="513314906">
      <Template>nature/rocks</Template>
      <Position x="105.11" z="79.21" scale="1.11"/>
      <Orientation y="0.245"/>
    </Entity>
    <Entity uid="513926804">
      <Template>nature/rocks</Template>
      <Position x="9.82" z="153.38" scale="1.04"/>
      <Orientation y="-2.665"/>
    </Entity>
    <Entity uid="514089320">
      <Template>nature/rocks</Template>
      <Position x="206.18" z="62.62" scale="1.04"/>
      <Orientation y="-2.665"/>
    </Entity>
    <Entity uid="514207393">
      <Template>nature/rocks</Template>
      <Position x="62.62" z="9.82" scale="1.04"/>
      <Orientation y="-2.665"/>
    </Entity>
    <Entity uid="514294193">
      <Template>nature/rocks</Template>
      <Position x="153.38" z="206.18" scale="1.04"/>
      <Orientation y="-2.665"/>
    </Entity>
    <Entity uid="514695501">
      <Template>nature/rocks</Template>
      <Position x="94.46" z="113.20" scale="0.88"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="514726052">
      <Template>nature/rocks</Template>
      <Position x="121.54" z="102.80" scale="0.88"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="515975821">
      <Template>nature/rocks</Template>
      <Position x="102.80" z="94.46" scale="0.88"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="516589236">
      <Template>nature/rocks</Template>
      <Position x="113.20" z="121.54" scale="0.88"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="517268316">
      <Template>nature/rocks</Template>
      <Position x="195.17" z="204.17" scale="1.07"/>
      <Orientation y="-0.410"/>
    </Entity>
    <Entity uid="517357976">
      <Template>nature/rocks</Template>
      <Position x="20.83" z="11.83" scale="1.07"/>
      <Orientation y="-0.410"/>
    </Entity>
    <Entity uid="517983767">
      <Template>nature/rocks</Template>
      <Position x="11.83" z="195.17" scale="1.07"/>
      <Orientation y="-0.410"/>
    </Entity>
    <Entity uid="518416689">
      <Template>nature/rocks</Template>
      <Position x="204.17" z="20.83" scale="1.07"/>
      <Orientation y="-0.410"/>
    </Entity>
    <Entity uid="518438180">
      <Template>nature/rocks</Template>
      <Position x="98.39" z="26.02" scale="1.13"/>
      <Orientation y="2.574"/>
    </Entity>
    <Entity uid="518471880">
      <Template>nature/rocks</Template>
      <Position x="117.61" z="189.98" scale="1.13"/>
      <Orientation y="2.574"/>
    </Entity>
    <Entity uid="518952323">
      <Template>nature/rocks</Template>
      <Position x="189.98" z="98.39" scale="1.13"/>
      <Orientation y="2.574"/>
    </Entity>
    <Entity uid="518955826">
      <Template>nature/rocks</Template>
      <Position x="26.02" z="117.61" scale="1.13"/>
      <Orientation y="2.574"/>
    </Entity>
    <Entity uid="518960379">
      <Template>nature/rocks</Template>
      <Position x="193.91" z="118.89" scale="0.86"/>
      <Orientation y="-1.903"/>
    </Entity>
    <Entity uid="520506336">
      <Template>nature/rocks</Template>
      <Position x="22.09" z="97.11" scale="0.86"/>
      <Orientation y="-1.903"/>
    </Entity>
    <Entity uid="522155060">
      <Template>nature/rocks</Template>
      <Position x="97.11" z="193.91" scale="0.86"/>
      <Orientation y="-1.903"/>
    </Entity>
    <Entity uid="522685993">
      <Template>nature/rocks</Template>
      <Position x="118.89" z="22.09" scale="0.86"/>
      <Orientation y="-1.903"/>
    </Entity>
    <Entity uid="522990734">
      <Template>nature/rocks</Template>
      <Position x="192.30" z="9.37" scale="0.87"/>
      <Orientation y="1.574"/>
    </Entity>
    <Entity uid="523013096">
      <Template>nature/rocks</Template>
      <Position x="23.70" z="206.63" scale="0.87"/>
      <Orientation y="1.574"/>
    </Entity>
    <Entity uid="523073025">
      <Template>nature/rocks</Template>
      <Position x="206.63" z="192.30" scale="0.87"/>
      <Orientation y="1.574"/>
    </Entity>
    <Entity uid="523144255">
      <Template>nature/rocks</Template>
      <Position x="9.37" z="23.70" scale="0.87"/>
      <Orientation y="1.574"/>
    </Entity>
    <Entity uid="524703893">
      <Template>nature/rocks</Template>
      <Position x="7.77" z="209.41" scale="1.07"/>
      <Orientation y="-1.396"/>
    </Entity>
    <Entity uid="525663369">
      <Template>nature/rocks</Template>
      <Position x="208.23" z="6.59" scale="1.07"/>
      <Orientation y="-1.396"/>
    </Entity>
    <Entity uid="525851308">
      <Template>nature/rocks</Template>
      <Position x="6.59" z="7.77" scale="1.07"/>
      <Orientation y="-1.396"/>
    </Entity>
    <Entity uid="526035682">
      <Template>nature/rocks</Template>
      <Position x="209.41" z="208.23" scale="1.07"/>
      <Orientation y="-1.396"/>
    </Entity>
    <Entity uid="526137622">
      <Template>nature/rocks</Template>
      <Position x="208.68" z="159.48" scale="0.85"/>
      <Orientation y="1.740"/>
    </Entity>
    <Entity uid="526448305">
      <Template>nature/rocks</Template>
      <Position x="7.32" z="56.52" scale="0.85"/>
      <Orientation y="1.740"/>
    </Entity>
    <Entity uid="527429740">
      <Template>nature/rocks</Template>
      <Position x="56.52" z="208.68" scale="0.85"/>
      <Orientation y="1.740"/>
    </Entity>
    <Entity uid="527698050">
      <Template>nature/rocks</Template>
      <Position x="159.48" z="7.32" scale="0.85"/>
      <Orientation y="1.740"/>
    </Entity>
    <Entity uid="528474152">
      <Template>nature/rocks</Template>
      <Position x="205.37" z="73.69" scale="0.89"/>
      <Orientation y="0.656"/>
    </Entity>
    <Entity uid="528483939">
      <Template>nature/rocks</Template>
      <Position x="10.63" z="142.31" scale="0.89"/>
      <Orientation y="0.656"/>
    </Entity>
    <Entity uid="528539762">
      <Template>nature/rocks</Template>
      <Position x="142.31" z="205.37" scale="0.89"/>
      <Orientation y="0.656"/>
    </Entity>
    <Entity uid="528581157">
      <Template>nature/rocks</Template>
      <Position x="73.69" z="10.63" scale="0.89"/>
      <Orientation y="0.656"/>
    </Entity>
    <Entity uid="529200866">
      <Template>nature/rocks</Template>
      <Position x="9.75" z="181.66" scale="1.03"/>
      <Orientation y="1.982"/>
    </Entity>
    <Entity uid="529807422">
      <Template>nature/rocks</Template>
      <Position x="206.25" z="34.34" scale="1.03"/>
      <Orientation y="1.982"/>
    </Entity>
    <Entity uid="530005105">
      <Template>nature/rocks</Template>
      <Position x="34.34" z="9.75" scale="1.03"/>
      <Orientation y="1.982"/>
    </Entity>
    <Entity uid="530037234">
      <Template>nature/rocks</Template>
      <Position x="181.66" z="206.25" scale="1.03"/>
      <Orientation y="1.982"/>
    </Entity>
    <Entity uid="530613348">
      <Template>nature/rocks</Template>
      <Position x="178.09" z="209.22" scale="1.01"/>
      <Orientation y="-1.660"/>
    </Entity>
    <Entity uid="530736232">
      <Template>nature/rocks</Template>
      <Position x="37.91" z="6.78" scale="1.01"/>
      <Orientation y="-1.660"/>
    </Entity>
    <Entity uid="531288200">
      <Template>nature/rocks</Template>
      <Position x="6.78" z="178.09" scale="1.01"/>
      <Orientation y="-1.660"/>
    </Entity>
    <Entity uid="531429192">
      <Template>nature/rocks</Template>
      <Position x="209.22" z="37.91" scale="1.01"/>
      <Orientation y="-1.660"/>
    </Entity>
    <Entity uid="531683487">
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
    <Entity uid="531970427">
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
    <Entity uid="532016631">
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
    <Entity uid="532048286">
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
    <Entity uid="532685336">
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
    <Entity uid="533158492">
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
    <Entity uid="533616297">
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
    <Entity uid="533811875">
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
    <Entity uid="534431741">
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
    <Entity uid="534712795">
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
    <Entity uid="535659791">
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
    <Entity uid="536375174">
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
