<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="96" tilesz="96" tilesize="1" texels="4" minheight="-32" maxheight="96">
    <Layer id="grass" type="grass"/>
    <Layer id="meadow" type="meadow"/>
    <Layer id="rock" type="rock"/>
    <Layer id="sand" type="sand"/>
    <Layer id="dirt" type="dirt"/>
    <Layer id="cobbles" type="cobbles"/>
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
    <Position x="48" y="22" z="13"/>
    <Rotation angle="0"/>
    <Declination angle="0.55"/>
  </Camera>
  <Entities>
    <Entity uid="1379417" name="Knight">
      <Template>characters/knight</Template>
      <Player>1</Player>
      <Position x="47.60" z="39.00"/>
      <Orientation y="0.000"/>
      <Components>
        <FogOfWar/>
        <Ambience>
          <Sound>surf.xml</Sound>
        </Ambience>
      </Components>
    </Entity>
    <Entity uid="2943137" name="Gate">
      <Template>buildings/gate</Template>
      <Player>1</Player>
      <Position x="48.00" z="50.00"/>
      <Orientation y="3.142"/>
      <Components>
        <Door>
          <Key>Key</Key>
        </Door>
      </Components>
    </Entity>
    <Entity uid="4079328" name="Key">
      <Template>props/key</Template>
      <Position x="30.00" z="41.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="5378974" name="Ambush">
      <Template>logic/trigger</Template>
      <Position x="30.00" z="41.00"/>
      <Orientation y="0.000"/>
      <Components>
        <TriggerRegion>
          <Radius>12</Radius>
          <Player>1</Player>
        </TriggerRegion>
        <Connections>
          <Alarm on="Entered" target="Camp" call="Start" once="true"/>
        </Connections>
      </Components>
    </Entity>
    <Entity uid="7418216" name="Camp">
      <Template>logic/spawner</Template>
      <Player>2</Player>
      <Position x="71.00" z="43.00"/>
      <Orientation y="4.712"/>
      <Components>
        <Spawner>
          <Template>characters/spearman</Template>
          <Count>4</Count>
          <Active>false</Active>
          <Rally>Roadblock</Rally>
        </Spawner>
      </Components>
    </Entity>
    <Entity uid="10911032" name="Roadblock">
      <Template>logic/marker</Template>
      <Position x="43.00" z="41.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="15068312">
      <Template>characters/archer</Template>
      <Player>1</Player>
      <Position x="40.50" z="51.50"/>
      <Orientation y="3.142"/>
      <Components>
        <Position>
          <Altitude>2.1</Altitude>
        </Position>
        <UnitMotion>
          <WalkSpeed>0</WalkSpeed>
        </UnitMotion>
      </Components>
    </Entity>
    <Entity uid="15739770">
      <Template>characters/archer</Template>
      <Player>1</Player>
      <Position x="55.50" z="51.50"/>
      <Orientation y="3.142"/>
      <Components>
        <Position>
          <Altitude>2.1</Altitude>
        </Position>
        <UnitMotion>
          <WalkSpeed>0</WalkSpeed>
        </UnitMotion>
      </Components>
    </Entity>
    <Entity uid="16812179" name="YardPad">
      <Template>props/teleport_pad</Template>
      <Position x="48.00" z="63.00"/>
      <Orientation y="3.142"/>
      <Components>
        <Teleport>
          <Map>shrine.xml</Map>
          <Destination>ShrinePad</Destination>
        </Teleport>
      </Components>
    </Entity>
    <Entity uid="19683221">
      <Template>buildings/tower</Template>
      <Player>1</Player>
      <Position x="35.50" z="50.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="22277393">
      <Template>buildings/tower</Template>
      <Player>1</Player>
      <Position x="35.50" z="68.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="28323041">
      <Template>buildings/tower</Template>
      <Player>1</Player>
      <Position x="60.50" z="50.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="28825474">
      <Template>buildings/tower</Template>
      <Player>1</Player>
      <Position x="60.50" z="68.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="30167693">
      <Template>buildings/tower</Template>
      <Player>1</Player>
      <Position x="44.75" z="50.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="33473377">
      <Template>buildings/tower</Template>
      <Player>1</Player>
      <Position x="51.25" z="50.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="39228884">
      <Template>buildings/wall</Template>
      <Position x="38.00" z="50.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="39343536">
      <Template>buildings/wall</Template>
      <Position x="42.00" z="50.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="40018510">
      <Template>buildings/wall</Template>
      <Position x="54.00" z="50.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="47988293">
      <Template>buildings/wall</Template>
      <Position x="58.00" z="50.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="51100707">
      <Template>buildings/wall</Template>
      <Position x="38.00" z="68.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="53057078">
      <Template>buildings/wall</Template>
      <Position x="42.00" z="68.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="53427152">
      <Template>buildings/wall</Template>
      <Position x="46.00" z="68.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="59758324">
      <Template>buildings/wall</Template>
      <Position x="50.00" z="68.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="65067178">
      <Template>buildings/wall</Template>
      <Position x="54.00" z="68.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="70028277">
      <Template>buildings/wall</Template>
      <Position x="58.00" z="68.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="72522431">
      <Template>buildings/wall</Template>
      <Position x="35.50" z="53.25"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="75313737">
      <Template>buildings/wall</Template>
      <Position x="35.50" z="57.25"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="83638870">
      <Template>buildings/wall</Template>
      <Position x="35.50" z="61.25"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="87369004">
      <Template>buildings/wall</Template>
      <Position x="35.50" z="65.25"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="87563198">
      <Template>buildings/wall</Template>
      <Position x="60.50" z="53.25"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="89092737">
      <Template>buildings/wall</Template>
      <Position x="60.50" z="57.25"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="90803578">
      <Template>buildings/wall</Template>
      <Position x="60.50" z="61.25"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="92412629">
      <Template>buildings/wall</Template>
      <Position x="60.50" z="65.25"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="95324833">
      <Template>buildings/stair</Template>
      <Position x="40.50" z="52.60"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="95578760">
      <Template>buildings/stair</Template>
      <Position x="55.50" z="52.60"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="97611749">
      <Template>buildings/cottage</Template>
      <Position x="40.30" z="64.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="105633796">
      <Template>buildings/cottage</Template>
      <Position x="56.80" z="63.40"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="106801429">
      <Template>props/well</Template>
      <Position x="42.30" z="58.30"/>
      <Orientation y="0.262"/>
    </Entity>
    <Entity uid="107115230">
      <Template>props/barrel</Template>
      <Position x="58.60" z="58.80"/>
      <Orientation y="40.911"/>
    </Entity>
    <Entity uid="113941303">
      <Template>props/barrel</Template>
      <Position x="57.70" z="59.20"/>
      <Orientation y="40.282"/>
    </Entity>
    <Entity uid="114560239">
      <Template>props/barrel</Template>
      <Position x="58.70" z="57.80"/>
      <Orientation y="40.980"/>
    </Entity>
    <Entity uid="118382938">
      <Template>props/barrel</Template>
      <Position x="44.20" z="66.60"/>
      <Orientation y="30.857"/>
    </Entity>
    <Entity uid="119973326">
      <Template>nature/rocks</Template>
      <Position x="28.63" z="37.24"/>
      <Orientation y="8.029"/>
    </Entity>
    <Entity uid="122131363">
      <Template>nature/rocks</Template>
      <Position x="26.24" z="39.63"/>
      <Orientation y="10.036"/>
    </Entity>
    <Entity uid="133103583">
      <Template>nature/rocks</Template>
      <Position x="26.54" z="43.00"/>
      <Orientation y="12.043"/>
    </Entity>
    <Entity uid="141549892">
      <Template>nature/rocks</Template>
      <Position x="29.31" z="44.94"/>
      <Orientation y="14.050"/>
    </Entity>
    <Entity uid="144065042">
      <Template>nature/maple</Template>
      <Position x="22.76" z="39.06"/>
      <Orientation y="10.236"/>
    </Entity>
    <Entity uid="156713528">
      <Template>nature/maple</Template>
      <Position x="23.10" z="43.93"/>
      <Orientation y="11.762"/>
    </Entity>
    <Entity uid="157364175">
      <Template>nature/maple</Template>
      <Position x="26.36" z="47.56"/>
      <Orientation y="13.287"/>
    </Entity>
    <Entity uid="157906959">
      <Template>nature/maple</Template>
      <Position x="31.17" z="48.41"/>
      <Orientation y="14.813"/>
    </Entity>
    <Entity uid="160403728">
      <Template>nature/pine</Template>
      <Position x="68.25" z="47.76"/>
      <Orientation y="-1.204"/>
    </Entity>
    <Entity uid="161999672">
      <Template>nature/pine</Template>
      <Position x="71.38" z="48.49"/>
      <Orientation y="0.161"/>
    </Entity>
    <Entity uid="164280476">
      <Template>nature/pine</Template>
      <Position x="74.39" z="47.33"/>
      <Orientation y="1.525"/>
    </Entity>
    <Entity uid="165155734">
      <Template>nature/pine</Template>
      <Position x="76.23" z="44.70"/>
      <Orientation y="2.890"/>
    </Entity>
    <Entity uid="167196258">
      <Template>nature/pine</Template>
      <Position x="76.29" z="41.48"/>
      <Orientation y="4.255"/>
    </Entity>
    <Entity uid="167841842">
      <Template>nature/pine</Template>
      <Position x="74.54" z="38.79"/>
      <Orientation y="5.620"/>
    </Entity>
    <Entity uid="168477706">
      <Template>props/barrel</Template>
      <Position x="70.40" z="46.20"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="170942270">
      <Template>props/barrel</Template>
      <Position x="71.40" z="46.40"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="173726827">
      <Template>props/barrel</Template>
      <Position x="74.20" z="42.60"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="175333605">
      <Template>props/fence</Template>
      <Position x="49.60" z="29.00"/>
      <Orientation y="1.676"/>
    </Entity>
    <Entity uid="185173849">
      <Template>props/fence</Template>
      <Position x="49.90" z="31.80"/>
      <Orientation y="1.676"/>
    </Entity>
    <Entity uid="187282565">
      <Template>props/fence</Template>
      <Position x="50.20" z="34.60"/>
      <Orientation y="1.676"/>
    </Entity>
    <Entity uid="190695486">
      <Template>props/fence</Template>
      <Position x="52.00" z="36.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="205901601">
      <Template>props/fence</Template>
      <Position x="54.80" z="36.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="210538423">
      <Template>props/fence</Template>
      <Position x="57.60" z="36.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="211201285">
      <Template>nature/bush</Template>
      <Position x="37.80" z="48.20"/>
      <Orientation y="46.181"/>
    </Entity>
    <Entity uid="216410642">
      <Template>nature/bush</Template>
      <Position x="42.20" z="48.20"/>
      <Orientation y="51.557"/>
    </Entity>
    <Entity uid="216593565">
      <Template>nature/bush</Template>
      <Position x="54.00" z="48.20"/>
      <Orientation y="65.973"/>
    </Entity>
    <Entity uid="221646290">
      <Template>nature/bush</Template>
      <Position x="58.30" z="48.20"/>
      <Orientation y="71.227"/>
    </Entity>
    <Entity uid="231247870">
      <Template>nature/oak</Template>
      <Position x="33.00" z="28.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="233808214">
      <Template>nature/rocks</Template>
      <Position x="39.50" z="32.00"/>
      <Orientation y="1.047"/>
    </Entity>
    <Entity uid="233903922">
      <Template>nature/maple</Template>
      <Position x="66.00" z="29.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="238661957">
      <Template>characters/sheep</Template>
      <Position x="55.00" z="32.50"/>
      <Orientation y="4.363"/>
    </Entity>
    <Entity uid="239559741">
      <Template>characters/sheep</Template>
      <Position x="58.00" z="31.00"/>
      <Orientation y="2.094"/>
    </Entity>
    <Entity uid="241207788">
      <Template>nature/maple</Template>
      <Position x="73.05" z="51.87"/>
      <Orientation y="-1.869"/>
    </Entity>
    <Entity uid="242042772">
      <Template>nature/bush</Template>
      <Position x="52.35" z="22.06"/>
      <Orientation y="1.750"/>
    </Entity>
    <Entity uid="244216207">
      <Template>nature/pine</Template>
      <Position x="52.03" z="75.86"/>
      <Orientation y="1.079"/>
    </Entity>
    <Entity uid="244597449">
      <Template>nature/pine</Template>
      <Position x="34.97" z="80.35"/>
      <Orientation y="-1.341"/>
    </Entity>
    <Entity uid="249415362">
      <Template>nature/pine</Template>
      <Position x="66.32" z="82.56"/>
      <Orientation y="-0.318"/>
    </Entity>
    <Entity uid="275958772">
      <Template>nature/pine</Template>
      <Position x="62.07" z="78.35"/>
      <Orientation y="1.900"/>
    </Entity>
    <Entity uid="277996167">
      <Template>nature/pine</Template>
      <Position x="69.87" z="63.99"/>
      <Orientation y="-0.804"/>
    </Entity>
    <Entity uid="279285420">
      <Template>nature/pine</Template>
      <Position x="26.81" z="67.18"/>
      <Orientation y="2.142"/>
    </Entity>
    <Entity uid="290149249">
      <Template>nature/pine</Template>
      <Position x="52.78" z="82.17"/>
      <Orientation y="-1.010"/>
    </Entity>
    <Entity uid="291442216">
      <Template>nature/pine</Template>
      <Position x="43.42" z="77.25"/>
      <Orientation y="-2.043"/>
    </Entity>
    <Entity uid="296034787">
      <Template>nature/pine</Template>
      <Position x="47.52" z="74.56"/>
      <Orientation y="2.424"/>
    </Entity>
    <Entity uid="297903629">
      <Template>nature/flowers</Template>
      <Position x="24.20" z="33.83"/>
      <Orientation y="-0.910"/>
    </Entity>
    <Entity uid="298604784">
      <Template>nature/pine</Template>
      <Position x="59.24" z="82.78"/>
      <Orientation y="0.250"/>
    </Entity>
    <Entity uid="300378868">
      <Template>nature/pine</Template>
      <Position x="28.09" z="78.94"/>
      <Orientation y="2.564"/>
    </Entity>
    <Entity uid="319736284">
      <Template>nature/bush</Template>
      <Position x="25.34" z="29.54"/>
      <Orientation y="0.581"/>
    </Entity>
    <Entity uid="322770435">
      <Template>nature/flowers</Template>
      <Position x="33.09" z="31.50"/>
      <Orientation y="-1.384"/>
    </Entity>
    <Entity uid="323831359">
      <Template>nature/pine</Template>
      <Position x="78.86" z="60.83"/>
      <Orientation y="2.868"/>
    </Entity>
    <Entity uid="324246188">
      <Template>nature/maple</Template>
      <Position x="80.13" z="53.62"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="325198300">
      <Template>nature/pine</Template>
      <Position x="21.30" z="59.80"/>
      <Orientation y="-1.073"/>
    </Entity>
    <Entity uid="328092938">
      <Template>nature/pine</Template>
      <Position x="66.26" z="77.04"/>
      <Orientation y="0.954"/>
    </Entity>
    <Entity uid="334181553">
      <Template>nature/maple</Template>
      <Position x="82.95" z="49.65"/>
      <Orientation y="-1.585"/>
    </Entity>
    <Entity uid="334207586">
      <Template>nature/pine</Template>
      <Position x="64.98" z="72.24"/>
      <Orientation y="-2.478"/>
    </Entity>
    <Entity uid="334792844">
      <Template>nature/oak</Template>
      <Position x="81.61" z="58.47"/>
      <Orientation y="2.544"/>
    </Entity>
    <Entity uid="334963079">
      <Template>nature/pine</Template>
      <Position x="32.38" z="76.21"/>
      <Orientation y="-0.358"/>
    </Entity>
    <Entity uid="339930897">
      <Template>nature/flowers</Template>
      <Position x="55.53" z="26.60"/>
      <Orientation y="-2.008"/>
    </Entity>
    <Entity uid="346003682">
      <Template>nature/pine</Template>
      <Position x="40.67" z="71.76"/>
      <Orientation y="-2.738"/>
    </Entity>
    <Entity uid="346836901">
      <Template>nature/oak</Template>
      <Position x="17.55" z="50.50"/>
      <Orientation y="2.950"/>
    </Entity>
    <Entity uid="346945127">
      <Template>nature/pine</Template>
      <Position x="25.52" z="71.73"/>
      <Orientation y="2.014"/>
    </Entity>
    <Entity uid="347391544">
      <Template>nature/pine</Template>
      <Position x="30.68" z="62.04"/>
      <Orientation y="-0.857"/>
    </Entity>
    <Entity uid="347516650">
      <Template>nature/maple</Template>
      <Position x="68.77" z="55.55"/>
      <Orientation y="-0.465"/>
    </Entity>
    <Entity uid="352895236">
      <Template>nature/pine</Template>
      <Position x="71.48" z="68.79"/>
      <Orientation y="-2.581"/>
    </Entity>
    <Entity uid="356106961">
      <Template>nature/pine</Template>
      <Position x="65.67" z="53.58"/>
      <Orientation y="1.418"/>
    </Entity>
    <Entity uid="367140992">
      <Template>nature/oak</Template>
      <Position x="28.06" z="53.93"/>
      <Orientation y="-1.118"/>
    </Entity>
    <Entity uid="374594171">
      <Template>nature/pine</Template>
      <Position x="73.90" z="65.42"/>
      <Orientation y="-2.207"/>
    </Entity>
    <Entity uid="383465725">
      <Template>nature/pine</Template>
      <Position x="32.34" z="70.62"/>
      <Orientation y="-1.492"/>
    </Entity>
    <Entity uid="386934136">
      <Template>nature/flowers</Template>
      <Position x="33.43" z="23.76"/>
      <Orientation y="2.200"/>
    </Entity>
    <Entity uid="388480654">
      <Template>nature/pine</Template>
      <Position x="44.52" z="80.69"/>
      <Orientation y="0.814"/>
    </Entity>
    <Entity uid="395970735">
      <Template>nature/flowers</Template>
      <Position x="80.40" z="43.08"/>
      <Orientation y="-0.157"/>
    </Entity>
    <Entity uid="397883202">
      <Template>nature/oak</Template>
      <Position x="75.03" z="59.10"/>
      <Orientation y="-0.322"/>
    </Entity>
    <Entity uid="399502033">
      <Template>nature/pine</Template>
      <Position x="65.49" z="64.64"/>
      <Orientation y="2.011"/>
    </Entity>
    <Entity uid="401953417">
      <Template>nature/oak</Template>
      <Position x="21.00" z="52.41"/>
      <Orientation y="-1.446"/>
    </Entity>
    <Entity uid="402390749">
      <Template>nature/oak</Template>
      <Position x="28.08" z="50.54"/>
      <Orientation y="2.760"/>
    </Entity>
    <Entity uid="404560259">
      <Template>nature/bush</Template>
      <Position x="20.11" z="45.37"/>
      <Orientation y="-1.774"/>
    </Entity>
    <Entity uid="406628704">
      <Template>nature/bush</Template>
      <Position x="39.28" z="42.14"/>
      <Orientation y="2.391"/>
    </Entity>
    <Entity uid="408317346">
      <Template>nature/flowers</Template>
      <Position x="35.73" z="44.22"/>
      <Orientation y="2.537"/>
    </Entity>
    <Entity uid="408934356">
      <Template>nature/pine</Template>
      <Position x="67.36" z="60.58"/>
      <Orientation y="-2.049"/>
    </Entity>
    <Entity uid="413593048">
      <Template>nature/flowers</Template>
      <Position x="37.16" z="34.06"/>
      <Orientation y="-2.734"/>
    </Entity>
    <Entity uid="417319654">
      <Template>nature/pine</Template>
      <Position x="76.73" z="56.37"/>
      <Orientation y="-0.386"/>
    </Entity>
    <Entity uid="417475027">
      <Template>nature/pine</Template>
      <Position x="70.90" z="75.20"/>
      <Orientation y="0.087"/>
    </Entity>
    <Entity uid="422058946">
      <Template>nature/pine</Template>
      <Position x="23.60" z="65.55"/>
      <Orientation y="0.230"/>
    </Entity>
    <Entity uid="423817832">
      <Template>nature/pine</Template>
      <Position x="25.67" z="61.45"/>
      <Orientation y="-0.217"/>
    </Entity>
    <Entity uid="423949296">
      <Template>nature/pine</Template>
      <Position x="62.12" z="74.57"/>
      <Orientation y="0.654"/>
    </Entity>
    <Entity uid="425658154">
      <Template>nature/pine</Template>
      <Position x="67.94" z="72.78"/>
      <Orientation y="1.821"/>
    </Entity>
    <Entity uid="450661163">
      <Template>nature/pine</Template>
      <Position x="35.14" z="73.94"/>
      <Orientation y="2.958"/>
    </Entity>
    <Entity uid="459041655">
      <Template>nature/flowers</Template>
      <Position x="64.78" z="35.80"/>
      <Orientation y="2.098"/>
    </Entity>
    <Entity uid="461917131">
      <Template>nature/pine</Template>
      <Position x="58.00" z="77.56"/>
      <Orientation y="-1.486"/>
    </Entity>
    <Entity uid="465831668">
      <Template>nature/flowers</Template>
      <Position x="61.59" z="34.63"/>
      <Orientation y="2.881"/>
    </Entity>
    <Entity uid="477902711">
      <Template>nature/pine</Template>
      <Position x="54.75" z="77.52"/>
      <Orientation y="-2.100"/>
    </Entity>
    <Entity uid="479199904">
      <Template>nature/maple</Template>
      <Position x="83.87" z="54.54"/>
      <Orientation y="1.053"/>
    </Entity>
    <Entity uid="480585542">
      <Template>nature/pine</Template>
      <Position x="74.89" z="69.53"/>
      <Orientation y="-0.731"/>
    </Entity>
    <Entity uid="483154137">
      <Template>nature/pine</Template>
      <Position x="25.20" z="75.52"/>
      <Orientation y="1.705"/>
    </Entity>
    <Entity uid="485318294">
      <Template>nature/pine</Template>
      <Position x="22.88" z="70.13"/>
      <Orientation y="-3.107"/>
    </Entity>
    <Entity uid="486145714">
      <Template>nature/pine</Template>
      <Position x="66.49" z="67.49"/>
      <Orientation y="-1.997"/>
    </Entity>
    <Entity uid="486979460">
      <Template>nature/bush</Template>
      <Position x="56.65" z="23.66"/>
      <Orientation y="-1.467"/>
    </Entity>
    <Entity uid="487572056">
      <Template>nature/bush</Template>
      <Position x="27.74" z="33.52"/>
      <Orientation y="-3.054"/>
    </Entity>
    <Entity uid="488167017">
      <Template>nature/bush</Template>
      <Position x="39.93" z="23.28"/>
      <Orientation y="-0.076"/>
    </Entity>
    <Entity uid="492400858">
      <Template>nature/flowers</Template>
      <Position x="42.69" z="28.33"/>
      <Orientation y="2.359"/>
    </Entity>
    <Entity uid="493748282">
      <Template>nature/maple</Template>
      <Position x="72.65" z="55.55"/>
      <Orientation y="2.959"/>
    </Entity>
    <Entity uid="497766191">
      <Template>nature/flowers</Template>
      <Position x="18.92" z="38.11"/>
      <Orientation y="2.481"/>
    </Entity>
    <Entity uid="499940427">
      <Template>nature/maple</Template>
      <Position x="75.89" z="50.00"/>
      <Orientation y="-0.386"/>
    </Entity>
    <Entity uid="506492325">
      <Template>nature/flowers</Template>
      <Position x="38.30" z="27.89"/>
      <Orientation y="0.005"/>
    </Entity>
    <Entity uid="508627594">
      <Template>nature/oak</Template>
      <Position x="24.63" z="54.31"/>
      <Orientation y="1.700"/>
    </Entity>
    <Entity uid="510216990">
      <Template>nature/oak</Template>
      <Position x="63.99" z="57.26"/>
      <Orientation y="1.603"/>
    </Entity>
    <Entity uid="513005682">
      <Template>nature/pine</Template>
      <Position x="72.20" z="60.69"/>
      <Orientation y="-2.166"/>
    </Entity>
    <Entity uid="513092093">
      <Template>nature/flowers</Template>
      <Position x="50.86" z="25.20"/>
      <Orientation y="2.152"/>
    </Entity>
    <Entity uid="517353322">
      <Template>nature/pine</Template>
      <Position x="40.41" z="75.25"/>
      <Orientation y="1.761"/>
    </Entity>
    <Entity uid="520801813">
      <Template>nature/flowers</Template>
      <Position x="68.73" z="32.79"/>
      <Orientation y="0.036"/>
    </Entity>
    <Entity uid="526545970">
      <Template>nature/oak</Template>
      <Position x="30.74" z="57.74"/>
      <Orientation y="0.743"/>
    </Entity>
    <Entity uid="528086900">
      <Template>nature/oak</Template>
      <Position x="24.72" z="51.29"/>
      <Orientation y="1.111"/>
    </Entity>
    <Entity uid="530329167">
      <Template>nature/pine</Template>
      <Position x="37.07" z="71.54"/>
      <Orientation y="1.938"/>
    </Entity>
    <Entity uid="532137175">
      <Template>nature/bush</Template>
      <Position x="59.55" z="27.97"/>
      <Orientation y="1.691"/>
    </Entity>
    <Entity uid="534014473">
      <Template>nature/pine</Template>
      <Position x="59.75" z="72.08"/>
      <Orientation y="-2.356"/>
    </Entity>
  </Entities>
</Scenario>
