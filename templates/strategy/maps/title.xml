<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="152" tilesz="152" tilesize="1" texels="4" minheight="-32" maxheight="96">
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
    <Position x="64.0" y="18" z="28.0"/>
    <Rotation angle="0"/>
    <Declination angle="0.3"/>
  </Camera>
  <ScriptSettings><![CDATA[{"Name": "Title", "Description": "The town behind the title menu.", "PlayerData": [{"Name": "Blue", "Color": {"r": 52, "g": 104, "b": 214}}]}]]></ScriptSettings>
  <Entities>
    <Entity uid="2385598">
      <Template>structures/town_hall</Template>
      <Player>1</Player>
      <Position x="80.00" z="74.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="2444729">
      <Template>structures/barracks</Template>
      <Player>1</Player>
      <Position x="64.00" z="79.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="5719090">
      <Template>structures/workshop</Template>
      <Player>1</Player>
      <Position x="96.00" z="83.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="6191833">
      <Template>structures/storehouse</Template>
      <Player>1</Player>
      <Position x="54.00" z="69.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="6288300">
      <Template>structures/tower</Template>
      <Player>1</Player>
      <Position x="84.00" z="61.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="6298342">
      <Template>structures/house</Template>
      <Player>1</Player>
      <Position x="74.00" z="87.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="8297791">
      <Template>structures/house</Template>
      <Player>1</Player>
      <Position x="81.00" z="89.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="9990096">
      <Template>structures/house</Template>
      <Player>1</Player>
      <Position x="87.00" z="90.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="10919549">
      <Template>structures/house</Template>
      <Player>1</Player>
      <Position x="68.00" z="63.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="10975905">
      <Template>structures/house</Template>
      <Player>1</Player>
      <Position x="104.00" z="77.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="12263509">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="75.00" z="66.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="14522054">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="56.00" z="64.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="16445272">
      <Template>units/archer</Template>
      <Player>1</Player>
      <Position x="61.00" z="72.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="17940306">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="77.00" z="66.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="17976633">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="57.50" z="64.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="18918511">
      <Template>units/spearman</Template>
      <Player>1</Player>
      <Position x="62.50" z="72.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="19515394">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="79.00" z="66.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="20708500">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="59.00" z="64.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="23268904">
      <Template>units/archer</Template>
      <Player>1</Player>
      <Position x="64.00" z="72.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24166719">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="81.00" z="66.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24171633">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="60.50" z="64.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="25149077">
      <Template>units/spearman</Template>
      <Player>1</Player>
      <Position x="65.50" z="72.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="25344664">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="83.00" z="66.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="27217642">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="62.00" z="64.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="27232440">
      <Template>units/archer</Template>
      <Player>1</Player>
      <Position x="67.00" z="72.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="27548196">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="85.00" z="66.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="29731603">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="63.50" z="64.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="30114853">
      <Template>units/spearman</Template>
      <Player>1</Player>
      <Position x="68.50" z="72.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="31808819">
      <Template>units/catapult</Template>
      <Player>1</Player>
      <Position x="91.00" z="76.00"/>
      <Orientation y="3.840"/>
    </Entity>
    <Entity uid="32331389">
      <Template>logic/rules</Template>
      <Position x="80.00" z="64.00"/>
      <Orientation y="3.142"/>
      <Components>
        <Rules>
          <Showcase>true</Showcase>
          <PopulationLimit>30</PopulationLimit>
        </Rules>
      </Components>
    </Entity>
    <Entity uid="32867078">
      <Template>nature/gold_mine</Template>
      <Position x="99.00" z="69.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="33452284">
      <Template>nature/bush</Template>
      <Position x="102.30" z="71.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="35377144">
      <Template>nature/bush</Template>
      <Position x="96.05" z="71.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="36260831">
      <Template>props/crates</Template>
      <Position x="94.80" z="69.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="37143765">
      <Template>props/campfire</Template>
      <Position x="60.00" z="60.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="38852743">
      <Template>props/cart</Template>
      <Position x="63.40" z="61.50"/>
      <Orientation y="2.269"/>
    </Entity>
    <Entity uid="39746123">
      <Template>props/log_pile</Template>
      <Position x="57.20" z="61.60"/>
      <Orientation y="0.698"/>
    </Entity>
    <Entity uid="40547431">
      <Template>props/barrel</Template>
      <Position x="61.00" z="63.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="40952967">
      <Template>props/haystack</Template>
      <Position x="98.00" z="57.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="41735328">
      <Template>props/haystack</Template>
      <Position x="101.20" z="58.40"/>
      <Orientation y="1.222"/>
    </Entity>
    <Entity uid="41852455">
      <Template>props/cart</Template>
      <Position x="94.80" z="57.80"/>
      <Orientation y="4.189"/>
    </Entity>
    <Entity uid="44895104">
      <Template>props/fence</Template>
      <Position x="95.00" z="61.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="45764991">
      <Template>props/fence</Template>
      <Position x="98.00" z="61.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="50671282">
      <Template>props/fence</Template>
      <Position x="101.00" z="61.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="50962905">
      <Template>props/well</Template>
      <Position x="72.00" z="68.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="51687727">
      <Template>props/lamp_post</Template>
      <Position x="87.00" z="67.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="52249488">
      <Template>props/signpost</Template>
      <Position x="73.00" z="56.00"/>
      <Orientation y="3.491"/>
    </Entity>
    <Entity uid="52307864">
      <Template>nature/pine</Template>
      <Position x="27.88" z="75.65" scale="0.87"/>
      <Orientation y="-0.672"/>
    </Entity>
    <Entity uid="52644061">
      <Template>nature/pine</Template>
      <Position x="12.67" z="118.30" scale="1.11"/>
      <Orientation y="1.953"/>
    </Entity>
    <Entity uid="54049362">
      <Template>nature/oak</Template>
      <Position x="33.55" z="76.10" scale="0.92"/>
      <Orientation y="-1.811"/>
    </Entity>
    <Entity uid="55216600">
      <Template>nature/oak</Template>
      <Position x="58.59" z="122.96" scale="1.01"/>
      <Orientation y="2.993"/>
    </Entity>
    <Entity uid="55258136">
      <Template>nature/oak</Template>
      <Position x="49.39" z="98.74" scale="1.04"/>
      <Orientation y="2.666"/>
    </Entity>
    <Entity uid="59135877">
      <Template>nature/oak</Template>
      <Position x="43.78" z="63.64" scale="0.89"/>
      <Orientation y="2.877"/>
    </Entity>
    <Entity uid="59541827">
      <Template>nature/oak</Template>
      <Position x="15.07" z="80.74" scale="1.08"/>
      <Orientation y="0.034"/>
    </Entity>
    <Entity uid="60240710">
      <Template>nature/pine</Template>
      <Position x="90.12" z="111.68" scale="0.95"/>
      <Orientation y="-0.238"/>
    </Entity>
    <Entity uid="60372859">
      <Template>nature/pine</Template>
      <Position x="26.42" z="72.42" scale="1.15"/>
      <Orientation y="-3.108"/>
    </Entity>
    <Entity uid="61270258">
      <Template>nature/pine</Template>
      <Position x="39.78" z="100.23" scale="0.95"/>
      <Orientation y="-2.732"/>
    </Entity>
    <Entity uid="62915535">
      <Template>nature/birch</Template>
      <Position x="141.90" z="80.71" scale="0.85"/>
      <Orientation y="0.668"/>
    </Entity>
    <Entity uid="63508223">
      <Template>nature/oak</Template>
      <Position x="119.75" z="80.60" scale="0.92"/>
      <Orientation y="-1.011"/>
    </Entity>
    <Entity uid="65318442">
      <Template>nature/oak</Template>
      <Position x="22.19" z="72.74" scale="1.02"/>
      <Orientation y="-3.004"/>
    </Entity>
    <Entity uid="66390574">
      <Template>nature/pine</Template>
      <Position x="122.72" z="70.32" scale="0.92"/>
      <Orientation y="1.939"/>
    </Entity>
    <Entity uid="68745846">
      <Template>nature/birch</Template>
      <Position x="103.88" z="94.90" scale="1.01"/>
      <Orientation y="-0.418"/>
    </Entity>
    <Entity uid="69375217">
      <Template>nature/oak</Template>
      <Position x="23.28" z="76.99" scale="1.11"/>
      <Orientation y="3.035"/>
    </Entity>
    <Entity uid="69615120">
      <Template>nature/pine</Template>
      <Position x="124.74" z="79.84" scale="1.02"/>
      <Orientation y="2.577"/>
    </Entity>
    <Entity uid="70738547">
      <Template>nature/pine</Template>
      <Position x="135.48" z="61.31" scale="1.11"/>
      <Orientation y="-1.634"/>
    </Entity>
    <Entity uid="72344133">
      <Template>nature/birch</Template>
      <Position x="144.80" z="83.61" scale="1.07"/>
      <Orientation y="-1.849"/>
    </Entity>
    <Entity uid="72714694">
      <Template>nature/birch</Template>
      <Position x="107.48" z="68.52" scale="0.87"/>
      <Orientation y="-1.540"/>
    </Entity>
    <Entity uid="73886084">
      <Template>nature/oak</Template>
      <Position x="6.21" z="74.63" scale="0.99"/>
      <Orientation y="0.102"/>
    </Entity>
    <Entity uid="74409275">
      <Template>nature/oak</Template>
      <Position x="69.84" z="102.10" scale="0.99"/>
      <Orientation y="2.360"/>
    </Entity>
    <Entity uid="74548242">
      <Template>nature/pine</Template>
      <Position x="41.48" z="72.21" scale="0.86"/>
      <Orientation y="-1.207"/>
    </Entity>
    <Entity uid="75057454">
      <Template>nature/pine</Template>
      <Position x="30.88" z="78.78" scale="0.88"/>
      <Orientation y="3.046"/>
    </Entity>
    <Entity uid="75229824">
      <Template>nature/pine</Template>
      <Position x="31.48" z="107.71" scale="1.00"/>
      <Orientation y="0.804"/>
    </Entity>
    <Entity uid="77664969">
      <Template>nature/pine</Template>
      <Position x="122.20" z="89.14" scale="0.96"/>
      <Orientation y="0.573"/>
    </Entity>
    <Entity uid="78076488">
      <Template>nature/oak</Template>
      <Position x="128.83" z="80.07" scale="1.00"/>
      <Orientation y="-0.176"/>
    </Entity>
    <Entity uid="78630188">
      <Template>nature/oak</Template>
      <Position x="50.48" z="95.06" scale="0.94"/>
      <Orientation y="-0.540"/>
    </Entity>
    <Entity uid="80121239">
      <Template>nature/birch</Template>
      <Position x="110.29" z="66.85" scale="0.91"/>
      <Orientation y="-0.501"/>
    </Entity>
    <Entity uid="84421971">
      <Template>nature/pine</Template>
      <Position x="127.09" z="107.09" scale="0.97"/>
      <Orientation y="2.500"/>
    </Entity>
    <Entity uid="85007087">
      <Template>nature/birch</Template>
      <Position x="55.97" z="93.93" scale="1.00"/>
      <Orientation y="-2.695"/>
    </Entity>
    <Entity uid="85089354">
      <Template>nature/pine</Template>
      <Position x="102.69" z="103.43" scale="1.00"/>
      <Orientation y="-0.607"/>
    </Entity>
    <Entity uid="85955267">
      <Template>nature/pine</Template>
      <Position x="55.60" z="116.38" scale="0.85"/>
      <Orientation y="0.498"/>
    </Entity>
    <Entity uid="86026133">
      <Template>nature/birch</Template>
      <Position x="121.06" z="57.98" scale="1.14"/>
      <Orientation y="3.062"/>
    </Entity>
    <Entity uid="87550197">
      <Template>nature/oak</Template>
      <Position x="57.91" z="119.48" scale="1.14"/>
      <Orientation y="2.745"/>
    </Entity>
    <Entity uid="87771868">
      <Template>nature/oak</Template>
      <Position x="140.64" z="94.17" scale="1.00"/>
      <Orientation y="-2.636"/>
    </Entity>
    <Entity uid="88060655">
      <Template>nature/pine</Template>
      <Position x="73.94" z="119.91" scale="0.96"/>
      <Orientation y="0.035"/>
    </Entity>
    <Entity uid="88103834">
      <Template>nature/oak</Template>
      <Position x="113.48" z="94.74" scale="1.03"/>
      <Orientation y="-2.134"/>
    </Entity>
    <Entity uid="88448180">
      <Template>nature/pine</Template>
      <Position x="69.97" z="112.54" scale="0.91"/>
      <Orientation y="1.261"/>
    </Entity>
    <Entity uid="88544863">
      <Template>nature/pine</Template>
      <Position x="96.17" z="106.76" scale="0.96"/>
      <Orientation y="-1.440"/>
    </Entity>
    <Entity uid="88775433">
      <Template>nature/oak</Template>
      <Position x="138.99" z="58.87" scale="1.06"/>
      <Orientation y="-1.009"/>
    </Entity>
    <Entity uid="89698537">
      <Template>nature/pine</Template>
      <Position x="122.31" z="74.78" scale="0.94"/>
      <Orientation y="-1.311"/>
    </Entity>
    <Entity uid="89788635">
      <Template>nature/oak</Template>
      <Position x="52.90" z="97.57" scale="0.86"/>
      <Orientation y="-1.275"/>
    </Entity>
    <Entity uid="91724774">
      <Template>nature/oak</Template>
      <Position x="117.43" z="62.29" scale="0.93"/>
      <Orientation y="-2.049"/>
    </Entity>
    <Entity uid="93832591">
      <Template>nature/oak</Template>
      <Position x="15.51" z="74.12" scale="0.90"/>
      <Orientation y="-0.019"/>
    </Entity>
    <Entity uid="94800249">
      <Template>nature/oak</Template>
      <Position x="10.80" z="78.63" scale="1.02"/>
      <Orientation y="-2.745"/>
    </Entity>
    <Entity uid="94851487">
      <Template>nature/oak</Template>
      <Position x="84.61" z="101.73" scale="1.01"/>
      <Orientation y="-1.640"/>
    </Entity>
    <Entity uid="97042979">
      <Template>nature/oak</Template>
      <Position x="108.29" z="85.18" scale="1.08"/>
      <Orientation y="1.817"/>
    </Entity>
    <Entity uid="99813982">
      <Template>nature/birch</Template>
      <Position x="131.01" z="85.31" scale="1.06"/>
      <Orientation y="1.825"/>
    </Entity>
    <Entity uid="100172616">
      <Template>nature/birch</Template>
      <Position x="110.86" z="61.61" scale="0.85"/>
      <Orientation y="-1.157"/>
    </Entity>
    <Entity uid="102225863">
      <Template>nature/pine</Template>
      <Position x="34.33" z="99.21" scale="0.99"/>
      <Orientation y="2.470"/>
    </Entity>
    <Entity uid="103089038">
      <Template>nature/pine</Template>
      <Position x="43.35" z="98.46" scale="0.95"/>
      <Orientation y="1.896"/>
    </Entity>
    <Entity uid="103619143">
      <Template>nature/pine</Template>
      <Position x="116.99" z="130.95" scale="0.93"/>
      <Orientation y="2.046"/>
    </Entity>
    <Entity uid="103696737">
      <Template>nature/pine</Template>
      <Position x="22.77" z="85.69" scale="0.85"/>
      <Orientation y="0.393"/>
    </Entity>
    <Entity uid="103896111">
      <Template>nature/pine</Template>
      <Position x="10.93" z="124.31" scale="0.97"/>
      <Orientation y="2.855"/>
    </Entity>
    <Entity uid="107010296">
      <Template>nature/pine</Template>
      <Position x="26.24" z="106.76" scale="1.09"/>
      <Orientation y="1.664"/>
    </Entity>
    <Entity uid="107275363">
      <Template>nature/oak</Template>
      <Position x="112.60" z="82.13" scale="1.01"/>
      <Orientation y="-2.834"/>
    </Entity>
    <Entity uid="107307646">
      <Template>nature/pine</Template>
      <Position x="113.17" z="112.36" scale="1.12"/>
      <Orientation y="2.712"/>
    </Entity>
    <Entity uid="109484048">
      <Template>nature/birch</Template>
      <Position x="63.27" z="110.69" scale="1.02"/>
      <Orientation y="-0.991"/>
    </Entity>
    <Entity uid="109605716">
      <Template>nature/birch</Template>
      <Position x="59.69" z="105.56" scale="1.11"/>
      <Orientation y="2.698"/>
    </Entity>
    <Entity uid="111434170">
      <Template>nature/pine</Template>
      <Position x="122.88" z="83.87" scale="0.93"/>
      <Orientation y="0.584"/>
    </Entity>
    <Entity uid="111695925">
      <Template>nature/pine</Template>
      <Position x="45.79" z="93.01" scale="0.93"/>
      <Orientation y="-1.274"/>
    </Entity>
    <Entity uid="112103406">
      <Template>nature/oak</Template>
      <Position x="111.76" z="87.61" scale="1.00"/>
      <Orientation y="-0.841"/>
    </Entity>
    <Entity uid="112641858">
      <Template>nature/pine</Template>
      <Position x="112.37" z="117.62" scale="1.11"/>
      <Orientation y="1.600"/>
    </Entity>
    <Entity uid="113114951">
      <Template>nature/birch</Template>
      <Position x="97.94" z="98.44" scale="0.92"/>
      <Orientation y="-1.873"/>
    </Entity>
    <Entity uid="115878046">
      <Template>nature/pine</Template>
      <Position x="125.37" z="99.15" scale="0.93"/>
      <Orientation y="0.843"/>
    </Entity>
    <Entity uid="117179190">
      <Template>nature/pine</Template>
      <Position x="141.90" z="97.47" scale="0.88"/>
      <Orientation y="-0.005"/>
    </Entity>
    <Entity uid="117414806">
      <Template>nature/birch</Template>
      <Position x="53.15" z="57.51" scale="0.97"/>
      <Orientation y="-1.916"/>
    </Entity>
    <Entity uid="117896223">
      <Template>nature/oak</Template>
      <Position x="44.25" z="89.17" scale="1.13"/>
      <Orientation y="1.052"/>
    </Entity>
    <Entity uid="118659583">
      <Template>nature/pine</Template>
      <Position x="115.05" z="118.97" scale="0.96"/>
      <Orientation y="1.400"/>
    </Entity>
    <Entity uid="119196926">
      <Template>nature/pine</Template>
      <Position x="117.67" z="68.66" scale="0.91"/>
      <Orientation y="2.490"/>
    </Entity>
    <Entity uid="119312903">
      <Template>nature/birch</Template>
      <Position x="138.32" z="87.89" scale="0.92"/>
      <Orientation y="-2.311"/>
    </Entity>
    <Entity uid="119376965">
      <Template>nature/oak</Template>
      <Position x="116.35" z="82.42" scale="0.99"/>
      <Orientation y="0.126"/>
    </Entity>
    <Entity uid="119546162">
      <Template>nature/pine</Template>
      <Position x="19.19" z="93.82" scale="1.14"/>
      <Orientation y="1.005"/>
    </Entity>
    <Entity uid="119756488">
      <Template>nature/pine</Template>
      <Position x="25.95" z="83.75" scale="0.94"/>
      <Orientation y="-2.020"/>
    </Entity>
    <Entity uid="121256420">
      <Template>nature/pine</Template>
      <Position x="106.46" z="102.81" scale="1.14"/>
      <Orientation y="-2.771"/>
    </Entity>
    <Entity uid="124403065">
      <Template>nature/pine</Template>
      <Position x="9.24" z="143.83" scale="1.06"/>
      <Orientation y="-3.072"/>
    </Entity>
    <Entity uid="124627406">
      <Template>nature/birch</Template>
      <Position x="17.76" z="71.39" scale="1.08"/>
      <Orientation y="-2.298"/>
    </Entity>
    <Entity uid="125430046">
      <Template>nature/pine</Template>
      <Position x="65.70" z="117.44" scale="0.95"/>
      <Orientation y="0.880"/>
    </Entity>
    <Entity uid="127139881">
      <Template>nature/pine</Template>
      <Position x="72.20" z="110.38" scale="0.93"/>
      <Orientation y="2.875"/>
    </Entity>
    <Entity uid="128367598">
      <Template>nature/oak</Template>
      <Position x="138.96" z="64.49" scale="0.85"/>
      <Orientation y="1.822"/>
    </Entity>
    <Entity uid="128816415">
      <Template>nature/pine</Template>
      <Position x="7.81" z="129.60" scale="0.87"/>
      <Orientation y="1.752"/>
    </Entity>
    <Entity uid="129981250">
      <Template>nature/pine</Template>
      <Position x="114.64" z="101.55" scale="1.12"/>
      <Orientation y="1.210"/>
    </Entity>
    <Entity uid="132262394">
      <Template>nature/birch</Template>
      <Position x="144.37" z="65.75" scale="0.98"/>
      <Orientation y="1.120"/>
    </Entity>
    <Entity uid="132682374">
      <Template>nature/pine</Template>
      <Position x="23.93" z="89.04" scale="1.13"/>
      <Orientation y="2.241"/>
    </Entity>
    <Entity uid="134994970">
      <Template>nature/birch</Template>
      <Position x="132.05" z="78.88" scale="1.04"/>
      <Orientation y="-2.981"/>
    </Entity>
    <Entity uid="135322290">
      <Template>nature/pine</Template>
      <Position x="47.01" z="64.54" scale="0.88"/>
      <Orientation y="-2.847"/>
    </Entity>
    <Entity uid="136005106">
      <Template>nature/pine</Template>
      <Position x="45.94" z="72.59" scale="1.07"/>
      <Orientation y="2.411"/>
    </Entity>
    <Entity uid="136018328">
      <Template>nature/pine</Template>
      <Position x="19.95" z="116.39" scale="1.09"/>
      <Orientation y="-1.119"/>
    </Entity>
    <Entity uid="136955269">
      <Template>nature/pine</Template>
      <Position x="131.09" z="62.24" scale="0.96"/>
      <Orientation y="1.476"/>
    </Entity>
    <Entity uid="137247054">
      <Template>nature/oak</Template>
      <Position x="103.61" z="98.59" scale="0.91"/>
      <Orientation y="-0.807"/>
    </Entity>
    <Entity uid="137336882">
      <Template>nature/oak</Template>
      <Position x="106.87" z="92.22" scale="1.08"/>
      <Orientation y="1.534"/>
    </Entity>
    <Entity uid="138498532">
      <Template>nature/oak</Template>
      <Position x="118.24" z="85.39" scale="0.98"/>
      <Orientation y="-2.157"/>
    </Entity>
    <Entity uid="138922983">
      <Template>nature/birch</Template>
      <Position x="56.89" z="103.96" scale="1.12"/>
      <Orientation y="0.648"/>
    </Entity>
    <Entity uid="140000726">
      <Template>nature/pine</Template>
      <Position x="44.90" z="104.28" scale="0.95"/>
      <Orientation y="1.043"/>
    </Entity>
    <Entity uid="141097023">
      <Template>nature/pine</Template>
      <Position x="39.34" z="92.17" scale="1.03"/>
      <Orientation y="2.698"/>
    </Entity>
    <Entity uid="142355885">
      <Template>nature/pine</Template>
      <Position x="21.34" z="105.84" scale="1.10"/>
      <Orientation y="-1.362"/>
    </Entity>
    <Entity uid="145866357">
      <Template>nature/pine</Template>
      <Position x="64.73" z="121.04" scale="1.06"/>
      <Orientation y="-1.020"/>
    </Entity>
    <Entity uid="149161771">
      <Template>nature/oak</Template>
      <Position x="111.72" z="77.77" scale="0.90"/>
      <Orientation y="-1.029"/>
    </Entity>
    <Entity uid="150840473">
      <Template>nature/pine</Template>
      <Position x="32.71" z="102.62" scale="1.01"/>
      <Orientation y="1.109"/>
    </Entity>
    <Entity uid="151347931">
      <Template>nature/pine</Template>
      <Position x="115.03" z="91.05" scale="1.09"/>
      <Orientation y="1.293"/>
    </Entity>
    <Entity uid="151530432">
      <Template>nature/pine</Template>
      <Position x="117.04" z="125.01" scale="0.94"/>
      <Orientation y="1.364"/>
    </Entity>
    <Entity uid="151538267">
      <Template>nature/birch</Template>
      <Position x="65.72" z="107.01" scale="1.10"/>
      <Orientation y="-2.599"/>
    </Entity>
    <Entity uid="154328481">
      <Template>nature/pine</Template>
      <Position x="60.80" z="126.22" scale="0.91"/>
      <Orientation y="-0.767"/>
    </Entity>
    <Entity uid="154685472">
      <Template>nature/pine</Template>
      <Position x="6.03" z="120.41" scale="0.90"/>
      <Orientation y="-1.376"/>
    </Entity>
    <Entity uid="154685475">
      <Template>nature/pine</Template>
      <Position x="17.89" z="120.29" scale="0.89"/>
      <Orientation y="2.353"/>
    </Entity>
    <Entity uid="154728081">
      <Template>nature/pine</Template>
      <Position x="30.50" z="89.78" scale="0.95"/>
      <Orientation y="2.898"/>
    </Entity>
    <Entity uid="155530621">
      <Template>nature/oak</Template>
      <Position x="71.59" z="105.24" scale="1.02"/>
      <Orientation y="1.186"/>
    </Entity>
    <Entity uid="156986845">
      <Template>nature/pine</Template>
      <Position x="17.70" z="83.43" scale="1.08"/>
      <Orientation y="2.336"/>
    </Entity>
    <Entity uid="158013450">
      <Template>nature/pine</Template>
      <Position x="47.48" z="129.23" scale="0.87"/>
      <Orientation y="0.396"/>
    </Entity>
    <Entity uid="158925171">
      <Template>nature/birch</Template>
      <Position x="135.07" z="87.02" scale="0.97"/>
      <Orientation y="-2.701"/>
    </Entity>
    <Entity uid="160212997">
      <Template>nature/pine</Template>
      <Position x="87.13" z="110.66" scale="0.95"/>
      <Orientation y="-2.581"/>
    </Entity>
    <Entity uid="160461281">
      <Template>nature/pine</Template>
      <Position x="119.83" z="102.50" scale="1.15"/>
      <Orientation y="1.779"/>
    </Entity>
    <Entity uid="161521955">
      <Template>nature/birch</Template>
      <Position x="139.66" z="75.58" scale="0.90"/>
      <Orientation y="-0.152"/>
    </Entity>
    <Entity uid="162875360">
      <Template>nature/pine</Template>
      <Position x="122.67" z="104.84" scale="0.92"/>
      <Orientation y="1.424"/>
    </Entity>
    <Entity uid="163394817">
      <Template>nature/oak</Template>
      <Position x="127.04" z="75.99" scale="1.09"/>
      <Orientation y="-0.841"/>
    </Entity>
    <Entity uid="163704361">
      <Template>nature/pine</Template>
      <Position x="6.18" z="137.75" scale="1.13"/>
      <Orientation y="0.743"/>
    </Entity>
    <Entity uid="164066384">
      <Template>nature/birch</Template>
      <Position x="114.04" z="63.25" scale="0.99"/>
      <Orientation y="-3.113"/>
    </Entity>
    <Entity uid="165441924">
      <Template>nature/pine</Template>
      <Position x="120.38" z="135.95" scale="0.90"/>
      <Orientation y="-1.464"/>
    </Entity>
    <Entity uid="165729671">
      <Template>nature/birch</Template>
      <Position x="62.90" z="104.18" scale="0.88"/>
      <Orientation y="-0.555"/>
    </Entity>
    <Entity uid="168686385">
      <Template>nature/birch</Template>
      <Position x="129.73" z="88.67" scale="0.89"/>
      <Orientation y="-2.733"/>
    </Entity>
    <Entity uid="171127558">
      <Template>nature/pine</Template>
      <Position x="51.14" z="127.61" scale="0.98"/>
      <Orientation y="0.938"/>
    </Entity>
    <Entity uid="171711527">
      <Template>nature/pine</Template>
      <Position x="93.73" z="110.39" scale="0.97"/>
      <Orientation y="1.061"/>
    </Entity>
    <Entity uid="174055081">
      <Template>nature/birch</Template>
      <Position x="141.29" z="71.55" scale="0.90"/>
      <Orientation y="1.701"/>
    </Entity>
    <Entity uid="174198591">
      <Template>nature/pine</Template>
      <Position x="88.12" z="120.56" scale="0.91"/>
      <Orientation y="2.717"/>
    </Entity>
    <Entity uid="174789705">
      <Template>nature/pine</Template>
      <Position x="119.83" z="76.94" scale="1.15"/>
      <Orientation y="1.869"/>
    </Entity>
    <Entity uid="175582799">
      <Template>nature/pine</Template>
      <Position x="8.33" z="140.50" scale="0.98"/>
      <Orientation y="2.344"/>
    </Entity>
    <Entity uid="176992573">
      <Template>nature/pine</Template>
      <Position x="46.18" z="132.88" scale="1.02"/>
      <Orientation y="0.695"/>
    </Entity>
    <Entity uid="177435797">
      <Template>nature/pine</Template>
      <Position x="98.49" z="117.46" scale="1.10"/>
      <Orientation y="-0.026"/>
    </Entity>
    <Entity uid="177588710">
      <Template>nature/oak</Template>
      <Position x="37.10" z="69.43" scale="1.00"/>
      <Orientation y="-1.682"/>
    </Entity>
    <Entity uid="177786021">
      <Template>nature/pine</Template>
      <Position x="117.43" z="135.20" scale="0.91"/>
      <Orientation y="2.607"/>
    </Entity>
    <Entity uid="178355855">
      <Template>nature/pine</Template>
      <Position x="70.66" z="124.71" scale="0.88"/>
      <Orientation y="-1.352"/>
    </Entity>
    <Entity uid="180057687">
      <Template>nature/pine</Template>
      <Position x="119.96" z="145.13" scale="1.12"/>
      <Orientation y="-3.081"/>
    </Entity>
    <Entity uid="180764808">
      <Template>nature/pine</Template>
      <Position x="113.44" z="74.83" scale="1.10"/>
      <Orientation y="2.239"/>
    </Entity>
    <Entity uid="183543852">
      <Template>nature/birch</Template>
      <Position x="96.90" z="95.10" scale="1.08"/>
      <Orientation y="-2.544"/>
    </Entity>
    <Entity uid="184267918">
      <Template>nature/pine</Template>
      <Position x="116.30" z="98.32" scale="1.13"/>
      <Orientation y="-0.306"/>
    </Entity>
    <Entity uid="185175142">
      <Template>nature/pine</Template>
      <Position x="36.79" z="104.99" scale="0.87"/>
      <Orientation y="-2.865"/>
    </Entity>
    <Entity uid="185890157">
      <Template>nature/oak</Template>
      <Position x="105.13" z="87.95" scale="0.93"/>
      <Orientation y="2.541"/>
    </Entity>
    <Entity uid="187566635">
      <Template>nature/pine</Template>
      <Position x="73.71" z="114.58" scale="1.03"/>
      <Orientation y="-2.433"/>
    </Entity>
    <Entity uid="187809089">
      <Template>nature/birch</Template>
      <Position x="59.33" z="94.08" scale="1.13"/>
      <Orientation y="0.818"/>
    </Entity>
    <Entity uid="188017470">
      <Template>nature/pine</Template>
      <Position x="137.63" z="96.52" scale="0.95"/>
      <Orientation y="-1.335"/>
    </Entity>
    <Entity uid="188390589">
      <Template>nature/pine</Template>
      <Position x="14.36" z="121.28" scale="1.11"/>
      <Orientation y="-1.181"/>
    </Entity>
    <Entity uid="188401081">
      <Template>nature/oak</Template>
      <Position x="127.49" z="72.51" scale="1.11"/>
      <Orientation y="-0.287"/>
    </Entity>
    <Entity uid="189335614">
      <Template>nature/pine</Template>
      <Position x="75.94" z="108.43" scale="1.14"/>
      <Orientation y="-1.594"/>
    </Entity>
    <Entity uid="189470366">
      <Template>nature/oak</Template>
      <Position x="37.77" z="87.88" scale="0.89"/>
      <Orientation y="2.861"/>
    </Entity>
    <Entity uid="189695292">
      <Template>nature/pine</Template>
      <Position x="123.07" z="145.04" scale="1.03"/>
      <Orientation y="1.752"/>
    </Entity>
    <Entity uid="191302206">
      <Template>nature/pine</Template>
      <Position x="100.43" z="107.07" scale="0.94"/>
      <Orientation y="0.957"/>
    </Entity>
    <Entity uid="192083301">
      <Template>nature/oak</Template>
      <Position x="34.22" z="72.00" scale="1.08"/>
      <Orientation y="-2.902"/>
    </Entity>
    <Entity uid="192588078">
      <Template>nature/oak</Template>
      <Position x="126.96" z="87.19" scale="0.99"/>
      <Orientation y="2.572"/>
    </Entity>
    <Entity uid="192888869">
      <Template>nature/pine</Template>
      <Position x="119.38" z="93.12" scale="0.97"/>
      <Orientation y="-0.202"/>
    </Entity>
    <Entity uid="193218575">
      <Template>nature/oak</Template>
      <Position x="52.16" z="121.35" scale="0.97"/>
      <Orientation y="0.419"/>
    </Entity>
    <Entity uid="195216210">
      <Template>nature/pine</Template>
      <Position x="122.32" z="94.86" scale="1.04"/>
      <Orientation y="-2.375"/>
    </Entity>
    <Entity uid="197508431">
      <Template>nature/oak</Template>
      <Position x="28.47" z="69.74" scale="0.88"/>
      <Orientation y="3.132"/>
    </Entity>
    <Entity uid="197509036">
      <Template>nature/birch</Template>
      <Position x="60.02" z="102.37" scale="1.08"/>
      <Orientation y="3.128"/>
    </Entity>
    <Entity uid="198820320">
      <Template>nature/pine</Template>
      <Position x="12.08" z="86.51" scale="1.13"/>
      <Orientation y="0.058"/>
    </Entity>
    <Entity uid="201221055">
      <Template>nature/birch</Template>
      <Position x="90.39" z="108.11" scale="1.05"/>
      <Orientation y="0.502"/>
    </Entity>
    <Entity uid="201636086">
      <Template>nature/pine</Template>
      <Position x="91.47" z="118.86" scale="1.03"/>
      <Orientation y="0.433"/>
    </Entity>
    <Entity uid="204869476">
      <Template>nature/birch</Template>
      <Position x="53.46" z="103.54" scale="1.15"/>
      <Orientation y="0.333"/>
    </Entity>
    <Entity uid="205619381">
      <Template>nature/pine</Template>
      <Position x="36.30" z="93.15" scale="1.01"/>
      <Orientation y="-2.996"/>
    </Entity>
    <Entity uid="206754296">
      <Template>nature/pine</Template>
      <Position x="21.32" z="79.83" scale="0.94"/>
      <Orientation y="1.803"/>
    </Entity>
    <Entity uid="206956270">
      <Template>nature/oak</Template>
      <Position x="36.64" z="66.43" scale="1.13"/>
      <Orientation y="2.230"/>
    </Entity>
    <Entity uid="209863482">
      <Template>nature/pine</Template>
      <Position x="54.99" z="123.55" scale="0.91"/>
      <Orientation y="-2.084"/>
    </Entity>
    <Entity uid="210161946">
      <Template>nature/oak</Template>
      <Position x="96.82" z="102.54" scale="0.88"/>
      <Orientation y="0.079"/>
    </Entity>
    <Entity uid="210423559">
      <Template>nature/pine</Template>
      <Position x="83.76" z="115.88" scale="1.15"/>
      <Orientation y="3.103"/>
    </Entity>
    <Entity uid="210509444">
      <Template>nature/pine</Template>
      <Position x="119.01" z="96.14" scale="1.01"/>
      <Orientation y="2.290"/>
    </Entity>
    <Entity uid="211074849">
      <Template>nature/pine</Template>
      <Position x="127.93" z="113.61" scale="1.06"/>
      <Orientation y="0.756"/>
    </Entity>
    <Entity uid="212810568">
      <Template>nature/pine</Template>
      <Position x="113.29" z="127.07" scale="1.10"/>
      <Orientation y="-0.746"/>
    </Entity>
    <Entity uid="212917992">
      <Template>nature/birch</Template>
      <Position x="116.09" z="59.56" scale="0.91"/>
      <Orientation y="1.089"/>
    </Entity>
    <Entity uid="213647609">
      <Template>nature/pine</Template>
      <Position x="127.98" z="97.34" scale="0.88"/>
      <Orientation y="-1.768"/>
    </Entity>
    <Entity uid="214209635">
      <Template>nature/birch</Template>
      <Position x="134.66" z="93.56" scale="0.93"/>
      <Orientation y="-2.265"/>
    </Entity>
    <Entity uid="214790638">
      <Template>nature/pine</Template>
      <Position x="18.61" z="77.26" scale="0.91"/>
      <Orientation y="-0.899"/>
    </Entity>
    <Entity uid="215725306">
      <Template>nature/oak</Template>
      <Position x="114.83" z="67.03" scale="1.09"/>
      <Orientation y="-0.121"/>
    </Entity>
    <Entity uid="217144435">
      <Template>nature/oak</Template>
      <Position x="69.05" z="108.74" scale="0.89"/>
      <Orientation y="0.920"/>
    </Entity>
    <Entity uid="217694398">
      <Template>nature/birch</Template>
      <Position x="141.89" z="87.31" scale="0.88"/>
      <Orientation y="1.563"/>
    </Entity>
    <Entity uid="218639795">
      <Template>nature/pine</Template>
      <Position x="30.96" z="83.82" scale="1.03"/>
      <Orientation y="2.939"/>
    </Entity>
    <Entity uid="218982615">
      <Template>nature/pine</Template>
      <Position x="125.99" z="110.75" scale="1.00"/>
      <Orientation y="-2.923"/>
    </Entity>
    <Entity uid="219986530">
      <Template>nature/oak</Template>
      <Position x="49.73" z="102.82" scale="0.95"/>
      <Orientation y="2.054"/>
    </Entity>
    <Entity uid="220125785">
      <Template>nature/oak</Template>
      <Position x="34.61" z="80.06" scale="0.87"/>
      <Orientation y="0.072"/>
    </Entity>
    <Entity uid="220476740">
      <Template>nature/pine</Template>
      <Position x="118.39" z="73.88" scale="0.99"/>
      <Orientation y="1.492"/>
    </Entity>
    <Entity uid="221531424">
      <Template>nature/birch</Template>
      <Position x="144.47" z="76.86" scale="0.90"/>
      <Orientation y="1.961"/>
    </Entity>
    <Entity uid="221836377">
      <Template>nature/birch</Template>
      <Position x="58.35" z="114.59" scale="0.92"/>
      <Orientation y="-0.144"/>
    </Entity>
    <Entity uid="221989978">
      <Template>nature/pine</Template>
      <Position x="44.97" z="145.05" scale="1.11"/>
      <Orientation y="0.906"/>
    </Entity>
    <Entity uid="222560332">
      <Template>nature/pine</Template>
      <Position x="47.12" z="96.50" scale="1.07"/>
      <Orientation y="2.776"/>
    </Entity>
    <Entity uid="224245734">
      <Template>nature/pine</Template>
      <Position x="40.25" z="95.62" scale="1.01"/>
      <Orientation y="2.116"/>
    </Entity>
    <Entity uid="224280555">
      <Template>nature/pine</Template>
      <Position x="27.00" z="88.10" scale="1.10"/>
      <Orientation y="0.367"/>
    </Entity>
    <Entity uid="224593692">
      <Template>nature/pine</Template>
      <Position x="23.20" z="117.52" scale="0.99"/>
      <Orientation y="0.625"/>
    </Entity>
    <Entity uid="227401279">
      <Template>nature/birch</Template>
      <Position x="32.27" z="67.46" scale="0.95"/>
      <Orientation y="1.052"/>
    </Entity>
    <Entity uid="227454010">
      <Template>nature/pine</Template>
      <Position x="40.74" z="66.42" scale="0.99"/>
      <Orientation y="0.798"/>
    </Entity>
    <Entity uid="229483553">
      <Template>nature/oak</Template>
      <Position x="49.58" z="76.44" scale="0.99"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="230301506">
      <Template>nature/pine</Template>
      <Position x="92.67" z="115.27" scale="1.01"/>
      <Orientation y="1.109"/>
    </Entity>
    <Entity uid="230417775">
      <Template>nature/birch</Template>
      <Position x="66.41" z="103.31" scale="1.12"/>
      <Orientation y="0.144"/>
    </Entity>
    <Entity uid="230721969">
      <Template>nature/pine</Template>
      <Position x="130.90" z="95.48" scale="0.90"/>
      <Orientation y="-0.990"/>
    </Entity>
    <Entity uid="231383202">
      <Template>nature/pine</Template>
      <Position x="29.25" z="115.05" scale="1.03"/>
      <Orientation y="2.868"/>
    </Entity>
    <Entity uid="232042294">
      <Template>nature/oak</Template>
      <Position x="130.59" z="73.36" scale="0.97"/>
      <Orientation y="2.455"/>
    </Entity>
    <Entity uid="237275679">
      <Template>nature/birch</Template>
      <Position x="107.75" z="62.07" scale="0.92"/>
      <Orientation y="3.035"/>
    </Entity>
    <Entity uid="237752338">
      <Template>nature/oak</Template>
      <Position x="145.30" z="88.54" scale="0.97"/>
      <Orientation y="-2.482"/>
    </Entity>
    <Entity uid="238242299">
      <Template>nature/pine</Template>
      <Position x="118.78" z="89.66" scale="0.94"/>
      <Orientation y="2.791"/>
    </Entity>
    <Entity uid="241057386">
      <Template>nature/pine</Template>
      <Position x="33.72" z="110.44" scale="1.14"/>
      <Orientation y="-2.421"/>
    </Entity>
    <Entity uid="241284862">
      <Template>nature/oak</Template>
      <Position x="61.20" z="116.37" scale="1.14"/>
      <Orientation y="-0.120"/>
    </Entity>
    <Entity uid="241964978">
      <Template>nature/pine</Template>
      <Position x="27.61" z="80.84" scale="0.97"/>
      <Orientation y="1.260"/>
    </Entity>
    <Entity uid="242252758">
      <Template>nature/oak</Template>
      <Position x="124.38" z="91.49" scale="0.96"/>
      <Orientation y="0.239"/>
    </Entity>
    <Entity uid="242474270">
      <Template>nature/birch</Template>
      <Position x="53.57" z="91.13" scale="0.88"/>
      <Orientation y="-2.562"/>
    </Entity>
    <Entity uid="242939269">
      <Template>nature/pine</Template>
      <Position x="145.30" z="141.32" scale="0.96"/>
      <Orientation y="2.175"/>
    </Entity>
    <Entity uid="243995757">
      <Template>nature/oak</Template>
      <Position x="141.87" z="60.67" scale="1.08"/>
      <Orientation y="-2.987"/>
    </Entity>
    <Entity uid="245425132">
      <Template>nature/pine</Template>
      <Position x="15.42" z="88.73" scale="0.96"/>
      <Orientation y="1.403"/>
    </Entity>
    <Entity uid="246052005">
      <Template>nature/birch</Template>
      <Position x="134.51" z="83.81" scale="0.87"/>
      <Orientation y="-0.167"/>
    </Entity>
    <Entity uid="249112123">
      <Template>nature/pine</Template>
      <Position x="13.53" z="91.10" scale="1.00"/>
      <Orientation y="1.468"/>
    </Entity>
    <Entity uid="251766337">
      <Template>nature/birch</Template>
      <Position x="107.72" z="55.71" scale="0.91"/>
      <Orientation y="1.178"/>
    </Entity>
    <Entity uid="253439044">
      <Template>nature/pine</Template>
      <Position x="22.64" z="112.57" scale="0.98"/>
      <Orientation y="2.935"/>
    </Entity>
    <Entity uid="255003254">
      <Template>nature/pine</Template>
      <Position x="77.17" z="119.40" scale="0.88"/>
      <Orientation y="0.482"/>
    </Entity>
    <Entity uid="256077045">
      <Template>nature/pine</Template>
      <Position x="19.34" z="87.71" scale="1.06"/>
      <Orientation y="-0.176"/>
    </Entity>
    <Entity uid="256408172">
      <Template>nature/pine</Template>
      <Position x="127.75" z="60.71" scale="0.96"/>
      <Orientation y="-1.370"/>
    </Entity>
    <Entity uid="258721357">
      <Template>nature/pine</Template>
      <Position x="86.63" z="106.21" scale="1.00"/>
      <Orientation y="0.518"/>
    </Entity>
    <Entity uid="259683536">
      <Template>nature/oak</Template>
      <Position x="48.77" z="91.75" scale="1.01"/>
      <Orientation y="-2.107"/>
    </Entity>
    <Entity uid="260500354">
      <Template>nature/oak</Template>
      <Position x="132.05" z="90.66" scale="0.90"/>
      <Orientation y="2.499"/>
    </Entity>
    <Entity uid="262114743">
      <Template>nature/oak</Template>
      <Position x="6.44" z="71.38" scale="0.94"/>
      <Orientation y="1.586"/>
    </Entity>
    <Entity uid="262836516">
      <Template>nature/pine</Template>
      <Position x="120.61" z="99.24" scale="0.86"/>
      <Orientation y="-1.462"/>
    </Entity>
    <Entity uid="263403505">
      <Template>nature/pine</Template>
      <Position x="82.14" z="119.77" scale="1.14"/>
      <Orientation y="-0.884"/>
    </Entity>
    <Entity uid="264197605">
      <Template>nature/oak</Template>
      <Position x="24.19" z="68.36" scale="0.97"/>
      <Orientation y="-2.113"/>
    </Entity>
    <Entity uid="266255573">
      <Template>nature/pine</Template>
      <Position x="21.80" z="82.81" scale="1.00"/>
      <Orientation y="2.125"/>
    </Entity>
    <Entity uid="266366731">
      <Template>nature/pine</Template>
      <Position x="41.73" z="104.24" scale="1.05"/>
      <Orientation y="-1.769"/>
    </Entity>
    <Entity uid="269931109">
      <Template>nature/pine</Template>
      <Position x="33.01" z="92.66" scale="1.11"/>
      <Orientation y="-1.732"/>
    </Entity>
    <Entity uid="269945211">
      <Template>nature/oak</Template>
      <Position x="115.05" z="79.05" scale="0.92"/>
      <Orientation y="1.790"/>
    </Entity>
    <Entity uid="270234431">
      <Template>nature/birch</Template>
      <Position x="60.49" z="97.32" scale="0.96"/>
      <Orientation y="-2.919"/>
    </Entity>
    <Entity uid="270440542">
      <Template>nature/oak</Template>
      <Position x="107.98" z="98.42" scale="0.96"/>
      <Orientation y="1.740"/>
    </Entity>
    <Entity uid="270721593">
      <Template>nature/birch</Template>
      <Position x="12.40" z="71.87" scale="1.01"/>
      <Orientation y="-2.951"/>
    </Entity>
    <Entity uid="272890283">
      <Template>nature/pine</Template>
      <Position x="77.28" z="105.16" scale="0.87"/>
      <Orientation y="-3.130"/>
    </Entity>
    <Entity uid="273293681">
      <Template>nature/oak</Template>
      <Position x="116.57" z="94.26" scale="0.90"/>
      <Orientation y="-0.246"/>
    </Entity>
    <Entity uid="273502777">
      <Template>nature/pine</Template>
      <Position x="37.94" z="97.76" scale="0.92"/>
      <Orientation y="-2.846"/>
    </Entity>
    <Entity uid="274276521">
      <Template>nature/oak</Template>
      <Position x="112.15" z="98.70" scale="1.01"/>
      <Orientation y="-1.388"/>
    </Entity>
    <Entity uid="274509598">
      <Template>nature/pine</Template>
      <Position x="38.77" z="73.74" scale="0.95"/>
      <Orientation y="0.576"/>
    </Entity>
    <Entity uid="279690038">
      <Template>nature/oak</Template>
      <Position x="66.26" z="112.96" scale="1.09"/>
      <Orientation y="2.084"/>
    </Entity>
    <Entity uid="279992170">
      <Template>nature/pine</Template>
      <Position x="74.88" z="122.85" scale="1.10"/>
      <Orientation y="2.844"/>
    </Entity>
    <Entity uid="280540212">
      <Template>nature/pine</Template>
      <Position x="115.05" z="85.92" scale="1.01"/>
      <Orientation y="0.268"/>
    </Entity>
    <Entity uid="282255226">
      <Template>nature/pine</Template>
      <Position x="6.92" z="125.88" scale="0.99"/>
      <Orientation y="0.895"/>
    </Entity>
    <Entity uid="282442959">
      <Template>nature/birch</Template>
      <Position x="138.30" z="71.19" scale="0.86"/>
      <Orientation y="0.967"/>
    </Entity>
    <Entity uid="285104540">
      <Template>nature/oak</Template>
      <Position x="143.70" z="93.44" scale="1.05"/>
      <Orientation y="2.227"/>
    </Entity>
    <Entity uid="285857435">
      <Template>nature/pine</Template>
      <Position x="50.99" z="132.64" scale="1.02"/>
      <Orientation y="-2.892"/>
    </Entity>
    <Entity uid="286054664">
      <Template>nature/birch</Template>
      <Position x="137.99" z="82.28" scale="0.85"/>
      <Orientation y="2.322"/>
    </Entity>
    <Entity uid="286102328">
      <Template>nature/birch</Template>
      <Position x="135.62" z="73.33" scale="1.00"/>
      <Orientation y="-2.505"/>
    </Entity>
    <Entity uid="287786358">
      <Template>nature/pine</Template>
      <Position x="48.52" z="138.53" scale="1.00"/>
      <Orientation y="-2.804"/>
    </Entity>
    <Entity uid="288558284">
      <Template>nature/birch</Template>
      <Position x="100.75" z="97.04" scale="0.88"/>
      <Orientation y="-2.007"/>
    </Entity>
    <Entity uid="288701724">
      <Template>nature/birch</Template>
      <Position x="137.43" z="90.95" scale="0.93"/>
      <Orientation y="-0.887"/>
    </Entity>
    <Entity uid="289058869">
      <Template>nature/pine</Template>
      <Position x="35.04" z="96.19" scale="1.00"/>
      <Orientation y="-0.662"/>
    </Entity>
    <Entity uid="289795157">
      <Template>nature/birch</Template>
      <Position x="112.31" z="58.30" scale="0.97"/>
      <Orientation y="0.669"/>
    </Entity>
    <Entity uid="290921705">
      <Template>nature/pine</Template>
      <Position x="25.37" z="114.98" scale="0.91"/>
      <Orientation y="1.501"/>
    </Entity>
    <Entity uid="291023753">
      <Template>nature/oak</Template>
      <Position x="45.70" z="124.71" scale="1.08"/>
      <Orientation y="-2.965"/>
    </Entity>
    <Entity uid="292712239">
      <Template>nature/pine</Template>
      <Position x="130.62" z="58.53" scale="1.04"/>
      <Orientation y="-0.619"/>
    </Entity>
    <Entity uid="293822919">
      <Template>nature/pine</Template>
      <Position x="112.86" z="122.22" scale="1.02"/>
      <Orientation y="0.852"/>
    </Entity>
    <Entity uid="295141174">
      <Template>nature/pine</Template>
      <Position x="116.41" z="114.28" scale="0.99"/>
      <Orientation y="-2.953"/>
    </Entity>
    <Entity uid="295175899">
      <Template>nature/pine</Template>
      <Position x="144.47" z="144.49" scale="1.02"/>
      <Orientation y="1.806"/>
    </Entity>
    <Entity uid="297294347">
      <Template>nature/pine</Template>
      <Position x="43.93" z="67.21" scale="0.86"/>
      <Orientation y="-2.431"/>
    </Entity>
    <Entity uid="297505364">
      <Template>nature/pine</Template>
      <Position x="121.47" z="109.10" scale="1.01"/>
      <Orientation y="-1.978"/>
    </Entity>
    <Entity uid="298391372">
      <Template>nature/oak</Template>
      <Position x="90.19" z="104.62" scale="1.13"/>
      <Orientation y="-1.444"/>
    </Entity>
    <Entity uid="298868369">
      <Template>nature/pine</Template>
      <Position x="68.34" z="120.37" scale="1.02"/>
      <Orientation y="1.156"/>
    </Entity>
    <Entity uid="299348051">
      <Template>nature/birch</Template>
      <Position x="145.78" z="61.45" scale="0.91"/>
      <Orientation y="-2.286"/>
    </Entity>
    <Entity uid="299908181">
      <Template>nature/pine</Template>
      <Position x="119.73" z="132.75" scale="1.06"/>
      <Orientation y="2.473"/>
    </Entity>
    <Entity uid="300410510">
      <Template>nature/pine</Template>
      <Position x="46.51" z="141.36" scale="1.03"/>
      <Orientation y="-1.421"/>
    </Entity>
    <Entity uid="302035470">
      <Template>nature/oak</Template>
      <Position x="50.01" z="59.14" scale="0.93"/>
      <Orientation y="1.992"/>
    </Entity>
    <Entity uid="302058972">
      <Template>nature/oak</Template>
      <Position x="110.08" z="95.36" scale="0.98"/>
      <Orientation y="-1.391"/>
    </Entity>
    <Entity uid="302300472">
      <Template>nature/birch</Template>
      <Position x="60.46" z="109.00" scale="1.09"/>
      <Orientation y="-1.660"/>
    </Entity>
    <Entity uid="302440892">
      <Template>nature/pine</Template>
      <Position x="126.31" z="102.72" scale="0.87"/>
      <Orientation y="-2.836"/>
    </Entity>
    <Entity uid="302790843">
      <Template>nature/pine</Template>
      <Position x="144.73" z="100.25" scale="0.97"/>
      <Orientation y="0.268"/>
    </Entity>
    <Entity uid="304306145">
      <Template>nature/pine</Template>
      <Position x="55.64" z="126.96" scale="1.08"/>
      <Orientation y="1.184"/>
    </Entity>
    <Entity uid="304500248">
      <Template>nature/birch</Template>
      <Position x="108.42" z="59.01" scale="0.99"/>
      <Orientation y="-1.880"/>
    </Entity>
    <Entity uid="304807842">
      <Template>nature/pine</Template>
      <Position x="126.78" z="82.75" scale="1.02"/>
      <Orientation y="2.516"/>
    </Entity>
    <Entity uid="306345401">
      <Template>nature/oak</Template>
      <Position x="127.61" z="92.35" scale="1.07"/>
      <Orientation y="-0.875"/>
    </Entity>
    <Entity uid="306598606">
      <Template>nature/oak</Template>
      <Position x="41.06" z="88.75" scale="1.15"/>
      <Orientation y="2.719"/>
    </Entity>
    <Entity uid="306681191">
      <Template>nature/oak</Template>
      <Position x="100.78" z="93.48" scale="0.94"/>
      <Orientation y="-1.518"/>
    </Entity>
    <Entity uid="307761203">
      <Template>nature/pine</Template>
      <Position x="88.44" z="115.07" scale="0.98"/>
      <Orientation y="1.568"/>
    </Entity>
    <Entity uid="310401235">
      <Template>nature/pine</Template>
      <Position x="85.76" z="123.07" scale="0.94"/>
      <Orientation y="-0.878"/>
    </Entity>
    <Entity uid="311702419">
      <Template>nature/oak</Template>
      <Position x="8.94" z="73.18" scale="0.91"/>
      <Orientation y="1.568"/>
    </Entity>
    <Entity uid="311748274">
      <Template>nature/pine</Template>
      <Position x="51.03" z="124.28" scale="1.11"/>
      <Orientation y="-1.054"/>
    </Entity>
    <Entity uid="311831370">
      <Template>nature/oak</Template>
      <Position x="120.45" z="66.34" scale="0.88"/>
      <Orientation y="-1.061"/>
    </Entity>
    <Entity uid="312032471">
      <Template>nature/birch</Template>
      <Position x="56.33" z="100.33" scale="0.90"/>
      <Orientation y="-0.709"/>
    </Entity>
    <Entity uid="312491726">
      <Template>nature/oak</Template>
      <Position x="30.46" z="72.01" scale="0.90"/>
      <Orientation y="0.371"/>
    </Entity>
    <Entity uid="313829619">
      <Template>nature/pine</Template>
      <Position x="29.37" z="104.99" scale="0.94"/>
      <Orientation y="1.422"/>
    </Entity>
    <Entity uid="316286524">
      <Template>nature/birch</Template>
      <Position x="63.82" z="100.81" scale="1.03"/>
      <Orientation y="-0.008"/>
    </Entity>
    <Entity uid="318457931">
      <Template>nature/pine</Template>
      <Position x="70.04" z="115.87" scale="0.97"/>
      <Orientation y="1.846"/>
    </Entity>
    <Entity uid="319482329">
      <Template>nature/birch</Template>
      <Position x="140.41" z="90.04" scale="0.96"/>
      <Orientation y="0.434"/>
    </Entity>
    <Entity uid="319702541">
      <Template>nature/birch</Template>
      <Position x="20.96" z="69.83" scale="1.04"/>
      <Orientation y="-1.184"/>
    </Entity>
    <Entity uid="320260312">
      <Template>nature/birch</Template>
      <Position x="56.19" z="58.13" scale="0.93"/>
      <Orientation y="2.844"/>
    </Entity>
    <Entity uid="321164275">
      <Template>nature/birch</Template>
      <Position x="138.48" z="78.97" scale="1.13"/>
      <Orientation y="0.225"/>
    </Entity>
    <Entity uid="321428460">
      <Template>nature/oak</Template>
      <Position x="141.28" z="67.44" scale="1.08"/>
      <Orientation y="-2.657"/>
    </Entity>
    <Entity uid="322410680">
      <Template>nature/pine</Template>
      <Position x="33.77" z="88.20" scale="1.02"/>
      <Orientation y="-0.623"/>
    </Entity>
    <Entity uid="322510049">
      <Template>nature/pine</Template>
      <Position x="125.88" z="68.73" scale="1.02"/>
      <Orientation y="-2.998"/>
    </Entity>
    <Entity uid="322921430">
      <Template>nature/pine</Template>
      <Position x="29.07" z="109.79" scale="1.05"/>
      <Orientation y="1.703"/>
    </Entity>
    <Entity uid="325143659">
      <Template>nature/pine</Template>
      <Position x="16.17" z="117.38" scale="0.97"/>
      <Orientation y="-0.921"/>
    </Entity>
    <Entity uid="330149722">
      <Template>nature/pine</Template>
      <Position x="46.34" z="100.64" scale="0.87"/>
      <Orientation y="-2.826"/>
    </Entity>
    <Entity uid="330507946">
      <Template>nature/pine</Template>
      <Position x="6.93" z="133.87" scale="0.86"/>
      <Orientation y="-0.574"/>
    </Entity>
    <Entity uid="331446142">
      <Template>nature/pine</Template>
      <Position x="131.30" z="144.66" scale="1.11"/>
      <Orientation y="2.701"/>
    </Entity>
    <Entity uid="332228486">
      <Template>nature/pine</Template>
      <Position x="108.55" z="113.96" scale="0.90"/>
      <Orientation y="-2.048"/>
    </Entity>
    <Entity uid="333112704">
      <Template>nature/oak</Template>
      <Position x="124.71" z="57.51" scale="1.06"/>
      <Orientation y="2.085"/>
    </Entity>
    <Entity uid="333139685">
      <Template>nature/birch</Template>
      <Position x="135.35" z="80.37" scale="0.90"/>
      <Orientation y="-2.272"/>
    </Entity>
    <Entity uid="336463054">
      <Template>nature/birch</Template>
      <Position x="145.31" z="79.81" scale="0.88"/>
      <Orientation y="3.090"/>
    </Entity>
    <Entity uid="337310451">
      <Template>nature/birch</Template>
      <Position x="139.25" z="85.03" scale="1.06"/>
      <Orientation y="-1.954"/>
    </Entity>
    <Entity uid="338447642">
      <Template>nature/pine</Template>
      <Position x="131.46" z="110.05" scale="1.00"/>
      <Orientation y="-2.579"/>
    </Entity>
    <Entity uid="339260550">
      <Template>nature/pine</Template>
      <Position x="124.39" z="113.70" scale="1.05"/>
      <Orientation y="-1.221"/>
    </Entity>
    <Entity uid="341833923">
      <Template>nature/pine</Template>
      <Position x="118.48" z="121.46" scale="1.01"/>
      <Orientation y="-1.462"/>
    </Entity>
    <Entity uid="343236430">
      <Template>nature/birch</Template>
      <Position x="93.65" z="104.31" scale="1.13"/>
      <Orientation y="-1.239"/>
    </Entity>
    <Entity uid="343893178">
      <Template>nature/pine</Template>
      <Position x="7.28" z="58.21" scale="1.07"/>
      <Orientation y="0.716"/>
    </Entity>
    <Entity uid="344456932">
      <Template>nature/oak</Template>
      <Position x="115.24" z="71.01" scale="0.97"/>
      <Orientation y="2.476"/>
    </Entity>
    <Entity uid="344909658">
      <Template>nature/pine</Template>
      <Position x="67.30" z="123.65" scale="0.86"/>
      <Orientation y="0.503"/>
    </Entity>
    <Entity uid="345773108">
      <Template>nature/pine</Template>
      <Position x="109.61" z="102.40" scale="1.03"/>
      <Orientation y="-2.899"/>
    </Entity>
    <Entity uid="347769842">
      <Template>nature/pine</Template>
      <Position x="125.21" z="95.70" scale="1.02"/>
      <Orientation y="-2.318"/>
    </Entity>
    <Entity uid="348110113">
      <Template>nature/oak</Template>
      <Position x="109.18" z="89.81" scale="1.02"/>
      <Orientation y="1.105"/>
    </Entity>
    <Entity uid="348392641">
      <Template>nature/birch</Template>
      <Position x="13.29" z="76.29" scale="1.14"/>
      <Orientation y="-2.468"/>
    </Entity>
    <Entity uid="348696223">
      <Template>nature/oak</Template>
      <Position x="7.53" z="77.79" scale="0.97"/>
      <Orientation y="-0.090"/>
    </Entity>
    <Entity uid="349487545">
      <Template>nature/oak</Template>
      <Position x="111.63" z="70.75" scale="0.99"/>
      <Orientation y="-1.310"/>
    </Entity>
    <Entity uid="349489619">
      <Template>nature/birch</Template>
      <Position x="63.25" z="113.73" scale="1.12"/>
      <Orientation y="-2.949"/>
    </Entity>
    <Entity uid="349964299">
      <Template>nature/pine</Template>
      <Position x="36.78" z="101.13" scale="1.11"/>
      <Orientation y="2.896"/>
    </Entity>
    <Entity uid="350726780">
      <Template>nature/oak</Template>
      <Position x="35.74" z="84.72" scale="0.99"/>
      <Orientation y="-2.270"/>
    </Entity>
    <Entity uid="351009988">
      <Template>nature/birch</Template>
      <Position x="104.96" z="56.91" scale="1.03"/>
      <Orientation y="1.387"/>
    </Entity>
    <Entity uid="351677591">
      <Template>nature/pine</Template>
      <Position x="20.57" z="90.78" scale="1.12"/>
      <Orientation y="-0.116"/>
    </Entity>
    <Entity uid="353387396">
      <Template>nature/pine</Template>
      <Position x="118.57" z="111.04" scale="1.14"/>
      <Orientation y="-1.819"/>
    </Entity>
    <Entity uid="354254920">
      <Template>nature/pine</Template>
      <Position x="111.83" z="91.63" scale="0.89"/>
      <Orientation y="-2.695"/>
    </Entity>
    <Entity uid="355052127">
      <Template>nature/pine</Template>
      <Position x="36.96" z="108.17" scale="1.14"/>
      <Orientation y="-2.108"/>
    </Entity>
    <Entity uid="355928346">
      <Template>nature/pine</Template>
      <Position x="39.94" z="107.23" scale="1.06"/>
      <Orientation y="-2.726"/>
    </Entity>
    <Entity uid="359790291">
      <Template>nature/pine</Template>
      <Position x="134.38" z="58.13" scale="1.02"/>
      <Orientation y="-2.217"/>
    </Entity>
    <Entity uid="360520544">
      <Template>nature/birch</Template>
      <Position x="135.63" z="76.55" scale="0.95"/>
      <Orientation y="3.120"/>
    </Entity>
    <Entity uid="362001561">
      <Template>nature/pine</Template>
      <Position x="46.58" z="75.66" scale="0.98"/>
      <Orientation y="0.942"/>
    </Entity>
    <Entity uid="362065956">
      <Template>nature/oak</Template>
      <Position x="103.99" z="90.91" scale="1.03"/>
      <Orientation y="-1.523"/>
    </Entity>
    <Entity uid="363484135">
      <Template>nature/pine</Template>
      <Position x="40.10" z="69.36" scale="1.00"/>
      <Orientation y="2.394"/>
    </Entity>
    <Entity uid="364093108">
      <Template>nature/pine</Template>
      <Position x="11.02" z="121.09" scale="0.87"/>
      <Orientation y="0.261"/>
    </Entity>
    <Entity uid="364186118">
      <Template>nature/pine</Template>
      <Position x="135.91" z="65.56" scale="1.01"/>
      <Orientation y="-1.556"/>
    </Entity>
    <Entity uid="366540273">
      <Template>nature/oak</Template>
      <Position x="145.27" z="96.92" scale="1.12"/>
      <Orientation y="0.366"/>
    </Entity>
    <Entity uid="367034222">
      <Template>nature/pine</Template>
      <Position x="48.58" z="105.67" scale="0.98"/>
      <Orientation y="2.332"/>
    </Entity>
    <Entity uid="367171931">
      <Template>nature/pine</Template>
      <Position x="49.67" z="62.81" scale="0.91"/>
      <Orientation y="0.676"/>
    </Entity>
    <Entity uid="367608523">
      <Template>nature/oak</Template>
      <Position x="7.33" z="40.01" scale="0.86"/>
      <Orientation y="-2.538"/>
    </Entity>
    <Entity uid="368241704">
      <Template>nature/birch</Template>
      <Position x="13.81" z="22.44" scale="0.94"/>
      <Orientation y="-1.650"/>
    </Entity>
    <Entity uid="368489904">
      <Template>nature/birch</Template>
      <Position x="62.66" z="19.20" scale="1.05"/>
      <Orientation y="-1.604"/>
    </Entity>
    <Entity uid="368584062">
      <Template>nature/birch</Template>
      <Position x="20.19" z="46.05" scale="1.07"/>
      <Orientation y="2.140"/>
    </Entity>
    <Entity uid="369243976">
      <Template>nature/birch</Template>
      <Position x="89.01" z="17.62" scale="1.01"/>
      <Orientation y="1.343"/>
    </Entity>
    <Entity uid="369278111">
      <Template>nature/birch</Template>
      <Position x="137.26" z="24.16" scale="0.94"/>
      <Orientation y="-2.970"/>
    </Entity>
    <Entity uid="369997102">
      <Template>nature/oak</Template>
      <Position x="48.14" z="25.84" scale="0.85"/>
      <Orientation y="2.638"/>
    </Entity>
    <Entity uid="370215032">
      <Template>nature/oak</Template>
      <Position x="30.98" z="34.09" scale="0.86"/>
      <Orientation y="0.775"/>
    </Entity>
    <Entity uid="370513938">
      <Template>nature/birch</Template>
      <Position x="81.25" z="28.72" scale="0.99"/>
      <Orientation y="1.940"/>
    </Entity>
    <Entity uid="370991608">
      <Template>nature/birch</Template>
      <Position x="112.08" z="29.95" scale="1.02"/>
      <Orientation y="-1.387"/>
    </Entity>
    <Entity uid="371279466">
      <Template>nature/bush</Template>
      <Position x="87.98" z="100.98" scale="1.13"/>
      <Orientation y="-0.077"/>
    </Entity>
    <Entity uid="371447779">
      <Template>nature/bush</Template>
      <Position x="77.80" z="102.27" scale="0.99"/>
      <Orientation y="1.232"/>
    </Entity>
    <Entity uid="372551162">
      <Template>nature/bush</Template>
      <Position x="93.39" z="101.84" scale="0.90"/>
      <Orientation y="-0.322"/>
    </Entity>
    <Entity uid="372938483">
      <Template>nature/bush</Template>
      <Position x="60.51" z="92.21" scale="0.96"/>
      <Orientation y="3.030"/>
    </Entity>
    <Entity uid="373557634">
      <Template>nature/bush</Template>
      <Position x="18.03" z="55.86" scale="0.96"/>
      <Orientation y="1.619"/>
    </Entity>
    <Entity uid="374022176">
      <Template>nature/bush</Template>
      <Position x="35.77" z="77.54" scale="1.13"/>
      <Orientation y="-0.270"/>
    </Entity>
    <Entity uid="374288861">
      <Template>nature/bush</Template>
      <Position x="111.07" z="111.03" scale="1.06"/>
      <Orientation y="0.974"/>
    </Entity>
    <Entity uid="375571919">
      <Template>nature/bush</Template>
      <Position x="69.28" z="97.63" scale="1.13"/>
      <Orientation y="3.036"/>
    </Entity>
    <Entity uid="376269098">
      <Template>nature/bush</Template>
      <Position x="100.66" z="55.87" scale="0.99"/>
      <Orientation y="0.754"/>
    </Entity>
    <Entity uid="378537528">
      <Template>nature/bush</Template>
      <Position x="38.99" z="83.67" scale="0.87"/>
      <Orientation y="1.652"/>
    </Entity>
    <Entity uid="378832311">
      <Template>nature/bush</Template>
      <Position x="142.49" z="142.45" scale="0.87"/>
      <Orientation y="-1.757"/>
    </Entity>
    <Entity uid="379844747">
      <Template>nature/bush</Template>
      <Position x="42.76" z="76.26" scale="0.86"/>
      <Orientation y="-1.544"/>
    </Entity>
    <Entity uid="381032092">
      <Template>nature/bush</Template>
      <Position x="22.68" z="93.41" scale="1.09"/>
      <Orientation y="2.862"/>
    </Entity>
    <Entity uid="382445340">
      <Template>nature/bush</Template>
      <Position x="94.30" z="98.01" scale="0.90"/>
      <Orientation y="-1.016"/>
    </Entity>
    <Entity uid="382462170">
      <Template>nature/bush</Template>
      <Position x="43.70" z="107.76" scale="0.88"/>
      <Orientation y="0.894"/>
    </Entity>
    <Entity uid="382643081">
      <Template>nature/bush</Template>
      <Position x="124.99" z="54.50" scale="1.03"/>
      <Orientation y="2.540"/>
    </Entity>
    <Entity uid="383283878">
      <Template>nature/bush</Template>
      <Position x="37.25" z="80.59" scale="0.97"/>
      <Orientation y="1.752"/>
    </Entity>
    <Entity uid="385161466">
      <Template>nature/bush</Template>
      <Position x="79.23" z="117.68" scale="0.89"/>
      <Orientation y="2.184"/>
    </Entity>
    <Entity uid="387296557">
      <Template>nature/bush</Template>
      <Position x="15.50" z="54.41" scale="1.12"/>
      <Orientation y="2.791"/>
    </Entity>
    <Entity uid="389590426">
      <Template>nature/bush</Template>
      <Position x="85.17" z="98.96" scale="0.96"/>
      <Orientation y="-2.123"/>
    </Entity>
    <Entity uid="389636263">
      <Template>nature/bush</Template>
      <Position x="30.48" z="102.56" scale="0.92"/>
      <Orientation y="-0.949"/>
    </Entity>
    <Entity uid="389712000">
      <Template>nature/bush</Template>
      <Position x="143.16" z="73.23" scale="0.96"/>
      <Orientation y="2.098"/>
    </Entity>
    <Entity uid="389988109">
      <Template>nature/bush</Template>
      <Position x="8.87" z="85.40" scale="1.05"/>
      <Orientation y="1.836"/>
    </Entity>
    <Entity uid="390591985">
      <Template>nature/bush</Template>
      <Position x="35.71" z="111.52" scale="1.10"/>
      <Orientation y="-2.112"/>
    </Entity>
    <Entity uid="394052630">
      <Template>nature/flowers</Template>
      <Position x="134.91" z="103.27" scale="1.09"/>
      <Orientation y="1.371"/>
    </Entity>
    <Entity uid="394223176">
      <Template>nature/flowers</Template>
      <Position x="58.81" z="7.96" scale="1.06"/>
      <Orientation y="1.269"/>
    </Entity>
    <Entity uid="394225465">
      <Template>nature/flowers</Template>
      <Position x="45.75" z="15.03" scale="0.89"/>
      <Orientation y="-0.685"/>
    </Entity>
    <Entity uid="394876554">
      <Template>nature/flowers</Template>
      <Position x="107.10" z="14.16" scale="1.13"/>
      <Orientation y="1.163"/>
    </Entity>
    <Entity uid="396278471">
      <Template>nature/flowers</Template>
      <Position x="28.07" z="15.54" scale="0.85"/>
      <Orientation y="0.502"/>
    </Entity>
    <Entity uid="396671342">
      <Template>nature/flowers</Template>
      <Position x="26.13" z="18.16" scale="1.01"/>
      <Orientation y="0.990"/>
    </Entity>
    <Entity uid="397726297">
      <Template>nature/flowers</Template>
      <Position x="100.24" z="16.30" scale="0.96"/>
      <Orientation y="-0.216"/>
    </Entity>
    <Entity uid="397902619">
      <Template>nature/flowers</Template>
      <Position x="101.21" z="8.85" scale="0.98"/>
      <Orientation y="-2.534"/>
    </Entity>
    <Entity uid="398041276">
      <Template>nature/flowers</Template>
      <Position x="131.04" z="99.97" scale="1.10"/>
      <Orientation y="-1.526"/>
    </Entity>
    <Entity uid="398092870">
      <Template>nature/flowers</Template>
      <Position x="112.62" z="106.01" scale="1.08"/>
      <Orientation y="0.824"/>
    </Entity>
    <Entity uid="398351343">
      <Template>nature/flowers</Template>
      <Position x="62.75" z="56.60" scale="1.14"/>
      <Orientation y="2.341"/>
    </Entity>
    <Entity uid="398925126">
      <Template>nature/flowers</Template>
      <Position x="101.31" z="12.61" scale="0.88"/>
      <Orientation y="2.654"/>
    </Entity>
    <Entity uid="403397908">
      <Template>nature/flowers</Template>
      <Position x="133.45" z="24.24" scale="0.96"/>
      <Orientation y="1.958"/>
    </Entity>
    <Entity uid="403924296">
      <Template>nature/flowers</Template>
      <Position x="46.49" z="13.16" scale="1.00"/>
      <Orientation y="2.210"/>
    </Entity>
    <Entity uid="404060763">
      <Template>nature/flowers</Template>
      <Position x="96.03" z="13.97" scale="0.85"/>
      <Orientation y="-1.467"/>
    </Entity>
    <Entity uid="405381289">
      <Template>nature/flowers</Template>
      <Position x="77.34" z="14.25" scale="1.09"/>
      <Orientation y="2.240"/>
    </Entity>
    <Entity uid="405712960">
      <Template>nature/flowers</Template>
      <Position x="78.18" z="10.44" scale="1.12"/>
      <Orientation y="-1.014"/>
    </Entity>
    <Entity uid="406131661">
      <Template>nature/flowers</Template>
      <Position x="97.04" z="19.13" scale="1.10"/>
      <Orientation y="-2.914"/>
    </Entity>
    <Entity uid="407075092">
      <Template>nature/flowers</Template>
      <Position x="63.41" z="32.83" scale="0.90"/>
      <Orientation y="-2.776"/>
    </Entity>
    <Entity uid="408949561">
      <Template>nature/flowers</Template>
      <Position x="29.21" z="20.09" scale="1.08"/>
      <Orientation y="1.555"/>
    </Entity>
    <Entity uid="409773917">
      <Template>nature/flowers</Template>
      <Position x="32.47" z="17.36" scale="1.03"/>
      <Orientation y="2.780"/>
    </Entity>
    <Entity uid="410261989">
      <Template>nature/flowers</Template>
      <Position x="97.87" z="13.05" scale="1.03"/>
      <Orientation y="-0.840"/>
    </Entity>
    <Entity uid="410372943">
      <Template>nature/flowers</Template>
      <Position x="57.58" z="14.96" scale="0.88"/>
      <Orientation y="2.883"/>
    </Entity>
    <Entity uid="411113475">
      <Template>nature/flowers</Template>
      <Position x="12.33" z="15.94" scale="1.03"/>
      <Orientation y="-2.488"/>
    </Entity>
    <Entity uid="413412915">
      <Template>nature/flowers</Template>
      <Position x="61.22" z="33.76" scale="0.88"/>
      <Orientation y="1.575"/>
    </Entity>
    <Entity uid="414336150">
      <Template>nature/flowers</Template>
      <Position x="74.46" z="17.16" scale="1.06"/>
      <Orientation y="0.880"/>
    </Entity>
    <Entity uid="414438056">
      <Template>nature/flowers</Template>
      <Position x="48.54" z="108.62" scale="1.05"/>
      <Orientation y="-2.422"/>
    </Entity>
    <Entity uid="416258283">
      <Template>nature/flowers</Template>
      <Position x="101.78" z="6.01" scale="0.99"/>
      <Orientation y="0.464"/>
    </Entity>
    <Entity uid="417581774">
      <Template>nature/flowers</Template>
      <Position x="25.52" z="21.24" scale="1.08"/>
      <Orientation y="0.253"/>
    </Entity>
    <Entity uid="418298569">
      <Template>nature/flowers</Template>
      <Position x="120.70" z="10.79" scale="1.10"/>
      <Orientation y="2.618"/>
    </Entity>
    <Entity uid="419367300">
      <Template>nature/flowers</Template>
      <Position x="92.55" z="73.07" scale="1.09"/>
      <Orientation y="-2.611"/>
    </Entity>
    <Entity uid="420232326">
      <Template>nature/flowers</Template>
      <Position x="52.14" z="81.01" scale="0.90"/>
      <Orientation y="1.286"/>
    </Entity>
    <Entity uid="420531107">
      <Template>nature/flowers</Template>
      <Position x="53.37" z="12.72" scale="1.06"/>
      <Orientation y="-1.138"/>
    </Entity>
    <Entity uid="421940031">
      <Template>nature/flowers</Template>
      <Position x="59.99" z="31.99" scale="0.86"/>
      <Orientation y="-0.115"/>
    </Entity>
    <Entity uid="422372051">
      <Template>nature/flowers</Template>
      <Position x="125.04" z="13.21" scale="0.95"/>
      <Orientation y="-2.559"/>
    </Entity>
    <Entity uid="424697113">
      <Template>nature/flowers</Template>
      <Position x="99.67" z="59.26" scale="0.91"/>
      <Orientation y="-0.290"/>
    </Entity>
    <Entity uid="425910660">
      <Template>nature/flowers</Template>
      <Position x="118.19" z="8.80" scale="1.07"/>
      <Orientation y="2.864"/>
    </Entity>
    <Entity uid="428124125">
      <Template>nature/flowers</Template>
      <Position x="121.24" z="6.43" scale="1.09"/>
      <Orientation y="3.076"/>
    </Entity>
    <Entity uid="428663061">
      <Template>nature/flowers</Template>
      <Position x="77.47" z="16.71" scale="1.08"/>
      <Orientation y="2.336"/>
    </Entity>
    <Entity uid="432792607">
      <Template>nature/flowers</Template>
      <Position x="49.18" z="81.93" scale="0.87"/>
      <Orientation y="-1.314"/>
    </Entity>
    <Entity uid="435374135">
      <Template>nature/flowers</Template>
      <Position x="144.69" z="6.84" scale="1.14"/>
      <Orientation y="2.196"/>
    </Entity>
    <Entity uid="436320201">
      <Template>nature/flowers</Template>
      <Position x="73.72" z="26.20" scale="1.09"/>
      <Orientation y="-1.631"/>
    </Entity>
    <Entity uid="437302541">
      <Template>nature/flowers</Template>
      <Position x="133.55" z="20.07" scale="0.98"/>
      <Orientation y="-1.197"/>
    </Entity>
    <Entity uid="438117754">
      <Template>nature/flowers</Template>
      <Position x="55.06" z="7.52" scale="1.12"/>
      <Orientation y="2.804"/>
    </Entity>
    <Entity uid="438533312">
      <Template>nature/flowers</Template>
      <Position x="62.56" z="28.47" scale="1.03"/>
      <Orientation y="-1.474"/>
    </Entity>
    <Entity uid="438796681">
      <Template>nature/flowers</Template>
      <Position x="91.62" z="7.93" scale="1.12"/>
      <Orientation y="-3.090"/>
    </Entity>
    <Entity uid="439576913">
      <Template>nature/flowers</Template>
      <Position x="22.00" z="26.90" scale="0.94"/>
      <Orientation y="2.261"/>
    </Entity>
    <Entity uid="440520044">
      <Template>nature/flowers</Template>
      <Position x="71.09" z="12.16" scale="1.15"/>
      <Orientation y="1.871"/>
    </Entity>
    <Entity uid="440730887">
      <Template>nature/flowers</Template>
      <Position x="43.18" z="34.55" scale="0.96"/>
      <Orientation y="0.707"/>
    </Entity>
    <Entity uid="440868928">
      <Template>nature/flowers</Template>
      <Position x="77.13" z="6.68" scale="1.14"/>
      <Orientation y="0.038"/>
    </Entity>
    <Entity uid="441871457">
      <Template>nature/flowers</Template>
      <Position x="116.85" z="7.21" scale="0.89"/>
      <Orientation y="1.419"/>
    </Entity>
    <Entity uid="442116157">
      <Template>nature/flowers</Template>
      <Position x="7.86" z="22.16" scale="0.87"/>
      <Orientation y="-0.840"/>
    </Entity>
    <Entity uid="442548325">
      <Template>nature/flowers</Template>
      <Position x="102.71" z="14.99" scale="1.06"/>
      <Orientation y="2.585"/>
    </Entity>
    <Entity uid="443134929">
      <Template>nature/flowers</Template>
      <Position x="18.48" z="42.04" scale="0.88"/>
      <Orientation y="0.244"/>
    </Entity>
    <Entity uid="443597002">
      <Template>nature/flowers</Template>
      <Position x="76.32" z="10.92" scale="0.89"/>
      <Orientation y="1.927"/>
    </Entity>
    <Entity uid="444505422">
      <Template>nature/flowers</Template>
      <Position x="85.02" z="6.05" scale="0.88"/>
      <Orientation y="-1.922"/>
    </Entity>
    <Entity uid="445854082">
      <Template>nature/flowers</Template>
      <Position x="62.65" z="34.75" scale="1.12"/>
      <Orientation y="-1.084"/>
    </Entity>
    <Entity uid="446550557">
      <Template>nature/flowers</Template>
      <Position x="113.74" z="6.51" scale="1.06"/>
      <Orientation y="-1.271"/>
    </Entity>
    <Entity uid="446558328">
      <Template>nature/flowers</Template>
      <Position x="77.58" z="26.44" scale="1.13"/>
      <Orientation y="1.128"/>
    </Entity>
    <Entity uid="447138335">
      <Template>nature/flowers</Template>
      <Position x="53.80" z="82.65" scale="0.96"/>
      <Orientation y="3.104"/>
    </Entity>
    <Entity uid="447290853">
      <Template>nature/flowers</Template>
      <Position x="107.40" z="36.78" scale="1.00"/>
      <Orientation y="-1.979"/>
    </Entity>
    <Entity uid="448027711">
      <Template>nature/flowers</Template>
      <Position x="75.62" z="15.45" scale="1.04"/>
      <Orientation y="2.259"/>
    </Entity>
    <Entity uid="448710710">
      <Template>nature/flowers</Template>
      <Position x="28.04" z="98.26" scale="1.01"/>
      <Orientation y="-1.117"/>
    </Entity>
    <Entity uid="450077211">
      <Template>nature/flowers</Template>
      <Position x="80.86" z="26.34" scale="1.10"/>
      <Orientation y="2.715"/>
    </Entity>
    <Entity uid="450665218">
      <Template>nature/flowers</Template>
      <Position x="116.29" z="105.88" scale="0.96"/>
      <Orientation y="2.073"/>
    </Entity>
    <Entity uid="450787631">
      <Template>nature/flowers</Template>
      <Position x="123.43" z="9.15" scale="1.06"/>
      <Orientation y="-1.224"/>
    </Entity>
    <Entity uid="452399146">
      <Template>nature/flowers</Template>
      <Position x="145.84" z="35.47" scale="1.12"/>
      <Orientation y="0.673"/>
    </Entity>
    <Entity uid="452820640">
      <Template>nature/reeds</Template>
      <Position x="89.98" z="41.07" scale="1.08"/>
      <Orientation y="1.631"/>
    </Entity>
    <Entity uid="453825764">
      <Template>nature/reeds</Template>
      <Position x="94.62" z="40.56" scale="1.12"/>
      <Orientation y="1.650"/>
    </Entity>
    <Entity uid="454439800">
      <Template>nature/reeds</Template>
      <Position x="62.34" z="44.03" scale="0.98"/>
      <Orientation y="0.518"/>
    </Entity>
    <Entity uid="455633847">
      <Template>nature/reeds</Template>
      <Position x="67.00" z="43.53" scale="1.00"/>
      <Orientation y="3.004"/>
    </Entity>
    <Entity uid="457046448">
      <Template>nature/reeds</Template>
      <Position x="66.51" z="52.30" scale="0.95"/>
      <Orientation y="2.600"/>
    </Entity>
    <Entity uid="457756679">
      <Template>nature/reeds</Template>
      <Position x="112.88" z="40.93" scale="1.02"/>
      <Orientation y="3.024"/>
    </Entity>
    <Entity uid="457766733">
      <Template>nature/reeds</Template>
      <Position x="57.62" z="53.67" scale="1.13"/>
      <Orientation y="2.072"/>
    </Entity>
    <Entity uid="460019273">
      <Template>nature/reeds</Template>
      <Position x="12.00" z="60.64" scale="1.14"/>
      <Orientation y="-1.195"/>
    </Entity>
    <Entity uid="460217042">
      <Template>nature/reeds</Template>
      <Position x="68.16" z="51.80" scale="0.90"/>
      <Orientation y="2.913"/>
    </Entity>
    <Entity uid="461092293">
      <Template>nature/reeds</Template>
      <Position x="55.07" z="46.45" scale="1.01"/>
      <Orientation y="0.141"/>
    </Entity>
    <Entity uid="462132260">
      <Template>nature/reeds</Template>
      <Position x="58.49" z="44.95" scale="0.87"/>
      <Orientation y="0.896"/>
    </Entity>
    <Entity uid="462554713">
      <Template>nature/reeds</Template>
      <Position x="130.96" z="45.32" scale="0.98"/>
      <Orientation y="2.400"/>
    </Entity>
    <Entity uid="462586966">
      <Template>nature/reeds</Template>
      <Position x="32.87" z="58.27" scale="0.94"/>
      <Orientation y="-0.461"/>
    </Entity>
    <Entity uid="463427899">
      <Template>nature/reeds</Template>
      <Position x="63.53" z="52.48" scale="0.97"/>
      <Orientation y="-2.294"/>
    </Entity>
    <Entity uid="467926316">
      <Template>nature/reeds</Template>
      <Position x="136.57" z="46.51" scale="1.08"/>
      <Orientation y="-1.833"/>
    </Entity>
    <Entity uid="469135455">
      <Template>nature/reeds</Template>
      <Position x="82.43" z="43.23" scale="0.86"/>
      <Orientation y="-1.458"/>
    </Entity>
    <Entity uid="470191881">
      <Template>nature/reeds</Template>
      <Position x="61.43" z="53.50" scale="1.10"/>
      <Orientation y="0.840"/>
    </Entity>
    <Entity uid="470226081">
      <Template>nature/reeds</Template>
      <Position x="56.29" z="53.47" scale="1.13"/>
      <Orientation y="0.095"/>
    </Entity>
    <Entity uid="471212249">
      <Template>nature/reeds</Template>
      <Position x="64.56" z="44.21" scale="0.97"/>
      <Orientation y="1.187"/>
    </Entity>
    <Entity uid="471921565">
      <Template>nature/reeds</Template>
      <Position x="61.38" z="44.92" scale="0.94"/>
      <Orientation y="-2.823"/>
    </Entity>
    <Entity uid="472403536">
      <Template>nature/reeds</Template>
      <Position x="114.11" z="40.82" scale="1.04"/>
      <Orientation y="-1.494"/>
    </Entity>
    <Entity uid="474052107">
      <Template>nature/reeds</Template>
      <Position x="56.92" z="45.58" scale="0.97"/>
      <Orientation y="-0.388"/>
    </Entity>
    <Entity uid="474259427">
      <Template>nature/reeds</Template>
      <Position x="35.85" z="56.54" scale="1.05"/>
      <Orientation y="-0.643"/>
    </Entity>
    <Entity uid="474837566">
      <Template>nature/reeds</Template>
      <Position x="14.83" z="68.59" scale="1.00"/>
      <Orientation y="0.819"/>
    </Entity>
    <Entity uid="475012656">
      <Template>nature/reeds</Template>
      <Position x="96.23" z="48.35" scale="1.03"/>
      <Orientation y="-2.200"/>
    </Entity>
    <Entity uid="475908804">
      <Template>nature/reeds</Template>
      <Position x="138.28" z="46.78" scale="1.06"/>
      <Orientation y="1.857"/>
    </Entity>
    <Entity uid="476556574">
      <Template>nature/reeds</Template>
      <Position x="92.00" z="41.21" scale="1.03"/>
      <Orientation y="2.028"/>
    </Entity>
    <Entity uid="477474925">
      <Template>nature/reeds</Template>
      <Position x="19.85" z="66.57" scale="1.05"/>
      <Orientation y="2.091"/>
    </Entity>
    <Entity uid="479386930">
      <Template>nature/reeds</Template>
      <Position x="35.17" z="57.74" scale="1.10"/>
      <Orientation y="1.417"/>
    </Entity>
    <Entity uid="479569042">
      <Template>nature/reeds</Template>
      <Position x="97.82" z="40.68" scale="1.01"/>
      <Orientation y="1.148"/>
    </Entity>
    <Entity uid="480357600">
      <Template>nature/reeds</Template>
      <Position x="59.35" z="53.34" scale="0.99"/>
      <Orientation y="-0.450"/>
    </Entity>
    <Entity uid="480763160">
      <Template>nature/reeds</Template>
      <Position x="77.82" z="51.65" scale="0.92"/>
      <Orientation y="-2.511"/>
    </Entity>
    <Entity uid="480908403">
      <Template>nature/reeds</Template>
      <Position x="117.79" z="42.03" scale="1.06"/>
      <Orientation y="-0.532"/>
    </Entity>
    <Entity uid="481672884">
      <Template>nature/reeds</Template>
      <Position x="93.51" z="41.49" scale="0.92"/>
      <Orientation y="-2.255"/>
    </Entity>
    <Entity uid="481823131">
      <Template>nature/reeds</Template>
      <Position x="100.83" z="39.62" scale="0.86"/>
      <Orientation y="0.129"/>
    </Entity>
    <Entity uid="482515730">
      <Template>nature/reeds</Template>
      <Position x="128.09" z="44.59" scale="1.06"/>
      <Orientation y="-1.910"/>
    </Entity>
    <Entity uid="484776243">
      <Template>nature/reeds</Template>
      <Position x="139.60" z="47.63" scale="0.96"/>
      <Orientation y="0.358"/>
    </Entity>
    <Entity uid="485309376">
      <Template>nature/reeds</Template>
      <Position x="97.49" z="47.55" scale="0.87"/>
      <Orientation y="-0.990"/>
    </Entity>
    <Entity uid="487104891">
      <Template>nature/reeds</Template>
      <Position x="126.84" z="43.89" scale="0.87"/>
      <Orientation y="-1.251"/>
    </Entity>
    <Entity uid="487540584">
      <Template>nature/reeds</Template>
      <Position x="14.62" z="59.98" scale="0.98"/>
      <Orientation y="2.988"/>
    </Entity>
    <Entity uid="494739385">
      <Template>nature/reeds</Template>
      <Position x="75.62" z="48.52" scale="1.08"/>
      <Orientation y="-0.953"/>
    </Entity>
    <Entity uid="495439095">
      <Template>nature/reeds</Template>
      <Position x="9.50" z="61.10" scale="1.11"/>
      <Orientation y="-2.444"/>
    </Entity>
    <Entity uid="495550140">
      <Template>nature/reeds</Template>
      <Position x="134.45" z="45.63" scale="0.97"/>
      <Orientation y="-3.000"/>
    </Entity>
    <Entity uid="496706166">
      <Template>nature/reeds</Template>
      <Position x="42.87" z="60.56" scale="1.04"/>
      <Orientation y="-1.050"/>
    </Entity>
    <Entity uid="497140557">
      <Template>nature/reeds</Template>
      <Position x="84.88" z="42.75" scale="1.10"/>
      <Orientation y="-0.935"/>
    </Entity>
    <Entity uid="500220589">
      <Template>nature/reeds</Template>
      <Position x="37.37" z="55.06" scale="0.98"/>
      <Orientation y="0.903"/>
    </Entity>
    <Entity uid="501596065">
      <Template>nature/reeds</Template>
      <Position x="142.35" z="47.86" scale="0.88"/>
      <Orientation y="-0.610"/>
    </Entity>
    <Entity uid="502598862">
      <Template>nature/reeds</Template>
      <Position x="86.70" z="42.82" scale="1.03"/>
      <Orientation y="3.064"/>
    </Entity>
    <Entity uid="502809627">
      <Template>nature/reeds</Template>
      <Position x="133.06" z="45.60" scale="0.93"/>
      <Orientation y="1.232"/>
    </Entity>
    <Entity uid="504321520">
      <Template>nature/reeds</Template>
      <Position x="79.71" z="51.27" scale="1.12"/>
      <Orientation y="-0.133"/>
    </Entity>
    <Entity uid="504615013">
      <Template>nature/reeds</Template>
      <Position x="99.68" z="40.35" scale="0.89"/>
      <Orientation y="0.003"/>
    </Entity>
    <Entity uid="506520449">
      <Template>nature/reeds</Template>
      <Position x="119.48" z="42.31" scale="1.00"/>
      <Orientation y="2.401"/>
    </Entity>
    <Entity uid="508566295">
      <Template>nature/reeds</Template>
      <Position x="103.95" z="40.84" scale="0.86"/>
      <Orientation y="2.388"/>
    </Entity>
    <Entity uid="508652493">
      <Template>nature/reeds</Template>
      <Position x="121.55" z="42.94" scale="1.07"/>
      <Orientation y="-3.124"/>
    </Entity>
    <Entity uid="509306441">
      <Template>nature/reeds</Template>
      <Position x="18.24" z="67.09" scale="0.90"/>
      <Orientation y="1.335"/>
    </Entity>
    <Entity uid="512325358">
      <Template>nature/reeds</Template>
      <Position x="48.97" z="56.66" scale="1.04"/>
      <Orientation y="1.222"/>
    </Entity>
    <Entity uid="513987993">
      <Template>nature/reeds</Template>
      <Position x="69.23" z="50.31" scale="1.15"/>
      <Orientation y="-0.320"/>
    </Entity>
    <Entity uid="514967740">
      <Template>nature/reeds</Template>
      <Position x="45.90" z="58.31" scale="1.07"/>
      <Orientation y="0.792"/>
    </Entity>
    <Entity uid="516507301">
      <Template>nature/rocks</Template>
      <Position x="131.33" z="55.37" scale="0.97"/>
      <Orientation y="-1.688"/>
    </Entity>
    <Entity uid="516972602">
      <Template>nature/rocks</Template>
      <Position x="139.85" z="43.89" scale="0.96"/>
      <Orientation y="1.149"/>
    </Entity>
    <Entity uid="517934783">
      <Template>nature/rocks</Template>
      <Position x="88.08" z="50.60" scale="1.06"/>
      <Orientation y="-0.150"/>
    </Entity>
    <Entity uid="519616629">
      <Template>nature/rocks</Template>
      <Position x="19.40" z="58.66" scale="1.12"/>
      <Orientation y="0.163"/>
    </Entity>
    <Entity uid="520761473">
      <Template>nature/rocks</Template>
      <Position x="43.61" z="46.73" scale="1.07"/>
      <Orientation y="2.029"/>
    </Entity>
    <Entity uid="521041934">
      <Template>nature/rocks</Template>
      <Position x="43.33" z="50.33" scale="0.86"/>
      <Orientation y="-0.410"/>
    </Entity>
    <Entity uid="521634748">
      <Template>nature/rocks</Template>
      <Position x="51.17" z="117.44" scale="1.01"/>
      <Orientation y="-2.206"/>
    </Entity>
    <Entity uid="524128120">
      <Template>nature/rocks</Template>
      <Position x="92.34" z="49.61" scale="1.04"/>
      <Orientation y="-0.839"/>
    </Entity>
    <Entity uid="524886165">
      <Template>nature/rocks</Template>
      <Position x="98.30" z="36.71" scale="1.01"/>
      <Orientation y="1.651"/>
    </Entity>
    <Entity uid="525351138">
      <Template>nature/rocks</Template>
      <Position x="47.30" z="45.62" scale="0.96"/>
      <Orientation y="-2.333"/>
    </Entity>
    <Entity uid="525859380">
      <Template>nature/rocks</Template>
      <Position x="109.19" z="39.83" scale="1.02"/>
      <Orientation y="1.978"/>
    </Entity>
    <Entity uid="529196172">
      <Template>nature/rocks</Template>
      <Position x="26.33" z="91.74" scale="1.06"/>
      <Orientation y="-2.925"/>
    </Entity>
    <Entity uid="529877631">
      <Template>nature/rocks</Template>
      <Position x="104.80" z="49.57" scale="1.11"/>
      <Orientation y="2.681"/>
    </Entity>
    <Entity uid="532063626">
      <Template>nature/rocks</Template>
      <Position x="32.17" z="63.22" scale="1.11"/>
      <Orientation y="2.541"/>
    </Entity>
    <Entity uid="532483598">
      <Template>nature/rocks</Template>
      <Position x="127.79" z="52.02" scale="0.97"/>
      <Orientation y="0.129"/>
    </Entity>
    <Entity uid="532849926">
      <Template>nature/rocks</Template>
      <Position x="84.94" z="53.52" scale="1.07"/>
      <Orientation y="0.079"/>
    </Entity>
    <Entity uid="534203616">
      <Template>nature/rocks</Template>
      <Position x="24.69" z="79.81" scale="0.97"/>
      <Orientation y="-2.080"/>
    </Entity>
    <Entity uid="534540626">
      <Template>sound/ambience_region</Template>
      <Position x="80.00" z="74.00"/>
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
      <Node deltatime="0"><Position x="56.00" z="30.00" y="19"/><Target x="68.00" z="74.00" y="6.5"/></Node>
      <Node deltatime="30"><Position x="78.00" z="27.00" y="17"/><Target x="69.00" z="73.00" y="6.5"/></Node>
      <Node deltatime="30"><Position x="100.00" z="34.00" y="20"/><Target x="70.00" z="70.00" y="6.5"/></Node>
      <Node deltatime="30"><Position x="78.00" z="27.00" y="17"/><Target x="69.00" z="73.00" y="6.5"/></Node>
      <Node deltatime="30"><Position x="56.00" z="30.00" y="19"/><Target x="68.00" z="74.00" y="6.5"/></Node>
    </Path>
  </Paths>
</Scenario>
