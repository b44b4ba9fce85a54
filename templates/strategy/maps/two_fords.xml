<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="160" tilesz="160" tilesize="1" texels="4" minheight="-32" maxheight="96">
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
    <Position x="42.0" y="38" z="8.0"/>
    <Rotation angle="0"/>
    <Declination angle="0.85"/>
  </Camera>
  <ScriptSettings><![CDATA[{"Name": "Two Fords", "Description": "A river parts two towns. Whoever holds its fords holds the gold beside them.", "PlayerData": [{"Name": "Blue", "Color": {"r": 52, "g": 104, "b": 214}}, {"Name": "Red", "Color": {"r": 206, "g": 56, "b": 48}}]}]]></ScriptSettings>
  <Entities>
    <Entity uid="464345">
      <Template>structures/town_hall</Template>
      <Player>1</Player>
      <Position x="42.00" z="40.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="916378">
      <Template>structures/town_hall</Template>
      <Player>2</Player>
      <Position x="118.00" z="120.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="2631280">
      <Template>props/well</Template>
      <Position x="50.50" z="43.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="4893311">
      <Template>props/well</Template>
      <Position x="109.50" z="116.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="6104692">
      <Template>props/barrel</Template>
      <Position x="35.60" z="43.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="6957666">
      <Template>props/barrel</Template>
      <Position x="124.40" z="117.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="7081180">
      <Template>props/barrel</Template>
      <Position x="35.40" z="44.00"/>
      <Orientation y="0.873"/>
    </Entity>
    <Entity uid="7181817">
      <Template>props/barrel</Template>
      <Position x="124.60" z="116.00"/>
      <Orientation y="-2.269"/>
    </Entity>
    <Entity uid="9309757">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="38.80" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="10488544">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="40.40" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="10749899">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="42.00" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="10916331">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="43.60" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="11201756">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="45.20" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="11331214">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="114.80" z="112.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="12584704">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="116.40" z="112.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="14345781">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="118.00" z="112.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="14845732">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="119.60" z="112.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="14972258">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="121.20" z="112.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="20035546">
      <Template>nature/gold_mine</Template>
      <Position x="27.00" z="31.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="22714604">
      <Template>nature/gold_mine</Template>
      <Position x="133.00" z="129.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="22725754">
      <Template>nature/bush</Template>
      <Position x="30.30" z="33.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="22746210">
      <Template>nature/bush</Template>
      <Position x="129.70" z="126.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="22818157">
      <Template>nature/bush</Template>
      <Position x="24.05" z="33.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="23091648">
      <Template>nature/bush</Template>
      <Position x="135.95" z="126.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24889183">
      <Template>props/crates</Template>
      <Position x="22.80" z="31.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="25168185">
      <Template>props/crates</Template>
      <Position x="137.20" z="128.50"/>
      <Orientation y="-2.793"/>
    </Entity>
    <Entity uid="25822761">
      <Template>nature/gold_mine</Template>
      <Position x="70.00" z="20.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="26537823">
      <Template>nature/gold_mine</Template>
      <Position x="90.00" z="140.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="27779693">
      <Template>nature/bush</Template>
      <Position x="73.30" z="22.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="28774915">
      <Template>nature/bush</Template>
      <Position x="86.70" z="137.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="28828864">
      <Template>nature/bush</Template>
      <Position x="67.05" z="22.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="28883357">
      <Template>nature/bush</Template>
      <Position x="92.95" z="137.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="29687344">
      <Template>props/crates</Template>
      <Position x="65.80" z="20.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="30133233">
      <Template>props/crates</Template>
      <Position x="94.20" z="139.50"/>
      <Orientation y="-2.793"/>
    </Entity>
    <Entity uid="30577784">
      <Template>nature/gold_mine</Template>
      <Position x="116.00" z="24.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="30770760">
      <Template>nature/gold_mine</Template>
      <Position x="44.00" z="136.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="32038108">
      <Template>nature/bush</Template>
      <Position x="119.30" z="26.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="34535731">
      <Template>nature/bush</Template>
      <Position x="40.70" z="133.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="35173671">
      <Template>nature/bush</Template>
      <Position x="113.05" z="26.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="35320657">
      <Template>nature/bush</Template>
      <Position x="46.95" z="133.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="35600778">
      <Template>props/crates</Template>
      <Position x="111.80" z="24.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="37502523">
      <Template>props/crates</Template>
      <Position x="48.20" z="135.50"/>
      <Orientation y="-2.793"/>
    </Entity>
    <Entity uid="38037908">
      <Template>props/campfire</Template>
      <Position x="99.00" z="34.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="38484470">
      <Template>props/campfire</Template>
      <Position x="61.00" z="126.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="38773033">
      <Template>props/cart</Template>
      <Position x="102.40" z="35.50"/>
      <Orientation y="2.269"/>
    </Entity>
    <Entity uid="39162143">
      <Template>props/cart</Template>
      <Position x="57.60" z="124.50"/>
      <Orientation y="-0.873"/>
    </Entity>
    <Entity uid="40932693">
      <Template>props/log_pile</Template>
      <Position x="96.20" z="35.60"/>
      <Orientation y="0.698"/>
    </Entity>
    <Entity uid="40952852">
      <Template>props/log_pile</Template>
      <Position x="63.80" z="124.40"/>
      <Orientation y="-2.443"/>
    </Entity>
    <Entity uid="41916208">
      <Template>props/barrel</Template>
      <Position x="100.00" z="37.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="42857563">
      <Template>props/barrel</Template>
      <Position x="60.00" z="123.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="43139608">
      <Template>props/haystack</Template>
      <Position x="40.00" z="64.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="43319865">
      <Template>props/haystack</Template>
      <Position x="120.00" z="96.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="43813196">
      <Template>props/haystack</Template>
      <Position x="43.20" z="65.40"/>
      <Orientation y="1.222"/>
    </Entity>
    <Entity uid="44468777">
      <Template>props/haystack</Template>
      <Position x="116.80" z="94.60"/>
      <Orientation y="-1.920"/>
    </Entity>
    <Entity uid="45426077">
      <Template>props/cart</Template>
      <Position x="36.80" z="64.80"/>
      <Orientation y="4.189"/>
    </Entity>
    <Entity uid="45975471">
      <Template>props/cart</Template>
      <Position x="123.20" z="95.20"/>
      <Orientation y="1.047"/>
    </Entity>
    <Entity uid="46828822">
      <Template>props/fence</Template>
      <Position x="37.00" z="68.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="47148573">
      <Template>props/fence</Template>
      <Position x="123.00" z="92.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="47214559">
      <Template>props/fence</Template>
      <Position x="39.00" z="68.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="47250047">
      <Template>props/fence</Template>
      <Position x="121.00" z="92.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="47310707">
      <Template>props/fence</Template>
      <Position x="41.00" z="68.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="47872814">
      <Template>props/fence</Template>
      <Position x="119.00" z="92.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="47971024">
      <Template>props/fence</Template>
      <Position x="43.00" z="68.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="50137237">
      <Template>props/fence</Template>
      <Position x="117.00" z="92.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="51276624">
      <Template>props/signpost</Template>
      <Position x="99.00" z="44.00"/>
      <Orientation y="3.491"/>
    </Entity>
    <Entity uid="51665839">
      <Template>props/signpost</Template>
      <Position x="61.00" z="116.00"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="51709857">
      <Template>nature/pine</Template>
      <Position x="39.26" z="7.14" scale="0.99"/>
      <Orientation y="-2.932"/>
    </Entity>
    <Entity uid="51804216">
      <Template>nature/pine</Template>
      <Position x="120.74" z="152.86" scale="0.99"/>
      <Orientation y="-2.932"/>
    </Entity>
    <Entity uid="53383605">
      <Template>nature/pine</Template>
      <Position x="57.54" z="156.64" scale="1.13"/>
      <Orientation y="-2.777"/>
    </Entity>
    <Entity uid="53595154">
      <Template>nature/pine</Template>
      <Position x="102.46" z="3.36" scale="1.13"/>
      <Orientation y="-2.777"/>
    </Entity>
    <Entity uid="54163549">
      <Template>nature/oak</Template>
      <Position x="20.44" z="77.25" scale="0.89"/>
      <Orientation y="2.176"/>
    </Entity>
    <Entity uid="54307834">
      <Template>nature/oak</Template>
      <Position x="139.56" z="82.75" scale="0.89"/>
      <Orientation y="2.176"/>
    </Entity>
    <Entity uid="55193273">
      <Template>nature/birch</Template>
      <Position x="153.13" z="101.77" scale="1.03"/>
      <Orientation y="2.350"/>
    </Entity>
    <Entity uid="55420085">
      <Template>nature/birch</Template>
      <Position x="6.87" z="58.23" scale="1.03"/>
      <Orientation y="2.350"/>
    </Entity>
    <Entity uid="55569564">
      <Template>nature/birch</Template>
      <Position x="26.68" z="56.66" scale="1.14"/>
      <Orientation y="-0.746"/>
    </Entity>
    <Entity uid="58288665">
      <Template>nature/birch</Template>
      <Position x="133.32" z="103.34" scale="1.14"/>
      <Orientation y="-0.746"/>
    </Entity>
    <Entity uid="58725190">
      <Template>nature/pine</Template>
      <Position x="142.11" z="114.53" scale="1.07"/>
      <Orientation y="-0.047"/>
    </Entity>
    <Entity uid="58858649">
      <Template>nature/pine</Template>
      <Position x="17.89" z="45.47" scale="1.07"/>
      <Orientation y="-0.047"/>
    </Entity>
    <Entity uid="59125606">
      <Template>nature/pine</Template>
      <Position x="106.78" z="153.10" scale="1.04"/>
      <Orientation y="-3.107"/>
    </Entity>
    <Entity uid="59692669">
      <Template>nature/pine</Template>
      <Position x="53.22" z="6.90" scale="1.04"/>
      <Orientation y="-3.107"/>
    </Entity>
    <Entity uid="59738348">
      <Template>nature/pine</Template>
      <Position x="10.02" z="83.20" scale="1.13"/>
      <Orientation y="0.847"/>
    </Entity>
    <Entity uid="60453836">
      <Template>nature/pine</Template>
      <Position x="149.98" z="76.80" scale="1.13"/>
      <Orientation y="0.847"/>
    </Entity>
    <Entity uid="61453661">
      <Template>nature/birch</Template>
      <Position x="107.68" z="77.03" scale="0.85"/>
      <Orientation y="-2.901"/>
    </Entity>
    <Entity uid="61579672">
      <Template>nature/birch</Template>
      <Position x="52.32" z="82.97" scale="0.85"/>
      <Orientation y="-2.901"/>
    </Entity>
    <Entity uid="62047918">
      <Template>nature/pine</Template>
      <Position x="61.96" z="11.19" scale="0.90"/>
      <Orientation y="1.545"/>
    </Entity>
    <Entity uid="62252041">
      <Template>nature/pine</Template>
      <Position x="98.04" z="148.81" scale="0.90"/>
      <Orientation y="1.545"/>
    </Entity>
    <Entity uid="62591065">
      <Template>nature/oak</Template>
      <Position x="6.83" z="49.67" scale="1.06"/>
      <Orientation y="-1.586"/>
    </Entity>
    <Entity uid="63261394">
      <Template>nature/oak</Template>
      <Position x="153.17" z="110.33" scale="1.06"/>
      <Orientation y="-1.586"/>
    </Entity>
    <Entity uid="63269807">
      <Template>nature/pine</Template>
      <Position x="124.56" z="152.52" scale="1.03"/>
      <Orientation y="0.178"/>
    </Entity>
    <Entity uid="64023626">
      <Template>nature/pine</Template>
      <Position x="35.44" z="7.48" scale="1.03"/>
      <Orientation y="0.178"/>
    </Entity>
    <Entity uid="64781906">
      <Template>nature/birch</Template>
      <Position x="144.46" z="98.42" scale="0.90"/>
      <Orientation y="-1.335"/>
    </Entity>
    <Entity uid="65358377">
      <Template>nature/birch</Template>
      <Position x="15.54" z="61.58" scale="0.90"/>
      <Orientation y="-1.335"/>
    </Entity>
    <Entity uid="69290504">
      <Template>nature/pine</Template>
      <Position x="156.75" z="78.32" scale="1.10"/>
      <Orientation y="-2.770"/>
    </Entity>
    <Entity uid="69920640">
      <Template>nature/pine</Template>
      <Position x="3.25" z="81.68" scale="1.10"/>
      <Orientation y="-2.770"/>
    </Entity>
    <Entity uid="70718371">
      <Template>nature/pine</Template>
      <Position x="154.35" z="82.65" scale="0.99"/>
      <Orientation y="-1.573"/>
    </Entity>
    <Entity uid="70753129">
      <Template>nature/pine</Template>
      <Position x="5.65" z="77.35" scale="0.99"/>
      <Orientation y="-1.573"/>
    </Entity>
    <Entity uid="70971141">
      <Template>nature/birch</Template>
      <Position x="142.91" z="106.65" scale="0.96"/>
      <Orientation y="0.146"/>
    </Entity>
    <Entity uid="72035191">
      <Template>nature/birch</Template>
      <Position x="17.09" z="53.35" scale="0.96"/>
      <Orientation y="0.146"/>
    </Entity>
    <Entity uid="73786501">
      <Template>nature/oak</Template>
      <Position x="148.21" z="112.06" scale="0.87"/>
      <Orientation y="-2.987"/>
    </Entity>
    <Entity uid="75296904">
      <Template>nature/oak</Template>
      <Position x="11.79" z="47.94" scale="0.87"/>
      <Orientation y="-2.987"/>
    </Entity>
    <Entity uid="76932815">
      <Template>nature/oak</Template>
      <Position x="120.83" z="144.40" scale="1.01"/>
      <Orientation y="-1.073"/>
    </Entity>
    <Entity uid="77161377">
      <Template>nature/oak</Template>
      <Position x="39.17" z="15.60" scale="1.01"/>
      <Orientation y="-1.073"/>
    </Entity>
    <Entity uid="77609541">
      <Template>nature/pine</Template>
      <Position x="12.33" z="92.45" scale="1.00"/>
      <Orientation y="1.842"/>
    </Entity>
    <Entity uid="78772262">
      <Template>nature/pine</Template>
      <Position x="147.67" z="67.55" scale="1.00"/>
      <Orientation y="1.842"/>
    </Entity>
    <Entity uid="79936804">
      <Template>nature/pine</Template>
      <Position x="61.20" z="7.37" scale="1.10"/>
      <Orientation y="1.237"/>
    </Entity>
    <Entity uid="80423134">
      <Template>nature/pine</Template>
      <Position x="98.80" z="152.63" scale="1.10"/>
      <Orientation y="1.237"/>
    </Entity>
    <Entity uid="80718298">
      <Template>nature/pine</Template>
      <Position x="147.83" z="73.10" scale="0.97"/>
      <Orientation y="2.863"/>
    </Entity>
    <Entity uid="82619820">
      <Template>nature/pine</Template>
      <Position x="12.17" z="86.90" scale="0.97"/>
      <Orientation y="2.863"/>
    </Entity>
    <Entity uid="82847521">
      <Template>nature/pine</Template>
      <Position x="141.99" z="111.07" scale="1.04"/>
      <Orientation y="2.982"/>
    </Entity>
    <Entity uid="85260214">
      <Template>nature/pine</Template>
      <Position x="18.01" z="48.93" scale="1.04"/>
      <Orientation y="2.982"/>
    </Entity>
    <Entity uid="86889136">
      <Template>nature/oak</Template>
      <Position x="107.23" z="143.80" scale="0.95"/>
      <Orientation y="-0.893"/>
    </Entity>
    <Entity uid="87754461">
      <Template>nature/oak</Template>
      <Position x="52.77" z="16.20" scale="0.95"/>
      <Orientation y="-0.893"/>
    </Entity>
    <Entity uid="88731018">
      <Template>nature/oak</Template>
      <Position x="54.01" z="77.56" scale="1.08"/>
      <Orientation y="-2.030"/>
    </Entity>
    <Entity uid="88740130">
      <Template>nature/oak</Template>
      <Position x="105.99" z="82.44" scale="1.08"/>
      <Orientation y="-2.030"/>
    </Entity>
    <Entity uid="90146788">
      <Template>nature/birch</Template>
      <Position x="20.51" z="59.43" scale="1.13"/>
      <Orientation y="-2.712"/>
    </Entity>
    <Entity uid="91933844">
      <Template>nature/birch</Template>
      <Position x="139.49" z="100.57" scale="1.13"/>
      <Orientation y="-2.712"/>
    </Entity>
    <Entity uid="92816881">
      <Template>nature/oak</Template>
      <Position x="38.17" z="19.62" scale="0.97"/>
      <Orientation y="1.397"/>
    </Entity>
    <Entity uid="96505674">
      <Template>nature/oak</Template>
      <Position x="121.83" z="140.38" scale="0.97"/>
      <Orientation y="1.397"/>
    </Entity>
    <Entity uid="97764875">
      <Template>nature/pine</Template>
      <Position x="21.18" z="46.72" scale="1.00"/>
      <Orientation y="-2.154"/>
    </Entity>
    <Entity uid="98282820">
      <Template>nature/pine</Template>
      <Position x="138.82" z="113.28" scale="1.00"/>
      <Orientation y="-2.154"/>
    </Entity>
    <Entity uid="99060860">
      <Template>nature/oak</Template>
      <Position x="143.32" z="68.78" scale="1.09"/>
      <Orientation y="-1.962"/>
    </Entity>
    <Entity uid="99752270">
      <Template>nature/oak</Template>
      <Position x="16.68" z="91.22" scale="1.09"/>
      <Orientation y="-1.962"/>
    </Entity>
    <Entity uid="100712951">
      <Template>nature/pine</Template>
      <Position x="1.83" z="19.34" scale="0.86"/>
      <Orientation y="-1.107"/>
    </Entity>
    <Entity uid="102663751">
      <Template>nature/pine</Template>
      <Position x="158.17" z="140.66" scale="0.86"/>
      <Orientation y="-1.107"/>
    </Entity>
    <Entity uid="103322125">
      <Template>nature/oak</Template>
      <Position x="156.25" z="45.87" scale="1.10"/>
      <Orientation y="-2.520"/>
    </Entity>
    <Entity uid="103497654">
      <Template>nature/oak</Template>
      <Position x="3.75" z="114.13" scale="1.10"/>
      <Orientation y="-2.520"/>
    </Entity>
    <Entity uid="104125126">
      <Template>nature/oak</Template>
      <Position x="69.66" z="64.53" scale="1.01"/>
      <Orientation y="1.412"/>
    </Entity>
    <Entity uid="105874578">
      <Template>nature/oak</Template>
      <Position x="90.34" z="95.47" scale="1.01"/>
      <Orientation y="1.412"/>
    </Entity>
    <Entity uid="105971064">
      <Template>nature/oak</Template>
      <Position x="133.32" z="112.91" scale="1.11"/>
      <Orientation y="-1.230"/>
    </Entity>
    <Entity uid="106528216">
      <Template>nature/oak</Template>
      <Position x="26.68" z="47.09" scale="1.11"/>
      <Orientation y="-1.230"/>
    </Entity>
    <Entity uid="106803253">
      <Template>nature/pine</Template>
      <Position x="63.02" z="3.45" scale="1.02"/>
      <Orientation y="-2.870"/>
    </Entity>
    <Entity uid="107399424">
      <Template>nature/pine</Template>
      <Position x="96.98" z="156.55" scale="1.02"/>
      <Orientation y="-2.870"/>
    </Entity>
    <Entity uid="107522095">
      <Template>nature/pine</Template>
      <Position x="8.32" z="98.16" scale="1.13"/>
      <Orientation y="-1.995"/>
    </Entity>
    <Entity uid="107680404">
      <Template>nature/pine</Template>
      <Position x="151.68" z="61.84" scale="1.13"/>
      <Orientation y="-1.995"/>
    </Entity>
    <Entity uid="108822502">
      <Template>nature/pine</Template>
      <Position x="116.94" z="147.90" scale="0.93"/>
      <Orientation y="-2.969"/>
    </Entity>
    <Entity uid="112311572">
      <Template>nature/pine</Template>
      <Position x="43.06" z="12.10" scale="0.93"/>
      <Orientation y="-2.969"/>
    </Entity>
    <Entity uid="113769604">
      <Template>nature/oak</Template>
      <Position x="91.40" z="91.92" scale="1.00"/>
      <Orientation y="-1.704"/>
    </Entity>
    <Entity uid="114245853">
      <Template>nature/oak</Template>
      <Position x="68.60" z="68.08" scale="1.00"/>
      <Orientation y="-1.704"/>
    </Entity>
    <Entity uid="114427520">
      <Template>nature/oak</Template>
      <Position x="137.51" z="107.14" scale="0.90"/>
      <Orientation y="-0.846"/>
    </Entity>
    <Entity uid="117363214">
      <Template>nature/oak</Template>
      <Position x="22.49" z="52.86" scale="0.90"/>
      <Orientation y="-0.846"/>
    </Entity>
    <Entity uid="119196877">
      <Template>nature/pine</Template>
      <Position x="80.97" z="157.75" scale="0.87"/>
      <Orientation y="1.215"/>
    </Entity>
    <Entity uid="119288117">
      <Template>nature/pine</Template>
      <Position x="79.03" z="2.25" scale="0.87"/>
      <Orientation y="1.215"/>
    </Entity>
    <Entity uid="119329327">
      <Template>nature/birch</Template>
      <Position x="145.62" z="93.05" scale="1.14"/>
      <Orientation y="-0.471"/>
    </Entity>
    <Entity uid="119399596">
      <Template>nature/birch</Template>
      <Position x="14.38" z="66.95" scale="1.14"/>
      <Orientation y="-0.471"/>
    </Entity>
    <Entity uid="122068262">
      <Template>nature/pine</Template>
      <Position x="60.05" z="148.42" scale="1.10"/>
      <Orientation y="-2.462"/>
    </Entity>
    <Entity uid="122251266">
      <Template>nature/pine</Template>
      <Position x="99.95" z="11.58" scale="1.10"/>
      <Orientation y="-2.462"/>
    </Entity>
    <Entity uid="122767496">
      <Template>nature/pine</Template>
      <Position x="124.43" z="1.51" scale="1.14"/>
      <Orientation y="2.586"/>
    </Entity>
    <Entity uid="124365478">
      <Template>nature/pine</Template>
      <Position x="35.57" z="158.49" scale="1.14"/>
      <Orientation y="2.586"/>
    </Entity>
    <Entity uid="125050388">
      <Template>nature/oak</Template>
      <Position x="45.88" z="18.86" scale="0.87"/>
      <Orientation y="-2.009"/>
    </Entity>
    <Entity uid="125266702">
      <Template>nature/oak</Template>
      <Position x="114.12" z="141.14" scale="0.87"/>
      <Orientation y="-2.009"/>
    </Entity>
    <Entity uid="125295348">
      <Template>nature/pine</Template>
      <Position x="114.03" z="145.23" scale="0.93"/>
      <Orientation y="-2.969"/>
    </Entity>
    <Entity uid="126176894">
      <Template>nature/pine</Template>
      <Position x="45.97" z="14.77" scale="0.93"/>
      <Orientation y="-2.969"/>
    </Entity>
    <Entity uid="126350469">
      <Template>nature/pine</Template>
      <Position x="74.27" z="58.82" scale="1.01"/>
      <Orientation y="-2.155"/>
    </Entity>
    <Entity uid="128584727">
      <Template>nature/pine</Template>
      <Position x="85.73" z="101.18" scale="1.01"/>
      <Orientation y="-2.155"/>
    </Entity>
    <Entity uid="130156251">
      <Template>nature/birch</Template>
      <Position x="141.48" z="73.76" scale="0.96"/>
      <Orientation y="-0.587"/>
    </Entity>
    <Entity uid="132181066">
      <Template>nature/birch</Template>
      <Position x="18.52" z="86.24" scale="0.96"/>
      <Orientation y="-0.587"/>
    </Entity>
    <Entity uid="132252754">
      <Template>nature/pine</Template>
      <Position x="129.44" z="155.83" scale="1.05"/>
      <Orientation y="1.480"/>
    </Entity>
    <Entity uid="132366392">
      <Template>nature/pine</Template>
      <Position x="30.56" z="4.17" scale="1.05"/>
      <Orientation y="1.480"/>
    </Entity>
    <Entity uid="133031344">
      <Template>nature/pine</Template>
      <Position x="115.23" z="2.10" scale="0.94"/>
      <Orientation y="-2.315"/>
    </Entity>
    <Entity uid="133950434">
      <Template>nature/pine</Template>
      <Position x="44.77" z="157.90" scale="0.94"/>
      <Orientation y="-2.315"/>
    </Entity>
    <Entity uid="134223120">
      <Template>nature/oak</Template>
      <Position x="97.24" z="81.50" scale="0.95"/>
      <Orientation y="0.673"/>
    </Entity>
    <Entity uid="135641811">
      <Template>nature/oak</Template>
      <Position x="62.76" z="78.50" scale="0.95"/>
      <Orientation y="0.673"/>
    </Entity>
    <Entity uid="137096765">
      <Template>nature/pine</Template>
      <Position x="21.94" z="13.37" scale="1.05"/>
      <Orientation y="2.797"/>
    </Entity>
    <Entity uid="137156023">
      <Template>nature/pine</Template>
      <Position x="138.06" z="146.63" scale="1.05"/>
      <Orientation y="2.797"/>
    </Entity>
    <Entity uid="138036143">
      <Template>nature/pine</Template>
      <Position x="156.21" z="70.17" scale="1.13"/>
      <Orientation y="-1.569"/>
    </Entity>
    <Entity uid="138069333">
      <Template>nature/pine</Template>
      <Position x="3.79" z="89.83" scale="1.13"/>
      <Orientation y="-1.569"/>
    </Entity>
    <Entity uid="140168643">
      <Template>nature/birch</Template>
      <Position x="144.05" z="76.60" scale="1.13"/>
      <Orientation y="2.261"/>
    </Entity>
    <Entity uid="141115973">
      <Template>nature/birch</Template>
      <Position x="15.95" z="83.40" scale="1.13"/>
      <Orientation y="2.261"/>
    </Entity>
    <Entity uid="141301598">
      <Template>nature/pine</Template>
      <Position x="12.84" z="42.51" scale="0.96"/>
      <Orientation y="-1.340"/>
    </Entity>
    <Entity uid="141417980">
      <Template>nature/pine</Template>
      <Position x="147.16" z="117.49" scale="0.96"/>
      <Orientation y="-1.340"/>
    </Entity>
    <Entity uid="142711864">
      <Template>nature/oak</Template>
      <Position x="139.22" z="141.00" scale="1.14"/>
      <Orientation y="-2.336"/>
    </Entity>
    <Entity uid="143652394">
      <Template>nature/oak</Template>
      <Position x="20.78" z="19.00" scale="1.14"/>
      <Orientation y="-2.336"/>
    </Entity>
    <Entity uid="146260404">
      <Template>nature/pine</Template>
      <Position x="142.94" z="142.42" scale="1.14"/>
      <Orientation y="2.850"/>
    </Entity>
    <Entity uid="147185053">
      <Template>nature/pine</Template>
      <Position x="17.06" z="17.58" scale="1.14"/>
      <Orientation y="2.850"/>
    </Entity>
    <Entity uid="147798775">
      <Template>nature/pine</Template>
      <Position x="65.16" z="61.21" scale="1.06"/>
      <Orientation y="-2.421"/>
    </Entity>
    <Entity uid="148468577">
      <Template>nature/pine</Template>
      <Position x="94.84" z="98.79" scale="1.06"/>
      <Orientation y="-2.421"/>
    </Entity>
    <Entity uid="148993436">
      <Template>nature/birch</Template>
      <Position x="13.47" z="58.28" scale="1.00"/>
      <Orientation y="1.485"/>
    </Entity>
    <Entity uid="149463892">
      <Template>nature/birch</Template>
      <Position x="146.53" z="101.72" scale="1.00"/>
      <Orientation y="1.485"/>
    </Entity>
    <Entity uid="151405473">
      <Template>nature/pine</Template>
      <Position x="156.42" z="114.26" scale="0.95"/>
      <Orientation y="-1.654"/>
    </Entity>
    <Entity uid="151663828">
      <Template>nature/pine</Template>
      <Position x="3.58" z="45.74" scale="0.95"/>
      <Orientation y="-1.654"/>
    </Entity>
    <Entity uid="152014056">
      <Template>nature/pine</Template>
      <Position x="101.51" z="18.86" scale="0.93"/>
      <Orientation y="1.285"/>
    </Entity>
    <Entity uid="152159902">
      <Template>nature/pine</Template>
      <Position x="58.49" z="141.14" scale="0.93"/>
      <Orientation y="1.285"/>
    </Entity>
    <Entity uid="152629807">
      <Template>nature/pine</Template>
      <Position x="113.63" z="153.51" scale="0.96"/>
      <Orientation y="-2.539"/>
    </Entity>
    <Entity uid="153158631">
      <Template>nature/pine</Template>
      <Position x="46.37" z="6.49" scale="0.96"/>
      <Orientation y="-2.539"/>
    </Entity>
    <Entity uid="153190606">
      <Template>nature/oak</Template>
      <Position x="87.32" z="92.62" scale="0.92"/>
      <Orientation y="2.198"/>
    </Entity>
    <Entity uid="154467188">
      <Template>nature/oak</Template>
      <Position x="72.68" z="67.38" scale="0.92"/>
      <Orientation y="2.198"/>
    </Entity>
    <Entity uid="154621040">
      <Template>nature/oak</Template>
      <Position x="59.21" z="73.05" scale="0.99"/>
      <Orientation y="-2.626"/>
    </Entity>
    <Entity uid="154626279">
      <Template>nature/oak</Template>
      <Position x="100.79" z="86.95" scale="0.99"/>
      <Orientation y="-2.626"/>
    </Entity>
    <Entity uid="154872515">
      <Template>nature/oak</Template>
      <Position x="27.49" z="13.86" scale="1.05"/>
      <Orientation y="0.672"/>
    </Entity>
    <Entity uid="155125626">
      <Template>nature/oak</Template>
      <Position x="132.51" z="146.14" scale="1.05"/>
      <Orientation y="0.672"/>
    </Entity>
    <Entity uid="155169046">
      <Template>nature/oak</Template>
      <Position x="88.70" z="100.17" scale="0.97"/>
      <Orientation y="-2.193"/>
    </Entity>
    <Entity uid="155626376">
      <Template>nature/oak</Template>
      <Position x="71.30" z="59.83" scale="0.97"/>
      <Orientation y="-2.193"/>
    </Entity>
    <Entity uid="157037438">
      <Template>nature/birch</Template>
      <Position x="24.60" z="85.63" scale="1.07"/>
      <Orientation y="0.713"/>
    </Entity>
    <Entity uid="159603526">
      <Template>nature/birch</Template>
      <Position x="135.40" z="74.37" scale="1.07"/>
      <Orientation y="0.713"/>
    </Entity>
    <Entity uid="160371421">
      <Template>nature/pine</Template>
      <Position x="105.86" z="157.97" scale="0.87"/>
      <Orientation y="2.404"/>
    </Entity>
    <Entity uid="160633629">
      <Template>nature/pine</Template>
      <Position x="54.14" z="2.03" scale="0.87"/>
      <Orientation y="2.404"/>
    </Entity>
    <Entity uid="160849010">
      <Template>nature/birch</Template>
      <Position x="57.32" z="80.86" scale="1.14"/>
      <Orientation y="2.287"/>
    </Entity>
    <Entity uid="161134668">
      <Template>nature/birch</Template>
      <Position x="102.68" z="79.14" scale="1.14"/>
      <Orientation y="2.287"/>
    </Entity>
    <Entity uid="161518205">
      <Template>nature/pine</Template>
      <Position x="77.89" z="148.94" scale="0.92"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="161764606">
      <Template>nature/pine</Template>
      <Position x="82.11" z="11.06" scale="0.92"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="162064840">
      <Template>nature/pine</Template>
      <Position x="52.96" z="158.15" scale="1.05"/>
      <Orientation y="0.882"/>
    </Entity>
    <Entity uid="163561699">
      <Template>nature/pine</Template>
      <Position x="107.04" z="1.85" scale="1.05"/>
      <Orientation y="0.882"/>
    </Entity>
    <Entity uid="163660784">
      <Template>nature/oak</Template>
      <Position x="108.44" z="5.65" scale="0.95"/>
      <Orientation y="0.858"/>
    </Entity>
    <Entity uid="164291071">
      <Template>nature/oak</Template>
      <Position x="51.56" z="154.35" scale="0.95"/>
      <Orientation y="0.858"/>
    </Entity>
    <Entity uid="164297126">
      <Template>nature/pine</Template>
      <Position x="1.74" z="63.62" scale="0.98"/>
      <Orientation y="0.002"/>
    </Entity>
    <Entity uid="165321838">
      <Template>nature/pine</Template>
      <Position x="158.26" z="96.38" scale="0.98"/>
      <Orientation y="0.002"/>
    </Entity>
    <Entity uid="166124967">
      <Template>nature/oak</Template>
      <Position x="108.41" z="85.82" scale="1.07"/>
      <Orientation y="-2.462"/>
    </Entity>
    <Entity uid="166185273">
      <Template>nature/oak</Template>
      <Position x="51.59" z="74.18" scale="1.07"/>
      <Orientation y="-2.462"/>
    </Entity>
    <Entity uid="166299724">
      <Template>nature/oak</Template>
      <Position x="50.37" z="13.33" scale="0.86"/>
      <Orientation y="-2.846"/>
    </Entity>
    <Entity uid="167299974">
      <Template>nature/oak</Template>
      <Position x="109.63" z="146.67" scale="0.86"/>
      <Orientation y="-2.846"/>
    </Entity>
    <Entity uid="168862722">
      <Template>nature/oak</Template>
      <Position x="133.20" z="142.37" scale="0.99"/>
      <Orientation y="-2.366"/>
    </Entity>
    <Entity uid="168980054">
      <Template>nature/oak</Template>
      <Position x="26.80" z="17.63" scale="0.99"/>
      <Orientation y="-2.366"/>
    </Entity>
    <Entity uid="169197109">
      <Template>nature/pine</Template>
      <Position x="101.74" z="22.59" scale="0.87"/>
      <Orientation y="2.676"/>
    </Entity>
    <Entity uid="169346441">
      <Template>nature/pine</Template>
      <Position x="58.26" z="137.41" scale="0.87"/>
      <Orientation y="2.676"/>
    </Entity>
    <Entity uid="169520819">
      <Template>nature/pine</Template>
      <Position x="62.56" z="152.62" scale="0.93"/>
      <Orientation y="2.096"/>
    </Entity>
    <Entity uid="170354115">
      <Template>nature/pine</Template>
      <Position x="97.44" z="7.38" scale="0.93"/>
      <Orientation y="2.096"/>
    </Entity>
    <Entity uid="170424521">
      <Template>nature/pine</Template>
      <Position x="11.25" z="21.33" scale="1.14"/>
      <Orientation y="1.882"/>
    </Entity>
    <Entity uid="170470437">
      <Template>nature/pine</Template>
      <Position x="148.75" z="138.67" scale="1.14"/>
      <Orientation y="1.882"/>
    </Entity>
    <Entity uid="170735048">
      <Template>nature/pine</Template>
      <Position x="5.67" z="34.68" scale="1.11"/>
      <Orientation y="-0.501"/>
    </Entity>
    <Entity uid="171679806">
      <Template>nature/pine</Template>
      <Position x="154.33" z="125.32" scale="1.11"/>
      <Orientation y="-0.501"/>
    </Entity>
    <Entity uid="172410289">
      <Template>nature/oak</Template>
      <Position x="52.08" z="20.46" scale="0.94"/>
      <Orientation y="-2.314"/>
    </Entity>
    <Entity uid="173180728">
      <Template>nature/oak</Template>
      <Position x="107.92" z="139.54" scale="0.94"/>
      <Orientation y="-2.314"/>
    </Entity>
    <Entity uid="173852417">
      <Template>nature/pine</Template>
      <Position x="68.27" z="139.62" scale="0.92"/>
      <Orientation y="-1.348"/>
    </Entity>
    <Entity uid="175714551">
      <Template>nature/pine</Template>
      <Position x="91.73" z="20.38" scale="0.92"/>
      <Orientation y="-1.348"/>
    </Entity>
    <Entity uid="177187906">
      <Template>nature/pine</Template>
      <Position x="123.33" z="146.82" scale="1.04"/>
      <Orientation y="-1.972"/>
    </Entity>
    <Entity uid="177254824">
      <Template>nature/pine</Template>
      <Position x="36.67" z="13.18" scale="1.04"/>
      <Orientation y="-1.972"/>
    </Entity>
    <Entity uid="179369662">
      <Template>nature/oak</Template>
      <Position x="142.84" z="82.02" scale="1.04"/>
      <Orientation y="0.308"/>
    </Entity>
    <Entity uid="179518318">
      <Template>nature/oak</Template>
      <Position x="17.16" z="77.98" scale="1.04"/>
      <Orientation y="0.308"/>
    </Entity>
    <Entity uid="179658153">
      <Template>nature/birch</Template>
      <Position x="130.26" z="102.55" scale="1.13"/>
      <Orientation y="-1.710"/>
    </Entity>
    <Entity uid="179744785">
      <Template>nature/birch</Template>
      <Position x="29.74" z="57.45" scale="1.13"/>
      <Orientation y="-1.710"/>
    </Entity>
    <Entity uid="181952766">
      <Template>nature/pine</Template>
      <Position x="8.50" z="22.65" scale="1.03"/>
      <Orientation y="0.620"/>
    </Entity>
    <Entity uid="182405518">
      <Template>nature/pine</Template>
      <Position x="151.50" z="137.35" scale="1.03"/>
      <Orientation y="0.620"/>
    </Entity>
    <Entity uid="183044053">
      <Template>nature/pine</Template>
      <Position x="87.82" z="22.14" scale="1.01"/>
      <Orientation y="0.336"/>
    </Entity>
    <Entity uid="183364630">
      <Template>nature/pine</Template>
      <Position x="72.18" z="137.86" scale="1.01"/>
      <Orientation y="0.336"/>
    </Entity>
    <Entity uid="183689248">
      <Template>nature/pine</Template>
      <Position x="22.46" z="43.65" scale="0.87"/>
      <Orientation y="1.335"/>
    </Entity>
    <Entity uid="183963368">
      <Template>nature/pine</Template>
      <Position x="137.54" z="116.35" scale="0.87"/>
      <Orientation y="1.335"/>
    </Entity>
    <Entity uid="185076913">
      <Template>nature/birch</Template>
      <Position x="24.90" z="60.37" scale="1.09"/>
      <Orientation y="-0.318"/>
    </Entity>
    <Entity uid="185338927">
      <Template>nature/birch</Template>
      <Position x="135.10" z="99.63" scale="1.09"/>
      <Orientation y="-0.318"/>
    </Entity>
    <Entity uid="187847018">
      <Template>nature/pine</Template>
      <Position x="151.10" z="65.46" scale="0.99"/>
      <Orientation y="-2.761"/>
    </Entity>
    <Entity uid="188490359">
      <Template>nature/pine</Template>
      <Position x="8.90" z="94.54" scale="0.99"/>
      <Orientation y="-2.761"/>
    </Entity>
    <Entity uid="189175930">
      <Template>nature/oak</Template>
      <Position x="66.39" z="4.44" scale="0.85"/>
      <Orientation y="1.465"/>
    </Entity>
    <Entity uid="192496864">
      <Template>nature/oak</Template>
      <Position x="93.61" z="155.56" scale="0.85"/>
      <Orientation y="1.465"/>
    </Entity>
    <Entity uid="193146581">
      <Template>nature/pine</Template>
      <Position x="157.81" z="136.95" scale="1.08"/>
      <Orientation y="-2.617"/>
    </Entity>
    <Entity uid="194006577">
      <Template>nature/pine</Template>
      <Position x="2.19" z="23.05" scale="1.08"/>
      <Orientation y="-2.617"/>
    </Entity>
    <Entity uid="194386413">
      <Template>nature/pine</Template>
      <Position x="102.36" z="151.93" scale="1.00"/>
      <Orientation y="-0.067"/>
    </Entity>
    <Entity uid="196067188">
      <Template>nature/pine</Template>
      <Position x="57.64" z="8.07" scale="1.00"/>
      <Orientation y="-0.067"/>
    </Entity>
    <Entity uid="196996107">
      <Template>nature/oak</Template>
      <Position x="127.54" z="143.09" scale="0.94"/>
      <Orientation y="-1.559"/>
    </Entity>
    <Entity uid="197031254">
      <Template>nature/oak</Template>
      <Position x="32.46" z="16.91" scale="0.94"/>
      <Orientation y="-1.559"/>
    </Entity>
    <Entity uid="199392225">
      <Template>nature/oak</Template>
      <Position x="104.05" z="85.89" scale="1.09"/>
      <Orientation y="2.713"/>
    </Entity>
    <Entity uid="199683145">
      <Template>nature/oak</Template>
      <Position x="55.95" z="74.11" scale="1.09"/>
      <Orientation y="2.713"/>
    </Entity>
    <Entity uid="200763237">
      <Template>nature/pine</Template>
      <Position x="14.14" z="97.58" scale="1.09"/>
      <Orientation y="3.085"/>
    </Entity>
    <Entity uid="201329331">
      <Template>nature/pine</Template>
      <Position x="145.86" z="62.42" scale="1.09"/>
      <Orientation y="3.085"/>
    </Entity>
    <Entity uid="202077132">
      <Template>nature/pine</Template>
      <Position x="48.01" z="158.31" scale="1.04"/>
      <Orientation y="1.081"/>
    </Entity>
    <Entity uid="202539490">
      <Template>nature/pine</Template>
      <Position x="111.99" z="1.69" scale="1.04"/>
      <Orientation y="1.081"/>
    </Entity>
    <Entity uid="202731144">
      <Template>nature/birch</Template>
      <Position x="73.40" z="63.48" scale="1.02"/>
      <Orientation y="-2.042"/>
    </Entity>
    <Entity uid="203789842">
      <Template>nature/birch</Template>
      <Position x="86.60" z="96.52" scale="1.02"/>
      <Orientation y="-2.042"/>
    </Entity>
    <Entity uid="204731035">
      <Template>nature/pine</Template>
      <Position x="151.58" z="80.31" scale="0.86"/>
      <Orientation y="1.407"/>
    </Entity>
    <Entity uid="204832346">
      <Template>nature/pine</Template>
      <Position x="8.42" z="79.69" scale="0.86"/>
      <Orientation y="1.407"/>
    </Entity>
    <Entity uid="206017819">
      <Template>nature/oak</Template>
      <Position x="95.17" z="90.54" scale="0.95"/>
      <Orientation y="3.113"/>
    </Entity>
    <Entity uid="207347008">
      <Template>nature/oak</Template>
      <Position x="64.83" z="69.46" scale="0.95"/>
      <Orientation y="3.113"/>
    </Entity>
    <Entity uid="207432874">
      <Template>nature/birch</Template>
      <Position x="150.63" z="105.97" scale="0.87"/>
      <Orientation y="-1.771"/>
    </Entity>
    <Entity uid="208657260">
      <Template>nature/birch</Template>
      <Position x="9.37" z="54.03" scale="0.87"/>
      <Orientation y="-1.771"/>
    </Entity>
    <Entity uid="209341399">
      <Template>nature/oak</Template>
      <Position x="118.13" z="140.15" scale="1.00"/>
      <Orientation y="0.321"/>
    </Entity>
    <Entity uid="209551747">
      <Template>nature/oak</Template>
      <Position x="41.87" z="19.85" scale="1.00"/>
      <Orientation y="0.321"/>
    </Entity>
    <Entity uid="210593227">
      <Template>nature/pine</Template>
      <Position x="128.71" z="149.20" scale="1.06"/>
      <Orientation y="-1.052"/>
    </Entity>
    <Entity uid="211367344">
      <Template>nature/pine</Template>
      <Position x="31.29" z="10.80" scale="1.06"/>
      <Orientation y="-1.052"/>
    </Entity>
    <Entity uid="212825867">
      <Template>nature/birch</Template>
      <Position x="10.55" z="62.08" scale="0.92"/>
      <Orientation y="0.093"/>
    </Entity>
    <Entity uid="213818630">
      <Template>nature/birch</Template>
      <Position x="149.45" z="97.92" scale="0.92"/>
      <Orientation y="0.093"/>
    </Entity>
    <Entity uid="219529674">
      <Template>nature/pine</Template>
      <Position x="90.58" z="14.48" scale="1.09"/>
      <Orientation y="1.212"/>
    </Entity>
    <Entity uid="219740028">
      <Template>nature/pine</Template>
      <Position x="69.42" z="145.52" scale="1.09"/>
      <Orientation y="1.212"/>
    </Entity>
    <Entity uid="221317937">
      <Template>nature/birch</Template>
      <Position x="5.17" z="131.08" scale="1.07"/>
      <Orientation y="-2.365"/>
    </Entity>
    <Entity uid="221373176">
      <Template>nature/birch</Template>
      <Position x="154.83" z="28.92" scale="1.07"/>
      <Orientation y="-2.365"/>
    </Entity>
    <Entity uid="222350096">
      <Template>nature/pine</Template>
      <Position x="156.32" z="61.85" scale="0.91"/>
      <Orientation y="-0.563"/>
    </Entity>
    <Entity uid="222793126">
      <Template>nature/pine</Template>
      <Position x="3.68" z="98.15" scale="0.91"/>
      <Orientation y="-0.563"/>
    </Entity>
    <Entity uid="223344363">
      <Template>nature/pine</Template>
      <Position x="5.52" z="21.95" scale="1.13"/>
      <Orientation y="0.809"/>
    </Entity>
    <Entity uid="223518353">
      <Template>nature/pine</Template>
      <Position x="154.48" z="138.05" scale="1.13"/>
      <Orientation y="0.809"/>
    </Entity>
    <Entity uid="224491990">
      <Template>nature/pine</Template>
      <Position x="88.98" z="10.49" scale="0.85"/>
      <Orientation y="0.189"/>
    </Entity>
    <Entity uid="225907151">
      <Template>nature/pine</Template>
      <Position x="71.02" z="149.51" scale="0.85"/>
      <Orientation y="0.189"/>
    </Entity>
    <Entity uid="227326111">
      <Template>nature/oak</Template>
      <Position x="124.08" z="143.30" scale="1.03"/>
      <Orientation y="2.911"/>
    </Entity>
    <Entity uid="229035653">
      <Template>nature/oak</Template>
      <Position x="35.92" z="16.70" scale="1.03"/>
      <Orientation y="2.911"/>
    </Entity>
    <Entity uid="229875954">
      <Template>nature/pine</Template>
      <Position x="98.00" z="21.16" scale="1.13"/>
      <Orientation y="0.977"/>
    </Entity>
    <Entity uid="230156061">
      <Template>nature/pine</Template>
      <Position x="62.00" z="138.84" scale="1.13"/>
      <Orientation y="0.977"/>
    </Entity>
    <Entity uid="230615295">
      <Template>nature/pine</Template>
      <Position x="144.73" z="139.44" scale="0.99"/>
      <Orientation y="0.141"/>
    </Entity>
    <Entity uid="230881857">
      <Template>nature/pine</Template>
      <Position x="15.27" z="20.56" scale="0.99"/>
      <Orientation y="0.141"/>
    </Entity>
    <Entity uid="230910898">
      <Template>nature/pine</Template>
      <Position x="105.84" z="149.59" scale="0.90"/>
      <Orientation y="-1.603"/>
    </Entity>
    <Entity uid="233838472">
      <Template>nature/pine</Template>
      <Position x="54.16" z="10.41" scale="0.90"/>
      <Orientation y="-1.603"/>
    </Entity>
    <Entity uid="235131748">
      <Template>nature/oak</Template>
      <Position x="58.05" z="19.07" scale="1.13"/>
      <Orientation y="-1.758"/>
    </Entity>
    <Entity uid="235297358">
      <Template>nature/oak</Template>
      <Position x="101.95" z="140.93" scale="1.13"/>
      <Orientation y="-1.758"/>
    </Entity>
    <Entity uid="237191263">
      <Template>nature/pine</Template>
      <Position x="93.90" z="102.21" scale="0.96"/>
      <Orientation y="1.331"/>
    </Entity>
    <Entity uid="237273995">
      <Template>nature/pine</Template>
      <Position x="66.10" z="57.79" scale="0.96"/>
      <Orientation y="1.331"/>
    </Entity>
    <Entity uid="237456921">
      <Template>nature/pine</Template>
      <Position x="75.40" z="143.75" scale="1.06"/>
      <Orientation y="-0.729"/>
    </Entity>
    <Entity uid="237495716">
      <Template>nature/pine</Template>
      <Position x="84.60" z="16.25" scale="1.06"/>
      <Orientation y="-0.729"/>
    </Entity>
    <Entity uid="238406991">
      <Template>nature/pine</Template>
      <Position x="151.34" z="71.01" scale="0.86"/>
      <Orientation y="2.078"/>
    </Entity>
    <Entity uid="238670058">
      <Template>nature/pine</Template>
      <Position x="8.66" z="88.99" scale="0.86"/>
      <Orientation y="2.078"/>
    </Entity>
    <Entity uid="238904832">
      <Template>nature/pine</Template>
      <Position x="3.78" z="94.22" scale="0.94"/>
      <Orientation y="-1.766"/>
    </Entity>
    <Entity uid="239065530">
      <Template>nature/pine</Template>
      <Position x="156.22" z="65.78" scale="0.94"/>
      <Orientation y="-1.766"/>
    </Entity>
    <Entity uid="239707746">
      <Template>nature/pine</Template>
      <Position x="18.05" z="24.06" scale="0.93"/>
      <Orientation y="1.875"/>
    </Entity>
    <Entity uid="239907233">
      <Template>nature/pine</Template>
      <Position x="141.95" z="135.94" scale="0.93"/>
      <Orientation y="1.875"/>
    </Entity>
    <Entity uid="240151478">
      <Template>nature/birch</Template>
      <Position x="29.99" z="65.04" scale="1.00"/>
      <Orientation y="0.594"/>
    </Entity>
    <Entity uid="240338456">
      <Template>nature/birch</Template>
      <Position x="130.01" z="94.96" scale="1.00"/>
      <Orientation y="0.594"/>
    </Entity>
    <Entity uid="240662270">
      <Template>nature/birch</Template>
      <Position x="14.87" z="55.47" scale="1.04"/>
      <Orientation y="2.718"/>
    </Entity>
    <Entity uid="240933423">
      <Template>nature/birch</Template>
      <Position x="145.13" z="104.53" scale="1.04"/>
      <Orientation y="2.718"/>
    </Entity>
    <Entity uid="241208696">
      <Template>nature/birch</Template>
      <Position x="147.51" z="107.27" scale="0.90"/>
      <Orientation y="1.471"/>
    </Entity>
    <Entity uid="242943287">
      <Template>nature/birch</Template>
      <Position x="12.49" z="52.73" scale="0.90"/>
      <Orientation y="1.471"/>
    </Entity>
    <Entity uid="243003254">
      <Template>nature/birch</Template>
      <Position x="20.48" z="88.77" scale="1.05"/>
      <Orientation y="2.101"/>
    </Entity>
    <Entity uid="243376519">
      <Template>nature/birch</Template>
      <Position x="139.52" z="71.23" scale="1.05"/>
      <Orientation y="2.101"/>
    </Entity>
    <Entity uid="243628694">
      <Template>nature/pine</Template>
      <Position x="44.30" z="1.60" scale="1.08"/>
      <Orientation y="2.027"/>
    </Entity>
    <Entity uid="244210879">
      <Template>nature/pine</Template>
      <Position x="115.70" z="158.40" scale="1.08"/>
      <Orientation y="2.027"/>
    </Entity>
    <Entity uid="244921473">
      <Template>nature/pine</Template>
      <Position x="60.79" z="134.08" scale="0.89"/>
      <Orientation y="1.767"/>
    </Entity>
    <Entity uid="244977535">
      <Template>nature/pine</Template>
      <Position x="99.21" z="25.92" scale="0.89"/>
      <Orientation y="1.767"/>
    </Entity>
    <Entity uid="246029054">
      <Template>nature/birch</Template>
      <Position x="16.92" z="58.16" scale="0.89"/>
      <Orientation y="3.016"/>
    </Entity>
    <Entity uid="246094588">
      <Template>nature/birch</Template>
      <Position x="143.08" z="101.84" scale="0.89"/>
      <Orientation y="3.016"/>
    </Entity>
    <Entity uid="249850771">
      <Template>nature/pine</Template>
      <Position x="27.23" z="3.17" scale="0.94"/>
      <Orientation y="-2.486"/>
    </Entity>
    <Entity uid="250368440">
      <Template>nature/pine</Template>
      <Position x="132.77" z="156.83" scale="0.94"/>
      <Orientation y="-2.486"/>
    </Entity>
    <Entity uid="250734257">
      <Template>nature/pine</Template>
      <Position x="126.18" z="155.45" scale="0.96"/>
      <Orientation y="1.847"/>
    </Entity>
    <Entity uid="253225805">
      <Template>nature/pine</Template>
      <Position x="33.82" z="4.55" scale="0.96"/>
      <Orientation y="1.847"/>
    </Entity>
    <Entity uid="253512782">
      <Template>nature/pine</Template>
      <Position x="1.70" z="41.86" scale="0.89"/>
      <Orientation y="1.469"/>
    </Entity>
    <Entity uid="254382167">
      <Template>nature/pine</Template>
      <Position x="158.30" z="118.14" scale="0.89"/>
      <Orientation y="1.469"/>
    </Entity>
    <Entity uid="254401527">
      <Template>nature/birch</Template>
      <Position x="87.97" z="158.41" scale="1.15"/>
      <Orientation y="-1.757"/>
    </Entity>
    <Entity uid="256410204">
      <Template>nature/birch</Template>
      <Position x="72.03" z="1.59" scale="1.15"/>
      <Orientation y="-1.757"/>
    </Entity>
    <Entity uid="256519156">
      <Template>nature/oak</Template>
      <Position x="157.47" z="41.20" scale="1.11"/>
      <Orientation y="-1.010"/>
    </Entity>
    <Entity uid="257834207">
      <Template>nature/oak</Template>
      <Position x="2.53" z="118.80" scale="1.11"/>
      <Orientation y="-1.010"/>
    </Entity>
    <Entity uid="259964492">
      <Template>nature/pine</Template>
      <Position x="58.47" z="1.76" scale="1.01"/>
      <Orientation y="-2.972"/>
    </Entity>
    <Entity uid="260713705">
      <Template>nature/pine</Template>
      <Position x="101.53" z="158.24" scale="1.01"/>
      <Orientation y="-2.972"/>
    </Entity>
    <Entity uid="262153015">
      <Template>nature/oak</Template>
      <Position x="154.77" z="105.80" scale="0.87"/>
      <Orientation y="-2.750"/>
    </Entity>
    <Entity uid="262624250">
      <Template>nature/oak</Template>
      <Position x="5.23" z="54.20" scale="0.87"/>
      <Orientation y="-2.750"/>
    </Entity>
    <Entity uid="264389130">
      <Template>nature/pine</Template>
      <Position x="111.05" z="157.36" scale="0.95"/>
      <Orientation y="0.859"/>
    </Entity>
    <Entity uid="265339308">
      <Template>nature/pine</Template>
      <Position x="48.95" z="2.64" scale="0.95"/>
      <Orientation y="0.859"/>
    </Entity>
    <Entity uid="265513742">
      <Template>nature/pine</Template>
      <Position x="69.07" z="151.99" scale="0.86"/>
      <Orientation y="-1.637"/>
    </Entity>
    <Entity uid="265764201">
      <Template>nature/pine</Template>
      <Position x="90.93" z="8.01" scale="0.86"/>
      <Orientation y="-1.637"/>
    </Entity>
    <Entity uid="266867148">
      <Template>nature/oak</Template>
      <Position x="56.17" z="14.54" scale="1.05"/>
      <Orientation y="2.514"/>
    </Entity>
    <Entity uid="267385616">
      <Template>nature/oak</Template>
      <Position x="103.83" z="145.46" scale="1.05"/>
      <Orientation y="2.514"/>
    </Entity>
    <Entity uid="267992325">
      <Template>nature/pine</Template>
      <Position x="21.87" z="40.19" scale="1.06"/>
      <Orientation y="0.568"/>
    </Entity>
    <Entity uid="268358125">
      <Template>nature/pine</Template>
      <Position x="138.13" z="119.81" scale="1.06"/>
      <Orientation y="0.568"/>
    </Entity>
    <Entity uid="268482418">
      <Template>nature/birch</Template>
      <Position x="134.52" z="107.75" scale="1.08"/>
      <Orientation y="2.571"/>
    </Entity>
    <Entity uid="268528672">
      <Template>nature/birch</Template>
      <Position x="25.48" z="52.25" scale="1.08"/>
      <Orientation y="2.571"/>
    </Entity>
    <Entity uid="268931354">
      <Template>nature/pine</Template>
      <Position x="94.85" z="13.38" scale="1.01"/>
      <Orientation y="-0.690"/>
    </Entity>
    <Entity uid="268960015">
      <Template>nature/pine</Template>
      <Position x="65.15" z="146.62" scale="1.01"/>
      <Orientation y="-0.690"/>
    </Entity>
    <Entity uid="268968423">
      <Template>nature/pine</Template>
      <Position x="85.67" z="12.68" scale="1.15"/>
      <Orientation y="-0.292"/>
    </Entity>
    <Entity uid="269113423">
      <Template>nature/pine</Template>
      <Position x="74.33" z="147.32" scale="1.15"/>
      <Orientation y="-0.292"/>
    </Entity>
    <Entity uid="270234722">
      <Template>nature/birch</Template>
      <Position x="126.36" z="101.92" scale="0.98"/>
      <Orientation y="-1.676"/>
    </Entity>
    <Entity uid="270509939">
      <Template>nature/birch</Template>
      <Position x="33.64" z="58.08" scale="0.98"/>
      <Orientation y="-1.676"/>
    </Entity>
    <Entity uid="270585619">
      <Template>nature/pine</Template>
      <Position x="15.77" z="40.41" scale="0.93"/>
      <Orientation y="2.899"/>
    </Entity>
    <Entity uid="271318835">
      <Template>nature/pine</Template>
      <Position x="144.23" z="119.59" scale="0.93"/>
      <Orientation y="2.899"/>
    </Entity>
    <Entity uid="271336932">
      <Template>nature/pine</Template>
      <Position x="66.30" z="143.74" scale="0.98"/>
      <Orientation y="-1.382"/>
    </Entity>
    <Entity uid="271555663">
      <Template>nature/pine</Template>
      <Position x="93.70" z="16.26" scale="0.98"/>
      <Orientation y="-1.382"/>
    </Entity>
    <Entity uid="273249979">
      <Template>nature/pine</Template>
      <Position x="112.96" z="150.12" scale="0.89"/>
      <Orientation y="3.014"/>
    </Entity>
    <Entity uid="273451554">
      <Template>nature/pine</Template>
      <Position x="47.04" z="9.88" scale="0.89"/>
      <Orientation y="3.014"/>
    </Entity>
    <Entity uid="274786618">
      <Template>nature/pine</Template>
      <Position x="154.25" z="117.05" scale="0.97"/>
      <Orientation y="-0.562"/>
    </Entity>
    <Entity uid="274955877">
      <Template>nature/pine</Template>
      <Position x="5.75" z="42.95" scale="0.97"/>
      <Orientation y="-0.562"/>
    </Entity>
    <Entity uid="276788459">
      <Template>nature/birch</Template>
      <Position x="23.31" z="56.00" scale="1.00"/>
      <Orientation y="-0.027"/>
    </Entity>
    <Entity uid="277081474">
      <Template>nature/birch</Template>
      <Position x="136.69" z="104.00" scale="1.00"/>
      <Orientation y="-0.027"/>
    </Entity>
    <Entity uid="278339827">
      <Template>nature/pine</Template>
      <Position x="101.54" z="6.25" scale="1.14"/>
      <Orientation y="-2.834"/>
    </Entity>
    <Entity uid="279286475">
      <Template>nature/pine</Template>
      <Position x="58.46" z="153.75" scale="1.14"/>
      <Orientation y="-2.834"/>
    </Entity>
    <Entity uid="279762991">
      <Template>nature/oak</Template>
      <Position x="2.73" z="135.30" scale="0.90"/>
      <Orientation y="-2.151"/>
    </Entity>
    <Entity uid="280953553">
      <Template>nature/oak</Template>
      <Position x="157.27" z="24.70" scale="0.90"/>
      <Orientation y="-2.151"/>
    </Entity>
    <Entity uid="281278109">
      <Template>nature/pine</Template>
      <Position x="61.86" z="57.61" scale="1.12"/>
      <Orientation y="3.073"/>
    </Entity>
    <Entity uid="281336043">
      <Template>nature/pine</Template>
      <Position x="98.14" z="102.39" scale="1.12"/>
      <Orientation y="3.073"/>
    </Entity>
    <Entity uid="282321353">
      <Template>nature/pine</Template>
      <Position x="154.22" z="120.83" scale="1.06"/>
      <Orientation y="-1.772"/>
    </Entity>
    <Entity uid="282620223">
      <Template>nature/pine</Template>
      <Position x="5.78" z="39.17" scale="1.06"/>
      <Orientation y="-1.772"/>
    </Entity>
    <Entity uid="282778585">
      <Template>nature/pine</Template>
      <Position x="88.22" z="18.14" scale="0.92"/>
      <Orientation y="1.762"/>
    </Entity>
    <Entity uid="283091296">
      <Template>nature/pine</Template>
      <Position x="71.78" z="141.86" scale="0.92"/>
      <Orientation y="1.762"/>
    </Entity>
    <Entity uid="284416564">
      <Template>nature/pine</Template>
      <Position x="110.06" z="151.63" scale="1.11"/>
      <Orientation y="-0.772"/>
    </Entity>
    <Entity uid="285132940">
      <Template>nature/pine</Template>
      <Position x="49.94" z="8.37" scale="1.11"/>
      <Orientation y="-0.772"/>
    </Entity>
    <Entity uid="286223495">
      <Template>nature/oak</Template>
      <Position x="145.18" z="110.40" scale="1.11"/>
      <Orientation y="-0.856"/>
    </Entity>
    <Entity uid="288671174">
      <Template>nature/oak</Template>
      <Position x="14.82" z="49.60" scale="1.11"/>
      <Orientation y="-0.856"/>
    </Entity>
    <Entity uid="291674350">
      <Template>nature/oak</Template>
      <Position x="126.49" z="140.27" scale="0.96"/>
      <Orientation y="-2.714"/>
    </Entity>
    <Entity uid="291861496">
      <Template>nature/oak</Template>
      <Position x="33.51" z="19.73" scale="0.96"/>
      <Orientation y="-2.714"/>
    </Entity>
    <Entity uid="291991706">
      <Template>nature/oak</Template>
      <Position x="2.12" z="58.17" scale="1.12"/>
      <Orientation y="1.294"/>
    </Entity>
    <Entity uid="292313983">
      <Template>nature/oak</Template>
      <Position x="157.88" z="101.83" scale="1.12"/>
      <Orientation y="1.294"/>
    </Entity>
    <Entity uid="293669310">
      <Template>nature/pine</Template>
      <Position x="118.49" z="157.30" scale="0.91"/>
      <Orientation y="-2.402"/>
    </Entity>
    <Entity uid="295246429">
      <Template>nature/pine</Template>
      <Position x="41.51" z="2.70" scale="0.91"/>
      <Orientation y="-2.402"/>
    </Entity>
    <Entity uid="295957759">
      <Template>nature/birch</Template>
      <Position x="17.86" z="65.09" scale="1.11"/>
      <Orientation y="-0.735"/>
    </Entity>
    <Entity uid="296173831">
      <Template>nature/birch</Template>
      <Position x="142.14" z="94.91" scale="1.11"/>
      <Orientation y="-0.735"/>
    </Entity>
    <Entity uid="296243367">
      <Template>nature/oak</Template>
      <Position x="81.09" z="98.20" scale="0.98"/>
      <Orientation y="0.382"/>
    </Entity>
    <Entity uid="297960609">
      <Template>nature/oak</Template>
      <Position x="78.91" z="61.80" scale="0.98"/>
      <Orientation y="0.382"/>
    </Entity>
    <Entity uid="298473255">
      <Template>nature/pine</Template>
      <Position x="64.73" z="134.78" scale="0.90"/>
      <Orientation y="-0.546"/>
    </Entity>
    <Entity uid="299249718">
      <Template>nature/pine</Template>
      <Position x="95.27" z="25.22" scale="0.90"/>
      <Orientation y="-0.546"/>
    </Entity>
    <Entity uid="300719188">
      <Template>nature/pine</Template>
      <Position x="66.02" z="64.34" scale="0.93"/>
      <Orientation y="-0.028"/>
    </Entity>
    <Entity uid="301707558">
      <Template>nature/pine</Template>
      <Position x="93.98" z="95.66" scale="0.93"/>
      <Orientation y="-0.028"/>
    </Entity>
    <Entity uid="301722501">
      <Template>nature/pine</Template>
      <Position x="61.62" z="155.51" scale="0.88"/>
      <Orientation y="2.728"/>
    </Entity>
    <Entity uid="302543552">
      <Template>nature/pine</Template>
      <Position x="98.38" z="4.49" scale="0.88"/>
      <Orientation y="2.728"/>
    </Entity>
    <Entity uid="303527032">
      <Template>nature/pine</Template>
      <Position x="57.52" z="145.78" scale="1.10"/>
      <Orientation y="3.066"/>
    </Entity>
    <Entity uid="304047091">
      <Template>nature/pine</Template>
      <Position x="102.48" z="14.22" scale="1.10"/>
      <Orientation y="3.066"/>
    </Entity>
    <Entity uid="304854891">
      <Template>nature/oak</Template>
      <Position x="120.41" z="136.79" scale="1.06"/>
      <Orientation y="1.801"/>
    </Entity>
    <Entity uid="305157917">
      <Template>nature/oak</Template>
      <Position x="39.59" z="23.21" scale="1.06"/>
      <Orientation y="1.801"/>
    </Entity>
    <Entity uid="305412005">
      <Template>nature/oak</Template>
      <Position x="7.20" z="61.29" scale="1.08"/>
      <Orientation y="-0.209"/>
    </Entity>
    <Entity uid="305627780">
      <Template>nature/oak</Template>
      <Position x="152.80" z="98.71" scale="1.08"/>
      <Orientation y="-0.209"/>
    </Entity>
    <Entity uid="306127249">
      <Template>nature/pine</Template>
      <Position x="116.54" z="154.80" scale="0.95"/>
      <Orientation y="-2.269"/>
    </Entity>
    <Entity uid="306277998">
      <Template>nature/pine</Template>
      <Position x="43.46" z="5.20" scale="0.95"/>
      <Orientation y="-2.269"/>
    </Entity>
    <Entity uid="306757985">
      <Template>nature/pine</Template>
      <Position x="94.77" z="21.77" scale="1.03"/>
      <Orientation y="-2.430"/>
    </Entity>
    <Entity uid="309380262">
      <Template>nature/pine</Template>
      <Position x="65.23" z="138.23" scale="1.03"/>
      <Orientation y="-2.430"/>
    </Entity>
    <Entity uid="310357262">
      <Template>nature/oak</Template>
      <Position x="110.41" z="142.43" scale="0.99"/>
      <Orientation y="2.046"/>
    </Entity>
    <Entity uid="310707177">
      <Template>nature/oak</Template>
      <Position x="49.59" z="17.57" scale="0.99"/>
      <Orientation y="2.046"/>
    </Entity>
    <Entity uid="310763462">
      <Template>nature/pine</Template>
      <Position x="31.86" z="7.16" scale="1.05"/>
      <Orientation y="2.874"/>
    </Entity>
    <Entity uid="312870768">
      <Template>nature/pine</Template>
      <Position x="128.14" z="152.84" scale="1.05"/>
      <Orientation y="2.874"/>
    </Entity>
    <Entity uid="313233704">
      <Template>nature/pine</Template>
      <Position x="73.13" z="151.66" scale="1.13"/>
      <Orientation y="-3.071"/>
    </Entity>
    <Entity uid="313701289">
      <Template>nature/pine</Template>
      <Position x="86.87" z="8.34" scale="1.13"/>
      <Orientation y="-3.071"/>
    </Entity>
    <Entity uid="314436256">
      <Template>nature/oak</Template>
      <Position x="117.54" z="144.82" scale="1.12"/>
      <Orientation y="0.923"/>
    </Entity>
    <Entity uid="314563804">
      <Template>nature/oak</Template>
      <Position x="42.46" z="15.18" scale="1.12"/>
      <Orientation y="0.923"/>
    </Entity>
    <Entity uid="315914346">
      <Template>nature/pine</Template>
      <Position x="135.53" z="144.75" scale="1.13"/>
      <Orientation y="2.498"/>
    </Entity>
    <Entity uid="317526454">
      <Template>nature/pine</Template>
      <Position x="24.47" z="15.25" scale="1.13"/>
      <Orientation y="2.498"/>
    </Entity>
    <Entity uid="319129262">
      <Template>nature/oak</Template>
      <Position x="157.70" z="107.04" scale="1.13"/>
      <Orientation y="1.295"/>
    </Entity>
    <Entity uid="319769530">
      <Template>nature/oak</Template>
      <Position x="2.30" z="52.96" scale="1.13"/>
      <Orientation y="1.295"/>
    </Entity>
    <Entity uid="321169089">
      <Template>nature/pine</Template>
      <Position x="75.32" z="157.16" scale="1.14"/>
      <Orientation y="1.352"/>
    </Entity>
    <Entity uid="321401787">
      <Template>nature/pine</Template>
      <Position x="84.68" z="2.84" scale="1.14"/>
      <Orientation y="1.352"/>
    </Entity>
    <Entity uid="321688059">
      <Template>nature/birch</Template>
      <Position x="20.41" z="81.30" scale="1.06"/>
      <Orientation y="1.977"/>
    </Entity>
    <Entity uid="322466270">
      <Template>nature/birch</Template>
      <Position x="139.59" z="78.70" scale="1.06"/>
      <Orientation y="1.977"/>
    </Entity>
    <Entity uid="322550151">
      <Template>nature/oak</Template>
      <Position x="22.49" z="49.74" scale="1.09"/>
      <Orientation y="-2.717"/>
    </Entity>
    <Entity uid="322554952">
      <Template>nature/oak</Template>
      <Position x="137.51" z="110.26" scale="1.09"/>
      <Orientation y="-2.717"/>
    </Entity>
    <Entity uid="323222107">
      <Template>nature/pine</Template>
      <Position x="98.81" z="15.29" scale="1.03"/>
      <Orientation y="0.936"/>
    </Entity>
    <Entity uid="324668226">
      <Template>nature/pine</Template>
      <Position x="61.19" z="144.71" scale="1.03"/>
      <Orientation y="0.936"/>
    </Entity>
    <Entity uid="326818617">
      <Template>nature/pine</Template>
      <Position x="7.27" z="45.92" scale="0.93"/>
      <Orientation y="2.924"/>
    </Entity>
    <Entity uid="326979286">
      <Template>nature/pine</Template>
      <Position x="152.73" z="114.08" scale="0.93"/>
      <Orientation y="2.924"/>
    </Entity>
    <Entity uid="327642754">
      <Template>nature/pine</Template>
      <Position x="37.07" z="10.10" scale="1.09"/>
      <Orientation y="-0.119"/>
    </Entity>
    <Entity uid="329022924">
      <Template>nature/pine</Template>
      <Position x="122.93" z="149.90" scale="1.09"/>
      <Orientation y="-0.119"/>
    </Entity>
    <Entity uid="329110733">
      <Template>nature/pine</Template>
      <Position x="157.37" z="123.11" scale="1.03"/>
      <Orientation y="2.063"/>
    </Entity>
    <Entity uid="330274260">
      <Template>nature/pine</Template>
      <Position x="2.63" z="36.89" scale="1.03"/>
      <Orientation y="2.063"/>
    </Entity>
    <Entity uid="331174084">
      <Template>nature/oak</Template>
      <Position x="2.22" z="111.41" scale="1.02"/>
      <Orientation y="0.345"/>
    </Entity>
    <Entity uid="331809454">
      <Template>nature/oak</Template>
      <Position x="157.78" z="48.59" scale="1.02"/>
      <Orientation y="0.345"/>
    </Entity>
    <Entity uid="332266723">
      <Template>nature/pine</Template>
      <Position x="96.50" z="18.11" scale="1.06"/>
      <Orientation y="-1.359"/>
    </Entity>
    <Entity uid="333286005">
      <Template>nature/pine</Template>
      <Position x="63.50" z="141.89" scale="1.06"/>
      <Orientation y="-1.359"/>
    </Entity>
    <Entity uid="333718466">
      <Template>nature/birch</Template>
      <Position x="90.14" z="155.23" scale="0.90"/>
      <Orientation y="2.859"/>
    </Entity>
    <Entity uid="335687709">
      <Template>nature/birch</Template>
      <Position x="69.86" z="4.77" scale="0.90"/>
      <Orientation y="2.859"/>
    </Entity>
    <Entity uid="335900687">
      <Template>nature/pine</Template>
      <Position x="12.17" z="80.01" scale="0.97"/>
      <Orientation y="-0.220"/>
    </Entity>
    <Entity uid="336441187">
      <Template>nature/pine</Template>
      <Position x="147.83" z="79.99" scale="0.97"/>
      <Orientation y="-0.220"/>
    </Entity>
    <Entity uid="337423787">
      <Template>nature/pine</Template>
      <Position x="38.08" z="4.03" scale="0.87"/>
      <Orientation y="-0.326"/>
    </Entity>
    <Entity uid="337935520">
      <Template>nature/pine</Template>
      <Position x="121.92" z="155.97" scale="0.87"/>
      <Orientation y="-0.326"/>
    </Entity>
    <Entity uid="338089277">
      <Template>nature/oak</Template>
      <Position x="104.89" z="139.72" scale="0.98"/>
      <Orientation y="-1.745"/>
    </Entity>
    <Entity uid="340550581">
      <Template>nature/oak</Template>
      <Position x="55.11" z="20.28" scale="0.98"/>
      <Orientation y="-1.745"/>
    </Entity>
    <Entity uid="341014853">
      <Template>nature/birch</Template>
      <Position x="123.51" z="135.81" scale="0.92"/>
      <Orientation y="-0.622"/>
    </Entity>
    <Entity uid="341360300">
      <Template>nature/birch</Template>
      <Position x="36.49" z="24.19" scale="0.92"/>
      <Orientation y="-0.622"/>
    </Entity>
    <Entity uid="342093874">
      <Template>nature/pine</Template>
      <Position x="105.15" z="5.47" scale="0.86"/>
      <Orientation y="-3.029"/>
    </Entity>
    <Entity uid="343861063">
      <Template>nature/pine</Template>
      <Position x="54.85" z="154.53" scale="0.86"/>
      <Orientation y="-3.029"/>
    </Entity>
    <Entity uid="344702210">
      <Template>nature/birch</Template>
      <Position x="85.52" z="156.46" scale="0.86"/>
      <Orientation y="-2.416"/>
    </Entity>
    <Entity uid="345601080">
      <Template>nature/birch</Template>
      <Position x="74.48" z="3.54" scale="0.86"/>
      <Orientation y="-2.416"/>
    </Entity>
    <Entity uid="346883680">
      <Template>nature/oak</Template>
      <Position x="57.01" z="77.31" scale="1.14"/>
      <Orientation y="1.799"/>
    </Entity>
    <Entity uid="347099368">
      <Template>nature/oak</Template>
      <Position x="102.99" z="82.69" scale="1.14"/>
      <Orientation y="1.799"/>
    </Entity>
    <Entity uid="347259612">
      <Template>nature/pine</Template>
      <Position x="129.85" z="3.67" scale="1.11"/>
      <Orientation y="2.408"/>
    </Entity>
    <Entity uid="349370617">
      <Template>nature/pine</Template>
      <Position x="30.15" z="156.33" scale="1.11"/>
      <Orientation y="2.408"/>
    </Entity>
    <Entity uid="349380223">
      <Template>nature/pine</Template>
      <Position x="75.79" z="139.13" scale="1.04"/>
      <Orientation y="-0.224"/>
    </Entity>
    <Entity uid="349466580">
      <Template>nature/pine</Template>
      <Position x="84.21" z="20.87" scale="1.04"/>
      <Orientation y="-0.224"/>
    </Entity>
    <Entity uid="350467747">
      <Template>nature/pine</Template>
      <Position x="100.38" z="155.44" scale="1.06"/>
      <Orientation y="-1.651"/>
    </Entity>
    <Entity uid="351346326">
      <Template>nature/pine</Template>
      <Position x="59.62" z="4.56" scale="1.06"/>
      <Orientation y="-1.651"/>
    </Entity>
    <Entity uid="351439198">
      <Template>nature/pine</Template>
      <Position x="18.99" z="41.16" scale="0.91"/>
      <Orientation y="-2.341"/>
    </Entity>
    <Entity uid="351750528">
      <Template>nature/pine</Template>
      <Position x="141.01" z="118.84" scale="0.91"/>
      <Orientation y="-2.341"/>
    </Entity>
    <Entity uid="353858513">
      <Template>nature/pine</Template>
      <Position x="25.84" z="41.37" scale="0.92"/>
      <Orientation y="0.783"/>
    </Entity>
    <Entity uid="354365016">
      <Template>nature/pine</Template>
      <Position x="134.16" z="118.63" scale="0.92"/>
      <Orientation y="0.783"/>
    </Entity>
    <Entity uid="354680643">
      <Template>nature/pine</Template>
      <Position x="68.95" z="136.30" scale="1.02"/>
      <Orientation y="-0.171"/>
    </Entity>
    <Entity uid="356438138">
      <Template>nature/pine</Template>
      <Position x="91.05" z="23.70" scale="1.02"/>
      <Orientation y="-0.171"/>
    </Entity>
    <Entity uid="356572176">
      <Template>nature/birch</Template>
      <Position x="91.13" z="158.17" scale="0.89"/>
      <Orientation y="-0.770"/>
    </Entity>
    <Entity uid="356763513">
      <Template>nature/birch</Template>
      <Position x="68.87" z="1.83" scale="0.89"/>
      <Orientation y="-0.770"/>
    </Entity>
    <Entity uid="357544951">
      <Template>nature/birch</Template>
      <Position x="51.00" z="78.55" scale="1.12"/>
      <Orientation y="-0.081"/>
    </Entity>
    <Entity uid="358380802">
      <Template>nature/birch</Template>
      <Position x="109.00" z="81.45" scale="1.12"/>
      <Orientation y="-0.081"/>
    </Entity>
    <Entity uid="359437340">
      <Template>nature/oak</Template>
      <Position x="60.29" z="16.14" scale="0.88"/>
      <Orientation y="0.463"/>
    </Entity>
    <Entity uid="361400444">
      <Template>nature/oak</Template>
      <Position x="99.71" z="143.86" scale="0.88"/>
      <Orientation y="0.463"/>
    </Entity>
    <Entity uid="362029132">
      <Template>nature/oak</Template>
      <Position x="141.61" z="139.01" scale="0.92"/>
      <Orientation y="-1.710"/>
    </Entity>
    <Entity uid="362604731">
      <Template>nature/oak</Template>
      <Position x="18.39" z="20.99" scale="0.92"/>
      <Orientation y="-1.710"/>
    </Entity>
    <Entity uid="363347375">
      <Template>nature/oak</Template>
      <Position x="156.65" z="110.91" scale="0.88"/>
      <Orientation y="1.832"/>
    </Entity>
    <Entity uid="365759254">
      <Template>nature/oak</Template>
      <Position x="3.35" z="49.09" scale="0.88"/>
      <Orientation y="1.832"/>
    </Entity>
    <Entity uid="366258679">
      <Template>nature/birch</Template>
      <Position x="19.90" z="55.32" scale="1.04"/>
      <Orientation y="-1.329"/>
    </Entity>
    <Entity uid="367809958">
      <Template>nature/birch</Template>
      <Position x="140.10" z="104.68" scale="1.04"/>
      <Orientation y="-1.329"/>
    </Entity>
    <Entity uid="368396648">
      <Template>nature/pine</Template>
      <Position x="1.80" z="124.39" scale="1.07"/>
      <Orientation y="-0.602"/>
    </Entity>
    <Entity uid="369367777">
      <Template>nature/pine</Template>
      <Position x="158.20" z="35.61" scale="1.07"/>
      <Orientation y="-0.602"/>
    </Entity>
    <Entity uid="369634781">
      <Template>nature/pine</Template>
      <Position x="94.33" z="8.51" scale="0.96"/>
      <Orientation y="2.373"/>
    </Entity>
    <Entity uid="371064112">
      <Template>nature/pine</Template>
      <Position x="65.67" z="151.49" scale="0.96"/>
      <Orientation y="2.373"/>
    </Entity>
    <Entity uid="371095020">
      <Template>nature/birch</Template>
      <Position x="75.70" z="65.84" scale="0.97"/>
      <Orientation y="-2.658"/>
    </Entity>
    <Entity uid="372823454">
      <Template>nature/birch</Template>
      <Position x="84.30" z="94.16" scale="0.97"/>
      <Orientation y="-2.658"/>
    </Entity>
    <Entity uid="372854680">
      <Template>nature/oak</Template>
      <Position x="12.22" z="157.59" scale="0.85"/>
      <Orientation y="-0.484"/>
    </Entity>
    <Entity uid="373638077">
      <Template>nature/oak</Template>
      <Position x="147.78" z="2.41" scale="0.85"/>
      <Orientation y="-0.484"/>
    </Entity>
    <Entity uid="374679839">
      <Template>nature/pine</Template>
      <Position x="3.79" z="60.71" scale="1.07"/>
      <Orientation y="-2.289"/>
    </Entity>
    <Entity uid="374717464">
      <Template>nature/pine</Template>
      <Position x="156.21" z="99.29" scale="1.07"/>
      <Orientation y="-2.289"/>
    </Entity>
    <Entity uid="374941600">
      <Template>nature/oak</Template>
      <Position x="30.59" z="13.77" scale="1.07"/>
      <Orientation y="-1.611"/>
    </Entity>
    <Entity uid="375088402">
      <Template>nature/oak</Template>
      <Position x="129.41" z="146.23" scale="1.07"/>
      <Orientation y="-1.611"/>
    </Entity>
    <Entity uid="375182959">
      <Template>nature/oak</Template>
      <Position x="59.11" z="13.19" scale="1.05"/>
      <Orientation y="-1.521"/>
    </Entity>
    <Entity uid="376407605">
      <Template>nature/oak</Template>
      <Position x="100.89" z="146.81" scale="1.05"/>
      <Orientation y="-1.521"/>
    </Entity>
    <Entity uid="376425260">
      <Template>nature/birch</Template>
      <Position x="48.21" z="22.39" scale="0.90"/>
      <Orientation y="-2.153"/>
    </Entity>
    <Entity uid="376837890">
      <Template>nature/birch</Template>
      <Position x="111.79" z="137.61" scale="0.90"/>
      <Orientation y="-2.153"/>
    </Entity>
    <Entity uid="377052110">
      <Template>nature/pine</Template>
      <Position x="145.26" z="113.76" scale="1.03"/>
      <Orientation y="-0.877"/>
    </Entity>
    <Entity uid="379279913">
      <Template>nature/pine</Template>
      <Position x="14.74" z="46.24" scale="1.03"/>
      <Orientation y="-0.877"/>
    </Entity>
    <Entity uid="379395623">
      <Template>nature/oak</Template>
      <Position x="142.44" z="132.82" scale="0.96"/>
      <Orientation y="-1.903"/>
    </Entity>
    <Entity uid="380023200">
      <Template>nature/oak</Template>
      <Position x="17.56" z="27.18" scale="0.96"/>
      <Orientation y="-1.903"/>
    </Entity>
    <Entity uid="380242373">
      <Template>nature/pine</Template>
      <Position x="147.84" z="147.51" scale="1.14"/>
      <Orientation y="1.685"/>
    </Entity>
    <Entity uid="380711165">
      <Template>nature/pine</Template>
      <Position x="12.16" z="12.49" scale="1.14"/>
      <Orientation y="1.685"/>
    </Entity>
    <Entity uid="382116995">
      <Template>nature/pine</Template>
      <Position x="148.84" z="60.76" scale="1.08"/>
      <Orientation y="1.768"/>
    </Entity>
    <Entity uid="383749545">
      <Template>nature/pine</Template>
      <Position x="11.16" z="99.24" scale="1.08"/>
      <Orientation y="1.768"/>
    </Entity>
    <Entity uid="384214636">
      <Template>nature/pine</Template>
      <Position x="39.13" z="158.42" scale="1.06"/>
      <Orientation y="1.274"/>
    </Entity>
    <Entity uid="384526728">
      <Template>nature/pine</Template>
      <Position x="120.87" z="1.58" scale="1.06"/>
      <Orientation y="1.274"/>
    </Entity>
    <Entity uid="384652221">
      <Template>nature/birch</Template>
      <Position x="21.34" z="84.96" scale="1.08"/>
      <Orientation y="2.870"/>
    </Entity>
    <Entity uid="385215472">
      <Template>nature/birch</Template>
      <Position x="138.66" z="75.04" scale="1.08"/>
      <Orientation y="2.870"/>
    </Entity>
    <Entity uid="385424593">
      <Template>nature/oak</Template>
      <Position x="17.68" z="98.41" scale="1.03"/>
      <Orientation y="1.619"/>
    </Entity>
    <Entity uid="385547245">
      <Template>nature/oak</Template>
      <Position x="142.32" z="61.59" scale="1.03"/>
      <Orientation y="1.619"/>
    </Entity>
    <Entity uid="385754110">
      <Template>nature/birch</Template>
      <Position x="55.78" z="83.99" scale="1.12"/>
      <Orientation y="0.732"/>
    </Entity>
    <Entity uid="388013098">
      <Template>nature/birch</Template>
      <Position x="104.22" z="76.01" scale="1.12"/>
      <Orientation y="0.732"/>
    </Entity>
    <Entity uid="389022676">
      <Template>nature/pine</Template>
      <Position x="1.51" z="67.29" scale="0.90"/>
      <Orientation y="-1.819"/>
    </Entity>
    <Entity uid="390464565">
      <Template>nature/pine</Template>
      <Position x="158.49" z="92.71" scale="0.90"/>
      <Orientation y="-1.819"/>
    </Entity>
    <Entity uid="390900327">
      <Template>nature/pine</Template>
      <Position x="13.58" z="23.37" scale="0.96"/>
      <Orientation y="1.287"/>
    </Entity>
    <Entity uid="391999355">
      <Template>nature/pine</Template>
      <Position x="146.42" z="136.63" scale="0.96"/>
      <Orientation y="1.287"/>
    </Entity>
    <Entity uid="392100926">
      <Template>nature/birch</Template>
      <Position x="23.97" z="20.96" scale="1.05"/>
      <Orientation y="-3.070"/>
    </Entity>
    <Entity uid="392990954">
      <Template>nature/birch</Template>
      <Position x="136.03" z="139.04" scale="1.05"/>
      <Orientation y="-3.070"/>
    </Entity>
    <Entity uid="393073363">
      <Template>nature/oak</Template>
      <Position x="91.82" z="98.21" scale="0.95"/>
      <Orientation y="-0.658"/>
    </Entity>
    <Entity uid="393528833">
      <Template>nature/oak</Template>
      <Position x="68.18" z="61.79" scale="0.95"/>
      <Orientation y="-0.658"/>
    </Entity>
    <Entity uid="394006153">
      <Template>nature/pine</Template>
      <Position x="18.16" z="38.19" scale="1.05"/>
      <Orientation y="-0.285"/>
    </Entity>
    <Entity uid="394398038">
      <Template>nature/pine</Template>
      <Position x="141.84" z="121.81" scale="1.05"/>
      <Orientation y="-0.285"/>
    </Entity>
    <Entity uid="394658164">
      <Template>nature/pine</Template>
      <Position x="151.83" z="74.23" scale="0.96"/>
      <Orientation y="2.175"/>
    </Entity>
    <Entity uid="395207926">
      <Template>nature/pine</Template>
      <Position x="8.17" z="85.77" scale="0.96"/>
      <Orientation y="2.175"/>
    </Entity>
    <Entity uid="396149314">
      <Template>nature/oak</Template>
      <Position x="145.06" z="71.46" scale="1.12"/>
      <Orientation y="-2.299"/>
    </Entity>
    <Entity uid="396741744">
      <Template>nature/oak</Template>
      <Position x="14.94" z="88.54" scale="1.12"/>
      <Orientation y="-2.299"/>
    </Entity>
    <Entity uid="397188055">
      <Template>nature/oak</Template>
      <Position x="1.81" z="102.90" scale="0.86"/>
      <Orientation y="-1.049"/>
    </Entity>
    <Entity uid="397238165">
      <Template>nature/oak</Template>
      <Position x="158.19" z="57.10" scale="0.86"/>
      <Orientation y="-1.049"/>
    </Entity>
    <Entity uid="397835624">
      <Template>nature/pine</Template>
      <Position x="15.21" z="94.15" scale="1.11"/>
      <Orientation y="0.212"/>
    </Entity>
    <Entity uid="397863667">
      <Template>nature/pine</Template>
      <Position x="144.79" z="65.85" scale="1.11"/>
      <Orientation y="0.212"/>
    </Entity>
    <Entity uid="398011595">
      <Template>nature/oak</Template>
      <Position x="61.08" z="76.00" scale="0.99"/>
      <Orientation y="-0.245"/>
    </Entity>
    <Entity uid="398577553">
      <Template>nature/oak</Template>
      <Position x="98.92" z="84.00" scale="0.99"/>
      <Orientation y="-0.245"/>
    </Entity>
    <Entity uid="399533389">
      <Template>nature/pine</Template>
      <Position x="127.38" z="158.36" scale="1.07"/>
      <Orientation y="1.851"/>
    </Entity>
    <Entity uid="399686419">
      <Template>nature/pine</Template>
      <Position x="32.62" z="1.64" scale="1.07"/>
      <Orientation y="1.851"/>
    </Entity>
    <Entity uid="399760756">
      <Template>nature/oak</Template>
      <Position x="16.02" z="74.98" scale="1.02"/>
      <Orientation y="0.543"/>
    </Entity>
    <Entity uid="400601071">
      <Template>nature/oak</Template>
      <Position x="143.98" z="85.02" scale="1.02"/>
      <Orientation y="0.543"/>
    </Entity>
    <Entity uid="401202550">
      <Template>nature/bush</Template>
      <Position x="64.46" z="73.46" scale="0.88"/>
      <Orientation y="-1.275"/>
    </Entity>
    <Entity uid="402872676">
      <Template>nature/bush</Template>
      <Position x="95.54" z="86.54" scale="0.88"/>
      <Orientation y="-1.275"/>
    </Entity>
    <Entity uid="402982106">
      <Template>nature/bush</Template>
      <Position x="136.18" z="77.72" scale="0.95"/>
      <Orientation y="-0.703"/>
    </Entity>
    <Entity uid="403495458">
      <Template>nature/bush</Template>
      <Position x="23.82" z="82.28" scale="0.95"/>
      <Orientation y="-0.703"/>
    </Entity>
    <Entity uid="403692288">
      <Template>nature/bush</Template>
      <Position x="91.90" z="107.60" scale="0.98"/>
      <Orientation y="0.805"/>
    </Entity>
    <Entity uid="404998456">
      <Template>nature/bush</Template>
      <Position x="68.10" z="52.40" scale="0.98"/>
      <Orientation y="0.805"/>
    </Entity>
    <Entity uid="405182292">
      <Template>nature/bush</Template>
      <Position x="150.14" z="120.57" scale="1.09"/>
      <Orientation y="1.792"/>
    </Entity>
    <Entity uid="405227381">
      <Template>nature/bush</Template>
      <Position x="9.86" z="39.43" scale="1.09"/>
      <Orientation y="1.792"/>
    </Entity>
    <Entity uid="407379858">
      <Template>nature/bush</Template>
      <Position x="132.35" z="109.13" scale="1.09"/>
      <Orientation y="-1.292"/>
    </Entity>
    <Entity uid="408805134">
      <Template>nature/bush</Template>
      <Position x="27.65" z="50.87" scale="1.09"/>
      <Orientation y="-1.292"/>
    </Entity>
    <Entity uid="409334850">
      <Template>nature/bush</Template>
      <Position x="2.42" z="30.90" scale="1.05"/>
      <Orientation y="1.429"/>
    </Entity>
    <Entity uid="409879682">
      <Template>nature/bush</Template>
      <Position x="157.58" z="129.10" scale="1.05"/>
      <Orientation y="1.429"/>
    </Entity>
    <Entity uid="410783075">
      <Template>nature/bush</Template>
      <Position x="62.21" z="66.78" scale="1.14"/>
      <Orientation y="-0.738"/>
    </Entity>
    <Entity uid="412129634">
      <Template>nature/bush</Template>
      <Position x="97.79" z="93.22" scale="1.14"/>
      <Orientation y="-0.738"/>
    </Entity>
    <Entity uid="412544271">
      <Template>nature/bush</Template>
      <Position x="3.94" z="101.91" scale="0.85"/>
      <Orientation y="0.233"/>
    </Entity>
    <Entity uid="414652189">
      <Template>nature/bush</Template>
      <Position x="156.06" z="58.09" scale="0.85"/>
      <Orientation y="0.233"/>
    </Entity>
    <Entity uid="417047912">
      <Template>nature/bush</Template>
      <Position x="120.21" z="3.83" scale="0.91"/>
      <Orientation y="0.701"/>
    </Entity>
    <Entity uid="418464558">
      <Template>nature/bush</Template>
      <Position x="39.79" z="156.17" scale="0.91"/>
      <Orientation y="0.701"/>
    </Entity>
    <Entity uid="419202477">
      <Template>nature/bush</Template>
      <Position x="149.32" z="58.51" scale="1.04"/>
      <Orientation y="2.109"/>
    </Entity>
    <Entity uid="419587878">
      <Template>nature/bush</Template>
      <Position x="10.68" z="101.49" scale="1.04"/>
      <Orientation y="2.109"/>
    </Entity>
    <Entity uid="420237775">
      <Template>nature/bush</Template>
      <Position x="30.15" z="18.65" scale="1.07"/>
      <Orientation y="0.953"/>
    </Entity>
    <Entity uid="421346114">
      <Template>nature/bush</Template>
      <Position x="129.85" z="141.35" scale="1.07"/>
      <Orientation y="0.953"/>
    </Entity>
    <Entity uid="421587328">
      <Template>nature/bush</Template>
      <Position x="112.21" z="80.19" scale="0.96"/>
      <Orientation y="2.550"/>
    </Entity>
    <Entity uid="422335125">
      <Template>nature/bush</Template>
      <Position x="47.79" z="79.81" scale="0.96"/>
      <Orientation y="2.550"/>
    </Entity>
    <Entity uid="422539462">
      <Template>nature/bush</Template>
      <Position x="8.96" z="29.23" scale="0.93"/>
      <Orientation y="2.406"/>
    </Entity>
    <Entity uid="422701029">
      <Template>nature/bush</Template>
      <Position x="151.04" z="130.77" scale="0.93"/>
      <Orientation y="2.406"/>
    </Entity>
    <Entity uid="423053794">
      <Template>nature/bush</Template>
      <Position x="65.76" z="132.23" scale="1.00"/>
      <Orientation y="1.355"/>
    </Entity>
    <Entity uid="423299481">
      <Template>nature/bush</Template>
      <Position x="94.24" z="27.77" scale="1.00"/>
      <Orientation y="1.355"/>
    </Entity>
    <Entity uid="423382806">
      <Template>nature/bush</Template>
      <Position x="129.67" z="106.78" scale="1.03"/>
      <Orientation y="-2.403"/>
    </Entity>
    <Entity uid="423436853">
      <Template>nature/bush</Template>
      <Position x="30.33" z="53.22" scale="1.03"/>
      <Orientation y="-2.403"/>
    </Entity>
    <Entity uid="424442171">
      <Template>nature/bush</Template>
      <Position x="16.60" z="72.45" scale="0.92"/>
      <Orientation y="-0.197"/>
    </Entity>
    <Entity uid="425222673">
      <Template>nature/bush</Template>
      <Position x="143.40" z="87.55" scale="0.92"/>
      <Orientation y="-0.197"/>
    </Entity>
    <Entity uid="425296694">
      <Template>nature/bush</Template>
      <Position x="4.25" z="67.60" scale="1.10"/>
      <Orientation y="-1.518"/>
    </Entity>
    <Entity uid="425480117">
      <Template>nature/bush</Template>
      <Position x="155.75" z="92.40" scale="1.10"/>
      <Orientation y="-1.518"/>
    </Entity>
    <Entity uid="425613649">
      <Template>nature/bush</Template>
      <Position x="136.77" z="71.27" scale="0.98"/>
      <Orientation y="-0.499"/>
    </Entity>
    <Entity uid="426526080">
      <Template>nature/bush</Template>
      <Position x="23.23" z="88.73" scale="0.98"/>
      <Orientation y="-0.499"/>
    </Entity>
    <Entity uid="426885347">
      <Template>nature/bush</Template>
      <Position x="141.92" z="91.99" scale="0.91"/>
      <Orientation y="-1.428"/>
    </Entity>
    <Entity uid="427121206">
      <Template>nature/bush</Template>
      <Position x="18.08" z="68.01" scale="0.91"/>
      <Orientation y="-1.428"/>
    </Entity>
    <Entity uid="427460770">
      <Template>nature/bush</Template>
      <Position x="88.73" z="104.68" scale="0.96"/>
      <Orientation y="1.003"/>
    </Entity>
    <Entity uid="428001252">
      <Template>nature/bush</Template>
      <Position x="71.27" z="55.32" scale="0.96"/>
      <Orientation y="1.003"/>
    </Entity>
    <Entity uid="428006100">
      <Template>nature/bush</Template>
      <Position x="138.73" z="157.34" scale="1.10"/>
      <Orientation y="-2.877"/>
    </Entity>
    <Entity uid="428473309">
      <Template>nature/bush</Template>
      <Position x="21.27" z="2.66" scale="1.10"/>
      <Orientation y="-2.877"/>
    </Entity>
    <Entity uid="428722100">
      <Template>nature/bush</Template>
      <Position x="152.13" z="127.82" scale="0.98"/>
      <Orientation y="1.717"/>
    </Entity>
    <Entity uid="428864896">
      <Template>nature/bush</Template>
      <Position x="7.87" z="32.18" scale="0.98"/>
      <Orientation y="1.717"/>
    </Entity>
    <Entity uid="431266883">
      <Template>nature/bush</Template>
      <Position x="118.21" z="2.23" scale="0.95"/>
      <Orientation y="2.577"/>
    </Entity>
    <Entity uid="431703579">
      <Template>nature/bush</Template>
      <Position x="41.79" z="157.77" scale="0.95"/>
      <Orientation y="2.577"/>
    </Entity>
    <Entity uid="431834282">
      <Template>nature/bush</Template>
      <Position x="18.80" z="92.56" scale="1.01"/>
      <Orientation y="-0.408"/>
    </Entity>
    <Entity uid="432368201">
      <Template>nature/bush</Template>
      <Position x="141.20" z="67.44" scale="1.01"/>
      <Orientation y="-0.408"/>
    </Entity>
    <Entity uid="432426608">
      <Template>nature/bush</Template>
      <Position x="27.05" z="63.02" scale="0.98"/>
      <Orientation y="2.923"/>
    </Entity>
    <Entity uid="432896195">
      <Template>nature/bush</Template>
      <Position x="132.95" z="96.98" scale="0.98"/>
      <Orientation y="2.923"/>
    </Entity>
    <Entity uid="433769656">
      <Template>nature/bush</Template>
      <Position x="95.39" z="5.24" scale="0.90"/>
      <Orientation y="2.384"/>
    </Entity>
    <Entity uid="433791695">
      <Template>nature/bush</Template>
      <Position x="64.61" z="154.76" scale="0.90"/>
      <Orientation y="2.384"/>
    </Entity>
    <Entity uid="435583408">
      <Template>nature/bush</Template>
      <Position x="106.63" z="7.69" scale="1.06"/>
      <Orientation y="1.089"/>
    </Entity>
    <Entity uid="436630194">
      <Template>nature/bush</Template>
      <Position x="53.37" z="152.31" scale="1.06"/>
      <Orientation y="1.089"/>
    </Entity>
    <Entity uid="438467465">
      <Template>nature/bush</Template>
      <Position x="47.39" z="154.41" scale="0.94"/>
      <Orientation y="-1.174"/>
    </Entity>
    <Entity uid="438603226">
      <Template>nature/bush</Template>
      <Position x="112.61" z="5.59" scale="0.94"/>
      <Orientation y="-1.174"/>
    </Entity>
    <Entity uid="439051638">
      <Template>nature/bush</Template>
      <Position x="133.89" z="71.01" scale="0.89"/>
      <Orientation y="-1.787"/>
    </Entity>
    <Entity uid="439364362">
      <Template>nature/bush</Template>
      <Position x="26.11" z="88.99" scale="0.89"/>
      <Orientation y="-1.787"/>
    </Entity>
    <Entity uid="440043926">
      <Template>nature/bush</Template>
      <Position x="66.33" z="54.55" scale="0.87"/>
      <Orientation y="2.994"/>
    </Entity>
    <Entity uid="440865066">
      <Template>nature/bush</Template>
      <Position x="93.67" z="105.45" scale="0.87"/>
      <Orientation y="2.994"/>
    </Entity>
    <Entity uid="441032430">
      <Template>nature/bush</Template>
      <Position x="143.96" z="57.72" scale="1.10"/>
      <Orientation y="-1.220"/>
    </Entity>
    <Entity uid="441464485">
      <Template>nature/bush</Template>
      <Position x="16.04" z="102.28" scale="1.10"/>
      <Orientation y="-1.220"/>
    </Entity>
    <Entity uid="441643782">
      <Template>nature/bush</Template>
      <Position x="86.05" z="104.85" scale="1.01"/>
      <Orientation y="2.527"/>
    </Entity>
    <Entity uid="441839572">
      <Template>nature/bush</Template>
      <Position x="73.95" z="55.15" scale="1.01"/>
      <Orientation y="2.527"/>
    </Entity>
    <Entity uid="442184520">
      <Template>nature/bush</Template>
      <Position x="57.98" z="70.99" scale="1.03"/>
      <Orientation y="2.041"/>
    </Entity>
    <Entity uid="442270271">
      <Template>nature/bush</Template>
      <Position x="102.02" z="89.01" scale="1.03"/>
      <Orientation y="2.041"/>
    </Entity>
    <Entity uid="443210938">
      <Template>nature/bush</Template>
      <Position x="4.70" z="31.08" scale="1.01"/>
      <Orientation y="0.851"/>
    </Entity>
    <Entity uid="443333857">
      <Template>nature/bush</Template>
      <Position x="155.30" z="128.92" scale="1.01"/>
      <Orientation y="0.851"/>
    </Entity>
    <Entity uid="443622808">
      <Template>nature/bush</Template>
      <Position x="82.34" z="104.24" scale="1.08"/>
      <Orientation y="0.163"/>
    </Entity>
    <Entity uid="444126219">
      <Template>nature/bush</Template>
      <Position x="77.66" z="55.76" scale="1.08"/>
      <Orientation y="0.163"/>
    </Entity>
    <Entity uid="445470186">
      <Template>nature/bush</Template>
      <Position x="47.39" z="83.58" scale="0.96"/>
      <Orientation y="0.838"/>
    </Entity>
    <Entity uid="445948318">
      <Template>nature/bush</Template>
      <Position x="112.61" z="76.42" scale="0.96"/>
      <Orientation y="0.838"/>
    </Entity>
    <Entity uid="446317827">
      <Template>nature/bush</Template>
      <Position x="19.91" z="69.95" scale="1.15"/>
      <Orientation y="-0.999"/>
    </Entity>
    <Entity uid="446838882">
      <Template>nature/bush</Template>
      <Position x="140.09" z="90.05" scale="1.15"/>
      <Orientation y="-0.999"/>
    </Entity>
    <Entity uid="446973680">
      <Template>nature/flowers</Template>
      <Position x="136.12" z="156.25" scale="1.06"/>
      <Orientation y="-0.174"/>
    </Entity>
    <Entity uid="447371669">
      <Template>nature/flowers</Template>
      <Position x="23.88" z="3.75" scale="1.06"/>
      <Orientation y="-0.174"/>
    </Entity>
    <Entity uid="447438572">
      <Template>nature/flowers</Template>
      <Position x="73.87" z="131.13" scale="0.99"/>
      <Orientation y="-2.319"/>
    </Entity>
    <Entity uid="447842023">
      <Template>nature/flowers</Template>
      <Position x="86.13" z="28.87" scale="0.99"/>
      <Orientation y="-2.319"/>
    </Entity>
    <Entity uid="448416160">
      <Template>nature/flowers</Template>
      <Position x="69.41" z="129.60" scale="0.99"/>
      <Orientation y="1.354"/>
    </Entity>
    <Entity uid="449135285">
      <Template>nature/flowers</Template>
      <Position x="90.59" z="30.40" scale="0.99"/>
      <Orientation y="1.354"/>
    </Entity>
    <Entity uid="449346243">
      <Template>nature/flowers</Template>
      <Position x="64.57" z="47.76" scale="0.90"/>
      <Orientation y="0.169"/>
    </Entity>
    <Entity uid="449858303">
      <Template>nature/flowers</Template>
      <Position x="95.43" z="112.24" scale="0.90"/>
      <Orientation y="0.169"/>
    </Entity>
    <Entity uid="450035817">
      <Template>nature/flowers</Template>
      <Position x="61.90" z="110.88" scale="0.88"/>
      <Orientation y="-0.234"/>
    </Entity>
    <Entity uid="450112645">
      <Template>nature/flowers</Template>
      <Position x="98.10" z="49.12" scale="0.88"/>
      <Orientation y="-0.234"/>
    </Entity>
    <Entity uid="450207151">
      <Template>nature/flowers</Template>
      <Position x="101.25" z="105.26" scale="0.93"/>
      <Orientation y="1.576"/>
    </Entity>
    <Entity uid="451673065">
      <Template>nature/flowers</Template>
      <Position x="58.75" z="54.74" scale="0.93"/>
      <Orientation y="1.576"/>
    </Entity>
    <Entity uid="451773597">
      <Template>nature/flowers</Template>
      <Position x="93.35" z="112.35" scale="0.85"/>
      <Orientation y="0.171"/>
    </Entity>
    <Entity uid="452474168">
      <Template>nature/flowers</Template>
      <Position x="66.65" z="47.65" scale="0.85"/>
      <Orientation y="0.171"/>
    </Entity>
    <Entity uid="453041299">
      <Template>nature/flowers</Template>
      <Position x="84.39" z="151.77" scale="1.06"/>
      <Orientation y="-2.241"/>
    </Entity>
    <Entity uid="453083282">
      <Template>nature/flowers</Template>
      <Position x="75.61" z="8.23" scale="1.06"/>
      <Orientation y="-2.241"/>
    </Entity>
    <Entity uid="453676534">
      <Template>nature/flowers</Template>
      <Position x="56.59" z="132.63" scale="0.94"/>
      <Orientation y="2.752"/>
    </Entity>
    <Entity uid="453979168">
      <Template>nature/flowers</Template>
      <Position x="103.41" z="27.37" scale="0.94"/>
      <Orientation y="2.752"/>
    </Entity>
    <Entity uid="456173057">
      <Template>nature/flowers</Template>
      <Position x="93.79" z="34.15" scale="1.06"/>
      <Orientation y="-1.704"/>
    </Entity>
    <Entity uid="457368439">
      <Template>nature/flowers</Template>
      <Position x="66.21" z="125.85" scale="1.06"/>
      <Orientation y="-1.704"/>
    </Entity>
    <Entity uid="458385653">
      <Template>nature/flowers</Template>
      <Position x="15.05" z="111.17" scale="1.14"/>
      <Orientation y="-2.427"/>
    </Entity>
    <Entity uid="458579554">
      <Template>nature/flowers</Template>
      <Position x="144.95" z="48.83" scale="1.14"/>
      <Orientation y="-2.427"/>
    </Entity>
    <Entity uid="459989341">
      <Template>nature/flowers</Template>
      <Position x="79.04" z="101.97" scale="1.11"/>
      <Orientation y="-1.908"/>
    </Entity>
    <Entity uid="460161304">
      <Template>nature/flowers</Template>
      <Position x="80.96" z="58.03" scale="1.11"/>
      <Orientation y="-1.908"/>
    </Entity>
    <Entity uid="461875094">
      <Template>nature/flowers</Template>
      <Position x="60.11" z="110.12" scale="1.04"/>
      <Orientation y="1.083"/>
    </Entity>
    <Entity uid="461916096">
      <Template>nature/flowers</Template>
      <Position x="99.89" z="49.88" scale="1.04"/>
      <Orientation y="1.083"/>
    </Entity>
    <Entity uid="462093495">
      <Template>nature/flowers</Template>
      <Position x="66.62" z="51.01" scale="1.02"/>
      <Orientation y="2.622"/>
    </Entity>
    <Entity uid="462141712">
      <Template>nature/flowers</Template>
      <Position x="93.38" z="108.99" scale="1.02"/>
      <Orientation y="2.622"/>
    </Entity>
    <Entity uid="462655510">
      <Template>nature/flowers</Template>
      <Position x="54.54" z="28.57" scale="0.94"/>
      <Orientation y="-2.967"/>
    </Entity>
    <Entity uid="463751284">
      <Template>nature/flowers</Template>
      <Position x="105.46" z="131.43" scale="0.94"/>
      <Orientation y="-2.967"/>
    </Entity>
    <Entity uid="465156181">
      <Template>nature/flowers</Template>
      <Position x="9.12" z="70.54" scale="0.91"/>
      <Orientation y="0.752"/>
    </Entity>
    <Entity uid="465466922">
      <Template>nature/flowers</Template>
      <Position x="150.88" z="89.46" scale="0.91"/>
      <Orientation y="0.752"/>
    </Entity>
    <Entity uid="465494650">
      <Template>nature/flowers</Template>
      <Position x="79.86" z="54.33" scale="1.08"/>
      <Orientation y="0.967"/>
    </Entity>
    <Entity uid="465602241">
      <Template>nature/flowers</Template>
      <Position x="80.14" z="105.67" scale="1.08"/>
      <Orientation y="0.967"/>
    </Entity>
    <Entity uid="465966373">
      <Template>nature/flowers</Template>
      <Position x="141.70" z="52.90" scale="0.95"/>
      <Orientation y="-0.536"/>
    </Entity>
    <Entity uid="470309927">
      <Template>nature/flowers</Template>
      <Position x="18.30" z="107.10" scale="0.95"/>
      <Orientation y="-0.536"/>
    </Entity>
    <Entity uid="470779424">
      <Template>nature/flowers</Template>
      <Position x="53.46" z="137.83" scale="0.99"/>
      <Orientation y="-2.403"/>
    </Entity>
    <Entity uid="470897770">
      <Template>nature/flowers</Template>
      <Position x="106.54" z="22.17" scale="0.99"/>
      <Orientation y="-2.403"/>
    </Entity>
    <Entity uid="471084626">
      <Template>nature/flowers</Template>
      <Position x="59.88" z="52.14" scale="0.92"/>
      <Orientation y="1.230"/>
    </Entity>
    <Entity uid="471277487">
      <Template>nature/flowers</Template>
      <Position x="100.12" z="107.86" scale="0.92"/>
      <Orientation y="1.230"/>
    </Entity>
    <Entity uid="472752493">
      <Template>nature/flowers</Template>
      <Position x="105.46" z="32.43" scale="0.92"/>
      <Orientation y="2.329"/>
    </Entity>
    <Entity uid="473333854">
      <Template>nature/flowers</Template>
      <Position x="54.54" z="127.57" scale="0.92"/>
      <Orientation y="2.329"/>
    </Entity>
    <Entity uid="473494448">
      <Template>nature/flowers</Template>
      <Position x="61.95" z="129.91" scale="0.95"/>
      <Orientation y="2.307"/>
    </Entity>
    <Entity uid="473564085">
      <Template>nature/flowers</Template>
      <Position x="98.05" z="30.09" scale="0.95"/>
      <Orientation y="2.307"/>
    </Entity>
    <Entity uid="473689632">
      <Template>nature/flowers</Template>
      <Position x="60.27" z="48.57" scale="1.13"/>
      <Orientation y="2.273"/>
    </Entity>
    <Entity uid="475215771">
      <Template>nature/flowers</Template>
      <Position x="99.73" z="111.43" scale="1.13"/>
      <Orientation y="2.273"/>
    </Entity>
    <Entity uid="475621318">
      <Template>nature/flowers</Template>
      <Position x="151.83" z="86.37" scale="0.93"/>
      <Orientation y="1.790"/>
    </Entity>
    <Entity uid="475784791">
      <Template>nature/flowers</Template>
      <Position x="8.17" z="73.63" scale="0.93"/>
      <Orientation y="1.790"/>
    </Entity>
    <Entity uid="476059325">
      <Template>nature/flowers</Template>
      <Position x="84.48" z="127.00" scale="1.10"/>
      <Orientation y="0.546"/>
    </Entity>
    <Entity uid="476222521">
      <Template>nature/flowers</Template>
      <Position x="75.52" z="33.00" scale="1.10"/>
      <Orientation y="0.546"/>
    </Entity>
    <Entity uid="477886985">
      <Template>nature/flowers</Template>
      <Position x="39.93" z="150.31" scale="0.90"/>
      <Orientation y="-3.081"/>
    </Entity>
    <Entity uid="478048208">
      <Template>nature/flowers</Template>
      <Position x="120.07" z="9.69" scale="0.90"/>
      <Orientation y="-3.081"/>
    </Entity>
    <Entity uid="478192153">
      <Template>nature/flowers</Template>
      <Position x="153.02" z="50.93" scale="1.04"/>
      <Orientation y="2.124"/>
    </Entity>
    <Entity uid="478883541">
      <Template>nature/flowers</Template>
      <Position x="6.98" z="109.07" scale="1.04"/>
      <Orientation y="2.124"/>
    </Entity>
    <Entity uid="479054002">
      <Template>nature/flowers</Template>
      <Position x="52.78" z="134.26" scale="1.03"/>
      <Orientation y="0.206"/>
    </Entity>
    <Entity uid="479150060">
      <Template>nature/flowers</Template>
      <Position x="107.22" z="25.74" scale="1.03"/>
      <Orientation y="0.206"/>
    </Entity>
    <Entity uid="479573244">
      <Template>nature/flowers</Template>
      <Position x="86.33" z="111.21" scale="0.94"/>
      <Orientation y="0.216"/>
    </Entity>
    <Entity uid="481330920">
      <Template>nature/flowers</Template>
      <Position x="73.67" z="48.79" scale="0.94"/>
      <Orientation y="0.216"/>
    </Entity>
    <Entity uid="485332307">
      <Template>nature/flowers</Template>
      <Position x="141.80" z="50.31" scale="0.96"/>
      <Orientation y="-0.940"/>
    </Entity>
    <Entity uid="485345027">
      <Template>nature/flowers</Template>
      <Position x="18.20" z="109.69" scale="0.96"/>
      <Orientation y="-0.940"/>
    </Entity>
    <Entity uid="485383778">
      <Template>nature/flowers</Template>
      <Position x="40.40" z="122.16" scale="0.95"/>
      <Orientation y="2.550"/>
    </Entity>
    <Entity uid="485442448">
      <Template>nature/flowers</Template>
      <Position x="119.60" z="37.84" scale="0.95"/>
      <Orientation y="2.550"/>
    </Entity>
    <Entity uid="485582116">
      <Template>nature/flowers</Template>
      <Position x="82.69" z="107.62" scale="1.02"/>
      <Orientation y="1.207"/>
    </Entity>
    <Entity uid="488064838">
      <Template>nature/flowers</Template>
      <Position x="77.31" z="52.38" scale="1.02"/>
      <Orientation y="1.207"/>
    </Entity>
    <Entity uid="488918218">
      <Template>nature/flowers</Template>
      <Position x="108.23" z="28.99" scale="1.09"/>
      <Orientation y="1.569"/>
    </Entity>
    <Entity uid="489325554">
      <Template>nature/flowers</Template>
      <Position x="51.77" z="131.01" scale="1.09"/>
      <Orientation y="1.569"/>
    </Entity>
    <Entity uid="489659437">
      <Template>nature/flowers</Template>
      <Position x="87.66" z="45.28" scale="0.91"/>
      <Orientation y="2.548"/>
    </Entity>
    <Entity uid="489702316">
      <Template>nature/flowers</Template>
      <Position x="72.34" z="114.72" scale="0.91"/>
      <Orientation y="2.548"/>
    </Entity>
    <Entity uid="489837755">
      <Template>nature/flowers</Template>
      <Position x="57.51" z="122.55" scale="0.95"/>
      <Orientation y="-1.344"/>
    </Entity>
    <Entity uid="489881794">
      <Template>nature/flowers</Template>
      <Position x="102.49" z="37.45" scale="0.95"/>
      <Orientation y="-1.344"/>
    </Entity>
    <Entity uid="489962176">
      <Template>nature/flowers</Template>
      <Position x="80.30" z="32.74" scale="1.13"/>
      <Orientation y="-2.140"/>
    </Entity>
    <Entity uid="490694732">
      <Template>nature/flowers</Template>
      <Position x="79.70" z="127.26" scale="1.13"/>
      <Orientation y="-2.140"/>
    </Entity>
    <Entity uid="491124548">
      <Template>nature/flowers</Template>
      <Position x="150.02" z="86.03" scale="1.06"/>
      <Orientation y="1.350"/>
    </Entity>
    <Entity uid="492115484">
      <Template>nature/flowers</Template>
      <Position x="9.98" z="73.97" scale="1.06"/>
      <Orientation y="1.350"/>
    </Entity>
    <Entity uid="492254198">
      <Template>nature/flowers</Template>
      <Position x="82.93" z="127.87" scale="1.07"/>
      <Orientation y="-2.689"/>
    </Entity>
    <Entity uid="493186821">
      <Template>nature/flowers</Template>
      <Position x="77.07" z="32.13" scale="1.07"/>
      <Orientation y="-2.689"/>
    </Entity>
    <Entity uid="493187810">
      <Template>nature/reeds</Template>
      <Position x="53.45" z="89.93" scale="0.92"/>
      <Orientation y="0.404"/>
    </Entity>
    <Entity uid="493384679">
      <Template>nature/reeds</Template>
      <Position x="106.55" z="70.07" scale="0.92"/>
      <Orientation y="0.404"/>
    </Entity>
    <Entity uid="493562173">
      <Template>nature/reeds</Template>
      <Position x="10.80" z="130.67" scale="0.96"/>
      <Orientation y="-1.481"/>
    </Entity>
    <Entity uid="494861982">
      <Template>nature/reeds</Template>
      <Position x="149.20" z="29.33" scale="0.96"/>
      <Orientation y="-1.481"/>
    </Entity>
    <Entity uid="495555871">
      <Template>nature/reeds</Template>
      <Position x="52.55" z="92.54" scale="0.91"/>
      <Orientation y="-0.611"/>
    </Entity>
    <Entity uid="497918186">
      <Template>nature/reeds</Template>
      <Position x="107.45" z="67.46" scale="0.91"/>
      <Orientation y="-0.611"/>
    </Entity>
    <Entity uid="499020061">
      <Template>nature/reeds</Template>
      <Position x="78.76" z="88.67" scale="0.95"/>
      <Orientation y="-1.581"/>
    </Entity>
    <Entity uid="501020346">
      <Template>nature/reeds</Template>
      <Position x="81.24" z="71.33" scale="0.95"/>
      <Orientation y="-1.581"/>
    </Entity>
    <Entity uid="501135541">
      <Template>nature/reeds</Template>
      <Position x="56.67" z="104.00" scale="1.07"/>
      <Orientation y="2.405"/>
    </Entity>
    <Entity uid="502261402">
      <Template>nature/reeds</Template>
      <Position x="103.33" z="56.00" scale="1.07"/>
      <Orientation y="2.405"/>
    </Entity>
    <Entity uid="502614034">
      <Template>nature/reeds</Template>
      <Position x="65.89" z="95.90" scale="1.09"/>
      <Orientation y="0.615"/>
    </Entity>
    <Entity uid="503700841">
      <Template>nature/reeds</Template>
      <Position x="94.11" z="64.10" scale="1.09"/>
      <Orientation y="0.615"/>
    </Entity>
    <Entity uid="504174204">
      <Template>nature/reeds</Template>
      <Position x="105.09" z="54.93" scale="1.13"/>
      <Orientation y="-1.374"/>
    </Entity>
    <Entity uid="504493200">
      <Template>nature/reeds</Template>
      <Position x="54.91" z="105.07" scale="1.13"/>
      <Orientation y="-1.374"/>
    </Entity>
    <Entity uid="505173158">
      <Template>nature/reeds</Template>
      <Position x="80.10" z="88.48" scale="0.99"/>
      <Orientation y="-0.159"/>
    </Entity>
    <Entity uid="505530313">
      <Template>nature/reeds</Template>
      <Position x="79.90" z="71.52" scale="0.99"/>
      <Orientation y="-0.159"/>
    </Entity>
    <Entity uid="506100353">
      <Template>nature/reeds</Template>
      <Position x="8.13" z="148.61" scale="0.99"/>
      <Orientation y="-0.537"/>
    </Entity>
    <Entity uid="506507652">
      <Template>nature/reeds</Template>
      <Position x="151.87" z="11.39" scale="0.99"/>
      <Orientation y="-0.537"/>
    </Entity>
    <Entity uid="506798912">
      <Template>nature/reeds</Template>
      <Position x="145.32" z="31.28" scale="1.00"/>
      <Orientation y="-0.288"/>
    </Entity>
    <Entity uid="507494304">
      <Template>nature/reeds</Template>
      <Position x="14.68" z="128.72" scale="1.00"/>
      <Orientation y="-0.288"/>
    </Entity>
    <Entity uid="507535673">
      <Template>nature/reeds</Template>
      <Position x="147.01" z="30.68" scale="0.93"/>
      <Orientation y="1.299"/>
    </Entity>
    <Entity uid="509348645">
      <Template>nature/reeds</Template>
      <Position x="12.99" z="129.32" scale="0.93"/>
      <Orientation y="1.299"/>
    </Entity>
    <Entity uid="510161543">
      <Template>nature/rocks</Template>
      <Position x="22.36" z="138.43" scale="0.86"/>
      <Orientation y="0.904"/>
    </Entity>
    <Entity uid="510698848">
      <Template>nature/rocks</Template>
      <Position x="137.64" z="21.57" scale="0.86"/>
      <Orientation y="0.904"/>
    </Entity>
    <Entity uid="512334003">
      <Template>nature/rocks</Template>
      <Position x="19.62" z="124.85" scale="0.93"/>
      <Orientation y="2.978"/>
    </Entity>
    <Entity uid="512597086">
      <Template>nature/rocks</Template>
      <Position x="140.38" z="35.15" scale="0.93"/>
      <Orientation y="2.978"/>
    </Entity>
    <Entity uid="512613351">
      <Template>nature/rocks</Template>
      <Position x="4.60" z="121.14" scale="1.02"/>
      <Orientation y="-2.191"/>
    </Entity>
    <Entity uid="512646721">
      <Template>nature/rocks</Template>
      <Position x="155.40" z="38.86" scale="1.02"/>
      <Orientation y="-2.191"/>
    </Entity>
    <Entity uid="512775637">
      <Template>nature/rocks</Template>
      <Position x="22.78" z="119.42" scale="1.00"/>
      <Orientation y="-1.577"/>
    </Entity>
    <Entity uid="513169883">
      <Template>nature/rocks</Template>
      <Position x="137.22" z="40.58" scale="1.00"/>
      <Orientation y="-1.577"/>
    </Entity>
    <Entity uid="513593171">
      <Template>nature/rocks</Template>
      <Position x="21.63" z="146.40" scale="0.86"/>
      <Orientation y="-1.845"/>
    </Entity>
    <Entity uid="514578721">
      <Template>nature/rocks</Template>
      <Position x="138.37" z="13.60" scale="0.86"/>
      <Orientation y="-1.845"/>
    </Entity>
    <Entity uid="514670819">
      <Template>nature/rocks</Template>
      <Position x="8.96" z="2.63" scale="1.06"/>
      <Orientation y="2.879"/>
    </Entity>
    <Entity uid="515401174">
      <Template>nature/rocks</Template>
      <Position x="151.04" z="157.37" scale="1.06"/>
      <Orientation y="2.879"/>
    </Entity>
    <Entity uid="516294565">
      <Template>nature/rocks</Template>
      <Position x="29.37" z="112.64" scale="0.96"/>
      <Orientation y="2.061"/>
    </Entity>
    <Entity uid="516758105">
      <Template>nature/rocks</Template>
      <Position x="130.63" z="47.36" scale="0.96"/>
      <Orientation y="2.061"/>
    </Entity>
    <Entity uid="517585242">
      <Template>nature/rocks</Template>
      <Position x="63.34" z="99.61" scale="1.12"/>
      <Orientation y="1.689"/>
    </Entity>
    <Entity uid="517596950">
      <Template>nature/rocks</Template>
      <Position x="96.66" z="60.39" scale="1.12"/>
      <Orientation y="1.689"/>
    </Entity>
    <Entity uid="517626687">
      <Template>nature/rocks</Template>
      <Position x="156.41" z="8.69" scale="1.11"/>
      <Orientation y="-2.665"/>
    </Entity>
    <Entity uid="517939353">
      <Template>nature/rocks</Template>
      <Position x="3.59" z="151.31" scale="1.11"/>
      <Orientation y="-2.665"/>
    </Entity>
    <Entity uid="518655418">
      <Template>nature/rocks</Template>
      <Position x="24.01" z="122.83" scale="1.06"/>
      <Orientation y="2.075"/>
    </Entity>
    <Entity uid="520023843">
      <Template>nature/rocks</Template>
      <Position x="135.99" z="37.17" scale="1.06"/>
      <Orientation y="2.075"/>
    </Entity>
    <Entity uid="520320526">
      <Template>nature/rocks</Template>
      <Position x="33.22" z="126.38" scale="1.00"/>
      <Orientation y="-0.629"/>
    </Entity>
    <Entity uid="525441100">
      <Template>nature/rocks</Template>
      <Position x="126.78" z="33.62" scale="1.00"/>
      <Orientation y="-0.629"/>
    </Entity>
    <Entity uid="525651096">
      <Template>nature/rocks</Template>
      <Position x="15.30" z="156.38" scale="0.91"/>
      <Orientation y="-0.024"/>
    </Entity>
    <Entity uid="526697739">
      <Template>nature/rocks</Template>
      <Position x="144.70" z="3.62" scale="0.91"/>
      <Orientation y="-0.024"/>
    </Entity>
    <Entity uid="527050833">
      <Template>nature/rocks</Template>
      <Position x="124.53" z="51.80" scale="0.92"/>
      <Orientation y="1.190"/>
    </Entity>
    <Entity uid="527051418">
      <Template>nature/rocks</Template>
      <Position x="35.47" z="108.20" scale="0.92"/>
      <Orientation y="1.190"/>
    </Entity>
    <Entity uid="527056199">
      <Template>nature/rocks</Template>
      <Position x="75.66" z="74.38" scale="1.11"/>
      <Orientation y="2.914"/>
    </Entity>
    <Entity uid="527315851">
      <Template>nature/rocks</Template>
      <Position x="84.34" z="85.62" scale="1.11"/>
      <Orientation y="2.914"/>
    </Entity>
    <Entity uid="529120321">
      <Template>logic/marker</Template>
      <Position x="94.00" z="74.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="529890316">
      <Template>logic/marker</Template>
      <Position x="66.00" z="86.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="529912406">
      <Template>logic/marker</Template>
      <Position x="112.00" z="52.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="530721484">
      <Template>logic/marker</Template>
      <Position x="48.00" z="108.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="531979731">
      <Template>logic/marker</Template>
      <Position x="140.00" z="26.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="533633989">
      <Template>logic/marker</Template>
      <Position x="20.00" z="134.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="533742254">
      <Template>logic/marker</Template>
      <Position x="42.00" z="40.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/birds.xml</Sound>
          <Radius>45</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="534486246">
      <Template>logic/marker</Template>
      <Position x="118.00" z="120.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/birds.xml</Sound>
          <Radius>45</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="534708773">
      <Template>logic/marker</Template>
      <Position x="88.00" z="4.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/wind.xml</Sound>
          <Radius>22</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="535726909">
      <Template>logic/marker</Template>
      <Position x="72.00" z="156.00"/>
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
