<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="184" tilesz="184" tilesize="1" texels="4" minheight="-32" maxheight="96">
    <Layer id="grass" type="grass"/>
    <Layer id="meadow" type="meadow"/>
    <Layer id="forest_floor" type="forest_floor"/>
    <Layer id="sand" type="sand"/>
    <Layer id="dirt" type="dirt"/>
    <Layer id="cobbles" type="cobbles"/>
    <Layer id="rock" type="rock"/>
  </Terrain>
  <Environment>
    <SunColor r="0.76" g="0.7" b="0.57"/>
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
    <Position x="54.0" y="38" z="20.0"/>
    <Rotation angle="0"/>
    <Declination angle="0.85"/>
  </Camera>
  <ScriptSettings><![CDATA[{"Name": "Two Fords", "Description": "A river parts two towns. Whoever holds its fords holds the gold beside them.", "PlayerData": [{"Name": "Blue", "Color": {"r": 52, "g": 104, "b": 214}}, {"Name": "Red", "Color": {"r": 206, "g": 56, "b": 48}}]}]]></ScriptSettings>
  <Entities>
    <Entity uid="550956">
      <Template>structures/town_hall</Template>
      <Player>1</Player>
      <Position x="54.00" z="52.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="617084">
      <Template>structures/town_hall</Template>
      <Player>2</Player>
      <Position x="130.00" z="132.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="4056191">
      <Template>props/well</Template>
      <Position x="62.50" z="55.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="5632939">
      <Template>props/well</Template>
      <Position x="121.50" z="128.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="5828978">
      <Template>props/barrel</Template>
      <Position x="47.60" z="55.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="6031336">
      <Template>props/barrel</Template>
      <Position x="136.40" z="129.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="7091021">
      <Template>props/barrel</Template>
      <Position x="47.40" z="56.00"/>
      <Orientation y="0.873"/>
    </Entity>
    <Entity uid="7820440">
      <Template>props/barrel</Template>
      <Position x="136.60" z="128.00"/>
      <Orientation y="-2.269"/>
    </Entity>
    <Entity uid="8451842">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="50.80" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="10349276">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="52.40" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="10416591">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="54.00" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="11083929">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="55.60" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="11580766">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="57.20" z="44.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="11634905">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="126.80" z="124.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="11916530">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="128.40" z="124.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="12152886">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="130.00" z="124.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="12564389">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="131.60" z="124.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="12919254">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="133.20" z="124.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="13161373">
      <Template>nature/gold_mine</Template>
      <Position x="39.00" z="43.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="13561376">
      <Template>nature/gold_mine</Template>
      <Position x="145.00" z="141.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="13631474">
      <Template>nature/bush</Template>
      <Position x="42.30" z="45.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="14300215">
      <Template>nature/bush</Template>
      <Position x="141.70" z="138.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="14411175">
      <Template>nature/bush</Template>
      <Position x="36.05" z="45.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="15081207">
      <Template>nature/bush</Template>
      <Position x="147.95" z="138.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="15096789">
      <Template>props/crates</Template>
      <Position x="34.80" z="43.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="15284627">
      <Template>props/crates</Template>
      <Position x="149.20" z="140.50"/>
      <Orientation y="-2.793"/>
    </Entity>
    <Entity uid="16469644">
      <Template>nature/gold_mine</Template>
      <Position x="82.00" z="32.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="16742592">
      <Template>nature/gold_mine</Template>
      <Position x="102.00" z="152.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="17020561">
      <Template>nature/bush</Template>
      <Position x="85.30" z="34.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="17381125">
      <Template>nature/bush</Template>
      <Position x="98.70" z="149.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="17436195">
      <Template>nature/bush</Template>
      <Position x="79.05" z="34.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="18567903">
      <Template>nature/bush</Template>
      <Position x="104.95" z="149.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="19228503">
      <Template>props/crates</Template>
      <Position x="77.80" z="32.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="21314924">
      <Template>props/crates</Template>
      <Position x="106.20" z="151.50"/>
      <Orientation y="-2.793"/>
    </Entity>
    <Entity uid="23686371">
      <Template>nature/gold_mine</Template>
      <Position x="128.00" z="36.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="23736414">
      <Template>nature/gold_mine</Template>
      <Position x="56.00" z="148.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="23750221">
      <Template>nature/bush</Template>
      <Position x="131.30" z="38.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="23881350">
      <Template>nature/bush</Template>
      <Position x="52.70" z="145.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="23929892">
      <Template>nature/bush</Template>
      <Position x="125.05" z="38.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="23934451">
      <Template>nature/bush</Template>
      <Position x="58.95" z="145.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="25574586">
      <Template>props/crates</Template>
      <Position x="123.80" z="36.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="26315194">
      <Template>props/crates</Template>
      <Position x="60.20" z="147.50"/>
      <Orientation y="-2.793"/>
    </Entity>
    <Entity uid="26736173">
      <Template>props/campfire</Template>
      <Position x="111.00" z="46.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="26817926">
      <Template>props/campfire</Template>
      <Position x="73.00" z="138.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="27079085">
      <Template>props/cart</Template>
      <Position x="114.40" z="47.50"/>
      <Orientation y="2.269"/>
    </Entity>
    <Entity uid="27570307">
      <Template>props/cart</Template>
      <Position x="69.60" z="136.50"/>
      <Orientation y="-0.873"/>
    </Entity>
    <Entity uid="27926175">
      <Template>props/log_pile</Template>
      <Position x="108.20" z="47.60"/>
      <Orientation y="0.698"/>
    </Entity>
    <Entity uid="28717556">
      <Template>props/log_pile</Template>
      <Position x="75.80" z="136.40"/>
      <Orientation y="-2.443"/>
    </Entity>
    <Entity uid="28957805">
      <Template>props/barrel</Template>
      <Position x="112.00" z="49.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="28986212">
      <Template>props/barrel</Template>
      <Position x="72.00" z="135.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="29600914">
      <Template>props/haystack</Template>
      <Position x="84.00" z="41.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="29726192">
      <Template>props/haystack</Template>
      <Position x="100.00" z="143.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="30587714">
      <Template>props/haystack</Template>
      <Position x="87.20" z="42.40"/>
      <Orientation y="1.222"/>
    </Entity>
    <Entity uid="30660447">
      <Template>props/haystack</Template>
      <Position x="96.80" z="141.60"/>
      <Orientation y="-1.920"/>
    </Entity>
    <Entity uid="30922277">
      <Template>props/cart</Template>
      <Position x="80.80" z="41.80"/>
      <Orientation y="4.189"/>
    </Entity>
    <Entity uid="31794648">
      <Template>props/cart</Template>
      <Position x="103.20" z="142.20"/>
      <Orientation y="1.047"/>
    </Entity>
    <Entity uid="33526529">
      <Template>props/fence</Template>
      <Position x="81.00" z="45.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="33983734">
      <Template>props/fence</Template>
      <Position x="103.00" z="139.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="34287491">
      <Template>props/fence</Template>
      <Position x="84.00" z="45.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="34367069">
      <Template>props/fence</Template>
      <Position x="100.00" z="139.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="34634436">
      <Template>props/fence</Template>
      <Position x="87.00" z="45.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="35602809">
      <Template>props/fence</Template>
      <Position x="97.00" z="139.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="36275379">
      <Template>props/signpost</Template>
      <Position x="111.00" z="56.00"/>
      <Orientation y="3.491"/>
    </Entity>
    <Entity uid="36473927">
      <Template>props/signpost</Template>
      <Position x="73.00" z="128.00"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="37479535">
      <Template>nature/birch</Template>
      <Position x="121.71" z="166.67" scale="0.94"/>
      <Orientation y="-0.580"/>
    </Entity>
    <Entity uid="37497309">
      <Template>nature/birch</Template>
      <Position x="62.29" z="17.33" scale="0.94"/>
      <Orientation y="-0.580"/>
    </Entity>
    <Entity uid="37725950">
      <Template>nature/birch</Template>
      <Position x="47.54" z="24.78" scale="1.04"/>
      <Orientation y="-0.312"/>
    </Entity>
    <Entity uid="38295568">
      <Template>nature/birch</Template>
      <Position x="136.46" z="159.22" scale="1.04"/>
      <Orientation y="-0.312"/>
    </Entity>
    <Entity uid="38575230">
      <Template>nature/pine</Template>
      <Position x="37.66" z="76.54" scale="1.01"/>
      <Orientation y="2.029"/>
    </Entity>
    <Entity uid="39752045">
      <Template>nature/pine</Template>
      <Position x="146.34" z="107.46" scale="1.01"/>
      <Orientation y="2.029"/>
    </Entity>
    <Entity uid="40271114">
      <Template>nature/pine</Template>
      <Position x="152.60" z="77.85" scale="0.99"/>
      <Orientation y="-1.539"/>
    </Entity>
    <Entity uid="40773253">
      <Template>nature/pine</Template>
      <Position x="31.40" z="106.15" scale="0.99"/>
      <Orientation y="-1.539"/>
    </Entity>
    <Entity uid="40878843">
      <Template>nature/birch</Template>
      <Position x="121.85" z="159.87" scale="1.06"/>
      <Orientation y="-1.047"/>
    </Entity>
    <Entity uid="41740806">
      <Template>nature/birch</Template>
      <Position x="62.15" z="24.13" scale="1.06"/>
      <Orientation y="-1.047"/>
    </Entity>
    <Entity uid="41801816">
      <Template>nature/oak</Template>
      <Position x="166.75" z="131.27" scale="0.88"/>
      <Orientation y="0.840"/>
    </Entity>
    <Entity uid="42912075">
      <Template>nature/oak</Template>
      <Position x="17.25" z="52.73" scale="0.88"/>
      <Orientation y="0.840"/>
    </Entity>
    <Entity uid="42917048">
      <Template>nature/pine</Template>
      <Position x="112.58" z="24.71" scale="1.00"/>
      <Orientation y="2.070"/>
    </Entity>
    <Entity uid="43664880">
      <Template>nature/pine</Template>
      <Position x="71.42" z="159.29" scale="1.00"/>
      <Orientation y="2.070"/>
    </Entity>
    <Entity uid="43945378">
      <Template>nature/pine</Template>
      <Position x="78.69" z="159.24" scale="1.12"/>
      <Orientation y="2.783"/>
    </Entity>
    <Entity uid="44097122">
      <Template>nature/pine</Template>
      <Position x="105.31" z="24.76" scale="1.12"/>
      <Orientation y="2.783"/>
    </Entity>
    <Entity uid="45292999">
      <Template>nature/oak</Template>
      <Position x="116.19" z="14.11" scale="0.88"/>
      <Orientation y="-2.127"/>
    </Entity>
    <Entity uid="46633258">
      <Template>nature/oak</Template>
      <Position x="67.81" z="169.89" scale="0.88"/>
      <Orientation y="-2.127"/>
    </Entity>
    <Entity uid="47187295">
      <Template>nature/birch</Template>
      <Position x="23.55" z="57.91" scale="1.14"/>
      <Orientation y="0.033"/>
    </Entity>
    <Entity uid="47253144">
      <Template>nature/birch</Template>
      <Position x="160.45" z="126.09" scale="1.14"/>
      <Orientation y="0.033"/>
    </Entity>
    <Entity uid="47358275">
      <Template>nature/pine</Template>
      <Position x="17.89" z="139.16" scale="0.99"/>
      <Orientation y="0.506"/>
    </Entity>
    <Entity uid="48446907">
      <Template>nature/pine</Template>
      <Position x="166.11" z="44.84" scale="0.99"/>
      <Orientation y="0.506"/>
    </Entity>
    <Entity uid="48480875">
      <Template>nature/pine</Template>
      <Position x="27.55" z="34.39" scale="1.00"/>
      <Orientation y="-2.495"/>
    </Entity>
    <Entity uid="48904492">
      <Template>nature/pine</Template>
      <Position x="156.45" z="149.61" scale="1.00"/>
      <Orientation y="-2.495"/>
    </Entity>
    <Entity uid="48912654">
      <Template>nature/pine</Template>
      <Position x="74.92" z="13.75" scale="0.91"/>
      <Orientation y="1.705"/>
    </Entity>
    <Entity uid="49089757">
      <Template>nature/pine</Template>
      <Position x="109.08" z="170.25" scale="0.91"/>
      <Orientation y="1.705"/>
    </Entity>
    <Entity uid="49322059">
      <Template>nature/birch</Template>
      <Position x="132.37" z="150.83" scale="0.97"/>
      <Orientation y="1.335"/>
    </Entity>
    <Entity uid="52206910">
      <Template>nature/birch</Template>
      <Position x="51.63" z="33.17" scale="0.97"/>
      <Orientation y="1.335"/>
    </Entity>
    <Entity uid="53939530">
      <Template>nature/pine</Template>
      <Position x="107.22" z="15.75" scale="1.11"/>
      <Orientation y="1.483"/>
    </Entity>
    <Entity uid="56784663">
      <Template>nature/pine</Template>
      <Position x="76.78" z="168.25" scale="1.11"/>
      <Orientation y="1.483"/>
    </Entity>
    <Entity uid="56891396">
      <Template>nature/birch</Template>
      <Position x="23.78" z="171.72" scale="0.86"/>
      <Orientation y="-0.712"/>
    </Entity>
    <Entity uid="57033876">
      <Template>nature/birch</Template>
      <Position x="160.22" z="12.28" scale="0.86"/>
      <Orientation y="-0.712"/>
    </Entity>
    <Entity uid="59118522">
      <Template>nature/pine</Template>
      <Position x="20.62" z="36.62" scale="0.90"/>
      <Orientation y="-2.559"/>
    </Entity>
    <Entity uid="60214183">
      <Template>nature/pine</Template>
      <Position x="163.38" z="147.38" scale="0.90"/>
      <Orientation y="-2.559"/>
    </Entity>
    <Entity uid="63251458">
      <Template>nature/pine</Template>
      <Position x="148.39" z="109.98" scale="1.04"/>
      <Orientation y="1.638"/>
    </Entity>
    <Entity uid="64153140">
      <Template>nature/pine</Template>
      <Position x="35.61" z="74.02" scale="1.04"/>
      <Orientation y="1.638"/>
    </Entity>
    <Entity uid="64436021">
      <Template>nature/birch</Template>
      <Position x="98.18" z="113.09" scale="1.02"/>
      <Orientation y="1.473"/>
    </Entity>
    <Entity uid="64569635">
      <Template>nature/birch</Template>
      <Position x="85.82" z="70.91" scale="1.02"/>
      <Orientation y="1.473"/>
    </Entity>
    <Entity uid="65121647">
      <Template>nature/pine</Template>
      <Position x="33.46" z="102.82" scale="1.14"/>
      <Orientation y="2.866"/>
    </Entity>
    <Entity uid="65573722">
      <Template>nature/pine</Template>
      <Position x="150.54" z="81.18" scale="1.14"/>
      <Orientation y="2.866"/>
    </Entity>
    <Entity uid="65667948">
      <Template>nature/pine</Template>
      <Position x="118.41" z="24.29" scale="1.11"/>
      <Orientation y="-0.904"/>
    </Entity>
    <Entity uid="65668237">
      <Template>nature/pine</Template>
      <Position x="65.59" z="159.71" scale="1.11"/>
      <Orientation y="-0.904"/>
    </Entity>
    <Entity uid="65918088">
      <Template>nature/pine</Template>
      <Position x="169.56" z="51.68" scale="1.11"/>
      <Orientation y="-1.648"/>
    </Entity>
    <Entity uid="67130289">
      <Template>nature/pine</Template>
      <Position x="14.44" z="132.32" scale="1.11"/>
      <Orientation y="-1.648"/>
    </Entity>
    <Entity uid="67172448">
      <Template>nature/oak</Template>
      <Position x="156.04" z="107.81" scale="0.86"/>
      <Orientation y="1.644"/>
    </Entity>
    <Entity uid="67223462">
      <Template>nature/oak</Template>
      <Position x="27.96" z="76.19" scale="0.86"/>
      <Orientation y="1.644"/>
    </Entity>
    <Entity uid="70250660">
      <Template>nature/pine</Template>
      <Position x="171.93" z="148.73" scale="1.11"/>
      <Orientation y="-2.839"/>
    </Entity>
    <Entity uid="71114854">
      <Template>nature/pine</Template>
      <Position x="12.07" z="35.27" scale="1.11"/>
      <Orientation y="-2.839"/>
    </Entity>
    <Entity uid="71143540">
      <Template>nature/pine</Template>
      <Position x="22.78" z="31.23" scale="1.15"/>
      <Orientation y="1.015"/>
    </Entity>
    <Entity uid="71811629">
      <Template>nature/pine</Template>
      <Position x="161.22" z="152.77" scale="1.15"/>
      <Orientation y="1.015"/>
    </Entity>
    <Entity uid="72083589">
      <Template>nature/pine</Template>
      <Position x="172.36" z="140.41" scale="0.96"/>
      <Orientation y="-2.354"/>
    </Entity>
    <Entity uid="72354540">
      <Template>nature/pine</Template>
      <Position x="11.64" z="43.59" scale="0.96"/>
      <Orientation y="-2.354"/>
    </Entity>
    <Entity uid="72824570">
      <Template>nature/oak</Template>
      <Position x="160.98" z="145.08" scale="0.91"/>
      <Orientation y="0.163"/>
    </Entity>
    <Entity uid="74322151">
      <Template>nature/oak</Template>
      <Position x="23.02" z="38.92" scale="0.91"/>
      <Orientation y="0.163"/>
    </Entity>
    <Entity uid="74338027">
      <Template>nature/pine</Template>
      <Position x="167.52" z="48.39" scale="1.01"/>
      <Orientation y="-2.559"/>
    </Entity>
    <Entity uid="76788775">
      <Template>nature/pine</Template>
      <Position x="16.48" z="135.61" scale="1.01"/>
      <Orientation y="-2.559"/>
    </Entity>
    <Entity uid="77360822">
      <Template>nature/oak</Template>
      <Position x="135.00" z="148.86" scale="0.94"/>
      <Orientation y="-1.162"/>
    </Entity>
    <Entity uid="77385023">
      <Template>nature/oak</Template>
      <Position x="49.00" z="35.14" scale="0.94"/>
      <Orientation y="-1.162"/>
    </Entity>
    <Entity uid="77725992">
      <Template>nature/pine</Template>
      <Position x="31.44" z="99.42" scale="1.15"/>
      <Orientation y="1.081"/>
    </Entity>
    <Entity uid="77986297">
      <Template>nature/pine</Template>
      <Position x="152.56" z="84.58" scale="1.15"/>
      <Orientation y="1.081"/>
    </Entity>
    <Entity uid="78052977">
      <Template>nature/birch</Template>
      <Position x="112.27" z="112.23" scale="1.01"/>
      <Orientation y="-1.848"/>
    </Entity>
    <Entity uid="79063300">
      <Template>nature/birch</Template>
      <Position x="71.73" z="71.77" scale="1.01"/>
      <Orientation y="-1.848"/>
    </Entity>
    <Entity uid="79445851">
      <Template>nature/oak</Template>
      <Position x="107.51" z="109.24" scale="1.06"/>
      <Orientation y="1.585"/>
    </Entity>
    <Entity uid="79612098">
      <Template>nature/oak</Template>
      <Position x="76.49" z="74.76" scale="1.06"/>
      <Orientation y="1.585"/>
    </Entity>
    <Entity uid="79941452">
      <Template>nature/oak</Template>
      <Position x="97.61" z="107.42" scale="1.09"/>
      <Orientation y="-1.281"/>
    </Entity>
    <Entity uid="80734047">
      <Template>nature/oak</Template>
      <Position x="86.39" z="76.58" scale="1.09"/>
      <Orientation y="-1.281"/>
    </Entity>
    <Entity uid="80863579">
      <Template>nature/oak</Template>
      <Position x="83.89" z="74.58" scale="1.13"/>
      <Orientation y="-1.397"/>
    </Entity>
    <Entity uid="81295966">
      <Template>nature/oak</Template>
      <Position x="100.11" z="109.42" scale="1.13"/>
      <Orientation y="-1.397"/>
    </Entity>
    <Entity uid="81802642">
      <Template>nature/oak</Template>
      <Position x="122.16" z="19.02" scale="0.94"/>
      <Orientation y="-0.799"/>
    </Entity>
    <Entity uid="82063496">
      <Template>nature/oak</Template>
      <Position x="61.84" z="164.98" scale="0.94"/>
      <Orientation y="-0.799"/>
    </Entity>
    <Entity uid="82258861">
      <Template>nature/pine</Template>
      <Position x="16.24" z="49.77" scale="1.14"/>
      <Orientation y="0.357"/>
    </Entity>
    <Entity uid="83747862">
      <Template>nature/pine</Template>
      <Position x="167.76" z="134.23" scale="1.14"/>
      <Orientation y="0.357"/>
    </Entity>
    <Entity uid="85584625">
      <Template>nature/pine</Template>
      <Position x="32.33" z="109.60" scale="0.87"/>
      <Orientation y="1.746"/>
    </Entity>
    <Entity uid="86406572">
      <Template>nature/pine</Template>
      <Position x="151.67" z="74.40" scale="0.87"/>
      <Orientation y="1.746"/>
    </Entity>
    <Entity uid="86966737">
      <Template>nature/pine</Template>
      <Position x="82.11" z="13.97" scale="0.89"/>
      <Orientation y="-3.104"/>
    </Entity>
    <Entity uid="88335858">
      <Template>nature/pine</Template>
      <Position x="101.89" z="170.03" scale="0.89"/>
      <Orientation y="-3.104"/>
    </Entity>
    <Entity uid="88462781">
      <Template>nature/pine</Template>
      <Position x="17.44" z="38.38" scale="0.98"/>
      <Orientation y="1.158"/>
    </Entity>
    <Entity uid="88764947">
      <Template>nature/pine</Template>
      <Position x="166.56" z="145.62" scale="0.98"/>
      <Orientation y="1.158"/>
    </Entity>
    <Entity uid="89488412">
      <Template>nature/oak</Template>
      <Position x="156.77" z="73.62" scale="0.99"/>
      <Orientation y="1.422"/>
    </Entity>
    <Entity uid="90101797">
      <Template>nature/oak</Template>
      <Position x="27.23" z="110.38" scale="0.99"/>
      <Orientation y="1.422"/>
    </Entity>
    <Entity uid="90218343">
      <Template>nature/birch</Template>
      <Position x="62.50" z="30.15" scale="1.14"/>
      <Orientation y="-1.069"/>
    </Entity>
    <Entity uid="91179152">
      <Template>nature/birch</Template>
      <Position x="121.50" z="153.85" scale="1.14"/>
      <Orientation y="-1.069"/>
    </Entity>
    <Entity uid="91290866">
      <Template>nature/oak</Template>
      <Position x="32.12" z="79.29" scale="1.15"/>
      <Orientation y="-0.470"/>
    </Entity>
    <Entity uid="92121241">
      <Template>nature/oak</Template>
      <Position x="151.88" z="104.71" scale="1.15"/>
      <Orientation y="-0.470"/>
    </Entity>
    <Entity uid="92403780">
      <Template>nature/oak</Template>
      <Position x="82.82" z="78.07" scale="0.99"/>
      <Orientation y="0.088"/>
    </Entity>
    <Entity uid="93355967">
      <Template>nature/oak</Template>
      <Position x="101.18" z="105.93" scale="0.99"/>
      <Orientation y="0.088"/>
    </Entity>
    <Entity uid="93655315">
      <Template>nature/oak</Template>
      <Position x="35.25" z="81.37" scale="0.92"/>
      <Orientation y="1.848"/>
    </Entity>
    <Entity uid="94174407">
      <Template>nature/oak</Template>
      <Position x="148.75" z="102.63" scale="0.92"/>
      <Orientation y="1.848"/>
    </Entity>
    <Entity uid="94221174">
      <Template>nature/pine</Template>
      <Position x="163.65" z="119.79" scale="1.13"/>
      <Orientation y="-0.548"/>
    </Entity>
    <Entity uid="94490177">
      <Template>nature/pine</Template>
      <Position x="20.35" z="64.21" scale="1.13"/>
      <Orientation y="-0.548"/>
    </Entity>
    <Entity uid="94592974">
      <Template>nature/pine</Template>
      <Position x="159.38" z="108.99" scale="1.00"/>
      <Orientation y="1.630"/>
    </Entity>
    <Entity uid="94738128">
      <Template>nature/pine</Template>
      <Position x="24.62" z="75.01" scale="1.00"/>
      <Orientation y="1.630"/>
    </Entity>
    <Entity uid="94940210">
      <Template>nature/pine</Template>
      <Position x="170.08" z="64.46" scale="1.12"/>
      <Orientation y="0.478"/>
    </Entity>
    <Entity uid="97586100">
      <Template>nature/pine</Template>
      <Position x="13.92" z="119.54" scale="1.12"/>
      <Orientation y="0.478"/>
    </Entity>
    <Entity uid="97976475">
      <Template>nature/pine</Template>
      <Position x="42.22" z="66.92" scale="0.92"/>
      <Orientation y="-1.635"/>
    </Entity>
    <Entity uid="98001705">
      <Template>nature/pine</Template>
      <Position x="141.78" z="117.08" scale="0.92"/>
      <Orientation y="-1.635"/>
    </Entity>
    <Entity uid="98237820">
      <Template>nature/pine</Template>
      <Position x="171.84" z="42.46" scale="0.85"/>
      <Orientation y="-1.360"/>
    </Entity>
    <Entity uid="99421050">
      <Template>nature/pine</Template>
      <Position x="12.16" z="141.54" scale="0.85"/>
      <Orientation y="-1.360"/>
    </Entity>
    <Entity uid="99804932">
      <Template>nature/pine</Template>
      <Position x="16.74" z="98.75" scale="1.03"/>
      <Orientation y="-2.919"/>
    </Entity>
    <Entity uid="100392458">
      <Template>nature/pine</Template>
      <Position x="167.26" z="85.25" scale="1.03"/>
      <Orientation y="-2.919"/>
    </Entity>
    <Entity uid="101089845">
      <Template>nature/oak</Template>
      <Position x="120.66" z="15.64" scale="0.97"/>
      <Orientation y="2.160"/>
    </Entity>
    <Entity uid="101482736">
      <Template>nature/oak</Template>
      <Position x="63.34" z="168.36" scale="0.97"/>
      <Orientation y="2.160"/>
    </Entity>
    <Entity uid="102565931">
      <Template>nature/oak</Template>
      <Position x="128.82" z="165.34" scale="1.09"/>
      <Orientation y="1.618"/>
    </Entity>
    <Entity uid="102895326">
      <Template>nature/oak</Template>
      <Position x="55.18" z="18.66" scale="1.09"/>
      <Orientation y="1.618"/>
    </Entity>
    <Entity uid="104112637">
      <Template>nature/birch</Template>
      <Position x="30.41" z="60.89" scale="1.08"/>
      <Orientation y="-1.030"/>
    </Entity>
    <Entity uid="104345914">
      <Template>nature/birch</Template>
      <Position x="153.59" z="123.11" scale="1.08"/>
      <Orientation y="-1.030"/>
    </Entity>
    <Entity uid="105909331">
      <Template>nature/pine</Template>
      <Position x="31.36" z="28.68" scale="1.10"/>
      <Orientation y="2.077"/>
    </Entity>
    <Entity uid="106864893">
      <Template>nature/pine</Template>
      <Position x="152.64" z="155.32" scale="1.10"/>
      <Orientation y="2.077"/>
    </Entity>
    <Entity uid="109588974">
      <Template>nature/pine</Template>
      <Position x="73.05" z="162.96" scale="0.93"/>
      <Orientation y="1.986"/>
    </Entity>
    <Entity uid="109899407">
      <Template>nature/pine</Template>
      <Position x="110.95" z="21.04" scale="0.93"/>
      <Orientation y="1.986"/>
    </Entity>
    <Entity uid="111811488">
      <Template>nature/birch</Template>
      <Position x="57.35" z="22.02" scale="1.01"/>
      <Orientation y="-2.870"/>
    </Entity>
    <Entity uid="112474411">
      <Template>nature/birch</Template>
      <Position x="126.65" z="161.98" scale="1.01"/>
      <Orientation y="-2.870"/>
    </Entity>
    <Entity uid="113124452">
      <Template>nature/pine</Template>
      <Position x="135.08" z="171.19" scale="1.07"/>
      <Orientation y="-0.473"/>
    </Entity>
    <Entity uid="113273610">
      <Template>nature/pine</Template>
      <Position x="48.92" z="12.81" scale="1.07"/>
      <Orientation y="-0.473"/>
    </Entity>
    <Entity uid="113722463">
      <Template>nature/pine</Template>
      <Position x="33.97" z="95.85" scale="0.94"/>
      <Orientation y="2.569"/>
    </Entity>
    <Entity uid="114018491">
      <Template>nature/pine</Template>
      <Position x="150.03" z="88.15" scale="0.94"/>
      <Orientation y="2.569"/>
    </Entity>
    <Entity uid="114293068">
      <Template>nature/pine</Template>
      <Position x="156.88" z="164.77" scale="1.12"/>
      <Orientation y="2.587"/>
    </Entity>
    <Entity uid="115269120">
      <Template>nature/pine</Template>
      <Position x="27.12" z="19.23" scale="1.12"/>
      <Orientation y="2.587"/>
    </Entity>
    <Entity uid="115278685">
      <Template>nature/oak</Template>
      <Position x="11.60" z="54.30" scale="0.99"/>
      <Orientation y="2.192"/>
    </Entity>
    <Entity uid="115623465">
      <Template>nature/oak</Template>
      <Position x="172.40" z="129.70" scale="0.99"/>
      <Orientation y="2.192"/>
    </Entity>
    <Entity uid="117373631">
      <Template>nature/pine</Template>
      <Position x="160.10" z="157.05" scale="0.98"/>
      <Orientation y="0.177"/>
    </Entity>
    <Entity uid="118437090">
      <Template>nature/pine</Template>
      <Position x="23.90" z="26.95" scale="0.98"/>
      <Orientation y="0.177"/>
    </Entity>
    <Entity uid="118878771">
      <Template>nature/pine</Template>
      <Position x="32.04" z="73.04" scale="1.03"/>
      <Orientation y="1.813"/>
    </Entity>
    <Entity uid="119107463">
      <Template>nature/pine</Template>
      <Position x="151.96" z="110.96" scale="1.03"/>
      <Orientation y="1.813"/>
    </Entity>
    <Entity uid="119901425">
      <Template>nature/oak</Template>
      <Position x="24.78" z="108.51" scale="0.92"/>
      <Orientation y="0.285"/>
    </Entity>
    <Entity uid="120571605">
      <Template>nature/oak</Template>
      <Position x="159.22" z="75.49" scale="0.92"/>
      <Orientation y="0.285"/>
    </Entity>
    <Entity uid="121282426">
      <Template>nature/birch</Template>
      <Position x="34.86" z="55.35" scale="0.86"/>
      <Orientation y="-2.615"/>
    </Entity>
    <Entity uid="121603228">
      <Template>nature/birch</Template>
      <Position x="149.14" z="128.65" scale="0.86"/>
      <Orientation y="-2.615"/>
    </Entity>
    <Entity uid="121934123">
      <Template>nature/pine</Template>
      <Position x="170.20" z="112.87" scale="0.99"/>
      <Orientation y="-0.532"/>
    </Entity>
    <Entity uid="122138869">
      <Template>nature/pine</Template>
      <Position x="13.80" z="71.13" scale="0.99"/>
      <Orientation y="-0.532"/>
    </Entity>
    <Entity uid="123627477">
      <Template>nature/pine</Template>
      <Position x="169.04" z="116.37" scale="1.02"/>
      <Orientation y="-1.643"/>
    </Entity>
    <Entity uid="124218899">
      <Template>nature/pine</Template>
      <Position x="14.96" z="67.63" scale="1.02"/>
      <Orientation y="-1.643"/>
    </Entity>
    <Entity uid="124712251">
      <Template>nature/oak</Template>
      <Position x="154.59" z="12.86" scale="0.99"/>
      <Orientation y="2.897"/>
    </Entity>
    <Entity uid="126608955">
      <Template>nature/oak</Template>
      <Position x="29.41" z="171.14" scale="0.99"/>
      <Orientation y="2.897"/>
    </Entity>
    <Entity uid="126621713">
      <Template>nature/birch</Template>
      <Position x="127.91" z="13.55" scale="0.97"/>
      <Orientation y="3.089"/>
    </Entity>
    <Entity uid="127510150">
      <Template>nature/birch</Template>
      <Position x="56.09" z="170.45" scale="0.97"/>
      <Orientation y="3.089"/>
    </Entity>
    <Entity uid="127890029">
      <Template>nature/oak</Template>
      <Position x="39.01" z="63.75" scale="0.94"/>
      <Orientation y="-2.861"/>
    </Entity>
    <Entity uid="128468475">
      <Template>nature/oak</Template>
      <Position x="144.99" z="120.25" scale="0.94"/>
      <Orientation y="-2.861"/>
    </Entity>
    <Entity uid="128672754">
      <Template>nature/birch</Template>
      <Position x="34.25" z="52.30" scale="0.92"/>
      <Orientation y="-0.467"/>
    </Entity>
    <Entity uid="129830153">
      <Template>nature/birch</Template>
      <Position x="149.75" z="131.70" scale="0.92"/>
      <Orientation y="-0.467"/>
    </Entity>
    <Entity uid="129900225">
      <Template>nature/pine</Template>
      <Position x="88.54" z="155.54" scale="0.97"/>
      <Orientation y="-1.654"/>
    </Entity>
    <Entity uid="130290525">
      <Template>nature/pine</Template>
      <Position x="95.46" z="28.46" scale="0.97"/>
      <Orientation y="-1.654"/>
    </Entity>
    <Entity uid="132091681">
      <Template>nature/pine</Template>
      <Position x="108.94" z="24.25" scale="0.85"/>
      <Orientation y="-0.837"/>
    </Entity>
    <Entity uid="132254283">
      <Template>nature/pine</Template>
      <Position x="75.06" z="159.75" scale="0.85"/>
      <Orientation y="-0.837"/>
    </Entity>
    <Entity uid="132616565">
      <Template>nature/pine</Template>
      <Position x="41.30" z="173.26" scale="0.90"/>
      <Orientation y="0.257"/>
    </Entity>
    <Entity uid="132626861">
      <Template>nature/pine</Template>
      <Position x="142.70" z="10.74" scale="0.90"/>
      <Orientation y="0.257"/>
    </Entity>
    <Entity uid="133497203">
      <Template>nature/pine</Template>
      <Position x="69.94" z="156.59" scale="1.05"/>
      <Orientation y="-3.041"/>
    </Entity>
    <Entity uid="134400288">
      <Template>nature/pine</Template>
      <Position x="114.06" z="27.41" scale="1.05"/>
      <Orientation y="-3.041"/>
    </Entity>
    <Entity uid="135387426">
      <Template>nature/birch</Template>
      <Position x="58.76" z="30.40" scale="1.13"/>
      <Orientation y="0.773"/>
    </Entity>
    <Entity uid="136645117">
      <Template>nature/birch</Template>
      <Position x="125.24" z="153.60" scale="1.13"/>
      <Orientation y="0.773"/>
    </Entity>
    <Entity uid="136797223">
      <Template>nature/pine</Template>
      <Position x="170.36" z="39.76" scale="1.14"/>
      <Orientation y="-2.544"/>
    </Entity>
    <Entity uid="136871637">
      <Template>nature/pine</Template>
      <Position x="13.64" z="144.24" scale="1.14"/>
      <Orientation y="-2.544"/>
    </Entity>
    <Entity uid="141253468">
      <Template>nature/pine</Template>
      <Position x="159.70" z="83.13" scale="1.04"/>
      <Orientation y="0.220"/>
    </Entity>
    <Entity uid="141749580">
      <Template>nature/pine</Template>
      <Position x="24.30" z="100.87" scale="1.04"/>
      <Orientation y="0.220"/>
    </Entity>
    <Entity uid="143059714">
      <Template>nature/oak</Template>
      <Position x="68.91" z="88.04" scale="1.02"/>
      <Orientation y="2.088"/>
    </Entity>
    <Entity uid="143908266">
      <Template>nature/oak</Template>
      <Position x="115.09" z="95.96" scale="1.02"/>
      <Orientation y="2.088"/>
    </Entity>
    <Entity uid="144105096">
      <Template>nature/oak</Template>
      <Position x="15.47" z="46.12" scale="0.93"/>
      <Orientation y="-1.268"/>
    </Entity>
    <Entity uid="144250101">
      <Template>nature/oak</Template>
      <Position x="168.53" z="137.88" scale="0.93"/>
      <Orientation y="-1.268"/>
    </Entity>
    <Entity uid="145116621">
      <Template>nature/pine</Template>
      <Position x="30.63" z="96.08" scale="1.02"/>
      <Orientation y="2.514"/>
    </Entity>
    <Entity uid="145180479">
      <Template>nature/pine</Template>
      <Position x="153.37" z="87.92" scale="1.02"/>
      <Orientation y="2.514"/>
    </Entity>
    <Entity uid="145208403">
      <Template>nature/pine</Template>
      <Position x="21.58" z="98.95" scale="1.13"/>
      <Orientation y="1.842"/>
    </Entity>
    <Entity uid="145253544">
      <Template>nature/pine</Template>
      <Position x="162.42" z="85.05" scale="1.13"/>
      <Orientation y="1.842"/>
    </Entity>
    <Entity uid="146007206">
      <Template>nature/pine</Template>
      <Position x="11.52" z="68.06" scale="1.04"/>
      <Orientation y="0.288"/>
    </Entity>
    <Entity uid="146161790">
      <Template>nature/pine</Template>
      <Position x="172.48" z="115.94" scale="1.04"/>
      <Orientation y="0.288"/>
    </Entity>
    <Entity uid="146274682">
      <Template>nature/pine</Template>
      <Position x="169.87" z="121.05" scale="0.94"/>
      <Orientation y="1.392"/>
    </Entity>
    <Entity uid="146516008">
      <Template>nature/pine</Template>
      <Position x="14.13" z="62.95" scale="0.94"/>
      <Orientation y="1.392"/>
    </Entity>
    <Entity uid="146621680">
      <Template>nature/pine</Template>
      <Position x="163.55" z="79.61" scale="0.87"/>
      <Orientation y="0.445"/>
    </Entity>
    <Entity uid="146676942">
      <Template>nature/pine</Template>
      <Position x="20.45" z="104.39" scale="0.87"/>
      <Orientation y="0.445"/>
    </Entity>
    <Entity uid="147754084">
      <Template>nature/oak</Template>
      <Position x="105.02" z="113.93" scale="0.99"/>
      <Orientation y="-1.480"/>
    </Entity>
    <Entity uid="147951212">
      <Template>nature/oak</Template>
      <Position x="78.98" z="70.07" scale="0.99"/>
      <Orientation y="-1.480"/>
    </Entity>
    <Entity uid="149330053">
      <Template>nature/oak</Template>
      <Position x="98.22" z="33.74" scale="1.00"/>
      <Orientation y="-1.687"/>
    </Entity>
    <Entity uid="149532257">
      <Template>nature/oak</Template>
      <Position x="85.78" z="150.26" scale="1.00"/>
      <Orientation y="-1.687"/>
    </Entity>
    <Entity uid="150052688">
      <Template>nature/oak</Template>
      <Position x="147.20" z="159.91" scale="1.13"/>
      <Orientation y="-0.069"/>
    </Entity>
    <Entity uid="150176279">
      <Template>nature/oak</Template>
      <Position x="36.80" z="24.09" scale="1.13"/>
      <Orientation y="-0.069"/>
    </Entity>
    <Entity uid="152546156">
      <Template>nature/oak</Template>
      <Position x="29.97" z="64.76" scale="0.99"/>
      <Orientation y="-0.024"/>
    </Entity>
    <Entity uid="153841411">
      <Template>nature/oak</Template>
      <Position x="154.03" z="119.24" scale="0.99"/>
      <Orientation y="-0.024"/>
    </Entity>
    <Entity uid="155611424">
      <Template>nature/birch</Template>
      <Position x="119.85" z="91.56" scale="0.89"/>
      <Orientation y="-2.890"/>
    </Entity>
    <Entity uid="156724405">
      <Template>nature/birch</Template>
      <Position x="64.15" z="92.44" scale="0.89"/>
      <Orientation y="-2.890"/>
    </Entity>
    <Entity uid="157003586">
      <Template>nature/oak</Template>
      <Position x="10.30" z="100.64" scale="0.89"/>
      <Orientation y="-2.661"/>
    </Entity>
    <Entity uid="157716428">
      <Template>nature/oak</Template>
      <Position x="173.70" z="83.36" scale="0.89"/>
      <Orientation y="-2.661"/>
    </Entity>
    <Entity uid="157817640">
      <Template>nature/pine</Template>
      <Position x="15.68" z="108.78" scale="1.02"/>
      <Orientation y="0.062"/>
    </Entity>
    <Entity uid="158158267">
      <Template>nature/pine</Template>
      <Position x="168.32" z="75.22" scale="1.02"/>
      <Orientation y="0.062"/>
    </Entity>
    <Entity uid="158561188">
      <Template>nature/birch</Template>
      <Position x="160.89" z="132.24" scale="0.91"/>
      <Orientation y="-1.656"/>
    </Entity>
    <Entity uid="158661567">
      <Template>nature/birch</Template>
      <Position x="23.11" z="51.76" scale="0.91"/>
      <Orientation y="-1.656"/>
    </Entity>
    <Entity uid="159004678">
      <Template>nature/birch</Template>
      <Position x="58.42" z="33.48" scale="1.09"/>
      <Orientation y="-2.633"/>
    </Entity>
    <Entity uid="159130578">
      <Template>nature/birch</Template>
      <Position x="125.58" z="150.52" scale="1.09"/>
      <Orientation y="-2.633"/>
    </Entity>
    <Entity uid="159900624">
      <Template>nature/birch</Template>
      <Position x="79.19" z="77.01" scale="0.90"/>
      <Orientation y="-3.023"/>
    </Entity>
    <Entity uid="160022414">
      <Template>nature/birch</Template>
      <Position x="104.81" z="106.99" scale="0.90"/>
      <Orientation y="-3.023"/>
    </Entity>
    <Entity uid="161160839">
      <Template>nature/pine</Template>
      <Position x="117.80" z="98.42" scale="1.06"/>
      <Orientation y="2.304"/>
    </Entity>
    <Entity uid="161618230">
      <Template>nature/pine</Template>
      <Position x="66.20" z="85.58" scale="1.06"/>
      <Orientation y="2.304"/>
    </Entity>
    <Entity uid="162548516">
      <Template>nature/oak</Template>
      <Position x="39.35" z="26.34" scale="1.05"/>
      <Orientation y="2.225"/>
    </Entity>
    <Entity uid="162827670">
      <Template>nature/oak</Template>
      <Position x="144.65" z="157.66" scale="1.05"/>
      <Orientation y="2.225"/>
    </Entity>
    <Entity uid="165145298">
      <Template>nature/pine</Template>
      <Position x="76.38" z="155.09" scale="0.93"/>
      <Orientation y="-2.671"/>
    </Entity>
    <Entity uid="166316644">
      <Template>nature/pine</Template>
      <Position x="107.62" z="28.91" scale="0.93"/>
      <Orientation y="-2.671"/>
    </Entity>
    <Entity uid="167145113">
      <Template>nature/pine</Template>
      <Position x="145.75" z="77.50" scale="0.86"/>
      <Orientation y="0.578"/>
    </Entity>
    <Entity uid="167317129">
      <Template>nature/pine</Template>
      <Position x="38.25" z="106.50" scale="0.86"/>
      <Orientation y="0.578"/>
    </Entity>
    <Entity uid="167865916">
      <Template>nature/pine</Template>
      <Position x="45.62" z="169.26" scale="0.92"/>
      <Orientation y="2.372"/>
    </Entity>
    <Entity uid="167981753">
      <Template>nature/pine</Template>
      <Position x="138.38" z="14.74" scale="0.92"/>
      <Orientation y="2.372"/>
    </Entity>
    <Entity uid="168849615">
      <Template>nature/oak</Template>
      <Position x="136.73" z="151.99" scale="1.00"/>
      <Orientation y="-2.892"/>
    </Entity>
    <Entity uid="169008509">
      <Template>nature/oak</Template>
      <Position x="47.27" z="32.01" scale="1.00"/>
      <Orientation y="-2.892"/>
    </Entity>
    <Entity uid="169201304">
      <Template>nature/pine</Template>
      <Position x="148.57" z="84.07" scale="1.14"/>
      <Orientation y="2.579"/>
    </Entity>
    <Entity uid="169284254">
      <Template>nature/pine</Template>
      <Position x="35.43" z="99.93" scale="1.14"/>
      <Orientation y="2.579"/>
    </Entity>
    <Entity uid="170064327">
      <Template>nature/birch</Template>
      <Position x="25.07" z="60.94" scale="1.12"/>
      <Orientation y="-1.871"/>
    </Entity>
    <Entity uid="170286780">
      <Template>nature/birch</Template>
      <Position x="158.93" z="123.06" scale="1.12"/>
      <Orientation y="-1.871"/>
    </Entity>
    <Entity uid="170808237">
      <Template>nature/pine</Template>
      <Position x="85.20" z="154.83" scale="1.11"/>
      <Orientation y="1.417"/>
    </Entity>
    <Entity uid="171793035">
      <Template>nature/pine</Template>
      <Position x="98.80" z="29.17" scale="1.11"/>
      <Orientation y="1.417"/>
    </Entity>
    <Entity uid="172250793">
      <Template>nature/oak</Template>
      <Position x="117.30" z="155.31" scale="1.13"/>
      <Orientation y="1.602"/>
    </Entity>
    <Entity uid="172429417">
      <Template>nature/oak</Template>
      <Position x="66.70" z="28.69" scale="1.13"/>
      <Orientation y="1.602"/>
    </Entity>
    <Entity uid="172816679">
      <Template>nature/pine</Template>
      <Position x="66.78" z="153.84" scale="1.00"/>
      <Orientation y="1.010"/>
    </Entity>
    <Entity uid="175512833">
      <Template>nature/pine</Template>
      <Position x="117.22" z="30.16" scale="1.00"/>
      <Orientation y="1.010"/>
    </Entity>
    <Entity uid="176048507">
      <Template>nature/pine</Template>
      <Position x="156.03" z="113.01" scale="0.85"/>
      <Orientation y="0.740"/>
    </Entity>
    <Entity uid="176329664">
      <Template>nature/pine</Template>
      <Position x="27.97" z="70.99" scale="0.85"/>
      <Orientation y="0.740"/>
    </Entity>
    <Entity uid="176751694">
      <Template>nature/pine</Template>
      <Position x="160.03" z="118.88" scale="0.89"/>
      <Orientation y="-2.677"/>
    </Entity>
    <Entity uid="176754620">
      <Template>nature/pine</Template>
      <Position x="23.97" z="65.12" scale="0.89"/>
      <Orientation y="-2.677"/>
    </Entity>
    <Entity uid="177923294">
      <Template>nature/pine</Template>
      <Position x="167.78" z="82.18" scale="1.10"/>
      <Orientation y="2.649"/>
    </Entity>
    <Entity uid="178490101">
      <Template>nature/pine</Template>
      <Position x="16.22" z="101.82" scale="1.10"/>
      <Orientation y="2.649"/>
    </Entity>
    <Entity uid="179126633">
      <Template>nature/oak</Template>
      <Position x="70.58" z="171.21" scale="0.97"/>
      <Orientation y="0.213"/>
    </Entity>
    <Entity uid="180358911">
      <Template>nature/oak</Template>
      <Position x="113.42" z="12.79" scale="0.97"/>
      <Orientation y="0.213"/>
    </Entity>
    <Entity uid="181505138">
      <Template>nature/oak</Template>
      <Position x="14.98" z="125.10" scale="0.85"/>
      <Orientation y="-0.470"/>
    </Entity>
    <Entity uid="181539369">
      <Template>nature/oak</Template>
      <Position x="169.02" z="58.90" scale="0.85"/>
      <Orientation y="-0.470"/>
    </Entity>
    <Entity uid="182070356">
      <Template>nature/pine</Template>
      <Position x="80.62" z="151.96" scale="1.07"/>
      <Orientation y="-0.617"/>
    </Entity>
    <Entity uid="183212723">
      <Template>nature/pine</Template>
      <Position x="103.38" z="32.04" scale="1.07"/>
      <Orientation y="-0.617"/>
    </Entity>
    <Entity uid="184742043">
      <Template>nature/oak</Template>
      <Position x="133.74" z="166.27" scale="0.87"/>
      <Orientation y="-2.327"/>
    </Entity>
    <Entity uid="184781722">
      <Template>nature/oak</Template>
      <Position x="50.26" z="17.73" scale="0.87"/>
      <Orientation y="-2.327"/>
    </Entity>
    <Entity uid="186219852">
      <Template>nature/oak</Template>
      <Position x="132.04" z="14.39" scale="0.97"/>
      <Orientation y="0.458"/>
    </Entity>
    <Entity uid="186389700">
      <Template>nature/oak</Template>
      <Position x="51.96" z="169.61" scale="0.97"/>
      <Orientation y="0.458"/>
    </Entity>
    <Entity uid="186419541">
      <Template>nature/pine</Template>
      <Position x="163.90" z="73.51" scale="1.15"/>
      <Orientation y="-2.325"/>
    </Entity>
    <Entity uid="186709136">
      <Template>nature/pine</Template>
      <Position x="20.10" z="110.49" scale="1.15"/>
      <Orientation y="-2.325"/>
    </Entity>
    <Entity uid="186786915">
      <Template>nature/oak</Template>
      <Position x="118.18" z="168.56" scale="0.93"/>
      <Orientation y="-1.701"/>
    </Entity>
    <Entity uid="187644325">
      <Template>nature/oak</Template>
      <Position x="65.82" z="15.44" scale="0.93"/>
      <Orientation y="-1.701"/>
    </Entity>
    <Entity uid="188219190">
      <Template>nature/pine</Template>
      <Position x="167.97" z="125.01" scale="0.95"/>
      <Orientation y="0.303"/>
    </Entity>
    <Entity uid="188915251">
      <Template>nature/pine</Template>
      <Position x="16.03" z="58.99" scale="0.95"/>
      <Orientation y="0.303"/>
    </Entity>
    <Entity uid="189638966">
      <Template>nature/pine</Template>
      <Position x="15.06" z="114.85" scale="1.10"/>
      <Orientation y="-0.762"/>
    </Entity>
    <Entity uid="189863202">
      <Template>nature/pine</Template>
      <Position x="168.94" z="69.15" scale="1.10"/>
      <Orientation y="-0.762"/>
    </Entity>
    <Entity uid="190105132">
      <Template>nature/birch</Template>
      <Position x="69.02" z="21.32" scale="1.00"/>
      <Orientation y="2.954"/>
    </Entity>
    <Entity uid="190768849">
      <Template>nature/birch</Template>
      <Position x="114.98" z="162.68" scale="1.00"/>
      <Orientation y="2.954"/>
    </Entity>
    <Entity uid="191200587">
      <Template>nature/birch</Template>
      <Position x="139.91" z="159.32" scale="0.98"/>
      <Orientation y="0.552"/>
    </Entity>
    <Entity uid="191294757">
      <Template>nature/birch</Template>
      <Position x="44.09" z="24.68" scale="0.98"/>
      <Orientation y="0.552"/>
    </Entity>
    <Entity uid="191956447">
      <Template>nature/oak</Template>
      <Position x="81.00" z="67.66" scale="1.01"/>
      <Orientation y="2.259"/>
    </Entity>
    <Entity uid="192241265">
      <Template>nature/oak</Template>
      <Position x="103.00" z="116.34" scale="1.01"/>
      <Orientation y="2.259"/>
    </Entity>
    <Entity uid="193221461">
      <Template>nature/pine</Template>
      <Position x="160.11" z="87.49" scale="1.00"/>
      <Orientation y="-1.880"/>
    </Entity>
    <Entity uid="193623185">
      <Template>nature/pine</Template>
      <Position x="23.89" z="96.51" scale="1.00"/>
      <Orientation y="-1.880"/>
    </Entity>
    <Entity uid="193696735">
      <Template>nature/birch</Template>
      <Position x="19.00" z="169.08" scale="1.06"/>
      <Orientation y="1.061"/>
    </Entity>
    <Entity uid="193863478">
      <Template>nature/birch</Template>
      <Position x="165.00" z="14.92" scale="1.06"/>
      <Orientation y="1.061"/>
    </Entity>
    <Entity uid="194395500">
      <Template>nature/oak</Template>
      <Position x="33.32" z="66.89" scale="1.01"/>
      <Orientation y="-0.263"/>
    </Entity>
    <Entity uid="194677301">
      <Template>nature/oak</Template>
      <Position x="150.68" z="117.11" scale="1.01"/>
      <Orientation y="-0.263"/>
    </Entity>
    <Entity uid="195992163">
      <Template>nature/pine</Template>
      <Position x="153.33" z="161.03" scale="0.86"/>
      <Orientation y="-2.477"/>
    </Entity>
    <Entity uid="197810904">
      <Template>nature/pine</Template>
      <Position x="30.67" z="22.97" scale="0.86"/>
      <Orientation y="-2.477"/>
    </Entity>
    <Entity uid="197904126">
      <Template>nature/pine</Template>
      <Position x="56.08" z="15.48" scale="0.98"/>
      <Orientation y="0.720"/>
    </Entity>
    <Entity uid="198186100">
      <Template>nature/pine</Template>
      <Position x="127.92" z="168.52" scale="0.98"/>
      <Orientation y="0.720"/>
    </Entity>
    <Entity uid="199194795">
      <Template>nature/pine</Template>
      <Position x="26.38" z="98.54" scale="0.86"/>
      <Orientation y="-1.417"/>
    </Entity>
    <Entity uid="199378908">
      <Template>nature/pine</Template>
      <Position x="157.62" z="85.46" scale="0.86"/>
      <Orientation y="-1.417"/>
    </Entity>
    <Entity uid="200328944">
      <Template>nature/birch</Template>
      <Position x="133.08" z="154.75" scale="0.94"/>
      <Orientation y="-3.075"/>
    </Entity>
    <Entity uid="202019402">
      <Template>nature/birch</Template>
      <Position x="50.92" z="29.25" scale="0.94"/>
      <Orientation y="-3.075"/>
    </Entity>
    <Entity uid="202936292">
      <Template>nature/oak</Template>
      <Position x="147.92" z="118.51" scale="1.03"/>
      <Orientation y="-0.959"/>
    </Entity>
    <Entity uid="204500031">
      <Template>nature/oak</Template>
      <Position x="36.08" z="65.49" scale="1.03"/>
      <Orientation y="-0.959"/>
    </Entity>
    <Entity uid="205171364">
      <Template>nature/pine</Template>
      <Position x="147.41" z="115.40" scale="1.02"/>
      <Orientation y="-2.181"/>
    </Entity>
    <Entity uid="205287724">
      <Template>nature/pine</Template>
      <Position x="36.59" z="68.60" scale="1.02"/>
      <Orientation y="-2.181"/>
    </Entity>
    <Entity uid="205948580">
      <Template>nature/birch</Template>
      <Position x="33.57" z="62.01" scale="0.94"/>
      <Orientation y="-2.830"/>
    </Entity>
    <Entity uid="206014592">
      <Template>nature/birch</Template>
      <Position x="150.43" z="121.99" scale="0.94"/>
      <Orientation y="-2.830"/>
    </Entity>
    <Entity uid="206969950">
      <Template>nature/oak</Template>
      <Position x="112.94" z="16.31" scale="0.97"/>
      <Orientation y="-1.536"/>
    </Entity>
    <Entity uid="207419338">
      <Template>nature/oak</Template>
      <Position x="71.06" z="167.69" scale="0.97"/>
      <Orientation y="-1.536"/>
    </Entity>
    <Entity uid="207704494">
      <Template>nature/pine</Template>
      <Position x="154.36" z="91.61" scale="1.12"/>
      <Orientation y="0.359"/>
    </Entity>
    <Entity uid="207712818">
      <Template>nature/pine</Template>
      <Position x="29.64" z="92.39" scale="1.12"/>
      <Orientation y="0.359"/>
    </Entity>
    <Entity uid="208172102">
      <Template>nature/birch</Template>
      <Position x="150.00" z="125.20" scale="1.12"/>
      <Orientation y="-1.175"/>
    </Entity>
    <Entity uid="208870657">
      <Template>nature/birch</Template>
      <Position x="34.00" z="58.80" scale="1.12"/>
      <Orientation y="-1.175"/>
    </Entity>
    <Entity uid="210858613">
      <Template>nature/pine</Template>
      <Position x="171.47" z="56.79" scale="1.14"/>
      <Orientation y="-2.353"/>
    </Entity>
    <Entity uid="211850951">
      <Template>nature/pine</Template>
      <Position x="12.53" z="127.21" scale="1.14"/>
      <Orientation y="-2.353"/>
    </Entity>
    <Entity uid="212362936">
      <Template>nature/birch</Template>
      <Position x="59.92" z="19.70" scale="1.12"/>
      <Orientation y="-2.098"/>
    </Entity>
    <Entity uid="212437422">
      <Template>nature/birch</Template>
      <Position x="124.08" z="164.30" scale="1.12"/>
      <Orientation y="-2.098"/>
    </Entity>
    <Entity uid="212961187">
      <Template>nature/oak</Template>
      <Position x="39.53" z="72.86" scale="1.00"/>
      <Orientation y="1.159"/>
    </Entity>
    <Entity uid="213307724">
      <Template>nature/oak</Template>
      <Position x="144.47" z="111.14" scale="1.00"/>
      <Orientation y="1.159"/>
    </Entity>
    <Entity uid="213639365">
      <Template>nature/pine</Template>
      <Position x="106.41" z="21.69" scale="0.96"/>
      <Orientation y="-0.975"/>
    </Entity>
    <Entity uid="214440791">
      <Template>nature/pine</Template>
      <Position x="77.59" z="162.31" scale="0.96"/>
      <Orientation y="-0.975"/>
    </Entity>
    <Entity uid="214595896">
      <Template>nature/birch</Template>
      <Position x="145.69" z="129.04" scale="1.11"/>
      <Orientation y="0.748"/>
    </Entity>
    <Entity uid="214917634">
      <Template>nature/birch</Template>
      <Position x="38.31" z="54.96" scale="1.11"/>
      <Orientation y="0.748"/>
    </Entity>
    <Entity uid="215389144">
      <Template>nature/pine</Template>
      <Position x="21.07" z="28.15" scale="1.05"/>
      <Orientation y="0.920"/>
    </Entity>
    <Entity uid="215446016">
      <Template>nature/pine</Template>
      <Position x="162.93" z="155.85" scale="1.05"/>
      <Orientation y="0.920"/>
    </Entity>
    <Entity uid="215885476">
      <Template>nature/oak</Template>
      <Position x="24.52" z="111.96" scale="1.00"/>
      <Orientation y="1.938"/>
    </Entity>
    <Entity uid="216603152">
      <Template>nature/oak</Template>
      <Position x="159.48" z="72.04" scale="1.00"/>
      <Orientation y="1.938"/>
    </Entity>
    <Entity uid="217990486">
      <Template>nature/pine</Template>
      <Position x="171.90" z="145.19" scale="0.97"/>
      <Orientation y="-1.698"/>
    </Entity>
    <Entity uid="218086338">
      <Template>nature/pine</Template>
      <Position x="12.10" z="38.81" scale="0.97"/>
      <Orientation y="-1.698"/>
    </Entity>
    <Entity uid="218161979">
      <Template>nature/pine</Template>
      <Position x="168.51" z="141.56" scale="0.89"/>
      <Orientation y="-1.674"/>
    </Entity>
    <Entity uid="219833848">
      <Template>nature/pine</Template>
      <Position x="15.49" z="42.44" scale="0.89"/>
      <Orientation y="-1.674"/>
    </Entity>
    <Entity uid="221638487">
      <Template>nature/birch</Template>
      <Position x="28.24" z="58.36" scale="1.06"/>
      <Orientation y="2.487"/>
    </Entity>
    <Entity uid="221919073">
      <Template>nature/birch</Template>
      <Position x="155.76" z="125.64" scale="1.06"/>
      <Orientation y="2.487"/>
    </Entity>
    <Entity uid="222336903">
      <Template>nature/pine</Template>
      <Position x="25.64" z="37.07" scale="0.95"/>
      <Orientation y="-2.808"/>
    </Entity>
    <Entity uid="222970497">
      <Template>nature/pine</Template>
      <Position x="158.36" z="146.93" scale="0.95"/>
      <Orientation y="-2.808"/>
    </Entity>
    <Entity uid="225031595">
      <Template>nature/pine</Template>
      <Position x="159.06" z="78.83" scale="0.92"/>
      <Orientation y="2.065"/>
    </Entity>
    <Entity uid="225278282">
      <Template>nature/pine</Template>
      <Position x="24.94" z="105.17" scale="0.92"/>
      <Orientation y="2.065"/>
    </Entity>
    <Entity uid="225482902">
      <Template>nature/birch</Template>
      <Position x="134.15" z="161.97" scale="1.10"/>
      <Orientation y="0.850"/>
    </Entity>
    <Entity uid="225509581">
      <Template>nature/birch</Template>
      <Position x="49.85" z="22.03" scale="1.10"/>
      <Orientation y="0.850"/>
    </Entity>
    <Entity uid="225543541">
      <Template>nature/oak</Template>
      <Position x="143.71" z="13.83" scale="0.86"/>
      <Orientation y="-2.497"/>
    </Entity>
    <Entity uid="227271528">
      <Template>nature/oak</Template>
      <Position x="40.29" z="170.17" scale="0.86"/>
      <Orientation y="-2.497"/>
    </Entity>
    <Entity uid="227954559">
      <Template>nature/birch</Template>
      <Position x="26.68" z="53.58" scale="0.93"/>
      <Orientation y="-2.368"/>
    </Entity>
    <Entity uid="229633053">
      <Template>nature/birch</Template>
      <Position x="157.32" z="130.42" scale="0.93"/>
      <Orientation y="-2.368"/>
    </Entity>
    <Entity uid="229870092">
      <Template>nature/oak</Template>
      <Position x="57.94" z="36.76" scale="1.03"/>
      <Orientation y="-0.397"/>
    </Entity>
    <Entity uid="230102894">
      <Template>nature/oak</Template>
      <Position x="126.06" z="147.24" scale="1.03"/>
      <Orientation y="-0.397"/>
    </Entity>
    <Entity uid="230199142">
      <Template>nature/pine</Template>
      <Position x="168.05" z="78.84" scale="0.87"/>
      <Orientation y="-2.751"/>
    </Entity>
    <Entity uid="230938210">
      <Template>nature/pine</Template>
      <Position x="15.95" z="105.16" scale="0.87"/>
      <Orientation y="-2.751"/>
    </Entity>
    <Entity uid="231361109">
      <Template>nature/oak</Template>
      <Position x="129.28" z="149.98" scale="1.02"/>
      <Orientation y="-2.455"/>
    </Entity>
    <Entity uid="231451996">
      <Template>nature/oak</Template>
      <Position x="54.72" z="34.02" scale="1.02"/>
      <Orientation y="-2.455"/>
    </Entity>
    <Entity uid="232869906">
      <Template>nature/oak</Template>
      <Position x="56.94" z="167.40" scale="0.99"/>
      <Orientation y="-2.659"/>
    </Entity>
    <Entity uid="232881490">
      <Template>nature/oak</Template>
      <Position x="127.06" z="16.60" scale="0.99"/>
      <Orientation y="-2.659"/>
    </Entity>
    <Entity uid="232948855">
      <Template>nature/oak</Template>
      <Position x="72.21" z="91.49" scale="0.94"/>
      <Orientation y="-1.283"/>
    </Entity>
    <Entity uid="233893607">
      <Template>nature/oak</Template>
      <Position x="111.79" z="92.51" scale="0.94"/>
      <Orientation y="-1.283"/>
    </Entity>
    <Entity uid="234212525">
      <Template>nature/birch</Template>
      <Position x="65.63" z="24.33" scale="1.00"/>
      <Orientation y="-1.863"/>
    </Entity>
    <Entity uid="234280516">
      <Template>nature/birch</Template>
      <Position x="118.37" z="159.67" scale="1.00"/>
      <Orientation y="-1.863"/>
    </Entity>
    <Entity uid="234711527">
      <Template>nature/oak</Template>
      <Position x="115.24" z="91.73" scale="0.93"/>
      <Orientation y="-0.465"/>
    </Entity>
    <Entity uid="235485119">
      <Template>nature/oak</Template>
      <Position x="68.76" z="92.27" scale="0.93"/>
      <Orientation y="-0.465"/>
    </Entity>
    <Entity uid="235946893">
      <Template>nature/birch</Template>
      <Position x="68.73" z="95.32" scale="0.87"/>
      <Orientation y="-1.189"/>
    </Entity>
    <Entity uid="236125816">
      <Template>nature/birch</Template>
      <Position x="115.27" z="88.68" scale="0.87"/>
      <Orientation y="-1.189"/>
    </Entity>
    <Entity uid="236350309">
      <Template>nature/pine</Template>
      <Position x="107.54" z="34.19" scale="1.05"/>
      <Orientation y="-2.385"/>
    </Entity>
    <Entity uid="236468682">
      <Template>nature/pine</Template>
      <Position x="76.46" z="149.81" scale="1.05"/>
      <Orientation y="-2.385"/>
    </Entity>
    <Entity uid="236550901">
      <Template>nature/oak</Template>
      <Position x="141.35" z="154.26" scale="0.99"/>
      <Orientation y="-0.099"/>
    </Entity>
    <Entity uid="237240965">
      <Template>nature/oak</Template>
      <Position x="42.65" z="29.74" scale="0.99"/>
      <Orientation y="-0.099"/>
    </Entity>
    <Entity uid="237671862">
      <Template>nature/pine</Template>
      <Position x="169.92" z="109.56" scale="1.09"/>
      <Orientation y="1.479"/>
    </Entity>
    <Entity uid="238095457">
      <Template>nature/pine</Template>
      <Position x="14.08" z="74.44" scale="1.09"/>
      <Orientation y="1.479"/>
    </Entity>
    <Entity uid="238750638">
      <Template>nature/birch</Template>
      <Position x="39.73" z="60.12" scale="0.91"/>
      <Orientation y="-0.072"/>
    </Entity>
    <Entity uid="238786226">
      <Template>nature/birch</Template>
      <Position x="144.27" z="123.88" scale="0.91"/>
      <Orientation y="-0.072"/>
    </Entity>
    <Entity uid="238786814">
      <Template>nature/pine</Template>
      <Position x="27.94" z="101.98" scale="1.11"/>
      <Orientation y="1.892"/>
    </Entity>
    <Entity uid="239849634">
      <Template>nature/pine</Template>
      <Position x="156.06" z="82.02" scale="1.11"/>
      <Orientation y="1.892"/>
    </Entity>
    <Entity uid="240219268">
      <Template>nature/oak</Template>
      <Position x="27.75" z="107.36" scale="0.89"/>
      <Orientation y="-0.774"/>
    </Entity>
    <Entity uid="240555401">
      <Template>nature/oak</Template>
      <Position x="156.25" z="76.64" scale="0.89"/>
      <Orientation y="-0.774"/>
    </Entity>
    <Entity uid="240677911">
      <Template>nature/birch</Template>
      <Position x="54.28" z="22.97" scale="1.13"/>
      <Orientation y="-2.729"/>
    </Entity>
    <Entity uid="241653720">
      <Template>nature/birch</Template>
      <Position x="129.72" z="161.03" scale="1.13"/>
      <Orientation y="-2.729"/>
    </Entity>
    <Entity uid="241931753">
      <Template>nature/pine</Template>
      <Position x="166.00" z="148.84" scale="1.10"/>
      <Orientation y="-1.014"/>
    </Entity>
    <Entity uid="242225051">
      <Template>nature/pine</Template>
      <Position x="18.00" z="35.16" scale="1.10"/>
      <Orientation y="-1.014"/>
    </Entity>
    <Entity uid="242681880">
      <Template>nature/birch</Template>
      <Position x="61.36" z="170.66" scale="1.02"/>
      <Orientation y="2.745"/>
    </Entity>
    <Entity uid="243668312">
      <Template>nature/birch</Template>
      <Position x="122.64" z="13.34" scale="1.02"/>
      <Orientation y="2.745"/>
    </Entity>
    <Entity uid="244518516">
      <Template>nature/pine</Template>
      <Position x="14.89" z="33.24" scale="0.86"/>
      <Orientation y="0.594"/>
    </Entity>
    <Entity uid="245033927">
      <Template>nature/pine</Template>
      <Position x="169.11" z="150.76" scale="0.86"/>
      <Orientation y="0.594"/>
    </Entity>
    <Entity uid="245120923">
      <Template>nature/pine</Template>
      <Position x="48.12" z="167.08" scale="1.08"/>
      <Orientation y="2.268"/>
    </Entity>
    <Entity uid="245250721">
      <Template>nature/pine</Template>
      <Position x="135.88" z="16.92" scale="1.08"/>
      <Orientation y="2.268"/>
    </Entity>
    <Entity uid="245480760">
      <Template>nature/pine</Template>
      <Position x="18.09" z="121.94" scale="1.04"/>
      <Orientation y="2.723"/>
    </Entity>
    <Entity uid="246264043">
      <Template>nature/pine</Template>
      <Position x="165.91" z="62.06" scale="1.04"/>
      <Orientation y="2.723"/>
    </Entity>
    <Entity uid="247793903">
      <Template>nature/pine</Template>
      <Position x="162.81" z="115.41" scale="0.91"/>
      <Orientation y="1.750"/>
    </Entity>
    <Entity uid="247803899">
      <Template>nature/pine</Template>
      <Position x="21.19" z="68.59" scale="0.91"/>
      <Orientation y="1.750"/>
    </Entity>
    <Entity uid="248152170">
      <Template>nature/pine</Template>
      <Position x="23.76" z="92.79" scale="1.07"/>
      <Orientation y="-2.935"/>
    </Entity>
    <Entity uid="248199059">
      <Template>nature/pine</Template>
      <Position x="160.24" z="91.21" scale="1.07"/>
      <Orientation y="-2.935"/>
    </Entity>
    <Entity uid="248533840">
      <Template>nature/birch</Template>
      <Position x="118.38" z="86.23" scale="1.03"/>
      <Orientation y="-0.037"/>
    </Entity>
    <Entity uid="249445303">
      <Template>nature/birch</Template>
      <Position x="65.62" z="97.77" scale="1.03"/>
      <Orientation y="-0.037"/>
    </Entity>
    <Entity uid="249967078">
      <Template>nature/pine</Template>
      <Position x="164.40" z="87.97" scale="0.87"/>
      <Orientation y="2.802"/>
    </Entity>
    <Entity uid="250329802">
      <Template>nature/pine</Template>
      <Position x="19.60" z="96.03" scale="0.87"/>
      <Orientation y="2.802"/>
    </Entity>
    <Entity uid="250517958">
      <Template>nature/pine</Template>
      <Position x="33.21" z="92.07" scale="0.93"/>
      <Orientation y="1.794"/>
    </Entity>
    <Entity uid="251447599">
      <Template>nature/pine</Template>
      <Position x="150.79" z="91.93" scale="0.93"/>
      <Orientation y="1.794"/>
    </Entity>
    <Entity uid="251579178">
      <Template>nature/pine</Template>
      <Position x="34.70" z="107.07" scale="1.02"/>
      <Orientation y="1.246"/>
    </Entity>
    <Entity uid="252718843">
      <Template>nature/pine</Template>
      <Position x="149.30" z="76.93" scale="1.02"/>
      <Orientation y="1.246"/>
    </Entity>
    <Entity uid="252832010">
      <Template>nature/pine</Template>
      <Position x="171.29" z="78.73" scale="1.03"/>
      <Orientation y="-1.440"/>
    </Entity>
    <Entity uid="252947901">
      <Template>nature/pine</Template>
      <Position x="12.71" z="105.27" scale="1.03"/>
      <Orientation y="-1.440"/>
    </Entity>
    <Entity uid="253197075">
      <Template>nature/pine</Template>
      <Position x="162.71" z="111.83" scale="1.06"/>
      <Orientation y="-2.875"/>
    </Entity>
    <Entity uid="253962388">
      <Template>nature/pine</Template>
      <Position x="21.29" z="72.17" scale="1.06"/>
      <Orientation y="-2.875"/>
    </Entity>
    <Entity uid="253969193">
      <Template>nature/pine</Template>
      <Position x="12.08" z="109.10" scale="1.03"/>
      <Orientation y="2.336"/>
    </Entity>
    <Entity uid="254384539">
      <Template>nature/pine</Template>
      <Position x="171.92" z="74.90" scale="1.03"/>
      <Orientation y="2.336"/>
    </Entity>
    <Entity uid="255062952">
      <Template>nature/birch</Template>
      <Position x="31.48" z="50.53" scale="1.15"/>
      <Orientation y="0.273"/>
    </Entity>
    <Entity uid="255974871">
      <Template>nature/birch</Template>
      <Position x="152.52" z="133.47" scale="1.15"/>
      <Orientation y="0.273"/>
    </Entity>
    <Entity uid="256355996">
      <Template>nature/pine</Template>
      <Position x="157.51" z="116.68" scale="1.08"/>
      <Orientation y="0.772"/>
    </Entity>
    <Entity uid="258056015">
      <Template>nature/pine</Template>
      <Position x="26.49" z="67.32" scale="1.08"/>
      <Orientation y="0.772"/>
    </Entity>
    <Entity uid="258202280">
      <Template>nature/birch</Template>
      <Position x="55.50" z="26.43" scale="0.91"/>
      <Orientation y="2.047"/>
    </Entity>
    <Entity uid="258382342">
      <Template>nature/birch</Template>
      <Position x="128.50" z="157.57" scale="0.91"/>
      <Orientation y="2.047"/>
    </Entity>
    <Entity uid="259687928">
      <Template>nature/pine</Template>
      <Position x="11.38" z="27.06" scale="0.89"/>
      <Orientation y="-2.625"/>
    </Entity>
    <Entity uid="259739637">
      <Template>nature/pine</Template>
      <Position x="172.62" z="156.94" scale="0.89"/>
      <Orientation y="-2.625"/>
    </Entity>
    <Entity uid="260585670">
      <Template>nature/pine</Template>
      <Position x="170.27" z="102.31" scale="0.99"/>
      <Orientation y="1.171"/>
    </Entity>
    <Entity uid="260634523">
      <Template>nature/pine</Template>
      <Position x="13.73" z="81.69" scale="0.99"/>
      <Orientation y="1.171"/>
    </Entity>
    <Entity uid="262878595">
      <Template>nature/oak</Template>
      <Position x="71.09" z="25.33" scale="1.03"/>
      <Orientation y="-0.361"/>
    </Entity>
    <Entity uid="263889500">
      <Template>nature/oak</Template>
      <Position x="112.91" z="158.67" scale="1.03"/>
      <Orientation y="-0.361"/>
    </Entity>
    <Entity uid="264523879">
      <Template>nature/birch</Template>
      <Position x="116.82" z="151.29" scale="0.96"/>
      <Orientation y="1.464"/>
    </Entity>
    <Entity uid="265704378">
      <Template>nature/birch</Template>
      <Position x="67.18" z="32.71" scale="0.96"/>
      <Orientation y="1.464"/>
    </Entity>
    <Entity uid="265714090">
      <Template>nature/oak</Template>
      <Position x="36.40" z="28.46" scale="1.03"/>
      <Orientation y="-0.603"/>
    </Entity>
    <Entity uid="265970497">
      <Template>nature/oak</Template>
      <Position x="147.60" z="155.54" scale="1.03"/>
      <Orientation y="-0.603"/>
    </Entity>
    <Entity uid="266197880">
      <Template>nature/pine</Template>
      <Position x="13.93" z="56.82" scale="1.11"/>
      <Orientation y="2.181"/>
    </Entity>
    <Entity uid="266512773">
      <Template>nature/pine</Template>
      <Position x="170.07" z="127.18" scale="1.11"/>
      <Orientation y="2.181"/>
    </Entity>
    <Entity uid="266798539">
      <Template>nature/birch</Template>
      <Position x="21.62" z="55.56" scale="1.10"/>
      <Orientation y="-2.866"/>
    </Entity>
    <Entity uid="267739680">
      <Template>nature/birch</Template>
      <Position x="162.38" z="128.44" scale="1.10"/>
      <Orientation y="-2.866"/>
    </Entity>
    <Entity uid="267950840">
      <Template>nature/oak</Template>
      <Position x="173.47" z="64.19" scale="0.88"/>
      <Orientation y="-0.760"/>
    </Entity>
    <Entity uid="268542161">
      <Template>nature/oak</Template>
      <Position x="10.53" z="119.81" scale="0.88"/>
      <Orientation y="-0.760"/>
    </Entity>
    <Entity uid="268639542">
      <Template>nature/birch</Template>
      <Position x="30.20" z="54.64" scale="1.03"/>
      <Orientation y="0.501"/>
    </Entity>
    <Entity uid="268664898">
      <Template>nature/birch</Template>
      <Position x="153.80" z="129.36" scale="1.03"/>
      <Orientation y="0.501"/>
    </Entity>
    <Entity uid="268864263">
      <Template>nature/pine</Template>
      <Position x="16.41" z="129.31" scale="0.96"/>
      <Orientation y="1.288"/>
    </Entity>
    <Entity uid="269350520">
      <Template>nature/pine</Template>
      <Position x="167.59" z="54.69" scale="0.96"/>
      <Orientation y="1.288"/>
    </Entity>
    <Entity uid="269720506">
      <Template>nature/birch</Template>
      <Position x="120.51" z="162.69" scale="1.14"/>
      <Orientation y="-3.020"/>
    </Entity>
    <Entity uid="269846808">
      <Template>nature/birch</Template>
      <Position x="63.49" z="21.31" scale="1.14"/>
      <Orientation y="-3.020"/>
    </Entity>
    <Entity uid="270263603">
      <Template>nature/oak</Template>
      <Position x="103.32" z="109.95" scale="1.01"/>
      <Orientation y="-2.148"/>
    </Entity>
    <Entity uid="271026897">
      <Template>nature/oak</Template>
      <Position x="80.68" z="74.05" scale="1.01"/>
      <Orientation y="-2.148"/>
    </Entity>
    <Entity uid="271257855">
      <Template>nature/pine</Template>
      <Position x="111.64" z="31.99" scale="1.11"/>
      <Orientation y="2.453"/>
    </Entity>
    <Entity uid="271284739">
      <Template>nature/pine</Template>
      <Position x="72.36" z="152.01" scale="1.11"/>
      <Orientation y="2.453"/>
    </Entity>
    <Entity uid="271286539">
      <Template>nature/birch</Template>
      <Position x="59.47" z="26.61" scale="0.90"/>
      <Orientation y="1.184"/>
    </Entity>
    <Entity uid="271329760">
      <Template>nature/birch</Template>
      <Position x="124.53" z="157.39" scale="0.90"/>
      <Orientation y="1.184"/>
    </Entity>
    <Entity uid="272439603">
      <Template>nature/oak</Template>
      <Position x="12.10" z="123.32" scale="0.98"/>
      <Orientation y="-1.018"/>
    </Entity>
    <Entity uid="272533319">
      <Template>nature/oak</Template>
      <Position x="171.90" z="60.68" scale="0.98"/>
      <Orientation y="-1.018"/>
    </Entity>
    <Entity uid="272565907">
      <Template>nature/oak</Template>
      <Position x="37.05" z="96.20" scale="1.12"/>
      <Orientation y="-1.443"/>
    </Entity>
    <Entity uid="272706063">
      <Template>nature/oak</Template>
      <Position x="146.95" z="87.80" scale="1.12"/>
      <Orientation y="-1.443"/>
    </Entity>
    <Entity uid="274477954">
      <Template>nature/birch</Template>
      <Position x="168.14" z="16.83" scale="1.00"/>
      <Orientation y="1.584"/>
    </Entity>
    <Entity uid="274709895">
      <Template>nature/birch</Template>
      <Position x="15.86" z="167.17" scale="1.00"/>
      <Orientation y="1.584"/>
    </Entity>
    <Entity uid="275007899">
      <Template>nature/oak</Template>
      <Position x="152.24" z="114.46" scale="0.90"/>
      <Orientation y="2.362"/>
    </Entity>
    <Entity uid="276173181">
      <Template>nature/oak</Template>
      <Position x="31.76" z="69.54" scale="0.90"/>
      <Orientation y="2.362"/>
    </Entity>
    <Entity uid="276560499">
      <Template>nature/birch</Template>
      <Position x="148.86" z="171.41" scale="0.88"/>
      <Orientation y="1.348"/>
    </Entity>
    <Entity uid="277562374">
      <Template>nature/birch</Template>
      <Position x="35.14" z="12.59" scale="0.88"/>
      <Orientation y="1.348"/>
    </Entity>
    <Entity uid="278508720">
      <Template>nature/birch</Template>
      <Position x="46.78" z="20.84" scale="1.07"/>
      <Orientation y="0.140"/>
    </Entity>
    <Entity uid="278528635">
      <Template>nature/birch</Template>
      <Position x="137.22" z="163.16" scale="1.07"/>
      <Orientation y="0.140"/>
    </Entity>
    <Entity uid="279413697">
      <Template>nature/oak</Template>
      <Position x="88.18" z="11.72" scale="1.15"/>
      <Orientation y="0.996"/>
    </Entity>
    <Entity uid="279730860">
      <Template>nature/oak</Template>
      <Position x="95.82" z="172.28" scale="1.15"/>
      <Orientation y="0.996"/>
    </Entity>
    <Entity uid="280762907">
      <Template>nature/birch</Template>
      <Position x="22.78" z="168.43" scale="0.88"/>
      <Orientation y="0.426"/>
    </Entity>
    <Entity uid="283050001">
      <Template>nature/birch</Template>
      <Position x="161.22" z="15.57" scale="0.88"/>
      <Orientation y="0.426"/>
    </Entity>
    <Entity uid="285242062">
      <Template>nature/birch</Template>
      <Position x="156.22" z="15.49" scale="0.98"/>
      <Orientation y="0.581"/>
    </Entity>
    <Entity uid="285605846">
      <Template>nature/birch</Template>
      <Position x="27.78" z="168.51" scale="0.98"/>
      <Orientation y="0.581"/>
    </Entity>
    <Entity uid="285951041">
      <Template>nature/pine</Template>
      <Position x="140.92" z="18.19" scale="0.96"/>
      <Orientation y="-2.170"/>
    </Entity>
    <Entity uid="287191390">
      <Template>nature/pine</Template>
      <Position x="43.08" z="165.81" scale="0.96"/>
      <Orientation y="-2.170"/>
    </Entity>
    <Entity uid="287859966">
      <Template>nature/birch</Template>
      <Position x="169.66" z="13.83" scale="0.91"/>
      <Orientation y="1.324"/>
    </Entity>
    <Entity uid="290762459">
      <Template>nature/birch</Template>
      <Position x="14.34" z="170.17" scale="0.91"/>
      <Orientation y="1.324"/>
    </Entity>
    <Entity uid="291258041">
      <Template>nature/pine</Template>
      <Position x="105.49" z="169.43" scale="1.05"/>
      <Orientation y="0.259"/>
    </Entity>
    <Entity uid="292065690">
      <Template>nature/pine</Template>
      <Position x="78.51" z="14.57" scale="1.05"/>
      <Orientation y="0.259"/>
    </Entity>
    <Entity uid="292101477">
      <Template>nature/oak</Template>
      <Position x="65.06" z="172.25" scale="0.91"/>
      <Orientation y="-3.104"/>
    </Entity>
    <Entity uid="293007388">
      <Template>nature/oak</Template>
      <Position x="118.94" z="11.75" scale="0.91"/>
      <Orientation y="-3.104"/>
    </Entity>
    <Entity uid="294380056">
      <Template>nature/oak</Template>
      <Position x="130.23" z="153.15" scale="0.94"/>
      <Orientation y="0.960"/>
    </Entity>
    <Entity uid="294878865">
      <Template>nature/oak</Template>
      <Position x="53.77" z="30.85" scale="0.94"/>
      <Orientation y="0.960"/>
    </Entity>
    <Entity uid="295302097">
      <Template>nature/oak</Template>
      <Position x="17.80" z="56.43" scale="1.02"/>
      <Orientation y="-0.067"/>
    </Entity>
    <Entity uid="296176117">
      <Template>nature/oak</Template>
      <Position x="166.20" z="127.57" scale="1.02"/>
      <Orientation y="-0.067"/>
    </Entity>
    <Entity uid="296315365">
      <Template>nature/pine</Template>
      <Position x="76.12" z="164.93" scale="1.04"/>
      <Orientation y="2.983"/>
    </Entity>
    <Entity uid="298493030">
      <Template>nature/pine</Template>
      <Position x="107.88" z="19.07" scale="1.04"/>
      <Orientation y="2.983"/>
    </Entity>
    <Entity uid="298542254">
      <Template>nature/pine</Template>
      <Position x="110.86" z="173.40" scale="1.07"/>
      <Orientation y="1.978"/>
    </Entity>
    <Entity uid="298743939">
      <Template>nature/pine</Template>
      <Position x="73.14" z="10.60" scale="1.07"/>
      <Orientation y="1.978"/>
    </Entity>
    <Entity uid="299409695">
      <Template>nature/birch</Template>
      <Position x="51.16" z="25.47" scale="0.88"/>
      <Orientation y="-2.231"/>
    </Entity>
    <Entity uid="299614990">
      <Template>nature/birch</Template>
      <Position x="132.84" z="158.53" scale="0.88"/>
      <Orientation y="-2.231"/>
    </Entity>
    <Entity uid="299762967">
      <Template>nature/pine</Template>
      <Position x="169.92" z="45.59" scale="1.07"/>
      <Orientation y="-1.815"/>
    </Entity>
    <Entity uid="302121418">
      <Template>nature/pine</Template>
      <Position x="14.08" z="138.41" scale="1.07"/>
      <Orientation y="-1.815"/>
    </Entity>
    <Entity uid="302767486">
      <Template>nature/birch</Template>
      <Position x="45.65" z="27.74" scale="1.04"/>
      <Orientation y="-0.558"/>
    </Entity>
    <Entity uid="304021429">
      <Template>nature/birch</Template>
      <Position x="138.35" z="156.26" scale="1.04"/>
      <Orientation y="-0.558"/>
    </Entity>
    <Entity uid="304073092">
      <Template>nature/pine</Template>
      <Position x="73.96" z="172.74" scale="1.11"/>
      <Orientation y="-0.372"/>
    </Entity>
    <Entity uid="304324581">
      <Template>nature/pine</Template>
      <Position x="110.04" z="11.26" scale="1.11"/>
      <Orientation y="-0.372"/>
    </Entity>
    <Entity uid="304460981">
      <Template>nature/pine</Template>
      <Position x="151.15" z="152.50" scale="1.05"/>
      <Orientation y="2.452"/>
    </Entity>
    <Entity uid="306624844">
      <Template>nature/pine</Template>
      <Position x="32.85" z="31.50" scale="1.05"/>
      <Orientation y="2.452"/>
    </Entity>
    <Entity uid="306736467">
      <Template>nature/pine</Template>
      <Position x="138.07" z="170.68" scale="0.85"/>
      <Orientation y="-1.705"/>
    </Entity>
    <Entity uid="306747695">
      <Template>nature/pine</Template>
      <Position x="45.93" z="13.32" scale="0.85"/>
      <Orientation y="-1.705"/>
    </Entity>
    <Entity uid="307141473">
      <Template>nature/pine</Template>
      <Position x="157.24" z="88.53" scale="0.89"/>
      <Orientation y="1.808"/>
    </Entity>
    <Entity uid="308478420">
      <Template>nature/pine</Template>
      <Position x="26.76" z="95.47" scale="0.89"/>
      <Orientation y="1.808"/>
    </Entity>
    <Entity uid="308792206">
      <Template>nature/oak</Template>
      <Position x="70.71" z="18.09" scale="0.98"/>
      <Orientation y="-1.312"/>
    </Entity>
    <Entity uid="308877479">
      <Template>nature/oak</Template>
      <Position x="113.29" z="165.91" scale="0.98"/>
      <Orientation y="-1.312"/>
    </Entity>
    <Entity uid="309051308">
      <Template>nature/pine</Template>
      <Position x="25.62" z="90.03" scale="0.91"/>
      <Orientation y="-0.235"/>
    </Entity>
    <Entity uid="309248283">
      <Template>nature/pine</Template>
      <Position x="158.38" z="93.97" scale="0.91"/>
      <Orientation y="-0.235"/>
    </Entity>
    <Entity uid="309400468">
      <Template>nature/pine</Template>
      <Position x="171.72" z="136.71" scale="0.96"/>
      <Orientation y="2.092"/>
    </Entity>
    <Entity uid="310454640">
      <Template>nature/pine</Template>
      <Position x="12.28" z="47.29" scale="0.96"/>
      <Orientation y="2.092"/>
    </Entity>
    <Entity uid="310575862">
      <Template>nature/pine</Template>
      <Position x="155.36" z="152.77" scale="0.90"/>
      <Orientation y="0.614"/>
    </Entity>
    <Entity uid="311554427">
      <Template>nature/pine</Template>
      <Position x="28.64" z="31.23" scale="0.90"/>
      <Orientation y="0.614"/>
    </Entity>
    <Entity uid="311834410">
      <Template>nature/pine</Template>
      <Position x="96.88" z="169.41" scale="1.05"/>
      <Orientation y="-0.844"/>
    </Entity>
    <Entity uid="312411929">
      <Template>nature/pine</Template>
      <Position x="87.12" z="14.59" scale="1.05"/>
      <Orientation y="-0.844"/>
    </Entity>
    <Entity uid="312457150">
      <Template>nature/oak</Template>
      <Position x="124.59" z="168.86" scale="0.93"/>
      <Orientation y="-2.276"/>
    </Entity>
    <Entity uid="312515028">
      <Template>nature/oak</Template>
      <Position x="59.41" z="15.14" scale="0.93"/>
      <Orientation y="-2.276"/>
    </Entity>
    <Entity uid="313121583">
      <Template>nature/oak</Template>
      <Position x="170.60" z="132.30" scale="1.08"/>
      <Orientation y="-1.462"/>
    </Entity>
    <Entity uid="313964084">
      <Template>nature/oak</Template>
      <Position x="13.40" z="51.70" scale="1.08"/>
      <Orientation y="-1.462"/>
    </Entity>
    <Entity uid="314426917">
      <Template>nature/pine</Template>
      <Position x="165.85" z="114.04" scale="0.98"/>
      <Orientation y="2.187"/>
    </Entity>
    <Entity uid="314946189">
      <Template>nature/pine</Template>
      <Position x="18.15" z="69.96" scale="0.98"/>
      <Orientation y="2.187"/>
    </Entity>
    <Entity uid="315757009">
      <Template>nature/oak</Template>
      <Position x="21.28" z="60.59" scale="1.06"/>
      <Orientation y="1.368"/>
    </Entity>
    <Entity uid="316635529">
      <Template>nature/oak</Template>
      <Position x="162.72" z="123.41" scale="1.06"/>
      <Orientation y="1.368"/>
    </Entity>
    <Entity uid="317783213">
      <Template>nature/oak</Template>
      <Position x="172.90" z="86.97" scale="0.94"/>
      <Orientation y="1.996"/>
    </Entity>
    <Entity uid="318147674">
      <Template>nature/oak</Template>
      <Position x="11.10" z="97.03" scale="0.94"/>
      <Orientation y="1.996"/>
    </Entity>
    <Entity uid="318752225">
      <Template>nature/pine</Template>
      <Position x="38.66" z="79.48" scale="0.88"/>
      <Orientation y="-2.639"/>
    </Entity>
    <Entity uid="318966475">
      <Template>nature/pine</Template>
      <Position x="145.34" z="104.52" scale="0.88"/>
      <Orientation y="-2.639"/>
    </Entity>
    <Entity uid="319451059">
      <Template>nature/pine</Template>
      <Position x="170.17" z="72.40" scale="1.11"/>
      <Orientation y="-2.599"/>
    </Entity>
    <Entity uid="319607502">
      <Template>nature/pine</Template>
      <Position x="13.83" z="111.60" scale="1.11"/>
      <Orientation y="-2.599"/>
    </Entity>
    <Entity uid="320257675">
      <Template>nature/birch</Template>
      <Position x="157.47" z="134.10" scale="1.06"/>
      <Orientation y="-1.193"/>
    </Entity>
    <Entity uid="320779234">
      <Template>nature/birch</Template>
      <Position x="26.53" z="49.90" scale="1.06"/>
      <Orientation y="-1.193"/>
    </Entity>
    <Entity uid="322611425">
      <Template>nature/birch</Template>
      <Position x="117.73" z="163.92" scale="0.98"/>
      <Orientation y="-3.102"/>
    </Entity>
    <Entity uid="323789921">
      <Template>nature/birch</Template>
      <Position x="66.27" z="20.08" scale="0.98"/>
      <Orientation y="-3.102"/>
    </Entity>
    <Entity uid="324423094">
      <Template>nature/pine</Template>
      <Position x="73.13" z="75.81" scale="0.89"/>
      <Orientation y="-2.844"/>
    </Entity>
    <Entity uid="324553203">
      <Template>nature/pine</Template>
      <Position x="110.87" z="108.19" scale="0.89"/>
      <Orientation y="-2.844"/>
    </Entity>
    <Entity uid="324668350">
      <Template>nature/oak</Template>
      <Position x="52.83" z="36.57" scale="0.94"/>
      <Orientation y="-1.525"/>
    </Entity>
    <Entity uid="324816156">
      <Template>nature/oak</Template>
      <Position x="131.17" z="147.43" scale="0.94"/>
      <Orientation y="-1.525"/>
    </Entity>
    <Entity uid="325037541">
      <Template>nature/pine</Template>
      <Position x="77.44" z="171.25" scale="0.88"/>
      <Orientation y="-0.947"/>
    </Entity>
    <Entity uid="325288036">
      <Template>nature/pine</Template>
      <Position x="106.56" z="12.75" scale="0.88"/>
      <Orientation y="-0.947"/>
    </Entity>
    <Entity uid="325405921">
      <Template>nature/oak</Template>
      <Position x="173.25" z="126.21" scale="1.04"/>
      <Orientation y="0.675"/>
    </Entity>
    <Entity uid="325666473">
      <Template>nature/oak</Template>
      <Position x="10.75" z="57.79" scale="1.04"/>
      <Orientation y="0.675"/>
    </Entity>
    <Entity uid="326012784">
      <Template>nature/oak</Template>
      <Position x="18.41" z="44.55" scale="1.02"/>
      <Orientation y="-1.956"/>
    </Entity>
    <Entity uid="326349480">
      <Template>nature/oak</Template>
      <Position x="165.59" z="139.45" scale="1.02"/>
      <Orientation y="-1.956"/>
    </Entity>
    <Entity uid="326513760">
      <Template>nature/pine</Template>
      <Position x="165.25" z="142.50" scale="1.05"/>
      <Orientation y="1.867"/>
    </Entity>
    <Entity uid="326757577">
      <Template>nature/pine</Template>
      <Position x="18.75" z="41.50" scale="1.05"/>
      <Orientation y="1.867"/>
    </Entity>
    <Entity uid="327825100">
      <Template>nature/oak</Template>
      <Position x="121.07" z="94.32" scale="0.93"/>
      <Orientation y="-2.819"/>
    </Entity>
    <Entity uid="327932819">
      <Template>nature/oak</Template>
      <Position x="62.93" z="89.68" scale="0.93"/>
      <Orientation y="-2.819"/>
    </Entity>
    <Entity uid="328020203">
      <Template>nature/pine</Template>
      <Position x="39.60" z="69.23" scale="1.12"/>
      <Orientation y="0.855"/>
    </Entity>
    <Entity uid="332189199">
      <Template>nature/pine</Template>
      <Position x="144.40" z="114.77" scale="1.12"/>
      <Orientation y="0.855"/>
    </Entity>
    <Entity uid="332343682">
      <Template>nature/pine</Template>
      <Position x="167.29" z="41.15" scale="1.07"/>
      <Orientation y="-2.382"/>
    </Entity>
    <Entity uid="332520674">
      <Template>nature/pine</Template>
      <Position x="16.71" z="142.85" scale="1.07"/>
      <Orientation y="-2.382"/>
    </Entity>
    <Entity uid="333220166">
      <Template>nature/pine</Template>
      <Position x="72.94" z="86.32" scale="0.91"/>
      <Orientation y="0.488"/>
    </Entity>
    <Entity uid="334237513">
      <Template>nature/pine</Template>
      <Position x="111.06" z="97.68" scale="0.91"/>
      <Orientation y="0.488"/>
    </Entity>
    <Entity uid="334491723">
      <Template>nature/oak</Template>
      <Position x="53.18" z="16.25" scale="1.10"/>
      <Orientation y="-0.088"/>
    </Entity>
    <Entity uid="337722203">
      <Template>nature/oak</Template>
      <Position x="130.82" z="167.75" scale="1.10"/>
      <Orientation y="-0.088"/>
    </Entity>
    <Entity uid="338023336">
      <Template>nature/pine</Template>
      <Position x="158.04" z="154.76" scale="0.97"/>
      <Orientation y="0.036"/>
    </Entity>
    <Entity uid="338293180">
      <Template>nature/pine</Template>
      <Position x="25.96" z="29.24" scale="0.97"/>
      <Orientation y="0.036"/>
    </Entity>
    <Entity uid="338374154">
      <Template>nature/pine</Template>
      <Position x="17.96" z="27.49" scale="1.10"/>
      <Orientation y="1.147"/>
    </Entity>
    <Entity uid="338835186">
      <Template>nature/pine</Template>
      <Position x="166.04" z="156.51" scale="1.10"/>
      <Orientation y="1.147"/>
    </Entity>
    <Entity uid="339365373">
      <Template>nature/pine</Template>
      <Position x="155.56" z="157.01" scale="0.93"/>
      <Orientation y="2.735"/>
    </Entity>
    <Entity uid="340328289">
      <Template>nature/pine</Template>
      <Position x="28.44" z="26.99" scale="0.93"/>
      <Orientation y="2.735"/>
    </Entity>
    <Entity uid="340697235">
      <Template>nature/birch</Template>
      <Position x="45.97" z="35.07" scale="1.02"/>
      <Orientation y="-0.300"/>
    </Entity>
    <Entity uid="340738568">
      <Template>nature/birch</Template>
      <Position x="138.03" z="148.93" scale="1.02"/>
      <Orientation y="-0.300"/>
    </Entity>
    <Entity uid="341005841">
      <Template>nature/birch</Template>
      <Position x="169.04" z="20.58" scale="1.00"/>
      <Orientation y="3.059"/>
    </Entity>
    <Entity uid="341476744">
      <Template>nature/birch</Template>
      <Position x="14.96" z="163.42" scale="1.00"/>
      <Orientation y="3.059"/>
    </Entity>
    <Entity uid="342372554">
      <Template>nature/birch</Template>
      <Position x="117.77" z="93.81" scale="0.99"/>
      <Orientation y="-0.460"/>
    </Entity>
    <Entity uid="343727381">
      <Template>nature/birch</Template>
      <Position x="66.23" z="90.19" scale="0.99"/>
      <Orientation y="-0.460"/>
    </Entity>
    <Entity uid="344209604">
      <Template>nature/birch</Template>
      <Position x="100.27" z="60.28" scale="1.10"/>
      <Orientation y="2.046"/>
    </Entity>
    <Entity uid="344684697">
      <Template>nature/birch</Template>
      <Position x="83.73" z="123.72" scale="1.10"/>
      <Orientation y="2.046"/>
    </Entity>
    <Entity uid="345051399">
      <Template>nature/oak</Template>
      <Position x="145.43" z="32.27" scale="1.09"/>
      <Orientation y="2.280"/>
    </Entity>
    <Entity uid="345137557">
      <Template>nature/oak</Template>
      <Position x="38.57" z="151.73" scale="1.09"/>
      <Orientation y="2.280"/>
    </Entity>
    <Entity uid="345683540">
      <Template>nature/birch</Template>
      <Position x="34.03" z="124.70" scale="0.91"/>
      <Orientation y="-0.294"/>
    </Entity>
    <Entity uid="345743155">
      <Template>nature/birch</Template>
      <Position x="149.97" z="59.30" scale="0.91"/>
      <Orientation y="-0.294"/>
    </Entity>
    <Entity uid="345765528">
      <Template>nature/birch</Template>
      <Position x="44.09" z="118.83" scale="1.05"/>
      <Orientation y="-1.884"/>
    </Entity>
    <Entity uid="345809165">
      <Template>nature/birch</Template>
      <Position x="139.91" z="65.17" scale="1.05"/>
      <Orientation y="-1.884"/>
    </Entity>
    <Entity uid="346608771">
      <Template>nature/bush</Template>
      <Position x="156.10" z="145.86" scale="1.05"/>
      <Orientation y="0.027"/>
    </Entity>
    <Entity uid="348034545">
      <Template>nature/bush</Template>
      <Position x="27.90" z="38.14" scale="1.05"/>
      <Orientation y="0.027"/>
    </Entity>
    <Entity uid="348569631">
      <Template>nature/bush</Template>
      <Position x="153.86" z="72.33" scale="1.14"/>
      <Orientation y="2.709"/>
    </Entity>
    <Entity uid="348642857">
      <Template>nature/bush</Template>
      <Position x="30.14" z="111.67" scale="1.14"/>
      <Orientation y="2.709"/>
    </Entity>
    <Entity uid="349513674">
      <Template>nature/bush</Template>
      <Position x="91.00" z="72.27" scale="1.01"/>
      <Orientation y="-0.100"/>
    </Entity>
    <Entity uid="349532033">
      <Template>nature/bush</Template>
      <Position x="93.00" z="111.73" scale="1.01"/>
      <Orientation y="-0.100"/>
    </Entity>
    <Entity uid="349604378">
      <Template>nature/bush</Template>
      <Position x="77.77" z="147.88" scale="0.88"/>
      <Orientation y="-0.706"/>
    </Entity>
    <Entity uid="350608862">
      <Template>nature/bush</Template>
      <Position x="106.23" z="36.12" scale="0.88"/>
      <Orientation y="-0.706"/>
    </Entity>
    <Entity uid="351454235">
      <Template>nature/bush</Template>
      <Position x="128.59" z="20.03" scale="1.06"/>
      <Orientation y="0.600"/>
    </Entity>
    <Entity uid="351946300">
      <Template>nature/bush</Template>
      <Position x="55.41" z="163.97" scale="1.06"/>
      <Orientation y="0.600"/>
    </Entity>
    <Entity uid="353363803">
      <Template>nature/bush</Template>
      <Position x="95.48" z="105.61" scale="1.10"/>
      <Orientation y="2.366"/>
    </Entity>
    <Entity uid="354096374">
      <Template>nature/bush</Template>
      <Position x="88.52" z="78.39" scale="1.10"/>
      <Orientation y="2.366"/>
    </Entity>
    <Entity uid="354128324">
      <Template>nature/bush</Template>
      <Position x="107.87" z="113.95" scale="0.98"/>
      <Orientation y="-0.233"/>
    </Entity>
    <Entity uid="354147951">
      <Template>nature/bush</Template>
      <Position x="76.13" z="70.05" scale="0.98"/>
      <Orientation y="-0.233"/>
    </Entity>
    <Entity uid="354695009">
      <Template>nature/bush</Template>
      <Position x="21.62" z="77.37" scale="1.08"/>
      <Orientation y="-0.004"/>
    </Entity>
    <Entity uid="354887872">
      <Template>nature/bush</Template>
      <Position x="162.38" z="106.63" scale="1.08"/>
      <Orientation y="-0.004"/>
    </Entity>
    <Entity uid="355227935">
      <Template>nature/bush</Template>
      <Position x="20.74" z="127.54" scale="0.91"/>
      <Orientation y="0.947"/>
    </Entity>
    <Entity uid="356021279">
      <Template>nature/bush</Template>
      <Position x="163.26" z="56.46" scale="0.91"/>
      <Orientation y="0.947"/>
    </Entity>
    <Entity uid="356419745">
      <Template>nature/bush</Template>
      <Position x="17.93" z="163.64" scale="1.08"/>
      <Orientation y="2.010"/>
    </Entity>
    <Entity uid="356431970">
      <Template>nature/bush</Template>
      <Position x="166.07" z="20.36" scale="1.08"/>
      <Orientation y="2.010"/>
    </Entity>
    <Entity uid="356858879">
      <Template>nature/bush</Template>
      <Position x="157.57" z="18.84" scale="1.14"/>
      <Orientation y="2.900"/>
    </Entity>
    <Entity uid="357706887">
      <Template>nature/bush</Template>
      <Position x="26.43" z="165.16" scale="1.14"/>
      <Orientation y="2.900"/>
    </Entity>
    <Entity uid="357912234">
      <Template>nature/bush</Template>
      <Position x="103.66" z="36.95" scale="0.93"/>
      <Orientation y="-0.668"/>
    </Entity>
    <Entity uid="358776823">
      <Template>nature/bush</Template>
      <Position x="80.34" z="147.05" scale="0.93"/>
      <Orientation y="-0.668"/>
    </Entity>
    <Entity uid="360944631">
      <Template>nature/bush</Template>
      <Position x="113.84" z="21.20" scale="0.92"/>
      <Orientation y="0.252"/>
    </Entity>
    <Entity uid="362073474">
      <Template>nature/bush</Template>
      <Position x="70.16" z="162.80" scale="0.92"/>
      <Orientation y="0.252"/>
    </Entity>
    <Entity uid="362425773">
      <Template>nature/bush</Template>
      <Position x="148.32" z="168.65" scale="0.86"/>
      <Orientation y="2.864"/>
    </Entity>
    <Entity uid="364425065">
      <Template>nature/bush</Template>
      <Position x="35.68" z="15.35" scale="0.86"/>
      <Orientation y="2.864"/>
    </Entity>
    <Entity uid="365642594">
      <Template>nature/bush</Template>
      <Position x="121.53" z="25.77" scale="1.10"/>
      <Orientation y="2.606"/>
    </Entity>
    <Entity uid="366212422">
      <Template>nature/bush</Template>
      <Position x="62.47" z="158.23" scale="1.10"/>
      <Orientation y="2.606"/>
    </Entity>
    <Entity uid="367720351">
      <Template>nature/bush</Template>
      <Position x="90.74" z="107.27" scale="0.95"/>
      <Orientation y="-1.039"/>
    </Entity>
    <Entity uid="368520088">
      <Template>nature/bush</Template>
      <Position x="93.26" z="76.73" scale="0.95"/>
      <Orientation y="-1.039"/>
    </Entity>
    <Entity uid="370345346">
      <Template>nature/bush</Template>
      <Position x="107.35" z="166.74" scale="0.92"/>
      <Orientation y="-2.613"/>
    </Entity>
    <Entity uid="371043174">
      <Template>nature/bush</Template>
      <Position x="76.65" z="17.26" scale="0.92"/>
      <Orientation y="-2.613"/>
    </Entity>
    <Entity uid="372620087">
      <Template>nature/bush</Template>
      <Position x="69.97" z="31.88" scale="1.00"/>
      <Orientation y="-0.085"/>
    </Entity>
    <Entity uid="373736164">
      <Template>nature/bush</Template>
      <Position x="114.03" z="152.12" scale="1.00"/>
      <Orientation y="-0.085"/>
    </Entity>
    <Entity uid="373767477">
      <Template>nature/bush</Template>
      <Position x="20.53" z="125.25" scale="1.12"/>
      <Orientation y="0.056"/>
    </Entity>
    <Entity uid="375079883">
      <Template>nature/bush</Template>
      <Position x="163.47" z="58.75" scale="1.12"/>
      <Orientation y="0.056"/>
    </Entity>
    <Entity uid="375845389">
      <Template>nature/flowers</Template>
      <Position x="67.31" z="70.17" scale="0.91"/>
      <Orientation y="-2.165"/>
    </Entity>
    <Entity uid="376982223">
      <Template>nature/flowers</Template>
      <Position x="116.69" z="113.83" scale="0.91"/>
      <Orientation y="-2.165"/>
    </Entity>
    <Entity uid="378793618">
      <Template>nature/flowers</Template>
      <Position x="145.02" z="101.29" scale="0.98"/>
      <Orientation y="-2.871"/>
    </Entity>
    <Entity uid="380140477">
      <Template>nature/flowers</Template>
      <Position x="38.98" z="82.71" scale="0.98"/>
      <Orientation y="-2.871"/>
    </Entity>
    <Entity uid="380212561">
      <Template>nature/flowers</Template>
      <Position x="51.47" z="158.50" scale="1.02"/>
      <Orientation y="-1.952"/>
    </Entity>
    <Entity uid="380224679">
      <Template>nature/flowers</Template>
      <Position x="132.53" z="25.50" scale="1.02"/>
      <Orientation y="-1.952"/>
    </Entity>
    <Entity uid="381314785">
      <Template>nature/flowers</Template>
      <Position x="76.54" z="79.84" scale="1.07"/>
      <Orientation y="1.318"/>
    </Entity>
    <Entity uid="381950727">
      <Template>nature/flowers</Template>
      <Position x="107.46" z="104.16" scale="1.07"/>
      <Orientation y="1.318"/>
    </Entity>
    <Entity uid="382658079">
      <Template>nature/flowers</Template>
      <Position x="54.14" z="79.71" scale="1.12"/>
      <Orientation y="2.037"/>
    </Entity>
    <Entity uid="383028521">
      <Template>nature/flowers</Template>
      <Position x="129.86" z="104.29" scale="1.12"/>
      <Orientation y="2.037"/>
    </Entity>
    <Entity uid="383644454">
      <Template>nature/flowers</Template>
      <Position x="87.70" z="146.30" scale="0.96"/>
      <Orientation y="-0.361"/>
    </Entity>
    <Entity uid="383886267">
      <Template>nature/flowers</Template>
      <Position x="96.30" z="37.70" scale="0.96"/>
      <Orientation y="-0.361"/>
    </Entity>
    <Entity uid="383938344">
      <Template>nature/flowers</Template>
      <Position x="64.78" z="38.03" scale="1.03"/>
      <Orientation y="-2.005"/>
    </Entity>
    <Entity uid="383999944">
      <Template>nature/flowers</Template>
      <Position x="119.22" z="145.97" scale="1.03"/>
      <Orientation y="-2.005"/>
    </Entity>
    <Entity uid="384174439">
      <Template>nature/flowers</Template>
      <Position x="90.74" z="39.54" scale="0.85"/>
      <Orientation y="1.797"/>
    </Entity>
    <Entity uid="384316683">
      <Template>nature/flowers</Template>
      <Position x="93.26" z="144.46" scale="0.85"/>
      <Orientation y="1.797"/>
    </Entity>
    <Entity uid="384561300">
      <Template>nature/flowers</Template>
      <Position x="41.34" z="24.92" scale="0.88"/>
      <Orientation y="1.983"/>
    </Entity>
    <Entity uid="384590384">
      <Template>nature/flowers</Template>
      <Position x="142.66" z="159.08" scale="0.88"/>
      <Orientation y="1.983"/>
    </Entity>
    <Entity uid="384716247">
      <Template>nature/flowers</Template>
      <Position x="73.86" z="78.09" scale="1.07"/>
      <Orientation y="-2.739"/>
    </Entity>
    <Entity uid="386288113">
      <Template>nature/flowers</Template>
      <Position x="110.14" z="105.91" scale="1.07"/>
      <Orientation y="-2.739"/>
    </Entity>
    <Entity uid="388261063">
      <Template>nature/flowers</Template>
      <Position x="54.26" z="160.44" scale="1.05"/>
      <Orientation y="-2.112"/>
    </Entity>
    <Entity uid="389046376">
      <Template>nature/flowers</Template>
      <Position x="129.74" z="23.56" scale="1.05"/>
      <Orientation y="-2.112"/>
    </Entity>
    <Entity uid="389351552">
      <Template>nature/flowers</Template>
      <Position x="107.39" z="136.87" scale="1.12"/>
      <Orientation y="-1.426"/>
    </Entity>
    <Entity uid="390030789">
      <Template>nature/flowers</Template>
      <Position x="76.61" z="47.13" scale="1.12"/>
      <Orientation y="-1.426"/>
    </Entity>
    <Entity uid="390711040">
      <Template>nature/flowers</Template>
      <Position x="119.33" z="114.29" scale="1.10"/>
      <Orientation y="1.887"/>
    </Entity>
    <Entity uid="390868153">
      <Template>nature/flowers</Template>
      <Position x="64.67" z="69.71" scale="1.10"/>
      <Orientation y="1.887"/>
    </Entity>
    <Entity uid="391417746">
      <Template>nature/flowers</Template>
      <Position x="63.27" z="100.77" scale="1.06"/>
      <Orientation y="-2.934"/>
    </Entity>
    <Entity uid="392450406">
      <Template>nature/flowers</Template>
      <Position x="120.73" z="83.23" scale="1.06"/>
      <Orientation y="-2.934"/>
    </Entity>
    <Entity uid="393901757">
      <Template>nature/flowers</Template>
      <Position x="92.85" z="146.98" scale="1.01"/>
      <Orientation y="2.079"/>
    </Entity>
    <Entity uid="394493307">
      <Template>nature/flowers</Template>
      <Position x="91.15" z="37.02" scale="1.01"/>
      <Orientation y="2.079"/>
    </Entity>
    <Entity uid="395006580">
      <Template>nature/flowers</Template>
      <Position x="114.28" z="137.23" scale="1.05"/>
      <Orientation y="-2.516"/>
    </Entity>
    <Entity uid="395384212">
      <Template>nature/flowers</Template>
      <Position x="69.72" z="46.77" scale="1.05"/>
      <Orientation y="-2.516"/>
    </Entity>
    <Entity uid="396150879">
      <Template>nature/flowers</Template>
      <Position x="148.23" z="100.72" scale="0.85"/>
      <Orientation y="-1.526"/>
    </Entity>
    <Entity uid="396994271">
      <Template>nature/flowers</Template>
      <Position x="35.77" z="83.28" scale="0.85"/>
      <Orientation y="-1.526"/>
    </Entity>
    <Entity uid="397655522">
      <Template>nature/flowers</Template>
      <Position x="115.88" z="106.67" scale="0.95"/>
      <Orientation y="-0.366"/>
    </Entity>
    <Entity uid="398002050">
      <Template>nature/flowers</Template>
      <Position x="68.12" z="77.33" scale="0.95"/>
      <Orientation y="-0.366"/>
    </Entity>
    <Entity uid="398301379">
      <Template>nature/flowers</Template>
      <Position x="144.75" z="149.44" scale="1.00"/>
      <Orientation y="-3.090"/>
    </Entity>
    <Entity uid="398348240">
      <Template>nature/flowers</Template>
      <Position x="39.25" z="34.56" scale="1.00"/>
      <Orientation y="-3.090"/>
    </Entity>
    <Entity uid="398611884">
      <Template>nature/flowers</Template>
      <Position x="80.31" z="125.80" scale="1.01"/>
      <Orientation y="1.208"/>
    </Entity>
    <Entity uid="399175906">
      <Template>nature/flowers</Template>
      <Position x="103.69" z="58.20" scale="1.01"/>
      <Orientation y="1.208"/>
    </Entity>
    <Entity uid="399981219">
      <Template>nature/flowers</Template>
      <Position x="106.03" z="46.88" scale="0.95"/>
      <Orientation y="0.303"/>
    </Entity>
    <Entity uid="400227822">
      <Template>nature/flowers</Template>
      <Position x="77.97" z="137.12" scale="0.95"/>
      <Orientation y="0.303"/>
    </Entity>
    <Entity uid="400667356">
      <Template>nature/flowers</Template>
      <Position x="144.90" z="163.85" scale="1.10"/>
      <Orientation y="-2.239"/>
    </Entity>
    <Entity uid="401842509">
      <Template>nature/flowers</Template>
      <Position x="39.10" z="20.15" scale="1.10"/>
      <Orientation y="-2.239"/>
    </Entity>
    <Entity uid="401939494">
      <Template>nature/flowers</Template>
      <Position x="37.65" z="30.49" scale="1.15"/>
      <Orientation y="-3.043"/>
    </Entity>
    <Entity uid="402802091">
      <Template>nature/flowers</Template>
      <Position x="146.35" z="153.51" scale="1.15"/>
      <Orientation y="-3.043"/>
    </Entity>
    <Entity uid="402998275">
      <Template>nature/flowers</Template>
      <Position x="143.81" z="102.87" scale="1.00"/>
      <Orientation y="0.905"/>
    </Entity>
    <Entity uid="403983056">
      <Template>nature/flowers</Template>
      <Position x="40.19" z="81.13" scale="1.00"/>
      <Orientation y="0.905"/>
    </Entity>
    <Entity uid="404194731">
      <Template>nature/flowers</Template>
      <Position x="41.88" z="20.37" scale="1.14"/>
      <Orientation y="-0.372"/>
    </Entity>
    <Entity uid="404458168">
      <Template>nature/flowers</Template>
      <Position x="142.12" z="163.63" scale="1.14"/>
      <Orientation y="-0.372"/>
    </Entity>
    <Entity uid="404506693">
      <Template>nature/flowers</Template>
      <Position x="89.39" z="147.62" scale="1.15"/>
      <Orientation y="-0.903"/>
    </Entity>
    <Entity uid="404641705">
      <Template>nature/flowers</Template>
      <Position x="94.61" z="36.38" scale="1.15"/>
      <Orientation y="-0.903"/>
    </Entity>
    <Entity uid="405047967">
      <Template>nature/flowers</Template>
      <Position x="152.61" z="24.53" scale="1.02"/>
      <Orientation y="1.472"/>
    </Entity>
    <Entity uid="405413802">
      <Template>nature/flowers</Template>
      <Position x="31.39" z="159.47" scale="1.02"/>
      <Orientation y="1.472"/>
    </Entity>
    <Entity uid="406278649">
      <Template>nature/flowers</Template>
      <Position x="37.84" z="154.05" scale="0.96"/>
      <Orientation y="-2.675"/>
    </Entity>
    <Entity uid="406341341">
      <Template>nature/flowers</Template>
      <Position x="146.16" z="29.95" scale="0.96"/>
      <Orientation y="-2.675"/>
    </Entity>
    <Entity uid="406550689">
      <Template>nature/flowers</Template>
      <Position x="61.71" z="99.40" scale="1.02"/>
      <Orientation y="0.892"/>
    </Entity>
    <Entity uid="407079564">
      <Template>nature/flowers</Template>
      <Position x="122.29" z="84.60" scale="1.02"/>
      <Orientation y="0.892"/>
    </Entity>
    <Entity uid="407086438">
      <Template>nature/flowers</Template>
      <Position x="33.80" z="87.00" scale="0.96"/>
      <Orientation y="-2.823"/>
    </Entity>
    <Entity uid="407217849">
      <Template>nature/flowers</Template>
      <Position x="150.20" z="97.00" scale="0.96"/>
      <Orientation y="-2.823"/>
    </Entity>
    <Entity uid="407577275">
      <Template>nature/flowers</Template>
      <Position x="86.01" z="62.82" scale="0.92"/>
      <Orientation y="-1.628"/>
    </Entity>
    <Entity uid="408818860">
      <Template>nature/flowers</Template>
      <Position x="97.99" z="121.18" scale="0.92"/>
      <Orientation y="-1.628"/>
    </Entity>
    <Entity uid="408930359">
      <Template>nature/flowers</Template>
      <Position x="62.76" z="69.54" scale="0.89"/>
      <Orientation y="-0.491"/>
    </Entity>
    <Entity uid="409430749">
      <Template>nature/flowers</Template>
      <Position x="121.24" z="114.46" scale="0.89"/>
      <Orientation y="-0.491"/>
    </Entity>
    <Entity uid="410281846">
      <Template>nature/flowers</Template>
      <Position x="95.51" z="57.68" scale="1.14"/>
      <Orientation y="-2.535"/>
    </Entity>
    <Entity uid="411001035">
      <Template>nature/flowers</Template>
      <Position x="88.49" z="126.32" scale="1.14"/>
      <Orientation y="-2.535"/>
    </Entity>
    <Entity uid="411230588">
      <Template>nature/flowers</Template>
      <Position x="78.17" z="81.08" scale="0.92"/>
      <Orientation y="1.863"/>
    </Entity>
    <Entity uid="411482295">
      <Template>nature/flowers</Template>
      <Position x="105.83" z="102.92" scale="0.92"/>
      <Orientation y="1.863"/>
    </Entity>
    <Entity uid="411725172">
      <Template>nature/flowers</Template>
      <Position x="112.95" z="116.53" scale="1.04"/>
      <Orientation y="2.721"/>
    </Entity>
    <Entity uid="411815810">
      <Template>nature/flowers</Template>
      <Position x="71.05" z="67.47" scale="1.04"/>
      <Orientation y="2.721"/>
    </Entity>
    <Entity uid="412136412">
      <Template>nature/flowers</Template>
      <Position x="87.46" z="81.11" scale="1.07"/>
      <Orientation y="-0.840"/>
    </Entity>
    <Entity uid="412353915">
      <Template>nature/flowers</Template>
      <Position x="96.54" z="102.89" scale="1.07"/>
      <Orientation y="-0.840"/>
    </Entity>
    <Entity uid="412910688">
      <Template>nature/flowers</Template>
      <Position x="72.80" z="36.32" scale="0.96"/>
      <Orientation y="0.866"/>
    </Entity>
    <Entity uid="413671297">
      <Template>nature/flowers</Template>
      <Position x="111.20" z="147.68" scale="0.96"/>
      <Orientation y="0.866"/>
    </Entity>
    <Entity uid="413993951">
      <Template>nature/flowers</Template>
      <Position x="92.26" z="123.53" scale="1.05"/>
      <Orientation y="-1.454"/>
    </Entity>
    <Entity uid="414019942">
      <Template>nature/flowers</Template>
      <Position x="91.74" z="60.47" scale="1.05"/>
      <Orientation y="-1.454"/>
    </Entity>
    <Entity uid="414929525">
      <Template>nature/flowers</Template>
      <Position x="69.89" z="69.16" scale="1.10"/>
      <Orientation y="-1.791"/>
    </Entity>
    <Entity uid="415718415">
      <Template>nature/flowers</Template>
      <Position x="114.11" z="114.84" scale="1.10"/>
      <Orientation y="-1.791"/>
    </Entity>
    <Entity uid="416258462">
      <Template>nature/flowers</Template>
      <Position x="150.10" z="95.10" scale="1.09"/>
      <Orientation y="-0.642"/>
    </Entity>
    <Entity uid="416898563">
      <Template>nature/flowers</Template>
      <Position x="33.90" z="88.90" scale="1.09"/>
      <Orientation y="-0.642"/>
    </Entity>
    <Entity uid="416903686">
      <Template>nature/flowers</Template>
      <Position x="65.06" z="66.33" scale="1.09"/>
      <Orientation y="0.620"/>
    </Entity>
    <Entity uid="416929213">
      <Template>nature/flowers</Template>
      <Position x="118.94" z="117.67" scale="1.09"/>
      <Orientation y="0.620"/>
    </Entity>
    <Entity uid="418937417">
      <Template>nature/flowers</Template>
      <Position x="72.81" z="141.17" scale="1.12"/>
      <Orientation y="-0.002"/>
    </Entity>
    <Entity uid="419000215">
      <Template>nature/flowers</Template>
      <Position x="111.19" z="42.83" scale="1.12"/>
      <Orientation y="-0.002"/>
    </Entity>
    <Entity uid="420115584">
      <Template>nature/reeds</Template>
      <Position x="55.17" z="124.56" scale="0.98"/>
      <Orientation y="-0.607"/>
    </Entity>
    <Entity uid="420252806">
      <Template>nature/reeds</Template>
      <Position x="128.83" z="59.44" scale="0.98"/>
      <Orientation y="-0.607"/>
    </Entity>
    <Entity uid="420413483">
      <Template>nature/reeds</Template>
      <Position x="11.19" z="114.36" scale="1.04"/>
      <Orientation y="-2.485"/>
    </Entity>
    <Entity uid="420617566">
      <Template>nature/reeds</Template>
      <Position x="172.81" z="69.64" scale="1.04"/>
      <Orientation y="-2.485"/>
    </Entity>
    <Entity uid="420688034">
      <Template>nature/reeds</Template>
      <Position x="174.95" z="150.72" scale="0.97"/>
      <Orientation y="-0.858"/>
    </Entity>
    <Entity uid="420766611">
      <Template>nature/reeds</Template>
      <Position x="9.05" z="33.28" scale="0.97"/>
      <Orientation y="-0.858"/>
    </Entity>
    <Entity uid="421414786">
      <Template>nature/reeds</Template>
      <Position x="130.45" z="61.49" scale="0.91"/>
      <Orientation y="-0.946"/>
    </Entity>
    <Entity uid="421616245">
      <Template>nature/reeds</Template>
      <Position x="53.55" z="122.51" scale="0.91"/>
      <Orientation y="-0.946"/>
    </Entity>
    <Entity uid="422006674">
      <Template>nature/reeds</Template>
      <Position x="53.96" z="132.91" scale="1.10"/>
      <Orientation y="0.527"/>
    </Entity>
    <Entity uid="422882010">
      <Template>nature/reeds</Template>
      <Position x="130.04" z="51.09" scale="1.10"/>
      <Orientation y="0.527"/>
    </Entity>
    <Entity uid="422971139">
      <Template>nature/reeds</Template>
      <Position x="81.89" z="9.31" scale="1.14"/>
      <Orientation y="-2.007"/>
    </Entity>
    <Entity uid="423021577">
      <Template>nature/reeds</Template>
      <Position x="102.11" z="174.69" scale="1.14"/>
      <Orientation y="-2.007"/>
    </Entity>
    <Entity uid="426571087">
      <Template>nature/reeds</Template>
      <Position x="52.77" z="133.54" scale="0.96"/>
      <Orientation y="1.081"/>
    </Entity>
    <Entity uid="427269576">
      <Template>nature/reeds</Template>
      <Position x="131.23" z="50.46" scale="0.96"/>
      <Orientation y="1.081"/>
    </Entity>
    <Entity uid="427471845">
      <Template>nature/reeds</Template>
      <Position x="175.21" z="82.65" scale="0.90"/>
      <Orientation y="0.441"/>
    </Entity>
    <Entity uid="427802564">
      <Template>nature/reeds</Template>
      <Position x="8.79" z="101.35" scale="0.90"/>
      <Orientation y="0.441"/>
    </Entity>
    <Entity uid="428402834">
      <Template>nature/reeds</Template>
      <Position x="27.42" z="155.14" scale="1.05"/>
      <Orientation y="-0.492"/>
    </Entity>
    <Entity uid="428971555">
      <Template>nature/reeds</Template>
      <Position x="156.58" z="28.86" scale="1.05"/>
      <Orientation y="-0.492"/>
    </Entity>
    <Entity uid="429081422">
      <Template>nature/reeds</Template>
      <Position x="49.33" z="9.27" scale="0.99"/>
      <Orientation y="-2.617"/>
    </Entity>
    <Entity uid="429951613">
      <Template>nature/reeds</Template>
      <Position x="134.67" z="174.73" scale="0.99"/>
      <Orientation y="-2.617"/>
    </Entity>
    <Entity uid="430468486">
      <Template>nature/reeds</Template>
      <Position x="129.10" z="63.27" scale="1.11"/>
      <Orientation y="0.788"/>
    </Entity>
    <Entity uid="433889274">
      <Template>nature/reeds</Template>
      <Position x="54.90" z="120.73" scale="1.11"/>
      <Orientation y="0.788"/>
    </Entity>
    <Entity uid="434041397">
      <Template>nature/reeds</Template>
      <Position x="26.07" z="174.90" scale="0.96"/>
      <Orientation y="-0.954"/>
    </Entity>
    <Entity uid="434338935">
      <Template>nature/reeds</Template>
      <Position x="157.93" z="9.10" scale="0.96"/>
      <Orientation y="-0.954"/>
    </Entity>
    <Entity uid="434517132">
      <Template>nature/reeds</Template>
      <Position x="49.61" z="135.35" scale="0.94"/>
      <Orientation y="1.109"/>
    </Entity>
    <Entity uid="436043362">
      <Template>nature/reeds</Template>
      <Position x="134.39" z="48.65" scale="0.94"/>
      <Orientation y="1.109"/>
    </Entity>
    <Entity uid="436268180">
      <Template>nature/reeds</Template>
      <Position x="146.23" z="56.09" scale="0.98"/>
      <Orientation y="-2.777"/>
    </Entity>
    <Entity uid="436305942">
      <Template>nature/reeds</Template>
      <Position x="37.77" z="127.91" scale="0.98"/>
      <Orientation y="-2.777"/>
    </Entity>
    <Entity uid="439248250">
      <Template>nature/reeds</Template>
      <Position x="13.17" z="165.79" scale="1.08"/>
      <Orientation y="1.181"/>
    </Entity>
    <Entity uid="439401736">
      <Template>nature/reeds</Template>
      <Position x="170.83" z="18.21" scale="1.08"/>
      <Orientation y="1.181"/>
    </Entity>
    <Entity uid="439404441">
      <Template>nature/reeds</Template>
      <Position x="152.94" z="32.41" scale="1.14"/>
      <Orientation y="0.096"/>
    </Entity>
    <Entity uid="439610225">
      <Template>nature/reeds</Template>
      <Position x="31.06" z="151.59" scale="1.14"/>
      <Orientation y="0.096"/>
    </Entity>
    <Entity uid="440134602">
      <Template>nature/reeds</Template>
      <Position x="10.19" z="79.02" scale="1.13"/>
      <Orientation y="-0.946"/>
    </Entity>
    <Entity uid="440689968">
      <Template>nature/reeds</Template>
      <Position x="173.81" z="104.98" scale="1.13"/>
      <Orientation y="-0.946"/>
    </Entity>
    <Entity uid="440793915">
      <Template>nature/reeds</Template>
      <Position x="9.01" z="105.23" scale="1.03"/>
      <Orientation y="-0.575"/>
    </Entity>
    <Entity uid="440795789">
      <Template>nature/reeds</Template>
      <Position x="174.99" z="78.77" scale="1.03"/>
      <Orientation y="-0.575"/>
    </Entity>
    <Entity uid="441702589">
      <Template>nature/reeds</Template>
      <Position x="57.19" z="126.02" scale="1.11"/>
      <Orientation y="-0.241"/>
    </Entity>
    <Entity uid="441842150">
      <Template>nature/reeds</Template>
      <Position x="126.81" z="57.98" scale="1.11"/>
      <Orientation y="-0.241"/>
    </Entity>
    <Entity uid="441917999">
      <Template>nature/reeds</Template>
      <Position x="173.00" z="175.41" scale="1.06"/>
      <Orientation y="0.664"/>
    </Entity>
    <Entity uid="442519141">
      <Template>nature/reeds</Template>
      <Position x="11.00" z="8.59" scale="1.06"/>
      <Orientation y="0.664"/>
    </Entity>
    <Entity uid="442951059">
      <Template>nature/reeds</Template>
      <Position x="32.98" z="151.48" scale="0.96"/>
      <Orientation y="2.062"/>
    </Entity>
    <Entity uid="444593728">
      <Template>nature/reeds</Template>
      <Position x="151.02" z="32.52" scale="0.96"/>
      <Orientation y="2.062"/>
    </Entity>
    <Entity uid="444790494">
      <Template>nature/reeds</Template>
      <Position x="154.52" z="31.13" scale="1.13"/>
      <Orientation y="-0.444"/>
    </Entity>
    <Entity uid="445373401">
      <Template>nature/reeds</Template>
      <Position x="29.48" z="152.87" scale="1.13"/>
      <Orientation y="-0.444"/>
    </Entity>
    <Entity uid="446261208">
      <Template>nature/reeds</Template>
      <Position x="128.74" z="173.52" scale="0.96"/>
      <Orientation y="0.091"/>
    </Entity>
    <Entity uid="447755143">
      <Template>nature/reeds</Template>
      <Position x="55.26" z="10.48" scale="0.96"/>
      <Orientation y="0.091"/>
    </Entity>
    <Entity uid="447820656">
      <Template>nature/reeds</Template>
      <Position x="127.98" z="56.13" scale="1.09"/>
      <Orientation y="-1.187"/>
    </Entity>
    <Entity uid="448360810">
      <Template>nature/reeds</Template>
      <Position x="56.02" z="127.87" scale="1.09"/>
      <Orientation y="-1.187"/>
    </Entity>
    <Entity uid="448534490">
      <Template>nature/reeds</Template>
      <Position x="108.09" z="76.68" scale="1.02"/>
      <Orientation y="2.048"/>
    </Entity>
    <Entity uid="448997981">
      <Template>nature/reeds</Template>
      <Position x="75.91" z="107.32" scale="1.02"/>
      <Orientation y="2.048"/>
    </Entity>
    <Entity uid="449424360">
      <Template>nature/reeds</Template>
      <Position x="94.31" z="8.48" scale="1.08"/>
      <Orientation y="1.793"/>
    </Entity>
    <Entity uid="449725865">
      <Template>nature/reeds</Template>
      <Position x="89.69" z="175.52" scale="1.08"/>
      <Orientation y="1.793"/>
    </Entity>
    <Entity uid="450327099">
      <Template>nature/reeds</Template>
      <Position x="98.88" z="175.70" scale="1.13"/>
      <Orientation y="1.017"/>
    </Entity>
    <Entity uid="451456289">
      <Template>nature/reeds</Template>
      <Position x="85.12" z="8.30" scale="1.13"/>
      <Orientation y="1.017"/>
    </Entity>
    <Entity uid="451954019">
      <Template>nature/reeds</Template>
      <Position x="54.82" z="123.34" scale="1.02"/>
      <Orientation y="-3.115"/>
    </Entity>
    <Entity uid="452195682">
      <Template>nature/reeds</Template>
      <Position x="129.18" z="60.66" scale="1.02"/>
      <Orientation y="-3.115"/>
    </Entity>
    <Entity uid="452321474">
      <Template>nature/reeds</Template>
      <Position x="133.95" z="9.71" scale="0.96"/>
      <Orientation y="1.406"/>
    </Entity>
    <Entity uid="452497570">
      <Template>nature/reeds</Template>
      <Position x="50.05" z="174.29" scale="0.96"/>
      <Orientation y="1.406"/>
    </Entity>
    <Entity uid="453706301">
      <Template>nature/reeds</Template>
      <Position x="9.41" z="103.98" scale="0.86"/>
      <Orientation y="-0.476"/>
    </Entity>
    <Entity uid="453870534">
      <Template>nature/reeds</Template>
      <Position x="174.59" z="80.02" scale="0.86"/>
      <Orientation y="-0.476"/>
    </Entity>
    <Entity uid="455067964">
      <Template>nature/reeds</Template>
      <Position x="48.16" z="175.00" scale="0.89"/>
      <Orientation y="2.567"/>
    </Entity>
    <Entity uid="456453135">
      <Template>nature/reeds</Template>
      <Position x="135.84" z="9.00" scale="0.89"/>
      <Orientation y="2.567"/>
    </Entity>
    <Entity uid="456463927">
      <Template>nature/reeds</Template>
      <Position x="100.81" z="174.18" scale="0.98"/>
      <Orientation y="-2.822"/>
    </Entity>
    <Entity uid="457066274">
      <Template>nature/reeds</Template>
      <Position x="83.19" z="9.82" scale="0.98"/>
      <Orientation y="-2.822"/>
    </Entity>
    <Entity uid="457376991">
      <Template>nature/reeds</Template>
      <Position x="51.64" z="174.27" scale="1.03"/>
      <Orientation y="2.731"/>
    </Entity>
    <Entity uid="458805521">
      <Template>nature/reeds</Template>
      <Position x="132.36" z="9.73" scale="1.03"/>
      <Orientation y="2.731"/>
    </Entity>
    <Entity uid="460272267">
      <Template>nature/reeds</Template>
      <Position x="56.61" z="131.06" scale="1.13"/>
      <Orientation y="-0.082"/>
    </Entity>
    <Entity uid="460414251">
      <Template>nature/reeds</Template>
      <Position x="127.39" z="52.94" scale="1.13"/>
      <Orientation y="-0.082"/>
    </Entity>
    <Entity uid="460460060">
      <Template>nature/reeds</Template>
      <Position x="175.73" z="100.92" scale="1.08"/>
      <Orientation y="-1.653"/>
    </Entity>
    <Entity uid="460995630">
      <Template>nature/reeds</Template>
      <Position x="8.27" z="83.08" scale="1.08"/>
      <Orientation y="-1.653"/>
    </Entity>
    <Entity uid="461492218">
      <Template>nature/reeds</Template>
      <Position x="75.10" z="109.31" scale="1.12"/>
      <Orientation y="-3.039"/>
    </Entity>
    <Entity uid="461854530">
      <Template>nature/reeds</Template>
      <Position x="108.90" z="74.69" scale="1.12"/>
      <Orientation y="-3.039"/>
    </Entity>
    <Entity uid="461920219">
      <Template>nature/reeds</Template>
      <Position x="9.28" z="108.24" scale="1.08"/>
      <Orientation y="-0.964"/>
    </Entity>
    <Entity uid="462374523">
      <Template>nature/reeds</Template>
      <Position x="174.72" z="75.76" scale="1.08"/>
      <Orientation y="-0.964"/>
    </Entity>
    <Entity uid="462388665">
      <Template>nature/reeds</Template>
      <Position x="94.25" z="83.17" scale="0.90"/>
      <Orientation y="-0.705"/>
    </Entity>
    <Entity uid="463830721">
      <Template>nature/reeds</Template>
      <Position x="89.75" z="100.83" scale="0.90"/>
      <Orientation y="-0.705"/>
    </Entity>
    <Entity uid="463959631">
      <Template>nature/reeds</Template>
      <Position x="147.45" z="56.21" scale="1.10"/>
      <Orientation y="0.937"/>
    </Entity>
    <Entity uid="464190936">
      <Template>nature/reeds</Template>
      <Position x="36.55" z="127.79" scale="1.10"/>
      <Orientation y="0.937"/>
    </Entity>
    <Entity uid="464533139">
      <Template>nature/reeds</Template>
      <Position x="10.95" z="116.09" scale="1.02"/>
      <Orientation y="2.337"/>
    </Entity>
    <Entity uid="466264564">
      <Template>nature/reeds</Template>
      <Position x="173.05" z="67.91" scale="1.02"/>
      <Orientation y="2.337"/>
    </Entity>
    <Entity uid="468110408">
      <Template>nature/reeds</Template>
      <Position x="89.12" z="8.56" scale="1.01"/>
      <Orientation y="1.432"/>
    </Entity>
    <Entity uid="470567562">
      <Template>nature/reeds</Template>
      <Position x="94.88" z="175.44" scale="1.01"/>
      <Orientation y="1.432"/>
    </Entity>
    <Entity uid="470821552">
      <Template>nature/reeds</Template>
      <Position x="173.87" z="72.27" scale="1.08"/>
      <Orientation y="-1.890"/>
    </Entity>
    <Entity uid="470852297">
      <Template>nature/reeds</Template>
      <Position x="10.13" z="111.73" scale="1.08"/>
      <Orientation y="-1.890"/>
    </Entity>
    <Entity uid="471044308">
      <Template>nature/reeds</Template>
      <Position x="93.03" z="83.92" scale="0.98"/>
      <Orientation y="-0.419"/>
    </Entity>
    <Entity uid="472111311">
      <Template>nature/reeds</Template>
      <Position x="90.97" z="100.08" scale="0.98"/>
      <Orientation y="-0.419"/>
    </Entity>
    <Entity uid="472976492">
      <Template>nature/reeds</Template>
      <Position x="8.81" z="30.95" scale="1.05"/>
      <Orientation y="-2.204"/>
    </Entity>
    <Entity uid="473195365">
      <Template>nature/reeds</Template>
      <Position x="175.19" z="153.05" scale="1.05"/>
      <Orientation y="-2.204"/>
    </Entity>
    <Entity uid="473244256">
      <Template>nature/reeds</Template>
      <Position x="59.59" z="111.84" scale="0.94"/>
      <Orientation y="1.618"/>
    </Entity>
    <Entity uid="473416173">
      <Template>nature/reeds</Template>
      <Position x="124.41" z="72.16" scale="0.94"/>
      <Orientation y="1.618"/>
    </Entity>
    <Entity uid="474295754">
      <Template>nature/reeds</Template>
      <Position x="126.40" z="55.73" scale="0.98"/>
      <Orientation y="0.708"/>
    </Entity>
    <Entity uid="474968854">
      <Template>nature/reeds</Template>
      <Position x="57.60" z="128.27" scale="0.98"/>
      <Orientation y="0.708"/>
    </Entity>
    <Entity uid="474988746">
      <Template>nature/reeds</Template>
      <Position x="175.44" z="115.42" scale="0.93"/>
      <Orientation y="-1.702"/>
    </Entity>
    <Entity uid="475021010">
      <Template>nature/reeds</Template>
      <Position x="8.56" z="68.58" scale="0.93"/>
      <Orientation y="-1.702"/>
    </Entity>
    <Entity uid="476330108">
      <Template>nature/reeds</Template>
      <Position x="57.32" z="11.33" scale="0.93"/>
      <Orientation y="2.208"/>
    </Entity>
    <Entity uid="477651167">
      <Template>nature/reeds</Template>
      <Position x="126.68" z="172.67" scale="0.93"/>
      <Orientation y="2.208"/>
    </Entity>
    <Entity uid="477839224">
      <Template>nature/reeds</Template>
      <Position x="8.64" z="93.65" scale="1.10"/>
      <Orientation y="2.246"/>
    </Entity>
    <Entity uid="478240027">
      <Template>nature/reeds</Template>
      <Position x="175.36" z="90.35" scale="1.10"/>
      <Orientation y="2.246"/>
    </Entity>
    <Entity uid="479177509">
      <Template>nature/reeds</Template>
      <Position x="56.27" z="174.53" scale="1.03"/>
      <Orientation y="-2.376"/>
    </Entity>
    <Entity uid="479796412">
      <Template>nature/reeds</Template>
      <Position x="127.73" z="9.47" scale="1.03"/>
      <Orientation y="-2.376"/>
    </Entity>
    <Entity uid="480540856">
      <Template>nature/reeds</Template>
      <Position x="175.95" z="165.97" scale="1.11"/>
      <Orientation y="-2.247"/>
    </Entity>
    <Entity uid="480645951">
      <Template>nature/reeds</Template>
      <Position x="8.05" z="18.03" scale="1.11"/>
      <Orientation y="-2.247"/>
    </Entity>
    <Entity uid="481476182">
      <Template>nature/reeds</Template>
      <Position x="172.05" z="37.21" scale="0.85"/>
      <Orientation y="1.421"/>
    </Entity>
    <Entity uid="481715992">
      <Template>nature/reeds</Template>
      <Position x="11.95" z="146.79" scale="0.85"/>
      <Orientation y="1.421"/>
    </Entity>
    <Entity uid="481753524">
      <Template>nature/reeds</Template>
      <Position x="9.92" z="106.76" scale="1.10"/>
      <Orientation y="1.743"/>
    </Entity>
    <Entity uid="483359715">
      <Template>nature/reeds</Template>
      <Position x="174.08" z="77.24" scale="1.10"/>
      <Orientation y="1.743"/>
    </Entity>
    <Entity uid="484289657">
      <Template>nature/reeds</Template>
      <Position x="128.36" z="57.74" scale="0.86"/>
      <Orientation y="0.470"/>
    </Entity>
    <Entity uid="484658552">
      <Template>nature/reeds</Template>
      <Position x="55.64" z="126.26" scale="0.86"/>
      <Orientation y="0.470"/>
    </Entity>
    <Entity uid="485632311">
      <Template>nature/reeds</Template>
      <Position x="63.19" z="12.05" scale="1.04"/>
      <Orientation y="1.860"/>
    </Entity>
    <Entity uid="485764176">
      <Template>nature/reeds</Template>
      <Position x="120.81" z="171.95" scale="1.04"/>
      <Orientation y="1.860"/>
    </Entity>
    <Entity uid="486970094">
      <Template>nature/reeds</Template>
      <Position x="175.26" z="91.57" scale="0.94"/>
      <Orientation y="-2.378"/>
    </Entity>
    <Entity uid="487081628">
      <Template>nature/reeds</Template>
      <Position x="8.74" z="92.43" scale="0.94"/>
      <Orientation y="-2.378"/>
    </Entity>
    <Entity uid="487191213">
      <Template>nature/reeds</Template>
      <Position x="175.30" z="124.48" scale="1.07"/>
      <Orientation y="0.656"/>
    </Entity>
    <Entity uid="488067835">
      <Template>nature/reeds</Template>
      <Position x="8.70" z="59.52" scale="1.07"/>
      <Orientation y="0.656"/>
    </Entity>
    <Entity uid="488102944">
      <Template>nature/reeds</Template>
      <Position x="98.89" z="7.30" scale="1.06"/>
      <Orientation y="-0.582"/>
    </Entity>
    <Entity uid="488160256">
      <Template>nature/reeds</Template>
      <Position x="85.11" z="176.70" scale="1.06"/>
      <Orientation y="-0.582"/>
    </Entity>
    <Entity uid="488822042">
      <Template>nature/reeds</Template>
      <Position x="57.01" z="129.86" scale="0.86"/>
      <Orientation y="-2.862"/>
    </Entity>
    <Entity uid="489251375">
      <Template>nature/reeds</Template>
      <Position x="126.99" z="54.14" scale="0.86"/>
      <Orientation y="-2.862"/>
    </Entity>
    <Entity uid="489943606">
      <Template>nature/reeds</Template>
      <Position x="174.82" z="62.03" scale="0.93"/>
      <Orientation y="-1.240"/>
    </Entity>
    <Entity uid="490945118">
      <Template>nature/reeds</Template>
      <Position x="9.18" z="121.97" scale="0.93"/>
      <Orientation y="-1.240"/>
    </Entity>
    <Entity uid="491172153">
      <Template>nature/reeds</Template>
      <Position x="160.39" z="175.73" scale="0.99"/>
      <Orientation y="-2.634"/>
    </Entity>
    <Entity uid="491216645">
      <Template>nature/reeds</Template>
      <Position x="23.61" z="8.27" scale="0.99"/>
      <Orientation y="-2.634"/>
    </Entity>
    <Entity uid="491430756">
      <Template>nature/reeds</Template>
      <Position x="160.29" z="9.70" scale="0.97"/>
      <Orientation y="-1.245"/>
    </Entity>
    <Entity uid="491546044">
      <Template>nature/reeds</Template>
      <Position x="23.71" z="174.30" scale="0.97"/>
      <Orientation y="-1.245"/>
    </Entity>
    <Entity uid="492162263">
      <Template>nature/reeds</Template>
      <Position x="78.96" z="176.44" scale="0.96"/>
      <Orientation y="-0.741"/>
    </Entity>
    <Entity uid="492235213">
      <Template>nature/reeds</Template>
      <Position x="105.04" z="7.56" scale="0.96"/>
      <Orientation y="-0.741"/>
    </Entity>
    <Entity uid="493592868">
      <Template>nature/reeds</Template>
      <Position x="124.23" z="70.89" scale="1.06"/>
      <Orientation y="2.839"/>
    </Entity>
    <Entity uid="493962810">
      <Template>nature/reeds</Template>
      <Position x="59.77" z="113.11" scale="1.06"/>
      <Orientation y="2.839"/>
    </Entity>
    <Entity uid="494482061">
      <Template>nature/reeds</Template>
      <Position x="9.22" z="66.40" scale="1.10"/>
      <Orientation y="1.191"/>
    </Entity>
    <Entity uid="494642034">
      <Template>nature/reeds</Template>
      <Position x="174.78" z="117.60" scale="1.10"/>
      <Orientation y="1.191"/>
    </Entity>
    <Entity uid="495174042">
      <Template>nature/reeds</Template>
      <Position x="141.93" z="8.34" scale="0.94"/>
      <Orientation y="2.296"/>
    </Entity>
    <Entity uid="495997702">
      <Template>nature/reeds</Template>
      <Position x="42.07" z="175.66" scale="0.94"/>
      <Orientation y="2.296"/>
    </Entity>
    <Entity uid="497731256">
      <Template>nature/reeds</Template>
      <Position x="8.42" z="57.58" scale="0.90"/>
      <Orientation y="-0.876"/>
    </Entity>
    <Entity uid="497883993">
      <Template>nature/reeds</Template>
      <Position x="175.58" z="126.42" scale="0.90"/>
      <Orientation y="-0.876"/>
    </Entity>
    <Entity uid="498394271">
      <Template>nature/reeds</Template>
      <Position x="145.25" z="172.87" scale="1.05"/>
      <Orientation y="-1.799"/>
    </Entity>
    <Entity uid="498642182">
      <Template>nature/reeds</Template>
      <Position x="38.75" z="11.13" scale="1.05"/>
      <Orientation y="-1.799"/>
    </Entity>
    <Entity uid="499203320">
      <Template>nature/rocks</Template>
      <Position x="163.01" z="25.54" scale="1.07"/>
      <Orientation y="-1.960"/>
    </Entity>
    <Entity uid="500819508">
      <Template>nature/rocks</Template>
      <Position x="20.99" z="158.46" scale="1.07"/>
      <Orientation y="-1.960"/>
    </Entity>
    <Entity uid="502219850">
      <Template>nature/rocks</Template>
      <Position x="69.52" z="98.22" scale="1.03"/>
      <Orientation y="-1.954"/>
    </Entity>
    <Entity uid="503845849">
      <Template>nature/rocks</Template>
      <Position x="114.48" z="85.78" scale="1.03"/>
      <Orientation y="-1.954"/>
    </Entity>
    <Entity uid="504742411">
      <Template>nature/rocks</Template>
      <Position x="81.26" z="106.32" scale="1.03"/>
      <Orientation y="-0.478"/>
    </Entity>
    <Entity uid="504926596">
      <Template>nature/rocks</Template>
      <Position x="102.74" z="77.68" scale="1.03"/>
      <Orientation y="-0.478"/>
    </Entity>
    <Entity uid="505463686">
      <Template>nature/rocks</Template>
      <Position x="124.66" z="75.60" scale="1.15"/>
      <Orientation y="0.698"/>
    </Entity>
    <Entity uid="507859741">
      <Template>nature/rocks</Template>
      <Position x="59.34" z="108.40" scale="1.15"/>
      <Orientation y="0.698"/>
    </Entity>
    <Entity uid="508359965">
      <Template>nature/rocks</Template>
      <Position x="138.27" z="62.59" scale="1.10"/>
      <Orientation y="2.313"/>
    </Entity>
    <Entity uid="508833726">
      <Template>nature/rocks</Template>
      <Position x="45.73" z="121.41" scale="1.10"/>
      <Orientation y="2.313"/>
    </Entity>
    <Entity uid="509444858">
      <Template>nature/rocks</Template>
      <Position x="97.94" z="81.27" scale="0.99"/>
      <Orientation y="0.197"/>
    </Entity>
    <Entity uid="509823748">
      <Template>nature/rocks</Template>
      <Position x="86.06" z="102.73" scale="0.99"/>
      <Orientation y="0.197"/>
    </Entity>
    <Entity uid="510851334">
      <Template>nature/rocks</Template>
      <Position x="133.08" z="58.26" scale="1.09"/>
      <Orientation y="-2.323"/>
    </Entity>
    <Entity uid="512314569">
      <Template>nature/rocks</Template>
      <Position x="50.92" z="125.74" scale="1.09"/>
      <Orientation y="-2.323"/>
    </Entity>
    <Entity uid="515803146">
      <Template>nature/rocks</Template>
      <Position x="78.31" z="92.43" scale="1.10"/>
      <Orientation y="2.554"/>
    </Entity>
    <Entity uid="515914962">
      <Template>nature/rocks</Template>
      <Position x="105.69" z="91.57" scale="1.10"/>
      <Orientation y="2.554"/>
    </Entity>
    <Entity uid="516070903">
      <Template>nature/rocks</Template>
      <Position x="93.61" z="163.21" scale="0.93"/>
      <Orientation y="2.158"/>
    </Entity>
    <Entity uid="516150825">
      <Template>nature/rocks</Template>
      <Position x="90.39" z="20.79" scale="0.93"/>
      <Orientation y="2.158"/>
    </Entity>
    <Entity uid="516905220">
      <Template>nature/rocks</Template>
      <Position x="12.15" z="172.92" scale="0.91"/>
      <Orientation y="0.857"/>
    </Entity>
    <Entity uid="517382995">
      <Template>nature/rocks</Template>
      <Position x="171.85" z="11.08" scale="0.91"/>
      <Orientation y="0.857"/>
    </Entity>
    <Entity uid="519081499">
      <Template>nature/rocks</Template>
      <Position x="117.19" z="172.64" scale="1.10"/>
      <Orientation y="-2.403"/>
    </Entity>
    <Entity uid="519574743">
      <Template>nature/rocks</Template>
      <Position x="66.81" z="11.36" scale="1.10"/>
      <Orientation y="-2.403"/>
    </Entity>
    <Entity uid="519841838">
      <Template>nature/rocks</Template>
      <Position x="41.69" z="124.28" scale="0.94"/>
      <Orientation y="-2.938"/>
    </Entity>
    <Entity uid="520156505">
      <Template>nature/rocks</Template>
      <Position x="142.31" z="59.72" scale="0.94"/>
      <Orientation y="-2.938"/>
    </Entity>
    <Entity uid="520186262">
      <Template>nature/rocks</Template>
      <Position x="115.69" z="66.49" scale="0.97"/>
      <Orientation y="-2.160"/>
    </Entity>
    <Entity uid="520699323">
      <Template>nature/rocks</Template>
      <Position x="68.31" z="117.51" scale="0.97"/>
      <Orientation y="-2.160"/>
    </Entity>
    <Entity uid="521596851">
      <Template>nature/rocks</Template>
      <Position x="44.24" z="161.25" scale="0.86"/>
      <Orientation y="1.671"/>
    </Entity>
    <Entity uid="521889870">
      <Template>nature/rocks</Template>
      <Position x="139.76" z="22.75" scale="0.86"/>
      <Orientation y="1.671"/>
    </Entity>
    <Entity uid="521909892">
      <Template>nature/rocks</Template>
      <Position x="24.83" z="141.64" scale="0.94"/>
      <Orientation y="-2.417"/>
    </Entity>
    <Entity uid="522727228">
      <Template>nature/rocks</Template>
      <Position x="159.17" z="42.36" scale="0.94"/>
      <Orientation y="-2.417"/>
    </Entity>
    <Entity uid="523239848">
      <Template>nature/rocks</Template>
      <Position x="123.46" z="9.08" scale="1.00"/>
      <Orientation y="-1.017"/>
    </Entity>
    <Entity uid="523361240">
      <Template>nature/rocks</Template>
      <Position x="60.54" z="174.92" scale="1.00"/>
      <Orientation y="-1.017"/>
    </Entity>
    <Entity uid="523633972">
      <Template>nature/rocks</Template>
      <Position x="72.37" z="115.64" scale="0.89"/>
      <Orientation y="-2.071"/>
    </Entity>
    <Entity uid="523714484">
      <Template>nature/rocks</Template>
      <Position x="111.63" z="68.36" scale="0.89"/>
      <Orientation y="-2.071"/>
    </Entity>
    <Entity uid="523905074">
      <Template>nature/rocks</Template>
      <Position x="44.36" z="137.68" scale="1.01"/>
      <Orientation y="-2.244"/>
    </Entity>
    <Entity uid="524345781">
      <Template>nature/rocks</Template>
      <Position x="139.64" z="46.32" scale="1.01"/>
      <Orientation y="-2.244"/>
    </Entity>
    <Entity uid="524593799">
      <Template>nature/rocks</Template>
      <Position x="18.25" z="175.26" scale="1.11"/>
      <Orientation y="2.541"/>
    </Entity>
    <Entity uid="526022531">
      <Template>nature/rocks</Template>
      <Position x="165.75" z="8.74" scale="1.11"/>
      <Orientation y="2.541"/>
    </Entity>
    <Entity uid="526315578">
      <Template>nature/rocks</Template>
      <Position x="155.58" z="43.69" scale="1.03"/>
      <Orientation y="1.613"/>
    </Entity>
    <Entity uid="529242082">
      <Template>nature/rocks</Template>
      <Position x="28.42" z="140.31" scale="1.03"/>
      <Orientation y="1.613"/>
    </Entity>
    <Entity uid="529976717">
      <Template>nature/rocks</Template>
      <Position x="149.86" z="164.69" scale="1.02"/>
      <Orientation y="-2.008"/>
    </Entity>
    <Entity uid="530160366">
      <Template>nature/rocks</Template>
      <Position x="34.14" z="19.31" scale="1.02"/>
      <Orientation y="-2.008"/>
    </Entity>
    <Entity uid="530258702">
      <Template>nature/rocks</Template>
      <Position x="118.76" z="78.54" scale="0.92"/>
      <Orientation y="1.004"/>
    </Entity>
    <Entity uid="530381650">
      <Template>nature/rocks</Template>
      <Position x="65.24" z="105.46" scale="0.92"/>
      <Orientation y="1.004"/>
    </Entity>
    <Entity uid="530485871">
      <Template>nature/rocks</Template>
      <Position x="175.13" z="18.92" scale="1.11"/>
      <Orientation y="-0.864"/>
    </Entity>
    <Entity uid="531026862">
      <Template>nature/rocks</Template>
      <Position x="8.87" z="165.08" scale="1.11"/>
      <Orientation y="-0.864"/>
    </Entity>
    <Entity uid="531180672">
      <Template>nature/rocks</Template>
      <Position x="81.78" z="156.45" scale="0.87"/>
      <Orientation y="-0.650"/>
    </Entity>
    <Entity uid="531585031">
      <Template>nature/rocks</Template>
      <Position x="102.22" z="27.55" scale="0.87"/>
      <Orientation y="-0.650"/>
    </Entity>
    <Entity uid="531903355">
      <Template>nature/rocks</Template>
      <Position x="118.02" z="8.79" scale="0.98"/>
      <Orientation y="1.526"/>
    </Entity>
    <Entity uid="532057380">
      <Template>nature/rocks</Template>
      <Position x="65.98" z="175.21" scale="0.98"/>
      <Orientation y="1.526"/>
    </Entity>
    <Entity uid="532471660">
      <Template>sound/ambience_region</Template>
      <Position x="106.00" z="86.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="532635060">
      <Template>sound/ambience_region</Template>
      <Position x="78.00" z="98.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="532907557">
      <Template>sound/ambience_region</Template>
      <Position x="124.00" z="64.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="533841160">
      <Template>sound/ambience_region</Template>
      <Position x="60.00" z="120.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="534948998">
      <Template>sound/ambience_region</Template>
      <Position x="152.00" z="38.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="534951260">
      <Template>sound/ambience_region</Template>
      <Position x="32.00" z="146.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="535322870">
      <Template>sound/ambience_region</Template>
      <Position x="54.00" z="52.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/birds.xml</Sound>
          <Radius>45</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="535865030">
      <Template>sound/ambience_region</Template>
      <Position x="130.00" z="132.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/birds.xml</Sound>
          <Radius>45</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="535969404">
      <Template>sound/ambience_region</Template>
      <Position x="98.00" z="23.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/wind.xml</Sound>
          <Radius>22</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="536748491">
      <Template>sound/ambience_region</Template>
      <Position x="86.00" z="161.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/wind.xml</Sound>
          <Radius>22</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
  </Entities>
</Scenario>
