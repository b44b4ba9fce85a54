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
    <AmbientColor r="0.28" g="0.3" b="0.42"/>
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
    <Entity uid="2237751">
      <Template>cave/stalagmites</Template>
      <Position x="36.56" z="36.92" scale="1.17"/>
      <Orientation y="5.369"/>
    </Entity>
    <Entity uid="2914644">
      <Template>cave/glowcaps</Template>
      <Position x="26.81" z="63.33" scale="0.91"/>
      <Orientation y="0.902"/>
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
    <Entity uid="3227737">
      <Template>nature/fern</Template>
      <Position x="12.80" z="35.47" scale="0.89"/>
      <Orientation y="6.261"/>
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
    <Entity uid="5995276">
      <Template>cave/rock_wall</Template>
      <Position x="61.50" z="48.75" height="-0.20" scale="1.24"/>
      <Orientation y="0.609"/>
    </Entity>
    <Entity uid="6128091">
      <Template>cave/glowcaps</Template>
      <Position x="8.09" z="54.00" scale="1.07"/>
      <Orientation y="6.272"/>
    </Entity>
    <Entity uid="6634477">
      <Template>cave/stalagmites</Template>
      <Position x="60.88" z="68.19" scale="0.86"/>
      <Orientation y="0.827"/>
    </Entity>
    <Entity uid="8539103">
      <Template>nature/pebbles</Template>
      <Position x="49.27" z="57.04" scale="0.99"/>
      <Orientation y="3.380"/>
    </Entity>
    <Entity uid="8797068">
      <Template>cave/rope_rail</Template>
      <Position x="41.80" z="20.95" scale="1.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="10334070">
      <Template>cave/glowcaps</Template>
      <Position x="49.81" z="56.26" scale="0.80"/>
      <Orientation y="3.136"/>
    </Entity>
    <Entity uid="10499302">
      <Template>nature/fern</Template>
      <Position x="39.85" z="55.04" scale="1.15"/>
      <Orientation y="4.056"/>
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
    <Entity uid="15177378">
      <Template>cave/rock_wall</Template>
      <Position x="60.75" z="70.25" height="-0.20" scale="1.32"/>
      <Orientation y="3.592"/>
    </Entity>
    <Entity uid="15972192">
      <Template>cave/stalagmites</Template>
      <Position x="36.09" z="37.03" scale="1.18"/>
      <Orientation y="2.254"/>
    </Entity>
    <Entity uid="16069280">
      <Template>props/log_pile</Template>
      <Position x="68.00" z="10.20"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="17849654">
      <Template>cave/great_glowcaps</Template>
      <Position x="21.40" z="20.00"/>
      <Orientation y="6.125"/>
    </Entity>
    <Entity uid="18336886">
      <Template>cave/glowcaps</Template>
      <Position x="74.88" z="50.65" scale="1.38"/>
      <Orientation y="4.692"/>
    </Entity>
    <Entity uid="18401385">
      <Template>cave/great_glowcaps</Template>
      <Position x="25.50" z="42.00"/>
      <Orientation y="3.890"/>
    </Entity>
    <Entity uid="18445215">
      <Template>cave/rock_wall</Template>
      <Position x="51.75" z="75.25" height="-0.20" scale="1.27"/>
      <Orientation y="4.498"/>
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
    <Entity uid="20850407">
      <Template>cave/rock_wall</Template>
      <Position x="44.25" z="34.00" height="-0.20" scale="1.11"/>
      <Orientation y="3.190"/>
    </Entity>
    <Entity uid="22621109">
      <Template>props/sacks</Template>
      <Position x="73.40" z="13.20"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="24931604">
      <Template>cave/rock_wall</Template>
      <Position x="22.25" z="51.50" height="-0.20" scale="1.25"/>
      <Orientation y="3.954"/>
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
    <Entity uid="30280067">
      <Template>cave/rock_wall</Template>
      <Position x="31.25" z="16.75" height="-0.20" scale="1.33"/>
      <Orientation y="1.144"/>
    </Entity>
    <Entity uid="30381105">
      <Template>cave/rock_wall</Template>
      <Position x="61.50" z="7.00" height="-0.20" scale="1.28"/>
      <Orientation y="0.108"/>
    </Entity>
    <Entity uid="30486334">
      <Template>nature/stump</Template>
      <Position x="72.90" z="23.00"/>
      <Orientation y="1.906"/>
    </Entity>
    <Entity uid="31882198">
      <Template>cave/glowcaps</Template>
      <Position x="49.27" z="56.67" scale="1.12"/>
      <Orientation y="1.669"/>
    </Entity>
    <Entity uid="36200223">
      <Template>cave/rock_wall</Template>
      <Position x="40.00" z="35.25" height="-0.20" scale="1.29"/>
      <Orientation y="4.136"/>
    </Entity>
    <Entity uid="37671177">
      <Template>cave/rock_wall</Template>
      <Position x="26.25" z="54.00" height="-0.20" scale="1.53"/>
      <Orientation y="1.076"/>
    </Entity>
    <Entity uid="38010498">
      <Template>cave/brazier</Template>
      <Position x="32.60" z="68.80"/>
      <Orientation y="5.574"/>
    </Entity>
    <Entity uid="38793173">
      <Template>nature/fern</Template>
      <Position x="31.01" z="75.23" scale="1.15"/>
      <Orientation y="1.523"/>
    </Entity>
    <Entity uid="40740820">
      <Template>cave/rock_wall</Template>
      <Position x="58.25" z="58.50" height="-0.20" scale="1.22"/>
      <Orientation y="0.547"/>
    </Entity>
    <Entity uid="41176212">
      <Template>nature/pebbles</Template>
      <Position x="24.89" z="43.30" scale="0.92"/>
      <Orientation y="2.410"/>
    </Entity>
    <Entity uid="42924925">
      <Template>nature/pebbles</Template>
      <Position x="68.92" z="13.17" scale="1.19"/>
      <Orientation y="3.355"/>
    </Entity>
    <Entity uid="43766218">
      <Template>cave/rock_wall</Template>
      <Position x="34.75" z="50.25" height="-0.20" scale="1.12"/>
      <Orientation y="0.799"/>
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
    <Entity uid="45847857">
      <Template>cave/stalagmites</Template>
      <Position x="55.49" z="15.34" scale="1.25"/>
      <Orientation y="0.305"/>
    </Entity>
    <Entity uid="45906176">
      <Template>cave/stalagmites</Template>
      <Position x="37.37" z="34.68" scale="0.88"/>
      <Orientation y="2.827"/>
    </Entity>
    <Entity uid="46190498">
      <Template>cave/stalagmites</Template>
      <Position x="49.24" z="73.54" scale="0.77"/>
      <Orientation y="1.827"/>
    </Entity>
    <Entity uid="46818055">
      <Template>cave/stalagmites</Template>
      <Position x="7.37" z="57.15" scale="0.97"/>
      <Orientation y="5.346"/>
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
    <Entity uid="48785435">
      <Template>cave/rock_wall</Template>
      <Position x="73.50" z="61.75" height="-0.20" scale="1.16"/>
      <Orientation y="4.718"/>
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
    <Entity uid="51184429">
      <Template>nature/fern</Template>
      <Position x="38.53" z="53.87" scale="1.09"/>
      <Orientation y="1.514"/>
    </Entity>
    <Entity uid="53023649" name="Altar">
      <Template>logic/marker</Template>
      <Position x="31.50" z="65.00" height="1.25"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="54565927">
      <Template>cave/stalagmites</Template>
      <Position x="32.74" z="19.25" scale="0.95"/>
      <Orientation y="0.223"/>
    </Entity>
    <Entity uid="54930774">
      <Template>cave/rock_wall</Template>
      <Position x="62.50" z="43.00" height="-0.20" scale="1.22"/>
      <Orientation y="1.439"/>
    </Entity>
    <Entity uid="55572300">
      <Template>cave/stalagmites</Template>
      <Position x="74.31" z="11.27" scale="1.14"/>
      <Orientation y="1.682"/>
    </Entity>
    <Entity uid="56105633">
      <Template>cave/crystals</Template>
      <Position x="68.20" z="65.00"/>
      <Orientation y="3.840"/>
    </Entity>
    <Entity uid="56254249">
      <Template>cave/stone_flight</Template>
      <Position x="68.00" z="41.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="56774968">
      <Template>nature/pebbles</Template>
      <Position x="70.60" z="61.25" scale="1.04"/>
      <Orientation y="3.053"/>
    </Entity>
    <Entity uid="56852973">
      <Template>cave/rock_wall</Template>
      <Position x="22.50" z="15.50" height="-0.20" scale="1.00"/>
      <Orientation y="5.804"/>
    </Entity>
    <Entity uid="57317986">
      <Template>cave/way_out</Template>
      <Position x="15.00" z="6.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="58144154">
      <Template>cave/glowcaps</Template>
      <Position x="14.40" z="42.92" scale="1.29"/>
      <Orientation y="3.916"/>
    </Entity>
    <Entity uid="58466980">
      <Template>cave/rock_wall</Template>
      <Position x="5.25" z="58.25" height="-0.20" scale="1.03"/>
      <Orientation y="2.276"/>
    </Entity>
    <Entity uid="59306017">
      <Template>cave/stalagmites</Template>
      <Position x="11.01" z="50.86" scale="1.09"/>
      <Orientation y="0.411"/>
    </Entity>
    <Entity uid="60193942">
      <Template>cave/rock_wall</Template>
      <Position x="9.25" z="4.00" height="-0.20" scale="1.33"/>
      <Orientation y="1.654"/>
    </Entity>
    <Entity uid="60619614">
      <Template>cave/rock_wall</Template>
      <Position x="49.25" z="52.50" height="-0.20" scale="1.31"/>
      <Orientation y="5.744"/>
    </Entity>
    <Entity uid="62188131">
      <Template>cave/rock_wall</Template>
      <Position x="3.75" z="33.75" height="-0.20" scale="1.38"/>
      <Orientation y="0.972"/>
    </Entity>
    <Entity uid="62363231">
      <Template>cave/tent</Template>
      <Position x="62.40" z="28.60"/>
      <Orientation y="2.487"/>
    </Entity>
    <Entity uid="63000090">
      <Template>props/barrel</Template>
      <Position x="70.00" z="10.80"/>
      <Orientation y="1.254"/>
    </Entity>
    <Entity uid="63312746">
      <Template>nature/fern</Template>
      <Position x="31.87" z="22.84" scale="0.85"/>
      <Orientation y="2.379"/>
    </Entity>
    <Entity uid="63653399">
      <Template>cave/rock_wall</Template>
      <Position x="28.25" z="44.25" height="-0.20" scale="1.38"/>
      <Orientation y="3.407"/>
    </Entity>
    <Entity uid="67140912">
      <Template>cave/pillar</Template>
      <Position x="32.27" z="71.96"/>
      <Orientation y="-0.838"/>
    </Entity>
    <Entity uid="67876208">
      <Template>cave/rock_wall</Template>
      <Position x="9.00" z="45.00" height="-0.20" scale="1.20"/>
      <Orientation y="2.829"/>
    </Entity>
    <Entity uid="68569399">
      <Template>cave/glowcaps</Template>
      <Position x="9.59" z="52.88" scale="1.15"/>
      <Orientation y="0.604"/>
    </Entity>
    <Entity uid="69074304">
      <Template>cave/rock_wall</Template>
      <Position x="58.75" z="8.50" height="-0.20" scale="1.01"/>
      <Orientation y="0.983"/>
    </Entity>
    <Entity uid="69082235">
      <Template>cave/rock_wall</Template>
      <Position x="37.75" z="82.50" height="-0.20" scale="1.71"/>
      <Orientation y="3.508"/>
    </Entity>
    <Entity uid="71229987">
      <Template>cave/crystals</Template>
      <Position x="15.40" z="56.80"/>
      <Orientation y="4.481"/>
    </Entity>
    <Entity uid="73405231">
      <Template>things/pot</Template>
      <Position x="9.00" z="55.60"/>
      <Orientation y="2.443"/>
    </Entity>
    <Entity uid="73923428">
      <Template>cave/stalagmites</Template>
      <Position x="71.90" z="60.16" scale="1.07"/>
      <Orientation y="0.717"/>
    </Entity>
    <Entity uid="74893285">
      <Template>cave/glowcaps</Template>
      <Position x="14.49" z="44.67" scale="1.16"/>
      <Orientation y="5.254"/>
    </Entity>
    <Entity uid="75887982">
      <Template>cave/rock_wall</Template>
      <Position x="62.75" z="46.00" height="-0.20" scale="1.22"/>
      <Orientation y="1.800"/>
    </Entity>
    <Entity uid="76096363">
      <Template>cave/rock_wall</Template>
      <Position x="9.00" z="26.50" height="-0.20" scale="1.21"/>
      <Orientation y="0.757"/>
    </Entity>
    <Entity uid="76906408">
      <Template>nature/pebbles</Template>
      <Position x="14.01" z="27.45" scale="0.96"/>
      <Orientation y="3.631"/>
    </Entity>
    <Entity uid="76913144">
      <Template>cave/rock_wall</Template>
      <Position x="47.50" z="4.00" height="-0.20" scale="1.07"/>
      <Orientation y="-0.389"/>
    </Entity>
    <Entity uid="77438818">
      <Template>nature/pebbles</Template>
      <Position x="70.10" z="15.33" scale="0.87"/>
      <Orientation y="3.593"/>
    </Entity>
    <Entity uid="79355853">
      <Template>cave/great_glowcaps</Template>
      <Position x="12.40" z="42.20"/>
      <Orientation y="2.400"/>
    </Entity>
    <Entity uid="79937155">
      <Template>nature/fern</Template>
      <Position x="10.19" z="32.46" scale="0.86"/>
      <Orientation y="5.864"/>
    </Entity>
    <Entity uid="81981864">
      <Template>cave/rope_rail</Template>
      <Position x="50.20" z="26.75" scale="1.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="82537094">
      <Template>cave/rock_wall</Template>
      <Position x="29.25" z="51.00" height="-0.20" scale="1.75"/>
      <Orientation y="0.850"/>
    </Entity>
    <Entity uid="83544386">
      <Template>cave/glowcaps</Template>
      <Position x="13.41" z="29.59" scale="0.94"/>
      <Orientation y="1.138"/>
    </Entity>
    <Entity uid="83830157">
      <Template>cave/rock_wall</Template>
      <Position x="9.75" z="16.25" height="-0.20" scale="1.07"/>
      <Orientation y="2.131"/>
    </Entity>
    <Entity uid="84037663">
      <Template>cave/rubble</Template>
      <Position x="55.96" z="14.59" scale="0.83"/>
      <Orientation y="0.271"/>
    </Entity>
    <Entity uid="91766464">
      <Template>nature/fern</Template>
      <Position x="12.15" z="35.20" scale="1.15"/>
      <Orientation y="4.474"/>
    </Entity>
    <Entity uid="92419444">
      <Template>nature/pebbles</Template>
      <Position x="14.35" z="44.33" scale="1.03"/>
      <Orientation y="5.950"/>
    </Entity>
    <Entity uid="93191970">
      <Template>cave/standing_torch</Template>
      <Position x="65.00" z="33.80"/>
      <Orientation y="3.446"/>
    </Entity>
    <Entity uid="94032063">
      <Template>cave/rope_rail</Template>
      <Position x="50.20" z="29.65" scale="1.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="94658946">
      <Template>cave/brazier</Template>
      <Position x="32.60" z="61.20"/>
      <Orientation y="3.857"/>
    </Entity>
    <Entity uid="95090297">
      <Template>cave/rock_wall</Template>
      <Position x="41.50" z="32.75" height="-0.20" scale="1.24"/>
      <Orientation y="1.617"/>
    </Entity>
    <Entity uid="97381229">
      <Template>cave/rock_wall</Template>
      <Position x="80.75" z="16.75" height="-0.20" scale="1.14"/>
      <Orientation y="5.320"/>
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
    <Entity uid="99726920">
      <Template>nature/fern</Template>
      <Position x="35.11" z="57.03" scale="0.98"/>
      <Orientation y="0.808"/>
    </Entity>
    <Entity uid="100013023">
      <Template>cave/rope_rail</Template>
      <Position x="41.80" z="12.15" scale="1.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="101835904">
      <Template>cave/rubble</Template>
      <Position x="62.13" z="8.69" scale="0.89"/>
      <Orientation y="3.304"/>
    </Entity>
    <Entity uid="102672125">
      <Template>cave/stalagmites</Template>
      <Position x="9.67" z="52.27" scale="1.06"/>
      <Orientation y="3.637"/>
    </Entity>
    <Entity uid="103625058">
      <Template>cave/rock_wall</Template>
      <Position x="37.50" z="47.50" height="-0.20" scale="1.69"/>
      <Orientation y="0.482"/>
    </Entity>
    <Entity uid="104825888">
      <Template>cave/great_glowcaps</Template>
      <Position x="14.00" z="48.60"/>
      <Orientation y="2.789"/>
    </Entity>
    <Entity uid="105465033">
      <Template>cave/stalagmites</Template>
      <Position x="26.62" z="64.00" scale="1.15"/>
      <Orientation y="2.363"/>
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
    <Entity uid="107416244">
      <Template>cave/rubble</Template>
      <Position x="6.78" z="55.34" scale="0.78"/>
      <Orientation y="0.833"/>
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
    <Entity uid="109667054">
      <Template>cave/rock_wall</Template>
      <Position x="11.75" z="46.00" height="-0.20" scale="1.03"/>
      <Orientation y="2.720"/>
    </Entity>
    <Entity uid="111283585">
      <Template>cave/rock_wall</Template>
      <Position x="10.50" z="48.75" height="-0.20" scale="1.32"/>
      <Orientation y="1.406"/>
    </Entity>
    <Entity uid="111442297" name="CampArena">
      <Template>logic/marker</Template>
      <Position x="64.50" z="20.50"/>
      <Orientation y="1.309"/>
    </Entity>
    <Entity uid="111835642">
      <Template>cave/rock_wall</Template>
      <Position x="77.50" z="53.75" height="-0.20" scale="1.15"/>
      <Orientation y="4.552"/>
    </Entity>
    <Entity uid="113196491">
      <Template>cave/brazier</Template>
      <Position x="53.60" z="61.60"/>
      <Orientation y="1.461"/>
    </Entity>
    <Entity uid="113555377">
      <Template>cave/rubble</Template>
      <Position x="27.17" z="40.85" scale="1.24"/>
      <Orientation y="3.840"/>
    </Entity>
    <Entity uid="115764156">
      <Template>nature/pebbles</Template>
      <Position x="8.02" z="58.28" scale="1.17"/>
      <Orientation y="2.834"/>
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
    <Entity uid="120498456">
      <Template>cave/stalagmites</Template>
      <Position x="75.57" z="11.36" scale="1.24"/>
      <Orientation y="1.294"/>
    </Entity>
    <Entity uid="120539002">
      <Template>nature/pebbles</Template>
      <Position x="28.46" z="66.85" scale="0.96"/>
      <Orientation y="2.408"/>
    </Entity>
    <Entity uid="120814802">
      <Template>cave/glowcaps</Template>
      <Position x="16.84" z="55.31" scale="1.35"/>
      <Orientation y="1.277"/>
    </Entity>
    <Entity uid="121361433">
      <Template>actor|props/spring_motes.xml</Template>
      <Position x="10.50" z="38.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="121912486">
      <Template>cave/rock_wall</Template>
      <Position x="53.50" z="76.25" height="-0.20" scale="1.59"/>
      <Orientation y="3.756"/>
    </Entity>
    <Entity uid="122744528" name="GolemArena">
      <Template>logic/marker</Template>
      <Position x="41.00" z="65.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="124034718">
      <Template>cave/rock_wall</Template>
      <Position x="53.50" z="57.00" height="-0.20" scale="1.03"/>
      <Orientation y="5.152"/>
    </Entity>
    <Entity uid="125101274">
      <Template>cave/pillar</Template>
      <Position x="49.18" z="60.12"/>
      <Orientation y="2.059"/>
    </Entity>
    <Entity uid="125324639">
      <Template>cave/glowcaps</Template>
      <Position x="54.58" z="61.31" scale="1.26"/>
      <Orientation y="1.338"/>
    </Entity>
    <Entity uid="125494085">
      <Template>cave/rubble</Template>
      <Position x="78.54" z="19.10" scale="0.75"/>
      <Orientation y="3.682"/>
    </Entity>
    <Entity uid="125814447">
      <Template>nature/pebbles</Template>
      <Position x="44.62" z="77.09" scale="1.05"/>
      <Orientation y="3.616"/>
    </Entity>
    <Entity uid="125969909">
      <Template>cave/rock_wall</Template>
      <Position x="13.25" z="63.00" height="-0.20" scale="1.14"/>
      <Orientation y="3.084"/>
    </Entity>
    <Entity uid="127207811">
      <Template>cave/glowcaps</Template>
      <Position x="28.47" z="63.75" scale="1.09"/>
      <Orientation y="5.157"/>
    </Entity>
    <Entity uid="127654378">
      <Template>nature/fern</Template>
      <Position x="60.61" z="68.10" scale="0.97"/>
      <Orientation y="4.761"/>
    </Entity>
    <Entity uid="128307766">
      <Template>cave/rubble</Template>
      <Position x="63.33" z="50.29" scale="0.85"/>
      <Orientation y="5.162"/>
    </Entity>
    <Entity uid="129278154">
      <Template>cave/rock_wall</Template>
      <Position x="21.00" z="9.50" height="-0.20" scale="1.18"/>
      <Orientation y="4.704"/>
    </Entity>
    <Entity uid="130250180">
      <Template>cave/stalagmites</Template>
      <Position x="63.52" z="50.64" scale="0.83"/>
      <Orientation y="3.766"/>
    </Entity>
    <Entity uid="130300345" name="SlimeArena">
      <Template>logic/marker</Template>
      <Position x="20.00" z="36.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="130848378">
      <Template>cave/crystals</Template>
      <Position x="31.60" z="23.50"/>
      <Orientation y="1.458"/>
    </Entity>
    <Entity uid="131263819">
      <Template>cave/glowcaps</Template>
      <Position x="74.41" z="52.93" scale="1.20"/>
      <Orientation y="5.333"/>
    </Entity>
    <Entity uid="133183430">
      <Template>cave/stalagmites</Template>
      <Position x="28.92" z="29.86" scale="0.88"/>
      <Orientation y="5.978"/>
    </Entity>
    <Entity uid="135042153">
      <Template>cave/rubble</Template>
      <Position x="38.89" z="51.27" scale="0.70"/>
      <Orientation y="4.719"/>
    </Entity>
    <Entity uid="136432165">
      <Template>cave/rock_wall</Template>
      <Position x="78.25" z="28.50" height="-0.20" scale="1.05"/>
      <Orientation y="3.931"/>
    </Entity>
    <Entity uid="136931772">
      <Template>cave/stalagmites</Template>
      <Position x="77.77" z="23.65" scale="1.13"/>
      <Orientation y="1.754"/>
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
    <Entity uid="139194991">
      <Template>cave/stalagmites</Template>
      <Position x="59.45" z="29.60" scale="1.22"/>
      <Orientation y="6.229"/>
    </Entity>
    <Entity uid="140575918">
      <Template>nature/fern</Template>
      <Position x="7.24" z="42.24" scale="0.99"/>
      <Orientation y="3.268"/>
    </Entity>
    <Entity uid="140984591">
      <Template>cave/rock_wall</Template>
      <Position x="55.25" z="56.25" height="-0.20" scale="1.66"/>
      <Orientation y="5.347"/>
    </Entity>
    <Entity uid="141279611">
      <Template>nature/fern</Template>
      <Position x="35.61" z="76.31" scale="0.98"/>
      <Orientation y="2.473"/>
    </Entity>
    <Entity uid="141622480">
      <Template>nature/pebbles</Template>
      <Position x="31.61" z="59.20" scale="1.16"/>
      <Orientation y="3.552"/>
    </Entity>
    <Entity uid="143614091">
      <Template>cave/stalagmites</Template>
      <Position x="75.72" z="27.66" scale="0.93"/>
      <Orientation y="4.805"/>
    </Entity>
    <Entity uid="144338115">
      <Template>cave/stalagmites</Template>
      <Position x="62.82" z="55.50" scale="1.21"/>
      <Orientation y="3.150"/>
    </Entity>
    <Entity uid="144691379">
      <Template>nature/pebbles</Template>
      <Position x="72.58" z="29.00" scale="1.09"/>
      <Orientation y="6.253"/>
    </Entity>
    <Entity uid="144732255">
      <Template>cave/rock_wall</Template>
      <Position x="73.75" z="32.75" height="-0.20" scale="1.21"/>
      <Orientation y="4.249"/>
    </Entity>
    <Entity uid="145373820">
      <Template>nature/pebbles</Template>
      <Position x="27.57" z="61.64" scale="0.95"/>
      <Orientation y="0.065"/>
    </Entity>
    <Entity uid="145383672">
      <Template>cave/standing_torch</Template>
      <Position x="65.00" z="46.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="145470861">
      <Template>cave/stalagmites</Template>
      <Position x="50.91" z="56.97" scale="1.21"/>
      <Orientation y="4.340"/>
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
    <Entity uid="147426296">
      <Template>cave/rubble</Template>
      <Position x="74.79" z="53.24" scale="0.87"/>
      <Orientation y="4.287"/>
    </Entity>
    <Entity uid="149047576">
      <Template>cave/rock_wall</Template>
      <Position x="12.25" z="21.75" height="-0.20" scale="1.01"/>
      <Orientation y="1.650"/>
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
    <Entity uid="150980472">
      <Template>cave/glowcaps</Template>
      <Position x="7.33" z="55.29" scale="0.80"/>
      <Orientation y="1.125"/>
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
    <Entity uid="154257935">
      <Template>cave/rubble</Template>
      <Position x="64.22" z="58.93" scale="1.18"/>
      <Orientation y="3.764"/>
    </Entity>
    <Entity uid="155077374">
      <Template>cave/rubble</Template>
      <Position x="43.89" z="52.02" scale="1.05"/>
      <Orientation y="3.534"/>
    </Entity>
    <Entity uid="155657935">
      <Template>cave/stalagmites</Template>
      <Position x="55.92" z="14.88" scale="0.97"/>
      <Orientation y="6.112"/>
    </Entity>
    <Entity uid="156313939">
      <Template>nature/fern</Template>
      <Position x="42.50" z="74.45" scale="0.93"/>
      <Orientation y="6.022"/>
    </Entity>
    <Entity uid="156505274">
      <Template>cave/rock_wall</Template>
      <Position x="49.50" z="77.25" height="-0.20" scale="1.37"/>
      <Orientation y="3.879"/>
    </Entity>
    <Entity uid="156882236">
      <Template>cave/glowcaps</Template>
      <Position x="29.45" z="58.10" scale="0.78"/>
      <Orientation y="4.480"/>
    </Entity>
    <Entity uid="156983597">
      <Template>cave/rock_wall</Template>
      <Position x="50.25" z="34.00" height="-0.20" scale="1.03"/>
      <Orientation y="3.175"/>
    </Entity>
    <Entity uid="156990882">
      <Template>cave/glowcaps</Template>
      <Position x="32.21" z="54.68" scale="1.15"/>
      <Orientation y="5.782"/>
    </Entity>
    <Entity uid="157997058">
      <Template>cave/rock_wall</Template>
      <Position x="25.00" z="61.00" height="-0.20" scale="1.39"/>
      <Orientation y="1.630"/>
    </Entity>
    <Entity uid="159455443">
      <Template>cave/brazier</Template>
      <Position x="53.60" z="68.40"/>
      <Orientation y="5.533"/>
    </Entity>
    <Entity uid="160542795">
      <Template>cave/rock_wall</Template>
      <Position x="44.00" z="80.00" height="-0.20" scale="1.39"/>
      <Orientation y="3.512"/>
    </Entity>
    <Entity uid="161505492">
      <Template>cave/rubble</Template>
      <Position x="27.01" z="64.46" scale="0.77"/>
      <Orientation y="5.720"/>
    </Entity>
    <Entity uid="161854520">
      <Template>props/cart</Template>
      <Position x="62.00" z="10.60"/>
      <Orientation y="1.222"/>
    </Entity>
    <Entity uid="165986292" name="Slimes">
      <Template>logic/encounter</Template>
      <Position x="20.00" z="36.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="166315912">
      <Template>cave/rock_wall</Template>
      <Position x="2.50" z="36.50" height="-0.20" scale="1.14"/>
      <Orientation y="1.398"/>
    </Entity>
    <Entity uid="167831927">
      <Template>nature/fern</Template>
      <Position x="11.62" z="35.10" scale="1.00"/>
      <Orientation y="1.523"/>
    </Entity>
    <Entity uid="168344307">
      <Template>cave/rock_wall</Template>
      <Position x="18.25" z="59.50" height="-0.20" scale="1.08"/>
      <Orientation y="4.246"/>
    </Entity>
    <Entity uid="168402404">
      <Template>cave/rock_wall</Template>
      <Position x="47.25" z="34.00" height="-0.20" scale="1.02"/>
      <Orientation y="2.887"/>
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
    <Entity uid="174689799">
      <Template>nature/fern</Template>
      <Position x="6.65" z="35.24" scale="1.10"/>
      <Orientation y="2.278"/>
    </Entity>
    <Entity uid="177218068">
      <Template>cave/stalagmites</Template>
      <Position x="10.92" z="27.65" scale="0.77"/>
      <Orientation y="6.145"/>
    </Entity>
    <Entity uid="177323579">
      <Template>cave/rock_wall</Template>
      <Position x="81.00" z="19.75" height="-0.20" scale="1.04"/>
      <Orientation y="4.231"/>
    </Entity>
    <Entity uid="180455075">
      <Template>cave/rock_wall</Template>
      <Position x="46.75" z="79.00" height="-0.20" scale="1.22"/>
      <Orientation y="3.690"/>
    </Entity>
    <Entity uid="182316018">
      <Template>cave/rock_wall</Template>
      <Position x="7.75" z="50.25" height="-0.20" scale="1.40"/>
      <Orientation y="0.766"/>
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
    <Entity uid="186905220">
      <Template>cave/rock_wall</Template>
      <Position x="24.50" z="67.00" height="-0.20" scale="1.33"/>
      <Orientation y="1.237"/>
    </Entity>
    <Entity uid="187215091">
      <Template>cave/rope_rail</Template>
      <Position x="41.80" z="23.85" scale="1.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="187543082">
      <Template>nature/fern</Template>
      <Position x="73.28" z="48.45" scale="0.98"/>
      <Orientation y="3.025"/>
    </Entity>
    <Entity uid="190124540" name="Shrine">
      <Template>logic/marker</Template>
      <Position x="70.70" z="53.51"/>
      <Orientation y="1.134"/>
    </Entity>
    <Entity uid="190572109">
      <Template>nature/pebbles</Template>
      <Position x="28.26" z="64.96" scale="1.02"/>
      <Orientation y="1.035"/>
    </Entity>
    <Entity uid="191398102">
      <Template>cave/rock_wall</Template>
      <Position x="29.50" z="53.50" height="-0.20" scale="1.30"/>
      <Orientation y="0.313"/>
    </Entity>
    <Entity uid="191773036">
      <Template>cave/rock_wall</Template>
      <Position x="30.00" z="79.50" height="-0.20" scale="1.51"/>
      <Orientation y="2.075"/>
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
    <Entity uid="197375982">
      <Template>cave/stalagmites</Template>
      <Position x="27.01" z="68.98" scale="1.24"/>
      <Orientation y="6.063"/>
    </Entity>
    <Entity uid="199201990">
      <Template>nature/pebbles</Template>
      <Position x="41.85" z="75.15" scale="1.15"/>
      <Orientation y="2.767"/>
    </Entity>
    <Entity uid="199725184">
      <Template>cave/rock_wall</Template>
      <Position x="36.25" z="13.00" height="-0.20" scale="1.12"/>
      <Orientation y="0.436"/>
    </Entity>
    <Entity uid="202168476">
      <Template>cave/stalagmites</Template>
      <Position x="28.72" z="29.92" scale="0.98"/>
      <Orientation y="3.014"/>
    </Entity>
    <Entity uid="202511044">
      <Template>cave/glowcaps</Template>
      <Position x="33.47" z="72.99" scale="0.81"/>
      <Orientation y="0.591"/>
    </Entity>
    <Entity uid="204117163">
      <Template>cave/rock_wall</Template>
      <Position x="9.25" z="62.75" height="-0.20" scale="1.35"/>
      <Orientation y="2.232"/>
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
    <Entity uid="205942320">
      <Template>cave/rubble</Template>
      <Position x="9.16" z="52.28" scale="0.72"/>
      <Orientation y="4.194"/>
    </Entity>
    <Entity uid="206771464">
      <Template>cave/rock_wall</Template>
      <Position x="51.50" z="54.50" height="-0.20" scale="1.14"/>
      <Orientation y="5.318"/>
    </Entity>
    <Entity uid="208377887">
      <Template>cave/stalagmites</Template>
      <Position x="11.83" z="43.38" scale="0.72"/>
      <Orientation y="4.508"/>
    </Entity>
    <Entity uid="210833524">
      <Template>things/coins</Template>
      <Position x="12.33" z="55.50"/>
      <Orientation y="2.443"/>
    </Entity>
    <Entity uid="211508245">
      <Template>cave/stalagmites</Template>
      <Position x="28.79" z="58.18" scale="1.15"/>
      <Orientation y="3.611"/>
    </Entity>
    <Entity uid="213883345">
      <Template>cave/rope_rail</Template>
      <Position x="41.80" z="6.35" scale="1.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="214780494">
      <Template>cave/rubble</Template>
      <Position x="21.26" z="18.47" scale="1.14"/>
      <Orientation y="4.391"/>
    </Entity>
    <Entity uid="216204074">
      <Template>cave/rock_wall</Template>
      <Position x="77.25" z="50.75" height="-0.20" scale="1.06"/>
      <Orientation y="4.936"/>
    </Entity>
    <Entity uid="217053283">
      <Template>cave/glowcaps</Template>
      <Position x="13.98" z="20.75" scale="1.13"/>
      <Orientation y="2.110"/>
    </Entity>
    <Entity uid="217542269">
      <Template>cave/rock_wall</Template>
      <Position x="24.25" z="22.50" height="-0.20" scale="1.10"/>
      <Orientation y="4.503"/>
    </Entity>
    <Entity uid="219052990">
      <Template>cave/stalagmites</Template>
      <Position x="57.31" z="26.23" scale="1.04"/>
      <Orientation y="4.371"/>
    </Entity>
    <Entity uid="219090410">
      <Template>cave/rock_wall</Template>
      <Position x="80.75" z="22.75" height="-0.20" scale="1.32"/>
      <Orientation y="4.834"/>
    </Entity>
    <Entity uid="221975076">
      <Template>cave/rock_wall</Template>
      <Position x="67.75" z="6.00" height="-0.20" scale="1.24"/>
      <Orientation y="5.707"/>
    </Entity>
    <Entity uid="223182342">
      <Template>nature/fern</Template>
      <Position x="21.51" z="46.71" scale="0.85"/>
      <Orientation y="3.139"/>
    </Entity>
    <Entity uid="223531504">
      <Template>cave/glowcaps</Template>
      <Position x="14.55" z="28.69" scale="1.21"/>
      <Orientation y="0.600"/>
    </Entity>
    <Entity uid="225590572">
      <Template>cave/stalagmites</Template>
      <Position x="73.57" z="10.49" scale="1.06"/>
      <Orientation y="2.383"/>
    </Entity>
    <Entity uid="226046339">
      <Template>cave/rubble</Template>
      <Position x="36.61" z="16.09" scale="1.24"/>
      <Orientation y="1.071"/>
    </Entity>
    <Entity uid="226204178">
      <Template>cave/rock_wall</Template>
      <Position x="33.25" z="41.25" height="-0.20" scale="1.38"/>
      <Orientation y="3.346"/>
    </Entity>
    <Entity uid="226418409">
      <Template>cave/rock_wall</Template>
      <Position x="21.25" z="12.50" height="-0.20" scale="1.21"/>
      <Orientation y="5.281"/>
    </Entity>
    <Entity uid="227295890">
      <Template>cave/rubble</Template>
      <Position x="11.85" z="28.32" scale="0.99"/>
      <Orientation y="0.897"/>
    </Entity>
    <Entity uid="229502997">
      <Template>cave/rock_wall</Template>
      <Position x="60.50" z="51.50" height="-0.20" scale="1.04"/>
      <Orientation y="1.868"/>
    </Entity>
    <Entity uid="231192806">
      <Template>cave/rope_rail</Template>
      <Position x="41.80" z="9.25" scale="1.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="231466861">
      <Template>nature/fern</Template>
      <Position x="37.73" z="51.61" scale="0.87"/>
      <Orientation y="4.015"/>
    </Entity>
    <Entity uid="232556779">
      <Template>cave/rock_wall</Template>
      <Position x="27.75" z="25.25" height="-0.20" scale="1.29"/>
      <Orientation y="5.949"/>
    </Entity>
    <Entity uid="233104274">
      <Template>cave/crystals</Template>
      <Position x="47.00" z="10.00" height="1.20" scale="2.00"/>
      <Orientation y="5.934"/>
    </Entity>
    <Entity uid="233343080">
      <Template>cave/standing_torch</Template>
      <Position x="71.00" z="33.80"/>
      <Orientation y="2.075"/>
    </Entity>
    <Entity uid="236665406">
      <Template>cave/glowcaps</Template>
      <Position x="21.50" z="24.29" scale="1.06"/>
      <Orientation y="0.476"/>
    </Entity>
    <Entity uid="237737555">
      <Template>cave/rubble</Template>
      <Position x="38.13" z="23.06" scale="0.82"/>
      <Orientation y="1.026"/>
    </Entity>
    <Entity uid="238114910">
      <Template>cave/standing_torch</Template>
      <Position x="51.30" z="20.20"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="238821760">
      <Template>cave/rock_wall</Template>
      <Position x="22.75" z="61.50" height="-0.20" scale="1.53"/>
      <Orientation y="1.809"/>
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
    <Entity uid="243746704">
      <Template>cave/stalagmites</Template>
      <Position x="56.68" z="68.63" scale="0.81"/>
      <Orientation y="4.561"/>
    </Entity>
    <Entity uid="245796866">
      <Template>cave/standing_torch</Template>
      <Position x="40.70" z="15.80"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="246139308">
      <Template>cave/rock_wall</Template>
      <Position x="76.75" z="56.75" height="-0.20" scale="1.17"/>
      <Orientation y="4.150"/>
    </Entity>
    <Entity uid="247124070">
      <Template>cave/glowcaps</Template>
      <Position x="42.80" z="76.77" scale="0.94"/>
      <Orientation y="3.245"/>
    </Entity>
    <Entity uid="249342011">
      <Template>cave/stalagmites</Template>
      <Position x="75.20" z="28.14" scale="0.76"/>
      <Orientation y="4.215"/>
    </Entity>
    <Entity uid="250892876">
      <Template>cave/glowcaps</Template>
      <Position x="50.36" z="56.05" scale="1.15"/>
      <Orientation y="5.822"/>
    </Entity>
    <Entity uid="251979457">
      <Template>cave/glowcaps</Template>
      <Position x="11.51" z="31.81" scale="1.46"/>
      <Orientation y="3.480"/>
    </Entity>
    <Entity uid="252108097">
      <Template>cave/rock_wall</Template>
      <Position x="54.00" z="12.00" height="-0.20" scale="1.07"/>
      <Orientation y="5.115"/>
    </Entity>
    <Entity uid="255235279">
      <Template>cave/rock_wall</Template>
      <Position x="50.50" z="4.00" height="-0.20" scale="1.27"/>
      <Orientation y="5.843"/>
    </Entity>
    <Entity uid="255266742">
      <Template>cave/rock_wall</Template>
      <Position x="74.25" z="45.50" height="-0.20" scale="1.21"/>
      <Orientation y="4.695"/>
    </Entity>
    <Entity uid="255470160">
      <Template>cave/stalagmites</Template>
      <Position x="54.71" z="60.79" scale="1.15"/>
      <Orientation y="0.007"/>
    </Entity>
    <Entity uid="256501729">
      <Template>cave/rock_wall</Template>
      <Position x="7.25" z="29.00" height="-0.20" scale="1.34"/>
      <Orientation y="1.448"/>
    </Entity>
    <Entity uid="257177656">
      <Template>cave/stalagmites</Template>
      <Position x="45.48" z="53.87" scale="1.12"/>
      <Orientation y="5.926"/>
    </Entity>
    <Entity uid="257872160">
      <Template>nature/fern</Template>
      <Position x="14.28" z="43.55" scale="1.18"/>
      <Orientation y="1.205"/>
    </Entity>
    <Entity uid="258148614">
      <Template>cave/rock_wall</Template>
      <Position x="72.00" z="64.25" height="-0.20" scale="1.28"/>
      <Orientation y="3.934"/>
    </Entity>
    <Entity uid="258254158">
      <Template>cave/stalagmites</Template>
      <Position x="49.92" z="55.94" scale="0.83"/>
      <Orientation y="4.709"/>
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
    <Entity uid="261597356">
      <Template>cave/rubble</Template>
      <Position x="28.66" z="31.91" scale="0.73"/>
      <Orientation y="1.168"/>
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
    <Entity uid="264051142">
      <Template>cave/seal</Template>
      <Position x="40.00" z="65.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="264207184">
      <Template>cave/rubble</Template>
      <Position x="50.82" z="56.63" scale="1.05"/>
      <Orientation y="4.552"/>
    </Entity>
    <Entity uid="264680078">
      <Template>cave/stalagmites</Template>
      <Position x="31.54" z="30.00" scale="1.09"/>
      <Orientation y="4.591"/>
    </Entity>
    <Entity uid="265231351">
      <Template>cave/brazier</Template>
      <Position x="41.20" z="56.40"/>
      <Orientation y="1.167"/>
    </Entity>
    <Entity uid="266346325">
      <Template>cave/rock_wall</Template>
      <Position x="6.00" z="44.25" height="-0.20" scale="1.26"/>
      <Orientation y="2.173"/>
    </Entity>
    <Entity uid="266777753">
      <Template>nature/pebbles</Template>
      <Position x="40.90" z="54.07" scale="0.90"/>
      <Orientation y="0.924"/>
    </Entity>
    <Entity uid="269132553">
      <Template>cave/glowcaps</Template>
      <Position x="8.60" z="33.64" scale="0.99"/>
      <Orientation y="5.102"/>
    </Entity>
    <Entity uid="270100622">
      <Template>cave/stalagmites</Template>
      <Position x="10.77" z="51.34" scale="0.99"/>
      <Orientation y="1.214"/>
    </Entity>
    <Entity uid="270657413">
      <Template>nature/fern</Template>
      <Position x="75.33" z="52.07" scale="1.09"/>
      <Orientation y="3.318"/>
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
    <Entity uid="273171501">
      <Template>cave/stalagmites</Template>
      <Position x="76.33" z="26.73" scale="0.92"/>
      <Orientation y="6.116"/>
    </Entity>
    <Entity uid="273813865">
      <Template>cave/stalagmites</Template>
      <Position x="28.13" z="40.90" scale="1.21"/>
      <Orientation y="4.838"/>
    </Entity>
    <Entity uid="274158045">
      <Template>cave/rock_wall</Template>
      <Position x="46.00" z="48.50" height="-0.20" scale="1.64"/>
      <Orientation y="6.392"/>
    </Entity>
    <Entity uid="276216258">
      <Template>cave/rope_rail</Template>
      <Position x="50.20" z="6.35" scale="1.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="277847138">
      <Template>cave/rock_wall</Template>
      <Position x="41.25" z="9.00" height="-0.20" scale="1.33"/>
      <Orientation y="0.392"/>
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
    <Entity uid="283631047">
      <Template>cave/brazier</Template>
      <Position x="41.20" z="73.60"/>
      <Orientation y="5.737"/>
    </Entity>
    <Entity uid="284068926">
      <Template>cave/standing_torch</Template>
      <Position x="59.60" z="25.00"/>
      <Orientation y="3.756"/>
    </Entity>
    <Entity uid="284140062">
      <Template>cave/rock_wall</Template>
      <Position x="32.00" z="51.50" height="-0.20" scale="1.10"/>
      <Orientation y="0.751"/>
    </Entity>
    <Entity uid="285306042">
      <Template>cave/rock_wall</Template>
      <Position x="44.00" z="50.00" height="-0.20" scale="1.08"/>
      <Orientation y="6.034"/>
    </Entity>
    <Entity uid="285500087">
      <Template>nature/pebbles</Template>
      <Position x="65.27" z="51.83" scale="1.01"/>
      <Orientation y="3.386"/>
    </Entity>
    <Entity uid="286169269">
      <Template>cave/rope_rail</Template>
      <Position x="50.20" z="9.25" scale="1.00"/>
      <Orientation y="4.712"/>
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
    <Entity uid="289646077">
      <Template>cave/rock_wall</Template>
      <Position x="22.50" z="65.50" height="-0.20" scale="1.71"/>
      <Orientation y="1.512"/>
    </Entity>
    <Entity uid="291772202">
      <Template>cave/rubble</Template>
      <Position x="72.71" z="57.43" scale="0.83"/>
      <Orientation y="4.817"/>
    </Entity>
    <Entity uid="294311902">
      <Template>cave/rock_wall</Template>
      <Position x="2.50" z="39.50" height="-0.20" scale="1.16"/>
      <Orientation y="1.548"/>
    </Entity>
    <Entity uid="294738415">
      <Template>cave/rock_wall</Template>
      <Position x="56.00" z="70.75" height="-0.20" scale="1.16"/>
      <Orientation y="3.701"/>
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
    <Entity uid="296515830">
      <Template>cave/rock_wall</Template>
      <Position x="36.00" z="39.75" height="-0.20" scale="1.36"/>
      <Orientation y="3.955"/>
    </Entity>
    <Entity uid="297019615">
      <Template>cave/glowcaps</Template>
      <Position x="29.21" z="60.90" scale="1.34"/>
      <Orientation y="4.877"/>
    </Entity>
    <Entity uid="299276244">
      <Template>nature/fern</Template>
      <Position x="12.64" z="33.70" scale="0.91"/>
      <Orientation y="0.360"/>
    </Entity>
    <Entity uid="301173352">
      <Template>cave/rock_wall</Template>
      <Position x="62.50" z="40.00" height="-0.20" scale="1.32"/>
      <Orientation y="1.488"/>
    </Entity>
    <Entity uid="301421917">
      <Template>cave/pillar</Template>
      <Position x="44.40" z="74.43"/>
      <Orientation y="0.436"/>
    </Entity>
    <Entity uid="301828956">
      <Template>cave/rock_wall</Template>
      <Position x="23.75" z="18.25" height="-0.20" scale="1.23"/>
      <Orientation y="5.019"/>
    </Entity>
    <Entity uid="302204589">
      <Template>nature/pebbles</Template>
      <Position x="36.25" z="74.20" scale="0.96"/>
      <Orientation y="6.017"/>
    </Entity>
    <Entity uid="302218062">
      <Template>cave/rock_wall</Template>
      <Position x="27.00" z="76.75" height="-0.20" scale="1.72"/>
      <Orientation y="2.676"/>
    </Entity>
    <Entity uid="303008480">
      <Template>cave/rock_wall</Template>
      <Position x="67.25" z="68.25" height="-0.20" scale="1.20"/>
      <Orientation y="3.686"/>
    </Entity>
    <Entity uid="303391820">
      <Template>cave/rock_wall</Template>
      <Position x="41.75" z="47.50" height="-0.20" scale="1.63"/>
      <Orientation y="5.927"/>
    </Entity>
    <Entity uid="305072263">
      <Template>nature/fern</Template>
      <Position x="13.67" z="44.43" scale="1.10"/>
      <Orientation y="5.267"/>
    </Entity>
    <Entity uid="306562678">
      <Template>cave/stalagmites</Template>
      <Position x="12.39" z="15.53" scale="1.05"/>
      <Orientation y="3.518"/>
    </Entity>
    <Entity uid="307724728">
      <Template>cave/stalagmites</Template>
      <Position x="38.59" z="23.69" scale="0.80"/>
      <Orientation y="4.995"/>
    </Entity>
    <Entity uid="308200083">
      <Template>cave/rock_wall</Template>
      <Position x="51.75" z="9.75" height="-0.20" scale="1.40"/>
      <Orientation y="5.273"/>
    </Entity>
    <Entity uid="308694642">
      <Template>cave/rubble</Template>
      <Position x="60.79" z="67.63" scale="1.07"/>
      <Orientation y="6.158"/>
    </Entity>
    <Entity uid="309947966">
      <Template>cave/stalagmites</Template>
      <Position x="11.97" z="43.44" scale="0.76"/>
      <Orientation y="4.905"/>
    </Entity>
    <Entity uid="311031631">
      <Template>cave/rock_wall</Template>
      <Position x="78.25" z="11.50" height="-0.20" scale="1.21"/>
      <Orientation y="5.036"/>
    </Entity>
    <Entity uid="311037613">
      <Template>cave/glowcaps</Template>
      <Position x="38.52" z="51.68" scale="0.97"/>
      <Orientation y="1.750"/>
    </Entity>
    <Entity uid="311855476">
      <Template>cave/rock_wall</Template>
      <Position x="27.50" z="55.75" height="-0.20" scale="1.35"/>
      <Orientation y="0.922"/>
    </Entity>
    <Entity uid="313205753">
      <Template>cave/rock_wall</Template>
      <Position x="79.75" z="26.00" height="-0.20" scale="1.30"/>
      <Orientation y="4.488"/>
    </Entity>
    <Entity uid="314443070">
      <Template>cave/great_glowcaps</Template>
      <Position x="64.40" z="52.50"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="314624953">
      <Template>cave/stalagmites</Template>
      <Position x="51.51" z="71.48" scale="1.13"/>
      <Orientation y="5.696"/>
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
    <Entity uid="316684127">
      <Template>cave/rock_wall</Template>
      <Position x="74.25" z="42.50" height="-0.20" scale="1.03"/>
      <Orientation y="4.796"/>
    </Entity>
    <Entity uid="317108848">
      <Template>cave/rock_wall</Template>
      <Position x="55.00" z="27.25" height="-0.20" scale="1.17"/>
      <Orientation y="1.705"/>
    </Entity>
    <Entity uid="323808823">
      <Template>cave/stalagmites</Template>
      <Position x="53.42" z="22.80" scale="1.10"/>
      <Orientation y="2.946"/>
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
    <Entity uid="327124846">
      <Template>nature/fern</Template>
      <Position x="38.54" z="55.88" scale="1.03"/>
      <Orientation y="0.504"/>
    </Entity>
    <Entity uid="327880110">
      <Template>nature/pebbles</Template>
      <Position x="10.61" z="32.76" scale="1.05"/>
      <Orientation y="3.834"/>
    </Entity>
    <Entity uid="328734028">
      <Template>lights/lamp</Template>
      <Position x="20.50" z="35.00"/>
      <Orientation y="0.000"/>
      <Components>
        <Light>
          <Range>17</Range>
          <Intensity>0.9</Intensity>
          <Color r="0.7" g="0.88" b="1"/>
          <Offset y="6"/>
        </Light>
      </Components>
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
    <Entity uid="333647752">
      <Template>nature/pebbles</Template>
      <Position x="30.73" z="68.36" scale="1.15"/>
      <Orientation y="5.883"/>
    </Entity>
    <Entity uid="334619858">
      <Template>cave/rock_wall</Template>
      <Position x="42.00" z="82.50" height="-0.20" scale="1.70"/>
      <Orientation y="3.702"/>
    </Entity>
    <Entity uid="335125276">
      <Template>nature/pebbles</Template>
      <Position x="11.71" z="27.69" scale="1.01"/>
      <Orientation y="2.205"/>
    </Entity>
    <Entity uid="335407913">
      <Template>nature/fern</Template>
      <Position x="48.78" z="58.62" scale="1.01"/>
      <Orientation y="0.061"/>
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
    <Entity uid="338082340">
      <Template>nature/fern</Template>
      <Position x="33.93" z="57.86" scale="1.08"/>
      <Orientation y="5.645"/>
    </Entity>
    <Entity uid="340414268">
      <Template>cave/crystals</Template>
      <Position x="30.60" z="31.60"/>
      <Orientation y="6.190"/>
    </Entity>
    <Entity uid="341814579">
      <Template>cave/rock_wall</Template>
      <Position x="3.75" z="42.25" height="-0.20" scale="1.25"/>
      <Orientation y="1.906"/>
    </Entity>
    <Entity uid="342257885">
      <Template>cave/glowcaps</Template>
      <Position x="7.35" z="42.56" scale="0.84"/>
      <Orientation y="1.276"/>
    </Entity>
    <Entity uid="342704054">
      <Template>cave/rock_wall</Template>
      <Position x="56.50" z="10.50" height="-0.20" scale="1.31"/>
      <Orientation y="1.347"/>
    </Entity>
    <Entity uid="343456671">
      <Template>cave/rubble</Template>
      <Position x="7.13" z="33.81" scale="1.10"/>
      <Orientation y="5.418"/>
    </Entity>
    <Entity uid="344253120">
      <Template>cave/rubble</Template>
      <Position x="26.38" z="42.26" scale="1.15"/>
      <Orientation y="2.184"/>
    </Entity>
    <Entity uid="344541042">
      <Template>cave/rock_wall</Template>
      <Position x="16.25" z="61.75" height="-0.20" scale="1.03"/>
      <Orientation y="3.344"/>
    </Entity>
    <Entity uid="346293541">
      <Template>cave/rope_rail</Template>
      <Position x="50.20" z="23.85" scale="1.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="347485921">
      <Template>cave/rock_wall</Template>
      <Position x="64.75" z="6.00" height="-0.20" scale="1.17"/>
      <Orientation y="0.045"/>
    </Entity>
    <Entity uid="348316569">
      <Template>cave/rock_wall</Template>
      <Position x="76.00" z="48.00" height="-0.20" scale="1.02"/>
      <Orientation y="5.703"/>
    </Entity>
    <Entity uid="349967192">
      <Template>cave/rock_wall</Template>
      <Position x="25.75" z="46.25" height="-0.20" scale="1.29"/>
      <Orientation y="3.963"/>
    </Entity>
    <Entity uid="350000535">
      <Template>cave/glowcaps</Template>
      <Position x="32.41" z="73.53" scale="1.37"/>
      <Orientation y="5.976"/>
    </Entity>
    <Entity uid="350358845">
      <Template>cave/stalagmites</Template>
      <Position x="56.91" z="25.07" scale="1.24"/>
      <Orientation y="3.361"/>
    </Entity>
    <Entity uid="353923880">
      <Template>cave/stalagmites</Template>
      <Position x="5.82" z="41.46" scale="0.76"/>
      <Orientation y="3.106"/>
    </Entity>
    <Entity uid="354390114">
      <Template>cave/stalagmites</Template>
      <Position x="71.51" z="59.51" scale="0.83"/>
      <Orientation y="2.936"/>
    </Entity>
    <Entity uid="356547868">
      <Template>cave/stalagmites</Template>
      <Position x="51.64" z="58.73" scale="0.97"/>
      <Orientation y="1.135"/>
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
    <Entity uid="357654420">
      <Template>cave/rock_wall</Template>
      <Position x="53.50" z="72.75" height="-0.20" scale="1.11"/>
      <Orientation y="4.532"/>
    </Entity>
    <Entity uid="358036922">
      <Template>cave/glowcaps</Template>
      <Position x="45.99" z="53.22" scale="1.00"/>
      <Orientation y="3.461"/>
    </Entity>
    <Entity uid="358235512">
      <Template>cave/stalagmites</Template>
      <Position x="15.41" z="44.93" scale="1.13"/>
      <Orientation y="5.846"/>
    </Entity>
    <Entity uid="360143030">
      <Template>cave/rock_wall</Template>
      <Position x="73.75" z="35.75" height="-0.20" scale="1.09"/>
      <Orientation y="4.740"/>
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
    <Entity uid="362000774">
      <Template>cave/rock_wall</Template>
      <Position x="33.50" z="14.50" height="-0.20" scale="1.29"/>
      <Orientation y="0.497"/>
    </Entity>
    <Entity uid="362456876">
      <Template>nature/fern</Template>
      <Position x="57.19" z="61.45" scale="0.89"/>
      <Orientation y="2.773"/>
    </Entity>
    <Entity uid="363926399">
      <Template>cave/glowcaps</Template>
      <Position x="72.21" z="58.07" scale="0.76"/>
      <Orientation y="0.014"/>
    </Entity>
    <Entity uid="364248348">
      <Template>cave/rock_wall</Template>
      <Position x="46.75" z="51.00" height="-0.20" scale="1.25"/>
      <Orientation y="6.264"/>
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
    <Entity uid="369453212">
      <Template>nature/fern</Template>
      <Position x="74.67" z="52.30" scale="0.95"/>
      <Orientation y="1.108"/>
    </Entity>
    <Entity uid="370147824">
      <Template>cave/glowcaps</Template>
      <Position x="36.11" z="76.16" scale="0.94"/>
      <Orientation y="6.039"/>
    </Entity>
    <Entity uid="371934846">
      <Template>cave/rock_wall</Template>
      <Position x="23.50" z="48.50" height="-0.20" scale="1.33"/>
      <Orientation y="4.588"/>
    </Entity>
    <Entity uid="372549411">
      <Template>cave/rock_wall</Template>
      <Position x="4.75" z="55.25" height="-0.20" scale="1.12"/>
      <Orientation y="1.703"/>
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
    <Entity uid="374081998">
      <Template>cave/rock_wall</Template>
      <Position x="50.50" z="79.00" height="-0.20" scale="1.78"/>
      <Orientation y="4.280"/>
    </Entity>
    <Entity uid="374621466">
      <Template>nature/pebbles</Template>
      <Position x="21.16" z="25.47" scale="0.89"/>
      <Orientation y="2.021"/>
    </Entity>
    <Entity uid="374840308">
      <Template>cave/rock_wall</Template>
      <Position x="11.25" z="24.50" height="-0.20" scale="1.05"/>
      <Orientation y="1.075"/>
    </Entity>
    <Entity uid="376199136">
      <Template>cave/stalagmites</Template>
      <Position x="26.28" z="42.84" scale="1.24"/>
      <Orientation y="0.761"/>
    </Entity>
    <Entity uid="376240982">
      <Template>cave/stalagmites</Template>
      <Position x="28.99" z="39.70" scale="1.02"/>
      <Orientation y="3.524"/>
    </Entity>
    <Entity uid="376527810">
      <Template>cave/rock_wall</Template>
      <Position x="9.00" z="7.00" height="-0.20" scale="1.36"/>
      <Orientation y="1.922"/>
    </Entity>
    <Entity uid="376826636">
      <Template>cave/rubble</Template>
      <Position x="16.48" z="56.68" scale="0.99"/>
      <Orientation y="4.716"/>
    </Entity>
    <Entity uid="378239687">
      <Template>cave/stalagmites</Template>
      <Position x="47.86" z="54.83" scale="1.02"/>
      <Orientation y="1.175"/>
    </Entity>
    <Entity uid="379918514">
      <Template>cave/rock_wall</Template>
      <Position x="30.25" z="42.00" height="-0.20" scale="1.15"/>
      <Orientation y="2.842"/>
    </Entity>
    <Entity uid="380850851">
      <Template>nature/pebbles</Template>
      <Position x="64.59" z="27.56" scale="0.96"/>
      <Orientation y="5.018"/>
    </Entity>
    <Entity uid="384161954">
      <Template>nature/pebbles</Template>
      <Position x="23.91" z="41.74" scale="0.95"/>
      <Orientation y="5.683"/>
    </Entity>
    <Entity uid="384792187">
      <Template>cave/rock_wall</Template>
      <Position x="37.75" z="49.50" height="-0.20" scale="1.04"/>
      <Orientation y="-0.048"/>
    </Entity>
    <Entity uid="385636528">
      <Template>cave/glowcaps</Template>
      <Position x="72.47" z="48.38" scale="1.36"/>
      <Orientation y="2.235"/>
    </Entity>
    <Entity uid="386660504">
      <Template>cave/stalagmites</Template>
      <Position x="43.18" z="76.88" scale="0.84"/>
      <Orientation y="4.146"/>
    </Entity>
    <Entity uid="387640382">
      <Template>cave/rubble</Template>
      <Position x="34.34" z="53.92" scale="1.13"/>
      <Orientation y="2.131"/>
    </Entity>
    <Entity uid="388794860">
      <Template>cave/rubble</Template>
      <Position x="18.40" z="12.11" scale="1.19"/>
      <Orientation y="0.616"/>
    </Entity>
    <Entity uid="389306400">
      <Template>nature/fern</Template>
      <Position x="9.82" z="42.82" scale="0.90"/>
      <Orientation y="2.259"/>
    </Entity>
    <Entity uid="389447302">
      <Template>cave/rock_wall</Template>
      <Position x="41.25" z="29.75" height="-0.20" scale="1.30"/>
      <Orientation y="4.800"/>
    </Entity>
    <Entity uid="389580882">
      <Template>lights/lamp</Template>
      <Position x="42.50" z="65.00"/>
      <Orientation y="0.000"/>
      <Components>
        <Light>
          <Range>17</Range>
          <Intensity>0.6</Intensity>
          <Color r="0.7" g="0.88" b="1"/>
          <Offset y="6"/>
        </Light>
      </Components>
    </Entity>
    <Entity uid="390861429">
      <Template>cave/glowcaps</Template>
      <Position x="58.24" z="61.35" scale="0.92"/>
      <Orientation y="4.847"/>
    </Entity>
    <Entity uid="392808178">
      <Template>cave/rock_wall</Template>
      <Position x="6.00" z="31.75" height="-0.20" scale="1.35"/>
      <Orientation y="0.585"/>
    </Entity>
    <Entity uid="394871482">
      <Template>cave/tent</Template>
      <Position x="75.60" z="16.40"/>
      <Orientation y="5.212"/>
    </Entity>
    <Entity uid="395309954">
      <Template>cave/rock_wall</Template>
      <Position x="41.50" z="4.00" height="-0.20" scale="1.14"/>
      <Orientation y="1.006"/>
    </Entity>
    <Entity uid="395704392">
      <Template>cave/rock_wall</Template>
      <Position x="35.75" z="80.00" height="-0.20" scale="1.15"/>
      <Orientation y="2.431"/>
    </Entity>
    <Entity uid="396156364" name="Entrance">
      <Template>logic/marker</Template>
      <Position x="15.00" z="13.50"/>
      <Orientation y="0.175"/>
    </Entity>
    <Entity uid="398950060">
      <Template>cave/rock_wall</Template>
      <Position x="38.75" z="11.00" height="-0.20" scale="1.16"/>
      <Orientation y="0.393"/>
    </Entity>
    <Entity uid="399105926">
      <Template>nature/pebbles</Template>
      <Position x="73.09" z="10.59" scale="0.99"/>
      <Orientation y="4.213"/>
    </Entity>
    <Entity uid="400118253">
      <Template>cave/rock_wall</Template>
      <Position x="52.75" z="53.00" height="-0.20" scale="1.80"/>
      <Orientation y="5.215"/>
    </Entity>
    <Entity uid="400400320">
      <Template>cave/rock_wall</Template>
      <Position x="20.50" z="54.00" height="-0.20" scale="1.16"/>
      <Orientation y="3.892"/>
    </Entity>
    <Entity uid="401152483">
      <Template>cave/glowcaps</Template>
      <Position x="73.66" z="57.51" scale="1.08"/>
      <Orientation y="1.979"/>
    </Entity>
    <Entity uid="403982165">
      <Template>cave/stakes</Template>
      <Position x="57.00" z="23.60"/>
      <Orientation y="1.920"/>
    </Entity>
    <Entity uid="404900582">
      <Template>nature/pebbles</Template>
      <Position x="64.89" z="9.31" scale="1.11"/>
      <Orientation y="3.409"/>
    </Entity>
    <Entity uid="405782127">
      <Template>cave/rock_wall</Template>
      <Position x="61.50" z="57.25" height="-0.20" scale="1.04"/>
      <Orientation y="2.504"/>
    </Entity>
    <Entity uid="408882292">
      <Template>cave/rock_wall</Template>
      <Position x="6.75" z="61.00" height="-0.20" scale="1.15"/>
      <Orientation y="2.660"/>
    </Entity>
    <Entity uid="408959269">
      <Template>lights/lamp</Template>
      <Position x="63.50" z="19.00"/>
      <Orientation y="0.000"/>
      <Components>
        <Light>
          <Range>17</Range>
          <Intensity>1</Intensity>
          <Color r="0.8" g="0.7" b="0.6"/>
          <Offset y="6"/>
        </Light>
      </Components>
    </Entity>
    <Entity uid="409535970">
      <Template>cave/glowcaps</Template>
      <Position x="15.37" z="58.94" scale="0.70"/>
      <Orientation y="2.887"/>
    </Entity>
    <Entity uid="410370130">
      <Template>cave/rock_wall</Template>
      <Position x="75.00" z="59.25" height="-0.20" scale="1.00"/>
      <Orientation y="3.420"/>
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
    <Entity uid="416976616">
      <Template>cave/rock_wall</Template>
      <Position x="53.50" z="24.75" height="-0.20" scale="1.23"/>
      <Orientation y="3.404"/>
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
    <Entity uid="420770389">
      <Template>cave/rock_wall</Template>
      <Position x="24.00" z="57.50" height="-0.20" scale="1.52"/>
      <Orientation y="0.728"/>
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
    <Entity uid="423817599">
      <Template>cave/stalagmites</Template>
      <Position x="26.90" z="67.44" scale="1.07"/>
      <Orientation y="0.192"/>
    </Entity>
    <Entity uid="424317003">
      <Template>props/campfire</Template>
      <Position x="72.50" z="21.00"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="425191289">
      <Template>cave/great_glowcaps</Template>
      <Position x="38.40" z="31.00"/>
      <Orientation y="4.916"/>
    </Entity>
    <Entity uid="426496464">
      <Template>cave/glowcaps</Template>
      <Position x="17.11" z="55.19" scale="1.48"/>
      <Orientation y="0.118"/>
    </Entity>
    <Entity uid="429278554">
      <Template>cave/rock_wall</Template>
      <Position x="24.50" z="64.00" height="-0.20" scale="1.36"/>
      <Orientation y="1.845"/>
    </Entity>
    <Entity uid="431561033">
      <Template>nature/pebbles</Template>
      <Position x="50.90" z="71.59" scale="0.92"/>
      <Orientation y="0.423"/>
    </Entity>
    <Entity uid="432582406">
      <Template>cave/rock_wall</Template>
      <Position x="10.75" z="19.00" height="-0.20" scale="1.05"/>
      <Orientation y="1.839"/>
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
    <Entity uid="437676233">
      <Template>cave/rope_rail</Template>
      <Position x="41.80" z="29.65" scale="1.00"/>
      <Orientation y="1.571"/>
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
    <Entity uid="440633683">
      <Template>cave/rock_wall</Template>
      <Position x="26.50" z="72.75" height="-0.20" scale="1.15"/>
      <Orientation y="2.467"/>
    </Entity>
    <Entity uid="442055789">
      <Template>cave/stalagmites</Template>
      <Position x="49.26" z="74.93" scale="0.92"/>
      <Orientation y="2.977"/>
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
    <Entity uid="443211245">
      <Template>cave/rubble</Template>
      <Position x="45.12" z="77.13" scale="0.98"/>
      <Orientation y="5.281"/>
    </Entity>
    <Entity uid="443675695">
      <Template>cave/stalagmites</Template>
      <Position x="58.76" z="67.78" scale="1.00"/>
      <Orientation y="3.830"/>
    </Entity>
    <Entity uid="443752455">
      <Template>cave/rock_wall</Template>
      <Position x="60.50" z="54.50" height="-0.20" scale="1.38"/>
      <Orientation y="1.938"/>
    </Entity>
    <Entity uid="444246953">
      <Template>cave/rope_rail</Template>
      <Position x="50.20" z="12.15" scale="1.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="444635488">
      <Template>nature/fern</Template>
      <Position x="31.20" z="62.12" scale="0.87"/>
      <Orientation y="3.698"/>
    </Entity>
    <Entity uid="445138229">
      <Template>interior/round_rug</Template>
      <Position x="75.10" z="22.00" scale="0.80"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="445349922">
      <Template>cave/glowcaps</Template>
      <Position x="17.33" z="55.79" scale="1.42"/>
      <Orientation y="0.056"/>
    </Entity>
    <Entity uid="446946193">
      <Template>cave/glowcaps</Template>
      <Position x="31.13" z="28.95" scale="1.45"/>
      <Orientation y="3.282"/>
    </Entity>
    <Entity uid="447336502">
      <Template>cave/rock_wall</Template>
      <Position x="26.00" z="58.25" height="-0.20" scale="1.00"/>
      <Orientation y="1.174"/>
    </Entity>
    <Entity uid="447504542">
      <Template>cave/stalagmites</Template>
      <Position x="7.43" z="42.32" scale="1.00"/>
      <Orientation y="0.920"/>
    </Entity>
    <Entity uid="450195453">
      <Template>nature/fern</Template>
      <Position x="38.97" z="76.78" scale="0.88"/>
      <Orientation y="1.216"/>
    </Entity>
    <Entity uid="450321423">
      <Template>cave/rock_wall</Template>
      <Position x="76.00" z="9.25" height="-0.20" scale="1.39"/>
      <Orientation y="5.744"/>
    </Entity>
    <Entity uid="450506068">
      <Template>cave/rubble</Template>
      <Position x="31.06" z="26.93" scale="1.11"/>
      <Orientation y="1.982"/>
    </Entity>
    <Entity uid="453007493">
      <Template>cave/glowcaps</Template>
      <Position x="11.60" z="35.34" scale="0.75"/>
      <Orientation y="1.614"/>
    </Entity>
    <Entity uid="453678812">
      <Template>cave/rock_wall</Template>
      <Position x="5.75" z="52.50" height="-0.20" scale="1.31"/>
      <Orientation y="0.897"/>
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
    <Entity uid="455444100">
      <Template>cave/crystals</Template>
      <Position x="6.60" z="39.00"/>
      <Orientation y="1.903"/>
    </Entity>
    <Entity uid="456512178">
      <Template>cave/rock_wall</Template>
      <Position x="9.00" z="10.00" height="-0.20" scale="1.38"/>
      <Orientation y="1.429"/>
    </Entity>
    <Entity uid="460212702">
      <Template>cave/rope_rail</Template>
      <Position x="41.80" z="26.75" scale="1.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="461228638">
      <Template>cave/rock_wall</Template>
      <Position x="24.50" z="73.25" height="-0.20" scale="1.66"/>
      <Orientation y="2.337"/>
    </Entity>
    <Entity uid="462715089">
      <Template>cave/glowcaps</Template>
      <Position x="33.76" z="75.48" scale="1.30"/>
      <Orientation y="4.661"/>
    </Entity>
    <Entity uid="462987892">
      <Template>cave/rock_wall</Template>
      <Position x="56.00" z="72.75" height="-0.20" scale="1.44"/>
      <Orientation y="3.399"/>
    </Entity>
    <Entity uid="463140698">
      <Template>lights/lamp</Template>
      <Position x="12.00" z="56.00"/>
      <Orientation y="0.000"/>
      <Components>
        <Light>
          <Range>17</Range>
          <Intensity>0.8</Intensity>
          <Color r="0.8" g="0.7" b="0.6"/>
          <Offset y="6"/>
        </Light>
      </Components>
    </Entity>
    <Entity uid="464057639">
      <Template>cave/glowcaps</Template>
      <Position x="55.77" z="61.26" scale="1.31"/>
      <Orientation y="0.923"/>
    </Entity>
    <Entity uid="465691611">
      <Template>cave/rock_wall</Template>
      <Position x="9.25" z="13.25" height="-0.20" scale="1.23"/>
      <Orientation y="2.167"/>
    </Entity>
    <Entity uid="466746552" name="ChestCave1">
      <Template>logic/marker</Template>
      <Position x="10.40" z="57.80"/>
      <Orientation y="2.443"/>
    </Entity>
    <Entity uid="466792764">
      <Template>cave/rock_wall</Template>
      <Position x="69.75" z="66.50" height="-0.20" scale="1.33"/>
      <Orientation y="3.690"/>
    </Entity>
    <Entity uid="467300607">
      <Template>cave/rock_wall</Template>
      <Position x="62.00" z="33.25" height="-0.20" scale="1.11"/>
      <Orientation y="2.739"/>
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
    <Entity uid="468713590">
      <Template>cave/rock_wall</Template>
      <Position x="70.75" z="6.50" height="-0.20" scale="1.04"/>
      <Orientation y="5.736"/>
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
    <Entity uid="471448039">
      <Template>cave/rock_wall</Template>
      <Position x="62.25" z="36.25" height="-0.20" scale="1.25"/>
      <Orientation y="1.754"/>
    </Entity>
    <Entity uid="472723821">
      <Template>nature/pebbles</Template>
      <Position x="48.47" z="74.54" scale="0.96"/>
      <Orientation y="4.865"/>
    </Entity>
    <Entity uid="473327526">
      <Template>cave/stalagmites</Template>
      <Position x="23.41" z="44.24" scale="1.06"/>
      <Orientation y="4.458"/>
    </Entity>
    <Entity uid="474274460">
      <Template>nature/pebbles</Template>
      <Position x="37.62" z="53.37" scale="1.09"/>
      <Orientation y="3.536"/>
    </Entity>
    <Entity uid="477770371">
      <Template>cave/rock_wall</Template>
      <Position x="30.50" z="77.25" height="-0.20" scale="1.12"/>
      <Orientation y="2.499"/>
    </Entity>
    <Entity uid="477855250">
      <Template>cave/glowcaps</Template>
      <Position x="74.43" z="51.73" scale="1.41"/>
      <Orientation y="4.909"/>
    </Entity>
    <Entity uid="477973742">
      <Template>cave/rock_wall</Template>
      <Position x="76.00" z="30.75" height="-0.20" scale="1.16"/>
      <Orientation y="3.839"/>
    </Entity>
    <Entity uid="478458923">
      <Template>cave/rock_wall</Template>
      <Position x="56.75" z="29.75" height="-0.20" scale="1.32"/>
      <Orientation y="2.205"/>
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
    <Entity uid="481015293">
      <Template>cave/rock_wall</Template>
      <Position x="25.25" z="70.00" height="-0.20" scale="1.26"/>
      <Orientation y="2.356"/>
    </Entity>
    <Entity uid="481355468">
      <Template>cave/glowcaps</Template>
      <Position x="45.14" z="75.71" scale="0.97"/>
      <Orientation y="0.179"/>
    </Entity>
    <Entity uid="481787103">
      <Template>cave/rock_wall</Template>
      <Position x="23.00" z="69.50" height="-0.20" scale="1.70"/>
      <Orientation y="2.164"/>
    </Entity>
    <Entity uid="482394542">
      <Template>nature/pebbles</Template>
      <Position x="12.96" z="37.91" scale="1.09"/>
      <Orientation y="5.265"/>
    </Entity>
    <Entity uid="483877762">
      <Template>cave/rock_wall</Template>
      <Position x="28.25" z="75.25" height="-0.20" scale="1.32"/>
      <Orientation y="2.378"/>
    </Entity>
    <Entity uid="484296093">
      <Template>nature/fern</Template>
      <Position x="27.78" z="62.82" scale="1.13"/>
      <Orientation y="4.357"/>
    </Entity>
    <Entity uid="484488328">
      <Template>props/bench</Template>
      <Position x="72.80" z="19.00"/>
      <Orientation y="6.109"/>
    </Entity>
    <Entity uid="486083440">
      <Template>cave/stalagmites</Template>
      <Position x="14.72" z="45.15" scale="1.15"/>
      <Orientation y="1.108"/>
    </Entity>
    <Entity uid="487096401">
      <Template>cave/rock_wall</Template>
      <Position x="40.75" z="49.50" height="-0.20" scale="1.39"/>
      <Orientation y="6.191"/>
    </Entity>
    <Entity uid="488156861">
      <Template>cave/rock_wall</Template>
      <Position x="44.50" z="4.00" height="-0.20" scale="1.14"/>
      <Orientation y="-0.202"/>
    </Entity>
    <Entity uid="488180007">
      <Template>cave/rock_wall</Template>
      <Position x="33.00" z="48.75" height="-0.20" scale="1.76"/>
      <Orientation y="0.723"/>
    </Entity>
    <Entity uid="488670834">
      <Template>nature/pebbles</Template>
      <Position x="59.87" z="27.96" scale="0.90"/>
      <Orientation y="5.791"/>
    </Entity>
    <Entity uid="489586346">
      <Template>cave/rock_wall</Template>
      <Position x="33.00" z="79.00" height="-0.20" scale="1.11"/>
      <Orientation y="3.130"/>
    </Entity>
    <Entity uid="490517948">
      <Template>cave/rock_wall</Template>
      <Position x="74.00" z="38.75" height="-0.20" scale="1.01"/>
      <Orientation y="5.178"/>
    </Entity>
    <Entity uid="490535518">
      <Template>nature/fern</Template>
      <Position x="49.29" z="58.18" scale="1.03"/>
      <Orientation y="2.091"/>
    </Entity>
    <Entity uid="491206473">
      <Template>props/crates</Template>
      <Position x="71.60" z="12.00"/>
      <Orientation y="5.760"/>
    </Entity>
    <Entity uid="492584099">
      <Template>nature/fern</Template>
      <Position x="12.03" z="28.42" scale="1.15"/>
      <Orientation y="6.255"/>
    </Entity>
    <Entity uid="493877396">
      <Template>nature/pebbles</Template>
      <Position x="59.91" z="61.17" scale="1.08"/>
      <Orientation y="0.573"/>
    </Entity>
    <Entity uid="495141617">
      <Template>cave/rock_wall</Template>
      <Position x="50.50" z="7.00" height="-0.20" scale="1.38"/>
      <Orientation y="4.271"/>
    </Entity>
    <Entity uid="495678991">
      <Template>nature/pebbles</Template>
      <Position x="15.71" z="58.25" scale="1.11"/>
      <Orientation y="4.685"/>
    </Entity>
    <Entity uid="495725468">
      <Template>cave/rock_wall</Template>
      <Position x="73.50" z="7.50" height="-0.20" scale="1.29"/>
      <Orientation y="5.405"/>
    </Entity>
    <Entity uid="495769062">
      <Template>cave/stalagmites</Template>
      <Position x="10.55" z="28.35" scale="0.96"/>
      <Orientation y="0.983"/>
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
    <Entity uid="498658817">
      <Template>nature/pebbles</Template>
      <Position x="49.95" z="56.99" scale="0.99"/>
      <Orientation y="2.094"/>
    </Entity>
    <Entity uid="498854109">
      <Template>cave/rock_wall</Template>
      <Position x="59.25" z="31.75" height="-0.20" scale="1.20"/>
      <Orientation y="2.960"/>
    </Entity>
    <Entity uid="500121735">
      <Template>cave/rubble</Template>
      <Position x="39.40" z="78.58" scale="1.00"/>
      <Orientation y="1.033"/>
    </Entity>
    <Entity uid="501045937">
      <Template>cave/rubble</Template>
      <Position x="47.58" z="75.06" scale="1.12"/>
      <Orientation y="3.205"/>
    </Entity>
    <Entity uid="501538305">
      <Template>cave/glowcaps</Template>
      <Position x="15.27" z="44.67" scale="1.28"/>
      <Orientation y="6.068"/>
    </Entity>
    <Entity uid="502134602">
      <Template>cave/glowcaps</Template>
      <Position x="9.40" z="33.64" scale="0.90"/>
      <Orientation y="0.676"/>
    </Entity>
    <Entity uid="502559984">
      <Template>cave/rubble</Template>
      <Position x="76.26" z="12.01" scale="1.08"/>
      <Orientation y="3.053"/>
    </Entity>
    <Entity uid="504477592">
      <Template>nature/fern</Template>
      <Position x="34.18" z="57.85" scale="1.12"/>
      <Orientation y="5.732"/>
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
    <Entity uid="506169447">
      <Template>cave/rock_wall</Template>
      <Position x="28.75" z="22.50" height="-0.20" scale="1.05"/>
      <Orientation y="0.951"/>
    </Entity>
    <Entity uid="509499321">
      <Template>cave/rock_wall</Template>
      <Position x="49.75" z="50.25" height="-0.20" scale="1.72"/>
      <Orientation y="5.255"/>
    </Entity>
    <Entity uid="509834432">
      <Template>cave/rock_wall</Template>
      <Position x="29.75" z="19.25" height="-0.20" scale="1.18"/>
      <Orientation y="0.752"/>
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
    <Entity uid="513239022">
      <Template>cave/rubble</Template>
      <Position x="31.34" z="28.37" scale="1.13"/>
      <Orientation y="5.575"/>
    </Entity>
    <Entity uid="514541880">
      <Template>cave/rubble</Template>
      <Position x="15.44" z="59.59" scale="0.90"/>
      <Orientation y="2.703"/>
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
    <Entity uid="514800830">
      <Template>cave/rock_wall</Template>
      <Position x="64.25" z="69.50" height="-0.20" scale="1.01"/>
      <Orientation y="3.527"/>
    </Entity>
    <Entity uid="515289633">
      <Template>cave/rope_rail</Template>
      <Position x="50.20" z="15.05" scale="1.00"/>
      <Orientation y="4.712"/>
    </Entity>
    <Entity uid="515400444">
      <Template>cave/rubble</Template>
      <Position x="37.58" z="35.87" scale="0.73"/>
      <Orientation y="4.098"/>
    </Entity>
    <Entity uid="516334010">
      <Template>cave/rock_wall</Template>
      <Position x="51.00" z="26.75" height="-0.20" scale="1.01"/>
      <Orientation y="3.235"/>
    </Entity>
    <Entity uid="518329117">
      <Template>cave/glowcaps</Template>
      <Position x="32.59" z="39.23" scale="1.17"/>
      <Orientation y="0.018"/>
    </Entity>
    <Entity uid="518489561">
      <Template>cave/tent</Template>
      <Position x="73.80" z="26.20"/>
      <Orientation y="3.800"/>
    </Entity>
    <Entity uid="518871149">
      <Template>cave/glowcaps</Template>
      <Position x="20.80" z="49.39" scale="0.92"/>
      <Orientation y="1.250"/>
    </Entity>
    <Entity uid="519181812">
      <Template>cave/rubble</Template>
      <Position x="58.50" z="28.58" scale="1.02"/>
      <Orientation y="4.745"/>
    </Entity>
    <Entity uid="520263218">
      <Template>cave/rock_wall</Template>
      <Position x="79.75" z="14.00" height="-0.20" scale="1.27"/>
      <Orientation y="5.531"/>
    </Entity>
    <Entity uid="520790906">
      <Template>cave/rope_rail</Template>
      <Position x="50.20" z="20.95" scale="1.00"/>
      <Orientation y="1.571"/>
    </Entity>
    <Entity uid="521416163">
      <Template>cave/rock_wall</Template>
      <Position x="19.25" z="4.00" height="-0.20" scale="1.23"/>
      <Orientation y="-0.500"/>
    </Entity>
    <Entity uid="521965437">
      <Template>cave/rock_wall</Template>
      <Position x="38.75" z="80.50" height="-0.20" scale="1.09"/>
      <Orientation y="3.583"/>
    </Entity>
    <Entity uid="524294895">
      <Template>cave/rock_wall</Template>
      <Position x="33.75" z="81.50" height="-0.20" scale="1.67"/>
      <Orientation y="2.421"/>
    </Entity>
    <Entity uid="524653441">
      <Template>nature/pebbles</Template>
      <Position x="46.46" z="56.89" scale="0.92"/>
      <Orientation y="1.331"/>
    </Entity>
    <Entity uid="524830202">
      <Template>cave/rock_wall</Template>
      <Position x="41.00" z="26.75" height="-0.20" scale="1.09"/>
      <Orientation y="3.844"/>
    </Entity>
    <Entity uid="525678908">
      <Template>cave/rubble</Template>
      <Position x="10.68" z="27.45" scale="0.82"/>
      <Orientation y="1.067"/>
    </Entity>
    <Entity uid="526681914">
      <Template>cave/rock_wall</Template>
      <Position x="46.50" z="81.25" height="-0.20" scale="1.73"/>
      <Orientation y="3.637"/>
    </Entity>
    <Entity uid="528098789">
      <Template>cave/glowcaps</Template>
      <Position x="40.97" z="76.55" scale="0.78"/>
      <Orientation y="4.084"/>
    </Entity>
    <Entity uid="529194715">
      <Template>cave/glowcaps</Template>
      <Position x="12.28" z="43.57" scale="1.41"/>
      <Orientation y="1.348"/>
    </Entity>
    <Entity uid="529650308">
      <Template>cave/rubble</Template>
      <Position x="11.00" z="41.59" scale="0.86"/>
      <Orientation y="2.113"/>
    </Entity>
    <Entity uid="529812807">
      <Template>cave/rubble</Template>
      <Position x="64.19" z="48.69" scale="0.99"/>
      <Orientation y="1.906"/>
    </Entity>
    <Entity uid="529961893">
      <Template>cave/stalagmites</Template>
      <Position x="14.16" z="19.47" scale="1.25"/>
      <Orientation y="5.485"/>
    </Entity>
    <Entity uid="530459202">
      <Template>cave/standing_torch</Template>
      <Position x="65.60" z="11.40"/>
      <Orientation y="3.805"/>
    </Entity>
    <Entity uid="531045948">
      <Template>cave/rock_wall</Template>
      <Position x="38.25" z="37.75" height="-0.20" scale="1.25"/>
      <Orientation y="3.927"/>
    </Entity>
    <Entity uid="531818125">
      <Template>cave/glowcaps</Template>
      <Position x="13.30" z="43.58" scale="1.07"/>
      <Orientation y="1.582"/>
    </Entity>
    <Entity uid="534064000">
      <Template>nature/fern</Template>
      <Position x="34.05" z="73.95" scale="0.90"/>
      <Orientation y="6.182"/>
    </Entity>
    <Entity uid="534220956">
      <Template>cave/rock_wall</Template>
      <Position x="21.00" z="6.50" height="-0.20" scale="1.34"/>
      <Orientation y="4.633"/>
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
    <Entity uid="536174166">
      <Template>cave/rock_wall</Template>
      <Position x="19.25" z="56.75" height="-0.20" scale="1.35"/>
      <Orientation y="4.964"/>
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
