<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="84" tilesz="84" tilesize="1" texels="4" minheight="-32" maxheight="96">
    <Layer id="cave_floor" type="cave_floor"/>
    <Layer id="moss" type="moss"/>
    <Layer id="dirt" type="dirt"/>
    <Layer id="flagstones" type="flagstones"/>
    <Layer id="rock" type="rock"/>
  </Terrain>
  <Environment>
    <SunColor r="0.1" g="0.12" b="0.17"/>
    <SunElevation angle="1.15"/>
    <SunRotation angle="0.95"/>
    <AmbientColor r="0.25" g="0.27" b="0.39"/>
    <Fog>
      <FogFactor>0.012</FogFactor>
      <FogThickness>0.15</FogThickness>
      <FogColor r="0.02" g="0.025" b="0.05"/>
    </Fog>
    <Water>
      <WaterBody>
        <Color r="0.1" g="0.42" b="0.62"/>
        <Tint r="0.3" g="0.8" b="0.78"/>
        <Height>0</Height>
        <Type>lake</Type>
        <Murkiness>0.9</Murkiness>
        <Waviness>1</Waviness>
      </WaterBody>
    </Water>
    <Weather clouds="0"/>
    <Wind strength="0"/>
  </Environment>
  <Camera>
    <Position x="24.0" y="8" z="28.0"/>
    <Rotation angle="5.523"/>
    <Declination angle="0.214"/>
  </Camera>
  <Entities>
    <Entity uid="2108811">
      <Template>cave/rock_wall</Template>
      <Position x="12.75" z="45.75" height="-0.20" scale="1.29"/>
      <Orientation y="2.845"/>
    </Entity>
    <Entity uid="3054447" name="WayHome">
      <Template>logic/portal</Template>
      <Position x="31.50" z="65.00" height="1.25"/>
      <Orientation y="1.571"/>
      <Components>
        <Usable>
          <Active>false</Active>
        </Usable>
        <Teleport>
          <Destination>FromCave</Destination>
          <Map>village.xml</Map>
        </Teleport>
        <Speaker>
          <Dialogue>stone.xml</Dialogue>
        </Speaker>
      </Components>
    </Entity>
    <Entity uid="3306034">
      <Template>props/barrel</Template>
      <Position x="76.80" z="19.80"/>
      <Orientation y="1.088"/>
    </Entity>
    <Entity uid="3891742">
      <Template>cave/glowcaps</Template>
      <Position x="38.07" z="32.55" scale="1.03"/>
      <Orientation y="1.768"/>
    </Entity>
    <Entity uid="6128091">
      <Template>cave/glowcaps</Template>
      <Position x="8.09" z="54.00" scale="1.07"/>
      <Orientation y="6.272"/>
    </Entity>
    <Entity uid="6505300">
      <Template>nature/pebbles</Template>
      <Position x="66.16" z="53.15" scale="1.11"/>
      <Orientation y="6.203"/>
    </Entity>
    <Entity uid="8797068">
      <Template>cave/rope_rail</Template>
      <Position x="41.80" z="20.95" scale="1.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="9172914">
      <Template>cave/glowcaps</Template>
      <Position x="71.16" z="31.03" scale="1.37"/>
      <Orientation y="4.802"/>
    </Entity>
    <Entity uid="9336108">
      <Template>cave/glowcaps</Template>
      <Position x="18.41" z="15.37" scale="1.04"/>
      <Orientation y="2.802"/>
    </Entity>
    <Entity uid="10334070">
      <Template>cave/glowcaps</Template>
      <Position x="49.81" z="56.26" scale="0.80"/>
      <Orientation y="3.136"/>
    </Entity>
    <Entity uid="10738453" name="VaultScene">
      <Template>logic/cutscene</Template>
      <Position x="41.00" z="65.00"/>
      <Orientation y="4.712"/>
      <Components>
        <Condition>
          <If>vault_seen</If>
        </Condition>
        <Cutscene>
          <Path>Vault</Path>
          <Captions>vault.xml</Captions>
        </Cutscene>
        <Connections>
          <Stir on="Met" target="Warden" call="Animate" argument="ready" delay="4"/>
          <Attack on="Finished" target="Vault" call="Fight"/>
        </Connections>
      </Components>
    </Entity>
    <Entity uid="11122372">
      <Template>cave/stalagmites</Template>
      <Position x="26.74" z="40.22" scale="0.74"/>
      <Orientation y="2.892"/>
    </Entity>
    <Entity uid="11189608">
      <Template>cave/stalagmites</Template>
      <Position x="16.54" z="43.37" scale="0.70"/>
      <Orientation y="2.832"/>
    </Entity>
    <Entity uid="12065895">
      <Template>cave/stalagmites</Template>
      <Position x="11.75" z="41.09" scale="0.75"/>
      <Orientation y="1.171"/>
    </Entity>
    <Entity uid="13229815">
      <Template>cave/rock_wall</Template>
      <Position x="75.00" z="58.25" height="-0.20" scale="1.30"/>
      <Orientation y="3.479"/>
    </Entity>
    <Entity uid="13311408">
      <Template>cave/glowcaps</Template>
      <Position x="51.96" z="14.81" scale="0.95"/>
      <Orientation y="4.255"/>
    </Entity>
    <Entity uid="13635759">
      <Template>cave/glowcaps</Template>
      <Position x="55.84" z="21.43" scale="1.47"/>
      <Orientation y="3.968"/>
    </Entity>
    <Entity uid="14323457">
      <Template>nature/pebbles</Template>
      <Position x="36.65" z="34.77" scale="0.92"/>
      <Orientation y="2.034"/>
    </Entity>
    <Entity uid="14587033">
      <Template>cave/glowcaps</Template>
      <Position x="60.26" z="67.56" scale="0.75"/>
      <Orientation y="0.636"/>
    </Entity>
    <Entity uid="16069280">
      <Template>props/log_pile</Template>
      <Position x="68.00" z="10.20"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="17334574">
      <Template>cave/brazier</Template>
      <Position x="54.60" z="67.60"/>
      <Orientation y="1.167"/>
    </Entity>
    <Entity uid="17814178">
      <Template>cave/rubble</Template>
      <Position x="13.04" z="50.63" scale="0.75"/>
      <Orientation y="2.947"/>
    </Entity>
    <Entity uid="18401385">
      <Template>cave/great_glowcaps</Template>
      <Position x="25.50" z="42.00"/>
      <Orientation y="3.890"/>
    </Entity>
    <Entity uid="19579211" name="Warden">
      <Template>foes/golem</Template>
      <Position x="38.50" z="65.00"/>
      <Orientation y="1.571"/>
      <Components>
        <Foe>
          <Encounter>Vault</Encounter>
        </Foe>
      </Components>
    </Entity>
    <Entity uid="20476014">
      <Template>nature/pebbles</Template>
      <Position x="30.08" z="73.20" scale="0.98"/>
      <Orientation y="3.306"/>
    </Entity>
    <Entity uid="20576183">
      <Template>props/barrel</Template>
      <Position x="59.40" z="26.80"/>
      <Orientation y="2.649"/>
    </Entity>
    <Entity uid="20580855">
      <Template>cave/rope_rail</Template>
      <Position x="41.80" z="15.05" scale="1.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="20784361">
      <Template>cave/glowcaps</Template>
      <Position x="49.40" z="56.30" scale="1.04"/>
      <Orientation y="5.226"/>
    </Entity>
    <Entity uid="20974871">
      <Template>cave/glowcaps</Template>
      <Position x="35.96" z="35.50" scale="1.21"/>
      <Orientation y="1.221"/>
    </Entity>
    <Entity uid="21826725">
      <Template>cave/rock_wall</Template>
      <Position x="42.00" z="4.50" height="-0.20" scale="1.07"/>
      <Orientation y="0.617"/>
    </Entity>
    <Entity uid="22305856">
      <Template>cave/glowcaps</Template>
      <Position x="72.21" z="28.96" scale="1.37"/>
      <Orientation y="2.074"/>
    </Entity>
    <Entity uid="22621109">
      <Template>props/sacks</Template>
      <Position x="73.40" z="13.20"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="22788293">
      <Template>nature/pebbles</Template>
      <Position x="64.97" z="27.40" scale="1.03"/>
      <Orientation y="0.342"/>
    </Entity>
    <Entity uid="24958833" name="SunkenChest">
      <Template>things/chest</Template>
      <Position x="10.40" z="57.80"/>
      <Orientation y="2.443"/>
      <Components>
        <Pickup>
          <Gives>items/mail_shirt += 1, items/ether += 1, chests += 1</Gives>
        </Pickup>
      </Components>
    </Entity>
    <Entity uid="24993517">
      <Template>cave/rubble</Template>
      <Position x="51.19" z="60.83" scale="1.02"/>
      <Orientation y="2.515"/>
    </Entity>
    <Entity uid="25358149">
      <Template>cave/rock_wall</Template>
      <Position x="9.50" z="6.50" height="-0.20" scale="1.11"/>
      <Orientation y="1.754"/>
    </Entity>
    <Entity uid="26734709">
      <Template>cave/glowcaps</Template>
      <Position x="75.02" z="53.27" scale="1.30"/>
      <Orientation y="0.046"/>
    </Entity>
    <Entity uid="28785233">
      <Template>cave/glowcaps</Template>
      <Position x="28.47" z="63.03" scale="1.12"/>
      <Orientation y="1.446"/>
    </Entity>
    <Entity uid="28985074">
      <Template>cave/rock_wall</Template>
      <Position x="63.50" z="47.25" height="-0.20" scale="1.34"/>
      <Orientation y="1.606"/>
    </Entity>
    <Entity uid="29535385">
      <Template>cave/stalagmites</Template>
      <Position x="45.99" z="74.36" scale="1.09"/>
      <Orientation y="4.307"/>
    </Entity>
    <Entity uid="31470242">
      <Template>cave/rock_wall</Template>
      <Position x="23.00" z="48.25" height="-0.20" scale="1.08"/>
      <Orientation y="4.479"/>
    </Entity>
    <Entity uid="31882198">
      <Template>cave/glowcaps</Template>
      <Position x="49.27" z="56.67" scale="1.12"/>
      <Orientation y="1.669"/>
    </Entity>
    <Entity uid="32130755">
      <Template>cave/rock_wall</Template>
      <Position x="42.00" z="33.00" height="-0.20" scale="1.16"/>
      <Orientation y="1.102"/>
    </Entity>
    <Entity uid="35427728">
      <Template>cave/rock_wall</Template>
      <Position x="17.50" z="3.50" height="-0.20" scale="0.96"/>
      <Orientation y="0.351"/>
    </Entity>
    <Entity uid="36230173">
      <Template>cave/rock_wall</Template>
      <Position x="20.50" z="7.50" height="-0.20" scale="1.04"/>
      <Orientation y="5.174"/>
    </Entity>
    <Entity uid="36526098">
      <Template>nature/pebbles</Template>
      <Position x="49.64" z="67.18" scale="0.92"/>
      <Orientation y="1.471"/>
    </Entity>
    <Entity uid="38010498">
      <Template>cave/brazier</Template>
      <Position x="32.60" z="68.80"/>
      <Orientation y="2.075"/>
    </Entity>
    <Entity uid="39758014">
      <Template>nature/pebbles</Template>
      <Position x="55.66" z="62.34" scale="0.91"/>
      <Orientation y="2.187"/>
    </Entity>
    <Entity uid="40397883">
      <Template>cave/rock_wall</Template>
      <Position x="74.00" z="31.50" height="-0.20" scale="1.19"/>
      <Orientation y="3.707"/>
    </Entity>
    <Entity uid="40526655">
      <Template>cave/stalagmites</Template>
      <Position x="20.19" z="18.03" scale="0.91"/>
      <Orientation y="4.233"/>
    </Entity>
    <Entity uid="40927885">
      <Template>cave/rock_wall</Template>
      <Position x="53.50" z="58.50" height="-0.20" scale="1.17"/>
      <Orientation y="4.644"/>
    </Entity>
    <Entity uid="41176212">
      <Template>nature/pebbles</Template>
      <Position x="24.89" z="43.30" scale="0.92"/>
      <Orientation y="2.410"/>
    </Entity>
    <Entity uid="41871942">
      <Template>cave/rock_wall</Template>
      <Position x="7.00" z="44.00" height="-0.20" scale="1.06"/>
      <Orientation y="3.209"/>
    </Entity>
    <Entity uid="42924925">
      <Template>nature/pebbles</Template>
      <Position x="68.92" z="13.17" scale="1.19"/>
      <Orientation y="3.355"/>
    </Entity>
    <Entity uid="43027109">
      <Template>cave/rock_wall</Template>
      <Position x="59.25" z="31.00" height="-0.20" scale="0.97"/>
      <Orientation y="2.626"/>
    </Entity>
    <Entity uid="43786214">
      <Template>cave/rock_wall</Template>
      <Position x="73.75" z="44.25" height="-0.20" scale="1.21"/>
      <Orientation y="4.341"/>
    </Entity>
    <Entity uid="44299843">
      <Template>cave/glowcaps</Template>
      <Position x="72.62" z="29.73" scale="1.21"/>
      <Orientation y="5.530"/>
    </Entity>
    <Entity uid="44515494">
      <Template>nature/pebbles</Template>
      <Position x="37.26" z="52.57" scale="1.03"/>
      <Orientation y="1.143"/>
    </Entity>
    <Entity uid="44719627">
      <Template>nature/pebbles</Template>
      <Position x="73.35" z="49.46" scale="1.02"/>
      <Orientation y="3.974"/>
    </Entity>
    <Entity uid="44859940">
      <Template>cave/glowcaps</Template>
      <Position x="32.07" z="38.12" scale="0.74"/>
      <Orientation y="5.891"/>
    </Entity>
    <Entity uid="45837173">
      <Template>cave/stalagmites</Template>
      <Position x="56.17" z="16.55" scale="0.96"/>
      <Orientation y="6.048"/>
    </Entity>
    <Entity uid="46713379">
      <Template>cave/rock_wall</Template>
      <Position x="73.50" z="40.50" height="-0.20" scale="1.03"/>
      <Orientation y="4.627"/>
    </Entity>
    <Entity uid="47754578" name="ChestCave2">
      <Template>logic/marker</Template>
      <Position x="76.80" z="22.20"/>
      <Orientation y="4.538"/>
    </Entity>
    <Entity uid="48510915" name="Pot2">
      <Template>logic/marker</Template>
      <Position x="12.60" z="59.00"/>
      <Orientation y="2.443"/>
    </Entity>
    <Entity uid="48794523">
      <Template>cave/rock_wall</Template>
      <Position x="74.50" z="47.25" height="-0.20" scale="0.98"/>
      <Orientation y="5.841"/>
    </Entity>
    <Entity uid="49196351">
      <Template>cave/rubble</Template>
      <Position x="65.22" z="30.76" scale="1.02"/>
      <Orientation y="1.069"/>
    </Entity>
    <Entity uid="49365224">
      <Template>foes/bandit</Template>
      <Position x="67.65" z="23.42"/>
      <Orientation y="4.451"/>
      <Components>
        <Foe>
          <Encounter>Camp</Encounter>
        </Foe>
      </Components>
    </Entity>
    <Entity uid="51296892">
      <Template>cave/rock_wall</Template>
      <Position x="37.50" z="79.75" height="-0.20" scale="1.28"/>
      <Orientation y="2.682"/>
    </Entity>
    <Entity uid="52004112">
      <Template>cave/rock_wall</Template>
      <Position x="63.00" z="38.25" height="-0.20" scale="1.10"/>
      <Orientation y="2.029"/>
    </Entity>
    <Entity uid="53023649" name="Altar">
      <Template>logic/marker</Template>
      <Position x="31.50" z="65.00" height="1.25"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="54485983">
      <Template>cave/glowcaps</Template>
      <Position x="70.64" z="9.23" scale="1.14"/>
      <Orientation y="4.739"/>
    </Entity>
    <Entity uid="55113262">
      <Template>cave/rock_wall</Template>
      <Position x="76.25" z="49.75" height="-0.20" scale="1.20"/>
      <Orientation y="4.829"/>
    </Entity>
    <Entity uid="55184852">
      <Template>cave/glowcaps</Template>
      <Position x="11.93" z="34.53" scale="1.26"/>
      <Orientation y="2.823"/>
    </Entity>
    <Entity uid="56254249">
      <Template>cave/stone_flight</Template>
      <Position x="68.00" z="41.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="57317986">
      <Template>cave/way_out</Template>
      <Position x="15.00" z="6.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="60831594">
      <Template>nature/pebbles</Template>
      <Position x="69.39" z="20.70" scale="0.96"/>
      <Orientation y="2.013"/>
    </Entity>
    <Entity uid="61355208">
      <Template>cave/glowcaps</Template>
      <Position x="71.61" z="51.47" scale="1.00"/>
      <Orientation y="0.897"/>
    </Entity>
    <Entity uid="62363231">
      <Template>cave/tent</Template>
      <Position x="62.40" z="28.60"/>
      <Orientation y="2.487"/>
    </Entity>
    <Entity uid="62380431">
      <Template>cave/glowcaps</Template>
      <Position x="11.47" z="11.82" scale="0.86"/>
      <Orientation y="0.156"/>
    </Entity>
    <Entity uid="62723294">
      <Template>cave/glowcaps</Template>
      <Position x="61.37" z="11.32" scale="0.83"/>
      <Orientation y="2.539"/>
    </Entity>
    <Entity uid="63000090">
      <Template>props/barrel</Template>
      <Position x="70.00" z="10.80"/>
      <Orientation y="1.254"/>
    </Entity>
    <Entity uid="64376923">
      <Template>cave/rock_wall</Template>
      <Position x="25.50" z="61.25" height="-0.20" scale="1.06"/>
      <Orientation y="1.710"/>
    </Entity>
    <Entity uid="64587345">
      <Template>cave/stalagmites</Template>
      <Position x="65.80" z="56.90" scale="0.86"/>
      <Orientation y="2.226"/>
    </Entity>
    <Entity uid="64618338">
      <Template>nature/pebbles</Template>
      <Position x="37.35" z="22.46" scale="1.17"/>
      <Orientation y="3.701"/>
    </Entity>
    <Entity uid="65126853">
      <Template>cave/glowcaps</Template>
      <Position x="50.44" z="67.66" scale="0.89"/>
      <Orientation y="4.990"/>
    </Entity>
    <Entity uid="65606709">
      <Template>cave/rock_wall</Template>
      <Position x="29.25" z="23.75" height="-0.20" scale="1.27"/>
      <Orientation y="1.062"/>
    </Entity>
    <Entity uid="67140912">
      <Template>cave/pillar</Template>
      <Position x="32.27" z="71.96"/>
      <Orientation y="-0.838"/>
    </Entity>
    <Entity uid="68569399">
      <Template>cave/glowcaps</Template>
      <Position x="9.59" z="52.88" scale="1.15"/>
      <Orientation y="0.604"/>
    </Entity>
    <Entity uid="69756545">
      <Template>nature/pebbles</Template>
      <Position x="70.40" z="29.01" scale="1.04"/>
      <Orientation y="1.350"/>
    </Entity>
    <Entity uid="71229987">
      <Template>cave/crystals</Template>
      <Position x="15.40" z="56.80"/>
      <Orientation y="4.481"/>
    </Entity>
    <Entity uid="73043706">
      <Template>cave/stalagmites</Template>
      <Position x="8.70" z="52.80" scale="0.73"/>
      <Orientation y="6.234"/>
    </Entity>
    <Entity uid="73200968">
      <Template>cave/rubble</Template>
      <Position x="29.72" z="70.12" scale="0.79"/>
      <Orientation y="3.893"/>
    </Entity>
    <Entity uid="73405231">
      <Template>things/pot</Template>
      <Position x="9.00" z="55.60"/>
      <Orientation y="2.443"/>
    </Entity>
    <Entity uid="74088765">
      <Template>cave/rock_wall</Template>
      <Position x="23.25" z="18.75" height="-0.20" scale="0.99"/>
      <Orientation y="4.595"/>
    </Entity>
    <Entity uid="76906408">
      <Template>nature/pebbles</Template>
      <Position x="14.01" z="27.45" scale="0.96"/>
      <Orientation y="3.631"/>
    </Entity>
    <Entity uid="77438818">
      <Template>nature/pebbles</Template>
      <Position x="70.10" z="15.33" scale="0.87"/>
      <Orientation y="3.593"/>
    </Entity>
    <Entity uid="77508251">
      <Template>nature/pebbles</Template>
      <Position x="69.04" z="63.13" scale="0.85"/>
      <Orientation y="0.078"/>
    </Entity>
    <Entity uid="79355853">
      <Template>cave/great_glowcaps</Template>
      <Position x="12.40" z="42.20"/>
      <Orientation y="2.400"/>
    </Entity>
    <Entity uid="79579385">
      <Template>cave/glowcaps</Template>
      <Position x="57.82" z="62.10" scale="1.09"/>
      <Orientation y="2.471"/>
    </Entity>
    <Entity uid="79678981">
      <Template>cave/glowcaps</Template>
      <Position x="9.82" z="31.25" scale="0.97"/>
      <Orientation y="5.986"/>
    </Entity>
    <Entity uid="80813201">
      <Template>cave/glowcaps</Template>
      <Position x="19.16" z="51.15" scale="0.88"/>
      <Orientation y="2.133"/>
    </Entity>
    <Entity uid="81099890">
      <Template>cave/rock_wall</Template>
      <Position x="10.25" z="15.75" height="-0.20" scale="1.35"/>
      <Orientation y="2.066"/>
    </Entity>
    <Entity uid="81851358">
      <Template>cave/brazier</Template>
      <Position x="54.60" z="62.40"/>
      <Orientation y="5.533"/>
    </Entity>
    <Entity uid="81981864">
      <Template>cave/rope_rail</Template>
      <Position x="50.20" z="26.75" scale="1.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="82247680">
      <Template>cave/glowcaps</Template>
      <Position x="72.58" z="28.36" scale="1.22"/>
      <Orientation y="0.913"/>
    </Entity>
    <Entity uid="83544386">
      <Template>cave/glowcaps</Template>
      <Position x="13.41" z="29.59" scale="0.94"/>
      <Orientation y="1.138"/>
    </Entity>
    <Entity uid="84224611">
      <Template>cave/rock_wall</Template>
      <Position x="60.00" z="69.75" height="-0.20" scale="1.29"/>
      <Orientation y="3.166"/>
    </Entity>
    <Entity uid="85937186">
      <Template>cave/rock_wall</Template>
      <Position x="15.50" z="61.50" height="-0.20" scale="1.28"/>
      <Orientation y="3.540"/>
    </Entity>
    <Entity uid="86355664">
      <Template>cave/rock_wall</Template>
      <Position x="50.75" z="9.75" height="-0.20" scale="1.15"/>
      <Orientation y="6.264"/>
    </Entity>
    <Entity uid="86796636">
      <Template>cave/rock_wall</Template>
      <Position x="45.00" z="4.50" height="-0.20" scale="1.00"/>
      <Orientation y="-0.160"/>
    </Entity>
    <Entity uid="86912118">
      <Template>cave/rubble</Template>
      <Position x="22.14" z="25.45" scale="0.91"/>
      <Orientation y="3.545"/>
    </Entity>
    <Entity uid="88915835">
      <Template>cave/glowcaps</Template>
      <Position x="5.40" z="38.59" scale="0.99"/>
      <Orientation y="3.700"/>
    </Entity>
    <Entity uid="90953823">
      <Template>cave/rock_wall</Template>
      <Position x="12.75" z="62.50" height="-0.20" scale="1.08"/>
      <Orientation y="3.467"/>
    </Entity>
    <Entity uid="90998631">
      <Template>cave/rock_wall</Template>
      <Position x="55.25" z="26.50" height="-0.20" scale="1.10"/>
      <Orientation y="2.010"/>
    </Entity>
    <Entity uid="92419444">
      <Template>nature/pebbles</Template>
      <Position x="14.35" z="44.33" scale="1.03"/>
      <Orientation y="5.950"/>
    </Entity>
    <Entity uid="94658946">
      <Template>cave/brazier</Template>
      <Position x="32.60" z="61.20"/>
      <Orientation y="5.574"/>
    </Entity>
    <Entity uid="97210536">
      <Template>cave/glowcaps</Template>
      <Position x="67.70" z="11.97" scale="1.48"/>
      <Orientation y="2.918"/>
    </Entity>
    <Entity uid="97771858">
      <Template>things/potion</Template>
      <Position x="17.35" z="18.16"/>
      <Orientation y="0.175"/>
    </Entity>
    <Entity uid="97808367">
      <Template>cave/glowcaps</Template>
      <Position x="59.00" z="60.93" scale="1.34"/>
      <Orientation y="3.188"/>
    </Entity>
    <Entity uid="97853639">
      <Template>cave/rock_wall</Template>
      <Position x="79.75" z="24.50" height="-0.20" scale="1.23"/>
      <Orientation y="4.613"/>
    </Entity>
    <Entity uid="98417577">
      <Template>cave/rock_wall</Template>
      <Position x="26.00" z="70.25" height="-0.20" scale="1.28"/>
      <Orientation y="1.807"/>
    </Entity>
    <Entity uid="100013023">
      <Template>cave/rope_rail</Template>
      <Position x="41.80" z="12.15" scale="1.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="100127950">
      <Template>cave/rock_wall</Template>
      <Position x="20.25" z="4.50" height="-0.20" scale="1.23"/>
      <Orientation y="5.073"/>
    </Entity>
    <Entity uid="100281732">
      <Template>cave/rock_wall</Template>
      <Position x="35.50" z="14.00" height="-0.20" scale="1.29"/>
      <Orientation y="0.506"/>
    </Entity>
    <Entity uid="103148451">
      <Template>cave/rubble</Template>
      <Position x="72.17" z="49.33" scale="0.88"/>
      <Orientation y="0.816"/>
    </Entity>
    <Entity uid="103885590">
      <Template>cave/stalagmites</Template>
      <Position x="48.04" z="74.08" scale="0.77"/>
      <Orientation y="0.959"/>
    </Entity>
    <Entity uid="105582606">
      <Template>cave/glowcaps</Template>
      <Position x="22.09" z="42.81" scale="1.17"/>
      <Orientation y="3.535"/>
    </Entity>
    <Entity uid="105650269">
      <Template>cave/rock_wall</Template>
      <Position x="62.75" z="35.25" height="-0.20" scale="1.12"/>
      <Orientation y="1.445"/>
    </Entity>
    <Entity uid="106387898">
      <Template>water/lake</Template>
      <Position x="9.50" z="38.00"/>
      <Orientation y="0.000"/>
      <Components>
        <Lake>
          <Level>3.78</Level>
          <Color r="0.1" g="0.6" b="0.7"/>
        </Lake>
      </Components>
    </Entity>
    <Entity uid="107036797">
      <Template>cave/rock_wall</Template>
      <Position x="45.75" z="78.75" height="-0.20" scale="1.19"/>
      <Orientation y="3.414"/>
    </Entity>
    <Entity uid="107697317">
      <Template>things/pot</Template>
      <Position x="13.80" z="58.60"/>
      <Orientation y="2.443"/>
    </Entity>
    <Entity uid="107927213">
      <Template>cave/pillar</Template>
      <Position x="37.84" z="54.83"/>
      <Orientation y="3.351"/>
    </Entity>
    <Entity uid="110526420">
      <Template>cave/rock_wall</Template>
      <Position x="48.50" z="77.25" height="-0.20" scale="1.19"/>
      <Orientation y="3.502"/>
    </Entity>
    <Entity uid="111058640">
      <Template>cave/rock_wall</Template>
      <Position x="4.50" z="42.25" height="-0.20" scale="0.95"/>
      <Orientation y="2.420"/>
    </Entity>
    <Entity uid="111442297" name="CampArena">
      <Template>logic/marker</Template>
      <Position x="64.50" z="20.50"/>
      <Orientation y="1.309"/>
    </Entity>
    <Entity uid="112103456">
      <Template>cave/stalagmites</Template>
      <Position x="73.65" z="11.18" scale="0.96"/>
      <Orientation y="1.965"/>
    </Entity>
    <Entity uid="112566878">
      <Template>cave/rock_wall</Template>
      <Position x="3.25" z="39.50" height="-0.20" scale="0.97"/>
      <Orientation y="2.281"/>
    </Entity>
    <Entity uid="113783344">
      <Template>cave/rock_wall</Template>
      <Position x="10.00" z="44.50" height="-0.20" scale="1.26"/>
      <Orientation y="3.274"/>
    </Entity>
    <Entity uid="113903846">
      <Template>cave/rock_wall</Template>
      <Position x="44.50" z="50.75" height="-0.20" scale="1.23"/>
      <Orientation y="6.109"/>
    </Entity>
    <Entity uid="113996712">
      <Template>cave/rubble</Template>
      <Position x="64.99" z="32.96" scale="1.15"/>
      <Orientation y="3.443"/>
    </Entity>
    <Entity uid="115548587">
      <Template>cave/rock_wall</Template>
      <Position x="28.00" z="56.00" height="-0.20" scale="1.31"/>
      <Orientation y="0.493"/>
    </Entity>
    <Entity uid="115764156">
      <Template>nature/pebbles</Template>
      <Position x="8.02" z="58.28" scale="1.17"/>
      <Orientation y="2.834"/>
    </Entity>
    <Entity uid="116057497">
      <Template>cave/rubble</Template>
      <Position x="66.56" z="49.85" scale="0.93"/>
      <Orientation y="1.331"/>
    </Entity>
    <Entity uid="117853721">
      <Template>cave/rock_wall</Template>
      <Position x="67.00" z="67.75" height="-0.20" scale="1.27"/>
      <Orientation y="3.826"/>
    </Entity>
    <Entity uid="118839895">
      <Template>nature/pebbles</Template>
      <Position x="50.17" z="61.77" scale="1.01"/>
      <Orientation y="0.776"/>
    </Entity>
    <Entity uid="119551912">
      <Template>cave/glowcaps</Template>
      <Position x="48.12" z="57.21" scale="1.00"/>
      <Orientation y="4.129"/>
    </Entity>
    <Entity uid="120197763">
      <Template>cave/rubble</Template>
      <Position x="64.50" z="9.18" scale="0.71"/>
      <Orientation y="4.502"/>
    </Entity>
    <Entity uid="120219068">
      <Template>cave/rubble</Template>
      <Position x="49.04" z="58.48" scale="0.78"/>
      <Orientation y="4.839"/>
    </Entity>
    <Entity uid="120539002">
      <Template>nature/pebbles</Template>
      <Position x="28.46" z="66.85" scale="0.96"/>
      <Orientation y="2.408"/>
    </Entity>
    <Entity uid="121361433">
      <Template>actor|props/spring_motes.xml</Template>
      <Position x="10.50" z="38.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="122744528" name="GolemArena">
      <Template>logic/marker</Template>
      <Position x="41.00" z="65.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="123811991">
      <Template>cave/glowcaps</Template>
      <Position x="57.07" z="14.27" scale="1.18"/>
      <Orientation y="2.554"/>
    </Entity>
    <Entity uid="125101274">
      <Template>cave/pillar</Template>
      <Position x="49.18" z="60.12"/>
      <Orientation y="2.059"/>
    </Entity>
    <Entity uid="125235579">
      <Template>cave/rubble</Template>
      <Position x="28.39" z="70.49" scale="1.04"/>
      <Orientation y="1.473"/>
    </Entity>
    <Entity uid="125284266">
      <Template>cave/rock_wall</Template>
      <Position x="73.25" z="34.50" height="-0.20" scale="1.21"/>
      <Orientation y="4.450"/>
    </Entity>
    <Entity uid="125814447">
      <Template>nature/pebbles</Template>
      <Position x="44.62" z="77.09" scale="1.05"/>
      <Orientation y="3.616"/>
    </Entity>
    <Entity uid="125977561">
      <Template>nature/pebbles</Template>
      <Position x="34.83" z="36.08" scale="1.17"/>
      <Orientation y="5.264"/>
    </Entity>
    <Entity uid="127096442">
      <Template>cave/rock_wall</Template>
      <Position x="33.00" z="15.75" height="-0.20" scale="1.26"/>
      <Orientation y="0.189"/>
    </Entity>
    <Entity uid="127207811">
      <Template>cave/glowcaps</Template>
      <Position x="28.47" z="63.75" scale="1.09"/>
      <Orientation y="5.157"/>
    </Entity>
    <Entity uid="130300345" name="SlimeArena">
      <Template>logic/marker</Template>
      <Position x="20.00" z="36.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="131263819">
      <Template>cave/glowcaps</Template>
      <Position x="74.41" z="52.93" scale="1.20"/>
      <Orientation y="5.333"/>
    </Entity>
    <Entity uid="131529193">
      <Template>cave/rock_wall</Template>
      <Position x="40.50" z="10.25" height="-0.20" scale="1.00"/>
      <Orientation y="0.556"/>
    </Entity>
    <Entity uid="134307171">
      <Template>cave/rubble</Template>
      <Position x="47.71" z="55.90" scale="0.94"/>
      <Orientation y="0.205"/>
    </Entity>
    <Entity uid="135677623">
      <Template>cave/rubble</Template>
      <Position x="31.64" z="38.73" scale="1.23"/>
      <Orientation y="4.608"/>
    </Entity>
    <Entity uid="137107819">
      <Template>cave/rock_wall</Template>
      <Position x="50.00" z="6.75" height="-0.20" scale="1.04"/>
      <Orientation y="5.069"/>
    </Entity>
    <Entity uid="137167030">
      <Template>cave/gate_arch</Template>
      <Position x="68.00" z="37.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="137191993">
      <Template>cave/plank_bridge</Template>
      <Position x="46.00" z="18.00" height="6.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="137927752">
      <Template>cave/glowcaps</Template>
      <Position x="12.96" z="29.03" scale="1.12"/>
      <Orientation y="0.996"/>
    </Entity>
    <Entity uid="138468523">
      <Template>cave/glowcaps</Template>
      <Position x="9.50" z="52.92" scale="1.23"/>
      <Orientation y="5.859"/>
    </Entity>
    <Entity uid="138969431">
      <Template>cave/glowcaps</Template>
      <Position x="36.69" z="76.12" scale="1.10"/>
      <Orientation y="2.307"/>
    </Entity>
    <Entity uid="139041469">
      <Template>cave/glowcaps</Template>
      <Position x="65.69" z="31.32" scale="1.31"/>
      <Orientation y="0.527"/>
    </Entity>
    <Entity uid="141622480">
      <Template>nature/pebbles</Template>
      <Position x="31.61" z="59.20" scale="1.16"/>
      <Orientation y="3.552"/>
    </Entity>
    <Entity uid="143675534">
      <Template>cave/glowcaps</Template>
      <Position x="67.60" z="8.99" scale="1.03"/>
      <Orientation y="0.310"/>
    </Entity>
    <Entity uid="144691379">
      <Template>nature/pebbles</Template>
      <Position x="72.58" z="29.00" scale="1.09"/>
      <Orientation y="6.253"/>
    </Entity>
    <Entity uid="145209626">
      <Template>cave/rock_wall</Template>
      <Position x="68.50" z="6.50" height="-0.20" scale="1.12"/>
      <Orientation y="6.282"/>
    </Entity>
    <Entity uid="145373820">
      <Template>nature/pebbles</Template>
      <Position x="27.57" z="61.64" scale="0.95"/>
      <Orientation y="0.065"/>
    </Entity>
    <Entity uid="146413826">
      <Template>nature/pebbles</Template>
      <Position x="71.09" z="9.47" scale="1.16"/>
      <Orientation y="1.934"/>
    </Entity>
    <Entity uid="147137687">
      <Template>cave/glowcaps</Template>
      <Position x="28.73" z="66.43" scale="1.17"/>
      <Orientation y="1.028"/>
    </Entity>
    <Entity uid="147923718">
      <Template>cave/rubble</Template>
      <Position x="64.14" z="49.95" scale="0.83"/>
      <Orientation y="2.937"/>
    </Entity>
    <Entity uid="150170132">
      <Template>cave/glowcaps</Template>
      <Position x="51.16" z="58.26" scale="1.01"/>
      <Orientation y="5.958"/>
    </Entity>
    <Entity uid="150391070">
      <Template>cave/glowcaps</Template>
      <Position x="43.27" z="74.91" scale="1.37"/>
      <Orientation y="1.129"/>
    </Entity>
    <Entity uid="150617219">
      <Template>cave/rock_wall</Template>
      <Position x="61.75" z="49.75" height="-0.20" scale="1.15"/>
      <Orientation y="1.647"/>
    </Entity>
    <Entity uid="150633080">
      <Template>cave/glowcaps</Template>
      <Position x="58.02" z="15.71" scale="0.92"/>
      <Orientation y="5.112"/>
    </Entity>
    <Entity uid="150849448">
      <Template>nature/pebbles</Template>
      <Position x="14.44" z="19.06" scale="1.12"/>
      <Orientation y="5.968"/>
    </Entity>
    <Entity uid="151286508" name="Camp">
      <Template>logic/encounter</Template>
      <Position x="64.50" z="20.50"/>
      <Orientation y="1.309"/>
      <Components>
        <Encounter>
          <Then>rook_beaten</Then>
        </Encounter>
      </Components>
    </Entity>
    <Entity uid="155169395">
      <Template>cave/rubble</Template>
      <Position x="73.64" z="51.89" scale="0.78"/>
      <Orientation y="4.675"/>
    </Entity>
    <Entity uid="156882236">
      <Template>cave/glowcaps</Template>
      <Position x="29.45" z="58.10" scale="0.78"/>
      <Orientation y="4.480"/>
    </Entity>
    <Entity uid="157319260">
      <Template>cave/glowcaps</Template>
      <Position x="10.09" z="53.67" scale="0.94"/>
      <Orientation y="5.641"/>
    </Entity>
    <Entity uid="159100814">
      <Template>cave/glowcaps</Template>
      <Position x="12.02" z="8.97" scale="0.99"/>
      <Orientation y="2.208"/>
    </Entity>
    <Entity uid="161109613">
      <Template>cave/glowcaps</Template>
      <Position x="31.68" z="70.01" scale="0.91"/>
      <Orientation y="4.229"/>
    </Entity>
    <Entity uid="163148904">
      <Template>cave/glowcaps</Template>
      <Position x="20.63" z="24.28" scale="1.03"/>
      <Orientation y="2.228"/>
    </Entity>
    <Entity uid="163613373">
      <Template>cave/rock_wall</Template>
      <Position x="5.75" z="58.00" height="-0.20" scale="1.17"/>
      <Orientation y="1.427"/>
    </Entity>
    <Entity uid="165086039">
      <Template>cave/rubble</Template>
      <Position x="40.73" z="52.68" scale="1.17"/>
      <Orientation y="0.653"/>
    </Entity>
    <Entity uid="165191851">
      <Template>nature/pebbles</Template>
      <Position x="15.15" z="30.08" scale="1.13"/>
      <Orientation y="2.551"/>
    </Entity>
    <Entity uid="165986292" name="Slimes">
      <Template>logic/encounter</Template>
      <Position x="20.00" z="36.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="165993846">
      <Template>cave/rock_wall</Template>
      <Position x="63.75" z="69.00" height="-0.20" scale="1.34"/>
      <Orientation y="3.725"/>
    </Entity>
    <Entity uid="167163243">
      <Template>cave/stalagmites</Template>
      <Position x="29.52" z="32.49" scale="1.04"/>
      <Orientation y="5.776"/>
    </Entity>
    <Entity uid="168040188">
      <Template>cave/rock_wall</Template>
      <Position x="60.25" z="58.75" height="-0.20" scale="1.28"/>
      <Orientation y="-0.036"/>
    </Entity>
    <Entity uid="169370653">
      <Template>cave/glowcaps</Template>
      <Position x="56.51" z="15.43" scale="0.81"/>
      <Orientation y="3.804"/>
    </Entity>
    <Entity uid="171354858">
      <Template>cave/glowcaps</Template>
      <Position x="69.98" z="33.67" scale="1.11"/>
      <Orientation y="4.662"/>
    </Entity>
    <Entity uid="172456067">
      <Template>logic/trigger</Template>
      <Position x="50.00" z="65.00"/>
      <Orientation y="4.712"/>
      <Components>
        <TriggerRegion>
          <Width>24</Width>
          <Depth>2</Depth>
          <Class>Hero</Class>
        </TriggerRegion>
        <Effects/>
        <Connections>
          <Wake on="Entered" call="Apply" argument="vault_seen"/>
        </Connections>
      </Components>
    </Entity>
    <Entity uid="173194801">
      <Template>cave/stalagmites</Template>
      <Position x="41.43" z="76.37" scale="1.10"/>
      <Orientation y="3.199"/>
    </Entity>
    <Entity uid="177085488">
      <Template>cave/rock_wall</Template>
      <Position x="52.75" z="72.75" height="-0.20" scale="1.34"/>
      <Orientation y="4.468"/>
    </Entity>
    <Entity uid="180339181">
      <Template>nature/pebbles</Template>
      <Position x="18.08" z="12.38" scale="1.01"/>
      <Orientation y="5.446"/>
    </Entity>
    <Entity uid="182697509">
      <Template>cave/stalagmites</Template>
      <Position x="7.89" z="41.45" scale="0.71"/>
      <Orientation y="3.167"/>
    </Entity>
    <Entity uid="182884259">
      <Template>cave/rock_wall</Template>
      <Position x="38.50" z="50.00" height="-0.20" scale="1.32"/>
      <Orientation y="0.612"/>
    </Entity>
    <Entity uid="183226798">
      <Template>cave/rock_wall</Template>
      <Position x="27.25" z="73.00" height="-0.20" scale="1.16"/>
      <Orientation y="2.316"/>
    </Entity>
    <Entity uid="184401635">
      <Template>nature/pebbles</Template>
      <Position x="73.02" z="20.22" scale="1.13"/>
      <Orientation y="2.906"/>
    </Entity>
    <Entity uid="184902032">
      <Template>cave/crystals</Template>
      <Position x="45.00" z="28.00" height="1.20" scale="2.00"/>
      <Orientation y="2.793"/>
    </Entity>
    <Entity uid="186222663">
      <Template>cave/rubble</Template>
      <Position x="10.33" z="52.63" scale="0.99"/>
      <Orientation y="2.497"/>
    </Entity>
    <Entity uid="187215091">
      <Template>cave/rope_rail</Template>
      <Position x="41.80" z="23.85" scale="1.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="188545170">
      <Template>cave/rock_wall</Template>
      <Position x="11.50" z="48.50" height="-0.20" scale="1.13"/>
      <Orientation y="0.528"/>
    </Entity>
    <Entity uid="189785448">
      <Template>cave/stalagmites</Template>
      <Position x="26.03" z="41.00" scale="0.73"/>
      <Orientation y="1.988"/>
    </Entity>
    <Entity uid="189986272">
      <Template>cave/rubble</Template>
      <Position x="8.28" z="33.50" scale="0.78"/>
      <Orientation y="2.400"/>
    </Entity>
    <Entity uid="190124540" name="Shrine">
      <Template>logic/marker</Template>
      <Position x="70.70" z="53.51"/>
      <Orientation y="1.134"/>
    </Entity>
    <Entity uid="192373356">
      <Template>nature/pebbles</Template>
      <Position x="54.99" z="16.68" scale="1.00"/>
      <Orientation y="4.044"/>
    </Entity>
    <Entity uid="192418872">
      <Template>cave/rubble</Template>
      <Position x="28.61" z="64.85" scale="0.75"/>
      <Orientation y="1.367"/>
    </Entity>
    <Entity uid="193177204">
      <Template>things/coins</Template>
      <Position x="13.94" z="53.59"/>
      <Orientation y="2.443"/>
    </Entity>
    <Entity uid="193244070">
      <Template>cave/healing_spring</Template>
      <Position x="72.60" z="54.40"/>
      <Orientation y="4.276"/>
    </Entity>
    <Entity uid="193895807">
      <Template>nature/pebbles</Template>
      <Position x="13.55" z="31.43" scale="1.01"/>
      <Orientation y="1.487"/>
    </Entity>
    <Entity uid="194195479">
      <Template>cave/glowcaps</Template>
      <Position x="66.54" z="54.47" scale="0.94"/>
      <Orientation y="1.536"/>
    </Entity>
    <Entity uid="196573882">
      <Template>cave/rock_wall</Template>
      <Position x="5.50" z="55.00" height="-0.20" scale="1.15"/>
      <Orientation y="1.196"/>
    </Entity>
    <Entity uid="197945127">
      <Template>cave/stalagmites</Template>
      <Position x="5.94" z="37.29" scale="1.21"/>
      <Orientation y="4.190"/>
    </Entity>
    <Entity uid="199201990">
      <Template>nature/pebbles</Template>
      <Position x="41.85" z="75.15" scale="1.15"/>
      <Orientation y="2.767"/>
    </Entity>
    <Entity uid="200461890">
      <Template>cave/rock_wall</Template>
      <Position x="63.25" z="44.25" height="-0.20" scale="1.21"/>
      <Orientation y="1.648"/>
    </Entity>
    <Entity uid="201426423">
      <Template>cave/rock_wall</Template>
      <Position x="76.50" z="10.50" height="-0.20" scale="0.99"/>
      <Orientation y="5.789"/>
    </Entity>
    <Entity uid="201541336">
      <Template>cave/rock_wall</Template>
      <Position x="76.50" z="55.75" height="-0.20" scale="1.11"/>
      <Orientation y="4.754"/>
    </Entity>
    <Entity uid="202511044">
      <Template>cave/glowcaps</Template>
      <Position x="33.47" z="72.99" scale="0.81"/>
      <Orientation y="0.591"/>
    </Entity>
    <Entity uid="202670189">
      <Template>cave/rock_wall</Template>
      <Position x="71.50" z="63.75" height="-0.20" scale="0.97"/>
      <Orientation y="4.464"/>
    </Entity>
    <Entity uid="203208951">
      <Template>cave/rock_wall</Template>
      <Position x="29.75" z="41.50" height="-0.20" scale="0.98"/>
      <Orientation y="3.509"/>
    </Entity>
    <Entity uid="204543642">
      <Template>cave/rock_wall</Template>
      <Position x="63.00" z="41.25" height="-0.20" scale="1.08"/>
      <Orientation y="1.185"/>
    </Entity>
    <Entity uid="204685407" name="Setting">
      <Template>logic/setting</Template>
      <Position x="15.00" z="13.50"/>
      <Orientation y="0.175"/>
      <Components>
        <Identity>
          <GenericName>The Old Delving</GenericName>
        </Identity>
        <Setting>
          <Music>cave.ogg</Music>
          <Day>ambience/cave.xml</Day>
        </Setting>
      </Components>
    </Entity>
    <Entity uid="204878710">
      <Template>nature/pebbles</Template>
      <Position x="27.94" z="33.89" scale="0.86"/>
      <Orientation y="0.067"/>
    </Entity>
    <Entity uid="205413076">
      <Template>cave/rock_wall</Template>
      <Position x="29.25" z="75.50" height="-0.20" scale="1.32"/>
      <Orientation y="2.792"/>
    </Entity>
    <Entity uid="206664034">
      <Template>cave/rock_wall</Template>
      <Position x="71.50" z="7.25" height="-0.20" scale="0.98"/>
      <Orientation y="6.374"/>
    </Entity>
    <Entity uid="209778402">
      <Template>cave/rubble</Template>
      <Position x="16.22" z="54.42" scale="0.87"/>
      <Orientation y="5.266"/>
    </Entity>
    <Entity uid="209904977">
      <Template>cave/rubble</Template>
      <Position x="29.34" z="60.21" scale="0.95"/>
      <Orientation y="0.833"/>
    </Entity>
    <Entity uid="210833524">
      <Template>things/coins</Template>
      <Position x="12.33" z="55.50"/>
      <Orientation y="2.443"/>
    </Entity>
    <Entity uid="210846262">
      <Template>cave/stalagmites</Template>
      <Position x="66.84" z="8.76" scale="1.10"/>
      <Orientation y="6.010"/>
    </Entity>
    <Entity uid="214032741">
      <Template>cave/glowcaps</Template>
      <Position x="67.13" z="9.18" scale="1.43"/>
      <Orientation y="4.135"/>
    </Entity>
    <Entity uid="214467730">
      <Template>cave/rock_wall</Template>
      <Position x="17.75" z="59.25" height="-0.20" scale="1.27"/>
      <Orientation y="4.063"/>
    </Entity>
    <Entity uid="216157729">
      <Template>cave/glowcaps</Template>
      <Position x="76.03" z="19.60" scale="1.22"/>
      <Orientation y="2.614"/>
    </Entity>
    <Entity uid="218861987">
      <Template>cave/rock_wall</Template>
      <Position x="40.75" z="30.25" height="-0.20" scale="1.17"/>
      <Orientation y="4.711"/>
    </Entity>
    <Entity uid="219502832">
      <Template>cave/rubble</Template>
      <Position x="55.50" z="22.47" scale="1.08"/>
      <Orientation y="5.743"/>
    </Entity>
    <Entity uid="219929620">
      <Template>cave/rubble</Template>
      <Position x="9.43" z="42.47" scale="0.88"/>
      <Orientation y="1.715"/>
    </Entity>
    <Entity uid="220152412">
      <Template>cave/glowcaps</Template>
      <Position x="65.68" z="10.53" scale="1.40"/>
      <Orientation y="0.439"/>
    </Entity>
    <Entity uid="222319294">
      <Template>nature/pebbles</Template>
      <Position x="70.06" z="23.73" scale="0.99"/>
      <Orientation y="5.649"/>
    </Entity>
    <Entity uid="223531504">
      <Template>cave/glowcaps</Template>
      <Position x="14.55" z="28.69" scale="1.21"/>
      <Orientation y="0.600"/>
    </Entity>
    <Entity uid="224568394">
      <Template>cave/rock_wall</Template>
      <Position x="26.50" z="58.50" height="-0.20" scale="0.96"/>
      <Orientation y="1.174"/>
    </Entity>
    <Entity uid="226774838">
      <Template>cave/glowcaps</Template>
      <Position x="19.76" z="16.11" scale="1.39"/>
      <Orientation y="0.576"/>
    </Entity>
    <Entity uid="228791415">
      <Template>cave/rubble</Template>
      <Position x="29.03" z="62.21" scale="0.89"/>
      <Orientation y="2.509"/>
    </Entity>
    <Entity uid="231192806">
      <Template>cave/rope_rail</Template>
      <Position x="41.80" z="9.25" scale="1.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="233104274">
      <Template>cave/crystals</Template>
      <Position x="47.00" z="10.00" height="1.20" scale="2.00"/>
      <Orientation y="5.934"/>
    </Entity>
    <Entity uid="233641587">
      <Template>cave/stalagmites</Template>
      <Position x="65.51" z="33.54" scale="1.13"/>
      <Orientation y="2.388"/>
    </Entity>
    <Entity uid="234561315">
      <Template>cave/rock_wall</Template>
      <Position x="80.50" z="21.50" height="-0.20" scale="1.10"/>
      <Orientation y="4.107"/>
    </Entity>
    <Entity uid="236212261">
      <Template>nature/pebbles</Template>
      <Position x="65.57" z="28.30" scale="0.97"/>
      <Orientation y="2.076"/>
    </Entity>
    <Entity uid="237452322">
      <Template>cave/rock_wall</Template>
      <Position x="31.00" z="18.00" height="-0.20" scale="1.29"/>
      <Orientation y="1.309"/>
    </Entity>
    <Entity uid="238114910">
      <Template>cave/standing_torch</Template>
      <Position x="51.30" z="20.20"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="238269827">
      <Template>cave/great_glowcaps</Template>
      <Position x="37.20" z="31.00"/>
      <Orientation y="4.929"/>
    </Entity>
    <Entity uid="238480022">
      <Template>cave/stalagmites</Template>
      <Position x="76.36" z="13.51" scale="0.94"/>
      <Orientation y="5.155"/>
    </Entity>
    <Entity uid="238715344">
      <Template>cave/glowcaps</Template>
      <Position x="77.24" z="18.53" scale="0.76"/>
      <Orientation y="4.376"/>
    </Entity>
    <Entity uid="241144982">
      <Template>cave/rock_wall</Template>
      <Position x="8.00" z="29.00" height="-0.20" scale="1.10"/>
      <Orientation y="1.328"/>
    </Entity>
    <Entity uid="242338780">
      <Template>nature/pebbles</Template>
      <Position x="34.83" z="74.96" scale="1.17"/>
      <Orientation y="5.942"/>
    </Entity>
    <Entity uid="242654132">
      <Template>cave/glowcaps</Template>
      <Position x="5.48" z="40.29" scale="1.03"/>
      <Orientation y="0.573"/>
    </Entity>
    <Entity uid="242971120">
      <Template>nature/pebbles</Template>
      <Position x="10.87" z="41.55" scale="1.19"/>
      <Orientation y="5.339"/>
    </Entity>
    <Entity uid="243011094">
      <Template>cave/stalagmites</Template>
      <Position x="74.35" z="28.69" scale="0.81"/>
      <Orientation y="3.946"/>
    </Entity>
    <Entity uid="245198588">
      <Template>cave/glowcaps</Template>
      <Position x="50.68" z="67.18" scale="1.34"/>
      <Orientation y="0.177"/>
    </Entity>
    <Entity uid="245304417">
      <Template>cave/rock_wall</Template>
      <Position x="42.00" z="27.50" height="-0.20" scale="1.18"/>
      <Orientation y="1.946"/>
    </Entity>
    <Entity uid="245796866">
      <Template>cave/standing_torch</Template>
      <Position x="40.70" z="15.80"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="247124070">
      <Template>cave/glowcaps</Template>
      <Position x="42.80" z="76.77" scale="0.94"/>
      <Orientation y="3.245"/>
    </Entity>
    <Entity uid="248397179">
      <Template>cave/stalagmites</Template>
      <Position x="28.88" z="61.05" scale="0.74"/>
      <Orientation y="4.050"/>
    </Entity>
    <Entity uid="249443028">
      <Template>cave/crystals</Template>
      <Position x="32.40" z="23.50"/>
      <Orientation y="1.433"/>
    </Entity>
    <Entity uid="249781138">
      <Template>cave/stalagmites</Template>
      <Position x="8.85" z="58.91" scale="1.06"/>
      <Orientation y="5.249"/>
    </Entity>
    <Entity uid="250701627">
      <Template>cave/glowcaps</Template>
      <Position x="20.22" z="27.30" scale="1.00"/>
      <Orientation y="4.592"/>
    </Entity>
    <Entity uid="251979457">
      <Template>cave/glowcaps</Template>
      <Position x="11.51" z="31.81" scale="1.46"/>
      <Orientation y="3.480"/>
    </Entity>
    <Entity uid="257002033">
      <Template>cave/rock_wall</Template>
      <Position x="61.50" z="55.75" height="-0.20" scale="1.29"/>
      <Orientation y="2.309"/>
    </Entity>
    <Entity uid="259303627">
      <Template>nature/pebbles</Template>
      <Position x="7.13" z="34.23" scale="1.14"/>
      <Orientation y="1.988"/>
    </Entity>
    <Entity uid="259545242">
      <Template>cave/broken_pillar</Template>
      <Position x="44.40" z="55.57"/>
      <Orientation y="2.705"/>
    </Entity>
    <Entity uid="260076930">
      <Template>cave/rock_wall</Template>
      <Position x="20.25" z="53.50" height="-0.20" scale="1.10"/>
      <Orientation y="3.996"/>
    </Entity>
    <Entity uid="260569455">
      <Template>cave/rock_wall</Template>
      <Position x="61.75" z="32.50" height="-0.20" scale="1.05"/>
      <Orientation y="2.518"/>
    </Entity>
    <Entity uid="260728189">
      <Template>cave/glowcaps</Template>
      <Position x="71.30" z="30.70" scale="1.02"/>
      <Orientation y="3.217"/>
    </Entity>
    <Entity uid="261252152">
      <Template>cave/rock_wall</Template>
      <Position x="32.75" z="40.75" height="-0.20" scale="1.16"/>
      <Orientation y="3.704"/>
    </Entity>
    <Entity uid="262544882">
      <Template>nature/pebbles</Template>
      <Position x="17.73" z="13.78" scale="1.05"/>
      <Orientation y="1.780"/>
    </Entity>
    <Entity uid="263209089">
      <Template>nature/pebbles</Template>
      <Position x="29.59" z="67.49" scale="1.09"/>
      <Orientation y="3.430"/>
    </Entity>
    <Entity uid="263653285">
      <Template>nature/pebbles</Template>
      <Position x="11.04" z="29.29" scale="1.08"/>
      <Orientation y="2.704"/>
    </Entity>
    <Entity uid="265189169">
      <Template>cave/glowcaps</Template>
      <Position x="67.13" z="11.33" scale="0.88"/>
      <Orientation y="0.735"/>
    </Entity>
    <Entity uid="265231351">
      <Template>cave/brazier</Template>
      <Position x="41.20" z="56.40"/>
      <Orientation y="5.737"/>
    </Entity>
    <Entity uid="266594563">
      <Template>cave/glowcaps</Template>
      <Position x="20.94" z="24.65" scale="1.19"/>
      <Orientation y="4.343"/>
    </Entity>
    <Entity uid="266777753">
      <Template>nature/pebbles</Template>
      <Position x="40.90" z="54.07" scale="0.90"/>
      <Orientation y="0.924"/>
    </Entity>
    <Entity uid="268142698">
      <Template>cave/glowcaps</Template>
      <Position x="38.18" z="30.20" scale="1.29"/>
      <Orientation y="1.382"/>
    </Entity>
    <Entity uid="268686592">
      <Template>cave/stalagmites</Template>
      <Position x="34.98" z="16.73" scale="1.12"/>
      <Orientation y="5.838"/>
    </Entity>
    <Entity uid="269863241">
      <Template>cave/rubble</Template>
      <Position x="16.05" z="43.90" scale="0.77"/>
      <Orientation y="5.477"/>
    </Entity>
    <Entity uid="270351722">
      <Template>cave/glowcaps</Template>
      <Position x="36.01" z="56.00" scale="1.03"/>
      <Orientation y="2.569"/>
    </Entity>
    <Entity uid="272130290">
      <Template>cave/broken_pillar</Template>
      <Position x="37.84" z="75.17"/>
      <Orientation y="-0.209"/>
    </Entity>
    <Entity uid="272563600">
      <Template>nature/pebbles</Template>
      <Position x="30.96" z="73.34" scale="1.00"/>
      <Orientation y="2.213"/>
    </Entity>
    <Entity uid="273179122">
      <Template>cave/rock_wall</Template>
      <Position x="20.50" z="10.50" height="-0.20" scale="1.10"/>
      <Orientation y="5.224"/>
    </Entity>
    <Entity uid="274279236">
      <Template>cave/rock_wall</Template>
      <Position x="53.25" z="11.75" height="-0.20" scale="1.03"/>
      <Orientation y="5.332"/>
    </Entity>
    <Entity uid="276392890">
      <Template>nature/pebbles</Template>
      <Position x="38.07" z="28.03" scale="0.94"/>
      <Orientation y="4.776"/>
    </Entity>
    <Entity uid="276707486">
      <Template>cave/rubble</Template>
      <Position x="22.06" z="27.05" scale="0.74"/>
      <Orientation y="2.219"/>
    </Entity>
    <Entity uid="280579525">
      <Template>nature/pebbles</Template>
      <Position x="72.93" z="51.54" scale="0.92"/>
      <Orientation y="0.693"/>
    </Entity>
    <Entity uid="280863053">
      <Template>nature/pebbles</Template>
      <Position x="47.93" z="74.93" scale="1.16"/>
      <Orientation y="2.651"/>
    </Entity>
    <Entity uid="283456243">
      <Template>cave/rock_wall</Template>
      <Position x="38.25" z="12.50" height="-0.20" scale="1.30"/>
      <Orientation y="0.619"/>
    </Entity>
    <Entity uid="283631047">
      <Template>cave/brazier</Template>
      <Position x="41.20" z="73.60"/>
      <Orientation y="3.857"/>
    </Entity>
    <Entity uid="283903636">
      <Template>cave/standing_torch</Template>
      <Position x="70.60" z="35.10"/>
      <Orientation y="3.446"/>
    </Entity>
    <Entity uid="284068926">
      <Template>cave/standing_torch</Template>
      <Position x="59.60" z="25.00"/>
      <Orientation y="3.805"/>
    </Entity>
    <Entity uid="284855499">
      <Template>nature/pebbles</Template>
      <Position x="38.05" z="22.95" scale="0.99"/>
      <Orientation y="4.021"/>
    </Entity>
    <Entity uid="285500087">
      <Template>nature/pebbles</Template>
      <Position x="65.27" z="51.83" scale="1.01"/>
      <Orientation y="3.386"/>
    </Entity>
    <Entity uid="285988204">
      <Template>cave/glowcaps</Template>
      <Position x="49.38" z="61.71" scale="1.37"/>
      <Orientation y="6.265"/>
    </Entity>
    <Entity uid="286169269">
      <Template>cave/rope_rail</Template>
      <Position x="50.20" z="9.25" scale="1.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="287202454">
      <Template>nature/pebbles</Template>
      <Position x="54.53" z="16.64" scale="0.89"/>
      <Orientation y="5.282"/>
    </Entity>
    <Entity uid="287944543">
      <Template>cave/glowcaps</Template>
      <Position x="28.58" z="66.59" scale="1.02"/>
      <Orientation y="4.799"/>
    </Entity>
    <Entity uid="288402669">
      <Template>cave/pedestal</Template>
      <Position x="31.50" z="65.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="289034995">
      <Template>nature/pebbles</Template>
      <Position x="35.01" z="74.27" scale="0.91"/>
      <Orientation y="6.073"/>
    </Entity>
    <Entity uid="292665880">
      <Template>nature/pebbles</Template>
      <Position x="70.44" z="34.10" scale="1.11"/>
      <Orientation y="1.426"/>
    </Entity>
    <Entity uid="292936128">
      <Template>cave/rock_wall</Template>
      <Position x="4.50" z="33.75" height="-0.20" scale="1.15"/>
      <Orientation y="1.103"/>
    </Entity>
    <Entity uid="294444952">
      <Template>cave/stalagmites</Template>
      <Position x="70.11" z="61.17" scale="0.80"/>
      <Orientation y="0.725"/>
    </Entity>
    <Entity uid="295224988">
      <Template>nature/pebbles</Template>
      <Position x="11.73" z="11.85" scale="1.04"/>
      <Orientation y="1.624"/>
    </Entity>
    <Entity uid="295503612">
      <Template>nature/pebbles</Template>
      <Position x="10.85" z="59.49" scale="0.85"/>
      <Orientation y="3.141"/>
    </Entity>
    <Entity uid="296393763">
      <Template>cave/glowcaps</Template>
      <Position x="59.25" z="61.56" scale="0.76"/>
      <Orientation y="4.723"/>
    </Entity>
    <Entity uid="297158040">
      <Template>cave/stalagmites</Template>
      <Position x="12.30" z="11.50" scale="0.88"/>
      <Orientation y="1.887"/>
    </Entity>
    <Entity uid="298565148">
      <Template>cave/rubble</Template>
      <Position x="38.73" z="30.66" scale="0.98"/>
      <Orientation y="2.457"/>
    </Entity>
    <Entity uid="298674365">
      <Template>cave/glowcaps</Template>
      <Position x="48.96" z="61.87" scale="0.88"/>
      <Orientation y="6.026"/>
    </Entity>
    <Entity uid="301421917">
      <Template>cave/pillar</Template>
      <Position x="44.40" z="74.43"/>
      <Orientation y="0.436"/>
    </Entity>
    <Entity uid="302204589">
      <Template>nature/pebbles</Template>
      <Position x="36.25" z="74.20" scale="0.96"/>
      <Orientation y="6.017"/>
    </Entity>
    <Entity uid="303680481">
      <Template>cave/stalagmites</Template>
      <Position x="72.08" z="30.15" scale="0.99"/>
      <Orientation y="3.683"/>
    </Entity>
    <Entity uid="309713126">
      <Template>cave/glowcaps</Template>
      <Position x="21.37" z="46.89" scale="1.24"/>
      <Orientation y="0.005"/>
    </Entity>
    <Entity uid="314156133">
      <Template>cave/glowcaps</Template>
      <Position x="65.25" z="51.52" scale="1.17"/>
      <Orientation y="1.775"/>
    </Entity>
    <Entity uid="314443070">
      <Template>cave/great_glowcaps</Template>
      <Position x="64.40" z="52.50"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="314937567">
      <Template>cave/glowcaps</Template>
      <Position x="75.04" z="52.40" scale="0.89"/>
      <Orientation y="0.997"/>
    </Entity>
    <Entity uid="314961210">
      <Template>things/pot</Template>
      <Position x="12.60" z="59.00"/>
      <Orientation y="2.443"/>
    </Entity>
    <Entity uid="315476659">
      <Template>cave/rock_wall</Template>
      <Position x="38.00" z="37.25" height="-0.20" scale="1.06"/>
      <Orientation y="3.550"/>
    </Entity>
    <Entity uid="315564214">
      <Template>foes/slime</Template>
      <Position x="20.00" z="37.50"/>
      <Orientation y="3.142"/>
      <Components>
        <Foe>
          <Encounter>Slimes</Encounter>
        </Foe>
      </Components>
    </Entity>
    <Entity uid="315688595" name="CampFire">
      <Template>logic/marker</Template>
      <Position x="74.20" z="21.40"/>
      <Orientation y="4.451"/>
    </Entity>
    <Entity uid="315866689">
      <Template>cave/glowcaps</Template>
      <Position x="30.40" z="67.39" scale="1.19"/>
      <Orientation y="3.445"/>
    </Entity>
    <Entity uid="316726566">
      <Template>cave/rock_wall</Template>
      <Position x="20.75" z="13.50" height="-0.20" scale="1.33"/>
      <Orientation y="4.775"/>
    </Entity>
    <Entity uid="316777267">
      <Template>nature/pebbles</Template>
      <Position x="37.19" z="30.08" scale="1.12"/>
      <Orientation y="6.264"/>
    </Entity>
    <Entity uid="317148741">
      <Template>cave/glowcaps</Template>
      <Position x="11.68" z="35.73" scale="1.05"/>
      <Orientation y="4.559"/>
    </Entity>
    <Entity uid="317533009">
      <Template>nature/pebbles</Template>
      <Position x="55.69" z="67.43" scale="0.92"/>
      <Orientation y="1.629"/>
    </Entity>
    <Entity uid="317670818">
      <Template>nature/pebbles</Template>
      <Position x="65.69" z="27.89" scale="0.85"/>
      <Orientation y="0.859"/>
    </Entity>
    <Entity uid="320296772">
      <Template>cave/rock_wall</Template>
      <Position x="10.25" z="3.50" height="-0.20" scale="1.32"/>
      <Orientation y="0.170"/>
    </Entity>
    <Entity uid="321640752">
      <Template>cave/rubble</Template>
      <Position x="74.97" z="12.65" scale="1.09"/>
      <Orientation y="3.119"/>
    </Entity>
    <Entity uid="321706979">
      <Template>cave/stalagmites</Template>
      <Position x="21.47" z="24.33" scale="0.93"/>
      <Orientation y="3.738"/>
    </Entity>
    <Entity uid="321831657">
      <Template>cave/stalagmites</Template>
      <Position x="78.18" z="19.45" scale="1.13"/>
      <Orientation y="2.625"/>
    </Entity>
    <Entity uid="325513667">
      <Template>cave/rock_wall</Template>
      <Position x="59.75" z="8.50" height="-0.20" scale="1.29"/>
      <Orientation y="0.786"/>
    </Entity>
    <Entity uid="325901698" name="Rook">
      <Template>foes/rook</Template>
      <Position x="66.91" z="21.15"/>
      <Orientation y="4.451"/>
      <Components>
        <Foe>
          <Encounter>Camp</Encounter>
        </Foe>
      </Components>
    </Entity>
    <Entity uid="327880110">
      <Template>nature/pebbles</Template>
      <Position x="10.61" z="32.76" scale="1.05"/>
      <Orientation y="3.834"/>
    </Entity>
    <Entity uid="328072777">
      <Template>cave/glowcaps</Template>
      <Position x="38.38" z="20.89" scale="1.41"/>
      <Orientation y="5.057"/>
    </Entity>
    <Entity uid="328143362">
      <Template>cave/stalagmites</Template>
      <Position x="30.62" z="72.61" scale="0.71"/>
      <Orientation y="0.027"/>
    </Entity>
    <Entity uid="329054351">
      <Template>nature/pebbles</Template>
      <Position x="14.66" z="27.19" scale="0.91"/>
      <Orientation y="6.195"/>
    </Entity>
    <Entity uid="329060392">
      <Template>logic/camera_hint</Template>
      <Position x="15.00" z="13.50"/>
      <Orientation y="0.175"/>
      <Components>
        <CameraHint>
          <Radius>200</Radius>
          <Distance>7</Distance>
          <Pitch>27</Pitch>
        </CameraHint>
      </Components>
    </Entity>
    <Entity uid="330028882">
      <Template>cave/glowcaps</Template>
      <Position x="17.96" z="6.64" scale="0.77"/>
      <Orientation y="3.310"/>
    </Entity>
    <Entity uid="330385135">
      <Template>nature/pebbles</Template>
      <Position x="14.76" z="19.23" scale="0.98"/>
      <Orientation y="4.961"/>
    </Entity>
    <Entity uid="333647752">
      <Template>nature/pebbles</Template>
      <Position x="30.73" z="68.36" scale="1.15"/>
      <Orientation y="5.883"/>
    </Entity>
    <Entity uid="335063867">
      <Template>cave/rock_wall</Template>
      <Position x="42.00" z="7.50" height="-0.20" scale="1.00"/>
      <Orientation y="1.790"/>
    </Entity>
    <Entity uid="335125276">
      <Template>nature/pebbles</Template>
      <Position x="11.71" z="27.69" scale="1.01"/>
      <Orientation y="2.205"/>
    </Entity>
    <Entity uid="335437479">
      <Template>cave/rock_wall</Template>
      <Position x="25.25" z="45.75" height="-0.20" scale="1.23"/>
      <Orientation y="3.207"/>
    </Entity>
    <Entity uid="336598759">
      <Template>cave/rock_wall</Template>
      <Position x="50.00" z="29.25" height="-0.20" scale="1.18"/>
      <Orientation y="4.615"/>
    </Entity>
    <Entity uid="336628227">
      <Template>logic/trigger</Template>
      <Position x="66.91" z="21.15"/>
      <Orientation y="1.309"/>
      <Components>
        <TriggerRegion>
          <Radius>3.5</Radius>
          <Class>Hero</Class>
        </TriggerRegion>
        <Connections>
          <Challenge on="Entered" target="Rook" call="Talk" once="true"/>
        </Connections>
      </Components>
    </Entity>
    <Entity uid="336854524">
      <Template>cave/stalagmites</Template>
      <Position x="52.11" z="60.91" scale="0.96"/>
      <Orientation y="1.720"/>
    </Entity>
    <Entity uid="340481616">
      <Template>cave/great_glowcaps</Template>
      <Position x="20.60" z="21.00"/>
      <Orientation y="6.169"/>
    </Entity>
    <Entity uid="341575416">
      <Template>cave/rock_wall</Template>
      <Position x="22.25" z="16.00" height="-0.20" scale="1.24"/>
      <Orientation y="4.898"/>
    </Entity>
    <Entity uid="342066699">
      <Template>cave/rock_wall</Template>
      <Position x="48.00" z="4.50" height="-0.20" scale="1.28"/>
      <Orientation y="-0.335"/>
    </Entity>
    <Entity uid="343696101">
      <Template>cave/stalagmites</Template>
      <Position x="31.82" z="22.45" scale="1.16"/>
      <Orientation y="0.338"/>
    </Entity>
    <Entity uid="344860671">
      <Template>cave/rock_wall</Template>
      <Position x="50.75" z="26.25" height="-0.20" scale="1.28"/>
      <Orientation y="3.678"/>
    </Entity>
    <Entity uid="344878496">
      <Template>nature/pebbles</Template>
      <Position x="10.51" z="53.62" scale="1.09"/>
      <Orientation y="3.240"/>
    </Entity>
    <Entity uid="345023347">
      <Template>cave/rock_wall</Template>
      <Position x="57.00" z="29.00" height="-0.20" scale="1.15"/>
      <Orientation y="2.622"/>
    </Entity>
    <Entity uid="345160928">
      <Template>nature/pebbles</Template>
      <Position x="37.96" z="21.80" scale="0.93"/>
      <Orientation y="2.960"/>
    </Entity>
    <Entity uid="346293541">
      <Template>cave/rope_rail</Template>
      <Position x="50.20" z="23.85" scale="1.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="346815199">
      <Template>cave/glowcaps</Template>
      <Position x="66.27" z="56.56" scale="0.94"/>
      <Orientation y="1.030"/>
    </Entity>
    <Entity uid="347527330">
      <Template>cave/rock_wall</Template>
      <Position x="9.75" z="12.50" height="-0.20" scale="1.06"/>
      <Orientation y="1.716"/>
    </Entity>
    <Entity uid="350000535">
      <Template>cave/glowcaps</Template>
      <Position x="32.41" z="73.53" scale="1.37"/>
      <Orientation y="5.976"/>
    </Entity>
    <Entity uid="350311125">
      <Template>cave/rock_wall</Template>
      <Position x="42.25" z="79.75" height="-0.20" scale="1.05"/>
      <Orientation y="3.523"/>
    </Entity>
    <Entity uid="350550270">
      <Template>cave/rock_wall</Template>
      <Position x="74.25" z="8.50" height="-0.20" scale="1.00"/>
      <Orientation y="5.223"/>
    </Entity>
    <Entity uid="350773185">
      <Template>cave/glowcaps</Template>
      <Position x="14.92" z="55.53" scale="1.12"/>
      <Orientation y="3.579"/>
    </Entity>
    <Entity uid="351048051">
      <Template>cave/crystals</Template>
      <Position x="29.50" z="34.20"/>
      <Orientation y="0.131"/>
    </Entity>
    <Entity uid="351175048">
      <Template>cave/glowcaps</Template>
      <Position x="70.68" z="31.62" scale="0.75"/>
      <Orientation y="1.031"/>
    </Entity>
    <Entity uid="351404340">
      <Template>cave/rock_wall</Template>
      <Position x="57.25" z="59.25" height="-0.20" scale="0.98"/>
      <Orientation y="0.636"/>
    </Entity>
    <Entity uid="351897976">
      <Template>cave/glowcaps</Template>
      <Position x="27.43" z="31.29" scale="1.24"/>
      <Orientation y="3.567"/>
    </Entity>
    <Entity uid="351985334">
      <Template>cave/rock_wall</Template>
      <Position x="50.00" z="53.75" height="-0.20" scale="1.24"/>
      <Orientation y="6.019"/>
    </Entity>
    <Entity uid="354618375">
      <Template>cave/rock_wall</Template>
      <Position x="73.00" z="61.00" height="-0.20" scale="0.95"/>
      <Orientation y="4.260"/>
    </Entity>
    <Entity uid="354782147">
      <Template>cave/stalagmites</Template>
      <Position x="33.57" z="73.93" scale="1.00"/>
      <Orientation y="5.994"/>
    </Entity>
    <Entity uid="355614963">
      <Template>cave/glowcaps</Template>
      <Position x="35.39" z="36.22" scale="1.28"/>
      <Orientation y="4.501"/>
    </Entity>
    <Entity uid="356058652">
      <Template>cave/glowcaps</Template>
      <Position x="19.15" z="51.15" scale="1.22"/>
      <Orientation y="0.116"/>
    </Entity>
    <Entity uid="356670458">
      <Template>nature/pebbles</Template>
      <Position x="57.26" z="15.56" scale="0.87"/>
      <Orientation y="6.201"/>
    </Entity>
    <Entity uid="357575741">
      <Template>nature/pebbles</Template>
      <Position x="70.46" z="15.80" scale="0.90"/>
      <Orientation y="3.836"/>
    </Entity>
    <Entity uid="358036922">
      <Template>cave/glowcaps</Template>
      <Position x="45.99" z="53.22" scale="1.00"/>
      <Orientation y="3.461"/>
    </Entity>
    <Entity uid="359429118">
      <Template>cave/stalagmites</Template>
      <Position x="70.38" z="30.53" scale="0.84"/>
      <Orientation y="1.302"/>
    </Entity>
    <Entity uid="359535933">
      <Template>cave/standing_torch</Template>
      <Position x="65.40" z="35.10"/>
      <Orientation y="3.756"/>
    </Entity>
    <Entity uid="361663496">
      <Template>cave/glowcaps</Template>
      <Position x="29.61" z="68.45" scale="0.83"/>
      <Orientation y="0.680"/>
    </Entity>
    <Entity uid="361987120" name="WayOut">
      <Template>logic/door</Template>
      <Position x="15.00" z="6.80"/>
      <Orientation y="3.142"/>
      <Components>
        <Usable>
          <Verb>leave</Verb>
          <Reach>1.4</Reach>
        </Usable>
        <Teleport>
          <Destination>FromCave</Destination>
          <Map>village.xml</Map>
        </Teleport>
      </Components>
    </Entity>
    <Entity uid="363534479">
      <Template>cave/glowcaps</Template>
      <Position x="57.27" z="22.14" scale="1.30"/>
      <Orientation y="6.033"/>
    </Entity>
    <Entity uid="363846475">
      <Template>cave/rubble</Template>
      <Position x="32.62" z="28.14" scale="1.22"/>
      <Orientation y="2.059"/>
    </Entity>
    <Entity uid="363926399">
      <Template>cave/glowcaps</Template>
      <Position x="72.21" z="58.07" scale="0.76"/>
      <Orientation y="0.014"/>
    </Entity>
    <Entity uid="365037588">
      <Template>cave/rock_wall</Template>
      <Position x="73.25" z="37.50" height="-0.20" scale="1.20"/>
      <Orientation y="4.651"/>
    </Entity>
    <Entity uid="365672291" name="Spring">
      <Template>logic/sight</Template>
      <Position x="70.70" z="53.51"/>
      <Orientation y="1.134"/>
      <Components>
        <Identity>
          <GenericName>Spring</GenericName>
        </Identity>
        <Speaker>
          <Dialogue>shrine.xml</Dialogue>
        </Speaker>
        <Shrine/>
      </Components>
    </Entity>
    <Entity uid="367200053" name="Pot3">
      <Template>logic/marker</Template>
      <Position x="13.80" z="58.60"/>
      <Orientation y="2.443"/>
    </Entity>
    <Entity uid="368270164">
      <Template>nature/pebbles</Template>
      <Position x="41.62" z="55.49" scale="0.90"/>
      <Orientation y="4.825"/>
    </Entity>
    <Entity uid="369177595">
      <Template>cave/glowcaps</Template>
      <Position x="74.80" z="23.25" scale="1.45"/>
      <Orientation y="5.351"/>
    </Entity>
    <Entity uid="369763215">
      <Template>cave/glowcaps</Template>
      <Position x="56.37" z="62.23" scale="0.79"/>
      <Orientation y="3.925"/>
    </Entity>
    <Entity uid="370147824">
      <Template>cave/glowcaps</Template>
      <Position x="36.11" z="76.16" scale="0.94"/>
      <Orientation y="6.039"/>
    </Entity>
    <Entity uid="370755510">
      <Template>cave/crystals</Template>
      <Position x="67.60" z="65.00"/>
      <Orientation y="3.840"/>
    </Entity>
    <Entity uid="371346003">
      <Template>cave/rock_wall</Template>
      <Position x="23.75" z="21.75" height="-0.20" scale="0.97"/>
      <Orientation y="4.451"/>
    </Entity>
    <Entity uid="372953307">
      <Template>foes/slime</Template>
      <Position x="22.00" z="37.50"/>
      <Orientation y="3.142"/>
      <Components>
        <Foe>
          <Encounter>Slimes</Encounter>
        </Foe>
      </Components>
    </Entity>
    <Entity uid="374621466">
      <Template>nature/pebbles</Template>
      <Position x="21.16" z="25.47" scale="0.89"/>
      <Orientation y="2.021"/>
    </Entity>
    <Entity uid="375935808">
      <Template>cave/rubble</Template>
      <Position x="10.14" z="33.25" scale="1.07"/>
      <Orientation y="4.646"/>
    </Entity>
    <Entity uid="377421730">
      <Template>cave/glowcaps</Template>
      <Position x="34.30" z="72.92" scale="1.24"/>
      <Orientation y="1.062"/>
    </Entity>
    <Entity uid="377625521">
      <Template>cave/stalagmites</Template>
      <Position x="39.15" z="53.24" scale="0.79"/>
      <Orientation y="5.588"/>
    </Entity>
    <Entity uid="380222269">
      <Template>cave/rock_wall</Template>
      <Position x="76.50" z="29.50" height="-0.20" scale="1.30"/>
      <Orientation y="4.307"/>
    </Entity>
    <Entity uid="380850851">
      <Template>nature/pebbles</Template>
      <Position x="64.59" z="27.56" scale="0.96"/>
      <Orientation y="5.018"/>
    </Entity>
    <Entity uid="381187507">
      <Template>cave/rock_wall</Template>
      <Position x="69.50" z="66.00" height="-0.20" scale="1.19"/>
      <Orientation y="3.888"/>
    </Entity>
    <Entity uid="382489113">
      <Template>cave/glowcaps</Template>
      <Position x="71.28" z="50.88" scale="0.98"/>
      <Orientation y="2.168"/>
    </Entity>
    <Entity uid="382665804">
      <Template>cave/stalagmites</Template>
      <Position x="18.37" z="8.39" scale="0.86"/>
      <Orientation y="6.045"/>
    </Entity>
    <Entity uid="383825414">
      <Template>cave/stalagmites</Template>
      <Position x="38.28" z="29.67" scale="1.08"/>
      <Orientation y="0.867"/>
    </Entity>
    <Entity uid="384161954">
      <Template>nature/pebbles</Template>
      <Position x="23.91" z="41.74" scale="0.95"/>
      <Orientation y="5.683"/>
    </Entity>
    <Entity uid="385229563">
      <Template>cave/rock_wall</Template>
      <Position x="77.00" z="52.75" height="-0.20" scale="1.07"/>
      <Orientation y="4.622"/>
    </Entity>
    <Entity uid="385636528">
      <Template>cave/glowcaps</Template>
      <Position x="72.47" z="48.38" scale="1.36"/>
      <Orientation y="2.235"/>
    </Entity>
    <Entity uid="386768459">
      <Template>cave/rubble</Template>
      <Position x="14.61" z="42.85" scale="1.14"/>
      <Orientation y="4.744"/>
    </Entity>
    <Entity uid="387085255">
      <Template>cave/rock_wall</Template>
      <Position x="34.50" z="79.00" height="-0.20" scale="1.35"/>
      <Orientation y="3.256"/>
    </Entity>
    <Entity uid="390155656">
      <Template>cave/glowcaps</Template>
      <Position x="70.64" z="46.58" scale="0.78"/>
      <Orientation y="5.735"/>
    </Entity>
    <Entity uid="390861429">
      <Template>cave/glowcaps</Template>
      <Position x="58.24" z="61.35" scale="0.92"/>
      <Orientation y="4.847"/>
    </Entity>
    <Entity uid="391328329">
      <Template>cave/rock_wall</Template>
      <Position x="80.50" z="18.50" height="-0.20" scale="1.09"/>
      <Orientation y="4.902"/>
    </Entity>
    <Entity uid="393063382">
      <Template>cave/glowcaps</Template>
      <Position x="16.22" z="55.07" scale="1.19"/>
      <Orientation y="3.664"/>
    </Entity>
    <Entity uid="394190906">
      <Template>cave/stalagmites</Template>
      <Position x="13.57" z="28.55" scale="0.80"/>
      <Orientation y="2.628"/>
    </Entity>
    <Entity uid="394871482">
      <Template>cave/tent</Template>
      <Position x="75.60" z="16.40"/>
      <Orientation y="5.212"/>
    </Entity>
    <Entity uid="395613829">
      <Template>cave/rock_wall</Template>
      <Position x="78.50" z="27.25" height="-0.20" scale="1.28"/>
      <Orientation y="3.766"/>
    </Entity>
    <Entity uid="396156364" name="Entrance">
      <Template>logic/marker</Template>
      <Position x="15.00" z="13.50"/>
      <Orientation y="0.175"/>
    </Entity>
    <Entity uid="396473658">
      <Template>nature/pebbles</Template>
      <Position x="52.93" z="66.98" scale="0.93"/>
      <Orientation y="4.504"/>
    </Entity>
    <Entity uid="399105926">
      <Template>nature/pebbles</Template>
      <Position x="73.09" z="10.59" scale="0.99"/>
      <Orientation y="4.213"/>
    </Entity>
    <Entity uid="399336881">
      <Template>cave/glowcaps</Template>
      <Position x="20.80" z="21.77" scale="1.33"/>
      <Orientation y="0.027"/>
    </Entity>
    <Entity uid="399364065">
      <Template>cave/rock_wall</Template>
      <Position x="32.50" z="52.00" height="-0.20" scale="1.09"/>
      <Orientation y="0.097"/>
    </Entity>
    <Entity uid="400652686">
      <Template>cave/rock_wall</Template>
      <Position x="18.50" z="56.00" height="-0.20" scale="1.11"/>
      <Orientation y="4.622"/>
    </Entity>
    <Entity uid="401341201">
      <Template>cave/stalagmites</Template>
      <Position x="13.33" z="15.42" scale="0.87"/>
      <Orientation y="1.445"/>
    </Entity>
    <Entity uid="402660939">
      <Template>cave/stalagmites</Template>
      <Position x="10.54" z="29.00" scale="0.97"/>
      <Orientation y="2.101"/>
    </Entity>
    <Entity uid="403594893">
      <Template>cave/rock_wall</Template>
      <Position x="54.25" z="70.25" height="-0.20" scale="1.18"/>
      <Orientation y="2.952"/>
    </Entity>
    <Entity uid="404132849">
      <Template>cave/glowcaps</Template>
      <Position x="53.16" z="16.54" scale="1.23"/>
      <Orientation y="0.381"/>
    </Entity>
    <Entity uid="404244925">
      <Template>cave/stalagmites</Template>
      <Position x="18.47" z="14.35" scale="0.90"/>
      <Orientation y="0.259"/>
    </Entity>
    <Entity uid="404900582">
      <Template>nature/pebbles</Template>
      <Position x="64.89" z="9.31" scale="1.11"/>
      <Orientation y="3.409"/>
    </Entity>
    <Entity uid="408794717">
      <Template>cave/glowcaps</Template>
      <Position x="17.85" z="13.54" scale="1.08"/>
      <Orientation y="5.901"/>
    </Entity>
    <Entity uid="409535970">
      <Template>cave/glowcaps</Template>
      <Position x="15.37" z="58.94" scale="0.70"/>
      <Orientation y="2.887"/>
    </Entity>
    <Entity uid="410813875">
      <Template>cave/rock_wall</Template>
      <Position x="27.75" z="44.00" height="-0.20" scale="1.12"/>
      <Orientation y="3.924"/>
    </Entity>
    <Entity uid="412163042">
      <Template>cave/glowcaps</Template>
      <Position x="18.96" z="49.90" scale="0.90"/>
      <Orientation y="4.090"/>
    </Entity>
    <Entity uid="412405283">
      <Template>cave/glowcaps</Template>
      <Position x="37.33" z="33.91" scale="1.45"/>
      <Orientation y="2.988"/>
    </Entity>
    <Entity uid="412567287">
      <Template>nature/pebbles</Template>
      <Position x="64.33" z="60.16" scale="1.07"/>
      <Orientation y="4.804"/>
    </Entity>
    <Entity uid="413071262">
      <Template>cave/stalagmites</Template>
      <Position x="15.13" z="26.66" scale="0.92"/>
      <Orientation y="6.251"/>
    </Entity>
    <Entity uid="413213465">
      <Template>cave/glowcaps</Template>
      <Position x="61.56" z="66.83" scale="1.03"/>
      <Orientation y="5.942"/>
    </Entity>
    <Entity uid="413903900">
      <Template>cave/rock_wall</Template>
      <Position x="7.00" z="31.75" height="-0.20" scale="1.16"/>
      <Orientation y="1.077"/>
    </Entity>
    <Entity uid="414534148">
      <Template>cave/glowcaps</Template>
      <Position x="72.10" z="56.35" scale="1.03"/>
      <Orientation y="2.204"/>
    </Entity>
    <Entity uid="415596789">
      <Template>cave/glowcaps</Template>
      <Position x="57.32" z="14.70" scale="1.24"/>
      <Orientation y="4.556"/>
    </Entity>
    <Entity uid="415663313">
      <Template>cave/rubble</Template>
      <Position x="53.75" z="16.54" scale="0.96"/>
      <Orientation y="6.155"/>
    </Entity>
    <Entity uid="416178405">
      <Template>cave/rock_wall</Template>
      <Position x="35.25" z="50.75" height="-0.20" scale="1.07"/>
      <Orientation y="0.458"/>
    </Entity>
    <Entity uid="416196154">
      <Template>cave/glowcaps</Template>
      <Position x="31.66" z="21.65" scale="1.21"/>
      <Orientation y="4.200"/>
    </Entity>
    <Entity uid="416676493">
      <Template>cave/glowcaps</Template>
      <Position x="12.07" z="60.62" scale="0.76"/>
      <Orientation y="3.369"/>
    </Entity>
    <Entity uid="416727541">
      <Template>cave/rubble</Template>
      <Position x="32.31" z="54.39" scale="1.14"/>
      <Orientation y="3.947"/>
    </Entity>
    <Entity uid="417144246">
      <Template>cave/stalagmites</Template>
      <Position x="15.56" z="24.44" scale="1.06"/>
      <Orientation y="5.690"/>
    </Entity>
    <Entity uid="417274150">
      <Template>cave/rock_wall</Template>
      <Position x="47.50" z="52.00" height="-0.20" scale="1.19"/>
      <Orientation y="6.044"/>
    </Entity>
    <Entity uid="418206207">
      <Template>cave/glowcaps</Template>
      <Position x="14.21" z="26.40" scale="1.02"/>
      <Orientation y="3.919"/>
    </Entity>
    <Entity uid="418337631">
      <Template>cave/stalagmites</Template>
      <Position x="28.81" z="68.08" scale="0.89"/>
      <Orientation y="4.379"/>
    </Entity>
    <Entity uid="418679558">
      <Template>cave/glowcaps</Template>
      <Position x="11.32" z="52.25" scale="1.33"/>
      <Orientation y="2.472"/>
    </Entity>
    <Entity uid="419053091">
      <Template>foes/slime</Template>
      <Position x="18.00" z="37.50"/>
      <Orientation y="3.142"/>
      <Components>
        <Foe>
          <Encounter>Slimes</Encounter>
        </Foe>
      </Components>
    </Entity>
    <Entity uid="419077233">
      <Template>cave/rock_wall</Template>
      <Position x="52.00" z="56.00" height="-0.20" scale="1.30"/>
      <Orientation y="4.941"/>
    </Entity>
    <Entity uid="419350594">
      <Template>cave/rubble</Template>
      <Position x="31.78" z="30.99" scale="1.02"/>
      <Orientation y="5.070"/>
    </Entity>
    <Entity uid="422667777">
      <Template>nature/pebbles</Template>
      <Position x="71.47" z="50.63" scale="1.00"/>
      <Orientation y="3.479"/>
    </Entity>
    <Entity uid="423107081">
      <Template>cave/rubble</Template>
      <Position x="57.17" z="67.06" scale="0.93"/>
      <Orientation y="5.093"/>
    </Entity>
    <Entity uid="423421148">
      <Template>nature/pebbles</Template>
      <Position x="32.20" z="59.51" scale="0.89"/>
      <Orientation y="3.453"/>
    </Entity>
    <Entity uid="423583913">
      <Template>nature/pebbles</Template>
      <Position x="15.19" z="43.03" scale="1.01"/>
      <Orientation y="2.347"/>
    </Entity>
    <Entity uid="424317003">
      <Template>props/campfire</Template>
      <Position x="72.50" z="21.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="427114535">
      <Template>cave/rock_wall</Template>
      <Position x="25.25" z="24.25" height="-0.20" scale="1.32"/>
      <Orientation y="6.075"/>
    </Entity>
    <Entity uid="428173471">
      <Template>cave/glowcaps</Template>
      <Position x="37.87" z="22.30" scale="0.97"/>
      <Orientation y="0.583"/>
    </Entity>
    <Entity uid="430514484">
      <Template>cave/rock_wall</Template>
      <Position x="28.25" z="26.50" height="-0.20" scale="0.99"/>
      <Orientation y="4.967"/>
    </Entity>
    <Entity uid="431561033">
      <Template>nature/pebbles</Template>
      <Position x="50.90" z="71.59" scale="0.92"/>
      <Orientation y="0.423"/>
    </Entity>
    <Entity uid="431797679">
      <Template>cave/rock_wall</Template>
      <Position x="29.75" z="20.75" height="-0.20" scale="0.96"/>
      <Orientation y="1.178"/>
    </Entity>
    <Entity uid="431845066">
      <Template>cave/rock_wall</Template>
      <Position x="9.75" z="62.25" height="-0.20" scale="1.08"/>
      <Orientation y="3.220"/>
    </Entity>
    <Entity uid="432293349">
      <Template>cave/rubble</Template>
      <Position x="39.97" z="21.28" scale="0.87"/>
      <Orientation y="2.018"/>
    </Entity>
    <Entity uid="434241267">
      <Template>cave/rock_wall</Template>
      <Position x="9.50" z="9.50" height="-0.20" scale="1.21"/>
      <Orientation y="1.916"/>
    </Entity>
    <Entity uid="434346050">
      <Template>cave/stalagmites</Template>
      <Position x="57.72" z="26.51" scale="0.81"/>
      <Orientation y="3.596"/>
    </Entity>
    <Entity uid="434392305">
      <Template>cave/rock_wall</Template>
      <Position x="51.00" z="75.25" height="-0.20" scale="1.18"/>
      <Orientation y="3.754"/>
    </Entity>
    <Entity uid="434656845">
      <Template>cave/rock_wall</Template>
      <Position x="65.50" z="6.50" height="-0.20" scale="0.95"/>
      <Orientation y="0.043"/>
    </Entity>
    <Entity uid="434697514">
      <Template>cave/glowcaps</Template>
      <Position x="72.81" z="52.34" scale="0.93"/>
      <Orientation y="1.933"/>
    </Entity>
    <Entity uid="437123989">
      <Template>nature/pebbles</Template>
      <Position x="72.36" z="50.29" scale="0.92"/>
      <Orientation y="4.900"/>
    </Entity>
    <Entity uid="438189673">
      <Template>cave/rock_wall</Template>
      <Position x="62.50" z="7.25" height="-0.20" scale="1.28"/>
      <Orientation y="-0.082"/>
    </Entity>
    <Entity uid="438450990">
      <Template>nature/pebbles</Template>
      <Position x="43.22" z="54.42" scale="1.01"/>
      <Orientation y="3.831"/>
    </Entity>
    <Entity uid="438535669">
      <Template>cave/glowcaps</Template>
      <Position x="28.07" z="63.82" scale="1.48"/>
      <Orientation y="5.316"/>
    </Entity>
    <Entity uid="438979433">
      <Template>nature/pebbles</Template>
      <Position x="44.68" z="53.24" scale="0.86"/>
      <Orientation y="4.007"/>
    </Entity>
    <Entity uid="439221282">
      <Template>cave/rock_wall</Template>
      <Position x="39.50" z="34.75" height="-0.20" scale="1.16"/>
      <Orientation y="4.388"/>
    </Entity>
    <Entity uid="439657973">
      <Template>cave/rubble</Template>
      <Position x="9.35" z="34.52" scale="1.08"/>
      <Orientation y="5.129"/>
    </Entity>
    <Entity uid="441535198">
      <Template>cave/stalagmites</Template>
      <Position x="9.61" z="60.07" scale="1.21"/>
      <Orientation y="4.939"/>
    </Entity>
    <Entity uid="442331941">
      <Template>foes/bandit</Template>
      <Position x="69.13" z="19.46"/>
      <Orientation y="4.451"/>
      <Components>
        <Foe>
          <Encounter>Camp</Encounter>
        </Foe>
      </Components>
    </Entity>
    <Entity uid="442541524">
      <Template>cave/glowcaps</Template>
      <Position x="64.56" z="30.85" scale="1.41"/>
      <Orientation y="3.947"/>
    </Entity>
    <Entity uid="442938492">
      <Template>cave/rock_wall</Template>
      <Position x="61.00" z="52.75" height="-0.20" scale="1.12"/>
      <Orientation y="1.795"/>
    </Entity>
    <Entity uid="444246953">
      <Template>cave/rope_rail</Template>
      <Position x="50.20" z="12.15" scale="1.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="446292792">
      <Template>cave/rubble</Template>
      <Position x="12.25" z="26.99" scale="1.24"/>
      <Orientation y="3.518"/>
    </Entity>
    <Entity uid="446558242">
      <Template>cave/rock_wall</Template>
      <Position x="78.50" z="12.75" height="-0.20" scale="1.17"/>
      <Orientation y="5.304"/>
    </Entity>
    <Entity uid="448201438">
      <Template>cave/rock_wall</Template>
      <Position x="7.25" z="60.50" height="-0.20" scale="1.29"/>
      <Orientation y="1.878"/>
    </Entity>
    <Entity uid="449381714">
      <Template>cave/rock_wall</Template>
      <Position x="79.75" z="15.50" height="-0.20" scale="1.09"/>
      <Orientation y="5.236"/>
    </Entity>
    <Entity uid="449855082">
      <Template>cave/stalagmites</Template>
      <Position x="57.80" z="25.37" scale="1.05"/>
      <Orientation y="4.872"/>
    </Entity>
    <Entity uid="450005346">
      <Template>cave/stalagmites</Template>
      <Position x="29.68" z="59.31" scale="0.87"/>
      <Orientation y="5.687"/>
    </Entity>
    <Entity uid="453007493">
      <Template>cave/glowcaps</Template>
      <Position x="11.60" z="35.34" scale="0.75"/>
      <Orientation y="1.614"/>
    </Entity>
    <Entity uid="454126443">
      <Template>nature/pebbles</Template>
      <Position x="36.19" z="75.48" scale="1.11"/>
      <Orientation y="2.511"/>
    </Entity>
    <Entity uid="454257913">
      <Template>cave/glowcaps</Template>
      <Position x="35.13" z="54.89" scale="0.85"/>
      <Orientation y="2.794"/>
    </Entity>
    <Entity uid="454419450">
      <Template>cave/glowcaps</Template>
      <Position x="71.50" z="50.39" scale="1.32"/>
      <Orientation y="0.461"/>
    </Entity>
    <Entity uid="454558307">
      <Template>cave/glowcaps</Template>
      <Position x="9.60" z="54.17" scale="1.06"/>
      <Orientation y="4.275"/>
    </Entity>
    <Entity uid="454654073">
      <Template>nature/pebbles</Template>
      <Position x="66.13" z="12.46" scale="1.02"/>
      <Orientation y="4.715"/>
    </Entity>
    <Entity uid="455172428">
      <Template>cave/rock_wall</Template>
      <Position x="11.25" z="18.50" height="-0.20" scale="1.14"/>
      <Orientation y="1.836"/>
    </Entity>
    <Entity uid="455444100">
      <Template>cave/crystals</Template>
      <Position x="6.60" z="39.00"/>
      <Orientation y="1.903"/>
    </Entity>
    <Entity uid="460212702">
      <Template>cave/rope_rail</Template>
      <Position x="41.80" z="26.75" scale="1.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="461138462">
      <Template>cave/stalagmites</Template>
      <Position x="34.58" z="17.33" scale="1.00"/>
      <Orientation y="3.845"/>
    </Entity>
    <Entity uid="461401700">
      <Template>cave/rubble</Template>
      <Position x="49.09" z="56.12" scale="0.85"/>
      <Orientation y="1.030"/>
    </Entity>
    <Entity uid="462715089">
      <Template>cave/glowcaps</Template>
      <Position x="33.76" z="75.48" scale="1.30"/>
      <Orientation y="4.661"/>
    </Entity>
    <Entity uid="463597385">
      <Template>cave/glowcaps</Template>
      <Position x="28.96" z="57.94" scale="1.36"/>
      <Orientation y="5.199"/>
    </Entity>
    <Entity uid="464057639">
      <Template>cave/glowcaps</Template>
      <Position x="55.77" z="61.26" scale="1.31"/>
      <Orientation y="0.923"/>
    </Entity>
    <Entity uid="464475352">
      <Template>cave/rock_wall</Template>
      <Position x="57.50" z="10.50" height="-0.20" scale="1.35"/>
      <Orientation y="1.266"/>
    </Entity>
    <Entity uid="466333669">
      <Template>cave/glowcaps</Template>
      <Position x="69.93" z="30.15" scale="1.25"/>
      <Orientation y="1.622"/>
    </Entity>
    <Entity uid="466746552" name="ChestCave1">
      <Template>logic/marker</Template>
      <Position x="10.40" z="57.80"/>
      <Orientation y="2.443"/>
    </Entity>
    <Entity uid="467056495">
      <Template>cave/rock_wall</Template>
      <Position x="8.75" z="50.25" height="-0.20" scale="1.31"/>
      <Orientation y="0.143"/>
    </Entity>
    <Entity uid="467960439">
      <Template>cave/great_glowcaps</Template>
      <Position x="11.60" z="32.60"/>
      <Orientation y="1.257"/>
    </Entity>
    <Entity uid="468543049" name="Pot1">
      <Template>logic/marker</Template>
      <Position x="9.00" z="55.60"/>
      <Orientation y="2.443"/>
    </Entity>
    <Entity uid="469967205">
      <Template>cave/glowcaps</Template>
      <Position x="35.77" z="77.34" scale="1.05"/>
      <Orientation y="5.655"/>
    </Entity>
    <Entity uid="470074287">
      <Template>cave/pillar</Template>
      <Position x="32.27" z="58.04"/>
      <Orientation y="3.979"/>
    </Entity>
    <Entity uid="471490480">
      <Template>cave/rubble</Template>
      <Position x="37.74" z="76.94" scale="0.70"/>
      <Orientation y="5.230"/>
    </Entity>
    <Entity uid="472723821">
      <Template>nature/pebbles</Template>
      <Position x="48.47" z="74.54" scale="0.96"/>
      <Orientation y="4.865"/>
    </Entity>
    <Entity uid="474274460">
      <Template>nature/pebbles</Template>
      <Position x="37.62" z="53.37" scale="1.09"/>
      <Orientation y="3.536"/>
    </Entity>
    <Entity uid="474916314">
      <Template>cave/glowcaps</Template>
      <Position x="8.20" z="57.10" scale="1.45"/>
      <Orientation y="3.029"/>
    </Entity>
    <Entity uid="474944629">
      <Template>cave/rock_wall</Template>
      <Position x="30.00" z="53.75" height="-0.20" scale="1.22"/>
      <Orientation y="0.563"/>
    </Entity>
    <Entity uid="476136176">
      <Template>nature/pebbles</Template>
      <Position x="61.91" z="11.07" scale="1.09"/>
      <Orientation y="5.462"/>
    </Entity>
    <Entity uid="476136291">
      <Template>nature/pebbles</Template>
      <Position x="15.15" z="20.88" scale="0.92"/>
      <Orientation y="5.520"/>
    </Entity>
    <Entity uid="477379877">
      <Template>cave/rock_wall</Template>
      <Position x="9.75" z="26.50" height="-0.20" scale="0.99"/>
      <Orientation y="0.551"/>
    </Entity>
    <Entity uid="477855250">
      <Template>cave/glowcaps</Template>
      <Position x="74.43" z="51.73" scale="1.41"/>
      <Orientation y="4.909"/>
    </Entity>
    <Entity uid="478983197" name="BanditChest">
      <Template>things/chest</Template>
      <Position x="76.80" z="22.20"/>
      <Orientation y="4.538"/>
      <Components>
        <Pickup>
          <Gives>items/ember_sword += 1, chests += 1</Gives>
        </Pickup>
      </Components>
    </Entity>
    <Entity uid="479073055">
      <Template>cave/rock_wall</Template>
      <Position x="31.75" z="77.50" height="-0.20" scale="0.98"/>
      <Orientation y="2.612"/>
    </Entity>
    <Entity uid="479833378" name="Exit">
      <Template>logic/marker</Template>
      <Position x="15.00" z="6.80"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="479856226">
      <Template>nature/pebbles</Template>
      <Position x="6.68" z="35.04" scale="1.16"/>
      <Orientation y="0.079"/>
    </Entity>
    <Entity uid="481120105">
      <Template>nature/pebbles</Template>
      <Position x="68.11" z="63.15" scale="0.97"/>
      <Orientation y="0.044"/>
    </Entity>
    <Entity uid="481225712">
      <Template>cave/stalagmites</Template>
      <Position x="31.58" z="25.14" scale="0.77"/>
      <Orientation y="1.626"/>
    </Entity>
    <Entity uid="481355468">
      <Template>cave/glowcaps</Template>
      <Position x="45.14" z="75.71" scale="0.97"/>
      <Orientation y="0.179"/>
    </Entity>
    <Entity uid="482394542">
      <Template>nature/pebbles</Template>
      <Position x="12.96" z="37.91" scale="1.09"/>
      <Orientation y="5.265"/>
    </Entity>
    <Entity uid="484488328">
      <Template>props/bench</Template>
      <Position x="72.80" z="19.00"/>
      <Orientation y="6.109"/>
    </Entity>
    <Entity uid="485013005">
      <Template>cave/rock_wall</Template>
      <Position x="25.00" z="64.25" height="-0.20" scale="1.16"/>
      <Orientation y="1.855"/>
    </Entity>
    <Entity uid="487108139">
      <Template>nature/pebbles</Template>
      <Position x="51.47" z="67.15" scale="1.01"/>
      <Orientation y="2.501"/>
    </Entity>
    <Entity uid="487694795">
      <Template>nature/pebbles</Template>
      <Position x="64.30" z="58.88" scale="0.99"/>
      <Orientation y="2.798"/>
    </Entity>
    <Entity uid="488670834">
      <Template>nature/pebbles</Template>
      <Position x="59.87" z="27.96" scale="0.90"/>
      <Orientation y="5.791"/>
    </Entity>
    <Entity uid="491206473">
      <Template>props/crates</Template>
      <Position x="71.60" z="12.00"/>
      <Orientation y="5.760"/>
    </Entity>
    <Entity uid="491806179">
      <Template>cave/rock_wall</Template>
      <Position x="53.25" z="24.25" height="-0.20" scale="1.10"/>
      <Orientation y="3.323"/>
    </Entity>
    <Entity uid="492840695">
      <Template>cave/rock_wall</Template>
      <Position x="12.25" z="24.50" height="-0.20" scale="1.30"/>
      <Orientation y="0.787"/>
    </Entity>
    <Entity uid="493877396">
      <Template>nature/pebbles</Template>
      <Position x="59.91" z="61.17" scale="1.08"/>
      <Orientation y="0.573"/>
    </Entity>
    <Entity uid="494256889">
      <Template>cave/rock_wall</Template>
      <Position x="12.75" z="21.25" height="-0.20" scale="1.03"/>
      <Orientation y="1.658"/>
    </Entity>
    <Entity uid="494910004">
      <Template>cave/stalagmites</Template>
      <Position x="9.88" z="29.83" scale="0.73"/>
      <Orientation y="5.030"/>
    </Entity>
    <Entity uid="495678991">
      <Template>nature/pebbles</Template>
      <Position x="15.71" z="58.25" scale="1.11"/>
      <Orientation y="4.685"/>
    </Entity>
    <Entity uid="495792649">
      <Template>nature/pebbles</Template>
      <Position x="24.63" z="26.49" scale="1.02"/>
      <Orientation y="5.058"/>
    </Entity>
    <Entity uid="497199675">
      <Template>nature/pebbles</Template>
      <Position x="45.76" z="56.60" scale="1.19"/>
      <Orientation y="0.600"/>
    </Entity>
    <Entity uid="497706986">
      <Template>cave/stalagmites</Template>
      <Position x="63.92" z="10.15" scale="0.73"/>
      <Orientation y="5.684"/>
    </Entity>
    <Entity uid="498419247">
      <Template>cave/rubble</Template>
      <Position x="20.34" z="24.39" scale="1.15"/>
      <Orientation y="1.843"/>
    </Entity>
    <Entity uid="498658817">
      <Template>nature/pebbles</Template>
      <Position x="49.95" z="56.99" scale="0.99"/>
      <Orientation y="2.094"/>
    </Entity>
    <Entity uid="501538305">
      <Template>cave/glowcaps</Template>
      <Position x="15.27" z="44.67" scale="1.28"/>
      <Orientation y="6.068"/>
    </Entity>
    <Entity uid="502021956">
      <Template>nature/pebbles</Template>
      <Position x="20.90" z="43.40" scale="1.06"/>
      <Orientation y="0.638"/>
    </Entity>
    <Entity uid="502134602">
      <Template>cave/glowcaps</Template>
      <Position x="9.40" z="33.64" scale="0.90"/>
      <Orientation y="0.676"/>
    </Entity>
    <Entity uid="505957445">
      <Template>cave/glowcaps</Template>
      <Position x="67.51" z="63.67" scale="0.96"/>
      <Orientation y="5.528"/>
    </Entity>
    <Entity uid="506022338" name="Emberstone">
      <Template>things/emberstone</Template>
      <Position x="31.50" z="65.00" height="1.25"/>
      <Orientation y="1.571"/>
      <Components>
        <Usable>
          <If>warden_beaten</If>
        </Usable>
        <Connections>
          <Wonder on="Taken" target="WayHome" call="Talk"/>
        </Connections>
      </Components>
    </Entity>
    <Entity uid="507525369">
      <Template>cave/rock_wall</Template>
      <Position x="25.25" z="67.25" height="-0.20" scale="1.33"/>
      <Orientation y="1.238"/>
    </Entity>
    <Entity uid="507621839">
      <Template>cave/rock_wall</Template>
      <Position x="45.00" z="33.50" height="-0.20" scale="1.12"/>
      <Orientation y="2.697"/>
    </Entity>
    <Entity uid="508139139">
      <Template>cave/glowcaps</Template>
      <Position x="49.22" z="61.81" scale="0.78"/>
      <Orientation y="0.002"/>
    </Entity>
    <Entity uid="509870259">
      <Template>nature/pebbles</Template>
      <Position x="70.29" z="27.07" scale="1.14"/>
      <Orientation y="5.415"/>
    </Entity>
    <Entity uid="510771254">
      <Template>cave/rock_wall</Template>
      <Position x="50.00" z="32.25" height="-0.20" scale="1.17"/>
      <Orientation y="5.194"/>
    </Entity>
    <Entity uid="511397586">
      <Template>cave/stakes</Template>
      <Position x="57.60" z="23.60"/>
      <Orientation y="1.920"/>
    </Entity>
    <Entity uid="512504225" name="Vault">
      <Template>logic/encounter</Template>
      <Position x="41.00" z="65.00"/>
      <Orientation y="4.712"/>
      <Components>
        <Encounter>
          <Then>warden_beaten</Then>
          <CanFlee>false</CanFlee>
        </Encounter>
      </Components>
    </Entity>
    <Entity uid="514576261" name="VaultGate">
      <Template>cave/iron_gate</Template>
      <Position x="68.00" z="37.00"/>
      <Orientation y="0.000"/>
      <Components>
        <Identity>
          <GenericName>Iron gate</GenericName>
        </Identity>
        <Usable>
          <Verb>open</Verb>
          <Reach>3</Reach>
          <If>not vault_open</If>
        </Usable>
        <Speaker>
          <Dialogue>gate.xml</Dialogue>
        </Speaker>
      </Components>
    </Entity>
    <Entity uid="515289633">
      <Template>cave/rope_rail</Template>
      <Position x="50.20" z="15.05" scale="1.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="515683577">
      <Template>cave/rubble</Template>
      <Position x="49.40" z="57.35" scale="1.14"/>
      <Orientation y="2.802"/>
    </Entity>
    <Entity uid="516770826">
      <Template>nature/pebbles</Template>
      <Position x="32.01" z="25.77" scale="0.97"/>
      <Orientation y="0.767"/>
    </Entity>
    <Entity uid="517187609">
      <Template>cave/great_glowcaps</Template>
      <Position x="14.60" z="48.80"/>
      <Orientation y="2.833"/>
    </Entity>
    <Entity uid="517378568">
      <Template>cave/rock_wall</Template>
      <Position x="3.25" z="36.50" height="-0.20" scale="1.31"/>
      <Orientation y="1.471"/>
    </Entity>
    <Entity uid="518489561">
      <Template>cave/tent</Template>
      <Position x="73.80" z="26.20"/>
      <Orientation y="3.800"/>
    </Entity>
    <Entity uid="518716147">
      <Template>cave/glowcaps</Template>
      <Position x="71.17" z="26.95" scale="0.72"/>
      <Orientation y="3.760"/>
    </Entity>
    <Entity uid="519534176">
      <Template>cave/stalagmites</Template>
      <Position x="18.82" z="16.20" scale="1.14"/>
      <Orientation y="5.132"/>
    </Entity>
    <Entity uid="520790906">
      <Template>cave/rope_rail</Template>
      <Position x="50.20" z="20.95" scale="1.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="520841037">
      <Template>cave/rock_wall</Template>
      <Position x="6.50" z="52.25" height="-0.20" scale="0.99"/>
      <Orientation y="1.264"/>
    </Entity>
    <Entity uid="521216222">
      <Template>cave/rock_wall</Template>
      <Position x="35.75" z="39.25" height="-0.20" scale="1.07"/>
      <Orientation y="4.135"/>
    </Entity>
    <Entity uid="523079743">
      <Template>cave/rubble</Template>
      <Position x="28.62" z="66.01" scale="1.05"/>
      <Orientation y="6.036"/>
    </Entity>
    <Entity uid="524180697">
      <Template>cave/glowcaps</Template>
      <Position x="65.93" z="52.39" scale="0.82"/>
      <Orientation y="6.200"/>
    </Entity>
    <Entity uid="524653441">
      <Template>nature/pebbles</Template>
      <Position x="46.46" z="56.89" scale="0.92"/>
      <Orientation y="1.331"/>
    </Entity>
    <Entity uid="524842607">
      <Template>cave/rock_wall</Template>
      <Position x="40.00" z="25.25" height="-0.20" scale="1.11"/>
      <Orientation y="3.879"/>
    </Entity>
    <Entity uid="527552601">
      <Template>cave/glowcaps</Template>
      <Position x="14.64" z="23.25" scale="0.83"/>
      <Orientation y="6.088"/>
    </Entity>
    <Entity uid="528098789">
      <Template>cave/glowcaps</Template>
      <Position x="40.97" z="76.55" scale="0.78"/>
      <Orientation y="4.084"/>
    </Entity>
    <Entity uid="529286773">
      <Template>cave/glowcaps</Template>
      <Position x="29.25" z="57.90" scale="1.39"/>
      <Orientation y="0.190"/>
    </Entity>
    <Entity uid="530459202">
      <Template>cave/standing_torch</Template>
      <Position x="65.60" z="11.40"/>
      <Orientation y="1.906"/>
    </Entity>
    <Entity uid="531818125">
      <Template>cave/glowcaps</Template>
      <Position x="13.30" z="43.58" scale="1.07"/>
      <Orientation y="1.582"/>
    </Entity>
    <Entity uid="533246426">
      <Template>cave/rock_wall</Template>
      <Position x="41.50" z="50.00" height="-0.20" scale="1.13"/>
      <Orientation y="5.971"/>
    </Entity>
    <Entity uid="533913924">
      <Template>cave/stalagmites</Template>
      <Position x="15.66" z="54.96" scale="0.80"/>
      <Orientation y="5.356"/>
    </Entity>
    <Entity uid="533921321">
      <Template>cave/glowcaps</Template>
      <Position x="38.65" z="22.07" scale="0.95"/>
      <Orientation y="3.778"/>
    </Entity>
    <Entity uid="534522870">
      <Template>cave/rock_wall</Template>
      <Position x="21.75" z="51.00" height="-0.20" scale="1.33"/>
      <Orientation y="3.919"/>
    </Entity>
    <Entity uid="534828686">
      <Template>cave/stalagmites</Template>
      <Position x="52.70" z="21.13" scale="0.89"/>
      <Orientation y="4.066"/>
    </Entity>
    <Entity uid="534861296">
      <Template>nature/pebbles</Template>
      <Position x="50.14" z="68.21" scale="1.04"/>
      <Orientation y="5.554"/>
    </Entity>
    <Entity uid="535864698">
      <Template>nature/pebbles</Template>
      <Position x="20.77" z="28.11" scale="0.94"/>
      <Orientation y="4.490"/>
    </Entity>
  </Entities>
  <Paths>
    <Path name="Vault" timescale="1">
      <Node deltatime="0"><Position x="60.00" y="7.80" z="65.00"/><Target x="38.50" y="7.20" z="65.00"/></Node>
      <Node deltatime="2.5"><Position x="51.00" y="9.20" z="64.50"/><Target x="38.50" y="7.20" z="65.00"/></Node>
      <Node deltatime="2"><Position x="46.50" y="7.80" z="62.60"/><Target x="38.50" y="7.40" z="65.00"/></Node>
      <Node deltatime="1.5"><Position x="44.50" y="7.00" z="63.00"/><Target x="38.50" y="7.60" z="65.00"/></Node>
    </Path>
  </Paths>
</Scenario>
