<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="128" tilesz="128" tilesize="1" texels="4" minheight="-32" maxheight="96">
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
    <SunColor r="0.86" g="0.7" b="0.5"/>
    <SunElevation angle="0.45"/>
    <SunRotation angle="0.95"/>
    <AmbientColor r="0.52" g="0.56" b="0.66"/>
    <Fog>
      <FogFactor>0.003</FogFactor>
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
    <Position x="52.0" y="18" z="16.0"/>
    <Rotation angle="0"/>
    <Declination angle="0.3"/>
  </Camera>
  <ScriptSettings><![CDATA[{"Name": "Title", "Description": "The town behind the title menu.", "PlayerData": [{"Name": "Blue", "Color": {"r": 52, "g": 104, "b": 214}}]}]]></ScriptSettings>
  <Entities>
    <Entity uid="7761539">
      <Template>structures/town_hall</Template>
      <Player>1</Player>
      <Position x="68.00" z="62.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="13424748">
      <Template>structures/barracks</Template>
      <Player>1</Player>
      <Position x="52.00" z="67.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="13518630">
      <Template>structures/workshop</Template>
      <Player>1</Player>
      <Position x="84.00" z="71.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="13717423">
      <Template>structures/storehouse</Template>
      <Player>1</Player>
      <Position x="42.00" z="57.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="14551997">
      <Template>structures/tower</Template>
      <Player>1</Player>
      <Position x="70.00" z="46.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="15207049">
      <Template>structures/house</Template>
      <Player>1</Player>
      <Position x="62.00" z="75.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="15301471">
      <Template>structures/house</Template>
      <Player>1</Player>
      <Position x="69.00" z="77.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="19752123">
      <Template>structures/house</Template>
      <Player>1</Player>
      <Position x="75.00" z="78.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="20151104">
      <Template>structures/house</Template>
      <Player>1</Player>
      <Position x="56.00" z="51.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="22496389">
      <Template>structures/house</Template>
      <Player>1</Player>
      <Position x="78.00" z="49.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="22533772">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="63.00" z="54.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24520768">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="44.00" z="52.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="25850240">
      <Template>units/archer</Template>
      <Player>1</Player>
      <Position x="49.00" z="60.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="27897944">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="65.00" z="54.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="28713564">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="45.50" z="52.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="29024446">
      <Template>units/spearman</Template>
      <Player>1</Player>
      <Position x="50.50" z="60.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="29163935">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="67.00" z="54.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="29429796">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="47.00" z="52.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="30502705">
      <Template>units/archer</Template>
      <Player>1</Player>
      <Position x="52.00" z="60.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="33736127">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="69.00" z="54.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="34632322">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="48.50" z="52.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="35401214">
      <Template>units/spearman</Template>
      <Player>1</Player>
      <Position x="53.50" z="60.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="36929916">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="71.00" z="54.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="37539662">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="50.00" z="52.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="38616478">
      <Template>units/archer</Template>
      <Player>1</Player>
      <Position x="55.00" z="60.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="41042429">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="73.00" z="54.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="42157366">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="51.50" z="52.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="44807155">
      <Template>units/spearman</Template>
      <Player>1</Player>
      <Position x="56.50" z="60.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="44876348">
      <Template>units/catapult</Template>
      <Player>1</Player>
      <Position x="79.00" z="64.00"/>
      <Orientation y="3.840"/>
    </Entity>
    <Entity uid="44950396">
      <Template>logic/rules</Template>
      <Position x="68.00" z="52.00"/>
      <Orientation y="3.142"/>
      <Components>
        <Rules>
          <Showcase>true</Showcase>
          <PopulationLimit>30</PopulationLimit>
        </Rules>
      </Components>
    </Entity>
    <Entity uid="48654614">
      <Template>nature/gold_mine</Template>
      <Position x="87.00" z="57.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="50716705">
      <Template>nature/bush</Template>
      <Position x="90.30" z="59.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="55747493">
      <Template>nature/bush</Template>
      <Position x="84.05" z="59.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="56198630">
      <Template>nature/oak</Template>
      <Position x="40.74" z="85.09" scale="0.93"/>
      <Orientation y="-0.652"/>
    </Entity>
    <Entity uid="57280778">
      <Template>nature/birch</Template>
      <Position x="97.92" z="65.33" scale="1.13"/>
      <Orientation y="-2.287"/>
    </Entity>
    <Entity uid="57422299">
      <Template>nature/birch</Template>
      <Position x="18.70" z="61.43" scale="1.11"/>
      <Orientation y="1.280"/>
    </Entity>
    <Entity uid="62088171">
      <Template>nature/oak</Template>
      <Position x="81.36" z="94.91" scale="0.88"/>
      <Orientation y="0.953"/>
    </Entity>
    <Entity uid="64179090">
      <Template>nature/oak</Template>
      <Position x="78.58" z="91.37" scale="0.96"/>
      <Orientation y="1.247"/>
    </Entity>
    <Entity uid="65944839">
      <Template>nature/oak</Template>
      <Position x="40.35" z="81.61" scale="1.03"/>
      <Orientation y="-1.578"/>
    </Entity>
    <Entity uid="66037293">
      <Template>nature/oak</Template>
      <Position x="42.08" z="74.40" scale="0.97"/>
      <Orientation y="-1.108"/>
    </Entity>
    <Entity uid="68175476">
      <Template>nature/pine</Template>
      <Position x="71.20" z="103.55" scale="1.12"/>
      <Orientation y="2.256"/>
    </Entity>
    <Entity uid="68562825">
      <Template>nature/pine</Template>
      <Position x="17.19" z="87.70" scale="0.87"/>
      <Orientation y="0.640"/>
    </Entity>
    <Entity uid="68679348">
      <Template>nature/pine</Template>
      <Position x="29.68" z="82.47" scale="0.98"/>
      <Orientation y="-0.782"/>
    </Entity>
    <Entity uid="71460543">
      <Template>nature/pine</Template>
      <Position x="50.23" z="92.17" scale="0.94"/>
      <Orientation y="-3.034"/>
    </Entity>
    <Entity uid="73855721">
      <Template>nature/birch</Template>
      <Position x="105.82" z="57.59" scale="1.10"/>
      <Orientation y="-1.151"/>
    </Entity>
    <Entity uid="76085369">
      <Template>nature/oak</Template>
      <Position x="6.92" z="45.04" scale="1.01"/>
      <Orientation y="2.307"/>
    </Entity>
    <Entity uid="79891860">
      <Template>nature/birch</Template>
      <Position x="86.67" z="84.43" scale="0.93"/>
      <Orientation y="2.673"/>
    </Entity>
    <Entity uid="80019100">
      <Template>nature/oak</Template>
      <Position x="18.74" z="65.25" scale="0.93"/>
      <Orientation y="2.182"/>
    </Entity>
    <Entity uid="82243233">
      <Template>nature/oak</Template>
      <Position x="110.44" z="55.98" scale="0.85"/>
      <Orientation y="3.139"/>
    </Entity>
    <Entity uid="83202665">
      <Template>nature/birch</Template>
      <Position x="93.48" z="87.79" scale="1.14"/>
      <Orientation y="-2.339"/>
    </Entity>
    <Entity uid="84579311">
      <Template>nature/oak</Template>
      <Position x="26.28" z="53.98" scale="0.89"/>
      <Orientation y="0.685"/>
    </Entity>
    <Entity uid="84929259">
      <Template>nature/oak</Template>
      <Position x="109.02" z="76.05" scale="0.95"/>
      <Orientation y="1.202"/>
    </Entity>
    <Entity uid="85201619">
      <Template>nature/pine</Template>
      <Position x="50.29" z="99.44" scale="1.03"/>
      <Orientation y="-1.038"/>
    </Entity>
    <Entity uid="89134823">
      <Template>nature/pine</Template>
      <Position x="125.09" z="59.79" scale="1.02"/>
      <Orientation y="2.612"/>
    </Entity>
    <Entity uid="89818119">
      <Template>nature/birch</Template>
      <Position x="33.12" z="57.83" scale="1.08"/>
      <Orientation y="-2.030"/>
    </Entity>
    <Entity uid="91645156">
      <Template>nature/oak</Template>
      <Position x="113.63" z="56.44" scale="0.92"/>
      <Orientation y="1.976"/>
    </Entity>
    <Entity uid="92238757">
      <Template>nature/birch</Template>
      <Position x="37.34" z="63.78" scale="1.05"/>
      <Orientation y="-1.696"/>
    </Entity>
    <Entity uid="94958770">
      <Template>nature/pine</Template>
      <Position x="10.44" z="71.95" scale="0.87"/>
      <Orientation y="0.116"/>
    </Entity>
    <Entity uid="95460901">
      <Template>nature/birch</Template>
      <Position x="29.70" z="59.38" scale="0.99"/>
      <Orientation y="-1.742"/>
    </Entity>
    <Entity uid="96746585">
      <Template>nature/pine</Template>
      <Position x="51.21" z="83.89" scale="0.97"/>
      <Orientation y="-1.535"/>
    </Entity>
    <Entity uid="99812292">
      <Template>nature/birch</Template>
      <Position x="30.77" z="67.69" scale="1.11"/>
      <Orientation y="-0.146"/>
    </Entity>
    <Entity uid="100134602">
      <Template>nature/birch</Template>
      <Position x="101.99" z="60.01" scale="0.93"/>
      <Orientation y="-0.762"/>
    </Entity>
    <Entity uid="101665240">
      <Template>nature/oak</Template>
      <Position x="101.98" z="73.05" scale="1.04"/>
      <Orientation y="2.956"/>
    </Entity>
    <Entity uid="101850479">
      <Template>nature/oak</Template>
      <Position x="119.15" z="60.79" scale="0.97"/>
      <Orientation y="1.794"/>
    </Entity>
    <Entity uid="102494551">
      <Template>nature/pine</Template>
      <Position x="31.48" z="93.73" scale="1.06"/>
      <Orientation y="-0.515"/>
    </Entity>
    <Entity uid="102781912">
      <Template>nature/birch</Template>
      <Position x="98.57" z="83.20" scale="0.99"/>
      <Orientation y="-0.471"/>
    </Entity>
    <Entity uid="103918520">
      <Template>nature/birch</Template>
      <Position x="84.95" z="88.11" scale="0.89"/>
      <Orientation y="-0.335"/>
    </Entity>
    <Entity uid="111928139">
      <Template>nature/birch</Template>
      <Position x="115.21" z="49.41" scale="1.06"/>
      <Orientation y="-1.087"/>
    </Entity>
    <Entity uid="113602778">
      <Template>nature/oak</Template>
      <Position x="102.03" z="83.90" scale="1.05"/>
      <Orientation y="-1.729"/>
    </Entity>
    <Entity uid="115641480">
      <Template>nature/pine</Template>
      <Position x="124.99" z="126.17" scale="0.96"/>
      <Orientation y="0.571"/>
    </Entity>
    <Entity uid="116761215">
      <Template>nature/birch</Template>
      <Position x="100.34" z="57.21" scale="1.09"/>
      <Orientation y="-1.252"/>
    </Entity>
    <Entity uid="118476417">
      <Template>nature/oak</Template>
      <Position x="90.98" z="80.50" scale="1.00"/>
      <Orientation y="1.557"/>
    </Entity>
    <Entity uid="118509492">
      <Template>nature/pine</Template>
      <Position x="77.04" z="98.22" scale="1.05"/>
      <Orientation y="-1.470"/>
    </Entity>
    <Entity uid="118792907">
      <Template>nature/oak</Template>
      <Position x="99.00" z="78.08" scale="1.03"/>
      <Orientation y="-0.409"/>
    </Entity>
    <Entity uid="121238343">
      <Template>nature/oak</Template>
      <Position x="77.88" z="94.97" scale="1.01"/>
      <Orientation y="-1.773"/>
    </Entity>
    <Entity uid="123830150">
      <Template>nature/birch</Template>
      <Position x="121.00" z="55.78" scale="0.96"/>
      <Orientation y="2.182"/>
    </Entity>
    <Entity uid="126199525">
      <Template>nature/birch</Template>
      <Position x="38.09" z="67.36" scale="1.14"/>
      <Orientation y="-2.000"/>
    </Entity>
    <Entity uid="126221927">
      <Template>nature/pine</Template>
      <Position x="53.64" z="91.74" scale="1.11"/>
      <Orientation y="-2.352"/>
    </Entity>
    <Entity uid="126975327">
      <Template>nature/pine</Template>
      <Position x="48.06" z="90.06" scale="0.93"/>
      <Orientation y="1.789"/>
    </Entity>
    <Entity uid="128114662">
      <Template>nature/birch</Template>
      <Position x="113.95" z="64.43" scale="0.98"/>
      <Orientation y="-1.733"/>
    </Entity>
    <Entity uid="128439505">
      <Template>nature/oak</Template>
      <Position x="89.54" z="94.56" scale="1.15"/>
      <Orientation y="2.195"/>
    </Entity>
    <Entity uid="132017337">
      <Template>nature/birch</Template>
      <Position x="96.35" z="47.94" scale="1.09"/>
      <Orientation y="0.867"/>
    </Entity>
    <Entity uid="133700240">
      <Template>nature/pine</Template>
      <Position x="17.21" z="78.79" scale="1.07"/>
      <Orientation y="-0.076"/>
    </Entity>
    <Entity uid="135261855">
      <Template>nature/pine</Template>
      <Position x="72.99" z="89.95" scale="1.12"/>
      <Orientation y="1.623"/>
    </Entity>
    <Entity uid="139103074">
      <Template>nature/oak</Template>
      <Position x="36.91" z="78.91" scale="1.10"/>
      <Orientation y="0.595"/>
    </Entity>
    <Entity uid="140748464">
      <Template>nature/oak</Template>
      <Position x="113.46" z="72.83" scale="1.00"/>
      <Orientation y="0.151"/>
    </Entity>
    <Entity uid="141127441">
      <Template>nature/oak</Template>
      <Position x="104.10" z="76.45" scale="0.96"/>
      <Orientation y="0.543"/>
    </Entity>
    <Entity uid="141333785">
      <Template>nature/pine</Template>
      <Position x="8.15" z="65.51" scale="1.11"/>
      <Orientation y="2.742"/>
    </Entity>
    <Entity uid="141460909">
      <Template>nature/oak</Template>
      <Position x="29.80" z="77.47" scale="0.87"/>
      <Orientation y="2.914"/>
    </Entity>
    <Entity uid="145974394">
      <Template>nature/birch</Template>
      <Position x="37.82" z="71.73" scale="0.94"/>
      <Orientation y="-2.204"/>
    </Entity>
    <Entity uid="146392593">
      <Template>nature/pine</Template>
      <Position x="120.67" z="75.41" scale="1.04"/>
      <Orientation y="1.599"/>
    </Entity>
    <Entity uid="146466513">
      <Template>nature/pine</Template>
      <Position x="48.15" z="80.35" scale="0.87"/>
      <Orientation y="-0.141"/>
    </Entity>
    <Entity uid="149517605">
      <Template>nature/pine</Template>
      <Position x="117.25" z="70.00" scale="0.87"/>
      <Orientation y="2.257"/>
    </Entity>
    <Entity uid="150175636">
      <Template>nature/pine</Template>
      <Position x="15.05" z="81.20" scale="1.03"/>
      <Orientation y="2.548"/>
    </Entity>
    <Entity uid="150778935">
      <Template>nature/birch</Template>
      <Position x="101.61" z="66.04" scale="1.05"/>
      <Orientation y="3.013"/>
    </Entity>
    <Entity uid="151621914">
      <Template>nature/oak</Template>
      <Position x="26.63" z="69.70" scale="0.95"/>
      <Orientation y="1.203"/>
    </Entity>
    <Entity uid="153089384">
      <Template>nature/pine</Template>
      <Position x="17.76" z="69.84" scale="0.91"/>
      <Orientation y="-0.560"/>
    </Entity>
    <Entity uid="154114640">
      <Template>nature/birch</Template>
      <Position x="107.70" z="65.22" scale="0.98"/>
      <Orientation y="-2.063"/>
    </Entity>
    <Entity uid="154773945">
      <Template>nature/oak</Template>
      <Position x="43.19" z="79.31" scale="0.99"/>
      <Orientation y="-0.536"/>
    </Entity>
    <Entity uid="155438663">
      <Template>nature/birch</Template>
      <Position x="95.19" z="80.96" scale="1.01"/>
      <Orientation y="-3.048"/>
    </Entity>
    <Entity uid="155441964">
      <Template>nature/pine</Template>
      <Position x="74.08" z="96.12" scale="0.95"/>
      <Orientation y="-0.153"/>
    </Entity>
    <Entity uid="156847101">
      <Template>nature/birch</Template>
      <Position x="98.67" z="72.05" scale="0.86"/>
      <Orientation y="0.609"/>
    </Entity>
    <Entity uid="161965082">
      <Template>nature/oak</Template>
      <Position x="86.65" z="99.28" scale="1.03"/>
      <Orientation y="2.433"/>
    </Entity>
    <Entity uid="162045558">
      <Template>nature/oak</Template>
      <Position x="112.52" z="47.53" scale="1.07"/>
      <Orientation y="0.846"/>
    </Entity>
    <Entity uid="162380639">
      <Template>nature/birch</Template>
      <Position x="86.16" z="90.90" scale="1.04"/>
      <Orientation y="-0.744"/>
    </Entity>
    <Entity uid="162927977">
      <Template>nature/pine</Template>
      <Position x="62.04" z="96.44" scale="0.99"/>
      <Orientation y="-2.046"/>
    </Entity>
    <Entity uid="165932088">
      <Template>nature/oak</Template>
      <Position x="118.32" z="57.24" scale="1.08"/>
      <Orientation y="-0.233"/>
    </Entity>
    <Entity uid="167753346">
      <Template>nature/pine</Template>
      <Position x="13.61" z="70.33" scale="0.93"/>
      <Orientation y="-1.975"/>
    </Entity>
    <Entity uid="168528050">
      <Template>nature/oak</Template>
      <Position x="25.10" z="76.88" scale="0.97"/>
      <Orientation y="-1.765"/>
    </Entity>
    <Entity uid="173511845">
      <Template>nature/pine</Template>
      <Position x="69.65" z="100.60" scale="1.02"/>
      <Orientation y="0.615"/>
    </Entity>
    <Entity uid="173998159">
      <Template>nature/oak</Template>
      <Position x="93.27" z="76.58" scale="1.12"/>
      <Orientation y="0.878"/>
    </Entity>
    <Entity uid="174027664">
      <Template>nature/birch</Template>
      <Position x="118.07" z="50.69" scale="1.04"/>
      <Orientation y="-2.823"/>
    </Entity>
    <Entity uid="175971552">
      <Template>nature/pine</Template>
      <Position x="123.65" z="66.78" scale="1.08"/>
      <Orientation y="-2.880"/>
    </Entity>
    <Entity uid="176022783">
      <Template>nature/oak</Template>
      <Position x="39.67" z="77.02" scale="1.04"/>
      <Orientation y="1.421"/>
    </Entity>
    <Entity uid="179941652">
      <Template>nature/pine</Template>
      <Position x="121.06" z="71.55" scale="1.00"/>
      <Orientation y="2.503"/>
    </Entity>
    <Entity uid="183094007">
      <Template>nature/pine</Template>
      <Position x="15.78" z="84.81" scale="1.00"/>
      <Orientation y="-2.961"/>
    </Entity>
    <Entity uid="185353051">
      <Template>nature/birch</Template>
      <Position x="34.46" z="73.13" scale="0.93"/>
      <Orientation y="-3.134"/>
    </Entity>
    <Entity uid="188598551">
      <Template>nature/pine</Template>
      <Position x="108.66" z="85.90" scale="1.02"/>
      <Orientation y="-1.483"/>
    </Entity>
    <Entity uid="188658887">
      <Template>nature/birch</Template>
      <Position x="96.56" z="88.14" scale="1.00"/>
      <Orientation y="0.225"/>
    </Entity>
    <Entity uid="188883037">
      <Template>nature/birch</Template>
      <Position x="23.40" z="60.91" scale="0.87"/>
      <Orientation y="1.620"/>
    </Entity>
    <Entity uid="190064018">
      <Template>nature/pine</Template>
      <Position x="6.75" z="61.39" scale="1.07"/>
      <Orientation y="-1.260"/>
    </Entity>
    <Entity uid="192549004">
      <Template>nature/oak</Template>
      <Position x="110.42" z="51.35" scale="1.10"/>
      <Orientation y="-2.830"/>
    </Entity>
    <Entity uid="195093138">
      <Template>nature/oak</Template>
      <Position x="107.76" z="70.18" scale="0.87"/>
      <Orientation y="-2.599"/>
    </Entity>
    <Entity uid="196641244">
      <Template>nature/oak</Template>
      <Position x="20.40" z="56.21" scale="0.97"/>
      <Orientation y="-0.528"/>
    </Entity>
    <Entity uid="198231619">
      <Template>nature/pine</Template>
      <Position x="93.96" z="96.91" scale="1.09"/>
      <Orientation y="-0.308"/>
    </Entity>
    <Entity uid="199410906">
      <Template>nature/birch</Template>
      <Position x="23.52" z="66.60" scale="0.91"/>
      <Orientation y="-1.644"/>
    </Entity>
    <Entity uid="205780395">
      <Template>nature/pine</Template>
      <Position x="25.21" z="91.78" scale="1.10"/>
      <Orientation y="2.062"/>
    </Entity>
    <Entity uid="210135884">
      <Template>nature/oak</Template>
      <Position x="81.98" z="88.70" scale="0.95"/>
      <Orientation y="-1.287"/>
    </Entity>
    <Entity uid="210976745">
      <Template>nature/oak</Template>
      <Position x="106.92" z="50.91" scale="0.86"/>
      <Orientation y="0.142"/>
    </Entity>
    <Entity uid="212796664">
      <Template>nature/oak</Template>
      <Position x="97.12" z="75.16" scale="0.92"/>
      <Orientation y="-1.294"/>
    </Entity>
    <Entity uid="213043741">
      <Template>nature/oak</Template>
      <Position x="101.46" z="44.67" scale="0.91"/>
      <Orientation y="-0.924"/>
    </Entity>
    <Entity uid="213809936">
      <Template>nature/birch</Template>
      <Position x="42.73" z="46.35" scale="0.95"/>
      <Orientation y="-0.765"/>
    </Entity>
    <Entity uid="213915907">
      <Template>nature/pine</Template>
      <Position x="37.01" z="96.64" scale="0.87"/>
      <Orientation y="0.454"/>
    </Entity>
    <Entity uid="216473389">
      <Template>nature/oak</Template>
      <Position x="94.51" z="70.42" scale="0.87"/>
      <Orientation y="0.052"/>
    </Entity>
    <Entity uid="216811751">
      <Template>nature/pine</Template>
      <Position x="48.50" z="86.95" scale="1.05"/>
      <Orientation y="-0.044"/>
    </Entity>
    <Entity uid="216876348">
      <Template>nature/birch</Template>
      <Position x="28.01" z="73.72" scale="0.92"/>
      <Orientation y="-0.299"/>
    </Entity>
    <Entity uid="217837004">
      <Template>nature/pine</Template>
      <Position x="18.47" z="73.56" scale="1.02"/>
      <Orientation y="-1.065"/>
    </Entity>
    <Entity uid="219397386">
      <Template>nature/pine</Template>
      <Position x="6.23" z="69.03" scale="0.98"/>
      <Orientation y="-1.159"/>
    </Entity>
    <Entity uid="220592026">
      <Template>nature/pine</Template>
      <Position x="66.95" z="93.54" scale="1.04"/>
      <Orientation y="0.921"/>
    </Entity>
    <Entity uid="223354409">
      <Template>nature/pine</Template>
      <Position x="125.25" z="70.56" scale="1.13"/>
      <Orientation y="-0.313"/>
    </Entity>
    <Entity uid="226242841">
      <Template>nature/pine</Template>
      <Position x="46.33" z="100.21" scale="0.90"/>
      <Orientation y="-2.728"/>
    </Entity>
    <Entity uid="227821979">
      <Template>nature/pine</Template>
      <Position x="45.35" z="95.97" scale="1.13"/>
      <Orientation y="0.710"/>
    </Entity>
    <Entity uid="228863776">
      <Template>nature/birch</Template>
      <Position x="32.56" z="53.86" scale="1.11"/>
      <Orientation y="-0.314"/>
    </Entity>
    <Entity uid="229188063">
      <Template>nature/birch</Template>
      <Position x="100.37" z="49.19" scale="1.06"/>
      <Orientation y="-0.001"/>
    </Entity>
    <Entity uid="230001662">
      <Template>nature/oak</Template>
      <Position x="105.53" z="80.82" scale="0.88"/>
      <Orientation y="1.266"/>
    </Entity>
    <Entity uid="230318732">
      <Template>nature/pine</Template>
      <Position x="113.79" z="126.25" scale="1.05"/>
      <Orientation y="-0.033"/>
    </Entity>
    <Entity uid="232532689">
      <Template>nature/birch</Template>
      <Position x="111.00" z="61.26" scale="0.88"/>
      <Orientation y="-0.056"/>
    </Entity>
    <Entity uid="232978529">
      <Template>nature/pine</Template>
      <Position x="15.10" z="67.72" scale="0.93"/>
      <Orientation y="-2.223"/>
    </Entity>
    <Entity uid="234111148">
      <Template>nature/pine</Template>
      <Position x="21.91" z="85.90" scale="1.10"/>
      <Orientation y="-1.877"/>
    </Entity>
    <Entity uid="234772034">
      <Template>nature/pine</Template>
      <Position x="112.10" z="85.15" scale="0.97"/>
      <Orientation y="-3.016"/>
    </Entity>
    <Entity uid="236246681">
      <Template>nature/pine</Template>
      <Position x="66.54" z="102.98" scale="0.99"/>
      <Orientation y="2.589"/>
    </Entity>
    <Entity uid="236638940">
      <Template>nature/pine</Template>
      <Position x="45.85" z="84.70" scale="1.08"/>
      <Orientation y="2.080"/>
    </Entity>
    <Entity uid="236987255">
      <Template>nature/oak</Template>
      <Position x="91.34" z="91.87" scale="1.04"/>
      <Orientation y="0.882"/>
    </Entity>
    <Entity uid="238611325">
      <Template>nature/oak</Template>
      <Position x="12.70" z="59.74" scale="1.00"/>
      <Orientation y="1.277"/>
    </Entity>
    <Entity uid="241406225">
      <Template>nature/birch</Template>
      <Position x="106.34" z="47.89" scale="0.99"/>
      <Orientation y="2.989"/>
    </Entity>
    <Entity uid="241845044">
      <Template>nature/oak</Template>
      <Position x="34.03" z="79.84" scale="1.07"/>
      <Orientation y="1.116"/>
    </Entity>
    <Entity uid="243745340">
      <Template>nature/oak</Template>
      <Position x="97.69" z="92.60" scale="1.00"/>
      <Orientation y="0.570"/>
    </Entity>
    <Entity uid="244412532">
      <Template>nature/oak</Template>
      <Position x="37.15" z="75.33" scale="1.06"/>
      <Orientation y="1.093"/>
    </Entity>
    <Entity uid="244630308">
      <Template>nature/birch</Template>
      <Position x="102.92" z="68.96" scale="0.94"/>
      <Orientation y="1.321"/>
    </Entity>
    <Entity uid="244964151">
      <Template>nature/oak</Template>
      <Position x="10.60" z="62.10" scale="0.99"/>
      <Orientation y="-0.370"/>
    </Entity>
    <Entity uid="245944801">
      <Template>nature/oak</Template>
      <Position x="41.74" z="67.42" scale="0.86"/>
      <Orientation y="-1.915"/>
    </Entity>
    <Entity uid="246768102">
      <Template>nature/pine</Template>
      <Position x="21.48" z="76.71" scale="1.13"/>
      <Orientation y="-1.500"/>
    </Entity>
    <Entity uid="250999127">
      <Template>nature/pine</Template>
      <Position x="60.07" z="92.63" scale="1.00"/>
      <Orientation y="3.005"/>
    </Entity>
    <Entity uid="251144415">
      <Template>nature/pine</Template>
      <Position x="3.05" z="63.02" scale="0.91"/>
      <Orientation y="1.194"/>
    </Entity>
    <Entity uid="251345977">
      <Template>nature/pine</Template>
      <Position x="119.05" z="66.53" scale="1.01"/>
      <Orientation y="-2.238"/>
    </Entity>
    <Entity uid="255251993">
      <Template>nature/pine</Template>
      <Position x="68.91" z="96.58" scale="1.10"/>
      <Orientation y="-0.287"/>
    </Entity>
    <Entity uid="255303258">
      <Template>nature/pine</Template>
      <Position x="15.71" z="76.18" scale="1.00"/>
      <Orientation y="0.069"/>
    </Entity>
    <Entity uid="256778695">
      <Template>nature/pine</Template>
      <Position x="27.90" z="93.31" scale="1.04"/>
      <Orientation y="2.618"/>
    </Entity>
    <Entity uid="262000137">
      <Template>nature/pine</Template>
      <Position x="39.70" z="92.00" scale="1.11"/>
      <Orientation y="-0.166"/>
    </Entity>
    <Entity uid="264709717">
      <Template>nature/pine</Template>
      <Position x="20.49" z="82.68" scale="0.96"/>
      <Orientation y="0.764"/>
    </Entity>
    <Entity uid="265479344">
      <Template>nature/pine</Template>
      <Position x="54.76" z="102.76" scale="1.02"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="266136659">
      <Template>nature/pine</Template>
      <Position x="54.81" z="96.49" scale="1.03"/>
      <Orientation y="-0.265"/>
    </Entity>
    <Entity uid="266268157">
      <Template>nature/oak</Template>
      <Position x="105.10" z="53.37" scale="1.04"/>
      <Orientation y="2.294"/>
    </Entity>
    <Entity uid="267132031">
      <Template>nature/pine</Template>
      <Position x="33.69" z="83.78" scale="0.88"/>
      <Orientation y="0.400"/>
    </Entity>
    <Entity uid="267263259">
      <Template>nature/oak</Template>
      <Position x="85.16" z="95.68" scale="1.13"/>
      <Orientation y="1.581"/>
    </Entity>
    <Entity uid="267294760">
      <Template>nature/pine</Template>
      <Position x="91.48" z="100.96" scale="0.88"/>
      <Orientation y="0.052"/>
    </Entity>
    <Entity uid="269284539">
      <Template>nature/pine</Template>
      <Position x="41.27" z="95.27" scale="1.08"/>
      <Orientation y="1.598"/>
    </Entity>
    <Entity uid="271276732">
      <Template>nature/pine</Template>
      <Position x="12.54" z="84.89" scale="1.11"/>
      <Orientation y="-3.043"/>
    </Entity>
    <Entity uid="271668458">
      <Template>nature/oak</Template>
      <Position x="15.77" z="60.27" scale="0.91"/>
      <Orientation y="-2.049"/>
    </Entity>
    <Entity uid="272483654">
      <Template>nature/pine</Template>
      <Position x="14.10" z="63.66" scale="1.12"/>
      <Orientation y="2.413"/>
    </Entity>
    <Entity uid="274360171">
      <Template>nature/oak</Template>
      <Position x="92.57" z="72.90" scale="1.07"/>
      <Orientation y="0.789"/>
    </Entity>
    <Entity uid="275676511">
      <Template>nature/pine</Template>
      <Position x="71.31" z="93.34" scale="1.07"/>
      <Orientation y="1.396"/>
    </Entity>
    <Entity uid="276323171">
      <Template>nature/oak</Template>
      <Position x="113.04" z="69.52" scale="0.91"/>
      <Orientation y="-1.277"/>
    </Entity>
    <Entity uid="277278821">
      <Template>nature/pine</Template>
      <Position x="43.27" z="92.67" scale="0.93"/>
      <Orientation y="-3.072"/>
    </Entity>
    <Entity uid="278008042">
      <Template>nature/birch</Template>
      <Position x="102.04" z="51.94" scale="0.86"/>
      <Orientation y="1.870"/>
    </Entity>
    <Entity uid="280983666">
      <Template>nature/oak</Template>
      <Position x="22.27" z="70.16" scale="1.11"/>
      <Orientation y="1.017"/>
    </Entity>
    <Entity uid="281384190">
      <Template>nature/pine</Template>
      <Position x="45.58" z="75.39" scale="0.96"/>
      <Orientation y="-2.800"/>
    </Entity>
    <Entity uid="282261321">
      <Template>nature/pine</Template>
      <Position x="50.39" z="95.20" scale="0.94"/>
      <Orientation y="-1.667"/>
    </Entity>
    <Entity uid="284434360">
      <Template>nature/pine</Template>
      <Position x="11.60" z="75.50" scale="1.07"/>
      <Orientation y="2.100"/>
    </Entity>
    <Entity uid="284470719">
      <Template>nature/pine</Template>
      <Position x="60.82" z="101.60" scale="0.95"/>
      <Orientation y="-2.950"/>
    </Entity>
    <Entity uid="284516250">
      <Template>nature/pine</Template>
      <Position x="27.31" z="80.35" scale="1.06"/>
      <Orientation y="-1.504"/>
    </Entity>
    <Entity uid="285241380">
      <Template>nature/birch</Template>
      <Position x="34.51" z="60.61" scale="0.89"/>
      <Orientation y="-1.279"/>
    </Entity>
    <Entity uid="285979263">
      <Template>nature/birch</Template>
      <Position x="39.31" z="49.24" scale="0.92"/>
      <Orientation y="-1.727"/>
    </Entity>
    <Entity uid="288339790">
      <Template>nature/oak</Template>
      <Position x="122.29" z="61.19" scale="0.86"/>
      <Orientation y="-1.118"/>
    </Entity>
    <Entity uid="289994844">
      <Template>nature/oak</Template>
      <Position x="2.92" z="45.36" scale="1.07"/>
      <Orientation y="-2.386"/>
    </Entity>
    <Entity uid="292128695">
      <Template>nature/oak</Template>
      <Position x="33.66" z="87.34" scale="0.98"/>
      <Orientation y="0.752"/>
    </Entity>
    <Entity uid="293496938">
      <Template>nature/pine</Template>
      <Position x="113.68" z="78.87" scale="1.10"/>
      <Orientation y="1.608"/>
    </Entity>
    <Entity uid="294330468">
      <Template>nature/birch</Template>
      <Position x="28.30" z="62.21" scale="0.90"/>
      <Orientation y="-2.703"/>
    </Entity>
    <Entity uid="296954826">
      <Template>nature/birch</Template>
      <Position x="33.73" z="69.40" scale="1.03"/>
      <Orientation y="-1.327"/>
    </Entity>
    <Entity uid="296988355">
      <Template>nature/birch</Template>
      <Position x="95.63" z="60.87" scale="1.01"/>
      <Orientation y="1.887"/>
    </Entity>
    <Entity uid="297225664">
      <Template>nature/pine</Template>
      <Position x="38.40" z="88.74" scale="0.96"/>
      <Orientation y="-2.570"/>
    </Entity>
    <Entity uid="299405581">
      <Template>nature/oak</Template>
      <Position x="46.67" z="43.82" scale="0.91"/>
      <Orientation y="-1.857"/>
    </Entity>
    <Entity uid="299773087">
      <Template>nature/oak</Template>
      <Position x="115.15" z="67.26" scale="1.09"/>
      <Orientation y="-0.434"/>
    </Entity>
    <Entity uid="300719725">
      <Template>nature/oak</Template>
      <Position x="120.16" z="47.89" scale="1.05"/>
      <Orientation y="1.892"/>
    </Entity>
    <Entity uid="301399656">
      <Template>nature/pine</Template>
      <Position x="105.34" z="90.60" scale="0.86"/>
      <Orientation y="1.841"/>
    </Entity>
    <Entity uid="302474797">
      <Template>nature/pine</Template>
      <Position x="37.00" z="86.07" scale="1.11"/>
      <Orientation y="-3.031"/>
    </Entity>
    <Entity uid="303767215">
      <Template>nature/birch</Template>
      <Position x="36.14" z="46.89" scale="1.14"/>
      <Orientation y="2.797"/>
    </Entity>
    <Entity uid="306486554">
      <Template>nature/birch</Template>
      <Position x="106.31" z="74.23" scale="0.94"/>
      <Orientation y="0.622"/>
    </Entity>
    <Entity uid="307224309">
      <Template>nature/pine</Template>
      <Position x="66.10" z="99.06" scale="1.01"/>
      <Orientation y="-0.595"/>
    </Entity>
    <Entity uid="308712144">
      <Template>nature/oak</Template>
      <Position x="124.58" z="56.19" scale="0.99"/>
      <Orientation y="3.127"/>
    </Entity>
    <Entity uid="309587789">
      <Template>nature/pine</Template>
      <Position x="126.22" z="63.92" scale="0.97"/>
      <Orientation y="1.290"/>
    </Entity>
    <Entity uid="310876736">
      <Template>nature/birch</Template>
      <Position x="34.10" z="64.38" scale="0.94"/>
      <Orientation y="-2.947"/>
    </Entity>
    <Entity uid="312928628">
      <Template>nature/pine</Template>
      <Position x="119.91" z="79.07" scale="1.15"/>
      <Orientation y="-3.133"/>
    </Entity>
    <Entity uid="314312842">
      <Template>nature/pine</Template>
      <Position x="116.95" z="77.96" scale="0.87"/>
      <Orientation y="-1.405"/>
    </Entity>
    <Entity uid="315428485">
      <Template>nature/pine</Template>
      <Position x="51.56" z="89.29" scale="0.97"/>
      <Orientation y="-0.864"/>
    </Entity>
    <Entity uid="316296100">
      <Template>nature/birch</Template>
      <Position x="94.35" z="65.30" scale="1.13"/>
      <Orientation y="2.282"/>
    </Entity>
    <Entity uid="319568558">
      <Template>nature/birch</Template>
      <Position x="99.01" z="61.80" scale="0.92"/>
      <Orientation y="-0.466"/>
    </Entity>
    <Entity uid="322202923">
      <Template>nature/birch</Template>
      <Position x="27.14" z="65.25" scale="0.95"/>
      <Orientation y="1.171"/>
    </Entity>
    <Entity uid="323502612">
      <Template>nature/birch</Template>
      <Position x="30.64" z="72.11" scale="1.13"/>
      <Orientation y="-1.091"/>
    </Entity>
    <Entity uid="323620258">
      <Template>nature/oak</Template>
      <Position x="109.54" z="48.02" scale="0.99"/>
      <Orientation y="-0.260"/>
    </Entity>
    <Entity uid="324399017">
      <Template>nature/oak</Template>
      <Position x="100.49" z="86.55" scale="0.86"/>
      <Orientation y="-2.164"/>
    </Entity>
    <Entity uid="324751420">
      <Template>nature/pine</Template>
      <Position x="3.08" z="66.24" scale="1.05"/>
      <Orientation y="-1.869"/>
    </Entity>
    <Entity uid="325970333">
      <Template>nature/birch</Template>
      <Position x="90.12" z="87.61" scale="0.90"/>
      <Orientation y="0.785"/>
    </Entity>
    <Entity uid="326609933">
      <Template>nature/oak</Template>
      <Position x="4.14" z="41.71" scale="1.03"/>
      <Orientation y="-0.088"/>
    </Entity>
    <Entity uid="327488321">
      <Template>nature/birch</Template>
      <Position x="23.62" z="57.07" scale="1.11"/>
      <Orientation y="-0.402"/>
    </Entity>
    <Entity uid="327808503">
      <Template>nature/oak</Template>
      <Position x="30.28" z="85.48" scale="0.93"/>
      <Orientation y="0.911"/>
    </Entity>
    <Entity uid="329453974">
      <Template>nature/birch</Template>
      <Position x="94.62" z="84.54" scale="1.14"/>
      <Orientation y="2.877"/>
    </Entity>
    <Entity uid="330153325">
      <Template>nature/birch</Template>
      <Position x="116.41" z="45.23" scale="1.10"/>
      <Orientation y="1.744"/>
    </Entity>
    <Entity uid="330311390">
      <Template>nature/birch</Template>
      <Position x="97.30" z="54.36" scale="1.04"/>
      <Orientation y="1.553"/>
    </Entity>
    <Entity uid="331731533">
      <Template>nature/pine</Template>
      <Position x="9.53" z="68.37" scale="0.98"/>
      <Orientation y="1.596"/>
    </Entity>
    <Entity uid="332581862">
      <Template>nature/pine</Template>
      <Position x="42.69" z="98.41" scale="0.88"/>
      <Orientation y="2.172"/>
    </Entity>
    <Entity uid="334738058">
      <Template>nature/pine</Template>
      <Position x="89.42" z="97.75" scale="1.09"/>
      <Orientation y="-2.871"/>
    </Entity>
    <Entity uid="338671486">
      <Template>nature/oak</Template>
      <Position x="43.24" z="82.72" scale="1.10"/>
      <Orientation y="2.173"/>
    </Entity>
    <Entity uid="338909247">
      <Template>nature/pine</Template>
      <Position x="111.52" z="124.22" scale="0.88"/>
      <Orientation y="2.308"/>
    </Entity>
    <Entity uid="340321530">
      <Template>nature/birch</Template>
      <Position x="104.60" z="66.32" scale="1.13"/>
      <Orientation y="2.220"/>
    </Entity>
    <Entity uid="341276498">
      <Template>nature/pine</Template>
      <Position x="57.88" z="94.91" scale="0.85"/>
      <Orientation y="0.501"/>
    </Entity>
    <Entity uid="342987244">
      <Template>nature/oak</Template>
      <Position x="114.46" z="60.19" scale="1.06"/>
      <Orientation y="0.119"/>
    </Entity>
    <Entity uid="343589877">
      <Template>nature/oak</Template>
      <Position x="122.16" z="44.37" scale="0.94"/>
      <Orientation y="0.372"/>
    </Entity>
    <Entity uid="344967851">
      <Template>nature/birch</Template>
      <Position x="32.73" z="76.00" scale="1.14"/>
      <Orientation y="0.468"/>
    </Entity>
    <Entity uid="345895563">
      <Template>nature/pine</Template>
      <Position x="124.64" z="74.44" scale="0.98"/>
      <Orientation y="2.079"/>
    </Entity>
    <Entity uid="349351934">
      <Template>nature/pine</Template>
      <Position x="119.13" z="82.48" scale="0.96"/>
      <Orientation y="3.139"/>
    </Entity>
    <Entity uid="352797163">
      <Template>nature/oak</Template>
      <Position x="82.71" z="98.20" scale="1.01"/>
      <Orientation y="2.353"/>
    </Entity>
    <Entity uid="352829909">
      <Template>nature/birch</Template>
      <Position x="99.61" z="68.74" scale="1.09"/>
      <Orientation y="-0.844"/>
    </Entity>
    <Entity uid="355119189">
      <Template>nature/oak</Template>
      <Position x="94.84" z="91.51" scale="1.05"/>
      <Orientation y="-2.040"/>
    </Entity>
    <Entity uid="360610984">
      <Template>nature/oak</Template>
      <Position x="16.43" z="56.13" scale="1.01"/>
      <Orientation y="-2.547"/>
    </Entity>
    <Entity uid="361437557">
      <Template>nature/pine</Template>
      <Position x="12.30" z="78.92" scale="1.11"/>
      <Orientation y="0.143"/>
    </Entity>
    <Entity uid="361764975">
      <Template>nature/oak</Template>
      <Position x="40.69" z="70.30" scale="0.88"/>
      <Orientation y="1.613"/>
    </Entity>
    <Entity uid="362917674">
      <Template>nature/pine</Template>
      <Position x="33.78" z="90.47" scale="1.10"/>
      <Orientation y="0.980"/>
    </Entity>
    <Entity uid="363281268">
      <Template>nature/birch</Template>
      <Position x="112.99" z="53.15" scale="1.00"/>
      <Orientation y="0.954"/>
    </Entity>
    <Entity uid="364695888">
      <Template>nature/birch</Template>
      <Position x="29.54" z="55.96" scale="0.98"/>
      <Orientation y="-0.442"/>
    </Entity>
    <Entity uid="365598343">
      <Template>nature/pine</Template>
      <Position x="22.33" z="79.76" scale="0.93"/>
      <Orientation y="1.126"/>
    </Entity>
    <Entity uid="366435825">
      <Template>nature/pine</Template>
      <Position x="43.47" z="87.15" scale="1.06"/>
      <Orientation y="-2.110"/>
    </Entity>
    <Entity uid="366668735">
      <Template>nature/pine</Template>
      <Position x="94.78" z="99.87" scale="0.92"/>
      <Orientation y="1.727"/>
    </Entity>
    <Entity uid="366900945">
      <Template>nature/pine</Template>
      <Position x="24.87" z="88.47" scale="1.04"/>
      <Orientation y="0.977"/>
    </Entity>
    <Entity uid="367170398">
      <Template>nature/birch</Template>
      <Position x="108.35" z="59.23" scale="0.87"/>
      <Orientation y="-2.571"/>
    </Entity>
    <Entity uid="367536022">
      <Template>nature/pine</Template>
      <Position x="114.62" z="83.43" scale="0.90"/>
      <Orientation y="0.558"/>
    </Entity>
    <Entity uid="367906684">
      <Template>nature/birch</Template>
      <Position x="110.21" z="67.81" scale="1.03"/>
      <Orientation y="-0.607"/>
    </Entity>
    <Entity uid="370908962">
      <Template>nature/pine</Template>
      <Position x="63.31" z="93.59" scale="0.93"/>
      <Orientation y="-0.240"/>
    </Entity>
    <Entity uid="374621496">
      <Template>nature/pine</Template>
      <Position x="112.20" z="75.71" scale="1.02"/>
      <Orientation y="-0.778"/>
    </Entity>
    <Entity uid="376098887">
      <Template>nature/pine</Template>
      <Position x="117.41" z="74.05" scale="1.00"/>
      <Orientation y="2.736"/>
    </Entity>
    <Entity uid="376191622">
      <Template>nature/pine</Template>
      <Position x="30.02" z="97.25" scale="1.06"/>
      <Orientation y="2.299"/>
    </Entity>
    <Entity uid="379914826">
      <Template>nature/birch</Template>
      <Position x="82.77" z="85.57" scale="1.09"/>
      <Orientation y="-2.786"/>
    </Entity>
    <Entity uid="381764546">
      <Template>nature/pine</Template>
      <Position x="34.92" z="94.47" scale="1.04"/>
      <Orientation y="0.351"/>
    </Entity>
    <Entity uid="383018228">
      <Template>nature/pine</Template>
      <Position x="31.56" z="122.54" scale="1.03"/>
      <Orientation y="-2.804"/>
    </Entity>
    <Entity uid="384197410">
      <Template>nature/oak</Template>
      <Position x="24.56" z="73.19" scale="0.98"/>
      <Orientation y="3.047"/>
    </Entity>
    <Entity uid="385031082">
      <Template>nature/birch</Template>
      <Position x="106.88" z="62.32" scale="0.86"/>
      <Orientation y="2.112"/>
    </Entity>
    <Entity uid="386337346">
      <Template>nature/oak</Template>
      <Position x="110.43" z="72.23" scale="1.11"/>
      <Orientation y="1.290"/>
    </Entity>
    <Entity uid="387928135">
      <Template>nature/birch</Template>
      <Position x="103.53" z="62.65" scale="0.97"/>
      <Orientation y="1.853"/>
    </Entity>
    <Entity uid="388948123">
      <Template>nature/oak</Template>
      <Position x="36.34" z="82.10" scale="1.04"/>
      <Orientation y="-2.901"/>
    </Entity>
    <Entity uid="393232390">
      <Template>nature/pine</Template>
      <Position x="11.24" z="65.35" scale="1.01"/>
      <Orientation y="1.073"/>
    </Entity>
    <Entity uid="394770912">
      <Template>nature/pine</Template>
      <Position x="105.51" z="86.18" scale="1.12"/>
      <Orientation y="-1.986"/>
    </Entity>
    <Entity uid="394846256">
      <Template>nature/birch</Template>
      <Position x="83.92" z="92.91" scale="1.04"/>
      <Orientation y="-1.454"/>
    </Entity>
    <Entity uid="396057340">
      <Template>nature/birch</Template>
      <Position x="26.38" z="59.36" scale="1.06"/>
      <Orientation y="-1.588"/>
    </Entity>
    <Entity uid="396067493">
      <Template>nature/birch</Template>
      <Position x="29.42" z="52.71" scale="1.01"/>
      <Orientation y="-2.269"/>
    </Entity>
    <Entity uid="396320978">
      <Template>nature/oak</Template>
      <Position x="21.28" z="63.51" scale="1.14"/>
      <Orientation y="-2.510"/>
    </Entity>
    <Entity uid="396642116">
      <Template>nature/birch</Template>
      <Position x="98.59" z="45.74" scale="1.05"/>
      <Orientation y="1.959"/>
    </Entity>
    <Entity uid="396956455">
      <Template>nature/pine</Template>
      <Position x="51.43" z="104.92" scale="1.08"/>
      <Orientation y="-0.893"/>
    </Entity>
    <Entity uid="397649009">
      <Template>nature/pine</Template>
      <Position x="75.21" z="100.75" scale="0.98"/>
      <Orientation y="-0.553"/>
    </Entity>
    <Entity uid="399076481">
      <Template>nature/oak</Template>
      <Position x="116.15" z="53.94" scale="0.93"/>
      <Orientation y="0.394"/>
    </Entity>
    <Entity uid="399298234">
      <Template>nature/oak</Template>
      <Position x="31.32" z="31.66" scale="1.03"/>
      <Orientation y="-2.276"/>
    </Entity>
    <Entity uid="400629298">
      <Template>nature/birch</Template>
      <Position x="16.34" z="5.05" scale="1.02"/>
      <Orientation y="-0.954"/>
    </Entity>
    <Entity uid="400946062">
      <Template>nature/oak</Template>
      <Position x="86.65" z="25.03" scale="1.05"/>
      <Orientation y="1.332"/>
    </Entity>
    <Entity uid="402671915">
      <Template>nature/oak</Template>
      <Position x="15.71" z="30.31" scale="0.86"/>
      <Orientation y="0.593"/>
    </Entity>
    <Entity uid="406007886">
      <Template>nature/oak</Template>
      <Position x="98.91" z="26.25" scale="1.05"/>
      <Orientation y="-0.801"/>
    </Entity>
    <Entity uid="406437651">
      <Template>nature/oak</Template>
      <Position x="66.90" z="28.90" scale="0.93"/>
      <Orientation y="0.598"/>
    </Entity>
    <Entity uid="406773493">
      <Template>nature/bush</Template>
      <Position x="96.98" z="57.77" scale="0.86"/>
      <Orientation y="-0.467"/>
    </Entity>
    <Entity uid="406798808">
      <Template>nature/bush</Template>
      <Position x="47.17" z="46.43" scale="1.04"/>
      <Orientation y="2.869"/>
    </Entity>
    <Entity uid="407513997">
      <Template>nature/bush</Template>
      <Position x="93.11" z="47.50" scale="1.10"/>
      <Orientation y="-0.778"/>
    </Entity>
    <Entity uid="409477541">
      <Template>nature/bush</Template>
      <Position x="92.31" z="63.22" scale="1.13"/>
      <Orientation y="-2.087"/>
    </Entity>
    <Entity uid="410091698">
      <Template>nature/bush</Template>
      <Position x="83.20" z="82.61" scale="1.08"/>
      <Orientation y="-0.691"/>
    </Entity>
    <Entity uid="411035399">
      <Template>nature/bush</Template>
      <Position x="24.52" z="93.97" scale="1.02"/>
      <Orientation y="2.276"/>
    </Entity>
    <Entity uid="412421547">
      <Template>nature/bush</Template>
      <Position x="87.06" z="78.66" scale="1.10"/>
      <Orientation y="-2.355"/>
    </Entity>
    <Entity uid="414919034">
      <Template>nature/bush</Template>
      <Position x="98.93" z="41.45" scale="0.92"/>
      <Orientation y="-0.567"/>
    </Entity>
    <Entity uid="416830015">
      <Template>nature/bush</Template>
      <Position x="11.28" z="81.42" scale="0.97"/>
      <Orientation y="-1.417"/>
    </Entity>
    <Entity uid="417882434">
      <Template>nature/bush</Template>
      <Position x="104.61" z="43.97" scale="1.12"/>
      <Orientation y="-2.748"/>
    </Entity>
    <Entity uid="417943790">
      <Template>nature/bush</Template>
      <Position x="94.30" z="49.81" scale="0.99"/>
      <Orientation y="-2.802"/>
    </Entity>
    <Entity uid="418832037">
      <Template>nature/flowers</Template>
      <Position x="62.68" z="14.04" scale="1.08"/>
      <Orientation y="0.129"/>
    </Entity>
    <Entity uid="419998135">
      <Template>nature/flowers</Template>
      <Position x="83.81" z="23.58" scale="1.09"/>
      <Orientation y="1.280"/>
    </Entity>
    <Entity uid="420092028">
      <Template>nature/flowers</Template>
      <Position x="66.18" z="83.16" scale="0.87"/>
      <Orientation y="-0.444"/>
    </Entity>
    <Entity uid="421776624">
      <Template>nature/flowers</Template>
      <Position x="72.51" z="27.08" scale="0.95"/>
      <Orientation y="-1.583"/>
    </Entity>
    <Entity uid="421972187">
      <Template>nature/flowers</Template>
      <Position x="57.94" z="7.34" scale="0.91"/>
      <Orientation y="2.215"/>
    </Entity>
    <Entity uid="423506890">
      <Template>nature/flowers</Template>
      <Position x="85.50" z="14.59" scale="1.08"/>
      <Orientation y="0.830"/>
    </Entity>
    <Entity uid="425542580">
      <Template>nature/flowers</Template>
      <Position x="62.37" z="85.96" scale="1.11"/>
      <Orientation y="1.834"/>
    </Entity>
    <Entity uid="427125800">
      <Template>nature/flowers</Template>
      <Position x="8.96" z="36.20" scale="1.03"/>
      <Orientation y="0.826"/>
    </Entity>
    <Entity uid="428375889">
      <Template>nature/flowers</Template>
      <Position x="89.37" z="22.91" scale="0.99"/>
      <Orientation y="-2.297"/>
    </Entity>
    <Entity uid="429803941">
      <Template>nature/flowers</Template>
      <Position x="101.46" z="26.66" scale="0.98"/>
      <Orientation y="0.666"/>
    </Entity>
    <Entity uid="431377870">
      <Template>nature/flowers</Template>
      <Position x="6.75" z="3.26" scale="0.90"/>
      <Orientation y="-1.463"/>
    </Entity>
    <Entity uid="432925891">
      <Template>nature/flowers</Template>
      <Position x="57.63" z="80.52" scale="1.06"/>
      <Orientation y="-0.651"/>
    </Entity>
    <Entity uid="433164910">
      <Template>nature/flowers</Template>
      <Position x="68.12" z="12.75" scale="0.95"/>
      <Orientation y="-0.314"/>
    </Entity>
    <Entity uid="434803099">
      <Template>nature/flowers</Template>
      <Position x="62.24" z="10.81" scale="1.00"/>
      <Orientation y="-0.218"/>
    </Entity>
    <Entity uid="437175556">
      <Template>nature/flowers</Template>
      <Position x="73.15" z="22.90" scale="1.06"/>
      <Orientation y="1.574"/>
    </Entity>
    <Entity uid="438362451">
      <Template>nature/flowers</Template>
      <Position x="123.09" z="15.59" scale="0.86"/>
      <Orientation y="1.202"/>
    </Entity>
    <Entity uid="438973742">
      <Template>nature/flowers</Template>
      <Position x="37.26" z="51.95" scale="0.93"/>
      <Orientation y="-2.531"/>
    </Entity>
    <Entity uid="439150331">
      <Template>nature/flowers</Template>
      <Position x="57.83" z="2.21" scale="1.13"/>
      <Orientation y="-1.822"/>
    </Entity>
    <Entity uid="441529946">
      <Template>nature/flowers</Template>
      <Position x="88.51" z="47.61" scale="0.90"/>
      <Orientation y="0.725"/>
    </Entity>
    <Entity uid="444735966">
      <Template>nature/flowers</Template>
      <Position x="3.98" z="1.69" scale="0.93"/>
      <Orientation y="1.146"/>
    </Entity>
    <Entity uid="449940333">
      <Template>nature/flowers</Template>
      <Position x="67.93" z="10.38" scale="0.86"/>
      <Orientation y="-0.861"/>
    </Entity>
    <Entity uid="450230868">
      <Template>nature/flowers</Template>
      <Position x="102.76" z="23.84" scale="0.98"/>
      <Orientation y="-2.616"/>
    </Entity>
    <Entity uid="450527378">
      <Template>nature/flowers</Template>
      <Position x="52.59" z="80.26" scale="0.98"/>
      <Orientation y="2.257"/>
    </Entity>
    <Entity uid="451318201">
      <Template>nature/flowers</Template>
      <Position x="2.51" z="36.69" scale="0.93"/>
      <Orientation y="-1.324"/>
    </Entity>
    <Entity uid="451932813">
      <Template>nature/flowers</Template>
      <Position x="60.79" z="14.45" scale="1.08"/>
      <Orientation y="-1.554"/>
    </Entity>
    <Entity uid="452233769">
      <Template>nature/flowers</Template>
      <Position x="118.34" z="13.16" scale="1.13"/>
      <Orientation y="-0.040"/>
    </Entity>
    <Entity uid="452600032">
      <Template>nature/flowers</Template>
      <Position x="54.80" z="7.40" scale="1.05"/>
      <Orientation y="-0.810"/>
    </Entity>
    <Entity uid="453726335">
      <Template>nature/flowers</Template>
      <Position x="110.43" z="41.33" scale="1.08"/>
      <Orientation y="-1.722"/>
    </Entity>
    <Entity uid="455450852">
      <Template>nature/flowers</Template>
      <Position x="5.38" z="21.29" scale="0.96"/>
      <Orientation y="-2.875"/>
    </Entity>
    <Entity uid="455807364">
      <Template>nature/flowers</Template>
      <Position x="124.99" z="122.99" scale="0.95"/>
      <Orientation y="-1.078"/>
    </Entity>
    <Entity uid="456458914">
      <Template>nature/flowers</Template>
      <Position x="42.80" z="19.01" scale="0.99"/>
      <Orientation y="2.499"/>
    </Entity>
    <Entity uid="456947896">
      <Template>nature/flowers</Template>
      <Position x="94.88" z="24.95" scale="0.95"/>
      <Orientation y="2.756"/>
    </Entity>
    <Entity uid="458448448">
      <Template>nature/flowers</Template>
      <Position x="76.01" z="28.37" scale="1.06"/>
      <Orientation y="2.879"/>
    </Entity>
    <Entity uid="461319343">
      <Template>nature/flowers</Template>
      <Position x="74.67" z="10.77" scale="1.00"/>
      <Orientation y="1.280"/>
    </Entity>
    <Entity uid="465903461">
      <Template>nature/flowers</Template>
      <Position x="108.53" z="27.41" scale="0.98"/>
      <Orientation y="2.902"/>
    </Entity>
    <Entity uid="466432145">
      <Template>nature/flowers</Template>
      <Position x="94.78" z="5.08" scale="0.87"/>
      <Orientation y="-1.900"/>
    </Entity>
    <Entity uid="467062442">
      <Template>nature/flowers</Template>
      <Position x="63.89" z="88.51" scale="1.07"/>
      <Orientation y="0.944"/>
    </Entity>
    <Entity uid="467827535">
      <Template>nature/flowers</Template>
      <Position x="60.43" z="7.15" scale="0.90"/>
      <Orientation y="1.254"/>
    </Entity>
    <Entity uid="468063446">
      <Template>nature/flowers</Template>
      <Position x="59.27" z="3.91" scale="1.08"/>
      <Orientation y="1.106"/>
    </Entity>
    <Entity uid="468794988">
      <Template>nature/flowers</Template>
      <Position x="53.98" z="78.63" scale="0.87"/>
      <Orientation y="-0.204"/>
    </Entity>
    <Entity uid="470416320">
      <Template>nature/flowers</Template>
      <Position x="61.60" z="89.57" scale="0.88"/>
      <Orientation y="-2.117"/>
    </Entity>
    <Entity uid="470716556">
      <Template>nature/flowers</Template>
      <Position x="1.68" z="2.31" scale="1.14"/>
      <Orientation y="-0.182"/>
    </Entity>
    <Entity uid="471349437">
      <Template>nature/flowers</Template>
      <Position x="64.56" z="9.95" scale="0.90"/>
      <Orientation y="1.377"/>
    </Entity>
    <Entity uid="471903848">
      <Template>nature/flowers</Template>
      <Position x="48.50" z="49.84" scale="1.15"/>
      <Orientation y="-2.601"/>
    </Entity>
    <Entity uid="472599919">
      <Template>nature/flowers</Template>
      <Position x="28.41" z="4.52" scale="0.96"/>
      <Orientation y="1.517"/>
    </Entity>
    <Entity uid="472769165">
      <Template>nature/flowers</Template>
      <Position x="65.45" z="12.08" scale="1.11"/>
      <Orientation y="1.137"/>
    </Entity>
    <Entity uid="474624955">
      <Template>nature/flowers</Template>
      <Position x="8.08" z="22.83" scale="1.01"/>
      <Orientation y="-2.356"/>
    </Entity>
    <Entity uid="474726024">
      <Template>nature/flowers</Template>
      <Position x="86.73" z="17.83" scale="1.15"/>
      <Orientation y="3.005"/>
    </Entity>
    <Entity uid="476064178">
      <Template>nature/flowers</Template>
      <Position x="55.52" z="87.40" scale="0.97"/>
      <Orientation y="1.506"/>
    </Entity>
    <Entity uid="477458117">
      <Template>nature/flowers</Template>
      <Position x="121.94" z="13.68" scale="1.08"/>
      <Orientation y="-2.132"/>
    </Entity>
    <Entity uid="478163426">
      <Template>nature/flowers</Template>
      <Position x="69.41" z="11.55" scale="0.85"/>
      <Orientation y="3.066"/>
    </Entity>
    <Entity uid="480012345">
      <Template>nature/flowers</Template>
      <Position x="10.72" z="3.70" scale="0.89"/>
      <Orientation y="2.081"/>
    </Entity>
    <Entity uid="481536452">
      <Template>nature/flowers</Template>
      <Position x="120.24" z="13.54" scale="1.12"/>
      <Orientation y="-2.896"/>
    </Entity>
    <Entity uid="482060534">
      <Template>nature/flowers</Template>
      <Position x="53.08" z="4.56" scale="1.02"/>
      <Orientation y="0.034"/>
    </Entity>
    <Entity uid="483181192">
      <Template>nature/flowers</Template>
      <Position x="6.14" z="23.00" scale="1.00"/>
      <Orientation y="-1.323"/>
    </Entity>
    <Entity uid="483313450">
      <Template>nature/flowers</Template>
      <Position x="86.47" z="44.93" scale="0.89"/>
      <Orientation y="1.880"/>
    </Entity>
    <Entity uid="483666499">
      <Template>nature/flowers</Template>
      <Position x="91.16" z="40.72" scale="1.13"/>
      <Orientation y="1.453"/>
    </Entity>
    <Entity uid="484583038">
      <Template>nature/rocks</Template>
      <Position x="19.98" z="120.28" scale="0.87"/>
      <Orientation y="0.696"/>
    </Entity>
    <Entity uid="485085669">
      <Template>nature/rocks</Template>
      <Position x="10.49" z="46.96" scale="1.09"/>
      <Orientation y="1.532"/>
    </Entity>
    <Entity uid="485695911">
      <Template>nature/rocks</Template>
      <Position x="96.99" z="36.22" scale="1.06"/>
      <Orientation y="-1.867"/>
    </Entity>
    <Entity uid="485865566">
      <Template>nature/rocks</Template>
      <Position x="8.90" z="99.13" scale="1.15"/>
      <Orientation y="-0.161"/>
    </Entity>
    <Entity uid="485925642">
      <Template>nature/rocks</Template>
      <Position x="51.80" z="114.60" scale="1.02"/>
      <Orientation y="0.190"/>
    </Entity>
    <Entity uid="485987686">
      <Template>nature/rocks</Template>
      <Position x="121.22" z="96.94" scale="0.99"/>
      <Orientation y="2.343"/>
    </Entity>
    <Entity uid="486333922">
      <Template>nature/rocks</Template>
      <Position x="17.21" z="45.17" scale="0.90"/>
      <Orientation y="-1.094"/>
    </Entity>
    <Entity uid="488349171">
      <Template>nature/rocks</Template>
      <Position x="23.00" z="122.53" scale="1.00"/>
      <Orientation y="2.812"/>
    </Entity>
    <Entity uid="490067825">
      <Template>nature/rocks</Template>
      <Position x="104.95" z="27.48" scale="1.06"/>
      <Orientation y="0.282"/>
    </Entity>
    <Entity uid="491566620">
      <Template>nature/rocks</Template>
      <Position x="70.62" z="31.97" scale="1.08"/>
      <Orientation y="0.593"/>
    </Entity>
    <Entity uid="491692084">
      <Template>nature/rocks</Template>
      <Position x="121.69" z="40.90" scale="0.97"/>
      <Orientation y="0.290"/>
    </Entity>
    <Entity uid="493409387">
      <Template>nature/rocks</Template>
      <Position x="23.55" z="43.45" scale="1.05"/>
      <Orientation y="0.754"/>
    </Entity>
    <Entity uid="494459484">
      <Template>nature/rocks</Template>
      <Position x="67.36" z="116.75" scale="0.91"/>
      <Orientation y="-2.538"/>
    </Entity>
    <Entity uid="494505177">
      <Template>nature/rocks</Template>
      <Position x="59.27" z="118.11" scale="0.85"/>
      <Orientation y="0.528"/>
    </Entity>
    <Entity uid="495612386">
      <Template>nature/rocks</Template>
      <Position x="113.87" z="41.94" scale="0.98"/>
      <Orientation y="1.997"/>
    </Entity>
    <Entity uid="495692663">
      <Template>nature/rocks</Template>
      <Position x="25.39" z="109.62" scale="0.91"/>
      <Orientation y="-1.272"/>
    </Entity>
    <Entity uid="495840347">
      <Template>nature/rocks</Template>
      <Position x="57.63" z="41.95" scale="1.12"/>
      <Orientation y="0.290"/>
    </Entity>
    <Entity uid="497095909">
      <Template>nature/rocks</Template>
      <Position x="126.11" z="36.89" scale="1.13"/>
      <Orientation y="-2.637"/>
    </Entity>
    <Entity uid="498680145">
      <Template>nature/rocks</Template>
      <Position x="97.86" z="29.45" scale="1.08"/>
      <Orientation y="2.593"/>
    </Entity>
    <Entity uid="500142411">
      <Template>nature/rocks</Template>
      <Position x="23.17" z="101.25" scale="0.97"/>
      <Orientation y="-1.584"/>
    </Entity>
    <Entity uid="500381146">
      <Template>nature/rocks</Template>
      <Position x="3.72" z="54.10" scale="0.98"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="500390174">
      <Template>nature/rocks</Template>
      <Position x="84.23" z="116.69" scale="0.85"/>
      <Orientation y="-3.063"/>
    </Entity>
    <Entity uid="502937511">
      <Template>nature/rocks</Template>
      <Position x="121.76" z="33.36" scale="1.08"/>
      <Orientation y="1.106"/>
    </Entity>
    <Entity uid="503300525">
      <Template>nature/rocks</Template>
      <Position x="106.78" z="105.04" scale="1.08"/>
      <Orientation y="-1.180"/>
    </Entity>
    <Entity uid="503450268">
      <Template>nature/rocks</Template>
      <Position x="18.23" z="53.37" scale="0.88"/>
      <Orientation y="-0.494"/>
    </Entity>
    <Entity uid="504180427">
      <Template>nature/rocks</Template>
      <Position x="1.67" z="111.30" scale="1.15"/>
      <Orientation y="-1.291"/>
    </Entity>
    <Entity uid="504862289">
      <Template>nature/rocks</Template>
      <Position x="6.20" z="121.86" scale="1.01"/>
      <Orientation y="-0.320"/>
    </Entity>
    <Entity uid="508420155">
      <Template>nature/rocks</Template>
      <Position x="55.01" z="33.60" scale="1.07"/>
      <Orientation y="0.178"/>
    </Entity>
    <Entity uid="512401905">
      <Template>nature/rocks</Template>
      <Position x="30.74" z="105.22" scale="0.93"/>
      <Orientation y="-1.768"/>
    </Entity>
    <Entity uid="513573457">
      <Template>nature/rocks</Template>
      <Position x="79.14" z="40.42" scale="0.94"/>
      <Orientation y="2.712"/>
    </Entity>
    <Entity uid="514960565">
      <Template>nature/rocks</Template>
      <Position x="2.39" z="100.63" scale="0.91"/>
      <Orientation y="-0.016"/>
    </Entity>
    <Entity uid="515224024">
      <Template>nature/rocks</Template>
      <Position x="31.86" z="35.08" scale="0.94"/>
      <Orientation y="-0.218"/>
    </Entity>
    <Entity uid="517703038">
      <Template>nature/rocks</Template>
      <Position x="96.80" z="115.52" scale="1.01"/>
      <Orientation y="-1.890"/>
    </Entity>
    <Entity uid="519746961">
      <Template>nature/rocks</Template>
      <Position x="44.53" z="33.85" scale="1.12"/>
      <Orientation y="0.731"/>
    </Entity>
    <Entity uid="521627789">
      <Template>nature/rocks</Template>
      <Position x="88.28" z="28.07" scale="1.04"/>
      <Orientation y="-0.570"/>
    </Entity>
    <Entity uid="522026889">
      <Template>nature/rocks</Template>
      <Position x="41.73" z="42.93" scale="0.98"/>
      <Orientation y="2.371"/>
    </Entity>
    <Entity uid="522147828">
      <Template>nature/rocks</Template>
      <Position x="26.10" z="113.74" scale="1.05"/>
      <Orientation y="-0.239"/>
    </Entity>
    <Entity uid="522283694">
      <Template>nature/rocks</Template>
      <Position x="109.25" z="107.88" scale="0.90"/>
      <Orientation y="-0.862"/>
    </Entity>
    <Entity uid="524220252">
      <Template>nature/rocks</Template>
      <Position x="61.14" z="121.26" scale="1.12"/>
      <Orientation y="1.657"/>
    </Entity>
    <Entity uid="525542054">
      <Template>nature/rocks</Template>
      <Position x="122.81" z="119.65" scale="0.89"/>
      <Orientation y="-2.854"/>
    </Entity>
    <Entity uid="528481112">
      <Template>nature/rocks</Template>
      <Position x="93.95" z="30.06" scale="0.97"/>
      <Orientation y="0.218"/>
    </Entity>
    <Entity uid="529374052">
      <Template>nature/rocks</Template>
      <Position x="112.08" z="31.47" scale="0.94"/>
      <Orientation y="-2.987"/>
    </Entity>
    <Entity uid="530058880">
      <Template>nature/rocks</Template>
      <Position x="99.88" z="38.44" scale="0.87"/>
      <Orientation y="-2.442"/>
    </Entity>
    <Entity uid="533201658">
      <Template>nature/rocks</Template>
      <Position x="125.07" z="33.36" scale="1.04"/>
      <Orientation y="0.117"/>
    </Entity>
    <Entity uid="533382937">
      <Template>nature/rocks</Template>
      <Position x="29.74" z="41.41" scale="1.10"/>
      <Orientation y="1.926"/>
    </Entity>
    <Entity uid="533529911">
      <Template>nature/rocks</Template>
      <Position x="88.40" z="112.88" scale="1.02"/>
      <Orientation y="1.818"/>
    </Entity>
    <Entity uid="534390503">
      <Template>nature/rocks</Template>
      <Position x="88.93" z="109.67" scale="0.86"/>
      <Orientation y="1.247"/>
    </Entity>
    <Entity uid="536444608">
      <Template>logic/marker</Template>
      <Position x="68.00" z="62.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/birds.xml</Sound>
          <Radius>70</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
  </Entities>
  <Paths>
    <Path name="title" timescale="1">
      <Node deltatime="0"><Position x="44.0" y="19" z="18.0"/><Target x="56.0" y="4" z="62.0"/></Node>
      <Node deltatime="30"><Position x="66.0" y="17" z="15.0"/><Target x="57.0" y="4" z="61.0"/></Node>
      <Node deltatime="30"><Position x="88.0" y="20" z="22.0"/><Target x="58.0" y="4" z="58.0"/></Node>
      <Node deltatime="30"><Position x="66.0" y="17" z="15.0"/><Target x="57.0" y="4" z="61.0"/></Node>
      <Node deltatime="30"><Position x="44.0" y="19" z="18.0"/><Target x="56.0" y="4" z="62.0"/></Node>
    </Path>
  </Paths>
</Scenario>
