<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="16" tilesz="16" tilesize="1" texels="2" minheight="-8" maxheight="24">
    <Layer id="grass" type="grass"/>
    <Layer id="dirt-a44be2" type="dirt"/>
  </Terrain>
  <TileLayers>
    <TileLayer set="glade.xml" order="-1">
      <Row z="13" x="1">0 0 0</Row>
    </TileLayer>
  </TileLayers>
  <Environment>
    <SunElevation angle="0.52"/>
    <Water><WaterBody><Height>-1.5</Height></WaterBody></Water>
  </Environment>
  <Camera>
    <Position x="8" y="9" z="-6"/>
    <Declination angle="0.52"/>
  </Camera>
  <Bookmarks>
    <Bookmark name="Home" key="1" x="8" y="9" z="-6" yaw="0" pitch="0.52"/>
  </Bookmarks>
  <ScriptSettings><![CDATA[{"PlayerData": [{"Name": "Raiders", "Team": 0}]}]]></ScriptSettings>
  <Entities>
    <Entity uid="11" name="Walker" group="People">
      <Template>walker</Template>
      <Player>1</Player>
      <Position x="3.5" z="4" scale="1.5"/>
      <Orientation y="1.25"/>
      <Components>
        <Counter><Step>2</Step></Counter>
      </Components>
    </Entity>
    <Entity uid="12" parent="11">
      <Template>actor|arrow.xml</Template>
      <Position x="4" z="4" height="1"/>
    </Entity>
    <Entity uid="13" name="Mark">
      <Template>thing</Template>
      <Position x="12" z="12"/>
      <Components>
        <TriggerRegion/>
        <Connections><Gone on="Entered" target="14" call="Destroy"/></Connections>
      </Components>
    </Entity>
    <Entity uid="14">
      <Template>actor|coin.xml</Template>
      <Position x="10" z="3"/>
    </Entity>
  </Entities>
  <Paths>
    <Path name="Intro" timescale="1">
      <Node deltatime="0"><Position x="1" y="12" z="8"/><Target x="8" y="0" z="8"/></Node>
      <Node deltatime="3"><Position x="15" y="12" z="8"/></Node>
    </Path>
  </Paths>
</Scenario>
