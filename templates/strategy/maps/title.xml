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
    <Entity uid="700380">
      <Template>structures/town_hall</Template>
      <Player>1</Player>
      <Position x="68.00" z="62.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="1887698">
      <Template>structures/barracks</Template>
      <Player>1</Player>
      <Position x="52.00" z="67.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="2417790">
      <Template>structures/workshop</Template>
      <Player>1</Player>
      <Position x="84.00" z="71.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="2833295">
      <Template>structures/storehouse</Template>
      <Player>1</Player>
      <Position x="42.00" z="57.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="3700504">
      <Template>structures/tower</Template>
      <Player>1</Player>
      <Position x="70.00" z="46.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="4851428">
      <Template>structures/house</Template>
      <Player>1</Player>
      <Position x="62.00" z="75.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="5656748">
      <Template>structures/house</Template>
      <Player>1</Player>
      <Position x="69.00" z="77.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="6162687">
      <Template>structures/house</Template>
      <Player>1</Player>
      <Position x="75.00" z="78.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="6662526">
      <Template>structures/house</Template>
      <Player>1</Player>
      <Position x="56.00" z="51.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="6686864">
      <Template>structures/house</Template>
      <Player>1</Player>
      <Position x="78.00" z="49.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="8689598">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="63.00" z="54.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="11095982">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="44.00" z="52.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="12160345">
      <Template>units/archer</Template>
      <Player>1</Player>
      <Position x="49.00" z="60.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="12333021">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="65.00" z="54.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="13717139">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="45.50" z="52.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="19010023">
      <Template>units/spearman</Template>
      <Player>1</Player>
      <Position x="50.50" z="60.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="21273763">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="67.00" z="54.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="21484195">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="47.00" z="52.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="22369153">
      <Template>units/archer</Template>
      <Player>1</Player>
      <Position x="52.00" z="60.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="25557312">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="69.00" z="54.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="29172941">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="48.50" z="52.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="31163928">
      <Template>units/spearman</Template>
      <Player>1</Player>
      <Position x="53.50" z="60.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="31202305">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="71.00" z="54.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="32068696">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="50.00" z="52.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="32559017">
      <Template>units/archer</Template>
      <Player>1</Player>
      <Position x="55.00" z="60.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="33117271">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="73.00" z="54.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="33258468">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="51.50" z="52.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="35449203">
      <Template>units/spearman</Template>
      <Player>1</Player>
      <Position x="56.50" z="60.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="37036108">
      <Template>units/catapult</Template>
      <Player>1</Player>
      <Position x="79.00" z="64.00"/>
      <Orientation y="3.840"/>
    </Entity>
    <Entity uid="38654243">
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
    <Entity uid="38659675">
      <Template>nature/gold_mine</Template>
      <Position x="87.00" z="57.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="39625006">
      <Template>nature/bush</Template>
      <Position x="90.30" z="59.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="40531965">
      <Template>nature/bush</Template>
      <Position x="84.05" z="59.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="42753013">
      <Template>props/crates</Template>
      <Position x="82.80" z="57.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="43292262">
      <Template>props/campfire</Template>
      <Position x="48.00" z="48.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="46143038">
      <Template>props/cart</Template>
      <Position x="51.40" z="49.50"/>
      <Orientation y="2.269"/>
    </Entity>
    <Entity uid="46520470">
      <Template>props/log_pile</Template>
      <Position x="45.20" z="49.60"/>
      <Orientation y="0.698"/>
    </Entity>
    <Entity uid="46665929">
      <Template>props/barrel</Template>
      <Position x="49.00" z="51.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="47124209">
      <Template>props/haystack</Template>
      <Position x="88.00" z="44.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="48786871">
      <Template>props/haystack</Template>
      <Position x="91.20" z="45.40"/>
      <Orientation y="1.222"/>
    </Entity>
    <Entity uid="49269117">
      <Template>props/cart</Template>
      <Position x="84.80" z="44.80"/>
      <Orientation y="4.189"/>
    </Entity>
    <Entity uid="50433830">
      <Template>props/fence</Template>
      <Position x="85.00" z="48.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="51638177">
      <Template>props/fence</Template>
      <Position x="87.00" z="48.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="52603235">
      <Template>props/fence</Template>
      <Position x="89.00" z="48.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="53769503">
      <Template>props/fence</Template>
      <Position x="91.00" z="48.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="54574501">
      <Template>props/well</Template>
      <Position x="60.00" z="56.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="54627548">
      <Template>props/lamp_post</Template>
      <Position x="75.00" z="55.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="56254346">
      <Template>props/signpost</Template>
      <Position x="61.00" z="44.00"/>
      <Orientation y="3.491"/>
    </Entity>
    <Entity uid="56480920">
      <Template>nature/oak</Template>
      <Position x="40.74" z="85.09" scale="0.93"/>
      <Orientation y="-0.652"/>
    </Entity>
    <Entity uid="58724499">
      <Template>nature/birch</Template>
      <Position x="97.92" z="65.33" scale="1.13"/>
      <Orientation y="-2.287"/>
    </Entity>
    <Entity uid="59264082">
      <Template>nature/birch</Template>
      <Position x="18.70" z="61.43" scale="1.11"/>
      <Orientation y="1.280"/>
    </Entity>
    <Entity uid="59503708">
      <Template>nature/oak</Template>
      <Position x="81.36" z="94.91" scale="0.88"/>
      <Orientation y="0.953"/>
    </Entity>
    <Entity uid="59756939">
      <Template>nature/oak</Template>
      <Position x="78.58" z="91.37" scale="0.96"/>
      <Orientation y="1.247"/>
    </Entity>
    <Entity uid="59863370">
      <Template>nature/oak</Template>
      <Position x="40.35" z="81.61" scale="1.03"/>
      <Orientation y="-1.578"/>
    </Entity>
    <Entity uid="61855794">
      <Template>nature/oak</Template>
      <Position x="42.08" z="74.40" scale="0.97"/>
      <Orientation y="-1.108"/>
    </Entity>
    <Entity uid="62450160">
      <Template>nature/pine</Template>
      <Position x="71.20" z="103.55" scale="1.12"/>
      <Orientation y="2.256"/>
    </Entity>
    <Entity uid="65117452">
      <Template>nature/pine</Template>
      <Position x="17.19" z="87.70" scale="0.87"/>
      <Orientation y="0.640"/>
    </Entity>
    <Entity uid="65800783">
      <Template>nature/pine</Template>
      <Position x="29.68" z="82.47" scale="0.98"/>
      <Orientation y="-0.782"/>
    </Entity>
    <Entity uid="66079578">
      <Template>nature/pine</Template>
      <Position x="50.23" z="92.17" scale="0.94"/>
      <Orientation y="-3.034"/>
    </Entity>
    <Entity uid="66342794">
      <Template>nature/birch</Template>
      <Position x="105.82" z="57.59" scale="1.10"/>
      <Orientation y="-1.151"/>
    </Entity>
    <Entity uid="66910272">
      <Template>nature/oak</Template>
      <Position x="6.92" z="45.04" scale="1.01"/>
      <Orientation y="2.307"/>
    </Entity>
    <Entity uid="67424602">
      <Template>nature/birch</Template>
      <Position x="86.67" z="84.43" scale="0.93"/>
      <Orientation y="2.673"/>
    </Entity>
    <Entity uid="67628005">
      <Template>nature/oak</Template>
      <Position x="18.74" z="65.25" scale="0.93"/>
      <Orientation y="2.182"/>
    </Entity>
    <Entity uid="67978333">
      <Template>nature/oak</Template>
      <Position x="110.44" z="55.98" scale="0.85"/>
      <Orientation y="3.139"/>
    </Entity>
    <Entity uid="68016642">
      <Template>nature/birch</Template>
      <Position x="93.48" z="87.79" scale="1.14"/>
      <Orientation y="-2.339"/>
    </Entity>
    <Entity uid="71094447">
      <Template>nature/oak</Template>
      <Position x="26.28" z="53.98" scale="0.89"/>
      <Orientation y="0.685"/>
    </Entity>
    <Entity uid="72782605">
      <Template>nature/oak</Template>
      <Position x="109.02" z="76.05" scale="0.95"/>
      <Orientation y="1.202"/>
    </Entity>
    <Entity uid="72888557">
      <Template>nature/pine</Template>
      <Position x="50.29" z="99.44" scale="1.03"/>
      <Orientation y="-1.038"/>
    </Entity>
    <Entity uid="75907622">
      <Template>nature/pine</Template>
      <Position x="125.09" z="59.79" scale="1.02"/>
      <Orientation y="2.612"/>
    </Entity>
    <Entity uid="78748027">
      <Template>nature/birch</Template>
      <Position x="33.12" z="57.83" scale="1.08"/>
      <Orientation y="-2.030"/>
    </Entity>
    <Entity uid="79545534">
      <Template>nature/oak</Template>
      <Position x="113.63" z="56.44" scale="0.92"/>
      <Orientation y="1.976"/>
    </Entity>
    <Entity uid="83197045">
      <Template>nature/birch</Template>
      <Position x="37.34" z="63.78" scale="1.05"/>
      <Orientation y="-1.696"/>
    </Entity>
    <Entity uid="84490370">
      <Template>nature/pine</Template>
      <Position x="10.44" z="71.95" scale="0.87"/>
      <Orientation y="0.116"/>
    </Entity>
    <Entity uid="84778792">
      <Template>nature/birch</Template>
      <Position x="29.70" z="59.38" scale="0.99"/>
      <Orientation y="-1.742"/>
    </Entity>
    <Entity uid="86854614">
      <Template>nature/pine</Template>
      <Position x="51.21" z="83.89" scale="0.97"/>
      <Orientation y="-1.535"/>
    </Entity>
    <Entity uid="87781880">
      <Template>nature/birch</Template>
      <Position x="30.77" z="67.69" scale="1.11"/>
      <Orientation y="-0.146"/>
    </Entity>
    <Entity uid="88909653">
      <Template>nature/birch</Template>
      <Position x="101.99" z="60.01" scale="0.93"/>
      <Orientation y="-0.762"/>
    </Entity>
    <Entity uid="91723358">
      <Template>nature/oak</Template>
      <Position x="101.98" z="73.05" scale="1.04"/>
      <Orientation y="2.956"/>
    </Entity>
    <Entity uid="92023641">
      <Template>nature/oak</Template>
      <Position x="119.15" z="60.79" scale="0.97"/>
      <Orientation y="1.794"/>
    </Entity>
    <Entity uid="93403259">
      <Template>nature/pine</Template>
      <Position x="31.48" z="93.73" scale="1.06"/>
      <Orientation y="-0.515"/>
    </Entity>
    <Entity uid="94151630">
      <Template>nature/birch</Template>
      <Position x="98.57" z="83.20" scale="0.99"/>
      <Orientation y="-0.471"/>
    </Entity>
    <Entity uid="95837652">
      <Template>nature/birch</Template>
      <Position x="84.95" z="88.11" scale="0.89"/>
      <Orientation y="-0.335"/>
    </Entity>
    <Entity uid="97331345">
      <Template>nature/birch</Template>
      <Position x="115.21" z="49.41" scale="1.06"/>
      <Orientation y="-1.087"/>
    </Entity>
    <Entity uid="97422680">
      <Template>nature/oak</Template>
      <Position x="102.03" z="83.90" scale="1.05"/>
      <Orientation y="-1.729"/>
    </Entity>
    <Entity uid="101231169">
      <Template>nature/pine</Template>
      <Position x="124.99" z="126.17" scale="0.96"/>
      <Orientation y="0.571"/>
    </Entity>
    <Entity uid="102094217">
      <Template>nature/birch</Template>
      <Position x="100.34" z="57.21" scale="1.09"/>
      <Orientation y="-1.252"/>
    </Entity>
    <Entity uid="104260133">
      <Template>nature/oak</Template>
      <Position x="90.98" z="80.50" scale="1.00"/>
      <Orientation y="1.557"/>
    </Entity>
    <Entity uid="105598130">
      <Template>nature/pine</Template>
      <Position x="77.04" z="98.22" scale="1.05"/>
      <Orientation y="-1.470"/>
    </Entity>
    <Entity uid="105626818">
      <Template>nature/oak</Template>
      <Position x="99.00" z="78.08" scale="1.03"/>
      <Orientation y="-0.409"/>
    </Entity>
    <Entity uid="109844694">
      <Template>nature/oak</Template>
      <Position x="77.88" z="94.97" scale="1.01"/>
      <Orientation y="-1.773"/>
    </Entity>
    <Entity uid="110700088">
      <Template>nature/birch</Template>
      <Position x="121.00" z="55.78" scale="0.96"/>
      <Orientation y="2.182"/>
    </Entity>
    <Entity uid="113698696">
      <Template>nature/birch</Template>
      <Position x="38.09" z="67.36" scale="1.14"/>
      <Orientation y="-2.000"/>
    </Entity>
    <Entity uid="114048755">
      <Template>nature/pine</Template>
      <Position x="53.64" z="91.74" scale="1.11"/>
      <Orientation y="-2.352"/>
    </Entity>
    <Entity uid="114652650">
      <Template>nature/pine</Template>
      <Position x="48.06" z="90.06" scale="0.93"/>
      <Orientation y="1.789"/>
    </Entity>
    <Entity uid="114969269">
      <Template>nature/birch</Template>
      <Position x="113.95" z="64.43" scale="0.98"/>
      <Orientation y="-1.733"/>
    </Entity>
    <Entity uid="114970253">
      <Template>nature/oak</Template>
      <Position x="89.54" z="94.56" scale="1.15"/>
      <Orientation y="2.195"/>
    </Entity>
    <Entity uid="115419988">
      <Template>nature/birch</Template>
      <Position x="96.35" z="47.94" scale="1.09"/>
      <Orientation y="0.867"/>
    </Entity>
    <Entity uid="115926288">
      <Template>nature/pine</Template>
      <Position x="17.21" z="78.79" scale="1.07"/>
      <Orientation y="-0.076"/>
    </Entity>
    <Entity uid="116647693">
      <Template>nature/pine</Template>
      <Position x="72.99" z="89.95" scale="1.12"/>
      <Orientation y="1.623"/>
    </Entity>
    <Entity uid="118778029">
      <Template>nature/oak</Template>
      <Position x="36.91" z="78.91" scale="1.10"/>
      <Orientation y="0.595"/>
    </Entity>
    <Entity uid="119973711">
      <Template>nature/oak</Template>
      <Position x="113.46" z="72.83" scale="1.00"/>
      <Orientation y="0.151"/>
    </Entity>
    <Entity uid="120387283">
      <Template>nature/oak</Template>
      <Position x="104.10" z="76.45" scale="0.96"/>
      <Orientation y="0.543"/>
    </Entity>
    <Entity uid="121067233">
      <Template>nature/pine</Template>
      <Position x="8.15" z="65.51" scale="1.11"/>
      <Orientation y="2.742"/>
    </Entity>
    <Entity uid="121964646">
      <Template>nature/oak</Template>
      <Position x="29.80" z="77.47" scale="0.87"/>
      <Orientation y="2.914"/>
    </Entity>
    <Entity uid="122050022">
      <Template>nature/birch</Template>
      <Position x="37.82" z="71.73" scale="0.94"/>
      <Orientation y="-2.204"/>
    </Entity>
    <Entity uid="123481518">
      <Template>nature/pine</Template>
      <Position x="120.67" z="75.41" scale="1.04"/>
      <Orientation y="1.599"/>
    </Entity>
    <Entity uid="125403716">
      <Template>nature/pine</Template>
      <Position x="48.15" z="80.35" scale="0.87"/>
      <Orientation y="-0.141"/>
    </Entity>
    <Entity uid="125879444">
      <Template>nature/pine</Template>
      <Position x="117.25" z="70.00" scale="0.87"/>
      <Orientation y="2.257"/>
    </Entity>
    <Entity uid="128344424">
      <Template>nature/pine</Template>
      <Position x="15.05" z="81.20" scale="1.03"/>
      <Orientation y="2.548"/>
    </Entity>
    <Entity uid="129404303">
      <Template>nature/birch</Template>
      <Position x="101.61" z="66.04" scale="1.05"/>
      <Orientation y="3.013"/>
    </Entity>
    <Entity uid="130572104">
      <Template>nature/oak</Template>
      <Position x="26.63" z="69.70" scale="0.95"/>
      <Orientation y="1.203"/>
    </Entity>
    <Entity uid="131589661">
      <Template>nature/pine</Template>
      <Position x="17.76" z="69.84" scale="0.91"/>
      <Orientation y="-0.560"/>
    </Entity>
    <Entity uid="131690589">
      <Template>nature/birch</Template>
      <Position x="107.70" z="65.22" scale="0.98"/>
      <Orientation y="-2.063"/>
    </Entity>
    <Entity uid="132103465">
      <Template>nature/oak</Template>
      <Position x="43.19" z="79.31" scale="0.99"/>
      <Orientation y="-0.536"/>
    </Entity>
    <Entity uid="134005251">
      <Template>nature/birch</Template>
      <Position x="95.19" z="80.96" scale="1.01"/>
      <Orientation y="-3.048"/>
    </Entity>
    <Entity uid="137329642">
      <Template>nature/pine</Template>
      <Position x="74.08" z="96.12" scale="0.95"/>
      <Orientation y="-0.153"/>
    </Entity>
    <Entity uid="137440067">
      <Template>nature/birch</Template>
      <Position x="98.67" z="72.05" scale="0.86"/>
      <Orientation y="0.609"/>
    </Entity>
    <Entity uid="137440493">
      <Template>nature/oak</Template>
      <Position x="86.65" z="99.28" scale="1.03"/>
      <Orientation y="2.433"/>
    </Entity>
    <Entity uid="137623237">
      <Template>nature/oak</Template>
      <Position x="112.52" z="47.53" scale="1.07"/>
      <Orientation y="0.846"/>
    </Entity>
    <Entity uid="138023945">
      <Template>nature/birch</Template>
      <Position x="86.16" z="90.90" scale="1.04"/>
      <Orientation y="-0.744"/>
    </Entity>
    <Entity uid="141097467">
      <Template>nature/pine</Template>
      <Position x="62.04" z="96.44" scale="0.99"/>
      <Orientation y="-2.046"/>
    </Entity>
    <Entity uid="141497940">
      <Template>nature/oak</Template>
      <Position x="118.32" z="57.24" scale="1.08"/>
      <Orientation y="-0.233"/>
    </Entity>
    <Entity uid="142105362">
      <Template>nature/pine</Template>
      <Position x="13.61" z="70.33" scale="0.93"/>
      <Orientation y="-1.975"/>
    </Entity>
    <Entity uid="142496516">
      <Template>nature/oak</Template>
      <Position x="25.10" z="76.88" scale="0.97"/>
      <Orientation y="-1.765"/>
    </Entity>
    <Entity uid="142769988">
      <Template>nature/pine</Template>
      <Position x="69.65" z="100.60" scale="1.02"/>
      <Orientation y="0.615"/>
    </Entity>
    <Entity uid="143411286">
      <Template>nature/oak</Template>
      <Position x="93.27" z="76.58" scale="1.12"/>
      <Orientation y="0.878"/>
    </Entity>
    <Entity uid="143526124">
      <Template>nature/birch</Template>
      <Position x="118.07" z="50.69" scale="1.04"/>
      <Orientation y="-2.823"/>
    </Entity>
    <Entity uid="143971982">
      <Template>nature/pine</Template>
      <Position x="123.65" z="66.78" scale="1.08"/>
      <Orientation y="-2.880"/>
    </Entity>
    <Entity uid="144120416">
      <Template>nature/oak</Template>
      <Position x="39.67" z="77.02" scale="1.04"/>
      <Orientation y="1.421"/>
    </Entity>
    <Entity uid="144375439">
      <Template>nature/pine</Template>
      <Position x="121.06" z="71.55" scale="1.00"/>
      <Orientation y="2.503"/>
    </Entity>
    <Entity uid="145865294">
      <Template>nature/pine</Template>
      <Position x="15.78" z="84.81" scale="1.00"/>
      <Orientation y="-2.961"/>
    </Entity>
    <Entity uid="147112634">
      <Template>nature/birch</Template>
      <Position x="34.46" z="73.13" scale="0.93"/>
      <Orientation y="-3.134"/>
    </Entity>
    <Entity uid="147550982">
      <Template>nature/pine</Template>
      <Position x="108.66" z="85.90" scale="1.02"/>
      <Orientation y="-1.483"/>
    </Entity>
    <Entity uid="151198323">
      <Template>nature/birch</Template>
      <Position x="96.56" z="88.14" scale="1.00"/>
      <Orientation y="0.225"/>
    </Entity>
    <Entity uid="152937246">
      <Template>nature/birch</Template>
      <Position x="23.40" z="60.91" scale="0.87"/>
      <Orientation y="1.620"/>
    </Entity>
    <Entity uid="152939014">
      <Template>nature/pine</Template>
      <Position x="6.75" z="61.39" scale="1.07"/>
      <Orientation y="-1.260"/>
    </Entity>
    <Entity uid="153412446">
      <Template>nature/oak</Template>
      <Position x="110.42" z="51.35" scale="1.10"/>
      <Orientation y="-2.830"/>
    </Entity>
    <Entity uid="153463348">
      <Template>nature/oak</Template>
      <Position x="107.76" z="70.18" scale="0.87"/>
      <Orientation y="-2.599"/>
    </Entity>
    <Entity uid="154270361">
      <Template>nature/oak</Template>
      <Position x="20.40" z="56.21" scale="0.97"/>
      <Orientation y="-0.528"/>
    </Entity>
    <Entity uid="155580415">
      <Template>nature/pine</Template>
      <Position x="93.96" z="96.91" scale="1.09"/>
      <Orientation y="-0.308"/>
    </Entity>
    <Entity uid="159979367">
      <Template>nature/birch</Template>
      <Position x="23.52" z="66.60" scale="0.91"/>
      <Orientation y="-1.644"/>
    </Entity>
    <Entity uid="160299785">
      <Template>nature/pine</Template>
      <Position x="25.21" z="91.78" scale="1.10"/>
      <Orientation y="2.062"/>
    </Entity>
    <Entity uid="161055313">
      <Template>nature/oak</Template>
      <Position x="81.98" z="88.70" scale="0.95"/>
      <Orientation y="-1.287"/>
    </Entity>
    <Entity uid="162564351">
      <Template>nature/oak</Template>
      <Position x="106.92" z="50.91" scale="0.86"/>
      <Orientation y="0.142"/>
    </Entity>
    <Entity uid="163124301">
      <Template>nature/oak</Template>
      <Position x="97.12" z="75.16" scale="0.92"/>
      <Orientation y="-1.294"/>
    </Entity>
    <Entity uid="165156862">
      <Template>nature/oak</Template>
      <Position x="101.46" z="44.67" scale="0.91"/>
      <Orientation y="-0.924"/>
    </Entity>
    <Entity uid="166734982">
      <Template>nature/birch</Template>
      <Position x="42.73" z="46.35" scale="0.95"/>
      <Orientation y="-0.765"/>
    </Entity>
    <Entity uid="167051402">
      <Template>nature/pine</Template>
      <Position x="37.01" z="96.64" scale="0.87"/>
      <Orientation y="0.454"/>
    </Entity>
    <Entity uid="167122385">
      <Template>nature/oak</Template>
      <Position x="94.51" z="70.42" scale="0.87"/>
      <Orientation y="0.052"/>
    </Entity>
    <Entity uid="167208485">
      <Template>nature/pine</Template>
      <Position x="48.50" z="86.95" scale="1.05"/>
      <Orientation y="-0.044"/>
    </Entity>
    <Entity uid="167592914">
      <Template>nature/birch</Template>
      <Position x="28.01" z="73.72" scale="0.92"/>
      <Orientation y="-0.299"/>
    </Entity>
    <Entity uid="167621819">
      <Template>nature/pine</Template>
      <Position x="18.47" z="73.56" scale="1.02"/>
      <Orientation y="-1.065"/>
    </Entity>
    <Entity uid="168964093">
      <Template>nature/pine</Template>
      <Position x="6.23" z="69.03" scale="0.98"/>
      <Orientation y="-1.159"/>
    </Entity>
    <Entity uid="170781132">
      <Template>nature/pine</Template>
      <Position x="66.95" z="93.54" scale="1.04"/>
      <Orientation y="0.921"/>
    </Entity>
    <Entity uid="171444856">
      <Template>nature/pine</Template>
      <Position x="125.25" z="70.56" scale="1.13"/>
      <Orientation y="-0.313"/>
    </Entity>
    <Entity uid="171860098">
      <Template>nature/pine</Template>
      <Position x="46.33" z="100.21" scale="0.90"/>
      <Orientation y="-2.728"/>
    </Entity>
    <Entity uid="172210530">
      <Template>nature/pine</Template>
      <Position x="45.35" z="95.97" scale="1.13"/>
      <Orientation y="0.710"/>
    </Entity>
    <Entity uid="173333396">
      <Template>nature/birch</Template>
      <Position x="32.56" z="53.86" scale="1.11"/>
      <Orientation y="-0.314"/>
    </Entity>
    <Entity uid="173954972">
      <Template>nature/birch</Template>
      <Position x="100.37" z="49.19" scale="1.06"/>
      <Orientation y="-0.001"/>
    </Entity>
    <Entity uid="175120291">
      <Template>nature/oak</Template>
      <Position x="105.53" z="80.82" scale="0.88"/>
      <Orientation y="1.266"/>
    </Entity>
    <Entity uid="177518322">
      <Template>nature/pine</Template>
      <Position x="113.79" z="126.25" scale="1.05"/>
      <Orientation y="-0.033"/>
    </Entity>
    <Entity uid="178544187">
      <Template>nature/birch</Template>
      <Position x="111.00" z="61.26" scale="0.88"/>
      <Orientation y="-0.056"/>
    </Entity>
    <Entity uid="179136653">
      <Template>nature/pine</Template>
      <Position x="15.10" z="67.72" scale="0.93"/>
      <Orientation y="-2.223"/>
    </Entity>
    <Entity uid="180783569">
      <Template>nature/pine</Template>
      <Position x="21.91" z="85.90" scale="1.10"/>
      <Orientation y="-1.877"/>
    </Entity>
    <Entity uid="181328689">
      <Template>nature/pine</Template>
      <Position x="112.10" z="85.15" scale="0.97"/>
      <Orientation y="-3.016"/>
    </Entity>
    <Entity uid="183059874">
      <Template>nature/pine</Template>
      <Position x="66.54" z="102.98" scale="0.99"/>
      <Orientation y="2.589"/>
    </Entity>
    <Entity uid="183294440">
      <Template>nature/pine</Template>
      <Position x="45.85" z="84.70" scale="1.08"/>
      <Orientation y="2.080"/>
    </Entity>
    <Entity uid="184358096">
      <Template>nature/oak</Template>
      <Position x="91.34" z="91.87" scale="1.04"/>
      <Orientation y="0.882"/>
    </Entity>
    <Entity uid="186197877">
      <Template>nature/oak</Template>
      <Position x="12.70" z="59.74" scale="1.00"/>
      <Orientation y="1.277"/>
    </Entity>
    <Entity uid="187551975">
      <Template>nature/birch</Template>
      <Position x="106.34" z="47.89" scale="0.99"/>
      <Orientation y="2.989"/>
    </Entity>
    <Entity uid="188681070">
      <Template>nature/oak</Template>
      <Position x="34.03" z="79.84" scale="1.07"/>
      <Orientation y="1.116"/>
    </Entity>
    <Entity uid="193017299">
      <Template>nature/oak</Template>
      <Position x="97.69" z="92.60" scale="1.00"/>
      <Orientation y="0.570"/>
    </Entity>
    <Entity uid="193040230">
      <Template>nature/oak</Template>
      <Position x="37.15" z="75.33" scale="1.06"/>
      <Orientation y="1.093"/>
    </Entity>
    <Entity uid="194473619">
      <Template>nature/birch</Template>
      <Position x="102.92" z="68.96" scale="0.94"/>
      <Orientation y="1.321"/>
    </Entity>
    <Entity uid="194793414">
      <Template>nature/oak</Template>
      <Position x="10.60" z="62.10" scale="0.99"/>
      <Orientation y="-0.370"/>
    </Entity>
    <Entity uid="196444127">
      <Template>nature/oak</Template>
      <Position x="41.74" z="67.42" scale="0.86"/>
      <Orientation y="-1.915"/>
    </Entity>
    <Entity uid="196660729">
      <Template>nature/pine</Template>
      <Position x="21.48" z="76.71" scale="1.13"/>
      <Orientation y="-1.500"/>
    </Entity>
    <Entity uid="197387300">
      <Template>nature/pine</Template>
      <Position x="60.07" z="92.63" scale="1.00"/>
      <Orientation y="3.005"/>
    </Entity>
    <Entity uid="197579313">
      <Template>nature/pine</Template>
      <Position x="3.05" z="63.02" scale="0.91"/>
      <Orientation y="1.194"/>
    </Entity>
    <Entity uid="197774917">
      <Template>nature/pine</Template>
      <Position x="119.05" z="66.53" scale="1.01"/>
      <Orientation y="-2.238"/>
    </Entity>
    <Entity uid="197952239">
      <Template>nature/pine</Template>
      <Position x="68.91" z="96.58" scale="1.10"/>
      <Orientation y="-0.287"/>
    </Entity>
    <Entity uid="198311713">
      <Template>nature/pine</Template>
      <Position x="15.71" z="76.18" scale="1.00"/>
      <Orientation y="0.069"/>
    </Entity>
    <Entity uid="198803364">
      <Template>nature/pine</Template>
      <Position x="27.90" z="93.31" scale="1.04"/>
      <Orientation y="2.618"/>
    </Entity>
    <Entity uid="200195164">
      <Template>nature/pine</Template>
      <Position x="39.70" z="92.00" scale="1.11"/>
      <Orientation y="-0.166"/>
    </Entity>
    <Entity uid="200392846">
      <Template>nature/pine</Template>
      <Position x="20.49" z="82.68" scale="0.96"/>
      <Orientation y="0.764"/>
    </Entity>
    <Entity uid="202312948">
      <Template>nature/pine</Template>
      <Position x="54.76" z="102.76" scale="1.02"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="202485900">
      <Template>nature/pine</Template>
      <Position x="54.81" z="96.49" scale="1.03"/>
      <Orientation y="-0.265"/>
    </Entity>
    <Entity uid="202960226">
      <Template>nature/oak</Template>
      <Position x="105.10" z="53.37" scale="1.04"/>
      <Orientation y="2.294"/>
    </Entity>
    <Entity uid="203255425">
      <Template>nature/pine</Template>
      <Position x="33.69" z="83.78" scale="0.88"/>
      <Orientation y="0.400"/>
    </Entity>
    <Entity uid="204714573">
      <Template>nature/oak</Template>
      <Position x="85.16" z="95.68" scale="1.13"/>
      <Orientation y="1.581"/>
    </Entity>
    <Entity uid="205617849">
      <Template>nature/pine</Template>
      <Position x="91.48" z="100.96" scale="0.88"/>
      <Orientation y="0.052"/>
    </Entity>
    <Entity uid="206304580">
      <Template>nature/pine</Template>
      <Position x="41.27" z="95.27" scale="1.08"/>
      <Orientation y="1.598"/>
    </Entity>
    <Entity uid="208489491">
      <Template>nature/pine</Template>
      <Position x="12.54" z="84.89" scale="1.11"/>
      <Orientation y="-3.043"/>
    </Entity>
    <Entity uid="209616733">
      <Template>nature/oak</Template>
      <Position x="15.77" z="60.27" scale="0.91"/>
      <Orientation y="-2.049"/>
    </Entity>
    <Entity uid="209659588">
      <Template>nature/pine</Template>
      <Position x="14.10" z="63.66" scale="1.12"/>
      <Orientation y="2.413"/>
    </Entity>
    <Entity uid="210367462">
      <Template>nature/oak</Template>
      <Position x="92.57" z="72.90" scale="1.07"/>
      <Orientation y="0.789"/>
    </Entity>
    <Entity uid="212504307">
      <Template>nature/pine</Template>
      <Position x="71.31" z="93.34" scale="1.07"/>
      <Orientation y="1.396"/>
    </Entity>
    <Entity uid="213575558">
      <Template>nature/oak</Template>
      <Position x="113.04" z="69.52" scale="0.91"/>
      <Orientation y="-1.277"/>
    </Entity>
    <Entity uid="215690227">
      <Template>nature/pine</Template>
      <Position x="43.27" z="92.67" scale="0.93"/>
      <Orientation y="-3.072"/>
    </Entity>
    <Entity uid="218465406">
      <Template>nature/birch</Template>
      <Position x="102.04" z="51.94" scale="0.86"/>
      <Orientation y="1.870"/>
    </Entity>
    <Entity uid="219331013">
      <Template>nature/oak</Template>
      <Position x="22.27" z="70.16" scale="1.11"/>
      <Orientation y="1.017"/>
    </Entity>
    <Entity uid="221042569">
      <Template>nature/pine</Template>
      <Position x="45.58" z="75.39" scale="0.96"/>
      <Orientation y="-2.800"/>
    </Entity>
    <Entity uid="223235697">
      <Template>nature/pine</Template>
      <Position x="50.39" z="95.20" scale="0.94"/>
      <Orientation y="-1.667"/>
    </Entity>
    <Entity uid="224311573">
      <Template>nature/pine</Template>
      <Position x="11.60" z="75.50" scale="1.07"/>
      <Orientation y="2.100"/>
    </Entity>
    <Entity uid="224665845">
      <Template>nature/pine</Template>
      <Position x="60.82" z="101.60" scale="0.95"/>
      <Orientation y="-2.950"/>
    </Entity>
    <Entity uid="224993125">
      <Template>nature/pine</Template>
      <Position x="27.31" z="80.35" scale="1.06"/>
      <Orientation y="-1.504"/>
    </Entity>
    <Entity uid="228212614">
      <Template>nature/birch</Template>
      <Position x="34.51" z="60.61" scale="0.89"/>
      <Orientation y="-1.279"/>
    </Entity>
    <Entity uid="228928931">
      <Template>nature/birch</Template>
      <Position x="39.31" z="49.24" scale="0.92"/>
      <Orientation y="-1.727"/>
    </Entity>
    <Entity uid="229827753">
      <Template>nature/oak</Template>
      <Position x="122.29" z="61.19" scale="0.86"/>
      <Orientation y="-1.118"/>
    </Entity>
    <Entity uid="230353917">
      <Template>nature/oak</Template>
      <Position x="2.92" z="45.36" scale="1.07"/>
      <Orientation y="-2.386"/>
    </Entity>
    <Entity uid="230666608">
      <Template>nature/oak</Template>
      <Position x="33.66" z="87.34" scale="0.98"/>
      <Orientation y="0.752"/>
    </Entity>
    <Entity uid="234269341">
      <Template>nature/pine</Template>
      <Position x="113.68" z="78.87" scale="1.10"/>
      <Orientation y="1.608"/>
    </Entity>
    <Entity uid="235455892">
      <Template>nature/birch</Template>
      <Position x="28.30" z="62.21" scale="0.90"/>
      <Orientation y="-2.703"/>
    </Entity>
    <Entity uid="235591658">
      <Template>nature/birch</Template>
      <Position x="33.73" z="69.40" scale="1.03"/>
      <Orientation y="-1.327"/>
    </Entity>
    <Entity uid="237981822">
      <Template>nature/birch</Template>
      <Position x="95.63" z="60.87" scale="1.01"/>
      <Orientation y="1.887"/>
    </Entity>
    <Entity uid="240729275">
      <Template>nature/pine</Template>
      <Position x="38.40" z="88.74" scale="0.96"/>
      <Orientation y="-2.570"/>
    </Entity>
    <Entity uid="240969389">
      <Template>nature/oak</Template>
      <Position x="46.67" z="43.82" scale="0.91"/>
      <Orientation y="-1.857"/>
    </Entity>
    <Entity uid="241196333">
      <Template>nature/oak</Template>
      <Position x="115.15" z="67.26" scale="1.09"/>
      <Orientation y="-0.434"/>
    </Entity>
    <Entity uid="244727778">
      <Template>nature/oak</Template>
      <Position x="120.16" z="47.89" scale="1.05"/>
      <Orientation y="1.892"/>
    </Entity>
    <Entity uid="246458180">
      <Template>nature/pine</Template>
      <Position x="105.34" z="90.60" scale="0.86"/>
      <Orientation y="1.841"/>
    </Entity>
    <Entity uid="250579445">
      <Template>nature/pine</Template>
      <Position x="37.00" z="86.07" scale="1.11"/>
      <Orientation y="-3.031"/>
    </Entity>
    <Entity uid="252371210">
      <Template>nature/birch</Template>
      <Position x="36.14" z="46.89" scale="1.14"/>
      <Orientation y="2.797"/>
    </Entity>
    <Entity uid="253961202">
      <Template>nature/birch</Template>
      <Position x="106.31" z="74.23" scale="0.94"/>
      <Orientation y="0.622"/>
    </Entity>
    <Entity uid="254910064">
      <Template>nature/pine</Template>
      <Position x="66.10" z="99.06" scale="1.01"/>
      <Orientation y="-0.595"/>
    </Entity>
    <Entity uid="255599228">
      <Template>nature/oak</Template>
      <Position x="124.58" z="56.19" scale="0.99"/>
      <Orientation y="3.127"/>
    </Entity>
    <Entity uid="255746125">
      <Template>nature/pine</Template>
      <Position x="126.22" z="63.92" scale="0.97"/>
      <Orientation y="1.290"/>
    </Entity>
    <Entity uid="256402506">
      <Template>nature/birch</Template>
      <Position x="34.10" z="64.38" scale="0.94"/>
      <Orientation y="-2.947"/>
    </Entity>
    <Entity uid="258074475">
      <Template>nature/pine</Template>
      <Position x="119.91" z="79.07" scale="1.15"/>
      <Orientation y="-3.133"/>
    </Entity>
    <Entity uid="260940837">
      <Template>nature/pine</Template>
      <Position x="116.95" z="77.96" scale="0.87"/>
      <Orientation y="-1.405"/>
    </Entity>
    <Entity uid="260992494">
      <Template>nature/pine</Template>
      <Position x="51.56" z="89.29" scale="0.97"/>
      <Orientation y="-0.864"/>
    </Entity>
    <Entity uid="263400335">
      <Template>nature/birch</Template>
      <Position x="94.35" z="65.30" scale="1.13"/>
      <Orientation y="2.282"/>
    </Entity>
    <Entity uid="263632083">
      <Template>nature/birch</Template>
      <Position x="99.01" z="61.80" scale="0.92"/>
      <Orientation y="-0.466"/>
    </Entity>
    <Entity uid="264281688">
      <Template>nature/birch</Template>
      <Position x="27.14" z="65.25" scale="0.95"/>
      <Orientation y="1.171"/>
    </Entity>
    <Entity uid="265631797">
      <Template>nature/birch</Template>
      <Position x="30.64" z="72.11" scale="1.13"/>
      <Orientation y="-1.091"/>
    </Entity>
    <Entity uid="266258543">
      <Template>nature/oak</Template>
      <Position x="109.54" z="48.02" scale="0.99"/>
      <Orientation y="-0.260"/>
    </Entity>
    <Entity uid="269031975">
      <Template>nature/oak</Template>
      <Position x="100.49" z="86.55" scale="0.86"/>
      <Orientation y="-2.164"/>
    </Entity>
    <Entity uid="270977247">
      <Template>nature/pine</Template>
      <Position x="3.08" z="66.24" scale="1.05"/>
      <Orientation y="-1.869"/>
    </Entity>
    <Entity uid="271250981">
      <Template>nature/birch</Template>
      <Position x="90.12" z="87.61" scale="0.90"/>
      <Orientation y="0.785"/>
    </Entity>
    <Entity uid="273809360">
      <Template>nature/oak</Template>
      <Position x="4.14" z="41.71" scale="1.03"/>
      <Orientation y="-0.088"/>
    </Entity>
    <Entity uid="274140336">
      <Template>nature/birch</Template>
      <Position x="23.62" z="57.07" scale="1.11"/>
      <Orientation y="-0.402"/>
    </Entity>
    <Entity uid="275336231">
      <Template>nature/oak</Template>
      <Position x="30.28" z="85.48" scale="0.93"/>
      <Orientation y="0.911"/>
    </Entity>
    <Entity uid="275394329">
      <Template>nature/birch</Template>
      <Position x="94.62" z="84.54" scale="1.14"/>
      <Orientation y="2.877"/>
    </Entity>
    <Entity uid="276630632">
      <Template>nature/birch</Template>
      <Position x="116.41" z="45.23" scale="1.10"/>
      <Orientation y="1.744"/>
    </Entity>
    <Entity uid="276942134">
      <Template>nature/birch</Template>
      <Position x="97.30" z="54.36" scale="1.04"/>
      <Orientation y="1.553"/>
    </Entity>
    <Entity uid="277814312">
      <Template>nature/pine</Template>
      <Position x="9.53" z="68.37" scale="0.98"/>
      <Orientation y="1.596"/>
    </Entity>
    <Entity uid="278882579">
      <Template>nature/pine</Template>
      <Position x="42.69" z="98.41" scale="0.88"/>
      <Orientation y="2.172"/>
    </Entity>
    <Entity uid="279527343">
      <Template>nature/pine</Template>
      <Position x="89.42" z="97.75" scale="1.09"/>
      <Orientation y="-2.871"/>
    </Entity>
    <Entity uid="280148903">
      <Template>nature/oak</Template>
      <Position x="43.24" z="82.72" scale="1.10"/>
      <Orientation y="2.173"/>
    </Entity>
    <Entity uid="281817244">
      <Template>nature/pine</Template>
      <Position x="111.52" z="124.22" scale="0.88"/>
      <Orientation y="2.308"/>
    </Entity>
    <Entity uid="283824570">
      <Template>nature/birch</Template>
      <Position x="104.60" z="66.32" scale="1.13"/>
      <Orientation y="2.220"/>
    </Entity>
    <Entity uid="287829286">
      <Template>nature/pine</Template>
      <Position x="57.88" z="94.91" scale="0.85"/>
      <Orientation y="0.501"/>
    </Entity>
    <Entity uid="288650246">
      <Template>nature/oak</Template>
      <Position x="114.46" z="60.19" scale="1.06"/>
      <Orientation y="0.119"/>
    </Entity>
    <Entity uid="291041029">
      <Template>nature/oak</Template>
      <Position x="122.16" z="44.37" scale="0.94"/>
      <Orientation y="0.372"/>
    </Entity>
    <Entity uid="291282629">
      <Template>nature/birch</Template>
      <Position x="32.73" z="76.00" scale="1.14"/>
      <Orientation y="0.468"/>
    </Entity>
    <Entity uid="292108586">
      <Template>nature/pine</Template>
      <Position x="124.64" z="74.44" scale="0.98"/>
      <Orientation y="2.079"/>
    </Entity>
    <Entity uid="295352055">
      <Template>nature/pine</Template>
      <Position x="119.13" z="82.48" scale="0.96"/>
      <Orientation y="3.139"/>
    </Entity>
    <Entity uid="296351552">
      <Template>nature/oak</Template>
      <Position x="82.71" z="98.20" scale="1.01"/>
      <Orientation y="2.353"/>
    </Entity>
    <Entity uid="296450148">
      <Template>nature/birch</Template>
      <Position x="99.61" z="68.74" scale="1.09"/>
      <Orientation y="-0.844"/>
    </Entity>
    <Entity uid="298310782">
      <Template>nature/oak</Template>
      <Position x="94.84" z="91.51" scale="1.05"/>
      <Orientation y="-2.040"/>
    </Entity>
    <Entity uid="298674890">
      <Template>nature/oak</Template>
      <Position x="16.43" z="56.13" scale="1.01"/>
      <Orientation y="-2.547"/>
    </Entity>
    <Entity uid="304133405">
      <Template>nature/pine</Template>
      <Position x="12.30" z="78.92" scale="1.11"/>
      <Orientation y="0.143"/>
    </Entity>
    <Entity uid="304538244">
      <Template>nature/oak</Template>
      <Position x="40.69" z="70.30" scale="0.88"/>
      <Orientation y="1.613"/>
    </Entity>
    <Entity uid="305750143">
      <Template>nature/pine</Template>
      <Position x="33.78" z="90.47" scale="1.10"/>
      <Orientation y="0.980"/>
    </Entity>
    <Entity uid="309267486">
      <Template>nature/birch</Template>
      <Position x="112.99" z="53.15" scale="1.00"/>
      <Orientation y="0.954"/>
    </Entity>
    <Entity uid="309450362">
      <Template>nature/birch</Template>
      <Position x="29.54" z="55.96" scale="0.98"/>
      <Orientation y="-0.442"/>
    </Entity>
    <Entity uid="310530908">
      <Template>nature/pine</Template>
      <Position x="22.33" z="79.76" scale="0.93"/>
      <Orientation y="1.126"/>
    </Entity>
    <Entity uid="311410698">
      <Template>nature/pine</Template>
      <Position x="43.47" z="87.15" scale="1.06"/>
      <Orientation y="-2.110"/>
    </Entity>
    <Entity uid="312037350">
      <Template>nature/pine</Template>
      <Position x="94.78" z="99.87" scale="0.92"/>
      <Orientation y="1.727"/>
    </Entity>
    <Entity uid="312957198">
      <Template>nature/pine</Template>
      <Position x="24.87" z="88.47" scale="1.04"/>
      <Orientation y="0.977"/>
    </Entity>
    <Entity uid="314653154">
      <Template>nature/birch</Template>
      <Position x="108.35" z="59.23" scale="0.87"/>
      <Orientation y="-2.571"/>
    </Entity>
    <Entity uid="315355741">
      <Template>nature/pine</Template>
      <Position x="114.62" z="83.43" scale="0.90"/>
      <Orientation y="0.558"/>
    </Entity>
    <Entity uid="316950507">
      <Template>nature/birch</Template>
      <Position x="110.21" z="67.81" scale="1.03"/>
      <Orientation y="-0.607"/>
    </Entity>
    <Entity uid="318271871">
      <Template>nature/pine</Template>
      <Position x="63.31" z="93.59" scale="0.93"/>
      <Orientation y="-0.240"/>
    </Entity>
    <Entity uid="319606926">
      <Template>nature/pine</Template>
      <Position x="112.20" z="75.71" scale="1.02"/>
      <Orientation y="-0.778"/>
    </Entity>
    <Entity uid="320084186">
      <Template>nature/pine</Template>
      <Position x="117.41" z="74.05" scale="1.00"/>
      <Orientation y="2.736"/>
    </Entity>
    <Entity uid="320781577">
      <Template>nature/pine</Template>
      <Position x="30.02" z="97.25" scale="1.06"/>
      <Orientation y="2.299"/>
    </Entity>
    <Entity uid="323305077">
      <Template>nature/birch</Template>
      <Position x="82.77" z="85.57" scale="1.09"/>
      <Orientation y="-2.786"/>
    </Entity>
    <Entity uid="323757818">
      <Template>nature/pine</Template>
      <Position x="34.92" z="94.47" scale="1.04"/>
      <Orientation y="0.351"/>
    </Entity>
    <Entity uid="324334953">
      <Template>nature/pine</Template>
      <Position x="31.56" z="122.54" scale="1.03"/>
      <Orientation y="-2.804"/>
    </Entity>
    <Entity uid="328142069">
      <Template>nature/oak</Template>
      <Position x="24.56" z="73.19" scale="0.98"/>
      <Orientation y="3.047"/>
    </Entity>
    <Entity uid="329909456">
      <Template>nature/birch</Template>
      <Position x="106.88" z="62.32" scale="0.86"/>
      <Orientation y="2.112"/>
    </Entity>
    <Entity uid="330090113">
      <Template>nature/oak</Template>
      <Position x="110.43" z="72.23" scale="1.11"/>
      <Orientation y="1.290"/>
    </Entity>
    <Entity uid="330848653">
      <Template>nature/birch</Template>
      <Position x="103.53" z="62.65" scale="0.97"/>
      <Orientation y="1.853"/>
    </Entity>
    <Entity uid="332129228">
      <Template>nature/oak</Template>
      <Position x="36.34" z="82.10" scale="1.04"/>
      <Orientation y="-2.901"/>
    </Entity>
    <Entity uid="333114706">
      <Template>nature/pine</Template>
      <Position x="11.24" z="65.35" scale="1.01"/>
      <Orientation y="1.073"/>
    </Entity>
    <Entity uid="333249039">
      <Template>nature/pine</Template>
      <Position x="105.51" z="86.18" scale="1.12"/>
      <Orientation y="-1.986"/>
    </Entity>
    <Entity uid="335690176">
      <Template>nature/birch</Template>
      <Position x="83.92" z="92.91" scale="1.04"/>
      <Orientation y="-1.454"/>
    </Entity>
    <Entity uid="337332633">
      <Template>nature/birch</Template>
      <Position x="26.38" z="59.36" scale="1.06"/>
      <Orientation y="-1.588"/>
    </Entity>
    <Entity uid="337638079">
      <Template>nature/birch</Template>
      <Position x="29.42" z="52.71" scale="1.01"/>
      <Orientation y="-2.269"/>
    </Entity>
    <Entity uid="339587302">
      <Template>nature/oak</Template>
      <Position x="21.28" z="63.51" scale="1.14"/>
      <Orientation y="-2.510"/>
    </Entity>
    <Entity uid="339881254">
      <Template>nature/birch</Template>
      <Position x="98.59" z="45.74" scale="1.05"/>
      <Orientation y="1.959"/>
    </Entity>
    <Entity uid="340410499">
      <Template>nature/pine</Template>
      <Position x="51.43" z="104.92" scale="1.08"/>
      <Orientation y="-0.893"/>
    </Entity>
    <Entity uid="342936636">
      <Template>nature/pine</Template>
      <Position x="75.21" z="100.75" scale="0.98"/>
      <Orientation y="-0.553"/>
    </Entity>
    <Entity uid="346763695">
      <Template>nature/oak</Template>
      <Position x="116.15" z="53.94" scale="0.93"/>
      <Orientation y="0.394"/>
    </Entity>
    <Entity uid="347838409">
      <Template>nature/oak</Template>
      <Position x="31.32" z="31.66" scale="1.03"/>
      <Orientation y="-2.276"/>
    </Entity>
    <Entity uid="348229751">
      <Template>nature/birch</Template>
      <Position x="16.34" z="5.05" scale="1.02"/>
      <Orientation y="-0.954"/>
    </Entity>
    <Entity uid="348645624">
      <Template>nature/oak</Template>
      <Position x="86.65" z="25.03" scale="1.05"/>
      <Orientation y="1.332"/>
    </Entity>
    <Entity uid="350431858">
      <Template>nature/oak</Template>
      <Position x="15.71" z="30.31" scale="0.86"/>
      <Orientation y="0.593"/>
    </Entity>
    <Entity uid="350784186">
      <Template>nature/oak</Template>
      <Position x="98.91" z="26.25" scale="1.05"/>
      <Orientation y="-0.801"/>
    </Entity>
    <Entity uid="351422821">
      <Template>nature/oak</Template>
      <Position x="66.90" z="28.90" scale="0.93"/>
      <Orientation y="0.598"/>
    </Entity>
    <Entity uid="351482550">
      <Template>nature/bush</Template>
      <Position x="96.98" z="57.77" scale="0.86"/>
      <Orientation y="-0.467"/>
    </Entity>
    <Entity uid="352317283">
      <Template>nature/bush</Template>
      <Position x="93.82" z="48.41" scale="1.08"/>
      <Orientation y="0.912"/>
    </Entity>
    <Entity uid="352765377">
      <Template>nature/bush</Template>
      <Position x="83.20" z="82.61" scale="1.12"/>
      <Orientation y="2.846"/>
    </Entity>
    <Entity uid="353387978">
      <Template>nature/bush</Template>
      <Position x="24.52" z="93.97" scale="1.01"/>
      <Orientation y="-3.124"/>
    </Entity>
    <Entity uid="354537780">
      <Template>nature/bush</Template>
      <Position x="87.06" z="78.66" scale="0.94"/>
      <Orientation y="-1.906"/>
    </Entity>
    <Entity uid="355058143">
      <Template>nature/bush</Template>
      <Position x="98.93" z="41.45" scale="0.89"/>
      <Orientation y="1.216"/>
    </Entity>
    <Entity uid="356183280">
      <Template>nature/bush</Template>
      <Position x="92.25" z="64.11" scale="1.14"/>
      <Orientation y="0.760"/>
    </Entity>
    <Entity uid="356610777">
      <Template>nature/bush</Template>
      <Position x="11.28" z="81.42" scale="0.99"/>
      <Orientation y="-0.654"/>
    </Entity>
    <Entity uid="356814907">
      <Template>nature/bush</Template>
      <Position x="104.61" z="43.97" scale="0.88"/>
      <Orientation y="0.940"/>
    </Entity>
    <Entity uid="357740924">
      <Template>nature/flowers</Template>
      <Position x="12.20" z="37.19" scale="0.97"/>
      <Orientation y="1.667"/>
    </Entity>
    <Entity uid="358420112">
      <Template>nature/flowers</Template>
      <Position x="62.68" z="14.04" scale="1.08"/>
      <Orientation y="0.129"/>
    </Entity>
    <Entity uid="358600834">
      <Template>nature/flowers</Template>
      <Position x="83.81" z="23.58" scale="1.09"/>
      <Orientation y="1.280"/>
    </Entity>
    <Entity uid="359332303">
      <Template>nature/flowers</Template>
      <Position x="66.18" z="83.16" scale="0.87"/>
      <Orientation y="-0.444"/>
    </Entity>
    <Entity uid="361722399">
      <Template>nature/flowers</Template>
      <Position x="72.51" z="27.08" scale="0.95"/>
      <Orientation y="-1.583"/>
    </Entity>
    <Entity uid="362606278">
      <Template>nature/flowers</Template>
      <Position x="57.94" z="7.34" scale="0.91"/>
      <Orientation y="2.215"/>
    </Entity>
    <Entity uid="363694713">
      <Template>nature/flowers</Template>
      <Position x="85.50" z="14.59" scale="1.08"/>
      <Orientation y="0.830"/>
    </Entity>
    <Entity uid="367461889">
      <Template>nature/flowers</Template>
      <Position x="89.37" z="22.91" scale="0.97"/>
      <Orientation y="2.139"/>
    </Entity>
    <Entity uid="367462588">
      <Template>nature/flowers</Template>
      <Position x="64.95" z="2.69" scale="1.04"/>
      <Orientation y="1.760"/>
    </Entity>
    <Entity uid="367894489">
      <Template>nature/flowers</Template>
      <Position x="110.96" z="27.27" scale="0.88"/>
      <Orientation y="-0.088"/>
    </Entity>
    <Entity uid="368235385">
      <Template>nature/flowers</Template>
      <Position x="78.33" z="26.40" scale="0.92"/>
      <Orientation y="-0.880"/>
    </Entity>
    <Entity uid="369965992">
      <Template>nature/flowers</Template>
      <Position x="101.46" z="26.66" scale="0.89"/>
      <Orientation y="0.448"/>
    </Entity>
    <Entity uid="372170342">
      <Template>nature/flowers</Template>
      <Position x="8.73" z="4.50" scale="1.01"/>
      <Orientation y="2.710"/>
    </Entity>
    <Entity uid="372874303">
      <Template>nature/flowers</Template>
      <Position x="6.75" z="3.26" scale="0.89"/>
      <Orientation y="-2.288"/>
    </Entity>
    <Entity uid="374199658">
      <Template>nature/flowers</Template>
      <Position x="68.12" z="12.75" scale="1.07"/>
      <Orientation y="-2.520"/>
    </Entity>
    <Entity uid="376643535">
      <Template>nature/flowers</Template>
      <Position x="62.24" z="10.81" scale="0.88"/>
      <Orientation y="-1.788"/>
    </Entity>
    <Entity uid="376657415">
      <Template>nature/flowers</Template>
      <Position x="123.09" z="15.59" scale="0.86"/>
      <Orientation y="1.202"/>
    </Entity>
    <Entity uid="377139209">
      <Template>nature/flowers</Template>
      <Position x="37.26" z="51.95" scale="0.93"/>
      <Orientation y="-2.531"/>
    </Entity>
    <Entity uid="378203853">
      <Template>nature/flowers</Template>
      <Position x="57.83" z="2.21" scale="1.13"/>
      <Orientation y="-1.822"/>
    </Entity>
    <Entity uid="379899148">
      <Template>nature/flowers</Template>
      <Position x="79.17" z="61.09" scale="1.05"/>
      <Orientation y="2.300"/>
    </Entity>
    <Entity uid="381264382">
      <Template>nature/flowers</Template>
      <Position x="3.98" z="1.69" scale="0.93"/>
      <Orientation y="1.146"/>
    </Entity>
    <Entity uid="381768909">
      <Template>nature/flowers</Template>
      <Position x="67.93" z="10.38" scale="0.86"/>
      <Orientation y="-0.861"/>
    </Entity>
    <Entity uid="383879936">
      <Template>nature/flowers</Template>
      <Position x="102.76" z="23.84" scale="0.98"/>
      <Orientation y="-2.616"/>
    </Entity>
    <Entity uid="386126345">
      <Template>nature/flowers</Template>
      <Position x="52.59" z="80.26" scale="0.98"/>
      <Orientation y="2.257"/>
    </Entity>
    <Entity uid="386357322">
      <Template>nature/flowers</Template>
      <Position x="75.25" z="24.31" scale="0.87"/>
      <Orientation y="0.058"/>
    </Entity>
    <Entity uid="388479704">
      <Template>nature/flowers</Template>
      <Position x="2.51" z="36.69" scale="0.86"/>
      <Orientation y="3.007"/>
    </Entity>
    <Entity uid="392482777">
      <Template>nature/flowers</Template>
      <Position x="119.82" z="10.18" scale="1.01"/>
      <Orientation y="-1.560"/>
    </Entity>
    <Entity uid="392981167">
      <Template>nature/flowers</Template>
      <Position x="118.34" z="13.16" scale="1.12"/>
      <Orientation y="3.019"/>
    </Entity>
    <Entity uid="393154856">
      <Template>nature/flowers</Template>
      <Position x="110.43" z="41.33" scale="1.08"/>
      <Orientation y="-1.722"/>
    </Entity>
    <Entity uid="395521954">
      <Template>nature/flowers</Template>
      <Position x="5.38" z="21.29" scale="0.96"/>
      <Orientation y="-2.875"/>
    </Entity>
    <Entity uid="395834809">
      <Template>nature/flowers</Template>
      <Position x="124.99" z="122.99" scale="0.95"/>
      <Orientation y="-1.078"/>
    </Entity>
    <Entity uid="396410511">
      <Template>nature/flowers</Template>
      <Position x="42.80" z="19.01" scale="0.99"/>
      <Orientation y="2.499"/>
    </Entity>
    <Entity uid="397191999">
      <Template>nature/flowers</Template>
      <Position x="94.88" z="24.95" scale="0.95"/>
      <Orientation y="2.756"/>
    </Entity>
    <Entity uid="397873629">
      <Template>nature/flowers</Template>
      <Position x="76.01" z="28.37" scale="1.06"/>
      <Orientation y="2.879"/>
    </Entity>
    <Entity uid="399725450">
      <Template>nature/flowers</Template>
      <Position x="74.67" z="10.77" scale="1.00"/>
      <Orientation y="1.280"/>
    </Entity>
    <Entity uid="405852834">
      <Template>nature/flowers</Template>
      <Position x="108.53" z="27.41" scale="0.98"/>
      <Orientation y="2.902"/>
    </Entity>
    <Entity uid="412009543">
      <Template>nature/flowers</Template>
      <Position x="94.78" z="5.08" scale="0.87"/>
      <Orientation y="-1.900"/>
    </Entity>
    <Entity uid="412940168">
      <Template>nature/flowers</Template>
      <Position x="63.89" z="88.51" scale="1.07"/>
      <Orientation y="0.944"/>
    </Entity>
    <Entity uid="414895297">
      <Template>nature/flowers</Template>
      <Position x="60.43" z="7.15" scale="0.90"/>
      <Orientation y="1.254"/>
    </Entity>
    <Entity uid="415157376">
      <Template>nature/flowers</Template>
      <Position x="59.27" z="3.91" scale="1.08"/>
      <Orientation y="1.106"/>
    </Entity>
    <Entity uid="415978526">
      <Template>nature/flowers</Template>
      <Position x="9.64" z="41.57" scale="0.95"/>
      <Orientation y="0.209"/>
    </Entity>
    <Entity uid="418253435">
      <Template>nature/flowers</Template>
      <Position x="53.98" z="78.63" scale="0.86"/>
      <Orientation y="0.052"/>
    </Entity>
    <Entity uid="419517774">
      <Template>nature/flowers</Template>
      <Position x="61.60" z="89.57" scale="1.11"/>
      <Orientation y="-2.594"/>
    </Entity>
    <Entity uid="420950806">
      <Template>nature/flowers</Template>
      <Position x="63.84" z="85.59" scale="1.00"/>
      <Orientation y="0.582"/>
    </Entity>
    <Entity uid="422273986">
      <Template>nature/flowers</Template>
      <Position x="1.68" z="2.31" scale="1.06"/>
      <Orientation y="2.722"/>
    </Entity>
    <Entity uid="423779066">
      <Template>nature/flowers</Template>
      <Position x="88.93" z="50.12" scale="1.12"/>
      <Orientation y="1.140"/>
    </Entity>
    <Entity uid="424424784">
      <Template>nature/flowers</Template>
      <Position x="71.53" z="1.86" scale="1.07"/>
      <Orientation y="2.324"/>
    </Entity>
    <Entity uid="426493627">
      <Template>nature/flowers</Template>
      <Position x="91.52" z="21.54" scale="0.90"/>
      <Orientation y="0.317"/>
    </Entity>
    <Entity uid="427931922">
      <Template>nature/flowers</Template>
      <Position x="64.56" z="9.95" scale="0.89"/>
      <Orientation y="-2.276"/>
    </Entity>
    <Entity uid="429106853">
      <Template>nature/flowers</Template>
      <Position x="45.60" z="69.66" scale="1.02"/>
      <Orientation y="0.512"/>
    </Entity>
    <Entity uid="431633496">
      <Template>nature/flowers</Template>
      <Position x="62.14" z="26.30" scale="0.95"/>
      <Orientation y="-1.770"/>
    </Entity>
    <Entity uid="431866894">
      <Template>nature/flowers</Template>
      <Position x="28.41" z="4.52" scale="1.08"/>
      <Orientation y="-0.951"/>
    </Entity>
    <Entity uid="431899441">
      <Template>nature/flowers</Template>
      <Position x="65.45" z="12.08" scale="0.88"/>
      <Orientation y="-2.007"/>
    </Entity>
    <Entity uid="432803045">
      <Template>nature/flowers</Template>
      <Position x="8.08" z="22.83" scale="1.11"/>
      <Orientation y="3.140"/>
    </Entity>
    <Entity uid="433314900">
      <Template>nature/flowers</Template>
      <Position x="86.73" z="17.83" scale="0.98"/>
      <Orientation y="2.073"/>
    </Entity>
    <Entity uid="434548897">
      <Template>nature/flowers</Template>
      <Position x="55.52" z="87.40" scale="0.86"/>
      <Orientation y="-1.606"/>
    </Entity>
    <Entity uid="435626065">
      <Template>nature/flowers</Template>
      <Position x="121.94" z="13.68" scale="1.11"/>
      <Orientation y="-2.420"/>
    </Entity>
    <Entity uid="437074030">
      <Template>nature/flowers</Template>
      <Position x="69.41" z="11.55" scale="0.85"/>
      <Orientation y="-1.038"/>
    </Entity>
    <Entity uid="438093142">
      <Template>nature/flowers</Template>
      <Position x="10.72" z="3.70" scale="0.98"/>
      <Orientation y="-1.386"/>
    </Entity>
    <Entity uid="439174959">
      <Template>nature/flowers</Template>
      <Position x="120.24" z="13.54" scale="0.88"/>
      <Orientation y="-2.894"/>
    </Entity>
    <Entity uid="442368091">
      <Template>nature/flowers</Template>
      <Position x="95.04" z="39.97" scale="0.88"/>
      <Orientation y="-0.330"/>
    </Entity>
    <Entity uid="442792048">
      <Template>nature/flowers</Template>
      <Position x="6.14" z="23.00" scale="1.08"/>
      <Orientation y="0.657"/>
    </Entity>
    <Entity uid="443355506">
      <Template>nature/flowers</Template>
      <Position x="92.80" z="15.50" scale="0.94"/>
      <Orientation y="1.259"/>
    </Entity>
    <Entity uid="446432464">
      <Template>nature/reeds</Template>
      <Position x="49.74" z="31.76" scale="1.03"/>
      <Orientation y="-0.241"/>
    </Entity>
    <Entity uid="447190735">
      <Template>nature/reeds</Template>
      <Position x="89.27" z="27.78" scale="1.00"/>
      <Orientation y="-1.763"/>
    </Entity>
    <Entity uid="447744826">
      <Template>nature/reeds</Template>
      <Position x="95.07" z="29.23" scale="0.90"/>
      <Orientation y="-2.357"/>
    </Entity>
    <Entity uid="449263374">
      <Template>nature/reeds</Template>
      <Position x="118.23" z="41.25" scale="0.91"/>
      <Orientation y="2.677"/>
    </Entity>
    <Entity uid="454871286">
      <Template>nature/reeds</Template>
      <Position x="21.34" z="44.63" scale="1.03"/>
      <Orientation y="0.052"/>
    </Entity>
    <Entity uid="455769886">
      <Template>nature/reeds</Template>
      <Position x="22.54" z="44.05" scale="1.05"/>
      <Orientation y="1.976"/>
    </Entity>
    <Entity uid="457293188">
      <Template>nature/reeds</Template>
      <Position x="16.59" z="53.38" scale="1.03"/>
      <Orientation y="1.822"/>
    </Entity>
    <Entity uid="457426177">
      <Template>nature/reeds</Template>
      <Position x="125.56" z="35.31" scale="0.95"/>
      <Orientation y="2.358"/>
    </Entity>
    <Entity uid="459941336">
      <Template>nature/reeds</Template>
      <Position x="69.86" z="38.73" scale="0.99"/>
      <Orientation y="0.847"/>
    </Entity>
    <Entity uid="467385862">
      <Template>nature/reeds</Template>
      <Position x="86.69" z="36.03" scale="0.99"/>
      <Orientation y="1.501"/>
    </Entity>
    <Entity uid="467951437">
      <Template>nature/reeds</Template>
      <Position x="76.59" z="30.73" scale="0.99"/>
      <Orientation y="-1.987"/>
    </Entity>
    <Entity uid="469345109">
      <Template>nature/reeds</Template>
      <Position x="88.64" z="36.58" scale="1.14"/>
      <Orientation y="0.915"/>
    </Entity>
    <Entity uid="469365350">
      <Template>nature/reeds</Template>
      <Position x="67.51" z="39.13" scale="1.07"/>
      <Orientation y="0.256"/>
    </Entity>
    <Entity uid="469967317">
      <Template>nature/reeds</Template>
      <Position x="46.14" z="41.13" scale="0.88"/>
      <Orientation y="-2.322"/>
    </Entity>
    <Entity uid="471921220">
      <Template>nature/reeds</Template>
      <Position x="91.64" z="27.85" scale="0.92"/>
      <Orientation y="2.664"/>
    </Entity>
    <Entity uid="471986982">
      <Template>nature/reeds</Template>
      <Position x="100.64" z="29.05" scale="0.99"/>
      <Orientation y="-1.555"/>
    </Entity>
    <Entity uid="472934360">
      <Template>nature/reeds</Template>
      <Position x="43.08" z="41.81" scale="1.09"/>
      <Orientation y="2.067"/>
    </Entity>
    <Entity uid="473148691">
      <Template>nature/reeds</Template>
      <Position x="119.70" z="32.80" scale="1.04"/>
      <Orientation y="-1.120"/>
    </Entity>
    <Entity uid="473389646">
      <Template>nature/reeds</Template>
      <Position x="120.90" z="33.00" scale="0.93"/>
      <Orientation y="-1.031"/>
    </Entity>
    <Entity uid="473890734">
      <Template>nature/reeds</Template>
      <Position x="118.41" z="32.35" scale="0.97"/>
      <Orientation y="1.246"/>
    </Entity>
    <Entity uid="473962456">
      <Template>nature/reeds</Template>
      <Position x="112.68" z="31.33" scale="0.86"/>
      <Orientation y="0.402"/>
    </Entity>
    <Entity uid="474683596">
      <Template>nature/reeds</Template>
      <Position x="110.92" z="39.11" scale="1.03"/>
      <Orientation y="-0.470"/>
    </Entity>
    <Entity uid="477169182">
      <Template>nature/reeds</Template>
      <Position x="74.24" z="30.79" scale="0.93"/>
      <Orientation y="3.018"/>
    </Entity>
    <Entity uid="477406418">
      <Template>nature/reeds</Template>
      <Position x="67.64" z="32.40" scale="0.87"/>
      <Orientation y="-2.217"/>
    </Entity>
    <Entity uid="477562379">
      <Template>nature/reeds</Template>
      <Position x="97.50" z="29.49" scale="0.98"/>
      <Orientation y="-2.480"/>
    </Entity>
    <Entity uid="479035726">
      <Template>nature/reeds</Template>
      <Position x="11.74" z="54.54" scale="1.03"/>
      <Orientation y="0.062"/>
    </Entity>
    <Entity uid="479221691">
      <Template>nature/reeds</Template>
      <Position x="55.43" z="32.80" scale="0.96"/>
      <Orientation y="-1.211"/>
    </Entity>
    <Entity uid="479298867">
      <Template>nature/reeds</Template>
      <Position x="53.17" z="32.67" scale="0.91"/>
      <Orientation y="2.852"/>
    </Entity>
    <Entity uid="479654329">
      <Template>nature/reeds</Template>
      <Position x="14.68" z="54.15" scale="1.04"/>
      <Orientation y="-0.582"/>
    </Entity>
    <Entity uid="479973485">
      <Template>nature/reeds</Template>
      <Position x="102.20" z="29.16" scale="1.05"/>
      <Orientation y="3.034"/>
    </Entity>
    <Entity uid="480134217">
      <Template>nature/reeds</Template>
      <Position x="110.44" z="30.87" scale="1.08"/>
      <Orientation y="-0.638"/>
    </Entity>
    <Entity uid="482041637">
      <Template>nature/reeds</Template>
      <Position x="51.05" z="40.30" scale="0.94"/>
      <Orientation y="2.618"/>
    </Entity>
    <Entity uid="483161866">
      <Template>nature/reeds</Template>
      <Position x="106.36" z="30.23" scale="1.13"/>
      <Orientation y="-0.593"/>
    </Entity>
    <Entity uid="485909507">
      <Template>nature/reeds</Template>
      <Position x="122.57" z="34.01" scale="1.13"/>
      <Orientation y="0.762"/>
    </Entity>
    <Entity uid="486729978">
      <Template>nature/reeds</Template>
      <Position x="70.49" z="31.12" scale="0.85"/>
      <Orientation y="-2.071"/>
    </Entity>
    <Entity uid="488427185">
      <Template>nature/reeds</Template>
      <Position x="65.72" z="32.01" scale="1.09"/>
      <Orientation y="1.727"/>
    </Entity>
    <Entity uid="488731150">
      <Template>nature/reeds</Template>
      <Position x="44.94" z="41.49" scale="1.05"/>
      <Orientation y="-2.062"/>
    </Entity>
    <Entity uid="490245840">
      <Template>nature/rocks</Template>
      <Position x="83.64" z="120.64" scale="1.02"/>
      <Orientation y="-1.367"/>
    </Entity>
    <Entity uid="495110902">
      <Template>nature/rocks</Template>
      <Position x="119.54" z="90.88" scale="0.98"/>
      <Orientation y="-2.765"/>
    </Entity>
    <Entity uid="495399505">
      <Template>nature/rocks</Template>
      <Position x="23.89" z="50.14" scale="1.10"/>
      <Orientation y="2.381"/>
    </Entity>
    <Entity uid="495423306">
      <Template>nature/rocks</Template>
      <Position x="14.29" z="43.86" scale="1.15"/>
      <Orientation y="2.104"/>
    </Entity>
    <Entity uid="497449616">
      <Template>nature/rocks</Template>
      <Position x="99.68" z="35.75" scale="1.03"/>
      <Orientation y="2.893"/>
    </Entity>
    <Entity uid="497574289">
      <Template>nature/rocks</Template>
      <Position x="100.72" z="90.60" scale="0.86"/>
      <Orientation y="0.717"/>
    </Entity>
    <Entity uid="498662587">
      <Template>nature/rocks</Template>
      <Position x="39.32" z="44.09" scale="1.14"/>
      <Orientation y="-3.026"/>
    </Entity>
    <Entity uid="500452858">
      <Template>nature/rocks</Template>
      <Position x="81.64" z="114.43" scale="1.09"/>
      <Orientation y="-3.015"/>
    </Entity>
    <Entity uid="501323263">
      <Template>nature/rocks</Template>
      <Position x="58.72" z="116.91" scale="0.93"/>
      <Orientation y="-1.603"/>
    </Entity>
    <Entity uid="503491541">
      <Template>nature/rocks</Template>
      <Position x="12.15" z="94.68" scale="1.04"/>
      <Orientation y="-2.876"/>
    </Entity>
    <Entity uid="503556234">
      <Template>nature/rocks</Template>
      <Position x="7.51" z="97.51" scale="1.06"/>
      <Orientation y="1.084"/>
    </Entity>
    <Entity uid="506163339">
      <Template>nature/rocks</Template>
      <Position x="23.15" z="109.42" scale="0.93"/>
      <Orientation y="0.429"/>
    </Entity>
    <Entity uid="506566823">
      <Template>nature/rocks</Template>
      <Position x="70.50" z="119.42" scale="1.14"/>
      <Orientation y="0.693"/>
    </Entity>
    <Entity uid="509073555">
      <Template>nature/rocks</Template>
      <Position x="87.10" z="109.84" scale="1.07"/>
      <Orientation y="2.124"/>
    </Entity>
    <Entity uid="510351469">
      <Template>nature/rocks</Template>
      <Position x="126.33" z="91.54" scale="1.08"/>
      <Orientation y="0.032"/>
    </Entity>
    <Entity uid="512347330">
      <Template>nature/rocks</Template>
      <Position x="22.54" z="53.96" scale="1.05"/>
      <Orientation y="0.679"/>
    </Entity>
    <Entity uid="512621935">
      <Template>nature/rocks</Template>
      <Position x="36.59" z="37.26" scale="1.05"/>
      <Orientation y="-3.108"/>
    </Entity>
    <Entity uid="513519519">
      <Template>nature/rocks</Template>
      <Position x="59.36" z="120.32" scale="0.87"/>
      <Orientation y="1.488"/>
    </Entity>
    <Entity uid="513892231">
      <Template>nature/rocks</Template>
      <Position x="115.86" z="98.37" scale="1.05"/>
      <Orientation y="2.683"/>
    </Entity>
    <Entity uid="514412344">
      <Template>nature/rocks</Template>
      <Position x="31.55" z="125.58" scale="0.97"/>
      <Orientation y="-0.127"/>
    </Entity>
    <Entity uid="514959752">
      <Template>nature/rocks</Template>
      <Position x="105.95" z="112.83" scale="0.96"/>
      <Orientation y="1.420"/>
    </Entity>
    <Entity uid="522220651">
      <Template>nature/rocks</Template>
      <Position x="21.82" z="101.77" scale="0.89"/>
      <Orientation y="-2.459"/>
    </Entity>
    <Entity uid="523375335">
      <Template>nature/rocks</Template>
      <Position x="10.20" z="117.47" scale="0.96"/>
      <Orientation y="-1.313"/>
    </Entity>
    <Entity uid="526097122">
      <Template>nature/rocks</Template>
      <Position x="29.28" z="37.18" scale="0.86"/>
      <Orientation y="1.019"/>
    </Entity>
    <Entity uid="526614016">
      <Template>nature/rocks</Template>
      <Position x="5.01" z="122.04" scale="0.86"/>
      <Orientation y="0.657"/>
    </Entity>
    <Entity uid="530832992">
      <Template>nature/rocks</Template>
      <Position x="71.07" z="126.05" scale="1.00"/>
      <Orientation y="2.701"/>
    </Entity>
    <Entity uid="531016319">
      <Template>nature/rocks</Template>
      <Position x="35.89" z="106.69" scale="1.01"/>
      <Orientation y="1.476"/>
    </Entity>
    <Entity uid="531822258">
      <Template>nature/rocks</Template>
      <Position x="40.91" z="33.87" scale="0.87"/>
      <Orientation y="-1.836"/>
    </Entity>
    <Entity uid="533575236">
      <Template>nature/rocks</Template>
      <Position x="97.43" z="116.61" scale="1.00"/>
      <Orientation y="-1.240"/>
    </Entity>
    <Entity uid="533598527">
      <Template>nature/rocks</Template>
      <Position x="82.53" z="28.00" scale="1.07"/>
      <Orientation y="-0.136"/>
    </Entity>
    <Entity uid="534228686">
      <Template>nature/rocks</Template>
      <Position x="91.66" z="123.15" scale="0.90"/>
      <Orientation y="-2.562"/>
    </Entity>
    <Entity uid="534948271">
      <Template>nature/rocks</Template>
      <Position x="20.48" z="120.70" scale="1.11"/>
      <Orientation y="0.534"/>
    </Entity>
    <Entity uid="535234085">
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
