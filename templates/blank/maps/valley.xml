<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="256" tilesz="256" tilesize="1" texels="4" minheight="-37" maxheight="102">
    <Layer id="grass" type="grass"/>
    <Layer id="meadow" type="meadow"/>
    <Layer id="rock" type="rock"/>
    <Layer id="snow-673961" type="snow"/>
    <Layer id="sand-ef6a7d" type="sand"/>
    <Layer id="dirt-f32314" type="dirt"/>
    <Layer id="cobbles-b38e8a" type="cobbles"/>
  </Terrain>
  <Environment>
    <SunColor r="0.74" g="0.68" b="0.54"/>
    <SunElevation angle="0.52"/>
    <SunRotation angle="0.95"/>
    <AmbientColor r="0.52" g="0.56" b="0.66"/>
    <Fog>
      <FogFactor>0.00195</FogFactor>
      <FogThickness>0.15</FogThickness>
      <FogColor r="0.76" g="0.87" b="0.96"/>
    </Fog>
    <Weather clouds="0.3"/>
  </Environment>
  <Camera>
    <Position x="155.0426" y="24.77653" z="17.34798"/>
    <Rotation angle="-0.186"/>
    <Declination angle="0.234"/>
  </Camera>
  <Entities>
    <Entity uid="371383894">
      <Template>water/river</Template>
      <Position x="121.82" z="196.02"/>
      <Orientation y="0"/>
      <Actor seed="0"/>
      <Components>
        <River>
          <Width>6</Width>
          <Depth>0.5</Depth>
          <Points replace="">
            <Point1 x="-9.67" z="-20.09" width="7.01"/>
            <Point2 x="0" z="-40.97" width="4.51"/>
            <Point3 x="16.23" z="-57.97" width="7.19"/>
            <Point4 x="6.18" z="-80" width="5.74"/>
            <Point5 x="-11.99" z="-98.17" width="5.2"/>
            <Point6 x="-13.92" z="-120.2" width="7.45"/>
            <Point7 x="2.32" z="-139.91" width="4.67"/>
            <Point8 x="6.18" z="-161.94" width="6.51"/>
            <Point9 x="-7.73" z="-180.1" width="6.57"/>
            <Point10 x="-9.67" z="-195.18" width="4.64"/>
          </Points>
        </River>
      </Components>
    </Entity>
    <Entity uid="227906">
      <Template>nature/pine</Template>
      <Position x="33.05" z="108.78" scale="1.24"/>
      <Orientation y="1.69692"/>
      <Actor seed="28416"/>
    </Entity>
    <Entity uid="2160237">
      <Template>nature/pine</Template>
      <Position x="202.47" z="64.42" scale="0.96"/>
      <Orientation y="2.296"/>
      <Actor seed="28921"/>
    </Entity>
    <Entity uid="2782495">
      <Template>nature/pine</Template>
      <Position x="172.14" z="128.72" scale="1.04"/>
      <Orientation y="2.85488"/>
      <Actor seed="20034"/>
    </Entity>
    <Entity uid="4303935">
      <Template>nature/oak</Template>
      <Position x="146.11" z="201.87" scale="1.17"/>
      <Orientation y="-3.10156"/>
      <Actor seed="60302"/>
    </Entity>
    <Entity uid="5885423">
      <Template>nature/bush</Template>
      <Position x="54.92" z="95.42" scale="1.09"/>
      <Orientation y="0.70194"/>
      <Actor seed="19397"/>
    </Entity>
    <Entity uid="6792059">
      <Template>buildings/tower</Template>
      <Player>1</Player>
      <Position x="145.98" z="122.05"/>
      <Orientation y="2.15374"/>
      <Actor seed="34611"/>
    </Entity>
    <Entity uid="6797739">
      <Template>nature/oak</Template>
      <Position x="60.82" z="113.12" scale="1.05"/>
      <Orientation y="0.0997"/>
      <Actor seed="9400"/>
    </Entity>
    <Entity uid="7994680">
      <Template>nature/flowers</Template>
      <Position x="131.98" z="65.38" scale="0.86"/>
      <Orientation y="-2.65646"/>
      <Actor seed="24156"/>
    </Entity>
    <Entity uid="8020466">
      <Template>nature/bush</Template>
      <Position x="70.17" z="86.54" scale="1.24"/>
      <Orientation y="-1.09015"/>
      <Actor seed="32961"/>
    </Entity>
    <Entity uid="8482063">
      <Template>nature/flowers</Template>
      <Position x="168.66" z="90.83" scale="0.83"/>
      <Orientation y="2.66806"/>
      <Actor seed="1070"/>
    </Entity>
    <Entity uid="9560147">
      <Template>nature/oak</Template>
      <Position x="56.45" z="46.31" scale="0.82"/>
      <Orientation y="2.19201"/>
      <Actor seed="22601"/>
    </Entity>
    <Entity uid="9630286">
      <Template>nature/pine</Template>
      <Position x="175.68" z="151.82" scale="1.04"/>
      <Orientation y="2.7626"/>
      <Actor seed="64363"/>
    </Entity>
    <Entity uid="9980228">
      <Template>nature/flowers</Template>
      <Position x="122.68" z="72.74" scale="1.08"/>
      <Orientation y="-1.08782"/>
      <Actor seed="16980"/>
    </Entity>
    <Entity uid="10948790">
      <Template>nature/oak</Template>
      <Position x="65.42" z="62.13" scale="1.09"/>
      <Orientation y="0.41048"/>
      <Actor seed="11327"/>
    </Entity>
    <Entity uid="10954520">
      <Template>nature/bush</Template>
      <Position x="193.78" z="149.17" scale="0.91"/>
      <Orientation y="-0.4432"/>
      <Actor seed="28918"/>
    </Entity>
    <Entity uid="11128707">
      <Template>nature/pine</Template>
      <Position x="218.45" z="40.27" scale="0.99"/>
      <Orientation y="0.8117"/>
      <Actor seed="24634"/>
    </Entity>
    <Entity uid="11479429">
      <Template>nature/pine</Template>
      <Position x="73.65" z="199.23" scale="1.2"/>
      <Orientation y="-2.01658"/>
      <Actor seed="16268"/>
    </Entity>
    <Entity uid="11996003">
      <Template>nature/pine</Template>
      <Position x="101.45" z="145.47" scale="0.85"/>
      <Orientation y="-0.74543"/>
      <Actor seed="35565"/>
    </Entity>
    <Entity uid="12173125">
      <Template>nature/pine</Template>
      <Position x="67.59" z="121.19" scale="0.99"/>
      <Orientation y="-0.90956"/>
      <Actor seed="23790"/>
    </Entity>
    <Entity uid="12788885">
      <Template>nature/pine</Template>
      <Position x="94.33" z="191.01" scale="1.08"/>
      <Orientation y="2.31034"/>
      <Actor seed="57908"/>
    </Entity>
    <Entity uid="13223618">
      <Template>nature/pine</Template>
      <Position x="51.95" z="5.93" scale="0.81"/>
      <Orientation y="3.09957"/>
      <Actor seed="47640"/>
    </Entity>
    <Entity uid="13330237">
      <Template>nature/bush</Template>
      <Position x="145.46" z="161.48" scale="0.84"/>
      <Orientation y="-0.3478"/>
      <Actor seed="56884"/>
    </Entity>
    <Entity uid="13437191">
      <Template>nature/pine</Template>
      <Position x="77.23" z="55.15" scale="0.84"/>
      <Orientation y="2.9405"/>
      <Actor seed="46764"/>
    </Entity>
    <Entity uid="13728945">
      <Template>nature/oak</Template>
      <Position x="193.12" z="10.33" scale="0.86"/>
      <Orientation y="-0.8716"/>
      <Actor seed="49992"/>
    </Entity>
    <Entity uid="14289745">
      <Template>nature/pine</Template>
      <Position x="69.06" z="65.39" scale="1.28"/>
      <Orientation y="2.34983"/>
      <Actor seed="5167"/>
    </Entity>
    <Entity uid="14615916">
      <Template>nature/rocks</Template>
      <Position x="115.01" z="109.81" scale="0.92"/>
      <Orientation y="-1.47652"/>
      <Actor seed="34130"/>
    </Entity>
    <Entity uid="14620512">
      <Template>nature/pine</Template>
      <Position x="93.01" z="121.08" scale="1.1"/>
      <Orientation y="-0.3464"/>
      <Actor seed="47884"/>
    </Entity>
    <Entity uid="15068726">
      <Template>nature/bush</Template>
      <Position x="80.08" z="113.49" scale="1.27"/>
      <Orientation y="0.30727"/>
      <Actor seed="6785"/>
    </Entity>
    <Entity uid="15085215">
      <Template>nature/bush</Template>
      <Position x="49.3" z="81.97" scale="0.83"/>
      <Orientation y="-2.15186"/>
      <Actor seed="58634"/>
    </Entity>
    <Entity uid="15132661">
      <Template>nature/oak</Template>
      <Position x="87.45" z="137.47" scale="1.23"/>
      <Orientation y="0.40594"/>
      <Actor seed="14741"/>
    </Entity>
    <Entity uid="15903712">
      <Template>nature/maple</Template>
      <Position x="203.34" z="98.56" scale="1.29"/>
      <Orientation y="-0.3443"/>
      <Actor seed="40788"/>
    </Entity>
    <Entity uid="16778168">
      <Template>nature/pine</Template>
      <Position x="112.03" z="132.44" scale="0.99"/>
      <Orientation y="2.67043"/>
      <Actor seed="51696"/>
    </Entity>
    <Entity uid="17431572">
      <Template>nature/bush</Template>
      <Position x="158.64" z="196.3" scale="1.13"/>
      <Orientation y="-0.78183"/>
      <Actor seed="37138"/>
    </Entity>
    <Entity uid="17772796">
      <Template>nature/bush</Template>
      <Position x="126.36" z="196.48" scale="1.25"/>
      <Orientation y="2.33611"/>
      <Actor seed="42773"/>
    </Entity>
    <Entity uid="17859872">
      <Template>characters/sheep</Template>
      <Position x="166.02" z="79.96"/>
      <Orientation y="-1.5708"/>
      <Actor seed="12615"/>
    </Entity>
    <Entity uid="18469562">
      <Template>nature/oak</Template>
      <Position x="183.84" z="161.32" scale="1.24"/>
      <Orientation y="-0.56027"/>
      <Actor seed="35600"/>
    </Entity>
    <Entity uid="19006208">
      <Template>nature/maple</Template>
      <Position x="114.95" z="137.13" scale="1.01"/>
      <Orientation y="-3.0312"/>
      <Actor seed="23215"/>
    </Entity>
    <Entity uid="19476480">
      <Template>nature/pine</Template>
      <Position x="186.89" z="39.96" scale="1.26"/>
      <Orientation y="2.16189"/>
      <Actor seed="17862"/>
    </Entity>
    <Entity uid="21147260">
      <Template>nature/oak</Template>
      <Position x="193.42" z="85.31" scale="1.27"/>
      <Orientation y="-0.8083"/>
      <Actor seed="40775"/>
    </Entity>
    <Entity uid="21522475">
      <Template>nature/pine</Template>
      <Position x="62.24" z="67.08" scale="1.02"/>
      <Orientation y="-0.49089"/>
      <Actor seed="57491"/>
    </Entity>
    <Entity uid="21571586">
      <Template>nature/pine</Template>
      <Position x="142.99" z="175.84" scale="1.14"/>
      <Orientation y="-1.71454"/>
      <Actor seed="61498"/>
    </Entity>
    <Entity uid="21988227" group="Sheep Pen" wall="1" wall-at="173.515,81.485" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="173.515" z="81.485" scale="0.902"/>
      <Orientation y="1.00887"/>
      <Actor seed="27505"/>
    </Entity>
    <Entity uid="22388172">
      <Template>nature/pine</Template>
      <Position x="49.71" z="39.87" scale="1.29"/>
      <Orientation y="2.67449"/>
      <Actor seed="6723"/>
    </Entity>
    <Entity uid="23046753">
      <Template>nature/pine</Template>
      <Position x="211.66" z="113.57" scale="1.11"/>
      <Orientation y="-0.02407"/>
      <Actor seed="44144"/>
    </Entity>
    <Entity uid="23401797">
      <Template>nature/oak</Template>
      <Position x="101.95" z="191.52" scale="0.83"/>
      <Orientation y="-0.23239"/>
      <Actor seed="1163"/>
    </Entity>
    <Entity uid="23787199" group="Sheep Pen" wall="1" wall-at="156.04,75.475" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="156.04" z="75.475" scale="1.058"/>
      <Orientation y="-1.35142"/>
      <Actor seed="25023"/>
    </Entity>
    <Entity uid="24014568">
      <Template>nature/oak</Template>
      <Position x="105.44" z="50.33" scale="1.28"/>
      <Orientation y="1.4714"/>
      <Actor seed="50741"/>
    </Entity>
    <Entity uid="24211135">
      <Template>nature/pine</Template>
      <Position x="139.5" z="170.44" scale="0.98"/>
      <Orientation y="1.97118"/>
      <Actor seed="6682"/>
    </Entity>
    <Entity uid="25486885">
      <Template>nature/bush</Template>
      <Position x="33.28" z="84.53"/>
      <Orientation y="-1.04274"/>
      <Actor seed="46065"/>
    </Entity>
    <Entity uid="25935953">
      <Template>nature/oak</Template>
      <Position x="197.05" z="146.86" scale="1.01"/>
      <Orientation y="-2.65224"/>
      <Actor seed="16246"/>
    </Entity>
    <Entity uid="26064740">
      <Template>nature/pine</Template>
      <Position x="67.55" z="72.53" scale="1.09"/>
      <Orientation y="-0.77585"/>
      <Actor seed="55140"/>
    </Entity>
    <Entity uid="27812869">
      <Template>nature/oak</Template>
      <Position x="65.22" z="101.8" scale="0.96"/>
      <Orientation y="-2.74966"/>
      <Actor seed="54204"/>
    </Entity>
    <Entity uid="28319460">
      <Template>nature/rocks</Template>
      <Position x="125.27" z="122.63" scale="0.9"/>
      <Orientation y="0.18277"/>
      <Actor seed="4123"/>
    </Entity>
    <Entity uid="28689955">
      <Template>nature/bush</Template>
      <Position x="145.98" z="170.39" scale="0.81"/>
      <Orientation y="-1.38891"/>
      <Actor seed="41962"/>
    </Entity>
    <Entity uid="31244410">
      <Template>nature/flowers</Template>
      <Position x="167.18" z="89.22" scale="0.95"/>
      <Orientation y="2.32052"/>
      <Actor seed="41006"/>
    </Entity>
    <Entity uid="31423911">
      <Template>nature/maple</Template>
      <Position x="73.56" z="128.39" scale="0.84"/>
      <Orientation y="0.43505"/>
      <Actor seed="3059"/>
    </Entity>
    <Entity uid="31600398">
      <Template>nature/pine</Template>
      <Position x="128.21" z="180.42" scale="0.83"/>
      <Orientation y="2.69312"/>
      <Actor seed="32818"/>
    </Entity>
    <Entity uid="32455373">
      <Template>nature/pine</Template>
      <Position x="208.96" z="158.91" scale="1.1"/>
      <Orientation y="-2.4387"/>
      <Actor seed="18959"/>
    </Entity>
    <Entity uid="32501113">
      <Template>nature/flowers</Template>
      <Position x="172.28" z="90.31" scale="0.81"/>
      <Orientation y="-0.92248"/>
      <Actor seed="52331"/>
    </Entity>
    <Entity uid="32640041">
      <Template>nature/bush</Template>
      <Position x="92.89" z="126.64" scale="1.19"/>
      <Orientation y="-2.89652"/>
      <Actor seed="32820"/>
    </Entity>
    <Entity uid="32759796">
      <Template>nature/bush</Template>
      <Position x="78.77" z="86.36" scale="1.22"/>
      <Orientation y="-1.90352"/>
      <Actor seed="30266"/>
    </Entity>
    <Entity uid="33290159">
      <Template>nature/flowers</Template>
      <Position x="156.33" z="102.6" scale="0.99"/>
      <Orientation y="-1.14492"/>
      <Actor seed="42394"/>
    </Entity>
    <Entity uid="34275686">
      <Template>nature/bush</Template>
      <Position x="81.58" z="178.63" scale="0.85"/>
      <Orientation y="2.21403"/>
      <Actor seed="43442"/>
    </Entity>
    <Entity uid="35020700">
      <Template>nature/bush</Template>
      <Position x="134.23" z="160.55" scale="1.26"/>
      <Orientation y="2.52631"/>
      <Actor seed="6860"/>
    </Entity>
    <Entity uid="35831817">
      <Template>nature/pine</Template>
      <Position x="168.07" z="178.88" scale="1.1"/>
      <Orientation y="-2.33985"/>
      <Actor seed="51969"/>
    </Entity>
    <Entity uid="36240797">
      <Template>nature/pine</Template>
      <Position x="80.95" z="32.34" scale="1.28"/>
      <Orientation y="-1.31215"/>
      <Actor seed="64087"/>
    </Entity>
    <Entity uid="36658014">
      <Template>nature/pine</Template>
      <Position x="219.11" z="34.45" scale="1.14"/>
      <Orientation y="0.09166"/>
      <Actor seed="50063"/>
    </Entity>
    <Entity uid="37473274">
      <Template>nature/pine</Template>
      <Position x="99.71" z="130.66" scale="1.22"/>
      <Orientation y="0.67728"/>
      <Actor seed="49750"/>
    </Entity>
    <Entity uid="37719731">
      <Template>nature/pine</Template>
      <Position x="212.18" z="72.99"/>
      <Orientation y="-0.38886"/>
      <Actor seed="8463"/>
    </Entity>
    <Entity uid="37832260">
      <Template>nature/pine</Template>
      <Position x="31.35" z="30.88" scale="1.18"/>
      <Orientation y="-2.26954"/>
      <Actor seed="6062"/>
    </Entity>
    <Entity uid="38918054">
      <Template>nature/maple</Template>
      <Position x="73.8" z="33.79" scale="0.96"/>
      <Orientation y="1.26777"/>
      <Actor seed="20360"/>
    </Entity>
    <Entity uid="40029020">
      <Template>nature/maple</Template>
      <Position x="56.92" z="133.16" scale="1.05"/>
      <Orientation y="0.73279"/>
      <Actor seed="38664"/>
    </Entity>
    <Entity uid="41613505">
      <Template>nature/bush</Template>
      <Position x="64.27" z="27.33" scale="0.92"/>
      <Orientation y="2.76978"/>
      <Actor seed="33271"/>
    </Entity>
    <Entity uid="41741013">
      <Template>nature/maple</Template>
      <Position x="202.66" z="44.95" scale="1.1"/>
      <Orientation y="-3.08908"/>
      <Actor seed="47179"/>
    </Entity>
    <Entity uid="42056258">
      <Template>nature/pine</Template>
      <Position x="215.25" z="74.84" scale="1.24"/>
      <Orientation y="0.40479"/>
      <Actor seed="58761"/>
    </Entity>
    <Entity uid="42555883">
      <Template>nature/bush</Template>
      <Position x="105.56" z="151.49" scale="1.08"/>
      <Orientation y="3.08592"/>
      <Actor seed="36346"/>
    </Entity>
    <Entity uid="43094969">
      <Template>nature/bush</Template>
      <Position x="195.41" z="50.74" scale="0.81"/>
      <Orientation y="-2.92706"/>
      <Actor seed="2035"/>
    </Entity>
    <Entity uid="43647077">
      <Template>buildings/cottage</Template>
      <Position x="145.02" z="79"/>
      <Orientation y="-0.9704"/>
      <Actor seed="41817"/>
    </Entity>
    <Entity uid="43856384">
      <Template>nature/rocks</Template>
      <Position x="127.62" z="147.55" scale="0.32"/>
      <Orientation y="-1.82448"/>
      <Actor seed="41840"/>
    </Entity>
    <Entity uid="44369546">
      <Template>nature/flowers</Template>
      <Position x="116.78" z="84.71" scale="0.8"/>
      <Orientation y="-3.08782"/>
      <Actor seed="64390"/>
    </Entity>
    <Entity uid="44641766">
      <Template>nature/bush</Template>
      <Position x="111.35" z="141.58" scale="1.2"/>
      <Orientation y="2.78553"/>
      <Actor seed="19404"/>
    </Entity>
    <Entity uid="44772356">
      <Template>nature/bush</Template>
      <Position x="109.46" z="155.17" scale="0.88"/>
      <Orientation y="-2.72898"/>
      <Actor seed="42104"/>
    </Entity>
    <Entity uid="44959481">
      <Template>nature/pine</Template>
      <Position x="194.12" z="153.9" scale="1.2"/>
      <Orientation y="-1.74078"/>
      <Actor seed="1778"/>
    </Entity>
    <Entity uid="45267102">
      <Template>nature/pine</Template>
      <Position x="181" z="128.1" scale="1.04"/>
      <Orientation y="-1.83752"/>
      <Actor seed="49499"/>
    </Entity>
    <Entity uid="45316452">
      <Template>nature/oak</Template>
      <Position x="130.83" z="182.72" scale="0.8"/>
      <Orientation y="2.7656"/>
      <Actor seed="44962"/>
    </Entity>
    <Entity uid="45867168">
      <Template>nature/oak</Template>
      <Position x="83.31" z="165.39" scale="0.98"/>
      <Orientation y="0.28941"/>
      <Actor seed="42137"/>
    </Entity>
    <Entity uid="45916768">
      <Template>nature/oak</Template>
      <Position x="179.47" z="165.58" scale="1.14"/>
      <Orientation y="-0.80184"/>
      <Actor seed="49890"/>
    </Entity>
    <Entity uid="46053835">
      <Template>nature/pine</Template>
      <Position x="93.59" z="83.5" scale="1.17"/>
      <Orientation y="-2.75009"/>
      <Actor seed="188"/>
    </Entity>
    <Entity uid="48090989">
      <Template>nature/oak</Template>
      <Position x="49.58" z="45.42" scale="1.25"/>
      <Orientation y="0.97006"/>
      <Actor seed="64441"/>
    </Entity>
    <Entity uid="49721854">
      <Template>nature/rocks</Template>
      <Position x="114.95" z="100.2" scale="0.97"/>
      <Orientation y="-2.94588"/>
      <Actor seed="54527"/>
    </Entity>
    <Entity uid="50472216">
      <Template>nature/pine</Template>
      <Position x="100.65" z="50.57" scale="1.08"/>
      <Orientation y="-0.69827"/>
      <Actor seed="53228"/>
    </Entity>
    <Entity uid="50618020">
      <Template>nature/oak</Template>
      <Position x="192.8" z="80.85" scale="1.01"/>
      <Orientation y="1.25452"/>
      <Actor seed="14360"/>
    </Entity>
    <Entity uid="50719188">
      <Template>nature/flowers</Template>
      <Position x="116.32" z="97.62" scale="0.79"/>
      <Orientation y="1.79454"/>
      <Actor seed="42026"/>
    </Entity>
    <Entity uid="52696203">
      <Template>nature/bush</Template>
      <Position x="153.55" z="58.51" scale="0.92"/>
      <Orientation y="-1.25781"/>
      <Actor seed="53382"/>
    </Entity>
    <Entity uid="53171708">
      <Template>nature/oak</Template>
      <Position x="99.39" z="143.67" scale="1.2"/>
      <Orientation y="2.2298"/>
      <Actor seed="21746"/>
    </Entity>
    <Entity uid="53964185">
      <Template>nature/oak</Template>
      <Position x="105.7" z="125.54" scale="1.29"/>
      <Orientation y="-2.73945"/>
      <Actor seed="14921"/>
    </Entity>
    <Entity uid="54305963">
      <Template>nature/pine</Template>
      <Position x="82.99" z="67.94" scale="0.95"/>
      <Orientation y="-0.68632"/>
      <Actor seed="8680"/>
    </Entity>
    <Entity uid="54650093">
      <Template>nature/oak</Template>
      <Position x="79.18" z="148.29" scale="1.19"/>
      <Orientation y="1.45745"/>
      <Actor seed="942"/>
    </Entity>
    <Entity uid="54704516">
      <Template>nature/pine</Template>
      <Position x="99.08" z="158.47" scale="0.91"/>
      <Orientation y="-0.93717"/>
      <Actor seed="49574"/>
    </Entity>
    <Entity uid="55138490">
      <Template>nature/flowers</Template>
      <Position x="121.08" z="100.65" scale="0.74"/>
      <Orientation y="2.01459"/>
      <Actor seed="11994"/>
    </Entity>
    <Entity uid="57109288">
      <Template>nature/bush</Template>
      <Position x="75.92" z="4.36" scale="0.91"/>
      <Orientation y="-1.12397"/>
      <Actor seed="41306"/>
    </Entity>
    <Entity uid="57189030">
      <Template>nature/oak</Template>
      <Position x="76.73" z="19.98" scale="1.03"/>
      <Orientation y="1.80553"/>
      <Actor seed="51973"/>
    </Entity>
    <Entity uid="57295172">
      <Template>nature/bush</Template>
      <Position x="192.25" z="22.76" scale="0.92"/>
      <Orientation y="-2.3922"/>
      <Actor seed="34431"/>
    </Entity>
    <Entity uid="60249516">
      <Template>nature/bush</Template>
      <Position x="195.34" z="42.05" scale="1.14"/>
      <Orientation y="-3.08245"/>
      <Actor seed="11819"/>
    </Entity>
    <Entity uid="61172681">
      <Template>nature/oak</Template>
      <Position x="180.16" z="175.64" scale="0.92"/>
      <Orientation y="-0.04468"/>
      <Actor seed="59884"/>
    </Entity>
    <Entity uid="61276872">
      <Template>nature/pine</Template>
      <Position x="97.74" z="161.22" scale="1.16"/>
      <Orientation y="-0.40845"/>
      <Actor seed="31645"/>
    </Entity>
    <Entity uid="61351531">
      <Template>nature/pine</Template>
      <Position x="180.68" z="159.61" scale="1.13"/>
      <Orientation y="-0.831"/>
      <Actor seed="4634"/>
    </Entity>
    <Entity uid="62137803">
      <Template>nature/oak</Template>
      <Position x="131.7" z="196.9" scale="1.15"/>
      <Orientation y="-1.41419"/>
      <Actor seed="63674"/>
    </Entity>
    <Entity uid="62218476">
      <Template>nature/rocks</Template>
      <Position x="101.79" z="72.49" scale="0.56"/>
      <Orientation y="-1.65816"/>
      <Actor seed="60699"/>
    </Entity>
    <Entity uid="62619183">
      <Template>nature/oak</Template>
      <Position x="78.08" z="189.76" scale="0.81"/>
      <Orientation y="-2.98929"/>
      <Actor seed="49595"/>
    </Entity>
    <Entity uid="62798231">
      <Template>nature/pine</Template>
      <Position x="75.9" z="131.99" scale="1.01"/>
      <Orientation y="1.15493"/>
      <Actor seed="2481"/>
    </Entity>
    <Entity uid="63131489">
      <Template>nature/pine</Template>
      <Position x="199.14" z="133.74" scale="1.09"/>
      <Orientation y="0.20122"/>
      <Actor seed="58173"/>
    </Entity>
    <Entity uid="63642073">
      <Template>nature/flowers</Template>
      <Position x="167.8" z="99.67" scale="0.71"/>
      <Orientation y="0.39762"/>
      <Actor seed="44445"/>
    </Entity>
    <Entity uid="64811681">
      <Template>nature/pine</Template>
      <Position x="194.03" z="17.84" scale="1.19"/>
      <Orientation y="-3.03398"/>
      <Actor seed="19184"/>
    </Entity>
    <Entity uid="65070689">
      <Template>nature/flowers</Template>
      <Position x="126.82" z="105.46" scale="0.97"/>
      <Orientation y="0.88034"/>
      <Actor seed="32536"/>
    </Entity>
    <Entity uid="65541950">
      <Template>nature/rocks</Template>
      <Position x="113.11" z="61.77" scale="0.71"/>
      <Orientation y="-0.75852"/>
      <Actor seed="57455"/>
    </Entity>
    <Entity uid="65776307">
      <Template>nature/pine</Template>
      <Position x="188.69" z="22.97" scale="0.92"/>
      <Orientation y="2.56108"/>
      <Actor seed="2327"/>
    </Entity>
    <Entity uid="66056644">
      <Template>nature/oak</Template>
      <Position x="201.1" z="127.8" scale="0.84"/>
      <Orientation y="-1.64801"/>
      <Actor seed="50212"/>
    </Entity>
    <Entity uid="66140911">
      <Template>nature/bush</Template>
      <Position x="215.35" z="110.46" scale="1.06"/>
      <Orientation y="-3.10294"/>
      <Actor seed="21092"/>
    </Entity>
    <Entity uid="66245888">
      <Template>nature/bush</Template>
      <Position x="48.03" z="117.66" scale="1.27"/>
      <Orientation y="-1.77285"/>
      <Actor seed="54453"/>
    </Entity>
    <Entity uid="66864180">
      <Template>nature/flowers</Template>
      <Position x="163.79" z="89.33" scale="0.71"/>
      <Orientation y="2.40339"/>
      <Actor seed="63237"/>
    </Entity>
    <Entity uid="68103992">
      <Template>nature/flowers</Template>
      <Position x="162.89" z="107.58" scale="0.89"/>
      <Orientation y="-1.84417"/>
      <Actor seed="65350"/>
    </Entity>
    <Entity uid="68594538">
      <Template>nature/oak</Template>
      <Position x="214.97" z="29.33" scale="0.96"/>
      <Orientation y="-2.72969"/>
      <Actor seed="26082"/>
    </Entity>
    <Entity uid="70243172">
      <Template>nature/pine</Template>
      <Position x="176.32" z="189.38" scale="1.18"/>
      <Orientation y="0.44785"/>
      <Actor seed="4671"/>
    </Entity>
    <Entity uid="70720405">
      <Template>nature/oak</Template>
      <Position x="33.09" z="60.6" scale="0.85"/>
      <Orientation y="-2.83407"/>
      <Actor seed="37453"/>
    </Entity>
    <Entity uid="71397358">
      <Template>nature/flowers</Template>
      <Position x="129.65" z="68.05" scale="0.98"/>
      <Orientation y="0.22654"/>
      <Actor seed="41433"/>
    </Entity>
    <Entity uid="72618967">
      <Template>nature/bush</Template>
      <Position x="170.72" z="134.53" scale="0.95"/>
      <Orientation y="-2.55919"/>
      <Actor seed="31512"/>
    </Entity>
    <Entity uid="72652878">
      <Template>nature/pine</Template>
      <Position x="91.3" z="55.37" scale="1.02"/>
      <Orientation y="1.70358"/>
      <Actor seed="12900"/>
    </Entity>
    <Entity uid="72905927">
      <Template>nature/pine</Template>
      <Position x="202.94" z="93.29" scale="0.84"/>
      <Orientation y="0.72375"/>
      <Actor seed="15965"/>
    </Entity>
    <Entity uid="72992723">
      <Template>nature/oak</Template>
      <Position x="217.16" z="52.3" scale="1.06"/>
      <Orientation y="1.26187"/>
      <Actor seed="44330"/>
    </Entity>
    <Entity uid="73047599">
      <Template>nature/flowers</Template>
      <Position x="130.09" z="102.34" scale="0.85"/>
      <Orientation y="-2.18213"/>
      <Actor seed="18937"/>
    </Entity>
    <Entity uid="73132648">
      <Template>nature/pine</Template>
      <Position x="152.46" z="35.49" scale="1.29"/>
      <Orientation y="0.08964"/>
      <Actor seed="38231"/>
    </Entity>
    <Entity uid="73222858">
      <Template>nature/oak</Template>
      <Position x="210.97" z="35.01" scale="1.19"/>
      <Orientation y="-1.43562"/>
      <Actor seed="16125"/>
    </Entity>
    <Entity uid="73267397">
      <Template>nature/oak</Template>
      <Position x="84.96" z="109.31" scale="1.07"/>
      <Orientation y="-1.21495"/>
      <Actor seed="25154"/>
    </Entity>
    <Entity uid="73388704">
      <Template>nature/bush</Template>
      <Position x="209.81" z="46.85" scale="1.15"/>
      <Orientation y="2.92775"/>
      <Actor seed="45233"/>
    </Entity>
    <Entity uid="74588314">
      <Template>nature/pine</Template>
      <Position x="31.26" z="100.98" scale="1.15"/>
      <Orientation y="2.76971"/>
      <Actor seed="31128"/>
    </Entity>
    <Entity uid="74954489">
      <Template>nature/maple</Template>
      <Position x="96.18" z="67.36" scale="0.92"/>
      <Orientation y="-0.17976"/>
      <Actor seed="44218"/>
    </Entity>
    <Entity uid="75145974">
      <Template>nature/bush</Template>
      <Position x="197.11" z="110.45" scale="1.3"/>
      <Orientation y="-1.61305"/>
      <Actor seed="60285"/>
    </Entity>
    <Entity uid="75606736">
      <Template>nature/pine</Template>
      <Position x="66.78" z="88.91" scale="0.9"/>
      <Orientation y="3.0092"/>
      <Actor seed="40090"/>
    </Entity>
    <Entity uid="76340594">
      <Template>nature/flowers</Template>
      <Position x="128.55" z="73.61" scale="0.99"/>
      <Orientation y="0.8388"/>
      <Actor seed="736"/>
    </Entity>
    <Entity uid="76582308">
      <Template>nature/oak</Template>
      <Position x="169.71" z="182.04" scale="0.91"/>
      <Orientation y="-1.25481"/>
      <Actor seed="14705"/>
    </Entity>
    <Entity uid="76695413">
      <Template>nature/bush</Template>
      <Position x="34.12" z="68.36" scale="0.98"/>
      <Orientation y="-0.00891"/>
      <Actor seed="56811"/>
    </Entity>
    <Entity uid="77529292">
      <Template>nature/oak</Template>
      <Position x="212.73" z="127.19"/>
      <Orientation y="0.5001"/>
      <Actor seed="21394"/>
    </Entity>
    <Entity uid="77615182">
      <Template>nature/pine</Template>
      <Position x="42.42" z="122.92" scale="0.83"/>
      <Orientation y="0.53377"/>
      <Actor seed="32474"/>
    </Entity>
    <Entity uid="77885086">
      <Template>nature/pine</Template>
      <Position x="36.8" z="41.28" scale="1.1"/>
      <Orientation y="-1.20265"/>
      <Actor seed="23757"/>
    </Entity>
    <Entity uid="78458777">
      <Template>nature/bush</Template>
      <Position x="94.75" z="154.95" scale="1.15"/>
      <Orientation y="2.04883"/>
      <Actor seed="36285"/>
    </Entity>
    <Entity uid="79345575">
      <Template>nature/pine</Template>
      <Position x="91.18" z="136.15" scale="0.92"/>
      <Orientation y="-0.93085"/>
      <Actor seed="17465"/>
    </Entity>
    <Entity uid="79599339">
      <Template>nature/pine</Template>
      <Position x="92.59" z="118.4" scale="1.29"/>
      <Orientation y="2.18303"/>
      <Actor seed="36828"/>
    </Entity>
    <Entity uid="81281315">
      <Template>nature/pine</Template>
      <Position x="191.81" z="167.89" scale="1.11"/>
      <Orientation y="-1.18401"/>
      <Actor seed="4477"/>
    </Entity>
    <Entity uid="82900466" group="Sheep Pen" wall="1" wall-at="169.314,70.343" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="169.314" z="70.343" scale="0.938"/>
      <Orientation y="2.51134"/>
      <Actor seed="25638"/>
    </Entity>
    <Entity uid="83249059" group="Sheep Pen" wall="1" wall-at="171.51,71.945" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="171.51" z="71.945" scale="0.938"/>
      <Orientation y="2.51134"/>
      <Actor seed="26061"/>
    </Entity>
    <Entity uid="83548002">
      <Template>nature/oak</Template>
      <Position x="36.27" z="34.85"/>
      <Orientation y="1.52742"/>
      <Actor seed="7445"/>
    </Entity>
    <Entity uid="83644725">
      <Template>nature/pine</Template>
      <Position x="97.93" z="54.43" scale="1.17"/>
      <Orientation y="-0.46688"/>
      <Actor seed="52259"/>
    </Entity>
    <Entity uid="85137992">
      <Template>nature/flowers</Template>
      <Position x="130.37" z="64.25" scale="0.94"/>
      <Orientation y="1.28989"/>
      <Actor seed="1127"/>
    </Entity>
    <Entity uid="86463766">
      <Template>nature/pine</Template>
      <Position x="62.8" z="20.04" scale="1.24"/>
      <Orientation y="-1.01473"/>
      <Actor seed="60422"/>
    </Entity>
    <Entity uid="86624769">
      <Template>nature/oak</Template>
      <Position x="103.13" z="136.14" scale="0.87"/>
      <Orientation y="0.63425"/>
      <Actor seed="22701"/>
    </Entity>
    <Entity uid="87349126">
      <Template>nature/oak</Template>
      <Position x="198.01" z="93.14" scale="0.92"/>
      <Orientation y="-0.49069"/>
      <Actor seed="1902"/>
    </Entity>
    <Entity uid="88797108">
      <Template>nature/bush</Template>
      <Position x="78.95" z="120.51" scale="1.16"/>
      <Orientation y="-0.53461"/>
      <Actor seed="33776"/>
    </Entity>
    <Entity uid="89343759">
      <Template>nature/bush</Template>
      <Position x="180.53" z="169.05" scale="0.89"/>
      <Orientation y="-0.73172"/>
      <Actor seed="3356"/>
    </Entity>
    <Entity uid="90097346">
      <Template>nature/bush</Template>
      <Position x="208.92" z="134.97" scale="1.2"/>
      <Orientation y="-2.46836"/>
      <Actor seed="32166"/>
    </Entity>
    <Entity uid="92566325">
      <Template>nature/pine</Template>
      <Position x="185.72" z="19.76" scale="1.18"/>
      <Orientation y="-2.34605"/>
      <Actor seed="3481"/>
    </Entity>
    <Entity uid="93787286">
      <Template>nature/pine</Template>
      <Position x="172.56" z="132.45" scale="1.03"/>
      <Orientation y="2.48132"/>
      <Actor seed="57556"/>
    </Entity>
    <Entity uid="93940952">
      <Template>nature/maple</Template>
      <Position x="53.96" z="41.3" scale="1.16"/>
      <Orientation y="-0.44382"/>
      <Actor seed="33718"/>
    </Entity>
    <Entity uid="94085729">
      <Template>nature/maple</Template>
      <Position x="193.13" z="174.78" scale="1.13"/>
      <Orientation y="-1.81836"/>
      <Actor seed="29950"/>
    </Entity>
    <Entity uid="94631772">
      <Template>nature/pine</Template>
      <Position x="77.14" z="43.89" scale="1.02"/>
      <Orientation y="-1.98014"/>
      <Actor seed="32223"/>
    </Entity>
    <Entity uid="95113607">
      <Template>nature/pine</Template>
      <Position x="85.07" z="167.53" scale="1.14"/>
      <Orientation y="2.76678"/>
      <Actor seed="4207"/>
    </Entity>
    <Entity uid="96139785">
      <Template>nature/pine</Template>
      <Position x="189.27" z="176.26" scale="1.24"/>
      <Orientation y="1.98123"/>
      <Actor seed="60202"/>
    </Entity>
    <Entity uid="96174338" group="Sheep Pen" wall="1" wall-at="176.303,77.057" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="176.303" z="77.057" scale="0.902"/>
      <Orientation y="1.00887"/>
      <Actor seed="27196"/>
    </Entity>
    <Entity uid="96232087">
      <Template>nature/oak</Template>
      <Position x="57.54" z="35.25" scale="0.88"/>
      <Orientation y="-1.9742"/>
      <Actor seed="96"/>
    </Entity>
    <Entity uid="96650230">
      <Template>nature/pine</Template>
      <Position x="72.46" z="75.44" scale="0.98"/>
      <Orientation y="0.77027"/>
      <Actor seed="23263"/>
    </Entity>
    <Entity uid="97245983">
      <Template>nature/bush</Template>
      <Position x="58.79" z="101.58" scale="0.86"/>
      <Orientation y="-0.59129"/>
      <Actor seed="3929"/>
    </Entity>
    <Entity uid="97286816">
      <Template>nature/pine</Template>
      <Position x="205.27" z="142.92" scale="0.83"/>
      <Orientation y="2.54081"/>
      <Actor seed="58643"/>
    </Entity>
    <Entity uid="97698677">
      <Template>nature/pine</Template>
      <Position x="196.39" z="62.7" scale="0.94"/>
      <Orientation y="-2.53742"/>
      <Actor seed="59771"/>
    </Entity>
    <Entity uid="97980397">
      <Template>nature/bush</Template>
      <Position x="104.3" z="121.87" scale="1.3"/>
      <Orientation y="2.34719"/>
      <Actor seed="50421"/>
    </Entity>
    <Entity uid="98245972">
      <Template>nature/oak</Template>
      <Position x="58.24" z="110.9" scale="0.84"/>
      <Orientation y="0.84648"/>
      <Actor seed="49582"/>
    </Entity>
    <Entity uid="98423734">
      <Template>nature/maple</Template>
      <Position x="213.98" z="44.95" scale="0.86"/>
      <Orientation y="1.92645"/>
      <Actor seed="24334"/>
    </Entity>
    <Entity uid="98939306">
      <Template>nature/bush</Template>
      <Position x="87.04" z="162.9" scale="0.87"/>
      <Orientation y="-2.75999"/>
      <Actor seed="58387"/>
    </Entity>
    <Entity uid="98982381">
      <Template>nature/maple</Template>
      <Position x="220.45" z="88.59" scale="0.93"/>
      <Orientation y="-2.92673"/>
      <Actor seed="4486"/>
    </Entity>
    <Entity uid="99129731">
      <Template>nature/pine</Template>
      <Position x="182.84" z="31.47" scale="1.11"/>
      <Orientation y="-2.87468"/>
      <Actor seed="34110"/>
    </Entity>
    <Entity uid="99641828">
      <Template>nature/pine</Template>
      <Position x="79.96" z="61.7" scale="1.21"/>
      <Orientation y="-0.98105"/>
      <Actor seed="55002"/>
    </Entity>
    <Entity uid="99671386">
      <Template>nature/pine</Template>
      <Position x="80.65" z="50.42" scale="0.88"/>
      <Orientation y="2.56952"/>
      <Actor seed="39865"/>
    </Entity>
    <Entity uid="99925533">
      <Template>buildings/cottage</Template>
      <Position x="143.97" z="93.99"/>
      <Orientation y="-2.2794"/>
      <Actor seed="62441"/>
    </Entity>
    <Entity uid="100464329">
      <Template>nature/pine</Template>
      <Position x="84.6" z="119.12" scale="0.94"/>
      <Orientation y="1.64499"/>
      <Actor seed="61586"/>
    </Entity>
    <Entity uid="100683489">
      <Template>nature/pine</Template>
      <Position x="45.62" z="126.51" scale="1.24"/>
      <Orientation y="1.27943"/>
      <Actor seed="60875"/>
    </Entity>
    <Entity uid="101687970">
      <Template>nature/maple</Template>
      <Position x="76.93" z="94.97" scale="1.26"/>
      <Orientation y="-0.71422"/>
      <Actor seed="50376"/>
    </Entity>
    <Entity uid="101861153">
      <Template>nature/pine</Template>
      <Position x="190.07" z="143.24" scale="1.22"/>
      <Orientation y="-1.52966"/>
      <Actor seed="61459"/>
    </Entity>
    <Entity uid="103247297">
      <Template>nature/pine</Template>
      <Position x="104.46" z="130.25" scale="1.28"/>
      <Orientation y="-1.60699"/>
      <Actor seed="62757"/>
    </Entity>
    <Entity uid="103497669">
      <Template>nature/oak</Template>
      <Position x="208" z="20.18" scale="1.15"/>
      <Orientation y="0.83845"/>
      <Actor seed="47720"/>
    </Entity>
    <Entity uid="103508373">
      <Template>nature/pine</Template>
      <Position x="215.81" z="79.22" scale="1.1"/>
      <Orientation y="2.40331"/>
      <Actor seed="44495"/>
    </Entity>
    <Entity uid="103747499">
      <Template>nature/oak</Template>
      <Position x="183.92" z="126.64" scale="1.28"/>
      <Orientation y="-2.96294"/>
      <Actor seed="49611"/>
    </Entity>
    <Entity uid="104072247">
      <Template>nature/pine</Template>
      <Position x="101.49" z="40.44" scale="1.14"/>
      <Orientation y="0.18323"/>
      <Actor seed="20171"/>
    </Entity>
    <Entity uid="104447672">
      <Template>nature/pine</Template>
      <Position x="187.6" z="151.4" scale="0.86"/>
      <Orientation y="0.46754"/>
      <Actor seed="37493"/>
    </Entity>
    <Entity uid="104535117">
      <Template>nature/pine</Template>
      <Position x="91.04" z="73.45" scale="1.19"/>
      <Orientation y="-2.83901"/>
      <Actor seed="54096"/>
    </Entity>
    <Entity uid="104808459">
      <Template>nature/bush</Template>
      <Position x="64.12" z="35.83" scale="0.86"/>
      <Orientation y="1.73044"/>
      <Actor seed="48619"/>
    </Entity>
    <Entity uid="105103704">
      <Template>nature/pine</Template>
      <Position x="96.79" z="126.57" scale="1.19"/>
      <Orientation y="-0.73892"/>
      <Actor seed="49290"/>
    </Entity>
    <Entity uid="106957846">
      <Template>nature/bush</Template>
      <Position x="43.55" z="38.17" scale="1.24"/>
      <Orientation y="-3.12729"/>
      <Actor seed="19300"/>
    </Entity>
    <Entity uid="107558245">
      <Template>nature/oak</Template>
      <Position x="190.64" z="31.64" scale="0.98"/>
      <Orientation y="-1.55623"/>
      <Actor seed="21940"/>
    </Entity>
    <Entity uid="107582155">
      <Template>nature/bush</Template>
      <Position x="95.68" z="149.21" scale="1.18"/>
      <Orientation y="2.95566"/>
      <Actor seed="5255"/>
    </Entity>
    <Entity uid="107954372">
      <Template>nature/bush</Template>
      <Position x="44.82" z="112.82" scale="1.11"/>
      <Orientation y="1.49587"/>
      <Actor seed="65092"/>
    </Entity>
    <Entity uid="108144519">
      <Template>nature/bush</Template>
      <Position x="69.69" z="79.19" scale="0.93"/>
      <Orientation y="1.36401"/>
      <Actor seed="12981"/>
    </Entity>
    <Entity uid="109145505">
      <Template>nature/flowers</Template>
      <Position x="121.3" z="68.32" scale="1.01"/>
      <Orientation y="2.75428"/>
      <Actor seed="24708"/>
    </Entity>
    <Entity uid="109191557">
      <Template>nature/pine</Template>
      <Position x="74.55" z="59.54" scale="1.21"/>
      <Orientation y="2.22721"/>
      <Actor seed="46591"/>
    </Entity>
    <Entity uid="109289096">
      <Template>nature/maple</Template>
      <Position x="213.67" z="150.54" scale="0.82"/>
      <Orientation y="-1.12147"/>
      <Actor seed="46484"/>
    </Entity>
    <Entity uid="109373465">
      <Template>nature/oak</Template>
      <Position x="46.79" z="94.54" scale="1.27"/>
      <Orientation y="-0.89055"/>
      <Actor seed="45756"/>
    </Entity>
    <Entity uid="110892667">
      <Template>nature/rocks</Template>
      <Position x="122.89" z="167.36" scale="0.48"/>
      <Orientation y="0.01063"/>
      <Actor seed="929"/>
    </Entity>
    <Entity uid="111623492">
      <Template>nature/oak</Template>
      <Position x="44.12" z="90.56" scale="1.08"/>
      <Orientation y="-2.38886"/>
      <Actor seed="52613"/>
    </Entity>
    <Entity uid="113280277">
      <Template>nature/maple</Template>
      <Position x="209.22" z="113.63" scale="1.04"/>
      <Orientation y="-1.74828"/>
      <Actor seed="25491"/>
    </Entity>
    <Entity uid="114249493">
      <Template>nature/oak</Template>
      <Position x="34.58" z="56.01" scale="0.81"/>
      <Orientation y="-2.85498"/>
      <Actor seed="10124"/>
    </Entity>
    <Entity uid="114786529">
      <Template>characters/sheep</Template>
      <Position x="168.98" z="81.97"/>
      <Orientation y="3.05432"/>
      <Actor seed="55134"/>
    </Entity>
    <Entity uid="114840242">
      <Template>nature/pine</Template>
      <Position x="149.67" z="164.66" scale="0.81"/>
      <Orientation y="2.95966"/>
      <Actor seed="27020"/>
    </Entity>
    <Entity uid="115375703">
      <Template>props/barrel</Template>
      <Position x="114.17" z="90.24"/>
      <Orientation y="3.14159"/>
      <Actor seed="18882"/>
    </Entity>
    <Entity uid="115868955">
      <Template>nature/pine</Template>
      <Position x="95.05" z="168.18" scale="1.03"/>
      <Orientation y="-0.66716"/>
      <Actor seed="49726"/>
    </Entity>
    <Entity uid="116200430">
      <Template>nature/bush</Template>
      <Position x="69.97" z="125.39" scale="1.24"/>
      <Orientation y="-0.29003"/>
      <Actor seed="64486"/>
    </Entity>
    <Entity uid="117506164">
      <Template>nature/pine</Template>
      <Position x="79.23" z="109.35" scale="1.07"/>
      <Orientation y="0.58797"/>
      <Actor seed="58813"/>
    </Entity>
    <Entity uid="117994684">
      <Template>nature/pine</Template>
      <Position x="84.17" z="63.68" scale="0.9"/>
      <Orientation y="2.85837"/>
      <Actor seed="50836"/>
    </Entity>
    <Entity uid="118300015">
      <Template>nature/oak</Template>
      <Position x="146.63" z="188.33" scale="1.3"/>
      <Orientation y="0.19066"/>
      <Actor seed="59360"/>
    </Entity>
    <Entity uid="119454547">
      <Template>nature/oak</Template>
      <Position x="36.66" z="55.16" scale="1.12"/>
      <Orientation y="1.01447"/>
      <Actor seed="30477"/>
    </Entity>
    <Entity uid="119766353">
      <Template>nature/pine</Template>
      <Position x="87.4" z="62.91" scale="1.16"/>
      <Orientation y="1.55892"/>
      <Actor seed="10271"/>
    </Entity>
    <Entity uid="119929147">
      <Template>nature/maple</Template>
      <Position x="161.78" z="179.02" scale="1.3"/>
      <Orientation y="-0.79854"/>
      <Actor seed="1457"/>
    </Entity>
    <Entity uid="120548397">
      <Template>nature/bush</Template>
      <Position x="191.08" z="112.61" scale="0.89"/>
      <Orientation y="-0.8913"/>
      <Actor seed="39751"/>
    </Entity>
    <Entity uid="121317048">
      <Template>props/barrel</Template>
      <Position x="130.38" z="90.59"/>
      <Orientation y="3.14159"/>
      <Actor seed="44058"/>
    </Entity>
    <Entity uid="123260066">
      <Template>nature/flowers</Template>
      <Position x="119.15" z="95.92" scale="0.9"/>
      <Orientation y="2.08923"/>
      <Actor seed="27603"/>
    </Entity>
    <Entity uid="124067257">
      <Template>nature/pine</Template>
      <Position x="73.57" z="64.86" scale="1.1"/>
      <Orientation y="2.9476"/>
      <Actor seed="19420"/>
    </Entity>
    <Entity uid="124467530">
      <Template>nature/pine</Template>
      <Position x="216.73" z="23.99" scale="0.92"/>
      <Orientation y="0.43848"/>
      <Actor seed="35988"/>
    </Entity>
    <Entity uid="124622909">
      <Template>nature/oak</Template>
      <Position x="32.57" z="86.71" scale="1.11"/>
      <Orientation y="0.5233"/>
      <Actor seed="14317"/>
    </Entity>
    <Entity uid="125987826">
      <Template>nature/rocks</Template>
      <Position x="119.17" z="170.33" scale="0.49"/>
      <Orientation y="1.1504"/>
      <Actor seed="16364"/>
    </Entity>
    <Entity uid="127159831">
      <Template>nature/pine</Template>
      <Position x="147.02" z="177.07" scale="0.88"/>
      <Orientation y="-2.57135"/>
      <Actor seed="53971"/>
    </Entity>
    <Entity uid="128127705">
      <Template>nature/oak</Template>
      <Position x="60.55" z="72.27" scale="0.89"/>
      <Orientation y="0.92632"/>
      <Actor seed="6736"/>
    </Entity>
    <Entity uid="128212937">
      <Template>nature/oak</Template>
      <Position x="58.21" z="77.98" scale="1.04"/>
      <Orientation y="-1.59299"/>
      <Actor seed="17346"/>
    </Entity>
    <Entity uid="129199145">
      <Template>nature/maple</Template>
      <Position x="176.89" z="115.84" scale="1.09"/>
      <Orientation y="-0.88088"/>
      <Actor seed="54134"/>
    </Entity>
    <Entity uid="129368751">
      <Template>nature/oak</Template>
      <Position x="44.4" z="13.92" scale="1.24"/>
      <Orientation y="-2.69976"/>
      <Actor seed="28696"/>
    </Entity>
    <Entity uid="129447524">
      <Template>nature/pine</Template>
      <Position x="43.88" z="58.87" scale="1.17"/>
      <Orientation y="-2.83452"/>
      <Actor seed="5349"/>
    </Entity>
    <Entity uid="129748236">
      <Template>nature/oak</Template>
      <Position x="206.07" z="41.67" scale="0.99"/>
      <Orientation y="-2.95722"/>
      <Actor seed="62350"/>
    </Entity>
    <Entity uid="130267405">
      <Template>nature/pine</Template>
      <Position x="36.7" z="114.32" scale="0.97"/>
      <Orientation y="0.43338"/>
      <Actor seed="31615"/>
    </Entity>
    <Entity uid="130270194">
      <Template>nature/oak</Template>
      <Position x="39.3" z="88.48" scale="1.14"/>
      <Orientation y="-2.62669"/>
      <Actor seed="50141"/>
    </Entity>
    <Entity uid="132468137">
      <Template>nature/maple</Template>
      <Position x="200.31" z="73.69" scale="1.16"/>
      <Orientation y="0.56944"/>
      <Actor seed="16851"/>
    </Entity>
    <Entity uid="132496485">
      <Template>nature/pine</Template>
      <Position x="62.46" z="7.22" scale="1.21"/>
      <Orientation y="-0.99376"/>
      <Actor seed="28331"/>
    </Entity>
    <Entity uid="132775090">
      <Template>nature/bush</Template>
      <Position x="197.16" z="161.09" scale="1.11"/>
      <Orientation y="2.42636"/>
      <Actor seed="27764"/>
    </Entity>
    <Entity uid="133757298">
      <Template>nature/bush</Template>
      <Position x="47.18" z="43.15" scale="1.12"/>
      <Orientation y="-0.60796"/>
      <Actor seed="13491"/>
    </Entity>
    <Entity uid="133798704">
      <Template>nature/bush</Template>
      <Position x="184.55" z="119.27" scale="1.25"/>
      <Orientation y="-1.40693"/>
      <Actor seed="53399"/>
    </Entity>
    <Entity uid="134710234">
      <Template>nature/oak</Template>
      <Position x="105.69" z="36.8" scale="1.27"/>
      <Orientation y="2.25161"/>
      <Actor seed="5169"/>
    </Entity>
    <Entity uid="134999337">
      <Template>nature/oak</Template>
      <Position x="56.19" z="124.27" scale="1.17"/>
      <Orientation y="-1.50772"/>
      <Actor seed="25258"/>
    </Entity>
    <Entity uid="135453798">
      <Template>nature/oak</Template>
      <Position x="208.17" z="54" scale="1.28"/>
      <Orientation y="1.45695"/>
      <Actor seed="3538"/>
    </Entity>
    <Entity uid="136405415">
      <Template>nature/flowers</Template>
      <Position x="146.67" z="63.94" scale="1.02"/>
      <Orientation y="-1.56687"/>
      <Actor seed="36920"/>
    </Entity>
    <Entity uid="137058634">
      <Template>nature/pine</Template>
      <Position x="88.85" z="40.39" scale="1.2"/>
      <Orientation y="-1.80146"/>
      <Actor seed="39562"/>
    </Entity>
    <Entity uid="137461033">
      <Template>nature/flowers</Template>
      <Position x="146.97" z="65.21" scale="1.05"/>
      <Orientation y="-2.11684"/>
      <Actor seed="21200"/>
    </Entity>
    <Entity uid="138581998">
      <Template>nature/bush</Template>
      <Position x="194.4" z="131.84" scale="0.83"/>
      <Orientation y="-0.75692"/>
      <Actor seed="34775"/>
    </Entity>
    <Entity uid="139074533">
      <Template>nature/pine</Template>
      <Position x="196.6" z="57.96" scale="0.98"/>
      <Orientation y="-1.63185"/>
      <Actor seed="20426"/>
    </Entity>
    <Entity uid="139673095">
      <Template>buildings/cottage</Template>
      <Position x="126.98" z="79"/>
      <Orientation y="0.8779"/>
      <Actor seed="32827"/>
    </Entity>
    <Entity uid="139811690">
      <Template>nature/oak</Template>
      <Position x="209.15" z="124.69" scale="1.14"/>
      <Orientation y="2.45418"/>
      <Actor seed="38200"/>
    </Entity>
    <Entity uid="139843819">
      <Template>nature/bush</Template>
      <Position x="97.75" z="117.22" scale="1.05"/>
      <Orientation y="-2.66635"/>
      <Actor seed="51724"/>
    </Entity>
    <Entity uid="140273357">
      <Template>nature/pine</Template>
      <Position x="70.38" z="181.33" scale="1.19"/>
      <Orientation y="-2.70895"/>
      <Actor seed="35522"/>
    </Entity>
    <Entity uid="141813051" group="Sheep Pen" wall="1" wall-at="161.903,69.084" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="161.903" z="69.084" scale="0.984"/>
      <Orientation y="-2.87065"/>
      <Actor seed="24755"/>
    </Entity>
    <Entity uid="142272395">
      <Template>nature/pine</Template>
      <Position x="141.68" z="162.97" scale="0.91"/>
      <Orientation y="-2.36675"/>
      <Actor seed="10823"/>
    </Entity>
    <Entity uid="142319051">
      <Template>nature/pine</Template>
      <Position x="100.24" z="118.07" scale="1.14"/>
      <Orientation y="2.39955"/>
      <Actor seed="61279"/>
    </Entity>
    <Entity uid="142835919">
      <Template>nature/rocks</Template>
      <Position x="124.03" z="47.74" scale="0.45"/>
      <Orientation y="0.18386"/>
      <Actor seed="49661"/>
    </Entity>
    <Entity uid="143136317">
      <Template>nature/bush</Template>
      <Position x="76.26" z="23.22" scale="1.01"/>
      <Orientation y="-2.67619"/>
      <Actor seed="6151"/>
    </Entity>
    <Entity uid="143547316">
      <Template>nature/bush</Template>
      <Position x="89.88" z="125.66"/>
      <Orientation y="-2.50452"/>
      <Actor seed="59252"/>
    </Entity>
    <Entity uid="143932088">
      <Template>nature/bush</Template>
      <Position x="188.84" z="183.4" scale="1.21"/>
      <Orientation y="2.98571"/>
      <Actor seed="20071"/>
    </Entity>
    <Entity uid="144084592">
      <Template>nature/pine</Template>
      <Position x="139.83" z="179.04" scale="1.19"/>
      <Orientation y="1.21963"/>
      <Actor seed="39981"/>
    </Entity>
    <Entity uid="144213895">
      <Template>nature/pine</Template>
      <Position x="184.14" z="14.59" scale="1.25"/>
      <Orientation y="-2.16093"/>
      <Actor seed="28507"/>
    </Entity>
    <Entity uid="144449043">
      <Template>nature/pine</Template>
      <Position x="42.99" z="44.45"/>
      <Orientation y="-2.12161"/>
      <Actor seed="56021"/>
    </Entity>
    <Entity uid="144915989">
      <Template>nature/flowers</Template>
      <Position x="164.84" z="97.09" scale="0.82"/>
      <Orientation y="-1.43981"/>
      <Actor seed="41812"/>
    </Entity>
    <Entity uid="145555238">
      <Template>nature/oak</Template>
      <Position x="82.23" z="104.57" scale="0.98"/>
      <Orientation y="2.67589"/>
      <Actor seed="3848"/>
    </Entity>
    <Entity uid="145703999">
      <Template>nature/pine</Template>
      <Position x="54.79" z="81.61" scale="0.96"/>
      <Orientation y="-2.16924"/>
      <Actor seed="52139"/>
    </Entity>
    <Entity uid="145924155">
      <Template>nature/pine</Template>
      <Position x="49.09" z="95.04" scale="1.04"/>
      <Orientation y="1.2871"/>
      <Actor seed="31743"/>
    </Entity>
    <Entity uid="146380525">
      <Template>nature/bush</Template>
      <Position x="136.78" z="185.78" scale="1.01"/>
      <Orientation y="2.6381"/>
      <Actor seed="18934"/>
    </Entity>
    <Entity uid="147040139">
      <Template>nature/pine</Template>
      <Position x="51.04" z="118.99" scale="1.08"/>
      <Orientation y="1.65246"/>
      <Actor seed="7286"/>
    </Entity>
    <Entity uid="147796393">
      <Template>nature/flowers</Template>
      <Position x="163.69" z="105.39" scale="0.83"/>
      <Orientation y="-1.81317"/>
      <Actor seed="2248"/>
    </Entity>
    <Entity uid="148377322">
      <Template>nature/oak</Template>
      <Position x="71.45" z="70.4" scale="1.28"/>
      <Orientation y="2.78073"/>
      <Actor seed="55136"/>
    </Entity>
    <Entity uid="150267153">
      <Template>nature/bush</Template>
      <Position x="40.81" z="17.06" scale="1.25"/>
      <Orientation y="-1.53721"/>
      <Actor seed="17454"/>
    </Entity>
    <Entity uid="150487024">
      <Template>nature/bush</Template>
      <Position x="67.74" z="45.75" scale="0.93"/>
      <Orientation y="0.59966"/>
      <Actor seed="26529"/>
    </Entity>
    <Entity uid="150724831">
      <Template>nature/pine</Template>
      <Position x="206.52" z="145.85" scale="1.3"/>
      <Orientation y="-0.12947"/>
      <Actor seed="22594"/>
    </Entity>
    <Entity uid="150760999">
      <Template>nature/pine</Template>
      <Position x="111.49" z="127.42"/>
      <Orientation y="-3.008"/>
      <Actor seed="5467"/>
    </Entity>
    <Entity uid="151035370">
      <Template>nature/pine</Template>
      <Position x="194.93" z="136.77" scale="0.81"/>
      <Orientation y="0.85554"/>
      <Actor seed="42948"/>
    </Entity>
    <Entity uid="151074024">
      <Template>nature/pine</Template>
      <Position x="211.9" z="45.63" scale="1.25"/>
      <Orientation y="0.84807"/>
      <Actor seed="39254"/>
    </Entity>
    <Entity uid="151659938">
      <Template>nature/flowers</Template>
      <Position x="126.96" z="67.41" scale="0.89"/>
      <Orientation y="-2.6417"/>
      <Actor seed="7749"/>
    </Entity>
    <Entity uid="151966931">
      <Template>nature/pine</Template>
      <Position x="32.64" z="90.07" scale="1.03"/>
      <Orientation y="1.35107"/>
      <Actor seed="23800"/>
    </Entity>
    <Entity uid="153375286">
      <Template>nature/flowers</Template>
      <Position x="159.04" z="97.76" scale="1.05"/>
      <Orientation y="1.96442"/>
      <Actor seed="30498"/>
    </Entity>
    <Entity uid="153902800">
      <Template>nature/pine</Template>
      <Position x="196.64" z="184.6" scale="1.27"/>
      <Orientation y="1.01033"/>
      <Actor seed="60981"/>
    </Entity>
    <Entity uid="154201435">
      <Template>nature/maple</Template>
      <Position x="214.95" z="97.91" scale="0.82"/>
      <Orientation y="-0.30276"/>
      <Actor seed="31523"/>
    </Entity>
    <Entity uid="154710679">
      <Template>nature/bush</Template>
      <Position x="57.13" z="117.48" scale="1.21"/>
      <Orientation y="1.12417"/>
      <Actor seed="4320"/>
    </Entity>
    <Entity uid="154833229">
      <Template>nature/pine</Template>
      <Position x="84.49" z="136.94" scale="1.19"/>
      <Orientation y="-0.12776"/>
      <Actor seed="38977"/>
    </Entity>
    <Entity uid="155039994">
      <Template>nature/pine</Template>
      <Position x="213.78" z="22.05" scale="1.23"/>
      <Orientation y="-1.20768"/>
      <Actor seed="9079"/>
    </Entity>
    <Entity uid="156064473">
      <Template>nature/pine</Template>
      <Position x="201.89" z="83.14" scale="1.28"/>
      <Orientation y="-0.41767"/>
      <Actor seed="29717"/>
    </Entity>
    <Entity uid="156179505">
      <Template>nature/oak</Template>
      <Position x="91.58" z="146.47" scale="0.8"/>
      <Orientation y="0.29243"/>
      <Actor seed="48145"/>
    </Entity>
    <Entity uid="156549204">
      <Template>nature/flowers</Template>
      <Position x="130.5" z="106.63" scale="1.05"/>
      <Orientation y="-3.07769"/>
      <Actor seed="54320"/>
    </Entity>
    <Entity uid="157082695">
      <Template>nature/pine</Template>
      <Position x="100.68" z="160.57" scale="1.23"/>
      <Orientation y="2.69687"/>
      <Actor seed="54295"/>
    </Entity>
    <Entity uid="157693126">
      <Template>nature/oak</Template>
      <Position x="166.07" z="106.08"/>
      <Orientation y="3.14159"/>
      <Actor seed="15139"/>
    </Entity>
    <Entity uid="158400890">
      <Template>nature/pine</Template>
      <Position x="38.19" z="128.41" scale="1.14"/>
      <Orientation y="-1.78348"/>
      <Actor seed="31243"/>
    </Entity>
    <Entity uid="158418388">
      <Template>nature/maple</Template>
      <Position x="47.62" z="34.57" scale="0.97"/>
      <Orientation y="-3.11134"/>
      <Actor seed="11921"/>
    </Entity>
    <Entity uid="159049608">
      <Template>nature/pine</Template>
      <Position x="173.81" z="169.22" scale="1.1"/>
      <Orientation y="-1.92544"/>
      <Actor seed="46396"/>
    </Entity>
    <Entity uid="159352229">
      <Template>nature/oak</Template>
      <Position x="181.05" z="130.68" scale="0.86"/>
      <Orientation y="-1.81981"/>
      <Actor seed="49941"/>
    </Entity>
    <Entity uid="160103077" group="Sheep Pen" wall="1" wall-at="173.706,73.547" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="173.706" z="73.547" scale="0.948"/>
      <Orientation y="2.51134"/>
      <Actor seed="26484"/>
    </Entity>
    <Entity uid="160377800">
      <Template>nature/pine</Template>
      <Position x="85.59" z="37.35" scale="0.91"/>
      <Orientation y="-0.82787"/>
      <Actor seed="27354"/>
    </Entity>
    <Entity uid="160526503">
      <Template>nature/oak</Template>
      <Position x="90.24" z="69.77" scale="0.83"/>
      <Orientation y="-1.48754"/>
      <Actor seed="10093"/>
    </Entity>
    <Entity uid="161020155">
      <Template>nature/maple</Template>
      <Position x="189.35" z="43.64" scale="0.82"/>
      <Orientation y="2.44516"/>
      <Actor seed="23524"/>
    </Entity>
    <Entity uid="161224855">
      <Template>nature/pine</Template>
      <Position x="137.77" z="161.01" scale="0.91"/>
      <Orientation y="-0.41547"/>
      <Actor seed="4722"/>
    </Entity>
    <Entity uid="162514861">
      <Template>nature/pine</Template>
      <Position x="70.13" z="117.05" scale="1.25"/>
      <Orientation y="-0.09613"/>
      <Actor seed="55552"/>
    </Entity>
    <Entity uid="163268507">
      <Template>nature/maple</Template>
      <Position x="105.99" z="46.02" scale="0.84"/>
      <Orientation y="1.9816"/>
      <Actor seed="13563"/>
    </Entity>
    <Entity uid="163302065">
      <Template>nature/oak</Template>
      <Position x="182" z="140.11" scale="1.07"/>
      <Orientation y="-0.67512"/>
      <Actor seed="57712"/>
    </Entity>
    <Entity uid="163775887">
      <Template>nature/bush</Template>
      <Position x="40.95" z="25.67" scale="0.9"/>
      <Orientation y="-2.66877"/>
      <Actor seed="6314"/>
    </Entity>
    <Entity uid="166459329">
      <Template>nature/pine</Template>
      <Position x="99.6" z="192.08" scale="0.86"/>
      <Orientation y="-1.2136"/>
      <Actor seed="7856"/>
    </Entity>
    <Entity uid="167285341">
      <Template>nature/maple</Template>
      <Position x="179.75" z="157.78" scale="0.92"/>
      <Orientation y="-0.19868"/>
      <Actor seed="53510"/>
    </Entity>
    <Entity uid="168478413">
      <Template>nature/flowers</Template>
      <Position x="119.64" z="102.31" scale="0.78"/>
      <Orientation y="0.60006"/>
      <Actor seed="58866"/>
    </Entity>
    <Entity uid="169577260">
      <Template>nature/pine</Template>
      <Position x="106.94" z="177.98" scale="1.23"/>
      <Orientation y="-1.6244"/>
      <Actor seed="11135"/>
    </Entity>
    <Entity uid="170153642">
      <Template>buildings/cottage</Template>
      <Position x="125.94" z="93.99"/>
      <Orientation y="2.2794"/>
      <Actor seed="39838"/>
    </Entity>
    <Entity uid="171445243">
      <Template>nature/oak</Template>
      <Position x="50.35" z="57.19" scale="1.04"/>
      <Orientation y="0.81208"/>
      <Actor seed="3835"/>
    </Entity>
    <Entity uid="171514606">
      <Template>nature/oak</Template>
      <Position x="183.19" z="116.97" scale="1.1"/>
      <Orientation y="-0.78001"/>
      <Actor seed="20672"/>
    </Entity>
    <Entity uid="172091409">
      <Template>nature/pine</Template>
      <Position x="186.3" z="170.36" scale="1.05"/>
      <Orientation y="0.77952"/>
      <Actor seed="45436"/>
    </Entity>
    <Entity uid="172147515">
      <Template>nature/pine</Template>
      <Position x="202.52" z="119.69" scale="0.99"/>
      <Orientation y="1.60671"/>
      <Actor seed="203"/>
    </Entity>
    <Entity uid="172268818">
      <Template>nature/pine</Template>
      <Position x="203.27" z="9.24" scale="0.92"/>
      <Orientation y="-1.47243"/>
      <Actor seed="31425"/>
    </Entity>
    <Entity uid="172564211">
      <Template>nature/pine</Template>
      <Position x="200.47" z="144.75" scale="1.19"/>
      <Orientation y="2.82672"/>
      <Actor seed="21583"/>
    </Entity>
    <Entity uid="172989585">
      <Template>nature/pine</Template>
      <Position x="159.49" z="172.48" scale="0.8"/>
      <Orientation y="1.8375"/>
      <Actor seed="50640"/>
    </Entity>
    <Entity uid="173965767">
      <Template>nature/oak</Template>
      <Position x="169.8" z="173.76" scale="1.29"/>
      <Orientation y="-2.766"/>
      <Actor seed="33538"/>
    </Entity>
    <Entity uid="174686479">
      <Template>nature/pine</Template>
      <Position x="44.49" z="75.65" scale="1.2"/>
      <Orientation y="-2.78552"/>
      <Actor seed="16631"/>
    </Entity>
    <Entity uid="175267600">
      <Template>nature/bush</Template>
      <Position x="49.04" z="72.34" scale="1.13"/>
      <Orientation y="2.58847"/>
      <Actor seed="17306"/>
    </Entity>
    <Entity uid="175340448">
      <Template>nature/maple</Template>
      <Position x="128.28" z="188.78" scale="0.81"/>
      <Orientation y="-0.23501"/>
      <Actor seed="63636"/>
    </Entity>
    <Entity uid="175994234">
      <Template>nature/oak</Template>
      <Position x="59.04" z="60.52" scale="1.08"/>
      <Orientation y="-0.53256"/>
      <Actor seed="22992"/>
    </Entity>
    <Entity uid="177021784">
      <Template>nature/flowers</Template>
      <Position x="118.65" z="72.07" scale="0.89"/>
      <Orientation y="-2.19363"/>
      <Actor seed="13303"/>
    </Entity>
    <Entity uid="177858111">
      <Template>nature/bush</Template>
      <Position x="135.41" z="183.3" scale="1.04"/>
      <Orientation y="1.09225"/>
      <Actor seed="47394"/>
    </Entity>
    <Entity uid="178111953">
      <Template>nature/pine</Template>
      <Position x="96.02" z="84.74" scale="1.12"/>
      <Orientation y="-1.72014"/>
      <Actor seed="53440"/>
    </Entity>
    <Entity uid="179357140">
      <Template>nature/pine</Template>
      <Position x="37.33" z="70.45" scale="1.19"/>
      <Orientation y="1.42945"/>
      <Actor seed="4969"/>
    </Entity>
    <Entity uid="181642484">
      <Template>nature/pine</Template>
      <Position x="82.27" z="29.54" scale="1.03"/>
      <Orientation y="3.02564"/>
      <Actor seed="15495"/>
    </Entity>
    <Entity uid="183134740">
      <Template>nature/oak</Template>
      <Position x="211.48" z="30.75" scale="0.93"/>
      <Orientation y="-1.44627"/>
      <Actor seed="31891"/>
    </Entity>
    <Entity uid="183402870">
      <Template>nature/rocks</Template>
      <Position x="126.92" z="124.71" scale="0.93"/>
      <Orientation y="0.90169"/>
      <Actor seed="3336"/>
    </Entity>
    <Entity uid="184013444">
      <Template>nature/oak</Template>
      <Position x="127.04" z="102.03"/>
      <Orientation y="3.14159"/>
      <Actor seed="65294"/>
    </Entity>
    <Entity uid="184218444">
      <Template>nature/pine</Template>
      <Position x="162.4" z="172.07" scale="1.3"/>
      <Orientation y="1.93982"/>
      <Actor seed="36901"/>
    </Entity>
    <Entity uid="184711015">
      <Template>nature/oak</Template>
      <Position x="81.69" z="43.59" scale="1.07"/>
      <Orientation y="-2.90162"/>
      <Actor seed="4496"/>
    </Entity>
    <Entity uid="185913268">
      <Template>nature/pine</Template>
      <Position x="206.94" z="103.42" scale="1.23"/>
      <Orientation y="-0.8078"/>
      <Actor seed="60222"/>
    </Entity>
    <Entity uid="185922126">
      <Template>nature/pine</Template>
      <Position x="200.94" z="180.83" scale="0.91"/>
      <Orientation y="1.15583"/>
      <Actor seed="50145"/>
    </Entity>
    <Entity uid="185990896">
      <Template>nature/oak</Template>
      <Position x="56.5" z="86.94" scale="1.2"/>
      <Orientation y="2.60361"/>
      <Actor seed="45053"/>
    </Entity>
    <Entity uid="186225757">
      <Template>nature/pine</Template>
      <Position x="62.2" z="122.26" scale="0.97"/>
      <Orientation y="-2.21666"/>
      <Actor seed="63355"/>
    </Entity>
    <Entity uid="187621582">
      <Template>nature/pine</Template>
      <Position x="95.49" z="86.75" scale="1.26"/>
      <Orientation y="-2.59487"/>
      <Actor seed="59908"/>
    </Entity>
    <Entity uid="187843617">
      <Template>nature/bush</Template>
      <Position x="42.98" z="88.16" scale="1.26"/>
      <Orientation y="1.60141"/>
      <Actor seed="1763"/>
    </Entity>
    <Entity uid="187864666">
      <Template>nature/pine</Template>
      <Position x="49.12" z="106.86" scale="1.14"/>
      <Orientation y="-3.06214"/>
      <Actor seed="49947"/>
    </Entity>
    <Entity uid="188177241">
      <Template>nature/pine</Template>
      <Position x="50.38" z="47.6" scale="0.94"/>
      <Orientation y="0.86766"/>
      <Actor seed="2707"/>
    </Entity>
    <Entity uid="188370529">
      <Template>nature/maple</Template>
      <Position x="184.59" z="181.91" scale="1.04"/>
      <Orientation y="1.70067"/>
      <Actor seed="34329"/>
    </Entity>
    <Entity uid="189123095">
      <Template>nature/pine</Template>
      <Position x="95.8" z="172.2" scale="1.16"/>
      <Orientation y="1.96057"/>
      <Actor seed="26799"/>
    </Entity>
    <Entity uid="189384505">
      <Template>nature/flowers</Template>
      <Position x="120.8" z="84.4" scale="0.73"/>
      <Orientation y="-2.90987"/>
      <Actor seed="39320"/>
    </Entity>
    <Entity uid="190743337">
      <Template>nature/bush</Template>
      <Position x="217.33" z="101.79" scale="1.02"/>
      <Orientation y="-0.22792"/>
      <Actor seed="4325"/>
    </Entity>
    <Entity uid="191036465">
      <Template>nature/maple</Template>
      <Position x="90.3" z="60.69" scale="0.93"/>
      <Orientation y="-0.15051"/>
      <Actor seed="3599"/>
    </Entity>
    <Entity uid="191530011">
      <Template>nature/bush</Template>
      <Position x="149.41" z="57.38" scale="0.84"/>
      <Orientation y="0.97397"/>
      <Actor seed="57544"/>
    </Entity>
    <Entity uid="192155330">
      <Template>nature/oak</Template>
      <Position x="210.63" z="67.25" scale="1.2"/>
      <Orientation y="-1.45089"/>
      <Actor seed="48191"/>
    </Entity>
    <Entity uid="192203991">
      <Template>nature/oak</Template>
      <Position x="218.59" z="99.07" scale="0.98"/>
      <Orientation y="2.49781"/>
      <Actor seed="5305"/>
    </Entity>
    <Entity uid="193509387">
      <Template>nature/oak</Template>
      <Position x="133.85" z="158.44" scale="0.9"/>
      <Orientation y="-1.38013"/>
      <Actor seed="55287"/>
    </Entity>
    <Entity uid="193900910">
      <Template>nature/oak</Template>
      <Position x="193.37" z="48.94" scale="0.96"/>
      <Orientation y="1.99116"/>
      <Actor seed="19888"/>
    </Entity>
    <Entity uid="194618484">
      <Template>nature/bush</Template>
      <Position x="141.01" z="154.82" scale="1.3"/>
      <Orientation y="-1.98261"/>
      <Actor seed="59617"/>
    </Entity>
    <Entity uid="196134135">
      <Template>nature/pine</Template>
      <Position x="150.32" z="182.69" scale="0.95"/>
      <Orientation y="-1.13744"/>
      <Actor seed="39068"/>
    </Entity>
    <Entity uid="196174700">
      <Template>nature/pine</Template>
      <Position x="140.22" z="195.58" scale="0.97"/>
      <Orientation y="-0.29182"/>
      <Actor seed="1196"/>
    </Entity>
    <Entity uid="196175062">
      <Template>nature/bush</Template>
      <Position x="197.89" z="79.31"/>
      <Orientation y="-1.18167"/>
      <Actor seed="49348"/>
    </Entity>
    <Entity uid="196644113">
      <Template>nature/pine</Template>
      <Position x="61.89" z="79.04" scale="0.98"/>
      <Orientation y="-1.12601"/>
      <Actor seed="33090"/>
    </Entity>
    <Entity uid="197112347">
      <Template>nature/bush</Template>
      <Position x="193.23" z="55.51" scale="1.12"/>
      <Orientation y="-1.45504"/>
      <Actor seed="1509"/>
    </Entity>
    <Entity uid="197131360">
      <Template>nature/pine</Template>
      <Position x="200.49" z="4.77" scale="0.82"/>
      <Orientation y="-2.74893"/>
      <Actor seed="63031"/>
    </Entity>
    <Entity uid="197725076">
      <Template>nature/maple</Template>
      <Position x="205.5" z="65.3" scale="1.02"/>
      <Orientation y="0.98617"/>
      <Actor seed="11085"/>
    </Entity>
    <Entity uid="197937792">
      <Template>nature/oak</Template>
      <Position x="84.22" z="23.68" scale="0.9"/>
      <Orientation y="-2.21877"/>
      <Actor seed="50616"/>
    </Entity>
    <Entity uid="198441708">
      <Template>nature/oak</Template>
      <Position x="99.01" z="178.52" scale="1.17"/>
      <Orientation y="-2.04567"/>
      <Actor seed="6815"/>
    </Entity>
    <Entity uid="198573728">
      <Template>nature/pine</Template>
      <Position x="77.4" z="110.93" scale="1.15"/>
      <Orientation y="-0.59953"/>
      <Actor seed="10174"/>
    </Entity>
    <Entity uid="198634748">
      <Template>nature/pine</Template>
      <Position x="60.32" z="30.8" scale="0.95"/>
      <Orientation y="0.47668"/>
      <Actor seed="9247"/>
    </Entity>
    <Entity uid="199138876">
      <Template>nature/oak</Template>
      <Position x="103.55" z="41.82" scale="0.9"/>
      <Orientation y="-0.1424"/>
      <Actor seed="504"/>
    </Entity>
    <Entity uid="199293480">
      <Template>nature/pine</Template>
      <Position x="188.31" z="109.22" scale="0.98"/>
      <Orientation y="2.5395"/>
      <Actor seed="45254"/>
    </Entity>
    <Entity uid="199955128">
      <Template>nature/pine</Template>
      <Position x="193.97" z="76.87" scale="0.94"/>
      <Orientation y="2.50027"/>
      <Actor seed="39715"/>
    </Entity>
    <Entity uid="200797040">
      <Template>nature/pine</Template>
      <Position x="57.15" z="55.47" scale="0.89"/>
      <Orientation y="3.01591"/>
      <Actor seed="40310"/>
    </Entity>
    <Entity uid="201649593">
      <Template>nature/pine</Template>
      <Position x="215.67" z="13.88" scale="0.91"/>
      <Orientation y="-2.67571"/>
      <Actor seed="5203"/>
    </Entity>
    <Entity uid="201824951">
      <Template>nature/maple</Template>
      <Position x="220.6" z="112.69" scale="0.85"/>
      <Orientation y="1.37481"/>
      <Actor seed="51732"/>
    </Entity>
    <Entity uid="202285975">
      <Template>nature/flowers</Template>
      <Position x="126.05" z="73.04" scale="0.74"/>
      <Orientation y="1.31753"/>
      <Actor seed="57813"/>
    </Entity>
    <Entity uid="203006220">
      <Template>nature/oak</Template>
      <Position x="40.99" z="98.05" scale="0.8"/>
      <Orientation y="2.77682"/>
      <Actor seed="46931"/>
    </Entity>
    <Entity uid="203351284">
      <Template>nature/pine</Template>
      <Position x="111.52" z="136.23" scale="0.8"/>
      <Orientation y="-1.8696"/>
      <Actor seed="8067"/>
    </Entity>
    <Entity uid="203378553">
      <Template>nature/flowers</Template>
      <Position x="126.98" z="100.82" scale="0.99"/>
      <Orientation y="1.54524"/>
      <Actor seed="27147"/>
    </Entity>
    <Entity uid="203503839">
      <Template>nature/bush</Template>
      <Position x="157.38" z="63.28" scale="0.95"/>
      <Orientation y="2.97361"/>
      <Actor seed="18171"/>
    </Entity>
    <Entity uid="203730928">
      <Template>nature/pine</Template>
      <Position x="197.55" z="178.99" scale="1.07"/>
      <Orientation y="-2.99227"/>
      <Actor seed="5657"/>
    </Entity>
    <Entity uid="203808392">
      <Template>nature/oak</Template>
      <Position x="81.42" z="122.1" scale="0.89"/>
      <Orientation y="-2.64847"/>
      <Actor seed="27572"/>
    </Entity>
    <Entity uid="204475002">
      <Template>nature/pine</Template>
      <Position x="78.3" z="135.27" scale="1.08"/>
      <Orientation y="0.0353"/>
      <Actor seed="2678"/>
    </Entity>
    <Entity uid="204603894">
      <Template>nature/rocks</Template>
      <Position x="97.72" z="74.79" scale="0.4"/>
      <Orientation y="2.14707"/>
      <Actor seed="29025"/>
    </Entity>
    <Entity uid="204700580">
      <Template>nature/oak</Template>
      <Position x="203.18" z="172.44" scale="0.91"/>
      <Orientation y="0.71421"/>
      <Actor seed="28660"/>
    </Entity>
    <Entity uid="205253733">
      <Template>nature/pine</Template>
      <Position x="193.54" z="126.95" scale="1.23"/>
      <Orientation y="0.14143"/>
      <Actor seed="23143"/>
    </Entity>
    <Entity uid="206171646">
      <Template>nature/oak</Template>
      <Position x="190.78" z="53.79" scale="0.92"/>
      <Orientation y="-2.04943"/>
      <Actor seed="38104"/>
    </Entity>
    <Entity uid="208320419">
      <Template>nature/bush</Template>
      <Position x="192.17" z="60.38" scale="1.2"/>
      <Orientation y="-3.01789"/>
      <Actor seed="9963"/>
    </Entity>
    <Entity uid="209131489" group="Sheep Pen" wall="1" wall-at="158.339,80.666" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="158.339" z="80.666" scale="1.021"/>
      <Orientation y="-0.49784"/>
      <Actor seed="25926"/>
    </Entity>
    <Entity uid="210254344">
      <Template>nature/pine</Template>
      <Position x="95.65" z="186.29" scale="0.95"/>
      <Orientation y="3.1406"/>
      <Actor seed="9030"/>
    </Entity>
    <Entity uid="210288822">
      <Template>nature/pine</Template>
      <Position x="201.23" z="176.06" scale="1.22"/>
      <Orientation y="1.0262"/>
      <Actor seed="15132"/>
    </Entity>
    <Entity uid="210384255">
      <Template>nature/bush</Template>
      <Position x="160.1" z="188.79" scale="1.22"/>
      <Orientation y="2.33533"/>
      <Actor seed="55779"/>
    </Entity>
    <Entity uid="213319514">
      <Template>nature/oak</Template>
      <Position x="152.95" z="185.83" scale="1.04"/>
      <Orientation y="-1.87218"/>
      <Actor seed="1444"/>
    </Entity>
    <Entity uid="213508617">
      <Template>nature/pine</Template>
      <Position x="95.38" z="113.72" scale="1.04"/>
      <Orientation y="0.38223"/>
      <Actor seed="51778"/>
    </Entity>
    <Entity uid="213810370">
      <Template>nature/pine</Template>
      <Position x="41.98" z="125.67" scale="0.91"/>
      <Orientation y="0.29011"/>
      <Actor seed="46860"/>
    </Entity>
    <Entity uid="215008593">
      <Template>nature/oak</Template>
      <Position x="92.93" z="113.8" scale="1.02"/>
      <Orientation y="2.44614"/>
      <Actor seed="63377"/>
    </Entity>
    <Entity uid="215817900">
      <Template>nature/pine</Template>
      <Position x="83.34" z="186.87" scale="0.93"/>
      <Orientation y="-0.72297"/>
      <Actor seed="28276"/>
    </Entity>
    <Entity uid="216163845">
      <Template>nature/pine</Template>
      <Position x="202.1" z="121.71" scale="1.15"/>
      <Orientation y="2.09364"/>
      <Actor seed="38054"/>
    </Entity>
    <Entity uid="220629623">
      <Template>nature/maple</Template>
      <Position x="76.52" z="32.79" scale="1.23"/>
      <Orientation y="-2.95873"/>
      <Actor seed="10249"/>
    </Entity>
    <Entity uid="220967923" group="Sheep Pen" wall="1" wall-at="172.121,83.699" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="172.121" z="83.699" scale="0.903"/>
      <Orientation y="1.00887"/>
      <Actor seed="27660"/>
    </Entity>
    <Entity uid="221294164">
      <Template>nature/oak</Template>
      <Position x="33.72" z="70.34" scale="1.19"/>
      <Orientation y="-0.75192"/>
      <Actor seed="9257"/>
    </Entity>
    <Entity uid="221500964">
      <Template>nature/pine</Template>
      <Position x="54.43" z="38.02" scale="1.02"/>
      <Orientation y="-1.22907"/>
      <Actor seed="16860"/>
    </Entity>
    <Entity uid="222696676">
      <Template>nature/oak</Template>
      <Position x="39.55" z="7.77" scale="1.02"/>
      <Orientation y="-2.28076"/>
      <Actor seed="30937"/>
    </Entity>
    <Entity uid="222730123">
      <Template>nature/pine</Template>
      <Position x="168.69" z="194.68" scale="0.9"/>
      <Orientation y="-1.60415"/>
      <Actor seed="49758"/>
    </Entity>
    <Entity uid="224062894">
      <Template>nature/bush</Template>
      <Position x="68.16" z="113.87" scale="0.83"/>
      <Orientation y="2.55113"/>
      <Actor seed="10821"/>
    </Entity>
    <Entity uid="225324503">
      <Template>nature/oak</Template>
      <Position x="59.5" z="128.35" scale="0.9"/>
      <Orientation y="-2.09657"/>
      <Actor seed="297"/>
    </Entity>
    <Entity uid="225775834">
      <Template>nature/oak</Template>
      <Position x="199.14" z="96.69" scale="1.17"/>
      <Orientation y="1.57311"/>
      <Actor seed="31997"/>
    </Entity>
    <Entity uid="227200288">
      <Template>nature/pine</Template>
      <Position x="75.58" z="102.3" scale="1.08"/>
      <Orientation y="-0.85782"/>
      <Actor seed="20199"/>
    </Entity>
    <Entity uid="227416689">
      <Template>nature/oak</Template>
      <Position x="82.41" z="81.27" scale="1.08"/>
      <Orientation y="-0.50979"/>
      <Actor seed="13644"/>
    </Entity>
    <Entity uid="228000041">
      <Template>nature/bush</Template>
      <Position x="173.92" z="188.38" scale="1.09"/>
      <Orientation y="1.57599"/>
      <Actor seed="47381"/>
    </Entity>
    <Entity uid="228611199">
      <Template>nature/oak</Template>
      <Position x="199.09" z="83.34" scale="1.06"/>
      <Orientation y="0.35011"/>
      <Actor seed="8580"/>
    </Entity>
    <Entity uid="229088123">
      <Template>nature/pine</Template>
      <Position x="78.68" z="72.03" scale="1.06"/>
      <Orientation y="1.07272"/>
      <Actor seed="53284"/>
    </Entity>
    <Entity uid="230091060">
      <Template>nature/oak</Template>
      <Position x="56.51" z="20.81" scale="1.16"/>
      <Orientation y="-0.92753"/>
      <Actor seed="20387"/>
    </Entity>
    <Entity uid="230225417">
      <Template>nature/oak</Template>
      <Position x="131.09" z="65.94"/>
      <Orientation y="3.14159"/>
      <Actor seed="40662"/>
    </Entity>
    <Entity uid="231677990">
      <Template>nature/oak</Template>
      <Position x="44.88" z="71.54"/>
      <Orientation y="-0.98643"/>
      <Actor seed="45201"/>
    </Entity>
    <Entity uid="232567444">
      <Template>nature/oak</Template>
      <Position x="69.26" z="19.33" scale="1.09"/>
      <Orientation y="-0.9143"/>
      <Actor seed="7814"/>
    </Entity>
    <Entity uid="232915457">
      <Template>nature/bush</Template>
      <Position x="135.02" z="58.65" scale="1.01"/>
      <Orientation y="1.70714"/>
      <Actor seed="64540"/>
    </Entity>
    <Entity uid="233048722">
      <Template>nature/oak</Template>
      <Position x="188.28" z="28.57" scale="1.02"/>
      <Orientation y="-0.5317"/>
      <Actor seed="26456"/>
    </Entity>
    <Entity uid="233435822">
      <Template>nature/bush</Template>
      <Position x="188.36" z="32.87" scale="1.22"/>
      <Orientation y="1.58146"/>
      <Actor seed="56677"/>
    </Entity>
    <Entity uid="233532202">
      <Template>nature/oak</Template>
      <Position x="106.29" z="170.86" scale="0.89"/>
      <Orientation y="1.50881"/>
      <Actor seed="358"/>
    </Entity>
    <Entity uid="233550269">
      <Template>nature/oak</Template>
      <Position x="142.46" z="189.09" scale="1.14"/>
      <Orientation y="-2.14382"/>
      <Actor seed="331"/>
    </Entity>
    <Entity uid="234202829">
      <Template>nature/flowers</Template>
      <Position x="158.89" z="104.47" scale="0.8"/>
      <Orientation y="0.02352"/>
      <Actor seed="45689"/>
    </Entity>
    <Entity uid="234578631">
      <Template>nature/maple</Template>
      <Position x="220.13" z="117.33" scale="0.98"/>
      <Orientation y="-1.27118"/>
      <Actor seed="47887"/>
    </Entity>
    <Entity uid="234870852">
      <Template>nature/pine</Template>
      <Position x="198.3" z="128.87" scale="0.89"/>
      <Orientation y="0.07766"/>
      <Actor seed="27662"/>
    </Entity>
    <Entity uid="234974513">
      <Template>nature/oak</Template>
      <Position x="44.66" z="8.44" scale="0.87"/>
      <Orientation y="2.13494"/>
      <Actor seed="60898"/>
    </Entity>
    <Entity uid="236770917">
      <Template>nature/bush</Template>
      <Position x="87.25" z="70.39" scale="1.15"/>
      <Orientation y="-0.58855"/>
      <Actor seed="64908"/>
    </Entity>
    <Entity uid="236877442">
      <Template>nature/bush</Template>
      <Position x="100.17" z="48.51" scale="1.17"/>
      <Orientation y="-1.84791"/>
      <Actor seed="40400"/>
    </Entity>
    <Entity uid="237006734">
      <Template>nature/pine</Template>
      <Position x="190.69" z="36.11" scale="0.96"/>
      <Orientation y="-0.11538"/>
      <Actor seed="65225"/>
    </Entity>
    <Entity uid="237051232">
      <Template>nature/maple</Template>
      <Position x="211.88" z="107.1" scale="0.97"/>
      <Orientation y="-0.26411"/>
      <Actor seed="42883"/>
    </Entity>
    <Entity uid="237286157">
      <Template>nature/bush</Template>
      <Position x="85.75" z="134.25" scale="0.86"/>
      <Orientation y="-2.66117"/>
      <Actor seed="56038"/>
    </Entity>
    <Entity uid="237413680">
      <Template>nature/pine</Template>
      <Position x="53.05" z="91.09" scale="0.96"/>
      <Orientation y="2.00132"/>
      <Actor seed="33280"/>
    </Entity>
    <Entity uid="237666249">
      <Template>nature/oak</Template>
      <Position x="209.91" z="119.25" scale="0.82"/>
      <Orientation y="-2.6312"/>
      <Actor seed="13026"/>
    </Entity>
    <Entity uid="238178787">
      <Template>nature/pine</Template>
      <Position x="179.52" z="115.16" scale="0.88"/>
      <Orientation y="-2.3714"/>
      <Actor seed="27048"/>
    </Entity>
    <Entity uid="238213570">
      <Template>nature/bush</Template>
      <Position x="98.67" z="154.48" scale="1.04"/>
      <Orientation y="-2.02447"/>
      <Actor seed="60475"/>
    </Entity>
    <Entity uid="238538406">
      <Template>nature/pine</Template>
      <Position x="94.31" z="47.1" scale="1.04"/>
      <Orientation y="-0.07769"/>
      <Actor seed="22423"/>
    </Entity>
    <Entity uid="238861997">
      <Template>nature/pine</Template>
      <Position x="131.28" z="191" scale="1.3"/>
      <Orientation y="-0.75067"/>
      <Actor seed="46625"/>
    </Entity>
    <Entity uid="239377372">
      <Template>nature/pine</Template>
      <Position x="108.96" z="37.05" scale="0.99"/>
      <Orientation y="1.09557"/>
      <Actor seed="57369"/>
    </Entity>
    <Entity uid="239814413">
      <Template>nature/bush</Template>
      <Position x="220.65" z="82.05" scale="1.11"/>
      <Orientation y="0.69766"/>
      <Actor seed="38769"/>
    </Entity>
    <Entity uid="242983582">
      <Template>nature/oak</Template>
      <Position x="208.59" z="165.74" scale="1.09"/>
      <Orientation y="-1.07318"/>
      <Actor seed="61751"/>
    </Entity>
    <Entity uid="243106587">
      <Template>nature/bush</Template>
      <Position x="65.67" z="24.7" scale="1.03"/>
      <Orientation y="0.68543"/>
      <Actor seed="50757"/>
    </Entity>
    <Entity uid="243846246">
      <Template>nature/pine</Template>
      <Position x="40.64" z="63.31" scale="1.29"/>
      <Orientation y="-1.08465"/>
      <Actor seed="61891"/>
    </Entity>
    <Entity uid="244119974">
      <Template>nature/oak</Template>
      <Position x="143.57" z="156.34" scale="0.83"/>
      <Orientation y="-1.06583"/>
      <Actor seed="53422"/>
    </Entity>
    <Entity uid="244386000">
      <Template>nature/bush</Template>
      <Position x="133.94" z="107.99" scale="0.95"/>
      <Orientation y="0.70961"/>
      <Actor seed="32641"/>
    </Entity>
    <Entity uid="245563985">
      <Template>nature/oak</Template>
      <Position x="101.93" z="173.91" scale="0.94"/>
      <Orientation y="2.66128"/>
      <Actor seed="41476"/>
    </Entity>
    <Entity uid="246121572">
      <Template>nature/pine</Template>
      <Position x="190.64" z="115.63" scale="1.1"/>
      <Orientation y="2.21679"/>
      <Actor seed="20790"/>
    </Entity>
    <Entity uid="246494789">
      <Template>nature/pine</Template>
      <Position x="195.52" z="26.54" scale="1.06"/>
      <Orientation y="-1.31588"/>
      <Actor seed="43897"/>
    </Entity>
    <Entity uid="247073810">
      <Template>nature/oak</Template>
      <Position x="86" z="180.67" scale="0.97"/>
      <Orientation y="0.26116"/>
      <Actor seed="12615"/>
    </Entity>
    <Entity uid="247385906">
      <Template>nature/bush</Template>
      <Position x="82.84" z="73.03" scale="0.98"/>
      <Orientation y="0.99154"/>
      <Actor seed="59822"/>
    </Entity>
    <Entity uid="247889936">
      <Template>nature/rocks</Template>
      <Position x="138.32" z="129.42" scale="0.46"/>
      <Orientation y="2.52882"/>
      <Actor seed="5200"/>
    </Entity>
    <Entity uid="248271660">
      <Template>nature/pine</Template>
      <Position x="41.59" z="131.09" scale="1.06"/>
      <Orientation y="-2.69861"/>
      <Actor seed="59904"/>
    </Entity>
    <Entity uid="248628649">
      <Template>nature/maple</Template>
      <Position x="82.28" z="163.24" scale="1.16"/>
      <Orientation y="1.44097"/>
      <Actor seed="35870"/>
    </Entity>
    <Entity uid="248875826">
      <Template>nature/bush</Template>
      <Position x="152.05" z="73.26" scale="0.72"/>
      <Orientation y="-0.21988"/>
      <Actor seed="46188"/>
    </Entity>
    <Entity uid="248890461">
      <Template>nature/bush</Template>
      <Position x="213.51" z="54.74" scale="1.13"/>
      <Orientation y="1.27213"/>
      <Actor seed="21989"/>
    </Entity>
    <Entity uid="249259854">
      <Template>nature/pine</Template>
      <Position x="210.27" z="17.37" scale="0.98"/>
      <Orientation y="-1.76687"/>
      <Actor seed="47417"/>
    </Entity>
    <Entity uid="249762767">
      <Template>nature/pine</Template>
      <Position x="79.78" z="83.67" scale="1.19"/>
      <Orientation y="-1.51045"/>
      <Actor seed="8268"/>
    </Entity>
    <Entity uid="249897973">
      <Template>nature/pine</Template>
      <Position x="203.63" z="139.93" scale="1.09"/>
      <Orientation y="-0.54697"/>
      <Actor seed="21225"/>
    </Entity>
    <Entity uid="250244362">
      <Template>nature/pine</Template>
      <Position x="85.54" z="83.84" scale="0.97"/>
      <Orientation y="0.50185"/>
      <Actor seed="19775"/>
    </Entity>
    <Entity uid="251158551">
      <Template>nature/oak</Template>
      <Position x="81.1" z="181.74" scale="1.12"/>
      <Orientation y="-3.01195"/>
      <Actor seed="57869"/>
    </Entity>
    <Entity uid="251561864">
      <Template>nature/oak</Template>
      <Position x="52.83" z="25.97" scale="1.11"/>
      <Orientation y="-1.27805"/>
      <Actor seed="56138"/>
    </Entity>
    <Entity uid="251657145">
      <Template>nature/maple</Template>
      <Position x="193.05" z="7.8" scale="0.92"/>
      <Orientation y="0.27942"/>
      <Actor seed="46966"/>
    </Entity>
    <Entity uid="252468494">
      <Template>nature/pine</Template>
      <Position x="207.52" z="9.67" scale="0.88"/>
      <Orientation y="1.19133"/>
      <Actor seed="33594"/>
    </Entity>
    <Entity uid="253172559">
      <Template>nature/bush</Template>
      <Position x="81.36" z="191.6" scale="0.91"/>
      <Orientation y="-2.67995"/>
      <Actor seed="42725"/>
    </Entity>
    <Entity uid="253787835">
      <Template>props/barrel</Template>
      <Position x="114.96" z="89.46"/>
      <Orientation y="3.14159"/>
      <Actor seed="8074"/>
    </Entity>
    <Entity uid="253905011">
      <Template>nature/bush</Template>
      <Position x="76.01" z="152.67" scale="1.24"/>
      <Orientation y="-0.82685"/>
      <Actor seed="56911"/>
    </Entity>
    <Entity uid="256399386">
      <Template>nature/pine</Template>
      <Position x="107.58" z="123.69" scale="1.05"/>
      <Orientation y="0.20489"/>
      <Actor seed="21560"/>
    </Entity>
    <Entity uid="256802674">
      <Template>nature/pine</Template>
      <Position x="53.13" z="75.8" scale="0.91"/>
      <Orientation y="-2.7075"/>
      <Actor seed="26996"/>
    </Entity>
    <Entity uid="258057892">
      <Template>nature/oak</Template>
      <Position x="100.91" z="57.16" scale="1.02"/>
      <Orientation y="-2.87074"/>
      <Actor seed="17075"/>
    </Entity>
    <Entity uid="258673666">
      <Template>nature/pine</Template>
      <Position x="44.56" z="82.88" scale="1.13"/>
      <Orientation y="2.47327"/>
      <Actor seed="7312"/>
    </Entity>
    <Entity uid="260381350">
      <Template>nature/pine</Template>
      <Position x="76.68" z="117.54" scale="0.92"/>
      <Orientation y="-2.40803"/>
      <Actor seed="26518"/>
    </Entity>
    <Entity uid="260600948">
      <Template>nature/oak</Template>
      <Position x="209.21" z="80.45" scale="1.17"/>
      <Orientation y="0.66557"/>
      <Actor seed="31937"/>
    </Entity>
    <Entity uid="260609659">
      <Template>nature/bush</Template>
      <Position x="89.89" z="80.33" scale="0.95"/>
      <Orientation y="1.5526"/>
      <Actor seed="55204"/>
    </Entity>
    <Entity uid="260854853">
      <Template>nature/oak</Template>
      <Position x="134.5" z="176.31" scale="1.15"/>
      <Orientation y="-2.33469"/>
      <Actor seed="2635"/>
    </Entity>
    <Entity uid="260923585">
      <Template>nature/pine</Template>
      <Position x="145.27" z="14.99" scale="1.3"/>
      <Orientation y="0.062"/>
      <Actor seed="27879"/>
    </Entity>
    <Entity uid="261171739">
      <Template>nature/bush</Template>
      <Position x="67.33" z="116.54" scale="0.98"/>
      <Orientation y="-2.54811"/>
      <Actor seed="4158"/>
    </Entity>
    <Entity uid="261360970" group="Sheep Pen" wall="1" wall-at="175.902,75.149" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="175.902" z="75.149" scale="0.966"/>
      <Orientation y="2.51134"/>
      <Actor seed="26907"/>
    </Entity>
    <Entity uid="261711255">
      <Template>nature/flowers</Template>
      <Position x="124.35" z="63.13" scale="0.84"/>
      <Orientation y="0.53319"/>
      <Actor seed="15232"/>
    </Entity>
    <Entity uid="262055205">
      <Template>nature/oak</Template>
      <Position x="66.48" z="58.44" scale="1.13"/>
      <Orientation y="-1.7408"/>
      <Actor seed="14698"/>
    </Entity>
    <Entity uid="262084430">
      <Template>nature/maple</Template>
      <Position x="92.76" z="51.84" scale="1.25"/>
      <Orientation y="0.52133"/>
      <Actor seed="30127"/>
    </Entity>
    <Entity uid="262437697">
      <Template>nature/bush</Template>
      <Position x="196.4" z="170.19" scale="1.24"/>
      <Orientation y="-0.25588"/>
      <Actor seed="59104"/>
    </Entity>
    <Entity uid="262639789">
      <Template>nature/pine</Template>
      <Position x="70.1" z="11.82" scale="1.3"/>
      <Orientation y="-2.41917"/>
      <Actor seed="13068"/>
    </Entity>
    <Entity uid="262766220">
      <Template>props/barrel</Template>
      <Position x="129.42" z="89.81"/>
      <Orientation y="3.14159"/>
      <Actor seed="42307"/>
    </Entity>
    <Entity uid="264289979">
      <Template>nature/rocks</Template>
      <Position x="110.84" z="182.28" scale="0.72"/>
      <Orientation y="-2.6294"/>
      <Actor seed="36183"/>
    </Entity>
    <Entity uid="264597572">
      <Template>nature/pine</Template>
      <Position x="194.99" z="181.09" scale="0.83"/>
      <Orientation y="3.11194"/>
      <Actor seed="41358"/>
    </Entity>
    <Entity uid="265138627">
      <Template>nature/pine</Template>
      <Position x="204.03" z="25.56" scale="1.16"/>
      <Orientation y="1.45536"/>
      <Actor seed="8423"/>
    </Entity>
    <Entity uid="265832203">
      <Template>props/barrel</Template>
      <Position x="170.03" z="99.48"/>
      <Orientation y="3.14159"/>
      <Actor seed="58674"/>
    </Entity>
    <Entity uid="265892494">
      <Template>nature/flowers</Template>
      <Position x="116.38" z="98.86" scale="1.08"/>
      <Orientation y="-2.51596"/>
      <Actor seed="64100"/>
    </Entity>
    <Entity uid="265978884">
      <Template>nature/flowers</Template>
      <Position x="126.6" z="107.34" scale="1.05"/>
      <Orientation y="0.92871"/>
      <Actor seed="3626"/>
    </Entity>
    <Entity uid="267572838">
      <Template>nature/oak</Template>
      <Position x="73.53" z="48.47" scale="1.29"/>
      <Orientation y="0.67885"/>
      <Actor seed="7880"/>
    </Entity>
    <Entity uid="267859460">
      <Template>nature/pine</Template>
      <Position x="61.47" z="43.79" scale="0.81"/>
      <Orientation y="-2.29287"/>
      <Actor seed="6062"/>
    </Entity>
    <Entity uid="268067660">
      <Template>nature/oak</Template>
      <Position x="49.1" z="4.09" scale="0.99"/>
      <Orientation y="0.91548"/>
      <Actor seed="19229"/>
    </Entity>
    <Entity uid="269652161">
      <Template>nature/flowers</Template>
      <Position x="124.8" z="70.82" scale="0.71"/>
      <Orientation y="-2.13439"/>
      <Actor seed="7385"/>
    </Entity>
    <Entity uid="271405288">
      <Template>nature/flowers</Template>
      <Position x="146.66" z="59.92" scale="0.76"/>
      <Orientation y="-2.4737"/>
      <Actor seed="13971"/>
    </Entity>
    <Entity uid="272565661">
      <Template>nature/pine</Template>
      <Position x="49.25" z="102.54" scale="1.21"/>
      <Orientation y="0.98005"/>
      <Actor seed="9836"/>
    </Entity>
    <Entity uid="272576205">
      <Template>nature/pine</Template>
      <Position x="125.08" z="193.73" scale="1.21"/>
      <Orientation y="-2.62346"/>
      <Actor seed="41931"/>
    </Entity>
    <Entity uid="273160542">
      <Template>nature/pine</Template>
      <Position x="85.29" z="45.88" scale="0.9"/>
      <Orientation y="-2.60458"/>
      <Actor seed="43681"/>
    </Entity>
    <Entity uid="273325602" group="Sheep Pen" wall="1" wall-at="168.731,86.314" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="168.731" z="86.314" scale="1.02"/>
      <Orientation y="-0.49784"/>
      <Actor seed="27674"/>
    </Entity>
    <Entity uid="273487378">
      <Template>nature/oak</Template>
      <Position x="92.36" z="189.51" scale="0.87"/>
      <Orientation y="-2.387"/>
      <Actor seed="57957"/>
    </Entity>
    <Entity uid="273815957">
      <Template>nature/pine</Template>
      <Position x="172.34" z="171.62" scale="1.29"/>
      <Orientation y="-0.85834"/>
      <Actor seed="23222"/>
    </Entity>
    <Entity uid="274063654">
      <Template>nature/oak</Template>
      <Position x="30.05" z="45.06" scale="1.26"/>
      <Orientation y="-2.56907"/>
      <Actor seed="15862"/>
    </Entity>
    <Entity uid="275094258">
      <Template>nature/pine</Template>
      <Position x="37.46" z="66.92" scale="0.96"/>
      <Orientation y="-0.59772"/>
      <Actor seed="18523"/>
    </Entity>
    <Entity uid="275206981">
      <Template>nature/pine</Template>
      <Position x="45.21" z="62.2" scale="0.87"/>
      <Orientation y="-1.68384"/>
      <Actor seed="12259"/>
    </Entity>
    <Entity uid="275384032">
      <Template>nature/oak</Template>
      <Position x="133.16" z="200.68" scale="1.14"/>
      <Orientation y="0.30831"/>
      <Actor seed="27040"/>
    </Entity>
    <Entity uid="276461283">
      <Template>nature/oak</Template>
      <Position x="219.04" z="93.85" scale="1.2"/>
      <Orientation y="2.30706"/>
      <Actor seed="15344"/>
    </Entity>
    <Entity uid="277283123">
      <Template>nature/oak</Template>
      <Position x="169.99" z="124.9" scale="1.01"/>
      <Orientation y="-2.94663"/>
      <Actor seed="51269"/>
    </Entity>
    <Entity uid="277618374">
      <Template>nature/pine</Template>
      <Position x="75.55" z="53.81" scale="1.2"/>
      <Orientation y="1.85413"/>
      <Actor seed="48391"/>
    </Entity>
    <Entity uid="277671980">
      <Template>nature/pine</Template>
      <Position x="62.39" z="60.53" scale="1.1"/>
      <Orientation y="1.23361"/>
      <Actor seed="20552"/>
    </Entity>
    <Entity uid="277696393">
      <Template>nature/pine</Template>
      <Position x="47.17" z="56.25" scale="1.25"/>
      <Orientation y="-3.04157"/>
      <Actor seed="61740"/>
    </Entity>
    <Entity uid="278104882">
      <Template>nature/pine</Template>
      <Position x="84.61" z="39.29" scale="0.86"/>
      <Orientation y="1.50312"/>
      <Actor seed="21063"/>
    </Entity>
    <Entity uid="278831266">
      <Template>nature/rocks</Template>
      <Position x="121.99" z="194.93" scale="0.62"/>
      <Orientation y="1.75417"/>
      <Actor seed="21955"/>
    </Entity>
    <Entity uid="279169941">
      <Template>nature/pine</Template>
      <Position x="60.59" z="50.54" scale="1.16"/>
      <Orientation y="-2.79138"/>
      <Actor seed="18285"/>
    </Entity>
    <Entity uid="279637086">
      <Template>nature/flowers</Template>
      <Position x="153.01" z="69.55" scale="0.84"/>
      <Orientation y="0.16096"/>
      <Actor seed="15024"/>
    </Entity>
    <Entity uid="279650888">
      <Template>nature/bush</Template>
      <Position x="199.05" z="158.83" scale="1.12"/>
      <Orientation y="-2.41276"/>
      <Actor seed="37603"/>
    </Entity>
    <Entity uid="280922906">
      <Template>nature/pine</Template>
      <Position x="173.51" z="190.75" scale="0.93"/>
      <Orientation y="-2.5994"/>
      <Actor seed="64035"/>
    </Entity>
    <Entity uid="281428305">
      <Template>nature/oak</Template>
      <Position x="49.84" z="86.74" scale="1.25"/>
      <Orientation y="-2.85374"/>
      <Actor seed="56855"/>
    </Entity>
    <Entity uid="281487115">
      <Template>nature/bush</Template>
      <Position x="66.07" z="41.64" scale="0.87"/>
      <Orientation y="-1.48777"/>
      <Actor seed="61605"/>
    </Entity>
    <Entity uid="281583952" group="Sheep Pen" wall="1" wall-at="167.118,68.741" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="167.118" z="68.741" scale="0.941"/>
      <Orientation y="2.51134"/>
      <Actor seed="25216"/>
    </Entity>
    <Entity uid="281718023">
      <Template>nature/maple</Template>
      <Position x="143.86" z="166.04"/>
      <Orientation y="1.38842"/>
      <Actor seed="30549"/>
    </Entity>
    <Entity uid="281809392">
      <Template>nature/oak</Template>
      <Position x="194.17" z="69.6" scale="1.19"/>
      <Orientation y="-2.55201"/>
      <Actor seed="26768"/>
    </Entity>
    <Entity uid="282075799">
      <Template>nature/pine</Template>
      <Position x="214.74" z="86.11" scale="1.08"/>
      <Orientation y="2.77041"/>
      <Actor seed="57092"/>
    </Entity>
    <Entity uid="282518841">
      <Template>nature/pine</Template>
      <Position x="195.06" z="39.32"/>
      <Orientation y="-1.21228"/>
      <Actor seed="21080"/>
    </Entity>
    <Entity uid="284232550">
      <Template>nature/flowers</Template>
      <Position x="137.66" z="62.46" scale="0.76"/>
      <Orientation y="2.13743"/>
      <Actor seed="57837"/>
    </Entity>
    <Entity uid="284278405">
      <Template>nature/flowers</Template>
      <Position x="150.45" z="73.9" scale="0.95"/>
      <Orientation y="-0.10151"/>
      <Actor seed="37389"/>
    </Entity>
    <Entity uid="284339448">
      <Template>nature/pine</Template>
      <Position x="207.37" z="136.94" scale="1.11"/>
      <Orientation y="-1.53953"/>
      <Actor seed="38102"/>
    </Entity>
    <Entity uid="284686455">
      <Template>nature/pine</Template>
      <Position x="202.15" z="36.78" scale="1.06"/>
      <Orientation y="1.07335"/>
      <Actor seed="51938"/>
    </Entity>
    <Entity uid="285993016">
      <Template>nature/pine</Template>
      <Position x="200.6" z="132.07" scale="1.19"/>
      <Orientation y="1.45655"/>
      <Actor seed="38124"/>
    </Entity>
    <Entity uid="286032708">
      <Template>nature/bush</Template>
      <Position x="186.88" z="11.43" scale="1.2"/>
      <Orientation y="3.09252"/>
      <Actor seed="54606"/>
    </Entity>
    <Entity uid="286573352">
      <Template>nature/oak</Template>
      <Position x="207.03" z="60.92" scale="0.97"/>
      <Orientation y="-0.95001"/>
      <Actor seed="56912"/>
    </Entity>
    <Entity uid="287966390">
      <Template>nature/pine</Template>
      <Position x="47.01" z="114.23" scale="1.1"/>
      <Orientation y="-2.26886"/>
      <Actor seed="40732"/>
    </Entity>
    <Entity uid="288864965">
      <Template>nature/pine</Template>
      <Position x="105.6" z="182.17" scale="0.8"/>
      <Orientation y="-1.12597"/>
      <Actor seed="20987"/>
    </Entity>
    <Entity uid="289752028">
      <Template>nature/oak</Template>
      <Position x="54.12" z="62.38" scale="1.16"/>
      <Orientation y="1.72462"/>
      <Actor seed="63613"/>
    </Entity>
    <Entity uid="289811657">
      <Template>nature/pine</Template>
      <Position x="59.11" z="14.73" scale="1.04"/>
      <Orientation y="-3.0585"/>
      <Actor seed="5078"/>
    </Entity>
    <Entity uid="290137283">
      <Template>nature/oak</Template>
      <Position x="106.69" z="164.14" scale="0.92"/>
      <Orientation y="-2.60786"/>
      <Actor seed="60793"/>
    </Entity>
    <Entity uid="291406547">
      <Template>characters/sheep</Template>
      <Position x="165.06" z="72.99"/>
      <Orientation y="-2.11185"/>
      <Actor seed="48427"/>
    </Entity>
    <Entity uid="292686411">
      <Template>buildings/cottage</Template>
      <Position x="118.44" z="93.03"/>
      <Orientation y="3.14159"/>
      <Actor seed="36486"/>
    </Entity>
    <Entity uid="292931265">
      <Template>nature/pine</Template>
      <Position x="189" z="188.67" scale="0.96"/>
      <Orientation y="-2.37489"/>
      <Actor seed="32212"/>
    </Entity>
    <Entity uid="293488255">
      <Template>nature/pine</Template>
      <Position x="48.39" z="23.55" scale="1.28"/>
      <Orientation y="-1.84962"/>
      <Actor seed="1072"/>
    </Entity>
    <Entity uid="296171063">
      <Template>nature/oak</Template>
      <Position x="199.1" z="2.9" scale="0.8"/>
      <Orientation y="-1.90122"/>
      <Actor seed="60789"/>
    </Entity>
    <Entity uid="296311480">
      <Template>nature/oak</Template>
      <Position x="212.8" z="82.83" scale="1.2"/>
      <Orientation y="-1.58239"/>
      <Actor seed="3426"/>
    </Entity>
    <Entity uid="297292620">
      <Template>nature/pine</Template>
      <Position x="185.44" z="138.22" scale="1.16"/>
      <Orientation y="1.16032"/>
      <Actor seed="63848"/>
    </Entity>
    <Entity uid="298015101">
      <Template>nature/oak</Template>
      <Position x="211.25" z="6.85" scale="1.27"/>
      <Orientation y="0.92726"/>
      <Actor seed="49412"/>
    </Entity>
    <Entity uid="298170800">
      <Template>nature/pine</Template>
      <Position x="58.02" z="70.96" scale="0.92"/>
      <Orientation y="2.19953"/>
      <Actor seed="40552"/>
    </Entity>
    <Entity uid="298430653">
      <Template>nature/pine</Template>
      <Position x="223.6" z="54.13" scale="0.93"/>
      <Orientation y="0.62819"/>
      <Actor seed="61202"/>
    </Entity>
    <Entity uid="298918629">
      <Template>nature/rocks</Template>
      <Position x="102.41" z="81.62" scale="0.79"/>
      <Orientation y="2.85336"/>
      <Actor seed="21934"/>
    </Entity>
    <Entity uid="299282718">
      <Template>nature/maple</Template>
      <Position x="218.55" z="19.09" scale="1.23"/>
      <Orientation y="-1.25164"/>
      <Actor seed="37182"/>
    </Entity>
    <Entity uid="299656838">
      <Template>nature/bush</Template>
      <Position x="194.4" z="44.99" scale="0.9"/>
      <Orientation y="-2.16664"/>
      <Actor seed="10605"/>
    </Entity>
    <Entity uid="299891667">
      <Template>nature/oak</Template>
      <Position x="56.97" z="30.61" scale="1.14"/>
      <Orientation y="-0.32765"/>
      <Actor seed="11127"/>
    </Entity>
    <Entity uid="302083168">
      <Template>nature/pine</Template>
      <Position x="210.54" z="60.92" scale="1.1"/>
      <Orientation y="-2.23903"/>
      <Actor seed="36128"/>
    </Entity>
    <Entity uid="302106096">
      <Template>nature/pine</Template>
      <Position x="99.92" z="125.28" scale="1.13"/>
      <Orientation y="1.27384"/>
      <Actor seed="20326"/>
    </Entity>
    <Entity uid="302292805">
      <Template>nature/oak</Template>
      <Position x="108.51" z="46.16" scale="1.29"/>
      <Orientation y="0.88495"/>
      <Actor seed="8365"/>
    </Entity>
    <Entity uid="302348273">
      <Template>nature/pine</Template>
      <Position x="103.93" z="176.07" scale="1.14"/>
      <Orientation y="-1.80725"/>
      <Actor seed="5754"/>
    </Entity>
    <Entity uid="302349921">
      <Template>nature/pine</Template>
      <Position x="47.85" z="131.32" scale="0.88"/>
      <Orientation y="1.8785"/>
      <Actor seed="25834"/>
    </Entity>
    <Entity uid="302373984">
      <Template>nature/oak</Template>
      <Position x="187.84" z="47.76" scale="1.16"/>
      <Orientation y="1.18565"/>
      <Actor seed="22314"/>
    </Entity>
    <Entity uid="303337869" group="Sheep Pen" wall="1" wall-at="159.158,69.846" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="159.158" z="69.846" scale="0.984"/>
      <Orientation y="-2.87065"/>
      <Actor seed="24588"/>
    </Entity>
    <Entity uid="303552502">
      <Template>nature/pine</Template>
      <Position x="77.74" z="98.77" scale="0.91"/>
      <Orientation y="-1.79084"/>
      <Actor seed="23471"/>
    </Entity>
    <Entity uid="305577241">
      <Template>nature/flowers</Template>
      <Position x="150.92" z="62.04" scale="0.88"/>
      <Orientation y="2.1823"/>
      <Actor seed="42311"/>
    </Entity>
    <Entity uid="305669316">
      <Template>nature/pine</Template>
      <Position x="72.82" z="7.98" scale="0.82"/>
      <Orientation y="-3.02922"/>
      <Actor seed="34564"/>
    </Entity>
    <Entity uid="306272898">
      <Template>nature/pine</Template>
      <Position x="205.47" z="90.63" scale="1.25"/>
      <Orientation y="-2.93458"/>
      <Actor seed="31381"/>
    </Entity>
    <Entity uid="306751036">
      <Template>nature/oak</Template>
      <Position x="75.26" z="36.13" scale="0.94"/>
      <Orientation y="1.05834"/>
      <Actor seed="53271"/>
    </Entity>
    <Entity uid="306991331">
      <Template>nature/flowers</Template>
      <Position x="115.14" z="77.08" scale="0.87"/>
      <Orientation y="1.47759"/>
      <Actor seed="39044"/>
    </Entity>
    <Entity uid="307197723">
      <Template>nature/pine</Template>
      <Position x="205.26" z="125.88" scale="0.82"/>
      <Orientation y="-0.64876"/>
      <Actor seed="8071"/>
    </Entity>
    <Entity uid="307408896">
      <Template>nature/bush</Template>
      <Position x="47.83" z="65.76" scale="0.83"/>
      <Orientation y="0.99386"/>
      <Actor seed="26390"/>
    </Entity>
    <Entity uid="307725304">
      <Template>nature/oak</Template>
      <Position x="211.89" z="132.9" scale="1.24"/>
      <Orientation y="-0.53636"/>
      <Actor seed="27923"/>
    </Entity>
    <Entity uid="308407817">
      <Template>nature/pine</Template>
      <Position x="61.38" z="48.05" scale="0.95"/>
      <Orientation y="2.93279"/>
      <Actor seed="32034"/>
    </Entity>
    <Entity uid="308478155">
      <Template>nature/bush</Template>
      <Position x="33.32" z="15.95" scale="1.2"/>
      <Orientation y="-0.93624"/>
      <Actor seed="51167"/>
    </Entity>
    <Entity uid="309023979">
      <Template>nature/rocks</Template>
      <Position x="116.18" z="152.65" scale="0.49"/>
      <Orientation y="-1.66387"/>
      <Actor seed="32609"/>
    </Entity>
    <Entity uid="309412548" group="Sheep Pen" wall="1" wall-at="166.133,84.902" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="166.133" z="84.902" scale="1.021"/>
      <Orientation y="-0.49784"/>
      <Actor seed="27237"/>
    </Entity>
    <Entity uid="309905886">
      <Template>nature/bush</Template>
      <Position x="178.42" z="120.19" scale="1.15"/>
      <Orientation y="2.9798"/>
      <Actor seed="37909"/>
    </Entity>
    <Entity uid="310324011">
      <Template>nature/pine</Template>
      <Position x="73.68" z="112.15" scale="0.9"/>
      <Orientation y="-1.80483"/>
      <Actor seed="41012"/>
    </Entity>
    <Entity uid="310419638">
      <Template>nature/oak</Template>
      <Position x="48.49" z="29.43" scale="1.19"/>
      <Orientation y="-1.83164"/>
      <Actor seed="33838"/>
    </Entity>
    <Entity uid="311076552">
      <Template>nature/pine</Template>
      <Position x="173.12" z="183.38" scale="1.02"/>
      <Orientation y="-0.37591"/>
      <Actor seed="62320"/>
    </Entity>
    <Entity uid="311303691" group="Sheep Pen" wall="1" wall-at="156.707,78.465" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="156.707" z="78.465" scale="1.057"/>
      <Orientation y="-1.35142"/>
      <Actor seed="25479"/>
    </Entity>
    <Entity uid="311788323">
      <Template>nature/oak</Template>
      <Position x="158.09" z="107.06"/>
      <Orientation y="3.14159"/>
      <Actor seed="40232"/>
    </Entity>
    <Entity uid="312752161">
      <Template>nature/bush</Template>
      <Position x="54.22" z="17.89" scale="1.26"/>
      <Orientation y="-2.81571"/>
      <Actor seed="34072"/>
    </Entity>
    <Entity uid="313142016">
      <Template>nature/pine</Template>
      <Position x="58.94" z="42.73" scale="1.27"/>
      <Orientation y="-3.08196"/>
      <Actor seed="4831"/>
    </Entity>
    <Entity uid="313524028">
      <Template>nature/pine</Template>
      <Position x="203.58" z="160.26" scale="1.08"/>
      <Orientation y="-1.99217"/>
      <Actor seed="63253"/>
    </Entity>
    <Entity uid="313701500">
      <Template>nature/oak</Template>
      <Position x="223.43" z="107.02" scale="0.84"/>
      <Orientation y="2.99186"/>
      <Actor seed="65122"/>
    </Entity>
    <Entity uid="314087232">
      <Template>nature/bush</Template>
      <Position x="56.38" z="97.17" scale="0.82"/>
      <Orientation y="-2.98775"/>
      <Actor seed="24173"/>
    </Entity>
    <Entity uid="314621561">
      <Template>nature/oak</Template>
      <Position x="188.38" z="146.21" scale="1.06"/>
      <Orientation y="-2.44258"/>
      <Actor seed="9242"/>
    </Entity>
    <Entity uid="316097933">
      <Template>nature/oak</Template>
      <Position x="174.29" z="118.76" scale="0.94"/>
      <Orientation y="0.50222"/>
      <Actor seed="46012"/>
    </Entity>
    <Entity uid="316980311">
      <Template>nature/oak</Template>
      <Position x="197.97" z="153.7" scale="1.13"/>
      <Orientation y="0.06419"/>
      <Actor seed="58700"/>
    </Entity>
    <Entity uid="317509838">
      <Template>nature/bush</Template>
      <Position x="36.17" z="11.98" scale="0.82"/>
      <Orientation y="1.18949"/>
      <Actor seed="24015"/>
    </Entity>
    <Entity uid="318676098">
      <Template>nature/oak</Template>
      <Position x="151.39" z="177.92" scale="0.88"/>
      <Orientation y="-2.21543"/>
      <Actor seed="10003"/>
    </Entity>
    <Entity uid="319812874">
      <Template>nature/pine</Template>
      <Position x="80.14" z="129.94" scale="0.81"/>
      <Orientation y="2.56366"/>
      <Actor seed="15436"/>
    </Entity>
    <Entity uid="319952782" group="Sheep Pen" wall="1" wall-at="170.727,85.913" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="170.727" z="85.913" scale="0.904"/>
      <Orientation y="1.00887"/>
      <Actor seed="27815"/>
    </Entity>
    <Entity uid="321565937">
      <Template>nature/pine</Template>
      <Position x="223.64" z="94.45" scale="1.18"/>
      <Orientation y="-1.28003"/>
      <Actor seed="30103"/>
    </Entity>
    <Entity uid="322780944">
      <Template>nature/pine</Template>
      <Position x="200.72" z="86.12" scale="0.97"/>
      <Orientation y="-1.91059"/>
      <Actor seed="18303"/>
    </Entity>
    <Entity uid="322931430">
      <Template>nature/pine</Template>
      <Position x="170.14" z="176.35" scale="0.91"/>
      <Orientation y="2.43739"/>
      <Actor seed="60478"/>
    </Entity>
    <Entity uid="323082707">
      <Template>nature/oak</Template>
      <Position x="44.09" z="3.84" scale="0.83"/>
      <Orientation y="-2.06058"/>
      <Actor seed="42625"/>
    </Entity>
    <Entity uid="323293371">
      <Template>nature/bush</Template>
      <Position x="102.24" z="38.13" scale="0.85"/>
      <Orientation y="-2.64696"/>
      <Actor seed="54394"/>
    </Entity>
    <Entity uid="324099611">
      <Template>nature/bush</Template>
      <Position x="48.15" z="16.3" scale="1.07"/>
      <Orientation y="2.7275"/>
      <Actor seed="4041"/>
    </Entity>
    <Entity uid="324846020">
      <Template>nature/pine</Template>
      <Position x="102.38" z="150.55" scale="0.83"/>
      <Orientation y="1.15492"/>
      <Actor seed="13732"/>
    </Entity>
    <Entity uid="325040681">
      <Template>nature/pine</Template>
      <Position x="199.89" z="47.99" scale="1.12"/>
      <Orientation y="-0.84282"/>
      <Actor seed="25518"/>
    </Entity>
    <Entity uid="325069423">
      <Template>nature/oak</Template>
      <Position x="191.38" z="4.26" scale="0.95"/>
      <Orientation y="2.04126"/>
      <Actor seed="39677"/>
    </Entity>
    <Entity uid="325295268">
      <Template>nature/pine</Template>
      <Position x="30.79" z="51.37" scale="0.84"/>
      <Orientation y="-2.17116"/>
      <Actor seed="18453"/>
    </Entity>
    <Entity uid="325312709">
      <Template>nature/flowers</Template>
      <Position x="160.23" z="101.09" scale="0.84"/>
      <Orientation y="-0.52081"/>
      <Actor seed="45567"/>
    </Entity>
    <Entity uid="326768645">
      <Template>nature/pine</Template>
      <Position x="101.78" z="181.32" scale="1.04"/>
      <Orientation y="-2.7049"/>
      <Actor seed="33645"/>
    </Entity>
    <Entity uid="327279360">
      <Template>nature/pine</Template>
      <Position x="52.37" z="122.93" scale="1.29"/>
      <Orientation y="0.2158"/>
      <Actor seed="45946"/>
    </Entity>
    <Entity uid="328646489">
      <Template>nature/pine</Template>
      <Position x="70.73" z="104.03"/>
      <Orientation y="3.10413"/>
      <Actor seed="22377"/>
    </Entity>
    <Entity uid="329041376">
      <Template>nature/pine</Template>
      <Position x="185.96" z="50.21" scale="0.93"/>
      <Orientation y="0.61083"/>
      <Actor seed="42697"/>
    </Entity>
    <Entity uid="329169969">
      <Template>nature/maple</Template>
      <Position x="45.66" z="53.85" scale="0.92"/>
      <Orientation y="2.48234"/>
      <Actor seed="22198"/>
    </Entity>
    <Entity uid="329926289">
      <Template>nature/pine</Template>
      <Position x="214.18" z="123.23" scale="1.18"/>
      <Orientation y="-2.01865"/>
      <Actor seed="28771"/>
    </Entity>
    <Entity uid="330161189">
      <Template>nature/maple</Template>
      <Position x="86.33" z="124.39" scale="0.89"/>
      <Orientation y="0.91676"/>
      <Actor seed="6528"/>
    </Entity>
    <Entity uid="330528473">
      <Template>nature/maple</Template>
      <Position x="57.33" z="82.93" scale="1.2"/>
      <Orientation y="0.99179"/>
      <Actor seed="31426"/>
    </Entity>
    <Entity uid="331000050">
      <Template>nature/flowers</Template>
      <Position x="123.08" z="80.66" scale="0.92"/>
      <Orientation y="3.04925"/>
      <Actor seed="18918"/>
    </Entity>
    <Entity uid="331018195">
      <Template>nature/flowers</Template>
      <Position x="132.79" z="68.37" scale="0.71"/>
      <Orientation y="-3.09612"/>
      <Actor seed="36402"/>
    </Entity>
    <Entity uid="331266967">
      <Template>nature/oak</Template>
      <Position x="198.2" z="9.83" scale="0.87"/>
      <Orientation y="0.09491"/>
      <Actor seed="54615"/>
    </Entity>
    <Entity uid="331540712">
      <Template>nature/pine</Template>
      <Position x="181.89" z="135.51" scale="0.86"/>
      <Orientation y="-0.07984"/>
      <Actor seed="48284"/>
    </Entity>
    <Entity uid="332416038">
      <Template>nature/oak</Template>
      <Position x="61.92" z="11.44" scale="1.07"/>
      <Orientation y="1.33714"/>
      <Actor seed="42446"/>
    </Entity>
    <Entity uid="333352112" group="Sheep Pen" wall="1" wall-at="160.937,82.078" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="160.937" z="82.078" scale="1.022"/>
      <Orientation y="-0.49784"/>
      <Actor seed="26363"/>
    </Entity>
    <Entity uid="334498063">
      <Template>nature/pine</Template>
      <Position x="30.84" z="37.14" scale="1.07"/>
      <Orientation y="0.93587"/>
      <Actor seed="9973"/>
    </Entity>
    <Entity uid="336244023">
      <Template>nature/flowers</Template>
      <Position x="131.8" z="113.53" scale="0.98"/>
      <Orientation y="-2.60258"/>
      <Actor seed="28499"/>
    </Entity>
    <Entity uid="336933430">
      <Template>nature/maple</Template>
      <Position x="39.1" z="39.28" scale="0.91"/>
      <Orientation y="-1.35245"/>
      <Actor seed="13767"/>
    </Entity>
    <Entity uid="338649736" group="Sheep Pen" wall="1" wall-at="156.413,70.609" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="156.413" z="70.609" scale="0.983"/>
      <Orientation y="-2.87065"/>
      <Actor seed="24422"/>
    </Entity>
    <Entity uid="338812124">
      <Template>nature/maple</Template>
      <Position x="209.86" z="12.27" scale="1.22"/>
      <Orientation y="-2.75645"/>
      <Actor seed="19121"/>
    </Entity>
    <Entity uid="340049066">
      <Template>nature/oak</Template>
      <Position x="48.63" z="9.42" scale="0.88"/>
      <Orientation y="-0.3093"/>
      <Actor seed="1302"/>
    </Entity>
    <Entity uid="340672432">
      <Template>nature/pine</Template>
      <Position x="68.44" z="109.54" scale="1.02"/>
      <Orientation y="2.90129"/>
      <Actor seed="1115"/>
    </Entity>
    <Entity uid="341421183">
      <Template>nature/pine</Template>
      <Position x="77.24" z="9.78" scale="0.82"/>
      <Orientation y="-0.83222"/>
      <Actor seed="11380"/>
    </Entity>
    <Entity uid="341782451">
      <Template>nature/bush</Template>
      <Position x="183.9" z="146.01" scale="1.22"/>
      <Orientation y="0.48431"/>
      <Actor seed="5470"/>
    </Entity>
    <Entity uid="342855837">
      <Template>nature/bush</Template>
      <Position x="206.92" z="78.63" scale="1.03"/>
      <Orientation y="0.12363"/>
      <Actor seed="53436"/>
    </Entity>
    <Entity uid="343053303">
      <Template>nature/maple</Template>
      <Position x="100.75" z="64.05" scale="0.93"/>
      <Orientation y="0.20237"/>
      <Actor seed="47827"/>
    </Entity>
    <Entity uid="343348847">
      <Template>nature/maple</Template>
      <Position x="177.25" z="144.68" scale="1.19"/>
      <Orientation y="-2.45631"/>
      <Actor seed="12839"/>
    </Entity>
    <Entity uid="343817184">
      <Template>nature/oak</Template>
      <Position x="37.19" z="25.31" scale="0.96"/>
      <Orientation y="-1.2244"/>
      <Actor seed="63439"/>
    </Entity>
    <Entity uid="343891562">
      <Template>nature/oak</Template>
      <Position x="96.38" z="182.89" scale="0.83"/>
      <Orientation y="1.09754"/>
      <Actor seed="49011"/>
    </Entity>
    <Entity uid="345296648">
      <Template>nature/oak</Template>
      <Position x="187.83" z="158.61" scale="0.95"/>
      <Orientation y="2.37733"/>
      <Actor seed="5812"/>
    </Entity>
    <Entity uid="346814849">
      <Template>nature/oak</Template>
      <Position x="138.27" z="200.49" scale="0.98"/>
      <Orientation y="1.59318"/>
      <Actor seed="63868"/>
    </Entity>
    <Entity uid="347209262">
      <Template>nature/bush</Template>
      <Position x="198.32" z="85.99" scale="0.98"/>
      <Orientation y="-0.30894"/>
      <Actor seed="41448"/>
    </Entity>
    <Entity uid="347302611">
      <Template>nature/pine</Template>
      <Position x="201.36" z="22.84" scale="0.99"/>
      <Orientation y="2.08806"/>
      <Actor seed="14735"/>
    </Entity>
    <Entity uid="349029270">
      <Template>nature/pine</Template>
      <Position x="52.77" z="71.09" scale="0.82"/>
      <Orientation y="1.1732"/>
      <Actor seed="59287"/>
    </Entity>
    <Entity uid="349035631">
      <Template>nature/bush</Template>
      <Position x="69.29" z="7.12"/>
      <Orientation y="-3.10838"/>
      <Actor seed="15165"/>
    </Entity>
    <Entity uid="349530171">
      <Template>nature/pine</Template>
      <Position x="215.73" z="82.46" scale="0.86"/>
      <Orientation y="1.62321"/>
      <Actor seed="14476"/>
    </Entity>
    <Entity uid="349716586">
      <Template>nature/pine</Template>
      <Position x="83.82" z="92.45" scale="0.89"/>
      <Orientation y="-2.49627"/>
      <Actor seed="61083"/>
    </Entity>
    <Entity uid="351096297">
      <Template>nature/oak</Template>
      <Position x="199.66" z="116.47" scale="1.06"/>
      <Orientation y="2.4788"/>
      <Actor seed="12383"/>
    </Entity>
    <Entity uid="351302589">
      <Template>nature/pine</Template>
      <Position x="195.23" z="13.57" scale="1.26"/>
      <Orientation y="3.1231"/>
      <Actor seed="28405"/>
    </Entity>
    <Entity uid="353275589">
      <Template>nature/oak</Template>
      <Position x="94.99" z="64.65" scale="0.95"/>
      <Orientation y="1.36639"/>
      <Actor seed="50270"/>
    </Entity>
    <Entity uid="353858443">
      <Template>nature/pine</Template>
      <Position x="61.77" z="87.2" scale="1.03"/>
      <Orientation y="1.06584"/>
      <Actor seed="54269"/>
    </Entity>
    <Entity uid="353949257">
      <Template>nature/pine</Template>
      <Position x="75.05" z="69.16" scale="0.93"/>
      <Orientation y="2.97192"/>
      <Actor seed="3803"/>
    </Entity>
    <Entity uid="354027317">
      <Template>nature/pine</Template>
      <Position x="71.99" z="42.76" scale="0.85"/>
      <Orientation y="-0.17397"/>
      <Actor seed="40307"/>
    </Entity>
    <Entity uid="354109652">
      <Template>nature/pine</Template>
      <Position x="48.51" z="13.51" scale="0.9"/>
      <Orientation y="-0.53142"/>
      <Actor seed="41810"/>
    </Entity>
    <Entity uid="354132086">
      <Template>nature/pine</Template>
      <Position x="109.41" z="42.51" scale="1.25"/>
      <Orientation y="2.11817"/>
      <Actor seed="52390"/>
    </Entity>
    <Entity uid="354703316">
      <Template>nature/pine</Template>
      <Position x="143.48" z="201.94" scale="1.07"/>
      <Orientation y="0.60567"/>
      <Actor seed="17869"/>
    </Entity>
    <Entity uid="355449556">
      <Template>nature/flowers</Template>
      <Position x="149.61" z="64.3" scale="0.71"/>
      <Orientation y="-3.09439"/>
      <Actor seed="1034"/>
    </Entity>
    <Entity uid="356208318">
      <Template>nature/bush</Template>
      <Position x="90.53" z="159.48" scale="1.21"/>
      <Orientation y="-1.34638"/>
      <Actor seed="34489"/>
    </Entity>
    <Entity uid="356871906">
      <Template>nature/bush</Template>
      <Position x="66.24" z="28.45" scale="0.89"/>
      <Orientation y="-2.96683"/>
      <Actor seed="63442"/>
    </Entity>
    <Entity uid="357937185">
      <Template>nature/bush</Template>
      <Position x="180.15" z="124.61" scale="1.08"/>
      <Orientation y="-2.426"/>
      <Actor seed="13995"/>
    </Entity>
    <Entity uid="358318284">
      <Template>nature/bush</Template>
      <Position x="71.06" z="123.09" scale="1.27"/>
      <Orientation y="-0.08856"/>
      <Actor seed="60969"/>
    </Entity>
    <Entity uid="359899673">
      <Template>nature/oak</Template>
      <Position x="211.93" z="137.75"/>
      <Orientation y="-0.60127"/>
      <Actor seed="30777"/>
    </Entity>
    <Entity uid="360143931">
      <Template>nature/pine</Template>
      <Position x="196.68" z="30.81" scale="1.08"/>
      <Orientation y="-2.97595"/>
      <Actor seed="37"/>
    </Entity>
    <Entity uid="361347772">
      <Template>nature/flowers</Template>
      <Position x="155.31" z="101.62" scale="0.76"/>
      <Orientation y="2.04237"/>
      <Actor seed="42576"/>
    </Entity>
    <Entity uid="361549568">
      <Template>nature/pine</Template>
      <Position x="192.85" z="93.35" scale="0.93"/>
      <Orientation y="2.04476"/>
      <Actor seed="50972"/>
    </Entity>
    <Entity uid="361801331">
      <Template>nature/oak</Template>
      <Position x="70.74" z="15.56" scale="1.27"/>
      <Orientation y="1.53252"/>
      <Actor seed="32554"/>
    </Entity>
    <Entity uid="361838276">
      <Template>nature/pine</Template>
      <Position x="42.48" z="21.37" scale="1.13"/>
      <Orientation y="1.52363"/>
      <Actor seed="40721"/>
    </Entity>
    <Entity uid="362093664">
      <Template>nature/oak</Template>
      <Position x="166.21" z="167.68" scale="0.82"/>
      <Orientation y="-1.75713"/>
      <Actor seed="64259"/>
    </Entity>
    <Entity uid="362170613">
      <Template>nature/pine</Template>
      <Position x="206.09" z="17.47" scale="0.92"/>
      <Orientation y="-2.16056"/>
      <Actor seed="58703"/>
    </Entity>
    <Entity uid="362730155">
      <Template>nature/maple</Template>
      <Position x="140.71" z="192.77" scale="1.1"/>
      <Orientation y="2.16161"/>
      <Actor seed="56615"/>
    </Entity>
    <Entity uid="363918747">
      <Template>nature/maple</Template>
      <Position x="209.01" z="97.35" scale="0.91"/>
      <Orientation y="0.12412"/>
      <Actor seed="24190"/>
    </Entity>
    <Entity uid="364599893">
      <Template>nature/flowers</Template>
      <Position x="121.27" z="85.79"/>
      <Orientation y="0.89932"/>
      <Actor seed="4383"/>
    </Entity>
    <Entity uid="365223129">
      <Template>nature/maple</Template>
      <Position x="81.51" z="46.77" scale="1.18"/>
      <Orientation y="0.55951"/>
      <Actor seed="34668"/>
    </Entity>
    <Entity uid="365946965">
      <Template>nature/bush</Template>
      <Position x="80.86" z="10.05" scale="1.16"/>
      <Orientation y="0.39983"/>
      <Actor seed="47901"/>
    </Entity>
    <Entity uid="366312837">
      <Template>nature/oak</Template>
      <Position x="31.83" z="28.21" scale="1.23"/>
      <Orientation y="-0.342"/>
      <Actor seed="61779"/>
    </Entity>
    <Entity uid="366537418">
      <Template>nature/oak</Template>
      <Position x="190.08" z="95.17" scale="1.03"/>
      <Orientation y="2.57905"/>
      <Actor seed="46773"/>
    </Entity>
    <Entity uid="367189610">
      <Template>nature/pine</Template>
      <Position x="80.24" z="171.5" scale="1.24"/>
      <Orientation y="0.15098"/>
      <Actor seed="59049"/>
    </Entity>
    <Entity uid="369268193">
      <Template>nature/pine</Template>
      <Position x="53.41" z="11.5" scale="1.24"/>
      <Orientation y="1.53062"/>
      <Actor seed="14892"/>
    </Entity>
    <Entity uid="370071583">
      <Template>nature/bush</Template>
      <Position x="98.03" z="59.34" scale="0.95"/>
      <Orientation y="-2.82139"/>
      <Actor seed="24332"/>
    </Entity>
    <Entity uid="370959617">
      <Template>nature/flowers</Template>
      <Position x="163.09" z="98.74" scale="0.99"/>
      <Orientation y="2.00257"/>
      <Actor seed="32400"/>
    </Entity>
    <Entity uid="371285685">
      <Template>nature/oak</Template>
      <Position x="104.29" z="189.54" scale="0.87"/>
      <Orientation y="1.70683"/>
      <Actor seed="48125"/>
    </Entity>
    <Entity uid="371363278">
      <Template>nature/pine</Template>
      <Position x="37.42" z="121.09" scale="0.8"/>
      <Orientation y="-0.33493"/>
      <Actor seed="28771"/>
    </Entity>
    <Entity uid="372193746">
      <Template>nature/maple</Template>
      <Position x="112.11" z="40.14" scale="1.12"/>
      <Orientation y="-0.49956"/>
      <Actor seed="474"/>
    </Entity>
    <Entity uid="372265712">
      <Template>nature/oak</Template>
      <Position x="172.52" z="164" scale="1.23"/>
      <Orientation y="0.28196"/>
      <Actor seed="48329"/>
    </Entity>
    <Entity uid="372600804">
      <Template>nature/bush</Template>
      <Position x="203.57" z="165.34" scale="1.06"/>
      <Orientation y="-1.37102"/>
      <Actor seed="8664"/>
    </Entity>
    <Entity uid="372851081">
      <Template>nature/flowers</Template>
      <Position x="129.63" z="111.97" scale="0.98"/>
      <Orientation y="1.79279"/>
      <Actor seed="51157"/>
    </Entity>
    <Entity uid="373128779">
      <Template>nature/pine</Template>
      <Position x="71.78" z="66.22" scale="1.17"/>
      <Orientation y="-1.92887"/>
      <Actor seed="21079"/>
    </Entity>
    <Entity uid="373154206">
      <Template>nature/pine</Template>
      <Position x="97.35" z="44.53" scale="1.2"/>
      <Orientation y="0.67478"/>
      <Actor seed="23788"/>
    </Entity>
    <Entity uid="373268883">
      <Template>nature/oak</Template>
      <Position x="219.85" z="37.34" scale="1.25"/>
      <Orientation y="-2.17223"/>
      <Actor seed="18609"/>
    </Entity>
    <Entity uid="374055220">
      <Template>nature/flowers</Template>
      <Position x="119.86" z="82.68" scale="0.98"/>
      <Orientation y="-0.50309"/>
      <Actor seed="35635"/>
    </Entity>
    <Entity uid="376488836">
      <Template>nature/bush</Template>
      <Position x="103.28" z="58.44" scale="1.14"/>
      <Orientation y="2.96711"/>
      <Actor seed="1378"/>
    </Entity>
    <Entity uid="376542308">
      <Template>nature/pine</Template>
      <Position x="74.87" z="188.6" scale="0.95"/>
      <Orientation y="2.27517"/>
      <Actor seed="5167"/>
    </Entity>
    <Entity uid="376760926">
      <Template>nature/oak</Template>
      <Position x="75.28" z="182.43" scale="0.92"/>
      <Orientation y="-0.99634"/>
      <Actor seed="58084"/>
    </Entity>
    <Entity uid="376794886">
      <Template>nature/pine</Template>
      <Position x="189.42" z="81.16" scale="1.19"/>
      <Orientation y="-0.93705"/>
      <Actor seed="41778"/>
    </Entity>
    <Entity uid="376925226">
      <Template>nature/oak</Template>
      <Position x="52.18" z="88.48" scale="1.02"/>
      <Orientation y="2.69411"/>
      <Actor seed="11240"/>
    </Entity>
    <Entity uid="377221410">
      <Template>nature/pine</Template>
      <Position x="37.52" z="18.82" scale="1.02"/>
      <Orientation y="-2.59462"/>
      <Actor seed="1402"/>
    </Entity>
    <Entity uid="378356383">
      <Template>nature/pine</Template>
      <Position x="85.06" z="53.53" scale="1.03"/>
      <Orientation y="2.83011"/>
      <Actor seed="36442"/>
    </Entity>
    <Entity uid="378846193">
      <Template>props/well</Template>
      <Position x="135" z="86.5"/>
      <Orientation y="3.14159"/>
      <Actor seed="49780"/>
    </Entity>
    <Entity uid="378850237">
      <Template>nature/pine</Template>
      <Position x="79.93" z="169.36" scale="1.16"/>
      <Orientation y="0.92754"/>
      <Actor seed="56210"/>
    </Entity>
    <Entity uid="379167590">
      <Template>buildings/cottage</Template>
      <Position x="153.99" z="97.48"/>
      <Orientation y="2.7838"/>
      <Actor seed="30352"/>
    </Entity>
    <Entity uid="381066020">
      <Template>nature/maple</Template>
      <Position x="199.57" z="103.47" scale="1.21"/>
      <Orientation y="-3.08405"/>
      <Actor seed="55669"/>
    </Entity>
    <Entity uid="381362002">
      <Template>nature/maple</Template>
      <Position x="85.71" z="86.31" scale="1.28"/>
      <Orientation y="0.14739"/>
      <Actor seed="56832"/>
    </Entity>
    <Entity uid="381463112">
      <Template>nature/maple</Template>
      <Position x="75.48" z="155.82" scale="0.8"/>
      <Orientation y="-1.55794"/>
      <Actor seed="43115"/>
    </Entity>
    <Entity uid="382277095">
      <Template>nature/flowers</Template>
      <Position x="135.15" z="67.66" scale="0.96"/>
      <Orientation y="0.32168"/>
      <Actor seed="44438"/>
    </Entity>
    <Entity uid="382643256">
      <Template>nature/flowers</Template>
      <Position x="132.99" z="62.98" scale="0.94"/>
      <Orientation y="2.73467"/>
      <Actor seed="59446"/>
    </Entity>
    <Entity uid="383245265">
      <Template>nature/oak</Template>
      <Position x="183.49" z="187.43" scale="1.15"/>
      <Orientation y="1.93412"/>
      <Actor seed="3452"/>
    </Entity>
    <Entity uid="384058945">
      <Template>nature/pine</Template>
      <Position x="79.46" z="163.26" scale="0.87"/>
      <Orientation y="2.9104"/>
      <Actor seed="32026"/>
    </Entity>
    <Entity uid="384899801">
      <Template>nature/bush</Template>
      <Position x="36.29" z="76.41" scale="1.16"/>
      <Orientation y="-1.33615"/>
      <Actor seed="62620"/>
    </Entity>
    <Entity uid="385872369">
      <Template>nature/pine</Template>
      <Position x="201.38" z="106.26" scale="0.98"/>
      <Orientation y="-2.18774"/>
      <Actor seed="55137"/>
    </Entity>
    <Entity uid="386127778">
      <Template>nature/maple</Template>
      <Position x="137.31" z="196.57" scale="1.04"/>
      <Orientation y="1.19777"/>
      <Actor seed="57549"/>
    </Entity>
    <Entity uid="386637802">
      <Template>nature/pine</Template>
      <Position x="56.41" z="50.92" scale="1.18"/>
      <Orientation y="2.46966"/>
      <Actor seed="38852"/>
    </Entity>
    <Entity uid="386911784">
      <Template>nature/pine</Template>
      <Position x="50.92" z="34.66" scale="0.85"/>
      <Orientation y="-0.39456"/>
      <Actor seed="26329"/>
    </Entity>
    <Entity uid="387090290">
      <Template>nature/rocks</Template>
      <Position x="126.95" z="163.62" scale="0.61"/>
      <Orientation y="1.49066"/>
      <Actor seed="41026"/>
    </Entity>
    <Entity uid="389058905">
      <Template>nature/oak</Template>
      <Position x="207.97" z="28.8" scale="1.23"/>
      <Orientation y="-2.83903"/>
      <Actor seed="18243"/>
    </Entity>
    <Entity uid="390443040">
      <Template>nature/bush</Template>
      <Position x="84.31" z="80.49" scale="0.99"/>
      <Orientation y="2.19181"/>
      <Actor seed="31884"/>
    </Entity>
    <Entity uid="390841861">
      <Template>nature/pine</Template>
      <Position x="99.15" z="61.39" scale="1.27"/>
      <Orientation y="1.23261"/>
      <Actor seed="47742"/>
    </Entity>
    <Entity uid="391407594">
      <Template>nature/pine</Template>
      <Position x="60.28" z="99.13" scale="1.17"/>
      <Orientation y="-1.13335"/>
      <Actor seed="19960"/>
    </Entity>
    <Entity uid="391993988">
      <Template>nature/oak</Template>
      <Position x="188.12" z="169.5" scale="1.15"/>
      <Orientation y="2.16186"/>
      <Actor seed="45568"/>
    </Entity>
    <Entity uid="392171440">
      <Template>nature/oak</Template>
      <Position x="177.54" z="162.3" scale="1.02"/>
      <Orientation y="1.12675"/>
      <Actor seed="28131"/>
    </Entity>
    <Entity uid="392907186">
      <Template>nature/oak</Template>
      <Position x="177.52" z="131.11" scale="1.06"/>
      <Orientation y="1.53173"/>
      <Actor seed="54452"/>
    </Entity>
    <Entity uid="393034499">
      <Template>nature/oak</Template>
      <Position x="176.55" z="176.55" scale="1.29"/>
      <Orientation y="-1.79844"/>
      <Actor seed="11924"/>
    </Entity>
    <Entity uid="393404629">
      <Template>nature/pine</Template>
      <Position x="62.98" z="82.49" scale="1.01"/>
      <Orientation y="-0.31801"/>
      <Actor seed="48309"/>
    </Entity>
    <Entity uid="393648338">
      <Template>nature/pine</Template>
      <Position x="159.31" z="193.57" scale="0.93"/>
      <Orientation y="1.42112"/>
      <Actor seed="61733"/>
    </Entity>
    <Entity uid="394868223">
      <Template>nature/pine</Template>
      <Position x="193.21" z="73.93" scale="0.87"/>
      <Orientation y="2.37003"/>
      <Actor seed="60546"/>
    </Entity>
    <Entity uid="395241950">
      <Template>nature/bush</Template>
      <Position x="66.03" z="84.17" scale="1.3"/>
      <Orientation y="1.81161"/>
      <Actor seed="52878"/>
    </Entity>
    <Entity uid="395795093">
      <Template>nature/oak</Template>
      <Position x="95.19" z="51.15" scale="1.1"/>
      <Orientation y="2.10263"/>
      <Actor seed="1908"/>
    </Entity>
    <Entity uid="397210280">
      <Template>nature/oak</Template>
      <Position x="184.36" z="153.67" scale="1.27"/>
      <Orientation y="-1.25531"/>
      <Actor seed="49505"/>
    </Entity>
    <Entity uid="397591794">
      <Template>nature/bush</Template>
      <Position x="114.03" z="125.13" scale="1.14"/>
      <Orientation y="-2.87128"/>
      <Actor seed="59890"/>
    </Entity>
    <Entity uid="397850578">
      <Template>nature/bush</Template>
      <Position x="196.46" z="18.06" scale="0.96"/>
      <Orientation y="-0.85039"/>
      <Actor seed="14792"/>
    </Entity>
    <Entity uid="398020858">
      <Template>nature/flowers</Template>
      <Position x="125.86" z="62.45" scale="0.93"/>
      <Orientation y="-1.71382"/>
      <Actor seed="12968"/>
    </Entity>
    <Entity uid="398353408">
      <Template>nature/oak</Template>
      <Position x="84.58" z="96.6" scale="1.17"/>
      <Orientation y="-1.79293"/>
      <Actor seed="12509"/>
    </Entity>
    <Entity uid="399211692">
      <Template>nature/flowers</Template>
      <Position x="123.26" z="102.9" scale="0.85"/>
      <Orientation y="1.21362"/>
      <Actor seed="42181"/>
    </Entity>
    <Entity uid="399672458">
      <Template>nature/oak</Template>
      <Position x="52.65" z="134.2" scale="1.18"/>
      <Orientation y="-1.84552"/>
      <Actor seed="23283"/>
    </Entity>
    <Entity uid="399862845">
      <Template>nature/flowers</Template>
      <Position x="120.53" z="77.01" scale="1.04"/>
      <Orientation y="-2.04375"/>
      <Actor seed="53418"/>
    </Entity>
    <Entity uid="400443934">
      <Template>nature/pine</Template>
      <Position x="93.26" z="176.43" scale="1.14"/>
      <Orientation y="3.10888"/>
      <Actor seed="51633"/>
    </Entity>
    <Entity uid="402093406">
      <Template>nature/pine</Template>
      <Position x="59.01" z="94.44" scale="1.13"/>
      <Orientation y="1.94941"/>
      <Actor seed="34856"/>
    </Entity>
    <Entity uid="402120317">
      <Template>nature/bush</Template>
      <Position x="203.3" z="19.6" scale="0.89"/>
      <Orientation y="1.23393"/>
      <Actor seed="41306"/>
    </Entity>
    <Entity uid="403797644">
      <Template>nature/oak</Template>
      <Position x="189.61" z="123.84" scale="1.22"/>
      <Orientation y="-0.8526"/>
      <Actor seed="50182"/>
    </Entity>
    <Entity uid="404001511">
      <Template>nature/rocks</Template>
      <Position x="112.05" z="70.71" scale="0.31"/>
      <Orientation y="-1.07904"/>
      <Actor seed="4108"/>
    </Entity>
    <Entity uid="405581022">
      <Template>nature/pine</Template>
      <Position x="209.63" z="73.68" scale="0.95"/>
      <Orientation y="0.72024"/>
      <Actor seed="784"/>
    </Entity>
    <Entity uid="405652799">
      <Template>nature/flowers</Template>
      <Position x="151.42" z="64.2" scale="0.89"/>
      <Orientation y="1.13615"/>
      <Actor seed="61574"/>
    </Entity>
    <Entity uid="407460232">
      <Template>nature/oak</Template>
      <Position x="178.71" z="128.87" scale="1.17"/>
      <Orientation y="-3.02875"/>
      <Actor seed="50589"/>
    </Entity>
    <Entity uid="408231827">
      <Template>nature/bush</Template>
      <Position x="77.48" z="49.56" scale="1.25"/>
      <Orientation y="-1.65707"/>
      <Actor seed="50959"/>
    </Entity>
    <Entity uid="408242513">
      <Template>nature/pine</Template>
      <Position x="61.71" z="56.11" scale="1.26"/>
      <Orientation y="-2.95784"/>
      <Actor seed="12487"/>
    </Entity>
    <Entity uid="408405047">
      <Template>nature/bush</Template>
      <Position x="212.08" z="119.33" scale="1.2"/>
      <Orientation y="-1.8155"/>
      <Actor seed="7717"/>
    </Entity>
    <Entity uid="408462060">
      <Template>nature/bush</Template>
      <Position x="39.05" z="95.09"/>
      <Orientation y="-0.36065"/>
      <Actor seed="13492"/>
    </Entity>
    <Entity uid="409365362">
      <Template>nature/flowers</Template>
      <Position x="166.04" z="93.93" scale="1.1"/>
      <Orientation y="-1.19114"/>
      <Actor seed="19092"/>
    </Entity>
    <Entity uid="409401712">
      <Template>nature/pine</Template>
      <Position x="94.46" z="182.15" scale="1.05"/>
      <Orientation y="0.28566"/>
      <Actor seed="15598"/>
    </Entity>
    <Entity uid="409721271">
      <Template>nature/oak</Template>
      <Position x="44.08" z="115.32" scale="1.24"/>
      <Orientation y="-2.85492"/>
      <Actor seed="17112"/>
    </Entity>
    <Entity uid="410524664">
      <Template>nature/pine</Template>
      <Position x="158.43" z="180.42" scale="0.81"/>
      <Orientation y="-0.44092"/>
      <Actor seed="32515"/>
    </Entity>
    <Entity uid="410968650">
      <Template>nature/bush</Template>
      <Position x="105.69" z="120.16" scale="1.15"/>
      <Orientation y="2.99332"/>
      <Actor seed="22499"/>
    </Entity>
    <Entity uid="412029324">
      <Template>nature/oak</Template>
      <Position x="188.49" z="128.49" scale="0.86"/>
      <Orientation y="2.38934"/>
      <Actor seed="8352"/>
    </Entity>
    <Entity uid="412530859">
      <Template>nature/maple</Template>
      <Position x="185.74" z="142.83" scale="0.99"/>
      <Orientation y="-2.70712"/>
      <Actor seed="35032"/>
    </Entity>
    <Entity uid="412914484">
      <Template>nature/bush</Template>
      <Position x="35.25" z="109.99" scale="0.86"/>
      <Orientation y="-0.28218"/>
      <Actor seed="29851"/>
    </Entity>
    <Entity uid="413431548">
      <Template>nature/oak</Template>
      <Position x="89.5" z="157.56" scale="1.24"/>
      <Orientation y="-1.34222"/>
      <Actor seed="9115"/>
    </Entity>
    <Entity uid="414205608" group="Sheep Pen" wall="1" wall-at="164.648,68.321" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="164.648" z="68.321" scale="0.982"/>
      <Orientation y="-2.87065"/>
      <Actor seed="24921"/>
    </Entity>
    <Entity uid="414968264">
      <Template>nature/oak</Template>
      <Position x="134.74" z="165.83" scale="1.14"/>
      <Orientation y="2.49841"/>
      <Actor seed="63278"/>
    </Entity>
    <Entity uid="415025233">
      <Template>nature/pine</Template>
      <Position x="54.06" z="24.28"/>
      <Orientation y="0.31963"/>
      <Actor seed="48981"/>
    </Entity>
    <Entity uid="415057133">
      <Template>nature/bush</Template>
      <Position x="155.57" z="176.34" scale="0.89"/>
      <Orientation y="-0.26752"/>
      <Actor seed="18632"/>
    </Entity>
    <Entity uid="416880962">
      <Template>nature/flowers</Template>
      <Position x="151.91" z="67.83" scale="1.02"/>
      <Orientation y="-2.87643"/>
      <Actor seed="57814"/>
    </Entity>
    <Entity uid="417200638">
      <Template>nature/flowers</Template>
      <Position x="114.29" z="81.93" scale="0.77"/>
      <Orientation y="0.06606"/>
      <Actor seed="3574"/>
    </Entity>
    <Entity uid="417264617">
      <Template>nature/flowers</Template>
      <Position x="117.83" z="99.12" scale="0.8"/>
      <Orientation y="0.4182"/>
      <Actor seed="4967"/>
    </Entity>
    <Entity uid="419139263">
      <Template>nature/pine</Template>
      <Position x="209.84" z="107.17" scale="1.11"/>
      <Orientation y="3.11252"/>
      <Actor seed="56102"/>
    </Entity>
    <Entity uid="419637754">
      <Template>nature/pine</Template>
      <Position x="86.57" z="112.48" scale="1.06"/>
      <Orientation y="-2.002"/>
      <Actor seed="57958"/>
    </Entity>
    <Entity uid="419999913">
      <Template>nature/pine</Template>
      <Position x="195.26" z="23.8" scale="0.83"/>
      <Orientation y="0.74819"/>
      <Actor seed="14399"/>
    </Entity>
    <Entity uid="420093488">
      <Template>nature/pine</Template>
      <Position x="33.02" z="23.66" scale="0.84"/>
      <Orientation y="1.85477"/>
      <Actor seed="57438"/>
    </Entity>
    <Entity uid="420290976">
      <Template>nature/oak</Template>
      <Position x="211.49" z="76.54" scale="1.02"/>
      <Orientation y="1.36031"/>
      <Actor seed="34547"/>
    </Entity>
    <Entity uid="420341241">
      <Template>nature/pine</Template>
      <Position x="202.64" z="68.06" scale="1.08"/>
      <Orientation y="1.46672"/>
      <Actor seed="28403"/>
    </Entity>
    <Entity uid="420391050">
      <Template>nature/oak</Template>
      <Position x="199.22" z="169.39" scale="0.88"/>
      <Orientation y="-1.98991"/>
      <Actor seed="15956"/>
    </Entity>
    <Entity uid="420524508">
      <Template>nature/flowers</Template>
      <Position x="155.54" z="68.71" scale="0.88"/>
      <Orientation y="0.34916"/>
      <Actor seed="58348"/>
    </Entity>
    <Entity uid="423467873">
      <Template>nature/oak</Template>
      <Position x="62.39" z="101.91" scale="0.83"/>
      <Orientation y="2.69839"/>
      <Actor seed="50050"/>
    </Entity>
    <Entity uid="423584947">
      <Template>buildings/cottage</Template>
      <Position x="133.95" z="104.01"/>
      <Orientation y="1.69995"/>
      <Actor seed="6341"/>
    </Entity>
    <Entity uid="424314059">
      <Template>nature/flowers</Template>
      <Position x="133.39" z="112.55" scale="0.76"/>
      <Orientation y="1.18606"/>
      <Actor seed="18929"/>
    </Entity>
    <Entity uid="424598808">
      <Template>nature/pine</Template>
      <Position x="142.56" z="159.81" scale="1.1"/>
      <Orientation y="-0.78267"/>
      <Actor seed="60820"/>
    </Entity>
    <Entity uid="424812336">
      <Template>nature/pine</Template>
      <Position x="90.52" z="144.24" scale="1.03"/>
      <Orientation y="0.0947"/>
      <Actor seed="54605"/>
    </Entity>
    <Entity uid="427967250">
      <Template>buildings/cottage</Template>
      <Position x="147.98" z="104.01"/>
      <Orientation y="-1.28282"/>
      <Actor seed="39973"/>
    </Entity>
    <Entity uid="428941626">
      <Template>nature/pine</Template>
      <Position x="212.36" z="11.5" scale="1.3"/>
      <Orientation y="2.72161"/>
      <Actor seed="63618"/>
    </Entity>
    <Entity uid="429047756">
      <Template>nature/pine</Template>
      <Position x="74.9" z="20.81" scale="0.97"/>
      <Orientation y="2.04212"/>
      <Actor seed="26208"/>
    </Entity>
    <Entity uid="429494260">
      <Template>nature/pine</Template>
      <Position x="107.39" z="129.96" scale="1.08"/>
      <Orientation y="-2.02094"/>
      <Actor seed="15492"/>
    </Entity>
    <Entity uid="430425703">
      <Template>nature/pine</Template>
      <Position x="200.5" z="149.06" scale="0.87"/>
      <Orientation y="-0.45597"/>
      <Actor seed="60919"/>
    </Entity>
    <Entity uid="430490188">
      <Template>nature/maple</Template>
      <Position x="130.68" z="188.26" scale="1.01"/>
      <Orientation y="-0.453"/>
      <Actor seed="10763"/>
    </Entity>
    <Entity uid="432330288">
      <Template>nature/maple</Template>
      <Position x="33.15" z="132.12" scale="0.83"/>
      <Orientation y="-0.91151"/>
      <Actor seed="93"/>
    </Entity>
    <Entity uid="432659611">
      <Template>nature/pine</Template>
      <Position x="43.38" z="67.37" scale="0.97"/>
      <Orientation y="-0.85255"/>
      <Actor seed="58785"/>
    </Entity>
    <Entity uid="433866615">
      <Template>nature/pine</Template>
      <Position x="76.81" z="78.69" scale="1.13"/>
      <Orientation y="-0.52064"/>
      <Actor seed="24716"/>
    </Entity>
    <Entity uid="433889106">
      <Template>nature/oak</Template>
      <Position x="199.94" z="109.01" scale="0.86"/>
      <Orientation y="2.48282"/>
      <Actor seed="55620"/>
    </Entity>
    <Entity uid="434509315" group="Sheep Pen" wall="1" wall-at="163.535,83.49" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="163.535" z="83.49" scale="1.02"/>
      <Orientation y="-0.49784"/>
      <Actor seed="26800"/>
    </Entity>
    <Entity uid="434871554">
      <Template>nature/oak</Template>
      <Position x="98.86" z="199" scale="1.09"/>
      <Orientation y="-1.38434"/>
      <Actor seed="22014"/>
    </Entity>
    <Entity uid="435064292">
      <Template>nature/bush</Template>
      <Position x="201.32" z="10.91" scale="1.02"/>
      <Orientation y="0.79963"/>
      <Actor seed="40538"/>
    </Entity>
    <Entity uid="435464461">
      <Template>nature/oak</Template>
      <Position x="99.23" z="135.12" scale="1.19"/>
      <Orientation y="0.42161"/>
      <Actor seed="45668"/>
    </Entity>
    <Entity uid="436118891">
      <Template>nature/bush</Template>
      <Position x="79.24" z="196.46" scale="1.16"/>
      <Orientation y="1.42669"/>
      <Actor seed="6142"/>
    </Entity>
    <Entity uid="436132252">
      <Template>nature/bush</Template>
      <Position x="204.92" z="50.03" scale="1.09"/>
      <Orientation y="-0.43981"/>
      <Actor seed="7080"/>
    </Entity>
    <Entity uid="436596070">
      <Template>nature/pine</Template>
      <Position x="83.77" z="56.9" scale="1.04"/>
      <Orientation y="1.29602"/>
      <Actor seed="53255"/>
    </Entity>
    <Entity uid="436809270">
      <Template>characters/sheep</Template>
      <Position x="161.05" z="75.95"/>
      <Orientation y="2.55866"/>
      <Actor seed="61645"/>
    </Entity>
    <Entity uid="437510763">
      <Template>nature/maple</Template>
      <Position x="193.7" z="187.19" scale="0.96"/>
      <Orientation y="-0.9184"/>
      <Actor seed="8897"/>
    </Entity>
    <Entity uid="437747734">
      <Template>nature/rocks</Template>
      <Position x="120.16" z="188.99" scale="0.47"/>
      <Orientation y="0.56864"/>
      <Actor seed="57396"/>
    </Entity>
    <Entity uid="437902207">
      <Template>nature/oak</Template>
      <Position x="88.32" z="78.3" scale="0.96"/>
      <Orientation y="-3.13827"/>
      <Actor seed="39426"/>
    </Entity>
    <Entity uid="437933580">
      <Template>nature/oak</Template>
      <Position x="147.39" z="180.29" scale="1.08"/>
      <Orientation y="-1.42797"/>
      <Actor seed="1167"/>
    </Entity>
    <Entity uid="438364244">
      <Template>props/barrel</Template>
      <Position x="141.45" z="82.66"/>
      <Orientation y="3.14159"/>
      <Actor seed="24205"/>
    </Entity>
    <Entity uid="439392233">
      <Template>nature/bush</Template>
      <Position x="212.48" z="104.59" scale="1.15"/>
      <Orientation y="-1.03716"/>
      <Actor seed="40495"/>
    </Entity>
    <Entity uid="439626357">
      <Template>nature/oak</Template>
      <Position x="98.86" z="123.31" scale="1.29"/>
      <Orientation y="-2.65886"/>
      <Actor seed="14967"/>
    </Entity>
    <Entity uid="440458324">
      <Template>nature/oak</Template>
      <Position x="66.38" z="94.93" scale="0.98"/>
      <Orientation y="-1.22742"/>
      <Actor seed="21558"/>
    </Entity>
    <Entity uid="441370226">
      <Template>nature/bush</Template>
      <Position x="60.24" z="92.81" scale="1.05"/>
      <Orientation y="2.28269"/>
      <Actor seed="34114"/>
    </Entity>
    <Entity uid="441454634">
      <Template>nature/oak</Template>
      <Position x="115.79" z="142.36" scale="0.87"/>
      <Orientation y="-2.37538"/>
      <Actor seed="38871"/>
    </Entity>
    <Entity uid="442778260">
      <Template>nature/bush</Template>
      <Position x="39.31" z="82.84" scale="0.92"/>
      <Orientation y="-1.20492"/>
      <Actor seed="22386"/>
    </Entity>
    <Entity uid="442851159">
      <Template>nature/pine</Template>
      <Position x="68.84" z="38.9" scale="1.03"/>
      <Orientation y="-1.94195"/>
      <Actor seed="35456"/>
    </Entity>
    <Entity uid="443683996">
      <Template>nature/pine</Template>
      <Position x="219.13" z="48.3" scale="1.11"/>
      <Orientation y="2.03181"/>
      <Actor seed="6563"/>
    </Entity>
    <Entity uid="445740265">
      <Template>nature/rocks</Template>
      <Position x="125.67" z="25.42" scale="0.97"/>
      <Orientation y="0.32926"/>
      <Actor seed="996"/>
    </Entity>
    <Entity uid="447687668">
      <Template>nature/maple</Template>
      <Position x="91.77" z="88.02" scale="1.1"/>
      <Orientation y="-1.83888"/>
      <Actor seed="59389"/>
    </Entity>
    <Entity uid="448119388">
      <Template>nature/pine</Template>
      <Position x="183.16" z="173.52" scale="0.88"/>
      <Orientation y="0.68388"/>
      <Actor seed="51747"/>
    </Entity>
    <Entity uid="448989743">
      <Template>nature/bush</Template>
      <Position x="195.79" z="144.41" scale="0.97"/>
      <Orientation y="-1.63908"/>
      <Actor seed="20233"/>
    </Entity>
    <Entity uid="449206276">
      <Template>nature/oak</Template>
      <Position x="64.87" z="108.39" scale="1.26"/>
      <Orientation y="-1.6924"/>
      <Actor seed="63384"/>
    </Entity>
    <Entity uid="449539614">
      <Template>nature/pine</Template>
      <Position x="77.07" z="171.99" scale="1.15"/>
      <Orientation y="0.47494"/>
      <Actor seed="5390"/>
    </Entity>
    <Entity uid="450945366">
      <Template>nature/oak</Template>
      <Position x="161.49" z="169.25" scale="0.97"/>
      <Orientation y="1.87518"/>
      <Actor seed="57569"/>
    </Entity>
    <Entity uid="451161025">
      <Template>nature/pine</Template>
      <Position x="80.36" z="79.51" scale="1.04"/>
      <Orientation y="-1.69059"/>
      <Actor seed="53440"/>
    </Entity>
    <Entity uid="451361757">
      <Template>nature/bush</Template>
      <Position x="187.86" z="111.64" scale="0.87"/>
      <Orientation y="2.89336"/>
      <Actor seed="32285"/>
    </Entity>
    <Entity uid="451862823">
      <Template>nature/maple</Template>
      <Position x="151.09" z="171.97" scale="0.94"/>
      <Orientation y="2.52019"/>
      <Actor seed="29300"/>
    </Entity>
    <Entity uid="452223574">
      <Template>nature/oak</Template>
      <Position x="76.63" z="127.01" scale="1.26"/>
      <Orientation y="2.08766"/>
      <Actor seed="29900"/>
    </Entity>
    <Entity uid="453303509">
      <Template>nature/maple</Template>
      <Position x="211.98" z="140.39" scale="1.15"/>
      <Orientation y="-0.50302"/>
      <Actor seed="36211"/>
    </Entity>
    <Entity uid="453928577">
      <Template>nature/oak</Template>
      <Position x="216.81" z="57.82" scale="0.82"/>
      <Orientation y="-1.86662"/>
      <Actor seed="54615"/>
    </Entity>
    <Entity uid="454215325">
      <Template>nature/rocks</Template>
      <Position x="118.59" z="11.63" scale="0.95"/>
      <Orientation y="-0.92634"/>
      <Actor seed="14826"/>
    </Entity>
    <Entity uid="454667073">
      <Template>nature/oak</Template>
      <Position x="90.54" z="164.51"/>
      <Orientation y="2.17438"/>
      <Actor seed="39398"/>
    </Entity>
    <Entity uid="455337349">
      <Template>nature/rocks</Template>
      <Position x="118.66" z="50.61" scale="0.6"/>
      <Orientation y="0.65156"/>
      <Actor seed="556"/>
    </Entity>
    <Entity uid="455567806">
      <Template>nature/maple</Template>
      <Position x="70.47" z="108.13" scale="1.06"/>
      <Orientation y="-0.58068"/>
      <Actor seed="167"/>
    </Entity>
    <Entity uid="456089999">
      <Template>nature/bush</Template>
      <Position x="197.69" z="68.83" scale="1.12"/>
      <Orientation y="2.57993"/>
      <Actor seed="46951"/>
    </Entity>
    <Entity uid="456404803">
      <Template>nature/pine</Template>
      <Position x="85.91" z="22.36" scale="1.1"/>
      <Orientation y="-1.19485"/>
      <Actor seed="85"/>
    </Entity>
    <Entity uid="457537881">
      <Template>props/barrel</Template>
      <Position x="170.81" z="100.44"/>
      <Orientation y="3.14159"/>
      <Actor seed="19106"/>
    </Entity>
    <Entity uid="457604623">
      <Template>buildings/cottage</Template>
      <Position x="145.98" z="69.94"/>
      <Orientation y="-1.87798"/>
      <Actor seed="27805"/>
    </Entity>
    <Entity uid="458095852">
      <Template>nature/flowers</Template>
      <Position x="171.93" z="92.78" scale="0.74"/>
      <Orientation y="2.83296"/>
      <Actor seed="1371"/>
    </Entity>
    <Entity uid="459159832">
      <Template>nature/maple</Template>
      <Position x="52.24" z="111.75" scale="1.19"/>
      <Orientation y="1.75999"/>
      <Actor seed="33768"/>
    </Entity>
    <Entity uid="459162489">
      <Template>nature/maple</Template>
      <Position x="152.08" z="111.97"/>
      <Orientation y="3.14159"/>
      <Actor seed="8042"/>
    </Entity>
    <Entity uid="459662394">
      <Template>nature/maple</Template>
      <Position x="54.35" z="50.24" scale="1.09"/>
      <Orientation y="2.52032"/>
      <Actor seed="5665"/>
    </Entity>
    <Entity uid="460030572">
      <Template>nature/pine</Template>
      <Position x="123.3" z="187.45" scale="1.29"/>
      <Orientation y="-3.05018"/>
      <Actor seed="53742"/>
    </Entity>
    <Entity uid="461701699">
      <Template>nature/pine</Template>
      <Position x="217.38" z="108.66" scale="1.09"/>
      <Orientation y="-1.35525"/>
      <Actor seed="42032"/>
    </Entity>
    <Entity uid="461947667">
      <Template>nature/maple</Template>
      <Position x="58.67" z="25.37" scale="1.27"/>
      <Orientation y="2.85319"/>
      <Actor seed="62054"/>
    </Entity>
    <Entity uid="462950258">
      <Template>nature/pine</Template>
      <Position x="177.94" z="173.15" scale="1.25"/>
      <Orientation y="-3.0948"/>
      <Actor seed="18560"/>
    </Entity>
    <Entity uid="463369552">
      <Template>nature/oak</Template>
      <Position x="85.68" z="174.56" scale="1.11"/>
      <Orientation y="-1.19802"/>
      <Actor seed="3996"/>
    </Entity>
    <Entity uid="463882403">
      <Template>nature/pine</Template>
      <Position x="39.58" z="133.98" scale="0.97"/>
      <Orientation y="-1.31843"/>
      <Actor seed="8840"/>
    </Entity>
    <Entity uid="463948470">
      <Template>nature/oak</Template>
      <Position x="85.58" z="58.05" scale="0.91"/>
      <Orientation y="0.70074"/>
      <Actor seed="43343"/>
    </Entity>
    <Entity uid="464073085">
      <Template>nature/oak</Template>
      <Position x="165.66" z="189.62" scale="1.11"/>
      <Orientation y="1.65797"/>
      <Actor seed="54431"/>
    </Entity>
    <Entity uid="464183733">
      <Template>nature/rocks</Template>
      <Position x="106.18" z="89.95" scale="0.48"/>
      <Orientation y="-0.44892"/>
      <Actor seed="31739"/>
    </Entity>
    <Entity uid="464667228">
      <Template>nature/oak</Template>
      <Position x="193.21" z="161.65" scale="0.85"/>
      <Orientation y="1.46261"/>
      <Actor seed="4941"/>
    </Entity>
    <Entity uid="465919494">
      <Template>nature/bush</Template>
      <Position x="89.29" z="107.07" scale="0.96"/>
      <Orientation y="0.36685"/>
      <Actor seed="41122"/>
    </Entity>
    <Entity uid="466556700">
      <Template>nature/pine</Template>
      <Position x="44.52" z="103.44" scale="0.98"/>
      <Orientation y="2.73875"/>
      <Actor seed="1663"/>
    </Entity>
    <Entity uid="466884522">
      <Template>nature/oak</Template>
      <Position x="70.1" z="26.87" scale="1.07"/>
      <Orientation y="2.69209"/>
      <Actor seed="34445"/>
    </Entity>
    <Entity uid="467015492">
      <Template>nature/bush</Template>
      <Position x="122.09" z="77.66" scale="0.88"/>
      <Orientation y="1.47729"/>
      <Actor seed="63932"/>
    </Entity>
    <Entity uid="467416060">
      <Template>nature/bush</Template>
      <Position x="83.8" z="151.83" scale="1.1"/>
      <Orientation y="-1.32393"/>
      <Actor seed="38860"/>
    </Entity>
    <Entity uid="468746828">
      <Template>nature/bush</Template>
      <Position x="70.34" z="4.35" scale="0.99"/>
      <Orientation y="-0.20004"/>
      <Actor seed="30057"/>
    </Entity>
    <Entity uid="469209378">
      <Template>nature/rocks</Template>
      <Position x="108.9" z="173.95" scale="0.6"/>
      <Orientation y="-0.94165"/>
      <Actor seed="57299"/>
    </Entity>
    <Entity uid="470500578">
      <Template>nature/pine</Template>
      <Position x="61.96" z="117.59" scale="1.14"/>
      <Orientation y="-0.09"/>
      <Actor seed="61485"/>
    </Entity>
    <Entity uid="471954215">
      <Template>nature/bush</Template>
      <Position x="70.52" z="52.28" scale="1.14"/>
      <Orientation y="-1.33349"/>
      <Actor seed="19158"/>
    </Entity>
    <Entity uid="472007119">
      <Template>nature/oak</Template>
      <Position x="51.31" z="66.91" scale="1.04"/>
      <Orientation y="1.62946"/>
      <Actor seed="17057"/>
    </Entity>
    <Entity uid="472542071">
      <Template>nature/pine</Template>
      <Position x="95.91" z="75.8" scale="0.87"/>
      <Orientation y="0.61127"/>
      <Actor seed="31583"/>
    </Entity>
    <Entity uid="472602066">
      <Template>nature/pine</Template>
      <Position x="80.36" z="89.13" scale="1.13"/>
      <Orientation y="-1.18231"/>
      <Actor seed="17997"/>
    </Entity>
    <Entity uid="472607972">
      <Template>nature/oak</Template>
      <Position x="33.67" z="75.74" scale="1.01"/>
      <Orientation y="2.33066"/>
      <Actor seed="3058"/>
    </Entity>
    <Entity uid="472994872">
      <Template>nature/maple</Template>
      <Position x="77.72" z="13.17" scale="0.9"/>
      <Orientation y="-2.25473"/>
      <Actor seed="2339"/>
    </Entity>
    <Entity uid="474144112">
      <Template>nature/pine</Template>
      <Position x="131.84" z="164.75" scale="0.85"/>
      <Orientation y="1.43778"/>
      <Actor seed="48203"/>
    </Entity>
    <Entity uid="474930437">
      <Template>effects/campfire</Template>
      <Position x="119.06" z="77.97"/>
      <Orientation y="3.14159"/>
      <Actor seed="59030"/>
    </Entity>
    <Entity uid="475484566">
      <Template>nature/maple</Template>
      <Position x="85.08" z="148.79" scale="1.11"/>
      <Orientation y="0.76726"/>
      <Actor seed="50249"/>
    </Entity>
    <Entity uid="476180344">
      <Template>nature/bush</Template>
      <Position x="74.49" z="93.46" scale="0.83"/>
      <Orientation y="-2.42314"/>
      <Actor seed="4206"/>
    </Entity>
    <Entity uid="477496365">
      <Template>nature/bush</Template>
      <Position x="207.73" z="161.79" scale="1.11"/>
      <Orientation y="-2.11556"/>
      <Actor seed="44567"/>
    </Entity>
    <Entity uid="477521043">
      <Template>nature/oak</Template>
      <Position x="182.7" z="190.79" scale="0.89"/>
      <Orientation y="-0.31527"/>
      <Actor seed="38512"/>
    </Entity>
    <Entity uid="477711338">
      <Template>buildings/windmill</Template>
      <Position x="174.04" z="97.04"/>
      <Orientation y="-2.13977"/>
      <Actor seed="47243"/>
    </Entity>
    <Entity uid="477930919">
      <Template>nature/bush</Template>
      <Position x="97.26" z="79.26" scale="1.1"/>
      <Orientation y="-0.2834"/>
      <Actor seed="60225"/>
    </Entity>
    <Entity uid="478172530">
      <Template>nature/bush</Template>
      <Position x="207.85" z="35.78" scale="1.08"/>
      <Orientation y="1.70075"/>
      <Actor seed="16253"/>
    </Entity>
    <Entity uid="478292902">
      <Template>nature/maple</Template>
      <Position x="71.37" z="39.48" scale="0.88"/>
      <Orientation y="0.86854"/>
      <Actor seed="42142"/>
    </Entity>
    <Entity uid="479955679">
      <Template>nature/bush</Template>
      <Position x="38.56" z="63.55" scale="1.22"/>
      <Orientation y="-1.65708"/>
      <Actor seed="43318"/>
    </Entity>
    <Entity uid="480415805">
      <Template>nature/oak</Template>
      <Position x="217.16" z="26.54" scale="0.84"/>
      <Orientation y="2.26351"/>
      <Actor seed="27109"/>
    </Entity>
    <Entity uid="481918498">
      <Template>nature/pine</Template>
      <Position x="87.45" z="178.92" scale="0.97"/>
      <Orientation y="1.46904"/>
      <Actor seed="16283"/>
    </Entity>
    <Entity uid="482877665">
      <Template>nature/oak</Template>
      <Position x="116.6" z="133.52" scale="0.95"/>
      <Orientation y="-1.97493"/>
      <Actor seed="2675"/>
    </Entity>
    <Entity uid="483224769">
      <Template>nature/pine</Template>
      <Position x="56.2" z="6.95" scale="1.1"/>
      <Orientation y="-0.87651"/>
      <Actor seed="47621"/>
    </Entity>
    <Entity uid="483743271">
      <Template>nature/pine</Template>
      <Position x="66.67" z="97.25" scale="1.13"/>
      <Orientation y="-2.08272"/>
      <Actor seed="50222"/>
    </Entity>
    <Entity uid="483945631">
      <Template>nature/bush</Template>
      <Position x="58.46" z="66.33" scale="1.03"/>
      <Orientation y="0.21441"/>
      <Actor seed="50859"/>
    </Entity>
    <Entity uid="484184768">
      <Template>nature/pine</Template>
      <Position x="44.5" z="46.34" scale="1.14"/>
      <Orientation y="-0.84432"/>
      <Actor seed="5319"/>
    </Entity>
    <Entity uid="484710229">
      <Template>nature/oak</Template>
      <Position x="100.99" z="156.58" scale="0.92"/>
      <Orientation y="2.44562"/>
      <Actor seed="14499"/>
    </Entity>
    <Entity uid="485176654">
      <Template>nature/maple</Template>
      <Position x="211.88" z="94.2" scale="0.86"/>
      <Orientation y="-1.25539"/>
      <Actor seed="58811"/>
    </Entity>
    <Entity uid="485390498">
      <Template>nature/oak</Template>
      <Position x="77.62" z="25.31" scale="0.83"/>
      <Orientation y="2.63433"/>
      <Actor seed="27139"/>
    </Entity>
    <Entity uid="485416565">
      <Template>nature/pine</Template>
      <Position x="35.59" z="92.32" scale="1.08"/>
      <Orientation y="0.07616"/>
      <Actor seed="14792"/>
    </Entity>
    <Entity uid="485834296">
      <Template>nature/rocks</Template>
      <Position x="124.25" z="191.76" scale="0.52"/>
      <Orientation y="0.10341"/>
      <Actor seed="1067"/>
    </Entity>
    <Entity uid="485849776">
      <Template>nature/pine</Template>
      <Position x="34.52" z="14.08" scale="0.83"/>
      <Orientation y="2.47214"/>
      <Actor seed="29329"/>
    </Entity>
    <Entity uid="486158335">
      <Template>nature/pine</Template>
      <Position x="192.41" z="121.64" scale="1.2"/>
      <Orientation y="-0.59817"/>
      <Actor seed="12185"/>
    </Entity>
    <Entity uid="486303257" group="Sheep Pen" wall="1" wall-at="174.909,79.271" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="174.909" z="79.271" scale="0.903"/>
      <Orientation y="1.00887"/>
      <Actor seed="27351"/>
    </Entity>
    <Entity uid="486430761">
      <Template>nature/pine</Template>
      <Position x="76.85" z="177.93" scale="1.06"/>
      <Orientation y="2.59582"/>
      <Actor seed="45777"/>
    </Entity>
    <Entity uid="486644037">
      <Template>nature/flowers</Template>
      <Position x="168.74" z="85.3" scale="1.09"/>
      <Orientation y="-1.50021"/>
      <Actor seed="1878"/>
    </Entity>
    <Entity uid="486820895">
      <Template>nature/rocks</Template>
      <Position x="131.1" z="40.37" scale="0.51"/>
      <Orientation y="-2.32068"/>
      <Actor seed="34083"/>
    </Entity>
    <Entity uid="487021998">
      <Template>nature/bush</Template>
      <Position x="206.49" z="88.58" scale="1.12"/>
      <Orientation y="1.16922"/>
      <Actor seed="21901"/>
    </Entity>
    <Entity uid="487329203">
      <Template>nature/bush</Template>
      <Position x="204.67" z="46.73" scale="1.08"/>
      <Orientation y="-2.46488"/>
      <Actor seed="31521"/>
    </Entity>
    <Entity uid="487345175">
      <Template>nature/pine</Template>
      <Position x="199.34" z="70.87" scale="0.97"/>
      <Orientation y="-2.93848"/>
      <Actor seed="6536"/>
    </Entity>
    <Entity uid="487822913">
      <Template>nature/oak</Template>
      <Position x="218.35" z="85.47" scale="1.23"/>
      <Orientation y="-0.48585"/>
      <Actor seed="5280"/>
    </Entity>
    <Entity uid="487996812">
      <Template>nature/bush</Template>
      <Position x="208.06" z="58.52" scale="0.87"/>
      <Orientation y="-0.05871"/>
      <Actor seed="11206"/>
    </Entity>
    <Entity uid="488407844">
      <Template>nature/pine</Template>
      <Position x="142.62" z="183.25"/>
      <Orientation y="-1.01411"/>
      <Actor seed="28881"/>
    </Entity>
    <Entity uid="488759666">
      <Template>nature/pine</Template>
      <Position x="175.45" z="149.41" scale="0.98"/>
      <Orientation y="0.31316"/>
      <Actor seed="3600"/>
    </Entity>
    <Entity uid="488858783">
      <Template>nature/maple</Template>
      <Position x="181.04" z="88.03"/>
      <Orientation y="3.14159"/>
      <Actor seed="19382"/>
    </Entity>
    <Entity uid="489096547">
      <Template>nature/bush</Template>
      <Position x="150.85" z="71.23" scale="1.02"/>
      <Orientation y="-0.93861"/>
      <Actor seed="54189"/>
    </Entity>
    <Entity uid="490272135">
      <Template>nature/bush</Template>
      <Position x="206.41" z="2.99" scale="0.97"/>
      <Orientation y="-0.20852"/>
      <Actor seed="42059"/>
    </Entity>
    <Entity uid="491617031">
      <Template>nature/pine</Template>
      <Position x="200.35" z="79.07" scale="0.96"/>
      <Orientation y="-2.38901"/>
      <Actor seed="8341"/>
    </Entity>
    <Entity uid="492702239">
      <Template>nature/pine</Template>
      <Position x="44.86" z="105.57" scale="0.9"/>
      <Orientation y="0.8437"/>
      <Actor seed="9520"/>
    </Entity>
    <Entity uid="493005281">
      <Template>nature/pine</Template>
      <Position x="220.37" z="57.81" scale="1.26"/>
      <Orientation y="-2.60025"/>
      <Actor seed="57216"/>
    </Entity>
    <Entity uid="493216008">
      <Template>nature/maple</Template>
      <Position x="63.32" z="15.49" scale="1.05"/>
      <Orientation y="-1.54729"/>
      <Actor seed="59094"/>
    </Entity>
    <Entity uid="493539583">
      <Template>nature/pine</Template>
      <Position x="80.7" z="134.76" scale="1.08"/>
      <Orientation y="2.66796"/>
      <Actor seed="49161"/>
    </Entity>
    <Entity uid="494310972">
      <Template>nature/pine</Template>
      <Position x="104.68" z="168.52" scale="1.18"/>
      <Orientation y="1.76091"/>
      <Actor seed="30132"/>
    </Entity>
    <Entity uid="494604769">
      <Template>nature/pine</Template>
      <Position x="190.8" z="28.68" scale="0.83"/>
      <Orientation y="0.1548"/>
      <Actor seed="48997"/>
    </Entity>
    <Entity uid="495420050">
      <Template>nature/oak</Template>
      <Position x="88.15" z="143.56" scale="0.86"/>
      <Orientation y="-1.71296"/>
      <Actor seed="17355"/>
    </Entity>
    <Entity uid="495669998">
      <Template>nature/pine</Template>
      <Position x="107.75" z="119.04" scale="1.08"/>
      <Orientation y="-2.23574"/>
      <Actor seed="37641"/>
    </Entity>
    <Entity uid="495949005">
      <Template>nature/maple</Template>
      <Position x="53.18" z="129.25" scale="0.98"/>
      <Orientation y="2.50709"/>
      <Actor seed="39728"/>
    </Entity>
    <Entity uid="496000673">
      <Template>nature/pine</Template>
      <Position x="151.02" z="198.2" scale="0.93"/>
      <Orientation y="1.52179"/>
      <Actor seed="62453"/>
    </Entity>
    <Entity uid="496142079">
      <Template>nature/oak</Template>
      <Position x="219.75" z="66.97" scale="1.01"/>
      <Orientation y="-1.00431"/>
      <Actor seed="3805"/>
    </Entity>
    <Entity uid="496256206">
      <Template>nature/bush</Template>
      <Position x="93.12" z="66.72" scale="1.14"/>
      <Orientation y="-1.04115"/>
      <Actor seed="19689"/>
    </Entity>
    <Entity uid="496308844">
      <Template>nature/oak</Template>
      <Position x="189.32" z="64.68" scale="0.91"/>
      <Orientation y="-1.04924"/>
      <Actor seed="54428"/>
    </Entity>
    <Entity uid="497990516">
      <Template>nature/pine</Template>
      <Position x="56.68" z="16.7" scale="1.3"/>
      <Orientation y="-1.5395"/>
      <Actor seed="47650"/>
    </Entity>
    <Entity uid="498294182">
      <Template>nature/pine</Template>
      <Position x="68.47" z="13.58" scale="1.23"/>
      <Orientation y="-2.33224"/>
      <Actor seed="27788"/>
    </Entity>
    <Entity uid="499677113">
      <Template>nature/pine</Template>
      <Position x="222.56" z="103.33" scale="0.85"/>
      <Orientation y="-1.68822"/>
      <Actor seed="11509"/>
    </Entity>
    <Entity uid="499796715">
      <Template>nature/oak</Template>
      <Position x="197.06" z="123.29" scale="1.14"/>
      <Orientation y="1.1735"/>
      <Actor seed="56192"/>
    </Entity>
    <Entity uid="500220549">
      <Template>nature/maple</Template>
      <Position x="98.44" z="67.33" scale="1.01"/>
      <Orientation y="1.74686"/>
      <Actor seed="49377"/>
    </Entity>
    <Entity uid="500789319">
      <Template>nature/pine</Template>
      <Position x="93.67" z="131.55" scale="1.04"/>
      <Orientation y="0.23829"/>
      <Actor seed="5868"/>
    </Entity>
    <Entity uid="501661736">
      <Template>nature/pine</Template>
      <Position x="203.26" z="112.53" scale="0.87"/>
      <Orientation y="-1.03609"/>
      <Actor seed="3182"/>
    </Entity>
    <Entity uid="504014350">
      <Template>characters/sheep</Template>
      <Position x="170.03" z="75.95"/>
      <Orientation y="0.76969"/>
      <Actor seed="25465"/>
    </Entity>
    <Entity uid="504401992">
      <Template>nature/pine</Template>
      <Position x="151.13" z="191.14" scale="0.89"/>
      <Orientation y="0.58863"/>
      <Actor seed="64786"/>
    </Entity>
    <Entity uid="504676001">
      <Template>nature/bush</Template>
      <Position x="187.94" z="130.89" scale="1.06"/>
      <Orientation y="-1.45674"/>
      <Actor seed="19930"/>
    </Entity>
    <Entity uid="506698483">
      <Template>nature/pine</Template>
      <Position x="149.66" z="192.99" scale="0.85"/>
      <Orientation y="0.39531"/>
      <Actor seed="29023"/>
    </Entity>
    <Entity uid="507550762">
      <Template>nature/oak</Template>
      <Position x="206" z="34.8" scale="0.85"/>
      <Orientation y="-1.96385"/>
      <Actor seed="48878"/>
    </Entity>
    <Entity uid="508743748">
      <Template>nature/maple</Template>
      <Position x="120.05" z="69.99"/>
      <Orientation y="3.14159"/>
      <Actor seed="56616"/>
    </Entity>
    <Entity uid="509439757">
      <Template>nature/bush</Template>
      <Position x="67.87" z="31.95" scale="0.86"/>
      <Orientation y="-0.5663"/>
      <Actor seed="2779"/>
    </Entity>
    <Entity uid="509933117">
      <Template>nature/pine</Template>
      <Position x="58.84" z="135.32" scale="0.91"/>
      <Orientation y="-0.19207"/>
      <Actor seed="15561"/>
    </Entity>
    <Entity uid="509998784">
      <Template>nature/pine</Template>
      <Position x="54.95" z="101.23" scale="1.21"/>
      <Orientation y="-0.57207"/>
      <Actor seed="19658"/>
    </Entity>
    <Entity uid="510163064">
      <Template>nature/oak</Template>
      <Position x="146.86" z="198.43" scale="1.08"/>
      <Orientation y="-0.45029"/>
      <Actor seed="59723"/>
    </Entity>
    <Entity uid="511123082">
      <Template>nature/pine</Template>
      <Position x="212.39" z="56.73" scale="1.17"/>
      <Orientation y="-3.00215"/>
      <Actor seed="9728"/>
    </Entity>
    <Entity uid="511903610">
      <Template>nature/oak</Template>
      <Position x="194.43" z="177.28" scale="1.2"/>
      <Orientation y="2.40342"/>
      <Actor seed="52061"/>
    </Entity>
    <Entity uid="512344052">
      <Template>nature/pine</Template>
      <Position x="190.45" z="156.78" scale="1.3"/>
      <Orientation y="2.16885"/>
      <Actor seed="23737"/>
    </Entity>
    <Entity uid="512972456">
      <Template>nature/bush</Template>
      <Position x="49.42" z="79.8" scale="1.09"/>
      <Orientation y="-2.35474"/>
      <Actor seed="13572"/>
    </Entity>
    <Entity uid="513204321">
      <Template>nature/oak</Template>
      <Position x="179.2" z="139.02" scale="1.03"/>
      <Orientation y="-2.50735"/>
      <Actor seed="36350"/>
    </Entity>
    <Entity uid="513556310">
      <Template>nature/pine</Template>
      <Position x="138.7" z="166.49" scale="0.91"/>
      <Orientation y="0.56662"/>
      <Actor seed="10088"/>
    </Entity>
    <Entity uid="513584529">
      <Template>nature/pine</Template>
      <Position x="194.83" z="109.54" scale="1.29"/>
      <Orientation y="0.85231"/>
      <Actor seed="38803"/>
    </Entity>
    <Entity uid="513791449">
      <Template>nature/flowers</Template>
      <Position x="162.36" z="91.7" scale="0.74"/>
      <Orientation y="1.63535"/>
      <Actor seed="4211"/>
    </Entity>
    <Entity uid="513958776">
      <Template>nature/oak</Template>
      <Position x="85.87" z="75.84" scale="0.91"/>
      <Orientation y="0.61184"/>
      <Actor seed="29907"/>
    </Entity>
    <Entity uid="514358706">
      <Template>nature/pine</Template>
      <Position x="74.27" z="150.03" scale="0.87"/>
      <Orientation y="-2.68891"/>
      <Actor seed="26015"/>
    </Entity>
    <Entity uid="514858410">
      <Template>nature/pine</Template>
      <Position x="202.75" z="31.16" scale="1.04"/>
      <Orientation y="-0.62267"/>
      <Actor seed="1899"/>
    </Entity>
    <Entity uid="515283256">
      <Template>nature/flowers</Template>
      <Position x="130.87" z="59.07" scale="0.87"/>
      <Orientation y="0.2048"/>
      <Actor seed="28432"/>
    </Entity>
    <Entity uid="515977188">
      <Template>nature/pine</Template>
      <Position x="85.4" z="61.89" scale="1.02"/>
      <Orientation y="-0.89164"/>
      <Actor seed="57749"/>
    </Entity>
    <Entity uid="515986133">
      <Template>nature/flowers</Template>
      <Position x="158.16" z="59.53" scale="0.81"/>
      <Orientation y="1.98628"/>
      <Actor seed="30391"/>
    </Entity>
    <Entity uid="516000502">
      <Template>nature/bush</Template>
      <Position x="85.98" z="151.79" scale="0.82"/>
      <Orientation y="-0.14026"/>
      <Actor seed="50437"/>
    </Entity>
    <Entity uid="519463082">
      <Template>nature/rocks</Template>
      <Position x="131.43" z="139.71" scale="0.4"/>
      <Orientation y="-1.98927"/>
      <Actor seed="26909"/>
    </Entity>
    <Entity uid="520286206">
      <Template>nature/bush</Template>
      <Position x="84.95" z="15.12" scale="0.92"/>
      <Orientation y="2.12421"/>
      <Actor seed="41673"/>
    </Entity>
    <Entity uid="522099162">
      <Template>nature/pine</Template>
      <Position x="219.62" z="64.1" scale="1.3"/>
      <Orientation y="-0.48249"/>
      <Actor seed="19849"/>
    </Entity>
    <Entity uid="522268125">
      <Template>nature/maple</Template>
      <Position x="72.32" z="83.06" scale="0.81"/>
      <Orientation y="-1.3527"/>
      <Actor seed="18717"/>
    </Entity>
    <Entity uid="522305037">
      <Template>nature/pine</Template>
      <Position x="202.52" z="58.34" scale="1.1"/>
      <Orientation y="2.4795"/>
      <Actor seed="44323"/>
    </Entity>
    <Entity uid="522596244">
      <Template>nature/pine</Template>
      <Position x="137.85" z="190.6" scale="0.83"/>
      <Orientation y="-2.68291"/>
      <Actor seed="32584"/>
    </Entity>
    <Entity uid="524362706">
      <Template>characters/sheep</Template>
      <Position x="159.05" z="73.51"/>
      <Orientation y="1.18508"/>
      <Actor seed="47096"/>
    </Entity>
    <Entity uid="524393186">
      <Template>characters/hero</Template>
      <Player>1</Player>
      <Position x="135.96" z="81.01"/>
      <Orientation y="-3.14159"/>
      <Actor seed="45751"/>
    </Entity>
    <Entity uid="524629010">
      <Template>nature/rocks</Template>
      <Position x="109.73" z="66.77" scale="0.31"/>
      <Orientation y="1.95597"/>
      <Actor seed="35992"/>
    </Entity>
    <Entity uid="525144574">
      <Template>nature/pine</Template>
      <Position x="31.15" z="125.7" scale="1.26"/>
      <Orientation y="-0.38307"/>
      <Actor seed="42615"/>
    </Entity>
    <Entity uid="525360308">
      <Template>nature/pine</Template>
      <Position x="49.89" z="122.3" scale="1.18"/>
      <Orientation y="-2.08746"/>
      <Actor seed="5403"/>
    </Entity>
    <Entity uid="525787273">
      <Template>buildings/cottage</Template>
      <Position x="153.04" z="83.01"/>
      <Orientation y="-0.17628"/>
      <Actor seed="15676"/>
    </Entity>
    <Entity uid="526317498">
      <Template>nature/maple</Template>
      <Position x="175.35" z="180.38" scale="0.86"/>
      <Orientation y="-2.49463"/>
      <Actor seed="17148"/>
    </Entity>
    <Entity uid="527404118">
      <Template>nature/maple</Template>
      <Position x="94.15" z="165.08" scale="0.88"/>
      <Orientation y="2.56259"/>
      <Actor seed="38229"/>
    </Entity>
    <Entity uid="527596432">
      <Template>nature/rocks</Template>
      <Position x="127.5" z="61.13" scale="0.85"/>
      <Orientation y="1.62885"/>
      <Actor seed="39831"/>
    </Entity>
    <Entity uid="528842961">
      <Template>nature/pine</Template>
      <Position x="188.78" z="163.45" scale="1.24"/>
      <Orientation y="-0.65112"/>
      <Actor seed="37507"/>
    </Entity>
    <Entity uid="530176472">
      <Template>nature/pine</Template>
      <Position x="72.5" z="99.42" scale="0.83"/>
      <Orientation y="0.75555"/>
      <Actor seed="20389"/>
    </Entity>
    <Entity uid="530446599" group="Sheep Pen" wall="1" wall-at="155.373,72.485" wall-line="157.04,79.96 170.03,87.02 177,75.95 166.02,67.94 155.04,70.99" wall-piece="props/fence" wall-closed="true">
      <Template>props/fence</Template>
      <Position x="155.373" z="72.485" scale="1.061"/>
      <Orientation y="-1.35142"/>
      <Actor seed="24567"/>
    </Entity>
    <Entity uid="531803107">
      <Template>nature/bush</Template>
      <Position x="177.87" z="125.09" scale="0.96"/>
      <Orientation y="-1.53873"/>
      <Actor seed="61711"/>
    </Entity>
    <Entity uid="532162491">
      <Template>nature/pine</Template>
      <Position x="83.99" z="157.45" scale="1.28"/>
      <Orientation y="2.09766"/>
      <Actor seed="63272"/>
    </Entity>
    <Entity uid="532333910">
      <Template>nature/rocks</Template>
      <Position x="143.44" z="139.04" scale="0.77"/>
      <Orientation y="1.03571"/>
      <Actor seed="33755"/>
    </Entity>
    <Entity uid="533560825">
      <Template>nature/pine</Template>
      <Position x="91.83" z="195.78" scale="0.96"/>
      <Orientation y="-2.17551"/>
      <Actor seed="49183"/>
    </Entity>
    <Entity uid="534346698">
      <Template>nature/pine</Template>
      <Position x="199.91" z="136.42" scale="0.93"/>
      <Orientation y="2.99091"/>
      <Actor seed="25173"/>
    </Entity>
    <Entity uid="534356467">
      <Template>nature/pine</Template>
      <Position x="89.85" z="119.04" scale="1.04"/>
      <Orientation y="0.89189"/>
      <Actor seed="62294"/>
    </Entity>
    <Entity uid="534624362">
      <Template>nature/maple</Template>
      <Position x="32.96" z="97.37" scale="1.12"/>
      <Orientation y="-0.03401"/>
      <Actor seed="14310"/>
    </Entity>
    <Entity uid="536037199">
      <Template>nature/pine</Template>
      <Position x="201.9" z="103.62" scale="1.18"/>
      <Orientation y="0.40423"/>
      <Actor seed="5110"/>
    </Entity>
    <Entity uid="536837688">
      <Template>nature/maple</Template>
      <Position x="78.33" z="144.17" scale="0.98"/>
      <Orientation y="-0.53124"/>
      <Actor seed="5010"/>
    </Entity>
  </Entities>
</Scenario>
