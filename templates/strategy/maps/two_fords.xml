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
    <Entity uid="591935">
      <Template>structures/town_hall</Template>
      <Player>1</Player>
      <Position x="42.00" z="40.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="3606657">
      <Template>structures/town_hall</Template>
      <Player>2</Player>
      <Position x="118.00" z="120.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="3889086">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="38.80" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="4785327">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="40.40" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="5148125">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="42.00" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="5208278">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="43.60" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="6612971">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="45.20" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="6792737">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="114.80" z="112.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="7105510">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="116.40" z="112.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="8065282">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="118.00" z="112.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="8201514">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="119.60" z="112.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="9672396">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="121.20" z="112.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="10542836">
      <Template>nature/gold_mine</Template>
      <Position x="27.00" z="31.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="10641702">
      <Template>nature/gold_mine</Template>
      <Position x="133.00" z="129.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="10740046">
      <Template>nature/bush</Template>
      <Position x="30.30" z="33.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="11098549">
      <Template>nature/bush</Template>
      <Position x="129.70" z="126.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="12474883">
      <Template>nature/bush</Template>
      <Position x="24.05" z="33.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="13419958">
      <Template>nature/bush</Template>
      <Position x="135.95" z="126.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="15801824">
      <Template>nature/gold_mine</Template>
      <Position x="70.00" z="20.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="16701796">
      <Template>nature/gold_mine</Template>
      <Position x="90.00" z="140.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="16706903">
      <Template>nature/bush</Template>
      <Position x="73.30" z="22.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="17483159">
      <Template>nature/bush</Template>
      <Position x="86.70" z="137.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="18404508">
      <Template>nature/bush</Template>
      <Position x="67.05" z="22.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="19116470">
      <Template>nature/bush</Template>
      <Position x="92.95" z="137.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="19220862">
      <Template>nature/gold_mine</Template>
      <Position x="116.00" z="24.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="20931965">
      <Template>nature/gold_mine</Template>
      <Position x="44.00" z="136.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="22535450">
      <Template>nature/bush</Template>
      <Position x="119.30" z="26.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24061062">
      <Template>nature/bush</Template>
      <Position x="40.70" z="133.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24320138">
      <Template>nature/bush</Template>
      <Position x="113.05" z="26.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24399354">
      <Template>nature/bush</Template>
      <Position x="46.95" z="133.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="25072844">
      <Template>nature/pine</Template>
      <Position x="39.26" z="7.14" scale="0.99"/>
      <Orientation y="-2.932"/>
    </Entity>
    <Entity uid="25226129">
      <Template>nature/pine</Template>
      <Position x="120.74" z="152.86" scale="0.99"/>
      <Orientation y="-2.932"/>
    </Entity>
    <Entity uid="27355136">
      <Template>nature/pine</Template>
      <Position x="57.54" z="156.64" scale="1.13"/>
      <Orientation y="-2.777"/>
    </Entity>
    <Entity uid="27974189">
      <Template>nature/pine</Template>
      <Position x="102.46" z="3.36" scale="1.13"/>
      <Orientation y="-2.777"/>
    </Entity>
    <Entity uid="32862380">
      <Template>nature/oak</Template>
      <Position x="20.44" z="77.25" scale="0.89"/>
      <Orientation y="2.176"/>
    </Entity>
    <Entity uid="33221194">
      <Template>nature/oak</Template>
      <Position x="139.56" z="82.75" scale="0.89"/>
      <Orientation y="2.176"/>
    </Entity>
    <Entity uid="33332752">
      <Template>nature/birch</Template>
      <Position x="153.13" z="101.77" scale="1.03"/>
      <Orientation y="2.350"/>
    </Entity>
    <Entity uid="34017373">
      <Template>nature/birch</Template>
      <Position x="6.87" z="58.23" scale="1.03"/>
      <Orientation y="2.350"/>
    </Entity>
    <Entity uid="36097919">
      <Template>nature/birch</Template>
      <Position x="26.68" z="56.66" scale="1.14"/>
      <Orientation y="-0.746"/>
    </Entity>
    <Entity uid="36717869">
      <Template>nature/birch</Template>
      <Position x="133.32" z="103.34" scale="1.14"/>
      <Orientation y="-0.746"/>
    </Entity>
    <Entity uid="37029788">
      <Template>nature/pine</Template>
      <Position x="142.11" z="114.53" scale="1.07"/>
      <Orientation y="-0.047"/>
    </Entity>
    <Entity uid="37364820">
      <Template>nature/pine</Template>
      <Position x="17.89" z="45.47" scale="1.07"/>
      <Orientation y="-0.047"/>
    </Entity>
    <Entity uid="38031420">
      <Template>nature/pine</Template>
      <Position x="106.78" z="153.10" scale="1.04"/>
      <Orientation y="-3.107"/>
    </Entity>
    <Entity uid="38086794">
      <Template>nature/pine</Template>
      <Position x="53.22" z="6.90" scale="1.04"/>
      <Orientation y="-3.107"/>
    </Entity>
    <Entity uid="40153231">
      <Template>nature/pine</Template>
      <Position x="10.02" z="83.20" scale="1.13"/>
      <Orientation y="0.847"/>
    </Entity>
    <Entity uid="40390666">
      <Template>nature/pine</Template>
      <Position x="149.98" z="76.80" scale="1.13"/>
      <Orientation y="0.847"/>
    </Entity>
    <Entity uid="40583774">
      <Template>nature/birch</Template>
      <Position x="107.68" z="77.03" scale="0.85"/>
      <Orientation y="-2.901"/>
    </Entity>
    <Entity uid="40622354">
      <Template>nature/birch</Template>
      <Position x="52.32" z="82.97" scale="0.85"/>
      <Orientation y="-2.901"/>
    </Entity>
    <Entity uid="41735530">
      <Template>nature/pine</Template>
      <Position x="61.96" z="11.19" scale="0.90"/>
      <Orientation y="1.545"/>
    </Entity>
    <Entity uid="43666887">
      <Template>nature/pine</Template>
      <Position x="98.04" z="148.81" scale="0.90"/>
      <Orientation y="1.545"/>
    </Entity>
    <Entity uid="45483704">
      <Template>nature/oak</Template>
      <Position x="6.83" z="49.67" scale="1.06"/>
      <Orientation y="-1.586"/>
    </Entity>
    <Entity uid="45584657">
      <Template>nature/oak</Template>
      <Position x="153.17" z="110.33" scale="1.06"/>
      <Orientation y="-1.586"/>
    </Entity>
    <Entity uid="45786094">
      <Template>nature/pine</Template>
      <Position x="124.56" z="152.52" scale="1.03"/>
      <Orientation y="0.178"/>
    </Entity>
    <Entity uid="45846580">
      <Template>nature/pine</Template>
      <Position x="35.44" z="7.48" scale="1.03"/>
      <Orientation y="0.178"/>
    </Entity>
    <Entity uid="46096827">
      <Template>nature/birch</Template>
      <Position x="144.46" z="98.42" scale="0.90"/>
      <Orientation y="-1.335"/>
    </Entity>
    <Entity uid="46765636">
      <Template>nature/birch</Template>
      <Position x="15.54" z="61.58" scale="0.90"/>
      <Orientation y="-1.335"/>
    </Entity>
    <Entity uid="47703503">
      <Template>nature/pine</Template>
      <Position x="156.75" z="78.32" scale="1.10"/>
      <Orientation y="-2.770"/>
    </Entity>
    <Entity uid="49687783">
      <Template>nature/pine</Template>
      <Position x="3.25" z="81.68" scale="1.10"/>
      <Orientation y="-2.770"/>
    </Entity>
    <Entity uid="49922770">
      <Template>nature/pine</Template>
      <Position x="154.35" z="82.65" scale="0.99"/>
      <Orientation y="-1.573"/>
    </Entity>
    <Entity uid="50953245">
      <Template>nature/pine</Template>
      <Position x="5.65" z="77.35" scale="0.99"/>
      <Orientation y="-1.573"/>
    </Entity>
    <Entity uid="51473926">
      <Template>nature/birch</Template>
      <Position x="142.91" z="106.65" scale="0.96"/>
      <Orientation y="0.146"/>
    </Entity>
    <Entity uid="51846004">
      <Template>nature/birch</Template>
      <Position x="17.09" z="53.35" scale="0.96"/>
      <Orientation y="0.146"/>
    </Entity>
    <Entity uid="52816583">
      <Template>nature/oak</Template>
      <Position x="148.21" z="112.06" scale="0.87"/>
      <Orientation y="-2.987"/>
    </Entity>
    <Entity uid="53569906">
      <Template>nature/oak</Template>
      <Position x="11.79" z="47.94" scale="0.87"/>
      <Orientation y="-2.987"/>
    </Entity>
    <Entity uid="53771023">
      <Template>nature/oak</Template>
      <Position x="120.83" z="144.40" scale="1.01"/>
      <Orientation y="-1.073"/>
    </Entity>
    <Entity uid="53974824">
      <Template>nature/oak</Template>
      <Position x="39.17" z="15.60" scale="1.01"/>
      <Orientation y="-1.073"/>
    </Entity>
    <Entity uid="54284856">
      <Template>nature/pine</Template>
      <Position x="12.33" z="92.45" scale="1.00"/>
      <Orientation y="1.842"/>
    </Entity>
    <Entity uid="55466324">
      <Template>nature/pine</Template>
      <Position x="147.67" z="67.55" scale="1.00"/>
      <Orientation y="1.842"/>
    </Entity>
    <Entity uid="55612404">
      <Template>nature/pine</Template>
      <Position x="61.20" z="7.37" scale="1.10"/>
      <Orientation y="1.237"/>
    </Entity>
    <Entity uid="56509919">
      <Template>nature/pine</Template>
      <Position x="98.80" z="152.63" scale="1.10"/>
      <Orientation y="1.237"/>
    </Entity>
    <Entity uid="56622486">
      <Template>nature/pine</Template>
      <Position x="147.83" z="73.10" scale="0.97"/>
      <Orientation y="2.863"/>
    </Entity>
    <Entity uid="58590160">
      <Template>nature/pine</Template>
      <Position x="12.17" z="86.90" scale="0.97"/>
      <Orientation y="2.863"/>
    </Entity>
    <Entity uid="59444060">
      <Template>nature/pine</Template>
      <Position x="141.99" z="111.07" scale="1.04"/>
      <Orientation y="2.982"/>
    </Entity>
    <Entity uid="60816808">
      <Template>nature/pine</Template>
      <Position x="18.01" z="48.93" scale="1.04"/>
      <Orientation y="2.982"/>
    </Entity>
    <Entity uid="60894870">
      <Template>nature/oak</Template>
      <Position x="107.23" z="143.80" scale="0.95"/>
      <Orientation y="-0.893"/>
    </Entity>
    <Entity uid="61103712">
      <Template>nature/oak</Template>
      <Position x="52.77" z="16.20" scale="0.95"/>
      <Orientation y="-0.893"/>
    </Entity>
    <Entity uid="61180786">
      <Template>nature/oak</Template>
      <Position x="54.01" z="77.56" scale="1.08"/>
      <Orientation y="-2.030"/>
    </Entity>
    <Entity uid="61871157">
      <Template>nature/oak</Template>
      <Position x="105.99" z="82.44" scale="1.08"/>
      <Orientation y="-2.030"/>
    </Entity>
    <Entity uid="61919301">
      <Template>nature/birch</Template>
      <Position x="20.51" z="59.43" scale="1.13"/>
      <Orientation y="-2.712"/>
    </Entity>
    <Entity uid="63956931">
      <Template>nature/birch</Template>
      <Position x="139.49" z="100.57" scale="1.13"/>
      <Orientation y="-2.712"/>
    </Entity>
    <Entity uid="64708508">
      <Template>nature/oak</Template>
      <Position x="38.17" z="19.62" scale="0.97"/>
      <Orientation y="1.397"/>
    </Entity>
    <Entity uid="65627928">
      <Template>nature/oak</Template>
      <Position x="121.83" z="140.38" scale="0.97"/>
      <Orientation y="1.397"/>
    </Entity>
    <Entity uid="66664591">
      <Template>nature/pine</Template>
      <Position x="21.18" z="46.72" scale="1.00"/>
      <Orientation y="-2.154"/>
    </Entity>
    <Entity uid="66977193">
      <Template>nature/pine</Template>
      <Position x="138.82" z="113.28" scale="1.00"/>
      <Orientation y="-2.154"/>
    </Entity>
    <Entity uid="67680589">
      <Template>nature/oak</Template>
      <Position x="143.32" z="68.78" scale="1.09"/>
      <Orientation y="-1.962"/>
    </Entity>
    <Entity uid="67721425">
      <Template>nature/oak</Template>
      <Position x="16.68" z="91.22" scale="1.09"/>
      <Orientation y="-1.962"/>
    </Entity>
    <Entity uid="68086837">
      <Template>nature/pine</Template>
      <Position x="1.83" z="19.34" scale="0.86"/>
      <Orientation y="-1.107"/>
    </Entity>
    <Entity uid="69056930">
      <Template>nature/pine</Template>
      <Position x="158.17" z="140.66" scale="0.86"/>
      <Orientation y="-1.107"/>
    </Entity>
    <Entity uid="69373147">
      <Template>nature/oak</Template>
      <Position x="156.25" z="45.87" scale="1.10"/>
      <Orientation y="-2.520"/>
    </Entity>
    <Entity uid="71702272">
      <Template>nature/oak</Template>
      <Position x="3.75" z="114.13" scale="1.10"/>
      <Orientation y="-2.520"/>
    </Entity>
    <Entity uid="72358915">
      <Template>nature/oak</Template>
      <Position x="69.66" z="64.53" scale="1.01"/>
      <Orientation y="1.412"/>
    </Entity>
    <Entity uid="72961384">
      <Template>nature/oak</Template>
      <Position x="90.34" z="95.47" scale="1.01"/>
      <Orientation y="1.412"/>
    </Entity>
    <Entity uid="75283599">
      <Template>nature/oak</Template>
      <Position x="133.32" z="112.91" scale="1.11"/>
      <Orientation y="-1.230"/>
    </Entity>
    <Entity uid="76965043">
      <Template>nature/oak</Template>
      <Position x="26.68" z="47.09" scale="1.11"/>
      <Orientation y="-1.230"/>
    </Entity>
    <Entity uid="77684284">
      <Template>nature/pine</Template>
      <Position x="63.02" z="3.45" scale="1.02"/>
      <Orientation y="-2.870"/>
    </Entity>
    <Entity uid="78081378">
      <Template>nature/pine</Template>
      <Position x="96.98" z="156.55" scale="1.02"/>
      <Orientation y="-2.870"/>
    </Entity>
    <Entity uid="78412497">
      <Template>nature/pine</Template>
      <Position x="8.32" z="98.16" scale="1.13"/>
      <Orientation y="-1.995"/>
    </Entity>
    <Entity uid="79202788">
      <Template>nature/pine</Template>
      <Position x="151.68" z="61.84" scale="1.13"/>
      <Orientation y="-1.995"/>
    </Entity>
    <Entity uid="80137316">
      <Template>nature/pine</Template>
      <Position x="116.94" z="147.90" scale="0.93"/>
      <Orientation y="-2.969"/>
    </Entity>
    <Entity uid="80207323">
      <Template>nature/pine</Template>
      <Position x="43.06" z="12.10" scale="0.93"/>
      <Orientation y="-2.969"/>
    </Entity>
    <Entity uid="80866933">
      <Template>nature/oak</Template>
      <Position x="91.40" z="91.92" scale="1.00"/>
      <Orientation y="-1.704"/>
    </Entity>
    <Entity uid="81008840">
      <Template>nature/oak</Template>
      <Position x="68.60" z="68.08" scale="1.00"/>
      <Orientation y="-1.704"/>
    </Entity>
    <Entity uid="81692283">
      <Template>nature/oak</Template>
      <Position x="137.51" z="107.14" scale="0.90"/>
      <Orientation y="-0.846"/>
    </Entity>
    <Entity uid="83162731">
      <Template>nature/oak</Template>
      <Position x="22.49" z="52.86" scale="0.90"/>
      <Orientation y="-0.846"/>
    </Entity>
    <Entity uid="84101176">
      <Template>nature/pine</Template>
      <Position x="80.97" z="157.75" scale="0.87"/>
      <Orientation y="1.215"/>
    </Entity>
    <Entity uid="84342365">
      <Template>nature/pine</Template>
      <Position x="79.03" z="2.25" scale="0.87"/>
      <Orientation y="1.215"/>
    </Entity>
    <Entity uid="85099199">
      <Template>nature/birch</Template>
      <Position x="145.62" z="93.05" scale="1.14"/>
      <Orientation y="-0.471"/>
    </Entity>
    <Entity uid="86300664">
      <Template>nature/birch</Template>
      <Position x="14.38" z="66.95" scale="1.14"/>
      <Orientation y="-0.471"/>
    </Entity>
    <Entity uid="86541504">
      <Template>nature/pine</Template>
      <Position x="60.05" z="148.42" scale="1.10"/>
      <Orientation y="-2.462"/>
    </Entity>
    <Entity uid="87367174">
      <Template>nature/pine</Template>
      <Position x="99.95" z="11.58" scale="1.10"/>
      <Orientation y="-2.462"/>
    </Entity>
    <Entity uid="87688695">
      <Template>nature/pine</Template>
      <Position x="124.43" z="1.51" scale="1.14"/>
      <Orientation y="2.586"/>
    </Entity>
    <Entity uid="87868021">
      <Template>nature/pine</Template>
      <Position x="35.57" z="158.49" scale="1.14"/>
      <Orientation y="2.586"/>
    </Entity>
    <Entity uid="88511379">
      <Template>nature/oak</Template>
      <Position x="45.88" z="18.86" scale="0.87"/>
      <Orientation y="-2.009"/>
    </Entity>
    <Entity uid="89095455">
      <Template>nature/oak</Template>
      <Position x="114.12" z="141.14" scale="0.87"/>
      <Orientation y="-2.009"/>
    </Entity>
    <Entity uid="89782739">
      <Template>nature/pine</Template>
      <Position x="114.03" z="145.23" scale="0.93"/>
      <Orientation y="-2.969"/>
    </Entity>
    <Entity uid="89896687">
      <Template>nature/pine</Template>
      <Position x="45.97" z="14.77" scale="0.93"/>
      <Orientation y="-2.969"/>
    </Entity>
    <Entity uid="90450705">
      <Template>nature/pine</Template>
      <Position x="74.27" z="58.82" scale="1.01"/>
      <Orientation y="-2.155"/>
    </Entity>
    <Entity uid="90546628">
      <Template>nature/pine</Template>
      <Position x="85.73" z="101.18" scale="1.01"/>
      <Orientation y="-2.155"/>
    </Entity>
    <Entity uid="91367338">
      <Template>nature/birch</Template>
      <Position x="141.48" z="73.76" scale="0.96"/>
      <Orientation y="-0.587"/>
    </Entity>
    <Entity uid="91446145">
      <Template>nature/birch</Template>
      <Position x="18.52" z="86.24" scale="0.96"/>
      <Orientation y="-0.587"/>
    </Entity>
    <Entity uid="92364646">
      <Template>nature/pine</Template>
      <Position x="129.44" z="155.83" scale="1.05"/>
      <Orientation y="1.480"/>
    </Entity>
    <Entity uid="95825427">
      <Template>nature/pine</Template>
      <Position x="30.56" z="4.17" scale="1.05"/>
      <Orientation y="1.480"/>
    </Entity>
    <Entity uid="96181082">
      <Template>nature/pine</Template>
      <Position x="115.23" z="2.10" scale="0.94"/>
      <Orientation y="-2.315"/>
    </Entity>
    <Entity uid="97762019">
      <Template>nature/pine</Template>
      <Position x="44.77" z="157.90" scale="0.94"/>
      <Orientation y="-2.315"/>
    </Entity>
    <Entity uid="98438072">
      <Template>nature/oak</Template>
      <Position x="97.24" z="81.50" scale="0.95"/>
      <Orientation y="0.673"/>
    </Entity>
    <Entity uid="100298204">
      <Template>nature/oak</Template>
      <Position x="62.76" z="78.50" scale="0.95"/>
      <Orientation y="0.673"/>
    </Entity>
    <Entity uid="101298673">
      <Template>nature/pine</Template>
      <Position x="21.94" z="13.37" scale="1.05"/>
      <Orientation y="2.797"/>
    </Entity>
    <Entity uid="101488686">
      <Template>nature/pine</Template>
      <Position x="138.06" z="146.63" scale="1.05"/>
      <Orientation y="2.797"/>
    </Entity>
    <Entity uid="101974541">
      <Template>nature/pine</Template>
      <Position x="156.21" z="70.17" scale="1.13"/>
      <Orientation y="-1.569"/>
    </Entity>
    <Entity uid="102610158">
      <Template>nature/pine</Template>
      <Position x="3.79" z="89.83" scale="1.13"/>
      <Orientation y="-1.569"/>
    </Entity>
    <Entity uid="105759456">
      <Template>nature/birch</Template>
      <Position x="144.05" z="76.60" scale="1.13"/>
      <Orientation y="2.261"/>
    </Entity>
    <Entity uid="106978173">
      <Template>nature/birch</Template>
      <Position x="15.95" z="83.40" scale="1.13"/>
      <Orientation y="2.261"/>
    </Entity>
    <Entity uid="111392934">
      <Template>nature/pine</Template>
      <Position x="12.84" z="42.51" scale="0.96"/>
      <Orientation y="-1.340"/>
    </Entity>
    <Entity uid="111578005">
      <Template>nature/pine</Template>
      <Position x="147.16" z="117.49" scale="0.96"/>
      <Orientation y="-1.340"/>
    </Entity>
    <Entity uid="111842252">
      <Template>nature/oak</Template>
      <Position x="139.22" z="141.00" scale="1.14"/>
      <Orientation y="-2.336"/>
    </Entity>
    <Entity uid="112720015">
      <Template>nature/oak</Template>
      <Position x="20.78" z="19.00" scale="1.14"/>
      <Orientation y="-2.336"/>
    </Entity>
    <Entity uid="112992535">
      <Template>nature/pine</Template>
      <Position x="142.94" z="142.42" scale="1.14"/>
      <Orientation y="2.850"/>
    </Entity>
    <Entity uid="113408312">
      <Template>nature/pine</Template>
      <Position x="17.06" z="17.58" scale="1.14"/>
      <Orientation y="2.850"/>
    </Entity>
    <Entity uid="113791487">
      <Template>nature/pine</Template>
      <Position x="65.16" z="61.21" scale="1.06"/>
      <Orientation y="-2.421"/>
    </Entity>
    <Entity uid="115685508">
      <Template>nature/pine</Template>
      <Position x="94.84" z="98.79" scale="1.06"/>
      <Orientation y="-2.421"/>
    </Entity>
    <Entity uid="118125324">
      <Template>nature/birch</Template>
      <Position x="13.47" z="58.28" scale="1.00"/>
      <Orientation y="1.485"/>
    </Entity>
    <Entity uid="120229339">
      <Template>nature/birch</Template>
      <Position x="146.53" z="101.72" scale="1.00"/>
      <Orientation y="1.485"/>
    </Entity>
    <Entity uid="121044398">
      <Template>nature/pine</Template>
      <Position x="156.42" z="114.26" scale="0.95"/>
      <Orientation y="-1.654"/>
    </Entity>
    <Entity uid="121069340">
      <Template>nature/pine</Template>
      <Position x="3.58" z="45.74" scale="0.95"/>
      <Orientation y="-1.654"/>
    </Entity>
    <Entity uid="121260773">
      <Template>nature/pine</Template>
      <Position x="101.51" z="18.86" scale="0.93"/>
      <Orientation y="1.285"/>
    </Entity>
    <Entity uid="121946088">
      <Template>nature/pine</Template>
      <Position x="58.49" z="141.14" scale="0.93"/>
      <Orientation y="1.285"/>
    </Entity>
    <Entity uid="124634745">
      <Template>nature/pine</Template>
      <Position x="113.63" z="153.51" scale="0.96"/>
      <Orientation y="-2.539"/>
    </Entity>
    <Entity uid="125029661">
      <Template>nature/pine</Template>
      <Position x="46.37" z="6.49" scale="0.96"/>
      <Orientation y="-2.539"/>
    </Entity>
    <Entity uid="125202457">
      <Template>nature/oak</Template>
      <Position x="87.32" z="92.62" scale="0.92"/>
      <Orientation y="2.198"/>
    </Entity>
    <Entity uid="125712573">
      <Template>nature/oak</Template>
      <Position x="72.68" z="67.38" scale="0.92"/>
      <Orientation y="2.198"/>
    </Entity>
    <Entity uid="126221207">
      <Template>nature/oak</Template>
      <Position x="59.21" z="73.05" scale="0.99"/>
      <Orientation y="-2.626"/>
    </Entity>
    <Entity uid="126386121">
      <Template>nature/oak</Template>
      <Position x="100.79" z="86.95" scale="0.99"/>
      <Orientation y="-2.626"/>
    </Entity>
    <Entity uid="128197712">
      <Template>nature/oak</Template>
      <Position x="27.49" z="13.86" scale="1.05"/>
      <Orientation y="0.672"/>
    </Entity>
    <Entity uid="131041515">
      <Template>nature/oak</Template>
      <Position x="132.51" z="146.14" scale="1.05"/>
      <Orientation y="0.672"/>
    </Entity>
    <Entity uid="131436902">
      <Template>nature/oak</Template>
      <Position x="88.70" z="100.17" scale="0.97"/>
      <Orientation y="-2.193"/>
    </Entity>
    <Entity uid="131450521">
      <Template>nature/oak</Template>
      <Position x="71.30" z="59.83" scale="0.97"/>
      <Orientation y="-2.193"/>
    </Entity>
    <Entity uid="132561666">
      <Template>nature/birch</Template>
      <Position x="24.60" z="85.63" scale="1.07"/>
      <Orientation y="0.713"/>
    </Entity>
    <Entity uid="132887462">
      <Template>nature/birch</Template>
      <Position x="135.40" z="74.37" scale="1.07"/>
      <Orientation y="0.713"/>
    </Entity>
    <Entity uid="133906937">
      <Template>nature/pine</Template>
      <Position x="105.86" z="157.97" scale="0.87"/>
      <Orientation y="2.404"/>
    </Entity>
    <Entity uid="134195152">
      <Template>nature/pine</Template>
      <Position x="54.14" z="2.03" scale="0.87"/>
      <Orientation y="2.404"/>
    </Entity>
    <Entity uid="134596330">
      <Template>nature/birch</Template>
      <Position x="57.32" z="80.86" scale="1.14"/>
      <Orientation y="2.287"/>
    </Entity>
    <Entity uid="134849511">
      <Template>nature/birch</Template>
      <Position x="102.68" z="79.14" scale="1.14"/>
      <Orientation y="2.287"/>
    </Entity>
    <Entity uid="135009003">
      <Template>nature/pine</Template>
      <Position x="77.89" z="148.94" scale="0.92"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="135587722">
      <Template>nature/pine</Template>
      <Position x="82.11" z="11.06" scale="0.92"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="135639051">
      <Template>nature/pine</Template>
      <Position x="52.96" z="158.15" scale="1.05"/>
      <Orientation y="0.882"/>
    </Entity>
    <Entity uid="135667865">
      <Template>nature/pine</Template>
      <Position x="107.04" z="1.85" scale="1.05"/>
      <Orientation y="0.882"/>
    </Entity>
    <Entity uid="136863243">
      <Template>nature/oak</Template>
      <Position x="108.44" z="5.65" scale="0.95"/>
      <Orientation y="0.858"/>
    </Entity>
    <Entity uid="138473031">
      <Template>nature/oak</Template>
      <Position x="51.56" z="154.35" scale="0.95"/>
      <Orientation y="0.858"/>
    </Entity>
    <Entity uid="138974242">
      <Template>nature/pine</Template>
      <Position x="1.74" z="63.62" scale="0.98"/>
      <Orientation y="0.002"/>
    </Entity>
    <Entity uid="139444438">
      <Template>nature/pine</Template>
      <Position x="158.26" z="96.38" scale="0.98"/>
      <Orientation y="0.002"/>
    </Entity>
    <Entity uid="141105050">
      <Template>nature/oak</Template>
      <Position x="108.41" z="85.82" scale="1.07"/>
      <Orientation y="-2.462"/>
    </Entity>
    <Entity uid="141139389">
      <Template>nature/oak</Template>
      <Position x="51.59" z="74.18" scale="1.07"/>
      <Orientation y="-2.462"/>
    </Entity>
    <Entity uid="142187254">
      <Template>nature/oak</Template>
      <Position x="50.37" z="13.33" scale="0.86"/>
      <Orientation y="-2.846"/>
    </Entity>
    <Entity uid="142949402">
      <Template>nature/oak</Template>
      <Position x="109.63" z="146.67" scale="0.86"/>
      <Orientation y="-2.846"/>
    </Entity>
    <Entity uid="142974576">
      <Template>nature/oak</Template>
      <Position x="133.20" z="142.37" scale="0.99"/>
      <Orientation y="-2.366"/>
    </Entity>
    <Entity uid="144652125">
      <Template>nature/oak</Template>
      <Position x="26.80" z="17.63" scale="0.99"/>
      <Orientation y="-2.366"/>
    </Entity>
    <Entity uid="145477326">
      <Template>nature/pine</Template>
      <Position x="101.74" z="22.59" scale="0.87"/>
      <Orientation y="2.676"/>
    </Entity>
    <Entity uid="150299171">
      <Template>nature/pine</Template>
      <Position x="58.26" z="137.41" scale="0.87"/>
      <Orientation y="2.676"/>
    </Entity>
    <Entity uid="150652348">
      <Template>nature/pine</Template>
      <Position x="62.56" z="152.62" scale="0.93"/>
      <Orientation y="2.096"/>
    </Entity>
    <Entity uid="151404004">
      <Template>nature/pine</Template>
      <Position x="97.44" z="7.38" scale="0.93"/>
      <Orientation y="2.096"/>
    </Entity>
    <Entity uid="152034716">
      <Template>nature/pine</Template>
      <Position x="11.25" z="21.33" scale="1.14"/>
      <Orientation y="1.882"/>
    </Entity>
    <Entity uid="152917497">
      <Template>nature/pine</Template>
      <Position x="148.75" z="138.67" scale="1.14"/>
      <Orientation y="1.882"/>
    </Entity>
    <Entity uid="153277007">
      <Template>nature/pine</Template>
      <Position x="5.67" z="34.68" scale="1.11"/>
      <Orientation y="-0.501"/>
    </Entity>
    <Entity uid="155144186">
      <Template>nature/pine</Template>
      <Position x="154.33" z="125.32" scale="1.11"/>
      <Orientation y="-0.501"/>
    </Entity>
    <Entity uid="155379282">
      <Template>nature/oak</Template>
      <Position x="52.08" z="20.46" scale="0.94"/>
      <Orientation y="-2.314"/>
    </Entity>
    <Entity uid="155494908">
      <Template>nature/oak</Template>
      <Position x="107.92" z="139.54" scale="0.94"/>
      <Orientation y="-2.314"/>
    </Entity>
    <Entity uid="157728615">
      <Template>nature/pine</Template>
      <Position x="68.27" z="139.62" scale="0.92"/>
      <Orientation y="-1.348"/>
    </Entity>
    <Entity uid="158513990">
      <Template>nature/pine</Template>
      <Position x="91.73" z="20.38" scale="0.92"/>
      <Orientation y="-1.348"/>
    </Entity>
    <Entity uid="158557163">
      <Template>nature/pine</Template>
      <Position x="123.33" z="146.82" scale="1.04"/>
      <Orientation y="-1.972"/>
    </Entity>
    <Entity uid="160736746">
      <Template>nature/pine</Template>
      <Position x="36.67" z="13.18" scale="1.04"/>
      <Orientation y="-1.972"/>
    </Entity>
    <Entity uid="161278096">
      <Template>nature/oak</Template>
      <Position x="142.84" z="82.02" scale="1.04"/>
      <Orientation y="0.308"/>
    </Entity>
    <Entity uid="161567465">
      <Template>nature/oak</Template>
      <Position x="17.16" z="77.98" scale="1.04"/>
      <Orientation y="0.308"/>
    </Entity>
    <Entity uid="161809318">
      <Template>nature/birch</Template>
      <Position x="130.26" z="102.55" scale="1.13"/>
      <Orientation y="-1.710"/>
    </Entity>
    <Entity uid="162171595">
      <Template>nature/birch</Template>
      <Position x="29.74" z="57.45" scale="1.13"/>
      <Orientation y="-1.710"/>
    </Entity>
    <Entity uid="163579833">
      <Template>nature/pine</Template>
      <Position x="8.50" z="22.65" scale="1.03"/>
      <Orientation y="0.620"/>
    </Entity>
    <Entity uid="165160399">
      <Template>nature/pine</Template>
      <Position x="151.50" z="137.35" scale="1.03"/>
      <Orientation y="0.620"/>
    </Entity>
    <Entity uid="165930098">
      <Template>nature/pine</Template>
      <Position x="87.82" z="22.14" scale="1.01"/>
      <Orientation y="0.336"/>
    </Entity>
    <Entity uid="166176842">
      <Template>nature/pine</Template>
      <Position x="72.18" z="137.86" scale="1.01"/>
      <Orientation y="0.336"/>
    </Entity>
    <Entity uid="166372490">
      <Template>nature/pine</Template>
      <Position x="22.46" z="43.65" scale="0.87"/>
      <Orientation y="1.335"/>
    </Entity>
    <Entity uid="166660335">
      <Template>nature/pine</Template>
      <Position x="137.54" z="116.35" scale="0.87"/>
      <Orientation y="1.335"/>
    </Entity>
    <Entity uid="168031070">
      <Template>nature/birch</Template>
      <Position x="24.90" z="60.37" scale="1.09"/>
      <Orientation y="-0.318"/>
    </Entity>
    <Entity uid="168281208">
      <Template>nature/birch</Template>
      <Position x="135.10" z="99.63" scale="1.09"/>
      <Orientation y="-0.318"/>
    </Entity>
    <Entity uid="169196323">
      <Template>nature/pine</Template>
      <Position x="151.10" z="65.46" scale="0.99"/>
      <Orientation y="-2.761"/>
    </Entity>
    <Entity uid="170158721">
      <Template>nature/pine</Template>
      <Position x="8.90" z="94.54" scale="0.99"/>
      <Orientation y="-2.761"/>
    </Entity>
    <Entity uid="170827637">
      <Template>nature/oak</Template>
      <Position x="66.39" z="4.44" scale="0.85"/>
      <Orientation y="1.465"/>
    </Entity>
    <Entity uid="171172788">
      <Template>nature/oak</Template>
      <Position x="93.61" z="155.56" scale="0.85"/>
      <Orientation y="1.465"/>
    </Entity>
    <Entity uid="171201649">
      <Template>nature/pine</Template>
      <Position x="157.81" z="136.95" scale="1.08"/>
      <Orientation y="-2.617"/>
    </Entity>
    <Entity uid="171612010">
      <Template>nature/pine</Template>
      <Position x="2.19" z="23.05" scale="1.08"/>
      <Orientation y="-2.617"/>
    </Entity>
    <Entity uid="171718473">
      <Template>nature/pine</Template>
      <Position x="102.36" z="151.93" scale="1.00"/>
      <Orientation y="-0.067"/>
    </Entity>
    <Entity uid="172227354">
      <Template>nature/pine</Template>
      <Position x="57.64" z="8.07" scale="1.00"/>
      <Orientation y="-0.067"/>
    </Entity>
    <Entity uid="172442579">
      <Template>nature/oak</Template>
      <Position x="127.54" z="143.09" scale="0.94"/>
      <Orientation y="-1.559"/>
    </Entity>
    <Entity uid="172795562">
      <Template>nature/oak</Template>
      <Position x="32.46" z="16.91" scale="0.94"/>
      <Orientation y="-1.559"/>
    </Entity>
    <Entity uid="174355921">
      <Template>nature/oak</Template>
      <Position x="104.05" z="85.89" scale="1.09"/>
      <Orientation y="2.713"/>
    </Entity>
    <Entity uid="174981990">
      <Template>nature/oak</Template>
      <Position x="55.95" z="74.11" scale="1.09"/>
      <Orientation y="2.713"/>
    </Entity>
    <Entity uid="175054083">
      <Template>nature/pine</Template>
      <Position x="14.14" z="97.58" scale="1.09"/>
      <Orientation y="3.085"/>
    </Entity>
    <Entity uid="175817686">
      <Template>nature/pine</Template>
      <Position x="145.86" z="62.42" scale="1.09"/>
      <Orientation y="3.085"/>
    </Entity>
    <Entity uid="176060410">
      <Template>nature/pine</Template>
      <Position x="48.01" z="158.31" scale="1.04"/>
      <Orientation y="1.081"/>
    </Entity>
    <Entity uid="177151556">
      <Template>nature/pine</Template>
      <Position x="111.99" z="1.69" scale="1.04"/>
      <Orientation y="1.081"/>
    </Entity>
    <Entity uid="177330563">
      <Template>nature/birch</Template>
      <Position x="73.40" z="63.48" scale="1.02"/>
      <Orientation y="-2.042"/>
    </Entity>
    <Entity uid="180888976">
      <Template>nature/birch</Template>
      <Position x="86.60" z="96.52" scale="1.02"/>
      <Orientation y="-2.042"/>
    </Entity>
    <Entity uid="180990095">
      <Template>nature/pine</Template>
      <Position x="151.58" z="80.31" scale="0.86"/>
      <Orientation y="1.407"/>
    </Entity>
    <Entity uid="181910821">
      <Template>nature/pine</Template>
      <Position x="8.42" z="79.69" scale="0.86"/>
      <Orientation y="1.407"/>
    </Entity>
    <Entity uid="183354647">
      <Template>nature/oak</Template>
      <Position x="95.17" z="90.54" scale="0.95"/>
      <Orientation y="3.113"/>
    </Entity>
    <Entity uid="184597166">
      <Template>nature/oak</Template>
      <Position x="64.83" z="69.46" scale="0.95"/>
      <Orientation y="3.113"/>
    </Entity>
    <Entity uid="184784135">
      <Template>nature/birch</Template>
      <Position x="150.63" z="105.97" scale="0.87"/>
      <Orientation y="-1.771"/>
    </Entity>
    <Entity uid="186863027">
      <Template>nature/birch</Template>
      <Position x="9.37" z="54.03" scale="0.87"/>
      <Orientation y="-1.771"/>
    </Entity>
    <Entity uid="187491038">
      <Template>nature/oak</Template>
      <Position x="118.13" z="140.15" scale="1.00"/>
      <Orientation y="0.321"/>
    </Entity>
    <Entity uid="187596970">
      <Template>nature/oak</Template>
      <Position x="41.87" z="19.85" scale="1.00"/>
      <Orientation y="0.321"/>
    </Entity>
    <Entity uid="188167089">
      <Template>nature/pine</Template>
      <Position x="128.71" z="149.20" scale="1.06"/>
      <Orientation y="-1.052"/>
    </Entity>
    <Entity uid="189618322">
      <Template>nature/pine</Template>
      <Position x="31.29" z="10.80" scale="1.06"/>
      <Orientation y="-1.052"/>
    </Entity>
    <Entity uid="190126927">
      <Template>nature/birch</Template>
      <Position x="10.55" z="62.08" scale="0.92"/>
      <Orientation y="0.093"/>
    </Entity>
    <Entity uid="190732046">
      <Template>nature/birch</Template>
      <Position x="149.45" z="97.92" scale="0.92"/>
      <Orientation y="0.093"/>
    </Entity>
    <Entity uid="191703629">
      <Template>nature/pine</Template>
      <Position x="90.58" z="14.48" scale="1.09"/>
      <Orientation y="1.212"/>
    </Entity>
    <Entity uid="192035363">
      <Template>nature/pine</Template>
      <Position x="69.42" z="145.52" scale="1.09"/>
      <Orientation y="1.212"/>
    </Entity>
    <Entity uid="192043040">
      <Template>nature/birch</Template>
      <Position x="5.17" z="131.08" scale="1.07"/>
      <Orientation y="-2.365"/>
    </Entity>
    <Entity uid="194660823">
      <Template>nature/birch</Template>
      <Position x="154.83" z="28.92" scale="1.07"/>
      <Orientation y="-2.365"/>
    </Entity>
    <Entity uid="197504903">
      <Template>nature/pine</Template>
      <Position x="156.32" z="61.85" scale="0.91"/>
      <Orientation y="-0.563"/>
    </Entity>
    <Entity uid="197569486">
      <Template>nature/pine</Template>
      <Position x="3.68" z="98.15" scale="0.91"/>
      <Orientation y="-0.563"/>
    </Entity>
    <Entity uid="198820855">
      <Template>nature/pine</Template>
      <Position x="5.52" z="21.95" scale="1.13"/>
      <Orientation y="0.809"/>
    </Entity>
    <Entity uid="198890665">
      <Template>nature/pine</Template>
      <Position x="154.48" z="138.05" scale="1.13"/>
      <Orientation y="0.809"/>
    </Entity>
    <Entity uid="199079522">
      <Template>nature/pine</Template>
      <Position x="88.98" z="10.49" scale="0.85"/>
      <Orientation y="0.189"/>
    </Entity>
    <Entity uid="199985538">
      <Template>nature/pine</Template>
      <Position x="71.02" z="149.51" scale="0.85"/>
      <Orientation y="0.189"/>
    </Entity>
    <Entity uid="201207193">
      <Template>nature/oak</Template>
      <Position x="124.08" z="143.30" scale="1.03"/>
      <Orientation y="2.911"/>
    </Entity>
    <Entity uid="201524050">
      <Template>nature/oak</Template>
      <Position x="35.92" z="16.70" scale="1.03"/>
      <Orientation y="2.911"/>
    </Entity>
    <Entity uid="202102393">
      <Template>nature/pine</Template>
      <Position x="98.00" z="21.16" scale="1.13"/>
      <Orientation y="0.977"/>
    </Entity>
    <Entity uid="204377073">
      <Template>nature/pine</Template>
      <Position x="62.00" z="138.84" scale="1.13"/>
      <Orientation y="0.977"/>
    </Entity>
    <Entity uid="206157791">
      <Template>nature/pine</Template>
      <Position x="144.73" z="139.44" scale="0.99"/>
      <Orientation y="0.141"/>
    </Entity>
    <Entity uid="206264391">
      <Template>nature/pine</Template>
      <Position x="15.27" z="20.56" scale="0.99"/>
      <Orientation y="0.141"/>
    </Entity>
    <Entity uid="208186977">
      <Template>nature/pine</Template>
      <Position x="105.84" z="149.59" scale="0.90"/>
      <Orientation y="-1.603"/>
    </Entity>
    <Entity uid="208632045">
      <Template>nature/pine</Template>
      <Position x="54.16" z="10.41" scale="0.90"/>
      <Orientation y="-1.603"/>
    </Entity>
    <Entity uid="209332259">
      <Template>nature/oak</Template>
      <Position x="58.05" z="19.07" scale="1.13"/>
      <Orientation y="-1.758"/>
    </Entity>
    <Entity uid="209967504">
      <Template>nature/oak</Template>
      <Position x="101.95" z="140.93" scale="1.13"/>
      <Orientation y="-1.758"/>
    </Entity>
    <Entity uid="210003545">
      <Template>nature/pine</Template>
      <Position x="93.90" z="102.21" scale="0.96"/>
      <Orientation y="1.331"/>
    </Entity>
    <Entity uid="210606678">
      <Template>nature/pine</Template>
      <Position x="66.10" z="57.79" scale="0.96"/>
      <Orientation y="1.331"/>
    </Entity>
    <Entity uid="210750539">
      <Template>nature/pine</Template>
      <Position x="75.40" z="143.75" scale="1.06"/>
      <Orientation y="-0.729"/>
    </Entity>
    <Entity uid="211718511">
      <Template>nature/pine</Template>
      <Position x="84.60" z="16.25" scale="1.06"/>
      <Orientation y="-0.729"/>
    </Entity>
    <Entity uid="212077063">
      <Template>nature/pine</Template>
      <Position x="151.34" z="71.01" scale="0.86"/>
      <Orientation y="2.078"/>
    </Entity>
    <Entity uid="212524527">
      <Template>nature/pine</Template>
      <Position x="8.66" z="88.99" scale="0.86"/>
      <Orientation y="2.078"/>
    </Entity>
    <Entity uid="212590304">
      <Template>nature/pine</Template>
      <Position x="3.78" z="94.22" scale="0.94"/>
      <Orientation y="-1.766"/>
    </Entity>
    <Entity uid="212643475">
      <Template>nature/pine</Template>
      <Position x="156.22" z="65.78" scale="0.94"/>
      <Orientation y="-1.766"/>
    </Entity>
    <Entity uid="213552250">
      <Template>nature/pine</Template>
      <Position x="18.05" z="24.06" scale="0.93"/>
      <Orientation y="1.875"/>
    </Entity>
    <Entity uid="214683774">
      <Template>nature/pine</Template>
      <Position x="141.95" z="135.94" scale="0.93"/>
      <Orientation y="1.875"/>
    </Entity>
    <Entity uid="215999430">
      <Template>nature/birch</Template>
      <Position x="29.99" z="65.04" scale="1.00"/>
      <Orientation y="0.594"/>
    </Entity>
    <Entity uid="217218400">
      <Template>nature/birch</Template>
      <Position x="130.01" z="94.96" scale="1.00"/>
      <Orientation y="0.594"/>
    </Entity>
    <Entity uid="217872287">
      <Template>nature/birch</Template>
      <Position x="14.87" z="55.47" scale="1.04"/>
      <Orientation y="2.718"/>
    </Entity>
    <Entity uid="217915231">
      <Template>nature/birch</Template>
      <Position x="145.13" z="104.53" scale="1.04"/>
      <Orientation y="2.718"/>
    </Entity>
    <Entity uid="218868641">
      <Template>nature/birch</Template>
      <Position x="147.51" z="107.27" scale="0.90"/>
      <Orientation y="1.471"/>
    </Entity>
    <Entity uid="218874228">
      <Template>nature/birch</Template>
      <Position x="12.49" z="52.73" scale="0.90"/>
      <Orientation y="1.471"/>
    </Entity>
    <Entity uid="220870425">
      <Template>nature/birch</Template>
      <Position x="20.48" z="88.77" scale="1.05"/>
      <Orientation y="2.101"/>
    </Entity>
    <Entity uid="221144846">
      <Template>nature/birch</Template>
      <Position x="139.52" z="71.23" scale="1.05"/>
      <Orientation y="2.101"/>
    </Entity>
    <Entity uid="221562203">
      <Template>nature/pine</Template>
      <Position x="44.30" z="1.60" scale="1.08"/>
      <Orientation y="2.027"/>
    </Entity>
    <Entity uid="221851676">
      <Template>nature/pine</Template>
      <Position x="115.70" z="158.40" scale="1.08"/>
      <Orientation y="2.027"/>
    </Entity>
    <Entity uid="222337344">
      <Template>nature/pine</Template>
      <Position x="60.79" z="134.08" scale="0.89"/>
      <Orientation y="1.767"/>
    </Entity>
    <Entity uid="224860287">
      <Template>nature/pine</Template>
      <Position x="99.21" z="25.92" scale="0.89"/>
      <Orientation y="1.767"/>
    </Entity>
    <Entity uid="225967301">
      <Template>nature/birch</Template>
      <Position x="16.92" z="58.16" scale="0.89"/>
      <Orientation y="3.016"/>
    </Entity>
    <Entity uid="227085101">
      <Template>nature/birch</Template>
      <Position x="143.08" z="101.84" scale="0.89"/>
      <Orientation y="3.016"/>
    </Entity>
    <Entity uid="227303778">
      <Template>nature/pine</Template>
      <Position x="27.23" z="3.17" scale="0.94"/>
      <Orientation y="-2.486"/>
    </Entity>
    <Entity uid="227674704">
      <Template>nature/pine</Template>
      <Position x="132.77" z="156.83" scale="0.94"/>
      <Orientation y="-2.486"/>
    </Entity>
    <Entity uid="228966853">
      <Template>nature/pine</Template>
      <Position x="126.18" z="155.45" scale="0.96"/>
      <Orientation y="1.847"/>
    </Entity>
    <Entity uid="229492891">
      <Template>nature/pine</Template>
      <Position x="33.82" z="4.55" scale="0.96"/>
      <Orientation y="1.847"/>
    </Entity>
    <Entity uid="231179182">
      <Template>nature/pine</Template>
      <Position x="1.70" z="41.86" scale="0.89"/>
      <Orientation y="1.469"/>
    </Entity>
    <Entity uid="232132286">
      <Template>nature/pine</Template>
      <Position x="158.30" z="118.14" scale="0.89"/>
      <Orientation y="1.469"/>
    </Entity>
    <Entity uid="235871497">
      <Template>nature/birch</Template>
      <Position x="87.97" z="158.41" scale="1.15"/>
      <Orientation y="-1.757"/>
    </Entity>
    <Entity uid="236779385">
      <Template>nature/birch</Template>
      <Position x="72.03" z="1.59" scale="1.15"/>
      <Orientation y="-1.757"/>
    </Entity>
    <Entity uid="236906003">
      <Template>nature/oak</Template>
      <Position x="157.47" z="41.20" scale="1.11"/>
      <Orientation y="-1.010"/>
    </Entity>
    <Entity uid="237574560">
      <Template>nature/oak</Template>
      <Position x="2.53" z="118.80" scale="1.11"/>
      <Orientation y="-1.010"/>
    </Entity>
    <Entity uid="237716843">
      <Template>nature/pine</Template>
      <Position x="58.47" z="1.76" scale="1.01"/>
      <Orientation y="-2.972"/>
    </Entity>
    <Entity uid="238049412">
      <Template>nature/pine</Template>
      <Position x="101.53" z="158.24" scale="1.01"/>
      <Orientation y="-2.972"/>
    </Entity>
    <Entity uid="238536261">
      <Template>nature/oak</Template>
      <Position x="154.77" z="105.80" scale="0.87"/>
      <Orientation y="-2.750"/>
    </Entity>
    <Entity uid="238861369">
      <Template>nature/oak</Template>
      <Position x="5.23" z="54.20" scale="0.87"/>
      <Orientation y="-2.750"/>
    </Entity>
    <Entity uid="239856920">
      <Template>nature/pine</Template>
      <Position x="111.05" z="157.36" scale="0.95"/>
      <Orientation y="0.859"/>
    </Entity>
    <Entity uid="240567050">
      <Template>nature/pine</Template>
      <Position x="48.95" z="2.64" scale="0.95"/>
      <Orientation y="0.859"/>
    </Entity>
    <Entity uid="240941003">
      <Template>nature/pine</Template>
      <Position x="69.07" z="151.99" scale="0.86"/>
      <Orientation y="-1.637"/>
    </Entity>
    <Entity uid="241342018">
      <Template>nature/pine</Template>
      <Position x="90.93" z="8.01" scale="0.86"/>
      <Orientation y="-1.637"/>
    </Entity>
    <Entity uid="241736185">
      <Template>nature/oak</Template>
      <Position x="56.17" z="14.54" scale="1.05"/>
      <Orientation y="2.514"/>
    </Entity>
    <Entity uid="243063423">
      <Template>nature/oak</Template>
      <Position x="103.83" z="145.46" scale="1.05"/>
      <Orientation y="2.514"/>
    </Entity>
    <Entity uid="243523322">
      <Template>nature/pine</Template>
      <Position x="21.87" z="40.19" scale="1.06"/>
      <Orientation y="0.568"/>
    </Entity>
    <Entity uid="244747645">
      <Template>nature/pine</Template>
      <Position x="138.13" z="119.81" scale="1.06"/>
      <Orientation y="0.568"/>
    </Entity>
    <Entity uid="244770369">
      <Template>nature/birch</Template>
      <Position x="134.52" z="107.75" scale="1.08"/>
      <Orientation y="2.571"/>
    </Entity>
    <Entity uid="245727675">
      <Template>nature/birch</Template>
      <Position x="25.48" z="52.25" scale="1.08"/>
      <Orientation y="2.571"/>
    </Entity>
    <Entity uid="246444424">
      <Template>nature/pine</Template>
      <Position x="94.85" z="13.38" scale="1.01"/>
      <Orientation y="-0.690"/>
    </Entity>
    <Entity uid="247825925">
      <Template>nature/pine</Template>
      <Position x="65.15" z="146.62" scale="1.01"/>
      <Orientation y="-0.690"/>
    </Entity>
    <Entity uid="248704987">
      <Template>nature/pine</Template>
      <Position x="85.67" z="12.68" scale="1.15"/>
      <Orientation y="-0.292"/>
    </Entity>
    <Entity uid="249782669">
      <Template>nature/pine</Template>
      <Position x="74.33" z="147.32" scale="1.15"/>
      <Orientation y="-0.292"/>
    </Entity>
    <Entity uid="250804591">
      <Template>nature/birch</Template>
      <Position x="126.36" z="101.92" scale="0.98"/>
      <Orientation y="-1.676"/>
    </Entity>
    <Entity uid="252801221">
      <Template>nature/birch</Template>
      <Position x="33.64" z="58.08" scale="0.98"/>
      <Orientation y="-1.676"/>
    </Entity>
    <Entity uid="253924596">
      <Template>nature/pine</Template>
      <Position x="15.77" z="40.41" scale="0.93"/>
      <Orientation y="2.899"/>
    </Entity>
    <Entity uid="254611452">
      <Template>nature/pine</Template>
      <Position x="144.23" z="119.59" scale="0.93"/>
      <Orientation y="2.899"/>
    </Entity>
    <Entity uid="254878272">
      <Template>nature/pine</Template>
      <Position x="66.30" z="143.74" scale="0.98"/>
      <Orientation y="-1.382"/>
    </Entity>
    <Entity uid="255468496">
      <Template>nature/pine</Template>
      <Position x="93.70" z="16.26" scale="0.98"/>
      <Orientation y="-1.382"/>
    </Entity>
    <Entity uid="255642787">
      <Template>nature/pine</Template>
      <Position x="112.96" z="150.12" scale="0.89"/>
      <Orientation y="3.014"/>
    </Entity>
    <Entity uid="255862624">
      <Template>nature/pine</Template>
      <Position x="47.04" z="9.88" scale="0.89"/>
      <Orientation y="3.014"/>
    </Entity>
    <Entity uid="255896136">
      <Template>nature/pine</Template>
      <Position x="154.25" z="117.05" scale="0.97"/>
      <Orientation y="-0.562"/>
    </Entity>
    <Entity uid="257585825">
      <Template>nature/pine</Template>
      <Position x="5.75" z="42.95" scale="0.97"/>
      <Orientation y="-0.562"/>
    </Entity>
    <Entity uid="258792496">
      <Template>nature/birch</Template>
      <Position x="23.31" z="56.00" scale="1.00"/>
      <Orientation y="-0.027"/>
    </Entity>
    <Entity uid="259023359">
      <Template>nature/birch</Template>
      <Position x="136.69" z="104.00" scale="1.00"/>
      <Orientation y="-0.027"/>
    </Entity>
    <Entity uid="259979070">
      <Template>nature/pine</Template>
      <Position x="101.54" z="6.25" scale="1.14"/>
      <Orientation y="-2.834"/>
    </Entity>
    <Entity uid="260869702">
      <Template>nature/pine</Template>
      <Position x="58.46" z="153.75" scale="1.14"/>
      <Orientation y="-2.834"/>
    </Entity>
    <Entity uid="262506800">
      <Template>nature/oak</Template>
      <Position x="2.73" z="135.30" scale="0.90"/>
      <Orientation y="-2.151"/>
    </Entity>
    <Entity uid="263868230">
      <Template>nature/oak</Template>
      <Position x="157.27" z="24.70" scale="0.90"/>
      <Orientation y="-2.151"/>
    </Entity>
    <Entity uid="263927504">
      <Template>nature/pine</Template>
      <Position x="61.86" z="57.61" scale="1.12"/>
      <Orientation y="3.073"/>
    </Entity>
    <Entity uid="264058990">
      <Template>nature/pine</Template>
      <Position x="98.14" z="102.39" scale="1.12"/>
      <Orientation y="3.073"/>
    </Entity>
    <Entity uid="264435751">
      <Template>nature/pine</Template>
      <Position x="154.22" z="120.83" scale="1.06"/>
      <Orientation y="-1.772"/>
    </Entity>
    <Entity uid="264457084">
      <Template>nature/pine</Template>
      <Position x="5.78" z="39.17" scale="1.06"/>
      <Orientation y="-1.772"/>
    </Entity>
    <Entity uid="265742722">
      <Template>nature/pine</Template>
      <Position x="88.22" z="18.14" scale="0.92"/>
      <Orientation y="1.762"/>
    </Entity>
    <Entity uid="266011152">
      <Template>nature/pine</Template>
      <Position x="71.78" z="141.86" scale="0.92"/>
      <Orientation y="1.762"/>
    </Entity>
    <Entity uid="266113520">
      <Template>nature/pine</Template>
      <Position x="110.06" z="151.63" scale="1.11"/>
      <Orientation y="-0.772"/>
    </Entity>
    <Entity uid="266148992">
      <Template>nature/pine</Template>
      <Position x="49.94" z="8.37" scale="1.11"/>
      <Orientation y="-0.772"/>
    </Entity>
    <Entity uid="267381307">
      <Template>nature/oak</Template>
      <Position x="145.18" z="110.40" scale="1.11"/>
      <Orientation y="-0.856"/>
    </Entity>
    <Entity uid="269703930">
      <Template>nature/oak</Template>
      <Position x="14.82" z="49.60" scale="1.11"/>
      <Orientation y="-0.856"/>
    </Entity>
    <Entity uid="270164495">
      <Template>nature/oak</Template>
      <Position x="126.49" z="140.27" scale="0.96"/>
      <Orientation y="-2.714"/>
    </Entity>
    <Entity uid="271313505">
      <Template>nature/oak</Template>
      <Position x="33.51" z="19.73" scale="0.96"/>
      <Orientation y="-2.714"/>
    </Entity>
    <Entity uid="271901097">
      <Template>nature/oak</Template>
      <Position x="2.12" z="58.17" scale="1.12"/>
      <Orientation y="1.294"/>
    </Entity>
    <Entity uid="272531793">
      <Template>nature/oak</Template>
      <Position x="157.88" z="101.83" scale="1.12"/>
      <Orientation y="1.294"/>
    </Entity>
    <Entity uid="273508584">
      <Template>nature/pine</Template>
      <Position x="118.49" z="157.30" scale="0.91"/>
      <Orientation y="-2.402"/>
    </Entity>
    <Entity uid="275206776">
      <Template>nature/pine</Template>
      <Position x="41.51" z="2.70" scale="0.91"/>
      <Orientation y="-2.402"/>
    </Entity>
    <Entity uid="275388992">
      <Template>nature/birch</Template>
      <Position x="17.86" z="65.09" scale="1.11"/>
      <Orientation y="-0.735"/>
    </Entity>
    <Entity uid="276310921">
      <Template>nature/birch</Template>
      <Position x="142.14" z="94.91" scale="1.11"/>
      <Orientation y="-0.735"/>
    </Entity>
    <Entity uid="277213608">
      <Template>nature/oak</Template>
      <Position x="81.09" z="98.20" scale="0.98"/>
      <Orientation y="0.382"/>
    </Entity>
    <Entity uid="278007093">
      <Template>nature/oak</Template>
      <Position x="78.91" z="61.80" scale="0.98"/>
      <Orientation y="0.382"/>
    </Entity>
    <Entity uid="278114597">
      <Template>nature/pine</Template>
      <Position x="64.73" z="134.78" scale="0.90"/>
      <Orientation y="-0.546"/>
    </Entity>
    <Entity uid="278294164">
      <Template>nature/pine</Template>
      <Position x="95.27" z="25.22" scale="0.90"/>
      <Orientation y="-0.546"/>
    </Entity>
    <Entity uid="278519346">
      <Template>nature/pine</Template>
      <Position x="66.02" z="64.34" scale="0.93"/>
      <Orientation y="-0.028"/>
    </Entity>
    <Entity uid="279733795">
      <Template>nature/pine</Template>
      <Position x="93.98" z="95.66" scale="0.93"/>
      <Orientation y="-0.028"/>
    </Entity>
    <Entity uid="279985258">
      <Template>nature/pine</Template>
      <Position x="61.62" z="155.51" scale="0.88"/>
      <Orientation y="2.728"/>
    </Entity>
    <Entity uid="280169339">
      <Template>nature/pine</Template>
      <Position x="98.38" z="4.49" scale="0.88"/>
      <Orientation y="2.728"/>
    </Entity>
    <Entity uid="280393375">
      <Template>nature/pine</Template>
      <Position x="57.52" z="145.78" scale="1.10"/>
      <Orientation y="3.066"/>
    </Entity>
    <Entity uid="280769433">
      <Template>nature/pine</Template>
      <Position x="102.48" z="14.22" scale="1.10"/>
      <Orientation y="3.066"/>
    </Entity>
    <Entity uid="282224419">
      <Template>nature/oak</Template>
      <Position x="120.41" z="136.79" scale="1.06"/>
      <Orientation y="1.801"/>
    </Entity>
    <Entity uid="282598560">
      <Template>nature/oak</Template>
      <Position x="39.59" z="23.21" scale="1.06"/>
      <Orientation y="1.801"/>
    </Entity>
    <Entity uid="282940315">
      <Template>nature/oak</Template>
      <Position x="7.20" z="61.29" scale="1.08"/>
      <Orientation y="-0.209"/>
    </Entity>
    <Entity uid="284241247">
      <Template>nature/oak</Template>
      <Position x="152.80" z="98.71" scale="1.08"/>
      <Orientation y="-0.209"/>
    </Entity>
    <Entity uid="285057153">
      <Template>nature/pine</Template>
      <Position x="116.54" z="154.80" scale="0.95"/>
      <Orientation y="-2.269"/>
    </Entity>
    <Entity uid="286207949">
      <Template>nature/pine</Template>
      <Position x="43.46" z="5.20" scale="0.95"/>
      <Orientation y="-2.269"/>
    </Entity>
    <Entity uid="287436224">
      <Template>nature/pine</Template>
      <Position x="94.77" z="21.77" scale="1.03"/>
      <Orientation y="-2.430"/>
    </Entity>
    <Entity uid="287609159">
      <Template>nature/pine</Template>
      <Position x="65.23" z="138.23" scale="1.03"/>
      <Orientation y="-2.430"/>
    </Entity>
    <Entity uid="290368790">
      <Template>nature/oak</Template>
      <Position x="110.41" z="142.43" scale="0.99"/>
      <Orientation y="2.046"/>
    </Entity>
    <Entity uid="290565266">
      <Template>nature/oak</Template>
      <Position x="49.59" z="17.57" scale="0.99"/>
      <Orientation y="2.046"/>
    </Entity>
    <Entity uid="290649705">
      <Template>nature/pine</Template>
      <Position x="31.86" z="7.16" scale="1.05"/>
      <Orientation y="2.874"/>
    </Entity>
    <Entity uid="290908879">
      <Template>nature/pine</Template>
      <Position x="128.14" z="152.84" scale="1.05"/>
      <Orientation y="2.874"/>
    </Entity>
    <Entity uid="291860594">
      <Template>nature/pine</Template>
      <Position x="73.13" z="151.66" scale="1.13"/>
      <Orientation y="-3.071"/>
    </Entity>
    <Entity uid="292125650">
      <Template>nature/pine</Template>
      <Position x="86.87" z="8.34" scale="1.13"/>
      <Orientation y="-3.071"/>
    </Entity>
    <Entity uid="293147744">
      <Template>nature/oak</Template>
      <Position x="117.54" z="144.82" scale="1.12"/>
      <Orientation y="0.923"/>
    </Entity>
    <Entity uid="293418553">
      <Template>nature/oak</Template>
      <Position x="42.46" z="15.18" scale="1.12"/>
      <Orientation y="0.923"/>
    </Entity>
    <Entity uid="293434911">
      <Template>nature/pine</Template>
      <Position x="135.53" z="144.75" scale="1.13"/>
      <Orientation y="2.498"/>
    </Entity>
    <Entity uid="293622666">
      <Template>nature/pine</Template>
      <Position x="24.47" z="15.25" scale="1.13"/>
      <Orientation y="2.498"/>
    </Entity>
    <Entity uid="294450932">
      <Template>nature/oak</Template>
      <Position x="157.70" z="107.04" scale="1.13"/>
      <Orientation y="1.295"/>
    </Entity>
    <Entity uid="295366599">
      <Template>nature/oak</Template>
      <Position x="2.30" z="52.96" scale="1.13"/>
      <Orientation y="1.295"/>
    </Entity>
    <Entity uid="295463545">
      <Template>nature/pine</Template>
      <Position x="75.32" z="157.16" scale="1.14"/>
      <Orientation y="1.352"/>
    </Entity>
    <Entity uid="296050648">
      <Template>nature/pine</Template>
      <Position x="84.68" z="2.84" scale="1.14"/>
      <Orientation y="1.352"/>
    </Entity>
    <Entity uid="296734064">
      <Template>nature/birch</Template>
      <Position x="20.41" z="81.30" scale="1.06"/>
      <Orientation y="1.977"/>
    </Entity>
    <Entity uid="297162938">
      <Template>nature/birch</Template>
      <Position x="139.59" z="78.70" scale="1.06"/>
      <Orientation y="1.977"/>
    </Entity>
    <Entity uid="297606863">
      <Template>nature/oak</Template>
      <Position x="22.49" z="49.74" scale="1.09"/>
      <Orientation y="-2.717"/>
    </Entity>
    <Entity uid="298681212">
      <Template>nature/oak</Template>
      <Position x="137.51" z="110.26" scale="1.09"/>
      <Orientation y="-2.717"/>
    </Entity>
    <Entity uid="298759699">
      <Template>nature/pine</Template>
      <Position x="98.81" z="15.29" scale="1.03"/>
      <Orientation y="0.936"/>
    </Entity>
    <Entity uid="299678942">
      <Template>nature/pine</Template>
      <Position x="61.19" z="144.71" scale="1.03"/>
      <Orientation y="0.936"/>
    </Entity>
    <Entity uid="299880403">
      <Template>nature/pine</Template>
      <Position x="7.27" z="45.92" scale="0.93"/>
      <Orientation y="2.924"/>
    </Entity>
    <Entity uid="300111319">
      <Template>nature/pine</Template>
      <Position x="152.73" z="114.08" scale="0.93"/>
      <Orientation y="2.924"/>
    </Entity>
    <Entity uid="301025652">
      <Template>nature/pine</Template>
      <Position x="37.07" z="10.10" scale="1.09"/>
      <Orientation y="-0.119"/>
    </Entity>
    <Entity uid="301805445">
      <Template>nature/pine</Template>
      <Position x="122.93" z="149.90" scale="1.09"/>
      <Orientation y="-0.119"/>
    </Entity>
    <Entity uid="301901566">
      <Template>nature/pine</Template>
      <Position x="157.37" z="123.11" scale="1.03"/>
      <Orientation y="2.063"/>
    </Entity>
    <Entity uid="302170491">
      <Template>nature/pine</Template>
      <Position x="2.63" z="36.89" scale="1.03"/>
      <Orientation y="2.063"/>
    </Entity>
    <Entity uid="302193141">
      <Template>nature/oak</Template>
      <Position x="2.22" z="111.41" scale="1.02"/>
      <Orientation y="0.345"/>
    </Entity>
    <Entity uid="303378504">
      <Template>nature/oak</Template>
      <Position x="157.78" z="48.59" scale="1.02"/>
      <Orientation y="0.345"/>
    </Entity>
    <Entity uid="303598806">
      <Template>nature/pine</Template>
      <Position x="96.50" z="18.11" scale="1.06"/>
      <Orientation y="-1.359"/>
    </Entity>
    <Entity uid="304399264">
      <Template>nature/pine</Template>
      <Position x="63.50" z="141.89" scale="1.06"/>
      <Orientation y="-1.359"/>
    </Entity>
    <Entity uid="305425771">
      <Template>nature/birch</Template>
      <Position x="90.14" z="155.23" scale="0.90"/>
      <Orientation y="2.859"/>
    </Entity>
    <Entity uid="305693767">
      <Template>nature/birch</Template>
      <Position x="69.86" z="4.77" scale="0.90"/>
      <Orientation y="2.859"/>
    </Entity>
    <Entity uid="307018948">
      <Template>nature/pine</Template>
      <Position x="12.17" z="80.01" scale="0.97"/>
      <Orientation y="-0.220"/>
    </Entity>
    <Entity uid="307030201">
      <Template>nature/pine</Template>
      <Position x="147.83" z="79.99" scale="0.97"/>
      <Orientation y="-0.220"/>
    </Entity>
    <Entity uid="307520560">
      <Template>nature/pine</Template>
      <Position x="38.08" z="4.03" scale="0.87"/>
      <Orientation y="-0.326"/>
    </Entity>
    <Entity uid="308860767">
      <Template>nature/pine</Template>
      <Position x="121.92" z="155.97" scale="0.87"/>
      <Orientation y="-0.326"/>
    </Entity>
    <Entity uid="308954081">
      <Template>nature/oak</Template>
      <Position x="104.89" z="139.72" scale="0.98"/>
      <Orientation y="-1.745"/>
    </Entity>
    <Entity uid="309154487">
      <Template>nature/oak</Template>
      <Position x="55.11" z="20.28" scale="0.98"/>
      <Orientation y="-1.745"/>
    </Entity>
    <Entity uid="309548874">
      <Template>nature/birch</Template>
      <Position x="123.51" z="135.81" scale="0.92"/>
      <Orientation y="-0.622"/>
    </Entity>
    <Entity uid="309609561">
      <Template>nature/birch</Template>
      <Position x="36.49" z="24.19" scale="0.92"/>
      <Orientation y="-0.622"/>
    </Entity>
    <Entity uid="309927908">
      <Template>nature/pine</Template>
      <Position x="105.15" z="5.47" scale="0.86"/>
      <Orientation y="-3.029"/>
    </Entity>
    <Entity uid="309992124">
      <Template>nature/pine</Template>
      <Position x="54.85" z="154.53" scale="0.86"/>
      <Orientation y="-3.029"/>
    </Entity>
    <Entity uid="312094504">
      <Template>nature/birch</Template>
      <Position x="85.52" z="156.46" scale="0.86"/>
      <Orientation y="-2.416"/>
    </Entity>
    <Entity uid="312413187">
      <Template>nature/birch</Template>
      <Position x="74.48" z="3.54" scale="0.86"/>
      <Orientation y="-2.416"/>
    </Entity>
    <Entity uid="313168376">
      <Template>nature/oak</Template>
      <Position x="57.01" z="77.31" scale="1.14"/>
      <Orientation y="1.799"/>
    </Entity>
    <Entity uid="313367466">
      <Template>nature/oak</Template>
      <Position x="102.99" z="82.69" scale="1.14"/>
      <Orientation y="1.799"/>
    </Entity>
    <Entity uid="315692571">
      <Template>nature/pine</Template>
      <Position x="129.85" z="3.67" scale="1.11"/>
      <Orientation y="2.408"/>
    </Entity>
    <Entity uid="316754085">
      <Template>nature/pine</Template>
      <Position x="30.15" z="156.33" scale="1.11"/>
      <Orientation y="2.408"/>
    </Entity>
    <Entity uid="317481118">
      <Template>nature/pine</Template>
      <Position x="75.79" z="139.13" scale="1.04"/>
      <Orientation y="-0.224"/>
    </Entity>
    <Entity uid="317727324">
      <Template>nature/pine</Template>
      <Position x="84.21" z="20.87" scale="1.04"/>
      <Orientation y="-0.224"/>
    </Entity>
    <Entity uid="319074082">
      <Template>nature/pine</Template>
      <Position x="100.38" z="155.44" scale="1.06"/>
      <Orientation y="-1.651"/>
    </Entity>
    <Entity uid="320726033">
      <Template>nature/pine</Template>
      <Position x="59.62" z="4.56" scale="1.06"/>
      <Orientation y="-1.651"/>
    </Entity>
    <Entity uid="320803354">
      <Template>nature/pine</Template>
      <Position x="18.99" z="41.16" scale="0.91"/>
      <Orientation y="-2.341"/>
    </Entity>
    <Entity uid="321544210">
      <Template>nature/pine</Template>
      <Position x="141.01" z="118.84" scale="0.91"/>
      <Orientation y="-2.341"/>
    </Entity>
    <Entity uid="322647703">
      <Template>nature/pine</Template>
      <Position x="25.84" z="41.37" scale="0.92"/>
      <Orientation y="0.783"/>
    </Entity>
    <Entity uid="322766665">
      <Template>nature/pine</Template>
      <Position x="134.16" z="118.63" scale="0.92"/>
      <Orientation y="0.783"/>
    </Entity>
    <Entity uid="322824729">
      <Template>nature/pine</Template>
      <Position x="68.95" z="136.30" scale="1.02"/>
      <Orientation y="-0.171"/>
    </Entity>
    <Entity uid="323017099">
      <Template>nature/pine</Template>
      <Position x="91.05" z="23.70" scale="1.02"/>
      <Orientation y="-0.171"/>
    </Entity>
    <Entity uid="324655181">
      <Template>nature/birch</Template>
      <Position x="91.13" z="158.17" scale="0.89"/>
      <Orientation y="-0.770"/>
    </Entity>
    <Entity uid="325740093">
      <Template>nature/birch</Template>
      <Position x="68.87" z="1.83" scale="0.89"/>
      <Orientation y="-0.770"/>
    </Entity>
    <Entity uid="325865051">
      <Template>nature/birch</Template>
      <Position x="51.00" z="78.55" scale="1.12"/>
      <Orientation y="-0.081"/>
    </Entity>
    <Entity uid="326020274">
      <Template>nature/birch</Template>
      <Position x="109.00" z="81.45" scale="1.12"/>
      <Orientation y="-0.081"/>
    </Entity>
    <Entity uid="329355949">
      <Template>nature/oak</Template>
      <Position x="60.29" z="16.14" scale="0.88"/>
      <Orientation y="0.463"/>
    </Entity>
    <Entity uid="329404502">
      <Template>nature/oak</Template>
      <Position x="99.71" z="143.86" scale="0.88"/>
      <Orientation y="0.463"/>
    </Entity>
    <Entity uid="329430016">
      <Template>nature/oak</Template>
      <Position x="141.61" z="139.01" scale="0.92"/>
      <Orientation y="-1.710"/>
    </Entity>
    <Entity uid="329493288">
      <Template>nature/oak</Template>
      <Position x="18.39" z="20.99" scale="0.92"/>
      <Orientation y="-1.710"/>
    </Entity>
    <Entity uid="329500292">
      <Template>nature/oak</Template>
      <Position x="156.65" z="110.91" scale="0.88"/>
      <Orientation y="1.832"/>
    </Entity>
    <Entity uid="330495705">
      <Template>nature/oak</Template>
      <Position x="3.35" z="49.09" scale="0.88"/>
      <Orientation y="1.832"/>
    </Entity>
    <Entity uid="332017486">
      <Template>nature/birch</Template>
      <Position x="19.90" z="55.32" scale="1.04"/>
      <Orientation y="-1.329"/>
    </Entity>
    <Entity uid="332165434">
      <Template>nature/birch</Template>
      <Position x="140.10" z="104.68" scale="1.04"/>
      <Orientation y="-1.329"/>
    </Entity>
    <Entity uid="333371762">
      <Template>nature/pine</Template>
      <Position x="1.80" z="124.39" scale="1.07"/>
      <Orientation y="-0.602"/>
    </Entity>
    <Entity uid="335718486">
      <Template>nature/pine</Template>
      <Position x="158.20" z="35.61" scale="1.07"/>
      <Orientation y="-0.602"/>
    </Entity>
    <Entity uid="336299013">
      <Template>nature/pine</Template>
      <Position x="94.33" z="8.51" scale="0.96"/>
      <Orientation y="2.373"/>
    </Entity>
    <Entity uid="336665152">
      <Template>nature/pine</Template>
      <Position x="65.67" z="151.49" scale="0.96"/>
      <Orientation y="2.373"/>
    </Entity>
    <Entity uid="338816997">
      <Template>nature/birch</Template>
      <Position x="75.70" z="65.84" scale="0.97"/>
      <Orientation y="-2.658"/>
    </Entity>
    <Entity uid="339896161">
      <Template>nature/birch</Template>
      <Position x="84.30" z="94.16" scale="0.97"/>
      <Orientation y="-2.658"/>
    </Entity>
    <Entity uid="340418713">
      <Template>nature/oak</Template>
      <Position x="12.22" z="157.59" scale="0.85"/>
      <Orientation y="-0.484"/>
    </Entity>
    <Entity uid="341322707">
      <Template>nature/oak</Template>
      <Position x="147.78" z="2.41" scale="0.85"/>
      <Orientation y="-0.484"/>
    </Entity>
    <Entity uid="341712079">
      <Template>nature/pine</Template>
      <Position x="3.79" z="60.71" scale="1.07"/>
      <Orientation y="-2.289"/>
    </Entity>
    <Entity uid="342140210">
      <Template>nature/pine</Template>
      <Position x="156.21" z="99.29" scale="1.07"/>
      <Orientation y="-2.289"/>
    </Entity>
    <Entity uid="342299002">
      <Template>nature/oak</Template>
      <Position x="30.59" z="13.77" scale="1.07"/>
      <Orientation y="-1.611"/>
    </Entity>
    <Entity uid="343875317">
      <Template>nature/oak</Template>
      <Position x="129.41" z="146.23" scale="1.07"/>
      <Orientation y="-1.611"/>
    </Entity>
    <Entity uid="343878634">
      <Template>nature/oak</Template>
      <Position x="59.11" z="13.19" scale="1.05"/>
      <Orientation y="-1.521"/>
    </Entity>
    <Entity uid="346294393">
      <Template>nature/oak</Template>
      <Position x="100.89" z="146.81" scale="1.05"/>
      <Orientation y="-1.521"/>
    </Entity>
    <Entity uid="348427863">
      <Template>nature/birch</Template>
      <Position x="48.21" z="22.39" scale="0.90"/>
      <Orientation y="-2.153"/>
    </Entity>
    <Entity uid="348627862">
      <Template>nature/birch</Template>
      <Position x="111.79" z="137.61" scale="0.90"/>
      <Orientation y="-2.153"/>
    </Entity>
    <Entity uid="349104293">
      <Template>nature/pine</Template>
      <Position x="145.26" z="113.76" scale="1.03"/>
      <Orientation y="-0.877"/>
    </Entity>
    <Entity uid="350558758">
      <Template>nature/pine</Template>
      <Position x="14.74" z="46.24" scale="1.03"/>
      <Orientation y="-0.877"/>
    </Entity>
    <Entity uid="350618184">
      <Template>nature/oak</Template>
      <Position x="142.44" z="132.82" scale="0.96"/>
      <Orientation y="-1.903"/>
    </Entity>
    <Entity uid="350747160">
      <Template>nature/oak</Template>
      <Position x="17.56" z="27.18" scale="0.96"/>
      <Orientation y="-1.903"/>
    </Entity>
    <Entity uid="351111606">
      <Template>nature/pine</Template>
      <Position x="147.84" z="147.51" scale="1.14"/>
      <Orientation y="1.685"/>
    </Entity>
    <Entity uid="351232606">
      <Template>nature/pine</Template>
      <Position x="12.16" z="12.49" scale="1.14"/>
      <Orientation y="1.685"/>
    </Entity>
    <Entity uid="351766751">
      <Template>nature/pine</Template>
      <Position x="148.84" z="60.76" scale="1.08"/>
      <Orientation y="1.768"/>
    </Entity>
    <Entity uid="352075539">
      <Template>nature/pine</Template>
      <Position x="11.16" z="99.24" scale="1.08"/>
      <Orientation y="1.768"/>
    </Entity>
    <Entity uid="353008879">
      <Template>nature/pine</Template>
      <Position x="39.13" z="158.42" scale="1.06"/>
      <Orientation y="1.274"/>
    </Entity>
    <Entity uid="353971104">
      <Template>nature/pine</Template>
      <Position x="120.87" z="1.58" scale="1.06"/>
      <Orientation y="1.274"/>
    </Entity>
    <Entity uid="354396810">
      <Template>nature/birch</Template>
      <Position x="21.34" z="84.96" scale="1.08"/>
      <Orientation y="2.870"/>
    </Entity>
    <Entity uid="355044190">
      <Template>nature/birch</Template>
      <Position x="138.66" z="75.04" scale="1.08"/>
      <Orientation y="2.870"/>
    </Entity>
    <Entity uid="358485440">
      <Template>nature/oak</Template>
      <Position x="17.68" z="98.41" scale="1.03"/>
      <Orientation y="1.619"/>
    </Entity>
    <Entity uid="358893874">
      <Template>nature/oak</Template>
      <Position x="142.32" z="61.59" scale="1.03"/>
      <Orientation y="1.619"/>
    </Entity>
    <Entity uid="359290658">
      <Template>nature/birch</Template>
      <Position x="55.78" z="83.99" scale="1.12"/>
      <Orientation y="0.732"/>
    </Entity>
    <Entity uid="359600486">
      <Template>nature/birch</Template>
      <Position x="104.22" z="76.01" scale="1.12"/>
      <Orientation y="0.732"/>
    </Entity>
    <Entity uid="361531787">
      <Template>nature/pine</Template>
      <Position x="1.51" z="67.29" scale="0.90"/>
      <Orientation y="-1.819"/>
    </Entity>
    <Entity uid="361712785">
      <Template>nature/pine</Template>
      <Position x="158.49" z="92.71" scale="0.90"/>
      <Orientation y="-1.819"/>
    </Entity>
    <Entity uid="361765470">
      <Template>nature/pine</Template>
      <Position x="13.58" z="23.37" scale="0.96"/>
      <Orientation y="1.287"/>
    </Entity>
    <Entity uid="363195568">
      <Template>nature/pine</Template>
      <Position x="146.42" z="136.63" scale="0.96"/>
      <Orientation y="1.287"/>
    </Entity>
    <Entity uid="364034285">
      <Template>nature/birch</Template>
      <Position x="23.97" z="20.96" scale="1.05"/>
      <Orientation y="-3.070"/>
    </Entity>
    <Entity uid="364524385">
      <Template>nature/birch</Template>
      <Position x="136.03" z="139.04" scale="1.05"/>
      <Orientation y="-3.070"/>
    </Entity>
    <Entity uid="364760353">
      <Template>nature/oak</Template>
      <Position x="91.82" z="98.21" scale="0.95"/>
      <Orientation y="-0.658"/>
    </Entity>
    <Entity uid="365713776">
      <Template>nature/oak</Template>
      <Position x="68.18" z="61.79" scale="0.95"/>
      <Orientation y="-0.658"/>
    </Entity>
    <Entity uid="367321340">
      <Template>nature/pine</Template>
      <Position x="18.16" z="38.19" scale="1.05"/>
      <Orientation y="-0.285"/>
    </Entity>
    <Entity uid="370207999">
      <Template>nature/pine</Template>
      <Position x="141.84" z="121.81" scale="1.05"/>
      <Orientation y="-0.285"/>
    </Entity>
    <Entity uid="370714327">
      <Template>nature/pine</Template>
      <Position x="151.83" z="74.23" scale="0.96"/>
      <Orientation y="2.175"/>
    </Entity>
    <Entity uid="372355901">
      <Template>nature/pine</Template>
      <Position x="8.17" z="85.77" scale="0.96"/>
      <Orientation y="2.175"/>
    </Entity>
    <Entity uid="373193581">
      <Template>nature/oak</Template>
      <Position x="145.06" z="71.46" scale="1.12"/>
      <Orientation y="-2.299"/>
    </Entity>
    <Entity uid="373712708">
      <Template>nature/oak</Template>
      <Position x="14.94" z="88.54" scale="1.12"/>
      <Orientation y="-2.299"/>
    </Entity>
    <Entity uid="373729351">
      <Template>nature/oak</Template>
      <Position x="1.81" z="102.90" scale="0.86"/>
      <Orientation y="-1.049"/>
    </Entity>
    <Entity uid="373997636">
      <Template>nature/oak</Template>
      <Position x="158.19" z="57.10" scale="0.86"/>
      <Orientation y="-1.049"/>
    </Entity>
    <Entity uid="375486389">
      <Template>nature/pine</Template>
      <Position x="15.21" z="94.15" scale="1.11"/>
      <Orientation y="0.212"/>
    </Entity>
    <Entity uid="376086301">
      <Template>nature/pine</Template>
      <Position x="144.79" z="65.85" scale="1.11"/>
      <Orientation y="0.212"/>
    </Entity>
    <Entity uid="377645799">
      <Template>nature/oak</Template>
      <Position x="61.08" z="76.00" scale="0.99"/>
      <Orientation y="-0.245"/>
    </Entity>
    <Entity uid="380929296">
      <Template>nature/oak</Template>
      <Position x="98.92" z="84.00" scale="0.99"/>
      <Orientation y="-0.245"/>
    </Entity>
    <Entity uid="381348072">
      <Template>nature/pine</Template>
      <Position x="127.38" z="158.36" scale="1.07"/>
      <Orientation y="1.851"/>
    </Entity>
    <Entity uid="382266035">
      <Template>nature/pine</Template>
      <Position x="32.62" z="1.64" scale="1.07"/>
      <Orientation y="1.851"/>
    </Entity>
    <Entity uid="382329545">
      <Template>nature/oak</Template>
      <Position x="16.02" z="74.98" scale="1.02"/>
      <Orientation y="0.543"/>
    </Entity>
    <Entity uid="383712305">
      <Template>nature/oak</Template>
      <Position x="143.98" z="85.02" scale="1.02"/>
      <Orientation y="0.543"/>
    </Entity>
    <Entity uid="383764119">
      <Template>nature/bush</Template>
      <Position x="64.46" z="73.46" scale="0.88"/>
      <Orientation y="-1.275"/>
    </Entity>
    <Entity uid="386433712">
      <Template>nature/bush</Template>
      <Position x="95.54" z="86.54" scale="0.88"/>
      <Orientation y="-1.275"/>
    </Entity>
    <Entity uid="386848276">
      <Template>nature/bush</Template>
      <Position x="136.18" z="77.72" scale="0.95"/>
      <Orientation y="-0.703"/>
    </Entity>
    <Entity uid="386931346">
      <Template>nature/bush</Template>
      <Position x="23.82" z="82.28" scale="0.95"/>
      <Orientation y="-0.703"/>
    </Entity>
    <Entity uid="388269172">
      <Template>nature/bush</Template>
      <Position x="91.90" z="107.60" scale="0.98"/>
      <Orientation y="0.805"/>
    </Entity>
    <Entity uid="388544542">
      <Template>nature/bush</Template>
      <Position x="68.10" z="52.40" scale="0.98"/>
      <Orientation y="0.805"/>
    </Entity>
    <Entity uid="388673666">
      <Template>nature/bush</Template>
      <Position x="150.14" z="120.57" scale="1.09"/>
      <Orientation y="1.792"/>
    </Entity>
    <Entity uid="392124352">
      <Template>nature/bush</Template>
      <Position x="9.86" z="39.43" scale="1.09"/>
      <Orientation y="1.792"/>
    </Entity>
    <Entity uid="392184039">
      <Template>nature/bush</Template>
      <Position x="132.35" z="109.13" scale="1.09"/>
      <Orientation y="-1.292"/>
    </Entity>
    <Entity uid="392515964">
      <Template>nature/bush</Template>
      <Position x="27.65" z="50.87" scale="1.09"/>
      <Orientation y="-1.292"/>
    </Entity>
    <Entity uid="393243576">
      <Template>nature/bush</Template>
      <Position x="2.42" z="30.90" scale="1.05"/>
      <Orientation y="1.429"/>
    </Entity>
    <Entity uid="393635765">
      <Template>nature/bush</Template>
      <Position x="157.58" z="129.10" scale="1.05"/>
      <Orientation y="1.429"/>
    </Entity>
    <Entity uid="393865535">
      <Template>nature/bush</Template>
      <Position x="62.21" z="66.78" scale="1.14"/>
      <Orientation y="-0.738"/>
    </Entity>
    <Entity uid="394990254">
      <Template>nature/bush</Template>
      <Position x="97.79" z="93.22" scale="1.14"/>
      <Orientation y="-0.738"/>
    </Entity>
    <Entity uid="395436411">
      <Template>nature/bush</Template>
      <Position x="3.94" z="101.91" scale="0.85"/>
      <Orientation y="0.233"/>
    </Entity>
    <Entity uid="395816038">
      <Template>nature/bush</Template>
      <Position x="156.06" z="58.09" scale="0.85"/>
      <Orientation y="0.233"/>
    </Entity>
    <Entity uid="398844142">
      <Template>nature/bush</Template>
      <Position x="120.21" z="3.83" scale="0.91"/>
      <Orientation y="0.701"/>
    </Entity>
    <Entity uid="398909619">
      <Template>nature/bush</Template>
      <Position x="39.79" z="156.17" scale="0.91"/>
      <Orientation y="0.701"/>
    </Entity>
    <Entity uid="400199612">
      <Template>nature/bush</Template>
      <Position x="149.32" z="58.51" scale="1.04"/>
      <Orientation y="2.109"/>
    </Entity>
    <Entity uid="401685311">
      <Template>nature/bush</Template>
      <Position x="10.68" z="101.49" scale="1.04"/>
      <Orientation y="2.109"/>
    </Entity>
    <Entity uid="401986039">
      <Template>nature/bush</Template>
      <Position x="30.15" z="18.65" scale="1.07"/>
      <Orientation y="0.953"/>
    </Entity>
    <Entity uid="401999893">
      <Template>nature/bush</Template>
      <Position x="129.85" z="141.35" scale="1.07"/>
      <Orientation y="0.953"/>
    </Entity>
    <Entity uid="402107834">
      <Template>nature/bush</Template>
      <Position x="112.21" z="80.19" scale="0.96"/>
      <Orientation y="2.550"/>
    </Entity>
    <Entity uid="404335028">
      <Template>nature/bush</Template>
      <Position x="47.79" z="79.81" scale="0.96"/>
      <Orientation y="2.550"/>
    </Entity>
    <Entity uid="404419998">
      <Template>nature/bush</Template>
      <Position x="8.96" z="29.23" scale="0.93"/>
      <Orientation y="2.406"/>
    </Entity>
    <Entity uid="404618098">
      <Template>nature/bush</Template>
      <Position x="151.04" z="130.77" scale="0.93"/>
      <Orientation y="2.406"/>
    </Entity>
    <Entity uid="405249097">
      <Template>nature/bush</Template>
      <Position x="65.76" z="132.23" scale="1.00"/>
      <Orientation y="1.355"/>
    </Entity>
    <Entity uid="405770855">
      <Template>nature/bush</Template>
      <Position x="94.24" z="27.77" scale="1.00"/>
      <Orientation y="1.355"/>
    </Entity>
    <Entity uid="405920512">
      <Template>nature/bush</Template>
      <Position x="129.67" z="106.78" scale="1.03"/>
      <Orientation y="-2.403"/>
    </Entity>
    <Entity uid="406067073">
      <Template>nature/bush</Template>
      <Position x="30.33" z="53.22" scale="1.03"/>
      <Orientation y="-2.403"/>
    </Entity>
    <Entity uid="408239681">
      <Template>nature/bush</Template>
      <Position x="16.60" z="72.45" scale="0.92"/>
      <Orientation y="-0.197"/>
    </Entity>
    <Entity uid="408933447">
      <Template>nature/bush</Template>
      <Position x="143.40" z="87.55" scale="0.92"/>
      <Orientation y="-0.197"/>
    </Entity>
    <Entity uid="409143694">
      <Template>nature/bush</Template>
      <Position x="4.25" z="67.60" scale="1.10"/>
      <Orientation y="-1.518"/>
    </Entity>
    <Entity uid="409221164">
      <Template>nature/bush</Template>
      <Position x="155.75" z="92.40" scale="1.10"/>
      <Orientation y="-1.518"/>
    </Entity>
    <Entity uid="409678745">
      <Template>nature/bush</Template>
      <Position x="136.77" z="71.27" scale="0.98"/>
      <Orientation y="-0.499"/>
    </Entity>
    <Entity uid="409787136">
      <Template>nature/bush</Template>
      <Position x="23.23" z="88.73" scale="0.98"/>
      <Orientation y="-0.499"/>
    </Entity>
    <Entity uid="409907503">
      <Template>nature/bush</Template>
      <Position x="141.92" z="91.99" scale="0.91"/>
      <Orientation y="-1.428"/>
    </Entity>
    <Entity uid="410810190">
      <Template>nature/bush</Template>
      <Position x="18.08" z="68.01" scale="0.91"/>
      <Orientation y="-1.428"/>
    </Entity>
    <Entity uid="411288357">
      <Template>nature/bush</Template>
      <Position x="88.73" z="104.68" scale="0.96"/>
      <Orientation y="1.003"/>
    </Entity>
    <Entity uid="412361824">
      <Template>nature/bush</Template>
      <Position x="71.27" z="55.32" scale="0.96"/>
      <Orientation y="1.003"/>
    </Entity>
    <Entity uid="412562746">
      <Template>nature/bush</Template>
      <Position x="138.73" z="157.34" scale="1.10"/>
      <Orientation y="-2.877"/>
    </Entity>
    <Entity uid="414553997">
      <Template>nature/bush</Template>
      <Position x="21.27" z="2.66" scale="1.10"/>
      <Orientation y="-2.877"/>
    </Entity>
    <Entity uid="415100564">
      <Template>nature/bush</Template>
      <Position x="152.13" z="127.82" scale="0.98"/>
      <Orientation y="1.717"/>
    </Entity>
    <Entity uid="415259641">
      <Template>nature/bush</Template>
      <Position x="7.87" z="32.18" scale="0.98"/>
      <Orientation y="1.717"/>
    </Entity>
    <Entity uid="415300025">
      <Template>nature/bush</Template>
      <Position x="118.21" z="2.23" scale="0.95"/>
      <Orientation y="2.577"/>
    </Entity>
    <Entity uid="415432128">
      <Template>nature/bush</Template>
      <Position x="41.79" z="157.77" scale="0.95"/>
      <Orientation y="2.577"/>
    </Entity>
    <Entity uid="416030514">
      <Template>nature/bush</Template>
      <Position x="18.80" z="92.56" scale="1.01"/>
      <Orientation y="-0.408"/>
    </Entity>
    <Entity uid="417773514">
      <Template>nature/bush</Template>
      <Position x="141.20" z="67.44" scale="1.01"/>
      <Orientation y="-0.408"/>
    </Entity>
    <Entity uid="417967160">
      <Template>nature/bush</Template>
      <Position x="27.05" z="63.02" scale="0.98"/>
      <Orientation y="2.923"/>
    </Entity>
    <Entity uid="419502588">
      <Template>nature/bush</Template>
      <Position x="132.95" z="96.98" scale="0.98"/>
      <Orientation y="2.923"/>
    </Entity>
    <Entity uid="419782976">
      <Template>nature/bush</Template>
      <Position x="95.39" z="5.24" scale="0.90"/>
      <Orientation y="2.384"/>
    </Entity>
    <Entity uid="420713674">
      <Template>nature/bush</Template>
      <Position x="64.61" z="154.76" scale="0.90"/>
      <Orientation y="2.384"/>
    </Entity>
    <Entity uid="420982066">
      <Template>nature/bush</Template>
      <Position x="106.63" z="7.69" scale="1.06"/>
      <Orientation y="1.089"/>
    </Entity>
    <Entity uid="422021663">
      <Template>nature/bush</Template>
      <Position x="53.37" z="152.31" scale="1.06"/>
      <Orientation y="1.089"/>
    </Entity>
    <Entity uid="422442930">
      <Template>nature/bush</Template>
      <Position x="47.39" z="154.41" scale="0.94"/>
      <Orientation y="-1.174"/>
    </Entity>
    <Entity uid="422626618">
      <Template>nature/bush</Template>
      <Position x="112.61" z="5.59" scale="0.94"/>
      <Orientation y="-1.174"/>
    </Entity>
    <Entity uid="423132176">
      <Template>nature/bush</Template>
      <Position x="133.89" z="71.01" scale="0.89"/>
      <Orientation y="-1.787"/>
    </Entity>
    <Entity uid="423850633">
      <Template>nature/bush</Template>
      <Position x="26.11" z="88.99" scale="0.89"/>
      <Orientation y="-1.787"/>
    </Entity>
    <Entity uid="425119721">
      <Template>nature/bush</Template>
      <Position x="66.33" z="54.55" scale="0.87"/>
      <Orientation y="2.994"/>
    </Entity>
    <Entity uid="426595361">
      <Template>nature/bush</Template>
      <Position x="93.67" z="105.45" scale="0.87"/>
      <Orientation y="2.994"/>
    </Entity>
    <Entity uid="426662212">
      <Template>nature/bush</Template>
      <Position x="143.96" z="57.72" scale="1.10"/>
      <Orientation y="-1.220"/>
    </Entity>
    <Entity uid="426700561">
      <Template>nature/bush</Template>
      <Position x="16.04" z="102.28" scale="1.10"/>
      <Orientation y="-1.220"/>
    </Entity>
    <Entity uid="427396253">
      <Template>nature/bush</Template>
      <Position x="86.05" z="104.85" scale="1.01"/>
      <Orientation y="2.527"/>
    </Entity>
    <Entity uid="427945952">
      <Template>nature/bush</Template>
      <Position x="73.95" z="55.15" scale="1.01"/>
      <Orientation y="2.527"/>
    </Entity>
    <Entity uid="428065034">
      <Template>nature/bush</Template>
      <Position x="57.98" z="70.99" scale="1.03"/>
      <Orientation y="2.041"/>
    </Entity>
    <Entity uid="428566379">
      <Template>nature/bush</Template>
      <Position x="102.02" z="89.01" scale="1.03"/>
      <Orientation y="2.041"/>
    </Entity>
    <Entity uid="429249390">
      <Template>nature/bush</Template>
      <Position x="4.70" z="31.08" scale="1.01"/>
      <Orientation y="0.851"/>
    </Entity>
    <Entity uid="429871018">
      <Template>nature/bush</Template>
      <Position x="155.30" z="128.92" scale="1.01"/>
      <Orientation y="0.851"/>
    </Entity>
    <Entity uid="429914024">
      <Template>nature/bush</Template>
      <Position x="82.34" z="104.24" scale="1.08"/>
      <Orientation y="0.163"/>
    </Entity>
    <Entity uid="430074976">
      <Template>nature/bush</Template>
      <Position x="77.66" z="55.76" scale="1.08"/>
      <Orientation y="0.163"/>
    </Entity>
    <Entity uid="431172868">
      <Template>nature/bush</Template>
      <Position x="47.39" z="83.58" scale="0.96"/>
      <Orientation y="0.838"/>
    </Entity>
    <Entity uid="432328495">
      <Template>nature/bush</Template>
      <Position x="112.61" z="76.42" scale="0.96"/>
      <Orientation y="0.838"/>
    </Entity>
    <Entity uid="432375430">
      <Template>nature/bush</Template>
      <Position x="19.91" z="69.95" scale="1.15"/>
      <Orientation y="-0.999"/>
    </Entity>
    <Entity uid="432515466">
      <Template>nature/bush</Template>
      <Position x="140.09" z="90.05" scale="1.15"/>
      <Orientation y="-0.999"/>
    </Entity>
    <Entity uid="432521839">
      <Template>nature/flowers</Template>
      <Position x="136.12" z="156.25" scale="1.06"/>
      <Orientation y="-0.174"/>
    </Entity>
    <Entity uid="434190313">
      <Template>nature/flowers</Template>
      <Position x="23.88" z="3.75" scale="1.06"/>
      <Orientation y="-0.174"/>
    </Entity>
    <Entity uid="434640656">
      <Template>nature/flowers</Template>
      <Position x="73.87" z="131.13" scale="0.99"/>
      <Orientation y="-2.319"/>
    </Entity>
    <Entity uid="435819913">
      <Template>nature/flowers</Template>
      <Position x="86.13" z="28.87" scale="0.99"/>
      <Orientation y="-2.319"/>
    </Entity>
    <Entity uid="437053016">
      <Template>nature/flowers</Template>
      <Position x="69.41" z="129.60" scale="0.99"/>
      <Orientation y="1.354"/>
    </Entity>
    <Entity uid="437978229">
      <Template>nature/flowers</Template>
      <Position x="90.59" z="30.40" scale="0.99"/>
      <Orientation y="1.354"/>
    </Entity>
    <Entity uid="438157311">
      <Template>nature/flowers</Template>
      <Position x="64.57" z="47.76" scale="0.90"/>
      <Orientation y="0.169"/>
    </Entity>
    <Entity uid="439046484">
      <Template>nature/flowers</Template>
      <Position x="95.43" z="112.24" scale="0.90"/>
      <Orientation y="0.169"/>
    </Entity>
    <Entity uid="439631458">
      <Template>nature/flowers</Template>
      <Position x="61.90" z="110.88" scale="0.88"/>
      <Orientation y="-0.234"/>
    </Entity>
    <Entity uid="440321141">
      <Template>nature/flowers</Template>
      <Position x="98.10" z="49.12" scale="0.88"/>
      <Orientation y="-0.234"/>
    </Entity>
    <Entity uid="440946770">
      <Template>nature/flowers</Template>
      <Position x="101.25" z="105.26" scale="0.93"/>
      <Orientation y="1.576"/>
    </Entity>
    <Entity uid="441341552">
      <Template>nature/flowers</Template>
      <Position x="58.75" z="54.74" scale="0.93"/>
      <Orientation y="1.576"/>
    </Entity>
    <Entity uid="441769546">
      <Template>nature/flowers</Template>
      <Position x="93.35" z="112.35" scale="0.85"/>
      <Orientation y="0.171"/>
    </Entity>
    <Entity uid="441857023">
      <Template>nature/flowers</Template>
      <Position x="66.65" z="47.65" scale="0.85"/>
      <Orientation y="0.171"/>
    </Entity>
    <Entity uid="442431153">
      <Template>nature/flowers</Template>
      <Position x="84.39" z="151.77" scale="1.06"/>
      <Orientation y="-2.241"/>
    </Entity>
    <Entity uid="442535681">
      <Template>nature/flowers</Template>
      <Position x="75.61" z="8.23" scale="1.06"/>
      <Orientation y="-2.241"/>
    </Entity>
    <Entity uid="442979142">
      <Template>nature/flowers</Template>
      <Position x="56.59" z="132.63" scale="0.94"/>
      <Orientation y="2.752"/>
    </Entity>
    <Entity uid="443001411">
      <Template>nature/flowers</Template>
      <Position x="103.41" z="27.37" scale="0.94"/>
      <Orientation y="2.752"/>
    </Entity>
    <Entity uid="444403163">
      <Template>nature/flowers</Template>
      <Position x="93.79" z="34.15" scale="1.06"/>
      <Orientation y="-1.704"/>
    </Entity>
    <Entity uid="445531846">
      <Template>nature/flowers</Template>
      <Position x="66.21" z="125.85" scale="1.06"/>
      <Orientation y="-1.704"/>
    </Entity>
    <Entity uid="446085315">
      <Template>nature/flowers</Template>
      <Position x="15.05" z="111.17" scale="1.14"/>
      <Orientation y="-2.427"/>
    </Entity>
    <Entity uid="447255049">
      <Template>nature/flowers</Template>
      <Position x="144.95" z="48.83" scale="1.14"/>
      <Orientation y="-2.427"/>
    </Entity>
    <Entity uid="448377753">
      <Template>nature/flowers</Template>
      <Position x="79.04" z="101.97" scale="1.11"/>
      <Orientation y="-1.908"/>
    </Entity>
    <Entity uid="448431973">
      <Template>nature/flowers</Template>
      <Position x="80.96" z="58.03" scale="1.11"/>
      <Orientation y="-1.908"/>
    </Entity>
    <Entity uid="449614468">
      <Template>nature/flowers</Template>
      <Position x="60.11" z="110.12" scale="1.04"/>
      <Orientation y="1.083"/>
    </Entity>
    <Entity uid="449957984">
      <Template>nature/flowers</Template>
      <Position x="99.89" z="49.88" scale="1.04"/>
      <Orientation y="1.083"/>
    </Entity>
    <Entity uid="450079657">
      <Template>nature/flowers</Template>
      <Position x="66.62" z="51.01" scale="1.02"/>
      <Orientation y="2.622"/>
    </Entity>
    <Entity uid="451433743">
      <Template>nature/flowers</Template>
      <Position x="93.38" z="108.99" scale="1.02"/>
      <Orientation y="2.622"/>
    </Entity>
    <Entity uid="452831527">
      <Template>nature/flowers</Template>
      <Position x="54.54" z="28.57" scale="0.94"/>
      <Orientation y="-2.967"/>
    </Entity>
    <Entity uid="453243861">
      <Template>nature/flowers</Template>
      <Position x="105.46" z="131.43" scale="0.94"/>
      <Orientation y="-2.967"/>
    </Entity>
    <Entity uid="453265688">
      <Template>nature/flowers</Template>
      <Position x="9.12" z="70.54" scale="0.91"/>
      <Orientation y="0.752"/>
    </Entity>
    <Entity uid="453900874">
      <Template>nature/flowers</Template>
      <Position x="150.88" z="89.46" scale="0.91"/>
      <Orientation y="0.752"/>
    </Entity>
    <Entity uid="455307215">
      <Template>nature/flowers</Template>
      <Position x="79.86" z="54.33" scale="1.08"/>
      <Orientation y="0.967"/>
    </Entity>
    <Entity uid="455729294">
      <Template>nature/flowers</Template>
      <Position x="80.14" z="105.67" scale="1.08"/>
      <Orientation y="0.967"/>
    </Entity>
    <Entity uid="456389859">
      <Template>nature/flowers</Template>
      <Position x="141.70" z="52.90" scale="0.95"/>
      <Orientation y="-0.536"/>
    </Entity>
    <Entity uid="456437861">
      <Template>nature/flowers</Template>
      <Position x="18.30" z="107.10" scale="0.95"/>
      <Orientation y="-0.536"/>
    </Entity>
    <Entity uid="456707100">
      <Template>nature/flowers</Template>
      <Position x="53.46" z="137.83" scale="0.99"/>
      <Orientation y="-2.403"/>
    </Entity>
    <Entity uid="457272512">
      <Template>nature/flowers</Template>
      <Position x="106.54" z="22.17" scale="0.99"/>
      <Orientation y="-2.403"/>
    </Entity>
    <Entity uid="457624467">
      <Template>nature/flowers</Template>
      <Position x="59.88" z="52.14" scale="0.92"/>
      <Orientation y="1.230"/>
    </Entity>
    <Entity uid="460071274">
      <Template>nature/flowers</Template>
      <Position x="100.12" z="107.86" scale="0.92"/>
      <Orientation y="1.230"/>
    </Entity>
    <Entity uid="460982238">
      <Template>nature/flowers</Template>
      <Position x="105.46" z="32.43" scale="0.92"/>
      <Orientation y="2.329"/>
    </Entity>
    <Entity uid="462149837">
      <Template>nature/flowers</Template>
      <Position x="54.54" z="127.57" scale="0.92"/>
      <Orientation y="2.329"/>
    </Entity>
    <Entity uid="462886867">
      <Template>nature/flowers</Template>
      <Position x="61.95" z="129.91" scale="0.95"/>
      <Orientation y="2.307"/>
    </Entity>
    <Entity uid="463187826">
      <Template>nature/flowers</Template>
      <Position x="98.05" z="30.09" scale="0.95"/>
      <Orientation y="2.307"/>
    </Entity>
    <Entity uid="463295407">
      <Template>nature/flowers</Template>
      <Position x="60.27" z="48.57" scale="1.13"/>
      <Orientation y="2.273"/>
    </Entity>
    <Entity uid="464727858">
      <Template>nature/flowers</Template>
      <Position x="99.73" z="111.43" scale="1.13"/>
      <Orientation y="2.273"/>
    </Entity>
    <Entity uid="464965905">
      <Template>nature/flowers</Template>
      <Position x="151.83" z="86.37" scale="0.93"/>
      <Orientation y="1.790"/>
    </Entity>
    <Entity uid="465463150">
      <Template>nature/flowers</Template>
      <Position x="8.17" z="73.63" scale="0.93"/>
      <Orientation y="1.790"/>
    </Entity>
    <Entity uid="466066008">
      <Template>nature/flowers</Template>
      <Position x="84.48" z="127.00" scale="1.10"/>
      <Orientation y="0.546"/>
    </Entity>
    <Entity uid="466527645">
      <Template>nature/flowers</Template>
      <Position x="75.52" z="33.00" scale="1.10"/>
      <Orientation y="0.546"/>
    </Entity>
    <Entity uid="466665978">
      <Template>nature/flowers</Template>
      <Position x="39.93" z="150.31" scale="0.90"/>
      <Orientation y="-3.081"/>
    </Entity>
    <Entity uid="466968559">
      <Template>nature/flowers</Template>
      <Position x="120.07" z="9.69" scale="0.90"/>
      <Orientation y="-3.081"/>
    </Entity>
    <Entity uid="467746714">
      <Template>nature/flowers</Template>
      <Position x="153.02" z="50.93" scale="1.04"/>
      <Orientation y="2.124"/>
    </Entity>
    <Entity uid="467934703">
      <Template>nature/flowers</Template>
      <Position x="6.98" z="109.07" scale="1.04"/>
      <Orientation y="2.124"/>
    </Entity>
    <Entity uid="467948946">
      <Template>nature/flowers</Template>
      <Position x="52.78" z="134.26" scale="1.03"/>
      <Orientation y="0.206"/>
    </Entity>
    <Entity uid="468254901">
      <Template>nature/flowers</Template>
      <Position x="107.22" z="25.74" scale="1.03"/>
      <Orientation y="0.206"/>
    </Entity>
    <Entity uid="468297702">
      <Template>nature/flowers</Template>
      <Position x="86.33" z="111.21" scale="0.94"/>
      <Orientation y="0.216"/>
    </Entity>
    <Entity uid="469707942">
      <Template>nature/flowers</Template>
      <Position x="73.67" z="48.79" scale="0.94"/>
      <Orientation y="0.216"/>
    </Entity>
    <Entity uid="470612424">
      <Template>nature/flowers</Template>
      <Position x="141.80" z="50.31" scale="0.96"/>
      <Orientation y="-0.940"/>
    </Entity>
    <Entity uid="470858634">
      <Template>nature/flowers</Template>
      <Position x="18.20" z="109.69" scale="0.96"/>
      <Orientation y="-0.940"/>
    </Entity>
    <Entity uid="471357423">
      <Template>nature/flowers</Template>
      <Position x="40.40" z="122.16" scale="0.95"/>
      <Orientation y="2.550"/>
    </Entity>
    <Entity uid="472582823">
      <Template>nature/flowers</Template>
      <Position x="119.60" z="37.84" scale="0.95"/>
      <Orientation y="2.550"/>
    </Entity>
    <Entity uid="474144527">
      <Template>nature/flowers</Template>
      <Position x="102.91" z="36.47" scale="1.07"/>
      <Orientation y="0.406"/>
    </Entity>
    <Entity uid="475220543">
      <Template>nature/flowers</Template>
      <Position x="57.09" z="123.53" scale="1.07"/>
      <Orientation y="0.406"/>
    </Entity>
    <Entity uid="476747257">
      <Template>nature/flowers</Template>
      <Position x="82.69" z="107.62" scale="1.10"/>
      <Orientation y="-0.927"/>
    </Entity>
    <Entity uid="477029584">
      <Template>nature/flowers</Template>
      <Position x="77.31" z="52.38" scale="1.10"/>
      <Orientation y="-0.927"/>
    </Entity>
    <Entity uid="477045590">
      <Template>nature/flowers</Template>
      <Position x="108.23" z="28.99" scale="1.06"/>
      <Orientation y="-0.275"/>
    </Entity>
    <Entity uid="478015946">
      <Template>nature/flowers</Template>
      <Position x="51.77" z="131.01" scale="1.06"/>
      <Orientation y="-0.275"/>
    </Entity>
    <Entity uid="478122754">
      <Template>nature/flowers</Template>
      <Position x="87.66" z="45.28" scale="1.01"/>
      <Orientation y="0.353"/>
    </Entity>
    <Entity uid="480063320">
      <Template>nature/flowers</Template>
      <Position x="72.34" z="114.72" scale="1.01"/>
      <Orientation y="0.353"/>
    </Entity>
    <Entity uid="482031193">
      <Template>nature/flowers</Template>
      <Position x="80.30" z="32.74" scale="1.13"/>
      <Orientation y="-2.140"/>
    </Entity>
    <Entity uid="484864562">
      <Template>nature/flowers</Template>
      <Position x="79.70" z="127.26" scale="1.13"/>
      <Orientation y="-2.140"/>
    </Entity>
    <Entity uid="484929870">
      <Template>nature/flowers</Template>
      <Position x="43.95" z="67.11" scale="0.96"/>
      <Orientation y="-2.481"/>
    </Entity>
    <Entity uid="485167726">
      <Template>nature/flowers</Template>
      <Position x="116.05" z="92.89" scale="0.96"/>
      <Orientation y="-2.481"/>
    </Entity>
    <Entity uid="485330410">
      <Template>nature/flowers</Template>
      <Position x="150.02" z="86.03" scale="1.07"/>
      <Orientation y="1.993"/>
    </Entity>
    <Entity uid="485985140">
      <Template>nature/flowers</Template>
      <Position x="9.98" z="73.97" scale="1.07"/>
      <Orientation y="1.993"/>
    </Entity>
    <Entity uid="486465465">
      <Template>nature/flowers</Template>
      <Position x="82.93" z="127.87" scale="0.89"/>
      <Orientation y="-0.853"/>
    </Entity>
    <Entity uid="486890571">
      <Template>nature/flowers</Template>
      <Position x="77.07" z="32.13" scale="0.89"/>
      <Orientation y="-0.853"/>
    </Entity>
    <Entity uid="486973801">
      <Template>nature/rocks</Template>
      <Position x="79.60" z="71.56" scale="0.86"/>
      <Orientation y="1.553"/>
    </Entity>
    <Entity uid="487013889">
      <Template>nature/rocks</Template>
      <Position x="80.40" z="88.44" scale="0.86"/>
      <Orientation y="1.553"/>
    </Entity>
    <Entity uid="487168744">
      <Template>nature/rocks</Template>
      <Position x="100.26" z="75.65" scale="0.94"/>
      <Orientation y="-0.299"/>
    </Entity>
    <Entity uid="488812313">
      <Template>nature/rocks</Template>
      <Position x="59.74" z="84.35" scale="0.94"/>
      <Orientation y="-0.299"/>
    </Entity>
    <Entity uid="490592749">
      <Template>nature/rocks</Template>
      <Position x="6.17" z="158.14" scale="1.12"/>
      <Orientation y="0.747"/>
    </Entity>
    <Entity uid="490736900">
      <Template>nature/rocks</Template>
      <Position x="153.83" z="1.86" scale="1.12"/>
      <Orientation y="0.747"/>
    </Entity>
    <Entity uid="491681139">
      <Template>nature/rocks</Template>
      <Position x="72.87" z="91.69" scale="1.00"/>
      <Orientation y="2.771"/>
    </Entity>
    <Entity uid="492142111">
      <Template>nature/rocks</Template>
      <Position x="87.13" z="68.31" scale="1.00"/>
      <Orientation y="2.771"/>
    </Entity>
    <Entity uid="492330319">
      <Template>nature/rocks</Template>
      <Position x="151.73" z="10.59" scale="1.06"/>
      <Orientation y="1.943"/>
    </Entity>
    <Entity uid="492495243">
      <Template>nature/rocks</Template>
      <Position x="8.27" z="149.41" scale="1.06"/>
      <Orientation y="1.943"/>
    </Entity>
    <Entity uid="492496868">
      <Template>nature/rocks</Template>
      <Position x="123.68" z="52.85" scale="1.04"/>
      <Orientation y="-2.881"/>
    </Entity>
    <Entity uid="492957030">
      <Template>nature/rocks</Template>
      <Position x="36.32" z="107.15" scale="1.04"/>
      <Orientation y="-2.881"/>
    </Entity>
    <Entity uid="493455693">
      <Template>nature/rocks</Template>
      <Position x="43.34" z="117.11" scale="0.97"/>
      <Orientation y="-0.692"/>
    </Entity>
    <Entity uid="493557822">
      <Template>nature/rocks</Template>
      <Position x="116.66" z="42.89" scale="0.97"/>
      <Orientation y="-0.692"/>
    </Entity>
    <Entity uid="496153917">
      <Template>nature/rocks</Template>
      <Position x="14.27" z="4.94" scale="1.03"/>
      <Orientation y="-2.946"/>
    </Entity>
    <Entity uid="496392329">
      <Template>nature/rocks</Template>
      <Position x="145.73" z="155.06" scale="1.03"/>
      <Orientation y="-2.946"/>
    </Entity>
    <Entity uid="496403654">
      <Template>nature/rocks</Template>
      <Position x="32.12" z="112.11" scale="0.91"/>
      <Orientation y="0.036"/>
    </Entity>
    <Entity uid="496670930">
      <Template>nature/rocks</Template>
      <Position x="127.88" z="47.89" scale="0.91"/>
      <Orientation y="0.036"/>
    </Entity>
    <Entity uid="497450513">
      <Template>nature/rocks</Template>
      <Position x="132.87" z="42.95" scale="1.05"/>
      <Orientation y="0.111"/>
    </Entity>
    <Entity uid="497454801">
      <Template>nature/rocks</Template>
      <Position x="27.13" z="117.05" scale="1.05"/>
      <Orientation y="0.111"/>
    </Entity>
    <Entity uid="497981375">
      <Template>nature/rocks</Template>
      <Position x="137.61" z="39.78" scale="0.94"/>
      <Orientation y="1.987"/>
    </Entity>
    <Entity uid="498051221">
      <Template>nature/rocks</Template>
      <Position x="22.39" z="120.22" scale="0.94"/>
      <Orientation y="1.987"/>
    </Entity>
    <Entity uid="498621952">
      <Template>nature/rocks</Template>
      <Position x="3.98" z="152.87" scale="1.05"/>
      <Orientation y="2.729"/>
    </Entity>
    <Entity uid="499223134">
      <Template>nature/rocks</Template>
      <Position x="156.02" z="7.13" scale="1.05"/>
      <Orientation y="2.729"/>
    </Entity>
    <Entity uid="499299494">
      <Template>nature/rocks</Template>
      <Position x="9.61" z="131.51" scale="0.91"/>
      <Orientation y="-2.039"/>
    </Entity>
    <Entity uid="499512329">
      <Template>nature/rocks</Template>
      <Position x="150.39" z="28.49" scale="0.91"/>
      <Orientation y="-2.039"/>
    </Entity>
    <Entity uid="499555813">
      <Template>nature/rocks</Template>
      <Position x="28.16" z="154.07" scale="1.04"/>
      <Orientation y="-0.402"/>
    </Entity>
    <Entity uid="502479030">
      <Template>nature/rocks</Template>
      <Position x="131.84" z="5.93" scale="1.04"/>
      <Orientation y="-0.402"/>
    </Entity>
    <Entity uid="505621229">
      <Template>nature/rocks</Template>
      <Position x="10.32" z="7.87" scale="0.93"/>
      <Orientation y="-2.476"/>
    </Entity>
    <Entity uid="509283276">
      <Template>nature/rocks</Template>
      <Position x="149.68" z="152.13" scale="0.93"/>
      <Orientation y="-2.476"/>
    </Entity>
    <Entity uid="509374484">
      <Template>nature/rocks</Template>
      <Position x="27.88" z="146.32" scale="1.06"/>
      <Orientation y="-1.383"/>
    </Entity>
    <Entity uid="510133011">
      <Template>nature/rocks</Template>
      <Position x="132.12" z="13.68" scale="1.06"/>
      <Orientation y="-1.383"/>
    </Entity>
    <Entity uid="511862733">
      <Template>nature/rocks</Template>
      <Position x="144.98" z="29.83" scale="1.14"/>
      <Orientation y="-1.453"/>
    </Entity>
    <Entity uid="512891626">
      <Template>nature/rocks</Template>
      <Position x="15.02" z="130.17" scale="1.14"/>
      <Orientation y="-1.453"/>
    </Entity>
    <Entity uid="512921724">
      <Template>nature/rocks</Template>
      <Position x="109.58" z="65.43" scale="1.14"/>
      <Orientation y="3.101"/>
    </Entity>
    <Entity uid="514867688">
      <Template>nature/rocks</Template>
      <Position x="50.42" z="94.57" scale="1.14"/>
      <Orientation y="3.101"/>
    </Entity>
    <Entity uid="516187424">
      <Template>nature/rocks</Template>
      <Position x="21.93" z="157.26" scale="0.87"/>
      <Orientation y="-0.101"/>
    </Entity>
    <Entity uid="517060751">
      <Template>nature/rocks</Template>
      <Position x="138.07" z="2.74" scale="0.87"/>
      <Orientation y="-0.101"/>
    </Entity>
    <Entity uid="517776840">
      <Template>nature/rocks</Template>
      <Position x="132.02" z="30.48" scale="0.88"/>
      <Orientation y="-1.348"/>
    </Entity>
    <Entity uid="518508513">
      <Template>nature/rocks</Template>
      <Position x="27.98" z="129.52" scale="0.88"/>
      <Orientation y="-1.348"/>
    </Entity>
    <Entity uid="519013081">
      <Template>nature/rocks</Template>
      <Position x="22.83" z="124.66" scale="0.93"/>
      <Orientation y="-2.290"/>
    </Entity>
    <Entity uid="519565725">
      <Template>nature/rocks</Template>
      <Position x="137.17" z="35.34" scale="0.93"/>
      <Orientation y="-2.290"/>
    </Entity>
    <Entity uid="520329666">
      <Template>nature/rocks</Template>
      <Position x="61.47" z="103.14" scale="1.05"/>
      <Orientation y="-0.556"/>
    </Entity>
    <Entity uid="520538724">
      <Template>nature/rocks</Template>
      <Position x="98.53" z="56.86" scale="1.05"/>
      <Orientation y="-0.556"/>
    </Entity>
    <Entity uid="521049001">
      <Template>nature/rocks</Template>
      <Position x="87.43" z="4.06" scale="0.88"/>
      <Orientation y="2.708"/>
    </Entity>
    <Entity uid="522407516">
      <Template>nature/rocks</Template>
      <Position x="72.57" z="155.94" scale="0.88"/>
      <Orientation y="2.708"/>
    </Entity>
    <Entity uid="523005723">
      <Template>nature/rocks</Template>
      <Position x="16.78" z="143.12" scale="0.89"/>
      <Orientation y="-1.284"/>
    </Entity>
    <Entity uid="523885797">
      <Template>nature/rocks</Template>
      <Position x="143.22" z="16.88" scale="0.89"/>
      <Orientation y="-1.284"/>
    </Entity>
    <Entity uid="526757839">
      <Template>nature/rocks</Template>
      <Position x="120.03" z="42.92" scale="0.87"/>
      <Orientation y="2.648"/>
    </Entity>
    <Entity uid="530449972">
      <Template>nature/rocks</Template>
      <Position x="39.97" z="117.08" scale="0.87"/>
      <Orientation y="2.648"/>
    </Entity>
    <Entity uid="530504571">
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
    <Entity uid="531691318">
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
    <Entity uid="531765721">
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
    <Entity uid="532479549">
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
    <Entity uid="533274910">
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
    <Entity uid="533346572">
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
    <Entity uid="533507754">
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
    <Entity uid="535088100">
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
    <Entity uid="535290910">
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
    <Entity uid="536770146">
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
