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
    <Entity uid="221207">
      <Template>structures/town_hall</Template>
      <Player>1</Player>
      <Position x="40.00" z="40.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="1312961">
      <Template>structures/town_hall</Template>
      <Player>2</Player>
      <Position x="152.00" z="152.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="1772329">
      <Template>structures/town_hall</Template>
      <Player>3</Player>
      <Position x="152.00" z="40.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="2241264">
      <Template>structures/town_hall</Template>
      <Player>4</Player>
      <Position x="40.00" z="152.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="2605588">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="36.80" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="3166117">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="38.40" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="3746978">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="40.00" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="3787768">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="41.60" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="4204963">
      <Template>units/worker</Template>
      <Player>1</Player>
      <Position x="43.20" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="4267237">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="148.80" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="5686004">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="150.40" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="6341437">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="152.00" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="6474867">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="153.60" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="7233548">
      <Template>units/worker</Template>
      <Player>2</Player>
      <Position x="155.20" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="7690192">
      <Template>units/worker</Template>
      <Player>3</Player>
      <Position x="148.80" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="7789861">
      <Template>units/worker</Template>
      <Player>3</Player>
      <Position x="150.40" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="7843165">
      <Template>units/worker</Template>
      <Player>3</Player>
      <Position x="152.00" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="7854547">
      <Template>units/worker</Template>
      <Player>3</Player>
      <Position x="153.60" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="9193941">
      <Template>units/worker</Template>
      <Player>3</Player>
      <Position x="155.20" z="32.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="9275115">
      <Template>units/worker</Template>
      <Player>4</Player>
      <Position x="36.80" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="9287128">
      <Template>units/worker</Template>
      <Player>4</Player>
      <Position x="38.40" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="9887328">
      <Template>units/worker</Template>
      <Player>4</Player>
      <Position x="40.00" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="11497225">
      <Template>units/worker</Template>
      <Player>4</Player>
      <Position x="41.60" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="11721644">
      <Template>units/worker</Template>
      <Player>4</Player>
      <Position x="43.20" z="144.50"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="11727653">
      <Template>nature/gold_mine</Template>
      <Position x="25.00" z="32.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="11893556">
      <Template>nature/gold_mine</Template>
      <Position x="167.00" z="160.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="12006930">
      <Template>nature/gold_mine</Template>
      <Position x="160.00" z="25.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="12302107">
      <Template>nature/gold_mine</Template>
      <Position x="32.00" z="167.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="12660227">
      <Template>nature/bush</Template>
      <Position x="28.30" z="34.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="13027007">
      <Template>nature/bush</Template>
      <Position x="163.70" z="157.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="13500233">
      <Template>nature/bush</Template>
      <Position x="157.74" z="28.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="13998905">
      <Template>nature/bush</Template>
      <Position x="34.26" z="163.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="14349305">
      <Template>nature/bush</Template>
      <Position x="22.05" z="34.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="14689279">
      <Template>nature/bush</Template>
      <Position x="169.95" z="157.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="15482035">
      <Template>nature/bush</Template>
      <Position x="157.30" z="22.05"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="15715723">
      <Template>nature/bush</Template>
      <Position x="34.70" z="169.95"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="15797869">
      <Template>nature/gold_mine</Template>
      <Position x="70.00" z="26.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="17643527">
      <Template>nature/gold_mine</Template>
      <Position x="122.00" z="166.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="17890513">
      <Template>nature/gold_mine</Template>
      <Position x="166.00" z="70.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="18587643">
      <Template>nature/gold_mine</Template>
      <Position x="26.00" z="122.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="18862578">
      <Template>nature/bush</Template>
      <Position x="73.30" z="28.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="19208192">
      <Template>nature/bush</Template>
      <Position x="118.70" z="163.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="20309074">
      <Template>nature/bush</Template>
      <Position x="163.74" z="73.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="20475393">
      <Template>nature/bush</Template>
      <Position x="28.26" z="118.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="21390243">
      <Template>nature/bush</Template>
      <Position x="67.05" z="28.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="23224093">
      <Template>nature/bush</Template>
      <Position x="124.95" z="163.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="25000925">
      <Template>nature/bush</Template>
      <Position x="163.30" z="67.05"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="25667656">
      <Template>nature/bush</Template>
      <Position x="28.70" z="124.95"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="25955566">
      <Template>nature/gold_mine</Template>
      <Position x="96.00" z="89.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="26186575">
      <Template>nature/gold_mine</Template>
      <Position x="96.00" z="103.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="27825654">
      <Template>nature/gold_mine</Template>
      <Position x="103.00" z="96.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="30215573">
      <Template>nature/gold_mine</Template>
      <Position x="89.00" z="96.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="32213284">
      <Template>nature/bush</Template>
      <Position x="99.30" z="91.26"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="32929158">
      <Template>nature/bush</Template>
      <Position x="92.70" z="100.74"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="33020896">
      <Template>nature/bush</Template>
      <Position x="100.74" z="99.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="33029228">
      <Template>nature/bush</Template>
      <Position x="91.26" z="92.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="33955668">
      <Template>nature/bush</Template>
      <Position x="93.05" z="91.70"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="33965698">
      <Template>nature/bush</Template>
      <Position x="98.95" z="100.30"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="34034946">
      <Template>nature/bush</Template>
      <Position x="100.30" z="93.05"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="34586209">
      <Template>nature/bush</Template>
      <Position x="91.70" z="98.95"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="35083619">
      <Template>nature/pine</Template>
      <Position x="109.71" z="188.06" scale="1.10"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="35621613">
      <Template>nature/pine</Template>
      <Position x="82.29" z="3.94" scale="1.10"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="35901335">
      <Template>nature/pine</Template>
      <Position x="3.94" z="109.71" scale="1.10"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="36467884">
      <Template>nature/pine</Template>
      <Position x="188.06" z="82.29" scale="1.10"/>
      <Orientation y="0.451"/>
    </Entity>
    <Entity uid="36973068">
      <Template>nature/pine</Template>
      <Position x="66.99" z="98.82" scale="1.02"/>
      <Orientation y="-2.237"/>
    </Entity>
    <Entity uid="37517322">
      <Template>nature/pine</Template>
      <Position x="125.01" z="93.18" scale="1.02"/>
      <Orientation y="-2.237"/>
    </Entity>
    <Entity uid="37796356">
      <Template>nature/pine</Template>
      <Position x="93.18" z="66.99" scale="1.02"/>
      <Orientation y="-2.237"/>
    </Entity>
    <Entity uid="37983184">
      <Template>nature/pine</Template>
      <Position x="98.82" z="125.01" scale="1.02"/>
      <Orientation y="-2.237"/>
    </Entity>
    <Entity uid="38435346">
      <Template>nature/pine</Template>
      <Position x="36.78" z="82.80" scale="1.04"/>
      <Orientation y="2.677"/>
    </Entity>
    <Entity uid="38852704">
      <Template>nature/pine</Template>
      <Position x="155.22" z="109.20" scale="1.04"/>
      <Orientation y="2.677"/>
    </Entity>
    <Entity uid="39177699">
      <Template>nature/pine</Template>
      <Position x="109.20" z="36.78" scale="1.04"/>
      <Orientation y="2.677"/>
    </Entity>
    <Entity uid="40447155">
      <Template>nature/pine</Template>
      <Position x="82.80" z="155.22" scale="1.04"/>
      <Orientation y="2.677"/>
    </Entity>
    <Entity uid="42011975">
      <Template>nature/birch</Template>
      <Position x="42.99" z="5.30" scale="1.12"/>
      <Orientation y="-0.967"/>
    </Entity>
    <Entity uid="42073916">
      <Template>nature/birch</Template>
      <Position x="149.01" z="186.70" scale="1.12"/>
      <Orientation y="-0.967"/>
    </Entity>
    <Entity uid="43526776">
      <Template>nature/birch</Template>
      <Position x="186.70" z="42.99" scale="1.12"/>
      <Orientation y="-0.967"/>
    </Entity>
    <Entity uid="44201854">
      <Template>nature/birch</Template>
      <Position x="5.30" z="149.01" scale="1.12"/>
      <Orientation y="-0.967"/>
    </Entity>
    <Entity uid="45034428">
      <Template>nature/pine</Template>
      <Position x="190.39" z="179.35" scale="1.05"/>
      <Orientation y="1.128"/>
    </Entity>
    <Entity uid="45564645">
      <Template>nature/pine</Template>
      <Position x="1.61" z="12.65" scale="1.05"/>
      <Orientation y="1.128"/>
    </Entity>
    <Entity uid="45640764">
      <Template>nature/pine</Template>
      <Position x="12.65" z="190.39" scale="1.05"/>
      <Orientation y="1.128"/>
    </Entity>
    <Entity uid="45957486">
      <Template>nature/pine</Template>
      <Position x="179.35" z="1.61" scale="1.05"/>
      <Orientation y="1.128"/>
    </Entity>
    <Entity uid="46430244">
      <Template>nature/pine</Template>
      <Position x="68.99" z="181.00" scale="0.90"/>
      <Orientation y="-0.052"/>
    </Entity>
    <Entity uid="46898454">
      <Template>nature/pine</Template>
      <Position x="123.01" z="11.00" scale="0.90"/>
      <Orientation y="-0.052"/>
    </Entity>
    <Entity uid="48418020">
      <Template>nature/pine</Template>
      <Position x="11.00" z="68.99" scale="0.90"/>
      <Orientation y="-0.052"/>
    </Entity>
    <Entity uid="49796424">
      <Template>nature/pine</Template>
      <Position x="181.00" z="123.01" scale="0.90"/>
      <Orientation y="-0.052"/>
    </Entity>
    <Entity uid="50065552">
      <Template>nature/pine</Template>
      <Position x="59.14" z="184.46" scale="0.93"/>
      <Orientation y="-2.560"/>
    </Entity>
    <Entity uid="50469077">
      <Template>nature/pine</Template>
      <Position x="132.86" z="7.54" scale="0.93"/>
      <Orientation y="-2.560"/>
    </Entity>
    <Entity uid="51201833">
      <Template>nature/pine</Template>
      <Position x="7.54" z="59.14" scale="0.93"/>
      <Orientation y="-2.560"/>
    </Entity>
    <Entity uid="51707070">
      <Template>nature/pine</Template>
      <Position x="184.46" z="132.86" scale="0.93"/>
      <Orientation y="-2.560"/>
    </Entity>
    <Entity uid="51725976">
      <Template>nature/pine</Template>
      <Position x="20.24" z="187.39" scale="1.07"/>
      <Orientation y="-0.233"/>
    </Entity>
    <Entity uid="51967711">
      <Template>nature/pine</Template>
      <Position x="171.76" z="4.61" scale="1.07"/>
      <Orientation y="-0.233"/>
    </Entity>
    <Entity uid="52434611">
      <Template>nature/pine</Template>
      <Position x="4.61" z="20.24" scale="1.07"/>
      <Orientation y="-0.233"/>
    </Entity>
    <Entity uid="52508260">
      <Template>nature/pine</Template>
      <Position x="187.39" z="171.76" scale="1.07"/>
      <Orientation y="-0.233"/>
    </Entity>
    <Entity uid="52892447">
      <Template>nature/pine</Template>
      <Position x="10.85" z="9.71" scale="1.01"/>
      <Orientation y="0.673"/>
    </Entity>
    <Entity uid="52932623">
      <Template>nature/pine</Template>
      <Position x="181.15" z="182.29" scale="1.01"/>
      <Orientation y="0.673"/>
    </Entity>
    <Entity uid="53117775">
      <Template>nature/pine</Template>
      <Position x="182.29" z="10.85" scale="1.01"/>
      <Orientation y="0.673"/>
    </Entity>
    <Entity uid="54750903">
      <Template>nature/pine</Template>
      <Position x="9.71" z="181.15" scale="1.01"/>
      <Orientation y="0.673"/>
    </Entity>
    <Entity uid="55828952">
      <Template>nature/pine</Template>
      <Position x="186.06" z="117.03" scale="1.09"/>
      <Orientation y="2.075"/>
    </Entity>
    <Entity uid="57577362">
      <Template>nature/pine</Template>
      <Position x="5.94" z="74.97" scale="1.09"/>
      <Orientation y="2.075"/>
    </Entity>
    <Entity uid="57846874">
      <Template>nature/pine</Template>
      <Position x="74.97" z="186.06" scale="1.09"/>
      <Orientation y="2.075"/>
    </Entity>
    <Entity uid="58124728">
      <Template>nature/pine</Template>
      <Position x="117.03" z="5.94" scale="1.09"/>
      <Orientation y="2.075"/>
    </Entity>
    <Entity uid="58191483">
      <Template>nature/birch</Template>
      <Position x="43.88" z="11.64" scale="0.98"/>
      <Orientation y="1.090"/>
    </Entity>
    <Entity uid="58619448">
      <Template>nature/birch</Template>
      <Position x="148.12" z="180.36" scale="0.98"/>
      <Orientation y="1.090"/>
    </Entity>
    <Entity uid="59978651">
      <Template>nature/birch</Template>
      <Position x="180.36" z="43.88" scale="0.98"/>
      <Orientation y="1.090"/>
    </Entity>
    <Entity uid="59981608">
      <Template>nature/birch</Template>
      <Position x="11.64" z="148.12" scale="0.98"/>
      <Orientation y="1.090"/>
    </Entity>
    <Entity uid="60425656">
      <Template>nature/pine</Template>
      <Position x="177.50" z="137.27" scale="0.87"/>
      <Orientation y="-0.203"/>
    </Entity>
    <Entity uid="60465890">
      <Template>nature/pine</Template>
      <Position x="14.50" z="54.73" scale="0.87"/>
      <Orientation y="-0.203"/>
    </Entity>
    <Entity uid="61053113">
      <Template>nature/pine</Template>
      <Position x="54.73" z="177.50" scale="0.87"/>
      <Orientation y="-0.203"/>
    </Entity>
    <Entity uid="61787339">
      <Template>nature/pine</Template>
      <Position x="137.27" z="14.50" scale="0.87"/>
      <Orientation y="-0.203"/>
    </Entity>
    <Entity uid="64409140">
      <Template>nature/birch</Template>
      <Position x="132.37" z="18.01" scale="0.97"/>
      <Orientation y="-1.870"/>
    </Entity>
    <Entity uid="65648656">
      <Template>nature/birch</Template>
      <Position x="59.63" z="173.99" scale="0.97"/>
      <Orientation y="-1.870"/>
    </Entity>
    <Entity uid="66211352">
      <Template>nature/birch</Template>
      <Position x="173.99" z="132.37" scale="0.97"/>
      <Orientation y="-1.870"/>
    </Entity>
    <Entity uid="66302183">
      <Template>nature/birch</Template>
      <Position x="18.01" z="59.63" scale="0.97"/>
      <Orientation y="-1.870"/>
    </Entity>
    <Entity uid="67326689">
      <Template>nature/birch</Template>
      <Position x="45.56" z="20.30" scale="0.89"/>
      <Orientation y="-1.327"/>
    </Entity>
    <Entity uid="68000015">
      <Template>nature/birch</Template>
      <Position x="146.44" z="171.70" scale="0.89"/>
      <Orientation y="-1.327"/>
    </Entity>
    <Entity uid="68245438">
      <Template>nature/birch</Template>
      <Position x="171.70" z="45.56" scale="0.89"/>
      <Orientation y="-1.327"/>
    </Entity>
    <Entity uid="68457982">
      <Template>nature/birch</Template>
      <Position x="20.30" z="146.44" scale="0.89"/>
      <Orientation y="-1.327"/>
    </Entity>
    <Entity uid="68805348">
      <Template>nature/pine</Template>
      <Position x="6.31" z="118.39" scale="0.98"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="69702859">
      <Template>nature/pine</Template>
      <Position x="185.69" z="73.61" scale="0.98"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="69843828">
      <Template>nature/pine</Template>
      <Position x="73.61" z="6.31" scale="0.98"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="70111601">
      <Template>nature/pine</Template>
      <Position x="118.39" z="185.69" scale="0.98"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="70148081">
      <Template>nature/birch</Template>
      <Position x="55.11" z="17.14" scale="0.86"/>
      <Orientation y="-2.964"/>
    </Entity>
    <Entity uid="70679564">
      <Template>nature/birch</Template>
      <Position x="136.89" z="174.86" scale="0.86"/>
      <Orientation y="-2.964"/>
    </Entity>
    <Entity uid="70771716">
      <Template>nature/birch</Template>
      <Position x="174.86" z="55.11" scale="0.86"/>
      <Orientation y="-2.964"/>
    </Entity>
    <Entity uid="70911149">
      <Template>nature/birch</Template>
      <Position x="17.14" z="136.89" scale="0.86"/>
      <Orientation y="-2.964"/>
    </Entity>
    <Entity uid="73589493">
      <Template>nature/pine</Template>
      <Position x="69.53" z="12.85" scale="1.00"/>
      <Orientation y="2.240"/>
    </Entity>
    <Entity uid="75414576">
      <Template>nature/pine</Template>
      <Position x="122.47" z="179.15" scale="1.00"/>
      <Orientation y="2.240"/>
    </Entity>
    <Entity uid="75549239">
      <Template>nature/pine</Template>
      <Position x="179.15" z="69.53" scale="1.00"/>
      <Orientation y="2.240"/>
    </Entity>
    <Entity uid="75998257">
      <Template>nature/pine</Template>
      <Position x="12.85" z="122.47" scale="1.00"/>
      <Orientation y="2.240"/>
    </Entity>
    <Entity uid="76719280">
      <Template>nature/oak</Template>
      <Position x="171.70" z="136.12" scale="1.07"/>
      <Orientation y="-2.104"/>
    </Entity>
    <Entity uid="77133902">
      <Template>nature/oak</Template>
      <Position x="20.30" z="55.88" scale="1.07"/>
      <Orientation y="-2.104"/>
    </Entity>
    <Entity uid="77260275">
      <Template>nature/oak</Template>
      <Position x="55.88" z="171.70" scale="1.07"/>
      <Orientation y="-2.104"/>
    </Entity>
    <Entity uid="77426151">
      <Template>nature/oak</Template>
      <Position x="136.12" z="20.30" scale="1.07"/>
      <Orientation y="-2.104"/>
    </Entity>
    <Entity uid="78066535">
      <Template>nature/pine</Template>
      <Position x="34.94" z="189.42" scale="1.12"/>
      <Orientation y="2.390"/>
    </Entity>
    <Entity uid="79463258">
      <Template>nature/pine</Template>
      <Position x="157.06" z="2.58" scale="1.12"/>
      <Orientation y="2.390"/>
    </Entity>
    <Entity uid="79822807">
      <Template>nature/pine</Template>
      <Position x="2.58" z="34.94" scale="1.12"/>
      <Orientation y="2.390"/>
    </Entity>
    <Entity uid="80164638">
      <Template>nature/pine</Template>
      <Position x="189.42" z="157.06" scale="1.12"/>
      <Orientation y="2.390"/>
    </Entity>
    <Entity uid="80547849">
      <Template>nature/birch</Template>
      <Position x="5.74" z="153.52" scale="0.90"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="80586067">
      <Template>nature/birch</Template>
      <Position x="186.26" z="38.48" scale="0.90"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="81446535">
      <Template>nature/birch</Template>
      <Position x="38.48" z="5.74" scale="0.90"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="82067807">
      <Template>nature/birch</Template>
      <Position x="153.52" z="186.26" scale="0.90"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="82889731">
      <Template>nature/oak</Template>
      <Position x="190.20" z="34.91" scale="0.96"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="84173494">
      <Template>nature/oak</Template>
      <Position x="1.80" z="157.09" scale="0.96"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="84411419">
      <Template>nature/oak</Template>
      <Position x="157.09" z="190.20" scale="0.96"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="85113249">
      <Template>nature/oak</Template>
      <Position x="34.91" z="1.80" scale="0.96"/>
      <Orientation y="1.811"/>
    </Entity>
    <Entity uid="85606462">
      <Template>nature/pine</Template>
      <Position x="46.71" z="182.14" scale="0.94"/>
      <Orientation y="2.315"/>
    </Entity>
    <Entity uid="85675404">
      <Template>nature/pine</Template>
      <Position x="145.29" z="9.86" scale="0.94"/>
      <Orientation y="2.315"/>
    </Entity>
    <Entity uid="86050157">
      <Template>nature/pine</Template>
      <Position x="9.86" z="46.71" scale="0.94"/>
      <Orientation y="2.315"/>
    </Entity>
    <Entity uid="86088918">
      <Template>nature/pine</Template>
      <Position x="182.14" z="145.29" scale="0.94"/>
      <Orientation y="2.315"/>
    </Entity>
    <Entity uid="86641270">
      <Template>nature/pine</Template>
      <Position x="18.16" z="48.57" scale="0.96"/>
      <Orientation y="-2.312"/>
    </Entity>
    <Entity uid="86668601">
      <Template>nature/pine</Template>
      <Position x="173.84" z="143.43" scale="0.96"/>
      <Orientation y="-2.312"/>
    </Entity>
    <Entity uid="87212904">
      <Template>nature/pine</Template>
      <Position x="143.43" z="18.16" scale="0.96"/>
      <Orientation y="-2.312"/>
    </Entity>
    <Entity uid="87234086">
      <Template>nature/pine</Template>
      <Position x="48.57" z="173.84" scale="0.96"/>
      <Orientation y="-2.312"/>
    </Entity>
    <Entity uid="87370793">
      <Template>nature/pine</Template>
      <Position x="17.05" z="9.07" scale="0.92"/>
      <Orientation y="0.275"/>
    </Entity>
    <Entity uid="87602785">
      <Template>nature/pine</Template>
      <Position x="174.95" z="182.93" scale="0.92"/>
      <Orientation y="0.275"/>
    </Entity>
    <Entity uid="87628512">
      <Template>nature/pine</Template>
      <Position x="182.93" z="17.05" scale="0.92"/>
      <Orientation y="0.275"/>
    </Entity>
    <Entity uid="87672399">
      <Template>nature/pine</Template>
      <Position x="9.07" z="174.95" scale="0.92"/>
      <Orientation y="0.275"/>
    </Entity>
    <Entity uid="87838484">
      <Template>nature/pine</Template>
      <Position x="3.19" z="90.90" scale="1.04"/>
      <Orientation y="-2.311"/>
    </Entity>
    <Entity uid="88543122">
      <Template>nature/pine</Template>
      <Position x="188.81" z="101.10" scale="1.04"/>
      <Orientation y="-2.311"/>
    </Entity>
    <Entity uid="88725909">
      <Template>nature/pine</Template>
      <Position x="101.10" z="3.19" scale="1.04"/>
      <Orientation y="-2.311"/>
    </Entity>
    <Entity uid="88756532">
      <Template>nature/pine</Template>
      <Position x="90.90" z="188.81" scale="1.04"/>
      <Orientation y="-2.311"/>
    </Entity>
    <Entity uid="88856220">
      <Template>nature/oak</Template>
      <Position x="140.02" z="29.17" scale="1.02"/>
      <Orientation y="-0.903"/>
    </Entity>
    <Entity uid="89446992">
      <Template>nature/oak</Template>
      <Position x="51.98" z="162.83" scale="1.02"/>
      <Orientation y="-0.903"/>
    </Entity>
    <Entity uid="90224381">
      <Template>nature/oak</Template>
      <Position x="162.83" z="140.02" scale="1.02"/>
      <Orientation y="-0.903"/>
    </Entity>
    <Entity uid="91451493">
      <Template>nature/oak</Template>
      <Position x="29.17" z="51.98" scale="1.02"/>
      <Orientation y="-0.903"/>
    </Entity>
    <Entity uid="92620320">
      <Template>nature/pine</Template>
      <Position x="75.91" z="160.14" scale="1.13"/>
      <Orientation y="-0.581"/>
    </Entity>
    <Entity uid="93088395">
      <Template>nature/pine</Template>
      <Position x="116.09" z="31.86" scale="1.13"/>
      <Orientation y="-0.581"/>
    </Entity>
    <Entity uid="93560062">
      <Template>nature/pine</Template>
      <Position x="31.86" z="75.91" scale="1.13"/>
      <Orientation y="-0.581"/>
    </Entity>
    <Entity uid="94652815">
      <Template>nature/pine</Template>
      <Position x="160.14" z="116.09" scale="1.13"/>
      <Orientation y="-0.581"/>
    </Entity>
    <Entity uid="94772543">
      <Template>nature/birch</Template>
      <Position x="24.25" z="145.12" scale="1.00"/>
      <Orientation y="-0.810"/>
    </Entity>
    <Entity uid="95107530">
      <Template>nature/birch</Template>
      <Position x="167.75" z="46.88" scale="1.00"/>
      <Orientation y="-0.810"/>
    </Entity>
    <Entity uid="95237575">
      <Template>nature/birch</Template>
      <Position x="46.88" z="24.25" scale="1.00"/>
      <Orientation y="-0.810"/>
    </Entity>
    <Entity uid="95253845">
      <Template>nature/birch</Template>
      <Position x="145.12" z="167.75" scale="1.00"/>
      <Orientation y="-0.810"/>
    </Entity>
    <Entity uid="95387967">
      <Template>nature/pine</Template>
      <Position x="7.21" z="115.16" scale="0.99"/>
      <Orientation y="-2.221"/>
    </Entity>
    <Entity uid="95579826">
      <Template>nature/pine</Template>
      <Position x="184.79" z="76.84" scale="0.99"/>
      <Orientation y="-2.221"/>
    </Entity>
    <Entity uid="95582063">
      <Template>nature/pine</Template>
      <Position x="76.84" z="7.21" scale="0.99"/>
      <Orientation y="-2.221"/>
    </Entity>
    <Entity uid="96662824">
      <Template>nature/pine</Template>
      <Position x="115.16" z="184.79" scale="0.99"/>
      <Orientation y="-2.221"/>
    </Entity>
    <Entity uid="97432689">
      <Template>nature/pine</Template>
      <Position x="81.56" z="47.04" scale="0.91"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="97759801">
      <Template>nature/pine</Template>
      <Position x="110.44" z="144.96" scale="0.91"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="97761437">
      <Template>nature/pine</Template>
      <Position x="144.96" z="81.56" scale="0.91"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="97763417">
      <Template>nature/pine</Template>
      <Position x="47.04" z="110.44" scale="0.91"/>
      <Orientation y="2.036"/>
    </Entity>
    <Entity uid="99502825">
      <Template>nature/oak</Template>
      <Position x="139.21" z="23.91" scale="1.02"/>
      <Orientation y="3.053"/>
    </Entity>
    <Entity uid="99528878">
      <Template>nature/oak</Template>
      <Position x="52.79" z="168.09" scale="1.02"/>
      <Orientation y="3.053"/>
    </Entity>
    <Entity uid="99877507">
      <Template>nature/oak</Template>
      <Position x="168.09" z="139.21" scale="1.02"/>
      <Orientation y="3.053"/>
    </Entity>
    <Entity uid="100753795">
      <Template>nature/oak</Template>
      <Position x="23.91" z="52.79" scale="1.02"/>
      <Orientation y="3.053"/>
    </Entity>
    <Entity uid="100780841">
      <Template>nature/birch</Template>
      <Position x="12.18" z="152.77" scale="0.89"/>
      <Orientation y="1.702"/>
    </Entity>
    <Entity uid="100805134">
      <Template>nature/birch</Template>
      <Position x="179.82" z="39.23" scale="0.89"/>
      <Orientation y="1.702"/>
    </Entity>
    <Entity uid="101247680">
      <Template>nature/birch</Template>
      <Position x="39.23" z="12.18" scale="0.89"/>
      <Orientation y="1.702"/>
    </Entity>
    <Entity uid="101477689">
      <Template>nature/birch</Template>
      <Position x="152.77" z="179.82" scale="0.89"/>
      <Orientation y="1.702"/>
    </Entity>
    <Entity uid="101594230">
      <Template>nature/birch</Template>
      <Position x="14.91" z="21.17" scale="1.06"/>
      <Orientation y="1.147"/>
    </Entity>
    <Entity uid="103251917">
      <Template>nature/birch</Template>
      <Position x="177.09" z="170.83" scale="1.06"/>
      <Orientation y="1.147"/>
    </Entity>
    <Entity uid="103673686">
      <Template>nature/birch</Template>
      <Position x="170.83" z="14.91" scale="1.06"/>
      <Orientation y="1.147"/>
    </Entity>
    <Entity uid="104179279">
      <Template>nature/birch</Template>
      <Position x="21.17" z="177.09" scale="1.06"/>
      <Orientation y="1.147"/>
    </Entity>
    <Entity uid="104573725">
      <Template>nature/pine</Template>
      <Position x="73.98" z="9.75" scale="0.86"/>
      <Orientation y="-1.346"/>
    </Entity>
    <Entity uid="105252131">
      <Template>nature/pine</Template>
      <Position x="118.02" z="182.25" scale="0.86"/>
      <Orientation y="-1.346"/>
    </Entity>
    <Entity uid="105953520">
      <Template>nature/pine</Template>
      <Position x="182.25" z="73.98" scale="0.86"/>
      <Orientation y="-1.346"/>
    </Entity>
    <Entity uid="106041893">
      <Template>nature/pine</Template>
      <Position x="9.75" z="118.02" scale="0.86"/>
      <Orientation y="-1.346"/>
    </Entity>
    <Entity uid="106305265">
      <Template>nature/birch</Template>
      <Position x="39.19" z="18.04" scale="0.86"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="106425822">
      <Template>nature/birch</Template>
      <Position x="152.81" z="173.96" scale="0.86"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="106895841">
      <Template>nature/birch</Template>
      <Position x="173.96" z="39.19" scale="0.86"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="108317693">
      <Template>nature/birch</Template>
      <Position x="18.04" z="152.81" scale="0.86"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="108554794">
      <Template>nature/oak</Template>
      <Position x="59.06" z="179.12" scale="0.90"/>
      <Orientation y="0.499"/>
    </Entity>
    <Entity uid="108621550">
      <Template>nature/oak</Template>
      <Position x="132.94" z="12.88" scale="0.90"/>
      <Orientation y="0.499"/>
    </Entity>
    <Entity uid="109549965">
      <Template>nature/oak</Template>
      <Position x="12.88" z="59.06" scale="0.90"/>
      <Orientation y="0.499"/>
    </Entity>
    <Entity uid="110020782">
      <Template>nature/oak</Template>
      <Position x="179.12" z="132.94" scale="0.90"/>
      <Orientation y="0.499"/>
    </Entity>
    <Entity uid="110803296">
      <Template>nature/birch</Template>
      <Position x="14.81" z="145.09" scale="1.09"/>
      <Orientation y="2.914"/>
    </Entity>
    <Entity uid="110928552">
      <Template>nature/birch</Template>
      <Position x="177.19" z="46.91" scale="1.09"/>
      <Orientation y="2.914"/>
    </Entity>
    <Entity uid="111032218">
      <Template>nature/birch</Template>
      <Position x="46.91" z="14.81" scale="1.09"/>
      <Orientation y="2.914"/>
    </Entity>
    <Entity uid="111301451">
      <Template>nature/birch</Template>
      <Position x="145.09" z="177.19" scale="1.09"/>
      <Orientation y="2.914"/>
    </Entity>
    <Entity uid="111646945">
      <Template>nature/pine</Template>
      <Position x="142.35" z="7.49" scale="1.07"/>
      <Orientation y="0.869"/>
    </Entity>
    <Entity uid="112197854">
      <Template>nature/pine</Template>
      <Position x="49.65" z="184.51" scale="1.07"/>
      <Orientation y="0.869"/>
    </Entity>
    <Entity uid="112403008">
      <Template>nature/pine</Template>
      <Position x="184.51" z="142.35" scale="1.07"/>
      <Orientation y="0.869"/>
    </Entity>
    <Entity uid="113111755">
      <Template>nature/pine</Template>
      <Position x="7.49" z="49.65" scale="1.07"/>
      <Orientation y="0.869"/>
    </Entity>
    <Entity uid="113335398">
      <Template>nature/pine</Template>
      <Position x="172.47" z="146.46" scale="1.03"/>
      <Orientation y="-0.992"/>
    </Entity>
    <Entity uid="113603917">
      <Template>nature/pine</Template>
      <Position x="19.53" z="45.54" scale="1.03"/>
      <Orientation y="-0.992"/>
    </Entity>
    <Entity uid="114662903">
      <Template>nature/pine</Template>
      <Position x="45.54" z="172.47" scale="1.03"/>
      <Orientation y="-0.992"/>
    </Entity>
    <Entity uid="114682468">
      <Template>nature/pine</Template>
      <Position x="146.46" z="19.53" scale="1.03"/>
      <Orientation y="-0.992"/>
    </Entity>
    <Entity uid="115027674">
      <Template>nature/birch</Template>
      <Position x="156.83" z="171.22" scale="1.03"/>
      <Orientation y="1.519"/>
    </Entity>
    <Entity uid="115813827">
      <Template>nature/birch</Template>
      <Position x="35.17" z="20.78" scale="1.03"/>
      <Orientation y="1.519"/>
    </Entity>
    <Entity uid="116270156">
      <Template>nature/birch</Template>
      <Position x="20.78" z="156.83" scale="1.03"/>
      <Orientation y="1.519"/>
    </Entity>
    <Entity uid="116869404">
      <Template>nature/birch</Template>
      <Position x="171.22" z="35.17" scale="1.03"/>
      <Orientation y="1.519"/>
    </Entity>
    <Entity uid="117834117">
      <Template>nature/oak</Template>
      <Position x="10.85" z="21.94" scale="0.88"/>
      <Orientation y="2.004"/>
    </Entity>
    <Entity uid="118223150">
      <Template>nature/oak</Template>
      <Position x="181.15" z="170.06" scale="0.88"/>
      <Orientation y="2.004"/>
    </Entity>
    <Entity uid="119195337">
      <Template>nature/oak</Template>
      <Position x="170.06" z="10.85" scale="0.88"/>
      <Orientation y="2.004"/>
    </Entity>
    <Entity uid="120041728">
      <Template>nature/oak</Template>
      <Position x="21.94" z="181.15" scale="0.88"/>
      <Orientation y="2.004"/>
    </Entity>
    <Entity uid="120395549">
      <Template>nature/birch</Template>
      <Position x="172.20" z="129.21" scale="1.02"/>
      <Orientation y="1.509"/>
    </Entity>
    <Entity uid="121332752">
      <Template>nature/birch</Template>
      <Position x="19.80" z="62.79" scale="1.02"/>
      <Orientation y="1.509"/>
    </Entity>
    <Entity uid="122290344">
      <Template>nature/birch</Template>
      <Position x="62.79" z="172.20" scale="1.02"/>
      <Orientation y="1.509"/>
    </Entity>
    <Entity uid="122507407">
      <Template>nature/birch</Template>
      <Position x="129.21" z="19.80" scale="1.02"/>
      <Orientation y="1.509"/>
    </Entity>
    <Entity uid="124714431">
      <Template>nature/birch</Template>
      <Position x="19.01" z="182.78" scale="0.86"/>
      <Orientation y="1.749"/>
    </Entity>
    <Entity uid="125205626">
      <Template>nature/birch</Template>
      <Position x="172.99" z="9.22" scale="0.86"/>
      <Orientation y="1.749"/>
    </Entity>
    <Entity uid="125499603">
      <Template>nature/birch</Template>
      <Position x="9.22" z="19.01" scale="0.86"/>
      <Orientation y="1.749"/>
    </Entity>
    <Entity uid="126036859">
      <Template>nature/birch</Template>
      <Position x="182.78" z="172.99" scale="0.86"/>
      <Orientation y="1.749"/>
    </Entity>
    <Entity uid="127927345">
      <Template>nature/birch</Template>
      <Position x="177.11" z="52.31" scale="0.87"/>
      <Orientation y="-2.982"/>
    </Entity>
    <Entity uid="128064638">
      <Template>nature/birch</Template>
      <Position x="14.89" z="139.69" scale="0.87"/>
      <Orientation y="-2.982"/>
    </Entity>
    <Entity uid="128096546">
      <Template>nature/birch</Template>
      <Position x="139.69" z="177.11" scale="0.87"/>
      <Orientation y="-2.982"/>
    </Entity>
    <Entity uid="128928311">
      <Template>nature/birch</Template>
      <Position x="52.31" z="14.89" scale="0.87"/>
      <Orientation y="-2.982"/>
    </Entity>
    <Entity uid="129824040">
      <Template>nature/birch</Template>
      <Position x="170.69" z="42.34" scale="1.08"/>
      <Orientation y="-1.340"/>
    </Entity>
    <Entity uid="130355029">
      <Template>nature/birch</Template>
      <Position x="21.31" z="149.66" scale="1.08"/>
      <Orientation y="-1.340"/>
    </Entity>
    <Entity uid="131302774">
      <Template>nature/birch</Template>
      <Position x="149.66" z="170.69" scale="1.08"/>
      <Orientation y="-1.340"/>
    </Entity>
    <Entity uid="131724566">
      <Template>nature/birch</Template>
      <Position x="42.34" z="21.31" scale="1.08"/>
      <Orientation y="-1.340"/>
    </Entity>
    <Entity uid="133323714">
      <Template>nature/oak</Template>
      <Position x="189.45" z="38.56" scale="1.09"/>
      <Orientation y="-1.385"/>
    </Entity>
    <Entity uid="133385782">
      <Template>nature/oak</Template>
      <Position x="2.55" z="153.44" scale="1.09"/>
      <Orientation y="-1.385"/>
    </Entity>
    <Entity uid="133612925">
      <Template>nature/oak</Template>
      <Position x="153.44" z="189.45" scale="1.09"/>
      <Orientation y="-1.385"/>
    </Entity>
    <Entity uid="133809519">
      <Template>nature/oak</Template>
      <Position x="38.56" z="2.55" scale="1.09"/>
      <Orientation y="-1.385"/>
    </Entity>
    <Entity uid="133992020">
      <Template>nature/pine</Template>
      <Position x="42.76" z="170.81" scale="0.86"/>
      <Orientation y="1.335"/>
    </Entity>
    <Entity uid="134130561">
      <Template>nature/pine</Template>
      <Position x="149.24" z="21.19" scale="0.86"/>
      <Orientation y="1.335"/>
    </Entity>
    <Entity uid="135840426">
      <Template>nature/pine</Template>
      <Position x="21.19" z="42.76" scale="0.86"/>
      <Orientation y="1.335"/>
    </Entity>
    <Entity uid="135864330">
      <Template>nature/pine</Template>
      <Position x="170.81" z="149.24" scale="0.86"/>
      <Orientation y="1.335"/>
    </Entity>
    <Entity uid="136197098">
      <Template>nature/pine</Template>
      <Position x="116.39" z="35.15" scale="1.02"/>
      <Orientation y="1.547"/>
    </Entity>
    <Entity uid="136316801">
      <Template>nature/pine</Template>
      <Position x="75.61" z="156.85" scale="1.02"/>
      <Orientation y="1.547"/>
    </Entity>
    <Entity uid="136803954">
      <Template>nature/pine</Template>
      <Position x="156.85" z="116.39" scale="1.02"/>
      <Orientation y="1.547"/>
    </Entity>
    <Entity uid="137430463">
      <Template>nature/pine</Template>
      <Position x="35.15" z="75.61" scale="1.02"/>
      <Orientation y="1.547"/>
    </Entity>
    <Entity uid="138109043">
      <Template>nature/pine</Template>
      <Position x="116.48" z="25.75" scale="0.90"/>
      <Orientation y="-0.015"/>
    </Entity>
    <Entity uid="138855500">
      <Template>nature/pine</Template>
      <Position x="75.52" z="166.25" scale="0.90"/>
      <Orientation y="-0.015"/>
    </Entity>
    <Entity uid="139078736">
      <Template>nature/pine</Template>
      <Position x="166.25" z="116.48" scale="0.90"/>
      <Orientation y="-0.015"/>
    </Entity>
    <Entity uid="139811996">
      <Template>nature/pine</Template>
      <Position x="25.75" z="75.52" scale="0.90"/>
      <Orientation y="-0.015"/>
    </Entity>
    <Entity uid="139885690">
      <Template>nature/birch</Template>
      <Position x="183.25" z="39.12" scale="1.11"/>
      <Orientation y="-3.137"/>
    </Entity>
    <Entity uid="140034018">
      <Template>nature/birch</Template>
      <Position x="8.75" z="152.88" scale="1.11"/>
      <Orientation y="-3.137"/>
    </Entity>
    <Entity uid="140978252">
      <Template>nature/birch</Template>
      <Position x="152.88" z="183.25" scale="1.11"/>
      <Orientation y="-3.137"/>
    </Entity>
    <Entity uid="141279682">
      <Template>nature/birch</Template>
      <Position x="39.12" z="8.75" scale="1.11"/>
      <Orientation y="-3.137"/>
    </Entity>
    <Entity uid="141640014">
      <Template>nature/pine</Template>
      <Position x="78.29" z="2.23" scale="0.98"/>
      <Orientation y="1.375"/>
    </Entity>
    <Entity uid="142137489">
      <Template>nature/pine</Template>
      <Position x="113.71" z="189.77" scale="0.98"/>
      <Orientation y="1.375"/>
    </Entity>
    <Entity uid="142160526">
      <Template>nature/pine</Template>
      <Position x="189.77" z="78.29" scale="0.98"/>
      <Orientation y="1.375"/>
    </Entity>
    <Entity uid="142584072">
      <Template>nature/pine</Template>
      <Position x="2.23" z="113.71" scale="0.98"/>
      <Orientation y="1.375"/>
    </Entity>
    <Entity uid="143929182">
      <Template>nature/birch</Template>
      <Position x="16.83" z="180.07" scale="0.86"/>
      <Orientation y="1.712"/>
    </Entity>
    <Entity uid="145646784">
      <Template>nature/birch</Template>
      <Position x="175.17" z="11.93" scale="0.86"/>
      <Orientation y="1.712"/>
    </Entity>
    <Entity uid="145990941">
      <Template>nature/birch</Template>
      <Position x="11.93" z="16.83" scale="0.86"/>
      <Orientation y="1.712"/>
    </Entity>
    <Entity uid="145994644">
      <Template>nature/birch</Template>
      <Position x="180.07" z="175.17" scale="0.86"/>
      <Orientation y="1.712"/>
    </Entity>
    <Entity uid="146878514">
      <Template>nature/pine</Template>
      <Position x="187.49" z="122.10" scale="0.95"/>
      <Orientation y="2.087"/>
    </Entity>
    <Entity uid="147069193">
      <Template>nature/pine</Template>
      <Position x="4.51" z="69.90" scale="0.95"/>
      <Orientation y="2.087"/>
    </Entity>
    <Entity uid="148038296">
      <Template>nature/pine</Template>
      <Position x="69.90" z="187.49" scale="0.95"/>
      <Orientation y="2.087"/>
    </Entity>
    <Entity uid="148794200">
      <Template>nature/pine</Template>
      <Position x="122.10" z="4.51" scale="0.95"/>
      <Orientation y="2.087"/>
    </Entity>
    <Entity uid="148856227">
      <Template>nature/oak</Template>
      <Position x="76.96" z="16.37" scale="0.96"/>
      <Orientation y="-1.944"/>
    </Entity>
    <Entity uid="148890200">
      <Template>nature/oak</Template>
      <Position x="115.04" z="175.63" scale="0.96"/>
      <Orientation y="-1.944"/>
    </Entity>
    <Entity uid="149474233">
      <Template>nature/oak</Template>
      <Position x="175.63" z="76.96" scale="0.96"/>
      <Orientation y="-1.944"/>
    </Entity>
    <Entity uid="149754005">
      <Template>nature/oak</Template>
      <Position x="16.37" z="115.04" scale="0.96"/>
      <Orientation y="-1.944"/>
    </Entity>
    <Entity uid="150497010">
      <Template>nature/birch</Template>
      <Position x="14.95" z="16.12" scale="1.02"/>
      <Orientation y="0.738"/>
    </Entity>
    <Entity uid="150751429">
      <Template>nature/birch</Template>
      <Position x="177.05" z="175.88" scale="1.02"/>
      <Orientation y="0.738"/>
    </Entity>
    <Entity uid="150792884">
      <Template>nature/birch</Template>
      <Position x="175.88" z="14.95" scale="1.02"/>
      <Orientation y="0.738"/>
    </Entity>
    <Entity uid="153971056">
      <Template>nature/birch</Template>
      <Position x="16.12" z="177.05" scale="1.02"/>
      <Orientation y="0.738"/>
    </Entity>
    <Entity uid="153977142">
      <Template>nature/pine</Template>
      <Position x="56.02" z="181.67" scale="1.03"/>
      <Orientation y="-1.016"/>
    </Entity>
    <Entity uid="154673434">
      <Template>nature/pine</Template>
      <Position x="135.98" z="10.33" scale="1.03"/>
      <Orientation y="-1.016"/>
    </Entity>
    <Entity uid="154946712">
      <Template>nature/pine</Template>
      <Position x="10.33" z="56.02" scale="1.03"/>
      <Orientation y="-1.016"/>
    </Entity>
    <Entity uid="155277624">
      <Template>nature/pine</Template>
      <Position x="181.67" z="135.98" scale="1.03"/>
      <Orientation y="-1.016"/>
    </Entity>
    <Entity uid="155640299">
      <Template>nature/pine</Template>
      <Position x="181.38" z="129.70" scale="0.89"/>
      <Orientation y="-2.590"/>
    </Entity>
    <Entity uid="155836602">
      <Template>nature/pine</Template>
      <Position x="10.62" z="62.30" scale="0.89"/>
      <Orientation y="-2.590"/>
    </Entity>
    <Entity uid="155965313">
      <Template>nature/pine</Template>
      <Position x="62.30" z="181.38" scale="0.89"/>
      <Orientation y="-2.590"/>
    </Entity>
    <Entity uid="156503698">
      <Template>nature/pine</Template>
      <Position x="129.70" z="10.62" scale="0.89"/>
      <Orientation y="-2.590"/>
    </Entity>
    <Entity uid="157524338">
      <Template>nature/oak</Template>
      <Position x="9.03" z="137.33" scale="1.12"/>
      <Orientation y="-1.940"/>
    </Entity>
    <Entity uid="157701270">
      <Template>nature/oak</Template>
      <Position x="182.97" z="54.67" scale="1.12"/>
      <Orientation y="-1.940"/>
    </Entity>
    <Entity uid="159041055">
      <Template>nature/oak</Template>
      <Position x="54.67" z="9.03" scale="1.12"/>
      <Orientation y="-1.940"/>
    </Entity>
    <Entity uid="160427569">
      <Template>nature/oak</Template>
      <Position x="137.33" z="182.97" scale="1.12"/>
      <Orientation y="-1.940"/>
    </Entity>
    <Entity uid="163759985">
      <Template>nature/birch</Template>
      <Position x="49.60" z="12.33" scale="1.01"/>
      <Orientation y="2.342"/>
    </Entity>
    <Entity uid="163850699">
      <Template>nature/birch</Template>
      <Position x="142.40" z="179.67" scale="1.01"/>
      <Orientation y="2.342"/>
    </Entity>
    <Entity uid="164349141">
      <Template>nature/birch</Template>
      <Position x="179.67" z="49.60" scale="1.01"/>
      <Orientation y="2.342"/>
    </Entity>
    <Entity uid="164439297">
      <Template>nature/birch</Template>
      <Position x="12.33" z="142.40" scale="1.01"/>
      <Orientation y="2.342"/>
    </Entity>
    <Entity uid="164455368">
      <Template>nature/birch</Template>
      <Position x="176.41" z="18.04" scale="0.87"/>
      <Orientation y="-1.976"/>
    </Entity>
    <Entity uid="165126321">
      <Template>nature/birch</Template>
      <Position x="15.59" z="173.96" scale="0.87"/>
      <Orientation y="-1.976"/>
    </Entity>
    <Entity uid="165521754">
      <Template>nature/birch</Template>
      <Position x="173.96" z="176.41" scale="0.87"/>
      <Orientation y="-1.976"/>
    </Entity>
    <Entity uid="166197325">
      <Template>nature/birch</Template>
      <Position x="18.04" z="15.59" scale="0.87"/>
      <Orientation y="-1.976"/>
    </Entity>
    <Entity uid="166672363">
      <Template>nature/oak</Template>
      <Position x="179.92" z="19.62" scale="1.01"/>
      <Orientation y="-2.836"/>
    </Entity>
    <Entity uid="166706165">
      <Template>nature/oak</Template>
      <Position x="12.08" z="172.38" scale="1.01"/>
      <Orientation y="-2.836"/>
    </Entity>
    <Entity uid="166983409">
      <Template>nature/oak</Template>
      <Position x="172.38" z="179.92" scale="1.01"/>
      <Orientation y="-2.836"/>
    </Entity>
    <Entity uid="167883836">
      <Template>nature/oak</Template>
      <Position x="19.62" z="12.08" scale="1.01"/>
      <Orientation y="-2.836"/>
    </Entity>
    <Entity uid="168188865">
      <Template>nature/pine</Template>
      <Position x="182.77" z="126.31" scale="1.15"/>
      <Orientation y="-0.912"/>
    </Entity>
    <Entity uid="168840275">
      <Template>nature/pine</Template>
      <Position x="9.23" z="65.69" scale="1.15"/>
      <Orientation y="-0.912"/>
    </Entity>
    <Entity uid="169423377">
      <Template>nature/pine</Template>
      <Position x="65.69" z="182.77" scale="1.15"/>
      <Orientation y="-0.912"/>
    </Entity>
    <Entity uid="169497689">
      <Template>nature/pine</Template>
      <Position x="126.31" z="9.23" scale="1.15"/>
      <Orientation y="-0.912"/>
    </Entity>
    <Entity uid="170675576">
      <Template>nature/oak</Template>
      <Position x="184.80" z="82.00" scale="1.06"/>
      <Orientation y="-2.325"/>
    </Entity>
    <Entity uid="170829938">
      <Template>nature/oak</Template>
      <Position x="7.20" z="110.00" scale="1.06"/>
      <Orientation y="-2.325"/>
    </Entity>
    <Entity uid="171686999">
      <Template>nature/oak</Template>
      <Position x="110.00" z="184.80" scale="1.06"/>
      <Orientation y="-2.325"/>
    </Entity>
    <Entity uid="172746749">
      <Template>nature/oak</Template>
      <Position x="82.00" z="7.20" scale="1.06"/>
      <Orientation y="-2.325"/>
    </Entity>
    <Entity uid="172984669">
      <Template>nature/oak</Template>
      <Position x="174.12" z="124.84" scale="0.93"/>
      <Orientation y="-2.922"/>
    </Entity>
    <Entity uid="173370169">
      <Template>nature/oak</Template>
      <Position x="17.88" z="67.16" scale="0.93"/>
      <Orientation y="-2.922"/>
    </Entity>
    <Entity uid="173742635">
      <Template>nature/oak</Template>
      <Position x="67.16" z="174.12" scale="0.93"/>
      <Orientation y="-2.922"/>
    </Entity>
    <Entity uid="174326132">
      <Template>nature/oak</Template>
      <Position x="124.84" z="17.88" scale="0.93"/>
      <Orientation y="-2.922"/>
    </Entity>
    <Entity uid="174801796">
      <Template>nature/oak</Template>
      <Position x="93.64" z="127.80" scale="0.86"/>
      <Orientation y="-0.213"/>
    </Entity>
    <Entity uid="175173728">
      <Template>nature/oak</Template>
      <Position x="98.36" z="64.20" scale="0.86"/>
      <Orientation y="-0.213"/>
    </Entity>
    <Entity uid="175852100">
      <Template>nature/oak</Template>
      <Position x="64.20" z="93.64" scale="0.86"/>
      <Orientation y="-0.213"/>
    </Entity>
    <Entity uid="175864772">
      <Template>nature/oak</Template>
      <Position x="127.80" z="98.36" scale="0.86"/>
      <Orientation y="-0.213"/>
    </Entity>
    <Entity uid="176681316">
      <Template>nature/pine</Template>
      <Position x="80.55" z="158.11" scale="1.04"/>
      <Orientation y="2.846"/>
    </Entity>
    <Entity uid="177121985">
      <Template>nature/pine</Template>
      <Position x="111.45" z="33.89" scale="1.04"/>
      <Orientation y="2.846"/>
    </Entity>
    <Entity uid="177295386">
      <Template>nature/pine</Template>
      <Position x="33.89" z="80.55" scale="1.04"/>
      <Orientation y="2.846"/>
    </Entity>
    <Entity uid="177639436">
      <Template>nature/pine</Template>
      <Position x="158.11" z="111.45" scale="1.04"/>
      <Orientation y="2.846"/>
    </Entity>
    <Entity uid="177811152">
      <Template>nature/birch</Template>
      <Position x="176.50" z="34.99" scale="1.15"/>
      <Orientation y="-0.002"/>
    </Entity>
    <Entity uid="178080347">
      <Template>nature/birch</Template>
      <Position x="15.50" z="157.01" scale="1.15"/>
      <Orientation y="-0.002"/>
    </Entity>
    <Entity uid="178530294">
      <Template>nature/birch</Template>
      <Position x="157.01" z="176.50" scale="1.15"/>
      <Orientation y="-0.002"/>
    </Entity>
    <Entity uid="180186417">
      <Template>nature/birch</Template>
      <Position x="34.99" z="15.50" scale="1.15"/>
      <Orientation y="-0.002"/>
    </Entity>
    <Entity uid="180203974">
      <Template>nature/birch</Template>
      <Position x="51.62" z="19.02" scale="0.96"/>
      <Orientation y="0.678"/>
    </Entity>
    <Entity uid="181389213">
      <Template>nature/birch</Template>
      <Position x="140.38" z="172.98" scale="0.96"/>
      <Orientation y="0.678"/>
    </Entity>
    <Entity uid="181731552">
      <Template>nature/birch</Template>
      <Position x="172.98" z="51.62" scale="0.96"/>
      <Orientation y="0.678"/>
    </Entity>
    <Entity uid="183274983">
      <Template>nature/birch</Template>
      <Position x="19.02" z="140.38" scale="0.96"/>
      <Orientation y="0.678"/>
    </Entity>
    <Entity uid="183287431">
      <Template>nature/birch</Template>
      <Position x="48.07" z="18.64" scale="1.09"/>
      <Orientation y="-2.996"/>
    </Entity>
    <Entity uid="183671830">
      <Template>nature/birch</Template>
      <Position x="143.93" z="173.36" scale="1.09"/>
      <Orientation y="-2.996"/>
    </Entity>
    <Entity uid="184845627">
      <Template>nature/birch</Template>
      <Position x="173.36" z="48.07" scale="1.09"/>
      <Orientation y="-2.996"/>
    </Entity>
    <Entity uid="184928452">
      <Template>nature/birch</Template>
      <Position x="18.64" z="143.93" scale="1.09"/>
      <Orientation y="-2.996"/>
    </Entity>
    <Entity uid="185663714">
      <Template>nature/birch</Template>
      <Position x="9.64" z="144.56" scale="0.97"/>
      <Orientation y="2.698"/>
    </Entity>
    <Entity uid="186180822">
      <Template>nature/birch</Template>
      <Position x="182.36" z="47.44" scale="0.97"/>
      <Orientation y="2.698"/>
    </Entity>
    <Entity uid="186535504">
      <Template>nature/birch</Template>
      <Position x="47.44" z="9.64" scale="0.97"/>
      <Orientation y="2.698"/>
    </Entity>
    <Entity uid="186556457">
      <Template>nature/birch</Template>
      <Position x="144.56" z="182.36" scale="0.97"/>
      <Orientation y="2.698"/>
    </Entity>
    <Entity uid="186860374">
      <Template>nature/pine</Template>
      <Position x="52.94" z="184.45" scale="1.03"/>
      <Orientation y="2.445"/>
    </Entity>
    <Entity uid="186908771">
      <Template>nature/pine</Template>
      <Position x="139.06" z="7.55" scale="1.03"/>
      <Orientation y="2.445"/>
    </Entity>
    <Entity uid="187194340">
      <Template>nature/pine</Template>
      <Position x="7.55" z="52.94" scale="1.03"/>
      <Orientation y="2.445"/>
    </Entity>
    <Entity uid="188169313">
      <Template>nature/pine</Template>
      <Position x="184.45" z="139.06" scale="1.03"/>
      <Orientation y="2.445"/>
    </Entity>
    <Entity uid="189595145">
      <Template>nature/oak</Template>
      <Position x="2.34" z="145.22" scale="1.00"/>
      <Orientation y="0.460"/>
    </Entity>
    <Entity uid="190197922">
      <Template>nature/oak</Template>
      <Position x="189.66" z="46.78" scale="1.00"/>
      <Orientation y="0.460"/>
    </Entity>
    <Entity uid="190369557">
      <Template>nature/oak</Template>
      <Position x="46.78" z="2.34" scale="1.00"/>
      <Orientation y="0.460"/>
    </Entity>
    <Entity uid="190896289">
      <Template>nature/oak</Template>
      <Position x="145.22" z="189.66" scale="1.00"/>
      <Orientation y="0.460"/>
    </Entity>
    <Entity uid="191623320">
      <Template>nature/birch</Template>
      <Position x="22.65" z="152.40" scale="0.92"/>
      <Orientation y="0.631"/>
    </Entity>
    <Entity uid="192547069">
      <Template>nature/birch</Template>
      <Position x="169.35" z="39.60" scale="0.92"/>
      <Orientation y="0.631"/>
    </Entity>
    <Entity uid="192645672">
      <Template>nature/birch</Template>
      <Position x="39.60" z="22.65" scale="0.92"/>
      <Orientation y="0.631"/>
    </Entity>
    <Entity uid="192846252">
      <Template>nature/birch</Template>
      <Position x="152.40" z="169.35" scale="0.92"/>
      <Orientation y="0.631"/>
    </Entity>
    <Entity uid="193931117">
      <Template>nature/oak</Template>
      <Position x="145.73" z="186.64" scale="1.09"/>
      <Orientation y="-2.033"/>
    </Entity>
    <Entity uid="194292423">
      <Template>nature/oak</Template>
      <Position x="46.27" z="5.36" scale="1.09"/>
      <Orientation y="-2.033"/>
    </Entity>
    <Entity uid="194765007">
      <Template>nature/oak</Template>
      <Position x="5.36" z="145.73" scale="1.09"/>
      <Orientation y="-2.033"/>
    </Entity>
    <Entity uid="194924368">
      <Template>nature/oak</Template>
      <Position x="186.64" z="46.27" scale="1.09"/>
      <Orientation y="-2.033"/>
    </Entity>
    <Entity uid="195702248">
      <Template>nature/birch</Template>
      <Position x="133.19" z="25.35" scale="1.10"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="195934269">
      <Template>nature/birch</Template>
      <Position x="58.81" z="166.65" scale="1.10"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="196379349">
      <Template>nature/birch</Template>
      <Position x="166.65" z="133.19" scale="1.10"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="196815575">
      <Template>nature/birch</Template>
      <Position x="25.35" z="58.81" scale="1.10"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="197894049">
      <Template>nature/pine</Template>
      <Position x="118.33" z="177.34" scale="1.01"/>
      <Orientation y="-1.568"/>
    </Entity>
    <Entity uid="198858627">
      <Template>nature/pine</Template>
      <Position x="73.67" z="14.66" scale="1.01"/>
      <Orientation y="-1.568"/>
    </Entity>
    <Entity uid="200037747">
      <Template>nature/pine</Template>
      <Position x="14.66" z="118.33" scale="1.01"/>
      <Orientation y="-1.568"/>
    </Entity>
    <Entity uid="200562646">
      <Template>nature/pine</Template>
      <Position x="177.34" z="73.67" scale="1.01"/>
      <Orientation y="-1.568"/>
    </Entity>
    <Entity uid="201003658">
      <Template>nature/pine</Template>
      <Position x="179.15" z="188.06" scale="1.15"/>
      <Orientation y="-0.349"/>
    </Entity>
    <Entity uid="201248687">
      <Template>nature/pine</Template>
      <Position x="12.85" z="3.94" scale="1.15"/>
      <Orientation y="-0.349"/>
    </Entity>
    <Entity uid="202688580">
      <Template>nature/pine</Template>
      <Position x="3.94" z="179.15" scale="1.15"/>
      <Orientation y="-0.349"/>
    </Entity>
    <Entity uid="203074255">
      <Template>nature/pine</Template>
      <Position x="188.06" z="12.85" scale="1.15"/>
      <Orientation y="-0.349"/>
    </Entity>
    <Entity uid="203539553">
      <Template>nature/oak</Template>
      <Position x="138.85" z="185.97" scale="1.07"/>
      <Orientation y="0.543"/>
    </Entity>
    <Entity uid="203578772">
      <Template>nature/oak</Template>
      <Position x="53.15" z="6.03" scale="1.07"/>
      <Orientation y="0.543"/>
    </Entity>
    <Entity uid="203928516">
      <Template>nature/oak</Template>
      <Position x="6.03" z="138.85" scale="1.07"/>
      <Orientation y="0.543"/>
    </Entity>
    <Entity uid="203943388">
      <Template>nature/oak</Template>
      <Position x="185.97" z="53.15" scale="1.07"/>
      <Orientation y="0.543"/>
    </Entity>
    <Entity uid="204389378">
      <Template>nature/pine</Template>
      <Position x="9.61" z="71.98" scale="1.00"/>
      <Orientation y="2.606"/>
    </Entity>
    <Entity uid="205071164">
      <Template>nature/pine</Template>
      <Position x="182.39" z="120.02" scale="1.00"/>
      <Orientation y="2.606"/>
    </Entity>
    <Entity uid="205432019">
      <Template>nature/pine</Template>
      <Position x="120.02" z="9.61" scale="1.00"/>
      <Orientation y="2.606"/>
    </Entity>
    <Entity uid="205995579">
      <Template>nature/pine</Template>
      <Position x="71.98" z="182.39" scale="1.00"/>
      <Orientation y="2.606"/>
    </Entity>
    <Entity uid="206006675">
      <Template>nature/oak</Template>
      <Position x="65.31" z="178.76" scale="1.07"/>
      <Orientation y="1.668"/>
    </Entity>
    <Entity uid="209469788">
      <Template>nature/oak</Template>
      <Position x="126.69" z="13.24" scale="1.07"/>
      <Orientation y="1.668"/>
    </Entity>
    <Entity uid="210128230">
      <Template>nature/oak</Template>
      <Position x="13.24" z="65.31" scale="1.07"/>
      <Orientation y="1.668"/>
    </Entity>
    <Entity uid="210135559">
      <Template>nature/oak</Template>
      <Position x="178.76" z="126.69" scale="1.07"/>
      <Orientation y="1.668"/>
    </Entity>
    <Entity uid="210781346">
      <Template>nature/pine</Template>
      <Position x="22.86" z="112.51" scale="0.97"/>
      <Orientation y="-2.914"/>
    </Entity>
    <Entity uid="212527818">
      <Template>nature/pine</Template>
      <Position x="169.14" z="79.49" scale="0.97"/>
      <Orientation y="-2.914"/>
    </Entity>
    <Entity uid="213350026">
      <Template>nature/pine</Template>
      <Position x="79.49" z="22.86" scale="0.97"/>
      <Orientation y="-2.914"/>
    </Entity>
    <Entity uid="213627305">
      <Template>nature/pine</Template>
      <Position x="112.51" z="169.14" scale="0.97"/>
      <Orientation y="-2.914"/>
    </Entity>
    <Entity uid="213713975">
      <Template>nature/oak</Template>
      <Position x="14.08" z="62.26" scale="1.11"/>
      <Orientation y="-2.233"/>
    </Entity>
    <Entity uid="213933505">
      <Template>nature/oak</Template>
      <Position x="177.92" z="129.74" scale="1.11"/>
      <Orientation y="-2.233"/>
    </Entity>
    <Entity uid="214427791">
      <Template>nature/oak</Template>
      <Position x="129.74" z="14.08" scale="1.11"/>
      <Orientation y="-2.233"/>
    </Entity>
    <Entity uid="216847255">
      <Template>nature/oak</Template>
      <Position x="62.26" z="177.92" scale="1.11"/>
      <Orientation y="-2.233"/>
    </Entity>
    <Entity uid="218045900">
      <Template>nature/birch</Template>
      <Position x="178.97" z="33.23" scale="0.99"/>
      <Orientation y="-1.695"/>
    </Entity>
    <Entity uid="218546194">
      <Template>nature/birch</Template>
      <Position x="13.03" z="158.77" scale="0.99"/>
      <Orientation y="-1.695"/>
    </Entity>
    <Entity uid="218833160">
      <Template>nature/birch</Template>
      <Position x="158.77" z="178.97" scale="0.99"/>
      <Orientation y="-1.695"/>
    </Entity>
    <Entity uid="218921495">
      <Template>nature/birch</Template>
      <Position x="33.23" z="13.03" scale="0.99"/>
      <Orientation y="-1.695"/>
    </Entity>
    <Entity uid="220096214">
      <Template>nature/pine</Template>
      <Position x="188.46" z="75.34" scale="0.88"/>
      <Orientation y="2.278"/>
    </Entity>
    <Entity uid="221362439">
      <Template>nature/pine</Template>
      <Position x="3.54" z="116.66" scale="0.88"/>
      <Orientation y="2.278"/>
    </Entity>
    <Entity uid="222931716">
      <Template>nature/pine</Template>
      <Position x="116.66" z="188.46" scale="0.88"/>
      <Orientation y="2.278"/>
    </Entity>
    <Entity uid="223437186">
      <Template>nature/pine</Template>
      <Position x="75.34" z="3.54" scale="0.88"/>
      <Orientation y="2.278"/>
    </Entity>
    <Entity uid="224202494">
      <Template>nature/birch</Template>
      <Position x="159.77" z="184.82" scale="1.12"/>
      <Orientation y="-0.732"/>
    </Entity>
    <Entity uid="224554245">
      <Template>nature/birch</Template>
      <Position x="32.23" z="7.18" scale="1.12"/>
      <Orientation y="-0.732"/>
    </Entity>
    <Entity uid="225554812">
      <Template>nature/birch</Template>
      <Position x="7.18" z="159.77" scale="1.12"/>
      <Orientation y="-0.732"/>
    </Entity>
    <Entity uid="225721692">
      <Template>nature/birch</Template>
      <Position x="184.82" z="32.23" scale="1.12"/>
      <Orientation y="-0.732"/>
    </Entity>
    <Entity uid="226672525">
      <Template>nature/birch</Template>
      <Position x="8.49" z="149.34" scale="1.10"/>
      <Orientation y="0.299"/>
    </Entity>
    <Entity uid="226751862">
      <Template>nature/birch</Template>
      <Position x="183.51" z="42.66" scale="1.10"/>
      <Orientation y="0.299"/>
    </Entity>
    <Entity uid="227062975">
      <Template>nature/birch</Template>
      <Position x="42.66" z="8.49" scale="1.10"/>
      <Orientation y="0.299"/>
    </Entity>
    <Entity uid="227424298">
      <Template>nature/birch</Template>
      <Position x="149.34" z="183.51" scale="1.10"/>
      <Orientation y="0.299"/>
    </Entity>
    <Entity uid="227471469">
      <Template>nature/pine</Template>
      <Position x="74.60" z="190.01" scale="0.88"/>
      <Orientation y="2.254"/>
    </Entity>
    <Entity uid="227947313">
      <Template>nature/pine</Template>
      <Position x="117.40" z="1.99" scale="0.88"/>
      <Orientation y="2.254"/>
    </Entity>
    <Entity uid="228345176">
      <Template>nature/pine</Template>
      <Position x="1.99" z="74.60" scale="0.88"/>
      <Orientation y="2.254"/>
    </Entity>
    <Entity uid="228458164">
      <Template>nature/pine</Template>
      <Position x="190.01" z="117.40" scale="0.88"/>
      <Orientation y="2.254"/>
    </Entity>
    <Entity uid="228917938">
      <Template>nature/pine</Template>
      <Position x="3.01" z="82.21" scale="0.88"/>
      <Orientation y="-3.030"/>
    </Entity>
    <Entity uid="228927729">
      <Template>nature/pine</Template>
      <Position x="188.99" z="109.79" scale="0.88"/>
      <Orientation y="-3.030"/>
    </Entity>
    <Entity uid="229955540">
      <Template>nature/pine</Template>
      <Position x="109.79" z="3.01" scale="0.88"/>
      <Orientation y="-3.030"/>
    </Entity>
    <Entity uid="230062476">
      <Template>nature/pine</Template>
      <Position x="82.21" z="188.99" scale="0.88"/>
      <Orientation y="-3.030"/>
    </Entity>
    <Entity uid="230726180">
      <Template>nature/birch</Template>
      <Position x="174.45" z="42.99" scale="1.14"/>
      <Orientation y="-2.563"/>
    </Entity>
    <Entity uid="231046188">
      <Template>nature/birch</Template>
      <Position x="17.55" z="149.01" scale="1.14"/>
      <Orientation y="-2.563"/>
    </Entity>
    <Entity uid="231144292">
      <Template>nature/birch</Template>
      <Position x="149.01" z="174.45" scale="1.14"/>
      <Orientation y="-2.563"/>
    </Entity>
    <Entity uid="231311515">
      <Template>nature/birch</Template>
      <Position x="42.99" z="17.55" scale="1.14"/>
      <Orientation y="-2.563"/>
    </Entity>
    <Entity uid="232610063">
      <Template>nature/pine</Template>
      <Position x="48.81" z="178.38" scale="1.10"/>
      <Orientation y="2.796"/>
    </Entity>
    <Entity uid="232830654">
      <Template>nature/pine</Template>
      <Position x="143.19" z="13.62" scale="1.10"/>
      <Orientation y="2.796"/>
    </Entity>
    <Entity uid="232917654">
      <Template>nature/pine</Template>
      <Position x="13.62" z="48.81" scale="1.10"/>
      <Orientation y="2.796"/>
    </Entity>
    <Entity uid="233323345">
      <Template>nature/pine</Template>
      <Position x="178.38" z="143.19" scale="1.10"/>
      <Orientation y="2.796"/>
    </Entity>
    <Entity uid="233610132">
      <Template>nature/oak</Template>
      <Position x="180.32" z="76.29" scale="0.99"/>
      <Orientation y="1.002"/>
    </Entity>
    <Entity uid="233642407">
      <Template>nature/oak</Template>
      <Position x="11.68" z="115.71" scale="0.99"/>
      <Orientation y="1.002"/>
    </Entity>
    <Entity uid="233884659">
      <Template>nature/oak</Template>
      <Position x="115.71" z="180.32" scale="0.99"/>
      <Orientation y="1.002"/>
    </Entity>
    <Entity uid="235830933">
      <Template>nature/oak</Template>
      <Position x="76.29" z="11.68" scale="0.99"/>
      <Orientation y="1.002"/>
    </Entity>
    <Entity uid="236390483">
      <Template>nature/pine</Template>
      <Position x="37.98" z="112.49" scale="1.10"/>
      <Orientation y="-1.127"/>
    </Entity>
    <Entity uid="236836997">
      <Template>nature/pine</Template>
      <Position x="154.02" z="79.51" scale="1.10"/>
      <Orientation y="-1.127"/>
    </Entity>
    <Entity uid="237780544">
      <Template>nature/pine</Template>
      <Position x="79.51" z="37.98" scale="1.10"/>
      <Orientation y="-1.127"/>
    </Entity>
    <Entity uid="238958733">
      <Template>nature/pine</Template>
      <Position x="112.49" z="154.02" scale="1.10"/>
      <Orientation y="-1.127"/>
    </Entity>
    <Entity uid="239458322">
      <Template>nature/pine</Template>
      <Position x="190.41" z="163.81" scale="0.90"/>
      <Orientation y="1.266"/>
    </Entity>
    <Entity uid="240340279">
      <Template>nature/pine</Template>
      <Position x="1.59" z="28.19" scale="0.90"/>
      <Orientation y="1.266"/>
    </Entity>
    <Entity uid="240780774">
      <Template>nature/pine</Template>
      <Position x="28.19" z="190.41" scale="0.90"/>
      <Orientation y="1.266"/>
    </Entity>
    <Entity uid="241010930">
      <Template>nature/pine</Template>
      <Position x="163.81" z="1.59" scale="0.90"/>
      <Orientation y="1.266"/>
    </Entity>
    <Entity uid="241469518">
      <Template>nature/pine</Template>
      <Position x="163.45" z="117.75" scale="1.12"/>
      <Orientation y="-0.173"/>
    </Entity>
    <Entity uid="244492309">
      <Template>nature/pine</Template>
      <Position x="28.55" z="74.25" scale="1.12"/>
      <Orientation y="-0.173"/>
    </Entity>
    <Entity uid="245606501">
      <Template>nature/pine</Template>
      <Position x="74.25" z="163.45" scale="1.12"/>
      <Orientation y="-0.173"/>
    </Entity>
    <Entity uid="245638631">
      <Template>nature/pine</Template>
      <Position x="117.75" z="28.55" scale="1.12"/>
      <Orientation y="-0.173"/>
    </Entity>
    <Entity uid="245780898">
      <Template>nature/pine</Template>
      <Position x="42.13" z="177.75" scale="1.01"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="246294253">
      <Template>nature/pine</Template>
      <Position x="149.87" z="14.25" scale="1.01"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="246570059">
      <Template>nature/pine</Template>
      <Position x="14.25" z="42.13" scale="1.01"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="247153208">
      <Template>nature/pine</Template>
      <Position x="177.75" z="149.87" scale="1.01"/>
      <Orientation y="2.668"/>
    </Entity>
    <Entity uid="248687613">
      <Template>nature/pine</Template>
      <Position x="43.09" z="106.99" scale="0.87"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="249223095">
      <Template>nature/pine</Template>
      <Position x="148.91" z="85.01" scale="0.87"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="249971680">
      <Template>nature/pine</Template>
      <Position x="85.01" z="43.09" scale="0.87"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="250520510">
      <Template>nature/pine</Template>
      <Position x="106.99" z="148.91" scale="0.87"/>
      <Orientation y="2.610"/>
    </Entity>
    <Entity uid="250554837">
      <Template>nature/pine</Template>
      <Position x="111.30" z="24.93" scale="0.94"/>
      <Orientation y="-1.963"/>
    </Entity>
    <Entity uid="251230399">
      <Template>nature/pine</Template>
      <Position x="80.70" z="167.07" scale="0.94"/>
      <Orientation y="-1.963"/>
    </Entity>
    <Entity uid="251587478">
      <Template>nature/pine</Template>
      <Position x="167.07" z="111.30" scale="0.94"/>
      <Orientation y="-1.963"/>
    </Entity>
    <Entity uid="251597497">
      <Template>nature/pine</Template>
      <Position x="24.93" z="80.70" scale="0.94"/>
      <Orientation y="-1.963"/>
    </Entity>
    <Entity uid="251734810">
      <Template>nature/pine</Template>
      <Position x="78.17" z="170.15" scale="0.90"/>
      <Orientation y="0.305"/>
    </Entity>
    <Entity uid="252472345">
      <Template>nature/pine</Template>
      <Position x="113.83" z="21.85" scale="0.90"/>
      <Orientation y="0.305"/>
    </Entity>
    <Entity uid="252678873">
      <Template>nature/pine</Template>
      <Position x="21.85" z="78.17" scale="0.90"/>
      <Orientation y="0.305"/>
    </Entity>
    <Entity uid="253750107">
      <Template>nature/pine</Template>
      <Position x="170.15" z="113.83" scale="0.90"/>
      <Orientation y="0.305"/>
    </Entity>
    <Entity uid="255386489">
      <Template>nature/pine</Template>
      <Position x="79.52" z="43.84" scale="0.89"/>
      <Orientation y="2.208"/>
    </Entity>
    <Entity uid="255703781">
      <Template>nature/pine</Template>
      <Position x="112.48" z="148.16" scale="0.89"/>
      <Orientation y="2.208"/>
    </Entity>
    <Entity uid="255795410">
      <Template>nature/pine</Template>
      <Position x="148.16" z="79.52" scale="0.89"/>
      <Orientation y="2.208"/>
    </Entity>
    <Entity uid="255967129">
      <Template>nature/pine</Template>
      <Position x="43.84" z="112.48" scale="0.89"/>
      <Orientation y="2.208"/>
    </Entity>
    <Entity uid="256033448">
      <Template>nature/birch</Template>
      <Position x="63.01" z="169.16" scale="0.96"/>
      <Orientation y="-0.623"/>
    </Entity>
    <Entity uid="256382139">
      <Template>nature/birch</Template>
      <Position x="128.99" z="22.84" scale="0.96"/>
      <Orientation y="-0.623"/>
    </Entity>
    <Entity uid="257675573">
      <Template>nature/birch</Template>
      <Position x="22.84" z="63.01" scale="0.96"/>
      <Orientation y="-0.623"/>
    </Entity>
    <Entity uid="257901384">
      <Template>nature/birch</Template>
      <Position x="169.16" z="128.99" scale="0.96"/>
      <Orientation y="-0.623"/>
    </Entity>
    <Entity uid="257962416">
      <Template>nature/pine</Template>
      <Position x="104.06" z="2.11" scale="0.90"/>
      <Orientation y="-1.958"/>
    </Entity>
    <Entity uid="258057809">
      <Template>nature/pine</Template>
      <Position x="87.94" z="189.89" scale="0.90"/>
      <Orientation y="-1.958"/>
    </Entity>
    <Entity uid="258957108">
      <Template>nature/pine</Template>
      <Position x="189.89" z="104.06" scale="0.90"/>
      <Orientation y="-1.958"/>
    </Entity>
    <Entity uid="259902969">
      <Template>nature/pine</Template>
      <Position x="2.11" z="87.94" scale="0.90"/>
      <Orientation y="-1.958"/>
    </Entity>
    <Entity uid="259933637">
      <Template>nature/pine</Template>
      <Position x="45.03" z="176.87" scale="1.10"/>
      <Orientation y="2.427"/>
    </Entity>
    <Entity uid="260139616">
      <Template>nature/pine</Template>
      <Position x="146.97" z="15.13" scale="1.10"/>
      <Orientation y="2.427"/>
    </Entity>
    <Entity uid="260178724">
      <Template>nature/pine</Template>
      <Position x="15.13" z="45.03" scale="1.10"/>
      <Orientation y="2.427"/>
    </Entity>
    <Entity uid="260632544">
      <Template>nature/pine</Template>
      <Position x="176.87" z="146.97" scale="1.10"/>
      <Orientation y="2.427"/>
    </Entity>
    <Entity uid="261613153">
      <Template>nature/oak</Template>
      <Position x="16.26" z="13.17" scale="1.14"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="261744424">
      <Template>nature/oak</Template>
      <Position x="175.74" z="178.83" scale="1.14"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="262372596">
      <Template>nature/oak</Template>
      <Position x="178.83" z="16.26" scale="1.14"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="263078308">
      <Template>nature/oak</Template>
      <Position x="13.17" z="175.74" scale="1.14"/>
      <Orientation y="-1.951"/>
    </Entity>
    <Entity uid="263150557">
      <Template>nature/pine</Template>
      <Position x="112.89" z="29.99" scale="1.13"/>
      <Orientation y="1.012"/>
    </Entity>
    <Entity uid="263192154">
      <Template>nature/pine</Template>
      <Position x="79.11" z="162.01" scale="1.13"/>
      <Orientation y="1.012"/>
    </Entity>
    <Entity uid="263210170">
      <Template>nature/pine</Template>
      <Position x="162.01" z="112.89" scale="1.13"/>
      <Orientation y="1.012"/>
    </Entity>
    <Entity uid="264692731">
      <Template>nature/pine</Template>
      <Position x="29.99" z="79.11" scale="1.13"/>
      <Orientation y="1.012"/>
    </Entity>
    <Entity uid="265216926">
      <Template>nature/oak</Template>
      <Position x="165.99" z="136.71" scale="1.01"/>
      <Orientation y="-2.021"/>
    </Entity>
    <Entity uid="265516171">
      <Template>nature/oak</Template>
      <Position x="26.01" z="55.29" scale="1.01"/>
      <Orientation y="-2.021"/>
    </Entity>
    <Entity uid="266389305">
      <Template>nature/oak</Template>
      <Position x="55.29" z="165.99" scale="1.01"/>
      <Orientation y="-2.021"/>
    </Entity>
    <Entity uid="266471829">
      <Template>nature/oak</Template>
      <Position x="136.71" z="26.01" scale="1.01"/>
      <Orientation y="-2.021"/>
    </Entity>
    <Entity uid="266794707">
      <Template>nature/pine</Template>
      <Position x="146.15" z="22.75" scale="1.06"/>
      <Orientation y="-3.038"/>
    </Entity>
    <Entity uid="267016445">
      <Template>nature/pine</Template>
      <Position x="45.85" z="169.25" scale="1.06"/>
      <Orientation y="-3.038"/>
    </Entity>
    <Entity uid="267186046">
      <Template>nature/pine</Template>
      <Position x="169.25" z="146.15" scale="1.06"/>
      <Orientation y="-3.038"/>
    </Entity>
    <Entity uid="267674379">
      <Template>nature/pine</Template>
      <Position x="22.75" z="45.85" scale="1.06"/>
      <Orientation y="-3.038"/>
    </Entity>
    <Entity uid="267730065">
      <Template>nature/pine</Template>
      <Position x="188.35" z="30.02" scale="1.03"/>
      <Orientation y="-1.020"/>
    </Entity>
    <Entity uid="267882347">
      <Template>nature/pine</Template>
      <Position x="3.65" z="161.98" scale="1.03"/>
      <Orientation y="-1.020"/>
    </Entity>
    <Entity uid="268602018">
      <Template>nature/pine</Template>
      <Position x="161.98" z="188.35" scale="1.03"/>
      <Orientation y="-1.020"/>
    </Entity>
    <Entity uid="269484249">
      <Template>nature/pine</Template>
      <Position x="30.02" z="3.65" scale="1.03"/>
      <Orientation y="-1.020"/>
    </Entity>
    <Entity uid="270020485">
      <Template>nature/oak</Template>
      <Position x="93.26" z="62.85" scale="1.04"/>
      <Orientation y="-0.854"/>
    </Entity>
    <Entity uid="270342352">
      <Template>nature/oak</Template>
      <Position x="98.74" z="129.15" scale="1.04"/>
      <Orientation y="-0.854"/>
    </Entity>
    <Entity uid="270779574">
      <Template>nature/oak</Template>
      <Position x="129.15" z="93.26" scale="1.04"/>
      <Orientation y="-0.854"/>
    </Entity>
    <Entity uid="270779993">
      <Template>nature/oak</Template>
      <Position x="62.85" z="98.74" scale="1.04"/>
      <Orientation y="-0.854"/>
    </Entity>
    <Entity uid="270898568">
      <Template>nature/pine</Template>
      <Position x="130.54" z="96.37" scale="1.00"/>
      <Orientation y="-3.070"/>
    </Entity>
    <Entity uid="272210946">
      <Template>nature/pine</Template>
      <Position x="61.46" z="95.63" scale="1.00"/>
      <Orientation y="-3.070"/>
    </Entity>
    <Entity uid="272235701">
      <Template>nature/pine</Template>
      <Position x="95.63" z="130.54" scale="1.00"/>
      <Orientation y="-3.070"/>
    </Entity>
    <Entity uid="272542846">
      <Template>nature/pine</Template>
      <Position x="96.37" z="61.46" scale="1.00"/>
      <Orientation y="-3.070"/>
    </Entity>
    <Entity uid="272685321">
      <Template>nature/pine</Template>
      <Position x="6.47" z="63.17" scale="0.90"/>
      <Orientation y="-0.764"/>
    </Entity>
    <Entity uid="273864351">
      <Template>nature/pine</Template>
      <Position x="185.53" z="128.83" scale="0.90"/>
      <Orientation y="-0.764"/>
    </Entity>
    <Entity uid="274601562">
      <Template>nature/pine</Template>
      <Position x="128.83" z="6.47" scale="0.90"/>
      <Orientation y="-0.764"/>
    </Entity>
    <Entity uid="274751503">
      <Template>nature/pine</Template>
      <Position x="63.17" z="185.53" scale="0.90"/>
      <Orientation y="-0.764"/>
    </Entity>
    <Entity uid="276033360">
      <Template>nature/pine</Template>
      <Position x="190.23" z="26.30" scale="1.04"/>
      <Orientation y="-2.280"/>
    </Entity>
    <Entity uid="276078612">
      <Template>nature/pine</Template>
      <Position x="1.77" z="165.70" scale="1.04"/>
      <Orientation y="-2.280"/>
    </Entity>
    <Entity uid="277475382">
      <Template>nature/pine</Template>
      <Position x="165.70" z="190.23" scale="1.04"/>
      <Orientation y="-2.280"/>
    </Entity>
    <Entity uid="277652600">
      <Template>nature/pine</Template>
      <Position x="26.30" z="1.77" scale="1.04"/>
      <Orientation y="-2.280"/>
    </Entity>
    <Entity uid="277663776">
      <Template>nature/oak</Template>
      <Position x="135.46" z="16.90" scale="1.06"/>
      <Orientation y="2.227"/>
    </Entity>
    <Entity uid="278140652">
      <Template>nature/oak</Template>
      <Position x="56.54" z="175.10" scale="1.06"/>
      <Orientation y="2.227"/>
    </Entity>
    <Entity uid="278567986">
      <Template>nature/oak</Template>
      <Position x="175.10" z="135.46" scale="1.06"/>
      <Orientation y="2.227"/>
    </Entity>
    <Entity uid="278675357">
      <Template>nature/oak</Template>
      <Position x="16.90" z="56.54" scale="1.06"/>
      <Orientation y="2.227"/>
    </Entity>
    <Entity uid="278787615">
      <Template>nature/pine</Template>
      <Position x="51.55" z="180.83" scale="0.91"/>
      <Orientation y="2.781"/>
    </Entity>
    <Entity uid="279246798">
      <Template>nature/pine</Template>
      <Position x="140.45" z="11.17" scale="0.91"/>
      <Orientation y="2.781"/>
    </Entity>
    <Entity uid="279295540">
      <Template>nature/pine</Template>
      <Position x="11.17" z="51.55" scale="0.91"/>
      <Orientation y="2.781"/>
    </Entity>
    <Entity uid="279724208">
      <Template>nature/pine</Template>
      <Position x="180.83" z="140.45" scale="0.91"/>
      <Orientation y="2.781"/>
    </Entity>
    <Entity uid="280656439">
      <Template>nature/birch</Template>
      <Position x="11.00" z="111.73" scale="1.06"/>
      <Orientation y="-0.715"/>
    </Entity>
    <Entity uid="281590603">
      <Template>nature/birch</Template>
      <Position x="181.00" z="80.27" scale="1.06"/>
      <Orientation y="-0.715"/>
    </Entity>
    <Entity uid="282123296">
      <Template>nature/birch</Template>
      <Position x="80.27" z="11.00" scale="1.06"/>
      <Orientation y="-0.715"/>
    </Entity>
    <Entity uid="282254275">
      <Template>nature/birch</Template>
      <Position x="111.73" z="181.00" scale="1.06"/>
      <Orientation y="-0.715"/>
    </Entity>
    <Entity uid="282661563">
      <Template>nature/oak</Template>
      <Position x="50.11" z="5.46" scale="1.06"/>
      <Orientation y="-1.612"/>
    </Entity>
    <Entity uid="282687718">
      <Template>nature/oak</Template>
      <Position x="141.89" z="186.54" scale="1.06"/>
      <Orientation y="-1.612"/>
    </Entity>
    <Entity uid="282715700">
      <Template>nature/oak</Template>
      <Position x="186.54" z="50.11" scale="1.06"/>
      <Orientation y="-1.612"/>
    </Entity>
    <Entity uid="283361476">
      <Template>nature/oak</Template>
      <Position x="5.46" z="141.89" scale="1.06"/>
      <Orientation y="-1.612"/>
    </Entity>
    <Entity uid="286525412">
      <Template>nature/birch</Template>
      <Position x="17.54" z="171.52" scale="1.12"/>
      <Orientation y="-2.757"/>
    </Entity>
    <Entity uid="286595408">
      <Template>nature/birch</Template>
      <Position x="174.46" z="20.48" scale="1.12"/>
      <Orientation y="-2.757"/>
    </Entity>
    <Entity uid="287280760">
      <Template>nature/birch</Template>
      <Position x="20.48" z="17.54" scale="1.12"/>
      <Orientation y="-2.757"/>
    </Entity>
    <Entity uid="287421144">
      <Template>nature/birch</Template>
      <Position x="171.52" z="174.46" scale="1.12"/>
      <Orientation y="-2.757"/>
    </Entity>
    <Entity uid="288009914">
      <Template>nature/birch</Template>
      <Position x="10.76" z="155.78" scale="0.91"/>
      <Orientation y="-2.342"/>
    </Entity>
    <Entity uid="288702329">
      <Template>nature/birch</Template>
      <Position x="181.24" z="36.22" scale="0.91"/>
      <Orientation y="-2.342"/>
    </Entity>
    <Entity uid="288722909">
      <Template>nature/birch</Template>
      <Position x="36.22" z="10.76" scale="0.91"/>
      <Orientation y="-2.342"/>
    </Entity>
    <Entity uid="289954852">
      <Template>nature/birch</Template>
      <Position x="155.78" z="181.24" scale="0.91"/>
      <Orientation y="-2.342"/>
    </Entity>
    <Entity uid="290453142">
      <Template>nature/pine</Template>
      <Position x="186.41" z="136.09" scale="1.05"/>
      <Orientation y="2.931"/>
    </Entity>
    <Entity uid="291032941">
      <Template>nature/pine</Template>
      <Position x="5.59" z="55.91" scale="1.05"/>
      <Orientation y="2.931"/>
    </Entity>
    <Entity uid="291385578">
      <Template>nature/pine</Template>
      <Position x="55.91" z="186.41" scale="1.05"/>
      <Orientation y="2.931"/>
    </Entity>
    <Entity uid="292674859">
      <Template>nature/pine</Template>
      <Position x="136.09" z="5.59" scale="1.05"/>
      <Orientation y="2.931"/>
    </Entity>
    <Entity uid="293042942">
      <Template>nature/oak</Template>
      <Position x="157.61" z="187.24" scale="1.11"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="293080789">
      <Template>nature/oak</Template>
      <Position x="34.39" z="4.76" scale="1.11"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="294654148">
      <Template>nature/oak</Template>
      <Position x="4.76" z="157.61" scale="1.11"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="294916721">
      <Template>nature/oak</Template>
      <Position x="187.24" z="34.39" scale="1.11"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="295476549">
      <Template>nature/pine</Template>
      <Position x="138.84" z="17.36" scale="0.96"/>
      <Orientation y="-2.882"/>
    </Entity>
    <Entity uid="295634773">
      <Template>nature/pine</Template>
      <Position x="53.16" z="174.64" scale="0.96"/>
      <Orientation y="-2.882"/>
    </Entity>
    <Entity uid="296098963">
      <Template>nature/pine</Template>
      <Position x="174.64" z="138.84" scale="0.96"/>
      <Orientation y="-2.882"/>
    </Entity>
    <Entity uid="296690363">
      <Template>nature/pine</Template>
      <Position x="17.36" z="53.16" scale="0.96"/>
      <Orientation y="-2.882"/>
    </Entity>
    <Entity uid="297502768">
      <Template>nature/oak</Template>
      <Position x="174.94" z="80.36" scale="1.03"/>
      <Orientation y="-2.756"/>
    </Entity>
    <Entity uid="297729071">
      <Template>nature/oak</Template>
      <Position x="17.06" z="111.64" scale="1.03"/>
      <Orientation y="-2.756"/>
    </Entity>
    <Entity uid="297856844">
      <Template>nature/oak</Template>
      <Position x="111.64" z="174.94" scale="1.03"/>
      <Orientation y="-2.756"/>
    </Entity>
    <Entity uid="297901433">
      <Template>nature/oak</Template>
      <Position x="80.36" z="17.06" scale="1.03"/>
      <Orientation y="-2.756"/>
    </Entity>
    <Entity uid="298214994">
      <Template>nature/oak</Template>
      <Position x="113.62" z="37.48" scale="0.93"/>
      <Orientation y="-2.741"/>
    </Entity>
    <Entity uid="298393204">
      <Template>nature/oak</Template>
      <Position x="78.38" z="154.52" scale="0.93"/>
      <Orientation y="-2.741"/>
    </Entity>
    <Entity uid="298741780">
      <Template>nature/oak</Template>
      <Position x="154.52" z="113.62" scale="0.93"/>
      <Orientation y="-2.741"/>
    </Entity>
    <Entity uid="299301002">
      <Template>nature/oak</Template>
      <Position x="37.48" z="78.38" scale="0.93"/>
      <Orientation y="-2.741"/>
    </Entity>
    <Entity uid="299447180">
      <Template>nature/pine</Template>
      <Position x="185.01" z="21.29" scale="0.98"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="302334580">
      <Template>nature/pine</Template>
      <Position x="6.99" z="170.71" scale="0.98"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="302464951">
      <Template>nature/pine</Template>
      <Position x="170.71" z="185.01" scale="0.98"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="302551209">
      <Template>nature/pine</Template>
      <Position x="21.29" z="6.99" scale="0.98"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="302647747">
      <Template>nature/pine</Template>
      <Position x="43.28" z="181.55" scale="0.93"/>
      <Orientation y="0.561"/>
    </Entity>
    <Entity uid="303050550">
      <Template>nature/pine</Template>
      <Position x="148.72" z="10.45" scale="0.93"/>
      <Orientation y="0.561"/>
    </Entity>
    <Entity uid="303934157">
      <Template>nature/pine</Template>
      <Position x="10.45" z="43.28" scale="0.93"/>
      <Orientation y="0.561"/>
    </Entity>
    <Entity uid="304387479">
      <Template>nature/pine</Template>
      <Position x="181.55" z="148.72" scale="0.93"/>
      <Orientation y="0.561"/>
    </Entity>
    <Entity uid="304394937">
      <Template>nature/pine</Template>
      <Position x="9.05" z="6.51" scale="1.03"/>
      <Orientation y="-1.677"/>
    </Entity>
    <Entity uid="306051125">
      <Template>nature/pine</Template>
      <Position x="182.95" z="185.49" scale="1.03"/>
      <Orientation y="-1.677"/>
    </Entity>
    <Entity uid="306156894">
      <Template>nature/pine</Template>
      <Position x="185.49" z="9.05" scale="1.03"/>
      <Orientation y="-1.677"/>
    </Entity>
    <Entity uid="306257008">
      <Template>nature/pine</Template>
      <Position x="6.51" z="182.95" scale="1.03"/>
      <Orientation y="-1.677"/>
    </Entity>
    <Entity uid="308119326">
      <Template>nature/birch</Template>
      <Position x="178.26" z="23.49" scale="0.89"/>
      <Orientation y="-2.369"/>
    </Entity>
    <Entity uid="309356015">
      <Template>nature/birch</Template>
      <Position x="13.74" z="168.51" scale="0.89"/>
      <Orientation y="-2.369"/>
    </Entity>
    <Entity uid="309418444">
      <Template>nature/birch</Template>
      <Position x="168.51" z="178.26" scale="0.89"/>
      <Orientation y="-2.369"/>
    </Entity>
    <Entity uid="309795751">
      <Template>nature/birch</Template>
      <Position x="23.49" z="13.74" scale="0.89"/>
      <Orientation y="-2.369"/>
    </Entity>
    <Entity uid="309926353">
      <Template>nature/pine</Template>
      <Position x="184.21" z="122.94" scale="1.06"/>
      <Orientation y="-1.770"/>
    </Entity>
    <Entity uid="309972258">
      <Template>nature/pine</Template>
      <Position x="7.79" z="69.06" scale="1.06"/>
      <Orientation y="-1.770"/>
    </Entity>
    <Entity uid="310358087">
      <Template>nature/pine</Template>
      <Position x="69.06" z="184.21" scale="1.06"/>
      <Orientation y="-1.770"/>
    </Entity>
    <Entity uid="310578052">
      <Template>nature/pine</Template>
      <Position x="122.94" z="7.79" scale="1.06"/>
      <Orientation y="-1.770"/>
    </Entity>
    <Entity uid="311250664">
      <Template>nature/birch</Template>
      <Position x="16.78" z="159.73" scale="1.03"/>
      <Orientation y="2.466"/>
    </Entity>
    <Entity uid="312361030">
      <Template>nature/birch</Template>
      <Position x="175.22" z="32.27" scale="1.03"/>
      <Orientation y="2.466"/>
    </Entity>
    <Entity uid="312573196">
      <Template>nature/birch</Template>
      <Position x="32.27" z="16.78" scale="1.03"/>
      <Orientation y="2.466"/>
    </Entity>
    <Entity uid="313447149">
      <Template>nature/birch</Template>
      <Position x="159.73" z="175.22" scale="1.03"/>
      <Orientation y="2.466"/>
    </Entity>
    <Entity uid="314409393">
      <Template>nature/oak</Template>
      <Position x="177.69" z="9.83" scale="0.90"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="314634376">
      <Template>nature/oak</Template>
      <Position x="14.31" z="182.17" scale="0.90"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="315667443">
      <Template>nature/oak</Template>
      <Position x="182.17" z="177.69" scale="0.90"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="316051387">
      <Template>nature/oak</Template>
      <Position x="9.83" z="14.31" scale="0.90"/>
      <Orientation y="3.115"/>
    </Entity>
    <Entity uid="317348814">
      <Template>nature/pine</Template>
      <Position x="174.10" z="151.47" scale="0.87"/>
      <Orientation y="2.396"/>
    </Entity>
    <Entity uid="318821892">
      <Template>nature/pine</Template>
      <Position x="17.90" z="40.53" scale="0.87"/>
      <Orientation y="2.396"/>
    </Entity>
    <Entity uid="319331754">
      <Template>nature/pine</Template>
      <Position x="40.53" z="174.10" scale="0.87"/>
      <Orientation y="2.396"/>
    </Entity>
    <Entity uid="320282524">
      <Template>nature/pine</Template>
      <Position x="151.47" z="17.90" scale="0.87"/>
      <Orientation y="2.396"/>
    </Entity>
    <Entity uid="321585993">
      <Template>nature/pine</Template>
      <Position x="68.66" z="15.86" scale="0.89"/>
      <Orientation y="0.804"/>
    </Entity>
    <Entity uid="322202608">
      <Template>nature/pine</Template>
      <Position x="123.34" z="176.14" scale="0.89"/>
      <Orientation y="0.804"/>
    </Entity>
    <Entity uid="322446060">
      <Template>nature/pine</Template>
      <Position x="176.14" z="68.66" scale="0.89"/>
      <Orientation y="0.804"/>
    </Entity>
    <Entity uid="322835943">
      <Template>nature/pine</Template>
      <Position x="15.86" z="123.34" scale="0.89"/>
      <Orientation y="0.804"/>
    </Entity>
    <Entity uid="322880398">
      <Template>nature/pine</Template>
      <Position x="140.25" z="20.53" scale="0.86"/>
      <Orientation y="-0.195"/>
    </Entity>
    <Entity uid="323805650">
      <Template>nature/pine</Template>
      <Position x="51.75" z="171.47" scale="0.86"/>
      <Orientation y="-0.195"/>
    </Entity>
    <Entity uid="323862687">
      <Template>nature/pine</Template>
      <Position x="171.47" z="140.25" scale="0.86"/>
      <Orientation y="-0.195"/>
    </Entity>
    <Entity uid="324846203">
      <Template>nature/pine</Template>
      <Position x="20.53" z="51.75" scale="0.86"/>
      <Orientation y="-0.195"/>
    </Entity>
    <Entity uid="325093042">
      <Template>nature/oak</Template>
      <Position x="124.68" z="97.45" scale="1.14"/>
      <Orientation y="2.724"/>
    </Entity>
    <Entity uid="325335479">
      <Template>nature/oak</Template>
      <Position x="67.32" z="94.55" scale="1.14"/>
      <Orientation y="2.724"/>
    </Entity>
    <Entity uid="326181115">
      <Template>nature/oak</Template>
      <Position x="94.55" z="124.68" scale="1.14"/>
      <Orientation y="2.724"/>
    </Entity>
    <Entity uid="326290979">
      <Template>nature/oak</Template>
      <Position x="97.45" z="67.32" scale="1.14"/>
      <Orientation y="2.724"/>
    </Entity>
    <Entity uid="327558394">
      <Template>nature/birch</Template>
      <Position x="65.76" z="167.57" scale="1.09"/>
      <Orientation y="1.339"/>
    </Entity>
    <Entity uid="328125969">
      <Template>nature/birch</Template>
      <Position x="126.24" z="24.43" scale="1.09"/>
      <Orientation y="1.339"/>
    </Entity>
    <Entity uid="328295998">
      <Template>nature/birch</Template>
      <Position x="24.43" z="65.76" scale="1.09"/>
      <Orientation y="1.339"/>
    </Entity>
    <Entity uid="328403011">
      <Template>nature/birch</Template>
      <Position x="167.57" z="126.24" scale="1.09"/>
      <Orientation y="1.339"/>
    </Entity>
    <Entity uid="328810745">
      <Template>nature/oak</Template>
      <Position x="55.09" z="161.96" scale="0.91"/>
      <Orientation y="-0.515"/>
    </Entity>
    <Entity uid="328896335">
      <Template>nature/oak</Template>
      <Position x="136.91" z="30.04" scale="0.91"/>
      <Orientation y="-0.515"/>
    </Entity>
    <Entity uid="328943317">
      <Template>nature/oak</Template>
      <Position x="30.04" z="55.09" scale="0.91"/>
      <Orientation y="-0.515"/>
    </Entity>
    <Entity uid="329127163">
      <Template>nature/oak</Template>
      <Position x="161.96" z="136.91" scale="0.91"/>
      <Orientation y="-0.515"/>
    </Entity>
    <Entity uid="329788383">
      <Template>nature/pine</Template>
      <Position x="1.55" z="124.63" scale="0.87"/>
      <Orientation y="0.242"/>
    </Entity>
    <Entity uid="330187406">
      <Template>nature/pine</Template>
      <Position x="190.45" z="67.37" scale="0.87"/>
      <Orientation y="0.242"/>
    </Entity>
    <Entity uid="332928730">
      <Template>nature/pine</Template>
      <Position x="67.37" z="1.55" scale="0.87"/>
      <Orientation y="0.242"/>
    </Entity>
    <Entity uid="332985748">
      <Template>nature/pine</Template>
      <Position x="124.63" z="190.45" scale="0.87"/>
      <Orientation y="0.242"/>
    </Entity>
    <Entity uid="333103175">
      <Template>nature/birch</Template>
      <Position x="8.59" z="140.53" scale="0.95"/>
      <Orientation y="-0.108"/>
    </Entity>
    <Entity uid="333276641">
      <Template>nature/birch</Template>
      <Position x="183.41" z="51.47" scale="0.95"/>
      <Orientation y="-0.108"/>
    </Entity>
    <Entity uid="333342699">
      <Template>nature/birch</Template>
      <Position x="51.47" z="8.59" scale="0.95"/>
      <Orientation y="-0.108"/>
    </Entity>
    <Entity uid="333362012">
      <Template>nature/birch</Template>
      <Position x="140.53" z="183.41" scale="0.95"/>
      <Orientation y="-0.108"/>
    </Entity>
    <Entity uid="335159070">
      <Template>nature/pine</Template>
      <Position x="120.97" z="190.05" scale="0.85"/>
      <Orientation y="-2.404"/>
    </Entity>
    <Entity uid="336181494">
      <Template>nature/pine</Template>
      <Position x="71.03" z="1.95" scale="0.85"/>
      <Orientation y="-2.404"/>
    </Entity>
    <Entity uid="336828481">
      <Template>nature/pine</Template>
      <Position x="1.95" z="120.97" scale="0.85"/>
      <Orientation y="-2.404"/>
    </Entity>
    <Entity uid="336896669">
      <Template>nature/pine</Template>
      <Position x="190.05" z="71.03" scale="0.85"/>
      <Orientation y="-2.404"/>
    </Entity>
    <Entity uid="337896048">
      <Template>nature/pine</Template>
      <Position x="17.06" z="2.54" scale="0.86"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="337955906">
      <Template>nature/pine</Template>
      <Position x="174.94" z="189.46" scale="0.86"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="338716727">
      <Template>nature/pine</Template>
      <Position x="189.46" z="17.06" scale="0.86"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="339663337">
      <Template>nature/pine</Template>
      <Position x="2.54" z="174.94" scale="0.86"/>
      <Orientation y="1.154"/>
    </Entity>
    <Entity uid="339771371">
      <Template>nature/oak</Template>
      <Position x="13.28" z="179.27" scale="0.97"/>
      <Orientation y="-0.446"/>
    </Entity>
    <Entity uid="340135512">
      <Template>nature/oak</Template>
      <Position x="178.72" z="12.73" scale="0.97"/>
      <Orientation y="-0.446"/>
    </Entity>
    <Entity uid="340699019">
      <Template>nature/oak</Template>
      <Position x="12.73" z="13.28" scale="0.97"/>
      <Orientation y="-0.446"/>
    </Entity>
    <Entity uid="341167724">
      <Template>nature/oak</Template>
      <Position x="179.27" z="178.72" scale="0.97"/>
      <Orientation y="-0.446"/>
    </Entity>
    <Entity uid="341234840">
      <Template>nature/pine</Template>
      <Position x="110.18" z="171.88" scale="0.85"/>
      <Orientation y="-1.098"/>
    </Entity>
    <Entity uid="341569962">
      <Template>nature/pine</Template>
      <Position x="81.82" z="20.12" scale="0.85"/>
      <Orientation y="-1.098"/>
    </Entity>
    <Entity uid="343408631">
      <Template>nature/pine</Template>
      <Position x="20.12" z="110.18" scale="0.85"/>
      <Orientation y="-1.098"/>
    </Entity>
    <Entity uid="343485511">
      <Template>nature/pine</Template>
      <Position x="171.88" z="81.82" scale="0.85"/>
      <Orientation y="-1.098"/>
    </Entity>
    <Entity uid="343692683">
      <Template>nature/oak</Template>
      <Position x="16.89" z="18.42" scale="0.90"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="344853986">
      <Template>nature/oak</Template>
      <Position x="175.11" z="173.58" scale="0.90"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="345096905">
      <Template>nature/oak</Template>
      <Position x="173.58" z="16.89" scale="0.90"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="345870363">
      <Template>nature/oak</Template>
      <Position x="18.42" z="175.11" scale="0.90"/>
      <Orientation y="2.212"/>
    </Entity>
    <Entity uid="346082170">
      <Template>nature/oak</Template>
      <Position x="19.79" z="113.16" scale="1.01"/>
      <Orientation y="2.300"/>
    </Entity>
    <Entity uid="346218068">
      <Template>nature/oak</Template>
      <Position x="172.21" z="78.84" scale="1.01"/>
      <Orientation y="2.300"/>
    </Entity>
    <Entity uid="346404455">
      <Template>nature/oak</Template>
      <Position x="78.84" z="19.79" scale="1.01"/>
      <Orientation y="2.300"/>
    </Entity>
    <Entity uid="346986463">
      <Template>nature/oak</Template>
      <Position x="113.16" z="172.21" scale="1.01"/>
      <Orientation y="2.300"/>
    </Entity>
    <Entity uid="347152837">
      <Template>nature/pine</Template>
      <Position x="82.43" z="40.50" scale="0.94"/>
      <Orientation y="1.936"/>
    </Entity>
    <Entity uid="347447803">
      <Template>nature/pine</Template>
      <Position x="109.57" z="151.50" scale="0.94"/>
      <Orientation y="1.936"/>
    </Entity>
    <Entity uid="347825961">
      <Template>nature/pine</Template>
      <Position x="151.50" z="82.43" scale="0.94"/>
      <Orientation y="1.936"/>
    </Entity>
    <Entity uid="348417836">
      <Template>nature/pine</Template>
      <Position x="40.50" z="109.57" scale="0.94"/>
      <Orientation y="1.936"/>
    </Entity>
    <Entity uid="349050839">
      <Template>nature/pine</Template>
      <Position x="77.98" z="189.03" scale="1.04"/>
      <Orientation y="-2.485"/>
    </Entity>
    <Entity uid="349544989">
      <Template>nature/pine</Template>
      <Position x="114.02" z="2.97" scale="1.04"/>
      <Orientation y="-2.485"/>
    </Entity>
    <Entity uid="349564112">
      <Template>nature/pine</Template>
      <Position x="2.97" z="77.98" scale="1.04"/>
      <Orientation y="-2.485"/>
    </Entity>
    <Entity uid="349735947">
      <Template>nature/pine</Template>
      <Position x="189.03" z="114.02" scale="1.04"/>
      <Orientation y="-2.485"/>
    </Entity>
    <Entity uid="350239546">
      <Template>nature/birch</Template>
      <Position x="131.78" z="21.63" scale="1.12"/>
      <Orientation y="0.798"/>
    </Entity>
    <Entity uid="350881724">
      <Template>nature/birch</Template>
      <Position x="60.22" z="170.37" scale="1.12"/>
      <Orientation y="0.798"/>
    </Entity>
    <Entity uid="351016260">
      <Template>nature/birch</Template>
      <Position x="170.37" z="131.78" scale="1.12"/>
      <Orientation y="0.798"/>
    </Entity>
    <Entity uid="351181561">
      <Template>nature/birch</Template>
      <Position x="21.63" z="60.22" scale="1.12"/>
      <Orientation y="0.798"/>
    </Entity>
    <Entity uid="351766498">
      <Template>nature/pine</Template>
      <Position x="7.58" z="11.15" scale="1.00"/>
      <Orientation y="-3.134"/>
    </Entity>
    <Entity uid="352392825">
      <Template>nature/pine</Template>
      <Position x="184.42" z="180.85" scale="1.00"/>
      <Orientation y="-3.134"/>
    </Entity>
    <Entity uid="352445577">
      <Template>nature/pine</Template>
      <Position x="180.85" z="7.58" scale="1.00"/>
      <Orientation y="-3.134"/>
    </Entity>
    <Entity uid="352453887">
      <Template>nature/pine</Template>
      <Position x="11.15" z="184.42" scale="1.00"/>
      <Orientation y="-3.134"/>
    </Entity>
    <Entity uid="353294913">
      <Template>nature/oak</Template>
      <Position x="175.80" z="127.36" scale="1.11"/>
      <Orientation y="1.243"/>
    </Entity>
    <Entity uid="353620190">
      <Template>nature/oak</Template>
      <Position x="16.20" z="64.64" scale="1.11"/>
      <Orientation y="1.243"/>
    </Entity>
    <Entity uid="354181882">
      <Template>nature/oak</Template>
      <Position x="64.64" z="175.80" scale="1.11"/>
      <Orientation y="1.243"/>
    </Entity>
    <Entity uid="355493716">
      <Template>nature/oak</Template>
      <Position x="127.36" z="16.20" scale="1.11"/>
      <Orientation y="1.243"/>
    </Entity>
    <Entity uid="355911924">
      <Template>nature/pine</Template>
      <Position x="1.54" z="17.61" scale="0.94"/>
      <Orientation y="-1.099"/>
    </Entity>
    <Entity uid="356035377">
      <Template>nature/pine</Template>
      <Position x="190.46" z="174.39" scale="0.94"/>
      <Orientation y="-1.099"/>
    </Entity>
    <Entity uid="356520883">
      <Template>nature/pine</Template>
      <Position x="174.39" z="1.54" scale="0.94"/>
      <Orientation y="-1.099"/>
    </Entity>
    <Entity uid="357176904">
      <Template>nature/pine</Template>
      <Position x="17.61" z="190.46" scale="0.94"/>
      <Orientation y="-1.099"/>
    </Entity>
    <Entity uid="357885478">
      <Template>nature/pine</Template>
      <Position x="166.02" z="143.11" scale="0.89"/>
      <Orientation y="2.994"/>
    </Entity>
    <Entity uid="360287733">
      <Template>nature/pine</Template>
      <Position x="25.98" z="48.89" scale="0.89"/>
      <Orientation y="2.994"/>
    </Entity>
    <Entity uid="360367762">
      <Template>nature/pine</Template>
      <Position x="48.89" z="166.02" scale="0.89"/>
      <Orientation y="2.994"/>
    </Entity>
    <Entity uid="361276941">
      <Template>nature/pine</Template>
      <Position x="143.11" z="25.98" scale="0.89"/>
      <Orientation y="2.994"/>
    </Entity>
    <Entity uid="361673867">
      <Template>nature/oak</Template>
      <Position x="125.06" z="21.52" scale="0.86"/>
      <Orientation y="1.521"/>
    </Entity>
    <Entity uid="361801029">
      <Template>nature/oak</Template>
      <Position x="66.94" z="170.48" scale="0.86"/>
      <Orientation y="1.521"/>
    </Entity>
    <Entity uid="362404406">
      <Template>nature/oak</Template>
      <Position x="170.48" z="125.06" scale="0.86"/>
      <Orientation y="1.521"/>
    </Entity>
    <Entity uid="362439642">
      <Template>nature/oak</Template>
      <Position x="21.52" z="66.94" scale="0.86"/>
      <Orientation y="1.521"/>
    </Entity>
    <Entity uid="362958897">
      <Template>nature/pine</Template>
      <Position x="160.33" z="2.34" scale="1.08"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="364427953">
      <Template>nature/pine</Template>
      <Position x="31.67" z="189.66" scale="1.08"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="365412315">
      <Template>nature/pine</Template>
      <Position x="189.66" z="160.33" scale="1.08"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="365464655">
      <Template>nature/pine</Template>
      <Position x="2.34" z="31.67" scale="1.08"/>
      <Orientation y="-1.354"/>
    </Entity>
    <Entity uid="366028908">
      <Template>nature/pine</Template>
      <Position x="150.66" z="77.66" scale="0.93"/>
      <Orientation y="-0.743"/>
    </Entity>
    <Entity uid="366563583">
      <Template>nature/pine</Template>
      <Position x="41.34" z="114.34" scale="0.93"/>
      <Orientation y="-0.743"/>
    </Entity>
    <Entity uid="367209308">
      <Template>nature/pine</Template>
      <Position x="114.34" z="150.66" scale="0.93"/>
      <Orientation y="-0.743"/>
    </Entity>
    <Entity uid="368233877">
      <Template>nature/pine</Template>
      <Position x="77.66" z="41.34" scale="0.93"/>
      <Orientation y="-0.743"/>
    </Entity>
    <Entity uid="368418437">
      <Template>nature/oak</Template>
      <Position x="10.78" z="169.01" scale="1.10"/>
      <Orientation y="-2.337"/>
    </Entity>
    <Entity uid="369370339">
      <Template>nature/oak</Template>
      <Position x="181.22" z="22.99" scale="1.10"/>
      <Orientation y="-2.337"/>
    </Entity>
    <Entity uid="369963108">
      <Template>nature/oak</Template>
      <Position x="22.99" z="10.78" scale="1.10"/>
      <Orientation y="-2.337"/>
    </Entity>
    <Entity uid="370760175">
      <Template>nature/oak</Template>
      <Position x="169.01" z="181.22" scale="1.10"/>
      <Orientation y="-2.337"/>
    </Entity>
    <Entity uid="371057686">
      <Template>nature/oak</Template>
      <Position x="112.05" z="40.06" scale="1.09"/>
      <Orientation y="-1.556"/>
    </Entity>
    <Entity uid="371110835">
      <Template>nature/oak</Template>
      <Position x="79.95" z="151.94" scale="1.09"/>
      <Orientation y="-1.556"/>
    </Entity>
    <Entity uid="371141712">
      <Template>nature/oak</Template>
      <Position x="151.94" z="112.05" scale="1.09"/>
      <Orientation y="-1.556"/>
    </Entity>
    <Entity uid="372057512">
      <Template>nature/oak</Template>
      <Position x="40.06" z="79.95" scale="1.09"/>
      <Orientation y="-1.556"/>
    </Entity>
    <Entity uid="372330929">
      <Template>nature/pine</Template>
      <Position x="169.72" z="117.13" scale="0.97"/>
      <Orientation y="2.509"/>
    </Entity>
    <Entity uid="372473509">
      <Template>nature/pine</Template>
      <Position x="22.28" z="74.87" scale="0.97"/>
      <Orientation y="2.509"/>
    </Entity>
    <Entity uid="373200320">
      <Template>nature/pine</Template>
      <Position x="74.87" z="169.72" scale="0.97"/>
      <Orientation y="2.509"/>
    </Entity>
    <Entity uid="373869860">
      <Template>nature/pine</Template>
      <Position x="117.13" z="22.28" scale="0.97"/>
      <Orientation y="2.509"/>
    </Entity>
    <Entity uid="374328457">
      <Template>nature/oak</Template>
      <Position x="66.31" z="13.45" scale="1.02"/>
      <Orientation y="1.763"/>
    </Entity>
    <Entity uid="374762401">
      <Template>nature/oak</Template>
      <Position x="125.69" z="178.55" scale="1.02"/>
      <Orientation y="1.763"/>
    </Entity>
    <Entity uid="375278224">
      <Template>nature/oak</Template>
      <Position x="178.55" z="66.31" scale="1.02"/>
      <Orientation y="1.763"/>
    </Entity>
    <Entity uid="375570977">
      <Template>nature/oak</Template>
      <Position x="13.45" z="125.69" scale="1.02"/>
      <Orientation y="1.763"/>
    </Entity>
    <Entity uid="376169758">
      <Template>nature/pine</Template>
      <Position x="187.55" z="19.68" scale="1.03"/>
      <Orientation y="0.531"/>
    </Entity>
    <Entity uid="376367998">
      <Template>nature/pine</Template>
      <Position x="4.45" z="172.32" scale="1.03"/>
      <Orientation y="0.531"/>
    </Entity>
    <Entity uid="376538916">
      <Template>nature/pine</Template>
      <Position x="172.32" z="187.55" scale="1.03"/>
      <Orientation y="0.531"/>
    </Entity>
    <Entity uid="376702705">
      <Template>nature/pine</Template>
      <Position x="19.68" z="4.45" scale="1.03"/>
      <Orientation y="0.531"/>
    </Entity>
    <Entity uid="377845118">
      <Template>nature/oak</Template>
      <Position x="67.72" z="47.44" scale="0.89"/>
      <Orientation y="2.419"/>
    </Entity>
    <Entity uid="378217035">
      <Template>nature/oak</Template>
      <Position x="124.28" z="144.56" scale="0.89"/>
      <Orientation y="2.419"/>
    </Entity>
    <Entity uid="378555273">
      <Template>nature/oak</Template>
      <Position x="144.56" z="67.72" scale="0.89"/>
      <Orientation y="2.419"/>
    </Entity>
    <Entity uid="378956904">
      <Template>nature/oak</Template>
      <Position x="47.44" z="124.28" scale="0.89"/>
      <Orientation y="2.419"/>
    </Entity>
    <Entity uid="379083407">
      <Template>nature/birch</Template>
      <Position x="60.32" z="83.07" scale="1.11"/>
      <Orientation y="-0.697"/>
    </Entity>
    <Entity uid="379605770">
      <Template>nature/birch</Template>
      <Position x="131.68" z="108.93" scale="1.11"/>
      <Orientation y="-0.697"/>
    </Entity>
    <Entity uid="379904024">
      <Template>nature/birch</Template>
      <Position x="108.93" z="60.32" scale="1.11"/>
      <Orientation y="-0.697"/>
    </Entity>
    <Entity uid="379976411">
      <Template>nature/birch</Template>
      <Position x="83.07" z="131.68" scale="1.11"/>
      <Orientation y="-0.697"/>
    </Entity>
    <Entity uid="380089708">
      <Template>nature/birch</Template>
      <Position x="149.91" z="97.61" scale="0.98"/>
      <Orientation y="0.960"/>
    </Entity>
    <Entity uid="381058276">
      <Template>nature/birch</Template>
      <Position x="42.09" z="94.39" scale="0.98"/>
      <Orientation y="0.960"/>
    </Entity>
    <Entity uid="381281581">
      <Template>nature/birch</Template>
      <Position x="94.39" z="149.91" scale="0.98"/>
      <Orientation y="0.960"/>
    </Entity>
    <Entity uid="381386369">
      <Template>nature/birch</Template>
      <Position x="97.61" z="42.09" scale="0.98"/>
      <Orientation y="0.960"/>
    </Entity>
    <Entity uid="381823384">
      <Template>nature/oak</Template>
      <Position x="57.52" z="34.27" scale="1.13"/>
      <Orientation y="-1.345"/>
    </Entity>
    <Entity uid="382630276">
      <Template>nature/oak</Template>
      <Position x="134.48" z="157.73" scale="1.13"/>
      <Orientation y="-1.345"/>
    </Entity>
    <Entity uid="383052466">
      <Template>nature/oak</Template>
      <Position x="157.73" z="57.52" scale="1.13"/>
      <Orientation y="-1.345"/>
    </Entity>
    <Entity uid="383338062">
      <Template>nature/oak</Template>
      <Position x="34.27" z="134.48" scale="1.13"/>
      <Orientation y="-1.345"/>
    </Entity>
    <Entity uid="383556551">
      <Template>nature/bush</Template>
      <Position x="44.06" z="185.87" scale="0.96"/>
      <Orientation y="-1.353"/>
    </Entity>
    <Entity uid="384948153">
      <Template>nature/bush</Template>
      <Position x="147.94" z="6.13" scale="0.96"/>
      <Orientation y="-1.353"/>
    </Entity>
    <Entity uid="385540912">
      <Template>nature/bush</Template>
      <Position x="6.13" z="44.06" scale="0.96"/>
      <Orientation y="-1.353"/>
    </Entity>
    <Entity uid="386259967">
      <Template>nature/bush</Template>
      <Position x="185.87" z="147.94" scale="0.96"/>
      <Orientation y="-1.353"/>
    </Entity>
    <Entity uid="386290756">
      <Template>nature/bush</Template>
      <Position x="187.45" z="107.89" scale="1.03"/>
      <Orientation y="-2.891"/>
    </Entity>
    <Entity uid="386350043">
      <Template>nature/bush</Template>
      <Position x="4.55" z="84.11" scale="1.03"/>
      <Orientation y="-2.891"/>
    </Entity>
    <Entity uid="386505405">
      <Template>nature/bush</Template>
      <Position x="84.11" z="187.45" scale="1.03"/>
      <Orientation y="-2.891"/>
    </Entity>
    <Entity uid="386947271">
      <Template>nature/bush</Template>
      <Position x="107.89" z="4.55" scale="1.03"/>
      <Orientation y="-2.891"/>
    </Entity>
    <Entity uid="387058981">
      <Template>nature/bush</Template>
      <Position x="85.43" z="151.91" scale="0.91"/>
      <Orientation y="-0.598"/>
    </Entity>
    <Entity uid="387334774">
      <Template>nature/bush</Template>
      <Position x="106.57" z="40.09" scale="0.91"/>
      <Orientation y="-0.598"/>
    </Entity>
    <Entity uid="387545027">
      <Template>nature/bush</Template>
      <Position x="40.09" z="85.43" scale="0.91"/>
      <Orientation y="-0.598"/>
    </Entity>
    <Entity uid="387668647">
      <Template>nature/bush</Template>
      <Position x="151.91" z="106.57" scale="0.91"/>
      <Orientation y="-0.598"/>
    </Entity>
    <Entity uid="387795121">
      <Template>nature/bush</Template>
      <Position x="190.31" z="134.70" scale="0.96"/>
      <Orientation y="0.117"/>
    </Entity>
    <Entity uid="388318932">
      <Template>nature/bush</Template>
      <Position x="1.69" z="57.30" scale="0.96"/>
      <Orientation y="0.117"/>
    </Entity>
    <Entity uid="388593226">
      <Template>nature/bush</Template>
      <Position x="57.30" z="190.31" scale="0.96"/>
      <Orientation y="0.117"/>
    </Entity>
    <Entity uid="389181516">
      <Template>nature/bush</Template>
      <Position x="134.70" z="1.69" scale="0.96"/>
      <Orientation y="0.117"/>
    </Entity>
    <Entity uid="389803626">
      <Template>nature/bush</Template>
      <Position x="61.47" z="163.17" scale="0.96"/>
      <Orientation y="2.238"/>
    </Entity>
    <Entity uid="390557846">
      <Template>nature/bush</Template>
      <Position x="130.53" z="28.83" scale="0.96"/>
      <Orientation y="2.238"/>
    </Entity>
    <Entity uid="390688347">
      <Template>nature/bush</Template>
      <Position x="28.83" z="61.47" scale="0.96"/>
      <Orientation y="2.238"/>
    </Entity>
    <Entity uid="390861194">
      <Template>nature/bush</Template>
      <Position x="163.17" z="130.53" scale="0.96"/>
      <Orientation y="2.238"/>
    </Entity>
    <Entity uid="390925861">
      <Template>nature/bush</Template>
      <Position x="19.85" z="74.73" scale="1.07"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="391004788">
      <Template>nature/bush</Template>
      <Position x="172.15" z="117.27" scale="1.07"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="391514016">
      <Template>nature/bush</Template>
      <Position x="117.27" z="19.85" scale="1.07"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="391950558">
      <Template>nature/bush</Template>
      <Position x="74.73" z="172.15" scale="1.07"/>
      <Orientation y="-0.007"/>
    </Entity>
    <Entity uid="392072592">
      <Template>nature/bush</Template>
      <Position x="6.29" z="88.80" scale="0.86"/>
      <Orientation y="2.329"/>
    </Entity>
    <Entity uid="392243831">
      <Template>nature/bush</Template>
      <Position x="185.71" z="103.20" scale="0.86"/>
      <Orientation y="2.329"/>
    </Entity>
    <Entity uid="393158947">
      <Template>nature/bush</Template>
      <Position x="103.20" z="6.29" scale="0.86"/>
      <Orientation y="2.329"/>
    </Entity>
    <Entity uid="393204359">
      <Template>nature/bush</Template>
      <Position x="88.80" z="185.71" scale="0.86"/>
      <Orientation y="2.329"/>
    </Entity>
    <Entity uid="393535270">
      <Template>nature/bush</Template>
      <Position x="168.53" z="20.82" scale="0.93"/>
      <Orientation y="0.137"/>
    </Entity>
    <Entity uid="393763159">
      <Template>nature/bush</Template>
      <Position x="23.47" z="171.18" scale="0.93"/>
      <Orientation y="0.137"/>
    </Entity>
    <Entity uid="394441250">
      <Template>nature/bush</Template>
      <Position x="171.18" z="168.53" scale="0.93"/>
      <Orientation y="0.137"/>
    </Entity>
    <Entity uid="394713626">
      <Template>nature/bush</Template>
      <Position x="20.82" z="23.47" scale="0.93"/>
      <Orientation y="0.137"/>
    </Entity>
    <Entity uid="395082089">
      <Template>nature/bush</Template>
      <Position x="65.30" z="164.39" scale="0.87"/>
      <Orientation y="0.904"/>
    </Entity>
    <Entity uid="395225605">
      <Template>nature/bush</Template>
      <Position x="126.70" z="27.61" scale="0.87"/>
      <Orientation y="0.904"/>
    </Entity>
    <Entity uid="395656030">
      <Template>nature/bush</Template>
      <Position x="27.61" z="65.30" scale="0.87"/>
      <Orientation y="0.904"/>
    </Entity>
    <Entity uid="399224167">
      <Template>nature/bush</Template>
      <Position x="164.39" z="126.70" scale="0.87"/>
      <Orientation y="0.904"/>
    </Entity>
    <Entity uid="399867349">
      <Template>nature/bush</Template>
      <Position x="60.40" z="99.77" scale="0.98"/>
      <Orientation y="2.456"/>
    </Entity>
    <Entity uid="400018142">
      <Template>nature/bush</Template>
      <Position x="131.60" z="92.23" scale="0.98"/>
      <Orientation y="2.456"/>
    </Entity>
    <Entity uid="400225362">
      <Template>nature/bush</Template>
      <Position x="92.23" z="60.40" scale="0.98"/>
      <Orientation y="2.456"/>
    </Entity>
    <Entity uid="400566037">
      <Template>nature/bush</Template>
      <Position x="99.77" z="131.60" scale="0.98"/>
      <Orientation y="2.456"/>
    </Entity>
    <Entity uid="401105455">
      <Template>nature/bush</Template>
      <Position x="71.92" z="158.07" scale="1.00"/>
      <Orientation y="-2.481"/>
    </Entity>
    <Entity uid="402238809">
      <Template>nature/bush</Template>
      <Position x="120.08" z="33.93" scale="1.00"/>
      <Orientation y="-2.481"/>
    </Entity>
    <Entity uid="403281427">
      <Template>nature/bush</Template>
      <Position x="33.93" z="71.92" scale="1.00"/>
      <Orientation y="-2.481"/>
    </Entity>
    <Entity uid="403303197">
      <Template>nature/bush</Template>
      <Position x="158.07" z="120.08" scale="1.00"/>
      <Orientation y="-2.481"/>
    </Entity>
    <Entity uid="403417077">
      <Template>nature/bush</Template>
      <Position x="105.04" z="4.74" scale="0.88"/>
      <Orientation y="-1.856"/>
    </Entity>
    <Entity uid="403649197">
      <Template>nature/bush</Template>
      <Position x="86.96" z="187.26" scale="0.88"/>
      <Orientation y="-1.856"/>
    </Entity>
    <Entity uid="403706128">
      <Template>nature/bush</Template>
      <Position x="187.26" z="105.04" scale="0.88"/>
      <Orientation y="-1.856"/>
    </Entity>
    <Entity uid="404813264">
      <Template>nature/bush</Template>
      <Position x="4.74" z="86.96" scale="0.88"/>
      <Orientation y="-1.856"/>
    </Entity>
    <Entity uid="404977581">
      <Template>nature/bush</Template>
      <Position x="188.58" z="62.72" scale="1.05"/>
      <Orientation y="-3.081"/>
    </Entity>
    <Entity uid="404997066">
      <Template>nature/bush</Template>
      <Position x="3.42" z="129.28" scale="1.05"/>
      <Orientation y="-3.081"/>
    </Entity>
    <Entity uid="406861127">
      <Template>nature/bush</Template>
      <Position x="129.28" z="188.58" scale="1.05"/>
      <Orientation y="-3.081"/>
    </Entity>
    <Entity uid="408100868">
      <Template>nature/bush</Template>
      <Position x="62.72" z="3.42" scale="1.05"/>
      <Orientation y="-3.081"/>
    </Entity>
    <Entity uid="408166903">
      <Template>nature/bush</Template>
      <Position x="35.90" z="109.62" scale="1.14"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="408588811">
      <Template>nature/bush</Template>
      <Position x="156.10" z="82.38" scale="1.14"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="409404878">
      <Template>nature/bush</Template>
      <Position x="82.38" z="35.90" scale="1.14"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="410083119">
      <Template>nature/bush</Template>
      <Position x="109.62" z="156.10" scale="1.14"/>
      <Orientation y="-2.763"/>
    </Entity>
    <Entity uid="410358036">
      <Template>nature/bush</Template>
      <Position x="154.65" z="118.35" scale="0.97"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="410578301">
      <Template>nature/bush</Template>
      <Position x="37.35" z="73.65" scale="0.97"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="410922156">
      <Template>nature/bush</Template>
      <Position x="73.65" z="154.65" scale="0.97"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="412656875">
      <Template>nature/bush</Template>
      <Position x="118.35" z="37.35" scale="0.97"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="413689671">
      <Template>nature/bush</Template>
      <Position x="160.52" z="127.55" scale="0.90"/>
      <Orientation y="-1.356"/>
    </Entity>
    <Entity uid="413968153">
      <Template>nature/bush</Template>
      <Position x="31.48" z="64.45" scale="0.90"/>
      <Orientation y="-1.356"/>
    </Entity>
    <Entity uid="415065036">
      <Template>nature/bush</Template>
      <Position x="64.45" z="160.52" scale="0.90"/>
      <Orientation y="-1.356"/>
    </Entity>
    <Entity uid="415159991">
      <Template>nature/bush</Template>
      <Position x="127.55" z="31.48" scale="0.90"/>
      <Orientation y="-1.356"/>
    </Entity>
    <Entity uid="416769601">
      <Template>nature/bush</Template>
      <Position x="156.84" z="126.32" scale="0.95"/>
      <Orientation y="-2.024"/>
    </Entity>
    <Entity uid="417208811">
      <Template>nature/bush</Template>
      <Position x="35.16" z="65.68" scale="0.95"/>
      <Orientation y="-2.024"/>
    </Entity>
    <Entity uid="417414620">
      <Template>nature/bush</Template>
      <Position x="65.68" z="156.84" scale="0.95"/>
      <Orientation y="-2.024"/>
    </Entity>
    <Entity uid="417639978">
      <Template>nature/bush</Template>
      <Position x="126.32" z="35.16" scale="0.95"/>
      <Orientation y="-2.024"/>
    </Entity>
    <Entity uid="417758889">
      <Template>nature/bush</Template>
      <Position x="168.81" z="49.65" scale="0.95"/>
      <Orientation y="0.282"/>
    </Entity>
    <Entity uid="418027885">
      <Template>nature/bush</Template>
      <Position x="23.19" z="142.35" scale="0.95"/>
      <Orientation y="0.282"/>
    </Entity>
    <Entity uid="418297598">
      <Template>nature/bush</Template>
      <Position x="142.35" z="168.81" scale="0.95"/>
      <Orientation y="0.282"/>
    </Entity>
    <Entity uid="418455701">
      <Template>nature/bush</Template>
      <Position x="49.65" z="23.19" scale="0.95"/>
      <Orientation y="0.282"/>
    </Entity>
    <Entity uid="419423733">
      <Template>nature/bush</Template>
      <Position x="51.74" z="187.86" scale="1.11"/>
      <Orientation y="-0.883"/>
    </Entity>
    <Entity uid="420210539">
      <Template>nature/bush</Template>
      <Position x="140.26" z="4.14" scale="1.11"/>
      <Orientation y="-0.883"/>
    </Entity>
    <Entity uid="420902071">
      <Template>nature/bush</Template>
      <Position x="4.14" z="51.74" scale="1.11"/>
      <Orientation y="-0.883"/>
    </Entity>
    <Entity uid="421444742">
      <Template>nature/bush</Template>
      <Position x="187.86" z="140.26" scale="1.11"/>
      <Orientation y="-0.883"/>
    </Entity>
    <Entity uid="421491083">
      <Template>nature/bush</Template>
      <Position x="9.82" z="124.37" scale="0.90"/>
      <Orientation y="2.741"/>
    </Entity>
    <Entity uid="422770209">
      <Template>nature/bush</Template>
      <Position x="182.18" z="67.63" scale="0.90"/>
      <Orientation y="2.741"/>
    </Entity>
    <Entity uid="423297393">
      <Template>nature/bush</Template>
      <Position x="67.63" z="9.82" scale="0.90"/>
      <Orientation y="2.741"/>
    </Entity>
    <Entity uid="423401022">
      <Template>nature/bush</Template>
      <Position x="124.37" z="182.18" scale="0.90"/>
      <Orientation y="2.741"/>
    </Entity>
    <Entity uid="423402224">
      <Template>nature/bush</Template>
      <Position x="101.35" z="63.29" scale="1.13"/>
      <Orientation y="1.353"/>
    </Entity>
    <Entity uid="424250598">
      <Template>nature/bush</Template>
      <Position x="90.65" z="128.71" scale="1.13"/>
      <Orientation y="1.353"/>
    </Entity>
    <Entity uid="425054739">
      <Template>nature/bush</Template>
      <Position x="128.71" z="101.35" scale="1.13"/>
      <Orientation y="1.353"/>
    </Entity>
    <Entity uid="425525678">
      <Template>nature/bush</Template>
      <Position x="63.29" z="90.65" scale="1.13"/>
      <Orientation y="1.353"/>
    </Entity>
    <Entity uid="426137168">
      <Template>nature/bush</Template>
      <Position x="12.76" z="136.70" scale="1.04"/>
      <Orientation y="-2.800"/>
    </Entity>
    <Entity uid="426229760">
      <Template>nature/bush</Template>
      <Position x="179.24" z="55.30" scale="1.04"/>
      <Orientation y="-2.800"/>
    </Entity>
    <Entity uid="426805544">
      <Template>nature/bush</Template>
      <Position x="55.30" z="12.76" scale="1.04"/>
      <Orientation y="-2.800"/>
    </Entity>
    <Entity uid="426932838">
      <Template>nature/bush</Template>
      <Position x="136.70" z="179.24" scale="1.04"/>
      <Orientation y="-2.800"/>
    </Entity>
    <Entity uid="428039047">
      <Template>nature/bush</Template>
      <Position x="70.04" z="177.45" scale="1.02"/>
      <Orientation y="-2.008"/>
    </Entity>
    <Entity uid="428688585">
      <Template>nature/bush</Template>
      <Position x="121.96" z="14.55" scale="1.02"/>
      <Orientation y="-2.008"/>
    </Entity>
    <Entity uid="428879709">
      <Template>nature/bush</Template>
      <Position x="14.55" z="70.04" scale="1.02"/>
      <Orientation y="-2.008"/>
    </Entity>
    <Entity uid="428992154">
      <Template>nature/bush</Template>
      <Position x="177.45" z="121.96" scale="1.02"/>
      <Orientation y="-2.008"/>
    </Entity>
    <Entity uid="429879636">
      <Template>nature/flowers</Template>
      <Position x="150.49" z="55.81" scale="0.95"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="430043392">
      <Template>nature/flowers</Template>
      <Position x="41.51" z="136.19" scale="0.95"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="430218400">
      <Template>nature/flowers</Template>
      <Position x="136.19" z="150.49" scale="0.95"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="430565266">
      <Template>nature/flowers</Template>
      <Position x="55.81" z="41.51" scale="0.95"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="431279361">
      <Template>nature/flowers</Template>
      <Position x="70.32" z="77.41" scale="1.00"/>
      <Orientation y="0.232"/>
    </Entity>
    <Entity uid="431636934">
      <Template>nature/flowers</Template>
      <Position x="121.68" z="114.59" scale="1.00"/>
      <Orientation y="0.232"/>
    </Entity>
    <Entity uid="431657200">
      <Template>nature/flowers</Template>
      <Position x="114.59" z="70.32" scale="1.00"/>
      <Orientation y="0.232"/>
    </Entity>
    <Entity uid="431771722">
      <Template>nature/flowers</Template>
      <Position x="77.41" z="121.68" scale="1.00"/>
      <Orientation y="0.232"/>
    </Entity>
    <Entity uid="431820668">
      <Template>nature/flowers</Template>
      <Position x="184.68" z="59.65" scale="0.88"/>
      <Orientation y="-2.317"/>
    </Entity>
    <Entity uid="432061093">
      <Template>nature/flowers</Template>
      <Position x="7.32" z="132.35" scale="0.88"/>
      <Orientation y="-2.317"/>
    </Entity>
    <Entity uid="433291109">
      <Template>nature/flowers</Template>
      <Position x="132.35" z="184.68" scale="0.88"/>
      <Orientation y="-2.317"/>
    </Entity>
    <Entity uid="433479960">
      <Template>nature/flowers</Template>
      <Position x="59.65" z="7.32" scale="0.88"/>
      <Orientation y="-2.317"/>
    </Entity>
    <Entity uid="434740037">
      <Template>nature/flowers</Template>
      <Position x="130.45" z="111.62" scale="1.03"/>
      <Orientation y="1.358"/>
    </Entity>
    <Entity uid="435104030">
      <Template>nature/flowers</Template>
      <Position x="61.55" z="80.38" scale="1.03"/>
      <Orientation y="1.358"/>
    </Entity>
    <Entity uid="435364626">
      <Template>nature/flowers</Template>
      <Position x="80.38" z="130.45" scale="1.03"/>
      <Orientation y="1.358"/>
    </Entity>
    <Entity uid="435675492">
      <Template>nature/flowers</Template>
      <Position x="111.62" z="61.55" scale="1.03"/>
      <Orientation y="1.358"/>
    </Entity>
    <Entity uid="436611419">
      <Template>nature/flowers</Template>
      <Position x="73.93" z="179.53" scale="0.91"/>
      <Orientation y="-2.634"/>
    </Entity>
    <Entity uid="436651415">
      <Template>nature/flowers</Template>
      <Position x="118.07" z="12.47" scale="0.91"/>
      <Orientation y="-2.634"/>
    </Entity>
    <Entity uid="437048236">
      <Template>nature/flowers</Template>
      <Position x="12.47" z="73.93" scale="0.91"/>
      <Orientation y="-2.634"/>
    </Entity>
    <Entity uid="437400098">
      <Template>nature/flowers</Template>
      <Position x="179.53" z="118.07" scale="0.91"/>
      <Orientation y="-2.634"/>
    </Entity>
    <Entity uid="437495203">
      <Template>nature/flowers</Template>
      <Position x="117.60" z="39.75" scale="1.02"/>
      <Orientation y="0.266"/>
    </Entity>
    <Entity uid="437666500">
      <Template>nature/flowers</Template>
      <Position x="74.40" z="152.25" scale="1.02"/>
      <Orientation y="0.266"/>
    </Entity>
    <Entity uid="437747517">
      <Template>nature/flowers</Template>
      <Position x="152.25" z="117.60" scale="1.02"/>
      <Orientation y="0.266"/>
    </Entity>
    <Entity uid="437897959">
      <Template>nature/flowers</Template>
      <Position x="39.75" z="74.40" scale="1.02"/>
      <Orientation y="0.266"/>
    </Entity>
    <Entity uid="438104245">
      <Template>nature/flowers</Template>
      <Position x="110.09" z="48.50" scale="0.86"/>
      <Orientation y="1.774"/>
    </Entity>
    <Entity uid="438722062">
      <Template>nature/flowers</Template>
      <Position x="81.91" z="143.50" scale="0.86"/>
      <Orientation y="1.774"/>
    </Entity>
    <Entity uid="439114709">
      <Template>nature/flowers</Template>
      <Position x="143.50" z="110.09" scale="0.86"/>
      <Orientation y="1.774"/>
    </Entity>
    <Entity uid="439874308">
      <Template>nature/flowers</Template>
      <Position x="48.50" z="81.91" scale="0.86"/>
      <Orientation y="1.774"/>
    </Entity>
    <Entity uid="440650230">
      <Template>nature/flowers</Template>
      <Position x="172.11" z="26.45" scale="0.97"/>
      <Orientation y="1.042"/>
    </Entity>
    <Entity uid="440846099">
      <Template>nature/flowers</Template>
      <Position x="19.89" z="165.55" scale="0.97"/>
      <Orientation y="1.042"/>
    </Entity>
    <Entity uid="441104095">
      <Template>nature/flowers</Template>
      <Position x="165.55" z="172.11" scale="0.97"/>
      <Orientation y="1.042"/>
    </Entity>
    <Entity uid="441451304">
      <Template>nature/flowers</Template>
      <Position x="26.45" z="19.89" scale="0.97"/>
      <Orientation y="1.042"/>
    </Entity>
    <Entity uid="442499524">
      <Template>nature/flowers</Template>
      <Position x="132.38" z="102.22" scale="0.92"/>
      <Orientation y="-0.075"/>
    </Entity>
    <Entity uid="444284930">
      <Template>nature/flowers</Template>
      <Position x="59.62" z="89.78" scale="0.92"/>
      <Orientation y="-0.075"/>
    </Entity>
    <Entity uid="444715984">
      <Template>nature/flowers</Template>
      <Position x="89.78" z="132.38" scale="0.92"/>
      <Orientation y="-0.075"/>
    </Entity>
    <Entity uid="445083112">
      <Template>nature/flowers</Template>
      <Position x="102.22" z="59.62" scale="0.92"/>
      <Orientation y="-0.075"/>
    </Entity>
    <Entity uid="447926614">
      <Template>nature/flowers</Template>
      <Position x="102.32" z="49.51" scale="0.86"/>
      <Orientation y="-2.749"/>
    </Entity>
    <Entity uid="448219329">
      <Template>nature/flowers</Template>
      <Position x="89.68" z="142.49" scale="0.86"/>
      <Orientation y="-2.749"/>
    </Entity>
    <Entity uid="448553878">
      <Template>nature/flowers</Template>
      <Position x="142.49" z="102.32" scale="0.86"/>
      <Orientation y="-2.749"/>
    </Entity>
    <Entity uid="448656519">
      <Template>nature/flowers</Template>
      <Position x="49.51" z="89.68" scale="0.86"/>
      <Orientation y="-2.749"/>
    </Entity>
    <Entity uid="448732774">
      <Template>nature/flowers</Template>
      <Position x="76.11" z="149.83" scale="1.11"/>
      <Orientation y="2.468"/>
    </Entity>
    <Entity uid="449345397">
      <Template>nature/flowers</Template>
      <Position x="115.89" z="42.17" scale="1.11"/>
      <Orientation y="2.468"/>
    </Entity>
    <Entity uid="449621431">
      <Template>nature/flowers</Template>
      <Position x="42.17" z="76.11" scale="1.11"/>
      <Orientation y="2.468"/>
    </Entity>
    <Entity uid="449917717">
      <Template>nature/flowers</Template>
      <Position x="149.83" z="115.89" scale="1.11"/>
      <Orientation y="2.468"/>
    </Entity>
    <Entity uid="451126617">
      <Template>nature/flowers</Template>
      <Position x="140.01" z="164.61" scale="1.05"/>
      <Orientation y="0.435"/>
    </Entity>
    <Entity uid="451318317">
      <Template>nature/flowers</Template>
      <Position x="51.99" z="27.39" scale="1.05"/>
      <Orientation y="0.435"/>
    </Entity>
    <Entity uid="451328697">
      <Template>nature/flowers</Template>
      <Position x="27.39" z="140.01" scale="1.05"/>
      <Orientation y="0.435"/>
    </Entity>
    <Entity uid="451657205">
      <Template>nature/flowers</Template>
      <Position x="164.61" z="51.99" scale="1.05"/>
      <Orientation y="0.435"/>
    </Entity>
    <Entity uid="451899035">
      <Template>nature/flowers</Template>
      <Position x="79.38" z="66.20" scale="0.85"/>
      <Orientation y="1.585"/>
    </Entity>
    <Entity uid="452047327">
      <Template>nature/flowers</Template>
      <Position x="112.62" z="125.80" scale="0.85"/>
      <Orientation y="1.585"/>
    </Entity>
    <Entity uid="452384043">
      <Template>nature/flowers</Template>
      <Position x="125.80" z="79.38" scale="0.85"/>
      <Orientation y="1.585"/>
    </Entity>
    <Entity uid="452711753">
      <Template>nature/flowers</Template>
      <Position x="66.20" z="112.62" scale="0.85"/>
      <Orientation y="1.585"/>
    </Entity>
    <Entity uid="452802664">
      <Template>nature/flowers</Template>
      <Position x="54.62" z="27.44" scale="0.90"/>
      <Orientation y="2.731"/>
    </Entity>
    <Entity uid="455120296">
      <Template>nature/flowers</Template>
      <Position x="137.38" z="164.56" scale="0.90"/>
      <Orientation y="2.731"/>
    </Entity>
    <Entity uid="455418326">
      <Template>nature/flowers</Template>
      <Position x="164.56" z="54.62" scale="0.90"/>
      <Orientation y="2.731"/>
    </Entity>
    <Entity uid="459060692">
      <Template>nature/flowers</Template>
      <Position x="27.44" z="137.38" scale="0.90"/>
      <Orientation y="2.731"/>
    </Entity>
    <Entity uid="459310677">
      <Template>nature/flowers</Template>
      <Position x="113.52" z="127.64" scale="0.99"/>
      <Orientation y="2.988"/>
    </Entity>
    <Entity uid="459392680">
      <Template>nature/flowers</Template>
      <Position x="78.48" z="64.36" scale="0.99"/>
      <Orientation y="2.988"/>
    </Entity>
    <Entity uid="460356389">
      <Template>nature/flowers</Template>
      <Position x="64.36" z="113.52" scale="0.99"/>
      <Orientation y="2.988"/>
    </Entity>
    <Entity uid="461055353">
      <Template>nature/flowers</Template>
      <Position x="127.64" z="78.48" scale="0.99"/>
      <Orientation y="2.988"/>
    </Entity>
    <Entity uid="462173575">
      <Template>nature/flowers</Template>
      <Position x="128.46" z="183.88" scale="0.86"/>
      <Orientation y="-0.512"/>
    </Entity>
    <Entity uid="462407677">
      <Template>nature/flowers</Template>
      <Position x="63.54" z="8.12" scale="0.86"/>
      <Orientation y="-0.512"/>
    </Entity>
    <Entity uid="463528828">
      <Template>nature/flowers</Template>
      <Position x="8.12" z="128.46" scale="0.86"/>
      <Orientation y="-0.512"/>
    </Entity>
    <Entity uid="464409848">
      <Template>nature/flowers</Template>
      <Position x="183.88" z="63.54" scale="0.86"/>
      <Orientation y="-0.512"/>
    </Entity>
    <Entity uid="464500748">
      <Template>nature/flowers</Template>
      <Position x="124.00" z="113.26" scale="0.94"/>
      <Orientation y="2.837"/>
    </Entity>
    <Entity uid="465095775">
      <Template>nature/flowers</Template>
      <Position x="68.00" z="78.74" scale="0.94"/>
      <Orientation y="2.837"/>
    </Entity>
    <Entity uid="465361829">
      <Template>nature/flowers</Template>
      <Position x="78.74" z="124.00" scale="0.94"/>
      <Orientation y="2.837"/>
    </Entity>
    <Entity uid="466660975">
      <Template>nature/flowers</Template>
      <Position x="113.26" z="68.00" scale="0.94"/>
      <Orientation y="2.837"/>
    </Entity>
    <Entity uid="467240445">
      <Template>nature/flowers</Template>
      <Position x="146.15" z="118.12" scale="0.96"/>
      <Orientation y="-0.482"/>
    </Entity>
    <Entity uid="467241940">
      <Template>nature/flowers</Template>
      <Position x="45.85" z="73.88" scale="0.96"/>
      <Orientation y="-0.482"/>
    </Entity>
    <Entity uid="467265862">
      <Template>nature/flowers</Template>
      <Position x="73.88" z="146.15" scale="0.96"/>
      <Orientation y="-0.482"/>
    </Entity>
    <Entity uid="467965205">
      <Template>nature/flowers</Template>
      <Position x="118.12" z="45.85" scale="0.96"/>
      <Orientation y="-0.482"/>
    </Entity>
    <Entity uid="468153257">
      <Template>nature/flowers</Template>
      <Position x="189.15" z="56.60" scale="1.07"/>
      <Orientation y="-1.278"/>
    </Entity>
    <Entity uid="468671768">
      <Template>nature/flowers</Template>
      <Position x="2.85" z="135.40" scale="1.07"/>
      <Orientation y="-1.278"/>
    </Entity>
    <Entity uid="469403639">
      <Template>nature/flowers</Template>
      <Position x="135.40" z="189.15" scale="1.07"/>
      <Orientation y="-1.278"/>
    </Entity>
    <Entity uid="470357720">
      <Template>nature/flowers</Template>
      <Position x="56.60" z="2.85" scale="1.07"/>
      <Orientation y="-1.278"/>
    </Entity>
    <Entity uid="470488707">
      <Template>nature/flowers</Template>
      <Position x="129.21" z="180.37" scale="0.97"/>
      <Orientation y="2.658"/>
    </Entity>
    <Entity uid="472745399">
      <Template>nature/flowers</Template>
      <Position x="62.79" z="11.63" scale="0.97"/>
      <Orientation y="2.658"/>
    </Entity>
    <Entity uid="472771477">
      <Template>nature/flowers</Template>
      <Position x="11.63" z="129.21" scale="0.97"/>
      <Orientation y="2.658"/>
    </Entity>
    <Entity uid="473671926">
      <Template>nature/flowers</Template>
      <Position x="180.37" z="62.79" scale="0.97"/>
      <Orientation y="2.658"/>
    </Entity>
    <Entity uid="473934636">
      <Template>nature/flowers</Template>
      <Position x="101.14" z="48.05" scale="1.10"/>
      <Orientation y="-2.358"/>
    </Entity>
    <Entity uid="474636962">
      <Template>nature/flowers</Template>
      <Position x="90.86" z="143.95" scale="1.10"/>
      <Orientation y="-2.358"/>
    </Entity>
    <Entity uid="474820585">
      <Template>nature/flowers</Template>
      <Position x="143.95" z="101.14" scale="1.10"/>
      <Orientation y="-2.358"/>
    </Entity>
    <Entity uid="474913736">
      <Template>nature/flowers</Template>
      <Position x="48.05" z="90.86" scale="1.10"/>
      <Orientation y="-2.358"/>
    </Entity>
    <Entity uid="475911195">
      <Template>nature/flowers</Template>
      <Position x="74.32" z="148.53" scale="0.93"/>
      <Orientation y="1.543"/>
    </Entity>
    <Entity uid="476387867">
      <Template>nature/flowers</Template>
      <Position x="117.68" z="43.47" scale="0.93"/>
      <Orientation y="1.543"/>
    </Entity>
    <Entity uid="476896923">
      <Template>nature/flowers</Template>
      <Position x="43.47" z="74.32" scale="0.93"/>
      <Orientation y="1.543"/>
    </Entity>
    <Entity uid="477012491">
      <Template>nature/flowers</Template>
      <Position x="148.53" z="117.68" scale="0.93"/>
      <Orientation y="1.543"/>
    </Entity>
    <Entity uid="477841847">
      <Template>nature/flowers</Template>
      <Position x="60.03" z="111.76" scale="1.11"/>
      <Orientation y="-1.786"/>
    </Entity>
    <Entity uid="478006341">
      <Template>nature/flowers</Template>
      <Position x="131.97" z="80.24" scale="1.11"/>
      <Orientation y="-1.786"/>
    </Entity>
    <Entity uid="478809562">
      <Template>nature/flowers</Template>
      <Position x="80.24" z="60.03" scale="1.11"/>
      <Orientation y="-1.786"/>
    </Entity>
    <Entity uid="479250490">
      <Template>nature/flowers</Template>
      <Position x="111.76" z="131.97" scale="1.11"/>
      <Orientation y="-1.786"/>
    </Entity>
    <Entity uid="479725655">
      <Template>nature/flowers</Template>
      <Position x="71.38" z="148.39" scale="0.92"/>
      <Orientation y="1.371"/>
    </Entity>
    <Entity uid="480700054">
      <Template>nature/flowers</Template>
      <Position x="120.62" z="43.61" scale="0.92"/>
      <Orientation y="1.371"/>
    </Entity>
    <Entity uid="480759515">
      <Template>nature/flowers</Template>
      <Position x="43.61" z="71.38" scale="0.92"/>
      <Orientation y="1.371"/>
    </Entity>
    <Entity uid="482697256">
      <Template>nature/flowers</Template>
      <Position x="148.39" z="120.62" scale="0.92"/>
      <Orientation y="1.371"/>
    </Entity>
    <Entity uid="482751684">
      <Template>nature/flowers</Template>
      <Position x="66.48" z="109.19" scale="0.96"/>
      <Orientation y="-1.739"/>
    </Entity>
    <Entity uid="483325330">
      <Template>nature/flowers</Template>
      <Position x="125.52" z="82.81" scale="0.96"/>
      <Orientation y="-1.739"/>
    </Entity>
    <Entity uid="483759195">
      <Template>nature/flowers</Template>
      <Position x="82.81" z="66.48" scale="0.96"/>
      <Orientation y="-1.739"/>
    </Entity>
    <Entity uid="484564430">
      <Template>nature/flowers</Template>
      <Position x="109.19" z="125.52" scale="0.96"/>
      <Orientation y="-1.739"/>
    </Entity>
    <Entity uid="485711781">
      <Template>nature/flowers</Template>
      <Position x="69.74" z="143.15" scale="1.12"/>
      <Orientation y="2.698"/>
    </Entity>
    <Entity uid="485719015">
      <Template>nature/flowers</Template>
      <Position x="122.26" z="48.85" scale="1.12"/>
      <Orientation y="2.698"/>
    </Entity>
    <Entity uid="486095277">
      <Template>nature/flowers</Template>
      <Position x="48.85" z="69.74" scale="1.12"/>
      <Orientation y="2.698"/>
    </Entity>
    <Entity uid="486887371">
      <Template>nature/flowers</Template>
      <Position x="143.15" z="122.26" scale="1.12"/>
      <Orientation y="2.698"/>
    </Entity>
    <Entity uid="487182506">
      <Template>nature/flowers</Template>
      <Position x="111.87" z="59.53" scale="1.14"/>
      <Orientation y="2.522"/>
    </Entity>
    <Entity uid="487336959">
      <Template>nature/flowers</Template>
      <Position x="80.13" z="132.47" scale="1.14"/>
      <Orientation y="2.522"/>
    </Entity>
    <Entity uid="487935858">
      <Template>nature/flowers</Template>
      <Position x="132.47" z="111.87" scale="1.14"/>
      <Orientation y="2.522"/>
    </Entity>
    <Entity uid="488234086">
      <Template>nature/flowers</Template>
      <Position x="59.53" z="80.13" scale="1.14"/>
      <Orientation y="2.522"/>
    </Entity>
    <Entity uid="489132172">
      <Template>nature/flowers</Template>
      <Position x="130.41" z="78.35" scale="1.02"/>
      <Orientation y="0.576"/>
    </Entity>
    <Entity uid="490475468">
      <Template>nature/flowers</Template>
      <Position x="61.59" z="113.65" scale="1.02"/>
      <Orientation y="0.576"/>
    </Entity>
    <Entity uid="490670790">
      <Template>nature/flowers</Template>
      <Position x="113.65" z="130.41" scale="1.02"/>
      <Orientation y="0.576"/>
    </Entity>
    <Entity uid="491294981">
      <Template>nature/flowers</Template>
      <Position x="78.35" z="61.59" scale="1.02"/>
      <Orientation y="0.576"/>
    </Entity>
    <Entity uid="491944239">
      <Template>nature/flowers</Template>
      <Position x="62.27" z="108.39" scale="1.13"/>
      <Orientation y="1.535"/>
    </Entity>
    <Entity uid="492795009">
      <Template>nature/flowers</Template>
      <Position x="129.73" z="83.61" scale="1.13"/>
      <Orientation y="1.535"/>
    </Entity>
    <Entity uid="492891734">
      <Template>nature/flowers</Template>
      <Position x="83.61" z="62.27" scale="1.13"/>
      <Orientation y="1.535"/>
    </Entity>
    <Entity uid="494171803">
      <Template>nature/flowers</Template>
      <Position x="108.39" z="129.73" scale="1.13"/>
      <Orientation y="1.535"/>
    </Entity>
    <Entity uid="494606308">
      <Template>nature/flowers</Template>
      <Position x="93.70" z="46.14" scale="0.92"/>
      <Orientation y="-1.415"/>
    </Entity>
    <Entity uid="495062747">
      <Template>nature/flowers</Template>
      <Position x="98.30" z="145.86" scale="0.92"/>
      <Orientation y="-1.415"/>
    </Entity>
    <Entity uid="495443258">
      <Template>nature/flowers</Template>
      <Position x="145.86" z="93.70" scale="0.92"/>
      <Orientation y="-1.415"/>
    </Entity>
    <Entity uid="495512831">
      <Template>nature/flowers</Template>
      <Position x="46.14" z="98.30" scale="0.92"/>
      <Orientation y="-1.415"/>
    </Entity>
    <Entity uid="495534658">
      <Template>nature/flowers</Template>
      <Position x="61.00" z="74.97" scale="1.06"/>
      <Orientation y="-2.907"/>
    </Entity>
    <Entity uid="496009520">
      <Template>nature/flowers</Template>
      <Position x="131.00" z="117.03" scale="1.06"/>
      <Orientation y="-2.907"/>
    </Entity>
    <Entity uid="496215296">
      <Template>nature/flowers</Template>
      <Position x="117.03" z="61.00" scale="1.06"/>
      <Orientation y="-2.907"/>
    </Entity>
    <Entity uid="496267939">
      <Template>nature/flowers</Template>
      <Position x="74.97" z="131.00" scale="1.06"/>
      <Orientation y="-2.907"/>
    </Entity>
    <Entity uid="496950716">
      <Template>nature/flowers</Template>
      <Position x="104.99" z="154.44" scale="0.95"/>
      <Orientation y="-1.703"/>
    </Entity>
    <Entity uid="496986532">
      <Template>nature/flowers</Template>
      <Position x="87.01" z="37.56" scale="0.95"/>
      <Orientation y="-1.703"/>
    </Entity>
    <Entity uid="497346859">
      <Template>nature/flowers</Template>
      <Position x="37.56" z="104.99" scale="0.95"/>
      <Orientation y="-1.703"/>
    </Entity>
    <Entity uid="497422313">
      <Template>nature/flowers</Template>
      <Position x="154.44" z="87.01" scale="0.95"/>
      <Orientation y="-1.703"/>
    </Entity>
    <Entity uid="498699949">
      <Template>nature/flowers</Template>
      <Position x="108.07" z="122.90" scale="0.86"/>
      <Orientation y="-2.688"/>
    </Entity>
    <Entity uid="499237097">
      <Template>nature/flowers</Template>
      <Position x="83.93" z="69.10" scale="0.86"/>
      <Orientation y="-2.688"/>
    </Entity>
    <Entity uid="499723416">
      <Template>nature/flowers</Template>
      <Position x="69.10" z="108.07" scale="0.86"/>
      <Orientation y="-2.688"/>
    </Entity>
    <Entity uid="499972155">
      <Template>nature/flowers</Template>
      <Position x="122.90" z="83.93" scale="0.86"/>
      <Orientation y="-2.688"/>
    </Entity>
    <Entity uid="500394087">
      <Template>nature/flowers</Template>
      <Position x="128.59" z="80.36" scale="0.98"/>
      <Orientation y="-0.802"/>
    </Entity>
    <Entity uid="500843225">
      <Template>nature/flowers</Template>
      <Position x="63.41" z="111.64" scale="0.98"/>
      <Orientation y="-0.802"/>
    </Entity>
    <Entity uid="501299379">
      <Template>nature/flowers</Template>
      <Position x="111.64" z="128.59" scale="0.98"/>
      <Orientation y="-0.802"/>
    </Entity>
    <Entity uid="501741202">
      <Template>nature/flowers</Template>
      <Position x="80.36" z="63.41" scale="0.98"/>
      <Orientation y="-0.802"/>
    </Entity>
    <Entity uid="502217306">
      <Template>nature/flowers</Template>
      <Position x="39.45" z="106.11" scale="0.89"/>
      <Orientation y="2.646"/>
    </Entity>
    <Entity uid="502443092">
      <Template>nature/flowers</Template>
      <Position x="152.55" z="85.89" scale="0.89"/>
      <Orientation y="2.646"/>
    </Entity>
    <Entity uid="502652775">
      <Template>nature/flowers</Template>
      <Position x="85.89" z="39.45" scale="0.89"/>
      <Orientation y="2.646"/>
    </Entity>
    <Entity uid="503690315">
      <Template>nature/flowers</Template>
      <Position x="106.11" z="152.55" scale="0.89"/>
      <Orientation y="2.646"/>
    </Entity>
    <Entity uid="503768181">
      <Template>nature/flowers</Template>
      <Position x="70.62" z="4.36" scale="1.09"/>
      <Orientation y="-1.427"/>
    </Entity>
    <Entity uid="503795938">
      <Template>nature/flowers</Template>
      <Position x="121.38" z="187.64" scale="1.09"/>
      <Orientation y="-1.427"/>
    </Entity>
    <Entity uid="504086443">
      <Template>nature/flowers</Template>
      <Position x="187.64" z="70.62" scale="1.09"/>
      <Orientation y="-1.427"/>
    </Entity>
    <Entity uid="504461733">
      <Template>nature/flowers</Template>
      <Position x="4.36" z="121.38" scale="1.09"/>
      <Orientation y="-1.427"/>
    </Entity>
    <Entity uid="504732796">
      <Template>nature/flowers</Template>
      <Position x="114.20" z="59.53" scale="0.94"/>
      <Orientation y="-0.567"/>
    </Entity>
    <Entity uid="504759052">
      <Template>nature/flowers</Template>
      <Position x="77.80" z="132.47" scale="0.94"/>
      <Orientation y="-0.567"/>
    </Entity>
    <Entity uid="505224002">
      <Template>nature/flowers</Template>
      <Position x="132.47" z="114.20" scale="0.94"/>
      <Orientation y="-0.567"/>
    </Entity>
    <Entity uid="505349229">
      <Template>nature/flowers</Template>
      <Position x="59.53" z="77.80" scale="0.94"/>
      <Orientation y="-0.567"/>
    </Entity>
    <Entity uid="506336113">
      <Template>nature/flowers</Template>
      <Position x="24.25" z="23.00" scale="1.02"/>
      <Orientation y="-1.938"/>
    </Entity>
    <Entity uid="506813607">
      <Template>nature/flowers</Template>
      <Position x="167.75" z="169.00" scale="1.02"/>
      <Orientation y="-1.938"/>
    </Entity>
    <Entity uid="507653481">
      <Template>nature/flowers</Template>
      <Position x="169.00" z="24.25" scale="1.02"/>
      <Orientation y="-1.938"/>
    </Entity>
    <Entity uid="509005536">
      <Template>nature/flowers</Template>
      <Position x="23.00" z="167.75" scale="1.02"/>
      <Orientation y="-1.938"/>
    </Entity>
    <Entity uid="509510041">
      <Template>nature/rocks</Template>
      <Position x="2.11" z="4.51" scale="0.98"/>
      <Orientation y="-3.046"/>
    </Entity>
    <Entity uid="509673658">
      <Template>nature/rocks</Template>
      <Position x="189.89" z="187.49" scale="0.98"/>
      <Orientation y="-3.046"/>
    </Entity>
    <Entity uid="510256402">
      <Template>nature/rocks</Template>
      <Position x="187.49" z="2.11" scale="0.98"/>
      <Orientation y="-3.046"/>
    </Entity>
    <Entity uid="510648454">
      <Template>nature/rocks</Template>
      <Position x="4.51" z="189.89" scale="0.98"/>
      <Orientation y="-3.046"/>
    </Entity>
    <Entity uid="511065867">
      <Template>nature/rocks</Template>
      <Position x="163.53" z="93.87" scale="1.01"/>
      <Orientation y="2.123"/>
    </Entity>
    <Entity uid="511787135">
      <Template>nature/rocks</Template>
      <Position x="28.47" z="98.13" scale="1.01"/>
      <Orientation y="2.123"/>
    </Entity>
    <Entity uid="512227932">
      <Template>nature/rocks</Template>
      <Position x="98.13" z="163.53" scale="1.01"/>
      <Orientation y="2.123"/>
    </Entity>
    <Entity uid="512427421">
      <Template>nature/rocks</Template>
      <Position x="93.87" z="28.47" scale="1.01"/>
      <Orientation y="2.123"/>
    </Entity>
    <Entity uid="513655314">
      <Template>nature/rocks</Template>
      <Position x="98.48" z="181.49" scale="0.87"/>
      <Orientation y="-2.867"/>
    </Entity>
    <Entity uid="514306570">
      <Template>nature/rocks</Template>
      <Position x="93.52" z="10.51" scale="0.87"/>
      <Orientation y="-2.867"/>
    </Entity>
    <Entity uid="514538584">
      <Template>nature/rocks</Template>
      <Position x="10.51" z="98.48" scale="0.87"/>
      <Orientation y="-2.867"/>
    </Entity>
    <Entity uid="514656584">
      <Template>nature/rocks</Template>
      <Position x="181.49" z="93.52" scale="0.87"/>
      <Orientation y="-2.867"/>
    </Entity>
    <Entity uid="515405767">
      <Template>nature/rocks</Template>
      <Position x="70.81" z="86.68" scale="0.95"/>
      <Orientation y="-2.919"/>
    </Entity>
    <Entity uid="515431491">
      <Template>nature/rocks</Template>
      <Position x="121.19" z="105.32" scale="0.95"/>
      <Orientation y="-2.919"/>
    </Entity>
    <Entity uid="515651462">
      <Template>nature/rocks</Template>
      <Position x="105.32" z="70.81" scale="0.95"/>
      <Orientation y="-2.919"/>
    </Entity>
    <Entity uid="515706276">
      <Template>nature/rocks</Template>
      <Position x="86.68" z="121.19" scale="0.95"/>
      <Orientation y="-2.919"/>
    </Entity>
    <Entity uid="515899890">
      <Template>nature/rocks</Template>
      <Position x="167.78" z="83.99" scale="0.93"/>
      <Orientation y="-0.422"/>
    </Entity>
    <Entity uid="516433233">
      <Template>nature/rocks</Template>
      <Position x="24.22" z="108.01" scale="0.93"/>
      <Orientation y="-0.422"/>
    </Entity>
    <Entity uid="516620093">
      <Template>nature/rocks</Template>
      <Position x="108.01" z="167.78" scale="0.93"/>
      <Orientation y="-0.422"/>
    </Entity>
    <Entity uid="517922840">
      <Template>nature/rocks</Template>
      <Position x="83.99" z="24.22" scale="0.93"/>
      <Orientation y="-0.422"/>
    </Entity>
    <Entity uid="517959481">
      <Template>nature/rocks</Template>
      <Position x="190.45" z="92.24" scale="1.05"/>
      <Orientation y="1.246"/>
    </Entity>
    <Entity uid="518082794">
      <Template>nature/rocks</Template>
      <Position x="1.55" z="99.76" scale="1.05"/>
      <Orientation y="1.246"/>
    </Entity>
    <Entity uid="518490333">
      <Template>nature/rocks</Template>
      <Position x="99.76" z="190.45" scale="1.05"/>
      <Orientation y="1.246"/>
    </Entity>
    <Entity uid="518680139">
      <Template>nature/rocks</Template>
      <Position x="92.24" z="1.55" scale="1.05"/>
      <Orientation y="1.246"/>
    </Entity>
    <Entity uid="519260000">
      <Template>nature/rocks</Template>
      <Position x="100.23" z="175.86" scale="1.14"/>
      <Orientation y="1.477"/>
    </Entity>
    <Entity uid="519265760">
      <Template>nature/rocks</Template>
      <Position x="91.77" z="16.14" scale="1.14"/>
      <Orientation y="1.477"/>
    </Entity>
    <Entity uid="519423552">
      <Template>nature/rocks</Template>
      <Position x="16.14" z="100.23" scale="1.14"/>
      <Orientation y="1.477"/>
    </Entity>
    <Entity uid="520018310">
      <Template>nature/rocks</Template>
      <Position x="175.86" z="91.77" scale="1.14"/>
      <Orientation y="1.477"/>
    </Entity>
    <Entity uid="521009458">
      <Template>nature/rocks</Template>
      <Position x="115.00" z="8.94" scale="1.06"/>
      <Orientation y="-0.170"/>
    </Entity>
    <Entity uid="521366039">
      <Template>nature/rocks</Template>
      <Position x="77.00" z="183.06" scale="1.06"/>
      <Orientation y="-0.170"/>
    </Entity>
    <Entity uid="521634780">
      <Template>nature/rocks</Template>
      <Position x="183.06" z="115.00" scale="1.06"/>
      <Orientation y="-0.170"/>
    </Entity>
    <Entity uid="522792227">
      <Template>nature/rocks</Template>
      <Position x="8.94" z="77.00" scale="1.06"/>
      <Orientation y="-0.170"/>
    </Entity>
    <Entity uid="523376211">
      <Template>nature/rocks</Template>
      <Position x="58.49" z="10.14" scale="1.12"/>
      <Orientation y="-0.813"/>
    </Entity>
    <Entity uid="523524647">
      <Template>nature/rocks</Template>
      <Position x="133.51" z="181.86" scale="1.12"/>
      <Orientation y="-0.813"/>
    </Entity>
    <Entity uid="523711478">
      <Template>nature/rocks</Template>
      <Position x="181.86" z="58.49" scale="1.12"/>
      <Orientation y="-0.813"/>
    </Entity>
    <Entity uid="524057692">
      <Template>nature/rocks</Template>
      <Position x="10.14" z="133.51" scale="1.12"/>
      <Orientation y="-0.813"/>
    </Entity>
    <Entity uid="524527778">
      <Template>nature/rocks</Template>
      <Position x="111.40" z="94.63" scale="1.05"/>
      <Orientation y="-1.834"/>
    </Entity>
    <Entity uid="526382106">
      <Template>nature/rocks</Template>
      <Position x="80.60" z="97.37" scale="1.05"/>
      <Orientation y="-1.834"/>
    </Entity>
    <Entity uid="526859599">
      <Template>nature/rocks</Template>
      <Position x="97.37" z="111.40" scale="1.05"/>
      <Orientation y="-1.834"/>
    </Entity>
    <Entity uid="530358577">
      <Template>nature/rocks</Template>
      <Position x="94.63" z="80.60" scale="1.05"/>
      <Orientation y="-1.834"/>
    </Entity>
    <Entity uid="531093677">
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
    <Entity uid="531321713">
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
    <Entity uid="531732361">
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
    <Entity uid="531902600">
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
    <Entity uid="533779179">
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
    <Entity uid="533885281">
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
    <Entity uid="535365688">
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
    <Entity uid="535405412">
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
    <Entity uid="535880623">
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
    <Entity uid="536481075">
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
    <Entity uid="536556502">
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
    <Entity uid="536684769">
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
