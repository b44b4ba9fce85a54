<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="116" tilesz="116" tilesize="1" texels="4" minheight="-32" maxheight="96">
    <Layer id="grass" type="grass"/>
    <Layer id="meadow" type="meadow"/>
    <Layer id="forest_floor" type="forest_floor"/>
    <Layer id="dirt" type="dirt"/>
    <Layer id="soil" type="soil"/>
    <Layer id="cobbles" type="cobbles"/>
    <Layer id="rock" type="rock"/>
  </Terrain>
  <Environment>
    <SunColor r="0.78" g="0.71" b="0.56"/>
    <SunElevation angle="0.95"/>
    <SunRotation angle="0.1"/>
    <AmbientColor r="0.52" g="0.56" b="0.66"/>
    <Fog>
      <FogFactor>0.0035</FogFactor>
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
    <Day hour="12" minutes="30"/>
    <Weather clouds="0.4"/>
    <Wind angle="1.2" strength="1"/>
  </Environment>
  <Camera>
    <Position x="43.4" y="9" z="34.8"/>
    <Rotation angle="1.174"/>
    <Declination angle="-0.074"/>
  </Camera>
  <Entities>
    <Entity uid="308881">
      <Template>nature/bush</Template>
      <Position x="23.35" z="58.54" scale="1.28"/>
      <Orientation y="4.875"/>
    </Entity>
    <Entity uid="1341622">
      <Template>nature/pine</Template>
      <Position x="63.88" z="114.64" scale="1.79"/>
      <Orientation y="3.798"/>
    </Entity>
    <Entity uid="1609202">
      <Template>nature/tussock</Template>
      <Position x="43.30" z="81.58" scale="1.11"/>
      <Orientation y="6.211"/>
    </Entity>
    <Entity uid="1673449">
      <Template>nature/pebbles</Template>
      <Position x="29.21" z="69.59" scale="1.20"/>
      <Orientation y="2.056"/>
    </Entity>
    <Entity uid="1748338">
      <Template>nature/tussock</Template>
      <Position x="39.47" z="79.21" scale="1.19"/>
      <Orientation y="4.260"/>
    </Entity>
    <Entity uid="2477396">
      <Template>nature/tussock</Template>
      <Position x="41.74" z="71.21" scale="1.08"/>
      <Orientation y="1.650"/>
    </Entity>
    <Entity uid="2584630">
      <Template>nature/tussock</Template>
      <Position x="80.08" z="37.43" scale="1.34"/>
      <Orientation y="5.740"/>
    </Entity>
    <Entity uid="2834054">
      <Template>nature/tussock</Template>
      <Position x="57.82" z="65.61" scale="1.37"/>
      <Orientation y="2.650"/>
    </Entity>
    <Entity uid="2995164">
      <Template>nature/crag</Template>
      <Position x="94.75" z="62.25" height="-0.20" scale="0.91"/>
      <Orientation y="4.786"/>
    </Entity>
    <Entity uid="2996108">
      <Template>nature/tussock</Template>
      <Position x="51.96" z="69.14" scale="0.94"/>
      <Orientation y="3.834"/>
    </Entity>
    <Entity uid="3188207">
      <Template>nature/flowers</Template>
      <Position x="23.70" z="32.69" scale="1.28"/>
      <Orientation y="5.532"/>
    </Entity>
    <Entity uid="3372805">
      <Template>nature/tussock</Template>
      <Position x="88.27" z="93.98" scale="1.01"/>
      <Orientation y="5.885"/>
    </Entity>
    <Entity uid="3386510">
      <Template>nature/pine</Template>
      <Position x="11.98" z="16.45" scale="1.74"/>
      <Orientation y="3.020"/>
    </Entity>
    <Entity uid="3610035">
      <Template>nature/tussock</Template>
      <Position x="41.01" z="63.48" scale="1.36"/>
      <Orientation y="2.939"/>
    </Entity>
    <Entity uid="3627123">
      <Template>nature/flowers</Template>
      <Position x="84.48" z="64.98" scale="0.96"/>
      <Orientation y="0.708"/>
    </Entity>
    <Entity uid="3998735">
      <Template>props/pumpkin</Template>
      <Position x="85.00" z="37.00" scale="1.01"/>
      <Orientation y="5.034"/>
    </Entity>
    <Entity uid="4332562">
      <Template>nature/fern</Template>
      <Position x="69.45" z="72.97" scale="0.96"/>
      <Orientation y="5.854"/>
    </Entity>
    <Entity uid="4967657">
      <Template>nature/tussock</Template>
      <Position x="42.23" z="31.94" scale="0.98"/>
      <Orientation y="2.221"/>
    </Entity>
    <Entity uid="5031545">
      <Template>nature/tussock</Template>
      <Position x="27.02" z="79.27" scale="1.24"/>
      <Orientation y="3.644"/>
    </Entity>
    <Entity uid="5147070">
      <Template>nature/tussock</Template>
      <Position x="22.54" z="72.73" scale="1.07"/>
      <Orientation y="0.265"/>
    </Entity>
    <Entity uid="5647177">
      <Template>nature/pine</Template>
      <Position x="5.66" z="91.10" scale="1.69"/>
      <Orientation y="3.136"/>
    </Entity>
    <Entity uid="5738290">
      <Template>nature/tussock</Template>
      <Position x="41.09" z="59.77" scale="1.15"/>
      <Orientation y="5.986"/>
    </Entity>
    <Entity uid="5893096">
      <Template>nature/tussock</Template>
      <Position x="41.01" z="84.67" scale="1.32"/>
      <Orientation y="3.039"/>
    </Entity>
    <Entity uid="7347373">
      <Template>nature/flowers</Template>
      <Position x="52.82" z="23.25" scale="0.95"/>
      <Orientation y="3.981"/>
    </Entity>
    <Entity uid="7579685">
      <Template>nature/bush</Template>
      <Position x="72.15" z="77.53" scale="1.33"/>
      <Orientation y="2.840"/>
    </Entity>
    <Entity uid="7630316">
      <Template>nature/tussock</Template>
      <Position x="63.93" z="66.06" scale="1.03"/>
      <Orientation y="0.917"/>
    </Entity>
    <Entity uid="8000613">
      <Template>nature/flowers</Template>
      <Position x="27.90" z="52.28" scale="1.04"/>
      <Orientation y="3.880"/>
    </Entity>
    <Entity uid="8470098">
      <Template>nature/pine</Template>
      <Position x="6.58" z="34.77" scale="1.27"/>
      <Orientation y="2.409"/>
    </Entity>
    <Entity uid="8676118">
      <Template>nature/fern</Template>
      <Position x="82.52" z="95.11" scale="1.00"/>
      <Orientation y="1.925"/>
    </Entity>
    <Entity uid="8987341">
      <Template>nature/tussock</Template>
      <Position x="48.65" z="81.89" scale="1.35"/>
      <Orientation y="0.923"/>
    </Entity>
    <Entity uid="9293848">
      <Template>actor|props/fireflies.xml</Template>
      <Position x="67.00" z="98.00"/>
      <Orientation y="4.160"/>
    </Entity>
    <Entity uid="9712868">
      <Template>nature/fern</Template>
      <Position x="75.64" z="73.74" scale="1.17"/>
      <Orientation y="3.065"/>
    </Entity>
    <Entity uid="10053188">
      <Template>nature/flowers</Template>
      <Position x="39.94" z="32.71" scale="1.26"/>
      <Orientation y="2.083"/>
    </Entity>
    <Entity uid="10261836">
      <Template>nature/flowers</Template>
      <Position x="68.26" z="64.95" scale="1.21"/>
      <Orientation y="6.104"/>
    </Entity>
    <Entity uid="10358983">
      <Template>props/fence</Template>
      <Position x="83.40" z="25.17" scale="0.92"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="10680981">
      <Template>nature/tussock</Template>
      <Position x="65.57" z="72.37" scale="1.15"/>
      <Orientation y="2.558"/>
    </Entity>
    <Entity uid="10868286">
      <Template>nature/crag</Template>
      <Position x="99.00" z="34.25" height="-0.20" scale="0.55"/>
      <Orientation y="5.692"/>
    </Entity>
    <Entity uid="11306807">
      <Template>nature/crag</Template>
      <Position x="15.75" z="22.25" height="-0.20" scale="0.72"/>
      <Orientation y="1.620"/>
    </Entity>
    <Entity uid="11765989">
      <Template>nature/tussock</Template>
      <Position x="43.18" z="82.16" scale="1.27"/>
      <Orientation y="2.561"/>
    </Entity>
    <Entity uid="11925327">
      <Template>nature/bush</Template>
      <Position x="96.77" z="37.26" scale="1.21"/>
      <Orientation y="0.595"/>
    </Entity>
    <Entity uid="12531479">
      <Template>nature/crag</Template>
      <Position x="35.50" z="11.75" height="-0.20" scale="0.56"/>
      <Orientation y="0.320"/>
    </Entity>
    <Entity uid="12751222">
      <Template>nature/bush</Template>
      <Position x="21.61" z="78.71" scale="1.06"/>
      <Orientation y="5.978"/>
    </Entity>
    <Entity uid="13045322">
      <Template>nature/tussock</Template>
      <Position x="84.03" z="76.26" scale="1.33"/>
      <Orientation y="5.630"/>
    </Entity>
    <Entity uid="13127735">
      <Template>nature/pine</Template>
      <Position x="6.41" z="79.84" scale="1.66"/>
      <Orientation y="1.086"/>
    </Entity>
    <Entity uid="13222022">
      <Template>nature/flowers</Template>
      <Position x="47.51" z="17.04" scale="1.05"/>
      <Orientation y="2.777"/>
    </Entity>
    <Entity uid="13779047">
      <Template>nature/reeds</Template>
      <Position x="35.23" z="49.57" scale="1.13"/>
      <Orientation y="6.003"/>
    </Entity>
    <Entity uid="14229360">
      <Template>nature/tussock</Template>
      <Position x="26.25" z="89.82" scale="1.29"/>
      <Orientation y="4.708"/>
    </Entity>
    <Entity uid="14312145">
      <Template>nature/crag</Template>
      <Position x="12.00" z="34.00" height="-0.20" scale="0.92"/>
      <Orientation y="1.159"/>
    </Entity>
    <Entity uid="14426169">
      <Template>nature/tussock</Template>
      <Position x="33.75" z="59.89" scale="1.04"/>
      <Orientation y="3.093"/>
    </Entity>
    <Entity uid="14584103">
      <Template>nature/tussock</Template>
      <Position x="92.34" z="26.56" scale="0.85"/>
      <Orientation y="1.561"/>
    </Entity>
    <Entity uid="14596242">
      <Template>nature/tussock</Template>
      <Position x="60.64" z="67.91" scale="1.26"/>
      <Orientation y="5.992"/>
    </Entity>
    <Entity uid="15583462">
      <Template>nature/tussock</Template>
      <Position x="63.33" z="74.63" scale="1.22"/>
      <Orientation y="0.185"/>
    </Entity>
    <Entity uid="15619257">
      <Template>nature/fern</Template>
      <Position x="52.81" z="98.43" scale="1.17"/>
      <Orientation y="3.247"/>
    </Entity>
    <Entity uid="15897095">
      <Template>nature/tussock</Template>
      <Position x="51.81" z="75.13" scale="0.91"/>
      <Orientation y="1.568"/>
    </Entity>
    <Entity uid="16016414">
      <Template>nature/elm</Template>
      <Position x="63.22" z="85.94" scale="0.92"/>
      <Orientation y="5.418"/>
    </Entity>
    <Entity uid="16019930">
      <Template>nature/tussock</Template>
      <Position x="39.58" z="16.99" scale="1.23"/>
      <Orientation y="0.734"/>
    </Entity>
    <Entity uid="16191123">
      <Template>props/barrel</Template>
      <Position x="26.60" z="44.20"/>
      <Orientation y="1.846"/>
    </Entity>
    <Entity uid="16752391">
      <Template>nature/flowers</Template>
      <Position x="72.96" z="16.33" scale="1.11"/>
      <Orientation y="5.585"/>
    </Entity>
    <Entity uid="17157052">
      <Template>nature/tussock</Template>
      <Position x="92.48" z="69.37" scale="1.38"/>
      <Orientation y="3.304"/>
    </Entity>
    <Entity uid="17276463">
      <Template>nature/tussock</Template>
      <Position x="43.26" z="76.36" scale="1.50"/>
      <Orientation y="1.346"/>
    </Entity>
    <Entity uid="17589732">
      <Template>nature/tussock</Template>
      <Position x="68.03" z="66.84" scale="1.18"/>
      <Orientation y="3.719"/>
    </Entity>
    <Entity uid="18144506">
      <Template>nature/tussock</Template>
      <Position x="86.75" z="65.85" scale="0.87"/>
      <Orientation y="2.416"/>
    </Entity>
    <Entity uid="18434087">
      <Template>nature/pine</Template>
      <Position x="16.84" z="5.57" scale="1.61"/>
      <Orientation y="3.227"/>
    </Entity>
    <Entity uid="18485952">
      <Template>nature/fern</Template>
      <Position x="86.98" z="84.05" scale="1.16"/>
      <Orientation y="2.403"/>
    </Entity>
    <Entity uid="18638726">
      <Template>nature/tussock</Template>
      <Position x="23.43" z="88.22" scale="1.46"/>
      <Orientation y="2.447"/>
    </Entity>
    <Entity uid="18755006">
      <Template>buildings/market_stall</Template>
      <Position x="50.00" z="30.60"/>
      <Orientation y="0.262"/>
    </Entity>
    <Entity uid="19369264">
      <Template>nature/fern</Template>
      <Position x="61.60" z="79.47" scale="1.18"/>
      <Orientation y="0.673"/>
    </Entity>
    <Entity uid="19408725" name="Stall">
      <Template>logic/marker</Template>
      <Position x="49.70" z="29.49"/>
      <Orientation y="0.262"/>
    </Entity>
    <Entity uid="19524659">
      <Template>props/wheat</Template>
      <Position x="91.22" z="46.00" scale="0.97"/>
      <Orientation y="2.695"/>
    </Entity>
    <Entity uid="19633935">
      <Template>nature/bush</Template>
      <Position x="97.52" z="38.50" scale="0.88"/>
      <Orientation y="5.870"/>
    </Entity>
    <Entity uid="19653406">
      <Template>nature/toadstools</Template>
      <Position x="96.26" z="94.54" scale="0.94"/>
      <Orientation y="1.634"/>
    </Entity>
    <Entity uid="20249052">
      <Template>nature/fern</Template>
      <Position x="80.39" z="77.47" scale="0.97"/>
      <Orientation y="0.291"/>
    </Entity>
    <Entity uid="20507743">
      <Template>nature/crag</Template>
      <Position x="91.00" z="18.00" height="-0.20" scale="0.90"/>
      <Orientation y="4.945"/>
    </Entity>
    <Entity uid="20670965">
      <Template>nature/flowers</Template>
      <Position x="70.17" z="68.16" scale="1.21"/>
      <Orientation y="3.898"/>
    </Entity>
    <Entity uid="20942815">
      <Template>nature/tussock</Template>
      <Position x="35.61" z="88.21" scale="1.03"/>
      <Orientation y="5.830"/>
    </Entity>
    <Entity uid="21016734">
      <Template>nature/bush</Template>
      <Position x="95.72" z="85.14" scale="0.85"/>
      <Orientation y="3.985"/>
    </Entity>
    <Entity uid="21243116">
      <Template>props/fence</Template>
      <Position x="81.93" z="18.50" scale="1.01"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="21733617">
      <Template>nature/pine</Template>
      <Position x="13.65" z="86.40" scale="1.44"/>
      <Orientation y="0.288"/>
    </Entity>
    <Entity uid="21745982">
      <Template>nature/tussock</Template>
      <Position x="56.80" z="71.42" scale="1.05"/>
      <Orientation y="3.603"/>
    </Entity>
    <Entity uid="21789740">
      <Template>nature/tussock</Template>
      <Position x="16.66" z="43.72" scale="1.32"/>
      <Orientation y="6.208"/>
    </Entity>
    <Entity uid="22191840">
      <Template>nature/flowers</Template>
      <Position x="22.08" z="71.66" scale="1.12"/>
      <Orientation y="5.939"/>
    </Entity>
    <Entity uid="22193139">
      <Template>nature/pine</Template>
      <Position x="13.42" z="77.10" scale="1.77"/>
      <Orientation y="3.329"/>
    </Entity>
    <Entity uid="22280134">
      <Template>nature/birch</Template>
      <Position x="37.67" z="13.74" scale="1.22"/>
      <Orientation y="0.774"/>
    </Entity>
    <Entity uid="22616770">
      <Template>nature/flowers</Template>
      <Position x="76.75" z="64.76" scale="0.97"/>
      <Orientation y="6.154"/>
    </Entity>
    <Entity uid="23247531">
      <Template>props/bench</Template>
      <Position x="36.80" z="25.00"/>
      <Orientation y="4.276"/>
    </Entity>
    <Entity uid="23788258">
      <Template>nature/bush</Template>
      <Position x="86.97" z="11.77" scale="1.41"/>
      <Orientation y="1.310"/>
    </Entity>
    <Entity uid="24677060">
      <Template>nature/tussock</Template>
      <Position x="61.61" z="64.74" scale="1.20"/>
      <Orientation y="0.216"/>
    </Entity>
    <Entity uid="24776488">
      <Template>nature/bush</Template>
      <Position x="10.06" z="45.09" scale="1.75"/>
      <Orientation y="0.862"/>
    </Entity>
    <Entity uid="25114278">
      <Template>water/river</Template>
      <Position x="30.00" z="101.00"/>
      <Orientation y="0.000"/>
      <Components>
        <River>
          <Width>2.6</Width>
          <Depth>0.38</Depth>
          <Murkiness>0.7</Murkiness>
          <Color r="0.12" g="0.46" b="0.56"/>
          <Points replace="">
            <Point1 x="0" z="-3" width="3"/>
            <Point2 x="0" z="-6" width="3"/>
            <Point3 x="0" z="-10" width="4.6"/>
            <Point4 x="-1" z="-17" width="4.6"/>
            <Point5 x="3" z="-26" width="4.6"/>
            <Point6 x="0" z="-35" width="4.6"/>
            <Point7 x="2" z="-46" width="4.6"/>
            <Point8 x="4" z="-55" width="4.6"/>
            <Point9 x="4" z="-64" width="4.6"/>
            <Point10 x="4" z="-71" width="4.6"/>
            <Point11 x="1" z="-79" width="4.6"/>
          </Points>
        </River>
      </Components>
    </Entity>
    <Entity uid="25217398">
      <Template>nature/tussock</Template>
      <Position x="19.54" z="22.07" scale="1.40"/>
      <Orientation y="0.169"/>
    </Entity>
    <Entity uid="25615372">
      <Template>nature/tussock</Template>
      <Position x="26.01" z="42.57" scale="1.39"/>
      <Orientation y="0.964"/>
    </Entity>
    <Entity uid="25768193">
      <Template>nature/tussock</Template>
      <Position x="45.61" z="82.44" scale="1.39"/>
      <Orientation y="5.747"/>
    </Entity>
    <Entity uid="25988289">
      <Template>nature/bush</Template>
      <Position x="48.31" z="90.92" scale="1.36"/>
      <Orientation y="4.817"/>
    </Entity>
    <Entity uid="25993227">
      <Template>props/stone_wall</Template>
      <Position x="79.19" z="61.69" scale="0.99"/>
      <Orientation y="3.185"/>
    </Entity>
    <Entity uid="26217804">
      <Template>nature/crag</Template>
      <Position x="44.25" z="11.00" height="-0.20" scale="0.73"/>
      <Orientation y="0.359"/>
    </Entity>
    <Entity uid="26535582">
      <Template>nature/tussock</Template>
      <Position x="61.65" z="73.22" scale="1.09"/>
      <Orientation y="5.689"/>
    </Entity>
    <Entity uid="26748235">
      <Template>nature/tussock</Template>
      <Position x="72.85" z="78.45" scale="0.83"/>
      <Orientation y="3.359"/>
    </Entity>
    <Entity uid="26885349">
      <Template>nature/bush</Template>
      <Position x="16.53" z="25.86" scale="1.22"/>
      <Orientation y="4.616"/>
    </Entity>
    <Entity uid="26963354">
      <Template>nature/elm</Template>
      <Position x="72.14" z="70.61" scale="1.09"/>
      <Orientation y="5.643"/>
    </Entity>
    <Entity uid="27052558">
      <Template>nature/crag</Template>
      <Position x="68.25" z="11.25" height="-0.20" scale="0.59"/>
      <Orientation y="6.717"/>
    </Entity>
    <Entity uid="27074150">
      <Template>nature/tussock</Template>
      <Position x="28.25" z="70.88" scale="1.33"/>
      <Orientation y="5.999"/>
    </Entity>
    <Entity uid="27162499">
      <Template>nature/flowers</Template>
      <Position x="46.62" z="73.87" scale="1.15"/>
      <Orientation y="5.384"/>
    </Entity>
    <Entity uid="27494355">
      <Template>nature/tussock</Template>
      <Position x="56.24" z="72.49" scale="1.04"/>
      <Orientation y="3.633"/>
    </Entity>
    <Entity uid="27619490">
      <Template>nature/crag</Template>
      <Position x="11.75" z="37.00" height="-0.20" scale="0.61"/>
      <Orientation y="1.033"/>
    </Entity>
    <Entity uid="27658061">
      <Template>nature/pine</Template>
      <Position x="56.50" z="98.52" scale="1.02"/>
      <Orientation y="1.304"/>
    </Entity>
    <Entity uid="28390650">
      <Template>nature/bush</Template>
      <Position x="77.39" z="106.69" scale="1.61"/>
      <Orientation y="1.448"/>
    </Entity>
    <Entity uid="28742969">
      <Template>nature/tussock</Template>
      <Position x="75.48" z="65.69" scale="1.25"/>
      <Orientation y="5.677"/>
    </Entity>
    <Entity uid="29260567">
      <Template>nature/tussock</Template>
      <Position x="81.03" z="68.86" scale="1.01"/>
      <Orientation y="6.214"/>
    </Entity>
    <Entity uid="29510114">
      <Template>nature/flowers</Template>
      <Position x="50.00" z="84.45" scale="1.08"/>
      <Orientation y="3.723"/>
    </Entity>
    <Entity uid="29685196">
      <Template>nature/bush</Template>
      <Position x="80.55" z="105.25" scale="1.99"/>
      <Orientation y="5.895"/>
    </Entity>
    <Entity uid="30009015">
      <Template>props/lamp_post</Template>
      <Position x="47.60" z="43.00"/>
      <Orientation y="4.189"/>
    </Entity>
    <Entity uid="31123155">
      <Template>nature/flowers</Template>
      <Position x="70.15" z="54.51" scale="0.96"/>
      <Orientation y="3.223"/>
    </Entity>
    <Entity uid="31629663">
      <Template>nature/tussock</Template>
      <Position x="79.60" z="89.90" scale="1.13"/>
      <Orientation y="2.593"/>
    </Entity>
    <Entity uid="31867510">
      <Template>nature/pebbles</Template>
      <Position x="30.31" z="20.28" scale="1.75"/>
      <Orientation y="5.740"/>
    </Entity>
    <Entity uid="31899226">
      <Template>nature/fern</Template>
      <Position x="95.78" z="75.37" scale="1.03"/>
      <Orientation y="3.373"/>
    </Entity>
    <Entity uid="32362884">
      <Template>nature/crag</Template>
      <Position x="28.50" z="13.00" height="-0.20" scale="0.90"/>
      <Orientation y="-0.304"/>
    </Entity>
    <Entity uid="32538480">
      <Template>nature/crag</Template>
      <Position x="77.25" z="12.00" height="-0.20" scale="0.66"/>
      <Orientation y="6.531"/>
    </Entity>
    <Entity uid="32597911">
      <Template>nature/tussock</Template>
      <Position x="93.80" z="31.41" scale="0.98"/>
      <Orientation y="5.722"/>
    </Entity>
    <Entity uid="32821867">
      <Template>nature/bush</Template>
      <Position x="85.30" z="80.35" scale="0.87"/>
      <Orientation y="6.097"/>
    </Entity>
    <Entity uid="32940896">
      <Template>props/wheat</Template>
      <Position x="91.22" z="48.00" scale="1.08"/>
      <Orientation y="2.634"/>
    </Entity>
    <Entity uid="32948530">
      <Template>props/cabbage</Template>
      <Position x="89.57" z="40.00" scale="1.11"/>
      <Orientation y="2.210"/>
    </Entity>
    <Entity uid="32975922">
      <Template>props/fence</Template>
      <Position x="82.50" z="48.62" scale="0.95"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="33128191">
      <Template>nature/bush</Template>
      <Position x="88.41" z="86.04" scale="1.20"/>
      <Orientation y="5.641"/>
    </Entity>
    <Entity uid="33192613">
      <Template>nature/fern</Template>
      <Position x="84.65" z="70.86" scale="0.99"/>
      <Orientation y="0.926"/>
    </Entity>
    <Entity uid="33359217">
      <Template>nature/flowers</Template>
      <Position x="35.97" z="59.48" scale="1.09"/>
      <Orientation y="4.890"/>
    </Entity>
    <Entity uid="33961024">
      <Template>nature/fern</Template>
      <Position x="92.88" z="86.49" scale="1.07"/>
      <Orientation y="4.050"/>
    </Entity>
    <Entity uid="34569745">
      <Template>nature/tussock</Template>
      <Position x="66.85" z="76.75" scale="1.30"/>
      <Orientation y="1.680"/>
    </Entity>
    <Entity uid="35555995">
      <Template>nature/bush</Template>
      <Position x="103.99" z="16.25" scale="1.35"/>
      <Orientation y="2.391"/>
    </Entity>
    <Entity uid="35883751">
      <Template>nature/bush</Template>
      <Position x="101.72" z="82.41" scale="1.41"/>
      <Orientation y="0.077"/>
    </Entity>
    <Entity uid="35885133">
      <Template>nature/tussock</Template>
      <Position x="59.28" z="65.74" scale="1.37"/>
      <Orientation y="0.236"/>
    </Entity>
    <Entity uid="35944678">
      <Template>nature/tussock</Template>
      <Position x="41.46" z="87.10" scale="1.28"/>
      <Orientation y="1.370"/>
    </Entity>
    <Entity uid="36583697">
      <Template>nature/flowers</Template>
      <Position x="66.71" z="15.47" scale="1.10"/>
      <Orientation y="3.362"/>
    </Entity>
    <Entity uid="36631117">
      <Template>nature/tussock</Template>
      <Position x="79.20" z="79.56" scale="0.80"/>
      <Orientation y="1.442"/>
    </Entity>
    <Entity uid="36740848">
      <Template>nature/tussock</Template>
      <Position x="53.57" z="66.77" scale="1.13"/>
      <Orientation y="3.785"/>
    </Entity>
    <Entity uid="37018673">
      <Template>nature/tussock</Template>
      <Position x="53.77" z="14.30" scale="1.12"/>
      <Orientation y="2.210"/>
    </Entity>
    <Entity uid="37207182">
      <Template>props/wheat</Template>
      <Position x="85.89" z="47.00" scale="0.90"/>
      <Orientation y="4.270"/>
    </Entity>
    <Entity uid="37218545">
      <Template>nature/flowers</Template>
      <Position x="23.71" z="72.14" scale="1.15"/>
      <Orientation y="1.773"/>
    </Entity>
    <Entity uid="37238067">
      <Template>props/wheat</Template>
      <Position x="88.56" z="46.00" scale="1.12"/>
      <Orientation y="0.777"/>
    </Entity>
    <Entity uid="37474133">
      <Template>nature/flowers</Template>
      <Position x="37.92" z="51.47" scale="1.17"/>
      <Orientation y="5.942"/>
    </Entity>
    <Entity uid="37496454">
      <Template>nature/tussock</Template>
      <Position x="25.06" z="73.77" scale="0.93"/>
      <Orientation y="4.100"/>
    </Entity>
    <Entity uid="38094711">
      <Template>nature/tussock</Template>
      <Position x="24.69" z="64.02" scale="1.21"/>
      <Orientation y="3.644"/>
    </Entity>
    <Entity uid="38194013">
      <Template>nature/crag</Template>
      <Position x="20.50" z="63.25" height="-0.20" scale="0.78"/>
      <Orientation y="1.301"/>
    </Entity>
    <Entity uid="38404058">
      <Template>nature/bush</Template>
      <Position x="92.87" z="83.83" scale="0.96"/>
      <Orientation y="4.035"/>
    </Entity>
    <Entity uid="38584446">
      <Template>nature/tussock</Template>
      <Position x="32.82" z="82.70" scale="1.06"/>
      <Orientation y="2.169"/>
    </Entity>
    <Entity uid="38933813">
      <Template>nature/tussock</Template>
      <Position x="74.20" z="96.91" scale="0.87"/>
      <Orientation y="4.914"/>
    </Entity>
    <Entity uid="39015848">
      <Template>nature/fern</Template>
      <Position x="77.15" z="89.70" scale="1.14"/>
      <Orientation y="5.853"/>
    </Entity>
    <Entity uid="39125913">
      <Template>nature/tussock</Template>
      <Position x="94.28" z="73.84" scale="1.31"/>
      <Orientation y="0.473"/>
    </Entity>
    <Entity uid="39419017">
      <Template>nature/pebbles</Template>
      <Position x="29.80" z="55.31" scale="1.57"/>
      <Orientation y="6.060"/>
    </Entity>
    <Entity uid="39427364">
      <Template>nature/tussock</Template>
      <Position x="66.71" z="19.21" scale="1.21"/>
      <Orientation y="4.908"/>
    </Entity>
    <Entity uid="39957042">
      <Template>nature/flowers</Template>
      <Position x="71.65" z="68.86" scale="1.15"/>
      <Orientation y="0.493"/>
    </Entity>
    <Entity uid="40038856">
      <Template>nature/flowers</Template>
      <Position x="64.92" z="55.63" scale="1.16"/>
      <Orientation y="0.339"/>
    </Entity>
    <Entity uid="40097221">
      <Template>nature/crag</Template>
      <Position x="21.25" z="88.50" height="-0.20" scale="1.05"/>
      <Orientation y="2.485"/>
    </Entity>
    <Entity uid="40147435">
      <Template>nature/pebbles</Template>
      <Position x="29.16" z="19.81" scale="1.53"/>
      <Orientation y="2.902"/>
    </Entity>
    <Entity uid="40262826">
      <Template>nature/tussock</Template>
      <Position x="35.47" z="72.51" scale="1.27"/>
      <Orientation y="4.423"/>
    </Entity>
    <Entity uid="40398573">
      <Template>nature/tussock</Template>
      <Position x="88.80" z="20.34" scale="0.85"/>
      <Orientation y="3.676"/>
    </Entity>
    <Entity uid="40742720">
      <Template>nature/tussock</Template>
      <Position x="23.00" z="70.46" scale="1.24"/>
      <Orientation y="2.679"/>
    </Entity>
    <Entity uid="41346747">
      <Template>nature/fern</Template>
      <Position x="63.46" z="80.44" scale="1.05"/>
      <Orientation y="1.357"/>
    </Entity>
    <Entity uid="41645998">
      <Template>nature/flowers</Template>
      <Position x="35.60" z="76.12" scale="1.25"/>
      <Orientation y="0.270"/>
    </Entity>
    <Entity uid="41674366">
      <Template>nature/flowers</Template>
      <Position x="39.78" z="70.01" scale="1.02"/>
      <Orientation y="0.122"/>
    </Entity>
    <Entity uid="41912475">
      <Template>nature/tussock</Template>
      <Position x="88.62" z="68.14" scale="1.27"/>
      <Orientation y="2.847"/>
    </Entity>
    <Entity uid="41966176">
      <Template>props/fence</Template>
      <Position x="89.69" z="50.00" scale="0.99"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="42034211">
      <Template>nature/tussock</Template>
      <Position x="39.09" z="75.03" scale="1.40"/>
      <Orientation y="4.432"/>
    </Entity>
    <Entity uid="42571803" name="Field">
      <Template>logic/haunt</Template>
      <Position x="83.50" z="41.50"/>
      <Orientation y="1.571"/>
      <Components>
        <Haunt>
          <Animation>work</Animation>
        </Haunt>
      </Components>
    </Entity>
    <Entity uid="42579032">
      <Template>nature/fern</Template>
      <Position x="69.14" z="102.29" scale="1.15"/>
      <Orientation y="5.954"/>
    </Entity>
    <Entity uid="42928793">
      <Template>nature/tussock</Template>
      <Position x="42.68" z="81.38" scale="1.30"/>
      <Orientation y="5.246"/>
    </Entity>
    <Entity uid="43082550">
      <Template>nature/pine</Template>
      <Position x="2.74" z="110.26" scale="1.89"/>
      <Orientation y="2.677"/>
    </Entity>
    <Entity uid="43587588">
      <Template>nature/pebbles</Template>
      <Position x="33.88" z="73.88" scale="1.88"/>
      <Orientation y="3.726"/>
    </Entity>
    <Entity uid="43802892">
      <Template>nature/bush</Template>
      <Position x="95.13" z="14.99" scale="1.75"/>
      <Orientation y="3.141"/>
    </Entity>
    <Entity uid="43869905">
      <Template>props/fence</Template>
      <Position x="33.04" z="60.45" scale="1.08"/>
      <Orientation y="6.251"/>
    </Entity>
    <Entity uid="44149172">
      <Template>props/cabbage</Template>
      <Position x="93.00" z="41.00" scale="1.12"/>
      <Orientation y="2.976"/>
    </Entity>
    <Entity uid="44385238">
      <Template>nature/pine</Template>
      <Position x="10.73" z="7.39" scale="1.58"/>
      <Orientation y="2.883"/>
    </Entity>
    <Entity uid="44845960">
      <Template>nature/bush</Template>
      <Position x="89.54" z="13.97" scale="1.76"/>
      <Orientation y="0.833"/>
    </Entity>
    <Entity uid="45084574">
      <Template>nature/bush</Template>
      <Position x="88.98" z="105.91" scale="1.72"/>
      <Orientation y="3.295"/>
    </Entity>
    <Entity uid="45280438">
      <Template>nature/birch</Template>
      <Position x="66.30" z="101.87" scale="1.11"/>
      <Orientation y="2.722"/>
    </Entity>
    <Entity uid="45607329">
      <Template>props/fence</Template>
      <Position x="86.50" z="36.00" scale="1.03"/>
      <Orientation y="6.283"/>
    </Entity>
    <Entity uid="45868144">
      <Template>nature/elm</Template>
      <Position x="82.41" z="67.29" scale="1.15"/>
      <Orientation y="2.218"/>
    </Entity>
    <Entity uid="45948982">
      <Template>nature/tussock</Template>
      <Position x="60.61" z="89.15" scale="0.95"/>
      <Orientation y="3.478"/>
    </Entity>
    <Entity uid="46031868">
      <Template>nature/tussock</Template>
      <Position x="56.14" z="74.37" scale="1.13"/>
      <Orientation y="6.279"/>
    </Entity>
    <Entity uid="46322117">
      <Template>nature/crag</Template>
      <Position x="53.25" z="11.00" height="-0.20" scale="0.88"/>
      <Orientation y="0.323"/>
    </Entity>
    <Entity uid="46612035">
      <Template>nature/tussock</Template>
      <Position x="93.16" z="86.91" scale="0.96"/>
      <Orientation y="6.110"/>
    </Entity>
    <Entity uid="46816231">
      <Template>nature/mountains</Template>
      <Position x="9.50" z="30.00" height="-3.68" scale="0.80"/>
      <Orientation y="4.189"/>
    </Entity>
    <Entity uid="47144124">
      <Template>nature/bush</Template>
      <Position x="79.68" z="75.66" scale="1.11"/>
      <Orientation y="0.578"/>
    </Entity>
    <Entity uid="47338216">
      <Template>nature/fern</Template>
      <Position x="94.44" z="74.74" scale="1.14"/>
      <Orientation y="0.005"/>
    </Entity>
    <Entity uid="47416756">
      <Template>props/wheat</Template>
      <Position x="93.00" z="45.00" scale="1.03"/>
      <Orientation y="4.587"/>
    </Entity>
    <Entity uid="47445628">
      <Template>nature/tussock</Template>
      <Position x="27.66" z="79.28" scale="1.47"/>
      <Orientation y="5.159"/>
    </Entity>
    <Entity uid="47775433">
      <Template>nature/tussock</Template>
      <Position x="88.98" z="70.26" scale="1.06"/>
      <Orientation y="3.801"/>
    </Entity>
    <Entity uid="47779803">
      <Template>nature/pebbles</Template>
      <Position x="29.46" z="71.50" scale="1.21"/>
      <Orientation y="2.454"/>
    </Entity>
    <Entity uid="47873562">
      <Template>nature/tussock</Template>
      <Position x="47.55" z="86.89" scale="0.93"/>
      <Orientation y="1.194"/>
    </Entity>
    <Entity uid="48231678">
      <Template>nature/birch</Template>
      <Position x="52.76" z="14.20" scale="0.94"/>
      <Orientation y="4.730"/>
    </Entity>
    <Entity uid="48712288">
      <Template>props/wheat</Template>
      <Position x="88.56" z="48.00" scale="1.12"/>
      <Orientation y="0.563"/>
    </Entity>
    <Entity uid="48785366">
      <Template>nature/mountains</Template>
      <Position x="43.51" z="3.91" height="-6.30" scale="1.17"/>
      <Orientation y="3.403"/>
    </Entity>
    <Entity uid="48812925">
      <Template>props/wheat</Template>
      <Position x="85.89" z="49.00" scale="0.98"/>
      <Orientation y="4.462"/>
    </Entity>
    <Entity uid="49076967">
      <Template>nature/pine</Template>
      <Position x="8.54" z="97.33" scale="1.37"/>
      <Orientation y="4.958"/>
    </Entity>
    <Entity uid="49281767">
      <Template>nature/crag</Template>
      <Position x="33.00" z="94.75" height="-0.20" scale="1.08"/>
      <Orientation y="3.011"/>
    </Entity>
    <Entity uid="49378382">
      <Template>animals/hen</Template>
      <Position x="79.00" z="25.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="49440591">
      <Template>nature/tussock</Template>
      <Position x="42.37" z="68.10" scale="1.04"/>
      <Orientation y="4.108"/>
    </Entity>
    <Entity uid="49733095">
      <Template>nature/tussock</Template>
      <Position x="66.11" z="102.90" scale="1.15"/>
      <Orientation y="1.848"/>
    </Entity>
    <Entity uid="50185100">
      <Template>nature/tussock</Template>
      <Position x="89.81" z="83.43" scale="0.93"/>
      <Orientation y="5.960"/>
    </Entity>
    <Entity uid="50263628">
      <Template>nature/pine</Template>
      <Position x="25.46" z="87.62" scale="1.39"/>
      <Orientation y="0.132"/>
    </Entity>
    <Entity uid="50489015">
      <Template>nature/tussock</Template>
      <Position x="26.52" z="79.67" scale="1.14"/>
      <Orientation y="2.929"/>
    </Entity>
    <Entity uid="50612040">
      <Template>nature/bush</Template>
      <Position x="23.65" z="82.82" scale="0.94"/>
      <Orientation y="0.805"/>
    </Entity>
    <Entity uid="51703005">
      <Template>nature/tussock</Template>
      <Position x="82.99" z="91.34" scale="1.20"/>
      <Orientation y="0.066"/>
    </Entity>
    <Entity uid="52025927">
      <Template>nature/crag</Template>
      <Position x="97.00" z="71.50" height="-0.20" scale="0.65"/>
      <Orientation y="4.760"/>
    </Entity>
    <Entity uid="52465492">
      <Template>nature/tussock</Template>
      <Position x="75.77" z="67.81" scale="1.09"/>
      <Orientation y="5.480"/>
    </Entity>
    <Entity uid="53020973">
      <Template>props/fence</Template>
      <Position x="92.56" z="50.00" scale="0.99"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="53067488">
      <Template>nature/flowers</Template>
      <Position x="76.77" z="68.10" scale="1.01"/>
      <Orientation y="1.027"/>
    </Entity>
    <Entity uid="53236812">
      <Template>nature/crag</Template>
      <Position x="71.25" z="11.50" height="-0.20" scale="0.76"/>
      <Orientation y="6.146"/>
    </Entity>
    <Entity uid="53410343">
      <Template>nature/flowers</Template>
      <Position x="35.96" z="66.83" scale="1.19"/>
      <Orientation y="1.898"/>
    </Entity>
    <Entity uid="53457982">
      <Template>nature/flowers</Template>
      <Position x="84.51" z="21.04" scale="1.08"/>
      <Orientation y="4.502"/>
    </Entity>
    <Entity uid="54276309">
      <Template>nature/tussock</Template>
      <Position x="40.94" z="32.26" scale="1.26"/>
      <Orientation y="2.500"/>
    </Entity>
    <Entity uid="54582393">
      <Template>nature/tussock</Template>
      <Position x="47.21" z="66.77" scale="0.96"/>
      <Orientation y="3.820"/>
    </Entity>
    <Entity uid="55327827">
      <Template>nature/flowers</Template>
      <Position x="42.03" z="57.67" scale="1.04"/>
      <Orientation y="1.231"/>
    </Entity>
    <Entity uid="56287891">
      <Template>nature/birch</Template>
      <Position x="86.51" z="5.71" scale="1.47"/>
      <Orientation y="4.458"/>
    </Entity>
    <Entity uid="56703487">
      <Template>nature/flowers</Template>
      <Position x="35.39" z="70.11" scale="0.93"/>
      <Orientation y="1.324"/>
    </Entity>
    <Entity uid="57125522">
      <Template>nature/tussock</Template>
      <Position x="26.82" z="33.06" scale="0.93"/>
      <Orientation y="4.377"/>
    </Entity>
    <Entity uid="57166027">
      <Template>nature/tussock</Template>
      <Position x="74.91" z="88.61" scale="1.13"/>
      <Orientation y="2.001"/>
    </Entity>
    <Entity uid="57200513">
      <Template>animals/rabbit</Template>
      <Position x="62.00" z="72.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="57982591">
      <Template>nature/pine</Template>
      <Position x="19.38" z="52.84" scale="1.31"/>
      <Orientation y="0.499"/>
    </Entity>
    <Entity uid="58071346">
      <Template>nature/reeds</Template>
      <Position x="34.80" z="16.81" scale="0.90"/>
      <Orientation y="0.421"/>
    </Entity>
    <Entity uid="58110035">
      <Template>nature/bush</Template>
      <Position x="103.29" z="42.09" scale="1.48"/>
      <Orientation y="6.204"/>
    </Entity>
    <Entity uid="58131932">
      <Template>props/wheat</Template>
      <Position x="87.67" z="47.00" scale="1.08"/>
      <Orientation y="1.282"/>
    </Entity>
    <Entity uid="58186346">
      <Template>nature/elm</Template>
      <Position x="84.78" z="77.72" scale="0.91"/>
      <Orientation y="6.210"/>
    </Entity>
    <Entity uid="58241833">
      <Template>nature/bush</Template>
      <Position x="77.49" z="77.11" scale="1.45"/>
      <Orientation y="0.759"/>
    </Entity>
    <Entity uid="58245195">
      <Template>nature/flowers</Template>
      <Position x="53.34" z="65.19" scale="1.23"/>
      <Orientation y="0.571"/>
    </Entity>
    <Entity uid="58300514">
      <Template>nature/toadstools</Template>
      <Position x="73.87" z="101.28" scale="0.87"/>
      <Orientation y="5.195"/>
    </Entity>
    <Entity uid="58784768">
      <Template>nature/tussock</Template>
      <Position x="62.43" z="72.27" scale="1.03"/>
      <Orientation y="0.271"/>
    </Entity>
    <Entity uid="58813043">
      <Template>nature/bush</Template>
      <Position x="97.00" z="90.97" scale="1.43"/>
      <Orientation y="0.603"/>
    </Entity>
    <Entity uid="59660386">
      <Template>props/cart</Template>
      <Position x="45.90" z="31.90"/>
      <Orientation y="5.061"/>
    </Entity>
    <Entity uid="59929874">
      <Template>nature/bush</Template>
      <Position x="17.28" z="80.09" scale="1.87"/>
      <Orientation y="0.235"/>
    </Entity>
    <Entity uid="60314692">
      <Template>nature/tussock</Template>
      <Position x="25.94" z="63.21" scale="1.22"/>
      <Orientation y="0.039"/>
    </Entity>
    <Entity uid="60337081">
      <Template>nature/pine</Template>
      <Position x="112.26" z="11.79" scale="1.36"/>
      <Orientation y="3.424"/>
    </Entity>
    <Entity uid="60568217">
      <Template>nature/pine</Template>
      <Position x="15.06" z="38.30" scale="1.40"/>
      <Orientation y="5.007"/>
    </Entity>
    <Entity uid="60819574">
      <Template>nature/flowers</Template>
      <Position x="35.15" z="82.44" scale="1.05"/>
      <Orientation y="2.278"/>
    </Entity>
    <Entity uid="60827442">
      <Template>nature/tussock</Template>
      <Position x="41.46" z="82.70" scale="1.03"/>
      <Orientation y="1.908"/>
    </Entity>
    <Entity uid="60853315">
      <Template>nature/tussock</Template>
      <Position x="87.61" z="91.13" scale="1.09"/>
      <Orientation y="2.704"/>
    </Entity>
    <Entity uid="61062854">
      <Template>props/sacks</Template>
      <Position x="47.49" z="31.27"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="61320303">
      <Template>props/flower_tub</Template>
      <Position x="53.73" z="26.56"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="61373103">
      <Template>props/wheat</Template>
      <Position x="87.67" z="49.00" scale="0.85"/>
      <Orientation y="0.833"/>
    </Entity>
    <Entity uid="61582612">
      <Template>nature/bush</Template>
      <Position x="27.67" z="15.93" scale="1.38"/>
      <Orientation y="4.093"/>
    </Entity>
    <Entity uid="61625200">
      <Template>nature/pine</Template>
      <Position x="114.43" z="48.47" scale="1.32"/>
      <Orientation y="3.192"/>
    </Entity>
    <Entity uid="61929793">
      <Template>nature/tussock</Template>
      <Position x="94.38" z="41.63" scale="1.18"/>
      <Orientation y="0.320"/>
    </Entity>
    <Entity uid="62496616">
      <Template>nature/pebbles</Template>
      <Position x="29.95" z="76.30" scale="1.06"/>
      <Orientation y="3.932"/>
    </Entity>
    <Entity uid="62836936">
      <Template>nature/tussock</Template>
      <Position x="54.66" z="15.54" scale="1.24"/>
      <Orientation y="5.322"/>
    </Entity>
    <Entity uid="63303474">
      <Template>nature/oak</Template>
      <Position x="81.10" z="7.11" scale="1.47"/>
      <Orientation y="3.628"/>
    </Entity>
    <Entity uid="63318467">
      <Template>nature/tussock</Template>
      <Position x="58.06" z="75.15" scale="1.03"/>
      <Orientation y="2.964"/>
    </Entity>
    <Entity uid="63628735">
      <Template>nature/toadstools</Template>
      <Position x="90.49" z="80.18" scale="1.09"/>
      <Orientation y="1.099"/>
    </Entity>
    <Entity uid="63630337">
      <Template>nature/tussock</Template>
      <Position x="80.64" z="60.51" scale="1.23"/>
      <Orientation y="1.820"/>
    </Entity>
    <Entity uid="63903474">
      <Template>nature/flowers</Template>
      <Position x="64.02" z="46.07" scale="1.06"/>
      <Orientation y="1.280"/>
    </Entity>
    <Entity uid="64857691">
      <Template>nature/flowers</Template>
      <Position x="38.45" z="89.06" scale="1.07"/>
      <Orientation y="2.556"/>
    </Entity>
    <Entity uid="65054840">
      <Template>nature/tussock</Template>
      <Position x="72.08" z="67.72" scale="1.23"/>
      <Orientation y="0.745"/>
    </Entity>
    <Entity uid="65330108">
      <Template>nature/pine</Template>
      <Position x="58.84" z="5.19" scale="1.26"/>
      <Orientation y="4.676"/>
    </Entity>
    <Entity uid="65691078">
      <Template>nature/flowers</Template>
      <Position x="57.98" z="65.81" scale="1.00"/>
      <Orientation y="1.941"/>
    </Entity>
    <Entity uid="65754235">
      <Template>nature/flowers</Template>
      <Position x="60.73" z="30.27" scale="1.14"/>
      <Orientation y="5.782"/>
    </Entity>
    <Entity uid="65959926">
      <Template>nature/pine</Template>
      <Position x="4.62" z="68.14" scale="1.49"/>
      <Orientation y="6.057"/>
    </Entity>
    <Entity uid="66063390">
      <Template>nature/toadstools</Template>
      <Position x="55.60" z="94.14" scale="0.89"/>
      <Orientation y="1.361"/>
    </Entity>
    <Entity uid="66155001">
      <Template>nature/tussock</Template>
      <Position x="33.15" z="81.06" scale="1.14"/>
      <Orientation y="5.647"/>
    </Entity>
    <Entity uid="66168819">
      <Template>nature/flowers</Template>
      <Position x="83.46" z="45.34" scale="0.92"/>
      <Orientation y="1.818"/>
    </Entity>
    <Entity uid="66309756">
      <Template>nature/flowers</Template>
      <Position x="27.46" z="79.51" scale="1.23"/>
      <Orientation y="0.911"/>
    </Entity>
    <Entity uid="67198315">
      <Template>props/hen_house</Template>
      <Position x="81.40" z="20.20"/>
      <Orientation y="5.760"/>
    </Entity>
    <Entity uid="67688943" name="Leaf1">
      <Template>things/moonleaf</Template>
      <Position x="60.00" z="71.00"/>
      <Orientation y="0.000"/>
      <Components>
        <Pickup>
          <Gives>items/moonleaf += 1, picked_1</Gives>
        </Pickup>
      </Components>
    </Entity>
    <Entity uid="67751746">
      <Template>nature/tussock</Template>
      <Position x="64.87" z="79.33" scale="1.27"/>
      <Orientation y="4.850"/>
    </Entity>
    <Entity uid="67783568">
      <Template>nature/tussock</Template>
      <Position x="91.00" z="65.88" scale="1.25"/>
      <Orientation y="0.938"/>
    </Entity>
    <Entity uid="68113792">
      <Template>animals/rabbit</Template>
      <Position x="45.00" z="75.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="68534161">
      <Template>nature/oak</Template>
      <Position x="3.26" z="25.98" scale="1.32"/>
      <Orientation y="1.986"/>
    </Entity>
    <Entity uid="68550729" name="HenYard">
      <Template>logic/marker</Template>
      <Position x="79.00" z="23.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="68623009">
      <Template>nature/tussock</Template>
      <Position x="48.03" z="79.18" scale="1.31"/>
      <Orientation y="3.173"/>
    </Entity>
    <Entity uid="68859172">
      <Template>nature/tussock</Template>
      <Position x="44.53" z="58.04" scale="0.93"/>
      <Orientation y="0.421"/>
    </Entity>
    <Entity uid="69456265">
      <Template>nature/flowers</Template>
      <Position x="66.45" z="15.91" scale="1.19"/>
      <Orientation y="3.311"/>
    </Entity>
    <Entity uid="69569067">
      <Template>nature/oak</Template>
      <Position x="27.57" z="111.12" scale="1.59"/>
      <Orientation y="1.661"/>
    </Entity>
    <Entity uid="69646931">
      <Template>nature/fern</Template>
      <Position x="86.03" z="84.99" scale="1.04"/>
      <Orientation y="1.738"/>
    </Entity>
    <Entity uid="69752318">
      <Template>nature/bush</Template>
      <Position x="43.54" z="98.41" scale="1.24"/>
      <Orientation y="3.885"/>
    </Entity>
    <Entity uid="69856797">
      <Template>nature/pine</Template>
      <Position x="90.68" z="8.52" scale="1.42"/>
      <Orientation y="0.610"/>
    </Entity>
    <Entity uid="69957418">
      <Template>nature/flowers</Template>
      <Position x="39.37" z="29.87" scale="0.94"/>
      <Orientation y="0.818"/>
    </Entity>
    <Entity uid="70007057">
      <Template>nature/reeds</Template>
      <Position x="35.13" z="17.61" scale="0.96"/>
      <Orientation y="3.281"/>
    </Entity>
    <Entity uid="70548107">
      <Template>nature/bush</Template>
      <Position x="43.55" z="14.97" scale="1.33"/>
      <Orientation y="0.656"/>
    </Entity>
    <Entity uid="70683719">
      <Template>props/wheat</Template>
      <Position x="90.33" z="46.00" scale="0.88"/>
      <Orientation y="3.902"/>
    </Entity>
    <Entity uid="70888683">
      <Template>nature/tussock</Template>
      <Position x="40.21" z="80.08" scale="1.06"/>
      <Orientation y="0.058"/>
    </Entity>
    <Entity uid="71115820">
      <Template>buildings/village_gate</Template>
      <Position x="52.00" z="61.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="71725433">
      <Template>nature/bush</Template>
      <Position x="14.68" z="43.65" scale="1.12"/>
      <Orientation y="0.761"/>
    </Entity>
    <Entity uid="71852263">
      <Template>nature/fern</Template>
      <Position x="74.85" z="101.97" scale="1.09"/>
      <Orientation y="3.391"/>
    </Entity>
    <Entity uid="71937327">
      <Template>nature/bush</Template>
      <Position x="66.20" z="14.06" scale="1.39"/>
      <Orientation y="1.885"/>
    </Entity>
    <Entity uid="71988194">
      <Template>nature/tussock</Template>
      <Position x="52.98" z="75.94" scale="0.85"/>
      <Orientation y="4.208"/>
    </Entity>
    <Entity uid="72018600">
      <Template>props/wheat</Template>
      <Position x="85.00" z="47.00" scale="1.07"/>
      <Orientation y="1.840"/>
    </Entity>
    <Entity uid="72108659">
      <Template>nature/tussock</Template>
      <Position x="87.66" z="55.93" scale="0.82"/>
      <Orientation y="3.829"/>
    </Entity>
    <Entity uid="72174328">
      <Template>nature/bush</Template>
      <Position x="33.63" z="96.90" scale="1.90"/>
      <Orientation y="4.740"/>
    </Entity>
    <Entity uid="72195728">
      <Template>nature/tussock</Template>
      <Position x="54.35" z="77.95" scale="1.19"/>
      <Orientation y="4.365"/>
    </Entity>
    <Entity uid="72372142">
      <Template>nature/maple</Template>
      <Position x="81.08" z="74.46" scale="0.92"/>
      <Orientation y="5.832"/>
    </Entity>
    <Entity uid="72479937">
      <Template>nature/bush</Template>
      <Position x="87.34" z="76.06" scale="1.18"/>
      <Orientation y="0.989"/>
    </Entity>
    <Entity uid="72648709">
      <Template>nature/tussock</Template>
      <Position x="92.42" z="64.88" scale="1.07"/>
      <Orientation y="2.655"/>
    </Entity>
    <Entity uid="72762210">
      <Template>nature/tussock</Template>
      <Position x="96.04" z="37.33" scale="0.96"/>
      <Orientation y="1.682"/>
    </Entity>
    <Entity uid="72983149">
      <Template>nature/tussock</Template>
      <Position x="35.31" z="70.63" scale="1.05"/>
      <Orientation y="5.135"/>
    </Entity>
    <Entity uid="73336522">
      <Template>nature/toadstools</Template>
      <Position x="93.04" z="78.10" scale="1.10"/>
      <Orientation y="2.480"/>
    </Entity>
    <Entity uid="73777643">
      <Template>nature/tussock</Template>
      <Position x="27.24" z="68.27" scale="1.13"/>
      <Orientation y="2.940"/>
    </Entity>
    <Entity uid="73960067">
      <Template>nature/flowers</Template>
      <Position x="25.62" z="51.00" scale="1.25"/>
      <Orientation y="3.112"/>
    </Entity>
    <Entity uid="74458557">
      <Template>nature/flowers</Template>
      <Position x="41.35" z="63.95" scale="1.29"/>
      <Orientation y="3.595"/>
    </Entity>
    <Entity uid="74860888">
      <Template>nature/tussock</Template>
      <Position x="91.91" z="52.21" scale="1.11"/>
      <Orientation y="0.799"/>
    </Entity>
    <Entity uid="75163668">
      <Template>props/wheat</Template>
      <Position x="89.44" z="45.00" scale="0.88"/>
      <Orientation y="2.006"/>
    </Entity>
    <Entity uid="75583960">
      <Template>nature/crag</Template>
      <Position x="88.75" z="16.00" height="-0.20" scale="0.75"/>
      <Orientation y="5.126"/>
    </Entity>
    <Entity uid="75642678">
      <Template>props/flower_tub</Template>
      <Position x="24.94" z="42.80"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="75757717">
      <Template>nature/pine</Template>
      <Position x="114.54" z="109.43" scale="1.42"/>
      <Orientation y="0.474"/>
    </Entity>
    <Entity uid="75800593">
      <Template>nature/tussock</Template>
      <Position x="55.52" z="74.81" scale="1.29"/>
      <Orientation y="1.978"/>
    </Entity>
    <Entity uid="76216253">
      <Template>nature/tussock</Template>
      <Position x="35.65" z="73.78" scale="1.29"/>
      <Orientation y="5.478"/>
    </Entity>
    <Entity uid="76399389">
      <Template>nature/tussock</Template>
      <Position x="65.04" z="65.80" scale="1.38"/>
      <Orientation y="5.771"/>
    </Entity>
    <Entity uid="76649300">
      <Template>nature/pine</Template>
      <Position x="95.83" z="82.63" scale="0.98"/>
      <Orientation y="1.536"/>
    </Entity>
    <Entity uid="76676890">
      <Template>nature/pine</Template>
      <Position x="15.02" z="107.27" scale="1.44"/>
      <Orientation y="0.168"/>
    </Entity>
    <Entity uid="76829734">
      <Template>nature/bush</Template>
      <Position x="75.29" z="70.87" scale="0.95"/>
      <Orientation y="3.519"/>
    </Entity>
    <Entity uid="76912091">
      <Template>props/wheat</Template>
      <Position x="85.00" z="49.00" scale="1.14"/>
      <Orientation y="5.298"/>
    </Entity>
    <Entity uid="77098734" name="FromHouse">
      <Template>logic/marker</Template>
      <Position x="59.27" z="44.73"/>
      <Orientation y="3.403"/>
    </Entity>
    <Entity uid="77450101">
      <Template>nature/flowers</Template>
      <Position x="81.67" z="49.61" scale="1.03"/>
      <Orientation y="1.337"/>
    </Entity>
    <Entity uid="77487110">
      <Template>nature/tussock</Template>
      <Position x="47.50" z="80.13" scale="1.39"/>
      <Orientation y="5.978"/>
    </Entity>
    <Entity uid="77966303">
      <Template>nature/bush</Template>
      <Position x="100.70" z="15.50" scale="1.47"/>
      <Orientation y="2.004"/>
    </Entity>
    <Entity uid="78129797">
      <Template>nature/elm</Template>
      <Position x="78.53" z="78.12" scale="0.98"/>
      <Orientation y="3.860"/>
    </Entity>
    <Entity uid="78243188">
      <Template>nature/tussock</Template>
      <Position x="51.06" z="74.48" scale="1.14"/>
      <Orientation y="0.981"/>
    </Entity>
    <Entity uid="78286769">
      <Template>nature/tussock</Template>
      <Position x="61.66" z="100.47" scale="1.32"/>
      <Orientation y="3.959"/>
    </Entity>
    <Entity uid="78730410">
      <Template>props/stone_wall</Template>
      <Position x="67.80" z="61.75" scale="0.97"/>
      <Orientation y="3.082"/>
    </Entity>
    <Entity uid="78806284">
      <Template>nature/bush</Template>
      <Position x="41.84" z="9.44" scale="1.90"/>
      <Orientation y="0.794"/>
    </Entity>
    <Entity uid="79235613">
      <Template>nature/tussock</Template>
      <Position x="36.10" z="74.84" scale="1.41"/>
      <Orientation y="3.658"/>
    </Entity>
    <Entity uid="79642496">
      <Template>nature/stump</Template>
      <Position x="57.00" z="86.50"/>
      <Orientation y="4.146"/>
    </Entity>
    <Entity uid="79664610">
      <Template>nature/fern</Template>
      <Position x="91.07" z="98.74" scale="1.07"/>
      <Orientation y="1.596"/>
    </Entity>
    <Entity uid="80789886">
      <Template>nature/pebbles</Template>
      <Position x="35.31" z="25.74" scale="1.56"/>
      <Orientation y="1.859"/>
    </Entity>
    <Entity uid="81137393">
      <Template>nature/tussock</Template>
      <Position x="74.89" z="64.34" scale="1.45"/>
      <Orientation y="0.646"/>
    </Entity>
    <Entity uid="81188983">
      <Template>nature/tussock</Template>
      <Position x="25.67" z="42.93" scale="1.31"/>
      <Orientation y="0.643"/>
    </Entity>
    <Entity uid="81695834">
      <Template>nature/tussock</Template>
      <Position x="26.27" z="82.36" scale="1.43"/>
      <Orientation y="1.187"/>
    </Entity>
    <Entity uid="81696337">
      <Template>nature/birch</Template>
      <Position x="98.79" z="43.51" scale="1.14"/>
      <Orientation y="1.134"/>
    </Entity>
    <Entity uid="81766299">
      <Template>nature/flowers</Template>
      <Position x="38.55" z="74.39" scale="1.21"/>
      <Orientation y="5.070"/>
    </Entity>
    <Entity uid="81967419">
      <Template>props/wheat</Template>
      <Position x="86.78" z="44.00" scale="0.93"/>
      <Orientation y="5.129"/>
    </Entity>
    <Entity uid="82047409">
      <Template>nature/tussock</Template>
      <Position x="90.47" z="64.16" scale="0.98"/>
      <Orientation y="5.442"/>
    </Entity>
    <Entity uid="82445140">
      <Template>props/wheat</Template>
      <Position x="90.33" z="48.00" scale="0.94"/>
      <Orientation y="2.758"/>
    </Entity>
    <Entity uid="82512513">
      <Template>nature/crag</Template>
      <Position x="56.25" z="11.00" height="-0.20" scale="0.81"/>
      <Orientation y="0.341"/>
    </Entity>
    <Entity uid="82653462">
      <Template>nature/tussock</Template>
      <Position x="36.56" z="82.70" scale="1.08"/>
      <Orientation y="4.457"/>
    </Entity>
    <Entity uid="82940142">
      <Template>nature/pebbles</Template>
      <Position x="28.12" z="81.42" scale="2.15"/>
      <Orientation y="5.963"/>
    </Entity>
    <Entity uid="82969586">
      <Template>nature/pine</Template>
      <Position x="113.97" z="60.84" scale="1.38"/>
      <Orientation y="6.036"/>
    </Entity>
    <Entity uid="83605336">
      <Template>nature/tussock</Template>
      <Position x="54.98" z="72.82" scale="1.36"/>
      <Orientation y="3.760"/>
    </Entity>
    <Entity uid="83755245">
      <Template>nature/tussock</Template>
      <Position x="86.81" z="86.49" scale="1.15"/>
      <Orientation y="1.553"/>
    </Entity>
    <Entity uid="83857853">
      <Template>nature/tussock</Template>
      <Position x="26.18" z="85.17" scale="0.98"/>
      <Orientation y="0.952"/>
    </Entity>
    <Entity uid="84065864">
      <Template>nature/pebbles</Template>
      <Position x="35.77" z="47.30" scale="1.54"/>
      <Orientation y="4.540"/>
    </Entity>
    <Entity uid="84214638">
      <Template>animals/rabbit</Template>
      <Position x="41.50" z="75.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="84218975">
      <Template>nature/tussock</Template>
      <Position x="55.44" z="74.77" scale="1.05"/>
      <Orientation y="4.514"/>
    </Entity>
    <Entity uid="84254472">
      <Template>nature/crag</Template>
      <Position x="74.25" z="11.50" height="-0.20" scale="0.75"/>
      <Orientation y="6.062"/>
    </Entity>
    <Entity uid="84609267">
      <Template>nature/bush</Template>
      <Position x="56.68" z="8.60" scale="1.93"/>
      <Orientation y="0.547"/>
    </Entity>
    <Entity uid="84618439">
      <Template>nature/tussock</Template>
      <Position x="46.31" z="58.52" scale="0.94"/>
      <Orientation y="1.489"/>
    </Entity>
    <Entity uid="84635558" name="Home2">
      <Template>logic/haunt</Template>
      <Position x="55.79" z="27.54"/>
      <Orientation y="6.109"/>
      <Components>
        <Haunt>
          <IsIndoors>true</IsIndoors>
        </Haunt>
      </Components>
    </Entity>
    <Entity uid="84675312">
      <Template>nature/fern</Template>
      <Position x="82.43" z="74.91" scale="1.18"/>
      <Orientation y="6.214"/>
    </Entity>
    <Entity uid="84819862">
      <Template>nature/maple</Template>
      <Position x="89.01" z="66.50" scale="0.93"/>
      <Orientation y="3.484"/>
    </Entity>
    <Entity uid="85528946">
      <Template>nature/crag</Template>
      <Position x="19.75" z="60.25" height="-0.20" scale="0.74"/>
      <Orientation y="2.096"/>
    </Entity>
    <Entity uid="85730202">
      <Template>nature/flowers</Template>
      <Position x="46.40" z="72.66" scale="1.11"/>
      <Orientation y="2.259"/>
    </Entity>
    <Entity uid="85816111">
      <Template>nature/oak</Template>
      <Position x="74.39" z="114.76" scale="1.25"/>
      <Orientation y="4.705"/>
    </Entity>
    <Entity uid="86128216">
      <Template>nature/flowers</Template>
      <Position x="40.88" z="57.35" scale="1.09"/>
      <Orientation y="0.948"/>
    </Entity>
    <Entity uid="86253642">
      <Template>props/cabbage</Template>
      <Position x="90.71" z="41.00" scale="1.00"/>
      <Orientation y="3.675"/>
    </Entity>
    <Entity uid="86287749">
      <Template>nature/fern</Template>
      <Position x="82.97" z="70.91" scale="0.86"/>
      <Orientation y="4.002"/>
    </Entity>
    <Entity uid="86387710">
      <Template>nature/tussock</Template>
      <Position x="93.39" z="73.19" scale="1.05"/>
      <Orientation y="5.002"/>
    </Entity>
    <Entity uid="86666777">
      <Template>nature/tussock</Template>
      <Position x="38.77" z="62.30" scale="1.37"/>
      <Orientation y="3.735"/>
    </Entity>
    <Entity uid="86756966">
      <Template>nature/tussock</Template>
      <Position x="45.19" z="66.08" scale="1.20"/>
      <Orientation y="0.298"/>
    </Entity>
    <Entity uid="86968507" name="Tobin">
      <Template>people/tobin</Template>
      <Position x="49.70" z="29.49"/>
      <Orientation y="0.262"/>
    </Entity>
    <Entity uid="87021949">
      <Template>nature/bush</Template>
      <Position x="54.84" z="85.21" scale="1.29"/>
      <Orientation y="3.431"/>
    </Entity>
    <Entity uid="87043667">
      <Template>nature/crag</Template>
      <Position x="19.00" z="78.25" height="-0.20" scale="1.21"/>
      <Orientation y="2.079"/>
    </Entity>
    <Entity uid="87275650">
      <Template>nature/flowers</Template>
      <Position x="40.59" z="88.82" scale="1.20"/>
      <Orientation y="4.459"/>
    </Entity>
    <Entity uid="87500948">
      <Template>nature/tussock</Template>
      <Position x="61.77" z="75.91" scale="1.29"/>
      <Orientation y="1.461"/>
    </Entity>
    <Entity uid="88510270">
      <Template>nature/flowers</Template>
      <Position x="17.29" z="43.55" scale="1.30"/>
      <Orientation y="0.731"/>
    </Entity>
    <Entity uid="88618781">
      <Template>animals/rabbit</Template>
      <Position x="58.50" z="72.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="89053139">
      <Template>nature/crag</Template>
      <Position x="98.00" z="17.00" height="-0.20" scale="0.94"/>
      <Orientation y="-0.238"/>
    </Entity>
    <Entity uid="89209715">
      <Template>nature/flowers</Template>
      <Position x="27.12" z="76.99" scale="1.16"/>
      <Orientation y="3.513"/>
    </Entity>
    <Entity uid="89246261">
      <Template>props/flower_tub</Template>
      <Position x="45.00" z="34.20"/>
      <Orientation y="6.168"/>
    </Entity>
    <Entity uid="89287077">
      <Template>nature/pebbles</Template>
      <Position x="31.34" z="38.50" scale="1.26"/>
      <Orientation y="1.267"/>
    </Entity>
    <Entity uid="89329042">
      <Template>nature/pine</Template>
      <Position x="2.56" z="10.68" scale="1.73"/>
      <Orientation y="5.473"/>
    </Entity>
    <Entity uid="89509660">
      <Template>props/signpost</Template>
      <Position x="80.50" z="86.50"/>
      <Orientation y="1.920"/>
    </Entity>
    <Entity uid="90064940">
      <Template>nature/fern</Template>
      <Position x="90.21" z="90.36" scale="1.16"/>
      <Orientation y="3.311"/>
    </Entity>
    <Entity uid="90175112">
      <Template>props/cabbage</Template>
      <Position x="86.14" z="40.00" scale="1.04"/>
      <Orientation y="2.138"/>
    </Entity>
    <Entity uid="90779233">
      <Template>nature/bush</Template>
      <Position x="74.93" z="14.86" scale="1.39"/>
      <Orientation y="4.304"/>
    </Entity>
    <Entity uid="90805635">
      <Template>nature/fern</Template>
      <Position x="90.77" z="74.10" scale="0.87"/>
      <Orientation y="3.901"/>
    </Entity>
    <Entity uid="90842890">
      <Template>nature/tussock</Template>
      <Position x="44.88" z="72.42" scale="1.39"/>
      <Orientation y="2.267"/>
    </Entity>
    <Entity uid="91406918">
      <Template>nature/bush</Template>
      <Position x="82.89" z="79.48" scale="1.24"/>
      <Orientation y="5.713"/>
    </Entity>
    <Entity uid="91625904">
      <Template>nature/flowers</Template>
      <Position x="68.84" z="49.48" scale="1.28"/>
      <Orientation y="1.122"/>
    </Entity>
    <Entity uid="92338070">
      <Template>nature/crag</Template>
      <Position x="67.25" z="105.25" height="-0.20" scale="1.02"/>
      <Orientation y="2.858"/>
    </Entity>
    <Entity uid="92491905">
      <Template>nature/crag</Template>
      <Position x="99.25" z="93.00" height="-0.20" scale="1.23"/>
      <Orientation y="4.139"/>
    </Entity>
    <Entity uid="92982702" name="Herb3">
      <Template>logic/marker</Template>
      <Position x="67.00" z="99.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="93845730">
      <Template>buildings/lantern_tower</Template>
      <Position x="71.00" z="39.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="93946121">
      <Template>nature/tussock</Template>
      <Position x="93.67" z="78.97" scale="0.98"/>
      <Orientation y="3.435"/>
    </Entity>
    <Entity uid="94242138">
      <Template>nature/toadstools</Template>
      <Position x="90.94" z="68.90" scale="1.00"/>
      <Orientation y="4.181"/>
    </Entity>
    <Entity uid="94283738">
      <Template>nature/tussock</Template>
      <Position x="38.38" z="90.90" scale="1.09"/>
      <Orientation y="6.185"/>
    </Entity>
    <Entity uid="94967700">
      <Template>nature/flowers</Template>
      <Position x="46.25" z="57.91" scale="1.07"/>
      <Orientation y="3.824"/>
    </Entity>
    <Entity uid="94969543">
      <Template>nature/bush</Template>
      <Position x="40.61" z="14.92" scale="1.17"/>
      <Orientation y="5.595"/>
    </Entity>
    <Entity uid="95112575">
      <Template>nature/tussock</Template>
      <Position x="82.07" z="58.50" scale="0.86"/>
      <Orientation y="3.594"/>
    </Entity>
    <Entity uid="95279459">
      <Template>nature/tussock</Template>
      <Position x="54.58" z="84.12" scale="1.16"/>
      <Orientation y="3.881"/>
    </Entity>
    <Entity uid="95360789">
      <Template>nature/bush</Template>
      <Position x="89.68" z="68.59" scale="0.86"/>
      <Orientation y="6.233"/>
    </Entity>
    <Entity uid="96045185">
      <Template>nature/tussock</Template>
      <Position x="69.40" z="44.95" scale="1.29"/>
      <Orientation y="5.027"/>
    </Entity>
    <Entity uid="96060960">
      <Template>nature/tussock</Template>
      <Position x="88.80" z="92.73" scale="0.95"/>
      <Orientation y="4.503"/>
    </Entity>
    <Entity uid="96195800">
      <Template>nature/bush</Template>
      <Position x="74.67" z="13.83" scale="1.20"/>
      <Orientation y="3.228"/>
    </Entity>
    <Entity uid="96260526">
      <Template>nature/birch</Template>
      <Position x="107.06" z="76.80" scale="1.30"/>
      <Orientation y="3.596"/>
    </Entity>
    <Entity uid="96428648">
      <Template>nature/elm</Template>
      <Position x="70.87" z="101.35" scale="1.09"/>
      <Orientation y="5.264"/>
    </Entity>
    <Entity uid="96739959">
      <Template>nature/tussock</Template>
      <Position x="25.77" z="81.20" scale="1.25"/>
      <Orientation y="4.701"/>
    </Entity>
    <Entity uid="96808570">
      <Template>nature/tussock</Template>
      <Position x="36.76" z="72.11" scale="1.25"/>
      <Orientation y="4.321"/>
    </Entity>
    <Entity uid="96821926">
      <Template>nature/toadstools</Template>
      <Position x="94.95" z="91.61" scale="0.88"/>
      <Orientation y="1.695"/>
    </Entity>
    <Entity uid="96863141">
      <Template>props/cabbage</Template>
      <Position x="87.29" z="40.00" scale="1.03"/>
      <Orientation y="1.758"/>
    </Entity>
    <Entity uid="97017856">
      <Template>nature/tussock</Template>
      <Position x="75.92" z="32.86" scale="0.88"/>
      <Orientation y="2.893"/>
    </Entity>
    <Entity uid="97288648">
      <Template>nature/crag</Template>
      <Position x="98.00" z="74.50" height="-0.20" scale="0.76"/>
      <Orientation y="4.515"/>
    </Entity>
    <Entity uid="97355742">
      <Template>nature/pine</Template>
      <Position x="113.16" z="28.30" scale="1.42"/>
      <Orientation y="2.260"/>
    </Entity>
    <Entity uid="97684350">
      <Template>nature/bush</Template>
      <Position x="40.01" z="91.14" scale="1.17"/>
      <Orientation y="1.849"/>
    </Entity>
    <Entity uid="97743825">
      <Template>nature/tussock</Template>
      <Position x="75.45" z="66.68" scale="1.13"/>
      <Orientation y="4.181"/>
    </Entity>
    <Entity uid="98151661">
      <Template>nature/pebbles</Template>
      <Position x="31.74" z="91.02" scale="2.05"/>
      <Orientation y="3.728"/>
    </Entity>
    <Entity uid="98295508">
      <Template>nature/bush</Template>
      <Position x="21.94" z="93.14" scale="1.32"/>
      <Orientation y="2.093"/>
    </Entity>
    <Entity uid="98696704">
      <Template>nature/tussock</Template>
      <Position x="87.53" z="88.75" scale="1.27"/>
      <Orientation y="4.533"/>
    </Entity>
    <Entity uid="98763466">
      <Template>nature/pine</Template>
      <Position x="19.38" z="108.12" scale="1.38"/>
      <Orientation y="5.600"/>
    </Entity>
    <Entity uid="98958233">
      <Template>nature/pine</Template>
      <Position x="2.03" z="49.01" scale="1.77"/>
      <Orientation y="0.496"/>
    </Entity>
    <Entity uid="99294661">
      <Template>props/fence</Template>
      <Position x="81.95" z="26.50" scale="1.00"/>
      <Orientation y="6.283"/>
    </Entity>
    <Entity uid="99338372">
      <Template>nature/pine</Template>
      <Position x="105.47" z="64.60" scale="1.33"/>
      <Orientation y="5.711"/>
    </Entity>
    <Entity uid="99738996">
      <Template>nature/bush</Template>
      <Position x="24.74" z="69.13" scale="0.94"/>
      <Orientation y="5.373"/>
    </Entity>
    <Entity uid="99790344">
      <Template>nature/birch</Template>
      <Position x="110.82" z="49.58" scale="1.55"/>
      <Orientation y="5.317"/>
    </Entity>
    <Entity uid="100197436">
      <Template>nature/pine</Template>
      <Position x="113.84" z="102.41" scale="1.60"/>
      <Orientation y="2.299"/>
    </Entity>
    <Entity uid="100431368">
      <Template>nature/pine</Template>
      <Position x="17.43" z="12.48" scale="1.49"/>
      <Orientation y="5.885"/>
    </Entity>
    <Entity uid="100566594">
      <Template>nature/flowers</Template>
      <Position x="46.87" z="59.13" scale="1.24"/>
      <Orientation y="3.951"/>
    </Entity>
    <Entity uid="100680777">
      <Template>nature/tussock</Template>
      <Position x="36.39" z="88.20" scale="0.89"/>
      <Orientation y="4.405"/>
    </Entity>
    <Entity uid="101025996" name="Start">
      <Template>logic/marker</Template>
      <Position x="24.50" z="37.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="101176268">
      <Template>nature/bush</Template>
      <Position x="67.57" z="13.60" scale="0.96"/>
      <Orientation y="2.126"/>
    </Entity>
    <Entity uid="101305870">
      <Template>nature/mountains</Template>
      <Position x="3.91" z="72.49" height="-12.95" scale="1.22"/>
      <Orientation y="4.974"/>
    </Entity>
    <Entity uid="101580499">
      <Template>nature/pebbles</Template>
      <Position x="27.43" z="91.42" scale="1.04"/>
      <Orientation y="2.298"/>
    </Entity>
    <Entity uid="101769427" name="Garden">
      <Template>logic/haunt</Template>
      <Position x="76.00" z="54.00"/>
      <Orientation y="0.000"/>
      <Components>
        <Haunt>
          <Animation>work</Animation>
        </Haunt>
      </Components>
    </Entity>
    <Entity uid="101795094">
      <Template>props/stone_wall</Template>
      <Position x="62.20" z="61.42" scale="0.97"/>
      <Orientation y="3.082"/>
    </Entity>
    <Entity uid="101980800">
      <Template>nature/pine</Template>
      <Position x="96.96" z="8.11" scale="1.36"/>
      <Orientation y="3.291"/>
    </Entity>
    <Entity uid="102088297">
      <Template>nature/tussock</Template>
      <Position x="35.42" z="69.60" scale="0.85"/>
      <Orientation y="6.029"/>
    </Entity>
    <Entity uid="102784926">
      <Template>nature/fern</Template>
      <Position x="94.04" z="88.13" scale="1.15"/>
      <Orientation y="3.070"/>
    </Entity>
    <Entity uid="103243122">
      <Template>nature/tussock</Template>
      <Position x="89.92" z="80.73" scale="1.38"/>
      <Orientation y="2.400"/>
    </Entity>
    <Entity uid="103648021">
      <Template>nature/flowers</Template>
      <Position x="34.10" z="86.56" scale="0.95"/>
      <Orientation y="5.970"/>
    </Entity>
    <Entity uid="103702258">
      <Template>nature/tussock</Template>
      <Position x="27.50" z="72.36" scale="1.22"/>
      <Orientation y="3.456"/>
    </Entity>
    <Entity uid="104070152">
      <Template>props/washing</Template>
      <Position x="42.50" z="54.50"/>
      <Orientation y="2.793"/>
    </Entity>
    <Entity uid="104199391">
      <Template>nature/tussock</Template>
      <Position x="38.84" z="63.71" scale="0.85"/>
      <Orientation y="4.330"/>
    </Entity>
    <Entity uid="104233624">
      <Template>nature/tussock</Template>
      <Position x="94.77" z="42.42" scale="0.82"/>
      <Orientation y="1.974"/>
    </Entity>
    <Entity uid="104879283">
      <Template>props/barrel</Template>
      <Position x="60.30" z="25.60"/>
      <Orientation y="4.630"/>
    </Entity>
    <Entity uid="105006497">
      <Template>props/herb_bed</Template>
      <Position x="78.50" z="52.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="105626046">
      <Template>nature/flowers</Template>
      <Position x="90.85" z="31.71" scale="0.94"/>
      <Orientation y="2.817"/>
    </Entity>
    <Entity uid="105747818">
      <Template>nature/toadstools</Template>
      <Position x="86.37" z="66.14" scale="1.07"/>
      <Orientation y="4.259"/>
    </Entity>
    <Entity uid="106037229">
      <Template>nature/tussock</Template>
      <Position x="64.06" z="77.21" scale="1.49"/>
      <Orientation y="0.608"/>
    </Entity>
    <Entity uid="106736810">
      <Template>nature/reeds</Template>
      <Position x="31.63" z="32.55" scale="1.06"/>
      <Orientation y="4.389"/>
    </Entity>
    <Entity uid="106824654">
      <Template>nature/flowers</Template>
      <Position x="53.76" z="52.34" scale="1.08"/>
      <Orientation y="2.032"/>
    </Entity>
    <Entity uid="106942411">
      <Template>nature/flowers</Template>
      <Position x="40.99" z="27.19" scale="0.97"/>
      <Orientation y="1.222"/>
    </Entity>
    <Entity uid="107240306">
      <Template>nature/flowers</Template>
      <Position x="22.44" z="33.40" scale="0.91"/>
      <Orientation y="4.646"/>
    </Entity>
    <Entity uid="107638771">
      <Template>props/haystack</Template>
      <Position x="89.00" z="53.00"/>
      <Orientation y="5.209"/>
    </Entity>
    <Entity uid="108069028">
      <Template>nature/tussock</Template>
      <Position x="34.96" z="78.41" scale="1.18"/>
      <Orientation y="6.215"/>
    </Entity>
    <Entity uid="108374361">
      <Template>nature/bush</Template>
      <Position x="101.44" z="34.80" scale="1.29"/>
      <Orientation y="2.351"/>
    </Entity>
    <Entity uid="108624517">
      <Template>nature/pine</Template>
      <Position x="17.33" z="28.29" scale="0.97"/>
      <Orientation y="3.666"/>
    </Entity>
    <Entity uid="108740864">
      <Template>nature/bush</Template>
      <Position x="97.23" z="86.78" scale="1.11"/>
      <Orientation y="0.095"/>
    </Entity>
    <Entity uid="108881876">
      <Template>nature/pine</Template>
      <Position x="77.44" z="14.72" scale="1.04"/>
      <Orientation y="2.445"/>
    </Entity>
    <Entity uid="109364752">
      <Template>nature/fern</Template>
      <Position x="83.63" z="67.17" scale="0.87"/>
      <Orientation y="5.986"/>
    </Entity>
    <Entity uid="110189769">
      <Template>nature/tussock</Template>
      <Position x="70.34" z="14.15" scale="0.92"/>
      <Orientation y="3.247"/>
    </Entity>
    <Entity uid="110190095">
      <Template>nature/tussock</Template>
      <Position x="71.49" z="98.01" scale="0.91"/>
      <Orientation y="1.683"/>
    </Entity>
    <Entity uid="110426035">
      <Template>nature/flowers</Template>
      <Position x="36.09" z="58.77" scale="0.91"/>
      <Orientation y="0.156"/>
    </Entity>
    <Entity uid="110433112">
      <Template>nature/tussock</Template>
      <Position x="93.61" z="72.19" scale="1.03"/>
      <Orientation y="3.605"/>
    </Entity>
    <Entity uid="110807035">
      <Template>props/stone_wall</Template>
      <Position x="38.86" z="60.65" scale="0.98"/>
      <Orientation y="6.248"/>
    </Entity>
    <Entity uid="110948025">
      <Template>props/lamp_post</Template>
      <Position x="75.00" z="28.40"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="111695521">
      <Template>nature/flowers</Template>
      <Position x="28.08" z="76.20" scale="1.17"/>
      <Orientation y="3.470"/>
    </Entity>
    <Entity uid="111728218">
      <Template>nature/tussock</Template>
      <Position x="52.50" z="87.62" scale="0.84"/>
      <Orientation y="1.169"/>
    </Entity>
    <Entity uid="112173061">
      <Template>nature/pine</Template>
      <Position x="12.80" z="73.14" scale="1.57"/>
      <Orientation y="4.779"/>
    </Entity>
    <Entity uid="112199460">
      <Template>props/stone_wall</Template>
      <Position x="73.44" z="61.94" scale="0.99"/>
      <Orientation y="3.185"/>
    </Entity>
    <Entity uid="112412571">
      <Template>nature/tussock</Template>
      <Position x="60.76" z="79.76" scale="0.81"/>
      <Orientation y="2.132"/>
    </Entity>
    <Entity uid="112421475">
      <Template>nature/bush</Template>
      <Position x="64.31" z="107.78" scale="1.50"/>
      <Orientation y="4.067"/>
    </Entity>
    <Entity uid="113236350">
      <Template>nature/toadstools</Template>
      <Position x="82.75" z="88.26" scale="1.09"/>
      <Orientation y="1.158"/>
    </Entity>
    <Entity uid="114066395">
      <Template>props/bunting</Template>
      <Position x="51.30" z="54.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="114208319">
      <Template>nature/pine</Template>
      <Position x="98.74" z="4.77" scale="1.76"/>
      <Orientation y="3.338"/>
    </Entity>
    <Entity uid="114751373">
      <Template>nature/tussock</Template>
      <Position x="93.25" z="68.25" scale="0.88"/>
      <Orientation y="3.991"/>
    </Entity>
    <Entity uid="115399451">
      <Template>nature/bush</Template>
      <Position x="55.16" z="99.60" scale="0.88"/>
      <Orientation y="5.107"/>
    </Entity>
    <Entity uid="115536872">
      <Template>nature/flowers</Template>
      <Position x="44.25" z="62.89" scale="1.12"/>
      <Orientation y="1.784"/>
    </Entity>
    <Entity uid="115733022">
      <Template>nature/bush</Template>
      <Position x="62.53" z="14.03" scale="1.10"/>
      <Orientation y="4.974"/>
    </Entity>
    <Entity uid="115857279">
      <Template>nature/tussock</Template>
      <Position x="55.62" z="69.22" scale="1.33"/>
      <Orientation y="1.218"/>
    </Entity>
    <Entity uid="116040681">
      <Template>nature/fern</Template>
      <Position x="80.50" z="76.79" scale="1.14"/>
      <Orientation y="5.278"/>
    </Entity>
    <Entity uid="116203963">
      <Template>nature/tussock</Template>
      <Position x="74.02" z="63.36" scale="1.33"/>
      <Orientation y="3.772"/>
    </Entity>
    <Entity uid="116649878">
      <Template>nature/tussock</Template>
      <Position x="46.46" z="78.32" scale="1.25"/>
      <Orientation y="6.022"/>
    </Entity>
    <Entity uid="116965280">
      <Template>nature/tussock</Template>
      <Position x="93.23" z="79.53" scale="0.85"/>
      <Orientation y="4.167"/>
    </Entity>
    <Entity uid="117251989">
      <Template>nature/tussock</Template>
      <Position x="49.67" z="88.33" scale="1.00"/>
      <Orientation y="3.009"/>
    </Entity>
    <Entity uid="117337026">
      <Template>nature/crag</Template>
      <Position x="23.25" z="91.50" height="-0.20" scale="1.10"/>
      <Orientation y="2.196"/>
    </Entity>
    <Entity uid="117337163">
      <Template>nature/toadstools</Template>
      <Position x="67.38" z="101.06" scale="0.99"/>
      <Orientation y="0.882"/>
    </Entity>
    <Entity uid="117452489">
      <Template>nature/bush</Template>
      <Position x="91.18" z="62.77" scale="0.95"/>
      <Orientation y="2.014"/>
    </Entity>
    <Entity uid="117541571">
      <Template>nature/fern</Template>
      <Position x="80.19" z="65.15" scale="0.94"/>
      <Orientation y="2.514"/>
    </Entity>
    <Entity uid="117773778">
      <Template>nature/tussock</Template>
      <Position x="59.94" z="65.18" scale="1.12"/>
      <Orientation y="0.206"/>
    </Entity>
    <Entity uid="118196200">
      <Template>nature/tussock</Template>
      <Position x="78.86" z="90.08" scale="0.95"/>
      <Orientation y="1.061"/>
    </Entity>
    <Entity uid="118313863">
      <Template>nature/bush</Template>
      <Position x="58.05" z="100.49" scale="1.39"/>
      <Orientation y="3.135"/>
    </Entity>
    <Entity uid="118378482">
      <Template>nature/bush</Template>
      <Position x="33.88" z="9.26" scale="1.71"/>
      <Orientation y="4.986"/>
    </Entity>
    <Entity uid="118532366">
      <Template>nature/tussock</Template>
      <Position x="46.50" z="70.02" scale="1.34"/>
      <Orientation y="3.682"/>
    </Entity>
    <Entity uid="118793172">
      <Template>nature/bush</Template>
      <Position x="10.78" z="47.70" scale="1.59"/>
      <Orientation y="3.689"/>
    </Entity>
    <Entity uid="119011989">
      <Template>nature/tussock</Template>
      <Position x="40.18" z="89.29" scale="1.28"/>
      <Orientation y="4.680"/>
    </Entity>
    <Entity uid="119065967">
      <Template>nature/tussock</Template>
      <Position x="39.16" z="88.73" scale="1.06"/>
      <Orientation y="4.718"/>
    </Entity>
    <Entity uid="119066300">
      <Template>nature/tussock</Template>
      <Position x="73.95" z="97.87" scale="1.17"/>
      <Orientation y="1.607"/>
    </Entity>
    <Entity uid="119235167">
      <Template>nature/tussock</Template>
      <Position x="62.93" z="20.77" scale="1.39"/>
      <Orientation y="1.602"/>
    </Entity>
    <Entity uid="119407321">
      <Template>nature/fern</Template>
      <Position x="78.07" z="67.81" scale="0.89"/>
      <Orientation y="2.375"/>
    </Entity>
    <Entity uid="119939431">
      <Template>nature/toadstools</Template>
      <Position x="54.13" z="87.78" scale="1.04"/>
      <Orientation y="0.411"/>
    </Entity>
    <Entity uid="120152640">
      <Template>nature/flowers</Template>
      <Position x="39.88" z="33.34" scale="1.22"/>
      <Orientation y="5.722"/>
    </Entity>
    <Entity uid="120163886">
      <Template>nature/crag</Template>
      <Position x="99.50" z="85.25" height="-0.20" scale="1.05"/>
      <Orientation y="4.586"/>
    </Entity>
    <Entity uid="120245646">
      <Template>nature/tussock</Template>
      <Position x="34.60" z="57.42" scale="1.27"/>
      <Orientation y="5.416"/>
    </Entity>
    <Entity uid="120302666">
      <Template>nature/pine</Template>
      <Position x="98.26" z="49.99" scale="1.49"/>
      <Orientation y="5.470"/>
    </Entity>
    <Entity uid="120708617">
      <Template>nature/mountains</Template>
      <Position x="30.00" z="106.50" height="-12.47" scale="0.76"/>
      <Orientation y="5.760"/>
    </Entity>
    <Entity uid="120879277">
      <Template>nature/pine</Template>
      <Position x="46.02" z="111.87" scale="1.45"/>
      <Orientation y="0.767"/>
    </Entity>
    <Entity uid="121323307">
      <Template>nature/bush</Template>
      <Position x="68.22" z="73.83" scale="1.24"/>
      <Orientation y="3.403"/>
    </Entity>
    <Entity uid="121660146">
      <Template>nature/tussock</Template>
      <Position x="38.76" z="15.19" scale="1.04"/>
      <Orientation y="5.950"/>
    </Entity>
    <Entity uid="121727145">
      <Template>props/fence</Template>
      <Position x="83.40" z="22.50" scale="0.92"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="121858236">
      <Template>nature/flowers</Template>
      <Position x="16.83" z="47.47" scale="1.27"/>
      <Orientation y="1.151"/>
    </Entity>
    <Entity uid="121935134">
      <Template>nature/tussock</Template>
      <Position x="98.74" z="46.97" scale="1.12"/>
      <Orientation y="1.758"/>
    </Entity>
    <Entity uid="122012687">
      <Template>nature/pine</Template>
      <Position x="114.32" z="15.80" scale="1.75"/>
      <Orientation y="3.404"/>
    </Entity>
    <Entity uid="122865890">
      <Template>nature/toadstools</Template>
      <Position x="84.73" z="80.90" scale="1.19"/>
      <Orientation y="6.016"/>
    </Entity>
    <Entity uid="122932443">
      <Template>buildings/farmhouse</Template>
      <Position x="68.00" z="23.00"/>
      <Orientation y="6.021"/>
    </Entity>
    <Entity uid="122975263">
      <Template>nature/fern</Template>
      <Position x="43.57" z="93.35" scale="1.08"/>
      <Orientation y="0.407"/>
    </Entity>
    <Entity uid="123222671">
      <Template>props/sacks</Template>
      <Position x="75.60" z="19.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="123740606">
      <Template>props/fence</Template>
      <Position x="94.00" z="45.80" scale="0.97"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="123937392">
      <Template>nature/toadstools</Template>
      <Position x="82.45" z="97.89" scale="1.19"/>
      <Orientation y="2.748"/>
    </Entity>
    <Entity uid="124477459">
      <Template>nature/fern</Template>
      <Position x="68.09" z="77.52" scale="1.01"/>
      <Orientation y="6.267"/>
    </Entity>
    <Entity uid="124948408">
      <Template>nature/maple</Template>
      <Position x="42.44" z="88.40" scale="1.00"/>
      <Orientation y="2.382"/>
    </Entity>
    <Entity uid="125017052">
      <Template>nature/fern</Template>
      <Position x="90.96" z="91.13" scale="0.87"/>
      <Orientation y="1.864"/>
    </Entity>
    <Entity uid="125844430">
      <Template>nature/tussock</Template>
      <Position x="82.02" z="64.13" scale="1.29"/>
      <Orientation y="4.958"/>
    </Entity>
    <Entity uid="126098512">
      <Template>props/stone_wall</Template>
      <Position x="44.54" z="60.85" scale="0.98"/>
      <Orientation y="6.248"/>
    </Entity>
    <Entity uid="126403461">
      <Template>nature/tussock</Template>
      <Position x="38.42" z="34.85" scale="1.22"/>
      <Orientation y="4.142"/>
    </Entity>
    <Entity uid="126716812">
      <Template>nature/pine</Template>
      <Position x="103.30" z="30.90" scale="1.51"/>
      <Orientation y="1.460"/>
    </Entity>
    <Entity uid="126986241">
      <Template>nature/pine</Template>
      <Position x="112.89" z="37.48" scale="1.53"/>
      <Orientation y="3.611"/>
    </Entity>
    <Entity uid="127065419">
      <Template>nature/tussock</Template>
      <Position x="29.99" z="38.21" scale="0.95"/>
      <Orientation y="2.458"/>
    </Entity>
    <Entity uid="127160886">
      <Template>nature/tussock</Template>
      <Position x="77.39" z="67.29" scale="1.24"/>
      <Orientation y="2.477"/>
    </Entity>
    <Entity uid="127281180">
      <Template>nature/tussock</Template>
      <Position x="18.05" z="43.08" scale="1.21"/>
      <Orientation y="5.160"/>
    </Entity>
    <Entity uid="127793094">
      <Template>nature/tussock</Template>
      <Position x="19.78" z="54.48" scale="1.27"/>
      <Orientation y="5.945"/>
    </Entity>
    <Entity uid="128031664">
      <Template>nature/tussock</Template>
      <Position x="73.55" z="66.35" scale="1.04"/>
      <Orientation y="4.840"/>
    </Entity>
    <Entity uid="128275395">
      <Template>nature/bush</Template>
      <Position x="72.73" z="8.61" scale="1.26"/>
      <Orientation y="2.375"/>
    </Entity>
    <Entity uid="128381093">
      <Template>nature/birch</Template>
      <Position x="107.71" z="15.62" scale="1.45"/>
      <Orientation y="2.761"/>
    </Entity>
    <Entity uid="128592377">
      <Template>nature/flowers</Template>
      <Position x="24.70" z="85.19" scale="1.09"/>
      <Orientation y="1.683"/>
    </Entity>
    <Entity uid="129318289">
      <Template>props/lamp_post</Template>
      <Position x="28.00" z="34.60"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="129379419">
      <Template>nature/oak</Template>
      <Position x="105.01" z="86.80" scale="1.36"/>
      <Orientation y="3.654"/>
    </Entity>
    <Entity uid="129439090">
      <Template>nature/toadstools</Template>
      <Position x="78.51" z="76.42" scale="0.95"/>
      <Orientation y="0.544"/>
    </Entity>
    <Entity uid="129442014">
      <Template>nature/bush</Template>
      <Position x="62.34" z="102.12" scale="1.17"/>
      <Orientation y="0.334"/>
    </Entity>
    <Entity uid="129778039">
      <Template>nature/pebbles</Template>
      <Position x="34.78" z="75.49" scale="1.49"/>
      <Orientation y="5.789"/>
    </Entity>
    <Entity uid="130073061">
      <Template>nature/tussock</Template>
      <Position x="70.99" z="63.18" scale="1.38"/>
      <Orientation y="2.386"/>
    </Entity>
    <Entity uid="130184743">
      <Template>nature/toadstools</Template>
      <Position x="55.24" z="90.32" scale="1.01"/>
      <Orientation y="2.473"/>
    </Entity>
    <Entity uid="130311243">
      <Template>nature/flowers</Template>
      <Position x="22.34" z="35.42" scale="1.09"/>
      <Orientation y="4.008"/>
    </Entity>
    <Entity uid="130868672">
      <Template>props/wheat</Template>
      <Position x="92.11" z="45.00" scale="1.09"/>
      <Orientation y="0.085"/>
    </Entity>
    <Entity uid="131360058">
      <Template>nature/tussock</Template>
      <Position x="92.07" z="69.78" scale="1.28"/>
      <Orientation y="2.462"/>
    </Entity>
    <Entity uid="131774733">
      <Template>nature/flowers</Template>
      <Position x="27.36" z="83.15" scale="1.26"/>
      <Orientation y="2.812"/>
    </Entity>
    <Entity uid="132145119">
      <Template>props/herb_bed</Template>
      <Position x="74.70" z="55.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="132165323">
      <Template>nature/tussock</Template>
      <Position x="58.40" z="73.97" scale="1.00"/>
      <Orientation y="0.392"/>
    </Entity>
    <Entity uid="132181711">
      <Template>nature/flowers</Template>
      <Position x="86.50" z="53.03" scale="1.25"/>
      <Orientation y="5.775"/>
    </Entity>
    <Entity uid="132577453">
      <Template>nature/oak</Template>
      <Position x="66.90" z="5.15" scale="1.51"/>
      <Orientation y="0.325"/>
    </Entity>
    <Entity uid="132680628">
      <Template>nature/bush</Template>
      <Position x="96.23" z="90.18" scale="0.95"/>
      <Orientation y="1.460"/>
    </Entity>
    <Entity uid="132757663">
      <Template>nature/flowers</Template>
      <Position x="56.51" z="16.87" scale="1.29"/>
      <Orientation y="1.502"/>
    </Entity>
    <Entity uid="132858117">
      <Template>nature/fern</Template>
      <Position x="93.34" z="80.67" scale="1.12"/>
      <Orientation y="5.203"/>
    </Entity>
    <Entity uid="133142814">
      <Template>props/fence</Template>
      <Position x="29.92" z="60.35" scale="1.08"/>
      <Orientation y="6.251"/>
    </Entity>
    <Entity uid="133228134">
      <Template>nature/bush</Template>
      <Position x="55.34" z="9.05" scale="1.27"/>
      <Orientation y="0.001"/>
    </Entity>
    <Entity uid="133292828">
      <Template>nature/tussock</Template>
      <Position x="58.15" z="67.04" scale="1.13"/>
      <Orientation y="0.610"/>
    </Entity>
    <Entity uid="133404562">
      <Template>nature/tussock</Template>
      <Position x="86.04" z="75.69" scale="1.36"/>
      <Orientation y="0.049"/>
    </Entity>
    <Entity uid="133631981">
      <Template>nature/tussock</Template>
      <Position x="65.56" z="102.47" scale="1.33"/>
      <Orientation y="1.572"/>
    </Entity>
    <Entity uid="134113491">
      <Template>nature/tussock</Template>
      <Position x="71.29" z="64.68" scale="1.39"/>
      <Orientation y="4.204"/>
    </Entity>
    <Entity uid="134554103">
      <Template>nature/pine</Template>
      <Position x="108.02" z="33.46" scale="1.86"/>
      <Orientation y="0.153"/>
    </Entity>
    <Entity uid="134562396">
      <Template>props/wheat</Template>
      <Position x="93.00" z="49.00" scale="1.10"/>
      <Orientation y="2.405"/>
    </Entity>
    <Entity uid="134726536">
      <Template>nature/fern</Template>
      <Position x="71.67" z="72.00" scale="1.00"/>
      <Orientation y="1.288"/>
    </Entity>
    <Entity uid="134784423">
      <Template>nature/bush</Template>
      <Position x="102.10" z="91.27" scale="1.56"/>
      <Orientation y="4.240"/>
    </Entity>
    <Entity uid="134914265">
      <Template>nature/tussock</Template>
      <Position x="61.79" z="98.79" scale="1.13"/>
      <Orientation y="4.912"/>
    </Entity>
    <Entity uid="135767019">
      <Template>nature/tussock</Template>
      <Position x="35.57" z="68.14" scale="1.20"/>
      <Orientation y="2.928"/>
    </Entity>
    <Entity uid="135859645">
      <Template>nature/pine</Template>
      <Position x="91.36" z="64.66" scale="1.06"/>
      <Orientation y="5.980"/>
    </Entity>
    <Entity uid="135929645">
      <Template>nature/tussock</Template>
      <Position x="44.00" z="80.70" scale="1.28"/>
      <Orientation y="6.202"/>
    </Entity>
    <Entity uid="136179675">
      <Template>nature/pine</Template>
      <Position x="24.31" z="7.12" scale="1.76"/>
      <Orientation y="1.889"/>
    </Entity>
    <Entity uid="136247758">
      <Template>nature/flowers</Template>
      <Position x="48.57" z="59.67" scale="1.13"/>
      <Orientation y="4.750"/>
    </Entity>
    <Entity uid="136261412">
      <Template>props/lamp_post</Template>
      <Position x="70.50" z="55.40"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="136384352">
      <Template>nature/tussock</Template>
      <Position x="37.67" z="28.86" scale="1.03"/>
      <Orientation y="5.302"/>
    </Entity>
    <Entity uid="137054902">
      <Template>nature/tussock</Template>
      <Position x="26.21" z="81.81" scale="1.02"/>
      <Orientation y="5.960"/>
    </Entity>
    <Entity uid="137075953">
      <Template>props/well</Template>
      <Position x="54.50" z="39.50"/>
      <Orientation y="3.491"/>
    </Entity>
    <Entity uid="137126743">
      <Template>nature/pine</Template>
      <Position x="9.71" z="61.00" scale="1.46"/>
      <Orientation y="0.887"/>
    </Entity>
    <Entity uid="137198511">
      <Template>nature/flowers</Template>
      <Position x="26.67" z="74.62" scale="0.92"/>
      <Orientation y="2.215"/>
    </Entity>
    <Entity uid="137229268">
      <Template>nature/crag</Template>
      <Position x="15.00" z="52.00" height="-0.20" scale="0.77"/>
      <Orientation y="1.783"/>
    </Entity>
    <Entity uid="137493928">
      <Template>props/wheat</Template>
      <Position x="88.56" z="44.00" scale="1.06"/>
      <Orientation y="1.157"/>
    </Entity>
    <Entity uid="137503538">
      <Template>nature/tussock</Template>
      <Position x="76.56" z="98.78" scale="0.90"/>
      <Orientation y="2.764"/>
    </Entity>
    <Entity uid="137512061">
      <Template>props/lamp_post</Template>
      <Position x="57.30" z="30.00"/>
      <Orientation y="5.934"/>
    </Entity>
    <Entity uid="137814481">
      <Template>nature/tussock</Template>
      <Position x="80.77" z="64.58" scale="1.34"/>
      <Orientation y="5.469"/>
    </Entity>
    <Entity uid="138000816">
      <Template>nature/pine</Template>
      <Position x="101.47" z="63.84" scale="1.86"/>
      <Orientation y="1.283"/>
    </Entity>
    <Entity uid="138030718">
      <Template>props/beehive</Template>
      <Position x="82.00" z="54.20"/>
      <Orientation y="4.538"/>
    </Entity>
    <Entity uid="138310063">
      <Template>nature/bush</Template>
      <Position x="34.77" z="8.97" scale="1.59"/>
      <Orientation y="2.475"/>
    </Entity>
    <Entity uid="138310677">
      <Template>props/wheat</Template>
      <Position x="85.89" z="45.00" scale="0.95"/>
      <Orientation y="4.912"/>
    </Entity>
    <Entity uid="138556350">
      <Template>nature/pine</Template>
      <Position x="79.37" z="109.56" scale="1.39"/>
      <Orientation y="1.317"/>
    </Entity>
    <Entity uid="138749408">
      <Template>nature/oak</Template>
      <Position x="71.82" z="110.51" scale="1.56"/>
      <Orientation y="6.104"/>
    </Entity>
    <Entity uid="138790657">
      <Template>nature/flowers</Template>
      <Position x="73.39" z="19.48" scale="1.11"/>
      <Orientation y="3.905"/>
    </Entity>
    <Entity uid="138830349">
      <Template>props/fence</Template>
      <Position x="74.60" z="19.83" scale="0.92"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="138942420">
      <Template>nature/tussock</Template>
      <Position x="42.77" z="19.50" scale="1.22"/>
      <Orientation y="2.950"/>
    </Entity>
    <Entity uid="138963539">
      <Template>nature/flowers</Template>
      <Position x="55.80" z="18.69" scale="1.16"/>
      <Orientation y="3.171"/>
    </Entity>
    <Entity uid="139153873">
      <Template>nature/tussock</Template>
      <Position x="24.85" z="86.57" scale="1.39"/>
      <Orientation y="0.407"/>
    </Entity>
    <Entity uid="139584678">
      <Template>nature/mountains</Template>
      <Position x="72.49" z="112.09" height="-10.52" scale="1.01"/>
      <Orientation y="0.262"/>
    </Entity>
    <Entity uid="140169222">
      <Template>nature/elm</Template>
      <Position x="56.39" z="91.43" scale="1.04"/>
      <Orientation y="4.482"/>
    </Entity>
    <Entity uid="140260724">
      <Template>nature/tussock</Template>
      <Position x="67.64" z="103.08" scale="1.29"/>
      <Orientation y="4.478"/>
    </Entity>
    <Entity uid="140597444">
      <Template>nature/flowers</Template>
      <Position x="75.65" z="33.49" scale="1.02"/>
      <Orientation y="1.925"/>
    </Entity>
    <Entity uid="140633658">
      <Template>nature/tussock</Template>
      <Position x="40.23" z="87.93" scale="0.88"/>
      <Orientation y="4.895"/>
    </Entity>
    <Entity uid="140633915">
      <Template>nature/tussock</Template>
      <Position x="51.96" z="24.83" scale="1.20"/>
      <Orientation y="1.903"/>
    </Entity>
    <Entity uid="141370599">
      <Template>nature/tussock</Template>
      <Position x="41.84" z="92.09" scale="1.19"/>
      <Orientation y="4.724"/>
    </Entity>
    <Entity uid="141474949">
      <Template>nature/fern</Template>
      <Position x="89.41" z="78.02" scale="0.94"/>
      <Orientation y="3.528"/>
    </Entity>
    <Entity uid="141687250">
      <Template>nature/crag</Template>
      <Position x="20.25" z="69.75" height="-0.20" scale="0.67"/>
      <Orientation y="1.297"/>
    </Entity>
    <Entity uid="141841434">
      <Template>nature/fern</Template>
      <Position x="49.42" z="94.00" scale="1.08"/>
      <Orientation y="1.704"/>
    </Entity>
    <Entity uid="141882054">
      <Template>nature/bush</Template>
      <Position x="59.18" z="100.66" scale="1.07"/>
      <Orientation y="2.522"/>
    </Entity>
    <Entity uid="141883790">
      <Template>nature/tussock</Template>
      <Position x="41.50" z="78.88" scale="1.04"/>
      <Orientation y="1.107"/>
    </Entity>
    <Entity uid="141926008">
      <Template>nature/tussock</Template>
      <Position x="41.90" z="80.73" scale="1.30"/>
      <Orientation y="2.140"/>
    </Entity>
    <Entity uid="142048118">
      <Template>nature/flowers</Template>
      <Position x="64.16" z="29.54" scale="1.04"/>
      <Orientation y="5.291"/>
    </Entity>
    <Entity uid="142543990">
      <Template>nature/birch</Template>
      <Position x="53.34" z="109.35" scale="1.28"/>
      <Orientation y="5.710"/>
    </Entity>
    <Entity uid="142591117">
      <Template>nature/flowers</Template>
      <Position x="72.34" z="66.08" scale="1.01"/>
      <Orientation y="2.794"/>
    </Entity>
    <Entity uid="143717136">
      <Template>nature/tussock</Template>
      <Position x="58.37" z="99.66" scale="1.14"/>
      <Orientation y="2.524"/>
    </Entity>
    <Entity uid="143825528">
      <Template>nature/fern</Template>
      <Position x="59.69" z="84.31" scale="1.08"/>
      <Orientation y="1.347"/>
    </Entity>
    <Entity uid="143841416" name="Bram">
      <Template>people/bram</Template>
      <Position x="53.20" z="58.80"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="143951517">
      <Template>water/lake</Template>
      <Position x="31.00" z="22.00"/>
      <Orientation y="0.000"/>
      <Components>
        <Lake>
          <Level>5.42</Level>
          <Radius>90</Radius>
          <Murkiness>0.7</Murkiness>
          <Color r="0.12" g="0.46" b="0.56"/>
        </Lake>
      </Components>
    </Entity>
    <Entity uid="143964944">
      <Template>actor|props/fall_spray.xml</Template>
      <Position x="30.00" z="92.20"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="144134899">
      <Template>nature/tussock</Template>
      <Position x="24.54" z="76.28" scale="1.40"/>
      <Orientation y="3.976"/>
    </Entity>
    <Entity uid="144651852">
      <Template>nature/tussock</Template>
      <Position x="95.72" z="53.28" scale="1.30"/>
      <Orientation y="3.937"/>
    </Entity>
    <Entity uid="144780786">
      <Template>nature/reeds</Template>
      <Position x="36.02" z="30.30" scale="1.06"/>
      <Orientation y="3.729"/>
    </Entity>
    <Entity uid="144809550">
      <Template>nature/tussock</Template>
      <Position x="73.42" z="92.16" scale="1.15"/>
      <Orientation y="2.008"/>
    </Entity>
    <Entity uid="145202667">
      <Template>nature/tussock</Template>
      <Position x="75.58" z="73.20" scale="1.28"/>
      <Orientation y="2.715"/>
    </Entity>
    <Entity uid="145331634" name="Setting">
      <Template>logic/setting</Template>
      <Position x="50.50" z="37.00"/>
      <Orientation y="1.571"/>
      <Components>
        <Identity>
          <GenericName>Wickmere</GenericName>
        </Identity>
        <Setting>
          <Music>village.ogg</Music>
          <Day>ambience/day.xml</Day>
          <Night>ambience/night.xml</Night>
        </Setting>
      </Components>
    </Entity>
    <Entity uid="145985261">
      <Template>nature/crag</Template>
      <Position x="13.25" z="28.00" height="-0.20" scale="0.73"/>
      <Orientation y="0.803"/>
    </Entity>
    <Entity uid="146001799">
      <Template>nature/tussock</Template>
      <Position x="69.39" z="69.26" scale="1.22"/>
      <Orientation y="3.015"/>
    </Entity>
    <Entity uid="146141483">
      <Template>nature/bush</Template>
      <Position x="98.14" z="69.33" scale="1.64"/>
      <Orientation y="4.767"/>
    </Entity>
    <Entity uid="146206403">
      <Template>nature/fern</Template>
      <Position x="93.25" z="69.69" scale="1.12"/>
      <Orientation y="4.849"/>
    </Entity>
    <Entity uid="146340814">
      <Template>nature/tussock</Template>
      <Position x="33.37" z="89.33" scale="0.93"/>
      <Orientation y="1.060"/>
    </Entity>
    <Entity uid="146641683">
      <Template>nature/tussock</Template>
      <Position x="66.41" z="72.10" scale="1.01"/>
      <Orientation y="6.156"/>
    </Entity>
    <Entity uid="146764701">
      <Template>nature/tussock</Template>
      <Position x="26.77" z="66.79" scale="1.50"/>
      <Orientation y="3.473"/>
    </Entity>
    <Entity uid="146944399">
      <Template>nature/bush</Template>
      <Position x="73.57" z="70.46" scale="1.36"/>
      <Orientation y="2.735"/>
    </Entity>
    <Entity uid="146949213">
      <Template>nature/flowers</Template>
      <Position x="42.17" z="69.31" scale="0.91"/>
      <Orientation y="1.863"/>
    </Entity>
    <Entity uid="147537361">
      <Template>nature/flowers</Template>
      <Position x="70.46" z="66.18" scale="0.98"/>
      <Orientation y="3.242"/>
    </Entity>
    <Entity uid="147622550">
      <Template>nature/crag</Template>
      <Position x="98.75" z="78.25" height="-0.20" scale="1.28"/>
      <Orientation y="4.492"/>
    </Entity>
    <Entity uid="147703273">
      <Template>nature/toadstools</Template>
      <Position x="70.36" z="102.39" scale="0.88"/>
      <Orientation y="3.737"/>
    </Entity>
    <Entity uid="147721665">
      <Template>nature/toadstools</Template>
      <Position x="45.72" z="93.33" scale="1.00"/>
      <Orientation y="2.918"/>
    </Entity>
    <Entity uid="147990451">
      <Template>buildings/keepers_house</Template>
      <Position x="61.00" z="51.20"/>
      <Orientation y="3.403"/>
    </Entity>
    <Entity uid="148086663">
      <Template>nature/tussock</Template>
      <Position x="43.75" z="20.98" scale="1.15"/>
      <Orientation y="2.321"/>
    </Entity>
    <Entity uid="148285301">
      <Template>nature/tussock</Template>
      <Position x="67.75" z="53.02" scale="1.17"/>
      <Orientation y="1.990"/>
    </Entity>
    <Entity uid="148316663">
      <Template>nature/tussock</Template>
      <Position x="49.35" z="54.64" scale="0.81"/>
      <Orientation y="2.924"/>
    </Entity>
    <Entity uid="148524335">
      <Template>props/wheat</Template>
      <Position x="93.00" z="47.00" scale="0.93"/>
      <Orientation y="5.712"/>
    </Entity>
    <Entity uid="148556338">
      <Template>nature/tussock</Template>
      <Position x="24.49" z="32.23" scale="0.83"/>
      <Orientation y="3.951"/>
    </Entity>
    <Entity uid="148654390">
      <Template>nature/tussock</Template>
      <Position x="24.85" z="64.87" scale="1.34"/>
      <Orientation y="4.247"/>
    </Entity>
    <Entity uid="149114161">
      <Template>nature/bush</Template>
      <Position x="96.46" z="51.83" scale="1.11"/>
      <Orientation y="3.531"/>
    </Entity>
    <Entity uid="149305811">
      <Template>nature/tussock</Template>
      <Position x="25.99" z="66.71" scale="1.03"/>
      <Orientation y="5.574"/>
    </Entity>
    <Entity uid="149493780">
      <Template>nature/pine</Template>
      <Position x="106.65" z="60.48" scale="1.63"/>
      <Orientation y="6.181"/>
    </Entity>
    <Entity uid="149686158">
      <Template>nature/tussock</Template>
      <Position x="86.83" z="33.65" scale="0.86"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="149931754">
      <Template>nature/crag</Template>
      <Position x="20.50" z="66.75" height="-0.20" scale="0.70"/>
      <Orientation y="1.131"/>
    </Entity>
    <Entity uid="150120205">
      <Template>nature/flowers</Template>
      <Position x="47.57" z="56.86" scale="1.21"/>
      <Orientation y="0.049"/>
    </Entity>
    <Entity uid="150238179">
      <Template>nature/tussock</Template>
      <Position x="59.00" z="63.60" scale="1.30"/>
      <Orientation y="1.815"/>
    </Entity>
    <Entity uid="150346174" name="WolfArena">
      <Template>logic/marker</Template>
      <Position x="67.00" z="93.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="150630848">
      <Template>nature/tussock</Template>
      <Position x="46.42" z="80.68" scale="1.04"/>
      <Orientation y="3.037"/>
    </Entity>
    <Entity uid="151096264">
      <Template>nature/tussock</Template>
      <Position x="88.79" z="78.91" scale="1.11"/>
      <Orientation y="3.534"/>
    </Entity>
    <Entity uid="151131063">
      <Template>nature/flowers</Template>
      <Position x="65.81" z="34.72" scale="1.00"/>
      <Orientation y="4.208"/>
    </Entity>
    <Entity uid="151416232">
      <Template>nature/tussock</Template>
      <Position x="24.33" z="79.82" scale="1.14"/>
      <Orientation y="2.938"/>
    </Entity>
    <Entity uid="151710112">
      <Template>nature/tussock</Template>
      <Position x="46.33" z="89.93" scale="1.38"/>
      <Orientation y="5.989"/>
    </Entity>
    <Entity uid="152168029">
      <Template>nature/tussock</Template>
      <Position x="40.81" z="90.63" scale="1.11"/>
      <Orientation y="0.245"/>
    </Entity>
    <Entity uid="152793089">
      <Template>nature/crag</Template>
      <Position x="100.25" z="26.75" height="-0.20" scale="0.60"/>
      <Orientation y="3.499"/>
    </Entity>
    <Entity uid="153437222">
      <Template>nature/tussock</Template>
      <Position x="39.24" z="86.86" scale="1.32"/>
      <Orientation y="0.140"/>
    </Entity>
    <Entity uid="153549463">
      <Template>nature/flowers</Template>
      <Position x="60.37" z="90.31" scale="1.22"/>
      <Orientation y="0.183"/>
    </Entity>
    <Entity uid="153593285">
      <Template>nature/pine</Template>
      <Position x="114.64" z="43.00" scale="1.35"/>
      <Orientation y="3.836"/>
    </Entity>
    <Entity uid="154264233">
      <Template>nature/tussock</Template>
      <Position x="61.32" z="78.08" scale="0.81"/>
      <Orientation y="2.111"/>
    </Entity>
    <Entity uid="155251916">
      <Template>nature/fern</Template>
      <Position x="91.82" z="90.86" scale="0.98"/>
      <Orientation y="4.101"/>
    </Entity>
    <Entity uid="155380578">
      <Template>props/stone_wall</Template>
      <Position x="59.40" z="61.25" scale="0.97"/>
      <Orientation y="3.082"/>
    </Entity>
    <Entity uid="155820314">
      <Template>nature/tussock</Template>
      <Position x="58.06" z="64.76" scale="1.05"/>
      <Orientation y="4.988"/>
    </Entity>
    <Entity uid="155841413">
      <Template>nature/tussock</Template>
      <Position x="52.83" z="73.05" scale="1.23"/>
      <Orientation y="0.352"/>
    </Entity>
    <Entity uid="155995874">
      <Template>nature/tussock</Template>
      <Position x="58.80" z="62.52" scale="1.20"/>
      <Orientation y="5.161"/>
    </Entity>
    <Entity uid="156838684">
      <Template>nature/tussock</Template>
      <Position x="89.65" z="98.43" scale="1.28"/>
      <Orientation y="6.040"/>
    </Entity>
    <Entity uid="157408108">
      <Template>nature/elm</Template>
      <Position x="91.35" z="82.28" scale="1.12"/>
      <Orientation y="0.618"/>
    </Entity>
    <Entity uid="157487490">
      <Template>nature/tussock</Template>
      <Position x="63.07" z="45.44" scale="1.32"/>
      <Orientation y="0.383"/>
    </Entity>
    <Entity uid="157551886">
      <Template>nature/tussock</Template>
      <Position x="62.16" z="71.08" scale="0.98"/>
      <Orientation y="4.041"/>
    </Entity>
    <Entity uid="157641774">
      <Template>nature/tussock</Template>
      <Position x="44.24" z="80.62" scale="1.23"/>
      <Orientation y="4.579"/>
    </Entity>
    <Entity uid="157759239">
      <Template>nature/tussock</Template>
      <Position x="54.58" z="67.60" scale="1.50"/>
      <Orientation y="4.734"/>
    </Entity>
    <Entity uid="157825980">
      <Template>nature/pine</Template>
      <Position x="8.93" z="102.04" scale="1.31"/>
      <Orientation y="4.039"/>
    </Entity>
    <Entity uid="158343858">
      <Template>nature/fern</Template>
      <Position x="91.20" z="86.81" scale="1.05"/>
      <Orientation y="2.453"/>
    </Entity>
    <Entity uid="158537344">
      <Template>nature/tussock</Template>
      <Position x="59.91" z="79.22" scale="0.96"/>
      <Orientation y="0.494"/>
    </Entity>
    <Entity uid="158811651">
      <Template>nature/flowers</Template>
      <Position x="23.55" z="21.03" scale="1.08"/>
      <Orientation y="0.804"/>
    </Entity>
    <Entity uid="158846194">
      <Template>nature/bush</Template>
      <Position x="9.69" z="33.83" scale="1.92"/>
      <Orientation y="1.651"/>
    </Entity>
    <Entity uid="159255627">
      <Template>nature/flowers</Template>
      <Position x="75.39" z="65.07" scale="1.22"/>
      <Orientation y="1.248"/>
    </Entity>
    <Entity uid="159305063">
      <Template>props/wheat</Template>
      <Position x="87.67" z="45.00" scale="0.95"/>
      <Orientation y="4.631"/>
    </Entity>
    <Entity uid="159358701">
      <Template>nature/tussock</Template>
      <Position x="77.29" z="79.56" scale="0.93"/>
      <Orientation y="1.852"/>
    </Entity>
    <Entity uid="159741541">
      <Template>nature/flowers</Template>
      <Position x="36.71" z="75.84" scale="1.15"/>
      <Orientation y="1.753"/>
    </Entity>
    <Entity uid="160029591">
      <Template>nature/tussock</Template>
      <Position x="64.63" z="69.44" scale="1.20"/>
      <Orientation y="4.615"/>
    </Entity>
    <Entity uid="160146287">
      <Template>nature/tussock</Template>
      <Position x="40.15" z="87.53" scale="1.02"/>
      <Orientation y="5.268"/>
    </Entity>
    <Entity uid="160158117">
      <Template>nature/tussock</Template>
      <Position x="54.97" z="91.05" scale="1.25"/>
      <Orientation y="0.054"/>
    </Entity>
    <Entity uid="160262744">
      <Template>nature/tussock</Template>
      <Position x="26.26" z="88.82" scale="1.07"/>
      <Orientation y="5.333"/>
    </Entity>
    <Entity uid="160281266">
      <Template>nature/tussock</Template>
      <Position x="96.38" z="21.08" scale="1.15"/>
      <Orientation y="3.481"/>
    </Entity>
    <Entity uid="160596994">
      <Template>nature/bush</Template>
      <Position x="31.17" z="10.52" scale="1.51"/>
      <Orientation y="2.822"/>
    </Entity>
    <Entity uid="160809266">
      <Template>nature/elm</Template>
      <Position x="94.54" z="77.97" scale="1.15"/>
      <Orientation y="2.851"/>
    </Entity>
    <Entity uid="161111514">
      <Template>nature/tussock</Template>
      <Position x="70.17" z="65.75" scale="1.26"/>
      <Orientation y="2.889"/>
    </Entity>
    <Entity uid="161431362">
      <Template>nature/tussock</Template>
      <Position x="64.26" z="86.20" scale="1.11"/>
      <Orientation y="0.392"/>
    </Entity>
    <Entity uid="161826463">
      <Template>nature/tussock</Template>
      <Position x="92.81" z="57.96" scale="1.24"/>
      <Orientation y="0.282"/>
    </Entity>
    <Entity uid="162891886">
      <Template>nature/tussock</Template>
      <Position x="39.76" z="82.64" scale="1.42"/>
      <Orientation y="0.770"/>
    </Entity>
    <Entity uid="163080129">
      <Template>nature/fern</Template>
      <Position x="51.29" z="95.70" scale="1.12"/>
      <Orientation y="0.716"/>
    </Entity>
    <Entity uid="163735409">
      <Template>nature/tussock</Template>
      <Position x="57.31" z="63.61" scale="1.41"/>
      <Orientation y="2.545"/>
    </Entity>
    <Entity uid="164049667">
      <Template>nature/bush</Template>
      <Position x="18.00" z="84.31" scale="1.80"/>
      <Orientation y="3.105"/>
    </Entity>
    <Entity uid="164296364">
      <Template>nature/crag</Template>
      <Position x="76.50" z="104.00" height="-0.20" scale="1.14"/>
      <Orientation y="3.859"/>
    </Entity>
    <Entity uid="164388736">
      <Template>nature/elm</Template>
      <Position x="93.58" z="96.46" scale="0.98"/>
      <Orientation y="0.739"/>
    </Entity>
    <Entity uid="164784257">
      <Template>nature/flowers</Template>
      <Position x="85.23" z="25.05" scale="0.95"/>
      <Orientation y="1.701"/>
    </Entity>
    <Entity uid="164969463">
      <Template>nature/pine</Template>
      <Position x="7.64" z="51.88" scale="1.47"/>
      <Orientation y="0.833"/>
    </Entity>
    <Entity uid="165222844">
      <Template>nature/pine</Template>
      <Position x="63.41" z="101.23" scale="0.97"/>
      <Orientation y="0.156"/>
    </Entity>
    <Entity uid="165319085">
      <Template>nature/tussock</Template>
      <Position x="81.34" z="94.51" scale="1.15"/>
      <Orientation y="4.496"/>
    </Entity>
    <Entity uid="165329068">
      <Template>nature/flowers</Template>
      <Position x="38.63" z="87.36" scale="1.02"/>
      <Orientation y="0.620"/>
    </Entity>
    <Entity uid="165947660">
      <Template>nature/bush</Template>
      <Position x="48.82" z="101.61" scale="1.34"/>
      <Orientation y="5.836"/>
    </Entity>
    <Entity uid="166002436">
      <Template>props/pumpkin</Template>
      <Position x="89.80" z="37.00" scale="0.92"/>
      <Orientation y="4.750"/>
    </Entity>
    <Entity uid="166689100">
      <Template>nature/crag</Template>
      <Position x="53.00" z="101.00" height="-0.20" scale="1.21"/>
      <Orientation y="2.906"/>
    </Entity>
    <Entity uid="166953191">
      <Template>nature/pine</Template>
      <Position x="2.45" z="3.83" scale="1.36"/>
      <Orientation y="2.374"/>
    </Entity>
    <Entity uid="167048094">
      <Template>nature/bush</Template>
      <Position x="46.70" z="99.73" scale="1.68"/>
      <Orientation y="0.459"/>
    </Entity>
    <Entity uid="167082694">
      <Template>nature/crag</Template>
      <Position x="50.25" z="11.00" height="-0.20" scale="0.59"/>
      <Orientation y="-0.318"/>
    </Entity>
    <Entity uid="167170038">
      <Template>nature/tussock</Template>
      <Position x="80.58" z="95.28" scale="1.17"/>
      <Orientation y="0.668"/>
    </Entity>
    <Entity uid="167218140">
      <Template>nature/fern</Template>
      <Position x="44.83" z="87.51" scale="1.06"/>
      <Orientation y="3.587"/>
    </Entity>
    <Entity uid="167250815">
      <Template>nature/flowers</Template>
      <Position x="23.94" z="73.48" scale="0.97"/>
      <Orientation y="5.441"/>
    </Entity>
    <Entity uid="167422128">
      <Template>nature/pine</Template>
      <Position x="108.25" z="25.52" scale="1.26"/>
      <Orientation y="5.038"/>
    </Entity>
    <Entity uid="167540087">
      <Template>nature/lily_pads</Template>
      <Position x="32.50" z="20.00"/>
      <Orientation y="1.636"/>
    </Entity>
    <Entity uid="167991586">
      <Template>nature/pine</Template>
      <Position x="8.20" z="18.27" scale="1.73"/>
      <Orientation y="1.213"/>
    </Entity>
    <Entity uid="168134143">
      <Template>nature/tussock</Template>
      <Position x="65.05" z="71.33" scale="1.07"/>
      <Orientation y="2.398"/>
    </Entity>
    <Entity uid="168213267" name="Leaf3">
      <Template>things/moonleaf</Template>
      <Position x="67.00" z="99.30"/>
      <Orientation y="3.142"/>
      <Components>
        <Pickup>
          <Gives>items/moonleaf += 1, picked_3</Gives>
        </Pickup>
      </Components>
    </Entity>
    <Entity uid="168220151">
      <Template>animals/hen</Template>
      <Position x="51.58" z="35.32"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="168247926">
      <Template>nature/pine</Template>
      <Position x="4.14" z="62.64" scale="1.70"/>
      <Orientation y="5.241"/>
    </Entity>
    <Entity uid="168943934">
      <Template>nature/pine</Template>
      <Position x="19.74" z="97.12" scale="1.52"/>
      <Orientation y="0.049"/>
    </Entity>
    <Entity uid="169222245">
      <Template>nature/pine</Template>
      <Position x="7.32" z="40.30" scale="1.74"/>
      <Orientation y="2.219"/>
    </Entity>
    <Entity uid="169529418">
      <Template>nature/pine</Template>
      <Position x="103.60" z="57.76" scale="1.42"/>
      <Orientation y="6.201"/>
    </Entity>
    <Entity uid="169939131">
      <Template>nature/tussock</Template>
      <Position x="83.67" z="76.72" scale="0.91"/>
      <Orientation y="3.448"/>
    </Entity>
    <Entity uid="169957387">
      <Template>nature/flowers</Template>
      <Position x="86.19" z="22.69" scale="1.10"/>
      <Orientation y="0.274"/>
    </Entity>
    <Entity uid="170323328">
      <Template>nature/flowers</Template>
      <Position x="62.85" z="45.07" scale="1.26"/>
      <Orientation y="4.661"/>
    </Entity>
    <Entity uid="170886372" name="OldChest">
      <Template>things/chest</Template>
      <Position x="99.80" z="22.00"/>
      <Orientation y="4.887"/>
      <Components>
        <Pickup>
          <Gives>items/coins += 25, items/feather += 1, chests += 1</Gives>
        </Pickup>
      </Components>
    </Entity>
    <Entity uid="171388549">
      <Template>nature/fern</Template>
      <Position x="70.16" z="99.15" scale="1.07"/>
      <Orientation y="5.149"/>
    </Entity>
    <Entity uid="171395937">
      <Template>nature/tussock</Template>
      <Position x="40.22" z="45.57" scale="1.23"/>
      <Orientation y="1.269"/>
    </Entity>
    <Entity uid="171480649">
      <Template>nature/fern</Template>
      <Position x="63.98" z="98.96" scale="1.06"/>
      <Orientation y="2.059"/>
    </Entity>
    <Entity uid="171557795">
      <Template>nature/flowers</Template>
      <Position x="37.30" z="89.15" scale="1.19"/>
      <Orientation y="5.102"/>
    </Entity>
    <Entity uid="171603115">
      <Template>nature/bush</Template>
      <Position x="94.31" z="34.00" scale="0.98"/>
      <Orientation y="6.022"/>
    </Entity>
    <Entity uid="171819236">
      <Template>nature/flowers</Template>
      <Position x="84.44" z="52.16" scale="1.20"/>
      <Orientation y="4.360"/>
    </Entity>
    <Entity uid="171944875">
      <Template>nature/tussock</Template>
      <Position x="24.33" z="77.21" scale="1.35"/>
      <Orientation y="5.809"/>
    </Entity>
    <Entity uid="172012344">
      <Template>nature/oak</Template>
      <Position x="106.81" z="90.38" scale="1.38"/>
      <Orientation y="3.436"/>
    </Entity>
    <Entity uid="172518922">
      <Template>nature/tussock</Template>
      <Position x="61.00" z="74.07" scale="0.92"/>
      <Orientation y="3.100"/>
    </Entity>
    <Entity uid="173082966">
      <Template>props/fence</Template>
      <Position x="94.00" z="40.20" scale="0.97"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="173613059">
      <Template>nature/tussock</Template>
      <Position x="33.55" z="90.61" scale="1.04"/>
      <Orientation y="3.665"/>
    </Entity>
    <Entity uid="173755607">
      <Template>props/flower_tub</Template>
      <Position x="55.80" z="44.50"/>
      <Orientation y="0.595"/>
    </Entity>
    <Entity uid="173777098">
      <Template>nature/tussock</Template>
      <Position x="42.00" z="70.36" scale="1.02"/>
      <Orientation y="5.357"/>
    </Entity>
    <Entity uid="173783914">
      <Template>nature/flowers</Template>
      <Position x="48.46" z="55.51" scale="1.18"/>
      <Orientation y="5.728"/>
    </Entity>
    <Entity uid="174154681">
      <Template>nature/lily_pads</Template>
      <Position x="33.60" z="22.80"/>
      <Orientation y="3.540"/>
    </Entity>
    <Entity uid="174178767">
      <Template>nature/tussock</Template>
      <Position x="27.45" z="68.36" scale="1.00"/>
      <Orientation y="5.191"/>
    </Entity>
    <Entity uid="174412767">
      <Template>nature/flowers</Template>
      <Position x="26.24" z="65.42" scale="1.13"/>
      <Orientation y="1.494"/>
    </Entity>
    <Entity uid="174786329">
      <Template>props/stone_wall</Template>
      <Position x="90.69" z="61.19" scale="0.99"/>
      <Orientation y="3.185"/>
    </Entity>
    <Entity uid="175138060">
      <Template>nature/flowers</Template>
      <Position x="26.70" z="38.27" scale="1.01"/>
      <Orientation y="2.107"/>
    </Entity>
    <Entity uid="175141790">
      <Template>nature/tussock</Template>
      <Position x="26.32" z="81.19" scale="1.37"/>
      <Orientation y="3.995"/>
    </Entity>
    <Entity uid="175241241">
      <Template>nature/maple</Template>
      <Position x="77.19" z="74.12" scale="1.05"/>
      <Orientation y="1.979"/>
    </Entity>
    <Entity uid="175299295">
      <Template>nature/bush</Template>
      <Position x="85.75" z="83.45" scale="1.15"/>
      <Orientation y="1.269"/>
    </Entity>
    <Entity uid="175415768">
      <Template>nature/fern</Template>
      <Position x="88.65" z="92.21" scale="0.93"/>
      <Orientation y="3.267"/>
    </Entity>
    <Entity uid="175524046">
      <Template>nature/bush</Template>
      <Position x="76.46" z="97.95" scale="0.87"/>
      <Orientation y="0.830"/>
    </Entity>
    <Entity uid="175858155">
      <Template>nature/tussock</Template>
      <Position x="64.25" z="27.20" scale="1.31"/>
      <Orientation y="4.011"/>
    </Entity>
    <Entity uid="175982882">
      <Template>nature/fern</Template>
      <Position x="79.39" z="69.57" scale="1.08"/>
      <Orientation y="3.380"/>
    </Entity>
    <Entity uid="176027474">
      <Template>nature/flowers</Template>
      <Position x="47.90" z="66.79" scale="1.23"/>
      <Orientation y="1.503"/>
    </Entity>
    <Entity uid="176299938">
      <Template>nature/tussock</Template>
      <Position x="86.56" z="64.62" scale="1.13"/>
      <Orientation y="4.501"/>
    </Entity>
    <Entity uid="176605083">
      <Template>nature/tussock</Template>
      <Position x="85.36" z="56.96" scale="0.93"/>
      <Orientation y="5.876"/>
    </Entity>
    <Entity uid="176744021">
      <Template>nature/tussock</Template>
      <Position x="50.13" z="87.32" scale="1.02"/>
      <Orientation y="3.231"/>
    </Entity>
    <Entity uid="177782948">
      <Template>props/bunting</Template>
      <Position x="42.50" z="37.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="178233938">
      <Template>nature/flowers</Template>
      <Position x="49.31" z="56.96" scale="1.17"/>
      <Orientation y="2.569"/>
    </Entity>
    <Entity uid="178763343">
      <Template>nature/crag</Template>
      <Position x="47.25" z="11.00" height="-0.20" scale="0.82"/>
      <Orientation y="-0.393"/>
    </Entity>
    <Entity uid="178878949">
      <Template>nature/flowers</Template>
      <Position x="41.66" z="59.07" scale="1.20"/>
      <Orientation y="0.188"/>
    </Entity>
    <Entity uid="178968311">
      <Template>nature/bush</Template>
      <Position x="97.61" z="53.83" scale="0.87"/>
      <Orientation y="1.290"/>
    </Entity>
    <Entity uid="179470498">
      <Template>nature/bush</Template>
      <Position x="32.27" z="97.71" scale="1.69"/>
      <Orientation y="3.559"/>
    </Entity>
    <Entity uid="180147898">
      <Template>nature/flowers</Template>
      <Position x="46.58" z="55.93" scale="0.91"/>
      <Orientation y="2.042"/>
    </Entity>
    <Entity uid="180535421" name="TowerTop">
      <Template>logic/marker</Template>
      <Position x="73.10" z="39.00" height="4.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="181202387">
      <Template>nature/crag</Template>
      <Position x="102.75" z="25.25" height="-0.20" scale="0.93"/>
      <Orientation y="3.630"/>
    </Entity>
    <Entity uid="181575147">
      <Template>props/fence</Template>
      <Position x="92.50" z="36.00" scale="1.03"/>
      <Orientation y="6.283"/>
    </Entity>
    <Entity uid="181586922">
      <Template>props/fence</Template>
      <Position x="94.00" z="43.00" scale="0.97"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="181998480">
      <Template>nature/tussock</Template>
      <Position x="84.90" z="83.42" scale="1.17"/>
      <Orientation y="3.673"/>
    </Entity>
    <Entity uid="182368360">
      <Template>nature/tussock</Template>
      <Position x="25.32" z="78.45" scale="1.37"/>
      <Orientation y="0.356"/>
    </Entity>
    <Entity uid="182568983">
      <Template>nature/bush</Template>
      <Position x="56.69" z="93.25" scale="1.11"/>
      <Orientation y="2.956"/>
    </Entity>
    <Entity uid="182704302">
      <Template>nature/pine</Template>
      <Position x="104.32" z="13.78" scale="1.83"/>
      <Orientation y="1.622"/>
    </Entity>
    <Entity uid="182838338">
      <Template>nature/tussock</Template>
      <Position x="84.32" z="65.60" scale="0.93"/>
      <Orientation y="2.183"/>
    </Entity>
    <Entity uid="183144730">
      <Template>nature/bush</Template>
      <Position x="14.44" z="33.66" scale="1.03"/>
      <Orientation y="3.611"/>
    </Entity>
    <Entity uid="183482890">
      <Template>nature/tussock</Template>
      <Position x="73.20" z="67.73" scale="1.01"/>
      <Orientation y="5.684"/>
    </Entity>
    <Entity uid="183619151">
      <Template>nature/tussock</Template>
      <Position x="90.72" z="22.20" scale="0.90"/>
      <Orientation y="0.998"/>
    </Entity>
    <Entity uid="183636684">
      <Template>nature/tussock</Template>
      <Position x="50.73" z="88.26" scale="1.13"/>
      <Orientation y="5.945"/>
    </Entity>
    <Entity uid="183650175">
      <Template>nature/tussock</Template>
      <Position x="73.56" z="65.37" scale="1.43"/>
      <Orientation y="2.161"/>
    </Entity>
    <Entity uid="184273764">
      <Template>nature/pebbles</Template>
      <Position x="31.39" z="30.87" scale="1.13"/>
      <Orientation y="0.590"/>
    </Entity>
    <Entity uid="184970901">
      <Template>nature/flowers</Template>
      <Position x="69.94" z="67.49" scale="1.16"/>
      <Orientation y="3.187"/>
    </Entity>
    <Entity uid="185218545">
      <Template>nature/flowers</Template>
      <Position x="75.53" z="67.45" scale="1.18"/>
      <Orientation y="3.821"/>
    </Entity>
    <Entity uid="185324524">
      <Template>nature/pine</Template>
      <Position x="88.10" z="18.85" scale="1.21"/>
      <Orientation y="0.473"/>
    </Entity>
    <Entity uid="185401755">
      <Template>nature/tussock</Template>
      <Position x="32.98" z="82.08" scale="1.38"/>
      <Orientation y="4.560"/>
    </Entity>
    <Entity uid="185453657">
      <Template>nature/tussock</Template>
      <Position x="28.60" z="71.25" scale="1.27"/>
      <Orientation y="4.201"/>
    </Entity>
    <Entity uid="185690658">
      <Template>nature/crag</Template>
      <Position x="100.50" z="37.00" height="-0.20" scale="0.76"/>
      <Orientation y="5.580"/>
    </Entity>
    <Entity uid="185745502">
      <Template>nature/flowers</Template>
      <Position x="54.44" z="69.42" scale="0.94"/>
      <Orientation y="1.543"/>
    </Entity>
    <Entity uid="185787547">
      <Template>nature/tussock</Template>
      <Position x="72.77" z="65.66" scale="1.47"/>
      <Orientation y="1.514"/>
    </Entity>
    <Entity uid="185905782">
      <Template>nature/tussock</Template>
      <Position x="88.08" z="80.69" scale="1.35"/>
      <Orientation y="4.659"/>
    </Entity>
    <Entity uid="185921980">
      <Template>nature/flowers</Template>
      <Position x="49.66" z="54.07" scale="0.91"/>
      <Orientation y="0.246"/>
    </Entity>
    <Entity uid="185983639">
      <Template>nature/flowers</Template>
      <Position x="24.09" z="62.90" scale="1.26"/>
      <Orientation y="1.787"/>
    </Entity>
    <Entity uid="186218683">
      <Template>nature/tussock</Template>
      <Position x="88.91" z="63.80" scale="0.98"/>
      <Orientation y="0.488"/>
    </Entity>
    <Entity uid="186219648">
      <Template>nature/pine</Template>
      <Position x="92.22" z="98.04" scale="1.00"/>
      <Orientation y="4.520"/>
    </Entity>
    <Entity uid="186549685">
      <Template>cave/standing_torch</Template>
      <Position x="83.00" z="96.90"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="186655912">
      <Template>props/wheat</Template>
      <Position x="91.22" z="44.00" scale="0.93"/>
      <Orientation y="2.989"/>
    </Entity>
    <Entity uid="187062250">
      <Template>nature/tussock</Template>
      <Position x="52.86" z="87.46" scale="1.09"/>
      <Orientation y="0.058"/>
    </Entity>
    <Entity uid="187071067">
      <Template>nature/flowers</Template>
      <Position x="65.67" z="56.16" scale="1.15"/>
      <Orientation y="0.005"/>
    </Entity>
    <Entity uid="187737010">
      <Template>nature/pebbles</Template>
      <Position x="33.53" z="78.95" scale="1.30"/>
      <Orientation y="3.864"/>
    </Entity>
    <Entity uid="187924275">
      <Template>nature/tussock</Template>
      <Position x="90.65" z="86.75" scale="1.21"/>
      <Orientation y="1.438"/>
    </Entity>
    <Entity uid="187985054">
      <Template>nature/flowers</Template>
      <Position x="68.89" z="29.42" scale="1.23"/>
      <Orientation y="3.108"/>
    </Entity>
    <Entity uid="188203752">
      <Template>nature/bush</Template>
      <Position x="18.34" z="87.94" scale="1.97"/>
      <Orientation y="3.820"/>
    </Entity>
    <Entity uid="188307537">
      <Template>nature/tussock</Template>
      <Position x="44.72" z="55.14" scale="0.81"/>
      <Orientation y="2.360"/>
    </Entity>
    <Entity uid="188513589">
      <Template>nature/tussock</Template>
      <Position x="86.99" z="79.01" scale="1.00"/>
      <Orientation y="0.120"/>
    </Entity>
    <Entity uid="188657458">
      <Template>nature/pine</Template>
      <Position x="54.73" z="2.85" scale="1.47"/>
      <Orientation y="0.148"/>
    </Entity>
    <Entity uid="189101039">
      <Template>nature/tussock</Template>
      <Position x="26.70" z="51.48" scale="1.13"/>
      <Orientation y="0.626"/>
    </Entity>
    <Entity uid="189117667">
      <Template>nature/tussock</Template>
      <Position x="73.14" z="100.05" scale="0.81"/>
      <Orientation y="2.538"/>
    </Entity>
    <Entity uid="189210326">
      <Template>nature/tussock</Template>
      <Position x="45.58" z="88.43" scale="1.09"/>
      <Orientation y="2.554"/>
    </Entity>
    <Entity uid="189274070">
      <Template>nature/pine</Template>
      <Position x="93.64" z="4.68" scale="1.71"/>
      <Orientation y="1.832"/>
    </Entity>
    <Entity uid="189566958">
      <Template>nature/fern</Template>
      <Position x="87.69" z="81.50" scale="0.90"/>
      <Orientation y="5.685"/>
    </Entity>
    <Entity uid="190399645">
      <Template>nature/pine</Template>
      <Position x="48.40" z="108.01" scale="1.26"/>
      <Orientation y="3.073"/>
    </Entity>
    <Entity uid="190681286">
      <Template>nature/flowers</Template>
      <Position x="20.94" z="22.52" scale="0.93"/>
      <Orientation y="2.932"/>
    </Entity>
    <Entity uid="191000663">
      <Template>nature/oak</Template>
      <Position x="110.31" z="62.50" scale="1.52"/>
      <Orientation y="3.955"/>
    </Entity>
    <Entity uid="191101160">
      <Template>nature/bush</Template>
      <Position x="53.58" z="93.46" scale="1.36"/>
      <Orientation y="4.195"/>
    </Entity>
    <Entity uid="191221029">
      <Template>nature/flowers</Template>
      <Position x="46.26" z="82.94" scale="0.99"/>
      <Orientation y="6.241"/>
    </Entity>
    <Entity uid="191351801">
      <Template>nature/tussock</Template>
      <Position x="59.79" z="67.38" scale="1.19"/>
      <Orientation y="1.914"/>
    </Entity>
    <Entity uid="191614147">
      <Template>nature/flowers</Template>
      <Position x="57.19" z="66.16" scale="1.26"/>
      <Orientation y="2.467"/>
    </Entity>
    <Entity uid="192198007">
      <Template>foes/wolf</Template>
      <Position x="65.50" z="95.00"/>
      <Orientation y="3.142"/>
      <Components>
        <Foe>
          <Encounter>Wolves</Encounter>
        </Foe>
      </Components>
    </Entity>
    <Entity uid="192999729">
      <Template>props/fence</Template>
      <Position x="76.05" z="26.50" scale="1.00"/>
      <Orientation y="6.283"/>
    </Entity>
    <Entity uid="193243181">
      <Template>nature/crag</Template>
      <Position x="101.00" z="17.50" height="-0.20" scale="0.59"/>
      <Orientation y="6.374"/>
    </Entity>
    <Entity uid="193244370" name="Herb1">
      <Template>logic/marker</Template>
      <Position x="60.00" z="71.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="193288593">
      <Template>nature/fern</Template>
      <Position x="87.16" z="79.82" scale="0.89"/>
      <Orientation y="6.196"/>
    </Entity>
    <Entity uid="193310167">
      <Template>nature/tussock</Template>
      <Position x="25.65" z="75.51" scale="1.28"/>
      <Orientation y="6.125"/>
    </Entity>
    <Entity uid="193508151">
      <Template>nature/tussock</Template>
      <Position x="66.59" z="74.00" scale="1.17"/>
      <Orientation y="0.430"/>
    </Entity>
    <Entity uid="193588333">
      <Template>props/fence</Template>
      <Position x="94.00" z="48.60" scale="0.97"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="193696268">
      <Template>nature/reeds</Template>
      <Position x="25.02" z="20.81" scale="0.97"/>
      <Orientation y="4.736"/>
    </Entity>
    <Entity uid="194357927">
      <Template>nature/bush</Template>
      <Position x="81.97" z="10.86" scale="1.92"/>
      <Orientation y="5.413"/>
    </Entity>
    <Entity uid="194408834">
      <Template>nature/flowers</Template>
      <Position x="83.27" z="56.29" scale="1.11"/>
      <Orientation y="2.075"/>
    </Entity>
    <Entity uid="194428539">
      <Template>nature/tussock</Template>
      <Position x="36.26" z="71.54" scale="1.36"/>
      <Orientation y="0.404"/>
    </Entity>
    <Entity uid="194533819">
      <Template>nature/flowers</Template>
      <Position x="44.17" z="14.33" scale="1.25"/>
      <Orientation y="0.761"/>
    </Entity>
    <Entity uid="195088232">
      <Template>nature/flowers</Template>
      <Position x="43.13" z="64.94" scale="1.20"/>
      <Orientation y="1.202"/>
    </Entity>
    <Entity uid="196010309">
      <Template>nature/flowers</Template>
      <Position x="53.56" z="64.61" scale="1.05"/>
      <Orientation y="2.630"/>
    </Entity>
    <Entity uid="196164314">
      <Template>nature/crag</Template>
      <Position x="36.50" z="95.00" height="-0.20" scale="0.96"/>
      <Orientation y="3.445"/>
    </Entity>
    <Entity uid="196245063">
      <Template>nature/tussock</Template>
      <Position x="41.96" z="90.23" scale="1.45"/>
      <Orientation y="1.940"/>
    </Entity>
    <Entity uid="196384480">
      <Template>nature/tussock</Template>
      <Position x="64.44" z="31.29" scale="1.27"/>
      <Orientation y="5.289"/>
    </Entity>
    <Entity uid="196562349">
      <Template>nature/flowers</Template>
      <Position x="42.72" z="58.56" scale="1.06"/>
      <Orientation y="1.649"/>
    </Entity>
    <Entity uid="196582348">
      <Template>nature/fern</Template>
      <Position x="59.21" z="97.17" scale="0.97"/>
      <Orientation y="2.320"/>
    </Entity>
    <Entity uid="196671615">
      <Template>nature/tussock</Template>
      <Position x="80.67" z="39.88" scale="0.94"/>
      <Orientation y="3.502"/>
    </Entity>
    <Entity uid="196807680">
      <Template>nature/pebbles</Template>
      <Position x="35.47" z="28.22" scale="1.32"/>
      <Orientation y="4.559"/>
    </Entity>
    <Entity uid="196953767">
      <Template>nature/elm</Template>
      <Position x="79.23" z="70.85" scale="1.03"/>
      <Orientation y="1.120"/>
    </Entity>
    <Entity uid="196978624">
      <Template>nature/flowers</Template>
      <Position x="42.34" z="32.52" scale="1.30"/>
      <Orientation y="1.067"/>
    </Entity>
    <Entity uid="197063540" name="KeeperDoor">
      <Template>logic/marker</Template>
      <Position x="59.91" z="47.14"/>
      <Orientation y="0.262"/>
    </Entity>
    <Entity uid="197135132">
      <Template>props/lamp_post</Template>
      <Position x="101.00" z="23.20"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="197369876" name="Nightfall">
      <Template>logic/marker</Template>
      <Position x="85.00" z="93.50"/>
      <Orientation y="3.142"/>
      <Components>
        <Condition>
          <If>items/emberstone</If>
        </Condition>
        <Connections>
          <Darken on="Met" target="Setting" call="SetHour" argument="19.2"/>
        </Connections>
      </Components>
    </Entity>
    <Entity uid="197397824">
      <Template>nature/flowers</Template>
      <Position x="62.35" z="26.98" scale="1.26"/>
      <Orientation y="2.395"/>
    </Entity>
    <Entity uid="197420170">
      <Template>nature/pine</Template>
      <Position x="79.69" z="15.15" scale="1.36"/>
      <Orientation y="5.323"/>
    </Entity>
    <Entity uid="197575350">
      <Template>nature/tussock</Template>
      <Position x="62.47" z="76.66" scale="0.93"/>
      <Orientation y="5.900"/>
    </Entity>
    <Entity uid="197578415">
      <Template>nature/flowers</Template>
      <Position x="69.43" z="52.58" scale="1.07"/>
      <Orientation y="6.186"/>
    </Entity>
    <Entity uid="198054132">
      <Template>nature/flowers</Template>
      <Position x="41.54" z="63.02" scale="1.09"/>
      <Orientation y="0.938"/>
    </Entity>
    <Entity uid="198430931">
      <Template>nature/crag</Template>
      <Position x="17.75" z="19.50" height="-0.20" scale="0.77"/>
      <Orientation y="1.232"/>
    </Entity>
    <Entity uid="198580798">
      <Template>nature/tussock</Template>
      <Position x="33.72" z="64.42" scale="1.01"/>
      <Orientation y="0.793"/>
    </Entity>
    <Entity uid="198731063">
      <Template>nature/flowers</Template>
      <Position x="23.44" z="69.72" scale="1.22"/>
      <Orientation y="5.731"/>
    </Entity>
    <Entity uid="198925018">
      <Template>nature/fern</Template>
      <Position x="45.27" z="91.54" scale="0.98"/>
      <Orientation y="6.010"/>
    </Entity>
    <Entity uid="199536927">
      <Template>props/stone_wall</Template>
      <Position x="82.06" z="61.56" scale="0.99"/>
      <Orientation y="3.185"/>
    </Entity>
    <Entity uid="199960736">
      <Template>nature/fern</Template>
      <Position x="82.49" z="74.27" scale="1.01"/>
      <Orientation y="1.146"/>
    </Entity>
    <Entity uid="200140804">
      <Template>nature/tussock</Template>
      <Position x="16.24" z="31.13" scale="1.22"/>
      <Orientation y="4.415"/>
    </Entity>
    <Entity uid="200344469">
      <Template>props/scarecrow</Template>
      <Position x="89.00" z="43.50"/>
      <Orientation y="4.363"/>
    </Entity>
    <Entity uid="200454926">
      <Template>nature/flowers</Template>
      <Position x="42.44" z="33.72" scale="1.05"/>
      <Orientation y="3.896"/>
    </Entity>
    <Entity uid="200568806">
      <Template>nature/pine</Template>
      <Position x="45.54" z="105.43" scale="1.61"/>
      <Orientation y="5.120"/>
    </Entity>
    <Entity uid="201108531">
      <Template>nature/birch</Template>
      <Position x="91.35" z="114.88" scale="1.62"/>
      <Orientation y="0.763"/>
    </Entity>
    <Entity uid="201444247">
      <Template>nature/fern</Template>
      <Position x="55.32" z="89.47" scale="1.18"/>
      <Orientation y="1.830"/>
    </Entity>
    <Entity uid="202139217">
      <Template>nature/tussock</Template>
      <Position x="87.59" z="90.42" scale="0.99"/>
      <Orientation y="4.613"/>
    </Entity>
    <Entity uid="202536271">
      <Template>props/pumpkin</Template>
      <Position x="91.40" z="37.00" scale="1.15"/>
      <Orientation y="2.959"/>
    </Entity>
    <Entity uid="202944119">
      <Template>nature/tussock</Template>
      <Position x="89.04" z="55.97" scale="1.20"/>
      <Orientation y="1.940"/>
    </Entity>
    <Entity uid="203437902">
      <Template>nature/tussock</Template>
      <Position x="34.96" z="67.22" scale="1.06"/>
      <Orientation y="2.906"/>
    </Entity>
    <Entity uid="204226834">
      <Template>nature/crag</Template>
      <Position x="50.00" z="99.00" height="-0.20" scale="1.24"/>
      <Orientation y="2.598"/>
    </Entity>
    <Entity uid="204276519">
      <Template>nature/fern</Template>
      <Position x="53.34" z="98.64" scale="1.15"/>
      <Orientation y="1.924"/>
    </Entity>
    <Entity uid="204874268">
      <Template>nature/tussock</Template>
      <Position x="82.43" z="90.59" scale="1.25"/>
      <Orientation y="4.161"/>
    </Entity>
    <Entity uid="205183849">
      <Template>nature/tussock</Template>
      <Position x="87.09" z="64.69" scale="1.10"/>
      <Orientation y="1.934"/>
    </Entity>
    <Entity uid="205494713">
      <Template>foes/wolf</Template>
      <Position x="68.50" z="96.00"/>
      <Orientation y="3.142"/>
      <Components>
        <Foe>
          <Encounter>Wolves</Encounter>
        </Foe>
      </Components>
    </Entity>
    <Entity uid="205702921">
      <Template>nature/tussock</Template>
      <Position x="59.21" z="92.27" scale="1.28"/>
      <Orientation y="0.875"/>
    </Entity>
    <Entity uid="205870095">
      <Template>nature/tussock</Template>
      <Position x="28.00" z="68.57" scale="0.88"/>
      <Orientation y="4.311"/>
    </Entity>
    <Entity uid="205979215">
      <Template>nature/pine</Template>
      <Position x="42.65" z="92.38" scale="0.95"/>
      <Orientation y="3.526"/>
    </Entity>
    <Entity uid="206081350">
      <Template>nature/pine</Template>
      <Position x="106.71" z="103.92" scale="1.44"/>
      <Orientation y="5.160"/>
    </Entity>
    <Entity uid="206593243">
      <Template>nature/reeds</Template>
      <Position x="31.41" z="34.18" scale="1.20"/>
      <Orientation y="5.513"/>
    </Entity>
    <Entity uid="206864600">
      <Template>nature/tussock</Template>
      <Position x="63.50" z="76.07" scale="1.05"/>
      <Orientation y="2.071"/>
    </Entity>
    <Entity uid="207386591">
      <Template>nature/fern</Template>
      <Position x="62.41" z="84.74" scale="1.17"/>
      <Orientation y="6.195"/>
    </Entity>
    <Entity uid="207621418">
      <Template>nature/crag</Template>
      <Position x="80.50" z="103.25" height="-0.20" scale="1.21"/>
      <Orientation y="3.234"/>
    </Entity>
    <Entity uid="207672144">
      <Template>nature/tussock</Template>
      <Position x="79.12" z="64.34" scale="1.17"/>
      <Orientation y="1.821"/>
    </Entity>
    <Entity uid="207683457">
      <Template>nature/tussock</Template>
      <Position x="63.11" z="71.86" scale="1.26"/>
      <Orientation y="3.879"/>
    </Entity>
    <Entity uid="207745469">
      <Template>nature/bush</Template>
      <Position x="23.02" z="79.75" scale="1.17"/>
      <Orientation y="4.027"/>
    </Entity>
    <Entity uid="207829942">
      <Template>nature/flowers</Template>
      <Position x="25.83" z="73.23" scale="1.14"/>
      <Orientation y="0.169"/>
    </Entity>
    <Entity uid="207875524">
      <Template>nature/tussock</Template>
      <Position x="56.62" z="63.20" scale="1.25"/>
      <Orientation y="0.385"/>
    </Entity>
    <Entity uid="208432652">
      <Template>nature/bush</Template>
      <Position x="69.21" z="78.58" scale="1.33"/>
      <Orientation y="4.438"/>
    </Entity>
    <Entity uid="208673887">
      <Template>nature/birch</Template>
      <Position x="35.38" z="4.42" scale="1.52"/>
      <Orientation y="1.628"/>
    </Entity>
    <Entity uid="209039239">
      <Template>nature/bush</Template>
      <Position x="100.20" z="71.43" scale="1.66"/>
      <Orientation y="5.214"/>
    </Entity>
    <Entity uid="210084326">
      <Template>nature/tussock</Template>
      <Position x="52.15" z="75.27" scale="1.37"/>
      <Orientation y="1.266"/>
    </Entity>
    <Entity uid="210240361">
      <Template>nature/toadstools</Template>
      <Position x="76.88" z="87.29" scale="0.94"/>
      <Orientation y="0.566"/>
    </Entity>
    <Entity uid="210389607">
      <Template>nature/bush</Template>
      <Position x="82.07" z="105.92" scale="1.70"/>
      <Orientation y="2.816"/>
    </Entity>
    <Entity uid="210551335">
      <Template>props/barrel</Template>
      <Position x="55.20" z="52.00"/>
      <Orientation y="4.025"/>
    </Entity>
    <Entity uid="210670711">
      <Template>nature/pine</Template>
      <Position x="8.11" z="106.56" scale="1.34"/>
      <Orientation y="1.015"/>
    </Entity>
    <Entity uid="210990754">
      <Template>nature/tussock</Template>
      <Position x="44.12" z="88.37" scale="1.29"/>
      <Orientation y="2.804"/>
    </Entity>
    <Entity uid="211094638">
      <Template>nature/tussock</Template>
      <Position x="24.84" z="86.86" scale="1.22"/>
      <Orientation y="4.894"/>
    </Entity>
    <Entity uid="211270418">
      <Template>nature/tussock</Template>
      <Position x="73.58" z="90.79" scale="1.39"/>
      <Orientation y="1.548"/>
    </Entity>
    <Entity uid="211306690">
      <Template>nature/tussock</Template>
      <Position x="45.74" z="69.85" scale="1.32"/>
      <Orientation y="5.271"/>
    </Entity>
    <Entity uid="211316902">
      <Template>props/lamp_post</Template>
      <Position x="40.20" z="39.60"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="212297048" name="Pip">
      <Template>people/pip</Template>
      <Position x="79.00" z="23.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="212318537">
      <Template>nature/flowers</Template>
      <Position x="63.87" z="87.70" scale="1.18"/>
      <Orientation y="4.241"/>
    </Entity>
    <Entity uid="212710280">
      <Template>props/pumpkin</Template>
      <Position x="93.00" z="37.00" scale="0.94"/>
      <Orientation y="4.578"/>
    </Entity>
    <Entity uid="213048802">
      <Template>nature/flowers</Template>
      <Position x="72.06" z="51.15" scale="1.26"/>
      <Orientation y="0.626"/>
    </Entity>
    <Entity uid="213586430">
      <Template>nature/tussock</Template>
      <Position x="97.39" z="51.16" scale="1.23"/>
      <Orientation y="1.704"/>
    </Entity>
    <Entity uid="214363540">
      <Template>nature/bush</Template>
      <Position x="102.40" z="83.12" scale="1.69"/>
      <Orientation y="2.428"/>
    </Entity>
    <Entity uid="214866953">
      <Template>nature/tussock</Template>
      <Position x="81.00" z="70.38" scale="1.32"/>
      <Orientation y="6.229"/>
    </Entity>
    <Entity uid="215812322">
      <Template>nature/bush</Template>
      <Position x="14.47" z="56.16" scale="1.66"/>
      <Orientation y="1.040"/>
    </Entity>
    <Entity uid="216164513">
      <Template>nature/tussock</Template>
      <Position x="75.92" z="75.19" scale="0.98"/>
      <Orientation y="2.859"/>
    </Entity>
    <Entity uid="216167317">
      <Template>nature/flowers</Template>
      <Position x="77.97" z="33.52" scale="1.23"/>
      <Orientation y="3.941"/>
    </Entity>
    <Entity uid="216537105">
      <Template>nature/bush</Template>
      <Position x="14.69" z="19.84" scale="1.33"/>
      <Orientation y="0.620"/>
    </Entity>
    <Entity uid="216588018">
      <Template>nature/tussock</Template>
      <Position x="43.66" z="16.59" scale="1.30"/>
      <Orientation y="0.808"/>
    </Entity>
    <Entity uid="216591395">
      <Template>nature/tussock</Template>
      <Position x="52.61" z="76.00" scale="0.84"/>
      <Orientation y="2.008"/>
    </Entity>
    <Entity uid="216630899">
      <Template>nature/fern</Template>
      <Position x="81.44" z="65.40" scale="0.96"/>
      <Orientation y="6.087"/>
    </Entity>
    <Entity uid="217712795">
      <Template>nature/pine</Template>
      <Position x="113.54" z="52.27" scale="1.41"/>
      <Orientation y="3.755"/>
    </Entity>
    <Entity uid="218268535">
      <Template>nature/bush</Template>
      <Position x="81.07" z="9.38" scale="1.72"/>
      <Orientation y="5.745"/>
    </Entity>
    <Entity uid="218430477">
      <Template>nature/tussock</Template>
      <Position x="83.08" z="66.30" scale="0.98"/>
      <Orientation y="1.159"/>
    </Entity>
    <Entity uid="218694985">
      <Template>nature/tussock</Template>
      <Position x="59.68" z="73.35" scale="1.28"/>
      <Orientation y="2.101"/>
    </Entity>
    <Entity uid="219040342">
      <Template>nature/pine</Template>
      <Position x="91.63" z="106.56" scale="1.28"/>
      <Orientation y="6.198"/>
    </Entity>
    <Entity uid="219055985">
      <Template>animals/hen</Template>
      <Position x="77.49" z="21.69"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="219194025">
      <Template>props/cart</Template>
      <Position x="84.00" z="30.50"/>
      <Orientation y="2.269"/>
    </Entity>
    <Entity uid="219274823">
      <Template>nature/reeds</Template>
      <Position x="32.99" z="61.42" scale="1.12"/>
      <Orientation y="1.650"/>
    </Entity>
    <Entity uid="219519175">
      <Template>nature/tussock</Template>
      <Position x="69.41" z="65.46" scale="0.80"/>
      <Orientation y="1.171"/>
    </Entity>
    <Entity uid="219673740">
      <Template>nature/pine</Template>
      <Position x="3.81" z="54.35" scale="1.30"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="219726563">
      <Template>nature/pine</Template>
      <Position x="22.61" z="99.63" scale="1.77"/>
      <Orientation y="6.176"/>
    </Entity>
    <Entity uid="219832904">
      <Template>props/wheat</Template>
      <Position x="92.11" z="49.00" scale="1.11"/>
      <Orientation y="5.749"/>
    </Entity>
    <Entity uid="219875958">
      <Template>nature/bush</Template>
      <Position x="78.19" z="84.15" scale="1.09"/>
      <Orientation y="3.714"/>
    </Entity>
    <Entity uid="220266375">
      <Template>nature/bush</Template>
      <Position x="93.20" z="32.51" scale="1.16"/>
      <Orientation y="4.545"/>
    </Entity>
    <Entity uid="220727446">
      <Template>nature/fern</Template>
      <Position x="60.13" z="80.49" scale="0.89"/>
      <Orientation y="3.458"/>
    </Entity>
    <Entity uid="221153654">
      <Template>nature/crag</Template>
      <Position x="72.25" z="105.00" height="-0.20" scale="1.18"/>
      <Orientation y="3.181"/>
    </Entity>
    <Entity uid="221230712">
      <Template>nature/flowers</Template>
      <Position x="45.89" z="60.06" scale="1.27"/>
      <Orientation y="4.241"/>
    </Entity>
    <Entity uid="221321354">
      <Template>nature/tussock</Template>
      <Position x="58.08" z="68.85" scale="1.11"/>
      <Orientation y="2.943"/>
    </Entity>
    <Entity uid="221937528">
      <Template>nature/oak</Template>
      <Position x="75.12" z="4.52" scale="1.54"/>
      <Orientation y="4.145"/>
    </Entity>
    <Entity uid="222631644">
      <Template>nature/tussock</Template>
      <Position x="66.83" z="68.02" scale="1.10"/>
      <Orientation y="4.512"/>
    </Entity>
    <Entity uid="222711589">
      <Template>nature/bush</Template>
      <Position x="16.55" z="33.87" scale="1.00"/>
      <Orientation y="2.122"/>
    </Entity>
    <Entity uid="222812647">
      <Template>actor|props/fireflies.xml</Template>
      <Position x="80.00" z="88.00"/>
      <Orientation y="6.139"/>
    </Entity>
    <Entity uid="223321234">
      <Template>nature/tussock</Template>
      <Position x="34.47" z="68.71" scale="1.27"/>
      <Orientation y="0.610"/>
    </Entity>
    <Entity uid="223721925">
      <Template>props/fence</Template>
      <Position x="83.94" z="50.00" scale="0.99"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="224442914">
      <Template>nature/tussock</Template>
      <Position x="47.65" z="80.24" scale="1.01"/>
      <Orientation y="6.156"/>
    </Entity>
    <Entity uid="224535307">
      <Template>nature/pine</Template>
      <Position x="93.89" z="110.55" scale="1.43"/>
      <Orientation y="0.287"/>
    </Entity>
    <Entity uid="224573167">
      <Template>nature/tussock</Template>
      <Position x="46.23" z="69.66" scale="1.32"/>
      <Orientation y="5.978"/>
    </Entity>
    <Entity uid="224769675">
      <Template>props/pumpkin</Template>
      <Position x="86.60" z="37.00" scale="1.13"/>
      <Orientation y="0.933"/>
    </Entity>
    <Entity uid="225845368">
      <Template>nature/tussock</Template>
      <Position x="77.01" z="100.10" scale="1.29"/>
      <Orientation y="5.958"/>
    </Entity>
    <Entity uid="226519275">
      <Template>nature/maple</Template>
      <Position x="75.01" z="76.61" scale="1.14"/>
      <Orientation y="0.668"/>
    </Entity>
    <Entity uid="226965160">
      <Template>nature/bush</Template>
      <Position x="64.86" z="14.73" scale="0.86"/>
      <Orientation y="3.017"/>
    </Entity>
    <Entity uid="227102006">
      <Template>nature/pine</Template>
      <Position x="113.97" z="84.79" scale="1.69"/>
      <Orientation y="0.412"/>
    </Entity>
    <Entity uid="227307571">
      <Template>nature/tussock</Template>
      <Position x="23.20" z="75.12" scale="0.92"/>
      <Orientation y="0.815"/>
    </Entity>
    <Entity uid="228076949">
      <Template>nature/tussock</Template>
      <Position x="50.76" z="82.86" scale="1.36"/>
      <Orientation y="6.268"/>
    </Entity>
    <Entity uid="228304544">
      <Template>nature/tussock</Template>
      <Position x="45.90" z="16.20" scale="1.08"/>
      <Orientation y="3.284"/>
    </Entity>
    <Entity uid="228445335">
      <Template>nature/bush</Template>
      <Position x="82.74" z="15.66" scale="1.33"/>
      <Orientation y="4.468"/>
    </Entity>
    <Entity uid="228822323">
      <Template>nature/tussock</Template>
      <Position x="51.88" z="73.49" scale="1.40"/>
      <Orientation y="1.051"/>
    </Entity>
    <Entity uid="229304743">
      <Template>nature/tussock</Template>
      <Position x="95.40" z="86.69" scale="1.26"/>
      <Orientation y="0.608"/>
    </Entity>
    <Entity uid="229372612">
      <Template>nature/maple</Template>
      <Position x="92.62" z="74.27" scale="0.91"/>
      <Orientation y="5.575"/>
    </Entity>
    <Entity uid="229440669">
      <Template>nature/tussock</Template>
      <Position x="51.21" z="93.82" scale="1.15"/>
      <Orientation y="1.632"/>
    </Entity>
    <Entity uid="229668116">
      <Template>nature/tussock</Template>
      <Position x="36.75" z="61.62" scale="1.27"/>
      <Orientation y="4.329"/>
    </Entity>
    <Entity uid="230806482">
      <Template>nature/crag</Template>
      <Position x="99.25" z="81.75" height="-0.20" scale="0.99"/>
      <Orientation y="4.579"/>
    </Entity>
    <Entity uid="230849215">
      <Template>nature/tussock</Template>
      <Position x="25.09" z="30.97" scale="1.28"/>
      <Orientation y="5.445"/>
    </Entity>
    <Entity uid="230959272">
      <Template>nature/flowers</Template>
      <Position x="22.36" z="34.70" scale="1.08"/>
      <Orientation y="3.952"/>
    </Entity>
    <Entity uid="231006262">
      <Template>nature/pine</Template>
      <Position x="94.92" z="93.91" scale="0.92"/>
      <Orientation y="1.677"/>
    </Entity>
    <Entity uid="231025979">
      <Template>props/wheat</Template>
      <Position x="92.11" z="47.00" scale="0.88"/>
      <Orientation y="3.105"/>
    </Entity>
    <Entity uid="231421935">
      <Template>props/fence</Template>
      <Position x="82.50" z="45.88" scale="0.95"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="233137253">
      <Template>nature/tussock</Template>
      <Position x="23.24" z="80.87" scale="1.40"/>
      <Orientation y="1.147"/>
    </Entity>
    <Entity uid="233628277">
      <Template>nature/tussock</Template>
      <Position x="46.13" z="82.03" scale="1.05"/>
      <Orientation y="3.818"/>
    </Entity>
    <Entity uid="234139660">
      <Template>nature/flowers</Template>
      <Position x="78.25" z="66.94" scale="0.99"/>
      <Orientation y="3.688"/>
    </Entity>
    <Entity uid="234317683">
      <Template>nature/flowers</Template>
      <Position x="91.87" z="27.58" scale="1.25"/>
      <Orientation y="1.292"/>
    </Entity>
    <Entity uid="234363425">
      <Template>nature/bush</Template>
      <Position x="70.58" z="9.13" scale="1.52"/>
      <Orientation y="1.934"/>
    </Entity>
    <Entity uid="234691733">
      <Template>nature/crag</Template>
      <Position x="47.00" z="97.25" height="-0.20" scale="0.95"/>
      <Orientation y="2.556"/>
    </Entity>
    <Entity uid="235368504">
      <Template>nature/tussock</Template>
      <Position x="41.38" z="84.50" scale="1.32"/>
      <Orientation y="5.080"/>
    </Entity>
    <Entity uid="235591846">
      <Template>nature/oak</Template>
      <Position x="23.81" z="1.95" scale="1.39"/>
      <Orientation y="6.084"/>
    </Entity>
    <Entity uid="236010857">
      <Template>nature/bush</Template>
      <Position x="75.46" z="93.78" scale="0.96"/>
      <Orientation y="3.182"/>
    </Entity>
    <Entity uid="236662031">
      <Template>nature/tussock</Template>
      <Position x="44.00" z="84.76" scale="1.41"/>
      <Orientation y="4.549"/>
    </Entity>
    <Entity uid="237063068">
      <Template>nature/birch</Template>
      <Position x="19.48" z="23.20" scale="0.94"/>
      <Orientation y="2.406"/>
    </Entity>
    <Entity uid="237233502" name="Meadow">
      <Template>logic/marker</Template>
      <Position x="43.00" z="74.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="238072422">
      <Template>nature/flowers</Template>
      <Position x="43.38" z="59.82" scale="1.25"/>
      <Orientation y="0.988"/>
    </Entity>
    <Entity uid="238095923">
      <Template>props/cabbage</Template>
      <Position x="85.00" z="41.00" scale="0.96"/>
      <Orientation y="2.188"/>
    </Entity>
    <Entity uid="238274038">
      <Template>nature/bush</Template>
      <Position x="55.24" z="104.33" scale="1.38"/>
      <Orientation y="5.465"/>
    </Entity>
    <Entity uid="238292691">
      <Template>props/wheat</Template>
      <Position x="86.78" z="48.00" scale="0.90"/>
      <Orientation y="3.829"/>
    </Entity>
    <Entity uid="238565096">
      <Template>nature/tussock</Template>
      <Position x="59.43" z="73.62" scale="1.26"/>
      <Orientation y="1.931"/>
    </Entity>
    <Entity uid="238869825">
      <Template>nature/pine</Template>
      <Position x="83.90" z="107.43" scale="1.41"/>
      <Orientation y="5.334"/>
    </Entity>
    <Entity uid="239027388">
      <Template>props/wheat</Template>
      <Position x="90.33" z="44.00" scale="0.88"/>
      <Orientation y="3.598"/>
    </Entity>
    <Entity uid="239210213">
      <Template>nature/flowers</Template>
      <Position x="41.66" z="14.43" scale="1.16"/>
      <Orientation y="3.051"/>
    </Entity>
    <Entity uid="239284787">
      <Template>props/wheat</Template>
      <Position x="85.00" z="45.00" scale="1.00"/>
      <Orientation y="5.709"/>
    </Entity>
    <Entity uid="239324714">
      <Template>nature/flowers</Template>
      <Position x="27.41" z="52.97" scale="1.25"/>
      <Orientation y="4.949"/>
    </Entity>
    <Entity uid="239471432">
      <Template>nature/flowers</Template>
      <Position x="51.22" z="23.79" scale="1.07"/>
      <Orientation y="0.533"/>
    </Entity>
    <Entity uid="239674343">
      <Template>nature/pine</Template>
      <Position x="2.25" z="88.13" scale="1.63"/>
      <Orientation y="2.908"/>
    </Entity>
    <Entity uid="239855440">
      <Template>nature/tussock</Template>
      <Position x="41.46" z="73.71" scale="1.25"/>
      <Orientation y="2.428"/>
    </Entity>
    <Entity uid="240091830">
      <Template>nature/bush</Template>
      <Position x="66.93" z="103.06" scale="0.97"/>
      <Orientation y="6.054"/>
    </Entity>
    <Entity uid="240106073">
      <Template>nature/crag</Template>
      <Position x="101.50" z="46.00" height="-0.20" scale="0.86"/>
      <Orientation y="4.482"/>
    </Entity>
    <Entity uid="240375375">
      <Template>nature/tussock</Template>
      <Position x="71.09" z="52.90" scale="1.35"/>
      <Orientation y="1.047"/>
    </Entity>
    <Entity uid="240384747">
      <Template>nature/tussock</Template>
      <Position x="89.26" z="70.37" scale="0.97"/>
      <Orientation y="0.498"/>
    </Entity>
    <Entity uid="240429160">
      <Template>nature/tussock</Template>
      <Position x="92.79" z="87.46" scale="1.24"/>
      <Orientation y="3.250"/>
    </Entity>
    <Entity uid="240899786">
      <Template>nature/tussock</Template>
      <Position x="55.12" z="93.58" scale="0.88"/>
      <Orientation y="0.595"/>
    </Entity>
    <Entity uid="241013645">
      <Template>nature/pine</Template>
      <Position x="22.96" z="111.80" scale="1.62"/>
      <Orientation y="3.784"/>
    </Entity>
    <Entity uid="241027001">
      <Template>nature/pine</Template>
      <Position x="41.48" z="114.55" scale="1.40"/>
      <Orientation y="2.873"/>
    </Entity>
    <Entity uid="241033834">
      <Template>nature/tussock</Template>
      <Position x="82.19" z="65.81" scale="1.21"/>
      <Orientation y="2.805"/>
    </Entity>
    <Entity uid="241363900">
      <Template>nature/flowers</Template>
      <Position x="39.75" z="64.93" scale="1.01"/>
      <Orientation y="1.695"/>
    </Entity>
    <Entity uid="241384398">
      <Template>nature/tussock</Template>
      <Position x="96.82" z="89.75" scale="1.40"/>
      <Orientation y="2.266"/>
    </Entity>
    <Entity uid="241900853">
      <Template>nature/bush</Template>
      <Position x="81.08" z="93.69" scale="1.26"/>
      <Orientation y="2.183"/>
    </Entity>
    <Entity uid="241969825">
      <Template>nature/tussock</Template>
      <Position x="14.59" z="41.62" scale="1.10"/>
      <Orientation y="2.798"/>
    </Entity>
    <Entity uid="241994474">
      <Template>nature/bush</Template>
      <Position x="92.00" z="25.40"/>
      <Orientation y="0.089"/>
    </Entity>
    <Entity uid="242063748">
      <Template>props/cabbage</Template>
      <Position x="88.43" z="41.00" scale="0.90"/>
      <Orientation y="1.770"/>
    </Entity>
    <Entity uid="242423410">
      <Template>nature/birch</Template>
      <Position x="33.83" z="91.24" scale="1.34"/>
      <Orientation y="5.687"/>
    </Entity>
    <Entity uid="242430095">
      <Template>props/wheat</Template>
      <Position x="89.44" z="47.00" scale="0.87"/>
      <Orientation y="3.980"/>
    </Entity>
    <Entity uid="242462765">
      <Template>props/flower_tub</Template>
      <Position x="63.60" z="36.00"/>
      <Orientation y="2.422"/>
    </Entity>
    <Entity uid="243846347">
      <Template>nature/pine</Template>
      <Position x="13.08" z="10.40" scale="1.69"/>
      <Orientation y="4.972"/>
    </Entity>
    <Entity uid="244220113">
      <Template>props/flower_tub</Template>
      <Position x="62.55" z="46.95"/>
      <Orientation y="1.843"/>
    </Entity>
    <Entity uid="244442018">
      <Template>nature/tussock</Template>
      <Position x="24.81" z="70.87" scale="1.26"/>
      <Orientation y="2.259"/>
    </Entity>
    <Entity uid="244495634">
      <Template>nature/elm</Template>
      <Position x="90.36" z="78.80" scale="1.13"/>
      <Orientation y="5.624"/>
    </Entity>
    <Entity uid="244591460">
      <Template>nature/toadstools</Template>
      <Position x="92.32" z="94.59" scale="1.09"/>
      <Orientation y="4.490"/>
    </Entity>
    <Entity uid="244894241">
      <Template>nature/fern</Template>
      <Position x="59.36" z="80.29" scale="1.17"/>
      <Orientation y="1.688"/>
    </Entity>
    <Entity uid="245044982">
      <Template>nature/flowers</Template>
      <Position x="44.96" z="75.37" scale="1.00"/>
      <Orientation y="0.520"/>
    </Entity>
    <Entity uid="245170712">
      <Template>nature/tussock</Template>
      <Position x="73.23" z="32.28" scale="1.09"/>
      <Orientation y="5.449"/>
    </Entity>
    <Entity uid="245443428">
      <Template>nature/bush</Template>
      <Position x="45.54" z="99.34" scale="1.23"/>
      <Orientation y="1.384"/>
    </Entity>
    <Entity uid="246177660">
      <Template>props/wheat</Template>
      <Position x="89.44" z="49.00" scale="1.02"/>
      <Orientation y="4.934"/>
    </Entity>
    <Entity uid="246596989">
      <Template>nature/flowers</Template>
      <Position x="20.53" z="56.09" scale="1.24"/>
      <Orientation y="1.190"/>
    </Entity>
    <Entity uid="247018670">
      <Template>nature/bush</Template>
      <Position x="100.69" z="76.58" scale="1.58"/>
      <Orientation y="2.489"/>
    </Entity>
    <Entity uid="247119162">
      <Template>nature/bush</Template>
      <Position x="103.08" z="16.18" scale="1.88"/>
      <Orientation y="0.194"/>
    </Entity>
    <Entity uid="247231178">
      <Template>nature/tussock</Template>
      <Position x="46.93" z="79.28" scale="1.37"/>
      <Orientation y="3.867"/>
    </Entity>
    <Entity uid="247442343">
      <Template>nature/fern</Template>
      <Position x="93.02" z="72.40" scale="1.12"/>
      <Orientation y="5.590"/>
    </Entity>
    <Entity uid="247751575">
      <Template>nature/tussock</Template>
      <Position x="97.58" z="44.96" scale="0.86"/>
      <Orientation y="4.133"/>
    </Entity>
    <Entity uid="247822013">
      <Template>nature/tussock</Template>
      <Position x="58.96" z="99.08" scale="1.18"/>
      <Orientation y="3.944"/>
    </Entity>
    <Entity uid="247824101">
      <Template>nature/tussock</Template>
      <Position x="58.07" z="68.46" scale="1.05"/>
      <Orientation y="0.053"/>
    </Entity>
    <Entity uid="248416797">
      <Template>nature/tussock</Template>
      <Position x="87.38" z="83.04" scale="1.14"/>
      <Orientation y="3.679"/>
    </Entity>
    <Entity uid="248611969">
      <Template>nature/crag</Template>
      <Position x="101.25" z="49.00" height="-0.20" scale="0.56"/>
      <Orientation y="4.264"/>
    </Entity>
    <Entity uid="248850517">
      <Template>nature/fern</Template>
      <Position x="93.98" z="72.66" scale="1.05"/>
      <Orientation y="3.636"/>
    </Entity>
    <Entity uid="249380867">
      <Template>props/cabbage</Template>
      <Position x="91.86" z="40.00" scale="0.89"/>
      <Orientation y="4.580"/>
    </Entity>
    <Entity uid="249400291">
      <Template>nature/pine</Template>
      <Position x="113.30" z="90.58" scale="1.57"/>
      <Orientation y="5.450"/>
    </Entity>
    <Entity uid="249576536">
      <Template>nature/bush</Template>
      <Position x="69.04" z="14.59" scale="0.87"/>
      <Orientation y="5.823"/>
    </Entity>
    <Entity uid="249659319">
      <Template>nature/toadstools</Template>
      <Position x="92.71" z="89.14" scale="0.88"/>
      <Orientation y="4.080"/>
    </Entity>
    <Entity uid="250085741">
      <Template>nature/lily_pads</Template>
      <Position x="30.00" z="24.40"/>
      <Orientation y="3.281"/>
    </Entity>
    <Entity uid="250315200">
      <Template>props/wheat</Template>
      <Position x="86.78" z="46.00" scale="1.14"/>
      <Orientation y="4.202"/>
    </Entity>
    <Entity uid="250386592">
      <Template>nature/bush</Template>
      <Position x="56.06" z="96.95" scale="1.14"/>
      <Orientation y="6.122"/>
    </Entity>
    <Entity uid="250564926">
      <Template>nature/crag</Template>
      <Position x="96.00" z="68.75" height="-0.20" scale="0.69"/>
      <Orientation y="4.907"/>
    </Entity>
    <Entity uid="251333573">
      <Template>animals/hen</Template>
      <Position x="80.68" z="24.08"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="251537048">
      <Template>nature/flowers</Template>
      <Position x="39.27" z="90.54" scale="1.26"/>
      <Orientation y="2.921"/>
    </Entity>
    <Entity uid="251930694">
      <Template>nature/flowers</Template>
      <Position x="21.35" z="29.62" scale="1.05"/>
      <Orientation y="4.457"/>
    </Entity>
    <Entity uid="252016129">
      <Template>nature/fern</Template>
      <Position x="77.01" z="88.36" scale="1.16"/>
      <Orientation y="5.357"/>
    </Entity>
    <Entity uid="252701470">
      <Template>nature/tussock</Template>
      <Position x="59.96" z="67.25" scale="1.37"/>
      <Orientation y="0.754"/>
    </Entity>
    <Entity uid="252758143">
      <Template>nature/pine</Template>
      <Position x="100.68" z="8.53" scale="1.77"/>
      <Orientation y="5.930"/>
    </Entity>
    <Entity uid="253287035">
      <Template>nature/tussock</Template>
      <Position x="81.65" z="96.74" scale="1.24"/>
      <Orientation y="0.194"/>
    </Entity>
    <Entity uid="253560663">
      <Template>nature/fern</Template>
      <Position x="43.52" z="91.23" scale="0.86"/>
      <Orientation y="3.610"/>
    </Entity>
    <Entity uid="254728508">
      <Template>nature/tussock</Template>
      <Position x="68.86" z="45.67" scale="1.23"/>
      <Orientation y="2.599"/>
    </Entity>
    <Entity uid="255154773">
      <Template>nature/flowers</Template>
      <Position x="23.23" z="51.53" scale="0.94"/>
      <Orientation y="1.258"/>
    </Entity>
    <Entity uid="255439472">
      <Template>nature/pine</Template>
      <Position x="36.55" z="100.97" scale="1.75"/>
      <Orientation y="4.856"/>
    </Entity>
    <Entity uid="255557243">
      <Template>nature/tussock</Template>
      <Position x="68.82" z="48.02" scale="0.91"/>
      <Orientation y="3.035"/>
    </Entity>
    <Entity uid="255630896">
      <Template>nature/tussock</Template>
      <Position x="38.27" z="74.83" scale="1.17"/>
      <Orientation y="5.886"/>
    </Entity>
    <Entity uid="255672373">
      <Template>nature/fern</Template>
      <Position x="67.23" z="73.57" scale="1.19"/>
      <Orientation y="2.896"/>
    </Entity>
    <Entity uid="255893516">
      <Template>nature/tussock</Template>
      <Position x="24.81" z="72.43" scale="0.85"/>
      <Orientation y="0.707"/>
    </Entity>
    <Entity uid="256006323">
      <Template>nature/flowers</Template>
      <Position x="35.52" z="82.02" scale="1.16"/>
      <Orientation y="5.864"/>
    </Entity>
    <Entity uid="256228999">
      <Template>nature/tussock</Template>
      <Position x="44.03" z="91.31" scale="1.08"/>
      <Orientation y="2.270"/>
    </Entity>
    <Entity uid="256306146">
      <Template>nature/flowers</Template>
      <Position x="60.92" z="77.26" scale="1.28"/>
      <Orientation y="4.283"/>
    </Entity>
    <Entity uid="256334015">
      <Template>nature/bush</Template>
      <Position x="36.14" z="97.23" scale="1.84"/>
      <Orientation y="6.015"/>
    </Entity>
    <Entity uid="256406687">
      <Template>nature/tussock</Template>
      <Position x="17.92" z="22.54" scale="0.96"/>
      <Orientation y="2.201"/>
    </Entity>
    <Entity uid="256500556">
      <Template>nature/flowers</Template>
      <Position x="44.97" z="55.74" scale="1.25"/>
      <Orientation y="0.277"/>
    </Entity>
    <Entity uid="256791260">
      <Template>nature/bush</Template>
      <Position x="20.09" z="14.99" scale="1.29"/>
      <Orientation y="4.174"/>
    </Entity>
    <Entity uid="256828034">
      <Template>nature/toadstools</Template>
      <Position x="74.53" z="74.21" scale="0.96"/>
      <Orientation y="2.653"/>
    </Entity>
    <Entity uid="257334020">
      <Template>nature/birch</Template>
      <Position x="21.30" z="55.12" scale="0.96"/>
      <Orientation y="3.073"/>
    </Entity>
    <Entity uid="257340453">
      <Template>nature/bush</Template>
      <Position x="58.25" z="106.14" scale="1.21"/>
      <Orientation y="5.414"/>
    </Entity>
    <Entity uid="257364569">
      <Template>nature/bush</Template>
      <Position x="90.40" z="20.20"/>
      <Orientation y="5.734"/>
    </Entity>
    <Entity uid="258060604">
      <Template>nature/tussock</Template>
      <Position x="70.63" z="54.71" scale="0.82"/>
      <Orientation y="5.671"/>
    </Entity>
    <Entity uid="258482335">
      <Template>nature/pine</Template>
      <Position x="106.87" z="82.54" scale="1.53"/>
      <Orientation y="0.972"/>
    </Entity>
    <Entity uid="258789522">
      <Template>nature/tussock</Template>
      <Position x="38.10" z="86.39" scale="1.07"/>
      <Orientation y="0.875"/>
    </Entity>
    <Entity uid="258845710">
      <Template>props/bench</Template>
      <Position x="54.30" z="44.80"/>
      <Orientation y="3.229"/>
    </Entity>
    <Entity uid="258871751">
      <Template>nature/tussock</Template>
      <Position x="38.39" z="44.48" scale="1.39"/>
      <Orientation y="1.818"/>
    </Entity>
    <Entity uid="258982769">
      <Template>nature/tussock</Template>
      <Position x="59.61" z="69.07" scale="1.06"/>
      <Orientation y="2.372"/>
    </Entity>
    <Entity uid="259078752">
      <Template>nature/birch</Template>
      <Position x="107.64" z="100.06" scale="1.66"/>
      <Orientation y="5.054"/>
    </Entity>
    <Entity uid="259298613">
      <Template>nature/flowers</Template>
      <Position x="26.95" z="63.89" scale="1.19"/>
      <Orientation y="1.304"/>
    </Entity>
    <Entity uid="259300422">
      <Template>nature/flowers</Template>
      <Position x="71.53" z="15.86" scale="0.97"/>
      <Orientation y="4.792"/>
    </Entity>
    <Entity uid="259463516">
      <Template>nature/tussock</Template>
      <Position x="50.66" z="80.38" scale="1.02"/>
      <Orientation y="2.123"/>
    </Entity>
    <Entity uid="260415652">
      <Template>props/pumpkin</Template>
      <Position x="88.20" z="38.00" scale="0.95"/>
      <Orientation y="0.095"/>
    </Entity>
    <Entity uid="260457812">
      <Template>nature/tussock</Template>
      <Position x="95.89" z="93.32" scale="0.86"/>
      <Orientation y="2.935"/>
    </Entity>
    <Entity uid="260515040">
      <Template>animals/bird</Template>
      <Position x="43.00" z="74.00"/>
      <Orientation y="0.000"/>
      <Components>
        <Circling>
          <Radius>7.0</Radius>
          <Speed>5.0</Speed>
        </Circling>
      </Components>
    </Entity>
    <Entity uid="260515041">
      <Template>animals/bird</Template>
      <Position x="43.00" z="74.00" height="0.80"/>
      <Orientation y="0.000"/>
      <Components>
        <Circling>
          <Radius>9.5</Radius>
          <Speed>-5.6</Speed>
        </Circling>
      </Components>
    </Entity>
    <Entity uid="261777178">
      <Template>nature/tussock</Template>
      <Position x="45.75" z="75.51" scale="1.08"/>
      <Orientation y="0.452"/>
    </Entity>
    <Entity uid="262383579">
      <Template>nature/crag</Template>
      <Position x="99.50" z="89.00" height="-0.20" scale="1.22"/>
      <Orientation y="4.215"/>
    </Entity>
    <Entity uid="262643253">
      <Template>nature/flowers</Template>
      <Position x="39.43" z="90.06" scale="1.03"/>
      <Orientation y="6.092"/>
    </Entity>
    <Entity uid="262946124">
      <Template>nature/tussock</Template>
      <Position x="37.33" z="75.13" scale="1.22"/>
      <Orientation y="4.498"/>
    </Entity>
    <Entity uid="263211992">
      <Template>nature/birch</Template>
      <Position x="48.81" z="4.66" scale="1.35"/>
      <Orientation y="5.883"/>
    </Entity>
    <Entity uid="263346701">
      <Template>nature/tussock</Template>
      <Position x="96.80" z="82.07" scale="0.94"/>
      <Orientation y="1.137"/>
    </Entity>
    <Entity uid="264099525">
      <Template>nature/elm</Template>
      <Position x="92.21" z="70.86" scale="0.97"/>
      <Orientation y="2.994"/>
    </Entity>
    <Entity uid="264219696">
      <Template>nature/tussock</Template>
      <Position x="76.53" z="67.11" scale="0.88"/>
      <Orientation y="3.618"/>
    </Entity>
    <Entity uid="264993510">
      <Template>nature/tussock</Template>
      <Position x="67.58" z="84.97" scale="1.18"/>
      <Orientation y="3.250"/>
    </Entity>
    <Entity uid="265041784">
      <Template>nature/fern</Template>
      <Position x="60.30" z="85.35" scale="1.10"/>
      <Orientation y="0.328"/>
    </Entity>
    <Entity uid="265066600">
      <Template>props/fence</Template>
      <Position x="79.00" z="18.50" scale="1.01"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="265530686">
      <Template>nature/flowers</Template>
      <Position x="60.29" z="63.94" scale="1.13"/>
      <Orientation y="4.467"/>
    </Entity>
    <Entity uid="265948419">
      <Template>nature/bush</Template>
      <Position x="46.11" z="92.17" scale="1.18"/>
      <Orientation y="5.641"/>
    </Entity>
    <Entity uid="267129069">
      <Template>nature/elm</Template>
      <Position x="94.33" z="85.36" scale="0.97"/>
      <Orientation y="2.751"/>
    </Entity>
    <Entity uid="267871307">
      <Template>nature/flowers</Template>
      <Position x="63.34" z="34.38" scale="1.10"/>
      <Orientation y="1.798"/>
    </Entity>
    <Entity uid="268578385">
      <Template>nature/tussock</Template>
      <Position x="32.60" z="86.16" scale="0.83"/>
      <Orientation y="1.880"/>
    </Entity>
    <Entity uid="269105193">
      <Template>nature/toadstools</Template>
      <Position x="99.00" z="23.90"/>
      <Orientation y="5.758"/>
    </Entity>
    <Entity uid="269152841">
      <Template>nature/tussock</Template>
      <Position x="58.55" z="79.06" scale="1.18"/>
      <Orientation y="2.952"/>
    </Entity>
    <Entity uid="269171969">
      <Template>nature/bush</Template>
      <Position x="14.17" z="32.40" scale="0.89"/>
      <Orientation y="2.822"/>
    </Entity>
    <Entity uid="269297467">
      <Template>nature/bush</Template>
      <Position x="102.19" z="89.10" scale="1.64"/>
      <Orientation y="0.536"/>
    </Entity>
    <Entity uid="270187831">
      <Template>nature/tussock</Template>
      <Position x="79.66" z="93.64" scale="1.29"/>
      <Orientation y="2.645"/>
    </Entity>
    <Entity uid="270665290">
      <Template>nature/tussock</Template>
      <Position x="85.70" z="30.84" scale="0.97"/>
      <Orientation y="1.054"/>
    </Entity>
    <Entity uid="270735173">
      <Template>nature/tussock</Template>
      <Position x="59.40" z="74.51" scale="1.45"/>
      <Orientation y="1.116"/>
    </Entity>
    <Entity uid="270758229">
      <Template>nature/fern</Template>
      <Position x="58.75" z="97.69" scale="1.05"/>
      <Orientation y="6.005"/>
    </Entity>
    <Entity uid="271236370">
      <Template>nature/tussock</Template>
      <Position x="44.56" z="82.73" scale="0.89"/>
      <Orientation y="5.671"/>
    </Entity>
    <Entity uid="271603628">
      <Template>nature/tussock</Template>
      <Position x="19.48" z="25.03" scale="0.84"/>
      <Orientation y="4.967"/>
    </Entity>
    <Entity uid="271744316">
      <Template>nature/tussock</Template>
      <Position x="86.99" z="21.61" scale="1.40"/>
      <Orientation y="3.948"/>
    </Entity>
    <Entity uid="272215286">
      <Template>nature/oak</Template>
      <Position x="105.72" z="96.10" scale="1.43"/>
      <Orientation y="3.335"/>
    </Entity>
    <Entity uid="272623568">
      <Template>props/stone_wall</Template>
      <Position x="93.56" z="61.06" scale="0.99"/>
      <Orientation y="3.185"/>
    </Entity>
    <Entity uid="272860642">
      <Template>nature/tussock</Template>
      <Position x="32.75" z="91.11" scale="0.88"/>
      <Orientation y="3.736"/>
    </Entity>
    <Entity uid="272889194">
      <Template>nature/fern</Template>
      <Position x="86.64" z="67.20" scale="1.12"/>
      <Orientation y="1.360"/>
    </Entity>
    <Entity uid="273066365">
      <Template>nature/elm</Template>
      <Position x="66.00" z="70.00"/>
      <Orientation y="46.077"/>
    </Entity>
    <Entity uid="273261538">
      <Template>nature/fern</Template>
      <Position x="52.80" z="91.87" scale="1.05"/>
      <Orientation y="0.631"/>
    </Entity>
    <Entity uid="274330463">
      <Template>nature/toadstools</Template>
      <Position x="96.60" z="93.77" scale="1.09"/>
      <Orientation y="5.415"/>
    </Entity>
    <Entity uid="274444222">
      <Template>nature/tussock</Template>
      <Position x="45.32" z="73.64" scale="1.28"/>
      <Orientation y="5.834"/>
    </Entity>
    <Entity uid="274625345">
      <Template>nature/flowers</Template>
      <Position x="87.61" z="59.65" scale="1.04"/>
      <Orientation y="2.442"/>
    </Entity>
    <Entity uid="274693823">
      <Template>nature/tussock</Template>
      <Position x="46.99" z="81.78" scale="1.48"/>
      <Orientation y="3.328"/>
    </Entity>
    <Entity uid="274712791">
      <Template>nature/tussock</Template>
      <Position x="59.56" z="73.96" scale="1.23"/>
      <Orientation y="0.018"/>
    </Entity>
    <Entity uid="274715359">
      <Template>nature/pine</Template>
      <Position x="24.66" z="107.09" scale="1.45"/>
      <Orientation y="0.059"/>
    </Entity>
    <Entity uid="274722933">
      <Template>props/stone_wall</Template>
      <Position x="41.70" z="60.75" scale="0.98"/>
      <Orientation y="6.248"/>
    </Entity>
    <Entity uid="274979781">
      <Template>nature/oak</Template>
      <Position x="39.00" z="55.50"/>
      <Orientation y="1.411"/>
    </Entity>
    <Entity uid="275132938">
      <Template>props/wheat</Template>
      <Position x="93.00" z="46.00" scale="0.85"/>
      <Orientation y="1.988"/>
    </Entity>
    <Entity uid="275387665">
      <Template>nature/bush</Template>
      <Position x="99.89" z="28.79" scale="1.57"/>
      <Orientation y="4.369"/>
    </Entity>
    <Entity uid="275735386">
      <Template>nature/tussock</Template>
      <Position x="64.68" z="65.20" scale="1.06"/>
      <Orientation y="4.261"/>
    </Entity>
    <Entity uid="275960933">
      <Template>nature/tussock</Template>
      <Position x="44.53" z="81.79" scale="1.31"/>
      <Orientation y="5.866"/>
    </Entity>
    <Entity uid="276320311">
      <Template>nature/flowers</Template>
      <Position x="80.29" z="29.72" scale="0.91"/>
      <Orientation y="5.481"/>
    </Entity>
    <Entity uid="276373778">
      <Template>nature/pine</Template>
      <Position x="113.75" z="64.73" scale="1.49"/>
      <Orientation y="4.759"/>
    </Entity>
    <Entity uid="276700780">
      <Template>nature/bush</Template>
      <Position x="12.90" z="20.74" scale="1.31"/>
      <Orientation y="1.650"/>
    </Entity>
    <Entity uid="276962096">
      <Template>props/wheat</Template>
      <Position x="85.89" z="44.00" scale="1.07"/>
      <Orientation y="5.674"/>
    </Entity>
    <Entity uid="277162698">
      <Template>nature/bush</Template>
      <Position x="47.21" z="100.80" scale="1.22"/>
      <Orientation y="1.627"/>
    </Entity>
    <Entity uid="277174267">
      <Template>nature/tussock</Template>
      <Position x="74.20" z="68.79" scale="1.01"/>
      <Orientation y="4.212"/>
    </Entity>
    <Entity uid="277335575">
      <Template>nature/flowers</Template>
      <Position x="79.81" z="36.15" scale="0.99"/>
      <Orientation y="5.342"/>
    </Entity>
    <Entity uid="277717645">
      <Template>props/wheat</Template>
      <Position x="88.56" z="45.00" scale="1.14"/>
      <Orientation y="1.137"/>
    </Entity>
    <Entity uid="277753300">
      <Template>nature/tussock</Template>
      <Position x="66.14" z="65.35" scale="1.20"/>
      <Orientation y="3.785"/>
    </Entity>
    <Entity uid="277884647">
      <Template>nature/tussock</Template>
      <Position x="62.95" z="73.75" scale="1.25"/>
      <Orientation y="3.261"/>
    </Entity>
    <Entity uid="277975493">
      <Template>nature/tussock</Template>
      <Position x="78.37" z="90.25" scale="1.14"/>
      <Orientation y="3.795"/>
    </Entity>
    <Entity uid="278152455">
      <Template>nature/fern</Template>
      <Position x="96.37" z="77.01" scale="1.19"/>
      <Orientation y="5.548"/>
    </Entity>
    <Entity uid="278246001">
      <Template>nature/tussock</Template>
      <Position x="91.25" z="85.49" scale="0.92"/>
      <Orientation y="1.400"/>
    </Entity>
    <Entity uid="278454674">
      <Template>nature/flowers</Template>
      <Position x="55.05" z="68.59" scale="1.06"/>
      <Orientation y="1.231"/>
    </Entity>
    <Entity uid="279302469">
      <Template>nature/fern</Template>
      <Position x="46.83" z="88.84" scale="1.06"/>
      <Orientation y="5.149"/>
    </Entity>
    <Entity uid="279751356">
      <Template>nature/bush</Template>
      <Position x="76.74" z="8.87" scale="1.29"/>
      <Orientation y="2.086"/>
    </Entity>
    <Entity uid="279884787">
      <Template>nature/elm</Template>
      <Position x="90.97" z="93.06" scale="1.06"/>
      <Orientation y="1.663"/>
    </Entity>
    <Entity uid="280583417">
      <Template>props/wheat</Template>
      <Position x="93.00" z="48.00" scale="1.10"/>
      <Orientation y="4.868"/>
    </Entity>
    <Entity uid="280932011">
      <Template>nature/bush</Template>
      <Position x="91.53" z="66.84" scale="1.25"/>
      <Orientation y="4.733"/>
    </Entity>
    <Entity uid="280967730">
      <Template>nature/tussock</Template>
      <Position x="17.40" z="29.14" scale="0.85"/>
      <Orientation y="0.522"/>
    </Entity>
    <Entity uid="281401159">
      <Template>nature/oak</Template>
      <Position x="20.00" z="28.00"/>
      <Orientation y="0.505"/>
    </Entity>
    <Entity uid="281747221">
      <Template>nature/tussock</Template>
      <Position x="87.77" z="84.87" scale="1.10"/>
      <Orientation y="1.110"/>
    </Entity>
    <Entity uid="281915109">
      <Template>nature/flowers</Template>
      <Position x="26.67" z="78.42" scale="1.20"/>
      <Orientation y="3.128"/>
    </Entity>
    <Entity uid="282005579">
      <Template>animals/rabbit</Template>
      <Position x="33.00" z="86.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="282929640">
      <Template>nature/bush</Template>
      <Position x="39.11" z="9.23" scale="1.67"/>
      <Orientation y="0.206"/>
    </Entity>
    <Entity uid="283091404">
      <Template>nature/fern</Template>
      <Position x="82.83" z="81.64" scale="0.98"/>
      <Orientation y="1.830"/>
    </Entity>
    <Entity uid="283131924">
      <Template>nature/fern</Template>
      <Position x="81.08" z="91.87" scale="1.19"/>
      <Orientation y="2.026"/>
    </Entity>
    <Entity uid="283448815">
      <Template>props/haystack</Template>
      <Position x="92.00" z="54.20"/>
      <Orientation y="5.505"/>
    </Entity>
    <Entity uid="283796228">
      <Template>nature/tussock</Template>
      <Position x="70.56" z="74.86" scale="1.09"/>
      <Orientation y="3.763"/>
    </Entity>
    <Entity uid="283805494">
      <Template>nature/pine</Template>
      <Position x="1.31" z="35.80" scale="1.81"/>
      <Orientation y="3.473"/>
    </Entity>
    <Entity uid="283817524">
      <Template>nature/flowers</Template>
      <Position x="66.34" z="35.53" scale="1.20"/>
      <Orientation y="1.129"/>
    </Entity>
    <Entity uid="283819931">
      <Template>nature/pine</Template>
      <Position x="22.10" z="10.41" scale="1.60"/>
      <Orientation y="0.587"/>
    </Entity>
    <Entity uid="283972934">
      <Template>nature/fern</Template>
      <Position x="64.79" z="77.45" scale="1.00"/>
      <Orientation y="0.870"/>
    </Entity>
    <Entity uid="284598842">
      <Template>props/bench</Template>
      <Position x="56.53" z="49.60"/>
      <Orientation y="3.403"/>
    </Entity>
    <Entity uid="284612327">
      <Template>nature/tussock</Template>
      <Position x="67.32" z="69.81" scale="0.91"/>
      <Orientation y="4.014"/>
    </Entity>
    <Entity uid="285027476">
      <Template>nature/crag</Template>
      <Position x="20.00" z="85.25" height="-0.20" scale="1.19"/>
      <Orientation y="1.518"/>
    </Entity>
    <Entity uid="285028540">
      <Template>nature/tussock</Template>
      <Position x="38.74" z="71.19" scale="1.24"/>
      <Orientation y="2.255"/>
    </Entity>
    <Entity uid="285119201">
      <Template>nature/tussock</Template>
      <Position x="78.65" z="51.00" scale="1.26"/>
      <Orientation y="2.420"/>
    </Entity>
    <Entity uid="285837931">
      <Template>nature/tussock</Template>
      <Position x="22.88" z="63.14" scale="0.81"/>
      <Orientation y="1.553"/>
    </Entity>
    <Entity uid="286176328">
      <Template>nature/tussock</Template>
      <Position x="22.29" z="74.15" scale="1.20"/>
      <Orientation y="3.124"/>
    </Entity>
    <Entity uid="286456319">
      <Template>nature/bush</Template>
      <Position x="40.24" z="92.99" scale="0.86"/>
      <Orientation y="3.247"/>
    </Entity>
    <Entity uid="286459615">
      <Template>nature/tussock</Template>
      <Position x="48.90" z="62.88" scale="1.31"/>
      <Orientation y="2.941"/>
    </Entity>
    <Entity uid="286588025">
      <Template>nature/tussock</Template>
      <Position x="81.50" z="63.98" scale="0.97"/>
      <Orientation y="0.765"/>
    </Entity>
    <Entity uid="286600944">
      <Template>props/stone_wall</Template>
      <Position x="76.31" z="61.81" scale="0.99"/>
      <Orientation y="3.185"/>
    </Entity>
    <Entity uid="286622467">
      <Template>nature/tussock</Template>
      <Position x="57.49" z="64.50" scale="1.19"/>
      <Orientation y="3.349"/>
    </Entity>
    <Entity uid="287319441">
      <Template>nature/tussock</Template>
      <Position x="65.64" z="68.15" scale="1.12"/>
      <Orientation y="3.709"/>
    </Entity>
    <Entity uid="287363922">
      <Template>nature/bush</Template>
      <Position x="93.33" z="76.83" scale="1.42"/>
      <Orientation y="1.593"/>
    </Entity>
    <Entity uid="287702626">
      <Template>nature/tussock</Template>
      <Position x="27.25" z="65.46" scale="1.44"/>
      <Orientation y="5.459"/>
    </Entity>
    <Entity uid="287920874">
      <Template>nature/tussock</Template>
      <Position x="95.83" z="23.74" scale="0.97"/>
      <Orientation y="4.316"/>
    </Entity>
    <Entity uid="287939474">
      <Template>nature/toadstools</Template>
      <Position x="45.46" z="87.44" scale="0.99"/>
      <Orientation y="0.463"/>
    </Entity>
    <Entity uid="288569720">
      <Template>nature/tussock</Template>
      <Position x="49.23" z="50.93" scale="0.99"/>
      <Orientation y="6.269"/>
    </Entity>
    <Entity uid="288971795">
      <Template>nature/crag</Template>
      <Position x="25.25" z="14.00" height="-0.20" scale="0.56"/>
      <Orientation y="0.572"/>
    </Entity>
    <Entity uid="289350883">
      <Template>nature/tussock</Template>
      <Position x="74.42" z="56.95" scale="0.85"/>
      <Orientation y="2.843"/>
    </Entity>
    <Entity uid="289954242">
      <Template>nature/tussock</Template>
      <Position x="76.58" z="79.63" scale="0.92"/>
      <Orientation y="2.142"/>
    </Entity>
    <Entity uid="290005253">
      <Template>nature/bush</Template>
      <Position x="61.31" z="101.25" scale="0.89"/>
      <Orientation y="4.755"/>
    </Entity>
    <Entity uid="290082206" name="FromCave">
      <Template>logic/marker</Template>
      <Position x="86.00" z="93.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="291286814">
      <Template>nature/tussock</Template>
      <Position x="49.22" z="25.30" scale="1.04"/>
      <Orientation y="1.776"/>
    </Entity>
    <Entity uid="291747532">
      <Template>nature/tussock</Template>
      <Position x="85.27" z="57.77" scale="0.91"/>
      <Orientation y="4.362"/>
    </Entity>
    <Entity uid="291773625">
      <Template>nature/tussock</Template>
      <Position x="65.55" z="35.35" scale="0.89"/>
      <Orientation y="1.415"/>
    </Entity>
    <Entity uid="291974120">
      <Template>nature/flowers</Template>
      <Position x="23.69" z="75.84" scale="1.00"/>
      <Orientation y="6.274"/>
    </Entity>
    <Entity uid="292184123">
      <Template>nature/tussock</Template>
      <Position x="72.96" z="100.20" scale="0.83"/>
      <Orientation y="3.161"/>
    </Entity>
    <Entity uid="292185538">
      <Template>nature/bush</Template>
      <Position x="15.26" z="30.67" scale="0.97"/>
      <Orientation y="0.890"/>
    </Entity>
    <Entity uid="292333655">
      <Template>nature/crag</Template>
      <Position x="56.25" z="102.50" height="-0.20" scale="1.27"/>
      <Orientation y="2.290"/>
    </Entity>
    <Entity uid="292564556">
      <Template>nature/tussock</Template>
      <Position x="23.62" z="52.75" scale="1.06"/>
      <Orientation y="3.364"/>
    </Entity>
    <Entity uid="292733188">
      <Template>nature/reeds</Template>
      <Position x="31.69" z="46.44" scale="1.09"/>
      <Orientation y="1.830"/>
    </Entity>
    <Entity uid="293475433">
      <Template>nature/fern</Template>
      <Position x="85.80" z="68.78" scale="1.01"/>
      <Orientation y="4.163"/>
    </Entity>
    <Entity uid="293843433">
      <Template>nature/tussock</Template>
      <Position x="63.30" z="67.00" scale="1.01"/>
      <Orientation y="5.736"/>
    </Entity>
    <Entity uid="294121266">
      <Template>props/pumpkin</Template>
      <Position x="89.80" z="38.00" scale="1.14"/>
      <Orientation y="1.777"/>
    </Entity>
    <Entity uid="294230619">
      <Template>nature/flowers</Template>
      <Position x="20.91" z="56.82" scale="1.13"/>
      <Orientation y="4.914"/>
    </Entity>
    <Entity uid="294232658">
      <Template>nature/tussock</Template>
      <Position x="42.81" z="43.10" scale="1.10"/>
      <Orientation y="4.761"/>
    </Entity>
    <Entity uid="294241325">
      <Template>nature/pebbles</Template>
      <Position x="28.72" z="93.11" scale="1.09"/>
      <Orientation y="1.009"/>
    </Entity>
    <Entity uid="294773913">
      <Template>nature/bush</Template>
      <Position x="90.00" z="76.21" scale="1.39"/>
      <Orientation y="0.806"/>
    </Entity>
    <Entity uid="294824787">
      <Template>nature/rocks</Template>
      <Position x="53.32" z="84.42" scale="0.89"/>
      <Orientation y="5.047"/>
    </Entity>
    <Entity uid="295017823">
      <Template>nature/tussock</Template>
      <Position x="43.36" z="76.14" scale="1.03"/>
      <Orientation y="5.660"/>
    </Entity>
    <Entity uid="295096899">
      <Template>props/haystack</Template>
      <Position x="88.00" z="31.50"/>
      <Orientation y="5.692"/>
    </Entity>
    <Entity uid="295118641">
      <Template>nature/bush</Template>
      <Position x="105.51" z="26.75" scale="1.87"/>
      <Orientation y="2.602"/>
    </Entity>
    <Entity uid="295653748">
      <Template>nature/tussock</Template>
      <Position x="27.87" z="65.29" scale="1.04"/>
      <Orientation y="5.487"/>
    </Entity>
    <Entity uid="295749848">
      <Template>nature/tussock</Template>
      <Position x="49.59" z="25.57" scale="1.18"/>
      <Orientation y="6.069"/>
    </Entity>
    <Entity uid="296344421">
      <Template>nature/bush</Template>
      <Position x="78.38" z="88.35" scale="1.06"/>
      <Orientation y="3.414"/>
    </Entity>
    <Entity uid="296673374">
      <Template>nature/pebbles</Template>
      <Position x="33.39" z="67.31" scale="1.26"/>
      <Orientation y="2.741"/>
    </Entity>
    <Entity uid="296706983">
      <Template>nature/flowers</Template>
      <Position x="45.79" z="63.14" scale="1.21"/>
      <Orientation y="1.185"/>
    </Entity>
    <Entity uid="296840269">
      <Template>nature/flowers</Template>
      <Position x="39.48" z="85.92" scale="0.98"/>
      <Orientation y="1.236"/>
    </Entity>
    <Entity uid="297207341">
      <Template>nature/bush</Template>
      <Position x="101.27" z="76.12" scale="1.71"/>
      <Orientation y="2.108"/>
    </Entity>
    <Entity uid="297972226">
      <Template>props/wheat</Template>
      <Position x="87.67" z="44.00" scale="1.05"/>
      <Orientation y="2.962"/>
    </Entity>
    <Entity uid="297985081">
      <Template>nature/mountains</Template>
      <Position x="106.50" z="86.00" height="-8.54" scale="0.94"/>
      <Orientation y="1.047"/>
    </Entity>
    <Entity uid="298047344">
      <Template>nature/fern</Template>
      <Position x="87.86" z="77.44" scale="0.99"/>
      <Orientation y="3.884"/>
    </Entity>
    <Entity uid="298180651">
      <Template>nature/flowers</Template>
      <Position x="51.74" z="71.19" scale="1.26"/>
      <Orientation y="4.376"/>
    </Entity>
    <Entity uid="298670530">
      <Template>nature/tussock</Template>
      <Position x="81.81" z="69.46" scale="1.20"/>
      <Orientation y="1.711"/>
    </Entity>
    <Entity uid="299357642">
      <Template>nature/tussock</Template>
      <Position x="53.14" z="94.66" scale="1.13"/>
      <Orientation y="3.089"/>
    </Entity>
    <Entity uid="299663875">
      <Template>nature/bush</Template>
      <Position x="20.86" z="57.56" scale="0.99"/>
      <Orientation y="5.524"/>
    </Entity>
    <Entity uid="300001641">
      <Template>props/flower_tub</Template>
      <Position x="63.60" z="40.80"/>
      <Orientation y="1.550"/>
    </Entity>
    <Entity uid="300348263">
      <Template>nature/toadstools</Template>
      <Position x="70.49" z="73.17" scale="0.95"/>
      <Orientation y="1.461"/>
    </Entity>
    <Entity uid="300997784">
      <Template>nature/tussock</Template>
      <Position x="41.34" z="75.92" scale="1.01"/>
      <Orientation y="5.773"/>
    </Entity>
    <Entity uid="301388007">
      <Template>nature/bush</Template>
      <Position x="51.87" z="7.92" scale="1.21"/>
      <Orientation y="5.055"/>
    </Entity>
    <Entity uid="301504620">
      <Template>nature/crag</Template>
      <Position x="22.50" z="15.25" height="-0.20" scale="0.84"/>
      <Orientation y="0.417"/>
    </Entity>
    <Entity uid="301585273">
      <Template>nature/flowers</Template>
      <Position x="24.12" z="65.62" scale="1.05"/>
      <Orientation y="5.762"/>
    </Entity>
    <Entity uid="301698982">
      <Template>nature/flowers</Template>
      <Position x="37.25" z="51.89" scale="1.28"/>
      <Orientation y="5.735"/>
    </Entity>
    <Entity uid="302007141">
      <Template>nature/tussock</Template>
      <Position x="82.05" z="98.85" scale="0.92"/>
      <Orientation y="3.344"/>
    </Entity>
    <Entity uid="302408562">
      <Template>nature/tussock</Template>
      <Position x="85.99" z="73.48" scale="1.31"/>
      <Orientation y="5.708"/>
    </Entity>
    <Entity uid="302424577">
      <Template>nature/maple</Template>
      <Position x="88.75" z="84.02" scale="0.93"/>
      <Orientation y="5.552"/>
    </Entity>
    <Entity uid="302766204">
      <Template>nature/bush</Template>
      <Position x="81.91" z="77.06" scale="1.00"/>
      <Orientation y="4.925"/>
    </Entity>
    <Entity uid="302800656" name="Home3">
      <Template>logic/haunt</Template>
      <Position x="67.15" z="26.19"/>
      <Orientation y="6.021"/>
      <Components>
        <Haunt>
          <IsIndoors>true</IsIndoors>
        </Haunt>
      </Components>
    </Entity>
    <Entity uid="302961642">
      <Template>nature/tussock</Template>
      <Position x="75.28" z="78.24" scale="1.14"/>
      <Orientation y="5.463"/>
    </Entity>
    <Entity uid="303361484">
      <Template>nature/tussock</Template>
      <Position x="35.64" z="85.73" scale="1.02"/>
      <Orientation y="1.447"/>
    </Entity>
    <Entity uid="303579616">
      <Template>nature/flowers</Template>
      <Position x="46.61" z="52.94" scale="0.95"/>
      <Orientation y="0.364"/>
    </Entity>
    <Entity uid="303629948">
      <Template>nature/flowers</Template>
      <Position x="26.34" z="80.60" scale="1.18"/>
      <Orientation y="1.073"/>
    </Entity>
    <Entity uid="303704674">
      <Template>nature/pine</Template>
      <Position x="20.72" z="5.74" scale="1.83"/>
      <Orientation y="2.931"/>
    </Entity>
    <Entity uid="304335151">
      <Template>nature/tussock</Template>
      <Position x="84.26" z="61.10" scale="1.33"/>
      <Orientation y="6.017"/>
    </Entity>
    <Entity uid="304637625">
      <Template>nature/flowers</Template>
      <Position x="39.16" z="31.22" scale="1.22"/>
      <Orientation y="0.945"/>
    </Entity>
    <Entity uid="304719048">
      <Template>nature/bush</Template>
      <Position x="57.06" z="15.05" scale="1.10"/>
      <Orientation y="2.931"/>
    </Entity>
    <Entity uid="304779247">
      <Template>nature/tussock</Template>
      <Position x="47.10" z="74.81" scale="1.16"/>
      <Orientation y="4.113"/>
    </Entity>
    <Entity uid="305195931" name="Wren">
      <Template>party/wren</Template>
      <Position x="24.50" z="37.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="305859527">
      <Template>nature/pine</Template>
      <Position x="97.34" z="46.63" scale="0.99"/>
      <Orientation y="1.732"/>
    </Entity>
    <Entity uid="306650303">
      <Template>nature/flowers</Template>
      <Position x="39.57" z="71.29" scale="1.16"/>
      <Orientation y="3.495"/>
    </Entity>
    <Entity uid="306661765">
      <Template>nature/tussock</Template>
      <Position x="82.06" z="91.56" scale="0.90"/>
      <Orientation y="4.965"/>
    </Entity>
    <Entity uid="307096373">
      <Template>nature/pine</Template>
      <Position x="97.80" z="104.97" scale="1.25"/>
      <Orientation y="4.892"/>
    </Entity>
    <Entity uid="307721656">
      <Template>nature/tussock</Template>
      <Position x="43.81" z="70.13" scale="1.50"/>
      <Orientation y="1.781"/>
    </Entity>
    <Entity uid="307736508">
      <Template>nature/birch</Template>
      <Position x="23.19" z="86.52" scale="1.02"/>
      <Orientation y="2.301"/>
    </Entity>
    <Entity uid="307745519">
      <Template>animals/hen</Template>
      <Position x="79.28" z="21.02"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="307809297">
      <Template>nature/fern</Template>
      <Position x="64.47" z="101.88" scale="1.15"/>
      <Orientation y="0.588"/>
    </Entity>
    <Entity uid="308586299">
      <Template>nature/rocks</Template>
      <Position x="53.87" z="75.31" scale="0.70"/>
      <Orientation y="1.091"/>
    </Entity>
    <Entity uid="308811524">
      <Template>nature/fern</Template>
      <Position x="92.30" z="80.65" scale="0.86"/>
      <Orientation y="2.180"/>
    </Entity>
    <Entity uid="308813357">
      <Template>nature/tussock</Template>
      <Position x="56.53" z="71.58" scale="1.07"/>
      <Orientation y="2.574"/>
    </Entity>
    <Entity uid="308823819">
      <Template>nature/maple</Template>
      <Position x="75.94" z="91.77" scale="1.10"/>
      <Orientation y="4.199"/>
    </Entity>
    <Entity uid="309590674">
      <Template>nature/tussock</Template>
      <Position x="66.08" z="76.43" scale="1.16"/>
      <Orientation y="4.681"/>
    </Entity>
    <Entity uid="309625456">
      <Template>nature/toadstools</Template>
      <Position x="67.88" z="72.08" scale="0.90"/>
      <Orientation y="5.620"/>
    </Entity>
    <Entity uid="309638388">
      <Template>nature/tussock</Template>
      <Position x="94.23" z="82.17" scale="1.32"/>
      <Orientation y="0.312"/>
    </Entity>
    <Entity uid="309711084">
      <Template>nature/elm</Template>
      <Position x="79.41" z="91.01" scale="0.95"/>
      <Orientation y="1.679"/>
    </Entity>
    <Entity uid="310002719">
      <Template>nature/bush</Template>
      <Position x="105.58" z="19.79" scale="1.78"/>
      <Orientation y="4.282"/>
    </Entity>
    <Entity uid="310089535">
      <Template>nature/lily_pads</Template>
      <Position x="29.00" z="22.00"/>
      <Orientation y="1.069"/>
    </Entity>
    <Entity uid="310097301">
      <Template>animals/hen</Template>
      <Position x="49.67" z="35.18"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="310421780">
      <Template>nature/tussock</Template>
      <Position x="59.99" z="23.52" scale="1.36"/>
      <Orientation y="5.551"/>
    </Entity>
    <Entity uid="310530366">
      <Template>nature/flowers</Template>
      <Position x="22.99" z="78.80" scale="1.19"/>
      <Orientation y="5.779"/>
    </Entity>
    <Entity uid="310904354">
      <Template>nature/crag</Template>
      <Position x="80.25" z="12.25" height="-0.20" scale="0.67"/>
      <Orientation y="6.349"/>
    </Entity>
    <Entity uid="310958617">
      <Template>nature/tussock</Template>
      <Position x="55.49" z="74.17" scale="1.12"/>
      <Orientation y="2.261"/>
    </Entity>
    <Entity uid="311295288" name="Herb2">
      <Template>logic/marker</Template>
      <Position x="34.50" z="85.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="311312972">
      <Template>props/stone_wall</Template>
      <Position x="70.60" z="61.92" scale="0.97"/>
      <Orientation y="3.082"/>
    </Entity>
    <Entity uid="311525178">
      <Template>nature/tussock</Template>
      <Position x="79.57" z="88.77" scale="1.14"/>
      <Orientation y="4.463"/>
    </Entity>
    <Entity uid="311617294">
      <Template>nature/crag</Template>
      <Position x="98.00" z="57.25" height="-0.20" scale="0.69"/>
      <Orientation y="3.953"/>
    </Entity>
    <Entity uid="311638535">
      <Template>nature/tussock</Template>
      <Position x="23.43" z="79.24" scale="1.24"/>
      <Orientation y="4.002"/>
    </Entity>
    <Entity uid="312050649">
      <Template>nature/pine</Template>
      <Position x="32.18" z="106.61" scale="1.46"/>
      <Orientation y="4.212"/>
    </Entity>
    <Entity uid="312228940">
      <Template>nature/pebbles</Template>
      <Position x="26.77" z="84.72" scale="1.38"/>
      <Orientation y="2.384"/>
    </Entity>
    <Entity uid="312512921">
      <Template>nature/tussock</Template>
      <Position x="52.92" z="68.23" scale="1.30"/>
      <Orientation y="0.381"/>
    </Entity>
    <Entity uid="313487933" name="TowerFoot">
      <Template>logic/marker</Template>
      <Position x="65.00" z="38.80"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="313535281">
      <Template>nature/bush</Template>
      <Position x="85.22" z="105.08" scale="1.41"/>
      <Orientation y="3.987"/>
    </Entity>
    <Entity uid="314106984">
      <Template>nature/flowers</Template>
      <Position x="46.37" z="54.62" scale="1.02"/>
      <Orientation y="2.620"/>
    </Entity>
    <Entity uid="314320920">
      <Template>nature/tussock</Template>
      <Position x="76.02" z="76.62" scale="1.04"/>
      <Orientation y="6.263"/>
    </Entity>
    <Entity uid="314469503">
      <Template>nature/toadstools</Template>
      <Position x="73.57" z="79.22" scale="0.96"/>
      <Orientation y="1.974"/>
    </Entity>
    <Entity uid="314592784">
      <Template>nature/tussock</Template>
      <Position x="49.84" z="16.84" scale="1.26"/>
      <Orientation y="1.959"/>
    </Entity>
    <Entity uid="314900985">
      <Template>nature/tussock</Template>
      <Position x="37.18" z="81.05" scale="1.14"/>
      <Orientation y="4.402"/>
    </Entity>
    <Entity uid="315525353">
      <Template>nature/crag</Template>
      <Position x="63.25" z="104.50" height="-0.20" scale="1.02"/>
      <Orientation y="3.099"/>
    </Entity>
    <Entity uid="315545585">
      <Template>nature/bush</Template>
      <Position x="73.17" z="14.41" scale="1.22"/>
      <Orientation y="2.924"/>
    </Entity>
    <Entity uid="315780476">
      <Template>buildings/tall_house</Template>
      <Position x="43.50" z="47.00"/>
      <Orientation y="2.618"/>
    </Entity>
    <Entity uid="316926070">
      <Template>nature/crag</Template>
      <Position x="59.75" z="103.75" height="-0.20" scale="1.18"/>
      <Orientation y="2.993"/>
    </Entity>
    <Entity uid="317010615">
      <Template>nature/flowers</Template>
      <Position x="49.15" z="87.79" scale="1.27"/>
      <Orientation y="2.225"/>
    </Entity>
    <Entity uid="317143863">
      <Template>nature/rocks</Template>
      <Position x="52.57" z="88.62" scale="1.01"/>
      <Orientation y="4.598"/>
    </Entity>
    <Entity uid="317875924">
      <Template>nature/tussock</Template>
      <Position x="48.79" z="16.85" scale="1.40"/>
      <Orientation y="2.565"/>
    </Entity>
    <Entity uid="317887232">
      <Template>nature/flowers</Template>
      <Position x="41.10" z="65.25" scale="1.11"/>
      <Orientation y="2.646"/>
    </Entity>
    <Entity uid="318259193">
      <Template>nature/oak</Template>
      <Position x="110.75" z="56.31" scale="1.38"/>
      <Orientation y="4.448"/>
    </Entity>
    <Entity uid="318758179">
      <Template>props/flower_tub</Template>
      <Position x="65.18" z="25.04"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="318866271">
      <Template>nature/flowers</Template>
      <Position x="33.57" z="81.81" scale="1.20"/>
      <Orientation y="3.764"/>
    </Entity>
    <Entity uid="318961110">
      <Template>nature/fern</Template>
      <Position x="85.07" z="79.16" scale="0.93"/>
      <Orientation y="2.822"/>
    </Entity>
    <Entity uid="319012493">
      <Template>nature/toadstools</Template>
      <Position x="100.60" z="20.50"/>
      <Orientation y="6.268"/>
    </Entity>
    <Entity uid="319056401">
      <Template>nature/flowers</Template>
      <Position x="38.22" z="90.54" scale="1.19"/>
      <Orientation y="0.917"/>
    </Entity>
    <Entity uid="319091461">
      <Template>nature/tussock</Template>
      <Position x="94.04" z="92.28" scale="1.38"/>
      <Orientation y="1.953"/>
    </Entity>
    <Entity uid="320013045">
      <Template>nature/tussock</Template>
      <Position x="94.20" z="73.55" scale="0.87"/>
      <Orientation y="0.608"/>
    </Entity>
    <Entity uid="320090050">
      <Template>nature/pine</Template>
      <Position x="1.95" z="39.53" scale="1.60"/>
      <Orientation y="0.439"/>
    </Entity>
    <Entity uid="320584417">
      <Template>nature/tussock</Template>
      <Position x="48.82" z="83.85" scale="1.11"/>
      <Orientation y="5.846"/>
    </Entity>
    <Entity uid="320847051">
      <Template>nature/bush</Template>
      <Position x="61.92" z="99.45" scale="0.94"/>
      <Orientation y="3.911"/>
    </Entity>
    <Entity uid="321079621">
      <Template>nature/reeds</Template>
      <Position x="30.17" z="54.44" scale="1.13"/>
      <Orientation y="3.564"/>
    </Entity>
    <Entity uid="321401113">
      <Template>nature/pine</Template>
      <Position x="29.28" z="6.59" scale="1.64"/>
      <Orientation y="1.146"/>
    </Entity>
    <Entity uid="322429003">
      <Template>props/fence</Template>
      <Position x="20.56" z="60.05" scale="1.08"/>
      <Orientation y="6.251"/>
    </Entity>
    <Entity uid="322579840">
      <Template>nature/tussock</Template>
      <Position x="64.84" z="63.76" scale="0.99"/>
      <Orientation y="2.088"/>
    </Entity>
    <Entity uid="322758881">
      <Template>nature/flowers</Template>
      <Position x="39.60" z="75.08" scale="1.10"/>
      <Orientation y="6.195"/>
    </Entity>
    <Entity uid="324232327">
      <Template>nature/tussock</Template>
      <Position x="34.38" z="66.47" scale="1.16"/>
      <Orientation y="1.091"/>
    </Entity>
    <Entity uid="324266650">
      <Template>nature/flowers</Template>
      <Position x="47.51" z="59.95" scale="1.28"/>
      <Orientation y="6.111"/>
    </Entity>
    <Entity uid="324501779">
      <Template>nature/tussock</Template>
      <Position x="43.57" z="65.52" scale="1.09"/>
      <Orientation y="0.394"/>
    </Entity>
    <Entity uid="324507413">
      <Template>nature/flowers</Template>
      <Position x="23.88" z="74.91" scale="0.93"/>
      <Orientation y="0.363"/>
    </Entity>
    <Entity uid="324525948">
      <Template>props/flower_tub</Template>
      <Position x="45.00" z="39.60"/>
      <Orientation y="1.232"/>
    </Entity>
    <Entity uid="325041438">
      <Template>nature/pine</Template>
      <Position x="75.36" z="108.89" scale="1.55"/>
      <Orientation y="3.171"/>
    </Entity>
    <Entity uid="325117943">
      <Template>nature/bush</Template>
      <Position x="16.81" z="74.69" scale="1.50"/>
      <Orientation y="4.660"/>
    </Entity>
    <Entity uid="325177222" name="Bridge">
      <Template>logic/marker</Template>
      <Position x="40.20" z="36.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="325227925">
      <Template>nature/flowers</Template>
      <Position x="47.73" z="68.23" scale="1.13"/>
      <Orientation y="2.946"/>
    </Entity>
    <Entity uid="325369984">
      <Template>nature/tussock</Template>
      <Position x="33.91" z="65.02" scale="1.01"/>
      <Orientation y="5.715"/>
    </Entity>
    <Entity uid="325572679">
      <Template>nature/bush</Template>
      <Position x="62.15" z="80.06" scale="1.24"/>
      <Orientation y="3.805"/>
    </Entity>
    <Entity uid="325659147">
      <Template>nature/oak</Template>
      <Position x="102.96" z="112.94" scale="1.63"/>
      <Orientation y="4.908"/>
    </Entity>
    <Entity uid="325820045">
      <Template>nature/flowers</Template>
      <Position x="23.45" z="50.32" scale="1.19"/>
      <Orientation y="5.332"/>
    </Entity>
    <Entity uid="326393222">
      <Template>nature/tussock</Template>
      <Position x="94.09" z="58.01" scale="1.18"/>
      <Orientation y="0.903"/>
    </Entity>
    <Entity uid="326579546">
      <Template>actor|props/fireflies.xml</Template>
      <Position x="31.00" z="27.00"/>
      <Orientation y="6.027"/>
    </Entity>
    <Entity uid="326763270">
      <Template>nature/tussock</Template>
      <Position x="57.37" z="74.68" scale="1.15"/>
      <Orientation y="1.455"/>
    </Entity>
    <Entity uid="327097556">
      <Template>nature/bush</Template>
      <Position x="25.47" z="89.03" scale="1.08"/>
      <Orientation y="0.502"/>
    </Entity>
    <Entity uid="327312517">
      <Template>nature/flowers</Template>
      <Position x="46.22" z="57.37" scale="1.07"/>
      <Orientation y="4.705"/>
    </Entity>
    <Entity uid="327437853">
      <Template>nature/cave_mouth</Template>
      <Position x="86.00" z="100.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="327702306">
      <Template>nature/bush</Template>
      <Position x="75.31" z="68.65" scale="1.12"/>
      <Orientation y="5.850"/>
    </Entity>
    <Entity uid="327747115">
      <Template>nature/flowers</Template>
      <Position x="40.38" z="26.54" scale="1.21"/>
      <Orientation y="2.976"/>
    </Entity>
    <Entity uid="327785041">
      <Template>nature/toadstools</Template>
      <Position x="51.76" z="93.37" scale="0.97"/>
      <Orientation y="4.423"/>
    </Entity>
    <Entity uid="327894216">
      <Template>nature/tussock</Template>
      <Position x="60.27" z="78.21" scale="1.40"/>
      <Orientation y="2.181"/>
    </Entity>
    <Entity uid="328061009">
      <Template>nature/fern</Template>
      <Position x="82.98" z="91.95" scale="1.18"/>
      <Orientation y="2.426"/>
    </Entity>
    <Entity uid="328147797">
      <Template>nature/tussock</Template>
      <Position x="18.78" z="43.83" scale="0.87"/>
      <Orientation y="2.575"/>
    </Entity>
    <Entity uid="328165264">
      <Template>nature/crag</Template>
      <Position x="100.50" z="52.00" height="-0.20" scale="0.94"/>
      <Orientation y="4.607"/>
    </Entity>
    <Entity uid="328977770">
      <Template>nature/tussock</Template>
      <Position x="51.76" z="86.98" scale="1.01"/>
      <Orientation y="0.377"/>
    </Entity>
    <Entity uid="329010061">
      <Template>props/wheat</Template>
      <Position x="91.22" z="45.00" scale="0.86"/>
      <Orientation y="5.607"/>
    </Entity>
    <Entity uid="329222561">
      <Template>nature/fern</Template>
      <Position x="65.90" z="78.19" scale="1.12"/>
      <Orientation y="3.482"/>
    </Entity>
    <Entity uid="329246725">
      <Template>props/fence</Template>
      <Position x="74.60" z="25.17" scale="0.92"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="329484194">
      <Template>nature/tussock</Template>
      <Position x="47.40" z="65.41" scale="1.19"/>
      <Orientation y="1.882"/>
    </Entity>
    <Entity uid="330287830">
      <Template>nature/crag</Template>
      <Position x="96.00" z="59.50" height="-0.20" scale="0.65"/>
      <Orientation y="4.257"/>
    </Entity>
    <Entity uid="330397013">
      <Template>props/stone_wall</Template>
      <Position x="87.81" z="61.31" scale="0.99"/>
      <Orientation y="3.185"/>
    </Entity>
    <Entity uid="330426851">
      <Template>nature/flowers</Template>
      <Position x="85.92" z="21.14" scale="0.96"/>
      <Orientation y="3.878"/>
    </Entity>
    <Entity uid="330952253">
      <Template>nature/stump</Template>
      <Position x="74.40" z="96.00"/>
      <Orientation y="1.061"/>
    </Entity>
    <Entity uid="331137564">
      <Template>props/fence</Template>
      <Position x="89.50" z="36.00" scale="1.03"/>
      <Orientation y="6.283"/>
    </Entity>
    <Entity uid="331214099">
      <Template>nature/flowers</Template>
      <Position x="16.11" z="28.89" scale="1.25"/>
      <Orientation y="0.166"/>
    </Entity>
    <Entity uid="331542537">
      <Template>nature/tussock</Template>
      <Position x="23.09" z="28.40" scale="0.97"/>
      <Orientation y="3.771"/>
    </Entity>
    <Entity uid="331806306">
      <Template>nature/tussock</Template>
      <Position x="90.57" z="90.91" scale="1.02"/>
      <Orientation y="3.691"/>
    </Entity>
    <Entity uid="331871669">
      <Template>nature/tussock</Template>
      <Position x="36.24" z="82.21" scale="1.25"/>
      <Orientation y="1.217"/>
    </Entity>
    <Entity uid="331964675">
      <Template>nature/flowers</Template>
      <Position x="46.39" z="68.40" scale="1.07"/>
      <Orientation y="4.905"/>
    </Entity>
    <Entity uid="332283285">
      <Template>animals/hen</Template>
      <Position x="80.82" z="22.17"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="332327953">
      <Template>nature/tussock</Template>
      <Position x="44.25" z="84.29" scale="1.27"/>
      <Orientation y="3.674"/>
    </Entity>
    <Entity uid="332372577">
      <Template>nature/toadstools</Template>
      <Position x="79.84" z="80.81" scale="0.92"/>
      <Orientation y="0.478"/>
    </Entity>
    <Entity uid="332515473">
      <Template>nature/tussock</Template>
      <Position x="36.55" z="73.52" scale="1.27"/>
      <Orientation y="2.452"/>
    </Entity>
    <Entity uid="332551437">
      <Template>nature/tussock</Template>
      <Position x="22.71" z="75.99" scale="1.00"/>
      <Orientation y="0.921"/>
    </Entity>
    <Entity uid="333042427">
      <Template>nature/crag</Template>
      <Position x="101.25" z="40.00" height="-0.20" scale="0.66"/>
      <Orientation y="5.391"/>
    </Entity>
    <Entity uid="333258698">
      <Template>nature/bush</Template>
      <Position x="92.99" z="29.09" scale="0.99"/>
      <Orientation y="0.920"/>
    </Entity>
    <Entity uid="334110450">
      <Template>nature/tussock</Template>
      <Position x="58.63" z="65.05" scale="1.02"/>
      <Orientation y="0.434"/>
    </Entity>
    <Entity uid="334283124">
      <Template>props/barrel</Template>
      <Position x="47.30" z="48.40"/>
      <Orientation y="4.839"/>
    </Entity>
    <Entity uid="334393956">
      <Template>nature/pine</Template>
      <Position x="3.82" z="97.57" scale="1.58"/>
      <Orientation y="6.214"/>
    </Entity>
    <Entity uid="334677722">
      <Template>nature/fern</Template>
      <Position x="43.84" z="92.49" scale="1.10"/>
      <Orientation y="6.247"/>
    </Entity>
    <Entity uid="334759970">
      <Template>nature/tussock</Template>
      <Position x="59.75" z="76.98" scale="1.46"/>
      <Orientation y="0.725"/>
    </Entity>
    <Entity uid="334943274">
      <Template>nature/bush</Template>
      <Position x="73.89" z="99.66" scale="1.35"/>
      <Orientation y="4.929"/>
    </Entity>
    <Entity uid="335301161">
      <Template>props/fence</Template>
      <Position x="94.00" z="37.40" scale="0.97"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="335667488">
      <Template>nature/tussock</Template>
      <Position x="66.29" z="64.74" scale="1.44"/>
      <Orientation y="0.496"/>
    </Entity>
    <Entity uid="335725812">
      <Template>nature/tussock</Template>
      <Position x="66.28" z="67.28" scale="1.04"/>
      <Orientation y="0.876"/>
    </Entity>
    <Entity uid="336132141">
      <Template>nature/tussock</Template>
      <Position x="60.31" z="67.93" scale="1.26"/>
      <Orientation y="5.736"/>
    </Entity>
    <Entity uid="337417721">
      <Template>nature/tussock</Template>
      <Position x="65.38" z="72.83" scale="0.92"/>
      <Orientation y="3.974"/>
    </Entity>
    <Entity uid="339775467">
      <Template>props/fence</Template>
      <Position x="74.60" z="22.50" scale="0.92"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="339831957">
      <Template>nature/tussock</Template>
      <Position x="96.49" z="79.39" scale="1.30"/>
      <Orientation y="4.973"/>
    </Entity>
    <Entity uid="340013365">
      <Template>nature/bush</Template>
      <Position x="68.21" z="69.78" scale="0.86"/>
      <Orientation y="5.335"/>
    </Entity>
    <Entity uid="340075961">
      <Template>nature/tussock</Template>
      <Position x="18.35" z="32.10" scale="1.27"/>
      <Orientation y="2.783"/>
    </Entity>
    <Entity uid="340498544">
      <Template>nature/tussock</Template>
      <Position x="60.90" z="99.49" scale="1.05"/>
      <Orientation y="4.752"/>
    </Entity>
    <Entity uid="341470674">
      <Template>nature/tussock</Template>
      <Position x="64.98" z="87.54" scale="1.34"/>
      <Orientation y="5.424"/>
    </Entity>
    <Entity uid="341521826">
      <Template>nature/tussock</Template>
      <Position x="61.99" z="64.18" scale="1.28"/>
      <Orientation y="0.769"/>
    </Entity>
    <Entity uid="341603910">
      <Template>nature/fern</Template>
      <Position x="92.92" z="82.27" scale="1.19"/>
      <Orientation y="3.826"/>
    </Entity>
    <Entity uid="341987710">
      <Template>nature/crag</Template>
      <Position x="65.25" z="11.25" height="-0.20" scale="0.61"/>
      <Orientation y="6.008"/>
    </Entity>
    <Entity uid="342096932">
      <Template>nature/tussock</Template>
      <Position x="73.35" z="97.45" scale="0.82"/>
      <Orientation y="1.304"/>
    </Entity>
    <Entity uid="342357441">
      <Template>props/stone_wall</Template>
      <Position x="47.38" z="60.95" scale="0.98"/>
      <Orientation y="6.248"/>
    </Entity>
    <Entity uid="342678173">
      <Template>nature/tussock</Template>
      <Position x="23.09" z="66.79" scale="1.23"/>
      <Orientation y="3.018"/>
    </Entity>
    <Entity uid="342975769">
      <Template>props/pumpkin</Template>
      <Position x="91.40" z="38.00" scale="0.90"/>
      <Orientation y="5.327"/>
    </Entity>
    <Entity uid="343477851">
      <Template>nature/tussock</Template>
      <Position x="88.41" z="69.44" scale="1.16"/>
      <Orientation y="2.129"/>
    </Entity>
    <Entity uid="343740731">
      <Template>nature/tussock</Template>
      <Position x="24.83" z="88.31" scale="1.21"/>
      <Orientation y="0.774"/>
    </Entity>
    <Entity uid="343910292">
      <Template>nature/tussock</Template>
      <Position x="22.62" z="75.39" scale="0.86"/>
      <Orientation y="3.531"/>
    </Entity>
    <Entity uid="343937534">
      <Template>nature/tussock</Template>
      <Position x="60.90" z="83.97" scale="1.08"/>
      <Orientation y="2.520"/>
    </Entity>
    <Entity uid="344156271">
      <Template>nature/fern</Template>
      <Position x="81.53" z="98.21" scale="0.97"/>
      <Orientation y="4.457"/>
    </Entity>
    <Entity uid="344347737">
      <Template>nature/tussock</Template>
      <Position x="89.40" z="63.38" scale="0.82"/>
      <Orientation y="1.993"/>
    </Entity>
    <Entity uid="344872803">
      <Template>nature/flowers</Template>
      <Position x="24.05" z="31.58" scale="1.22"/>
      <Orientation y="4.272"/>
    </Entity>
    <Entity uid="344897239">
      <Template>nature/rocks</Template>
      <Position x="47.67" z="88.12" scale="0.90"/>
      <Orientation y="5.434"/>
    </Entity>
    <Entity uid="345072807">
      <Template>nature/bush</Template>
      <Position x="15.03" z="29.49" scale="1.41"/>
      <Orientation y="1.951"/>
    </Entity>
    <Entity uid="345345035" name="Well">
      <Template>logic/marker</Template>
      <Position x="53.20" z="37.70"/>
      <Orientation y="0.628"/>
    </Entity>
    <Entity uid="345592321">
      <Template>nature/flowers</Template>
      <Position x="24.85" z="79.05" scale="1.17"/>
      <Orientation y="1.134"/>
    </Entity>
    <Entity uid="345628570">
      <Template>nature/tussock</Template>
      <Position x="77.52" z="70.22" scale="1.21"/>
      <Orientation y="3.746"/>
    </Entity>
    <Entity uid="346092197">
      <Template>nature/fern</Template>
      <Position x="77.00" z="75.97" scale="1.08"/>
      <Orientation y="3.778"/>
    </Entity>
    <Entity uid="346268506">
      <Template>nature/tussock</Template>
      <Position x="36.06" z="57.96" scale="1.19"/>
      <Orientation y="1.946"/>
    </Entity>
    <Entity uid="346445888">
      <Template>nature/birch</Template>
      <Position x="107.56" z="43.61" scale="1.61"/>
      <Orientation y="1.404"/>
    </Entity>
    <Entity uid="347071591" name="CaveDoor">
      <Template>logic/marker</Template>
      <Position x="86.00" z="99.90"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="347119347">
      <Template>nature/birch</Template>
      <Position x="25.38" z="16.90" scale="1.43"/>
      <Orientation y="2.745"/>
    </Entity>
    <Entity uid="347377194">
      <Template>nature/flowers</Template>
      <Position x="36.75" z="74.14" scale="1.29"/>
      <Orientation y="5.035"/>
    </Entity>
    <Entity uid="347410613">
      <Template>nature/tussock</Template>
      <Position x="28.27" z="75.41" scale="1.02"/>
      <Orientation y="2.994"/>
    </Entity>
    <Entity uid="347937150">
      <Template>nature/bush</Template>
      <Position x="86.77" z="89.09" scale="1.32"/>
      <Orientation y="0.285"/>
    </Entity>
    <Entity uid="348037209">
      <Template>nature/bush</Template>
      <Position x="85.46" z="72.70" scale="1.39"/>
      <Orientation y="2.325"/>
    </Entity>
    <Entity uid="348514938">
      <Template>nature/crag</Template>
      <Position x="97.00" z="31.75" height="-0.20" scale="0.63"/>
      <Orientation y="5.066"/>
    </Entity>
    <Entity uid="348523360">
      <Template>nature/flowers</Template>
      <Position x="49.06" z="66.51" scale="1.04"/>
      <Orientation y="4.881"/>
    </Entity>
    <Entity uid="348775039">
      <Template>nature/flowers</Template>
      <Position x="36.51" z="62.05" scale="1.13"/>
      <Orientation y="2.594"/>
    </Entity>
    <Entity uid="348844597">
      <Template>props/fence</Template>
      <Position x="26.80" z="60.25" scale="1.08"/>
      <Orientation y="6.251"/>
    </Entity>
    <Entity uid="349094878">
      <Template>props/pumpkin</Template>
      <Position x="93.00" z="38.00" scale="1.01"/>
      <Orientation y="5.176"/>
    </Entity>
    <Entity uid="349158558">
      <Template>nature/bush</Template>
      <Position x="28.44" z="10.48" scale="1.92"/>
      <Orientation y="1.511"/>
    </Entity>
    <Entity uid="349453970">
      <Template>nature/flowers</Template>
      <Position x="43.68" z="67.58" scale="1.03"/>
      <Orientation y="3.686"/>
    </Entity>
    <Entity uid="349478061">
      <Template>props/stone_wall</Template>
      <Position x="36.02" z="60.55" scale="0.98"/>
      <Orientation y="6.248"/>
    </Entity>
    <Entity uid="350405834">
      <Template>nature/crag</Template>
      <Position x="62.25" z="11.00" height="-0.20" scale="0.58"/>
      <Orientation y="6.291"/>
    </Entity>
    <Entity uid="350915807">
      <Template>props/beehive</Template>
      <Position x="82.00" z="55.60"/>
      <Orientation y="4.538"/>
    </Entity>
    <Entity uid="351565663">
      <Template>nature/bush</Template>
      <Position x="40.19" z="98.55" scale="1.98"/>
      <Orientation y="3.985"/>
    </Entity>
    <Entity uid="351699266">
      <Template>nature/tussock</Template>
      <Position x="44.48" z="83.87" scale="0.90"/>
      <Orientation y="4.018"/>
    </Entity>
    <Entity uid="351941690">
      <Template>nature/tussock</Template>
      <Position x="39.56" z="64.45" scale="1.32"/>
      <Orientation y="3.741"/>
    </Entity>
    <Entity uid="352725577">
      <Template>nature/tussock</Template>
      <Position x="26.00" z="77.78" scale="1.42"/>
      <Orientation y="2.270"/>
    </Entity>
    <Entity uid="352757469">
      <Template>props/pumpkin</Template>
      <Position x="86.60" z="38.00" scale="0.99"/>
      <Orientation y="4.137"/>
    </Entity>
    <Entity uid="353028985">
      <Template>nature/fern</Template>
      <Position x="89.66" z="72.26" scale="1.15"/>
      <Orientation y="0.997"/>
    </Entity>
    <Entity uid="353208995">
      <Template>nature/tussock</Template>
      <Position x="66.07" z="16.57" scale="1.25"/>
      <Orientation y="4.866"/>
    </Entity>
    <Entity uid="353210830">
      <Template>nature/oak</Template>
      <Position x="87.40" z="112.44" scale="1.43"/>
      <Orientation y="3.724"/>
    </Entity>
    <Entity uid="353386036">
      <Template>nature/maple</Template>
      <Position x="39.50" z="68.00"/>
      <Orientation y="27.576"/>
    </Entity>
    <Entity uid="354461830">
      <Template>nature/flowers</Template>
      <Position x="21.57" z="33.61" scale="1.12"/>
      <Orientation y="6.012"/>
    </Entity>
    <Entity uid="355113963">
      <Template>nature/tussock</Template>
      <Position x="26.59" z="73.58" scale="1.01"/>
      <Orientation y="4.634"/>
    </Entity>
    <Entity uid="355674058">
      <Template>nature/flowers</Template>
      <Position x="39.10" z="63.54" scale="1.23"/>
      <Orientation y="5.669"/>
    </Entity>
    <Entity uid="355683114">
      <Template>nature/bush</Template>
      <Position x="75.40" z="106.71" scale="1.92"/>
      <Orientation y="0.921"/>
    </Entity>
    <Entity uid="356081323">
      <Template>nature/fern</Template>
      <Position x="96.13" z="80.35" scale="1.08"/>
      <Orientation y="1.368"/>
    </Entity>
    <Entity uid="356116423">
      <Template>nature/pine</Template>
      <Position x="6.59" z="6.79" scale="1.28"/>
      <Orientation y="1.787"/>
    </Entity>
    <Entity uid="356419783">
      <Template>nature/pine</Template>
      <Position x="35.72" z="92.07" scale="1.24"/>
      <Orientation y="4.200"/>
    </Entity>
    <Entity uid="356434893">
      <Template>nature/tussock</Template>
      <Position x="46.24" z="81.71" scale="1.01"/>
      <Orientation y="0.742"/>
    </Entity>
    <Entity uid="357591518">
      <Template>nature/tussock</Template>
      <Position x="43.77" z="68.21" scale="1.37"/>
      <Orientation y="6.181"/>
    </Entity>
    <Entity uid="358373675">
      <Template>nature/crag</Template>
      <Position x="32.25" z="12.25" height="-0.20" scale="0.79"/>
      <Orientation y="-0.151"/>
    </Entity>
    <Entity uid="359250029">
      <Template>nature/rocks</Template>
      <Position x="59.50" z="76.13" scale="0.97"/>
      <Orientation y="5.202"/>
    </Entity>
    <Entity uid="359512873">
      <Template>nature/crag</Template>
      <Position x="13.00" z="46.25" height="-0.20" scale="0.72"/>
      <Orientation y="1.428"/>
    </Entity>
    <Entity uid="359767182">
      <Template>nature/reeds</Template>
      <Position x="35.06" z="50.91" scale="1.12"/>
      <Orientation y="1.390"/>
    </Entity>
    <Entity uid="360168537">
      <Template>nature/tussock</Template>
      <Position x="28.87" z="73.88" scale="0.93"/>
      <Orientation y="2.366"/>
    </Entity>
    <Entity uid="360272414">
      <Template>props/wheat</Template>
      <Position x="92.11" z="46.00" scale="1.12"/>
      <Orientation y="5.440"/>
    </Entity>
    <Entity uid="360377537">
      <Template>animals/bird</Template>
      <Position x="71.00" z="39.00"/>
      <Orientation y="4.712"/>
      <Components>
        <Circling>
          <Radius>7.0</Radius>
          <Speed>5.0</Speed>
        </Circling>
      </Components>
    </Entity>
    <Entity uid="360377538">
      <Template>animals/bird</Template>
      <Position x="71.00" z="39.00" height="0.80"/>
      <Orientation y="4.712"/>
      <Components>
        <Circling>
          <Radius>9.5</Radius>
          <Speed>-5.6</Speed>
        </Circling>
      </Components>
    </Entity>
    <Entity uid="360377539">
      <Template>animals/bird</Template>
      <Position x="71.00" z="39.00" height="1.60"/>
      <Orientation y="4.712"/>
      <Components>
        <Circling>
          <Radius>12.0</Radius>
          <Speed>6.2</Speed>
        </Circling>
      </Components>
    </Entity>
    <Entity uid="360377540">
      <Template>animals/bird</Template>
      <Position x="71.00" z="39.00" height="2.40"/>
      <Orientation y="4.712"/>
      <Components>
        <Circling>
          <Radius>14.5</Radius>
          <Speed>-6.8</Speed>
        </Circling>
      </Components>
    </Entity>
    <Entity uid="361147092">
      <Template>nature/tussock</Template>
      <Position x="82.66" z="70.20" scale="1.28"/>
      <Orientation y="2.104"/>
    </Entity>
    <Entity uid="361491395">
      <Template>nature/bush</Template>
      <Position x="88.08" z="70.38" scale="0.86"/>
      <Orientation y="3.464"/>
    </Entity>
    <Entity uid="361526062">
      <Template>nature/flowers</Template>
      <Position x="37.81" z="59.37" scale="1.20"/>
      <Orientation y="0.572"/>
    </Entity>
    <Entity uid="361844805">
      <Template>nature/tussock</Template>
      <Position x="24.28" z="63.65" scale="0.87"/>
      <Orientation y="2.283"/>
    </Entity>
    <Entity uid="361896980">
      <Template>nature/fern</Template>
      <Position x="61.72" z="87.01" scale="1.09"/>
      <Orientation y="0.545"/>
    </Entity>
    <Entity uid="362165750">
      <Template>nature/tussock</Template>
      <Position x="42.94" z="75.61" scale="1.00"/>
      <Orientation y="2.072"/>
    </Entity>
    <Entity uid="362336129">
      <Template>nature/tussock</Template>
      <Position x="86.13" z="34.09" scale="1.13"/>
      <Orientation y="4.896"/>
    </Entity>
    <Entity uid="362480539">
      <Template>nature/pebbles</Template>
      <Position x="34.94" z="51.99" scale="1.49"/>
      <Orientation y="1.779"/>
    </Entity>
    <Entity uid="362947862">
      <Template>nature/tussock</Template>
      <Position x="35.87" z="70.13" scale="1.22"/>
      <Orientation y="1.059"/>
    </Entity>
    <Entity uid="363192182">
      <Template>nature/pine</Template>
      <Position x="109.41" z="108.26" scale="1.38"/>
      <Orientation y="2.154"/>
    </Entity>
    <Entity uid="363216109">
      <Template>props/wheat</Template>
      <Position x="92.11" z="48.00" scale="0.87"/>
      <Orientation y="5.498"/>
    </Entity>
    <Entity uid="363261177">
      <Template>nature/toadstools</Template>
      <Position x="83.08" z="77.94" scale="0.95"/>
      <Orientation y="4.576"/>
    </Entity>
    <Entity uid="363481538">
      <Template>nature/tussock</Template>
      <Position x="55.78" z="66.92" scale="1.50"/>
      <Orientation y="5.159"/>
    </Entity>
    <Entity uid="363723347">
      <Template>nature/fern</Template>
      <Position x="72.97" z="78.00" scale="0.85"/>
      <Orientation y="4.038"/>
    </Entity>
    <Entity uid="364358446">
      <Template>nature/bush</Template>
      <Position x="18.83" z="21.66" scale="1.30"/>
      <Orientation y="3.666"/>
    </Entity>
    <Entity uid="364692067">
      <Template>nature/tussock</Template>
      <Position x="21.91" z="27.33" scale="0.91"/>
      <Orientation y="6.259"/>
    </Entity>
    <Entity uid="365089231">
      <Template>nature/flowers</Template>
      <Position x="61.97" z="29.56" scale="0.94"/>
      <Orientation y="1.589"/>
    </Entity>
    <Entity uid="366464703">
      <Template>nature/tussock</Template>
      <Position x="59.53" z="64.97" scale="1.26"/>
      <Orientation y="0.712"/>
    </Entity>
    <Entity uid="366490108">
      <Template>nature/tussock</Template>
      <Position x="73.12" z="77.46" scale="0.94"/>
      <Orientation y="5.443"/>
    </Entity>
    <Entity uid="366898047">
      <Template>nature/tussock</Template>
      <Position x="61.11" z="31.15" scale="1.04"/>
      <Orientation y="3.852"/>
    </Entity>
    <Entity uid="366922241">
      <Template>nature/bush</Template>
      <Position x="101.53" z="86.97" scale="1.95"/>
      <Orientation y="1.251"/>
    </Entity>
    <Entity uid="367026428">
      <Template>nature/crag</Template>
      <Position x="59.25" z="11.00" height="-0.20" scale="0.60"/>
      <Orientation y="0.197"/>
    </Entity>
    <Entity uid="367104423">
      <Template>nature/reeds</Template>
      <Position x="28.79" z="62.44" scale="0.95"/>
      <Orientation y="4.680"/>
    </Entity>
    <Entity uid="367148984">
      <Template>nature/tussock</Template>
      <Position x="49.14" z="78.71" scale="1.23"/>
      <Orientation y="3.635"/>
    </Entity>
    <Entity uid="367261519">
      <Template>nature/pine</Template>
      <Position x="113.96" z="73.01" scale="1.76"/>
      <Orientation y="1.823"/>
    </Entity>
    <Entity uid="367477628">
      <Template>nature/fern</Template>
      <Position x="53.87" z="98.53" scale="0.97"/>
      <Orientation y="3.308"/>
    </Entity>
    <Entity uid="367629594">
      <Template>nature/tussock</Template>
      <Position x="81.95" z="86.79" scale="1.37"/>
      <Orientation y="2.250"/>
    </Entity>
    <Entity uid="367700379">
      <Template>nature/tussock</Template>
      <Position x="40.14" z="77.22" scale="1.03"/>
      <Orientation y="1.023"/>
    </Entity>
    <Entity uid="367822760">
      <Template>nature/tussock</Template>
      <Position x="91.99" z="93.47" scale="1.33"/>
      <Orientation y="1.014"/>
    </Entity>
    <Entity uid="367941000">
      <Template>props/fence</Template>
      <Position x="86.81" z="50.00" scale="0.99"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="367967341">
      <Template>nature/crag</Template>
      <Position x="95.00" z="65.50" height="-0.20" scale="0.77"/>
      <Orientation y="5.381"/>
    </Entity>
    <Entity uid="368106589">
      <Template>nature/pine</Template>
      <Position x="1.75" z="17.46" scale="1.58"/>
      <Orientation y="0.522"/>
    </Entity>
    <Entity uid="368225237">
      <Template>nature/tussock</Template>
      <Position x="65.26" z="56.03" scale="1.03"/>
      <Orientation y="5.872"/>
    </Entity>
    <Entity uid="368280977">
      <Template>nature/crag</Template>
      <Position x="13.75" z="49.25" height="-0.20" scale="0.70"/>
      <Orientation y="1.635"/>
    </Entity>
    <Entity uid="368452967">
      <Template>nature/pine</Template>
      <Position x="13.45" z="63.54" scale="1.52"/>
      <Orientation y="6.037"/>
    </Entity>
    <Entity uid="369133215">
      <Template>nature/tussock</Template>
      <Position x="43.26" z="83.19" scale="1.05"/>
      <Orientation y="5.615"/>
    </Entity>
    <Entity uid="369538726">
      <Template>nature/oak</Template>
      <Position x="22.50" z="24.00"/>
      <Orientation y="0.898"/>
    </Entity>
    <Entity uid="369901008">
      <Template>nature/pine</Template>
      <Position x="5.19" z="29.95" scale="1.46"/>
      <Orientation y="2.740"/>
    </Entity>
    <Entity uid="370163929">
      <Template>props/wheat</Template>
      <Position x="89.44" z="48.00" scale="1.04"/>
      <Orientation y="3.230"/>
    </Entity>
    <Entity uid="370554678">
      <Template>nature/pine</Template>
      <Position x="4.87" z="44.31" scale="1.89"/>
      <Orientation y="0.538"/>
    </Entity>
    <Entity uid="370559939">
      <Template>nature/crag</Template>
      <Position x="43.50" z="96.00" height="-0.20" scale="1.00"/>
      <Orientation y="3.022"/>
    </Entity>
    <Entity uid="370607603">
      <Template>buildings/round_house</Template>
      <Position x="44.50" z="25.50"/>
      <Orientation y="0.524"/>
    </Entity>
    <Entity uid="370729983">
      <Template>nature/tussock</Template>
      <Position x="62.25" z="64.53" scale="1.31"/>
      <Orientation y="3.226"/>
    </Entity>
    <Entity uid="370903899">
      <Template>nature/bush</Template>
      <Position x="60.33" z="92.14" scale="1.04"/>
      <Orientation y="0.834"/>
    </Entity>
    <Entity uid="370935439">
      <Template>nature/tussock</Template>
      <Position x="42.53" z="19.37" scale="0.86"/>
      <Orientation y="3.233"/>
    </Entity>
    <Entity uid="370949554">
      <Template>props/barrel</Template>
      <Position x="60.60" z="24.60"/>
      <Orientation y="2.945"/>
    </Entity>
    <Entity uid="371384462">
      <Template>nature/tussock</Template>
      <Position x="23.68" z="68.56" scale="1.47"/>
      <Orientation y="1.977"/>
    </Entity>
    <Entity uid="372054806">
      <Template>nature/bush</Template>
      <Position x="85.78" z="67.09" scale="1.26"/>
      <Orientation y="5.509"/>
    </Entity>
    <Entity uid="372074010">
      <Template>nature/crag</Template>
      <Position x="16.50" z="55.00" height="-0.20" scale="0.59"/>
      <Orientation y="2.361"/>
    </Entity>
    <Entity uid="372546705">
      <Template>nature/oak</Template>
      <Position x="106.43" z="49.31" scale="1.61"/>
      <Orientation y="4.084"/>
    </Entity>
    <Entity uid="372893437">
      <Template>props/lamp_post</Template>
      <Position x="48.60" z="78.60"/>
      <Orientation y="3.840"/>
    </Entity>
    <Entity uid="373007126">
      <Template>nature/bush</Template>
      <Position x="104.68" z="26.27" scale="1.45"/>
      <Orientation y="4.656"/>
    </Entity>
    <Entity uid="373164460">
      <Template>nature/tussock</Template>
      <Position x="73.48" z="67.98" scale="1.09"/>
      <Orientation y="6.191"/>
    </Entity>
    <Entity uid="373364914">
      <Template>nature/bush</Template>
      <Position x="100.82" z="97.26" scale="1.44"/>
      <Orientation y="2.766"/>
    </Entity>
    <Entity uid="373669049">
      <Template>nature/flowers</Template>
      <Position x="24.86" z="51.31" scale="1.06"/>
      <Orientation y="2.236"/>
    </Entity>
    <Entity uid="373728320">
      <Template>nature/rocks</Template>
      <Position x="81.38" z="79.79" scale="0.62"/>
      <Orientation y="1.392"/>
    </Entity>
    <Entity uid="373968530">
      <Template>nature/tussock</Template>
      <Position x="41.96" z="63.76" scale="1.21"/>
      <Orientation y="3.056"/>
    </Entity>
    <Entity uid="374460464">
      <Template>nature/pine</Template>
      <Position x="105.20" z="8.84" scale="1.83"/>
      <Orientation y="1.829"/>
    </Entity>
    <Entity uid="374808229">
      <Template>props/wheat</Template>
      <Position x="86.78" z="47.00" scale="1.00"/>
      <Orientation y="6.098"/>
    </Entity>
    <Entity uid="375480166">
      <Template>props/cabbage</Template>
      <Position x="91.86" z="41.00" scale="1.00"/>
      <Orientation y="1.097"/>
    </Entity>
    <Entity uid="375700375">
      <Template>nature/tussock</Template>
      <Position x="38.01" z="84.30" scale="1.34"/>
      <Orientation y="2.017"/>
    </Entity>
    <Entity uid="375945374">
      <Template>nature/tussock</Template>
      <Position x="59.53" z="79.57" scale="1.32"/>
      <Orientation y="4.476"/>
    </Entity>
    <Entity uid="376062577">
      <Template>nature/flowers</Template>
      <Position x="28.79" z="70.30" scale="1.01"/>
      <Orientation y="3.662"/>
    </Entity>
    <Entity uid="376256836">
      <Template>nature/tussock</Template>
      <Position x="43.32" z="63.17" scale="0.84"/>
      <Orientation y="4.218"/>
    </Entity>
    <Entity uid="376340268">
      <Template>nature/tussock</Template>
      <Position x="21.95" z="81.42" scale="1.33"/>
      <Orientation y="4.002"/>
    </Entity>
    <Entity uid="376677165">
      <Template>nature/flowers</Template>
      <Position x="59.34" z="62.66" scale="1.11"/>
      <Orientation y="4.277"/>
    </Entity>
    <Entity uid="376704538">
      <Template>nature/bush</Template>
      <Position x="103.92" z="27.30" scale="1.95"/>
      <Orientation y="2.293"/>
    </Entity>
    <Entity uid="377052659">
      <Template>nature/flowers</Template>
      <Position x="62.93" z="76.62" scale="1.27"/>
      <Orientation y="2.004"/>
    </Entity>
    <Entity uid="377102736">
      <Template>nature/bush</Template>
      <Position x="68.18" z="83.67" scale="1.33"/>
      <Orientation y="1.484"/>
    </Entity>
    <Entity uid="377232193">
      <Template>nature/tussock</Template>
      <Position x="74.44" z="93.12" scale="1.16"/>
      <Orientation y="0.797"/>
    </Entity>
    <Entity uid="377688045">
      <Template>nature/reeds</Template>
      <Position x="31.40" z="86.87" scale="1.11"/>
      <Orientation y="5.235"/>
    </Entity>
    <Entity uid="377695129">
      <Template>props/wheat</Template>
      <Position x="90.33" z="45.00" scale="1.01"/>
      <Orientation y="4.856"/>
    </Entity>
    <Entity uid="378040694">
      <Template>props/wheat</Template>
      <Position x="86.78" z="49.00" scale="1.12"/>
      <Orientation y="1.406"/>
    </Entity>
    <Entity uid="378215821">
      <Template>nature/tussock</Template>
      <Position x="23.87" z="34.37" scale="1.22"/>
      <Orientation y="5.849"/>
    </Entity>
    <Entity uid="378368278">
      <Template>props/cabbage</Template>
      <Position x="85.00" z="40.00" scale="0.97"/>
      <Orientation y="5.659"/>
    </Entity>
    <Entity uid="378485139">
      <Template>nature/fern</Template>
      <Position x="81.68" z="91.87" scale="1.04"/>
      <Orientation y="1.941"/>
    </Entity>
    <Entity uid="378795514">
      <Template>nature/bush</Template>
      <Position x="78.31" z="71.87" scale="0.95"/>
      <Orientation y="4.032"/>
    </Entity>
    <Entity uid="378822498" name="Wolves">
      <Template>logic/encounter</Template>
      <Position x="67.00" z="93.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="378847693">
      <Template>nature/tussock</Template>
      <Position x="23.41" z="72.90" scale="1.17"/>
      <Orientation y="1.796"/>
    </Entity>
    <Entity uid="379052176">
      <Template>nature/pine</Template>
      <Position x="2.33" z="94.00" scale="1.80"/>
      <Orientation y="6.224"/>
    </Entity>
    <Entity uid="379140157">
      <Template>nature/flowers</Template>
      <Position x="24.91" z="82.81" scale="1.21"/>
      <Orientation y="1.225"/>
    </Entity>
    <Entity uid="379350134" name="Farmer">
      <Template>people/farmer</Template>
      <Position x="83.50" z="41.50"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="379767329">
      <Template>nature/tussock</Template>
      <Position x="41.52" z="83.54" scale="1.32"/>
      <Orientation y="2.229"/>
    </Entity>
    <Entity uid="380219827">
      <Template>nature/pine</Template>
      <Position x="60.44" z="113.33" scale="1.40"/>
      <Orientation y="0.044"/>
    </Entity>
    <Entity uid="380226110">
      <Template>nature/pine</Template>
      <Position x="112.75" z="6.91" scale="1.63"/>
      <Orientation y="0.567"/>
    </Entity>
    <Entity uid="380690139">
      <Template>nature/tussock</Template>
      <Position x="77.99" z="63.40" scale="0.90"/>
      <Orientation y="0.903"/>
    </Entity>
    <Entity uid="381320486">
      <Template>nature/bush</Template>
      <Position x="76.34" z="78.04" scale="1.31"/>
      <Orientation y="5.866"/>
    </Entity>
    <Entity uid="382084598">
      <Template>nature/pine</Template>
      <Position x="4.75" z="83.42" scale="1.64"/>
      <Orientation y="3.033"/>
    </Entity>
    <Entity uid="382376980">
      <Template>nature/fern</Template>
      <Position x="45.74" z="89.82" scale="1.03"/>
      <Orientation y="1.584"/>
    </Entity>
    <Entity uid="382649529">
      <Template>nature/flowers</Template>
      <Position x="97.32" z="35.49" scale="1.05"/>
      <Orientation y="3.790"/>
    </Entity>
    <Entity uid="382685098">
      <Template>props/wheat</Template>
      <Position x="89.44" z="46.00" scale="1.06"/>
      <Orientation y="3.656"/>
    </Entity>
    <Entity uid="382858977">
      <Template>props/cabbage</Template>
      <Position x="88.43" z="40.00" scale="0.96"/>
      <Orientation y="4.212"/>
    </Entity>
    <Entity uid="382931691">
      <Template>nature/pine</Template>
      <Position x="105.31" z="4.93" scale="1.82"/>
      <Orientation y="5.180"/>
    </Entity>
    <Entity uid="382933306">
      <Template>nature/tussock</Template>
      <Position x="89.02" z="81.72" scale="0.84"/>
      <Orientation y="2.991"/>
    </Entity>
    <Entity uid="382976385">
      <Template>nature/birch</Template>
      <Position x="77.34" z="1.18" scale="1.46"/>
      <Orientation y="2.948"/>
    </Entity>
    <Entity uid="383409288">
      <Template>nature/flowers</Template>
      <Position x="91.48" z="28.89" scale="0.97"/>
      <Orientation y="3.095"/>
    </Entity>
    <Entity uid="384479743">
      <Template>nature/tussock</Template>
      <Position x="52.16" z="89.63" scale="0.84"/>
      <Orientation y="2.928"/>
    </Entity>
    <Entity uid="384543133">
      <Template>props/stone_wall</Template>
      <Position x="56.60" z="61.08" scale="0.97"/>
      <Orientation y="3.082"/>
    </Entity>
    <Entity uid="384796261">
      <Template>nature/tussock</Template>
      <Position x="73.40" z="95.53" scale="1.36"/>
      <Orientation y="0.108"/>
    </Entity>
    <Entity uid="384937171">
      <Template>nature/fern</Template>
      <Position x="67.26" z="83.48" scale="0.96"/>
      <Orientation y="3.084"/>
    </Entity>
    <Entity uid="385130520">
      <Template>nature/birch</Template>
      <Position x="24.28" z="61.98" scale="1.36"/>
      <Orientation y="3.522"/>
    </Entity>
    <Entity uid="385239363">
      <Template>nature/flowers</Template>
      <Position x="96.77" z="52.94" scale="1.24"/>
      <Orientation y="1.566"/>
    </Entity>
    <Entity uid="385496337">
      <Template>nature/bush</Template>
      <Position x="91.95" z="22.04" scale="1.05"/>
      <Orientation y="3.922"/>
    </Entity>
    <Entity uid="385555551">
      <Template>nature/tussock</Template>
      <Position x="18.10" z="41.30" scale="1.20"/>
      <Orientation y="5.627"/>
    </Entity>
    <Entity uid="385830166">
      <Template>props/wheat</Template>
      <Position x="85.00" z="44.00" scale="1.00"/>
      <Orientation y="3.664"/>
    </Entity>
    <Entity uid="386019991">
      <Template>nature/crag</Template>
      <Position x="19.25" z="81.75" height="-0.20" scale="1.05"/>
      <Orientation y="1.504"/>
    </Entity>
    <Entity uid="386024439">
      <Template>nature/flowers</Template>
      <Position x="57.25" z="78.68" scale="0.91"/>
      <Orientation y="2.012"/>
    </Entity>
    <Entity uid="386050394">
      <Template>nature/flowers</Template>
      <Position x="40.29" z="65.52" scale="1.28"/>
      <Orientation y="5.111"/>
    </Entity>
    <Entity uid="387019594">
      <Template>nature/flowers</Template>
      <Position x="44.48" z="66.74" scale="1.02"/>
      <Orientation y="0.892"/>
    </Entity>
    <Entity uid="387068643">
      <Template>nature/flowers</Template>
      <Position x="60.27" z="29.40" scale="0.98"/>
      <Orientation y="3.787"/>
    </Entity>
    <Entity uid="387860096">
      <Template>nature/pine</Template>
      <Position x="111.32" z="95.08" scale="1.75"/>
      <Orientation y="4.958"/>
    </Entity>
    <Entity uid="387878017">
      <Template>nature/flowers</Template>
      <Position x="39.52" z="28.06" scale="1.10"/>
      <Orientation y="2.363"/>
    </Entity>
    <Entity uid="388530727">
      <Template>nature/birch</Template>
      <Position x="33.27" z="15.79" scale="1.48"/>
      <Orientation y="0.028"/>
    </Entity>
    <Entity uid="389046312">
      <Template>nature/flowers</Template>
      <Position x="71.78" z="15.09" scale="1.21"/>
      <Orientation y="4.923"/>
    </Entity>
    <Entity uid="389254129">
      <Template>nature/flowers</Template>
      <Position x="68.76" z="67.27" scale="1.03"/>
      <Orientation y="5.629"/>
    </Entity>
    <Entity uid="389740224">
      <Template>nature/flowers</Template>
      <Position x="41.73" z="67.54" scale="0.91"/>
      <Orientation y="1.258"/>
    </Entity>
    <Entity uid="390891833">
      <Template>nature/elm</Template>
      <Position x="71.18" z="76.14" scale="1.03"/>
      <Orientation y="4.114"/>
    </Entity>
    <Entity uid="391027344">
      <Template>nature/fern</Template>
      <Position x="89.30" z="88.92" scale="0.88"/>
      <Orientation y="0.854"/>
    </Entity>
    <Entity uid="391210808">
      <Template>nature/crag</Template>
      <Position x="95.75" z="26.00" height="-0.20" scale="0.56"/>
      <Orientation y="3.362"/>
    </Entity>
    <Entity uid="391494466">
      <Template>props/barrel</Template>
      <Position x="56.30" z="40.30"/>
      <Orientation y="5.571"/>
    </Entity>
    <Entity uid="391733917">
      <Template>nature/flowers</Template>
      <Position x="63.11" z="77.51" scale="1.30"/>
      <Orientation y="5.163"/>
    </Entity>
    <Entity uid="391914423">
      <Template>nature/bush</Template>
      <Position x="65.45" z="107.83" scale="2.00"/>
      <Orientation y="6.268"/>
    </Entity>
    <Entity uid="392474467">
      <Template>nature/tussock</Template>
      <Position x="80.19" z="100.22" scale="1.23"/>
      <Orientation y="1.467"/>
    </Entity>
    <Entity uid="392675710">
      <Template>nature/tussock</Template>
      <Position x="75.85" z="77.71" scale="1.16"/>
      <Orientation y="6.111"/>
    </Entity>
    <Entity uid="393303054">
      <Template>nature/pine</Template>
      <Position x="54.90" z="14.27" scale="1.28"/>
      <Orientation y="4.490"/>
    </Entity>
    <Entity uid="394076201">
      <Template>nature/tussock</Template>
      <Position x="74.47" z="65.19" scale="1.22"/>
      <Orientation y="0.793"/>
    </Entity>
    <Entity uid="394164714">
      <Template>nature/flowers</Template>
      <Position x="60.66" z="87.27" scale="1.00"/>
      <Orientation y="0.341"/>
    </Entity>
    <Entity uid="394576169">
      <Template>nature/tussock</Template>
      <Position x="27.29" z="68.07" scale="1.21"/>
      <Orientation y="6.257"/>
    </Entity>
    <Entity uid="395055719" name="EndingScene">
      <Template>logic/cutscene</Template>
      <Position x="65.00" z="38.80"/>
      <Orientation y="4.712"/>
      <Components>
        <Condition>
          <If>lantern_lit</If>
        </Condition>
        <Cutscene>
          <Path>Ending</Path>
          <Captions>finale.xml</Captions>
        </Cutscene>
        <Connections>
          <End on="Finished" target="Setting" call="EndGame"/>
        </Connections>
      </Components>
    </Entity>
    <Entity uid="395321333">
      <Template>nature/tussock</Template>
      <Position x="23.49" z="26.59" scale="0.91"/>
      <Orientation y="4.762"/>
    </Entity>
    <Entity uid="395638165">
      <Template>nature/flowers</Template>
      <Position x="92.72" z="24.26" scale="1.07"/>
      <Orientation y="1.988"/>
    </Entity>
    <Entity uid="396396495">
      <Template>nature/birch</Template>
      <Position x="60.85" z="13.70" scale="1.41"/>
      <Orientation y="1.925"/>
    </Entity>
    <Entity uid="396441214">
      <Template>nature/bush</Template>
      <Position x="98.82" z="41.08" scale="1.05"/>
      <Orientation y="5.330"/>
    </Entity>
    <Entity uid="396655401">
      <Template>nature/bush</Template>
      <Position x="69.18" z="83.76" scale="1.31"/>
      <Orientation y="5.560"/>
    </Entity>
    <Entity uid="396918555">
      <Template>nature/tussock</Template>
      <Position x="77.23" z="60.08" scale="0.91"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="397219952">
      <Template>nature/flowers</Template>
      <Position x="44.86" z="80.24" scale="1.11"/>
      <Orientation y="5.540"/>
    </Entity>
    <Entity uid="397850615">
      <Template>nature/tussock</Template>
      <Position x="42.55" z="33.36" scale="1.34"/>
      <Orientation y="1.422"/>
    </Entity>
    <Entity uid="397993250">
      <Template>nature/tussock</Template>
      <Position x="71.45" z="66.44" scale="1.40"/>
      <Orientation y="3.433"/>
    </Entity>
    <Entity uid="398103800">
      <Template>nature/tussock</Template>
      <Position x="68.70" z="54.69" scale="0.90"/>
      <Orientation y="5.726"/>
    </Entity>
    <Entity uid="398252985">
      <Template>nature/flowers</Template>
      <Position x="38.80" z="68.98" scale="1.20"/>
      <Orientation y="4.223"/>
    </Entity>
    <Entity uid="398369192">
      <Template>props/beehive</Template>
      <Position x="82.00" z="52.80"/>
      <Orientation y="4.538"/>
    </Entity>
    <Entity uid="398465694">
      <Template>nature/tussock</Template>
      <Position x="68.70" z="86.43" scale="1.17"/>
      <Orientation y="5.219"/>
    </Entity>
    <Entity uid="398532577">
      <Template>nature/pine</Template>
      <Position x="38.27" z="109.07" scale="1.48"/>
      <Orientation y="4.014"/>
    </Entity>
    <Entity uid="398631121" name="Sorrel">
      <Template>people/sorrel</Template>
      <Position x="76.00" z="54.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="398783752">
      <Template>nature/tussock</Template>
      <Position x="49.90" z="94.74" scale="0.96"/>
      <Orientation y="2.466"/>
    </Entity>
    <Entity uid="398997551">
      <Template>nature/tussock</Template>
      <Position x="34.45" z="78.67" scale="0.97"/>
      <Orientation y="0.032"/>
    </Entity>
    <Entity uid="399101068">
      <Template>nature/flowers</Template>
      <Position x="41.31" z="71.64" scale="0.99"/>
      <Orientation y="5.932"/>
    </Entity>
    <Entity uid="399385196">
      <Template>nature/pine</Template>
      <Position x="102.53" z="108.70" scale="1.56"/>
      <Orientation y="3.936"/>
    </Entity>
    <Entity uid="400359611">
      <Template>nature/bush</Template>
      <Position x="48.71" z="95.47" scale="1.44"/>
      <Orientation y="4.094"/>
    </Entity>
    <Entity uid="400399932">
      <Template>nature/bush</Template>
      <Position x="61.17" z="8.75" scale="1.95"/>
      <Orientation y="0.566"/>
    </Entity>
    <Entity uid="400631037">
      <Template>nature/tussock</Template>
      <Position x="38.09" z="89.30" scale="1.28"/>
      <Orientation y="3.892"/>
    </Entity>
    <Entity uid="400780980">
      <Template>nature/flowers</Template>
      <Position x="38.69" z="61.25" scale="1.09"/>
      <Orientation y="1.504"/>
    </Entity>
    <Entity uid="400852542">
      <Template>nature/crag</Template>
      <Position x="20.00" z="17.25" height="-0.20" scale="0.70"/>
      <Orientation y="1.044"/>
    </Entity>
    <Entity uid="400986322">
      <Template>props/pumpkin</Template>
      <Position x="88.20" z="37.00" scale="1.11"/>
      <Orientation y="5.879"/>
    </Entity>
    <Entity uid="401665974">
      <Template>nature/flowers</Template>
      <Position x="72.99" z="63.79" scale="1.07"/>
      <Orientation y="2.148"/>
    </Entity>
    <Entity uid="401857712">
      <Template>nature/birch</Template>
      <Position x="45.29" z="15.25" scale="1.36"/>
      <Orientation y="6.095"/>
    </Entity>
    <Entity uid="402022922">
      <Template>nature/flowers</Template>
      <Position x="25.57" z="48.70" scale="1.19"/>
      <Orientation y="0.617"/>
    </Entity>
    <Entity uid="402305168" name="Square">
      <Template>logic/marker</Template>
      <Position x="50.50" z="37.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="403566941">
      <Template>nature/fern</Template>
      <Position x="75.48" z="84.48" scale="0.88"/>
      <Orientation y="2.661"/>
    </Entity>
    <Entity uid="403586365">
      <Template>nature/flowers</Template>
      <Position x="41.49" z="66.04" scale="1.12"/>
      <Orientation y="3.122"/>
    </Entity>
    <Entity uid="403646468">
      <Template>nature/bush</Template>
      <Position x="23.24" z="12.39" scale="1.93"/>
      <Orientation y="6.180"/>
    </Entity>
    <Entity uid="403738732">
      <Template>nature/tussock</Template>
      <Position x="44.32" z="77.09" scale="1.17"/>
      <Orientation y="6.207"/>
    </Entity>
    <Entity uid="403760763">
      <Template>props/flower_tub</Template>
      <Position x="60.60" z="32.20"/>
      <Orientation y="5.836"/>
    </Entity>
    <Entity uid="404031830">
      <Template>nature/crag</Template>
      <Position x="98.50" z="96.50" height="-0.20" scale="1.16"/>
      <Orientation y="4.505"/>
    </Entity>
    <Entity uid="404266771">
      <Template>nature/tussock</Template>
      <Position x="83.29" z="64.05" scale="0.93"/>
      <Orientation y="6.178"/>
    </Entity>
    <Entity uid="405073268" name="IntoHouse">
      <Template>logic/door</Template>
      <Position x="59.91" z="47.14"/>
      <Orientation y="0.262"/>
      <Components>
        <Identity>
          <GenericName>Maud’s house</GenericName>
        </Identity>
        <Teleport>
          <Destination>Entrance</Destination>
          <Map>house.xml</Map>
        </Teleport>
        <Portal>
          <LeadsTo>Maud</LeadsTo>
        </Portal>
      </Components>
    </Entity>
    <Entity uid="405184665">
      <Template>nature/tussock</Template>
      <Position x="95.50" z="87.11" scale="1.29"/>
      <Orientation y="0.364"/>
    </Entity>
    <Entity uid="405626602">
      <Template>nature/birch</Template>
      <Position x="75.48" z="100.61" scale="0.95"/>
      <Orientation y="5.739"/>
    </Entity>
    <Entity uid="405718147">
      <Template>nature/tussock</Template>
      <Position x="80.25" z="85.35" scale="1.40"/>
      <Orientation y="3.421"/>
    </Entity>
    <Entity uid="405824262">
      <Template>nature/bush</Template>
      <Position x="44.81" z="8.43" scale="1.87"/>
      <Orientation y="4.540"/>
    </Entity>
    <Entity uid="406175295">
      <Template>nature/tussock</Template>
      <Position x="72.98" z="96.66" scale="1.32"/>
      <Orientation y="4.598"/>
    </Entity>
    <Entity uid="406269212">
      <Template>nature/fern</Template>
      <Position x="87.57" z="85.81" scale="1.08"/>
      <Orientation y="0.930"/>
    </Entity>
    <Entity uid="406648029">
      <Template>nature/flowers</Template>
      <Position x="53.93" z="72.63" scale="0.98"/>
      <Orientation y="4.527"/>
    </Entity>
    <Entity uid="407001989" name="Gate">
      <Template>logic/marker</Template>
      <Position x="53.20" z="58.80"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="407331954">
      <Template>nature/tussock</Template>
      <Position x="37.62" z="87.64" scale="1.11"/>
      <Orientation y="3.248"/>
    </Entity>
    <Entity uid="407717374">
      <Template>nature/fern</Template>
      <Position x="80.93" z="100.71" scale="0.89"/>
      <Orientation y="5.247"/>
    </Entity>
    <Entity uid="407879680">
      <Template>nature/bush</Template>
      <Position x="79.33" z="10.18" scale="1.89"/>
      <Orientation y="4.415"/>
    </Entity>
    <Entity uid="408163081">
      <Template>nature/tussock</Template>
      <Position x="26.25" z="66.03" scale="1.41"/>
      <Orientation y="1.035"/>
    </Entity>
    <Entity uid="408602266">
      <Template>nature/tussock</Template>
      <Position x="44.75" z="83.37" scale="1.15"/>
      <Orientation y="0.990"/>
    </Entity>
    <Entity uid="408818777">
      <Template>props/pumpkin</Template>
      <Position x="85.00" z="38.00" scale="0.88"/>
      <Orientation y="4.035"/>
    </Entity>
    <Entity uid="408937025">
      <Template>nature/elm</Template>
      <Position x="69.22" z="71.56" scale="1.01"/>
      <Orientation y="4.293"/>
    </Entity>
    <Entity uid="409342302">
      <Template>nature/tussock</Template>
      <Position x="29.60" z="72.34" scale="1.13"/>
      <Orientation y="5.358"/>
    </Entity>
    <Entity uid="409561250">
      <Template>nature/tussock</Template>
      <Position x="35.62" z="90.24" scale="1.26"/>
      <Orientation y="5.310"/>
    </Entity>
    <Entity uid="409606584">
      <Template>nature/tussock</Template>
      <Position x="58.28" z="75.19" scale="1.44"/>
      <Orientation y="5.364"/>
    </Entity>
    <Entity uid="410254037">
      <Template>nature/pine</Template>
      <Position x="8.82" z="12.18" scale="1.41"/>
      <Orientation y="3.198"/>
    </Entity>
    <Entity uid="410799527">
      <Template>nature/tussock</Template>
      <Position x="71.51" z="72.76" scale="1.36"/>
      <Orientation y="4.080"/>
    </Entity>
    <Entity uid="410981679">
      <Template>nature/bush</Template>
      <Position x="55.72" z="88.66" scale="0.86"/>
      <Orientation y="5.395"/>
    </Entity>
    <Entity uid="411791415">
      <Template>nature/tussock</Template>
      <Position x="60.76" z="74.51" scale="1.29"/>
      <Orientation y="4.502"/>
    </Entity>
    <Entity uid="412382450">
      <Template>nature/birch</Template>
      <Position x="63.50" z="2.61" scale="1.40"/>
      <Orientation y="6.201"/>
    </Entity>
    <Entity uid="412392578">
      <Template>nature/tussock</Template>
      <Position x="38.12" z="81.70" scale="1.31"/>
      <Orientation y="2.936"/>
    </Entity>
    <Entity uid="412971225">
      <Template>nature/pine</Template>
      <Position x="40.78" z="105.88" scale="1.65"/>
      <Orientation y="1.030"/>
    </Entity>
    <Entity uid="413174736">
      <Template>nature/flowers</Template>
      <Position x="38.85" z="91.43" scale="1.04"/>
      <Orientation y="5.154"/>
    </Entity>
    <Entity uid="413598233">
      <Template>nature/tussock</Template>
      <Position x="14.94" z="46.21" scale="1.03"/>
      <Orientation y="1.342"/>
    </Entity>
    <Entity uid="413934376">
      <Template>nature/flowers</Template>
      <Position x="41.15" z="90.84" scale="0.98"/>
      <Orientation y="2.944"/>
    </Entity>
    <Entity uid="414009051">
      <Template>nature/pine</Template>
      <Position x="3.69" z="58.36" scale="1.36"/>
      <Orientation y="3.011"/>
    </Entity>
    <Entity uid="414246857">
      <Template>nature/bush</Template>
      <Position x="11.89" z="50.19" scale="1.24"/>
      <Orientation y="3.784"/>
    </Entity>
    <Entity uid="415084107">
      <Template>nature/fern</Template>
      <Position x="55.89" z="83.07" scale="1.14"/>
      <Orientation y="1.474"/>
    </Entity>
    <Entity uid="415279505">
      <Template>nature/flowers</Template>
      <Position x="87.41" z="62.31" scale="0.91"/>
      <Orientation y="4.136"/>
    </Entity>
    <Entity uid="415511317">
      <Template>nature/flowers</Template>
      <Position x="49.83" z="83.70" scale="1.09"/>
      <Orientation y="2.975"/>
    </Entity>
    <Entity uid="415544914">
      <Template>nature/tussock</Template>
      <Position x="75.60" z="83.43" scale="1.28"/>
      <Orientation y="1.886"/>
    </Entity>
    <Entity uid="415864168">
      <Template>nature/tussock</Template>
      <Position x="22.01" z="57.03" scale="0.85"/>
      <Orientation y="4.765"/>
    </Entity>
    <Entity uid="416256904">
      <Template>props/flower_tub</Template>
      <Position x="57.53" z="48.30"/>
      <Orientation y="5.522"/>
    </Entity>
    <Entity uid="416381514">
      <Template>nature/tussock</Template>
      <Position x="37.70" z="76.16" scale="1.07"/>
      <Orientation y="2.535"/>
    </Entity>
    <Entity uid="416493395">
      <Template>nature/pebbles</Template>
      <Position x="36.36" z="32.47" scale="1.85"/>
      <Orientation y="4.702"/>
    </Entity>
    <Entity uid="417189284">
      <Template>nature/pine</Template>
      <Position x="17.96" z="1.15" scale="1.41"/>
      <Orientation y="5.878"/>
    </Entity>
    <Entity uid="417282990">
      <Template>nature/flowers</Template>
      <Position x="43.70" z="68.68" scale="0.91"/>
      <Orientation y="4.667"/>
    </Entity>
    <Entity uid="417422761">
      <Template>nature/bush</Template>
      <Position x="23.37" z="73.96" scale="1.23"/>
      <Orientation y="2.405"/>
    </Entity>
    <Entity uid="417446690">
      <Template>nature/flowers</Template>
      <Position x="48.13" z="66.01" scale="1.21"/>
      <Orientation y="0.681"/>
    </Entity>
    <Entity uid="417474736">
      <Template>nature/tussock</Template>
      <Position x="85.94" z="76.60" scale="1.15"/>
      <Orientation y="4.339"/>
    </Entity>
    <Entity uid="417869855">
      <Template>nature/flowers</Template>
      <Position x="22.58" z="78.41" scale="0.98"/>
      <Orientation y="4.434"/>
    </Entity>
    <Entity uid="417995806">
      <Template>nature/flowers</Template>
      <Position x="17.89" z="46.94" scale="1.02"/>
      <Orientation y="3.590"/>
    </Entity>
    <Entity uid="418581989">
      <Template>nature/tussock</Template>
      <Position x="61.55" z="27.27" scale="1.16"/>
      <Orientation y="0.087"/>
    </Entity>
    <Entity uid="418740229">
      <Template>props/flower_tub</Template>
      <Position x="45.02" z="29.01"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="418894378">
      <Template>props/crates</Template>
      <Position x="52.40" z="29.13"/>
      <Orientation y="1.745"/>
    </Entity>
    <Entity uid="420191420">
      <Template>nature/tussock</Template>
      <Position x="83.83" z="73.53" scale="0.85"/>
      <Orientation y="0.580"/>
    </Entity>
    <Entity uid="420443458">
      <Template>nature/elm</Template>
      <Position x="85.38" z="82.21" scale="1.03"/>
      <Orientation y="2.193"/>
    </Entity>
    <Entity uid="421480823">
      <Template>nature/flowers</Template>
      <Position x="85.69" z="23.38" scale="1.17"/>
      <Orientation y="0.062"/>
    </Entity>
    <Entity uid="421682356">
      <Template>nature/tussock</Template>
      <Position x="32.72" z="82.46" scale="1.27"/>
      <Orientation y="1.243"/>
    </Entity>
    <Entity uid="422496762">
      <Template>nature/tussock</Template>
      <Position x="70.96" z="75.04" scale="1.18"/>
      <Orientation y="3.696"/>
    </Entity>
    <Entity uid="422757709">
      <Template>nature/bush</Template>
      <Position x="82.97" z="105.82" scale="1.94"/>
      <Orientation y="2.070"/>
    </Entity>
    <Entity uid="422956698">
      <Template>nature/fern</Template>
      <Position x="63.55" z="84.42" scale="1.08"/>
      <Orientation y="1.279"/>
    </Entity>
    <Entity uid="423256241">
      <Template>nature/toadstools</Template>
      <Position x="67.04" z="72.83" scale="1.19"/>
      <Orientation y="5.558"/>
    </Entity>
    <Entity uid="423594759">
      <Template>props/stone_wall</Template>
      <Position x="84.94" z="61.44" scale="0.99"/>
      <Orientation y="3.185"/>
    </Entity>
    <Entity uid="423831086">
      <Template>nature/tussock</Template>
      <Position x="61.51" z="84.95" scale="0.81"/>
      <Orientation y="4.470"/>
    </Entity>
    <Entity uid="423851575">
      <Template>nature/pine</Template>
      <Position x="9.44" z="114.37" scale="1.28"/>
      <Orientation y="1.969"/>
    </Entity>
    <Entity uid="424072513">
      <Template>nature/fern</Template>
      <Position x="86.15" z="74.62" scale="0.90"/>
      <Orientation y="2.307"/>
    </Entity>
    <Entity uid="424259448" name="Weaver">
      <Template>people/weaver</Template>
      <Position x="45.90" z="42.84"/>
      <Orientation y="2.618"/>
    </Entity>
    <Entity uid="424336919">
      <Template>props/cabbage</Template>
      <Position x="89.57" z="41.00" scale="1.07"/>
      <Orientation y="4.340"/>
    </Entity>
    <Entity uid="424344581">
      <Template>props/wheat</Template>
      <Position x="91.22" z="49.00" scale="1.03"/>
      <Orientation y="3.853"/>
    </Entity>
    <Entity uid="424464532">
      <Template>nature/tussock</Template>
      <Position x="55.38" z="94.66" scale="0.93"/>
      <Orientation y="3.212"/>
    </Entity>
    <Entity uid="425183304">
      <Template>props/signpost</Template>
      <Position x="54.60" z="65.00"/>
      <Orientation y="1.047"/>
    </Entity>
    <Entity uid="425507050">
      <Template>nature/bush</Template>
      <Position x="106.57" z="23.80" scale="1.27"/>
      <Orientation y="0.770"/>
    </Entity>
    <Entity uid="425776734">
      <Template>nature/tussock</Template>
      <Position x="38.30" z="87.07" scale="1.03"/>
      <Orientation y="5.860"/>
    </Entity>
    <Entity uid="426734181">
      <Template>nature/pine</Template>
      <Position x="93.32" z="59.23" scale="1.43"/>
      <Orientation y="0.286"/>
    </Entity>
    <Entity uid="427024375">
      <Template>nature/tussock</Template>
      <Position x="58.05" z="97.12" scale="1.09"/>
      <Orientation y="5.384"/>
    </Entity>
    <Entity uid="427072099">
      <Template>nature/tussock</Template>
      <Position x="55.35" z="93.44" scale="1.32"/>
      <Orientation y="4.704"/>
    </Entity>
    <Entity uid="427141908">
      <Template>nature/toadstools</Template>
      <Position x="57.37" z="99.75" scale="1.05"/>
      <Orientation y="2.282"/>
    </Entity>
    <Entity uid="427189383">
      <Template>nature/tussock</Template>
      <Position x="86.68" z="79.54" scale="1.26"/>
      <Orientation y="3.243"/>
    </Entity>
    <Entity uid="427543120">
      <Template>nature/oak</Template>
      <Position x="31.78" z="112.22" scale="1.28"/>
      <Orientation y="4.440"/>
    </Entity>
    <Entity uid="427693624">
      <Template>nature/tussock</Template>
      <Position x="60.69" z="63.83" scale="1.17"/>
      <Orientation y="5.216"/>
    </Entity>
    <Entity uid="428759158">
      <Template>nature/toadstools</Template>
      <Position x="68.54" z="84.84" scale="1.17"/>
      <Orientation y="1.263"/>
    </Entity>
    <Entity uid="428952107">
      <Template>nature/crag</Template>
      <Position x="101.50" z="43.00" height="-0.20" scale="0.95"/>
      <Orientation y="4.812"/>
    </Entity>
    <Entity uid="429161088">
      <Template>nature/birch</Template>
      <Position x="18.68" z="25.46" scale="1.44"/>
      <Orientation y="3.630"/>
    </Entity>
    <Entity uid="429211798">
      <Template>nature/tussock</Template>
      <Position x="61.19" z="16.90" scale="1.05"/>
      <Orientation y="0.926"/>
    </Entity>
    <Entity uid="429232918">
      <Template>props/wheat</Template>
      <Position x="91.22" z="47.00" scale="0.97"/>
      <Orientation y="4.579"/>
    </Entity>
    <Entity uid="429350139">
      <Template>nature/bush</Template>
      <Position x="8.80" z="39.61" scale="1.26"/>
      <Orientation y="0.261"/>
    </Entity>
    <Entity uid="429597943">
      <Template>nature/tussock</Template>
      <Position x="23.21" z="76.18" scale="1.47"/>
      <Orientation y="3.638"/>
    </Entity>
    <Entity uid="429982888">
      <Template>nature/pine</Template>
      <Position x="15.13" z="69.81" scale="1.76"/>
      <Orientation y="1.392"/>
    </Entity>
    <Entity uid="430113953">
      <Template>nature/tussock</Template>
      <Position x="58.72" z="76.75" scale="1.16"/>
      <Orientation y="6.173"/>
    </Entity>
    <Entity uid="431382352">
      <Template>nature/tussock</Template>
      <Position x="46.10" z="81.02" scale="1.17"/>
      <Orientation y="5.890"/>
    </Entity>
    <Entity uid="431431105">
      <Template>nature/tussock</Template>
      <Position x="62.66" z="74.57" scale="1.41"/>
      <Orientation y="3.893"/>
    </Entity>
    <Entity uid="431731403">
      <Template>nature/tussock</Template>
      <Position x="49.68" z="55.83" scale="1.35"/>
      <Orientation y="0.371"/>
    </Entity>
    <Entity uid="431806844">
      <Template>nature/pine</Template>
      <Position x="5.46" z="1.06" scale="1.51"/>
      <Orientation y="5.829"/>
    </Entity>
    <Entity uid="432038931">
      <Template>nature/elm</Template>
      <Position x="67.73" z="75.48" scale="1.06"/>
      <Orientation y="1.849"/>
    </Entity>
    <Entity uid="432045929">
      <Template>nature/fern</Template>
      <Position x="63.85" z="79.95" scale="0.91"/>
      <Orientation y="2.620"/>
    </Entity>
    <Entity uid="432289589">
      <Template>nature/flowers</Template>
      <Position x="47.51" z="67.34" scale="1.21"/>
      <Orientation y="4.503"/>
    </Entity>
    <Entity uid="432379156">
      <Template>nature/toadstools</Template>
      <Position x="76.26" z="95.67" scale="1.10"/>
      <Orientation y="2.396"/>
    </Entity>
    <Entity uid="432469923">
      <Template>nature/flowers</Template>
      <Position x="40.46" z="28.51" scale="1.13"/>
      <Orientation y="4.012"/>
    </Entity>
    <Entity uid="432566006">
      <Template>nature/flowers</Template>
      <Position x="75.59" z="66.47" scale="0.98"/>
      <Orientation y="2.203"/>
    </Entity>
    <Entity uid="433308103">
      <Template>nature/bush</Template>
      <Position x="95.68" z="55.94" scale="1.23"/>
      <Orientation y="5.170"/>
    </Entity>
    <Entity uid="433885891">
      <Template>nature/oak</Template>
      <Position x="10.47" z="57.26" scale="1.65"/>
      <Orientation y="2.104"/>
    </Entity>
    <Entity uid="434059625">
      <Template>nature/flowers</Template>
      <Position x="24.82" z="77.62" scale="1.00"/>
      <Orientation y="4.085"/>
    </Entity>
    <Entity uid="434340872">
      <Template>nature/toadstools</Template>
      <Position x="79.91" z="96.41" scale="0.92"/>
      <Orientation y="5.658"/>
    </Entity>
    <Entity uid="434440643">
      <Template>nature/tussock</Template>
      <Position x="58.22" z="60.69" scale="1.26"/>
      <Orientation y="2.743"/>
    </Entity>
    <Entity uid="434898841">
      <Template>nature/bush</Template>
      <Position x="24.49" z="17.95" scale="1.22"/>
      <Orientation y="2.905"/>
    </Entity>
    <Entity uid="435187674">
      <Template>nature/tussock</Template>
      <Position x="24.35" z="85.50" scale="1.11"/>
      <Orientation y="4.161"/>
    </Entity>
    <Entity uid="435302101">
      <Template>nature/tussock</Template>
      <Position x="34.64" z="83.01" scale="1.31"/>
      <Orientation y="1.907"/>
    </Entity>
    <Entity uid="435529889">
      <Template>nature/tussock</Template>
      <Position x="55.82" z="68.11" scale="1.33"/>
      <Orientation y="6.136"/>
    </Entity>
    <Entity uid="435924816">
      <Template>props/flower_tub</Template>
      <Position x="46.76" z="45.76"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="436141258">
      <Template>nature/crag</Template>
      <Position x="83.50" z="13.25" height="-0.20" scale="0.77"/>
      <Orientation y="5.910"/>
    </Entity>
    <Entity uid="436213737">
      <Template>nature/elm</Template>
      <Position x="88.52" z="76.28" scale="0.90"/>
      <Orientation y="2.257"/>
    </Entity>
    <Entity uid="436448511">
      <Template>nature/crag</Template>
      <Position x="40.00" z="95.50" height="-0.20" scale="1.20"/>
      <Orientation y="2.624"/>
    </Entity>
    <Entity uid="437014011">
      <Template>nature/bush</Template>
      <Position x="13.36" z="53.98" scale="1.42"/>
      <Orientation y="1.918"/>
    </Entity>
    <Entity uid="437069894">
      <Template>nature/flowers</Template>
      <Position x="24.28" z="66.29" scale="1.13"/>
      <Orientation y="3.989"/>
    </Entity>
    <Entity uid="437296659">
      <Template>nature/bush</Template>
      <Position x="52.62" z="95.31" scale="0.88"/>
      <Orientation y="2.722"/>
    </Entity>
    <Entity uid="437499382">
      <Template>actor|props/fireflies.xml</Template>
      <Position x="98.00" z="22.00"/>
      <Orientation y="4.456"/>
    </Entity>
    <Entity uid="437680945">
      <Template>nature/tussock</Template>
      <Position x="74.53" z="65.37" scale="1.36"/>
      <Orientation y="5.491"/>
    </Entity>
    <Entity uid="438081271">
      <Template>nature/bush</Template>
      <Position x="21.13" z="19.67" scale="0.90"/>
      <Orientation y="4.345"/>
    </Entity>
    <Entity uid="438158993">
      <Template>props/cabbage</Template>
      <Position x="93.00" z="40.00" scale="0.95"/>
      <Orientation y="4.066"/>
    </Entity>
    <Entity uid="438310326">
      <Template>nature/tussock</Template>
      <Position x="75.44" z="25.65" scale="0.96"/>
      <Orientation y="1.046"/>
    </Entity>
    <Entity uid="439366161">
      <Template>nature/crag</Template>
      <Position x="19.25" z="75.75" height="-0.20" scale="0.91"/>
      <Orientation y="1.734"/>
    </Entity>
    <Entity uid="440011229">
      <Template>nature/tussock</Template>
      <Position x="53.26" z="91.54" scale="1.19"/>
      <Orientation y="2.153"/>
    </Entity>
    <Entity uid="440015793">
      <Template>nature/crag</Template>
      <Position x="40.00" z="11.25" height="-0.20" scale="0.56"/>
      <Orientation y="-0.054"/>
    </Entity>
    <Entity uid="440613186">
      <Template>nature/fern</Template>
      <Position x="74.64" z="94.81" scale="1.02"/>
      <Orientation y="0.183"/>
    </Entity>
    <Entity uid="440654962">
      <Template>nature/bush</Template>
      <Position x="16.87" z="77.18" scale="1.88"/>
      <Orientation y="5.177"/>
    </Entity>
    <Entity uid="440921962">
      <Template>nature/flowers</Template>
      <Position x="81.49" z="51.37" scale="1.21"/>
      <Orientation y="3.360"/>
    </Entity>
    <Entity uid="441482015">
      <Template>nature/fern</Template>
      <Position x="96.01" z="86.51" scale="1.16"/>
      <Orientation y="3.635"/>
    </Entity>
    <Entity uid="441679839">
      <Template>nature/tussock</Template>
      <Position x="72.40" z="69.69" scale="1.10"/>
      <Orientation y="0.833"/>
    </Entity>
    <Entity uid="441756888">
      <Template>props/wheat</Template>
      <Position x="85.89" z="48.00" scale="1.03"/>
      <Orientation y="2.233"/>
    </Entity>
    <Entity uid="441760463">
      <Template>nature/pine</Template>
      <Position x="11.45" z="90.95" scale="1.75"/>
      <Orientation y="3.622"/>
    </Entity>
    <Entity uid="441896714">
      <Template>nature/pine</Template>
      <Position x="93.02" z="11.87" scale="1.43"/>
      <Orientation y="2.054"/>
    </Entity>
    <Entity uid="442098324">
      <Template>nature/crag</Template>
      <Position x="14.25" z="25.25" height="-0.20" scale="0.75"/>
      <Orientation y="1.555"/>
    </Entity>
    <Entity uid="442151098">
      <Template>nature/fern</Template>
      <Position x="83.45" z="80.85" scale="0.91"/>
      <Orientation y="5.401"/>
    </Entity>
    <Entity uid="442180869">
      <Template>props/wheat</Template>
      <Position x="88.56" z="49.00" scale="0.93"/>
      <Orientation y="3.897"/>
    </Entity>
    <Entity uid="443542161">
      <Template>props/wheat</Template>
      <Position x="93.00" z="44.00" scale="0.97"/>
      <Orientation y="2.238"/>
    </Entity>
    <Entity uid="443701783">
      <Template>nature/bush</Template>
      <Position x="57.62" z="9.17" scale="1.99"/>
      <Orientation y="0.003"/>
    </Entity>
    <Entity uid="443736511">
      <Template>nature/crag</Template>
      <Position x="99.50" z="54.75" height="-0.20" scale="0.55"/>
      <Orientation y="3.953"/>
    </Entity>
    <Entity uid="443779930">
      <Template>nature/tussock</Template>
      <Position x="26.19" z="69.42" scale="1.14"/>
      <Orientation y="1.833"/>
    </Entity>
    <Entity uid="444694457">
      <Template>nature/flowers</Template>
      <Position x="44.39" z="70.89" scale="1.09"/>
      <Orientation y="4.997"/>
    </Entity>
    <Entity uid="444881430">
      <Template>props/wheat</Template>
      <Position x="88.56" z="47.00" scale="1.14"/>
      <Orientation y="4.285"/>
    </Entity>
    <Entity uid="445044306">
      <Template>nature/tussock</Template>
      <Position x="37.15" z="85.79" scale="1.32"/>
      <Orientation y="0.130"/>
    </Entity>
    <Entity uid="445375403">
      <Template>props/wheat</Template>
      <Position x="85.89" z="46.00" scale="1.15"/>
      <Orientation y="1.744"/>
    </Entity>
    <Entity uid="446444985">
      <Template>nature/fern</Template>
      <Position x="95.41" z="96.96" scale="0.91"/>
      <Orientation y="1.894"/>
    </Entity>
    <Entity uid="446449055">
      <Template>nature/tussock</Template>
      <Position x="70.87" z="70.09" scale="1.46"/>
      <Orientation y="4.885"/>
    </Entity>
    <Entity uid="446829538">
      <Template>nature/tussock</Template>
      <Position x="59.73" z="98.51" scale="0.96"/>
      <Orientation y="0.709"/>
    </Entity>
    <Entity uid="447119181">
      <Template>nature/bush</Template>
      <Position x="103.42" z="37.78" scale="1.81"/>
      <Orientation y="3.960"/>
    </Entity>
    <Entity uid="447128519">
      <Template>nature/flowers</Template>
      <Position x="46.93" z="77.49" scale="1.06"/>
      <Orientation y="4.990"/>
    </Entity>
    <Entity uid="447441875">
      <Template>nature/tussock</Template>
      <Position x="94.86" z="79.03" scale="0.82"/>
      <Orientation y="0.957"/>
    </Entity>
    <Entity uid="447442801">
      <Template>nature/tussock</Template>
      <Position x="63.66" z="69.19" scale="1.18"/>
      <Orientation y="4.145"/>
    </Entity>
    <Entity uid="447960913">
      <Template>nature/bush</Template>
      <Position x="99.25" z="71.92" scale="1.40"/>
      <Orientation y="2.422"/>
    </Entity>
    <Entity uid="448042899">
      <Template>nature/birch</Template>
      <Position x="15.97" z="93.88" scale="1.65"/>
      <Orientation y="3.923"/>
    </Entity>
    <Entity uid="448219983">
      <Template>nature/tussock</Template>
      <Position x="59.42" z="66.13" scale="1.13"/>
      <Orientation y="0.144"/>
    </Entity>
    <Entity uid="448343294">
      <Template>nature/flowers</Template>
      <Position x="26.16" z="63.91" scale="0.92"/>
      <Orientation y="1.422"/>
    </Entity>
    <Entity uid="448415053">
      <Template>nature/pine</Template>
      <Position x="9.95" z="85.44" scale="1.55"/>
      <Orientation y="4.162"/>
    </Entity>
    <Entity uid="448911629">
      <Template>nature/tussock</Template>
      <Position x="27.55" z="77.35" scale="1.05"/>
      <Orientation y="4.999"/>
    </Entity>
    <Entity uid="449007799">
      <Template>nature/crag</Template>
      <Position x="26.00" z="93.50" height="-0.20" scale="1.23"/>
      <Orientation y="2.247"/>
    </Entity>
    <Entity uid="449869150">
      <Template>nature/tussock</Template>
      <Position x="37.18" z="65.74" scale="0.82"/>
      <Orientation y="3.200"/>
    </Entity>
    <Entity uid="449902470">
      <Template>nature/tussock</Template>
      <Position x="35.52" z="79.26" scale="1.28"/>
      <Orientation y="4.605"/>
    </Entity>
    <Entity uid="450189592">
      <Template>nature/tussock</Template>
      <Position x="44.35" z="69.44" scale="1.47"/>
      <Orientation y="1.297"/>
    </Entity>
    <Entity uid="450275495">
      <Template>nature/fern</Template>
      <Position x="91.37" z="70.36" scale="1.08"/>
      <Orientation y="1.815"/>
    </Entity>
    <Entity uid="450395547">
      <Template>nature/pebbles</Template>
      <Position x="29.31" z="72.96" scale="1.11"/>
      <Orientation y="2.864"/>
    </Entity>
    <Entity uid="450955505">
      <Template>nature/bush</Template>
      <Position x="70.14" z="106.99" scale="1.52"/>
      <Orientation y="5.662"/>
    </Entity>
    <Entity uid="450972871">
      <Template>nature/elm</Template>
      <Position x="87.17" z="69.14" scale="0.99"/>
      <Orientation y="0.386"/>
    </Entity>
    <Entity uid="450990949">
      <Template>nature/flowers</Template>
      <Position x="26.26" z="66.92" scale="1.03"/>
      <Orientation y="0.602"/>
    </Entity>
    <Entity uid="451089512">
      <Template>nature/bush</Template>
      <Position x="21.74" z="76.31" scale="0.98"/>
      <Orientation y="1.895"/>
    </Entity>
    <Entity uid="451305070">
      <Template>nature/flowers</Template>
      <Position x="34.31" z="88.27" scale="0.97"/>
      <Orientation y="5.327"/>
    </Entity>
    <Entity uid="451547083">
      <Template>nature/elm</Template>
      <Position x="88.35" z="87.32" scale="1.06"/>
      <Orientation y="4.928"/>
    </Entity>
    <Entity uid="451580056">
      <Template>nature/reeds</Template>
      <Position x="29.08" z="68.19" scale="0.99"/>
      <Orientation y="0.345"/>
    </Entity>
    <Entity uid="451872608">
      <Template>nature/flowers</Template>
      <Position x="36.37" z="50.60" scale="1.03"/>
      <Orientation y="3.613"/>
    </Entity>
    <Entity uid="451890300">
      <Template>nature/fern</Template>
      <Position x="87.66" z="92.37" scale="0.99"/>
      <Orientation y="2.090"/>
    </Entity>
    <Entity uid="451979729">
      <Template>nature/bush</Template>
      <Position x="82.61" z="73.28" scale="1.42"/>
      <Orientation y="4.937"/>
    </Entity>
    <Entity uid="452002551">
      <Template>nature/bush</Template>
      <Position x="86.73" z="87.44" scale="0.90"/>
      <Orientation y="1.317"/>
    </Entity>
    <Entity uid="452061994">
      <Template>nature/tussock</Template>
      <Position x="83.23" z="83.56" scale="0.88"/>
      <Orientation y="4.148"/>
    </Entity>
    <Entity uid="452411186">
      <Template>nature/birch</Template>
      <Position x="95.02" z="76.10" scale="1.27"/>
      <Orientation y="5.598"/>
    </Entity>
    <Entity uid="452498022">
      <Template>nature/tussock</Template>
      <Position x="21.95" z="51.07" scale="0.93"/>
      <Orientation y="1.282"/>
    </Entity>
    <Entity uid="452704098">
      <Template>nature/pebbles</Template>
      <Position x="28.07" z="62.17" scale="2.18"/>
      <Orientation y="0.839"/>
    </Entity>
    <Entity uid="452800905">
      <Template>nature/crag</Template>
      <Position x="86.25" z="14.25" height="-0.20" scale="0.64"/>
      <Orientation y="5.897"/>
    </Entity>
    <Entity uid="453079418">
      <Template>nature/toadstools</Template>
      <Position x="69.62" z="84.97" scale="1.18"/>
      <Orientation y="0.819"/>
    </Entity>
    <Entity uid="453348823">
      <Template>nature/crag</Template>
      <Position x="93.50" z="101.50" height="-0.20" scale="0.91"/>
      <Orientation y="3.725"/>
    </Entity>
    <Entity uid="453386877">
      <Template>nature/tussock</Template>
      <Position x="17.53" z="51.98" scale="1.19"/>
      <Orientation y="3.433"/>
    </Entity>
    <Entity uid="453523711">
      <Template>nature/tussock</Template>
      <Position x="26.84" z="77.67" scale="1.07"/>
      <Orientation y="4.017"/>
    </Entity>
    <Entity uid="453547592">
      <Template>nature/bush</Template>
      <Position x="59.44" z="88.30" scale="1.00"/>
      <Orientation y="2.550"/>
    </Entity>
    <Entity uid="453878152">
      <Template>nature/pine</Template>
      <Position x="102.17" z="71.67" scale="1.60"/>
      <Orientation y="6.168"/>
    </Entity>
    <Entity uid="454070253">
      <Template>nature/tussock</Template>
      <Position x="42.60" z="81.69" scale="1.32"/>
      <Orientation y="2.369"/>
    </Entity>
    <Entity uid="454301066">
      <Template>props/wheat</Template>
      <Position x="87.67" z="48.00" scale="1.07"/>
      <Orientation y="4.959"/>
    </Entity>
    <Entity uid="455446868">
      <Template>nature/elm</Template>
      <Position x="47.54" z="92.24" scale="1.11"/>
      <Orientation y="4.199"/>
    </Entity>
    <Entity uid="455800559">
      <Template>nature/tussock</Template>
      <Position x="42.04" z="71.92" scale="1.26"/>
      <Orientation y="2.775"/>
    </Entity>
    <Entity uid="455812221">
      <Template>nature/reeds</Template>
      <Position x="32.16" z="81.91" scale="1.00"/>
      <Orientation y="4.650"/>
    </Entity>
    <Entity uid="456501668">
      <Template>nature/birch</Template>
      <Position x="111.09" z="68.64" scale="1.28"/>
      <Orientation y="4.965"/>
    </Entity>
    <Entity uid="456617707">
      <Template>nature/tussock</Template>
      <Position x="26.05" z="73.39" scale="1.38"/>
      <Orientation y="5.594"/>
    </Entity>
    <Entity uid="456761970">
      <Template>nature/pebbles</Template>
      <Position x="33.84" z="70.48" scale="1.37"/>
      <Orientation y="5.761"/>
    </Entity>
    <Entity uid="457194049">
      <Template>nature/tussock</Template>
      <Position x="89.98" z="70.46" scale="1.16"/>
      <Orientation y="1.373"/>
    </Entity>
    <Entity uid="457469826">
      <Template>nature/tussock</Template>
      <Position x="91.47" z="65.96" scale="1.11"/>
      <Orientation y="0.709"/>
    </Entity>
    <Entity uid="457685711">
      <Template>props/fence</Template>
      <Position x="83.40" z="19.83" scale="0.92"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="457899129">
      <Template>nature/toadstools</Template>
      <Position x="76.28" z="86.24" scale="0.97"/>
      <Orientation y="1.560"/>
    </Entity>
    <Entity uid="459088005">
      <Template>props/lamp_post</Template>
      <Position x="61.80" z="40.80"/>
      <Orientation y="1.047"/>
    </Entity>
    <Entity uid="459339115">
      <Template>props/fence</Template>
      <Position x="76.07" z="18.50" scale="1.01"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="459631150">
      <Template>nature/pine</Template>
      <Position x="112.36" z="79.67" scale="1.61"/>
      <Orientation y="0.194"/>
    </Entity>
    <Entity uid="459792638">
      <Template>nature/tussock</Template>
      <Position x="84.61" z="69.45" scale="1.22"/>
      <Orientation y="0.951"/>
    </Entity>
    <Entity uid="460808759">
      <Template>nature/tussock</Template>
      <Position x="77.33" z="67.52" scale="1.01"/>
      <Orientation y="1.112"/>
    </Entity>
    <Entity uid="461105314">
      <Template>nature/tussock</Template>
      <Position x="34.45" z="86.88" scale="0.81"/>
      <Orientation y="3.999"/>
    </Entity>
    <Entity uid="461152488">
      <Template>nature/flowers</Template>
      <Position x="52.20" z="72.63" scale="1.10"/>
      <Orientation y="0.958"/>
    </Entity>
    <Entity uid="461297406">
      <Template>nature/tussock</Template>
      <Position x="58.85" z="99.76" scale="1.40"/>
      <Orientation y="1.318"/>
    </Entity>
    <Entity uid="461629167">
      <Template>nature/tussock</Template>
      <Position x="41.01" z="77.44" scale="1.00"/>
      <Orientation y="2.082"/>
    </Entity>
    <Entity uid="462021578">
      <Template>nature/bush</Template>
      <Position x="44.35" z="98.02" scale="1.40"/>
      <Orientation y="0.065"/>
    </Entity>
    <Entity uid="463576402">
      <Template>nature/tussock</Template>
      <Position x="79.88" z="66.48" scale="1.29"/>
      <Orientation y="0.511"/>
    </Entity>
    <Entity uid="463625938">
      <Template>nature/tussock</Template>
      <Position x="49.76" z="80.13" scale="0.91"/>
      <Orientation y="4.963"/>
    </Entity>
    <Entity uid="463703293">
      <Template>nature/fallen_log</Template>
      <Position x="59.40" z="95.00"/>
      <Orientation y="1.309"/>
    </Entity>
    <Entity uid="463754126">
      <Template>nature/tussock</Template>
      <Position x="20.51" z="26.28" scale="0.84"/>
      <Orientation y="5.257"/>
    </Entity>
    <Entity uid="463786448">
      <Template>nature/tussock</Template>
      <Position x="95.70" z="86.01" scale="1.19"/>
      <Orientation y="2.097"/>
    </Entity>
    <Entity uid="463796266">
      <Template>nature/flowers</Template>
      <Position x="78.64" z="64.93" scale="1.00"/>
      <Orientation y="4.004"/>
    </Entity>
    <Entity uid="464228051">
      <Template>nature/bush</Template>
      <Position x="96.43" z="34.67" scale="1.00"/>
      <Orientation y="3.524"/>
    </Entity>
    <Entity uid="465564383">
      <Template>nature/pebbles</Template>
      <Position x="36.63" z="34.82" scale="2.20"/>
      <Orientation y="2.388"/>
    </Entity>
    <Entity uid="465617232">
      <Template>nature/elm</Template>
      <Position x="53.88" z="96.11" scale="0.95"/>
      <Orientation y="1.006"/>
    </Entity>
    <Entity uid="465899648" name="IntoCave">
      <Template>logic/door</Template>
      <Position x="86.00" z="99.90"/>
      <Orientation y="0.000"/>
      <Components>
        <Identity>
          <GenericName>The cave</GenericName>
        </Identity>
        <Usable>
          <Reach>4</Reach>
        </Usable>
        <Teleport>
          <Destination>Entrance</Destination>
          <Map>cave.xml</Map>
        </Teleport>
        <Portal>
          <If>met_maud</If>
          <LeadsTo>Rook VaultGate Emberstone</LeadsTo>
          <Sound></Sound>
        </Portal>
        <Speaker>
          <Dialogue>cave_mouth.xml</Dialogue>
          <WhenUsed>false</WhenUsed>
        </Speaker>
        <Connections>
          <Hesitate on="Refused" call="Talk"/>
        </Connections>
      </Components>
    </Entity>
    <Entity uid="465996464">
      <Template>nature/reeds</Template>
      <Position x="31.71" z="84.03" scale="1.09"/>
      <Orientation y="6.040"/>
    </Entity>
    <Entity uid="466315897">
      <Template>props/wheat</Template>
      <Position x="87.67" z="46.00" scale="1.13"/>
      <Orientation y="0.041"/>
    </Entity>
    <Entity uid="466380433">
      <Template>nature/tussock</Template>
      <Position x="33.70" z="65.24" scale="1.25"/>
      <Orientation y="4.747"/>
    </Entity>
    <Entity uid="466675261">
      <Template>nature/tussock</Template>
      <Position x="89.59" z="93.90" scale="1.26"/>
      <Orientation y="5.223"/>
    </Entity>
    <Entity uid="466720948">
      <Template>nature/pine</Template>
      <Position x="22.70" z="83.78" scale="1.30"/>
      <Orientation y="3.634"/>
    </Entity>
    <Entity uid="466872565">
      <Template>nature/pine</Template>
      <Position x="8.33" z="73.68" scale="1.51"/>
      <Orientation y="0.205"/>
    </Entity>
    <Entity uid="466925498">
      <Template>nature/flowers</Template>
      <Position x="52.27" z="68.68" scale="1.21"/>
      <Orientation y="3.896"/>
    </Entity>
    <Entity uid="467589120">
      <Template>nature/tussock</Template>
      <Position x="37.14" z="92.89" scale="1.38"/>
      <Orientation y="1.970"/>
    </Entity>
    <Entity uid="467881809">
      <Template>nature/tussock</Template>
      <Position x="37.23" z="83.92" scale="1.30"/>
      <Orientation y="2.846"/>
    </Entity>
    <Entity uid="467961197">
      <Template>nature/tussock</Template>
      <Position x="76.35" z="99.50" scale="1.23"/>
      <Orientation y="4.805"/>
    </Entity>
    <Entity uid="468144274">
      <Template>nature/flowers</Template>
      <Position x="94.35" z="23.88" scale="0.94"/>
      <Orientation y="3.755"/>
    </Entity>
    <Entity uid="469179163">
      <Template>nature/pine</Template>
      <Position x="13.53" z="82.28" scale="1.89"/>
      <Orientation y="0.532"/>
    </Entity>
    <Entity uid="469296524">
      <Template>nature/tussock</Template>
      <Position x="28.32" z="74.47" scale="1.45"/>
      <Orientation y="0.638"/>
    </Entity>
    <Entity uid="469342374">
      <Template>nature/flowers</Template>
      <Position x="66.12" z="63.57" scale="1.28"/>
      <Orientation y="6.097"/>
    </Entity>
    <Entity uid="469508346">
      <Template>nature/fern</Template>
      <Position x="63.28" z="78.23" scale="0.98"/>
      <Orientation y="0.644"/>
    </Entity>
    <Entity uid="469908972" name="Home1">
      <Template>logic/haunt</Template>
      <Position x="45.15" z="44.14"/>
      <Orientation y="2.618"/>
      <Components>
        <Haunt>
          <IsIndoors>true</IsIndoors>
        </Haunt>
      </Components>
    </Entity>
    <Entity uid="469974452">
      <Template>nature/tussock</Template>
      <Position x="83.93" z="67.81" scale="1.36"/>
      <Orientation y="2.638"/>
    </Entity>
    <Entity uid="470165242">
      <Template>nature/tussock</Template>
      <Position x="39.01" z="87.22" scale="1.13"/>
      <Orientation y="0.456"/>
    </Entity>
    <Entity uid="470559906">
      <Template>nature/tussock</Template>
      <Position x="43.80" z="70.67" scale="1.36"/>
      <Orientation y="1.896"/>
    </Entity>
    <Entity uid="471058734">
      <Template>nature/flowers</Template>
      <Position x="66.36" z="74.33" scale="1.26"/>
      <Orientation y="3.460"/>
    </Entity>
    <Entity uid="471238592">
      <Template>nature/flowers</Template>
      <Position x="52.23" z="17.72" scale="0.91"/>
      <Orientation y="0.490"/>
    </Entity>
    <Entity uid="471692423">
      <Template>nature/flowers</Template>
      <Position x="62.79" z="73.56" scale="1.12"/>
      <Orientation y="5.477"/>
    </Entity>
    <Entity uid="472513150">
      <Template>props/wheat</Template>
      <Position x="85.00" z="48.00" scale="1.06"/>
      <Orientation y="6.180"/>
    </Entity>
    <Entity uid="472695306">
      <Template>nature/bush</Template>
      <Position x="99.15" z="31.25" scale="1.83"/>
      <Orientation y="5.160"/>
    </Entity>
    <Entity uid="472837159">
      <Template>nature/fern</Template>
      <Position x="49.16" z="91.75" scale="0.87"/>
      <Orientation y="0.643"/>
    </Entity>
    <Entity uid="473099685">
      <Template>nature/tussock</Template>
      <Position x="25.15" z="65.42" scale="1.29"/>
      <Orientation y="2.821"/>
    </Entity>
    <Entity uid="473699564">
      <Template>cave/standing_torch</Template>
      <Position x="89.00" z="96.90"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="473837393">
      <Template>nature/tussock</Template>
      <Position x="53.94" z="67.83" scale="1.44"/>
      <Orientation y="0.743"/>
    </Entity>
    <Entity uid="473854574">
      <Template>nature/tussock</Template>
      <Position x="55.50" z="77.36" scale="1.05"/>
      <Orientation y="3.538"/>
    </Entity>
    <Entity uid="474258545">
      <Template>nature/flowers</Template>
      <Position x="55.93" z="62.26" scale="1.30"/>
      <Orientation y="4.995"/>
    </Entity>
    <Entity uid="474807357">
      <Template>nature/tussock</Template>
      <Position x="27.12" z="33.91" scale="1.28"/>
      <Orientation y="2.025"/>
    </Entity>
    <Entity uid="474816591">
      <Template>nature/tussock</Template>
      <Position x="83.18" z="75.10" scale="1.01"/>
      <Orientation y="3.231"/>
    </Entity>
    <Entity uid="475034845">
      <Template>nature/tussock</Template>
      <Position x="33.40" z="87.15" scale="1.48"/>
      <Orientation y="2.402"/>
    </Entity>
    <Entity uid="475107064">
      <Template>nature/flowers</Template>
      <Position x="72.10" z="68.34" scale="1.29"/>
      <Orientation y="1.027"/>
    </Entity>
    <Entity uid="475372529">
      <Template>props/wheat</Template>
      <Position x="90.33" z="49.00" scale="1.11"/>
      <Orientation y="5.686"/>
    </Entity>
    <Entity uid="475713851">
      <Template>nature/tussock</Template>
      <Position x="49.78" z="20.43" scale="1.05"/>
      <Orientation y="5.628"/>
    </Entity>
    <Entity uid="475812137">
      <Template>nature/tussock</Template>
      <Position x="86.49" z="76.44" scale="1.25"/>
      <Orientation y="4.554"/>
    </Entity>
    <Entity uid="475956353">
      <Template>nature/pine</Template>
      <Position x="9.08" z="24.15" scale="1.52"/>
      <Orientation y="2.202"/>
    </Entity>
    <Entity uid="475977246">
      <Template>props/wheat</Template>
      <Position x="86.78" z="45.00" scale="0.89"/>
      <Orientation y="2.454"/>
    </Entity>
    <Entity uid="476190346">
      <Template>nature/toadstools</Template>
      <Position x="70.85" z="79.37" scale="1.04"/>
      <Orientation y="3.839"/>
    </Entity>
    <Entity uid="476393879">
      <Template>nature/maple</Template>
      <Position x="89.00" z="57.50"/>
      <Orientation y="62.134"/>
    </Entity>
    <Entity uid="476447601">
      <Template>nature/flowers</Template>
      <Position x="54.57" z="15.96" scale="1.03"/>
      <Orientation y="5.857"/>
    </Entity>
    <Entity uid="477296133">
      <Template>nature/flowers</Template>
      <Position x="45.64" z="64.44" scale="1.11"/>
      <Orientation y="4.378"/>
    </Entity>
    <Entity uid="477519919">
      <Template>nature/bush</Template>
      <Position x="46.15" z="8.09" scale="1.67"/>
      <Orientation y="4.448"/>
    </Entity>
    <Entity uid="477740418">
      <Template>nature/fern</Template>
      <Position x="90.44" z="99.20" scale="0.89"/>
      <Orientation y="2.710"/>
    </Entity>
    <Entity uid="478220708">
      <Template>nature/mountains</Template>
      <Position x="112.09" z="43.51" height="-6.88" scale="1.10"/>
      <Orientation y="1.833"/>
    </Entity>
    <Entity uid="478356493">
      <Template>nature/bush</Template>
      <Position x="67.27" z="108.23" scale="1.32"/>
      <Orientation y="1.006"/>
    </Entity>
    <Entity uid="478540153">
      <Template>nature/bush</Template>
      <Position x="57.08" z="84.26" scale="0.87"/>
      <Orientation y="1.057"/>
    </Entity>
    <Entity uid="478868258">
      <Template>props/wheat</Template>
      <Position x="90.33" z="47.00" scale="1.15"/>
      <Orientation y="2.835"/>
    </Entity>
    <Entity uid="479037991">
      <Template>nature/oak</Template>
      <Position x="24.00" z="30.50"/>
      <Orientation y="5.292"/>
    </Entity>
    <Entity uid="479191656">
      <Template>nature/bush</Template>
      <Position x="44.16" z="89.98" scale="1.26"/>
      <Orientation y="4.323"/>
    </Entity>
    <Entity uid="479369168">
      <Template>nature/flowers</Template>
      <Position x="39.37" z="27.08" scale="1.25"/>
      <Orientation y="5.806"/>
    </Entity>
    <Entity uid="479407660">
      <Template>nature/pine</Template>
      <Position x="92.19" z="30.41" scale="0.92"/>
      <Orientation y="2.770"/>
    </Entity>
    <Entity uid="479896499">
      <Template>nature/elm</Template>
      <Position x="51.09" z="91.38" scale="0.91"/>
      <Orientation y="4.906"/>
    </Entity>
    <Entity uid="480073932">
      <Template>nature/tussock</Template>
      <Position x="33.14" z="81.16" scale="1.18"/>
      <Orientation y="5.237"/>
    </Entity>
    <Entity uid="482772785">
      <Template>props/wheat</Template>
      <Position x="89.44" z="44.00" scale="1.05"/>
      <Orientation y="1.696"/>
    </Entity>
    <Entity uid="482923844">
      <Template>nature/flowers</Template>
      <Position x="21.37" z="53.78" scale="1.11"/>
      <Orientation y="2.743"/>
    </Entity>
    <Entity uid="483405376">
      <Template>nature/tussock</Template>
      <Position x="43.51" z="80.18" scale="0.90"/>
      <Orientation y="4.850"/>
    </Entity>
    <Entity uid="484003812">
      <Template>nature/reeds</Template>
      <Position x="36.25" z="33.42" scale="0.91"/>
      <Orientation y="5.889"/>
    </Entity>
    <Entity uid="484456563">
      <Template>nature/tussock</Template>
      <Position x="71.34" z="15.53" scale="0.97"/>
      <Orientation y="4.087"/>
    </Entity>
    <Entity uid="484801397">
      <Template>nature/maple</Template>
      <Position x="78.66" z="99.61" scale="1.06"/>
      <Orientation y="1.430"/>
    </Entity>
    <Entity uid="484823117">
      <Template>props/log_pile</Template>
      <Position x="17.60" z="45.00"/>
      <Orientation y="1.484"/>
    </Entity>
    <Entity uid="485161140">
      <Template>nature/tussock</Template>
      <Position x="87.93" z="74.03" scale="1.36"/>
      <Orientation y="3.275"/>
    </Entity>
    <Entity uid="485554500">
      <Template>nature/elm</Template>
      <Position x="87.33" z="72.40" scale="1.12"/>
      <Orientation y="3.925"/>
    </Entity>
    <Entity uid="485728022">
      <Template>nature/fern</Template>
      <Position x="46.02" z="86.94" scale="0.93"/>
      <Orientation y="3.349"/>
    </Entity>
    <Entity uid="485918093">
      <Template>props/wheat</Template>
      <Position x="85.00" z="46.00" scale="0.97"/>
      <Orientation y="0.130"/>
    </Entity>
    <Entity uid="486290749">
      <Template>nature/tussock</Template>
      <Position x="39.14" z="49.17" scale="1.13"/>
      <Orientation y="0.449"/>
    </Entity>
    <Entity uid="486610080">
      <Template>nature/tussock</Template>
      <Position x="77.61" z="67.51" scale="0.88"/>
      <Orientation y="0.963"/>
    </Entity>
    <Entity uid="486640549" name="Leaf2">
      <Template>things/moonleaf</Template>
      <Position x="34.50" z="85.00"/>
      <Orientation y="0.000"/>
      <Components>
        <Pickup>
          <Gives>items/moonleaf += 1, picked_2</Gives>
        </Pickup>
      </Components>
    </Entity>
    <Entity uid="487202417">
      <Template>nature/tussock</Template>
      <Position x="43.58" z="83.64" scale="1.35"/>
      <Orientation y="5.116"/>
    </Entity>
    <Entity uid="487513947">
      <Template>nature/reeds</Template>
      <Position x="28.45" z="91.33" scale="0.94"/>
      <Orientation y="5.282"/>
    </Entity>
    <Entity uid="487589597" name="IntroScene">
      <Template>logic/cutscene</Template>
      <Position x="24.50" z="37.00"/>
      <Orientation y="1.571"/>
      <Components>
        <Condition>
          <If>begun</If>
        </Condition>
        <Cutscene>
          <Path>Intro</Path>
          <Captions>intro.xml</Captions>
        </Cutscene>
      </Components>
    </Entity>
    <Entity uid="487687743">
      <Template>nature/birch</Template>
      <Position x="104.71" z="1.04" scale="1.40"/>
      <Orientation y="3.488"/>
    </Entity>
    <Entity uid="487887942">
      <Template>nature/tussock</Template>
      <Position x="79.34" z="100.42" scale="1.26"/>
      <Orientation y="3.430"/>
    </Entity>
    <Entity uid="488178709">
      <Template>nature/bush</Template>
      <Position x="89.08" z="71.54" scale="0.91"/>
      <Orientation y="4.728"/>
    </Entity>
    <Entity uid="488293539">
      <Template>nature/fern</Template>
      <Position x="79.45" z="92.34" scale="1.09"/>
      <Orientation y="3.035"/>
    </Entity>
    <Entity uid="488427230">
      <Template>nature/tussock</Template>
      <Position x="52.30" z="85.69" scale="1.45"/>
      <Orientation y="4.653"/>
    </Entity>
    <Entity uid="488827600">
      <Template>nature/tussock</Template>
      <Position x="63.50" z="65.19" scale="1.48"/>
      <Orientation y="0.511"/>
    </Entity>
    <Entity uid="488831795">
      <Template>nature/flowers</Template>
      <Position x="39.93" z="34.21" scale="1.23"/>
      <Orientation y="4.735"/>
    </Entity>
    <Entity uid="489607192">
      <Template>nature/tussock</Template>
      <Position x="76.93" z="79.79" scale="0.88"/>
      <Orientation y="1.938"/>
    </Entity>
    <Entity uid="489659647" name="Miller">
      <Template>people/miller</Template>
      <Position x="53.20" z="37.70"/>
      <Orientation y="0.628"/>
    </Entity>
    <Entity uid="489843198">
      <Template>nature/tussock</Template>
      <Position x="32.65" z="82.13" scale="1.47"/>
      <Orientation y="5.438"/>
    </Entity>
    <Entity uid="490226991">
      <Template>nature/bush</Template>
      <Position x="98.72" z="14.25" scale="1.34"/>
      <Orientation y="3.710"/>
    </Entity>
    <Entity uid="490608401">
      <Template>nature/pine</Template>
      <Position x="106.79" z="37.61" scale="1.86"/>
      <Orientation y="1.873"/>
    </Entity>
    <Entity uid="490616675">
      <Template>nature/flowers</Template>
      <Position x="37.44" z="69.92" scale="1.23"/>
      <Orientation y="4.373"/>
    </Entity>
    <Entity uid="490738215">
      <Template>nature/tussock</Template>
      <Position x="83.19" z="65.44" scale="0.83"/>
      <Orientation y="4.380"/>
    </Entity>
    <Entity uid="491042324">
      <Template>nature/crag</Template>
      <Position x="95.50" z="18.50" height="-0.20" scale="0.86"/>
      <Orientation y="1.182"/>
    </Entity>
    <Entity uid="491142154">
      <Template>nature/fern</Template>
      <Position x="87.33" z="73.84" scale="0.90"/>
      <Orientation y="2.993"/>
    </Entity>
    <Entity uid="491762909">
      <Template>nature/tussock</Template>
      <Position x="66.77" z="68.41" scale="0.95"/>
      <Orientation y="3.133"/>
    </Entity>
    <Entity uid="492020253">
      <Template>nature/bush</Template>
      <Position x="92.91" z="92.40" scale="1.28"/>
      <Orientation y="3.724"/>
    </Entity>
    <Entity uid="492441966">
      <Template>nature/tussock</Template>
      <Position x="62.59" z="74.66" scale="0.92"/>
      <Orientation y="3.160"/>
    </Entity>
    <Entity uid="492536991">
      <Template>nature/pine</Template>
      <Position x="4.26" z="75.92" scale="1.79"/>
      <Orientation y="2.779"/>
    </Entity>
    <Entity uid="492983332">
      <Template>nature/flowers</Template>
      <Position x="76.69" z="35.72" scale="1.03"/>
      <Orientation y="3.385"/>
    </Entity>
    <Entity uid="493175614">
      <Template>nature/tussock</Template>
      <Position x="83.14" z="89.12" scale="1.17"/>
      <Orientation y="4.550"/>
    </Entity>
    <Entity uid="493269437">
      <Template>nature/flowers</Template>
      <Position x="61.27" z="64.65" scale="1.15"/>
      <Orientation y="2.062"/>
    </Entity>
    <Entity uid="493471156">
      <Template>nature/bush</Template>
      <Position x="21.25" z="21.00" scale="0.90"/>
      <Orientation y="3.123"/>
    </Entity>
    <Entity uid="493528669">
      <Template>nature/bush</Template>
      <Position x="20.84" z="91.97" scale="1.44"/>
      <Orientation y="4.845"/>
    </Entity>
    <Entity uid="493568544">
      <Template>nature/tussock</Template>
      <Position x="45.03" z="69.76" scale="1.15"/>
      <Orientation y="4.589"/>
    </Entity>
    <Entity uid="493619327">
      <Template>nature/crag</Template>
      <Position x="12.25" z="43.25" height="-0.20" scale="0.93"/>
      <Orientation y="2.131"/>
    </Entity>
    <Entity uid="493798147">
      <Template>nature/tussock</Template>
      <Position x="75.74" z="67.16" scale="1.07"/>
      <Orientation y="0.764"/>
    </Entity>
    <Entity uid="494442575">
      <Template>nature/bush</Template>
      <Position x="83.97" z="105.57" scale="1.45"/>
      <Orientation y="4.704"/>
    </Entity>
    <Entity uid="494509248">
      <Template>props/cabbage</Template>
      <Position x="87.29" z="41.00" scale="0.90"/>
      <Orientation y="4.588"/>
    </Entity>
    <Entity uid="494789653">
      <Template>nature/elm</Template>
      <Position x="27.50" z="50.00"/>
      <Orientation y="19.199"/>
    </Entity>
    <Entity uid="494924381">
      <Template>nature/tussock</Template>
      <Position x="58.43" z="75.86" scale="1.04"/>
      <Orientation y="0.181"/>
    </Entity>
    <Entity uid="495577503">
      <Template>nature/tussock</Template>
      <Position x="17.15" z="48.07" scale="1.20"/>
      <Orientation y="0.269"/>
    </Entity>
    <Entity uid="495619577">
      <Template>nature/pine</Template>
      <Position x="8.16" z="48.07" scale="1.32"/>
      <Orientation y="3.424"/>
    </Entity>
    <Entity uid="496013033">
      <Template>nature/flowers</Template>
      <Position x="22.82" z="68.45" scale="1.20"/>
      <Orientation y="4.177"/>
    </Entity>
    <Entity uid="496134692">
      <Template>nature/bush</Template>
      <Position x="98.82" z="29.11" scale="1.82"/>
      <Orientation y="4.589"/>
    </Entity>
    <Entity uid="496159865">
      <Template>nature/tussock</Template>
      <Position x="72.39" z="56.80" scale="1.31"/>
      <Orientation y="6.105"/>
    </Entity>
    <Entity uid="496533231">
      <Template>props/cabbage</Template>
      <Position x="90.71" z="40.00" scale="1.06"/>
      <Orientation y="1.789"/>
    </Entity>
    <Entity uid="496696808">
      <Template>nature/fern</Template>
      <Position x="90.07" z="74.30" scale="0.97"/>
      <Orientation y="3.634"/>
    </Entity>
    <Entity uid="497477259">
      <Template>nature/tussock</Template>
      <Position x="47.97" z="55.40" scale="1.21"/>
      <Orientation y="4.316"/>
    </Entity>
    <Entity uid="497634408">
      <Template>nature/bush</Template>
      <Position x="93.07" z="16.80" scale="1.29"/>
      <Orientation y="0.121"/>
    </Entity>
    <Entity uid="498230634">
      <Template>nature/tussock</Template>
      <Position x="48.85" z="53.30" scale="1.33"/>
      <Orientation y="4.984"/>
    </Entity>
    <Entity uid="498457277">
      <Template>nature/bush</Template>
      <Position x="95.49" z="95.41" scale="0.92"/>
      <Orientation y="3.731"/>
    </Entity>
    <Entity uid="498653185">
      <Template>nature/tussock</Template>
      <Position x="34.69" z="74.55" scale="1.27"/>
      <Orientation y="3.976"/>
    </Entity>
    <Entity uid="499094604">
      <Template>nature/oak</Template>
      <Position x="96.10" z="114.07" scale="1.34"/>
      <Orientation y="1.278"/>
    </Entity>
    <Entity uid="499537542">
      <Template>nature/flowers</Template>
      <Position x="40.95" z="66.90" scale="1.12"/>
      <Orientation y="1.923"/>
    </Entity>
    <Entity uid="499714091">
      <Template>nature/flowers</Template>
      <Position x="27.61" z="65.53" scale="1.14"/>
      <Orientation y="4.450"/>
    </Entity>
    <Entity uid="500103649">
      <Template>nature/bush</Template>
      <Position x="12.10" z="24.10" scale="1.57"/>
      <Orientation y="4.014"/>
    </Entity>
    <Entity uid="500116453">
      <Template>nature/pine</Template>
      <Position x="110.63" z="87.20" scale="1.37"/>
      <Orientation y="0.370"/>
    </Entity>
    <Entity uid="500336819">
      <Template>nature/flowers</Template>
      <Position x="47.47" z="81.50" scale="0.95"/>
      <Orientation y="2.048"/>
    </Entity>
    <Entity uid="500427211">
      <Template>nature/crag</Template>
      <Position x="104.00" z="22.50" height="-0.20" scale="0.57"/>
      <Orientation y="4.612"/>
    </Entity>
    <Entity uid="500663681">
      <Template>nature/tussock</Template>
      <Position x="40.17" z="88.81" scale="1.30"/>
      <Orientation y="3.774"/>
    </Entity>
    <Entity uid="500821650">
      <Template>nature/flowers</Template>
      <Position x="68.45" z="63.87" scale="0.96"/>
      <Orientation y="1.921"/>
    </Entity>
    <Entity uid="500913384">
      <Template>nature/flowers</Template>
      <Position x="70.65" z="68.90" scale="1.10"/>
      <Orientation y="1.599"/>
    </Entity>
    <Entity uid="501231097">
      <Template>nature/tussock</Template>
      <Position x="74.26" z="90.92" scale="1.07"/>
      <Orientation y="4.533"/>
    </Entity>
    <Entity uid="501248370">
      <Template>nature/flowers</Template>
      <Position x="69.41" z="68.47" scale="1.13"/>
      <Orientation y="0.830"/>
    </Entity>
    <Entity uid="501455277">
      <Template>props/cabbage</Template>
      <Position x="86.14" z="41.00" scale="1.05"/>
      <Orientation y="0.172"/>
    </Entity>
    <Entity uid="501613274">
      <Template>nature/tussock</Template>
      <Position x="91.04" z="96.35" scale="1.38"/>
      <Orientation y="0.967"/>
    </Entity>
    <Entity uid="501831247">
      <Template>nature/tussock</Template>
      <Position x="42.24" z="78.76" scale="1.02"/>
      <Orientation y="2.664"/>
    </Entity>
    <Entity uid="502265579">
      <Template>nature/tussock</Template>
      <Position x="26.83" z="64.59" scale="1.39"/>
      <Orientation y="3.681"/>
    </Entity>
    <Entity uid="502560367">
      <Template>nature/bush</Template>
      <Position x="50.30" z="96.39" scale="1.23"/>
      <Orientation y="5.239"/>
    </Entity>
    <Entity uid="502574167">
      <Template>nature/flowers</Template>
      <Position x="47.32" z="72.37" scale="1.01"/>
      <Orientation y="0.099"/>
    </Entity>
    <Entity uid="502587639">
      <Template>animals/hen</Template>
      <Position x="52.50" z="37.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="502766029">
      <Template>nature/reeds</Template>
      <Position x="25.21" z="19.19" scale="1.16"/>
      <Orientation y="5.387"/>
    </Entity>
    <Entity uid="502828951">
      <Template>nature/tussock</Template>
      <Position x="55.80" z="72.63" scale="1.43"/>
      <Orientation y="5.252"/>
    </Entity>
    <Entity uid="503427710">
      <Template>nature/flowers</Template>
      <Position x="37.27" z="74.53" scale="1.23"/>
      <Orientation y="4.397"/>
    </Entity>
    <Entity uid="503709822">
      <Template>nature/flowers</Template>
      <Position x="36.20" z="51.44" scale="1.28"/>
      <Orientation y="4.856"/>
    </Entity>
    <Entity uid="503762219">
      <Template>animals/rabbit</Template>
      <Position x="36.50" z="86.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="504113850">
      <Template>nature/tussock</Template>
      <Position x="65.73" z="73.21" scale="1.25"/>
      <Orientation y="0.157"/>
    </Entity>
    <Entity uid="504435535">
      <Template>nature/flowers</Template>
      <Position x="80.46" z="27.81" scale="1.00"/>
      <Orientation y="4.644"/>
    </Entity>
    <Entity uid="504644329">
      <Template>nature/flowers</Template>
      <Position x="26.21" z="67.76" scale="1.20"/>
      <Orientation y="4.110"/>
    </Entity>
    <Entity uid="505559544">
      <Template>nature/tussock</Template>
      <Position x="27.89" z="68.88" scale="1.06"/>
      <Orientation y="6.015"/>
    </Entity>
    <Entity uid="505608687">
      <Template>nature/tussock</Template>
      <Position x="61.07" z="75.12" scale="1.44"/>
      <Orientation y="5.119"/>
    </Entity>
    <Entity uid="505885802">
      <Template>nature/pine</Template>
      <Position x="67.65" z="112.15" scale="1.41"/>
      <Orientation y="4.154"/>
    </Entity>
    <Entity uid="506176280">
      <Template>nature/toadstools</Template>
      <Position x="43.00" z="90.65" scale="1.04"/>
      <Orientation y="3.072"/>
    </Entity>
    <Entity uid="507158033">
      <Template>nature/tussock</Template>
      <Position x="84.30" z="57.85" scale="0.93"/>
      <Orientation y="5.321"/>
    </Entity>
    <Entity uid="507371885">
      <Template>nature/flowers</Template>
      <Position x="48.78" z="67.46" scale="1.19"/>
      <Orientation y="0.567"/>
    </Entity>
    <Entity uid="507543958">
      <Template>nature/pine</Template>
      <Position x="103.43" z="68.14" scale="1.77"/>
      <Orientation y="4.677"/>
    </Entity>
    <Entity uid="507619671">
      <Template>nature/pine</Template>
      <Position x="114.57" z="114.76" scale="1.28"/>
      <Orientation y="3.588"/>
    </Entity>
    <Entity uid="507976657">
      <Template>nature/flowers</Template>
      <Position x="21.34" z="56.32" scale="0.91"/>
      <Orientation y="1.067"/>
    </Entity>
    <Entity uid="508005576">
      <Template>nature/fern</Template>
      <Position x="54.10" z="89.20" scale="0.99"/>
      <Orientation y="3.729"/>
    </Entity>
    <Entity uid="508033958">
      <Template>nature/fern</Template>
      <Position x="70.02" z="103.07" scale="1.19"/>
      <Orientation y="0.777"/>
    </Entity>
    <Entity uid="508178149">
      <Template>nature/elm</Template>
      <Position x="47.07" z="84.64" scale="0.98"/>
      <Orientation y="0.038"/>
    </Entity>
    <Entity uid="508231365">
      <Template>nature/tussock</Template>
      <Position x="68.01" z="66.04" scale="1.46"/>
      <Orientation y="0.292"/>
    </Entity>
    <Entity uid="508538925" name="Lantern">
      <Template>buildings/great_lantern</Template>
      <Position x="71.00" z="39.00" height="4.70"/>
      <Orientation y="4.712"/>
      <Components>
        <Identity>
          <GenericName>Great lantern</GenericName>
        </Identity>
        <Usable>
          <Reach>3.4</Reach>
          <If>not lantern_lit</If>
        </Usable>
        <Speaker>
          <Dialogue>lantern.xml</Dialogue>
        </Speaker>
        <Condition>
          <If>lantern_lit</If>
        </Condition>
        <Appearance/>
        <SoundEmitter>
          <Sound>ignite.xml</Sound>
          <Playing>false</Playing>
        </SoundEmitter>
        <Connections>
          <Shine on="Met" call="Wear" argument="lit"/>
          <Roar on="Met" call="Play"/>
        </Connections>
      </Components>
    </Entity>
    <Entity uid="508621993">
      <Template>nature/flowers</Template>
      <Position x="20.66" z="22.93" scale="1.15"/>
      <Orientation y="4.962"/>
    </Entity>
    <Entity uid="508804740">
      <Template>nature/pine</Template>
      <Position x="22.92" z="77.23" scale="1.27"/>
      <Orientation y="3.628"/>
    </Entity>
    <Entity uid="508905053">
      <Template>nature/birch</Template>
      <Position x="83.39" z="113.54" scale="1.60"/>
      <Orientation y="3.116"/>
    </Entity>
    <Entity uid="508943113">
      <Template>nature/tussock</Template>
      <Position x="60.38" z="87.67" scale="1.04"/>
      <Orientation y="3.375"/>
    </Entity>
    <Entity uid="508974126">
      <Template>nature/flowers</Template>
      <Position x="33.51" z="79.87" scale="1.15"/>
      <Orientation y="0.566"/>
    </Entity>
    <Entity uid="509323826">
      <Template>props/herb_bed</Template>
      <Position x="74.70" z="52.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="509399264">
      <Template>buildings/arched_bridge</Template>
      <Position x="34.00" z="37.00" height="0.89"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="509526004">
      <Template>nature/oak</Template>
      <Position x="50.00" z="18.00"/>
      <Orientation y="2.562"/>
    </Entity>
    <Entity uid="509745994">
      <Template>nature/flowers</Template>
      <Position x="37.06" z="27.54" scale="1.10"/>
      <Orientation y="0.327"/>
    </Entity>
    <Entity uid="509841310">
      <Template>nature/pine</Template>
      <Position x="13.45" z="111.64" scale="1.26"/>
      <Orientation y="1.915"/>
    </Entity>
    <Entity uid="509929764">
      <Template>nature/fern</Template>
      <Position x="58.10" z="99.37" scale="1.04"/>
      <Orientation y="3.620"/>
    </Entity>
    <Entity uid="510067928">
      <Template>nature/tussock</Template>
      <Position x="62.73" z="69.24" scale="1.13"/>
      <Orientation y="2.938"/>
    </Entity>
    <Entity uid="510140034">
      <Template>nature/tussock</Template>
      <Position x="36.66" z="72.10" scale="1.30"/>
      <Orientation y="2.540"/>
    </Entity>
    <Entity uid="510651955">
      <Template>nature/fern</Template>
      <Position x="91.20" z="97.55" scale="0.89"/>
      <Orientation y="2.718"/>
    </Entity>
    <Entity uid="510740399">
      <Template>nature/tussock</Template>
      <Position x="66.32" z="46.22" scale="1.39"/>
      <Orientation y="0.458"/>
    </Entity>
    <Entity uid="510816559">
      <Template>props/lamp_post</Template>
      <Position x="53.60" z="46.00"/>
      <Orientation y="5.061"/>
    </Entity>
    <Entity uid="511097193">
      <Template>nature/tussock</Template>
      <Position x="49.32" z="89.93" scale="0.91"/>
      <Orientation y="1.420"/>
    </Entity>
    <Entity uid="511502850">
      <Template>nature/flowers</Template>
      <Position x="83.06" z="50.66" scale="0.95"/>
      <Orientation y="3.567"/>
    </Entity>
    <Entity uid="511782834">
      <Template>nature/tussock</Template>
      <Position x="81.46" z="28.50" scale="1.21"/>
      <Orientation y="0.418"/>
    </Entity>
    <Entity uid="511843066">
      <Template>nature/tussock</Template>
      <Position x="64.57" z="72.59" scale="1.16"/>
      <Orientation y="0.429"/>
    </Entity>
    <Entity uid="512692361" name="ChestVillage">
      <Template>logic/marker</Template>
      <Position x="99.80" z="22.00"/>
      <Orientation y="4.887"/>
    </Entity>
    <Entity uid="513321919">
      <Template>nature/flowers</Template>
      <Position x="26.18" z="72.01" scale="1.24"/>
      <Orientation y="6.101"/>
    </Entity>
    <Entity uid="513652411">
      <Template>nature/bush</Template>
      <Position x="99.12" z="69.99" scale="1.60"/>
      <Orientation y="5.552"/>
    </Entity>
    <Entity uid="513857405">
      <Template>nature/fern</Template>
      <Position x="49.33" z="86.46" scale="1.09"/>
      <Orientation y="5.831"/>
    </Entity>
    <Entity uid="513952387">
      <Template>nature/tussock</Template>
      <Position x="66.50" z="73.43" scale="0.95"/>
      <Orientation y="4.750"/>
    </Entity>
    <Entity uid="514424495">
      <Template>nature/bush</Template>
      <Position x="59.52" z="14.65" scale="1.12"/>
      <Orientation y="5.322"/>
    </Entity>
    <Entity uid="514500067">
      <Template>nature/tussock</Template>
      <Position x="44.48" z="86.23" scale="1.19"/>
      <Orientation y="4.321"/>
    </Entity>
    <Entity uid="514762844">
      <Template>nature/toadstools</Template>
      <Position x="73.89" z="94.73" scale="1.15"/>
      <Orientation y="0.141"/>
    </Entity>
    <Entity uid="514843608">
      <Template>nature/fern</Template>
      <Position x="74.97" z="97.72" scale="1.17"/>
      <Orientation y="0.628"/>
    </Entity>
    <Entity uid="515041254">
      <Template>nature/flowers</Template>
      <Position x="39.29" z="69.21" scale="1.09"/>
      <Orientation y="3.070"/>
    </Entity>
    <Entity uid="515583250">
      <Template>nature/tussock</Template>
      <Position x="47.38" z="71.24" scale="1.10"/>
      <Orientation y="5.610"/>
    </Entity>
    <Entity uid="515608250">
      <Template>nature/pine</Template>
      <Position x="109.98" z="1.20" scale="1.44"/>
      <Orientation y="0.820"/>
    </Entity>
    <Entity uid="515746594">
      <Template>nature/bush</Template>
      <Position x="17.13" z="16.00" scale="1.90"/>
      <Orientation y="3.803"/>
    </Entity>
    <Entity uid="515844467">
      <Template>nature/crag</Template>
      <Position x="96.50" z="99.50" height="-0.20" scale="0.90"/>
      <Orientation y="3.453"/>
    </Entity>
    <Entity uid="515890226">
      <Template>nature/flowers</Template>
      <Position x="39.64" z="30.37" scale="1.22"/>
      <Orientation y="4.134"/>
    </Entity>
    <Entity uid="516611359">
      <Template>nature/fern</Template>
      <Position x="85.31" z="71.24" scale="1.06"/>
      <Orientation y="4.305"/>
    </Entity>
    <Entity uid="517093653">
      <Template>nature/bush</Template>
      <Position x="21.72" z="74.90" scale="1.28"/>
      <Orientation y="5.371"/>
    </Entity>
    <Entity uid="517311070">
      <Template>nature/fern</Template>
      <Position x="74.34" z="102.15" scale="0.92"/>
      <Orientation y="3.863"/>
    </Entity>
    <Entity uid="517771529">
      <Template>nature/bush</Template>
      <Position x="96.55" z="103.23" scale="1.60"/>
      <Orientation y="1.250"/>
    </Entity>
    <Entity uid="517773667">
      <Template>nature/pine</Template>
      <Position x="4.88" z="114.80" scale="1.27"/>
      <Orientation y="2.359"/>
    </Entity>
    <Entity uid="517971525">
      <Template>nature/tussock</Template>
      <Position x="63.97" z="75.27" scale="1.37"/>
      <Orientation y="1.008"/>
    </Entity>
    <Entity uid="518550491">
      <Template>nature/tussock</Template>
      <Position x="23.68" z="17.79" scale="0.92"/>
      <Orientation y="2.349"/>
    </Entity>
    <Entity uid="518719086">
      <Template>nature/bush</Template>
      <Position x="100.81" z="95.99" scale="1.93"/>
      <Orientation y="5.605"/>
    </Entity>
    <Entity uid="518763564">
      <Template>nature/birch</Template>
      <Position x="42.92" z="5.57" scale="1.56"/>
      <Orientation y="1.351"/>
    </Entity>
    <Entity uid="518956371">
      <Template>nature/bush</Template>
      <Position x="15.50" z="57.22" scale="1.21"/>
      <Orientation y="5.733"/>
    </Entity>
    <Entity uid="519100576">
      <Template>nature/tussock</Template>
      <Position x="89.29" z="30.76" scale="1.32"/>
      <Orientation y="4.729"/>
    </Entity>
    <Entity uid="519494459">
      <Template>nature/bush</Template>
      <Position x="49.95" z="13.67" scale="1.11"/>
      <Orientation y="1.025"/>
    </Entity>
    <Entity uid="520773117">
      <Template>nature/flowers</Template>
      <Position x="64.12" z="56.41" scale="0.93"/>
      <Orientation y="5.323"/>
    </Entity>
    <Entity uid="521281886">
      <Template>nature/tussock</Template>
      <Position x="59.40" z="63.38" scale="1.42"/>
      <Orientation y="1.284"/>
    </Entity>
    <Entity uid="521303134">
      <Template>nature/tussock</Template>
      <Position x="67.16" z="102.04" scale="1.14"/>
      <Orientation y="1.066"/>
    </Entity>
    <Entity uid="521665768">
      <Template>nature/tussock</Template>
      <Position x="45.87" z="83.52" scale="0.89"/>
      <Orientation y="2.898"/>
    </Entity>
    <Entity uid="521810966">
      <Template>nature/crag</Template>
      <Position x="19.50" z="72.75" height="-0.20" scale="0.88"/>
      <Orientation y="0.841"/>
    </Entity>
    <Entity uid="521849251">
      <Template>nature/pine</Template>
      <Position x="97.52" z="41.54" scale="1.22"/>
      <Orientation y="4.328"/>
    </Entity>
    <Entity uid="522397443">
      <Template>nature/tussock</Template>
      <Position x="59.00" z="86.06" scale="1.11"/>
      <Orientation y="1.014"/>
    </Entity>
    <Entity uid="522619229">
      <Template>props/stone_wall</Template>
      <Position x="65.00" z="61.58" scale="0.97"/>
      <Orientation y="3.082"/>
    </Entity>
    <Entity uid="522758587">
      <Template>nature/mountains</Template>
      <Position x="86.00" z="9.50" height="-4.14" scale="0.86"/>
      <Orientation y="2.618"/>
    </Entity>
    <Entity uid="523101444">
      <Template>nature/pine</Template>
      <Position x="2.72" z="103.63" scale="1.90"/>
      <Orientation y="5.737"/>
    </Entity>
    <Entity uid="523198404">
      <Template>nature/crag</Template>
      <Position x="95.50" z="29.00" height="-0.20" scale="0.90"/>
      <Orientation y="5.321"/>
    </Entity>
    <Entity uid="523341744">
      <Template>nature/bush</Template>
      <Position x="97.33" z="61.79" scale="1.55"/>
      <Orientation y="0.066"/>
    </Entity>
    <Entity uid="523585849">
      <Template>nature/maple</Template>
      <Position x="40.00" z="19.50"/>
      <Orientation y="27.925"/>
    </Entity>
    <Entity uid="524254975">
      <Template>buildings/thatched_cottage</Template>
      <Position x="22.50" z="45.50"/>
      <Orientation y="3.054"/>
    </Entity>
    <Entity uid="524384875">
      <Template>nature/tussock</Template>
      <Position x="39.31" z="53.88" scale="0.82"/>
      <Orientation y="6.168"/>
    </Entity>
    <Entity uid="525635520">
      <Template>props/bench</Template>
      <Position x="59.60" z="31.00"/>
      <Orientation y="5.498"/>
    </Entity>
    <Entity uid="525694505">
      <Template>nature/pine</Template>
      <Position x="112.06" z="32.00" scale="1.64"/>
      <Orientation y="0.909"/>
    </Entity>
    <Entity uid="525952877">
      <Template>nature/flowers</Template>
      <Position x="20.77" z="38.90" scale="0.91"/>
      <Orientation y="5.765"/>
    </Entity>
    <Entity uid="526353658">
      <Template>nature/tussock</Template>
      <Position x="43.79" z="66.81" scale="1.21"/>
      <Orientation y="0.139"/>
    </Entity>
    <Entity uid="526565012">
      <Template>nature/flowers</Template>
      <Position x="36.13" z="86.71" scale="0.94"/>
      <Orientation y="0.970"/>
    </Entity>
    <Entity uid="527469221">
      <Template>props/wheat</Template>
      <Position x="92.11" z="44.00" scale="1.02"/>
      <Orientation y="5.371"/>
    </Entity>
    <Entity uid="527471649">
      <Template>nature/bush</Template>
      <Position x="19.03" z="87.88" scale="1.26"/>
      <Orientation y="0.137"/>
    </Entity>
    <Entity uid="527517809">
      <Template>nature/fern</Template>
      <Position x="91.53" z="77.99" scale="1.14"/>
      <Orientation y="4.895"/>
    </Entity>
    <Entity uid="528054479">
      <Template>buildings/gabled_cottage</Template>
      <Position x="56.50" z="23.50"/>
      <Orientation y="6.109"/>
    </Entity>
    <Entity uid="528521760">
      <Template>nature/oak</Template>
      <Position x="42.98" z="1.23" scale="1.53"/>
      <Orientation y="4.774"/>
    </Entity>
    <Entity uid="528549953">
      <Template>nature/bush</Template>
      <Position x="17.51" z="26.37" scale="0.88"/>
      <Orientation y="2.993"/>
    </Entity>
    <Entity uid="528903627">
      <Template>nature/bush</Template>
      <Position x="70.67" z="107.75" scale="1.59"/>
      <Orientation y="4.446"/>
    </Entity>
    <Entity uid="529097910">
      <Template>nature/tussock</Template>
      <Position x="51.68" z="88.70" scale="1.07"/>
      <Orientation y="0.957"/>
    </Entity>
    <Entity uid="529115859">
      <Template>nature/tussock</Template>
      <Position x="89.08" z="91.89" scale="1.15"/>
      <Orientation y="0.809"/>
    </Entity>
    <Entity uid="530151194">
      <Template>nature/maple</Template>
      <Position x="77.94" z="96.38" scale="1.08"/>
      <Orientation y="4.812"/>
    </Entity>
    <Entity uid="530178130">
      <Template>nature/crag</Template>
      <Position x="98.50" z="77.50" height="-0.20" scale="0.77"/>
      <Orientation y="4.836"/>
    </Entity>
    <Entity uid="530215479">
      <Template>nature/crag</Template>
      <Position x="18.50" z="57.50" height="-0.20" scale="0.70"/>
      <Orientation y="2.197"/>
    </Entity>
    <Entity uid="531175492">
      <Template>nature/tussock</Template>
      <Position x="90.39" z="75.56" scale="0.85"/>
      <Orientation y="0.512"/>
    </Entity>
    <Entity uid="531312263">
      <Template>props/fence</Template>
      <Position x="23.68" z="60.15" scale="1.08"/>
      <Orientation y="6.251"/>
    </Entity>
    <Entity uid="531836793">
      <Template>nature/crag</Template>
      <Position x="103.25" z="19.50" height="-0.20" scale="0.82"/>
      <Orientation y="4.777"/>
    </Entity>
    <Entity uid="532143440">
      <Template>nature/flowers</Template>
      <Position x="43.21" z="30.31" scale="1.11"/>
      <Orientation y="4.037"/>
    </Entity>
    <Entity uid="532199570">
      <Template>props/bench</Template>
      <Position x="45.60" z="40.90"/>
      <Orientation y="2.094"/>
    </Entity>
    <Entity uid="532248420">
      <Template>nature/tussock</Template>
      <Position x="63.08" z="63.22" scale="1.38"/>
      <Orientation y="6.146"/>
    </Entity>
    <Entity uid="532973451">
      <Template>nature/crag</Template>
      <Position x="12.00" z="40.25" height="-0.20" scale="0.89"/>
      <Orientation y="1.569"/>
    </Entity>
    <Entity uid="532999533">
      <Template>nature/tussock</Template>
      <Position x="26.03" z="40.19" scale="1.21"/>
      <Orientation y="5.662"/>
    </Entity>
    <Entity uid="533206566">
      <Template>nature/birch</Template>
      <Position x="94.29" z="70.94" scale="1.26"/>
      <Orientation y="1.012"/>
    </Entity>
    <Entity uid="533317577">
      <Template>nature/pine</Template>
      <Position x="13.06" z="100.76" scale="1.55"/>
      <Orientation y="5.615"/>
    </Entity>
    <Entity uid="533469791">
      <Template>nature/tussock</Template>
      <Position x="55.51" z="64.99" scale="1.13"/>
      <Orientation y="1.740"/>
    </Entity>
    <Entity uid="533617240">
      <Template>nature/flowers</Template>
      <Position x="54.18" z="17.44" scale="1.21"/>
      <Orientation y="5.636"/>
    </Entity>
    <Entity uid="533759596">
      <Template>nature/flowers</Template>
      <Position x="47.54" z="69.85" scale="1.07"/>
      <Orientation y="0.568"/>
    </Entity>
    <Entity uid="533923561">
      <Template>nature/tussock</Template>
      <Position x="75.02" z="51.10" scale="1.04"/>
      <Orientation y="3.082"/>
    </Entity>
    <Entity uid="534626535">
      <Template>nature/bush</Template>
      <Position x="18.24" z="66.06" scale="1.25"/>
      <Orientation y="3.189"/>
    </Entity>
    <Entity uid="534665639">
      <Template>nature/bush</Template>
      <Position x="17.39" z="70.55" scale="1.41"/>
      <Orientation y="3.813"/>
    </Entity>
    <Entity uid="534823712">
      <Template>nature/tussock</Template>
      <Position x="22.56" z="73.91" scale="1.27"/>
      <Orientation y="6.122"/>
    </Entity>
    <Entity uid="534925916">
      <Template>nature/flowers</Template>
      <Position x="26.46" z="85.77" scale="1.23"/>
      <Orientation y="4.254"/>
    </Entity>
    <Entity uid="535078055">
      <Template>nature/crag</Template>
      <Position x="12.50" z="31.00" height="-0.20" scale="0.73"/>
      <Orientation y="1.651"/>
    </Entity>
    <Entity uid="535217182">
      <Template>nature/fern</Template>
      <Position x="76.54" z="96.47" scale="1.08"/>
      <Orientation y="6.101"/>
    </Entity>
    <Entity uid="535549588">
      <Template>nature/tussock</Template>
      <Position x="46.69" z="94.49" scale="1.27"/>
      <Orientation y="3.598"/>
    </Entity>
    <Entity uid="535777426">
      <Template>nature/tussock</Template>
      <Position x="40.85" z="81.67" scale="1.49"/>
      <Orientation y="6.117"/>
    </Entity>
    <Entity uid="536346348">
      <Template>nature/tussock</Template>
      <Position x="81.44" z="71.14" scale="1.08"/>
      <Orientation y="2.872"/>
    </Entity>
    <Entity uid="536364795">
      <Template>nature/flowers</Template>
      <Position x="42.08" z="33.94" scale="1.13"/>
      <Orientation y="1.500"/>
    </Entity>
    <Entity uid="536461292">
      <Template>props/herb_bed</Template>
      <Position x="78.50" z="55.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="536647638">
      <Template>nature/tussock</Template>
      <Position x="40.25" z="70.44" scale="1.22"/>
      <Orientation y="5.065"/>
    </Entity>
    <Entity uid="536695538">
      <Template>nature/pine</Template>
      <Position x="23.29" z="18.55" scale="1.36"/>
      <Orientation y="1.189"/>
    </Entity>
  </Entities>
  <Paths>
    <Path name="Intro" timescale="1">
      <Node deltatime="0"><Position x="52.00" y="23.00" z="92.00"/><Target x="71.00" y="13.40" z="39.00"/></Node>
      <Node deltatime="3"><Position x="76.00" y="20.00" z="64.00"/><Target x="71.00" y="13.40" z="39.00"/></Node>
      <Node deltatime="2.5"><Position x="80.50" y="13.70" z="40.00"/><Target x="71.00" y="13.40" z="39.00"/></Node>
      <Node deltatime="1.5"><Position x="71.00" y="13.40" z="29.50"/><Target x="71.00" y="13.40" z="39.00"/></Node>
      <Node deltatime="2"><Position x="50.00" y="15.00" z="29.00"/><Target x="62.00" y="10.00" z="39.00"/></Node>
      <Node deltatime="1.8"><Position x="25.00" y="12.00" z="34.00"/><Target x="45.00" y="8.00" z="37.00"/></Node>
      <Node deltatime="1.7"><Position x="18.90" y="9.80" z="37.00"/><Target x="24.50" y="7.50" z="37.00"/></Node>
    </Path>
    <Path name="Ending" timescale="1">
      <Node deltatime="0"><Position x="77.00" y="13.60" z="39.00"/><Target x="71.00" y="13.37" z="39.00"/></Node>
      <Node deltatime="2"><Position x="77.62" y="13.80" z="35.48"/><Target x="71.00" y="13.34" z="39.00"/></Node>
      <Node deltatime="2"><Position x="76.59" y="14.20" z="30.71"/><Target x="71.00" y="13.28" z="39.00"/></Node>
      <Node deltatime="2"><Position x="72.46" y="15.00" z="25.08"/><Target x="71.00" y="13.16" z="39.00"/></Node>
      <Node deltatime="2"><Position x="63.51" y="16.40" z="20.46"/><Target x="71.00" y="12.95" z="39.00"/></Node>
      <Node deltatime="2"><Position x="49.55" y="18.40" z="21.00"/><Target x="71.00" y="12.65" z="39.00"/></Node>
      <Node deltatime="2"><Position x="33.83" y="20.90" z="31.10"/><Target x="71.00" y="12.28" z="39.00"/></Node>
    </Path>
  </Paths>
</Scenario>
