<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="128" tilesz="128" tilesize="1" texels="4" minheight="-32" maxheight="96">
    <Layer id="grass" type="grass"/>
    <Layer id="meadow" type="meadow"/>
    <Layer id="dirt" type="dirt"/>
    <Layer id="cobbles" type="cobbles"/>
    <Layer id="rock" type="rock"/>
    <Layer id="sand" type="sand"/>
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
    <Position x="60" y="23" z="24"/>
    <Rotation angle="0.12"/>
    <Declination angle="0.52"/>
  </Camera>
  <Entities>
    <Entity uid="3973401">
      <Template>characters/hero</Template>
      <Player>1</Player>
      <Position x="63.00" z="55.00"/>
      <Orientation y="2.793"/>
    </Entity>
    <Entity uid="9143275">
      <Template>props/well</Template>
      <Position x="65.00" z="61.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="12080817">
      <Template>props/crystal</Template>
      <Position x="45.00" z="54.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="13638623">
      <Template>buildings/cottage</Template>
      <Position x="55.50" z="66.00"/>
      <Orientation y="2.531"/>
    </Entity>
    <Entity uid="17075904">
      <Template>buildings/cottage</Template>
      <Position x="66.00" z="72.00"/>
      <Orientation y="3.229"/>
    </Entity>
    <Entity uid="23382133">
      <Template>buildings/cottage</Template>
      <Position x="75.00" z="58.00"/>
      <Orientation y="4.625"/>
    </Entity>
    <Entity uid="27854228">
      <Template>buildings/windmill</Template>
      <Position x="82.00" z="80.00"/>
      <Orientation y="3.578"/>
    </Entity>
    <Entity uid="31636649">
      <Template>props/barrel</Template>
      <Position x="71.60" z="62.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="33598116">
      <Template>props/barrel</Template>
      <Position x="72.50" z="62.90"/>
      <Orientation y="0.698"/>
    </Entity>
    <Entity uid="36729913">
      <Template>props/barrel</Template>
      <Position x="59.60" z="66.20"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="38525125">
      <Template>nature/oak</Template>
      <Position x="50.00" z="62.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="44412589">
      <Template>nature/maple</Template>
      <Position x="77.00" z="50.00"/>
      <Orientation y="1.222"/>
    </Entity>
    <Entity uid="50674290">
      <Template>characters/sheep</Template>
      <Position x="55.00" z="50.00"/>
      <Orientation y="1.047"/>
    </Entity>
    <Entity uid="62213155">
      <Template>characters/sheep</Template>
      <Position x="52.00" z="47.00"/>
      <Orientation y="3.491"/>
    </Entity>
    <Entity uid="64331958">
      <Template>characters/sheep</Template>
      <Position x="73.00" z="45.00"/>
      <Orientation y="5.061"/>
    </Entity>
    <Entity uid="65714050">
      <Template>props/fence</Template>
      <Position x="65.40" z="51.00"/>
      <Orientation y="1.239"/>
    </Entity>
    <Entity uid="67474583">
      <Template>props/fence</Template>
      <Position x="66.30" z="48.30"/>
      <Orientation y="1.239"/>
    </Entity>
    <Entity uid="67791153">
      <Template>props/fence</Template>
      <Position x="67.20" z="45.60"/>
      <Orientation y="1.239"/>
    </Entity>
    <Entity uid="70132064">
      <Template>props/fence</Template>
      <Position x="68.10" z="42.90"/>
      <Orientation y="1.239"/>
    </Entity>
    <Entity uid="72366927">
      <Template>nature/pine</Template>
      <Position x="29.96" z="85.13"/>
      <Orientation y="-2.168"/>
    </Entity>
    <Entity uid="75511201">
      <Template>nature/rocks</Template>
      <Position x="70.60" z="54.00"/>
      <Orientation y="1.693"/>
    </Entity>
    <Entity uid="79860634">
      <Template>nature/flowers</Template>
      <Position x="82.79" z="96.61"/>
      <Orientation y="2.981"/>
    </Entity>
    <Entity uid="80274498">
      <Template>nature/pine</Template>
      <Position x="96.68" z="82.00"/>
      <Orientation y="-0.934"/>
    </Entity>
    <Entity uid="83468100">
      <Template>nature/flowers</Template>
      <Position x="44.46" z="82.32"/>
      <Orientation y="-1.905"/>
    </Entity>
    <Entity uid="91750149">
      <Template>nature/oak</Template>
      <Position x="91.70" z="48.09"/>
      <Orientation y="0.966"/>
    </Entity>
    <Entity uid="97441229">
      <Template>nature/pine</Template>
      <Position x="82.09" z="34.01"/>
      <Orientation y="1.872"/>
    </Entity>
    <Entity uid="101202295">
      <Template>nature/pine</Template>
      <Position x="65.59" z="90.65"/>
      <Orientation y="-1.218"/>
    </Entity>
    <Entity uid="102358802">
      <Template>nature/pine</Template>
      <Position x="83.74" z="25.74"/>
      <Orientation y="0.655"/>
    </Entity>
    <Entity uid="102724852">
      <Template>nature/maple</Template>
      <Position x="28.63" z="58.28"/>
      <Orientation y="2.002"/>
    </Entity>
    <Entity uid="109352599">
      <Template>nature/oak</Template>
      <Position x="98.55" z="64.16"/>
      <Orientation y="-1.352"/>
    </Entity>
    <Entity uid="114469901">
      <Template>nature/pine</Template>
      <Position x="30.15" z="79.98"/>
      <Orientation y="-1.002"/>
    </Entity>
    <Entity uid="115020371">
      <Template>nature/oak</Template>
      <Position x="44.41" z="64.15"/>
      <Orientation y="-1.893"/>
    </Entity>
    <Entity uid="120530199">
      <Template>nature/oak</Template>
      <Position x="30.20" z="66.03"/>
      <Orientation y="1.843"/>
    </Entity>
    <Entity uid="120890276">
      <Template>nature/pine</Template>
      <Position x="71.52" z="83.64"/>
      <Orientation y="2.700"/>
    </Entity>
    <Entity uid="129196980">
      <Template>nature/pine</Template>
      <Position x="46.48" z="97.53"/>
      <Orientation y="0.694"/>
    </Entity>
    <Entity uid="135359922">
      <Template>nature/maple</Template>
      <Position x="82.67" z="39.84"/>
      <Orientation y="3.034"/>
    </Entity>
    <Entity uid="135478348">
      <Template>nature/pine</Template>
      <Position x="58.20" z="103.30"/>
      <Orientation y="1.657"/>
    </Entity>
    <Entity uid="135967073">
      <Template>nature/pine</Template>
      <Position x="61.69" z="98.01"/>
      <Orientation y="0.218"/>
    </Entity>
    <Entity uid="137165787">
      <Template>nature/pine</Template>
      <Position x="36.98" z="89.10"/>
      <Orientation y="2.744"/>
    </Entity>
    <Entity uid="150765832">
      <Template>nature/pine</Template>
      <Position x="84.17" z="85.91"/>
      <Orientation y="2.505"/>
    </Entity>
    <Entity uid="168360591">
      <Template>nature/pine</Template>
      <Position x="31.68" z="96.95"/>
      <Orientation y="1.774"/>
    </Entity>
    <Entity uid="177104756">
      <Template>nature/pine</Template>
      <Position x="91.82" z="90.08"/>
      <Orientation y="1.852"/>
    </Entity>
    <Entity uid="180736296">
      <Template>nature/maple</Template>
      <Position x="37.29" z="63.82"/>
      <Orientation y="2.816"/>
    </Entity>
    <Entity uid="182704004">
      <Template>nature/maple</Template>
      <Position x="79.04" z="69.31"/>
      <Orientation y="-1.494"/>
    </Entity>
    <Entity uid="185287993">
      <Template>nature/flowers</Template>
      <Position x="68.92" z="99.65"/>
      <Orientation y="0.363"/>
    </Entity>
    <Entity uid="185416553">
      <Template>nature/flowers</Template>
      <Position x="38.06" z="78.33"/>
      <Orientation y="-0.774"/>
    </Entity>
    <Entity uid="186886433">
      <Template>nature/pine</Template>
      <Position x="100.68" z="79.03"/>
      <Orientation y="2.546"/>
    </Entity>
    <Entity uid="190769052">
      <Template>nature/pine</Template>
      <Position x="37.66" z="95.09"/>
      <Orientation y="0.827"/>
    </Entity>
    <Entity uid="194277355">
      <Template>nature/flowers</Template>
      <Position x="53.15" z="93.38"/>
      <Orientation y="1.138"/>
    </Entity>
    <Entity uid="196597625">
      <Template>nature/oak</Template>
      <Position x="82.34" z="56.26"/>
      <Orientation y="1.994"/>
    </Entity>
    <Entity uid="196800805">
      <Template>nature/pine</Template>
      <Position x="100.10" z="87.98"/>
      <Orientation y="-2.675"/>
    </Entity>
    <Entity uid="196849023">
      <Template>nature/pine</Template>
      <Position x="93.04" z="84.16"/>
      <Orientation y="1.269"/>
    </Entity>
    <Entity uid="197498340">
      <Template>nature/flowers</Template>
      <Position x="40.69" z="58.49"/>
      <Orientation y="1.255"/>
    </Entity>
    <Entity uid="200403342">
      <Template>nature/oak</Template>
      <Position x="41.77" z="38.29"/>
      <Orientation y="2.757"/>
    </Entity>
    <Entity uid="201705621">
      <Template>nature/maple</Template>
      <Position x="95.08" z="50.62"/>
      <Orientation y="-2.633"/>
    </Entity>
    <Entity uid="208155484">
      <Template>nature/pine</Template>
      <Position x="65.81" z="81.05"/>
      <Orientation y="2.926"/>
    </Entity>
    <Entity uid="211927080">
      <Template>nature/oak</Template>
      <Position x="90.06" z="32.95"/>
      <Orientation y="-1.541"/>
    </Entity>
    <Entity uid="212935099">
      <Template>nature/pine</Template>
      <Position x="72.35" z="87.19"/>
      <Orientation y="2.772"/>
    </Entity>
    <Entity uid="214375588">
      <Template>nature/rocks</Template>
      <Position x="47.76" z="41.69"/>
      <Orientation y="-1.225"/>
    </Entity>
    <Entity uid="217599293">
      <Template>nature/flowers</Template>
      <Position x="59.53" z="73.30"/>
      <Orientation y="2.515"/>
    </Entity>
    <Entity uid="219784585">
      <Template>nature/pine</Template>
      <Position x="52.95" z="74.47"/>
      <Orientation y="0.947"/>
    </Entity>
    <Entity uid="231090271">
      <Template>nature/maple</Template>
      <Position x="85.75" z="27.78"/>
      <Orientation y="-2.057"/>
    </Entity>
    <Entity uid="245833861">
      <Template>nature/flowers</Template>
      <Position x="55.46" z="53.29"/>
      <Orientation y="0.191"/>
    </Entity>
    <Entity uid="251248739">
      <Template>nature/pine</Template>
      <Position x="52.17" z="100.85"/>
      <Orientation y="-2.582"/>
    </Entity>
    <Entity uid="251691522">
      <Template>nature/oak</Template>
      <Position x="85.90" z="38.74"/>
      <Orientation y="0.008"/>
    </Entity>
    <Entity uid="254280189">
      <Template>nature/pine</Template>
      <Position x="40.84" z="96.90"/>
      <Orientation y="-1.777"/>
    </Entity>
    <Entity uid="255207408">
      <Template>nature/oak</Template>
      <Position x="25.33" z="58.70"/>
      <Orientation y="2.813"/>
    </Entity>
    <Entity uid="258431069">
      <Template>nature/oak</Template>
      <Position x="82.90" z="70.44"/>
      <Orientation y="2.710"/>
    </Entity>
    <Entity uid="259231724">
      <Template>nature/pine</Template>
      <Position x="97.97" z="75.54"/>
      <Orientation y="-1.872"/>
    </Entity>
    <Entity uid="261556785">
      <Template>nature/pine</Template>
      <Position x="67.45" z="83.78"/>
      <Orientation y="2.133"/>
    </Entity>
    <Entity uid="271232352">
      <Template>nature/pine</Template>
      <Position x="36.03" z="100.70"/>
      <Orientation y="2.904"/>
    </Entity>
    <Entity uid="274054765">
      <Template>nature/pine</Template>
      <Position x="70.63" z="93.60"/>
      <Orientation y="-2.286"/>
    </Entity>
    <Entity uid="285800974">
      <Template>nature/flowers</Template>
      <Position x="78.45" z="42.67"/>
      <Orientation y="-1.677"/>
    </Entity>
    <Entity uid="294972182">
      <Template>nature/pine</Template>
      <Position x="87.08" z="84.95"/>
      <Orientation y="0.106"/>
    </Entity>
    <Entity uid="295653972">
      <Template>nature/pine</Template>
      <Position x="60.55" z="79.29"/>
      <Orientation y="-0.848"/>
    </Entity>
    <Entity uid="302755781">
      <Template>nature/pine</Template>
      <Position x="75.91" z="77.02"/>
      <Orientation y="0.323"/>
    </Entity>
    <Entity uid="302809713">
      <Template>nature/pine</Template>
      <Position x="88.67" z="87.66"/>
      <Orientation y="-2.415"/>
    </Entity>
    <Entity uid="303940626">
      <Template>nature/oak</Template>
      <Position x="37.93" z="37.91"/>
      <Orientation y="-2.379"/>
    </Entity>
    <Entity uid="304329190">
      <Template>nature/pine</Template>
      <Position x="86.35" z="42.15"/>
      <Orientation y="2.029"/>
    </Entity>
    <Entity uid="308311293">
      <Template>nature/pine</Template>
      <Position x="86.99" z="74.89"/>
      <Orientation y="-1.180"/>
    </Entity>
    <Entity uid="309705424">
      <Template>nature/pine</Template>
      <Position x="82.39" z="48.97"/>
      <Orientation y="2.059"/>
    </Entity>
    <Entity uid="317669265">
      <Template>nature/rocks</Template>
      <Position x="40.23" z="75.25"/>
      <Orientation y="1.907"/>
    </Entity>
    <Entity uid="317761295">
      <Template>nature/pine</Template>
      <Position x="34.68" z="90.90"/>
      <Orientation y="-2.258"/>
    </Entity>
    <Entity uid="326554591">
      <Template>nature/pine</Template>
      <Position x="75.44" z="86.64"/>
      <Orientation y="-0.192"/>
    </Entity>
    <Entity uid="328783168">
      <Template>nature/bush</Template>
      <Position x="93.26" z="79.64"/>
      <Orientation y="-2.809"/>
    </Entity>
    <Entity uid="330892090">
      <Template>nature/maple</Template>
      <Position x="81.71" z="28.14"/>
      <Orientation y="-2.828"/>
    </Entity>
    <Entity uid="331906812">
      <Template>nature/bush</Template>
      <Position x="45.76" z="92.03"/>
      <Orientation y="-2.674"/>
    </Entity>
    <Entity uid="335644981">
      <Template>nature/pine</Template>
      <Position x="103.88" z="80.66"/>
      <Orientation y="2.531"/>
    </Entity>
    <Entity uid="335930554">
      <Template>nature/oak</Template>
      <Position x="28.79" z="68.82"/>
      <Orientation y="-1.478"/>
    </Entity>
    <Entity uid="336170297">
      <Template>nature/flowers</Template>
      <Position x="56.82" z="36.98"/>
      <Orientation y="0.624"/>
    </Entity>
    <Entity uid="340851283">
      <Template>nature/pine</Template>
      <Position x="44.70" z="68.04"/>
      <Orientation y="-0.562"/>
    </Entity>
    <Entity uid="342321801">
      <Template>nature/bush</Template>
      <Position x="37.30" z="73.80"/>
      <Orientation y="-2.495"/>
    </Entity>
    <Entity uid="345917087">
      <Template>nature/pine</Template>
      <Position x="49.15" z="102.15"/>
      <Orientation y="-3.059"/>
    </Entity>
    <Entity uid="349802157">
      <Template>nature/pine</Template>
      <Position x="96.38" z="86.00"/>
      <Orientation y="-0.082"/>
    </Entity>
    <Entity uid="349821154">
      <Template>nature/oak</Template>
      <Position x="25.50" z="62.97"/>
      <Orientation y="1.231"/>
    </Entity>
    <Entity uid="356074066">
      <Template>nature/oak</Template>
      <Position x="34.70" z="68.98"/>
      <Orientation y="2.554"/>
    </Entity>
    <Entity uid="357852653">
      <Template>nature/pine</Template>
      <Position x="34.25" z="84.13"/>
      <Orientation y="0.914"/>
    </Entity>
    <Entity uid="360729824">
      <Template>nature/oak</Template>
      <Position x="103.76" z="72.99"/>
      <Orientation y="2.722"/>
    </Entity>
    <Entity uid="361099331">
      <Template>nature/pine</Template>
      <Position x="52.68" z="104.00"/>
      <Orientation y="1.867"/>
    </Entity>
    <Entity uid="363907012">
      <Template>nature/pine</Template>
      <Position x="33.24" z="80.03"/>
      <Orientation y="1.682"/>
    </Entity>
    <Entity uid="364603651">
      <Template>nature/flowers</Template>
      <Position x="74.91" z="33.22"/>
      <Orientation y="1.323"/>
    </Entity>
    <Entity uid="367940126">
      <Template>nature/pine</Template>
      <Position x="61.76" z="83.20"/>
      <Orientation y="0.291"/>
    </Entity>
    <Entity uid="371325368">
      <Template>nature/rocks</Template>
      <Position x="79.10" z="39.89"/>
      <Orientation y="-1.310"/>
    </Entity>
    <Entity uid="371611271">
      <Template>nature/flowers</Template>
      <Position x="90.49" z="71.54"/>
      <Orientation y="1.407"/>
    </Entity>
    <Entity uid="372894815">
      <Template>nature/rocks</Template>
      <Position x="27.24" z="54.22"/>
      <Orientation y="-1.375"/>
    </Entity>
    <Entity uid="373164779">
      <Template>nature/pine</Template>
      <Position x="48.01" z="71.16"/>
      <Orientation y="-0.062"/>
    </Entity>
    <Entity uid="374196653">
      <Template>nature/pine</Template>
      <Position x="101.07" z="74.55"/>
      <Orientation y="-0.079"/>
    </Entity>
    <Entity uid="375934173">
      <Template>nature/pine</Template>
      <Position x="64.88" z="78.25"/>
      <Orientation y="-0.936"/>
    </Entity>
    <Entity uid="377233494">
      <Template>nature/bush</Template>
      <Position x="95.09" z="72.40"/>
      <Orientation y="-3.089"/>
    </Entity>
    <Entity uid="381362965">
      <Template>nature/pine</Template>
      <Position x="66.81" z="96.34"/>
      <Orientation y="-2.692"/>
    </Entity>
    <Entity uid="385158959">
      <Template>nature/pine</Template>
      <Position x="56.91" z="77.43"/>
      <Orientation y="-2.518"/>
    </Entity>
    <Entity uid="386578708">
      <Template>nature/oak</Template>
      <Position x="86.17" z="35.82"/>
      <Orientation y="-0.693"/>
    </Entity>
    <Entity uid="389741431">
      <Template>nature/oak</Template>
      <Position x="42.35" z="61.55"/>
      <Orientation y="-1.464"/>
    </Entity>
    <Entity uid="390983431">
      <Template>nature/flowers</Template>
      <Position x="36.18" z="45.89"/>
      <Orientation y="2.955"/>
    </Entity>
    <Entity uid="391517879">
      <Template>nature/pine</Template>
      <Position x="73.14" z="77.74"/>
      <Orientation y="1.763"/>
    </Entity>
    <Entity uid="392197105">
      <Template>nature/oak</Template>
      <Position x="29.37" z="61.55"/>
      <Orientation y="2.330"/>
    </Entity>
    <Entity uid="394059021">
      <Template>nature/maple</Template>
      <Position x="89.46" z="36.17"/>
      <Orientation y="-0.344"/>
    </Entity>
    <Entity uid="395019477">
      <Template>nature/bush</Template>
      <Position x="51.66" z="37.16"/>
      <Orientation y="3.032"/>
    </Entity>
    <Entity uid="395248871">
      <Template>nature/flowers</Template>
      <Position x="77.29" z="37.40"/>
      <Orientation y="-0.966"/>
    </Entity>
    <Entity uid="396231353">
      <Template>nature/rocks</Template>
      <Position x="48.80" z="86.92"/>
      <Orientation y="-0.808"/>
    </Entity>
    <Entity uid="396569878">
      <Template>nature/pine</Template>
      <Position x="42.68" z="91.93"/>
      <Orientation y="3.118"/>
    </Entity>
    <Entity uid="396942744">
      <Template>nature/bush</Template>
      <Position x="57.68" z="81.01"/>
      <Orientation y="-1.713"/>
    </Entity>
    <Entity uid="400118962">
      <Template>nature/pine</Template>
      <Position x="69.63" z="79.70"/>
      <Orientation y="0.854"/>
    </Entity>
    <Entity uid="403667181">
      <Template>nature/flowers</Template>
      <Position x="43.89" z="46.91"/>
      <Orientation y="2.777"/>
    </Entity>
    <Entity uid="404063019">
      <Template>nature/pine</Template>
      <Position x="43.85" z="103.34"/>
      <Orientation y="-0.306"/>
    </Entity>
    <Entity uid="404581041">
      <Template>nature/pine</Template>
      <Position x="69.47" z="88.16"/>
      <Orientation y="2.121"/>
    </Entity>
    <Entity uid="410037266">
      <Template>nature/oak</Template>
      <Position x="33.65" z="73.45"/>
      <Orientation y="1.549"/>
    </Entity>
    <Entity uid="421401317">
      <Template>nature/pine</Template>
      <Position x="38.68" z="67.85"/>
      <Orientation y="-2.056"/>
    </Entity>
    <Entity uid="422389147">
      <Template>nature/pine</Template>
      <Position x="84.62" z="51.47"/>
      <Orientation y="2.535"/>
    </Entity>
    <Entity uid="422566606">
      <Template>nature/rocks</Template>
      <Position x="38.32" z="53.37"/>
      <Orientation y="1.641"/>
    </Entity>
    <Entity uid="432811075">
      <Template>nature/oak</Template>
      <Position x="45.62" z="59.27"/>
      <Orientation y="0.397"/>
    </Entity>
    <Entity uid="434636358">
      <Template>nature/maple</Template>
      <Position x="41.46" z="65.70"/>
      <Orientation y="-2.414"/>
    </Entity>
    <Entity uid="435228614">
      <Template>nature/pine</Template>
      <Position x="31.28" z="91.52"/>
      <Orientation y="2.529"/>
    </Entity>
    <Entity uid="443131386">
      <Template>nature/rocks</Template>
      <Position x="73.41" z="49.38"/>
      <Orientation y="-0.591"/>
    </Entity>
    <Entity uid="444031568">
      <Template>nature/pine</Template>
      <Position x="37.23" z="86.04"/>
      <Orientation y="0.680"/>
    </Entity>
    <Entity uid="444898444">
      <Template>nature/pine</Template>
      <Position x="49.69" z="97.76"/>
      <Orientation y="2.870"/>
    </Entity>
    <Entity uid="454304474">
      <Template>nature/flowers</Template>
      <Position x="72.10" z="99.33"/>
      <Orientation y="1.760"/>
    </Entity>
    <Entity uid="456242394">
      <Template>nature/pine</Template>
      <Position x="94.65" z="88.61"/>
      <Orientation y="1.524"/>
    </Entity>
    <Entity uid="459236023">
      <Template>nature/pine</Template>
      <Position x="61.78" z="101.59"/>
      <Orientation y="-0.528"/>
    </Entity>
    <Entity uid="459673760">
      <Template>nature/pine</Template>
      <Position x="28.32" z="88.69"/>
      <Orientation y="2.211"/>
    </Entity>
    <Entity uid="462426532">
      <Template>nature/pine</Template>
      <Position x="75.57" z="83.75"/>
      <Orientation y="0.278"/>
    </Entity>
    <Entity uid="463463250">
      <Template>nature/flowers</Template>
      <Position x="44.69" z="75.29"/>
      <Orientation y="-3.129"/>
    </Entity>
    <Entity uid="466280213">
      <Template>nature/flowers</Template>
      <Position x="33.42" z="42.68"/>
      <Orientation y="-1.096"/>
    </Entity>
    <Entity uid="468965065">
      <Template>nature/pine</Template>
      <Position x="99.38" z="71.20"/>
      <Orientation y="-0.457"/>
    </Entity>
    <Entity uid="469804487">
      <Template>nature/pine</Template>
      <Position x="40.42" z="100.54"/>
      <Orientation y="-0.390"/>
    </Entity>
    <Entity uid="471924276">
      <Template>nature/bush</Template>
      <Position x="92.57" z="73.92"/>
      <Orientation y="-1.648"/>
    </Entity>
    <Entity uid="472122953">
      <Template>nature/bush</Template>
      <Position x="50.56" z="51.97"/>
      <Orientation y="-1.076"/>
    </Entity>
    <Entity uid="472616083">
      <Template>nature/oak</Template>
      <Position x="81.39" z="44.26"/>
      <Orientation y="0.783"/>
    </Entity>
    <Entity uid="477064417">
      <Template>nature/flowers</Template>
      <Position x="74.87" z="23.34"/>
      <Orientation y="0.914"/>
    </Entity>
    <Entity uid="479747050">
      <Template>nature/pine</Template>
      <Position x="87.10" z="31.51"/>
      <Orientation y="-1.641"/>
    </Entity>
    <Entity uid="487150654">
      <Template>nature/flowers</Template>
      <Position x="57.90" z="86.91"/>
      <Orientation y="-2.904"/>
    </Entity>
    <Entity uid="494481536">
      <Template>nature/flowers</Template>
      <Position x="93.35" z="61.94"/>
      <Orientation y="-0.756"/>
    </Entity>
    <Entity uid="495568385">
      <Template>nature/bush</Template>
      <Position x="31.56" z="55.47"/>
      <Orientation y="0.125"/>
    </Entity>
    <Entity uid="498837044">
      <Template>nature/pine</Template>
      <Position x="67.40" z="93.04"/>
      <Orientation y="0.693"/>
    </Entity>
    <Entity uid="499041459">
      <Template>nature/pine</Template>
      <Position x="27.03" z="76.86"/>
      <Orientation y="2.110"/>
    </Entity>
    <Entity uid="500608212">
      <Template>nature/pine</Template>
      <Position x="93.08" z="92.85"/>
      <Orientation y="2.245"/>
    </Entity>
    <Entity uid="505234114">
      <Template>nature/bush</Template>
      <Position x="43.12" z="42.19"/>
      <Orientation y="1.401"/>
    </Entity>
    <Entity uid="505428940">
      <Template>nature/flowers</Template>
      <Position x="86.74" z="70.15"/>
      <Orientation y="-2.239"/>
    </Entity>
    <Entity uid="509125771">
      <Template>nature/flowers</Template>
      <Position x="40.88" z="71.07"/>
      <Orientation y="-3.043"/>
    </Entity>
    <Entity uid="515750676">
      <Template>nature/flowers</Template>
      <Position x="40.77" z="84.48"/>
      <Orientation y="0.192"/>
    </Entity>
    <Entity uid="516258570">
      <Template>water/lake</Template>
      <Position x="86.00" z="63.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="520641865">
      <Template>water/river</Template>
      <Position x="87.00" z="60.00"/>
      <Orientation y="0.000"/>
      <Components>
        <River>
          <Width>4.4</Width>
          <Points replace="">
            <Point1 x="3" z="-6"/>
            <Point2 x="1.5" z="-13"/>
            <Point3 x="5" z="-19"/>
            <Point4 x="9" z="-27"/>
          </Points>
        </River>
      </Components>
    </Entity>
  </Entities>
</Scenario>
