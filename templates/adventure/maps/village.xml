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
    <Day hour="15" minutes="12"/>
    <Weather clouds="0.4"/>
    <Wind angle="1.2" strength="1"/>
  </Environment>
  <Camera>
    <Position x="25.0" y="11.5" z="30.0"/>
    <Rotation angle="1.186"/>
    <Declination angle="0.05"/>
  </Camera>
  <Entities>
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
    <Entity uid="3697142">
      <Template>nature/crag</Template>
      <Position x="18.75" z="18.75" height="-0.20" scale="0.85"/>
      <Orientation y="1.247"/>
    </Entity>
    <Entity uid="3998735">
      <Template>props/pumpkin</Template>
      <Position x="85.00" z="37.00" scale="1.12"/>
      <Orientation y="2.422"/>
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
    <Entity uid="5148837">
      <Template>nature/crag</Template>
      <Position x="20.75" z="67.75" height="-0.20" scale="0.84"/>
      <Orientation y="1.530"/>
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
    <Entity uid="5840967">
      <Template>nature/bush</Template>
      <Position x="89.09" z="93.56" scale="0.99"/>
      <Orientation y="1.261"/>
    </Entity>
    <Entity uid="7347373">
      <Template>nature/flowers</Template>
      <Position x="52.82" z="23.25" scale="0.95"/>
      <Orientation y="3.981"/>
    </Entity>
    <Entity uid="7781561">
      <Template>nature/bush</Template>
      <Position x="56.69" z="93.93" scale="1.00"/>
      <Orientation y="5.807"/>
    </Entity>
    <Entity uid="8000613">
      <Template>nature/flowers</Template>
      <Position x="27.90" z="52.28" scale="1.04"/>
      <Orientation y="3.880"/>
    </Entity>
    <Entity uid="8296645">
      <Template>nature/crag</Template>
      <Position x="66.25" z="11.50" height="-0.20" scale="0.92"/>
      <Orientation y="6.109"/>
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
    <Entity uid="9293848">
      <Template>actor|props/fireflies.xml</Template>
      <Position x="67.00" z="98.00"/>
      <Orientation y="5.505"/>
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
    <Entity uid="10673367">
      <Template>nature/bush</Template>
      <Position x="91.70" z="69.45" scale="0.99"/>
      <Orientation y="4.642"/>
    </Entity>
    <Entity uid="11765989">
      <Template>nature/tussock</Template>
      <Position x="43.18" z="82.16" scale="1.27"/>
      <Orientation y="2.561"/>
    </Entity>
    <Entity uid="12874004">
      <Template>nature/flowers</Template>
      <Position x="23.45" z="80.11" scale="0.99"/>
      <Orientation y="0.730"/>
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
    <Entity uid="13323667">
      <Template>nature/tussock</Template>
      <Position x="43.10" z="88.27" scale="0.81"/>
      <Orientation y="4.767"/>
    </Entity>
    <Entity uid="13779047">
      <Template>nature/reeds</Template>
      <Position x="35.23" z="49.57" scale="1.13"/>
      <Orientation y="6.003"/>
    </Entity>
    <Entity uid="13857100">
      <Template>nature/crag</Template>
      <Position x="99.25" z="54.50" height="-0.20" scale="1.19"/>
      <Orientation y="3.858"/>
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
    <Entity uid="15619257">
      <Template>nature/fern</Template>
      <Position x="52.81" z="98.43" scale="1.17"/>
      <Orientation y="3.247"/>
    </Entity>
    <Entity uid="15784775">
      <Template>nature/bush</Template>
      <Position x="103.45" z="36.82" scale="1.83"/>
      <Orientation y="5.364"/>
    </Entity>
    <Entity uid="15897095">
      <Template>nature/tussock</Template>
      <Position x="51.81" z="75.13" scale="0.91"/>
      <Orientation y="1.568"/>
    </Entity>
    <Entity uid="16019930">
      <Template>nature/tussock</Template>
      <Position x="39.58" z="16.99" scale="1.23"/>
      <Orientation y="0.734"/>
    </Entity>
    <Entity uid="16191123">
      <Template>props/barrel</Template>
      <Position x="26.60" z="44.20"/>
      <Orientation y="6.168"/>
    </Entity>
    <Entity uid="16752391">
      <Template>nature/flowers</Template>
      <Position x="72.96" z="16.33" scale="1.11"/>
      <Orientation y="5.585"/>
    </Entity>
    <Entity uid="17589732">
      <Template>nature/tussock</Template>
      <Position x="68.03" z="66.84" scale="1.18"/>
      <Orientation y="3.719"/>
    </Entity>
    <Entity uid="18038153">
      <Template>nature/tussock</Template>
      <Position x="79.68" z="91.47" scale="1.19"/>
      <Orientation y="4.405"/>
    </Entity>
    <Entity uid="18144506">
      <Template>nature/tussock</Template>
      <Position x="86.75" z="65.85" scale="0.87"/>
      <Orientation y="2.416"/>
    </Entity>
    <Entity uid="18199502">
      <Template>nature/bush</Template>
      <Position x="79.78" z="71.75" scale="1.17"/>
      <Orientation y="1.707"/>
    </Entity>
    <Entity uid="18434087">
      <Template>nature/pine</Template>
      <Position x="16.84" z="5.57" scale="1.61"/>
      <Orientation y="3.227"/>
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
      <Position x="91.22" z="46.00" scale="0.89"/>
      <Orientation y="5.791"/>
    </Entity>
    <Entity uid="20249052">
      <Template>nature/fern</Template>
      <Position x="80.39" z="77.47" scale="0.97"/>
      <Orientation y="0.291"/>
    </Entity>
    <Entity uid="20496672">
      <Template>nature/crag</Template>
      <Position x="101.00" z="47.75" height="-0.20" scale="1.23"/>
      <Orientation y="4.278"/>
    </Entity>
    <Entity uid="20531736">
      <Template>nature/reeds</Template>
      <Position x="36.32" z="17.30" scale="1.14"/>
      <Orientation y="1.552"/>
    </Entity>
    <Entity uid="20670965">
      <Template>nature/flowers</Template>
      <Position x="70.17" z="68.16" scale="1.21"/>
      <Orientation y="3.898"/>
    </Entity>
    <Entity uid="20793292">
      <Template>nature/toadstools</Template>
      <Position x="75.93" z="77.78" scale="1.09"/>
      <Orientation y="2.411"/>
    </Entity>
    <Entity uid="20942815">
      <Template>nature/tussock</Template>
      <Position x="35.61" z="88.21" scale="1.03"/>
      <Orientation y="5.830"/>
    </Entity>
    <Entity uid="21243116">
      <Template>props/fence</Template>
      <Position x="81.93" z="18.50" scale="1.01"/>
      <Orientation y="3.142"/>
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
    <Entity uid="24460971">
      <Template>nature/crag</Template>
      <Position x="62.75" z="11.50" height="-0.20" scale="0.91"/>
      <Orientation y="6.710"/>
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
    <Entity uid="25615372">
      <Template>nature/tussock</Template>
      <Position x="26.01" z="42.57" scale="1.39"/>
      <Orientation y="0.964"/>
    </Entity>
    <Entity uid="25993227">
      <Template>props/stone_wall</Template>
      <Position x="79.19" z="61.69" scale="0.99"/>
      <Orientation y="3.185"/>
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
    <Entity uid="26768812">
      <Template>nature/crag</Template>
      <Position x="101.00" z="40.25" height="-0.20" scale="1.11"/>
      <Orientation y="5.083"/>
    </Entity>
    <Entity uid="27162499">
      <Template>nature/flowers</Template>
      <Position x="46.62" z="73.87" scale="1.15"/>
      <Orientation y="5.384"/>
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
    <Entity uid="29737782">
      <Template>nature/crag</Template>
      <Position x="66.25" z="104.75" height="-0.20" scale="1.13"/>
      <Orientation y="2.505"/>
    </Entity>
    <Entity uid="31123155">
      <Template>nature/flowers</Template>
      <Position x="70.15" z="54.51" scale="0.96"/>
      <Orientation y="3.223"/>
    </Entity>
    <Entity uid="31439084">
      <Template>nature/oak</Template>
      <Position x="106.04" z="44.71" scale="1.28"/>
      <Orientation y="2.238"/>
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
    <Entity uid="32399837">
      <Template>nature/bush</Template>
      <Position x="20.34" z="22.30" scale="1.17"/>
      <Orientation y="2.433"/>
    </Entity>
    <Entity uid="32597911">
      <Template>nature/tussock</Template>
      <Position x="93.80" z="31.41" scale="0.98"/>
      <Orientation y="5.722"/>
    </Entity>
    <Entity uid="32940896">
      <Template>props/wheat</Template>
      <Position x="91.22" z="48.00" scale="0.88"/>
      <Orientation y="4.683"/>
    </Entity>
    <Entity uid="32948530">
      <Template>props/cabbage</Template>
      <Position x="89.57" z="40.00" scale="0.95"/>
      <Orientation y="2.414"/>
    </Entity>
    <Entity uid="32975922">
      <Template>props/fence</Template>
      <Position x="82.50" z="48.62" scale="0.95"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="33023291">
      <Template>nature/tussock</Template>
      <Position x="66.41" z="102.62" scale="1.07"/>
      <Orientation y="0.114"/>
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
    <Entity uid="33491682">
      <Template>nature/tussock</Template>
      <Position x="53.74" z="95.90" scale="0.89"/>
      <Orientation y="6.053"/>
    </Entity>
    <Entity uid="34569745">
      <Template>nature/tussock</Template>
      <Position x="66.85" z="76.75" scale="1.30"/>
      <Orientation y="1.680"/>
    </Entity>
    <Entity uid="34708557">
      <Template>nature/crag</Template>
      <Position x="15.00" z="24.50" height="-0.20" scale="1.01"/>
      <Orientation y="1.557"/>
    </Entity>
    <Entity uid="35300821">
      <Template>nature/tussock</Template>
      <Position x="69.02" z="72.12" scale="1.26"/>
      <Orientation y="1.460"/>
    </Entity>
    <Entity uid="35391870">
      <Template>props/haystack</Template>
      <Position x="86.50" z="29.00"/>
      <Orientation y="3.842"/>
    </Entity>
    <Entity uid="35739004">
      <Template>nature/crag</Template>
      <Position x="78.75" z="103.25" height="-0.20" scale="0.90"/>
      <Orientation y="3.220"/>
    </Entity>
    <Entity uid="36527552">
      <Template>nature/reeds</Template>
      <Position x="86.48" z="84.47" scale="1.04"/>
      <Orientation y="2.100"/>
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
    <Entity uid="36700665">
      <Template>nature/fern</Template>
      <Position x="66.05" z="101.83" scale="1.06"/>
      <Orientation y="1.750"/>
    </Entity>
    <Entity uid="37018673">
      <Template>nature/tussock</Template>
      <Position x="53.77" z="14.30" scale="1.12"/>
      <Orientation y="2.210"/>
    </Entity>
    <Entity uid="37207182">
      <Template>props/wheat</Template>
      <Position x="85.89" z="47.00" scale="1.11"/>
      <Orientation y="2.565"/>
    </Entity>
    <Entity uid="37218545">
      <Template>nature/flowers</Template>
      <Position x="23.71" z="72.14" scale="1.15"/>
      <Orientation y="1.773"/>
    </Entity>
    <Entity uid="37238067">
      <Template>props/wheat</Template>
      <Position x="88.56" z="46.00" scale="0.93"/>
      <Orientation y="2.444"/>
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
    <Entity uid="39730748">
      <Template>nature/bush</Template>
      <Position x="25.20" z="87.23" scale="0.95"/>
      <Orientation y="4.560"/>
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
    <Entity uid="41966176">
      <Template>props/fence</Template>
      <Position x="89.69" z="50.00" scale="0.99"/>
      <Orientation y="3.142"/>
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
    <Entity uid="42767253">
      <Template>nature/pine</Template>
      <Position x="24.95" z="103.24" scale="1.73"/>
      <Orientation y="4.290"/>
    </Entity>
    <Entity uid="43026483">
      <Template>nature/crag</Template>
      <Position x="95.00" z="67.00" height="-0.20" scale="0.84"/>
      <Orientation y="5.247"/>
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
    <Entity uid="43869905">
      <Template>props/fence</Template>
      <Position x="33.04" z="60.45" scale="1.08"/>
      <Orientation y="6.251"/>
    </Entity>
    <Entity uid="44149172">
      <Template>props/cabbage</Template>
      <Position x="93.00" z="41.00" scale="1.06"/>
      <Orientation y="0.989"/>
    </Entity>
    <Entity uid="44385238">
      <Template>nature/pine</Template>
      <Position x="10.73" z="7.39" scale="1.58"/>
      <Orientation y="2.883"/>
    </Entity>
    <Entity uid="44951780">
      <Template>nature/bush</Template>
      <Position x="82.41" z="9.90" scale="1.25"/>
      <Orientation y="0.858"/>
    </Entity>
    <Entity uid="45607329">
      <Template>props/fence</Template>
      <Position x="86.50" z="36.00" scale="1.03"/>
      <Orientation y="6.283"/>
    </Entity>
    <Entity uid="45785786">
      <Template>nature/crag</Template>
      <Position x="78.00" z="12.25" height="-0.20" scale="0.84"/>
      <Orientation y="6.028"/>
    </Entity>
    <Entity uid="45948982">
      <Template>nature/tussock</Template>
      <Position x="60.61" z="89.15" scale="0.95"/>
      <Orientation y="3.478"/>
    </Entity>
    <Entity uid="47416756">
      <Template>props/wheat</Template>
      <Position x="93.00" z="45.00" scale="1.08"/>
      <Orientation y="0.602"/>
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
    <Entity uid="48712288">
      <Template>props/wheat</Template>
      <Position x="88.56" z="48.00" scale="0.96"/>
      <Orientation y="4.296"/>
    </Entity>
    <Entity uid="48812925">
      <Template>props/wheat</Template>
      <Position x="85.89" z="49.00" scale="1.11"/>
      <Orientation y="4.820"/>
    </Entity>
    <Entity uid="49076967">
      <Template>nature/pine</Template>
      <Position x="8.54" z="97.33" scale="1.37"/>
      <Orientation y="4.958"/>
    </Entity>
    <Entity uid="49368286">
      <Template>nature/bush</Template>
      <Position x="105.60" z="23.41" scale="1.33"/>
      <Orientation y="2.736"/>
    </Entity>
    <Entity uid="49378382">
      <Template>animals/hen</Template>
      <Position x="79.00" z="25.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="50489015">
      <Template>nature/tussock</Template>
      <Position x="26.52" z="79.67" scale="1.14"/>
      <Orientation y="2.929"/>
    </Entity>
    <Entity uid="51703005">
      <Template>nature/tussock</Template>
      <Position x="82.99" z="91.34" scale="1.20"/>
      <Orientation y="0.066"/>
    </Entity>
    <Entity uid="52708296">
      <Template>nature/reeds</Template>
      <Position x="56.53" z="89.27" scale="0.87"/>
      <Orientation y="5.549"/>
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
    <Entity uid="55243249">
      <Template>nature/tussock</Template>
      <Position x="53.00" z="14.21" scale="1.10"/>
      <Orientation y="6.055"/>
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
    <Entity uid="56949665">
      <Template>nature/elm</Template>
      <Position x="49.02" z="85.62" scale="0.97"/>
      <Orientation y="2.180"/>
    </Entity>
    <Entity uid="57040435">
      <Template>nature/crag</Template>
      <Position x="100.50" z="51.25" height="-0.20" scale="0.95"/>
      <Orientation y="4.557"/>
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
    <Entity uid="57427520">
      <Template>nature/fern</Template>
      <Position x="67.93" z="83.16" scale="1.19"/>
      <Orientation y="0.051"/>
    </Entity>
    <Entity uid="58071346">
      <Template>nature/reeds</Template>
      <Position x="34.80" z="16.81" scale="0.90"/>
      <Orientation y="0.421"/>
    </Entity>
    <Entity uid="58131932">
      <Template>props/wheat</Template>
      <Position x="87.67" z="47.00" scale="0.94"/>
      <Orientation y="0.047"/>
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
    <Entity uid="60535357">
      <Template>nature/pine</Template>
      <Position x="12.09" z="75.62" scale="1.83"/>
      <Orientation y="3.600"/>
    </Entity>
    <Entity uid="60819574">
      <Template>nature/flowers</Template>
      <Position x="35.15" z="82.44" scale="1.05"/>
      <Orientation y="2.278"/>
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
      <Position x="87.67" z="49.00" scale="1.10"/>
      <Orientation y="5.155"/>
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
    <Entity uid="62987731">
      <Template>nature/flowers</Template>
      <Position x="74.37" z="14.86" scale="0.96"/>
      <Orientation y="0.145"/>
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
    <Entity uid="64426418">
      <Template>nature/fern</Template>
      <Position x="72.46" z="77.41" scale="0.85"/>
      <Orientation y="1.214"/>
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
    <Entity uid="65482889">
      <Template>nature/maple</Template>
      <Position x="78.83" z="68.44" scale="1.07"/>
      <Orientation y="3.897"/>
    </Entity>
    <Entity uid="65691078">
      <Template>nature/flowers</Template>
      <Position x="57.98" z="65.81" scale="1.00"/>
      <Orientation y="1.941"/>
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
    <Entity uid="66512101">
      <Template>nature/bush</Template>
      <Position x="24.93" z="94.88" scale="1.54"/>
      <Orientation y="0.677"/>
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
    <Entity uid="68859172">
      <Template>nature/tussock</Template>
      <Position x="44.53" z="58.04" scale="0.93"/>
      <Orientation y="0.421"/>
    </Entity>
    <Entity uid="69479365">
      <Template>nature/bush</Template>
      <Position x="50.92" z="14.01" scale="0.89"/>
      <Orientation y="2.129"/>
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
    <Entity uid="70683719">
      <Template>props/wheat</Template>
      <Position x="90.33" z="46.00" scale="0.85"/>
      <Orientation y="6.047"/>
    </Entity>
    <Entity uid="71115820">
      <Template>buildings/village_gate</Template>
      <Position x="52.00" z="61.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="71852263">
      <Template>nature/fern</Template>
      <Position x="74.85" z="101.97" scale="1.09"/>
      <Orientation y="3.391"/>
    </Entity>
    <Entity uid="71988194">
      <Template>nature/tussock</Template>
      <Position x="52.98" z="75.94" scale="0.85"/>
      <Orientation y="4.208"/>
    </Entity>
    <Entity uid="72018600">
      <Template>props/wheat</Template>
      <Position x="85.00" z="47.00" scale="0.98"/>
      <Orientation y="0.565"/>
    </Entity>
    <Entity uid="72108659">
      <Template>nature/tussock</Template>
      <Position x="87.66" z="55.93" scale="0.82"/>
      <Orientation y="3.829"/>
    </Entity>
    <Entity uid="72195728">
      <Template>nature/tussock</Template>
      <Position x="54.35" z="77.95" scale="1.19"/>
      <Orientation y="4.365"/>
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
    <Entity uid="73960067">
      <Template>nature/flowers</Template>
      <Position x="25.62" z="51.00" scale="1.25"/>
      <Orientation y="3.112"/>
    </Entity>
    <Entity uid="74445756">
      <Template>nature/crag</Template>
      <Position x="96.25" z="25.25" height="-0.20" scale="1.23"/>
      <Orientation y="3.159"/>
    </Entity>
    <Entity uid="74458557">
      <Template>nature/flowers</Template>
      <Position x="41.35" z="63.95" scale="1.29"/>
      <Orientation y="3.595"/>
    </Entity>
    <Entity uid="74552588">
      <Template>nature/bush</Template>
      <Position x="92.77" z="16.45" scale="1.57"/>
      <Orientation y="2.474"/>
    </Entity>
    <Entity uid="74860888">
      <Template>nature/tussock</Template>
      <Position x="91.91" z="52.21" scale="1.11"/>
      <Orientation y="0.799"/>
    </Entity>
    <Entity uid="75163668">
      <Template>props/wheat</Template>
      <Position x="89.44" z="45.00" scale="0.97"/>
      <Orientation y="2.031"/>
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
    <Entity uid="76676890">
      <Template>nature/pine</Template>
      <Position x="15.02" z="107.27" scale="1.44"/>
      <Orientation y="0.168"/>
    </Entity>
    <Entity uid="76912091">
      <Template>props/wheat</Template>
      <Position x="85.00" z="49.00" scale="0.98"/>
      <Orientation y="1.888"/>
    </Entity>
    <Entity uid="77098734" name="FromHouse">
      <Template>logic/marker</Template>
      <Position x="59.27" z="44.73"/>
      <Orientation y="3.403"/>
    </Entity>
    <Entity uid="78140116">
      <Template>nature/rocks</Template>
      <Position x="81.83" z="91.78" scale="1.02"/>
      <Orientation y="0.994"/>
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
    <Entity uid="79412780">
      <Template>nature/bush</Template>
      <Position x="96.31" z="44.62" scale="1.05"/>
      <Orientation y="1.385"/>
    </Entity>
    <Entity uid="79642496">
      <Template>nature/stump</Template>
      <Position x="57.00" z="86.50"/>
      <Orientation y="5.475"/>
    </Entity>
    <Entity uid="80260579">
      <Template>nature/pine</Template>
      <Position x="16.27" z="114.31" scale="1.26"/>
      <Orientation y="0.123"/>
    </Entity>
    <Entity uid="80789886">
      <Template>nature/pebbles</Template>
      <Position x="35.31" z="25.74" scale="1.56"/>
      <Orientation y="1.859"/>
    </Entity>
    <Entity uid="80904517">
      <Template>nature/bush</Template>
      <Position x="91.89" z="98.76" scale="1.01"/>
      <Orientation y="2.125"/>
    </Entity>
    <Entity uid="81093262">
      <Template>nature/bush</Template>
      <Position x="17.80" z="68.65" scale="1.80"/>
      <Orientation y="4.866"/>
    </Entity>
    <Entity uid="81188983">
      <Template>nature/tussock</Template>
      <Position x="25.67" z="42.93" scale="1.31"/>
      <Orientation y="0.643"/>
    </Entity>
    <Entity uid="81766299">
      <Template>nature/flowers</Template>
      <Position x="38.55" z="74.39" scale="1.21"/>
      <Orientation y="5.070"/>
    </Entity>
    <Entity uid="81967419">
      <Template>props/wheat</Template>
      <Position x="86.78" z="44.00" scale="0.99"/>
      <Orientation y="3.173"/>
    </Entity>
    <Entity uid="82445140">
      <Template>props/wheat</Template>
      <Position x="90.33" z="48.00" scale="1.09"/>
      <Orientation y="0.995"/>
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
    <Entity uid="84162777">
      <Template>nature/oak</Template>
      <Position x="107.37" z="18.02" scale="1.55"/>
      <Orientation y="1.542"/>
    </Entity>
    <Entity uid="84214638">
      <Template>animals/rabbit</Template>
      <Position x="41.50" z="75.50"/>
      <Orientation y="0.000"/>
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
    <Entity uid="84790905">
      <Template>props/bench</Template>
      <Position x="57.50" z="43.20"/>
      <Orientation y="3.578"/>
    </Entity>
    <Entity uid="85304093">
      <Template>nature/toadstools</Template>
      <Position x="85.27" z="81.62" scale="1.16"/>
      <Orientation y="4.236"/>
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
      <Position x="90.71" z="41.00" scale="1.07"/>
      <Orientation y="4.183"/>
    </Entity>
    <Entity uid="86666777">
      <Template>nature/tussock</Template>
      <Position x="38.77" z="62.30" scale="1.37"/>
      <Orientation y="3.735"/>
    </Entity>
    <Entity uid="86968507" name="Tobin">
      <Template>people/tobin</Template>
      <Position x="49.70" z="29.49"/>
      <Orientation y="0.262"/>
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
    <Entity uid="89209715">
      <Template>nature/flowers</Template>
      <Position x="27.12" z="76.99" scale="1.16"/>
      <Orientation y="3.513"/>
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
    <Entity uid="90163106">
      <Template>nature/tussock</Template>
      <Position x="77.40" z="73.53" scale="1.36"/>
      <Orientation y="2.030"/>
    </Entity>
    <Entity uid="90175112">
      <Template>props/cabbage</Template>
      <Position x="86.14" z="40.00" scale="1.10"/>
      <Orientation y="6.070"/>
    </Entity>
    <Entity uid="90188251">
      <Template>nature/crag</Template>
      <Position x="55.75" z="11.25" height="-0.20" scale="0.98"/>
      <Orientation y="-0.374"/>
    </Entity>
    <Entity uid="90805635">
      <Template>nature/fern</Template>
      <Position x="90.77" z="74.10" scale="0.87"/>
      <Orientation y="3.901"/>
    </Entity>
    <Entity uid="90887797">
      <Template>nature/crag</Template>
      <Position x="20.50" z="85.75" height="-0.20" scale="0.87"/>
      <Orientation y="1.933"/>
    </Entity>
    <Entity uid="91173940">
      <Template>nature/tussock</Template>
      <Position x="22.89" z="17.77" scale="1.39"/>
      <Orientation y="1.069"/>
    </Entity>
    <Entity uid="91625904">
      <Template>nature/flowers</Template>
      <Position x="68.84" z="49.48" scale="1.28"/>
      <Orientation y="1.122"/>
    </Entity>
    <Entity uid="91874170">
      <Template>nature/pine</Template>
      <Position x="90.16" z="29.62" scale="1.17"/>
      <Orientation y="6.261"/>
    </Entity>
    <Entity uid="92109597">
      <Template>nature/fern</Template>
      <Position x="75.42" z="91.03" scale="0.86"/>
      <Orientation y="4.467"/>
    </Entity>
    <Entity uid="92806103">
      <Template>nature/reeds</Template>
      <Position x="87.67" z="84.88" scale="1.20"/>
      <Orientation y="4.702"/>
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
    <Entity uid="94713741">
      <Template>nature/elm</Template>
      <Position x="88.62" z="68.16" scale="0.96"/>
      <Orientation y="3.577"/>
    </Entity>
    <Entity uid="94967700">
      <Template>nature/flowers</Template>
      <Position x="46.25" z="57.91" scale="1.07"/>
      <Orientation y="3.824"/>
    </Entity>
    <Entity uid="95112575">
      <Template>nature/tussock</Template>
      <Position x="82.07" z="58.50" scale="0.86"/>
      <Orientation y="3.594"/>
    </Entity>
    <Entity uid="95189776">
      <Template>nature/bush</Template>
      <Position x="30.30" z="10.01" scale="1.67"/>
      <Orientation y="2.564"/>
    </Entity>
    <Entity uid="95279459">
      <Template>nature/tussock</Template>
      <Position x="54.58" z="84.12" scale="1.16"/>
      <Orientation y="3.881"/>
    </Entity>
    <Entity uid="96045185">
      <Template>nature/tussock</Template>
      <Position x="69.40" z="44.95" scale="1.29"/>
      <Orientation y="5.027"/>
    </Entity>
    <Entity uid="96241951">
      <Template>nature/bush</Template>
      <Position x="83.88" z="77.57" scale="1.10"/>
      <Orientation y="3.171"/>
    </Entity>
    <Entity uid="96260526">
      <Template>nature/birch</Template>
      <Position x="107.06" z="76.80" scale="1.30"/>
      <Orientation y="3.596"/>
    </Entity>
    <Entity uid="96863141">
      <Template>props/cabbage</Template>
      <Position x="87.29" z="40.00" scale="1.10"/>
      <Orientation y="1.014"/>
    </Entity>
    <Entity uid="97017856">
      <Template>nature/tussock</Template>
      <Position x="75.92" z="32.86" scale="0.88"/>
      <Orientation y="2.893"/>
    </Entity>
    <Entity uid="97085476">
      <Template>nature/bush</Template>
      <Position x="17.07" z="80.29" scale="1.47"/>
      <Orientation y="0.005"/>
    </Entity>
    <Entity uid="97355742">
      <Template>nature/pine</Template>
      <Position x="113.16" z="28.30" scale="1.42"/>
      <Orientation y="2.260"/>
    </Entity>
    <Entity uid="98151661">
      <Template>nature/pebbles</Template>
      <Position x="31.74" z="91.02" scale="2.05"/>
      <Orientation y="3.728"/>
    </Entity>
    <Entity uid="98247913">
      <Template>nature/crag</Template>
      <Position x="98.50" z="34.00" height="-0.20" scale="0.86"/>
      <Orientation y="5.371"/>
    </Entity>
    <Entity uid="98254747">
      <Template>nature/bush</Template>
      <Position x="77.64" z="105.93" scale="1.98"/>
      <Orientation y="0.614"/>
    </Entity>
    <Entity uid="98812349">
      <Template>nature/pine</Template>
      <Position x="26.02" z="97.10" scale="1.88"/>
      <Orientation y="3.000"/>
    </Entity>
    <Entity uid="98861937">
      <Template>nature/flowers</Template>
      <Position x="22.68" z="79.62" scale="1.22"/>
      <Orientation y="2.762"/>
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
    <Entity uid="99790344">
      <Template>nature/birch</Template>
      <Position x="110.82" z="49.58" scale="1.55"/>
      <Orientation y="5.317"/>
    </Entity>
    <Entity uid="99942844">
      <Template>nature/toadstools</Template>
      <Position x="62.87" z="85.87" scale="0.91"/>
      <Orientation y="4.530"/>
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
    <Entity uid="100922515">
      <Template>nature/reeds</Template>
      <Position x="55.45" z="86.24" scale="0.89"/>
      <Orientation y="1.724"/>
    </Entity>
    <Entity uid="101025996" name="Start">
      <Template>logic/marker</Template>
      <Position x="24.50" z="37.00"/>
      <Orientation y="1.571"/>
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
    <Entity uid="102870159">
      <Template>nature/bush</Template>
      <Position x="95.67" z="50.93" scale="0.89"/>
      <Orientation y="2.492"/>
    </Entity>
    <Entity uid="103648021">
      <Template>nature/flowers</Template>
      <Position x="34.10" z="86.56" scale="0.95"/>
      <Orientation y="5.970"/>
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
    <Entity uid="104730869">
      <Template>nature/bush</Template>
      <Position x="69.17" z="14.64" scale="1.08"/>
      <Orientation y="5.694"/>
    </Entity>
    <Entity uid="104879283">
      <Template>props/barrel</Template>
      <Position x="60.30" z="25.60"/>
      <Orientation y="5.836"/>
    </Entity>
    <Entity uid="105006497">
      <Template>props/herb_bed</Template>
      <Position x="78.50" z="52.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="105747818">
      <Template>nature/toadstools</Template>
      <Position x="86.37" z="66.14" scale="1.07"/>
      <Orientation y="4.259"/>
    </Entity>
    <Entity uid="106240966">
      <Template>nature/crag</Template>
      <Position x="84.50" z="13.75" height="-0.20" scale="1.01"/>
      <Orientation y="6.230"/>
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
      <Orientation y="5.392"/>
    </Entity>
    <Entity uid="107986461">
      <Template>nature/bush</Template>
      <Position x="9.24" z="33.26" scale="1.28"/>
      <Orientation y="3.100"/>
    </Entity>
    <Entity uid="109032599">
      <Template>nature/tussock</Template>
      <Position x="46.66" z="92.01" scale="1.37"/>
      <Orientation y="2.747"/>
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
    <Entity uid="110606716">
      <Template>nature/pine</Template>
      <Position x="111.17" z="20.70" scale="1.45"/>
      <Orientation y="0.959"/>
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
    <Entity uid="112891421">
      <Template>nature/bush</Template>
      <Position x="101.26" z="95.29" scale="1.88"/>
      <Orientation y="2.643"/>
    </Entity>
    <Entity uid="113236350">
      <Template>nature/toadstools</Template>
      <Position x="82.75" z="88.26" scale="1.09"/>
      <Orientation y="1.158"/>
    </Entity>
    <Entity uid="114208319">
      <Template>nature/pine</Template>
      <Position x="98.74" z="4.77" scale="1.76"/>
      <Orientation y="3.338"/>
    </Entity>
    <Entity uid="114634834">
      <Template>nature/bush</Template>
      <Position x="33.27" z="15.78" scale="0.91"/>
      <Orientation y="6.281"/>
    </Entity>
    <Entity uid="114751373">
      <Template>nature/tussock</Template>
      <Position x="93.25" z="68.25" scale="0.88"/>
      <Orientation y="3.991"/>
    </Entity>
    <Entity uid="115536872">
      <Template>nature/flowers</Template>
      <Position x="44.25" z="62.89" scale="1.12"/>
      <Orientation y="1.784"/>
    </Entity>
    <Entity uid="116040681">
      <Template>nature/fern</Template>
      <Position x="80.50" z="76.79" scale="1.14"/>
      <Orientation y="5.278"/>
    </Entity>
    <Entity uid="116173064">
      <Template>props/lamp_post</Template>
      <Position x="57.50" z="29.80"/>
      <Orientation y="1.047"/>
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
    <Entity uid="116672058">
      <Template>nature/tussock</Template>
      <Position x="93.60" z="58.58" scale="1.37"/>
      <Orientation y="2.494"/>
    </Entity>
    <Entity uid="117211566">
      <Template>nature/crag</Template>
      <Position x="62.75" z="104.25" height="-0.20" scale="0.86"/>
      <Orientation y="3.439"/>
    </Entity>
    <Entity uid="117337163">
      <Template>nature/toadstools</Template>
      <Position x="67.38" z="101.06" scale="0.99"/>
      <Orientation y="0.882"/>
    </Entity>
    <Entity uid="117541571">
      <Template>nature/fern</Template>
      <Position x="80.19" z="65.15" scale="0.94"/>
      <Orientation y="2.514"/>
    </Entity>
    <Entity uid="118196200">
      <Template>nature/tussock</Template>
      <Position x="78.86" z="90.08" scale="0.95"/>
      <Orientation y="1.061"/>
    </Entity>
    <Entity uid="118532366">
      <Template>nature/tussock</Template>
      <Position x="46.50" z="70.02" scale="1.34"/>
      <Orientation y="3.682"/>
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
    <Entity uid="119213696">
      <Template>nature/tussock</Template>
      <Position x="88.00" z="70.20" scale="1.11"/>
      <Orientation y="3.425"/>
    </Entity>
    <Entity uid="119235167">
      <Template>nature/tussock</Template>
      <Position x="62.93" z="20.77" scale="1.39"/>
      <Orientation y="1.602"/>
    </Entity>
    <Entity uid="119274343">
      <Template>nature/crag</Template>
      <Position x="13.75" z="27.75" height="-0.20" scale="1.10"/>
      <Orientation y="1.348"/>
    </Entity>
    <Entity uid="119312225">
      <Template>nature/flowers</Template>
      <Position x="33.90" z="91.59" scale="1.26"/>
      <Orientation y="3.413"/>
    </Entity>
    <Entity uid="120152640">
      <Template>nature/flowers</Template>
      <Position x="39.88" z="33.34" scale="1.22"/>
      <Orientation y="5.722"/>
    </Entity>
    <Entity uid="120245646">
      <Template>nature/tussock</Template>
      <Position x="34.60" z="57.42" scale="1.27"/>
      <Orientation y="5.416"/>
    </Entity>
    <Entity uid="120879277">
      <Template>nature/pine</Template>
      <Position x="46.02" z="111.87" scale="1.45"/>
      <Orientation y="0.767"/>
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
    <Entity uid="123519799">
      <Template>nature/reeds</Template>
      <Position x="87.88" z="86.55" scale="1.18"/>
      <Orientation y="2.668"/>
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
    <Entity uid="124160583">
      <Template>nature/oak</Template>
      <Position x="102.59" z="97.45" scale="1.42"/>
      <Orientation y="0.418"/>
    </Entity>
    <Entity uid="124477459">
      <Template>nature/fern</Template>
      <Position x="68.09" z="77.52" scale="1.01"/>
      <Orientation y="6.267"/>
    </Entity>
    <Entity uid="124716132">
      <Template>nature/reeds</Template>
      <Position x="92.42" z="90.61" scale="0.94"/>
      <Orientation y="5.301"/>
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
    <Entity uid="126719936">
      <Template>nature/fern</Template>
      <Position x="88.11" z="69.57" scale="1.19"/>
      <Orientation y="3.076"/>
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
    <Entity uid="127944309">
      <Template>nature/fern</Template>
      <Position x="92.88" z="91.96" scale="1.01"/>
      <Orientation y="5.823"/>
    </Entity>
    <Entity uid="128031664">
      <Template>nature/tussock</Template>
      <Position x="73.55" z="66.35" scale="1.04"/>
      <Orientation y="4.840"/>
    </Entity>
    <Entity uid="128621652">
      <Template>nature/crag</Template>
      <Position x="81.25" z="13.00" height="-0.20" scale="0.87"/>
      <Orientation y="6.009"/>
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
    <Entity uid="129778039">
      <Template>nature/pebbles</Template>
      <Position x="34.78" z="75.49" scale="1.49"/>
      <Orientation y="5.789"/>
    </Entity>
    <Entity uid="129879773">
      <Template>nature/mountain</Template>
      <Position x="94.00" z="100.90" height="-0.20" scale="0.81"/>
      <Orientation y="0.698"/>
    </Entity>
    <Entity uid="130073061">
      <Template>nature/tussock</Template>
      <Position x="70.99" z="63.18" scale="1.38"/>
      <Orientation y="2.386"/>
    </Entity>
    <Entity uid="130311243">
      <Template>nature/flowers</Template>
      <Position x="22.34" z="35.42" scale="1.09"/>
      <Orientation y="4.008"/>
    </Entity>
    <Entity uid="130868672">
      <Template>props/wheat</Template>
      <Position x="92.11" z="45.00" scale="0.95"/>
      <Orientation y="6.020"/>
    </Entity>
    <Entity uid="131018800">
      <Template>props/lamp_post</Template>
      <Position x="47.30" z="42.60"/>
      <Orientation y="4.189"/>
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
    <Entity uid="132610199">
      <Template>nature/crag</Template>
      <Position x="102.25" z="24.75" height="-0.20" scale="1.09"/>
      <Orientation y="4.294"/>
    </Entity>
    <Entity uid="132757663">
      <Template>nature/flowers</Template>
      <Position x="56.51" z="16.87" scale="1.29"/>
      <Orientation y="1.502"/>
    </Entity>
    <Entity uid="133048190">
      <Template>nature/fern</Template>
      <Position x="95.00" z="95.24" scale="0.91"/>
      <Orientation y="1.547"/>
    </Entity>
    <Entity uid="133142814">
      <Template>props/fence</Template>
      <Position x="29.92" z="60.35" scale="1.08"/>
      <Orientation y="6.251"/>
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
    <Entity uid="134519323">
      <Template>nature/bush</Template>
      <Position x="9.65" z="43.32" scale="1.41"/>
      <Orientation y="1.947"/>
    </Entity>
    <Entity uid="134554103">
      <Template>nature/pine</Template>
      <Position x="108.02" z="33.46" scale="1.86"/>
      <Orientation y="0.153"/>
    </Entity>
    <Entity uid="134562396">
      <Template>props/wheat</Template>
      <Position x="93.00" z="49.00" scale="1.12"/>
      <Orientation y="3.484"/>
    </Entity>
    <Entity uid="134726536">
      <Template>nature/fern</Template>
      <Position x="71.67" z="72.00" scale="1.00"/>
      <Orientation y="1.288"/>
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
    <Entity uid="137493928">
      <Template>props/wheat</Template>
      <Position x="88.56" z="44.00" scale="1.12"/>
      <Orientation y="3.118"/>
    </Entity>
    <Entity uid="137503538">
      <Template>nature/tussock</Template>
      <Position x="76.56" z="98.78" scale="0.90"/>
      <Orientation y="2.764"/>
    </Entity>
    <Entity uid="137517600">
      <Template>nature/mountain</Template>
      <Position x="9.50" z="30.00" height="-4.81" scale="0.80"/>
      <Orientation y="4.189"/>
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
    <Entity uid="138310677">
      <Template>props/wheat</Template>
      <Position x="85.89" z="45.00" scale="1.11"/>
      <Orientation y="1.593"/>
    </Entity>
    <Entity uid="138556350">
      <Template>nature/pine</Template>
      <Position x="79.37" z="109.56" scale="1.39"/>
      <Orientation y="1.317"/>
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
    <Entity uid="141449875">
      <Template>nature/crag</Template>
      <Position x="53.25" z="100.75" height="-0.20" scale="1.21"/>
      <Orientation y="3.159"/>
    </Entity>
    <Entity uid="141482018">
      <Template>nature/tussock</Template>
      <Position x="83.04" z="30.40" scale="1.26"/>
      <Orientation y="5.010"/>
    </Entity>
    <Entity uid="141841434">
      <Template>nature/fern</Template>
      <Position x="49.42" z="94.00" scale="1.08"/>
      <Orientation y="1.704"/>
    </Entity>
    <Entity uid="142048118">
      <Template>nature/flowers</Template>
      <Position x="64.16" z="29.54" scale="1.04"/>
      <Orientation y="5.291"/>
    </Entity>
    <Entity uid="142591117">
      <Template>nature/flowers</Template>
      <Position x="72.34" z="66.08" scale="1.01"/>
      <Orientation y="2.794"/>
    </Entity>
    <Entity uid="143451187">
      <Template>nature/crag</Template>
      <Position x="94.50" z="63.25" height="-0.20" scale="1.06"/>
      <Orientation y="4.112"/>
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
    <Entity uid="143878736">
      <Template>nature/bush</Template>
      <Position x="12.65" z="22.83" scale="1.37"/>
      <Orientation y="0.019"/>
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
    <Entity uid="145251687">
      <Template>nature/pine</Template>
      <Position x="17.98" z="100.85" scale="1.55"/>
      <Orientation y="2.726"/>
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
    <Entity uid="146077072">
      <Template>nature/reeds</Template>
      <Position x="89.45" z="78.93" scale="1.11"/>
      <Orientation y="2.081"/>
    </Entity>
    <Entity uid="146206403">
      <Template>nature/fern</Template>
      <Position x="93.25" z="69.69" scale="1.12"/>
      <Orientation y="4.849"/>
    </Entity>
    <Entity uid="146234640">
      <Template>nature/tussock</Template>
      <Position x="17.85" z="28.26" scale="0.81"/>
      <Orientation y="3.416"/>
    </Entity>
    <Entity uid="146663632">
      <Template>nature/bush</Template>
      <Position x="77.45" z="78.54" scale="1.04"/>
      <Orientation y="4.839"/>
    </Entity>
    <Entity uid="146826222">
      <Template>nature/oak</Template>
      <Position x="103.85" z="92.98" scale="1.28"/>
      <Orientation y="4.957"/>
    </Entity>
    <Entity uid="146949213">
      <Template>nature/flowers</Template>
      <Position x="42.17" z="69.31" scale="0.91"/>
      <Orientation y="1.863"/>
    </Entity>
    <Entity uid="147289434">
      <Template>nature/reeds</Template>
      <Position x="94.52" z="90.70" scale="0.94"/>
      <Orientation y="2.692"/>
    </Entity>
    <Entity uid="147537361">
      <Template>nature/flowers</Template>
      <Position x="70.46" z="66.18" scale="0.98"/>
      <Orientation y="3.242"/>
    </Entity>
    <Entity uid="147703273">
      <Template>nature/toadstools</Template>
      <Position x="70.36" z="102.39" scale="0.88"/>
      <Orientation y="3.737"/>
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
      <Position x="93.00" z="47.00" scale="0.99"/>
      <Orientation y="0.361"/>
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
    <Entity uid="149334262">
      <Template>nature/crag</Template>
      <Position x="93.50" z="19.50" height="-0.20" scale="1.14"/>
      <Orientation y="-0.409"/>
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
    <Entity uid="150120205">
      <Template>nature/flowers</Template>
      <Position x="47.57" z="56.86" scale="1.21"/>
      <Orientation y="0.049"/>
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
    <Entity uid="151131063">
      <Template>nature/flowers</Template>
      <Position x="65.81" z="34.72" scale="1.00"/>
      <Orientation y="4.208"/>
    </Entity>
    <Entity uid="151710112">
      <Template>nature/tussock</Template>
      <Position x="46.33" z="89.93" scale="1.38"/>
      <Orientation y="5.989"/>
    </Entity>
    <Entity uid="152363271">
      <Template>nature/bush</Template>
      <Position x="23.01" z="81.27" scale="1.18"/>
      <Orientation y="4.225"/>
    </Entity>
    <Entity uid="153509816">
      <Template>nature/oak</Template>
      <Position x="66.58" z="16.62" scale="1.00"/>
      <Orientation y="2.281"/>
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
    <Entity uid="155074542">
      <Template>nature/bush</Template>
      <Position x="80.13" z="105.77" scale="1.21"/>
      <Orientation y="2.240"/>
    </Entity>
    <Entity uid="155380578">
      <Template>props/stone_wall</Template>
      <Position x="59.40" z="61.25" scale="0.97"/>
      <Orientation y="3.082"/>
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
    <Entity uid="157825980">
      <Template>nature/pine</Template>
      <Position x="8.93" z="102.04" scale="1.31"/>
      <Orientation y="4.039"/>
    </Entity>
    <Entity uid="158537344">
      <Template>nature/tussock</Template>
      <Position x="59.91" z="79.22" scale="0.96"/>
      <Orientation y="0.494"/>
    </Entity>
    <Entity uid="159255627">
      <Template>nature/flowers</Template>
      <Position x="75.39" z="65.07" scale="1.22"/>
      <Orientation y="1.248"/>
    </Entity>
    <Entity uid="159305063">
      <Template>props/wheat</Template>
      <Position x="87.67" z="45.00" scale="1.12"/>
      <Orientation y="2.486"/>
    </Entity>
    <Entity uid="159358701">
      <Template>nature/tussock</Template>
      <Position x="77.29" z="79.56" scale="0.93"/>
      <Orientation y="1.852"/>
    </Entity>
    <Entity uid="159529489">
      <Template>nature/crag</Template>
      <Position x="59.50" z="103.25" height="-0.20" scale="0.90"/>
      <Orientation y="2.352"/>
    </Entity>
    <Entity uid="159741541">
      <Template>nature/flowers</Template>
      <Position x="36.71" z="75.84" scale="1.15"/>
      <Orientation y="1.753"/>
    </Entity>
    <Entity uid="159742359">
      <Template>nature/toadstools</Template>
      <Position x="73.40" z="100.25" scale="1.19"/>
      <Orientation y="5.657"/>
    </Entity>
    <Entity uid="160281266">
      <Template>nature/tussock</Template>
      <Position x="96.38" z="21.08" scale="1.15"/>
      <Orientation y="3.481"/>
    </Entity>
    <Entity uid="160845964">
      <Template>nature/bush</Template>
      <Position x="41.26" z="97.98" scale="1.44"/>
      <Orientation y="0.868"/>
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
    <Entity uid="163080129">
      <Template>nature/fern</Template>
      <Position x="51.29" z="95.70" scale="1.12"/>
      <Orientation y="0.716"/>
    </Entity>
    <Entity uid="163658753">
      <Template>nature/reeds</Template>
      <Position x="55.66" z="89.64" scale="0.92"/>
      <Orientation y="0.559"/>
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
    <Entity uid="166002436">
      <Template>props/pumpkin</Template>
      <Position x="89.80" z="37.00" scale="1.09"/>
      <Orientation y="4.025"/>
    </Entity>
    <Entity uid="166233565">
      <Template>nature/bush</Template>
      <Position x="57.56" z="105.41" scale="1.56"/>
      <Orientation y="2.364"/>
    </Entity>
    <Entity uid="166953191">
      <Template>nature/pine</Template>
      <Position x="2.45" z="3.83" scale="1.36"/>
      <Orientation y="2.374"/>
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
    <Entity uid="167540087">
      <Template>nature/lily_pads</Template>
      <Position x="32.50" z="20.00"/>
      <Orientation y="1.636"/>
    </Entity>
    <Entity uid="168125959">
      <Template>nature/elm</Template>
      <Position x="91.81" z="73.34" scale="1.01"/>
      <Orientation y="0.637"/>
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
    <Entity uid="168617273">
      <Template>nature/crag</Template>
      <Position x="12.00" z="38.00" height="-0.20" scale="1.17"/>
      <Orientation y="1.892"/>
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
    <Entity uid="169423670">
      <Template>nature/crag</Template>
      <Position x="14.00" z="48.75" height="-0.20" scale="0.98"/>
      <Orientation y="1.507"/>
    </Entity>
    <Entity uid="169529418">
      <Template>nature/pine</Template>
      <Position x="103.60" z="57.76" scale="1.42"/>
      <Orientation y="6.201"/>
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
    <Entity uid="171557697">
      <Template>nature/fern</Template>
      <Position x="87.92" z="72.18" scale="0.98"/>
      <Orientation y="5.442"/>
    </Entity>
    <Entity uid="171557795">
      <Template>nature/flowers</Template>
      <Position x="37.30" z="89.15" scale="1.19"/>
      <Orientation y="5.102"/>
    </Entity>
    <Entity uid="171819236">
      <Template>nature/flowers</Template>
      <Position x="84.44" z="52.16" scale="1.20"/>
      <Orientation y="4.360"/>
    </Entity>
    <Entity uid="172012344">
      <Template>nature/oak</Template>
      <Position x="106.81" z="90.38" scale="1.38"/>
      <Orientation y="3.436"/>
    </Entity>
    <Entity uid="172038938">
      <Template>nature/crag</Template>
      <Position x="99.25" z="90.50" height="-0.20" scale="0.83"/>
      <Orientation y="4.263"/>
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
    <Entity uid="175415768">
      <Template>nature/fern</Template>
      <Position x="88.65" z="92.21" scale="0.93"/>
      <Orientation y="3.267"/>
    </Entity>
    <Entity uid="175507285">
      <Template>nature/bush</Template>
      <Position x="74.04" z="106.75" scale="1.38"/>
      <Orientation y="3.092"/>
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
    <Entity uid="176603736">
      <Template>nature/fern</Template>
      <Position x="83.61" z="79.61" scale="1.08"/>
      <Orientation y="3.534"/>
    </Entity>
    <Entity uid="176605083">
      <Template>nature/tussock</Template>
      <Position x="85.36" z="56.96" scale="0.93"/>
      <Orientation y="5.876"/>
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
    <Entity uid="178468762">
      <Template>nature/bush</Template>
      <Position x="17.71" z="26.36" scale="1.00"/>
      <Orientation y="4.558"/>
    </Entity>
    <Entity uid="178878949">
      <Template>nature/flowers</Template>
      <Position x="41.66" z="59.07" scale="1.20"/>
      <Orientation y="0.188"/>
    </Entity>
    <Entity uid="179009667">
      <Template>nature/bush</Template>
      <Position x="74.07" z="98.81" scale="1.03"/>
      <Orientation y="4.803"/>
    </Entity>
    <Entity uid="179920072">
      <Template>nature/pine</Template>
      <Position x="18.24" z="109.95" scale="1.64"/>
      <Orientation y="3.867"/>
    </Entity>
    <Entity uid="180147898">
      <Template>nature/flowers</Template>
      <Position x="46.58" z="55.93" scale="0.91"/>
      <Orientation y="2.042"/>
    </Entity>
    <Entity uid="180517893">
      <Template>nature/toadstools</Template>
      <Position x="86.67" z="88.38" scale="0.97"/>
      <Orientation y="5.531"/>
    </Entity>
    <Entity uid="180535421" name="TowerTop">
      <Template>logic/marker</Template>
      <Position x="73.10" z="39.00" height="4.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="180866295">
      <Template>nature/bush</Template>
      <Position x="59.31" z="15.43" scale="1.08"/>
      <Orientation y="5.105"/>
    </Entity>
    <Entity uid="180949959">
      <Template>nature/reeds</Template>
      <Position x="95.00" z="72.93" scale="1.11"/>
      <Orientation y="5.007"/>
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
    <Entity uid="183564637">
      <Template>nature/bush</Template>
      <Position x="83.83" z="74.28" scale="0.88"/>
      <Orientation y="1.529"/>
    </Entity>
    <Entity uid="183619151">
      <Template>nature/tussock</Template>
      <Position x="90.72" z="22.20" scale="0.90"/>
      <Orientation y="0.998"/>
    </Entity>
    <Entity uid="184273764">
      <Template>nature/pebbles</Template>
      <Position x="31.39" z="30.87" scale="1.13"/>
      <Orientation y="0.590"/>
    </Entity>
    <Entity uid="184436099">
      <Template>nature/bush</Template>
      <Position x="13.57" z="54.33" scale="1.74"/>
      <Orientation y="3.971"/>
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
    <Entity uid="185401755">
      <Template>nature/tussock</Template>
      <Position x="32.98" z="82.08" scale="1.38"/>
      <Orientation y="4.560"/>
    </Entity>
    <Entity uid="185745502">
      <Template>nature/flowers</Template>
      <Position x="54.44" z="69.42" scale="0.94"/>
      <Orientation y="1.543"/>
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
    <Entity uid="186549685">
      <Template>cave/standing_torch</Template>
      <Position x="83.00" z="96.90"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="186655912">
      <Template>props/wheat</Template>
      <Position x="91.22" z="44.00" scale="0.91"/>
      <Orientation y="4.168"/>
    </Entity>
    <Entity uid="187066386">
      <Template>nature/tussock</Template>
      <Position x="89.04" z="67.21" scale="1.27"/>
      <Orientation y="5.429"/>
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
    <Entity uid="187985054">
      <Template>nature/flowers</Template>
      <Position x="68.89" z="29.42" scale="1.23"/>
      <Orientation y="3.108"/>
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
    <Entity uid="189623479">
      <Template>nature/elm</Template>
      <Position x="82.28" z="72.26" scale="0.98"/>
      <Orientation y="5.849"/>
    </Entity>
    <Entity uid="190399645">
      <Template>nature/pine</Template>
      <Position x="48.40" z="108.01" scale="1.26"/>
      <Orientation y="3.073"/>
    </Entity>
    <Entity uid="191000663">
      <Template>nature/oak</Template>
      <Position x="110.31" z="62.50" scale="1.52"/>
      <Orientation y="3.955"/>
    </Entity>
    <Entity uid="191221029">
      <Template>nature/flowers</Template>
      <Position x="46.26" z="82.94" scale="0.99"/>
      <Orientation y="6.241"/>
    </Entity>
    <Entity uid="191614147">
      <Template>nature/flowers</Template>
      <Position x="57.19" z="66.16" scale="1.26"/>
      <Orientation y="2.467"/>
    </Entity>
    <Entity uid="191697925">
      <Template>nature/mountain</Template>
      <Position x="58.00" z="114.00" height="-11.43"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="191752796">
      <Template>nature/fern</Template>
      <Position x="82.82" z="73.59" scale="0.89"/>
      <Orientation y="3.856"/>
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
    <Entity uid="192631758">
      <Template>nature/tussock</Template>
      <Position x="40.88" z="90.96" scale="1.17"/>
      <Orientation y="4.977"/>
    </Entity>
    <Entity uid="192952108">
      <Template>nature/pine</Template>
      <Position x="93.26" z="94.94" scale="1.25"/>
      <Orientation y="3.770"/>
    </Entity>
    <Entity uid="192999729">
      <Template>props/fence</Template>
      <Position x="76.05" z="26.50" scale="1.00"/>
      <Orientation y="6.283"/>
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
    <Entity uid="196384480">
      <Template>nature/tussock</Template>
      <Position x="64.44" z="31.29" scale="1.27"/>
      <Orientation y="5.289"/>
    </Entity>
    <Entity uid="196467673">
      <Template>nature/elm</Template>
      <Position x="43.80" z="90.06" scale="1.00"/>
      <Orientation y="4.944"/>
    </Entity>
    <Entity uid="196562349">
      <Template>nature/flowers</Template>
      <Position x="42.72" z="58.56" scale="1.06"/>
      <Orientation y="1.649"/>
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
    <Entity uid="197744326">
      <Template>nature/bush</Template>
      <Position x="83.02" z="16.46" scale="0.85"/>
      <Orientation y="1.248"/>
    </Entity>
    <Entity uid="198054132">
      <Template>nature/flowers</Template>
      <Position x="41.54" z="63.02" scale="1.09"/>
      <Orientation y="0.938"/>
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
    <Entity uid="199240432">
      <Template>nature/crag</Template>
      <Position x="24.25" z="92.00" height="-0.20" scale="1.10"/>
      <Orientation y="2.402"/>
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
    <Entity uid="200174402">
      <Template>nature/crag</Template>
      <Position x="90.00" z="17.50" height="-0.20" scale="1.14"/>
      <Orientation y="5.252"/>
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
    <Entity uid="202139217">
      <Template>nature/tussock</Template>
      <Position x="87.59" z="90.42" scale="0.99"/>
      <Orientation y="4.613"/>
    </Entity>
    <Entity uid="202307647">
      <Template>nature/crag</Template>
      <Position x="45.25" z="11.25" height="-0.20" scale="1.10"/>
      <Orientation y="0.528"/>
    </Entity>
    <Entity uid="202536271">
      <Template>props/pumpkin</Template>
      <Position x="91.40" z="37.00" scale="0.89"/>
      <Orientation y="3.373"/>
    </Entity>
    <Entity uid="202944119">
      <Template>nature/tussock</Template>
      <Position x="89.04" z="55.97" scale="1.20"/>
      <Orientation y="1.940"/>
    </Entity>
    <Entity uid="203060380">
      <Template>nature/flowers</Template>
      <Position x="60.62" z="31.90" scale="0.92"/>
      <Orientation y="0.181"/>
    </Entity>
    <Entity uid="203437902">
      <Template>nature/tussock</Template>
      <Position x="34.96" z="67.22" scale="1.06"/>
      <Orientation y="2.906"/>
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
    <Entity uid="206081350">
      <Template>nature/pine</Template>
      <Position x="106.71" z="103.92" scale="1.44"/>
      <Orientation y="5.160"/>
    </Entity>
    <Entity uid="206310182">
      <Template>nature/oak</Template>
      <Position x="77.98" z="7.22" scale="1.53"/>
      <Orientation y="4.685"/>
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
    <Entity uid="207672144">
      <Template>nature/tussock</Template>
      <Position x="79.12" z="64.34" scale="1.17"/>
      <Orientation y="1.821"/>
    </Entity>
    <Entity uid="207829942">
      <Template>nature/flowers</Template>
      <Position x="25.83" z="73.23" scale="1.14"/>
      <Orientation y="0.169"/>
    </Entity>
    <Entity uid="208673887">
      <Template>nature/birch</Template>
      <Position x="35.38" z="4.42" scale="1.52"/>
      <Orientation y="1.628"/>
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
    <Entity uid="210500193">
      <Template>nature/tussock</Template>
      <Position x="58.12" z="99.23" scale="1.25"/>
      <Orientation y="3.523"/>
    </Entity>
    <Entity uid="210551335">
      <Template>props/barrel</Template>
      <Position x="55.20" z="52.00"/>
      <Orientation y="1.550"/>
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
      <Position x="93.00" z="37.00" scale="1.13"/>
      <Orientation y="5.843"/>
    </Entity>
    <Entity uid="212838953">
      <Template>nature/crag</Template>
      <Position x="72.00" z="104.75" height="-0.20" scale="0.94"/>
      <Orientation y="2.865"/>
    </Entity>
    <Entity uid="213048802">
      <Template>nature/flowers</Template>
      <Position x="72.06" z="51.15" scale="1.26"/>
      <Orientation y="0.626"/>
    </Entity>
    <Entity uid="213354269">
      <Template>nature/flowers</Template>
      <Position x="63.30" z="41.01" scale="1.22"/>
      <Orientation y="4.732"/>
    </Entity>
    <Entity uid="213586430">
      <Template>nature/tussock</Template>
      <Position x="97.39" z="51.16" scale="1.23"/>
      <Orientation y="1.704"/>
    </Entity>
    <Entity uid="214405408">
      <Template>nature/tussock</Template>
      <Position x="85.09" z="78.22" scale="1.37"/>
      <Orientation y="4.889"/>
    </Entity>
    <Entity uid="214486740">
      <Template>nature/bush</Template>
      <Position x="61.84" z="86.95" scale="1.03"/>
      <Orientation y="1.937"/>
    </Entity>
    <Entity uid="214866953">
      <Template>nature/tussock</Template>
      <Position x="81.00" z="70.38" scale="1.32"/>
      <Orientation y="6.229"/>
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
    <Entity uid="217704835">
      <Template>nature/tussock</Template>
      <Position x="24.96" z="69.49" scale="1.28"/>
      <Orientation y="4.812"/>
    </Entity>
    <Entity uid="217712795">
      <Template>nature/pine</Template>
      <Position x="113.54" z="52.27" scale="1.41"/>
      <Orientation y="3.755"/>
    </Entity>
    <Entity uid="218430477">
      <Template>nature/tussock</Template>
      <Position x="83.08" z="66.30" scale="0.98"/>
      <Orientation y="1.159"/>
    </Entity>
    <Entity uid="218549593">
      <Template>nature/bush</Template>
      <Position x="91.16" z="58.44" scale="0.99"/>
      <Orientation y="5.357"/>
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
      <Position x="92.11" z="49.00" scale="1.09"/>
      <Orientation y="1.652"/>
    </Entity>
    <Entity uid="220428419">
      <Template>nature/pine</Template>
      <Position x="102.19" z="30.57" scale="1.77"/>
      <Orientation y="0.424"/>
    </Entity>
    <Entity uid="220727446">
      <Template>nature/fern</Template>
      <Position x="60.13" z="80.49" scale="0.89"/>
      <Orientation y="3.458"/>
    </Entity>
    <Entity uid="221230712">
      <Template>nature/flowers</Template>
      <Position x="45.89" z="60.06" scale="1.27"/>
      <Orientation y="4.241"/>
    </Entity>
    <Entity uid="221937528">
      <Template>nature/oak</Template>
      <Position x="75.12" z="4.52" scale="1.54"/>
      <Orientation y="4.145"/>
    </Entity>
    <Entity uid="222812647">
      <Template>actor|props/fireflies.xml</Template>
      <Position x="80.00" z="88.00"/>
      <Orientation y="1.061"/>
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
    <Entity uid="224497454">
      <Template>nature/tussock</Template>
      <Position x="23.16" z="73.92" scale="1.33"/>
      <Orientation y="2.497"/>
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
      <Position x="86.60" z="37.00" scale="1.07"/>
      <Orientation y="4.839"/>
    </Entity>
    <Entity uid="225751941">
      <Template>nature/crag</Template>
      <Position x="98.75" z="80.00" height="-0.20" scale="1.25"/>
      <Orientation y="5.012"/>
    </Entity>
    <Entity uid="225845368">
      <Template>nature/tussock</Template>
      <Position x="77.01" z="100.10" scale="1.29"/>
      <Orientation y="5.958"/>
    </Entity>
    <Entity uid="226112967">
      <Template>nature/reeds</Template>
      <Position x="90.19" z="78.81" scale="1.06"/>
      <Orientation y="0.849"/>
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
    <Entity uid="228055939">
      <Template>nature/mountain</Template>
      <Position x="2.85" z="67.72" height="-12.06" scale="1.01"/>
      <Orientation y="4.887"/>
    </Entity>
    <Entity uid="228140878">
      <Template>nature/crag</Template>
      <Position x="98.00" z="76.75" height="-0.20" scale="1.17"/>
      <Orientation y="5.199"/>
    </Entity>
    <Entity uid="228720275">
      <Template>nature/fern</Template>
      <Position x="70.80" z="101.14" scale="1.01"/>
      <Orientation y="1.180"/>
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
    <Entity uid="229672542">
      <Template>nature/crag</Template>
      <Position x="12.25" z="34.50" height="-0.20" scale="0.89"/>
      <Orientation y="1.695"/>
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
    <Entity uid="231025979">
      <Template>props/wheat</Template>
      <Position x="92.11" z="47.00" scale="1.04"/>
      <Orientation y="6.073"/>
    </Entity>
    <Entity uid="231066659">
      <Template>nature/elm</Template>
      <Position x="86.88" z="72.38" scale="1.13"/>
      <Orientation y="1.865"/>
    </Entity>
    <Entity uid="231262499">
      <Template>nature/crag</Template>
      <Position x="40.50" z="95.25" height="-0.20" scale="1.14"/>
      <Orientation y="3.487"/>
    </Entity>
    <Entity uid="231396521">
      <Template>nature/tussock</Template>
      <Position x="79.14" z="70.22" scale="0.81"/>
      <Orientation y="3.484"/>
    </Entity>
    <Entity uid="231421935">
      <Template>props/fence</Template>
      <Position x="82.50" z="45.88" scale="0.95"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="231867608">
      <Template>nature/crag</Template>
      <Position x="20.25" z="71.25" height="-0.20" scale="1.24"/>
      <Orientation y="1.229"/>
    </Entity>
    <Entity uid="232297241">
      <Template>nature/bush</Template>
      <Position x="91.03" z="32.49" scale="0.97"/>
      <Orientation y="0.575"/>
    </Entity>
    <Entity uid="233377230">
      <Template>nature/tussock</Template>
      <Position x="35.25" z="92.23" scale="1.14"/>
      <Orientation y="5.463"/>
    </Entity>
    <Entity uid="233930701">
      <Template>nature/crag</Template>
      <Position x="40.50" z="11.50" height="-0.20" scale="0.84"/>
      <Orientation y="0.388"/>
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
    <Entity uid="234446918">
      <Template>nature/tussock</Template>
      <Position x="54.51" z="96.49" scale="1.12"/>
      <Orientation y="2.899"/>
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
      <Position x="85.00" z="41.00" scale="0.94"/>
      <Orientation y="5.506"/>
    </Entity>
    <Entity uid="238191917">
      <Template>nature/bush</Template>
      <Position x="17.45" z="86.94" scale="1.58"/>
      <Orientation y="3.202"/>
    </Entity>
    <Entity uid="238292691">
      <Template>props/wheat</Template>
      <Position x="86.78" z="48.00" scale="1.12"/>
      <Orientation y="0.714"/>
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
      <Position x="90.33" z="44.00" scale="0.99"/>
      <Orientation y="1.731"/>
    </Entity>
    <Entity uid="239210213">
      <Template>nature/flowers</Template>
      <Position x="41.66" z="14.43" scale="1.16"/>
      <Orientation y="3.051"/>
    </Entity>
    <Entity uid="239284787">
      <Template>props/wheat</Template>
      <Position x="85.00" z="45.00" scale="0.99"/>
      <Orientation y="0.619"/>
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
    <Entity uid="239585807">
      <Template>nature/crag</Template>
      <Position x="56.25" z="102.25" height="-0.20" scale="0.87"/>
      <Orientation y="3.032"/>
    </Entity>
    <Entity uid="239674343">
      <Template>nature/pine</Template>
      <Position x="2.25" z="88.13" scale="1.63"/>
      <Orientation y="2.908"/>
    </Entity>
    <Entity uid="240375375">
      <Template>nature/tussock</Template>
      <Position x="71.09" z="52.90" scale="1.35"/>
      <Orientation y="1.047"/>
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
    <Entity uid="241969825">
      <Template>nature/tussock</Template>
      <Position x="14.59" z="41.62" scale="1.10"/>
      <Orientation y="2.798"/>
    </Entity>
    <Entity uid="241994474">
      <Template>nature/bush</Template>
      <Position x="92.00" z="25.40"/>
      <Orientation y="2.405"/>
    </Entity>
    <Entity uid="242063748">
      <Template>props/cabbage</Template>
      <Position x="88.43" z="41.00" scale="0.95"/>
      <Orientation y="2.149"/>
    </Entity>
    <Entity uid="242430095">
      <Template>props/wheat</Template>
      <Position x="89.44" z="47.00" scale="1.14"/>
      <Orientation y="1.124"/>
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
    <Entity uid="246177660">
      <Template>props/wheat</Template>
      <Position x="89.44" z="49.00" scale="0.92"/>
      <Orientation y="2.705"/>
    </Entity>
    <Entity uid="246596989">
      <Template>nature/flowers</Template>
      <Position x="20.53" z="56.09" scale="1.24"/>
      <Orientation y="1.190"/>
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
    <Entity uid="248850517">
      <Template>nature/fern</Template>
      <Position x="93.98" z="72.66" scale="1.05"/>
      <Orientation y="3.636"/>
    </Entity>
    <Entity uid="249314696">
      <Template>nature/bush</Template>
      <Position x="95.58" z="93.84" scale="0.88"/>
      <Orientation y="0.438"/>
    </Entity>
    <Entity uid="249380867">
      <Template>props/cabbage</Template>
      <Position x="91.86" z="40.00" scale="1.05"/>
      <Orientation y="3.789"/>
    </Entity>
    <Entity uid="249400291">
      <Template>nature/pine</Template>
      <Position x="113.30" z="90.58" scale="1.57"/>
      <Orientation y="5.450"/>
    </Entity>
    <Entity uid="250085741">
      <Template>nature/lily_pads</Template>
      <Position x="30.00" z="24.40"/>
      <Orientation y="3.281"/>
    </Entity>
    <Entity uid="250315200">
      <Template>props/wheat</Template>
      <Position x="86.78" z="46.00" scale="1.07"/>
      <Orientation y="4.960"/>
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
    <Entity uid="256828034">
      <Template>nature/toadstools</Template>
      <Position x="74.53" z="74.21" scale="0.96"/>
      <Orientation y="2.653"/>
    </Entity>
    <Entity uid="257364569">
      <Template>nature/bush</Template>
      <Position x="90.40" z="20.20"/>
      <Orientation y="5.323"/>
    </Entity>
    <Entity uid="257595408">
      <Template>nature/crag</Template>
      <Position x="95.25" z="60.00" height="-0.20" scale="0.98"/>
      <Orientation y="4.659"/>
    </Entity>
    <Entity uid="257606513">
      <Template>nature/bush</Template>
      <Position x="17.14" z="71.82" scale="1.87"/>
      <Orientation y="1.169"/>
    </Entity>
    <Entity uid="257701078">
      <Template>nature/crag</Template>
      <Position x="52.25" z="11.25" height="-0.20" scale="1.18"/>
      <Orientation y="-0.439"/>
    </Entity>
    <Entity uid="257818394">
      <Template>props/bench</Template>
      <Position x="60.00" z="30.30"/>
      <Orientation y="5.672"/>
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
    <Entity uid="259463516">
      <Template>nature/tussock</Template>
      <Position x="50.66" z="80.38" scale="1.02"/>
      <Orientation y="2.123"/>
    </Entity>
    <Entity uid="260415652">
      <Template>props/pumpkin</Template>
      <Position x="88.20" z="38.00" scale="1.07"/>
      <Orientation y="6.275"/>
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
    <Entity uid="260888368">
      <Template>props/lamp_post</Template>
      <Position x="64.50" z="42.30"/>
      <Orientation y="5.934"/>
    </Entity>
    <Entity uid="261498142">
      <Template>nature/bush</Template>
      <Position x="89.58" z="69.96" scale="1.01"/>
      <Orientation y="5.428"/>
    </Entity>
    <Entity uid="261705159">
      <Template>nature/birch</Template>
      <Position x="110.08" z="44.22" scale="1.30"/>
      <Orientation y="5.296"/>
    </Entity>
    <Entity uid="261777178">
      <Template>nature/tussock</Template>
      <Position x="45.75" z="75.51" scale="1.08"/>
      <Orientation y="0.452"/>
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
    <Entity uid="262981767">
      <Template>nature/crag</Template>
      <Position x="21.25" z="16.50" height="-0.20" scale="1.08"/>
      <Orientation y="0.927"/>
    </Entity>
    <Entity uid="263211992">
      <Template>nature/birch</Template>
      <Position x="48.81" z="4.66" scale="1.35"/>
      <Orientation y="5.883"/>
    </Entity>
    <Entity uid="263821676">
      <Template>nature/birch</Template>
      <Position x="70.84" z="16.17" scale="1.35"/>
      <Orientation y="1.575"/>
    </Entity>
    <Entity uid="264204724">
      <Template>nature/reeds</Template>
      <Position x="56.17" z="85.54" scale="0.97"/>
      <Orientation y="1.569"/>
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
    <Entity uid="267663278">
      <Template>nature/flowers</Template>
      <Position x="18.68" z="21.83" scale="1.22"/>
      <Orientation y="1.426"/>
    </Entity>
    <Entity uid="267871307">
      <Template>nature/flowers</Template>
      <Position x="63.34" z="34.38" scale="1.10"/>
      <Orientation y="1.798"/>
    </Entity>
    <Entity uid="268012621">
      <Template>nature/crag</Template>
      <Position x="12.75" z="31.00" height="-0.20" scale="0.95"/>
      <Orientation y="1.612"/>
    </Entity>
    <Entity uid="268578385">
      <Template>nature/tussock</Template>
      <Position x="32.60" z="86.16" scale="0.83"/>
      <Orientation y="1.880"/>
    </Entity>
    <Entity uid="269152841">
      <Template>nature/tussock</Template>
      <Position x="58.55" z="79.06" scale="1.18"/>
      <Orientation y="2.952"/>
    </Entity>
    <Entity uid="270016327">
      <Template>nature/tussock</Template>
      <Position x="63.71" z="35.72" scale="1.04"/>
      <Orientation y="0.531"/>
    </Entity>
    <Entity uid="270187831">
      <Template>nature/tussock</Template>
      <Position x="79.66" z="93.64" scale="1.29"/>
      <Orientation y="2.645"/>
    </Entity>
    <Entity uid="270359495">
      <Template>nature/maple</Template>
      <Position x="40.50" z="30.50"/>
      <Orientation y="28.274"/>
    </Entity>
    <Entity uid="270427804">
      <Template>nature/tussock</Template>
      <Position x="67.64" z="69.45" scale="1.10"/>
      <Orientation y="5.426"/>
    </Entity>
    <Entity uid="270565192">
      <Template>nature/crag</Template>
      <Position x="19.75" z="82.25" height="-0.20" scale="1.02"/>
      <Orientation y="1.672"/>
    </Entity>
    <Entity uid="270665290">
      <Template>nature/tussock</Template>
      <Position x="85.70" z="30.84" scale="0.97"/>
      <Orientation y="1.054"/>
    </Entity>
    <Entity uid="270758229">
      <Template>nature/fern</Template>
      <Position x="58.75" z="97.69" scale="1.05"/>
      <Orientation y="6.005"/>
    </Entity>
    <Entity uid="271095981">
      <Template>nature/crag</Template>
      <Position x="75.50" z="104.00" height="-0.20" scale="1.13"/>
      <Orientation y="3.497"/>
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
    <Entity uid="272623568">
      <Template>props/stone_wall</Template>
      <Position x="93.56" z="61.06" scale="0.99"/>
      <Orientation y="3.185"/>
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
    <Entity uid="274625345">
      <Template>nature/flowers</Template>
      <Position x="87.61" z="59.65" scale="1.04"/>
      <Orientation y="2.442"/>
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
      <Orientation y="6.268"/>
    </Entity>
    <Entity uid="275132938">
      <Template>props/wheat</Template>
      <Position x="93.00" z="46.00" scale="1.04"/>
      <Orientation y="4.381"/>
    </Entity>
    <Entity uid="276373778">
      <Template>nature/pine</Template>
      <Position x="113.75" z="64.73" scale="1.49"/>
      <Orientation y="4.759"/>
    </Entity>
    <Entity uid="276962096">
      <Template>props/wheat</Template>
      <Position x="85.89" z="44.00" scale="0.90"/>
      <Orientation y="3.121"/>
    </Entity>
    <Entity uid="277335575">
      <Template>nature/flowers</Template>
      <Position x="79.81" z="36.15" scale="0.99"/>
      <Orientation y="5.342"/>
    </Entity>
    <Entity uid="277579992">
      <Template>nature/bush</Template>
      <Position x="83.31" z="70.44" scale="1.17"/>
      <Orientation y="0.160"/>
    </Entity>
    <Entity uid="277717645">
      <Template>props/wheat</Template>
      <Position x="88.56" z="45.00" scale="1.08"/>
      <Orientation y="3.109"/>
    </Entity>
    <Entity uid="277753300">
      <Template>nature/tussock</Template>
      <Position x="66.14" z="65.35" scale="1.20"/>
      <Orientation y="3.785"/>
    </Entity>
    <Entity uid="277975493">
      <Template>nature/tussock</Template>
      <Position x="78.37" z="90.25" scale="1.14"/>
      <Orientation y="3.795"/>
    </Entity>
    <Entity uid="278454674">
      <Template>nature/flowers</Template>
      <Position x="55.05" z="68.59" scale="1.06"/>
      <Orientation y="1.231"/>
    </Entity>
    <Entity uid="278907543">
      <Template>nature/flowers</Template>
      <Position x="21.58" z="55.68" scale="1.11"/>
      <Orientation y="3.731"/>
    </Entity>
    <Entity uid="279302469">
      <Template>nature/fern</Template>
      <Position x="46.83" z="88.84" scale="1.06"/>
      <Orientation y="5.149"/>
    </Entity>
    <Entity uid="279434290">
      <Template>nature/crag</Template>
      <Position x="19.50" z="78.75" height="-0.20" scale="0.82"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="279858192">
      <Template>nature/crag</Template>
      <Position x="33.25" z="94.50" height="-0.20" scale="0.92"/>
      <Orientation y="2.999"/>
    </Entity>
    <Entity uid="280583417">
      <Template>props/wheat</Template>
      <Position x="93.00" z="48.00" scale="0.98"/>
      <Orientation y="4.021"/>
    </Entity>
    <Entity uid="280604081">
      <Template>nature/elm</Template>
      <Position x="52.64" z="93.63" scale="1.10"/>
      <Orientation y="1.580"/>
    </Entity>
    <Entity uid="280967730">
      <Template>nature/tussock</Template>
      <Position x="17.40" z="29.14" scale="0.85"/>
      <Orientation y="0.522"/>
    </Entity>
    <Entity uid="281352547">
      <Template>nature/mountain</Template>
      <Position x="106.50" z="30.00" height="-5.82" scale="0.89"/>
      <Orientation y="2.094"/>
    </Entity>
    <Entity uid="281401159">
      <Template>nature/oak</Template>
      <Position x="20.00" z="28.00"/>
      <Orientation y="4.146"/>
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
    <Entity uid="282818165">
      <Template>nature/bush</Template>
      <Position x="89.03" z="27.62" scale="0.86"/>
      <Orientation y="0.584"/>
    </Entity>
    <Entity uid="283091404">
      <Template>nature/fern</Template>
      <Position x="82.83" z="81.64" scale="0.98"/>
      <Orientation y="1.830"/>
    </Entity>
    <Entity uid="283448815">
      <Template>props/haystack</Template>
      <Position x="92.00" z="54.20"/>
      <Orientation y="3.853"/>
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
    <Entity uid="284253711">
      <Template>nature/reeds</Template>
      <Position x="50.11" z="92.30" scale="0.93"/>
      <Orientation y="5.264"/>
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
    <Entity uid="284746264">
      <Template>nature/bush</Template>
      <Position x="78.67" z="16.15" scale="1.12"/>
      <Orientation y="5.357"/>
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
    <Entity uid="286198608">
      <Template>nature/crag</Template>
      <Position x="17.00" z="55.00" height="-0.20" scale="0.89"/>
      <Orientation y="1.983"/>
    </Entity>
    <Entity uid="286291307">
      <Template>nature/crag</Template>
      <Position x="48.75" z="11.25" height="-0.20" scale="1.24"/>
      <Orientation y="0.219"/>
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
    <Entity uid="287207772">
      <Template>nature/bush</Template>
      <Position x="101.01" z="28.14" scale="1.74"/>
      <Orientation y="5.935"/>
    </Entity>
    <Entity uid="287319441">
      <Template>nature/tussock</Template>
      <Position x="65.64" z="68.15" scale="1.12"/>
      <Orientation y="3.709"/>
    </Entity>
    <Entity uid="287939474">
      <Template>nature/toadstools</Template>
      <Position x="45.46" z="87.44" scale="0.99"/>
      <Orientation y="0.463"/>
    </Entity>
    <Entity uid="288081480">
      <Template>nature/bush</Template>
      <Position x="41.92" z="91.29" scale="1.12"/>
      <Orientation y="1.593"/>
    </Entity>
    <Entity uid="288569720">
      <Template>nature/tussock</Template>
      <Position x="49.23" z="50.93" scale="0.99"/>
      <Orientation y="6.269"/>
    </Entity>
    <Entity uid="288673097">
      <Template>nature/toadstools</Template>
      <Position x="82.15" z="76.67" scale="0.97"/>
      <Orientation y="5.831"/>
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
    <Entity uid="291384542">
      <Template>nature/bush</Template>
      <Position x="91.24" z="64.23" scale="1.05"/>
      <Orientation y="3.641"/>
    </Entity>
    <Entity uid="291489136">
      <Template>nature/bush</Template>
      <Position x="25.09" z="62.04" scale="0.99"/>
      <Orientation y="2.709"/>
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
    <Entity uid="292754395">
      <Template>nature/tussock</Template>
      <Position x="78.90" z="14.93" scale="0.89"/>
      <Orientation y="5.608"/>
    </Entity>
    <Entity uid="293475433">
      <Template>nature/fern</Template>
      <Position x="85.80" z="68.78" scale="1.01"/>
      <Orientation y="4.163"/>
    </Entity>
    <Entity uid="294121266">
      <Template>props/pumpkin</Template>
      <Position x="89.80" z="38.00" scale="1.04"/>
      <Orientation y="1.985"/>
    </Entity>
    <Entity uid="294201042">
      <Template>nature/pine</Template>
      <Position x="7.11" z="17.73" scale="1.83"/>
      <Orientation y="3.619"/>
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
    <Entity uid="294958584">
      <Template>props/lamp_post</Template>
      <Position x="49.50" z="77.80"/>
      <Orientation y="3.840"/>
    </Entity>
    <Entity uid="295017823">
      <Template>nature/tussock</Template>
      <Position x="43.36" z="76.14" scale="1.03"/>
      <Orientation y="5.660"/>
    </Entity>
    <Entity uid="295749848">
      <Template>nature/tussock</Template>
      <Position x="49.59" z="25.57" scale="1.18"/>
      <Orientation y="6.069"/>
    </Entity>
    <Entity uid="296106920">
      <Template>nature/fern</Template>
      <Position x="87.08" z="75.48" scale="1.11"/>
      <Orientation y="1.405"/>
    </Entity>
    <Entity uid="296552316">
      <Template>nature/bush</Template>
      <Position x="53.07" z="103.96" scale="1.62"/>
      <Orientation y="1.683"/>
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
    <Entity uid="297050952">
      <Template>nature/crag</Template>
      <Position x="44.00" z="95.75" height="-0.20" scale="0.81"/>
      <Orientation y="2.376"/>
    </Entity>
    <Entity uid="297972226">
      <Template>props/wheat</Template>
      <Position x="87.67" z="44.00" scale="1.02"/>
      <Orientation y="5.645"/>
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
    <Entity uid="299036447">
      <Template>nature/bush</Template>
      <Position x="70.84" z="72.92" scale="1.15"/>
      <Orientation y="4.263"/>
    </Entity>
    <Entity uid="299357642">
      <Template>nature/tussock</Template>
      <Position x="53.14" z="94.66" scale="1.13"/>
      <Orientation y="3.089"/>
    </Entity>
    <Entity uid="300032751">
      <Template>nature/reeds</Template>
      <Position x="90.02" z="89.01" scale="1.15"/>
      <Orientation y="5.834"/>
    </Entity>
    <Entity uid="300256001">
      <Template>nature/bush</Template>
      <Position x="8.90" z="35.63" scale="1.47"/>
      <Orientation y="4.986"/>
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
    <Entity uid="301730497">
      <Template>nature/oak</Template>
      <Position x="83.76" z="8.66" scale="1.34"/>
      <Orientation y="4.007"/>
    </Entity>
    <Entity uid="302007141">
      <Template>nature/tussock</Template>
      <Position x="82.05" z="98.85" scale="0.92"/>
      <Orientation y="3.344"/>
    </Entity>
    <Entity uid="302057559">
      <Template>props/bunting</Template>
      <Position x="51.50" z="47.00"/>
      <Orientation y="0.175"/>
    </Entity>
    <Entity uid="302408562">
      <Template>nature/tussock</Template>
      <Position x="85.99" z="73.48" scale="1.31"/>
      <Orientation y="5.708"/>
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
    <Entity uid="305195931" name="Wren">
      <Template>party/wren</Template>
      <Position x="24.50" z="37.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="305850909">
      <Template>nature/crag</Template>
      <Position x="74.50" z="12.00" height="-0.20" scale="1.23"/>
      <Orientation y="6.113"/>
    </Entity>
    <Entity uid="306219349">
      <Template>nature/crag</Template>
      <Position x="92.00" z="101.75" height="-0.20" scale="0.95"/>
      <Orientation y="3.913"/>
    </Entity>
    <Entity uid="306650303">
      <Template>nature/flowers</Template>
      <Position x="39.57" z="71.29" scale="1.16"/>
      <Orientation y="3.495"/>
    </Entity>
    <Entity uid="306905712">
      <Template>nature/fern</Template>
      <Position x="70.56" z="101.87" scale="1.13"/>
      <Orientation y="2.763"/>
    </Entity>
    <Entity uid="307238165">
      <Template>nature/tussock</Template>
      <Position x="43.34" z="91.93" scale="1.36"/>
      <Orientation y="4.571"/>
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
    <Entity uid="308813357">
      <Template>nature/tussock</Template>
      <Position x="56.53" z="71.58" scale="1.07"/>
      <Orientation y="2.574"/>
    </Entity>
    <Entity uid="309625456">
      <Template>nature/toadstools</Template>
      <Position x="67.88" z="72.08" scale="0.90"/>
      <Orientation y="5.620"/>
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
    <Entity uid="315780476">
      <Template>buildings/tall_house</Template>
      <Position x="43.50" z="47.00"/>
      <Orientation y="2.618"/>
    </Entity>
    <Entity uid="317637429">
      <Template>nature/crag</Template>
      <Position x="20.25" z="61.00" height="-0.20" scale="1.09"/>
      <Orientation y="1.962"/>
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
    <Entity uid="318846663">
      <Template>nature/crag</Template>
      <Position x="31.00" z="12.75" height="-0.20" scale="0.92"/>
      <Orientation y="0.520"/>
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
    <Entity uid="320853496">
      <Template>nature/tussock</Template>
      <Position x="70.53" z="75.93" scale="1.08"/>
      <Orientation y="2.797"/>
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
    <Entity uid="322525981">
      <Template>nature/pine</Template>
      <Position x="15.82" z="86.30" scale="1.27"/>
      <Orientation y="1.674"/>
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
    <Entity uid="324655898">
      <Template>nature/tussock</Template>
      <Position x="87.73" z="70.27" scale="0.99"/>
      <Orientation y="4.980"/>
    </Entity>
    <Entity uid="325041438">
      <Template>nature/pine</Template>
      <Position x="75.36" z="108.89" scale="1.55"/>
      <Orientation y="3.171"/>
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
      <Orientation y="5.209"/>
    </Entity>
    <Entity uid="326763270">
      <Template>nature/tussock</Template>
      <Position x="57.37" z="74.68" scale="1.15"/>
      <Orientation y="1.455"/>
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
    <Entity uid="327747115">
      <Template>nature/flowers</Template>
      <Position x="40.38" z="26.54" scale="1.21"/>
      <Orientation y="2.976"/>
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
    <Entity uid="329010061">
      <Template>props/wheat</Template>
      <Position x="91.22" z="45.00" scale="0.90"/>
      <Orientation y="2.135"/>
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
    <Entity uid="329509219">
      <Template>nature/pine</Template>
      <Position x="53.17" z="112.38" scale="1.79"/>
      <Orientation y="5.331"/>
    </Entity>
    <Entity uid="330397013">
      <Template>props/stone_wall</Template>
      <Position x="87.81" z="61.31" scale="0.99"/>
      <Orientation y="3.185"/>
    </Entity>
    <Entity uid="330952253">
      <Template>nature/stump</Template>
      <Position x="74.40" z="96.00"/>
      <Orientation y="5.749"/>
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
    <Entity uid="331897945">
      <Template>nature/tussock</Template>
      <Position x="88.58" z="76.68" scale="1.07"/>
      <Orientation y="1.947"/>
    </Entity>
    <Entity uid="331964675">
      <Template>nature/flowers</Template>
      <Position x="46.39" z="68.40" scale="1.07"/>
      <Orientation y="4.905"/>
    </Entity>
    <Entity uid="332185581">
      <Template>nature/tussock</Template>
      <Position x="76.44" z="77.88" scale="0.89"/>
      <Orientation y="0.421"/>
    </Entity>
    <Entity uid="332283285">
      <Template>animals/hen</Template>
      <Position x="80.82" z="22.17"/>
      <Orientation y="0.000"/>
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
    <Entity uid="334110450">
      <Template>nature/tussock</Template>
      <Position x="58.63" z="65.05" scale="1.02"/>
      <Orientation y="0.434"/>
    </Entity>
    <Entity uid="334251116">
      <Template>nature/crag</Template>
      <Position x="100.25" z="37.00" height="-0.20" scale="1.16"/>
      <Orientation y="4.744"/>
    </Entity>
    <Entity uid="334283124">
      <Template>props/barrel</Template>
      <Position x="47.30" z="48.40"/>
      <Orientation y="0.595"/>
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
    <Entity uid="334931565">
      <Template>nature/birch</Template>
      <Position x="56.04" z="107.93" scale="1.60"/>
      <Orientation y="2.031"/>
    </Entity>
    <Entity uid="335301161">
      <Template>props/fence</Template>
      <Position x="94.00" z="37.40" scale="0.97"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="336132141">
      <Template>nature/tussock</Template>
      <Position x="60.31" z="67.93" scale="1.26"/>
      <Orientation y="5.736"/>
    </Entity>
    <Entity uid="336286782">
      <Template>nature/oak</Template>
      <Position x="61.18" z="108.74" scale="1.42"/>
      <Orientation y="4.595"/>
    </Entity>
    <Entity uid="337417721">
      <Template>nature/tussock</Template>
      <Position x="65.38" z="72.83" scale="0.92"/>
      <Orientation y="3.974"/>
    </Entity>
    <Entity uid="337730770">
      <Template>nature/reeds</Template>
      <Position x="90.95" z="89.74" scale="1.01"/>
      <Orientation y="5.695"/>
    </Entity>
    <Entity uid="339775467">
      <Template>props/fence</Template>
      <Position x="74.60" z="22.50" scale="0.92"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="340075961">
      <Template>nature/tussock</Template>
      <Position x="18.35" z="32.10" scale="1.27"/>
      <Orientation y="2.783"/>
    </Entity>
    <Entity uid="340239000">
      <Template>nature/bush</Template>
      <Position x="75.86" z="88.88" scale="1.13"/>
      <Orientation y="0.794"/>
    </Entity>
    <Entity uid="340498544">
      <Template>nature/tussock</Template>
      <Position x="60.90" z="99.49" scale="1.05"/>
      <Orientation y="4.752"/>
    </Entity>
    <Entity uid="340498767">
      <Template>nature/bush</Template>
      <Position x="86.11" z="20.30" scale="0.99"/>
      <Orientation y="2.167"/>
    </Entity>
    <Entity uid="340973679">
      <Template>nature/crag</Template>
      <Position x="97.50" z="57.50" height="-0.20" scale="1.14"/>
      <Orientation y="4.086"/>
    </Entity>
    <Entity uid="341521826">
      <Template>nature/tussock</Template>
      <Position x="61.99" z="64.18" scale="1.28"/>
      <Orientation y="0.769"/>
    </Entity>
    <Entity uid="341918291">
      <Template>nature/bush</Template>
      <Position x="76.04" z="73.22" scale="0.90"/>
      <Orientation y="2.676"/>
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
      <Position x="91.40" z="38.00" scale="1.05"/>
      <Orientation y="0.591"/>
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
    <Entity uid="344444817">
      <Template>nature/mountain</Template>
      <Position x="38.85" z="5.38" height="-6.00" scale="1.24"/>
      <Orientation y="3.491"/>
    </Entity>
    <Entity uid="344872803">
      <Template>nature/flowers</Template>
      <Position x="24.05" z="31.58" scale="1.22"/>
      <Orientation y="4.272"/>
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
    <Entity uid="347071591" name="CaveDoor">
      <Template>logic/marker</Template>
      <Position x="86.00" z="99.90"/>
      <Orientation y="0.000"/>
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
    <Entity uid="348332505">
      <Template>nature/bush</Template>
      <Position x="73.08" z="70.97" scale="1.07"/>
      <Orientation y="3.106"/>
    </Entity>
    <Entity uid="348523360">
      <Template>nature/flowers</Template>
      <Position x="49.06" z="66.51" scale="1.04"/>
      <Orientation y="4.881"/>
    </Entity>
    <Entity uid="348612916">
      <Template>nature/bush</Template>
      <Position x="26.10" z="10.80" scale="1.60"/>
      <Orientation y="5.000"/>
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
    <Entity uid="348872020">
      <Template>nature/toadstools</Template>
      <Position x="85.18" z="72.95" scale="0.98"/>
      <Orientation y="6.181"/>
    </Entity>
    <Entity uid="349094878">
      <Template>props/pumpkin</Template>
      <Position x="93.00" z="38.00" scale="0.85"/>
      <Orientation y="2.834"/>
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
    <Entity uid="350345221">
      <Template>nature/flowers</Template>
      <Position x="21.74" z="78.83" scale="1.12"/>
      <Orientation y="1.779"/>
    </Entity>
    <Entity uid="350915807">
      <Template>props/beehive</Template>
      <Position x="82.00" z="55.60"/>
      <Orientation y="4.538"/>
    </Entity>
    <Entity uid="351699266">
      <Template>nature/tussock</Template>
      <Position x="44.48" z="83.87" scale="0.90"/>
      <Orientation y="4.018"/>
    </Entity>
    <Entity uid="351836849">
      <Template>nature/bush</Template>
      <Position x="104.23" z="17.18" scale="1.24"/>
      <Orientation y="3.062"/>
    </Entity>
    <Entity uid="352757469">
      <Template>props/pumpkin</Template>
      <Position x="86.60" z="38.00" scale="0.99"/>
      <Orientation y="1.548"/>
    </Entity>
    <Entity uid="353028985">
      <Template>nature/fern</Template>
      <Position x="89.66" z="72.26" scale="1.15"/>
      <Orientation y="0.997"/>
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
    <Entity uid="355674058">
      <Template>nature/flowers</Template>
      <Position x="39.10" z="63.54" scale="1.23"/>
      <Orientation y="5.669"/>
    </Entity>
    <Entity uid="356116423">
      <Template>nature/pine</Template>
      <Position x="6.59" z="6.79" scale="1.28"/>
      <Orientation y="1.787"/>
    </Entity>
    <Entity uid="356223988">
      <Template>nature/bush</Template>
      <Position x="89.93" z="75.13" scale="1.03"/>
      <Orientation y="2.228"/>
    </Entity>
    <Entity uid="359162984">
      <Template>nature/mountain</Template>
      <Position x="113.15" z="67.72" height="-10.58" scale="1.24"/>
      <Orientation y="1.396"/>
    </Entity>
    <Entity uid="359250029">
      <Template>nature/rocks</Template>
      <Position x="59.50" z="76.13" scale="0.97"/>
      <Orientation y="5.202"/>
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
      <Position x="92.11" z="46.00" scale="1.02"/>
      <Orientation y="5.752"/>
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
    <Entity uid="360574895">
      <Template>nature/flowers</Template>
      <Position x="44.44" z="32.42" scale="1.14"/>
      <Orientation y="3.121"/>
    </Entity>
    <Entity uid="360581932">
      <Template>nature/crag</Template>
      <Position x="87.50" z="15.25" height="-0.20" scale="0.85"/>
      <Orientation y="5.461"/>
    </Entity>
    <Entity uid="361348510">
      <Template>nature/crag</Template>
      <Position x="99.00" z="83.50" height="-0.20" scale="1.22"/>
      <Orientation y="4.327"/>
    </Entity>
    <Entity uid="361526062">
      <Template>nature/flowers</Template>
      <Position x="37.81" z="59.37" scale="1.20"/>
      <Orientation y="0.572"/>
    </Entity>
    <Entity uid="361809437">
      <Template>nature/bush</Template>
      <Position x="95.25" z="53.54" scale="1.18"/>
      <Orientation y="0.043"/>
    </Entity>
    <Entity uid="361844805">
      <Template>nature/tussock</Template>
      <Position x="24.28" z="63.65" scale="0.87"/>
      <Orientation y="2.283"/>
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
      <Position x="92.11" z="48.00" scale="1.00"/>
      <Orientation y="5.671"/>
    </Entity>
    <Entity uid="363712635">
      <Template>nature/toadstools</Template>
      <Position x="42.95" z="87.84" scale="0.87"/>
      <Orientation y="5.970"/>
    </Entity>
    <Entity uid="363723347">
      <Template>nature/fern</Template>
      <Position x="72.97" z="78.00" scale="0.85"/>
      <Orientation y="4.038"/>
    </Entity>
    <Entity uid="364098821">
      <Template>nature/bush</Template>
      <Position x="45.51" z="15.92" scale="1.11"/>
      <Orientation y="2.181"/>
    </Entity>
    <Entity uid="364692067">
      <Template>nature/tussock</Template>
      <Position x="21.91" z="27.33" scale="0.91"/>
      <Orientation y="6.259"/>
    </Entity>
    <Entity uid="364806892">
      <Template>nature/bush</Template>
      <Position x="88.22" z="78.76" scale="0.87"/>
      <Orientation y="1.931"/>
    </Entity>
    <Entity uid="364992242">
      <Template>nature/tussock</Template>
      <Position x="75.89" z="78.32" scale="0.92"/>
      <Orientation y="5.722"/>
    </Entity>
    <Entity uid="365089231">
      <Template>nature/flowers</Template>
      <Position x="61.97" z="29.56" scale="0.94"/>
      <Orientation y="1.589"/>
    </Entity>
    <Entity uid="365632969">
      <Template>nature/tussock</Template>
      <Position x="62.79" z="101.40" scale="1.32"/>
      <Orientation y="5.831"/>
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
    <Entity uid="367954353">
      <Template>nature/bush</Template>
      <Position x="22.41" z="73.52" scale="0.96"/>
      <Orientation y="1.700"/>
    </Entity>
    <Entity uid="368106589">
      <Template>nature/pine</Template>
      <Position x="1.75" z="17.46" scale="1.58"/>
      <Orientation y="0.522"/>
    </Entity>
    <Entity uid="368177758">
      <Template>nature/bush</Template>
      <Position x="97.79" z="49.57" scale="1.11"/>
      <Orientation y="2.367"/>
    </Entity>
    <Entity uid="368225237">
      <Template>nature/tussock</Template>
      <Position x="65.26" z="56.03" scale="1.03"/>
      <Orientation y="5.872"/>
    </Entity>
    <Entity uid="368452967">
      <Template>nature/pine</Template>
      <Position x="13.45" z="63.54" scale="1.52"/>
      <Orientation y="6.037"/>
    </Entity>
    <Entity uid="369036076">
      <Template>nature/fern</Template>
      <Position x="55.72" z="100.07" scale="0.91"/>
      <Orientation y="0.377"/>
    </Entity>
    <Entity uid="369538726">
      <Template>nature/oak</Template>
      <Position x="22.50" z="24.00"/>
      <Orientation y="5.734"/>
    </Entity>
    <Entity uid="369688095">
      <Template>nature/bush</Template>
      <Position x="59.12" z="88.55" scale="1.20"/>
      <Orientation y="1.873"/>
    </Entity>
    <Entity uid="369801692">
      <Template>nature/reeds</Template>
      <Position x="54.38" z="88.61" scale="0.91"/>
      <Orientation y="2.632"/>
    </Entity>
    <Entity uid="369901008">
      <Template>nature/pine</Template>
      <Position x="5.19" z="29.95" scale="1.46"/>
      <Orientation y="2.740"/>
    </Entity>
    <Entity uid="370154099">
      <Template>nature/tussock</Template>
      <Position x="59.99" z="29.62" scale="1.14"/>
      <Orientation y="6.069"/>
    </Entity>
    <Entity uid="370163929">
      <Template>props/wheat</Template>
      <Position x="89.44" z="48.00" scale="1.03"/>
      <Orientation y="3.711"/>
    </Entity>
    <Entity uid="370554678">
      <Template>nature/pine</Template>
      <Position x="4.87" z="44.31" scale="1.89"/>
      <Orientation y="0.538"/>
    </Entity>
    <Entity uid="370607603">
      <Template>buildings/round_house</Template>
      <Position x="44.50" z="25.50"/>
      <Orientation y="0.524"/>
    </Entity>
    <Entity uid="370729240">
      <Template>nature/crag</Template>
      <Position x="16.50" z="21.50" height="-0.20" scale="1.06"/>
      <Orientation y="1.194"/>
    </Entity>
    <Entity uid="370729983">
      <Template>nature/tussock</Template>
      <Position x="62.25" z="64.53" scale="1.31"/>
      <Orientation y="3.226"/>
    </Entity>
    <Entity uid="370935439">
      <Template>nature/tussock</Template>
      <Position x="42.53" z="19.37" scale="0.86"/>
      <Orientation y="3.233"/>
    </Entity>
    <Entity uid="370949554">
      <Template>props/barrel</Template>
      <Position x="60.60" z="24.60"/>
      <Orientation y="1.232"/>
    </Entity>
    <Entity uid="371148670">
      <Template>props/cart</Template>
      <Position x="81.50" z="29.80"/>
      <Orientation y="2.269"/>
    </Entity>
    <Entity uid="372007282">
      <Template>nature/pine</Template>
      <Position x="95.77" z="104.82" scale="1.62"/>
      <Orientation y="2.789"/>
    </Entity>
    <Entity uid="372546705">
      <Template>nature/oak</Template>
      <Position x="106.43" z="49.31" scale="1.61"/>
      <Orientation y="4.084"/>
    </Entity>
    <Entity uid="373450666">
      <Template>nature/tussock</Template>
      <Position x="87.41" z="31.43" scale="0.84"/>
      <Orientation y="3.421"/>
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
    <Entity uid="374249879">
      <Template>nature/tussock</Template>
      <Position x="75.70" z="91.74" scale="0.86"/>
      <Orientation y="4.514"/>
    </Entity>
    <Entity uid="374460464">
      <Template>nature/pine</Template>
      <Position x="105.20" z="8.84" scale="1.83"/>
      <Orientation y="1.829"/>
    </Entity>
    <Entity uid="374808229">
      <Template>props/wheat</Template>
      <Position x="86.78" z="47.00" scale="0.94"/>
      <Orientation y="5.713"/>
    </Entity>
    <Entity uid="375478433">
      <Template>nature/toadstools</Template>
      <Position x="77.01" z="98.49" scale="1.18"/>
      <Orientation y="2.062"/>
    </Entity>
    <Entity uid="375480166">
      <Template>props/cabbage</Template>
      <Position x="91.86" z="41.00" scale="0.93"/>
      <Orientation y="1.017"/>
    </Entity>
    <Entity uid="375574543">
      <Template>nature/toadstools</Template>
      <Position x="59.94" z="92.09" scale="1.05"/>
      <Orientation y="6.196"/>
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
    <Entity uid="376263963">
      <Template>nature/crag</Template>
      <Position x="96.25" z="31.25" height="-0.20" scale="1.16"/>
      <Orientation y="5.094"/>
    </Entity>
    <Entity uid="376677165">
      <Template>nature/flowers</Template>
      <Position x="59.34" z="62.66" scale="1.11"/>
      <Orientation y="4.277"/>
    </Entity>
    <Entity uid="377052659">
      <Template>nature/flowers</Template>
      <Position x="62.93" z="76.62" scale="1.27"/>
      <Orientation y="2.004"/>
    </Entity>
    <Entity uid="377214068">
      <Template>nature/crag</Template>
      <Position x="95.50" z="100.00" height="-0.20" scale="1.04"/>
      <Orientation y="4.205"/>
    </Entity>
    <Entity uid="377232193">
      <Template>nature/tussock</Template>
      <Position x="74.44" z="93.12" scale="1.16"/>
      <Orientation y="0.797"/>
    </Entity>
    <Entity uid="377368784">
      <Template>nature/fern</Template>
      <Position x="63.80" z="102.24" scale="1.20"/>
      <Orientation y="1.976"/>
    </Entity>
    <Entity uid="377688045">
      <Template>nature/reeds</Template>
      <Position x="31.40" z="86.87" scale="1.11"/>
      <Orientation y="5.235"/>
    </Entity>
    <Entity uid="377695129">
      <Template>props/wheat</Template>
      <Position x="90.33" z="45.00" scale="1.07"/>
      <Orientation y="0.819"/>
    </Entity>
    <Entity uid="378040694">
      <Template>props/wheat</Template>
      <Position x="86.78" z="49.00" scale="1.08"/>
      <Orientation y="0.438"/>
    </Entity>
    <Entity uid="378215821">
      <Template>nature/tussock</Template>
      <Position x="23.87" z="34.37" scale="1.22"/>
      <Orientation y="5.849"/>
    </Entity>
    <Entity uid="378368278">
      <Template>props/cabbage</Template>
      <Position x="85.00" z="40.00" scale="0.93"/>
      <Orientation y="2.096"/>
    </Entity>
    <Entity uid="378822498" name="Wolves">
      <Template>logic/encounter</Template>
      <Position x="67.00" z="93.00"/>
      <Orientation y="0.000"/>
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
    <Entity uid="380702314">
      <Template>nature/bush</Template>
      <Position x="59.91" z="106.00" scale="1.26"/>
      <Orientation y="5.517"/>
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
      <Position x="89.44" z="46.00" scale="1.05"/>
      <Orientation y="6.277"/>
    </Entity>
    <Entity uid="382858977">
      <Template>props/cabbage</Template>
      <Position x="88.43" z="40.00" scale="1.12"/>
      <Orientation y="3.284"/>
    </Entity>
    <Entity uid="382931691">
      <Template>nature/pine</Template>
      <Position x="105.31" z="4.93" scale="1.82"/>
      <Orientation y="5.180"/>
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
    <Entity uid="385239363">
      <Template>nature/flowers</Template>
      <Position x="96.77" z="52.94" scale="1.24"/>
      <Orientation y="1.566"/>
    </Entity>
    <Entity uid="385555551">
      <Template>nature/tussock</Template>
      <Position x="18.10" z="41.30" scale="1.20"/>
      <Orientation y="5.627"/>
    </Entity>
    <Entity uid="385830166">
      <Template>props/wheat</Template>
      <Position x="85.00" z="44.00" scale="1.03"/>
      <Orientation y="4.597"/>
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
    <Entity uid="386898705">
      <Template>nature/flowers</Template>
      <Position x="54.84" z="14.78" scale="1.15"/>
      <Orientation y="1.015"/>
    </Entity>
    <Entity uid="386941431">
      <Template>nature/pine</Template>
      <Position x="108.02" z="29.19" scale="1.36"/>
      <Orientation y="0.180"/>
    </Entity>
    <Entity uid="387019594">
      <Template>nature/flowers</Template>
      <Position x="44.48" z="66.74" scale="1.02"/>
      <Orientation y="0.892"/>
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
    <Entity uid="388722789">
      <Template>nature/reeds</Template>
      <Position x="91.19" z="79.39" scale="0.88"/>
      <Orientation y="2.952"/>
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
    <Entity uid="390981049">
      <Template>nature/mountain</Template>
      <Position x="77.15" z="5.38" height="-6.29" scale="0.89"/>
      <Orientation y="2.793"/>
    </Entity>
    <Entity uid="391733917">
      <Template>nature/flowers</Template>
      <Position x="63.11" z="77.51" scale="1.30"/>
      <Orientation y="5.163"/>
    </Entity>
    <Entity uid="391752763">
      <Template>nature/bush</Template>
      <Position x="96.38" z="39.07" scale="1.03"/>
      <Orientation y="6.116"/>
    </Entity>
    <Entity uid="391923940">
      <Template>nature/bush</Template>
      <Position x="64.50" z="78.83" scale="0.96"/>
      <Orientation y="3.417"/>
    </Entity>
    <Entity uid="392474467">
      <Template>nature/tussock</Template>
      <Position x="80.19" z="100.22" scale="1.23"/>
      <Orientation y="1.467"/>
    </Entity>
    <Entity uid="394112382">
      <Template>nature/reeds</Template>
      <Position x="95.28" z="77.41" scale="1.15"/>
      <Orientation y="4.036"/>
    </Entity>
    <Entity uid="394164714">
      <Template>nature/flowers</Template>
      <Position x="60.66" z="87.27" scale="1.00"/>
      <Orientation y="0.341"/>
    </Entity>
    <Entity uid="394393190">
      <Template>nature/crag</Template>
      <Position x="99.25" z="87.00" height="-0.20" scale="1.07"/>
      <Orientation y="5.234"/>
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
    <Entity uid="398103800">
      <Template>nature/tussock</Template>
      <Position x="68.70" z="54.69" scale="0.90"/>
      <Orientation y="5.726"/>
    </Entity>
    <Entity uid="398249729">
      <Template>nature/crag</Template>
      <Position x="59.25" z="11.25" height="-0.20" scale="1.23"/>
      <Orientation y="-0.288"/>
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
    <Entity uid="400552054">
      <Template>nature/reeds</Template>
      <Position x="54.26" z="87.53" scale="0.91"/>
      <Orientation y="5.951"/>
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
    <Entity uid="400986322">
      <Template>props/pumpkin</Template>
      <Position x="88.20" z="37.00" scale="0.94"/>
      <Orientation y="2.945"/>
    </Entity>
    <Entity uid="401665974">
      <Template>nature/flowers</Template>
      <Position x="72.99" z="63.79" scale="1.07"/>
      <Orientation y="2.148"/>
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
    <Entity uid="402461861">
      <Template>nature/reeds</Template>
      <Position x="94.82" z="76.77" scale="1.16"/>
      <Orientation y="4.432"/>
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
    <Entity uid="405718147">
      <Template>nature/tussock</Template>
      <Position x="80.25" z="85.35" scale="1.40"/>
      <Orientation y="3.421"/>
    </Entity>
    <Entity uid="405850910">
      <Template>nature/crag</Template>
      <Position x="15.25" z="52.00" height="-0.20" scale="1.10"/>
      <Orientation y="2.073"/>
    </Entity>
    <Entity uid="406175295">
      <Template>nature/tussock</Template>
      <Position x="72.98" z="96.66" scale="1.32"/>
      <Orientation y="4.598"/>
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
    <Entity uid="407717374">
      <Template>nature/fern</Template>
      <Position x="80.93" z="100.71" scale="0.89"/>
      <Orientation y="5.247"/>
    </Entity>
    <Entity uid="408270011">
      <Template>nature/bush</Template>
      <Position x="60.00" z="97.68" scale="1.08"/>
      <Orientation y="5.389"/>
    </Entity>
    <Entity uid="408609328">
      <Template>nature/oak</Template>
      <Position x="62.51" z="16.24" scale="1.05"/>
      <Orientation y="3.375"/>
    </Entity>
    <Entity uid="408818777">
      <Template>props/pumpkin</Template>
      <Position x="85.00" z="38.00" scale="1.08"/>
      <Orientation y="5.404"/>
    </Entity>
    <Entity uid="409378854">
      <Template>nature/elm</Template>
      <Position x="67.84" z="76.32" scale="0.98"/>
      <Orientation y="3.204"/>
    </Entity>
    <Entity uid="410254037">
      <Template>nature/pine</Template>
      <Position x="8.82" z="12.18" scale="1.41"/>
      <Orientation y="3.198"/>
    </Entity>
    <Entity uid="411791415">
      <Template>nature/tussock</Template>
      <Position x="60.76" z="74.51" scale="1.29"/>
      <Orientation y="4.502"/>
    </Entity>
    <Entity uid="411918366">
      <Template>nature/fern</Template>
      <Position x="83.03" z="67.98" scale="0.94"/>
      <Orientation y="2.630"/>
    </Entity>
    <Entity uid="412382450">
      <Template>nature/birch</Template>
      <Position x="63.50" z="2.61" scale="1.40"/>
      <Orientation y="6.201"/>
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
    <Entity uid="414009051">
      <Template>nature/pine</Template>
      <Position x="3.69" z="58.36" scale="1.36"/>
      <Orientation y="3.011"/>
    </Entity>
    <Entity uid="414424702">
      <Template>nature/crag</Template>
      <Position x="21.00" z="64.25" height="-0.20" scale="1.01"/>
      <Orientation y="1.453"/>
    </Entity>
    <Entity uid="414718690">
      <Template>nature/bush</Template>
      <Position x="75.45" z="100.71" scale="1.08"/>
      <Orientation y="4.740"/>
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
    <Entity uid="417513111">
      <Template>nature/reeds</Template>
      <Position x="54.48" z="84.97" scale="0.89"/>
      <Orientation y="2.002"/>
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
    <Entity uid="418610895">
      <Template>nature/crag</Template>
      <Position x="13.00" z="45.50" height="-0.20" scale="0.92"/>
      <Orientation y="1.290"/>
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
    <Entity uid="419146027">
      <Template>nature/bush</Template>
      <Position x="104.03" z="43.07" scale="1.48"/>
      <Orientation y="2.988"/>
    </Entity>
    <Entity uid="420297206">
      <Template>nature/crag</Template>
      <Position x="97.25" z="73.50" height="-0.20" scale="0.82"/>
      <Orientation y="4.592"/>
    </Entity>
    <Entity uid="420446710">
      <Template>nature/bush</Template>
      <Position x="81.87" z="68.99" scale="1.06"/>
      <Orientation y="1.704"/>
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
    <Entity uid="422069547">
      <Template>nature/pine</Template>
      <Position x="69.53" z="108.64" scale="1.88"/>
      <Orientation y="5.153"/>
    </Entity>
    <Entity uid="422411211">
      <Template>nature/crag</Template>
      <Position x="24.50" z="14.75" height="-0.20" scale="1.19"/>
      <Orientation y="0.379"/>
    </Entity>
    <Entity uid="422496762">
      <Template>nature/tussock</Template>
      <Position x="70.96" z="75.04" scale="1.18"/>
      <Orientation y="3.696"/>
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
    <Entity uid="424000871">
      <Template>nature/birch</Template>
      <Position x="23.71" z="77.01" scale="1.37"/>
      <Orientation y="3.742"/>
    </Entity>
    <Entity uid="424072513">
      <Template>nature/fern</Template>
      <Position x="86.15" z="74.62" scale="0.90"/>
      <Orientation y="2.307"/>
    </Entity>
    <Entity uid="424249949">
      <Template>nature/birch</Template>
      <Position x="38.22" z="15.33" scale="1.08"/>
      <Orientation y="4.050"/>
    </Entity>
    <Entity uid="424259448" name="Weaver">
      <Template>people/weaver</Template>
      <Position x="45.90" z="42.84"/>
      <Orientation y="2.618"/>
    </Entity>
    <Entity uid="424336919">
      <Template>props/cabbage</Template>
      <Position x="89.57" z="41.00" scale="0.86"/>
      <Orientation y="2.247"/>
    </Entity>
    <Entity uid="424344581">
      <Template>props/wheat</Template>
      <Position x="91.22" z="49.00" scale="1.04"/>
      <Orientation y="0.089"/>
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
    <Entity uid="425776734">
      <Template>nature/tussock</Template>
      <Position x="38.30" z="87.07" scale="1.03"/>
      <Orientation y="5.860"/>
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
    <Entity uid="427913326">
      <Template>nature/pine</Template>
      <Position x="19.70" z="105.12" scale="1.41"/>
      <Orientation y="0.089"/>
    </Entity>
    <Entity uid="428416324">
      <Template>nature/bush</Template>
      <Position x="98.87" z="101.17" scale="1.87"/>
      <Orientation y="4.431"/>
    </Entity>
    <Entity uid="428759158">
      <Template>nature/toadstools</Template>
      <Position x="68.54" z="84.84" scale="1.17"/>
      <Orientation y="1.263"/>
    </Entity>
    <Entity uid="429211798">
      <Template>nature/tussock</Template>
      <Position x="61.19" z="16.90" scale="1.05"/>
      <Orientation y="0.926"/>
    </Entity>
    <Entity uid="429232918">
      <Template>props/wheat</Template>
      <Position x="91.22" z="47.00" scale="1.05"/>
      <Orientation y="4.773"/>
    </Entity>
    <Entity uid="429408602">
      <Template>nature/toadstools</Template>
      <Position x="88.55" z="75.72" scale="1.04"/>
      <Orientation y="2.260"/>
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
    <Entity uid="433639130">
      <Template>props/lamp_post</Template>
      <Position x="49.00" z="54.00"/>
      <Orientation y="3.142"/>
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
    <Entity uid="435924816">
      <Template>props/flower_tub</Template>
      <Position x="46.76" z="45.76"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="437316920">
      <Template>nature/crag</Template>
      <Position x="94.75" z="28.25" height="-0.20" scale="0.98"/>
      <Orientation y="4.773"/>
    </Entity>
    <Entity uid="437499382">
      <Template>actor|props/fireflies.xml</Template>
      <Position x="98.00" z="22.00"/>
      <Orientation y="5.692"/>
    </Entity>
    <Entity uid="437617043">
      <Template>nature/elm</Template>
      <Position x="78.50" z="73.70" scale="1.10"/>
      <Orientation y="1.112"/>
    </Entity>
    <Entity uid="438158993">
      <Template>props/cabbage</Template>
      <Position x="93.00" z="40.00" scale="0.96"/>
      <Orientation y="2.368"/>
    </Entity>
    <Entity uid="438310326">
      <Template>nature/tussock</Template>
      <Position x="75.44" z="25.65" scale="0.96"/>
      <Orientation y="1.046"/>
    </Entity>
    <Entity uid="440134707">
      <Template>nature/elm</Template>
      <Position x="86.93" z="81.34" scale="1.06"/>
      <Orientation y="2.712"/>
    </Entity>
    <Entity uid="440613186">
      <Template>nature/fern</Template>
      <Position x="74.64" z="94.81" scale="1.02"/>
      <Orientation y="0.183"/>
    </Entity>
    <Entity uid="440706200">
      <Template>nature/elm</Template>
      <Position x="81.00" z="49.00"/>
      <Orientation y="56.549"/>
    </Entity>
    <Entity uid="440921962">
      <Template>nature/flowers</Template>
      <Position x="81.49" z="51.37" scale="1.21"/>
      <Orientation y="3.360"/>
    </Entity>
    <Entity uid="441756888">
      <Template>props/wheat</Template>
      <Position x="85.89" z="48.00" scale="1.00"/>
      <Orientation y="2.447"/>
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
    <Entity uid="442151098">
      <Template>nature/fern</Template>
      <Position x="83.45" z="80.85" scale="0.91"/>
      <Orientation y="5.401"/>
    </Entity>
    <Entity uid="442154782">
      <Template>nature/flowers</Template>
      <Position x="22.20" z="76.74" scale="1.29"/>
      <Orientation y="0.070"/>
    </Entity>
    <Entity uid="442180869">
      <Template>props/wheat</Template>
      <Position x="88.56" z="49.00" scale="1.06"/>
      <Orientation y="6.111"/>
    </Entity>
    <Entity uid="442873227">
      <Template>nature/crag</Template>
      <Position x="98.00" z="17.75" height="-0.20" scale="0.99"/>
      <Orientation y="0.388"/>
    </Entity>
    <Entity uid="443542161">
      <Template>props/wheat</Template>
      <Position x="93.00" z="44.00" scale="1.02"/>
      <Orientation y="4.138"/>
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
      <Position x="88.56" z="47.00" scale="1.05"/>
      <Orientation y="4.643"/>
    </Entity>
    <Entity uid="445375403">
      <Template>props/wheat</Template>
      <Position x="85.89" z="46.00" scale="0.85"/>
      <Orientation y="0.169"/>
    </Entity>
    <Entity uid="446444985">
      <Template>nature/fern</Template>
      <Position x="95.41" z="96.96" scale="0.91"/>
      <Orientation y="1.894"/>
    </Entity>
    <Entity uid="446939656">
      <Template>nature/bush</Template>
      <Position x="22.39" z="53.81" scale="1.10"/>
      <Orientation y="2.766"/>
    </Entity>
    <Entity uid="447128519">
      <Template>nature/flowers</Template>
      <Position x="46.93" z="77.49" scale="1.06"/>
      <Orientation y="4.990"/>
    </Entity>
    <Entity uid="448042899">
      <Template>nature/birch</Template>
      <Position x="15.97" z="93.88" scale="1.65"/>
      <Orientation y="3.923"/>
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
    <Entity uid="450395547">
      <Template>nature/pebbles</Template>
      <Position x="29.31" z="72.96" scale="1.11"/>
      <Orientation y="2.864"/>
    </Entity>
    <Entity uid="450990949">
      <Template>nature/flowers</Template>
      <Position x="26.26" z="66.92" scale="1.03"/>
      <Orientation y="0.602"/>
    </Entity>
    <Entity uid="451191040">
      <Template>nature/crag</Template>
      <Position x="19.00" z="57.75" height="-0.20" scale="0.80"/>
      <Orientation y="1.948"/>
    </Entity>
    <Entity uid="451305070">
      <Template>nature/flowers</Template>
      <Position x="34.31" z="88.27" scale="0.97"/>
      <Orientation y="5.327"/>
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
    <Entity uid="452061994">
      <Template>nature/tussock</Template>
      <Position x="83.23" z="83.56" scale="0.88"/>
      <Orientation y="4.148"/>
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
    <Entity uid="453079418">
      <Template>nature/toadstools</Template>
      <Position x="69.62" z="84.97" scale="1.18"/>
      <Orientation y="0.819"/>
    </Entity>
    <Entity uid="453386877">
      <Template>nature/tussock</Template>
      <Position x="17.53" z="51.98" scale="1.19"/>
      <Orientation y="3.433"/>
    </Entity>
    <Entity uid="453492319">
      <Template>nature/crag</Template>
      <Position x="101.50" z="18.50" height="-0.20" scale="1.05"/>
      <Orientation y="5.259"/>
    </Entity>
    <Entity uid="453878152">
      <Template>nature/pine</Template>
      <Position x="102.17" z="71.67" scale="1.60"/>
      <Orientation y="6.168"/>
    </Entity>
    <Entity uid="454301066">
      <Template>props/wheat</Template>
      <Position x="87.67" z="48.00" scale="1.15"/>
      <Orientation y="1.740"/>
    </Entity>
    <Entity uid="455643501">
      <Template>nature/tussock</Template>
      <Position x="54.84" z="96.25" scale="1.06"/>
      <Orientation y="4.833"/>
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
    <Entity uid="456630920">
      <Template>nature/fern</Template>
      <Position x="93.34" z="71.02" scale="1.00"/>
      <Orientation y="4.296"/>
    </Entity>
    <Entity uid="456761970">
      <Template>nature/pebbles</Template>
      <Position x="33.84" z="70.48" scale="1.37"/>
      <Orientation y="5.761"/>
    </Entity>
    <Entity uid="457461313">
      <Template>nature/tussock</Template>
      <Position x="89.90" z="68.65" scale="0.86"/>
      <Orientation y="5.167"/>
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
    <Entity uid="458331262">
      <Template>nature/crag</Template>
      <Position x="96.25" z="70.25" height="-0.20" scale="1.19"/>
      <Orientation y="5.614"/>
    </Entity>
    <Entity uid="458524093">
      <Template>nature/bush</Template>
      <Position x="76.46" z="16.71" scale="1.15"/>
      <Orientation y="4.518"/>
    </Entity>
    <Entity uid="458727256">
      <Template>nature/bush</Template>
      <Position x="17.28" z="48.61" scale="0.93"/>
      <Orientation y="3.480"/>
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
    <Entity uid="461265025">
      <Template>nature/pine</Template>
      <Position x="23.56" z="20.01" scale="1.36"/>
      <Orientation y="1.872"/>
    </Entity>
    <Entity uid="461297406">
      <Template>nature/tussock</Template>
      <Position x="58.85" z="99.76" scale="1.40"/>
      <Orientation y="1.318"/>
    </Entity>
    <Entity uid="461554870">
      <Template>nature/pine</Template>
      <Position x="43.08" z="14.63" scale="1.18"/>
      <Orientation y="1.458"/>
    </Entity>
    <Entity uid="462069373">
      <Template>nature/birch</Template>
      <Position x="79.27" z="98.81" scale="1.07"/>
      <Orientation y="0.569"/>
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
    <Entity uid="463762420">
      <Template>nature/reeds</Template>
      <Position x="95.56" z="75.70" scale="1.16"/>
      <Orientation y="3.037"/>
    </Entity>
    <Entity uid="463796266">
      <Template>nature/flowers</Template>
      <Position x="78.64" z="64.93" scale="1.00"/>
      <Orientation y="4.004"/>
    </Entity>
    <Entity uid="463869125">
      <Template>nature/crag</Template>
      <Position x="50.25" z="98.75" height="-0.20" scale="0.98"/>
      <Orientation y="2.308"/>
    </Entity>
    <Entity uid="464687492">
      <Template>nature/flowers</Template>
      <Position x="92.38" z="29.32" scale="1.30"/>
      <Orientation y="1.634"/>
    </Entity>
    <Entity uid="465419661">
      <Template>nature/reeds</Template>
      <Position x="93.94" z="91.33" scale="1.19"/>
      <Orientation y="5.497"/>
    </Entity>
    <Entity uid="465564383">
      <Template>nature/pebbles</Template>
      <Position x="36.63" z="34.82" scale="2.20"/>
      <Orientation y="2.388"/>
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
    <Entity uid="466180897">
      <Template>nature/crag</Template>
      <Position x="69.75" z="11.75" height="-0.20" scale="0.86"/>
      <Orientation y="5.954"/>
    </Entity>
    <Entity uid="466315897">
      <Template>props/wheat</Template>
      <Position x="87.67" z="46.00" scale="0.86"/>
      <Orientation y="3.666"/>
    </Entity>
    <Entity uid="466850783">
      <Template>nature/tussock</Template>
      <Position x="78.53" z="78.86" scale="0.88"/>
      <Orientation y="6.038"/>
    </Entity>
    <Entity uid="466925498">
      <Template>nature/flowers</Template>
      <Position x="52.27" z="68.68" scale="1.21"/>
      <Orientation y="3.896"/>
    </Entity>
    <Entity uid="467351264">
      <Template>nature/fern</Template>
      <Position x="78.37" z="84.13" scale="0.91"/>
      <Orientation y="4.389"/>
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
    <Entity uid="469179163">
      <Template>nature/pine</Template>
      <Position x="13.53" z="82.28" scale="1.89"/>
      <Orientation y="0.532"/>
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
    <Entity uid="469509781">
      <Template>nature/maple</Template>
      <Position x="79.03" z="95.01" scale="0.95"/>
      <Orientation y="5.099"/>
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
    <Entity uid="470261409">
      <Template>nature/fern</Template>
      <Position x="45.89" z="93.65" scale="0.95"/>
      <Orientation y="3.101"/>
    </Entity>
    <Entity uid="471058734">
      <Template>nature/flowers</Template>
      <Position x="66.36" z="74.33" scale="1.26"/>
      <Orientation y="3.460"/>
    </Entity>
    <Entity uid="471208988">
      <Template>nature/elm</Template>
      <Position x="74.84" z="76.29" scale="0.99"/>
      <Orientation y="2.732"/>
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
      <Position x="85.00" z="48.00" scale="1.07"/>
      <Orientation y="6.225"/>
    </Entity>
    <Entity uid="473636589">
      <Template>nature/crag</Template>
      <Position x="36.75" z="94.75" height="-0.20" scale="0.92"/>
      <Orientation y="2.734"/>
    </Entity>
    <Entity uid="473699564">
      <Template>cave/standing_torch</Template>
      <Position x="89.00" z="96.90"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="474096344">
      <Template>nature/reeds</Template>
      <Position x="53.58" z="88.97" scale="0.95"/>
      <Orientation y="1.545"/>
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
    <Entity uid="475107064">
      <Template>nature/flowers</Template>
      <Position x="72.10" z="68.34" scale="1.29"/>
      <Orientation y="1.027"/>
    </Entity>
    <Entity uid="475372529">
      <Template>props/wheat</Template>
      <Position x="90.33" z="49.00" scale="0.89"/>
      <Orientation y="5.600"/>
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
      <Position x="86.78" z="45.00" scale="0.96"/>
      <Orientation y="3.599"/>
    </Entity>
    <Entity uid="476190346">
      <Template>nature/toadstools</Template>
      <Position x="70.85" z="79.37" scale="1.04"/>
      <Orientation y="3.839"/>
    </Entity>
    <Entity uid="477296133">
      <Template>nature/flowers</Template>
      <Position x="45.64" z="64.44" scale="1.11"/>
      <Orientation y="4.378"/>
    </Entity>
    <Entity uid="477740418">
      <Template>nature/fern</Template>
      <Position x="90.44" z="99.20" scale="0.89"/>
      <Orientation y="2.710"/>
    </Entity>
    <Entity uid="478868258">
      <Template>props/wheat</Template>
      <Position x="90.33" z="47.00" scale="0.91"/>
      <Orientation y="3.217"/>
    </Entity>
    <Entity uid="479037991">
      <Template>nature/oak</Template>
      <Position x="24.00" z="30.50"/>
      <Orientation y="0.089"/>
    </Entity>
    <Entity uid="479369168">
      <Template>nature/flowers</Template>
      <Position x="39.37" z="27.08" scale="1.25"/>
      <Orientation y="5.806"/>
    </Entity>
    <Entity uid="481334451">
      <Template>nature/bush</Template>
      <Position x="25.36" z="84.99" scale="1.13"/>
      <Orientation y="0.753"/>
    </Entity>
    <Entity uid="481482155">
      <Template>nature/bush</Template>
      <Position x="17.73" z="32.90" scale="1.02"/>
      <Orientation y="1.253"/>
    </Entity>
    <Entity uid="481916174">
      <Template>nature/fern</Template>
      <Position x="56.32" z="97.22" scale="1.12"/>
      <Orientation y="4.643"/>
    </Entity>
    <Entity uid="482772785">
      <Template>props/wheat</Template>
      <Position x="89.44" z="44.00" scale="1.09"/>
      <Orientation y="4.512"/>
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
    <Entity uid="483889817">
      <Template>nature/bush</Template>
      <Position x="24.75" z="70.75" scale="0.90"/>
      <Orientation y="6.268"/>
    </Entity>
    <Entity uid="484003812">
      <Template>nature/reeds</Template>
      <Position x="36.25" z="33.42" scale="0.91"/>
      <Orientation y="5.889"/>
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
    <Entity uid="485728022">
      <Template>nature/fern</Template>
      <Position x="46.02" z="86.94" scale="0.93"/>
      <Orientation y="3.349"/>
    </Entity>
    <Entity uid="485918093">
      <Template>props/wheat</Template>
      <Position x="85.00" z="46.00" scale="1.12"/>
      <Orientation y="3.356"/>
    </Entity>
    <Entity uid="486007730">
      <Template>nature/reeds</Template>
      <Position x="88.38" z="88.47" scale="0.98"/>
      <Orientation y="6.109"/>
    </Entity>
    <Entity uid="486187565">
      <Template>nature/bush</Template>
      <Position x="48.12" z="16.40" scale="0.87"/>
      <Orientation y="5.203"/>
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
    <Entity uid="487727176">
      <Template>nature/reeds</Template>
      <Position x="90.11" z="81.44" scale="1.18"/>
      <Orientation y="0.600"/>
    </Entity>
    <Entity uid="487887942">
      <Template>nature/tussock</Template>
      <Position x="79.34" z="100.42" scale="1.26"/>
      <Orientation y="3.430"/>
    </Entity>
    <Entity uid="488293539">
      <Template>nature/fern</Template>
      <Position x="79.45" z="92.34" scale="1.09"/>
      <Orientation y="3.035"/>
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
    <Entity uid="490527291">
      <Template>nature/crag</Template>
      <Position x="35.75" z="12.00" height="-0.20" scale="0.95"/>
      <Orientation y="0.383"/>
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
    <Entity uid="491142154">
      <Template>nature/fern</Template>
      <Position x="87.33" z="73.84" scale="0.90"/>
      <Orientation y="2.993"/>
    </Entity>
    <Entity uid="491144182">
      <Template>nature/crag</Template>
      <Position x="82.25" z="102.75" height="-0.20" scale="0.92"/>
      <Orientation y="3.119"/>
    </Entity>
    <Entity uid="491762909">
      <Template>nature/tussock</Template>
      <Position x="66.77" z="68.41" scale="0.95"/>
      <Orientation y="3.133"/>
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
    <Entity uid="493568544">
      <Template>nature/tussock</Template>
      <Position x="45.03" z="69.76" scale="1.15"/>
      <Orientation y="4.589"/>
    </Entity>
    <Entity uid="494399428">
      <Template>nature/tussock</Template>
      <Position x="44.88" z="14.62" scale="1.00"/>
      <Orientation y="0.734"/>
    </Entity>
    <Entity uid="494509248">
      <Template>props/cabbage</Template>
      <Position x="87.29" z="41.00" scale="1.04"/>
      <Orientation y="0.785"/>
    </Entity>
    <Entity uid="494789653">
      <Template>nature/elm</Template>
      <Position x="27.50" z="50.00"/>
      <Orientation y="19.199"/>
    </Entity>
    <Entity uid="494948191">
      <Template>nature/elm</Template>
      <Position x="77.11" z="91.08" scale="0.93"/>
      <Orientation y="1.373"/>
    </Entity>
    <Entity uid="495221537">
      <Template>nature/bush</Template>
      <Position x="19.67" z="51.30" scale="0.91"/>
      <Orientation y="0.673"/>
    </Entity>
    <Entity uid="495619577">
      <Template>nature/pine</Template>
      <Position x="8.16" z="48.07" scale="1.32"/>
      <Orientation y="3.424"/>
    </Entity>
    <Entity uid="495734390">
      <Template>nature/crag</Template>
      <Position x="27.75" z="13.50" height="-0.20" scale="0.80"/>
      <Orientation y="0.562"/>
    </Entity>
    <Entity uid="496013033">
      <Template>nature/flowers</Template>
      <Position x="22.82" z="68.45" scale="1.20"/>
      <Orientation y="4.177"/>
    </Entity>
    <Entity uid="496159865">
      <Template>nature/tussock</Template>
      <Position x="72.39" z="56.80" scale="1.31"/>
      <Orientation y="6.105"/>
    </Entity>
    <Entity uid="496465727">
      <Template>nature/pine</Template>
      <Position x="67.88" z="113.86" scale="1.69"/>
      <Orientation y="0.796"/>
    </Entity>
    <Entity uid="496533231">
      <Template>props/cabbage</Template>
      <Position x="90.71" z="40.00" scale="0.93"/>
      <Orientation y="4.041"/>
    </Entity>
    <Entity uid="497477259">
      <Template>nature/tussock</Template>
      <Position x="47.97" z="55.40" scale="1.21"/>
      <Orientation y="4.316"/>
    </Entity>
    <Entity uid="497515926">
      <Template>nature/crag</Template>
      <Position x="103.25" z="21.50" height="-0.20" scale="0.83"/>
      <Orientation y="4.332"/>
    </Entity>
    <Entity uid="498230634">
      <Template>nature/tussock</Template>
      <Position x="48.85" z="53.30" scale="1.33"/>
      <Orientation y="4.984"/>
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
    <Entity uid="499554017">
      <Template>nature/bush</Template>
      <Position x="57.06" z="99.32" scale="1.20"/>
      <Orientation y="0.644"/>
    </Entity>
    <Entity uid="499714091">
      <Template>nature/flowers</Template>
      <Position x="27.61" z="65.53" scale="1.14"/>
      <Orientation y="4.450"/>
    </Entity>
    <Entity uid="500092720">
      <Template>nature/bush</Template>
      <Position x="15.56" z="58.59" scale="1.80"/>
      <Orientation y="4.064"/>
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
      <Position x="86.14" z="41.00" scale="1.07"/>
      <Orientation y="4.491"/>
    </Entity>
    <Entity uid="501613274">
      <Template>nature/tussock</Template>
      <Position x="91.04" z="96.35" scale="1.38"/>
      <Orientation y="0.967"/>
    </Entity>
    <Entity uid="501783458">
      <Template>nature/reeds</Template>
      <Position x="96.13" z="78.76" scale="0.98"/>
      <Orientation y="4.083"/>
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
    <Entity uid="503206231">
      <Template>nature/fern</Template>
      <Position x="68.82" z="71.43" scale="1.01"/>
      <Orientation y="5.168"/>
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
    <Entity uid="504426451">
      <Template>nature/toadstools</Template>
      <Position x="67.34" z="101.76" scale="1.07"/>
      <Orientation y="5.184"/>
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
    <Entity uid="507495106">
      <Template>nature/bush</Template>
      <Position x="16.81" z="42.13" scale="1.20"/>
      <Orientation y="5.529"/>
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
    <Entity uid="507971229">
      <Template>nature/crag</Template>
      <Position x="101.25" z="43.75" height="-0.20" scale="0.96"/>
      <Orientation y="4.327"/>
    </Entity>
    <Entity uid="507976657">
      <Template>nature/flowers</Template>
      <Position x="21.34" z="56.32" scale="0.91"/>
      <Orientation y="1.067"/>
    </Entity>
    <Entity uid="508033958">
      <Template>nature/fern</Template>
      <Position x="70.02" z="103.07" scale="1.19"/>
      <Orientation y="0.777"/>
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
      <Orientation y="5.758"/>
    </Entity>
    <Entity uid="509565181">
      <Template>nature/bush</Template>
      <Position x="89.75" z="13.01" scale="1.54"/>
      <Orientation y="5.056"/>
    </Entity>
    <Entity uid="509745994">
      <Template>nature/flowers</Template>
      <Position x="37.06" z="27.54" scale="1.10"/>
      <Orientation y="0.327"/>
    </Entity>
    <Entity uid="510067928">
      <Template>nature/tussock</Template>
      <Position x="62.73" z="69.24" scale="1.13"/>
      <Orientation y="2.938"/>
    </Entity>
    <Entity uid="510278627">
      <Template>nature/pine</Template>
      <Position x="108.29" z="23.76" scale="1.74"/>
      <Orientation y="1.559"/>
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
    <Entity uid="511502850">
      <Template>nature/flowers</Template>
      <Position x="83.06" z="50.66" scale="0.95"/>
      <Orientation y="3.567"/>
    </Entity>
    <Entity uid="511503892">
      <Template>nature/toadstools</Template>
      <Position x="75.31" z="92.05" scale="0.95"/>
      <Orientation y="3.073"/>
    </Entity>
    <Entity uid="511843066">
      <Template>nature/tussock</Template>
      <Position x="64.57" z="72.59" scale="1.16"/>
      <Orientation y="0.429"/>
    </Entity>
    <Entity uid="511880306">
      <Template>nature/pine</Template>
      <Position x="24.82" z="66.69" scale="1.32"/>
      <Orientation y="2.061"/>
    </Entity>
    <Entity uid="512692361" name="ChestVillage">
      <Template>logic/marker</Template>
      <Position x="99.80" z="22.00"/>
      <Orientation y="4.887"/>
    </Entity>
    <Entity uid="513046268">
      <Template>nature/crag</Template>
      <Position x="97.75" z="97.25" height="-0.20" scale="1.21"/>
      <Orientation y="4.257"/>
    </Entity>
    <Entity uid="513321919">
      <Template>nature/flowers</Template>
      <Position x="26.18" z="72.01" scale="1.24"/>
      <Orientation y="6.101"/>
    </Entity>
    <Entity uid="513452192">
      <Template>nature/mountain</Template>
      <Position x="22.00" z="100.90" height="-9.28" scale="1.19"/>
      <Orientation y="5.585"/>
    </Entity>
    <Entity uid="513952387">
      <Template>nature/tussock</Template>
      <Position x="66.50" z="73.43" scale="0.95"/>
      <Orientation y="4.750"/>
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
    <Entity uid="515956073">
      <Template>nature/reeds</Template>
      <Position x="88.59" z="84.39" scale="1.13"/>
      <Orientation y="5.258"/>
    </Entity>
    <Entity uid="516611359">
      <Template>nature/fern</Template>
      <Position x="85.31" z="71.24" scale="1.06"/>
      <Orientation y="4.305"/>
    </Entity>
    <Entity uid="517311070">
      <Template>nature/fern</Template>
      <Position x="74.34" z="102.15" scale="0.92"/>
      <Orientation y="3.863"/>
    </Entity>
    <Entity uid="517418664">
      <Template>nature/birch</Template>
      <Position x="23.04" z="55.96" scale="1.23"/>
      <Orientation y="5.440"/>
    </Entity>
    <Entity uid="517773667">
      <Template>nature/pine</Template>
      <Position x="4.88" z="114.80" scale="1.27"/>
      <Orientation y="2.359"/>
    </Entity>
    <Entity uid="517884689">
      <Template>nature/crag</Template>
      <Position x="22.00" z="89.25" height="-0.20" scale="1.07"/>
      <Orientation y="1.659"/>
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
    <Entity uid="518763564">
      <Template>nature/birch</Template>
      <Position x="42.92" z="5.57" scale="1.56"/>
      <Orientation y="1.351"/>
    </Entity>
    <Entity uid="519100576">
      <Template>nature/tussock</Template>
      <Position x="89.29" z="30.76" scale="1.32"/>
      <Orientation y="4.729"/>
    </Entity>
    <Entity uid="519680458">
      <Template>nature/pine</Template>
      <Position x="11.27" z="71.52" scale="1.29"/>
      <Orientation y="2.642"/>
    </Entity>
    <Entity uid="520331410">
      <Template>nature/bush</Template>
      <Position x="55.16" z="105.00" scale="1.79"/>
      <Orientation y="6.163"/>
    </Entity>
    <Entity uid="520773117">
      <Template>nature/flowers</Template>
      <Position x="64.12" z="56.41" scale="0.93"/>
      <Orientation y="5.323"/>
    </Entity>
    <Entity uid="521222221">
      <Template>nature/tussock</Template>
      <Position x="77.48" z="96.21" scale="0.90"/>
      <Orientation y="1.326"/>
    </Entity>
    <Entity uid="521665768">
      <Template>nature/tussock</Template>
      <Position x="45.87" z="83.52" scale="0.89"/>
      <Orientation y="2.898"/>
    </Entity>
    <Entity uid="522397443">
      <Template>nature/tussock</Template>
      <Position x="59.00" z="86.06" scale="1.11"/>
      <Orientation y="1.014"/>
    </Entity>
    <Entity uid="522409970">
      <Template>nature/bush</Template>
      <Position x="99.49" z="30.94" scale="1.23"/>
      <Orientation y="4.563"/>
    </Entity>
    <Entity uid="522619229">
      <Template>props/stone_wall</Template>
      <Position x="65.00" z="61.58" scale="0.97"/>
      <Orientation y="3.082"/>
    </Entity>
    <Entity uid="523101444">
      <Template>nature/pine</Template>
      <Position x="2.72" z="103.63" scale="1.90"/>
      <Orientation y="5.737"/>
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
    <Entity uid="526565012">
      <Template>nature/flowers</Template>
      <Position x="36.13" z="86.71" scale="0.94"/>
      <Orientation y="0.970"/>
    </Entity>
    <Entity uid="527469221">
      <Template>props/wheat</Template>
      <Position x="92.11" z="44.00" scale="0.93"/>
      <Orientation y="4.319"/>
    </Entity>
    <Entity uid="527554345">
      <Template>nature/crag</Template>
      <Position x="12.50" z="42.00" height="-0.20" scale="1.05"/>
      <Orientation y="1.299"/>
    </Entity>
    <Entity uid="527825129">
      <Template>nature/oak</Template>
      <Position x="36.41" z="90.52" scale="1.26"/>
      <Orientation y="4.601"/>
    </Entity>
    <Entity uid="527832418">
      <Template>nature/crag</Template>
      <Position x="98.75" z="94.00" height="-0.20" scale="1.13"/>
      <Orientation y="4.889"/>
    </Entity>
    <Entity uid="527862743">
      <Template>nature/flowers</Template>
      <Position x="64.56" z="36.27" scale="1.07"/>
      <Orientation y="5.574"/>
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
    <Entity uid="529115859">
      <Template>nature/tussock</Template>
      <Position x="89.08" z="91.89" scale="1.15"/>
      <Orientation y="0.809"/>
    </Entity>
    <Entity uid="529228511">
      <Template>nature/bush</Template>
      <Position x="46.07" z="92.62" scale="1.01"/>
      <Orientation y="3.249"/>
    </Entity>
    <Entity uid="531312263">
      <Template>props/fence</Template>
      <Position x="23.68" z="60.15" scale="1.08"/>
      <Orientation y="6.251"/>
    </Entity>
    <Entity uid="531899452">
      <Template>nature/flowers</Template>
      <Position x="94.12" z="33.85" scale="1.09"/>
      <Orientation y="2.835"/>
    </Entity>
    <Entity uid="532143440">
      <Template>nature/flowers</Template>
      <Position x="43.21" z="30.31" scale="1.11"/>
      <Orientation y="4.037"/>
    </Entity>
    <Entity uid="532248420">
      <Template>nature/tussock</Template>
      <Position x="63.08" z="63.22" scale="1.38"/>
      <Orientation y="6.146"/>
    </Entity>
    <Entity uid="532349114">
      <Template>nature/crag</Template>
      <Position x="19.50" z="75.25" height="-0.20" scale="1.20"/>
      <Orientation y="1.852"/>
    </Entity>
    <Entity uid="532458082">
      <Template>nature/crag</Template>
      <Position x="47.25" z="97.00" height="-0.20" scale="1.21"/>
      <Orientation y="2.280"/>
    </Entity>
    <Entity uid="532614067">
      <Template>nature/oak</Template>
      <Position x="54.35" z="15.82" scale="1.09"/>
      <Orientation y="1.791"/>
    </Entity>
    <Entity uid="532999533">
      <Template>nature/tussock</Template>
      <Position x="26.03" z="40.19" scale="1.21"/>
      <Orientation y="5.662"/>
    </Entity>
    <Entity uid="533317577">
      <Template>nature/pine</Template>
      <Position x="13.06" z="100.76" scale="1.55"/>
      <Orientation y="5.615"/>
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
    <Entity uid="534925916">
      <Template>nature/flowers</Template>
      <Position x="26.46" z="85.77" scale="1.23"/>
      <Orientation y="4.254"/>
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
  </Entities>
  <Paths>
    <Path name="Intro" timescale="1">
      <Node deltatime="0"><Position x="80.00" y="25.00" z="84.00"/><Target x="71.00" y="13.40" z="39.00"/></Node>
      <Node deltatime="3"><Position x="80.00" y="19.00" z="60.00"/><Target x="71.00" y="13.40" z="39.00"/></Node>
      <Node deltatime="2.5"><Position x="79.00" y="13.90" z="42.00"/><Target x="71.00" y="13.40" z="39.00"/></Node>
      <Node deltatime="1.5"><Position x="71.00" y="13.40" z="30.00"/><Target x="71.00" y="13.40" z="39.00"/></Node>
      <Node deltatime="2"><Position x="50.00" y="15.00" z="29.00"/><Target x="62.00" y="10.00" z="39.00"/></Node>
      <Node deltatime="1.8"><Position x="25.00" y="12.00" z="34.00"/><Target x="45.00" y="8.00" z="37.00"/></Node>
      <Node deltatime="1.7"><Position x="18.90" y="9.80" z="37.00"/><Target x="24.50" y="7.50" z="37.00"/></Node>
    </Path>
    <Path name="Ending" timescale="1">
      <Node deltatime="0"><Position x="76.42" y="13.60" z="38.04"/><Target x="71.00" y="13.37" z="39.00"/></Node>
      <Node deltatime="2"><Position x="75.31" y="13.80" z="33.48"/><Target x="71.00" y="13.34" z="39.00"/></Node>
      <Node deltatime="2"><Position x="70.30" y="14.60" z="29.02"/><Target x="71.00" y="13.22" z="39.00"/></Node>
      <Node deltatime="2"><Position x="60.21" y="16.40" z="28.58"/><Target x="71.00" y="12.95" z="39.00"/></Node>
      <Node deltatime="2"><Position x="49.01" y="19.40" z="38.23"/><Target x="71.00" y="12.50" z="39.00"/></Node>
      <Node deltatime="2"><Position x="48.78" y="22.40" z="57.64"/><Target x="71.00" y="12.05" z="39.00"/></Node>
      <Node deltatime="2"><Position x="65.99" y="25.40" z="74.65"/><Target x="71.00" y="11.60" z="39.00"/></Node>
    </Path>
  </Paths>
</Scenario>
