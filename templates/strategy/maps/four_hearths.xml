<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="192" tilesz="192" tilesize="1" texels="4" minheight="-32" maxheight="96">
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
    <SunColor r="0.74" g="0.71" b="0.62"/>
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
    <Position x="40.0" y="38" z="8.0"/>
    <Rotation angle="0"/>
    <Declination angle="0.85"/>
  </Camera>
  <ScriptSettings><![CDATA[{"Name": "Four Hearths", "Description": "Four valleys open on a mountain lake. The richest mines lie on its island, in reach of everyone.", "PlayerData": [{"Name": "Blue", "Color": {"r": 52, "g": 104, "b": 214}}, {"Name": "Red", "Color": {"r": 206, "g": 56, "b": 48}}, {"Name": "Gold", "Color": {"r": 236, "g": 186, "b": 50}}, {"Name": "Violet", "Color": {"r": 142, "g": 78, "b": 196}}]}]]></ScriptSettings>
  <Entities>
    <Entity uid="199058">
      <Template>structures/town_hall</Template>
      <Player>1</Player>
      <Position x="40.00" z="40.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="1036591">
      <Template>structures/town_hall</Template>
      <Player>2</Player>
      <Position x="152.00" z="152.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="1149517">
      <Template>structures/town_hall</Template>
      <Player>3</Player>
      <Position x="152.00" z="40.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="1920322">
      <Template>structures/town_hall</Template>
      <Player>4</Player>
      <Position x="40.00" z="152.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="4599516">
      <Template>props/well</Template>
      <Position x="48.50" z="43.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="4602201">
      <Template>props/well</Template>
      <Position x="143.50" z="148.50"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="5484017">
      <Template>props/well</Template>
      <Position x="148.50" z="48.50"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="5662963">
      <Template>props/well</Template>
      <Position x="43.50" z="143.50"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="6683670">
      <Template>props/barrel</Template>
      <Position x="33.60" z="43.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="7172196">
      <Template>props/barrel</Template>
      <Position x="158.40" z="149.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="7939241">
      <Template>props/barrel</Template>
      <Position x="149.00" z="33.60"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="8240697">
      <Template>props/barrel</Template>
      <Position x="43.00" z="158.40"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="8864898">
      <Template>props/barrel</Template>
      <Position x="33.40" z="44.00"/>
      <Orientation y="0.873"/>
    </Entity>
    <Entity uid="9033269">
      <Template>props/barrel</Template>
      <Position x="158.60" z="148.00"/>
      <Orientation y="-2.269"/>
    </Entity>
    <Entity uid="9373186">
      <Template>props/barrel</Template>
      <Position x="148.00" z="33.40"/>
      <Orientation y="-0.698"/>
    </Entity>
    <Entity uid="9911566">
      <Template>props/barrel</Template>
      <Position x="44.00" z="158.60"/>
      <Orientation y="-3.840"/>
    </Entity>
    <Entity uid="10425826">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="36.80" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="10747207">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="38.40" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="11446082">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="40.00" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="11731901">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="41.60" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="13112412">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="43.20" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="15999588">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="148.80" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="16586040">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="150.40" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="17027133">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="152.00" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="17366250">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="153.60" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="17825030">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="155.20" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="17887363">
      <Template>units/worker</Template>
      <Player>3</Player>
      <Position x="148.80" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="18028467">
      <Template>units/worker</Template>
      <Player>3</Player>
      <Position x="150.40" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="18383447">
      <Template>units/worker</Template>
      <Player>3</Player>
      <Position x="152.00" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="18387238">
      <Template>units/worker</Template>
      <Player>3</Player>
      <Position x="153.60" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="19619428">
      <Template>units/worker</Template>
      <Player>3</Player>
      <Position x="155.20" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="20106602">
      <Template>units/worker</Template>
      <Player>4</Player>
      <Position x="36.80" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="20856094">
      <Template>units/worker</Template>
      <Player>4</Player>
      <Position x="38.40" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="21003396">
      <Template>units/worker</Template>
      <Player>4</Player>
      <Position x="40.00" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="21930687">
      <Template>units/worker</Template>
      <Player>4</Player>
      <Position x="41.60" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="22203080">
      <Template>units/worker</Template>
      <Player>4</Player>
      <Position x="43.20" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="23739709">
      <Template>nature/gold_mine</Template>
      <Position x="25.00" z="32.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24646276">
      <Template>nature/gold_mine</Template>
      <Position x="167.00" z="160.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="24831625">
      <Template>nature/gold_mine</Template>
      <Position x="160.00" z="25.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="25062324">
      <Template>nature/gold_mine</Template>
      <Position x="32.00" z="167.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="25894872">
      <Template>nature/bush</Template>
      <Position x="28.30" z="34.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="27747907">
      <Template>nature/bush</Template>
      <Position x="163.70" z="157.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="27869984">
      <Template>nature/bush</Template>
      <Position x="157.74" z="28.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="28014876">
      <Template>nature/bush</Template>
      <Position x="34.26" z="163.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="29311515">
      <Template>nature/bush</Template>
      <Position x="22.05" z="34.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="30654246">
      <Template>nature/bush</Template>
      <Position x="169.95" z="157.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="31025120">
      <Template>nature/bush</Template>
      <Position x="157.30" z="22.05"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="31330031">
      <Template>nature/bush</Template>
      <Position x="34.70" z="169.95"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="31866967">
      <Template>props/crates</Template>
      <Position x="20.80" z="32.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="32009835">
      <Template>props/crates</Template>
      <Position x="171.20" z="159.50"/>
      <Orientation y="-2.793"/>
    </Entity>
    <Entity uid="32140906">
      <Template>props/crates</Template>
      <Position x="159.50" z="20.80"/>
      <Orientation y="-1.222"/>
    </Entity>
    <Entity uid="33356630">
      <Template>props/crates</Template>
      <Position x="32.50" z="171.20"/>
      <Orientation y="-4.363"/>
    </Entity>
    <Entity uid="33408976">
      <Template>nature/gold_mine</Template>
      <Position x="70.00" z="26.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="33454505">
      <Template>nature/gold_mine</Template>
      <Position x="122.00" z="166.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="34392559">
      <Template>nature/gold_mine</Template>
      <Position x="166.00" z="70.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="34606910">
      <Template>nature/gold_mine</Template>
      <Position x="26.00" z="122.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="35761587">
      <Template>nature/bush</Template>
      <Position x="73.30" z="28.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="36181422">
      <Template>nature/bush</Template>
      <Position x="118.70" z="163.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="36544452">
      <Template>nature/bush</Template>
      <Position x="163.74" z="73.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="37291084">
      <Template>nature/bush</Template>
      <Position x="28.26" z="118.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="37500890">
      <Template>nature/bush</Template>
      <Position x="67.05" z="28.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="37733273">
      <Template>nature/bush</Template>
      <Position x="124.95" z="163.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="37823018">
      <Template>nature/bush</Template>
      <Position x="163.30" z="67.05"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="38185466">
      <Template>nature/bush</Template>
      <Position x="28.70" z="124.95"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="39080112">
      <Template>props/crates</Template>
      <Position x="65.80" z="26.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="39142677">
      <Template>props/crates</Template>
      <Position x="126.20" z="165.50"/>
      <Orientation y="-2.793"/>
    </Entity>
    <Entity uid="39467957">
      <Template>props/crates</Template>
      <Position x="165.50" z="65.80"/>
      <Orientation y="-1.222"/>
    </Entity>
    <Entity uid="41173460">
      <Template>props/crates</Template>
      <Position x="26.50" z="126.20"/>
      <Orientation y="-4.363"/>
    </Entity>
    <Entity uid="41462453">
      <Template>nature/gold_mine</Template>
      <Position x="96.00" z="89.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="41642755">
      <Template>nature/gold_mine</Template>
      <Position x="96.00" z="103.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="42889243">
      <Template>nature/gold_mine</Template>
      <Position x="103.00" z="96.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="42982668">
      <Template>nature/gold_mine</Template>
      <Position x="89.00" z="96.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="43974379">
      <Template>nature/bush</Template>
      <Position x="99.30" z="91.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="44044934">
      <Template>nature/bush</Template>
      <Position x="92.70" z="100.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="44375048">
      <Template>nature/bush</Template>
      <Position x="100.74" z="99.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="45451846">
      <Template>nature/bush</Template>
      <Position x="91.26" z="92.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="45719643">
      <Template>nature/bush</Template>
      <Position x="93.05" z="91.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="45918325">
      <Template>nature/bush</Template>
      <Position x="98.95" z="100.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="46038886">
      <Template>nature/bush</Template>
      <Position x="100.30" z="93.05"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="46257248">
      <Template>nature/bush</Template>
      <Position x="91.70" z="98.95"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="47019508">
      <Template>props/crates</Template>
      <Position x="91.80" z="89.50"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="47229700">
      <Template>props/crates</Template>
      <Position x="100.20" z="102.50"/>
      <Orientation y="-2.793"/>
    </Entity>
    <Entity uid="48251576">
      <Template>props/crates</Template>
      <Position x="102.50" z="91.80"/>
      <Orientation y="-1.222"/>
    </Entity>
    <Entity uid="48874710">
      <Template>props/crates</Template>
      <Position x="89.50" z="100.20"/>
      <Orientation y="-4.363"/>
    </Entity>
    <Entity uid="49648271">
      <Template>props/campfire</Template>
      <Position x="80.00" z="60.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="49713070">
      <Template>props/campfire</Template>
      <Position x="112.00" z="132.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="50007533">
      <Template>props/campfire</Template>
      <Position x="132.00" z="80.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="50291258">
      <Template>props/campfire</Template>
      <Position x="60.00" z="112.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="50416940">
      <Template>props/cart</Template>
      <Position x="83.40" z="61.50"/>
      <Orientation y="2.269"/>
    </Entity>
    <Entity uid="51180390">
      <Template>props/cart</Template>
      <Position x="108.60" z="130.50"/>
      <Orientation y="-0.873"/>
    </Entity>
    <Entity uid="52162110">
      <Template>props/cart</Template>
      <Position x="130.50" z="83.40"/>
      <Orientation y="0.698"/>
    </Entity>
    <Entity uid="52423314">
      <Template>props/cart</Template>
      <Position x="61.50" z="108.60"/>
      <Orientation y="-2.443"/>
    </Entity>
    <Entity uid="52966566">
      <Template>props/log_pile</Template>
      <Position x="77.20" z="61.60"/>
      <Orientation y="0.698"/>
    </Entity>
    <Entity uid="53625224">
      <Template>props/log_pile</Template>
      <Position x="114.80" z="130.40"/>
      <Orientation y="-2.443"/>
    </Entity>
    <Entity uid="53751711">
      <Template>props/log_pile</Template>
      <Position x="130.40" z="77.20"/>
      <Orientation y="-0.873"/>
    </Entity>
    <Entity uid="53831225">
      <Template>props/log_pile</Template>
      <Position x="61.60" z="114.80"/>
      <Orientation y="-4.014"/>
    </Entity>
    <Entity uid="54651814">
      <Template>props/barrel</Template>
      <Position x="81.00" z="63.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="55539188">
      <Template>props/barrel</Template>
      <Position x="111.00" z="129.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="55822206">
      <Template>props/barrel</Template>
      <Position x="129.00" z="81.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="56155784">
      <Template>props/barrel</Template>
      <Position x="63.00" z="111.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="56880803">
      <Template>props/haystack</Template>
      <Position x="36.00" z="64.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="56917866">
      <Template>props/haystack</Template>
      <Position x="156.00" z="128.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="58947241">
      <Template>props/haystack</Template>
      <Position x="128.00" z="36.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="59349929">
      <Template>props/haystack</Template>
      <Position x="64.00" z="156.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="59668525">
      <Template>props/haystack</Template>
      <Position x="39.20" z="65.40"/>
      <Orientation y="1.222"/>
    </Entity>
    <Entity uid="60040053">
      <Template>props/haystack</Template>
      <Position x="152.80" z="126.60"/>
      <Orientation y="-1.920"/>
    </Entity>
    <Entity uid="60476454">
      <Template>props/haystack</Template>
      <Position x="126.60" z="39.20"/>
      <Orientation y="-0.349"/>
    </Entity>
    <Entity uid="60531198">
      <Template>props/haystack</Template>
      <Position x="65.40" z="152.80"/>
      <Orientation y="-3.491"/>
    </Entity>
    <Entity uid="61159179">
      <Template>props/cart</Template>
      <Position x="32.80" z="64.80"/>
      <Orientation y="4.189"/>
    </Entity>
    <Entity uid="61284558">
      <Template>props/cart</Template>
      <Position x="159.20" z="127.20"/>
      <Orientation y="1.047"/>
    </Entity>
    <Entity uid="61426295">
      <Template>props/cart</Template>
      <Position x="127.20" z="32.80"/>
      <Orientation y="2.618"/>
    </Entity>
    <Entity uid="61939569">
      <Template>props/cart</Template>
      <Position x="64.80" z="159.20"/>
      <Orientation y="-0.524"/>
    </Entity>
    <Entity uid="61958417">
      <Template>props/fence</Template>
      <Position x="33.00" z="68.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="62500867">
      <Template>props/fence</Template>
      <Position x="159.00" z="124.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="63116054">
      <Template>props/fence</Template>
      <Position x="124.00" z="33.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="63324546">
      <Template>props/fence</Template>
      <Position x="68.00" z="159.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="64132596">
      <Template>props/fence</Template>
      <Position x="35.00" z="68.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="67923444">
      <Template>props/fence</Template>
      <Position x="157.00" z="124.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="67980621">
      <Template>props/fence</Template>
      <Position x="124.00" z="35.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="68097305">
      <Template>props/fence</Template>
      <Position x="68.00" z="157.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="68974132">
      <Template>props/fence</Template>
      <Position x="37.00" z="68.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="70079130">
      <Template>props/fence</Template>
      <Position x="155.00" z="124.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="71973357">
      <Template>props/fence</Template>
      <Position x="124.00" z="37.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="72483180">
      <Template>props/fence</Template>
      <Position x="68.00" z="155.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="73558825">
      <Template>props/fence</Template>
      <Position x="39.00" z="68.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="73593622">
      <Template>props/fence</Template>
      <Position x="153.00" z="124.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="74443273">
      <Template>props/fence</Template>
      <Position x="124.00" z="39.00"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="75030438">
      <Template>props/fence</Template>
      <Position x="68.00" z="153.00"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="77142004">
      <Template>props/signpost</Template>
      <Position x="65.00" z="70.00"/>
      <Orientation y="3.491"/>
    </Entity>
    <Entity uid="77377136">
      <Template>props/signpost</Template>
      <Position x="127.00" z="122.00"/>
      <Orientation y="0.349"/>
    </Entity>
    <Entity uid="78047159">
      <Template>props/signpost</Template>
      <Position x="122.00" z="65.00"/>
      <Orientation y="1.920"/>
    </Entity>
    <Entity uid="78616434">
      <Template>props/signpost</Template>
      <Position x="70.00" z="127.00"/>
      <Orientation y="-1.222"/>
    </Entity>
    <Entity uid="78762360">
      <Template>props/lamp_post</Template>
      <Position x="92.50" z="96.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="78778659">
      <Template>props/lamp_post</Template>
      <Position x="99.50" z="96.00"/>
      <Orientation y="-3.142"/>
    </Entity>
    <Entity uid="79170328">
      <Template>props/lamp_post</Template>
      <Position x="96.00" z="92.50"/>
      <Orientation y="-1.571"/>
    </Entity>
    <Entity uid="79198549">
      <Template>props/lamp_post</Template>
      <Position x="96.00" z="99.50"/>
      <Orientation y="-4.712"/>
    </Entity>
    <Entity uid="79583185">
      <Template>props/well</Template>
      <Position x="96.00" z="96.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="79653492">
      <Template>nature/pine</Template>
      <Position x="109.71" z="188.06" scale="1.10"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="80053717">
      <Template>nature/pine</Template>
      <Position x="82.29" z="3.94" scale="1.10"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="80216354">
      <Template>nature/pine</Template>
      <Position x="3.94" z="109.71" scale="1.10"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="80438650">
      <Template>nature/pine</Template>
      <Position x="188.06" z="82.29" scale="1.10"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="80707375">
      <Template>nature/pine</Template>
      <Position x="66.99" z="98.82" scale="1.02"/>
      <Orientation y="-2.237"/>
    </Entity>
    <Entity uid="80887238">
      <Template>nature/pine</Template>
      <Position x="125.01" z="93.18" scale="1.02"/>
      <Orientation y="-2.237"/>
    </Entity>
    <Entity uid="81742246">
      <Template>nature/pine</Template>
      <Position x="93.18" z="66.99" scale="1.02"/>
      <Orientation y="-2.237"/>
    </Entity>
    <Entity uid="82417731">
      <Template>nature/pine</Template>
      <Position x="98.82" z="125.01" scale="1.02"/>
      <Orientation y="-2.237"/>
    </Entity>
    <Entity uid="82823765">
      <Template>nature/pine</Template>
      <Position x="36.78" z="82.80" scale="1.04"/>
      <Orientation y="2.677"/>
    </Entity>
    <Entity uid="83092424">
      <Template>nature/pine</Template>
      <Position x="155.22" z="109.20" scale="1.04"/>
      <Orientation y="2.677"/>
    </Entity>
    <Entity uid="83282487">
      <Template>nature/pine</Template>
      <Position x="109.20" z="36.78" scale="1.04"/>
      <Orientation y="2.677"/>
    </Entity>
    <Entity uid="83727573">
      <Template>nature/pine</Template>
      <Position x="82.80" z="155.22" scale="1.04"/>
      <Orientation y="2.677"/>
    </Entity>
    <Entity uid="85320076">
      <Template>nature/birch</Template>
      <Position x="42.99" z="5.30" scale="1.12"/>
      <Orientation y="-0.967"/>
    </Entity>
    <Entity uid="87353029">
      <Template>nature/birch</Template>
      <Position x="149.01" z="186.70" scale="1.12"/>
      <Orientation y="-0.967"/>
    </Entity>
    <Entity uid="87552799">
      <Template>nature/birch</Template>
      <Position x="186.70" z="42.99" scale="1.12"/>
      <Orientation y="-0.967"/>
    </Entity>
    <Entity uid="87995146">
      <Template>nature/birch</Template>
      <Position x="5.30" z="149.01" scale="1.12"/>
      <Orientation y="-0.967"/>
    </Entity>
    <Entity uid="89657782">
      <Template>nature/pine</Template>
      <Position x="190.39" z="179.35" scale="1.05"/>
      <Orientation y="1.128"/>
    </Entity>
    <Entity uid="90478891">
      <Template>nature/pine</Template>
      <Position x="1.61" z="12.65" scale="1.05"/>
      <Orientation y="1.128"/>
    </Entity>
    <Entity uid="91973245">
      <Template>nature/pine</Template>
      <Position x="12.65" z="190.39" scale="1.05"/>
      <Orientation y="1.128"/>
    </Entity>
    <Entity uid="92876540">
      <Template>nature/pine</Template>
      <Position x="179.35" z="1.61" scale="1.05"/>
      <Orientation y="1.128"/>
    </Entity>
    <Entity uid="92945117">
      <Template>nature/pine</Template>
      <Position x="68.99" z="181.00" scale="0.90"/>
      <Orientation y="-0.052"/>
    </Entity>
    <Entity uid="93148088">
      <Template>nature/pine</Template>
      <Position x="123.01" z="11.00" scale="0.90"/>
      <Orientation y="-0.052"/>
    </Entity>
    <Entity uid="93230897">
      <Template>nature/pine</Template>
      <Position x="11.00" z="68.99" scale="0.90"/>
      <Orientation y="-0.052"/>
    </Entity>
    <Entity uid="93422657">
      <Template>nature/pine</Template>
      <Position x="181.00" z="123.01" scale="0.90"/>
      <Orientation y="-0.052"/>
    </Entity>
    <Entity uid="93547716">
      <Template>nature/pine</Template>
      <Position x="59.14" z="184.46" scale="0.93"/>
      <Orientation y="-2.560"/>
    </Entity>
    <Entity uid="93858313">
      <Template>nature/pine</Template>
      <Position x="132.86" z="7.54" scale="0.93"/>
      <Orientation y="-2.560"/>
    </Entity>
    <Entity uid="94030713">
      <Template>nature/pine</Template>
      <Position x="7.54" z="59.14" scale="0.93"/>
      <Orientation y="-2.560"/>
    </Entity>
    <Entity uid="94795688">
      <Template>nature/pine</Template>
      <Position x="184.46" z="132.86" scale="0.93"/>
      <Orientation y="-2.560"/>
    </Entity>
    <Entity uid="96008921">
      <Template>nature/pine</Template>
      <Position x="20.24" z="187.39" scale="1.07"/>
      <Orientation y="-0.233"/>
    </Entity>
    <Entity uid="97650283">
      <Template>nature/pine</Template>
      <Position x="171.76" z="4.61" scale="1.07"/>
      <Orientation y="-0.233"/>
    </Entity>
    <Entity uid="98035975">
      <Template>nature/pine</Template>
      <Position x="4.61" z="20.24" scale="1.07"/>
      <Orientation y="-0.233"/>
    </Entity>
    <Entity uid="98782881">
      <Template>nature/pine</Template>
      <Position x="187.39" z="171.76" scale="1.07"/>
      <Orientation y="-0.233"/>
    </Entity>
    <Entity uid="99386316">
      <Template>nature/pine</Template>
      <Position x="10.85" z="9.71" scale="1.01"/>
      <Orientation y="0.673"/>
    </Entity>
    <Entity uid="100273111">
      <Template>nature/pine</Template>
      <Position x="181.15" z="182.29" scale="1.01"/>
      <Orientation y="0.673"/>
    </Entity>
    <Entity uid="100353423">
      <Template>nature/pine</Template>
      <Position x="182.29" z="10.85" scale="1.01"/>
      <Orientation y="0.673"/>
    </Entity>
    <Entity uid="100366470">
      <Template>nature/pine</Template>
      <Position x="9.71" z="181.15" scale="1.01"/>
      <Orientation y="0.673"/>
    </Entity>
    <Entity uid="101436545">
      <Template>nature/pine</Template>
      <Position x="186.06" z="117.03" scale="1.09"/>
      <Orientation y="2.075"/>
    </Entity>
    <Entity uid="101623524">
      <Template>nature/pine</Template>
      <Position x="5.94" z="74.97" scale="1.09"/>
      <Orientation y="2.075"/>
    </Entity>
    <Entity uid="102737037">
      <Template>nature/pine</Template>
      <Position x="74.97" z="186.06" scale="1.09"/>
      <Orientation y="2.075"/>
    </Entity>
    <Entity uid="103259412">
      <Template>nature/pine</Template>
      <Position x="117.03" z="5.94" scale="1.09"/>
      <Orientation y="2.075"/>
    </Entity>
    <Entity uid="103572682">
      <Template>nature/birch</Template>
      <Position x="43.88" z="11.64" scale="0.98"/>
      <Orientation y="1.090"/>
    </Entity>
    <Entity uid="104285934">
      <Template>nature/birch</Template>
      <Position x="148.12" z="180.36" scale="0.98"/>
      <Orientation y="1.090"/>
    </Entity>
    <Entity uid="104330414">
      <Template>nature/birch</Template>
      <Position x="180.36" z="43.88" scale="0.98"/>
      <Orientation y="1.090"/>
    </Entity>
    <Entity uid="105683635">
      <Template>nature/birch</Template>
      <Position x="11.64" z="148.12" scale="0.98"/>
      <Orientation y="1.090"/>
    </Entity>
    <Entity uid="107138664">
      <Template>nature/pine</Template>
      <Position x="177.50" z="137.27" scale="0.87"/>
      <Orientation y="-0.203"/>
    </Entity>
    <Entity uid="107328958">
      <Template>nature/pine</Template>
      <Position x="14.50" z="54.73" scale="0.87"/>
      <Orientation y="-0.203"/>
    </Entity>
    <Entity uid="108226178">
      <Template>nature/pine</Template>
      <Position x="54.73" z="177.50" scale="0.87"/>
      <Orientation y="-0.203"/>
    </Entity>
    <Entity uid="108302624">
      <Template>nature/pine</Template>
      <Position x="137.27" z="14.50" scale="0.87"/>
      <Orientation y="-0.203"/>
    </Entity>
    <Entity uid="108561974">
      <Template>nature/birch</Template>
      <Position x="132.37" z="18.01" scale="0.97"/>
      <Orientation y="-1.870"/>
    </Entity>
    <Entity uid="108575258">
      <Template>nature/birch</Template>
      <Position x="59.63" z="173.99" scale="0.97"/>
      <Orientation y="-1.870"/>
    </Entity>
    <Entity uid="108608936">
      <Template>nature/birch</Template>
      <Position x="173.99" z="132.37" scale="0.97"/>
      <Orientation y="-1.870"/>
    </Entity>
    <Entity uid="108636151">
      <Template>nature/birch</Template>
      <Position x="18.01" z="59.63" scale="0.97"/>
      <Orientation y="-1.870"/>
    </Entity>
    <Entity uid="109003063">
      <Template>nature/birch</Template>
      <Position x="45.56" z="20.30" scale="0.89"/>
      <Orientation y="-1.327"/>
    </Entity>
    <Entity uid="109365598">
      <Template>nature/birch</Template>
      <Position x="146.44" z="171.70" scale="0.89"/>
      <Orientation y="-1.327"/>
    </Entity>
    <Entity uid="109453402">
      <Template>nature/birch</Template>
      <Position x="171.70" z="45.56" scale="0.89"/>
      <Orientation y="-1.327"/>
    </Entity>
    <Entity uid="109973233">
      <Template>nature/birch</Template>
      <Position x="20.30" z="146.44" scale="0.89"/>
      <Orientation y="-1.327"/>
    </Entity>
    <Entity uid="110168328">
      <Template>nature/pine</Template>
      <Position x="6.31" z="118.39" scale="0.98"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="111169193">
      <Template>nature/pine</Template>
      <Position x="185.69" z="73.61" scale="0.98"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="111337945">
      <Template>nature/pine</Template>
      <Position x="73.61" z="6.31" scale="0.98"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="111413281">
      <Template>nature/pine</Template>
      <Position x="118.39" z="185.69" scale="0.98"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="111431480">
      <Template>nature/birch</Template>
      <Position x="55.11" z="17.14" scale="0.86"/>
      <Orientation y="-2.964"/>
    </Entity>
    <Entity uid="111714505">
      <Template>nature/birch</Template>
      <Position x="136.89" z="174.86" scale="0.86"/>
      <Orientation y="-2.964"/>
    </Entity>
    <Entity uid="111809912">
      <Template>nature/birch</Template>
      <Position x="174.86" z="55.11" scale="0.86"/>
      <Orientation y="-2.964"/>
    </Entity>
    <Entity uid="112281223">
      <Template>nature/birch</Template>
      <Position x="17.14" z="136.89" scale="0.86"/>
      <Orientation y="-2.964"/>
    </Entity>
    <Entity uid="112512964">
      <Template>nature/pine</Template>
      <Position x="69.53" z="12.85" scale="1.00"/>
      <Orientation y="2.240"/>
    </Entity>
    <Entity uid="112720376">
      <Template>nature/pine</Template>
      <Position x="122.47" z="179.15" scale="1.00"/>
      <Orientation y="2.240"/>
    </Entity>
    <Entity uid="113134221">
      <Template>nature/pine</Template>
      <Position x="179.15" z="69.53" scale="1.00"/>
      <Orientation y="2.240"/>
    </Entity>
    <Entity uid="113786010">
      <Template>nature/pine</Template>
      <Position x="12.85" z="122.47" scale="1.00"/>
      <Orientation y="2.240"/>
    </Entity>
    <Entity uid="114243788">
      <Template>nature/oak</Template>
      <Position x="171.70" z="136.12" scale="1.07"/>
      <Orientation y="-2.104"/>
    </Entity>
    <Entity uid="114286631">
      <Template>nature/oak</Template>
      <Position x="20.30" z="55.88" scale="1.07"/>
      <Orientation y="-2.104"/>
    </Entity>
    <Entity uid="114339417">
      <Template>nature/oak</Template>
      <Position x="55.88" z="171.70" scale="1.07"/>
      <Orientation y="-2.104"/>
    </Entity>
    <Entity uid="114700532">
      <Template>nature/oak</Template>
      <Position x="136.12" z="20.30" scale="1.07"/>
      <Orientation y="-2.104"/>
    </Entity>
    <Entity uid="115065061">
      <Template>nature/pine</Template>
      <Position x="34.94" z="189.42" scale="1.12"/>
      <Orientation y="2.390"/>
    </Entity>
    <Entity uid="115184958">
      <Template>nature/pine</Template>
      <Position x="157.06" z="2.58" scale="1.12"/>
      <Orientation y="2.390"/>
    </Entity>
    <Entity uid="117250384">
      <Template>nature/pine</Template>
      <Position x="2.58" z="34.94" scale="1.12"/>
      <Orientation y="2.390"/>
    </Entity>
    <Entity uid="117941664">
      <Template>nature/pine</Template>
      <Position x="189.42" z="157.06" scale="1.12"/>
      <Orientation y="2.390"/>
    </Entity>
    <Entity uid="117980904">
      <Template>nature/birch</Template>
      <Position x="5.74" z="153.52" scale="0.90"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="118538843">
      <Template>nature/birch</Template>
      <Position x="186.26" z="38.48" scale="0.90"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="119046820">
      <Template>nature/birch</Template>
      <Position x="38.48" z="5.74" scale="0.90"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="119453489">
      <Template>nature/birch</Template>
      <Position x="153.52" z="186.26" scale="0.90"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="119609459">
      <Template>nature/oak</Template>
      <Position x="190.20" z="34.91" scale="0.96"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="119725445">
      <Template>nature/oak</Template>
      <Position x="1.80" z="157.09" scale="0.96"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="120235053">
      <Template>nature/oak</Template>
      <Position x="157.09" z="190.20" scale="0.96"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="120372921">
      <Template>nature/oak</Template>
      <Position x="34.91" z="1.80" scale="0.96"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="120666294">
      <Template>nature/pine</Template>
      <Position x="46.71" z="182.14" scale="0.94"/>
      <Orientation y="2.315"/>
    </Entity>
    <Entity uid="120883482">
      <Template>nature/pine</Template>
      <Position x="145.29" z="9.86" scale="0.94"/>
      <Orientation y="2.315"/>
    </Entity>
    <Entity uid="120915578">
      <Template>nature/pine</Template>
      <Position x="9.86" z="46.71" scale="0.94"/>
      <Orientation y="2.315"/>
    </Entity>
    <Entity uid="121569728">
      <Template>nature/pine</Template>
      <Position x="182.14" z="145.29" scale="0.94"/>
      <Orientation y="2.315"/>
    </Entity>
    <Entity uid="122250717">
      <Template>nature/pine</Template>
      <Position x="18.16" z="48.57" scale="0.96"/>
      <Orientation y="-2.312"/>
    </Entity>
    <Entity uid="122344183">
      <Template>nature/pine</Template>
      <Position x="173.84" z="143.43" scale="0.96"/>
      <Orientation y="-2.312"/>
    </Entity>
    <Entity uid="122381195">
      <Template>nature/pine</Template>
      <Position x="143.43" z="18.16" scale="0.96"/>
      <Orientation y="-2.312"/>
    </Entity>
    <Entity uid="123505182">
      <Template>nature/pine</Template>
      <Position x="48.57" z="173.84" scale="0.96"/>
      <Orientation y="-2.312"/>
    </Entity>
    <Entity uid="124061258">
      <Template>nature/pine</Template>
      <Position x="17.05" z="9.07" scale="0.92"/>
      <Orientation y="0.275"/>
    </Entity>
    <Entity uid="124334864">
      <Template>nature/pine</Template>
      <Position x="174.95" z="182.93" scale="0.92"/>
      <Orientation y="0.275"/>
    </Entity>
    <Entity uid="124495878">
      <Template>nature/pine</Template>
      <Position x="182.93" z="17.05" scale="0.92"/>
      <Orientation y="0.275"/>
    </Entity>
    <Entity uid="124498937">
      <Template>nature/pine</Template>
      <Position x="9.07" z="174.95" scale="0.92"/>
      <Orientation y="0.275"/>
    </Entity>
    <Entity uid="125258898">
      <Template>nature/pine</Template>
      <Position x="3.19" z="90.90" scale="1.04"/>
      <Orientation y="-2.311"/>
    </Entity>
    <Entity uid="126607310">
      <Template>nature/pine</Template>
      <Position x="188.81" z="101.10" scale="1.04"/>
      <Orientation y="-2.311"/>
    </Entity>
    <Entity uid="130029840">
      <Template>nature/pine</Template>
      <Position x="101.10" z="3.19" scale="1.04"/>
      <Orientation y="-2.311"/>
    </Entity>
    <Entity uid="130467921">
      <Template>nature/pine</Template>
      <Position x="90.90" z="188.81" scale="1.04"/>
      <Orientation y="-2.311"/>
    </Entity>
    <Entity uid="130491386">
      <Template>nature/oak</Template>
      <Position x="140.02" z="29.17" scale="1.02"/>
      <Orientation y="-0.903"/>
    </Entity>
    <Entity uid="130599813">
      <Template>nature/oak</Template>
      <Position x="51.98" z="162.83" scale="1.02"/>
      <Orientation y="-0.903"/>
    </Entity>
    <Entity uid="130777269">
      <Template>nature/oak</Template>
      <Position x="162.83" z="140.02" scale="1.02"/>
      <Orientation y="-0.903"/>
    </Entity>
    <Entity uid="131022723">
      <Template>nature/oak</Template>
      <Position x="29.17" z="51.98" scale="1.02"/>
      <Orientation y="-0.903"/>
    </Entity>
    <Entity uid="131230255">
      <Template>nature/pine</Template>
      <Position x="75.91" z="160.14" scale="1.13"/>
      <Orientation y="-0.581"/>
    </Entity>
    <Entity uid="132761952">
      <Template>nature/pine</Template>
      <Position x="116.09" z="31.86" scale="1.13"/>
      <Orientation y="-0.581"/>
    </Entity>
    <Entity uid="133860807">
      <Template>nature/pine</Template>
      <Position x="31.86" z="75.91" scale="1.13"/>
      <Orientation y="-0.581"/>
    </Entity>
    <Entity uid="134219959">
      <Template>nature/pine</Template>
      <Position x="160.14" z="116.09" scale="1.13"/>
      <Orientation y="-0.581"/>
    </Entity>
    <Entity uid="134607783">
      <Template>nature/birch</Template>
      <Position x="24.25" z="145.12" scale="1.00"/>
      <Orientation y="-0.810"/>
    </Entity>
    <Entity uid="134957876">
      <Template>nature/birch</Template>
      <Position x="167.75" z="46.88" scale="1.00"/>
      <Orientation y="-0.810"/>
    </Entity>
    <Entity uid="135055990">
      <Template>nature/birch</Template>
      <Position x="46.88" z="24.25" scale="1.00"/>
      <Orientation y="-0.810"/>
    </Entity>
    <Entity uid="135395447">
      <Template>nature/birch</Template>
      <Position x="145.12" z="167.75" scale="1.00"/>
      <Orientation y="-0.810"/>
    </Entity>
    <Entity uid="135532042">
      <Template>nature/pine</Template>
      <Position x="7.21" z="115.16" scale="0.99"/>
      <Orientation y="-2.221"/>
    </Entity>
    <Entity uid="137655637">
      <Template>nature/pine</Template>
      <Position x="184.79" z="76.84" scale="0.99"/>
      <Orientation y="-2.221"/>
    </Entity>
    <Entity uid="137906561">
      <Template>nature/pine</Template>
      <Position x="76.84" z="7.21" scale="0.99"/>
      <Orientation y="-2.221"/>
    </Entity>
    <Entity uid="138498534">
      <Template>nature/pine</Template>
      <Position x="115.16" z="184.79" scale="0.99"/>
      <Orientation y="-2.221"/>
    </Entity>
    <Entity uid="138710713">
      <Template>nature/pine</Template>
      <Position x="81.56" z="47.04" scale="0.91"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="138956087">
      <Template>nature/pine</Template>
      <Position x="110.44" z="144.96" scale="0.91"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="139962530">
      <Template>nature/pine</Template>
      <Position x="144.96" z="81.56" scale="0.91"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="140557064">
      <Template>nature/pine</Template>
      <Position x="47.04" z="110.44" scale="0.91"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="140816385">
      <Template>nature/oak</Template>
      <Position x="139.21" z="23.91" scale="1.02"/>
      <Orientation y="3.053"/>
    </Entity>
    <Entity uid="140925535">
      <Template>nature/oak</Template>
      <Position x="52.79" z="168.09" scale="1.02"/>
      <Orientation y="3.053"/>
    </Entity>
    <Entity uid="141538863">
      <Template>nature/oak</Template>
      <Position x="168.09" z="139.21" scale="1.02"/>
      <Orientation y="3.053"/>
    </Entity>
    <Entity uid="142208858">
      <Template>nature/oak</Template>
      <Position x="23.91" z="52.79" scale="1.02"/>
      <Orientation y="3.053"/>
    </Entity>
    <Entity uid="143081899">
      <Template>nature/birch</Template>
      <Position x="12.18" z="152.77" scale="0.89"/>
      <Orientation y="1.702"/>
    </Entity>
    <Entity uid="143802726">
      <Template>nature/birch</Template>
      <Position x="179.82" z="39.23" scale="0.89"/>
      <Orientation y="1.702"/>
    </Entity>
    <Entity uid="143913828">
      <Template>nature/birch</Template>
      <Position x="39.23" z="12.18" scale="0.89"/>
      <Orientation y="1.702"/>
    </Entity>
    <Entity uid="144078498">
      <Template>nature/birch</Template>
      <Position x="152.77" z="179.82" scale="0.89"/>
      <Orientation y="1.702"/>
    </Entity>
    <Entity uid="145140542">
      <Template>nature/birch</Template>
      <Position x="14.91" z="21.17" scale="1.06"/>
      <Orientation y="1.147"/>
    </Entity>
    <Entity uid="145204018">
      <Template>nature/birch</Template>
      <Position x="177.09" z="170.83" scale="1.06"/>
      <Orientation y="1.147"/>
    </Entity>
    <Entity uid="146664445">
      <Template>nature/birch</Template>
      <Position x="170.83" z="14.91" scale="1.06"/>
      <Orientation y="1.147"/>
    </Entity>
    <Entity uid="146822092">
      <Template>nature/birch</Template>
      <Position x="21.17" z="177.09" scale="1.06"/>
      <Orientation y="1.147"/>
    </Entity>
    <Entity uid="147137353">
      <Template>nature/pine</Template>
      <Position x="73.98" z="9.75" scale="0.86"/>
      <Orientation y="-1.346"/>
    </Entity>
    <Entity uid="148306105">
      <Template>nature/pine</Template>
      <Position x="118.02" z="182.25" scale="0.86"/>
      <Orientation y="-1.346"/>
    </Entity>
    <Entity uid="148397669">
      <Template>nature/pine</Template>
      <Position x="182.25" z="73.98" scale="0.86"/>
      <Orientation y="-1.346"/>
    </Entity>
    <Entity uid="150442286">
      <Template>nature/pine</Template>
      <Position x="9.75" z="118.02" scale="0.86"/>
      <Orientation y="-1.346"/>
    </Entity>
    <Entity uid="150443520">
      <Template>nature/birch</Template>
      <Position x="39.19" z="18.04" scale="0.86"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="151149736">
      <Template>nature/birch</Template>
      <Position x="152.81" z="173.96" scale="0.86"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="151161166">
      <Template>nature/birch</Template>
      <Position x="173.96" z="39.19" scale="0.86"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="151431457">
      <Template>nature/birch</Template>
      <Position x="18.04" z="152.81" scale="0.86"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="151445225">
      <Template>nature/oak</Template>
      <Position x="59.06" z="179.12" scale="0.90"/>
      <Orientation y="0.499"/>
    </Entity>
    <Entity uid="151584091">
      <Template>nature/oak</Template>
      <Position x="132.94" z="12.88" scale="0.90"/>
      <Orientation y="0.499"/>
    </Entity>
    <Entity uid="151755359">
      <Template>nature/oak</Template>
      <Position x="12.88" z="59.06" scale="0.90"/>
      <Orientation y="0.499"/>
    </Entity>
    <Entity uid="152399577">
      <Template>nature/oak</Template>
      <Position x="179.12" z="132.94" scale="0.90"/>
      <Orientation y="0.499"/>
    </Entity>
    <Entity uid="152858792">
      <Template>nature/birch</Template>
      <Position x="14.81" z="145.09" scale="1.09"/>
      <Orientation y="2.914"/>
    </Entity>
    <Entity uid="153459907">
      <Template>nature/birch</Template>
      <Position x="177.19" z="46.91" scale="1.09"/>
      <Orientation y="2.914"/>
    </Entity>
    <Entity uid="153883385">
      <Template>nature/birch</Template>
      <Position x="46.91" z="14.81" scale="1.09"/>
      <Orientation y="2.914"/>
    </Entity>
    <Entity uid="154069830">
      <Template>nature/birch</Template>
      <Position x="145.09" z="177.19" scale="1.09"/>
      <Orientation y="2.914"/>
    </Entity>
    <Entity uid="154501998">
      <Template>nature/pine</Template>
      <Position x="142.35" z="7.49" scale="1.07"/>
      <Orientation y="0.869"/>
    </Entity>
    <Entity uid="155404833">
      <Template>nature/pine</Template>
      <Position x="49.65" z="184.51" scale="1.07"/>
      <Orientation y="0.869"/>
    </Entity>
    <Entity uid="155973949">
      <Template>nature/pine</Template>
      <Position x="184.51" z="142.35" scale="1.07"/>
      <Orientation y="0.869"/>
    </Entity>
    <Entity uid="157099083">
      <Template>nature/pine</Template>
      <Position x="7.49" z="49.65" scale="1.07"/>
      <Orientation y="0.869"/>
    </Entity>
    <Entity uid="157512320">
      <Template>nature/pine</Template>
      <Position x="172.47" z="146.46" scale="1.03"/>
      <Orientation y="-0.992"/>
    </Entity>
    <Entity uid="157726200">
      <Template>nature/pine</Template>
      <Position x="19.53" z="45.54" scale="1.03"/>
      <Orientation y="-0.992"/>
    </Entity>
    <Entity uid="157826401">
      <Template>nature/pine</Template>
      <Position x="45.54" z="172.47" scale="1.03"/>
      <Orientation y="-0.992"/>
    </Entity>
    <Entity uid="157999833">
      <Template>nature/pine</Template>
      <Position x="146.46" z="19.53" scale="1.03"/>
      <Orientation y="-0.992"/>
    </Entity>
    <Entity uid="158690651">
      <Template>nature/birch</Template>
      <Position x="156.83" z="171.22" scale="1.03"/>
      <Orientation y="1.519"/>
    </Entity>
    <Entity uid="159000401">
      <Template>nature/birch</Template>
      <Position x="35.17" z="20.78" scale="1.03"/>
      <Orientation y="1.519"/>
    </Entity>
    <Entity uid="159008278">
      <Template>nature/birch</Template>
      <Position x="20.78" z="156.83" scale="1.03"/>
      <Orientation y="1.519"/>
    </Entity>
    <Entity uid="159966750">
      <Template>nature/birch</Template>
      <Position x="171.22" z="35.17" scale="1.03"/>
      <Orientation y="1.519"/>
    </Entity>
    <Entity uid="160175228">
      <Template>nature/oak</Template>
      <Position x="10.85" z="21.94" scale="0.88"/>
      <Orientation y="2.004"/>
    </Entity>
    <Entity uid="160446509">
      <Template>nature/oak</Template>
      <Position x="181.15" z="170.06" scale="0.88"/>
      <Orientation y="2.004"/>
    </Entity>
    <Entity uid="160670930">
      <Template>nature/oak</Template>
      <Position x="170.06" z="10.85" scale="0.88"/>
      <Orientation y="2.004"/>
    </Entity>
    <Entity uid="161369657">
      <Template>nature/oak</Template>
      <Position x="21.94" z="181.15" scale="0.88"/>
      <Orientation y="2.004"/>
    </Entity>
    <Entity uid="162107592">
      <Template>nature/birch</Template>
      <Position x="172.20" z="129.21" scale="1.02"/>
      <Orientation y="1.509"/>
    </Entity>
    <Entity uid="163448499">
      <Template>nature/birch</Template>
      <Position x="19.80" z="62.79" scale="1.02"/>
      <Orientation y="1.509"/>
    </Entity>
    <Entity uid="163450421">
      <Template>nature/birch</Template>
      <Position x="62.79" z="172.20" scale="1.02"/>
      <Orientation y="1.509"/>
    </Entity>
    <Entity uid="163691755">
      <Template>nature/birch</Template>
      <Position x="129.21" z="19.80" scale="1.02"/>
      <Orientation y="1.509"/>
    </Entity>
    <Entity uid="163867227">
      <Template>nature/birch</Template>
      <Position x="19.01" z="182.78" scale="0.86"/>
      <Orientation y="1.749"/>
    </Entity>
    <Entity uid="164219104">
      <Template>nature/birch</Template>
      <Position x="172.99" z="9.22" scale="0.86"/>
      <Orientation y="1.749"/>
    </Entity>
    <Entity uid="165352166">
      <Template>nature/birch</Template>
      <Position x="9.22" z="19.01" scale="0.86"/>
      <Orientation y="1.749"/>
    </Entity>
    <Entity uid="165366401">
      <Template>nature/birch</Template>
      <Position x="182.78" z="172.99" scale="0.86"/>
      <Orientation y="1.749"/>
    </Entity>
    <Entity uid="166066111">
      <Template>nature/birch</Template>
      <Position x="177.11" z="52.31" scale="0.87"/>
      <Orientation y="-2.982"/>
    </Entity>
    <Entity uid="166706455">
      <Template>nature/birch</Template>
      <Position x="14.89" z="139.69" scale="0.87"/>
      <Orientation y="-2.982"/>
    </Entity>
    <Entity uid="166787395">
      <Template>nature/birch</Template>
      <Position x="139.69" z="177.11" scale="0.87"/>
      <Orientation y="-2.982"/>
    </Entity>
    <Entity uid="167450427">
      <Template>nature/birch</Template>
      <Position x="52.31" z="14.89" scale="0.87"/>
      <Orientation y="-2.982"/>
    </Entity>
    <Entity uid="167814840">
      <Template>nature/birch</Template>
      <Position x="170.69" z="42.34" scale="1.08"/>
      <Orientation y="-1.340"/>
    </Entity>
    <Entity uid="168261410">
      <Template>nature/birch</Template>
      <Position x="21.31" z="149.66" scale="1.08"/>
      <Orientation y="-1.340"/>
    </Entity>
    <Entity uid="168389025">
      <Template>nature/birch</Template>
      <Position x="149.66" z="170.69" scale="1.08"/>
      <Orientation y="-1.340"/>
    </Entity>
    <Entity uid="168673914">
      <Template>nature/birch</Template>
      <Position x="42.34" z="21.31" scale="1.08"/>
      <Orientation y="-1.340"/>
    </Entity>
    <Entity uid="168838861">
      <Template>nature/oak</Template>
      <Position x="189.45" z="38.56" scale="1.09"/>
      <Orientation y="-1.385"/>
    </Entity>
    <Entity uid="169121455">
      <Template>nature/oak</Template>
      <Position x="2.55" z="153.44" scale="1.09"/>
      <Orientation y="-1.385"/>
    </Entity>
    <Entity uid="169194539">
      <Template>nature/oak</Template>
      <Position x="153.44" z="189.45" scale="1.09"/>
      <Orientation y="-1.385"/>
    </Entity>
    <Entity uid="169604070">
      <Template>nature/oak</Template>
      <Position x="38.56" z="2.55" scale="1.09"/>
      <Orientation y="-1.385"/>
    </Entity>
    <Entity uid="170293900">
      <Template>nature/pine</Template>
      <Position x="42.76" z="170.81" scale="0.86"/>
      <Orientation y="1.335"/>
    </Entity>
    <Entity uid="171036690">
      <Template>nature/pine</Template>
      <Position x="149.24" z="21.19" scale="0.86"/>
      <Orientation y="1.335"/>
    </Entity>
    <Entity uid="171145258">
      <Template>nature/pine</Template>
      <Position x="21.19" z="42.76" scale="0.86"/>
      <Orientation y="1.335"/>
    </Entity>
    <Entity uid="172368069">
      <Template>nature/pine</Template>
      <Position x="170.81" z="149.24" scale="0.86"/>
      <Orientation y="1.335"/>
    </Entity>
    <Entity uid="172948511">
      <Template>nature/pine</Template>
      <Position x="116.39" z="35.15" scale="1.02"/>
      <Orientation y="1.547"/>
    </Entity>
    <Entity uid="173031517">
      <Template>nature/pine</Template>
      <Position x="75.61" z="156.85" scale="1.02"/>
      <Orientation y="1.547"/>
    </Entity>
    <Entity uid="174176759">
      <Template>nature/pine</Template>
      <Position x="156.85" z="116.39" scale="1.02"/>
      <Orientation y="1.547"/>
    </Entity>
    <Entity uid="174917534">
      <Template>nature/pine</Template>
      <Position x="35.15" z="75.61" scale="1.02"/>
      <Orientation y="1.547"/>
    </Entity>
    <Entity uid="175517155">
      <Template>nature/pine</Template>
      <Position x="116.48" z="25.75" scale="0.90"/>
      <Orientation y="-0.015"/>
    </Entity>
    <Entity uid="175672883">
      <Template>nature/pine</Template>
      <Position x="75.52" z="166.25" scale="0.90"/>
      <Orientation y="-0.015"/>
    </Entity>
    <Entity uid="175878374">
      <Template>nature/pine</Template>
      <Position x="166.25" z="116.48" scale="0.90"/>
      <Orientation y="-0.015"/>
    </Entity>
    <Entity uid="175896904">
      <Template>nature/pine</Template>
      <Position x="25.75" z="75.52" scale="0.90"/>
      <Orientation y="-0.015"/>
    </Entity>
    <Entity uid="176300318">
      <Template>nature/birch</Template>
      <Position x="183.25" z="39.12" scale="1.11"/>
      <Orientation y="-3.137"/>
    </Entity>
    <Entity uid="176531756">
      <Template>nature/birch</Template>
      <Position x="8.75" z="152.88" scale="1.11"/>
      <Orientation y="-3.137"/>
    </Entity>
    <Entity uid="176968576">
      <Template>nature/birch</Template>
      <Position x="152.88" z="183.25" scale="1.11"/>
      <Orientation y="-3.137"/>
    </Entity>
    <Entity uid="177598978">
      <Template>nature/birch</Template>
      <Position x="39.12" z="8.75" scale="1.11"/>
      <Orientation y="-3.137"/>
    </Entity>
    <Entity uid="180144950">
      <Template>nature/pine</Template>
      <Position x="78.29" z="2.23" scale="0.98"/>
      <Orientation y="1.375"/>
    </Entity>
    <Entity uid="180997027">
      <Template>nature/pine</Template>
      <Position x="113.71" z="189.77" scale="0.98"/>
      <Orientation y="1.375"/>
    </Entity>
    <Entity uid="182386895">
      <Template>nature/pine</Template>
      <Position x="189.77" z="78.29" scale="0.98"/>
      <Orientation y="1.375"/>
    </Entity>
    <Entity uid="184674960">
      <Template>nature/pine</Template>
      <Position x="2.23" z="113.71" scale="0.98"/>
      <Orientation y="1.375"/>
    </Entity>
    <Entity uid="185793376">
      <Template>nature/birch</Template>
      <Position x="16.83" z="180.07" scale="0.86"/>
      <Orientation y="1.712"/>
    </Entity>
    <Entity uid="186171100">
      <Template>nature/birch</Template>
      <Position x="175.17" z="11.93" scale="0.86"/>
      <Orientation y="1.712"/>
    </Entity>
    <Entity uid="186548766">
      <Template>nature/birch</Template>
      <Position x="11.93" z="16.83" scale="0.86"/>
      <Orientation y="1.712"/>
    </Entity>
    <Entity uid="187745581">
      <Template>nature/birch</Template>
      <Position x="180.07" z="175.17" scale="0.86"/>
      <Orientation y="1.712"/>
    </Entity>
    <Entity uid="187964974">
      <Template>nature/pine</Template>
      <Position x="187.49" z="122.10" scale="0.95"/>
      <Orientation y="2.087"/>
    </Entity>
    <Entity uid="188216733">
      <Template>nature/pine</Template>
      <Position x="4.51" z="69.90" scale="0.95"/>
      <Orientation y="2.087"/>
    </Entity>
    <Entity uid="188795613">
      <Template>nature/pine</Template>
      <Position x="69.90" z="187.49" scale="0.95"/>
      <Orientation y="2.087"/>
    </Entity>
    <Entity uid="190526521">
      <Template>nature/pine</Template>
      <Position x="122.10" z="4.51" scale="0.95"/>
      <Orientation y="2.087"/>
    </Entity>
    <Entity uid="191129888">
      <Template>nature/oak</Template>
      <Position x="76.96" z="16.37" scale="0.96"/>
      <Orientation y="-1.944"/>
    </Entity>
    <Entity uid="191280510">
      <Template>nature/oak</Template>
      <Position x="115.04" z="175.63" scale="0.96"/>
      <Orientation y="-1.944"/>
    </Entity>
    <Entity uid="191770062">
      <Template>nature/oak</Template>
      <Position x="175.63" z="76.96" scale="0.96"/>
      <Orientation y="-1.944"/>
    </Entity>
    <Entity uid="191897372">
      <Template>nature/oak</Template>
      <Position x="16.37" z="115.04" scale="0.96"/>
      <Orientation y="-1.944"/>
    </Entity>
    <Entity uid="193344137">
      <Template>nature/birch</Template>
      <Position x="14.95" z="16.12" scale="1.02"/>
      <Orientation y="0.738"/>
    </Entity>
    <Entity uid="193459508">
      <Template>nature/birch</Template>
      <Position x="177.05" z="175.88" scale="1.02"/>
      <Orientation y="0.738"/>
    </Entity>
    <Entity uid="193818484">
      <Template>nature/birch</Template>
      <Position x="175.88" z="14.95" scale="1.02"/>
      <Orientation y="0.738"/>
    </Entity>
    <Entity uid="193919113">
      <Template>nature/birch</Template>
      <Position x="16.12" z="177.05" scale="1.02"/>
      <Orientation y="0.738"/>
    </Entity>
    <Entity uid="195575345">
      <Template>nature/pine</Template>
      <Position x="56.02" z="181.67" scale="1.03"/>
      <Orientation y="-1.016"/>
    </Entity>
    <Entity uid="195589252">
      <Template>nature/pine</Template>
      <Position x="135.98" z="10.33" scale="1.03"/>
      <Orientation y="-1.016"/>
    </Entity>
    <Entity uid="197089027">
      <Template>nature/pine</Template>
      <Position x="10.33" z="56.02" scale="1.03"/>
      <Orientation y="-1.016"/>
    </Entity>
    <Entity uid="197770696">
      <Template>nature/pine</Template>
      <Position x="181.67" z="135.98" scale="1.03"/>
      <Orientation y="-1.016"/>
    </Entity>
    <Entity uid="199290851">
      <Template>nature/pine</Template>
      <Position x="181.38" z="129.70" scale="0.89"/>
      <Orientation y="-2.590"/>
    </Entity>
    <Entity uid="200284780">
      <Template>nature/pine</Template>
      <Position x="10.62" z="62.30" scale="0.89"/>
      <Orientation y="-2.590"/>
    </Entity>
    <Entity uid="200599701">
      <Template>nature/pine</Template>
      <Position x="62.30" z="181.38" scale="0.89"/>
      <Orientation y="-2.590"/>
    </Entity>
    <Entity uid="200768655">
      <Template>nature/pine</Template>
      <Position x="129.70" z="10.62" scale="0.89"/>
      <Orientation y="-2.590"/>
    </Entity>
    <Entity uid="200949661">
      <Template>nature/oak</Template>
      <Position x="9.03" z="137.33" scale="1.12"/>
      <Orientation y="-1.940"/>
    </Entity>
    <Entity uid="201452999">
      <Template>nature/oak</Template>
      <Position x="182.97" z="54.67" scale="1.12"/>
      <Orientation y="-1.940"/>
    </Entity>
    <Entity uid="201514260">
      <Template>nature/oak</Template>
      <Position x="54.67" z="9.03" scale="1.12"/>
      <Orientation y="-1.940"/>
    </Entity>
    <Entity uid="201546452">
      <Template>nature/oak</Template>
      <Position x="137.33" z="182.97" scale="1.12"/>
      <Orientation y="-1.940"/>
    </Entity>
    <Entity uid="202373326">
      <Template>nature/birch</Template>
      <Position x="49.60" z="12.33" scale="1.01"/>
      <Orientation y="2.342"/>
    </Entity>
    <Entity uid="202649237">
      <Template>nature/birch</Template>
      <Position x="142.40" z="179.67" scale="1.01"/>
      <Orientation y="2.342"/>
    </Entity>
    <Entity uid="202923271">
      <Template>nature/birch</Template>
      <Position x="179.67" z="49.60" scale="1.01"/>
      <Orientation y="2.342"/>
    </Entity>
    <Entity uid="203626686">
      <Template>nature/birch</Template>
      <Position x="12.33" z="142.40" scale="1.01"/>
      <Orientation y="2.342"/>
    </Entity>
    <Entity uid="203792904">
      <Template>nature/birch</Template>
      <Position x="176.41" z="18.04" scale="0.87"/>
      <Orientation y="-1.976"/>
    </Entity>
    <Entity uid="204057316">
      <Template>nature/birch</Template>
      <Position x="15.59" z="173.96" scale="0.87"/>
      <Orientation y="-1.976"/>
    </Entity>
    <Entity uid="204244605">
      <Template>nature/birch</Template>
      <Position x="173.96" z="176.41" scale="0.87"/>
      <Orientation y="-1.976"/>
    </Entity>
    <Entity uid="204303821">
      <Template>nature/birch</Template>
      <Position x="18.04" z="15.59" scale="0.87"/>
      <Orientation y="-1.976"/>
    </Entity>
    <Entity uid="206076536">
      <Template>nature/oak</Template>
      <Position x="179.92" z="19.62" scale="1.01"/>
      <Orientation y="-2.836"/>
    </Entity>
    <Entity uid="206769971">
      <Template>nature/oak</Template>
      <Position x="12.08" z="172.38" scale="1.01"/>
      <Orientation y="-2.836"/>
    </Entity>
    <Entity uid="207579262">
      <Template>nature/oak</Template>
      <Position x="172.38" z="179.92" scale="1.01"/>
      <Orientation y="-2.836"/>
    </Entity>
    <Entity uid="207794302">
      <Template>nature/oak</Template>
      <Position x="19.62" z="12.08" scale="1.01"/>
      <Orientation y="-2.836"/>
    </Entity>
    <Entity uid="208741624">
      <Template>nature/pine</Template>
      <Position x="182.77" z="126.31" scale="1.15"/>
      <Orientation y="-0.912"/>
    </Entity>
    <Entity uid="208805850">
      <Template>nature/pine</Template>
      <Position x="9.23" z="65.69" scale="1.15"/>
      <Orientation y="-0.912"/>
    </Entity>
    <Entity uid="209306988">
      <Template>nature/pine</Template>
      <Position x="65.69" z="182.77" scale="1.15"/>
      <Orientation y="-0.912"/>
    </Entity>
    <Entity uid="209772892">
      <Template>nature/pine</Template>
      <Position x="126.31" z="9.23" scale="1.15"/>
      <Orientation y="-0.912"/>
    </Entity>
    <Entity uid="210230846">
      <Template>nature/oak</Template>
      <Position x="184.80" z="82.00" scale="1.06"/>
      <Orientation y="-2.325"/>
    </Entity>
    <Entity uid="210439584">
      <Template>nature/oak</Template>
      <Position x="7.20" z="110.00" scale="1.06"/>
      <Orientation y="-2.325"/>
    </Entity>
    <Entity uid="210642251">
      <Template>nature/oak</Template>
      <Position x="110.00" z="184.80" scale="1.06"/>
      <Orientation y="-2.325"/>
    </Entity>
    <Entity uid="211245283">
      <Template>nature/oak</Template>
      <Position x="82.00" z="7.20" scale="1.06"/>
      <Orientation y="-2.325"/>
    </Entity>
    <Entity uid="212368290">
      <Template>nature/oak</Template>
      <Position x="174.12" z="124.84" scale="0.93"/>
      <Orientation y="-2.922"/>
    </Entity>
    <Entity uid="212415063">
      <Template>nature/oak</Template>
      <Position x="17.88" z="67.16" scale="0.93"/>
      <Orientation y="-2.922"/>
    </Entity>
    <Entity uid="213311385">
      <Template>nature/oak</Template>
      <Position x="67.16" z="174.12" scale="0.93"/>
      <Orientation y="-2.922"/>
    </Entity>
    <Entity uid="213361031">
      <Template>nature/oak</Template>
      <Position x="124.84" z="17.88" scale="0.93"/>
      <Orientation y="-2.922"/>
    </Entity>
    <Entity uid="213481753">
      <Template>nature/oak</Template>
      <Position x="93.64" z="127.80" scale="0.86"/>
      <Orientation y="-0.213"/>
    </Entity>
    <Entity uid="213525352">
      <Template>nature/oak</Template>
      <Position x="98.36" z="64.20" scale="0.86"/>
      <Orientation y="-0.213"/>
    </Entity>
    <Entity uid="214866696">
      <Template>nature/oak</Template>
      <Position x="64.20" z="93.64" scale="0.86"/>
      <Orientation y="-0.213"/>
    </Entity>
    <Entity uid="215209415">
      <Template>nature/oak</Template>
      <Position x="127.80" z="98.36" scale="0.86"/>
      <Orientation y="-0.213"/>
    </Entity>
    <Entity uid="215870814">
      <Template>nature/pine</Template>
      <Position x="80.55" z="158.11" scale="1.04"/>
      <Orientation y="2.846"/>
    </Entity>
    <Entity uid="216192682">
      <Template>nature/pine</Template>
      <Position x="111.45" z="33.89" scale="1.04"/>
      <Orientation y="2.846"/>
    </Entity>
    <Entity uid="216193476">
      <Template>nature/pine</Template>
      <Position x="33.89" z="80.55" scale="1.04"/>
      <Orientation y="2.846"/>
    </Entity>
    <Entity uid="216489042">
      <Template>nature/pine</Template>
      <Position x="158.11" z="111.45" scale="1.04"/>
      <Orientation y="2.846"/>
    </Entity>
    <Entity uid="216834025">
      <Template>nature/birch</Template>
      <Position x="176.50" z="34.99" scale="1.15"/>
      <Orientation y="-0.002"/>
    </Entity>
    <Entity uid="217513094">
      <Template>nature/birch</Template>
      <Position x="15.50" z="157.01" scale="1.15"/>
      <Orientation y="-0.002"/>
    </Entity>
    <Entity uid="217937144">
      <Template>nature/birch</Template>
      <Position x="157.01" z="176.50" scale="1.15"/>
      <Orientation y="-0.002"/>
    </Entity>
    <Entity uid="218183011">
      <Template>nature/birch</Template>
      <Position x="34.99" z="15.50" scale="1.15"/>
      <Orientation y="-0.002"/>
    </Entity>
    <Entity uid="218327400">
      <Template>nature/birch</Template>
      <Position x="51.62" z="19.02" scale="0.96"/>
      <Orientation y="0.678"/>
    </Entity>
    <Entity uid="218522086">
      <Template>nature/birch</Template>
      <Position x="140.38" z="172.98" scale="0.96"/>
      <Orientation y="0.678"/>
    </Entity>
    <Entity uid="218630409">
      <Template>nature/birch</Template>
      <Position x="172.98" z="51.62" scale="0.96"/>
      <Orientation y="0.678"/>
    </Entity>
    <Entity uid="219061762">
      <Template>nature/birch</Template>
      <Position x="19.02" z="140.38" scale="0.96"/>
      <Orientation y="0.678"/>
    </Entity>
    <Entity uid="219877021">
      <Template>nature/birch</Template>
      <Position x="48.07" z="18.64" scale="1.09"/>
      <Orientation y="-2.996"/>
    </Entity>
    <Entity uid="219909628">
      <Template>nature/birch</Template>
      <Position x="143.93" z="173.36" scale="1.09"/>
      <Orientation y="-2.996"/>
    </Entity>
    <Entity uid="220634250">
      <Template>nature/birch</Template>
      <Position x="173.36" z="48.07" scale="1.09"/>
      <Orientation y="-2.996"/>
    </Entity>
    <Entity uid="220990458">
      <Template>nature/birch</Template>
      <Position x="18.64" z="143.93" scale="1.09"/>
      <Orientation y="-2.996"/>
    </Entity>
    <Entity uid="221575920">
      <Template>nature/birch</Template>
      <Position x="9.64" z="144.56" scale="0.97"/>
      <Orientation y="2.698"/>
    </Entity>
    <Entity uid="222175622">
      <Template>nature/birch</Template>
      <Position x="182.36" z="47.44" scale="0.97"/>
      <Orientation y="2.698"/>
    </Entity>
    <Entity uid="222207995">
      <Template>nature/birch</Template>
      <Position x="47.44" z="9.64" scale="0.97"/>
      <Orientation y="2.698"/>
    </Entity>
    <Entity uid="222605914">
      <Template>nature/birch</Template>
      <Position x="144.56" z="182.36" scale="0.97"/>
      <Orientation y="2.698"/>
    </Entity>
    <Entity uid="223089422">
      <Template>nature/pine</Template>
      <Position x="52.94" z="184.45" scale="1.03"/>
      <Orientation y="2.445"/>
    </Entity>
    <Entity uid="223806185">
      <Template>nature/pine</Template>
      <Position x="139.06" z="7.55" scale="1.03"/>
      <Orientation y="2.445"/>
    </Entity>
    <Entity uid="223919662">
      <Template>nature/pine</Template>
      <Position x="7.55" z="52.94" scale="1.03"/>
      <Orientation y="2.445"/>
    </Entity>
    <Entity uid="224094531">
      <Template>nature/pine</Template>
      <Position x="184.45" z="139.06" scale="1.03"/>
      <Orientation y="2.445"/>
    </Entity>
    <Entity uid="224251591">
      <Template>nature/oak</Template>
      <Position x="2.34" z="145.22" scale="1.00"/>
      <Orientation y="0.460"/>
    </Entity>
    <Entity uid="224413917">
      <Template>nature/oak</Template>
      <Position x="189.66" z="46.78" scale="1.00"/>
      <Orientation y="0.460"/>
    </Entity>
    <Entity uid="224555299">
      <Template>nature/oak</Template>
      <Position x="46.78" z="2.34" scale="1.00"/>
      <Orientation y="0.460"/>
    </Entity>
    <Entity uid="224708726">
      <Template>nature/oak</Template>
      <Position x="145.22" z="189.66" scale="1.00"/>
      <Orientation y="0.460"/>
    </Entity>
    <Entity uid="225771796">
      <Template>nature/birch</Template>
      <Position x="22.65" z="152.40" scale="0.92"/>
      <Orientation y="0.631"/>
    </Entity>
    <Entity uid="226269223">
      <Template>nature/birch</Template>
      <Position x="169.35" z="39.60" scale="0.92"/>
      <Orientation y="0.631"/>
    </Entity>
    <Entity uid="226312331">
      <Template>nature/birch</Template>
      <Position x="39.60" z="22.65" scale="0.92"/>
      <Orientation y="0.631"/>
    </Entity>
    <Entity uid="226389359">
      <Template>nature/birch</Template>
      <Position x="152.40" z="169.35" scale="0.92"/>
      <Orientation y="0.631"/>
    </Entity>
    <Entity uid="227789768">
      <Template>nature/oak</Template>
      <Position x="145.73" z="186.64" scale="1.09"/>
      <Orientation y="-2.033"/>
    </Entity>
    <Entity uid="227843109">
      <Template>nature/oak</Template>
      <Position x="46.27" z="5.36" scale="1.09"/>
      <Orientation y="-2.033"/>
    </Entity>
    <Entity uid="227905771">
      <Template>nature/oak</Template>
      <Position x="5.36" z="145.73" scale="1.09"/>
      <Orientation y="-2.033"/>
    </Entity>
    <Entity uid="228166540">
      <Template>nature/oak</Template>
      <Position x="186.64" z="46.27" scale="1.09"/>
      <Orientation y="-2.033"/>
    </Entity>
    <Entity uid="228198953">
      <Template>nature/birch</Template>
      <Position x="133.19" z="25.35" scale="1.10"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="229497803">
      <Template>nature/birch</Template>
      <Position x="58.81" z="166.65" scale="1.10"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="229789627">
      <Template>nature/birch</Template>
      <Position x="166.65" z="133.19" scale="1.10"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="230683129">
      <Template>nature/birch</Template>
      <Position x="25.35" z="58.81" scale="1.10"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="231906935">
      <Template>nature/pine</Template>
      <Position x="118.33" z="177.34" scale="1.01"/>
      <Orientation y="-1.568"/>
    </Entity>
    <Entity uid="233043815">
      <Template>nature/pine</Template>
      <Position x="73.67" z="14.66" scale="1.01"/>
      <Orientation y="-1.568"/>
    </Entity>
    <Entity uid="233164634">
      <Template>nature/pine</Template>
      <Position x="14.66" z="118.33" scale="1.01"/>
      <Orientation y="-1.568"/>
    </Entity>
    <Entity uid="233466161">
      <Template>nature/pine</Template>
      <Position x="177.34" z="73.67" scale="1.01"/>
      <Orientation y="-1.568"/>
    </Entity>
    <Entity uid="233707643">
      <Template>nature/pine</Template>
      <Position x="179.15" z="188.06" scale="1.15"/>
      <Orientation y="-0.349"/>
    </Entity>
    <Entity uid="234061234">
      <Template>nature/pine</Template>
      <Position x="12.85" z="3.94" scale="1.15"/>
      <Orientation y="-0.349"/>
    </Entity>
    <Entity uid="234067592">
      <Template>nature/pine</Template>
      <Position x="3.94" z="179.15" scale="1.15"/>
      <Orientation y="-0.349"/>
    </Entity>
    <Entity uid="234120335">
      <Template>nature/pine</Template>
      <Position x="188.06" z="12.85" scale="1.15"/>
      <Orientation y="-0.349"/>
    </Entity>
    <Entity uid="234849445">
      <Template>nature/oak</Template>
      <Position x="138.85" z="185.97" scale="1.07"/>
      <Orientation y="0.543"/>
    </Entity>
    <Entity uid="235046864">
      <Template>nature/oak</Template>
      <Position x="53.15" z="6.03" scale="1.07"/>
      <Orientation y="0.543"/>
    </Entity>
    <Entity uid="235372632">
      <Template>nature/oak</Template>
      <Position x="6.03" z="138.85" scale="1.07"/>
      <Orientation y="0.543"/>
    </Entity>
    <Entity uid="235860570">
      <Template>nature/oak</Template>
      <Position x="185.97" z="53.15" scale="1.07"/>
      <Orientation y="0.543"/>
    </Entity>
    <Entity uid="236355833">
      <Template>nature/pine</Template>
      <Position x="9.61" z="71.98" scale="1.00"/>
      <Orientation y="2.606"/>
    </Entity>
    <Entity uid="236652895">
      <Template>nature/pine</Template>
      <Position x="182.39" z="120.02" scale="1.00"/>
      <Orientation y="2.606"/>
    </Entity>
    <Entity uid="236926531">
      <Template>nature/pine</Template>
      <Position x="120.02" z="9.61" scale="1.00"/>
      <Orientation y="2.606"/>
    </Entity>
    <Entity uid="237295873">
      <Template>nature/pine</Template>
      <Position x="71.98" z="182.39" scale="1.00"/>
      <Orientation y="2.606"/>
    </Entity>
    <Entity uid="238149862">
      <Template>nature/oak</Template>
      <Position x="65.31" z="178.76" scale="1.07"/>
      <Orientation y="1.668"/>
    </Entity>
    <Entity uid="238691415">
      <Template>nature/oak</Template>
      <Position x="126.69" z="13.24" scale="1.07"/>
      <Orientation y="1.668"/>
    </Entity>
    <Entity uid="240042220">
      <Template>nature/oak</Template>
      <Position x="13.24" z="65.31" scale="1.07"/>
      <Orientation y="1.668"/>
    </Entity>
    <Entity uid="240627801">
      <Template>nature/oak</Template>
      <Position x="178.76" z="126.69" scale="1.07"/>
      <Orientation y="1.668"/>
    </Entity>
    <Entity uid="241116673">
      <Template>nature/pine</Template>
      <Position x="22.86" z="112.51" scale="0.97"/>
      <Orientation y="-2.914"/>
    </Entity>
    <Entity uid="241933622">
      <Template>nature/pine</Template>
      <Position x="169.14" z="79.49" scale="0.97"/>
      <Orientation y="-2.914"/>
    </Entity>
    <Entity uid="242899239">
      <Template>nature/pine</Template>
      <Position x="79.49" z="22.86" scale="0.97"/>
      <Orientation y="-2.914"/>
    </Entity>
    <Entity uid="244109967">
      <Template>nature/pine</Template>
      <Position x="112.51" z="169.14" scale="0.97"/>
      <Orientation y="-2.914"/>
    </Entity>
    <Entity uid="244940960">
      <Template>nature/oak</Template>
      <Position x="14.08" z="62.26" scale="1.11"/>
      <Orientation y="-2.233"/>
    </Entity>
    <Entity uid="245277302">
      <Template>nature/oak</Template>
      <Position x="177.92" z="129.74" scale="1.11"/>
      <Orientation y="-2.233"/>
    </Entity>
    <Entity uid="245378375">
      <Template>nature/oak</Template>
      <Position x="129.74" z="14.08" scale="1.11"/>
      <Orientation y="-2.233"/>
    </Entity>
    <Entity uid="245598519">
      <Template>nature/oak</Template>
      <Position x="62.26" z="177.92" scale="1.11"/>
      <Orientation y="-2.233"/>
    </Entity>
    <Entity uid="245600620">
      <Template>nature/birch</Template>
      <Position x="178.97" z="33.23" scale="0.99"/>
      <Orientation y="-1.695"/>
    </Entity>
    <Entity uid="246256715">
      <Template>nature/birch</Template>
      <Position x="13.03" z="158.77" scale="0.99"/>
      <Orientation y="-1.695"/>
    </Entity>
    <Entity uid="247088911">
      <Template>nature/birch</Template>
      <Position x="158.77" z="178.97" scale="0.99"/>
      <Orientation y="-1.695"/>
    </Entity>
    <Entity uid="247148124">
      <Template>nature/birch</Template>
      <Position x="33.23" z="13.03" scale="0.99"/>
      <Orientation y="-1.695"/>
    </Entity>
    <Entity uid="247176896">
      <Template>nature/pine</Template>
      <Position x="188.46" z="75.34" scale="0.88"/>
      <Orientation y="2.278"/>
    </Entity>
    <Entity uid="248135168">
      <Template>nature/pine</Template>
      <Position x="3.54" z="116.66" scale="0.88"/>
      <Orientation y="2.278"/>
    </Entity>
    <Entity uid="249001208">
      <Template>nature/pine</Template>
      <Position x="116.66" z="188.46" scale="0.88"/>
      <Orientation y="2.278"/>
    </Entity>
    <Entity uid="250246268">
      <Template>nature/pine</Template>
      <Position x="75.34" z="3.54" scale="0.88"/>
      <Orientation y="2.278"/>
    </Entity>
    <Entity uid="252476808">
      <Template>nature/birch</Template>
      <Position x="159.77" z="184.82" scale="1.12"/>
      <Orientation y="-0.732"/>
    </Entity>
    <Entity uid="253689234">
      <Template>nature/birch</Template>
      <Position x="32.23" z="7.18" scale="1.12"/>
      <Orientation y="-0.732"/>
    </Entity>
    <Entity uid="253841844">
      <Template>nature/birch</Template>
      <Position x="7.18" z="159.77" scale="1.12"/>
      <Orientation y="-0.732"/>
    </Entity>
    <Entity uid="253914825">
      <Template>nature/birch</Template>
      <Position x="184.82" z="32.23" scale="1.12"/>
      <Orientation y="-0.732"/>
    </Entity>
    <Entity uid="254330405">
      <Template>nature/birch</Template>
      <Position x="8.49" z="149.34" scale="1.10"/>
      <Orientation y="0.299"/>
    </Entity>
    <Entity uid="255203511">
      <Template>nature/birch</Template>
      <Position x="183.51" z="42.66" scale="1.10"/>
      <Orientation y="0.299"/>
    </Entity>
    <Entity uid="255376337">
      <Template>nature/birch</Template>
      <Position x="42.66" z="8.49" scale="1.10"/>
      <Orientation y="0.299"/>
    </Entity>
    <Entity uid="255431665">
      <Template>nature/birch</Template>
      <Position x="149.34" z="183.51" scale="1.10"/>
      <Orientation y="0.299"/>
    </Entity>
    <Entity uid="255589148">
      <Template>nature/pine</Template>
      <Position x="74.60" z="190.01" scale="0.88"/>
      <Orientation y="2.254"/>
    </Entity>
    <Entity uid="255780984">
      <Template>nature/pine</Template>
      <Position x="117.40" z="1.99" scale="0.88"/>
      <Orientation y="2.254"/>
    </Entity>
    <Entity uid="256122713">
      <Template>nature/pine</Template>
      <Position x="1.99" z="74.60" scale="0.88"/>
      <Orientation y="2.254"/>
    </Entity>
    <Entity uid="256240773">
      <Template>nature/pine</Template>
      <Position x="190.01" z="117.40" scale="0.88"/>
      <Orientation y="2.254"/>
    </Entity>
    <Entity uid="256604224">
      <Template>nature/pine</Template>
      <Position x="3.01" z="82.21" scale="0.88"/>
      <Orientation y="-3.030"/>
    </Entity>
    <Entity uid="257346540">
      <Template>nature/pine</Template>
      <Position x="188.99" z="109.79" scale="0.88"/>
      <Orientation y="-3.030"/>
    </Entity>
    <Entity uid="257444142">
      <Template>nature/pine</Template>
      <Position x="109.79" z="3.01" scale="0.88"/>
      <Orientation y="-3.030"/>
    </Entity>
    <Entity uid="257884372">
      <Template>nature/pine</Template>
      <Position x="82.21" z="188.99" scale="0.88"/>
      <Orientation y="-3.030"/>
    </Entity>
    <Entity uid="258036393">
      <Template>nature/birch</Template>
      <Position x="174.45" z="42.99" scale="1.14"/>
      <Orientation y="-2.563"/>
    </Entity>
    <Entity uid="258502661">
      <Template>nature/birch</Template>
      <Position x="17.55" z="149.01" scale="1.14"/>
      <Orientation y="-2.563"/>
    </Entity>
    <Entity uid="259719643">
      <Template>nature/birch</Template>
      <Position x="149.01" z="174.45" scale="1.14"/>
      <Orientation y="-2.563"/>
    </Entity>
    <Entity uid="259734033">
      <Template>nature/birch</Template>
      <Position x="42.99" z="17.55" scale="1.14"/>
      <Orientation y="-2.563"/>
    </Entity>
    <Entity uid="260554510">
      <Template>nature/pine</Template>
      <Position x="48.81" z="178.38" scale="1.10"/>
      <Orientation y="2.796"/>
    </Entity>
    <Entity uid="261122118">
      <Template>nature/pine</Template>
      <Position x="143.19" z="13.62" scale="1.10"/>
      <Orientation y="2.796"/>
    </Entity>
    <Entity uid="261763501">
      <Template>nature/pine</Template>
      <Position x="13.62" z="48.81" scale="1.10"/>
      <Orientation y="2.796"/>
    </Entity>
    <Entity uid="264713578">
      <Template>nature/pine</Template>
      <Position x="178.38" z="143.19" scale="1.10"/>
      <Orientation y="2.796"/>
    </Entity>
    <Entity uid="265242827">
      <Template>nature/oak</Template>
      <Position x="180.32" z="76.29" scale="0.99"/>
      <Orientation y="1.002"/>
    </Entity>
    <Entity uid="265611558">
      <Template>nature/oak</Template>
      <Position x="11.68" z="115.71" scale="0.99"/>
      <Orientation y="1.002"/>
    </Entity>
    <Entity uid="265725748">
      <Template>nature/oak</Template>
      <Position x="115.71" z="180.32" scale="0.99"/>
      <Orientation y="1.002"/>
    </Entity>
    <Entity uid="266472487">
      <Template>nature/oak</Template>
      <Position x="76.29" z="11.68" scale="0.99"/>
      <Orientation y="1.002"/>
    </Entity>
    <Entity uid="266508026">
      <Template>nature/pine</Template>
      <Position x="37.98" z="112.49" scale="1.10"/>
      <Orientation y="-1.127"/>
    </Entity>
    <Entity uid="266689703">
      <Template>nature/pine</Template>
      <Position x="154.02" z="79.51" scale="1.10"/>
      <Orientation y="-1.127"/>
    </Entity>
    <Entity uid="266799503">
      <Template>nature/pine</Template>
      <Position x="79.51" z="37.98" scale="1.10"/>
      <Orientation y="-1.127"/>
    </Entity>
    <Entity uid="267325470">
      <Template>nature/pine</Template>
      <Position x="112.49" z="154.02" scale="1.10"/>
      <Orientation y="-1.127"/>
    </Entity>
    <Entity uid="267669424">
      <Template>nature/pine</Template>
      <Position x="190.41" z="163.81" scale="0.90"/>
      <Orientation y="1.266"/>
    </Entity>
    <Entity uid="267676272">
      <Template>nature/pine</Template>
      <Position x="1.59" z="28.19" scale="0.90"/>
      <Orientation y="1.266"/>
    </Entity>
    <Entity uid="267959738">
      <Template>nature/pine</Template>
      <Position x="28.19" z="190.41" scale="0.90"/>
      <Orientation y="1.266"/>
    </Entity>
    <Entity uid="268433878">
      <Template>nature/pine</Template>
      <Position x="163.81" z="1.59" scale="0.90"/>
      <Orientation y="1.266"/>
    </Entity>
    <Entity uid="268959836">
      <Template>nature/pine</Template>
      <Position x="163.45" z="117.75" scale="1.12"/>
      <Orientation y="-0.173"/>
    </Entity>
    <Entity uid="269648919">
      <Template>nature/pine</Template>
      <Position x="28.55" z="74.25" scale="1.12"/>
      <Orientation y="-0.173"/>
    </Entity>
    <Entity uid="270153323">
      <Template>nature/pine</Template>
      <Position x="74.25" z="163.45" scale="1.12"/>
      <Orientation y="-0.173"/>
    </Entity>
    <Entity uid="270332356">
      <Template>nature/pine</Template>
      <Position x="117.75" z="28.55" scale="1.12"/>
      <Orientation y="-0.173"/>
    </Entity>
    <Entity uid="270567146">
      <Template>nature/pine</Template>
      <Position x="42.13" z="177.75" scale="1.01"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="270585692">
      <Template>nature/pine</Template>
      <Position x="149.87" z="14.25" scale="1.01"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="270699722">
      <Template>nature/pine</Template>
      <Position x="14.25" z="42.13" scale="1.01"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="270793007">
      <Template>nature/pine</Template>
      <Position x="177.75" z="149.87" scale="1.01"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="271000201">
      <Template>nature/pine</Template>
      <Position x="43.09" z="106.99" scale="0.87"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="271124917">
      <Template>nature/pine</Template>
      <Position x="148.91" z="85.01" scale="0.87"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="271581712">
      <Template>nature/pine</Template>
      <Position x="85.01" z="43.09" scale="0.87"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="272274161">
      <Template>nature/pine</Template>
      <Position x="106.99" z="148.91" scale="0.87"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="273227260">
      <Template>nature/pine</Template>
      <Position x="111.30" z="24.93" scale="0.94"/>
      <Orientation y="-1.963"/>
    </Entity>
    <Entity uid="273510039">
      <Template>nature/pine</Template>
      <Position x="80.70" z="167.07" scale="0.94"/>
      <Orientation y="-1.963"/>
    </Entity>
    <Entity uid="273731041">
      <Template>nature/pine</Template>
      <Position x="167.07" z="111.30" scale="0.94"/>
      <Orientation y="-1.963"/>
    </Entity>
    <Entity uid="273761413">
      <Template>nature/pine</Template>
      <Position x="24.93" z="80.70" scale="0.94"/>
      <Orientation y="-1.963"/>
    </Entity>
    <Entity uid="274129670">
      <Template>nature/pine</Template>
      <Position x="78.17" z="170.15" scale="0.90"/>
      <Orientation y="0.305"/>
    </Entity>
    <Entity uid="274844586">
      <Template>nature/pine</Template>
      <Position x="113.83" z="21.85" scale="0.90"/>
      <Orientation y="0.305"/>
    </Entity>
    <Entity uid="274901256">
      <Template>nature/pine</Template>
      <Position x="21.85" z="78.17" scale="0.90"/>
      <Orientation y="0.305"/>
    </Entity>
    <Entity uid="276989019">
      <Template>nature/pine</Template>
      <Position x="170.15" z="113.83" scale="0.90"/>
      <Orientation y="0.305"/>
    </Entity>
    <Entity uid="277352057">
      <Template>nature/pine</Template>
      <Position x="79.52" z="43.84" scale="0.89"/>
      <Orientation y="2.208"/>
    </Entity>
    <Entity uid="277401428">
      <Template>nature/pine</Template>
      <Position x="112.48" z="148.16" scale="0.89"/>
      <Orientation y="2.208"/>
    </Entity>
    <Entity uid="278095515">
      <Template>nature/pine</Template>
      <Position x="148.16" z="79.52" scale="0.89"/>
      <Orientation y="2.208"/>
    </Entity>
    <Entity uid="278395434">
      <Template>nature/pine</Template>
      <Position x="43.84" z="112.48" scale="0.89"/>
      <Orientation y="2.208"/>
    </Entity>
    <Entity uid="278795792">
      <Template>nature/birch</Template>
      <Position x="63.01" z="169.16" scale="0.96"/>
      <Orientation y="-0.623"/>
    </Entity>
    <Entity uid="278996316">
      <Template>nature/birch</Template>
      <Position x="128.99" z="22.84" scale="0.96"/>
      <Orientation y="-0.623"/>
    </Entity>
    <Entity uid="279092469">
      <Template>nature/birch</Template>
      <Position x="22.84" z="63.01" scale="0.96"/>
      <Orientation y="-0.623"/>
    </Entity>
    <Entity uid="280025329">
      <Template>nature/birch</Template>
      <Position x="169.16" z="128.99" scale="0.96"/>
      <Orientation y="-0.623"/>
    </Entity>
    <Entity uid="281187398">
      <Template>nature/pine</Template>
      <Position x="104.06" z="2.11" scale="0.90"/>
      <Orientation y="-1.958"/>
    </Entity>
    <Entity uid="281407955">
      <Template>nature/pine</Template>
      <Position x="87.94" z="189.89" scale="0.90"/>
      <Orientation y="-1.958"/>
    </Entity>
    <Entity uid="281432373">
      <Template>nature/pine</Template>
      <Position x="189.89" z="104.06" scale="0.90"/>
      <Orientation y="-1.958"/>
    </Entity>
    <Entity uid="281838265">
      <Template>nature/pine</Template>
      <Position x="2.11" z="87.94" scale="0.90"/>
      <Orientation y="-1.958"/>
    </Entity>
    <Entity uid="281965617">
      <Template>nature/pine</Template>
      <Position x="45.03" z="176.87" scale="1.10"/>
      <Orientation y="2.427"/>
    </Entity>
    <Entity uid="282237556">
      <Template>nature/pine</Template>
      <Position x="146.97" z="15.13" scale="1.10"/>
      <Orientation y="2.427"/>
    </Entity>
    <Entity uid="282360436">
      <Template>nature/pine</Template>
      <Position x="15.13" z="45.03" scale="1.10"/>
      <Orientation y="2.427"/>
    </Entity>
    <Entity uid="283287359">
      <Template>nature/pine</Template>
      <Position x="176.87" z="146.97" scale="1.10"/>
      <Orientation y="2.427"/>
    </Entity>
    <Entity uid="283477120">
      <Template>nature/oak</Template>
      <Position x="16.26" z="13.17" scale="1.14"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="284009169">
      <Template>nature/oak</Template>
      <Position x="175.74" z="178.83" scale="1.14"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="284118608">
      <Template>nature/oak</Template>
      <Position x="178.83" z="16.26" scale="1.14"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="284387625">
      <Template>nature/oak</Template>
      <Position x="13.17" z="175.74" scale="1.14"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="285074885">
      <Template>nature/pine</Template>
      <Position x="112.89" z="29.99" scale="1.13"/>
      <Orientation y="1.012"/>
    </Entity>
    <Entity uid="285444816">
      <Template>nature/pine</Template>
      <Position x="79.11" z="162.01" scale="1.13"/>
      <Orientation y="1.012"/>
    </Entity>
    <Entity uid="285553704">
      <Template>nature/pine</Template>
      <Position x="162.01" z="112.89" scale="1.13"/>
      <Orientation y="1.012"/>
    </Entity>
    <Entity uid="285695398">
      <Template>nature/pine</Template>
      <Position x="29.99" z="79.11" scale="1.13"/>
      <Orientation y="1.012"/>
    </Entity>
    <Entity uid="286215726">
      <Template>nature/oak</Template>
      <Position x="165.99" z="136.71" scale="1.01"/>
      <Orientation y="-2.021"/>
    </Entity>
    <Entity uid="287068823">
      <Template>nature/oak</Template>
      <Position x="26.01" z="55.29" scale="1.01"/>
      <Orientation y="-2.021"/>
    </Entity>
    <Entity uid="288310199">
      <Template>nature/oak</Template>
      <Position x="55.29" z="165.99" scale="1.01"/>
      <Orientation y="-2.021"/>
    </Entity>
    <Entity uid="288317143">
      <Template>nature/oak</Template>
      <Position x="136.71" z="26.01" scale="1.01"/>
      <Orientation y="-2.021"/>
    </Entity>
    <Entity uid="288700233">
      <Template>nature/pine</Template>
      <Position x="146.15" z="22.75" scale="1.06"/>
      <Orientation y="-3.038"/>
    </Entity>
    <Entity uid="289072844">
      <Template>nature/pine</Template>
      <Position x="45.85" z="169.25" scale="1.06"/>
      <Orientation y="-3.038"/>
    </Entity>
    <Entity uid="290235227">
      <Template>nature/pine</Template>
      <Position x="169.25" z="146.15" scale="1.06"/>
      <Orientation y="-3.038"/>
    </Entity>
    <Entity uid="290332151">
      <Template>nature/pine</Template>
      <Position x="22.75" z="45.85" scale="1.06"/>
      <Orientation y="-3.038"/>
    </Entity>
    <Entity uid="290716649">
      <Template>nature/pine</Template>
      <Position x="188.35" z="30.02" scale="1.03"/>
      <Orientation y="-1.020"/>
    </Entity>
    <Entity uid="291011388">
      <Template>nature/pine</Template>
      <Position x="3.65" z="161.98" scale="1.03"/>
      <Orientation y="-1.020"/>
    </Entity>
    <Entity uid="291216151">
      <Template>nature/pine</Template>
      <Position x="161.98" z="188.35" scale="1.03"/>
      <Orientation y="-1.020"/>
    </Entity>
    <Entity uid="291637481">
      <Template>nature/pine</Template>
      <Position x="30.02" z="3.65" scale="1.03"/>
      <Orientation y="-1.020"/>
    </Entity>
    <Entity uid="291864538">
      <Template>nature/oak</Template>
      <Position x="93.26" z="62.85" scale="1.04"/>
      <Orientation y="-0.854"/>
    </Entity>
    <Entity uid="292245667">
      <Template>nature/oak</Template>
      <Position x="98.74" z="129.15" scale="1.04"/>
      <Orientation y="-0.854"/>
    </Entity>
    <Entity uid="293329427">
      <Template>nature/oak</Template>
      <Position x="129.15" z="93.26" scale="1.04"/>
      <Orientation y="-0.854"/>
    </Entity>
    <Entity uid="294099165">
      <Template>nature/oak</Template>
      <Position x="62.85" z="98.74" scale="1.04"/>
      <Orientation y="-0.854"/>
    </Entity>
    <Entity uid="294191622">
      <Template>nature/pine</Template>
      <Position x="130.54" z="96.37" scale="1.00"/>
      <Orientation y="-3.070"/>
    </Entity>
    <Entity uid="294617139">
      <Template>nature/pine</Template>
      <Position x="61.46" z="95.63" scale="1.00"/>
      <Orientation y="-3.070"/>
    </Entity>
    <Entity uid="294785275">
      <Template>nature/pine</Template>
      <Position x="95.63" z="130.54" scale="1.00"/>
      <Orientation y="-3.070"/>
    </Entity>
    <Entity uid="295168083">
      <Template>nature/pine</Template>
      <Position x="96.37" z="61.46" scale="1.00"/>
      <Orientation y="-3.070"/>
    </Entity>
    <Entity uid="295214751">
      <Template>nature/pine</Template>
      <Position x="6.47" z="63.17" scale="0.90"/>
      <Orientation y="-0.764"/>
    </Entity>
    <Entity uid="295321104">
      <Template>nature/pine</Template>
      <Position x="185.53" z="128.83" scale="0.90"/>
      <Orientation y="-0.764"/>
    </Entity>
    <Entity uid="295321806">
      <Template>nature/pine</Template>
      <Position x="128.83" z="6.47" scale="0.90"/>
      <Orientation y="-0.764"/>
    </Entity>
    <Entity uid="295360832">
      <Template>nature/pine</Template>
      <Position x="63.17" z="185.53" scale="0.90"/>
      <Orientation y="-0.764"/>
    </Entity>
    <Entity uid="295516115">
      <Template>nature/pine</Template>
      <Position x="190.23" z="26.30" scale="1.04"/>
      <Orientation y="-2.280"/>
    </Entity>
    <Entity uid="296169752">
      <Template>nature/pine</Template>
      <Position x="1.77" z="165.70" scale="1.04"/>
      <Orientation y="-2.280"/>
    </Entity>
    <Entity uid="296342060">
      <Template>nature/pine</Template>
      <Position x="165.70" z="190.23" scale="1.04"/>
      <Orientation y="-2.280"/>
    </Entity>
    <Entity uid="296361264">
      <Template>nature/pine</Template>
      <Position x="26.30" z="1.77" scale="1.04"/>
      <Orientation y="-2.280"/>
    </Entity>
    <Entity uid="296396024">
      <Template>nature/oak</Template>
      <Position x="135.46" z="16.90" scale="1.06"/>
      <Orientation y="2.227"/>
    </Entity>
    <Entity uid="297227074">
      <Template>nature/oak</Template>
      <Position x="56.54" z="175.10" scale="1.06"/>
      <Orientation y="2.227"/>
    </Entity>
    <Entity uid="297347309">
      <Template>nature/oak</Template>
      <Position x="175.10" z="135.46" scale="1.06"/>
      <Orientation y="2.227"/>
    </Entity>
    <Entity uid="297461333">
      <Template>nature/oak</Template>
      <Position x="16.90" z="56.54" scale="1.06"/>
      <Orientation y="2.227"/>
    </Entity>
    <Entity uid="298042228">
      <Template>nature/pine</Template>
      <Position x="51.55" z="180.83" scale="0.91"/>
      <Orientation y="2.781"/>
    </Entity>
    <Entity uid="298393263">
      <Template>nature/pine</Template>
      <Position x="140.45" z="11.17" scale="0.91"/>
      <Orientation y="2.781"/>
    </Entity>
    <Entity uid="300148343">
      <Template>nature/pine</Template>
      <Position x="11.17" z="51.55" scale="0.91"/>
      <Orientation y="2.781"/>
    </Entity>
    <Entity uid="300416967">
      <Template>nature/pine</Template>
      <Position x="180.83" z="140.45" scale="0.91"/>
      <Orientation y="2.781"/>
    </Entity>
    <Entity uid="300546664">
      <Template>nature/birch</Template>
      <Position x="11.00" z="111.73" scale="1.06"/>
      <Orientation y="-0.715"/>
    </Entity>
    <Entity uid="301403998">
      <Template>nature/birch</Template>
      <Position x="181.00" z="80.27" scale="1.06"/>
      <Orientation y="-0.715"/>
    </Entity>
    <Entity uid="302093294">
      <Template>nature/birch</Template>
      <Position x="80.27" z="11.00" scale="1.06"/>
      <Orientation y="-0.715"/>
    </Entity>
    <Entity uid="302156000">
      <Template>nature/birch</Template>
      <Position x="111.73" z="181.00" scale="1.06"/>
      <Orientation y="-0.715"/>
    </Entity>
    <Entity uid="303470823">
      <Template>nature/oak</Template>
      <Position x="50.11" z="5.46" scale="1.06"/>
      <Orientation y="-1.612"/>
    </Entity>
    <Entity uid="304086130">
      <Template>nature/oak</Template>
      <Position x="141.89" z="186.54" scale="1.06"/>
      <Orientation y="-1.612"/>
    </Entity>
    <Entity uid="304117790">
      <Template>nature/oak</Template>
      <Position x="186.54" z="50.11" scale="1.06"/>
      <Orientation y="-1.612"/>
    </Entity>
    <Entity uid="304604430">
      <Template>nature/oak</Template>
      <Position x="5.46" z="141.89" scale="1.06"/>
      <Orientation y="-1.612"/>
    </Entity>
    <Entity uid="304921307">
      <Template>nature/birch</Template>
      <Position x="17.54" z="171.52" scale="1.12"/>
      <Orientation y="-2.757"/>
    </Entity>
    <Entity uid="306057898">
      <Template>nature/birch</Template>
      <Position x="174.46" z="20.48" scale="1.12"/>
      <Orientation y="-2.757"/>
    </Entity>
    <Entity uid="306894108">
      <Template>nature/birch</Template>
      <Position x="20.48" z="17.54" scale="1.12"/>
      <Orientation y="-2.757"/>
    </Entity>
    <Entity uid="307380011">
      <Template>nature/birch</Template>
      <Position x="171.52" z="174.46" scale="1.12"/>
      <Orientation y="-2.757"/>
    </Entity>
    <Entity uid="307863151">
      <Template>nature/birch</Template>
      <Position x="10.76" z="155.78" scale="0.91"/>
      <Orientation y="-2.342"/>
    </Entity>
    <Entity uid="308014212">
      <Template>nature/birch</Template>
      <Position x="181.24" z="36.22" scale="0.91"/>
      <Orientation y="-2.342"/>
    </Entity>
    <Entity uid="308080439">
      <Template>nature/birch</Template>
      <Position x="36.22" z="10.76" scale="0.91"/>
      <Orientation y="-2.342"/>
    </Entity>
    <Entity uid="308268319">
      <Template>nature/birch</Template>
      <Position x="155.78" z="181.24" scale="0.91"/>
      <Orientation y="-2.342"/>
    </Entity>
    <Entity uid="309247089">
      <Template>nature/pine</Template>
      <Position x="186.41" z="136.09" scale="1.05"/>
      <Orientation y="2.931"/>
    </Entity>
    <Entity uid="310301353">
      <Template>nature/pine</Template>
      <Position x="5.59" z="55.91" scale="1.05"/>
      <Orientation y="2.931"/>
    </Entity>
    <Entity uid="311161068">
      <Template>nature/pine</Template>
      <Position x="55.91" z="186.41" scale="1.05"/>
      <Orientation y="2.931"/>
    </Entity>
    <Entity uid="311319880">
      <Template>nature/pine</Template>
      <Position x="136.09" z="5.59" scale="1.05"/>
      <Orientation y="2.931"/>
    </Entity>
    <Entity uid="311617862">
      <Template>nature/oak</Template>
      <Position x="157.61" z="187.24" scale="1.11"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="312209795">
      <Template>nature/oak</Template>
      <Position x="34.39" z="4.76" scale="1.11"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="312768954">
      <Template>nature/oak</Template>
      <Position x="4.76" z="157.61" scale="1.11"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="313029842">
      <Template>nature/oak</Template>
      <Position x="187.24" z="34.39" scale="1.11"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="314475245">
      <Template>nature/pine</Template>
      <Position x="138.84" z="17.36" scale="0.96"/>
      <Orientation y="-2.882"/>
    </Entity>
    <Entity uid="315583548">
      <Template>nature/pine</Template>
      <Position x="53.16" z="174.64" scale="0.96"/>
      <Orientation y="-2.882"/>
    </Entity>
    <Entity uid="315672589">
      <Template>nature/pine</Template>
      <Position x="174.64" z="138.84" scale="0.96"/>
      <Orientation y="-2.882"/>
    </Entity>
    <Entity uid="315916591">
      <Template>nature/pine</Template>
      <Position x="17.36" z="53.16" scale="0.96"/>
      <Orientation y="-2.882"/>
    </Entity>
    <Entity uid="315947787">
      <Template>nature/oak</Template>
      <Position x="174.94" z="80.36" scale="1.03"/>
      <Orientation y="-2.756"/>
    </Entity>
    <Entity uid="316563963">
      <Template>nature/oak</Template>
      <Position x="17.06" z="111.64" scale="1.03"/>
      <Orientation y="-2.756"/>
    </Entity>
    <Entity uid="317044655">
      <Template>nature/oak</Template>
      <Position x="111.64" z="174.94" scale="1.03"/>
      <Orientation y="-2.756"/>
    </Entity>
    <Entity uid="318462132">
      <Template>nature/oak</Template>
      <Position x="80.36" z="17.06" scale="1.03"/>
      <Orientation y="-2.756"/>
    </Entity>
    <Entity uid="318656132">
      <Template>nature/oak</Template>
      <Position x="113.62" z="37.48" scale="0.93"/>
      <Orientation y="-2.741"/>
    </Entity>
    <Entity uid="318795125">
      <Template>nature/oak</Template>
      <Position x="78.38" z="154.52" scale="0.93"/>
      <Orientation y="-2.741"/>
    </Entity>
    <Entity uid="319234428">
      <Template>nature/oak</Template>
      <Position x="154.52" z="113.62" scale="0.93"/>
      <Orientation y="-2.741"/>
    </Entity>
    <Entity uid="319278694">
      <Template>nature/oak</Template>
      <Position x="37.48" z="78.38" scale="0.93"/>
      <Orientation y="-2.741"/>
    </Entity>
    <Entity uid="319885596">
      <Template>nature/pine</Template>
      <Position x="185.01" z="21.29" scale="0.98"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="321088104">
      <Template>nature/pine</Template>
      <Position x="6.99" z="170.71" scale="0.98"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="321587343">
      <Template>nature/pine</Template>
      <Position x="170.71" z="185.01" scale="0.98"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="322186260">
      <Template>nature/pine</Template>
      <Position x="21.29" z="6.99" scale="0.98"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="322428488">
      <Template>nature/pine</Template>
      <Position x="43.28" z="181.55" scale="0.93"/>
      <Orientation y="0.561"/>
    </Entity>
    <Entity uid="322611448">
      <Template>nature/pine</Template>
      <Position x="148.72" z="10.45" scale="0.93"/>
      <Orientation y="0.561"/>
    </Entity>
    <Entity uid="322725087">
      <Template>nature/pine</Template>
      <Position x="10.45" z="43.28" scale="0.93"/>
      <Orientation y="0.561"/>
    </Entity>
    <Entity uid="322798194">
      <Template>nature/pine</Template>
      <Position x="181.55" z="148.72" scale="0.93"/>
      <Orientation y="0.561"/>
    </Entity>
    <Entity uid="323102342">
      <Template>nature/pine</Template>
      <Position x="9.05" z="6.51" scale="1.03"/>
      <Orientation y="-1.677"/>
    </Entity>
    <Entity uid="323112851">
      <Template>nature/pine</Template>
      <Position x="182.95" z="185.49" scale="1.03"/>
      <Orientation y="-1.677"/>
    </Entity>
    <Entity uid="323238257">
      <Template>nature/pine</Template>
      <Position x="185.49" z="9.05" scale="1.03"/>
      <Orientation y="-1.677"/>
    </Entity>
    <Entity uid="323409778">
      <Template>nature/pine</Template>
      <Position x="6.51" z="182.95" scale="1.03"/>
      <Orientation y="-1.677"/>
    </Entity>
    <Entity uid="323706372">
      <Template>nature/birch</Template>
      <Position x="178.26" z="23.49" scale="0.89"/>
      <Orientation y="-2.369"/>
    </Entity>
    <Entity uid="325402346">
      <Template>nature/birch</Template>
      <Position x="13.74" z="168.51" scale="0.89"/>
      <Orientation y="-2.369"/>
    </Entity>
    <Entity uid="327431528">
      <Template>nature/birch</Template>
      <Position x="168.51" z="178.26" scale="0.89"/>
      <Orientation y="-2.369"/>
    </Entity>
    <Entity uid="329538827">
      <Template>nature/birch</Template>
      <Position x="23.49" z="13.74" scale="0.89"/>
      <Orientation y="-2.369"/>
    </Entity>
    <Entity uid="330212261">
      <Template>nature/pine</Template>
      <Position x="184.21" z="122.94" scale="1.06"/>
      <Orientation y="-1.770"/>
    </Entity>
    <Entity uid="330212403">
      <Template>nature/pine</Template>
      <Position x="7.79" z="69.06" scale="1.06"/>
      <Orientation y="-1.770"/>
    </Entity>
    <Entity uid="331087322">
      <Template>nature/pine</Template>
      <Position x="69.06" z="184.21" scale="1.06"/>
      <Orientation y="-1.770"/>
    </Entity>
    <Entity uid="331131899">
      <Template>nature/pine</Template>
      <Position x="122.94" z="7.79" scale="1.06"/>
      <Orientation y="-1.770"/>
    </Entity>
    <Entity uid="332268691">
      <Template>nature/birch</Template>
      <Position x="16.78" z="159.73" scale="1.03"/>
      <Orientation y="2.466"/>
    </Entity>
    <Entity uid="333519134">
      <Template>nature/birch</Template>
      <Position x="175.22" z="32.27" scale="1.03"/>
      <Orientation y="2.466"/>
    </Entity>
    <Entity uid="334763105">
      <Template>nature/birch</Template>
      <Position x="32.27" z="16.78" scale="1.03"/>
      <Orientation y="2.466"/>
    </Entity>
    <Entity uid="335085371">
      <Template>nature/birch</Template>
      <Position x="159.73" z="175.22" scale="1.03"/>
      <Orientation y="2.466"/>
    </Entity>
    <Entity uid="335513459">
      <Template>nature/oak</Template>
      <Position x="177.69" z="9.83" scale="0.90"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="335713593">
      <Template>nature/oak</Template>
      <Position x="14.31" z="182.17" scale="0.90"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="336461274">
      <Template>nature/oak</Template>
      <Position x="182.17" z="177.69" scale="0.90"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="336636221">
      <Template>nature/oak</Template>
      <Position x="9.83" z="14.31" scale="0.90"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="336897994">
      <Template>nature/pine</Template>
      <Position x="174.10" z="151.47" scale="0.87"/>
      <Orientation y="2.396"/>
    </Entity>
    <Entity uid="336991338">
      <Template>nature/pine</Template>
      <Position x="17.90" z="40.53" scale="0.87"/>
      <Orientation y="2.396"/>
    </Entity>
    <Entity uid="337591801">
      <Template>nature/pine</Template>
      <Position x="40.53" z="174.10" scale="0.87"/>
      <Orientation y="2.396"/>
    </Entity>
    <Entity uid="337604236">
      <Template>nature/pine</Template>
      <Position x="151.47" z="17.90" scale="0.87"/>
      <Orientation y="2.396"/>
    </Entity>
    <Entity uid="338157127">
      <Template>nature/pine</Template>
      <Position x="68.66" z="15.86" scale="0.89"/>
      <Orientation y="0.804"/>
    </Entity>
    <Entity uid="339481646">
      <Template>nature/pine</Template>
      <Position x="123.34" z="176.14" scale="0.89"/>
      <Orientation y="0.804"/>
    </Entity>
    <Entity uid="339573023">
      <Template>nature/pine</Template>
      <Position x="176.14" z="68.66" scale="0.89"/>
      <Orientation y="0.804"/>
    </Entity>
    <Entity uid="340021284">
      <Template>nature/pine</Template>
      <Position x="15.86" z="123.34" scale="0.89"/>
      <Orientation y="0.804"/>
    </Entity>
    <Entity uid="340641536">
      <Template>nature/pine</Template>
      <Position x="140.25" z="20.53" scale="0.86"/>
      <Orientation y="-0.195"/>
    </Entity>
    <Entity uid="341171501">
      <Template>nature/pine</Template>
      <Position x="51.75" z="171.47" scale="0.86"/>
      <Orientation y="-0.195"/>
    </Entity>
    <Entity uid="341736779">
      <Template>nature/pine</Template>
      <Position x="171.47" z="140.25" scale="0.86"/>
      <Orientation y="-0.195"/>
    </Entity>
    <Entity uid="342052828">
      <Template>nature/pine</Template>
      <Position x="20.53" z="51.75" scale="0.86"/>
      <Orientation y="-0.195"/>
    </Entity>
    <Entity uid="342502922">
      <Template>nature/oak</Template>
      <Position x="124.68" z="97.45" scale="1.14"/>
      <Orientation y="2.724"/>
    </Entity>
    <Entity uid="343156696">
      <Template>nature/oak</Template>
      <Position x="67.32" z="94.55" scale="1.14"/>
      <Orientation y="2.724"/>
    </Entity>
    <Entity uid="343234430">
      <Template>nature/oak</Template>
      <Position x="94.55" z="124.68" scale="1.14"/>
      <Orientation y="2.724"/>
    </Entity>
    <Entity uid="345604715">
      <Template>nature/oak</Template>
      <Position x="97.45" z="67.32" scale="1.14"/>
      <Orientation y="2.724"/>
    </Entity>
    <Entity uid="347455782">
      <Template>nature/birch</Template>
      <Position x="65.76" z="167.57" scale="1.09"/>
      <Orientation y="1.339"/>
    </Entity>
    <Entity uid="348704554">
      <Template>nature/birch</Template>
      <Position x="126.24" z="24.43" scale="1.09"/>
      <Orientation y="1.339"/>
    </Entity>
    <Entity uid="349164259">
      <Template>nature/birch</Template>
      <Position x="24.43" z="65.76" scale="1.09"/>
      <Orientation y="1.339"/>
    </Entity>
    <Entity uid="349178770">
      <Template>nature/birch</Template>
      <Position x="167.57" z="126.24" scale="1.09"/>
      <Orientation y="1.339"/>
    </Entity>
    <Entity uid="349248389">
      <Template>nature/oak</Template>
      <Position x="55.09" z="161.96" scale="0.91"/>
      <Orientation y="-0.515"/>
    </Entity>
    <Entity uid="349901734">
      <Template>nature/oak</Template>
      <Position x="136.91" z="30.04" scale="0.91"/>
      <Orientation y="-0.515"/>
    </Entity>
    <Entity uid="350348740">
      <Template>nature/oak</Template>
      <Position x="30.04" z="55.09" scale="0.91"/>
      <Orientation y="-0.515"/>
    </Entity>
    <Entity uid="350464156">
      <Template>nature/oak</Template>
      <Position x="161.96" z="136.91" scale="0.91"/>
      <Orientation y="-0.515"/>
    </Entity>
    <Entity uid="350960494">
      <Template>nature/pine</Template>
      <Position x="1.55" z="124.63" scale="0.87"/>
      <Orientation y="0.242"/>
    </Entity>
    <Entity uid="351110584">
      <Template>nature/pine</Template>
      <Position x="190.45" z="67.37" scale="0.87"/>
      <Orientation y="0.242"/>
    </Entity>
    <Entity uid="351283436">
      <Template>nature/pine</Template>
      <Position x="67.37" z="1.55" scale="0.87"/>
      <Orientation y="0.242"/>
    </Entity>
    <Entity uid="351765596">
      <Template>nature/pine</Template>
      <Position x="124.63" z="190.45" scale="0.87"/>
      <Orientation y="0.242"/>
    </Entity>
    <Entity uid="351804455">
      <Template>nature/birch</Template>
      <Position x="8.59" z="140.53" scale="0.95"/>
      <Orientation y="-0.108"/>
    </Entity>
    <Entity uid="352880606">
      <Template>nature/birch</Template>
      <Position x="183.41" z="51.47" scale="0.95"/>
      <Orientation y="-0.108"/>
    </Entity>
    <Entity uid="352920807">
      <Template>nature/birch</Template>
      <Position x="51.47" z="8.59" scale="0.95"/>
      <Orientation y="-0.108"/>
    </Entity>
    <Entity uid="353000999">
      <Template>nature/birch</Template>
      <Position x="140.53" z="183.41" scale="0.95"/>
      <Orientation y="-0.108"/>
    </Entity>
    <Entity uid="353064171">
      <Template>nature/pine</Template>
      <Position x="120.97" z="190.05" scale="0.85"/>
      <Orientation y="-2.404"/>
    </Entity>
    <Entity uid="353358047">
      <Template>nature/pine</Template>
      <Position x="71.03" z="1.95" scale="0.85"/>
      <Orientation y="-2.404"/>
    </Entity>
    <Entity uid="353382570">
      <Template>nature/pine</Template>
      <Position x="1.95" z="120.97" scale="0.85"/>
      <Orientation y="-2.404"/>
    </Entity>
    <Entity uid="355512124">
      <Template>nature/pine</Template>
      <Position x="190.05" z="71.03" scale="0.85"/>
      <Orientation y="-2.404"/>
    </Entity>
    <Entity uid="356881347">
      <Template>nature/pine</Template>
      <Position x="17.06" z="2.54" scale="0.86"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="357437493">
      <Template>nature/pine</Template>
      <Position x="174.94" z="189.46" scale="0.86"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="358821032">
      <Template>nature/pine</Template>
      <Position x="189.46" z="17.06" scale="0.86"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="359429571">
      <Template>nature/pine</Template>
      <Position x="2.54" z="174.94" scale="0.86"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="359522149">
      <Template>nature/oak</Template>
      <Position x="13.28" z="179.27" scale="0.97"/>
      <Orientation y="-0.446"/>
    </Entity>
    <Entity uid="362103051">
      <Template>nature/oak</Template>
      <Position x="178.72" z="12.73" scale="0.97"/>
      <Orientation y="-0.446"/>
    </Entity>
    <Entity uid="362360478">
      <Template>nature/oak</Template>
      <Position x="12.73" z="13.28" scale="0.97"/>
      <Orientation y="-0.446"/>
    </Entity>
    <Entity uid="362628624">
      <Template>nature/oak</Template>
      <Position x="179.27" z="178.72" scale="0.97"/>
      <Orientation y="-0.446"/>
    </Entity>
    <Entity uid="362782204">
      <Template>nature/pine</Template>
      <Position x="110.18" z="171.88" scale="0.85"/>
      <Orientation y="-1.098"/>
    </Entity>
    <Entity uid="363142795">
      <Template>nature/pine</Template>
      <Position x="81.82" z="20.12" scale="0.85"/>
      <Orientation y="-1.098"/>
    </Entity>
    <Entity uid="363412745">
      <Template>nature/pine</Template>
      <Position x="20.12" z="110.18" scale="0.85"/>
      <Orientation y="-1.098"/>
    </Entity>
    <Entity uid="364089194">
      <Template>nature/pine</Template>
      <Position x="171.88" z="81.82" scale="0.85"/>
      <Orientation y="-1.098"/>
    </Entity>
    <Entity uid="364291008">
      <Template>nature/oak</Template>
      <Position x="16.89" z="18.42" scale="0.90"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="364757936">
      <Template>nature/oak</Template>
      <Position x="175.11" z="173.58" scale="0.90"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="365788014">
      <Template>nature/oak</Template>
      <Position x="173.58" z="16.89" scale="0.90"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="365985143">
      <Template>nature/oak</Template>
      <Position x="18.42" z="175.11" scale="0.90"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="366096960">
      <Template>nature/oak</Template>
      <Position x="19.79" z="113.16" scale="1.01"/>
      <Orientation y="2.300"/>
    </Entity>
    <Entity uid="367436498">
      <Template>nature/oak</Template>
      <Position x="172.21" z="78.84" scale="1.01"/>
      <Orientation y="2.300"/>
    </Entity>
    <Entity uid="367632691">
      <Template>nature/oak</Template>
      <Position x="78.84" z="19.79" scale="1.01"/>
      <Orientation y="2.300"/>
    </Entity>
    <Entity uid="368190031">
      <Template>nature/oak</Template>
      <Position x="113.16" z="172.21" scale="1.01"/>
      <Orientation y="2.300"/>
    </Entity>
    <Entity uid="368366575">
      <Template>nature/pine</Template>
      <Position x="82.43" z="40.50" scale="0.94"/>
      <Orientation y="1.936"/>
    </Entity>
    <Entity uid="368797677">
      <Template>nature/pine</Template>
      <Position x="109.57" z="151.50" scale="0.94"/>
      <Orientation y="1.936"/>
    </Entity>
    <Entity uid="368957265">
      <Template>nature/pine</Template>
      <Position x="151.50" z="82.43" scale="0.94"/>
      <Orientation y="1.936"/>
    </Entity>
    <Entity uid="369787583">
      <Template>nature/pine</Template>
      <Position x="40.50" z="109.57" scale="0.94"/>
      <Orientation y="1.936"/>
    </Entity>
    <Entity uid="370209304">
      <Template>nature/pine</Template>
      <Position x="77.98" z="189.03" scale="1.04"/>
      <Orientation y="-2.485"/>
    </Entity>
    <Entity uid="370271188">
      <Template>nature/pine</Template>
      <Position x="114.02" z="2.97" scale="1.04"/>
      <Orientation y="-2.485"/>
    </Entity>
    <Entity uid="370403994">
      <Template>nature/pine</Template>
      <Position x="2.97" z="77.98" scale="1.04"/>
      <Orientation y="-2.485"/>
    </Entity>
    <Entity uid="370539809">
      <Template>nature/pine</Template>
      <Position x="189.03" z="114.02" scale="1.04"/>
      <Orientation y="-2.485"/>
    </Entity>
    <Entity uid="371125678">
      <Template>nature/birch</Template>
      <Position x="131.78" z="21.63" scale="1.12"/>
      <Orientation y="0.798"/>
    </Entity>
    <Entity uid="373005941">
      <Template>nature/birch</Template>
      <Position x="60.22" z="170.37" scale="1.12"/>
      <Orientation y="0.798"/>
    </Entity>
    <Entity uid="373595166">
      <Template>nature/birch</Template>
      <Position x="170.37" z="131.78" scale="1.12"/>
      <Orientation y="0.798"/>
    </Entity>
    <Entity uid="374578077">
      <Template>nature/birch</Template>
      <Position x="21.63" z="60.22" scale="1.12"/>
      <Orientation y="0.798"/>
    </Entity>
    <Entity uid="374835328">
      <Template>nature/pine</Template>
      <Position x="7.58" z="11.15" scale="1.00"/>
      <Orientation y="-3.134"/>
    </Entity>
    <Entity uid="375708344">
      <Template>nature/pine</Template>
      <Position x="184.42" z="180.85" scale="1.00"/>
      <Orientation y="-3.134"/>
    </Entity>
    <Entity uid="376166213">
      <Template>nature/pine</Template>
      <Position x="180.85" z="7.58" scale="1.00"/>
      <Orientation y="-3.134"/>
    </Entity>
    <Entity uid="376933610">
      <Template>nature/pine</Template>
      <Position x="11.15" z="184.42" scale="1.00"/>
      <Orientation y="-3.134"/>
    </Entity>
    <Entity uid="377584378">
      <Template>nature/oak</Template>
      <Position x="175.80" z="127.36" scale="1.11"/>
      <Orientation y="1.243"/>
    </Entity>
    <Entity uid="378069262">
      <Template>nature/oak</Template>
      <Position x="16.20" z="64.64" scale="1.11"/>
      <Orientation y="1.243"/>
    </Entity>
    <Entity uid="378335846">
      <Template>nature/oak</Template>
      <Position x="64.64" z="175.80" scale="1.11"/>
      <Orientation y="1.243"/>
    </Entity>
    <Entity uid="378412226">
      <Template>nature/oak</Template>
      <Position x="127.36" z="16.20" scale="1.11"/>
      <Orientation y="1.243"/>
    </Entity>
    <Entity uid="378697139">
      <Template>nature/pine</Template>
      <Position x="1.54" z="17.61" scale="0.94"/>
      <Orientation y="-1.099"/>
    </Entity>
    <Entity uid="378787839">
      <Template>nature/pine</Template>
      <Position x="190.46" z="174.39" scale="0.94"/>
      <Orientation y="-1.099"/>
    </Entity>
    <Entity uid="379207001">
      <Template>nature/pine</Template>
      <Position x="174.39" z="1.54" scale="0.94"/>
      <Orientation y="-1.099"/>
    </Entity>
    <Entity uid="379905527">
      <Template>nature/pine</Template>
      <Position x="17.61" z="190.46" scale="0.94"/>
      <Orientation y="-1.099"/>
    </Entity>
    <Entity uid="380161351">
      <Template>nature/pine</Template>
      <Position x="166.02" z="143.11" scale="0.89"/>
      <Orientation y="2.994"/>
    </Entity>
    <Entity uid="380468984">
      <Template>nature/pine</Template>
      <Position x="25.98" z="48.89" scale="0.89"/>
      <Orientation y="2.994"/>
    </Entity>
    <Entity uid="380673649">
      <Template>nature/pine</Template>
      <Position x="48.89" z="166.02" scale="0.89"/>
      <Orientation y="2.994"/>
    </Entity>
    <Entity uid="381118086">
      <Template>nature/pine</Template>
      <Position x="143.11" z="25.98" scale="0.89"/>
      <Orientation y="2.994"/>
    </Entity>
    <Entity uid="381416613">
      <Template>nature/oak</Template>
      <Position x="125.06" z="21.52" scale="0.86"/>
      <Orientation y="1.521"/>
    </Entity>
    <Entity uid="381465050">
      <Template>nature/oak</Template>
      <Position x="66.94" z="170.48" scale="0.86"/>
      <Orientation y="1.521"/>
    </Entity>
    <Entity uid="381833717">
      <Template>nature/oak</Template>
      <Position x="170.48" z="125.06" scale="0.86"/>
      <Orientation y="1.521"/>
    </Entity>
    <Entity uid="383033819">
      <Template>nature/oak</Template>
      <Position x="21.52" z="66.94" scale="0.86"/>
      <Orientation y="1.521"/>
    </Entity>
    <Entity uid="383617228">
      <Template>nature/pine</Template>
      <Position x="160.33" z="2.34" scale="1.08"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="383640666">
      <Template>nature/pine</Template>
      <Position x="31.67" z="189.66" scale="1.08"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="384085244">
      <Template>nature/pine</Template>
      <Position x="189.66" z="160.33" scale="1.08"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="384994556">
      <Template>nature/pine</Template>
      <Position x="2.34" z="31.67" scale="1.08"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="385203680">
      <Template>nature/pine</Template>
      <Position x="150.66" z="77.66" scale="0.93"/>
      <Orientation y="-0.743"/>
    </Entity>
    <Entity uid="385613177">
      <Template>nature/pine</Template>
      <Position x="41.34" z="114.34" scale="0.93"/>
      <Orientation y="-0.743"/>
    </Entity>
    <Entity uid="387090060">
      <Template>nature/pine</Template>
      <Position x="114.34" z="150.66" scale="0.93"/>
      <Orientation y="-0.743"/>
    </Entity>
    <Entity uid="388020136">
      <Template>nature/pine</Template>
      <Position x="77.66" z="41.34" scale="0.93"/>
      <Orientation y="-0.743"/>
    </Entity>
    <Entity uid="388291194">
      <Template>nature/oak</Template>
      <Position x="10.78" z="169.01" scale="1.10"/>
      <Orientation y="-2.337"/>
    </Entity>
    <Entity uid="388634025">
      <Template>nature/oak</Template>
      <Position x="181.22" z="22.99" scale="1.10"/>
      <Orientation y="-2.337"/>
    </Entity>
    <Entity uid="388755870">
      <Template>nature/oak</Template>
      <Position x="22.99" z="10.78" scale="1.10"/>
      <Orientation y="-2.337"/>
    </Entity>
    <Entity uid="389094236">
      <Template>nature/oak</Template>
      <Position x="169.01" z="181.22" scale="1.10"/>
      <Orientation y="-2.337"/>
    </Entity>
    <Entity uid="389299376">
      <Template>nature/oak</Template>
      <Position x="112.05" z="40.06" scale="1.09"/>
      <Orientation y="-1.556"/>
    </Entity>
    <Entity uid="389841694">
      <Template>nature/oak</Template>
      <Position x="79.95" z="151.94" scale="1.09"/>
      <Orientation y="-1.556"/>
    </Entity>
    <Entity uid="390363705">
      <Template>nature/oak</Template>
      <Position x="151.94" z="112.05" scale="1.09"/>
      <Orientation y="-1.556"/>
    </Entity>
    <Entity uid="391207949">
      <Template>nature/oak</Template>
      <Position x="40.06" z="79.95" scale="1.09"/>
      <Orientation y="-1.556"/>
    </Entity>
    <Entity uid="391691135">
      <Template>nature/pine</Template>
      <Position x="169.72" z="117.13" scale="0.97"/>
      <Orientation y="2.509"/>
    </Entity>
    <Entity uid="391974360">
      <Template>nature/pine</Template>
      <Position x="22.28" z="74.87" scale="0.97"/>
      <Orientation y="2.509"/>
    </Entity>
    <Entity uid="392724275">
      <Template>nature/pine</Template>
      <Position x="74.87" z="169.72" scale="0.97"/>
      <Orientation y="2.509"/>
    </Entity>
    <Entity uid="394695433">
      <Template>nature/pine</Template>
      <Position x="117.13" z="22.28" scale="0.97"/>
      <Orientation y="2.509"/>
    </Entity>
    <Entity uid="394707457">
      <Template>nature/oak</Template>
      <Position x="66.31" z="13.45" scale="1.02"/>
      <Orientation y="1.763"/>
    </Entity>
    <Entity uid="394837664">
      <Template>nature/oak</Template>
      <Position x="125.69" z="178.55" scale="1.02"/>
      <Orientation y="1.763"/>
    </Entity>
    <Entity uid="394911383">
      <Template>nature/oak</Template>
      <Position x="178.55" z="66.31" scale="1.02"/>
      <Orientation y="1.763"/>
    </Entity>
    <Entity uid="395510717">
      <Template>nature/oak</Template>
      <Position x="13.45" z="125.69" scale="1.02"/>
      <Orientation y="1.763"/>
    </Entity>
    <Entity uid="395603077">
      <Template>nature/pine</Template>
      <Position x="187.55" z="19.68" scale="1.03"/>
      <Orientation y="0.531"/>
    </Entity>
    <Entity uid="396286569">
      <Template>nature/pine</Template>
      <Position x="4.45" z="172.32" scale="1.03"/>
      <Orientation y="0.531"/>
    </Entity>
    <Entity uid="397052870">
      <Template>nature/pine</Template>
      <Position x="172.32" z="187.55" scale="1.03"/>
      <Orientation y="0.531"/>
    </Entity>
    <Entity uid="397218192">
      <Template>nature/pine</Template>
      <Position x="19.68" z="4.45" scale="1.03"/>
      <Orientation y="0.531"/>
    </Entity>
    <Entity uid="397323958">
      <Template>nature/oak</Template>
      <Position x="67.72" z="47.44" scale="0.89"/>
      <Orientation y="2.419"/>
    </Entity>
    <Entity uid="397934112">
      <Template>nature/oak</Template>
      <Position x="124.28" z="144.56" scale="0.89"/>
      <Orientation y="2.419"/>
    </Entity>
    <Entity uid="398175487">
      <Template>nature/oak</Template>
      <Position x="144.56" z="67.72" scale="0.89"/>
      <Orientation y="2.419"/>
    </Entity>
    <Entity uid="398709971">
      <Template>nature/oak</Template>
      <Position x="47.44" z="124.28" scale="0.89"/>
      <Orientation y="2.419"/>
    </Entity>
    <Entity uid="398894836">
      <Template>nature/birch</Template>
      <Position x="60.32" z="83.07" scale="1.11"/>
      <Orientation y="-0.697"/>
    </Entity>
    <Entity uid="399274297">
      <Template>nature/birch</Template>
      <Position x="131.68" z="108.93" scale="1.11"/>
      <Orientation y="-0.697"/>
    </Entity>
    <Entity uid="399473711">
      <Template>nature/birch</Template>
      <Position x="108.93" z="60.32" scale="1.11"/>
      <Orientation y="-0.697"/>
    </Entity>
    <Entity uid="399554905">
      <Template>nature/birch</Template>
      <Position x="83.07" z="131.68" scale="1.11"/>
      <Orientation y="-0.697"/>
    </Entity>
    <Entity uid="399590554">
      <Template>nature/birch</Template>
      <Position x="149.91" z="97.61" scale="0.98"/>
      <Orientation y="0.960"/>
    </Entity>
    <Entity uid="399706837">
      <Template>nature/birch</Template>
      <Position x="42.09" z="94.39" scale="0.98"/>
      <Orientation y="0.960"/>
    </Entity>
    <Entity uid="401179838">
      <Template>nature/birch</Template>
      <Position x="94.39" z="149.91" scale="0.98"/>
      <Orientation y="0.960"/>
    </Entity>
    <Entity uid="402355138">
      <Template>nature/birch</Template>
      <Position x="97.61" z="42.09" scale="0.98"/>
      <Orientation y="0.960"/>
    </Entity>
    <Entity uid="402657673">
      <Template>nature/oak</Template>
      <Position x="57.52" z="34.27" scale="1.13"/>
      <Orientation y="-1.345"/>
    </Entity>
    <Entity uid="402674364">
      <Template>nature/oak</Template>
      <Position x="134.48" z="157.73" scale="1.13"/>
      <Orientation y="-1.345"/>
    </Entity>
    <Entity uid="402936954">
      <Template>nature/oak</Template>
      <Position x="157.73" z="57.52" scale="1.13"/>
      <Orientation y="-1.345"/>
    </Entity>
    <Entity uid="403189248">
      <Template>nature/oak</Template>
      <Position x="34.27" z="134.48" scale="1.13"/>
      <Orientation y="-1.345"/>
    </Entity>
    <Entity uid="403218298">
      <Template>nature/bush</Template>
      <Position x="44.06" z="185.87" scale="0.96"/>
      <Orientation y="-1.353"/>
    </Entity>
    <Entity uid="404418833">
      <Template>nature/bush</Template>
      <Position x="147.94" z="6.13" scale="0.96"/>
      <Orientation y="-1.353"/>
    </Entity>
    <Entity uid="404881292">
      <Template>nature/bush</Template>
      <Position x="6.13" z="44.06" scale="0.96"/>
      <Orientation y="-1.353"/>
    </Entity>
    <Entity uid="406038785">
      <Template>nature/bush</Template>
      <Position x="185.87" z="147.94" scale="0.96"/>
      <Orientation y="-1.353"/>
    </Entity>
    <Entity uid="406359347">
      <Template>nature/bush</Template>
      <Position x="187.45" z="107.89" scale="1.03"/>
      <Orientation y="-2.891"/>
    </Entity>
    <Entity uid="407141124">
      <Template>nature/bush</Template>
      <Position x="4.55" z="84.11" scale="1.03"/>
      <Orientation y="-2.891"/>
    </Entity>
    <Entity uid="407181301">
      <Template>nature/bush</Template>
      <Position x="84.11" z="187.45" scale="1.03"/>
      <Orientation y="-2.891"/>
    </Entity>
    <Entity uid="407407778">
      <Template>nature/bush</Template>
      <Position x="107.89" z="4.55" scale="1.03"/>
      <Orientation y="-2.891"/>
    </Entity>
    <Entity uid="407934284">
      <Template>nature/bush</Template>
      <Position x="85.43" z="151.91" scale="0.91"/>
      <Orientation y="-0.598"/>
    </Entity>
    <Entity uid="408437925">
      <Template>nature/bush</Template>
      <Position x="106.57" z="40.09" scale="0.91"/>
      <Orientation y="-0.598"/>
    </Entity>
    <Entity uid="408802621">
      <Template>nature/bush</Template>
      <Position x="40.09" z="85.43" scale="0.91"/>
      <Orientation y="-0.598"/>
    </Entity>
    <Entity uid="409034670">
      <Template>nature/bush</Template>
      <Position x="151.91" z="106.57" scale="0.91"/>
      <Orientation y="-0.598"/>
    </Entity>
    <Entity uid="409373677">
      <Template>nature/bush</Template>
      <Position x="190.31" z="134.70" scale="0.96"/>
      <Orientation y="0.117"/>
    </Entity>
    <Entity uid="409463835">
      <Template>nature/bush</Template>
      <Position x="1.69" z="57.30" scale="0.96"/>
      <Orientation y="0.117"/>
    </Entity>
    <Entity uid="409619550">
      <Template>nature/bush</Template>
      <Position x="57.30" z="190.31" scale="0.96"/>
      <Orientation y="0.117"/>
    </Entity>
    <Entity uid="410448072">
      <Template>nature/bush</Template>
      <Position x="134.70" z="1.69" scale="0.96"/>
      <Orientation y="0.117"/>
    </Entity>
    <Entity uid="410752966">
      <Template>nature/bush</Template>
      <Position x="61.47" z="163.17" scale="0.96"/>
      <Orientation y="2.238"/>
    </Entity>
    <Entity uid="411052588">
      <Template>nature/bush</Template>
      <Position x="130.53" z="28.83" scale="0.96"/>
      <Orientation y="2.238"/>
    </Entity>
    <Entity uid="411187502">
      <Template>nature/bush</Template>
      <Position x="28.83" z="61.47" scale="0.96"/>
      <Orientation y="2.238"/>
    </Entity>
    <Entity uid="411748089">
      <Template>nature/bush</Template>
      <Position x="163.17" z="130.53" scale="0.96"/>
      <Orientation y="2.238"/>
    </Entity>
    <Entity uid="411972634">
      <Template>nature/bush</Template>
      <Position x="19.85" z="74.73" scale="1.07"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="412579646">
      <Template>nature/bush</Template>
      <Position x="172.15" z="117.27" scale="1.07"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="412877405">
      <Template>nature/bush</Template>
      <Position x="117.27" z="19.85" scale="1.07"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="412992141">
      <Template>nature/bush</Template>
      <Position x="74.73" z="172.15" scale="1.07"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="413218742">
      <Template>nature/bush</Template>
      <Position x="6.29" z="88.80" scale="0.86"/>
      <Orientation y="2.329"/>
    </Entity>
    <Entity uid="413324446">
      <Template>nature/bush</Template>
      <Position x="185.71" z="103.20" scale="0.86"/>
      <Orientation y="2.329"/>
    </Entity>
    <Entity uid="413491676">
      <Template>nature/bush</Template>
      <Position x="103.20" z="6.29" scale="0.86"/>
      <Orientation y="2.329"/>
    </Entity>
    <Entity uid="413997037">
      <Template>nature/bush</Template>
      <Position x="88.80" z="185.71" scale="0.86"/>
      <Orientation y="2.329"/>
    </Entity>
    <Entity uid="414149933">
      <Template>nature/bush</Template>
      <Position x="168.53" z="20.82" scale="0.93"/>
      <Orientation y="0.137"/>
    </Entity>
    <Entity uid="414331684">
      <Template>nature/bush</Template>
      <Position x="23.47" z="171.18" scale="0.93"/>
      <Orientation y="0.137"/>
    </Entity>
    <Entity uid="414649686">
      <Template>nature/bush</Template>
      <Position x="171.18" z="168.53" scale="0.93"/>
      <Orientation y="0.137"/>
    </Entity>
    <Entity uid="415995772">
      <Template>nature/bush</Template>
      <Position x="20.82" z="23.47" scale="0.93"/>
      <Orientation y="0.137"/>
    </Entity>
    <Entity uid="416054038">
      <Template>nature/bush</Template>
      <Position x="65.30" z="164.39" scale="0.87"/>
      <Orientation y="0.904"/>
    </Entity>
    <Entity uid="416356562">
      <Template>nature/bush</Template>
      <Position x="126.70" z="27.61" scale="0.87"/>
      <Orientation y="0.904"/>
    </Entity>
    <Entity uid="417143816">
      <Template>nature/bush</Template>
      <Position x="27.61" z="65.30" scale="0.87"/>
      <Orientation y="0.904"/>
    </Entity>
    <Entity uid="418514668">
      <Template>nature/bush</Template>
      <Position x="164.39" z="126.70" scale="0.87"/>
      <Orientation y="0.904"/>
    </Entity>
    <Entity uid="419123049">
      <Template>nature/bush</Template>
      <Position x="60.40" z="99.77" scale="0.98"/>
      <Orientation y="2.456"/>
    </Entity>
    <Entity uid="420955568">
      <Template>nature/bush</Template>
      <Position x="131.60" z="92.23" scale="0.98"/>
      <Orientation y="2.456"/>
    </Entity>
    <Entity uid="420963481">
      <Template>nature/bush</Template>
      <Position x="92.23" z="60.40" scale="0.98"/>
      <Orientation y="2.456"/>
    </Entity>
    <Entity uid="421725864">
      <Template>nature/bush</Template>
      <Position x="99.77" z="131.60" scale="0.98"/>
      <Orientation y="2.456"/>
    </Entity>
    <Entity uid="422485706">
      <Template>nature/bush</Template>
      <Position x="71.92" z="158.07" scale="1.00"/>
      <Orientation y="-2.481"/>
    </Entity>
    <Entity uid="422617234">
      <Template>nature/bush</Template>
      <Position x="120.08" z="33.93" scale="1.00"/>
      <Orientation y="-2.481"/>
    </Entity>
    <Entity uid="422712249">
      <Template>nature/bush</Template>
      <Position x="33.93" z="71.92" scale="1.00"/>
      <Orientation y="-2.481"/>
    </Entity>
    <Entity uid="422969501">
      <Template>nature/bush</Template>
      <Position x="158.07" z="120.08" scale="1.00"/>
      <Orientation y="-2.481"/>
    </Entity>
    <Entity uid="423243158">
      <Template>nature/bush</Template>
      <Position x="105.04" z="4.74" scale="0.88"/>
      <Orientation y="-1.856"/>
    </Entity>
    <Entity uid="423679088">
      <Template>nature/bush</Template>
      <Position x="86.96" z="187.26" scale="0.88"/>
      <Orientation y="-1.856"/>
    </Entity>
    <Entity uid="424354578">
      <Template>nature/bush</Template>
      <Position x="187.26" z="105.04" scale="0.88"/>
      <Orientation y="-1.856"/>
    </Entity>
    <Entity uid="425872422">
      <Template>nature/bush</Template>
      <Position x="4.74" z="86.96" scale="0.88"/>
      <Orientation y="-1.856"/>
    </Entity>
    <Entity uid="426185427">
      <Template>nature/bush</Template>
      <Position x="188.58" z="62.72" scale="1.05"/>
      <Orientation y="-3.081"/>
    </Entity>
    <Entity uid="426384145">
      <Template>nature/bush</Template>
      <Position x="3.42" z="129.28" scale="1.05"/>
      <Orientation y="-3.081"/>
    </Entity>
    <Entity uid="426710635">
      <Template>nature/bush</Template>
      <Position x="129.28" z="188.58" scale="1.05"/>
      <Orientation y="-3.081"/>
    </Entity>
    <Entity uid="426724377">
      <Template>nature/bush</Template>
      <Position x="62.72" z="3.42" scale="1.05"/>
      <Orientation y="-3.081"/>
    </Entity>
    <Entity uid="428150861">
      <Template>nature/bush</Template>
      <Position x="35.90" z="109.62" scale="1.14"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="428742059">
      <Template>nature/bush</Template>
      <Position x="156.10" z="82.38" scale="1.14"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="429530237">
      <Template>nature/bush</Template>
      <Position x="82.38" z="35.90" scale="1.14"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="429614415">
      <Template>nature/bush</Template>
      <Position x="109.62" z="156.10" scale="1.14"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="429887620">
      <Template>nature/bush</Template>
      <Position x="154.65" z="118.35" scale="0.97"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="430154283">
      <Template>nature/bush</Template>
      <Position x="37.35" z="73.65" scale="0.97"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="432207766">
      <Template>nature/bush</Template>
      <Position x="73.65" z="154.65" scale="0.97"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="432425268">
      <Template>nature/bush</Template>
      <Position x="118.35" z="37.35" scale="0.97"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="432630610">
      <Template>nature/bush</Template>
      <Position x="75.78" z="19.58" scale="1.15"/>
      <Orientation y="2.027"/>
    </Entity>
    <Entity uid="432936070">
      <Template>nature/bush</Template>
      <Position x="116.22" z="172.42" scale="1.15"/>
      <Orientation y="2.027"/>
    </Entity>
    <Entity uid="433422627">
      <Template>nature/bush</Template>
      <Position x="172.42" z="75.78" scale="1.15"/>
      <Orientation y="2.027"/>
    </Entity>
    <Entity uid="436664188">
      <Template>nature/bush</Template>
      <Position x="19.58" z="116.22" scale="1.15"/>
      <Orientation y="2.027"/>
    </Entity>
    <Entity uid="436883132">
      <Template>nature/bush</Template>
      <Position x="168.81" z="49.65" scale="1.11"/>
      <Orientation y="1.806"/>
    </Entity>
    <Entity uid="437112002">
      <Template>nature/bush</Template>
      <Position x="23.19" z="142.35" scale="1.11"/>
      <Orientation y="1.806"/>
    </Entity>
    <Entity uid="437426701">
      <Template>nature/bush</Template>
      <Position x="142.35" z="168.81" scale="1.11"/>
      <Orientation y="1.806"/>
    </Entity>
    <Entity uid="437723741">
      <Template>nature/bush</Template>
      <Position x="49.65" z="23.19" scale="1.11"/>
      <Orientation y="1.806"/>
    </Entity>
    <Entity uid="438345942">
      <Template>nature/bush</Template>
      <Position x="51.74" z="187.86" scale="1.12"/>
      <Orientation y="0.385"/>
    </Entity>
    <Entity uid="438484163">
      <Template>nature/bush</Template>
      <Position x="140.26" z="4.14" scale="1.12"/>
      <Orientation y="0.385"/>
    </Entity>
    <Entity uid="439151552">
      <Template>nature/bush</Template>
      <Position x="4.14" z="51.74" scale="1.12"/>
      <Orientation y="0.385"/>
    </Entity>
    <Entity uid="439514383">
      <Template>nature/bush</Template>
      <Position x="187.86" z="140.26" scale="1.12"/>
      <Orientation y="0.385"/>
    </Entity>
    <Entity uid="442185688">
      <Template>nature/bush</Template>
      <Position x="9.82" z="124.37" scale="1.12"/>
      <Orientation y="-1.175"/>
    </Entity>
    <Entity uid="442216748">
      <Template>nature/bush</Template>
      <Position x="182.18" z="67.63" scale="1.12"/>
      <Orientation y="-1.175"/>
    </Entity>
    <Entity uid="443640541">
      <Template>nature/bush</Template>
      <Position x="67.63" z="9.82" scale="1.12"/>
      <Orientation y="-1.175"/>
    </Entity>
    <Entity uid="444004217">
      <Template>nature/bush</Template>
      <Position x="124.37" z="182.18" scale="1.12"/>
      <Orientation y="-1.175"/>
    </Entity>
    <Entity uid="444642417">
      <Template>nature/bush</Template>
      <Position x="101.35" z="63.29" scale="1.11"/>
      <Orientation y="0.867"/>
    </Entity>
    <Entity uid="444992125">
      <Template>nature/bush</Template>
      <Position x="90.65" z="128.71" scale="1.11"/>
      <Orientation y="0.867"/>
    </Entity>
    <Entity uid="445619453">
      <Template>nature/bush</Template>
      <Position x="128.71" z="101.35" scale="1.11"/>
      <Orientation y="0.867"/>
    </Entity>
    <Entity uid="445646939">
      <Template>nature/bush</Template>
      <Position x="63.29" z="90.65" scale="1.11"/>
      <Orientation y="0.867"/>
    </Entity>
    <Entity uid="445673776">
      <Template>nature/bush</Template>
      <Position x="12.76" z="136.70" scale="0.85"/>
      <Orientation y="-0.678"/>
    </Entity>
    <Entity uid="445739492">
      <Template>nature/bush</Template>
      <Position x="179.24" z="55.30" scale="0.85"/>
      <Orientation y="-0.678"/>
    </Entity>
    <Entity uid="446355389">
      <Template>nature/bush</Template>
      <Position x="55.30" z="12.76" scale="0.85"/>
      <Orientation y="-0.678"/>
    </Entity>
    <Entity uid="446567593">
      <Template>nature/bush</Template>
      <Position x="136.70" z="179.24" scale="0.85"/>
      <Orientation y="-0.678"/>
    </Entity>
    <Entity uid="447205400">
      <Template>nature/bush</Template>
      <Position x="70.04" z="177.45" scale="1.11"/>
      <Orientation y="-0.173"/>
    </Entity>
    <Entity uid="447269752">
      <Template>nature/bush</Template>
      <Position x="121.96" z="14.55" scale="1.11"/>
      <Orientation y="-0.173"/>
    </Entity>
    <Entity uid="447898892">
      <Template>nature/bush</Template>
      <Position x="14.55" z="70.04" scale="1.11"/>
      <Orientation y="-0.173"/>
    </Entity>
    <Entity uid="448144759">
      <Template>nature/bush</Template>
      <Position x="177.45" z="121.96" scale="1.11"/>
      <Orientation y="-0.173"/>
    </Entity>
    <Entity uid="448797398">
      <Template>nature/flowers</Template>
      <Position x="150.49" z="55.81" scale="1.08"/>
      <Orientation y="-0.090"/>
    </Entity>
    <Entity uid="449813026">
      <Template>nature/flowers</Template>
      <Position x="41.51" z="136.19" scale="1.08"/>
      <Orientation y="-0.090"/>
    </Entity>
    <Entity uid="450900796">
      <Template>nature/flowers</Template>
      <Position x="136.19" z="150.49" scale="1.08"/>
      <Orientation y="-0.090"/>
    </Entity>
    <Entity uid="451789019">
      <Template>nature/flowers</Template>
      <Position x="55.81" z="41.51" scale="1.08"/>
      <Orientation y="-0.090"/>
    </Entity>
    <Entity uid="452012768">
      <Template>nature/flowers</Template>
      <Position x="70.32" z="77.41" scale="1.01"/>
      <Orientation y="0.126"/>
    </Entity>
    <Entity uid="452133218">
      <Template>nature/flowers</Template>
      <Position x="121.68" z="114.59" scale="1.01"/>
      <Orientation y="0.126"/>
    </Entity>
    <Entity uid="452336888">
      <Template>nature/flowers</Template>
      <Position x="114.59" z="70.32" scale="1.01"/>
      <Orientation y="0.126"/>
    </Entity>
    <Entity uid="452775410">
      <Template>nature/flowers</Template>
      <Position x="77.41" z="121.68" scale="1.01"/>
      <Orientation y="0.126"/>
    </Entity>
    <Entity uid="452841865">
      <Template>nature/flowers</Template>
      <Position x="184.68" z="59.65" scale="0.89"/>
      <Orientation y="-1.709"/>
    </Entity>
    <Entity uid="453258999">
      <Template>nature/flowers</Template>
      <Position x="7.32" z="132.35" scale="0.89"/>
      <Orientation y="-1.709"/>
    </Entity>
    <Entity uid="454208009">
      <Template>nature/flowers</Template>
      <Position x="132.35" z="184.68" scale="0.89"/>
      <Orientation y="-1.709"/>
    </Entity>
    <Entity uid="454496346">
      <Template>nature/flowers</Template>
      <Position x="59.65" z="7.32" scale="0.89"/>
      <Orientation y="-1.709"/>
    </Entity>
    <Entity uid="454539471">
      <Template>nature/flowers</Template>
      <Position x="130.45" z="111.62" scale="1.06"/>
      <Orientation y="-1.535"/>
    </Entity>
    <Entity uid="454711512">
      <Template>nature/flowers</Template>
      <Position x="61.55" z="80.38" scale="1.06"/>
      <Orientation y="-1.535"/>
    </Entity>
    <Entity uid="454998939">
      <Template>nature/flowers</Template>
      <Position x="80.38" z="130.45" scale="1.06"/>
      <Orientation y="-1.535"/>
    </Entity>
    <Entity uid="455949822">
      <Template>nature/flowers</Template>
      <Position x="111.62" z="61.55" scale="1.06"/>
      <Orientation y="-1.535"/>
    </Entity>
    <Entity uid="456266088">
      <Template>nature/flowers</Template>
      <Position x="73.93" z="179.53" scale="0.87"/>
      <Orientation y="1.424"/>
    </Entity>
    <Entity uid="457387234">
      <Template>nature/flowers</Template>
      <Position x="118.07" z="12.47" scale="0.87"/>
      <Orientation y="1.424"/>
    </Entity>
    <Entity uid="457982628">
      <Template>nature/flowers</Template>
      <Position x="12.47" z="73.93" scale="0.87"/>
      <Orientation y="1.424"/>
    </Entity>
    <Entity uid="458260655">
      <Template>nature/flowers</Template>
      <Position x="179.53" z="118.07" scale="0.87"/>
      <Orientation y="1.424"/>
    </Entity>
    <Entity uid="458329706">
      <Template>nature/flowers</Template>
      <Position x="117.60" z="39.75" scale="1.01"/>
      <Orientation y="-2.266"/>
    </Entity>
    <Entity uid="458427572">
      <Template>nature/flowers</Template>
      <Position x="74.40" z="152.25" scale="1.01"/>
      <Orientation y="-2.266"/>
    </Entity>
    <Entity uid="459872168">
      <Template>nature/flowers</Template>
      <Position x="152.25" z="117.60" scale="1.01"/>
      <Orientation y="-2.266"/>
    </Entity>
    <Entity uid="459915255">
      <Template>nature/flowers</Template>
      <Position x="39.75" z="74.40" scale="1.01"/>
      <Orientation y="-2.266"/>
    </Entity>
    <Entity uid="460145628">
      <Template>nature/flowers</Template>
      <Position x="172.11" z="26.45" scale="1.00"/>
      <Orientation y="-2.624"/>
    </Entity>
    <Entity uid="462574365">
      <Template>nature/flowers</Template>
      <Position x="19.89" z="165.55" scale="1.00"/>
      <Orientation y="-2.624"/>
    </Entity>
    <Entity uid="462646641">
      <Template>nature/flowers</Template>
      <Position x="165.55" z="172.11" scale="1.00"/>
      <Orientation y="-2.624"/>
    </Entity>
    <Entity uid="463013031">
      <Template>nature/flowers</Template>
      <Position x="26.45" z="19.89" scale="1.00"/>
      <Orientation y="-2.624"/>
    </Entity>
    <Entity uid="463150433">
      <Template>nature/flowers</Template>
      <Position x="76.11" z="149.83" scale="0.93"/>
      <Orientation y="-2.213"/>
    </Entity>
    <Entity uid="464406344">
      <Template>nature/flowers</Template>
      <Position x="115.89" z="42.17" scale="0.93"/>
      <Orientation y="-2.213"/>
    </Entity>
    <Entity uid="464579277">
      <Template>nature/flowers</Template>
      <Position x="42.17" z="76.11" scale="0.93"/>
      <Orientation y="-2.213"/>
    </Entity>
    <Entity uid="464950288">
      <Template>nature/flowers</Template>
      <Position x="149.83" z="115.89" scale="0.93"/>
      <Orientation y="-2.213"/>
    </Entity>
    <Entity uid="465179708">
      <Template>nature/flowers</Template>
      <Position x="140.01" z="164.61" scale="0.90"/>
      <Orientation y="-1.969"/>
    </Entity>
    <Entity uid="467241221">
      <Template>nature/flowers</Template>
      <Position x="51.99" z="27.39" scale="0.90"/>
      <Orientation y="-1.969"/>
    </Entity>
    <Entity uid="467657971">
      <Template>nature/flowers</Template>
      <Position x="27.39" z="140.01" scale="0.90"/>
      <Orientation y="-1.969"/>
    </Entity>
    <Entity uid="467852407">
      <Template>nature/flowers</Template>
      <Position x="164.61" z="51.99" scale="0.90"/>
      <Orientation y="-1.969"/>
    </Entity>
    <Entity uid="468194097">
      <Template>nature/flowers</Template>
      <Position x="79.38" z="66.20" scale="0.98"/>
      <Orientation y="2.145"/>
    </Entity>
    <Entity uid="468446478">
      <Template>nature/flowers</Template>
      <Position x="112.62" z="125.80" scale="0.98"/>
      <Orientation y="2.145"/>
    </Entity>
    <Entity uid="468852222">
      <Template>nature/flowers</Template>
      <Position x="125.80" z="79.38" scale="0.98"/>
      <Orientation y="2.145"/>
    </Entity>
    <Entity uid="469114812">
      <Template>nature/flowers</Template>
      <Position x="66.20" z="112.62" scale="0.98"/>
      <Orientation y="2.145"/>
    </Entity>
    <Entity uid="469733728">
      <Template>nature/flowers</Template>
      <Position x="54.62" z="27.44" scale="1.02"/>
      <Orientation y="-0.258"/>
    </Entity>
    <Entity uid="470173304">
      <Template>nature/flowers</Template>
      <Position x="137.38" z="164.56" scale="1.02"/>
      <Orientation y="-0.258"/>
    </Entity>
    <Entity uid="470252946">
      <Template>nature/flowers</Template>
      <Position x="164.56" z="54.62" scale="1.02"/>
      <Orientation y="-0.258"/>
    </Entity>
    <Entity uid="470890762">
      <Template>nature/flowers</Template>
      <Position x="27.44" z="137.38" scale="1.02"/>
      <Orientation y="-0.258"/>
    </Entity>
    <Entity uid="470904581">
      <Template>nature/flowers</Template>
      <Position x="113.52" z="127.64" scale="1.02"/>
      <Orientation y="-1.747"/>
    </Entity>
    <Entity uid="471535238">
      <Template>nature/flowers</Template>
      <Position x="78.48" z="64.36" scale="1.02"/>
      <Orientation y="-1.747"/>
    </Entity>
    <Entity uid="472314633">
      <Template>nature/flowers</Template>
      <Position x="64.36" z="113.52" scale="1.02"/>
      <Orientation y="-1.747"/>
    </Entity>
    <Entity uid="473773352">
      <Template>nature/flowers</Template>
      <Position x="127.64" z="78.48" scale="1.02"/>
      <Orientation y="-1.747"/>
    </Entity>
    <Entity uid="475475390">
      <Template>nature/flowers</Template>
      <Position x="128.46" z="183.88" scale="1.11"/>
      <Orientation y="0.977"/>
    </Entity>
    <Entity uid="475607939">
      <Template>nature/flowers</Template>
      <Position x="63.54" z="8.12" scale="1.11"/>
      <Orientation y="0.977"/>
    </Entity>
    <Entity uid="475729483">
      <Template>nature/flowers</Template>
      <Position x="8.12" z="128.46" scale="1.11"/>
      <Orientation y="0.977"/>
    </Entity>
    <Entity uid="476092755">
      <Template>nature/flowers</Template>
      <Position x="183.88" z="63.54" scale="1.11"/>
      <Orientation y="0.977"/>
    </Entity>
    <Entity uid="476821307">
      <Template>nature/flowers</Template>
      <Position x="124.00" z="113.26" scale="0.99"/>
      <Orientation y="-2.374"/>
    </Entity>
    <Entity uid="476978345">
      <Template>nature/flowers</Template>
      <Position x="68.00" z="78.74" scale="0.99"/>
      <Orientation y="-2.374"/>
    </Entity>
    <Entity uid="477903379">
      <Template>nature/flowers</Template>
      <Position x="78.74" z="124.00" scale="0.99"/>
      <Orientation y="-2.374"/>
    </Entity>
    <Entity uid="478232729">
      <Template>nature/flowers</Template>
      <Position x="113.26" z="68.00" scale="0.99"/>
      <Orientation y="-2.374"/>
    </Entity>
    <Entity uid="478926175">
      <Template>nature/flowers</Template>
      <Position x="146.15" z="118.12" scale="1.07"/>
      <Orientation y="-1.561"/>
    </Entity>
    <Entity uid="479309701">
      <Template>nature/flowers</Template>
      <Position x="45.85" z="73.88" scale="1.07"/>
      <Orientation y="-1.561"/>
    </Entity>
    <Entity uid="480238917">
      <Template>nature/flowers</Template>
      <Position x="73.88" z="146.15" scale="1.07"/>
      <Orientation y="-1.561"/>
    </Entity>
    <Entity uid="480759462">
      <Template>nature/flowers</Template>
      <Position x="118.12" z="45.85" scale="1.07"/>
      <Orientation y="-1.561"/>
    </Entity>
    <Entity uid="481373616">
      <Template>nature/flowers</Template>
      <Position x="189.15" z="56.60" scale="1.13"/>
      <Orientation y="-0.062"/>
    </Entity>
    <Entity uid="481863240">
      <Template>nature/flowers</Template>
      <Position x="2.85" z="135.40" scale="1.13"/>
      <Orientation y="-0.062"/>
    </Entity>
    <Entity uid="482191204">
      <Template>nature/flowers</Template>
      <Position x="135.40" z="189.15" scale="1.13"/>
      <Orientation y="-0.062"/>
    </Entity>
    <Entity uid="483148960">
      <Template>nature/flowers</Template>
      <Position x="56.60" z="2.85" scale="1.13"/>
      <Orientation y="-0.062"/>
    </Entity>
    <Entity uid="484430440">
      <Template>nature/flowers</Template>
      <Position x="24.15" z="22.95" scale="0.94"/>
      <Orientation y="2.204"/>
    </Entity>
    <Entity uid="485042712">
      <Template>nature/flowers</Template>
      <Position x="167.85" z="169.05" scale="0.94"/>
      <Orientation y="2.204"/>
    </Entity>
    <Entity uid="486060383">
      <Template>nature/flowers</Template>
      <Position x="169.05" z="24.15" scale="0.94"/>
      <Orientation y="2.204"/>
    </Entity>
    <Entity uid="486168186">
      <Template>nature/flowers</Template>
      <Position x="22.95" z="167.85" scale="0.94"/>
      <Orientation y="2.204"/>
    </Entity>
    <Entity uid="486244395">
      <Template>nature/flowers</Template>
      <Position x="129.21" z="180.37" scale="0.88"/>
      <Orientation y="-0.464"/>
    </Entity>
    <Entity uid="486470152">
      <Template>nature/flowers</Template>
      <Position x="62.79" z="11.63" scale="0.88"/>
      <Orientation y="-0.464"/>
    </Entity>
    <Entity uid="486570054">
      <Template>nature/flowers</Template>
      <Position x="11.63" z="129.21" scale="0.88"/>
      <Orientation y="-0.464"/>
    </Entity>
    <Entity uid="486888173">
      <Template>nature/flowers</Template>
      <Position x="180.37" z="62.79" scale="0.88"/>
      <Orientation y="-0.464"/>
    </Entity>
    <Entity uid="487218982">
      <Template>nature/flowers</Template>
      <Position x="101.14" z="48.05" scale="1.11"/>
      <Orientation y="3.090"/>
    </Entity>
    <Entity uid="487740114">
      <Template>nature/flowers</Template>
      <Position x="90.86" z="143.95" scale="1.11"/>
      <Orientation y="3.090"/>
    </Entity>
    <Entity uid="488720026">
      <Template>nature/flowers</Template>
      <Position x="143.95" z="101.14" scale="1.11"/>
      <Orientation y="3.090"/>
    </Entity>
    <Entity uid="488899058">
      <Template>nature/flowers</Template>
      <Position x="48.05" z="90.86" scale="1.11"/>
      <Orientation y="3.090"/>
    </Entity>
    <Entity uid="488992266">
      <Template>nature/flowers</Template>
      <Position x="74.32" z="148.53" scale="0.89"/>
      <Orientation y="-0.869"/>
    </Entity>
    <Entity uid="489231102">
      <Template>nature/flowers</Template>
      <Position x="117.68" z="43.47" scale="0.89"/>
      <Orientation y="-0.869"/>
    </Entity>
    <Entity uid="490713546">
      <Template>nature/flowers</Template>
      <Position x="43.47" z="74.32" scale="0.89"/>
      <Orientation y="-0.869"/>
    </Entity>
    <Entity uid="490910991">
      <Template>nature/flowers</Template>
      <Position x="148.53" z="117.68" scale="0.89"/>
      <Orientation y="-0.869"/>
    </Entity>
    <Entity uid="491126521">
      <Template>nature/flowers</Template>
      <Position x="59.28" z="77.32" scale="1.15"/>
      <Orientation y="2.092"/>
    </Entity>
    <Entity uid="491315108">
      <Template>nature/flowers</Template>
      <Position x="132.72" z="114.68" scale="1.15"/>
      <Orientation y="2.092"/>
    </Entity>
    <Entity uid="491376764">
      <Template>nature/flowers</Template>
      <Position x="114.68" z="59.28" scale="1.15"/>
      <Orientation y="2.092"/>
    </Entity>
    <Entity uid="491829609">
      <Template>nature/flowers</Template>
      <Position x="77.32" z="132.72" scale="1.15"/>
      <Orientation y="2.092"/>
    </Entity>
    <Entity uid="492423213">
      <Template>nature/flowers</Template>
      <Position x="78.42" z="70.45" scale="0.90"/>
      <Orientation y="2.210"/>
    </Entity>
    <Entity uid="492438498">
      <Template>nature/flowers</Template>
      <Position x="113.58" z="121.55" scale="0.90"/>
      <Orientation y="2.210"/>
    </Entity>
    <Entity uid="492477559">
      <Template>nature/flowers</Template>
      <Position x="121.55" z="78.42" scale="0.90"/>
      <Orientation y="2.210"/>
    </Entity>
    <Entity uid="493153147">
      <Template>nature/flowers</Template>
      <Position x="70.45" z="113.58" scale="0.90"/>
      <Orientation y="2.210"/>
    </Entity>
    <Entity uid="493818886">
      <Template>nature/flowers</Template>
      <Position x="71.38" z="148.39" scale="1.11"/>
      <Orientation y="-1.786"/>
    </Entity>
    <Entity uid="494770295">
      <Template>nature/flowers</Template>
      <Position x="120.62" z="43.61" scale="1.11"/>
      <Orientation y="-1.786"/>
    </Entity>
    <Entity uid="495672640">
      <Template>nature/flowers</Template>
      <Position x="43.61" z="71.38" scale="1.11"/>
      <Orientation y="-1.786"/>
    </Entity>
    <Entity uid="497850227">
      <Template>nature/flowers</Template>
      <Position x="148.39" z="120.62" scale="1.11"/>
      <Orientation y="-1.786"/>
    </Entity>
    <Entity uid="498477051">
      <Template>nature/flowers</Template>
      <Position x="66.48" z="109.19" scale="0.99"/>
      <Orientation y="-3.092"/>
    </Entity>
    <Entity uid="498569922">
      <Template>nature/flowers</Template>
      <Position x="125.52" z="82.81" scale="0.99"/>
      <Orientation y="-3.092"/>
    </Entity>
    <Entity uid="498770492">
      <Template>nature/flowers</Template>
      <Position x="82.81" z="66.48" scale="0.99"/>
      <Orientation y="-3.092"/>
    </Entity>
    <Entity uid="498993252">
      <Template>nature/flowers</Template>
      <Position x="109.19" z="125.52" scale="0.99"/>
      <Orientation y="-3.092"/>
    </Entity>
    <Entity uid="499636935">
      <Template>nature/flowers</Template>
      <Position x="69.74" z="143.15" scale="1.10"/>
      <Orientation y="2.653"/>
    </Entity>
    <Entity uid="499678437">
      <Template>nature/flowers</Template>
      <Position x="122.26" z="48.85" scale="1.10"/>
      <Orientation y="2.653"/>
    </Entity>
    <Entity uid="500151833">
      <Template>nature/flowers</Template>
      <Position x="48.85" z="69.74" scale="1.10"/>
      <Orientation y="2.653"/>
    </Entity>
    <Entity uid="500320868">
      <Template>nature/flowers</Template>
      <Position x="143.15" z="122.26" scale="1.10"/>
      <Orientation y="2.653"/>
    </Entity>
    <Entity uid="500557441">
      <Template>nature/flowers</Template>
      <Position x="111.87" z="59.53" scale="1.05"/>
      <Orientation y="-1.018"/>
    </Entity>
    <Entity uid="501227156">
      <Template>nature/flowers</Template>
      <Position x="80.13" z="132.47" scale="1.05"/>
      <Orientation y="-1.018"/>
    </Entity>
    <Entity uid="501293454">
      <Template>nature/flowers</Template>
      <Position x="132.47" z="111.87" scale="1.05"/>
      <Orientation y="-1.018"/>
    </Entity>
    <Entity uid="502171278">
      <Template>nature/flowers</Template>
      <Position x="59.53" z="80.13" scale="1.05"/>
      <Orientation y="-1.018"/>
    </Entity>
    <Entity uid="502995300">
      <Template>nature/flowers</Template>
      <Position x="93.70" z="46.14" scale="1.13"/>
      <Orientation y="1.892"/>
    </Entity>
    <Entity uid="504310939">
      <Template>nature/flowers</Template>
      <Position x="98.30" z="145.86" scale="1.13"/>
      <Orientation y="1.892"/>
    </Entity>
    <Entity uid="504637735">
      <Template>nature/flowers</Template>
      <Position x="145.86" z="93.70" scale="1.13"/>
      <Orientation y="1.892"/>
    </Entity>
    <Entity uid="504684968">
      <Template>nature/flowers</Template>
      <Position x="46.14" z="98.30" scale="1.13"/>
      <Orientation y="1.892"/>
    </Entity>
    <Entity uid="505058603">
      <Template>nature/flowers</Template>
      <Position x="61.00" z="74.97" scale="1.05"/>
      <Orientation y="2.572"/>
    </Entity>
    <Entity uid="505598870">
      <Template>nature/flowers</Template>
      <Position x="131.00" z="117.03" scale="1.05"/>
      <Orientation y="2.572"/>
    </Entity>
    <Entity uid="506383909">
      <Template>nature/flowers</Template>
      <Position x="117.03" z="61.00" scale="1.05"/>
      <Orientation y="2.572"/>
    </Entity>
    <Entity uid="506731358">
      <Template>nature/flowers</Template>
      <Position x="74.97" z="131.00" scale="1.05"/>
      <Orientation y="2.572"/>
    </Entity>
    <Entity uid="506927191">
      <Template>nature/flowers</Template>
      <Position x="83.29" z="63.22" scale="0.96"/>
      <Orientation y="2.228"/>
    </Entity>
    <Entity uid="507443430">
      <Template>nature/flowers</Template>
      <Position x="108.71" z="128.78" scale="0.96"/>
      <Orientation y="2.228"/>
    </Entity>
    <Entity uid="507855834">
      <Template>nature/flowers</Template>
      <Position x="128.78" z="83.29" scale="0.96"/>
      <Orientation y="2.228"/>
    </Entity>
    <Entity uid="508107335">
      <Template>nature/flowers</Template>
      <Position x="63.22" z="108.71" scale="0.96"/>
      <Orientation y="2.228"/>
    </Entity>
    <Entity uid="508392641">
      <Template>nature/flowers</Template>
      <Position x="108.07" z="122.90" scale="1.09"/>
      <Orientation y="1.623"/>
    </Entity>
    <Entity uid="508695823">
      <Template>nature/flowers</Template>
      <Position x="83.93" z="69.10" scale="1.09"/>
      <Orientation y="1.623"/>
    </Entity>
    <Entity uid="508763176">
      <Template>nature/flowers</Template>
      <Position x="69.10" z="108.07" scale="1.09"/>
      <Orientation y="1.623"/>
    </Entity>
    <Entity uid="508902246">
      <Template>nature/flowers</Template>
      <Position x="122.90" z="83.93" scale="1.09"/>
      <Orientation y="1.623"/>
    </Entity>
    <Entity uid="510651663">
      <Template>nature/flowers</Template>
      <Position x="70.62" z="4.36" scale="1.13"/>
      <Orientation y="1.058"/>
    </Entity>
    <Entity uid="511362274">
      <Template>nature/flowers</Template>
      <Position x="121.38" z="187.64" scale="1.13"/>
      <Orientation y="1.058"/>
    </Entity>
    <Entity uid="511704476">
      <Template>nature/flowers</Template>
      <Position x="187.64" z="70.62" scale="1.13"/>
      <Orientation y="1.058"/>
    </Entity>
    <Entity uid="512078386">
      <Template>nature/flowers</Template>
      <Position x="4.36" z="121.38" scale="1.13"/>
      <Orientation y="1.058"/>
    </Entity>
    <Entity uid="512109735">
      <Template>nature/reeds</Template>
      <Position x="122.19" z="96.89" scale="1.02"/>
      <Orientation y="2.767"/>
    </Entity>
    <Entity uid="512201659">
      <Template>nature/reeds</Template>
      <Position x="69.81" z="95.11" scale="1.02"/>
      <Orientation y="2.767"/>
    </Entity>
    <Entity uid="512220653">
      <Template>nature/reeds</Template>
      <Position x="95.11" z="122.19" scale="1.02"/>
      <Orientation y="2.767"/>
    </Entity>
    <Entity uid="512861615">
      <Template>nature/reeds</Template>
      <Position x="96.89" z="69.81" scale="1.02"/>
      <Orientation y="2.767"/>
    </Entity>
    <Entity uid="513025658">
      <Template>nature/reeds</Template>
      <Position x="118.90" z="81.67" scale="0.91"/>
      <Orientation y="-1.162"/>
    </Entity>
    <Entity uid="513190631">
      <Template>nature/reeds</Template>
      <Position x="73.10" z="110.33" scale="0.91"/>
      <Orientation y="-1.162"/>
    </Entity>
    <Entity uid="513789698">
      <Template>nature/reeds</Template>
      <Position x="110.33" z="118.90" scale="0.91"/>
      <Orientation y="-1.162"/>
    </Entity>
    <Entity uid="513870402">
      <Template>nature/reeds</Template>
      <Position x="81.67" z="73.10" scale="0.91"/>
      <Orientation y="-1.162"/>
    </Entity>
    <Entity uid="513920926">
      <Template>nature/reeds</Template>
      <Position x="112.27" z="101.58" scale="0.97"/>
      <Orientation y="1.047"/>
    </Entity>
    <Entity uid="514260471">
      <Template>nature/reeds</Template>
      <Position x="79.73" z="90.42" scale="0.97"/>
      <Orientation y="1.047"/>
    </Entity>
    <Entity uid="514505303">
      <Template>nature/reeds</Template>
      <Position x="90.42" z="112.27" scale="0.97"/>
      <Orientation y="1.047"/>
    </Entity>
    <Entity uid="514552885">
      <Template>nature/reeds</Template>
      <Position x="101.58" z="79.73" scale="0.97"/>
      <Orientation y="1.047"/>
    </Entity>
    <Entity uid="514673941">
      <Template>nature/reeds</Template>
      <Position x="112.92" z="96.08" scale="1.14"/>
      <Orientation y="-2.759"/>
    </Entity>
    <Entity uid="514720524">
      <Template>nature/reeds</Template>
      <Position x="79.08" z="95.92" scale="1.14"/>
      <Orientation y="-2.759"/>
    </Entity>
    <Entity uid="515161960">
      <Template>nature/reeds</Template>
      <Position x="95.92" z="112.92" scale="1.14"/>
      <Orientation y="-2.759"/>
    </Entity>
    <Entity uid="516261158">
      <Template>nature/reeds</Template>
      <Position x="96.08" z="79.08" scale="1.14"/>
      <Orientation y="-2.759"/>
    </Entity>
    <Entity uid="517710270">
      <Template>nature/rocks</Template>
      <Position x="101.69" z="28.72" scale="0.88"/>
      <Orientation y="1.075"/>
    </Entity>
    <Entity uid="517896411">
      <Template>nature/rocks</Template>
      <Position x="90.31" z="163.28" scale="0.88"/>
      <Orientation y="1.075"/>
    </Entity>
    <Entity uid="518350642">
      <Template>nature/rocks</Template>
      <Position x="163.28" z="101.69" scale="0.88"/>
      <Orientation y="1.075"/>
    </Entity>
    <Entity uid="518448914">
      <Template>nature/rocks</Template>
      <Position x="28.72" z="90.31" scale="0.88"/>
      <Orientation y="1.075"/>
    </Entity>
    <Entity uid="518616544">
      <Template>nature/rocks</Template>
      <Position x="189.50" z="94.66" scale="0.88"/>
      <Orientation y="-2.855"/>
    </Entity>
    <Entity uid="518851929">
      <Template>nature/rocks</Template>
      <Position x="2.50" z="97.34" scale="0.88"/>
      <Orientation y="-2.855"/>
    </Entity>
    <Entity uid="520069843">
      <Template>nature/rocks</Template>
      <Position x="97.34" z="189.50" scale="0.88"/>
      <Orientation y="-2.855"/>
    </Entity>
    <Entity uid="520582188">
      <Template>nature/rocks</Template>
      <Position x="94.66" z="2.50" scale="0.88"/>
      <Orientation y="-2.855"/>
    </Entity>
    <Entity uid="520651714">
      <Template>nature/rocks</Template>
      <Position x="165.00" z="97.94" scale="1.07"/>
      <Orientation y="-0.828"/>
    </Entity>
    <Entity uid="520958154">
      <Template>nature/rocks</Template>
      <Position x="27.00" z="94.06" scale="1.07"/>
      <Orientation y="-0.828"/>
    </Entity>
    <Entity uid="521044434">
      <Template>nature/rocks</Template>
      <Position x="94.06" z="165.00" scale="1.07"/>
      <Orientation y="-0.828"/>
    </Entity>
    <Entity uid="521103194">
      <Template>nature/rocks</Template>
      <Position x="97.94" z="27.00" scale="1.07"/>
      <Orientation y="-0.828"/>
    </Entity>
    <Entity uid="522143538">
      <Template>nature/rocks</Template>
      <Position x="10.46" z="188.00" scale="0.98"/>
      <Orientation y="0.834"/>
    </Entity>
    <Entity uid="522643997">
      <Template>nature/rocks</Template>
      <Position x="181.54" z="4.00" scale="0.98"/>
      <Orientation y="0.834"/>
    </Entity>
    <Entity uid="523264771">
      <Template>nature/rocks</Template>
      <Position x="4.00" z="10.46" scale="0.98"/>
      <Orientation y="0.834"/>
    </Entity>
    <Entity uid="523272373">
      <Template>nature/rocks</Template>
      <Position x="188.00" z="181.54" scale="0.98"/>
      <Orientation y="0.834"/>
    </Entity>
    <Entity uid="524030991">
      <Template>nature/rocks</Template>
      <Position x="25.46" z="88.67" scale="1.14"/>
      <Orientation y="0.723"/>
    </Entity>
    <Entity uid="524034910">
      <Template>nature/rocks</Template>
      <Position x="166.54" z="103.33" scale="1.14"/>
      <Orientation y="0.723"/>
    </Entity>
    <Entity uid="524144915">
      <Template>nature/rocks</Template>
      <Position x="103.33" z="25.46" scale="1.14"/>
      <Orientation y="0.723"/>
    </Entity>
    <Entity uid="524538557">
      <Template>nature/rocks</Template>
      <Position x="88.67" z="166.54" scale="1.14"/>
      <Orientation y="0.723"/>
    </Entity>
    <Entity uid="526296707">
      <Template>nature/rocks</Template>
      <Position x="182.23" z="109.26" scale="0.93"/>
      <Orientation y="-0.092"/>
    </Entity>
    <Entity uid="526555764">
      <Template>nature/rocks</Template>
      <Position x="9.77" z="82.74" scale="0.93"/>
      <Orientation y="-0.092"/>
    </Entity>
    <Entity uid="526619505">
      <Template>nature/rocks</Template>
      <Position x="82.74" z="182.23" scale="0.93"/>
      <Orientation y="-0.092"/>
    </Entity>
    <Entity uid="527023224">
      <Template>nature/rocks</Template>
      <Position x="109.26" z="9.77" scale="0.93"/>
      <Orientation y="-0.092"/>
    </Entity>
    <Entity uid="527908070">
      <Template>nature/rocks</Template>
      <Position x="97.02" z="153.91" scale="0.87"/>
      <Orientation y="-1.482"/>
    </Entity>
    <Entity uid="528210498">
      <Template>nature/rocks</Template>
      <Position x="94.98" z="38.09" scale="0.87"/>
      <Orientation y="-1.482"/>
    </Entity>
    <Entity uid="528846227">
      <Template>nature/rocks</Template>
      <Position x="38.09" z="97.02" scale="0.87"/>
      <Orientation y="-1.482"/>
    </Entity>
    <Entity uid="529027359">
      <Template>nature/rocks</Template>
      <Position x="153.91" z="94.98" scale="0.87"/>
      <Orientation y="-1.482"/>
    </Entity>
    <Entity uid="529320317">
      <Template>nature/rocks</Template>
      <Position x="96.30" z="185.39" scale="1.00"/>
      <Orientation y="0.849"/>
    </Entity>
    <Entity uid="531027590">
      <Template>nature/rocks</Template>
      <Position x="95.70" z="6.61" scale="1.00"/>
      <Orientation y="0.849"/>
    </Entity>
    <Entity uid="531187864">
      <Template>nature/rocks</Template>
      <Position x="6.61" z="96.30" scale="1.00"/>
      <Orientation y="0.849"/>
    </Entity>
    <Entity uid="531326351">
      <Template>nature/rocks</Template>
      <Position x="185.39" z="95.70" scale="1.00"/>
      <Orientation y="0.849"/>
    </Entity>
    <Entity uid="532077561">
      <Template>nature/rocks</Template>
      <Position x="77.57" z="183.08" scale="0.97"/>
      <Orientation y="-1.214"/>
    </Entity>
    <Entity uid="532524316">
      <Template>nature/rocks</Template>
      <Position x="114.43" z="8.92" scale="0.97"/>
      <Orientation y="-1.214"/>
    </Entity>
    <Entity uid="532619009">
      <Template>nature/rocks</Template>
      <Position x="8.92" z="77.57" scale="0.97"/>
      <Orientation y="-1.214"/>
    </Entity>
    <Entity uid="532706456">
      <Template>nature/rocks</Template>
      <Position x="183.08" z="114.43" scale="0.97"/>
      <Orientation y="-1.214"/>
    </Entity>
    <Entity uid="532848413">
      <Template>logic/marker</Template>
      <Position x="96.00" z="75.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="533087250">
      <Template>logic/marker</Template>
      <Position x="96.00" z="117.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="533513062">
      <Template>logic/marker</Template>
      <Position x="117.00" z="96.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="533604997">
      <Template>logic/marker</Template>
      <Position x="75.00" z="96.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/water.xml</Sound>
          <Radius>16</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="533615349">
      <Template>logic/marker</Template>
      <Position x="40.00" z="40.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/birds.xml</Sound>
          <Radius>36</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="533708572">
      <Template>logic/marker</Template>
      <Position x="152.00" z="152.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/birds.xml</Sound>
          <Radius>36</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="534442253">
      <Template>logic/marker</Template>
      <Position x="152.00" z="40.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/birds.xml</Sound>
          <Radius>36</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="535405799">
      <Template>logic/marker</Template>
      <Position x="40.00" z="152.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/birds.xml</Sound>
          <Radius>36</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="535637184">
      <Template>logic/marker</Template>
      <Position x="93.00" z="14.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/wind.xml</Sound>
          <Radius>24</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="536036378">
      <Template>logic/marker</Template>
      <Position x="99.00" z="178.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/wind.xml</Sound>
          <Radius>24</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="536448635">
      <Template>logic/marker</Template>
      <Position x="178.00" z="93.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/wind.xml</Sound>
          <Radius>24</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="536573148">
      <Template>logic/marker</Template>
      <Position x="14.00" z="99.00"/>
      <Orientation y="3.142"/>
      <Components>
        <AmbienceRegion>
          <Sound>ambience/wind.xml</Sound>
          <Radius>24</Radius>
        </AmbienceRegion>
      </Components>
    </Entity>
  </Entities>
</Scenario>
