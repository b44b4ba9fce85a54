<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="32" tilesz="32" tilesize="1" texels="1" minheight="-32" maxheight="96">
    <Layer id="grass" type="grass"/>
  </Terrain>
  <TileLayers>
    <TileLayer name="floor" set="glade.xml" order="-1">
      <Row z="31">0 1 1 1 0 0 1 0 1 1 0 2 2 0 0 0 0 0 1 0 0 4 4 4 0 0 0 0 0 0 0 0</Row>
      <Row z="30">0 0 0 0 0 0 0 0 0 0 0 2 2 0 0 1 0 0 0 0 0 4 4 4 0 0 0 0 0 0 0 0</Row>
      <Row z="29">1 1 0 0 1 0 0 0 1 0 0 2 2 0 1 1 0 0 0 0 0 4 4 4 0 0 0 0 0 1 0 0</Row>
      <Row z="28">0 0 0 0 0 0 1 0 0 0 0 2 2 0 0 0 0 0 0 0 1 4 4 4 0 0 0 0 0 0 0 0</Row>
      <Row z="27">0 0 0 0 0 0 0 0 0 1 0 2 2 0 0 1 1 0 0 0 0 4 4 4 0 0 0 1 0 0 0 0</Row>
      <Row z="26">0 0 0 0 0 0 0 0 0 0 0 2 2 0 0 0 0 0 1 0 0 4 4 4 0 1 1 0 0 0 0 0</Row>
      <Row z="25">1 0 0 0 0 1 1 0 0 1 1 2 2 0 0 0 0 0 0 0 0 4 4 4 0 0 0 0 0 0 0 0</Row>
      <Row z="24">0 0 1 1 0 0 0 0 0 0 1 2 2 0 0 1 0 0 1 0 0 4 4 4 1 0 0 0 0 0 0 0</Row>
      <Row z="23">0 0 0 0 0 1 0 0 0 0 0 2 2 0 0 0 0 0 0 0 0 4 4 4 0 0 0 0 0 0 0 0</Row>
      <Row z="22">0 0 0 0 0 0 0 0 0 0 0 2 2 0 0 0 0 0 1 0 0 4 4 4 0 0 0 0 1 0 0 0</Row>
      <Row z="21">0 1 0 0 0 0 1 1 0 0 0 2 2 0 0 0 0 1 0 0 0 4 4 4 1 0 0 0 0 0 0 0</Row>
      <Row z="20">0 0 0 0 0 0 0 0 0 1 0 2 2 0 0 1 0 0 0 0 0 4 4 4 0 0 0 1 0 0 0 0</Row>
      <Row z="19">1 0 1 0 1 0 0 0 0 0 0 2 2 0 1 0 0 0 0 0 0 4 4 4 0 0 0 0 0 0 0 1</Row>
      <Row z="18">0 0 0 0 1 1 0 0 0 3 3 3 3 3 3 0 1 0 0 0 0 4 4 4 1 0 0 0 0 0 0 0</Row>
      <Row z="17">0 0 0 0 0 0 0 0 0 3 3 3 3 3 3 0 0 0 0 0 0 4 4 4 0 0 0 0 1 1 0 0</Row>
      <Row z="16">2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 4 4 4 2 2 2 2 2 2 2 2</Row>
      <Row z="15">2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 4 4 4 2 2 2 2 2 2 2 2</Row>
      <Row z="14">0 0 0 0 0 0 0 0 0 3 3 3 3 3 3 0 0 0 0 0 0 4 4 4 1 0 0 0 0 0 0 0</Row>
      <Row z="13">0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 1 0 0 4 4 4 0 0 0 1 0 0 0 0</Row>
      <Row z="12">0 0 1 0 0 0 0 0 0 0 0 0 0 0 1 0 0 1 0 0 0 4 4 4 0 0 0 0 1 0 0 0</Row>
      <Row z="11">0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 1 4 4 4 0 0 0 1 0 0 0 0</Row>
      <Row z="10">1 0 0 0 1 0 0 1 0 0 0 0 0 0 1 0 0 0 0 0 0 4 4 4 0 1 1 1 0 0 0 0</Row>
      <Row z="9">0 1 0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 4 4 4 0 0 0 0 1 0 0 0</Row>
      <Row z="8">0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 1 0 0 0 4 4 4 0 0 0 0 0 0 0 0</Row>
      <Row z="7">0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 1 0 0 0 0 0 4 4 4 0 0 0 0 0 0 0 0</Row>
      <Row z="6">0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 1 1 0 0 0 0 4 4 4 1 0 0 0 1 0 0 0</Row>
      <Row z="5">0 1 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 1 4 4 4 1 0 0 0 0 0 0 0</Row>
      <Row z="4">0 0 1 0 0 0 1 0 1 0 0 1 0 0 0 1 0 1 0 0 0 4 4 4 0 0 0 1 0 0 0 0</Row>
      <Row z="3">0 0 0 0 1 0 0 0 1 0 0 0 0 0 0 1 0 1 0 0 0 4 4 4 0 0 0 0 0 0 0 0</Row>
      <Row z="2">0 0 0 0 1 0 0 0 1 0 0 0 1 1 0 0 0 1 0 0 1 4 4 4 0 0 0 1 0 0 0 0</Row>
      <Row z="1">0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 1 0 0 0 4 4 4 0 0 1 0 0 0 0 0</Row>
      <Row z="0">0 1 0 0 0 1 0 0 0 0 0 0 0 0 0 0 1 0 0 1 0 4 4 4 0 0 0 1 0 0 0 0</Row>
    </TileLayer>
    <TileLayer name="detail" set="glade.xml" order="0">
      <Row z="31" x="11">11 9 . . . . 13 . . . 11 . 9 . . 13</Row>
      <Row z="30" x="5">12 . . . . . 11 9 . . . . . 12 . . 11 . 9</Row>
      <Row z="29" x="11">11 9 . . . . . . 12 . 11 . 9 . . . 12</Row>
      <Row z="28" x="11">11 9 . . . . . . . . 11 . 9</Row>
      <Row z="27" x="10">12 11 9 . . . . . . . . 11 . 9</Row>
      <Row z="26" x="2">13 12 . 12 . . . . . 11 9 . . . . . . . . 11 . 9</Row>
      <Row z="25" x="1">12 . 12 . . . . . . . 11 9 . . . . . . . . 11 . 9</Row>
      <Row z="24">12 . . . . . . . . . . 11 9 . . . . . . . . 11 . 9 . . 12</Row>
      <Row z="23" x="11">11 9 . . . 12 . . . . 11 . 9 . . . . . 12</Row>
      <Row z="22" x="3">12 . . . . . 12 . 11 9 . . . . . . . . 11 . 9 . . . . . . 12</Row>
      <Row z="21" x="11">11 9 . . . . . . . . 11 . 9</Row>
      <Row z="20" x="4">12 . . . . . . 11 9 . . . . . . . . 11 . 9 . . . . . 13</Row>
      <Row z="19" x="11">11 9 . . . . . . . . 11 . 9</Row>
      <Row z="18" x="21">11 . 9</Row>
      <Row z="17" x="21">11 . 9</Row>
      <Row z="16">8 8 8 8 8 8 8 8 8 . . . . . . 8 8 8 8 8 8 15 15 15 8 8 8 8 8 8 8 8</Row>
      <Row z="15">10 10 10 10 10 10 10 10 10 . . . . . . 10 10 10 10 10 10 15 15 15 10 10 10 10 10 10 10 10</Row>
      <Row z="14" x="6">13 . . . . . . . . . . . . . . 11 . 9</Row>
      <Row z="13" x="2">12 . . . . 12 . . . . . . . . . . 13 . . 11 . 9 12</Row>
      <Row z="12" x="7">14 14 14 14 14 14 14 14 14 14 14 . . . 11 . 9</Row>
      <Row z="11" x="2">12 . . . . . . . . . . . . . . . . . . 11 . 9 . . . . 12</Row>
      <Row z="10" x="19">12 . 11 . 9 . . . . . . . 13</Row>
      <Row z="9" x="21">11 . 9</Row>
      <Row z="8" x="13">12 . 12 . . . . . 11 . 9</Row>
      <Row z="7" x="16">12 . . . . 11 . 9</Row>
      <Row z="6" x="7">13 . . 12 . 13 . . . . . . . . 11 . 9</Row>
      <Row z="5" x="5">12 . . . . . . . . . . . . . . . 11 . 9 . 12 . . . . 12</Row>
      <Row z="4" x="1">12 . . . . . . . . 12 . . . . . . . . . . 11 . 9</Row>
      <Row z="3" x="21">11 . 9</Row>
      <Row z="2" x="10">12 . . . . . . . . . . 11 . 9 . . . . . . 12</Row>
      <Row z="1" x="6">13 . . . . . . . . . . . . . . 11 . 9 12 . 13</Row>
      <Row z="0" x="11">13 . . 12 . . . . . . 11 . 9</Row>
    </TileLayer>
  </TileLayers>
  <Camera>
    <Position x="16" y="18" z="16"/>
    <Rotation angle="0"/>
    <Declination angle="1.5708"/>
    <Orthographic span="15"/>
  </Camera>
  <Entities>
    <Entity uid="3251758">
      <Template>pixel/walker</Template>
      <Player>1</Player>
      <Position x="16.00" z="16.00"/>
      <Orientation y="3.142"/>
    </Entity>
    <Entity uid="10823645">
      <Template>pixel/coin</Template>
      <Position x="18.50" z="15.70"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="22334305">
      <Template>pixel/coin</Template>
      <Position x="20.50" z="15.70"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="41166171">
      <Template>pixel/coin</Template>
      <Position x="22.50" z="15.70"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="52642525">
      <Template>pixel/coin</Template>
      <Position x="24.50" z="15.70"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="57741990">
      <Template>pixel/coin</Template>
      <Position x="26.50" z="15.70"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="62951819">
      <Template>pixel/tree</Template>
      <Position x="1.50" z="0.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="68577871">
      <Template>pixel/tree</Template>
      <Position x="4.50" z="0.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="88420183">
      <Template>pixel/tree</Template>
      <Position x="5.50" z="0.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="99319562">
      <Template>pixel/tree</Template>
      <Position x="4.50" z="1.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="112696710">
      <Template>pixel/tree</Template>
      <Position x="16.50" z="1.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="114123212">
      <Template>pixel/tree</Template>
      <Position x="19.50" z="1.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="119267894">
      <Template>pixel/tree</Template>
      <Position x="30.50" z="1.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="121445616">
      <Template>pixel/tree</Template>
      <Position x="12.50" z="2.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="125604718">
      <Template>pixel/tree</Template>
      <Position x="30.50" z="4.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="135876967">
      <Template>pixel/tree</Template>
      <Position x="1.50" z="5.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="138233783">
      <Template>pixel/tree</Template>
      <Position x="14.50" z="5.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="142712196">
      <Template>pixel/tree</Template>
      <Position x="28.50" z="5.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="146709580">
      <Template>pixel/tree</Template>
      <Position x="31.50" z="6.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="149591894">
      <Template>pixel/tree</Template>
      <Position x="9.50" z="7.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="166333464">
      <Template>pixel/tree</Template>
      <Position x="29.50" z="7.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="169085676">
      <Template>pixel/tree</Template>
      <Position x="2.50" z="8.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="183186114">
      <Template>pixel/tree</Template>
      <Position x="19.50" z="8.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="185499838">
      <Template>pixel/tree</Template>
      <Position x="4.50" z="9.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="189271145">
      <Template>pixel/tree</Template>
      <Position x="5.50" z="9.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="189282186">
      <Template>pixel/tree</Template>
      <Position x="16.50" z="9.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="196807001">
      <Template>pixel/tree</Template>
      <Position x="2.50" z="10.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="227850430">
      <Template>pixel/tree</Template>
      <Position x="8.50" z="10.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="234988953">
      <Template>pixel/tree</Template>
      <Position x="28.50" z="10.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="246671883">
      <Template>pixel/tree</Template>
      <Position x="3.50" z="18.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="257310104">
      <Template>pixel/tree</Template>
      <Position x="4.50" z="18.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="260236235">
      <Template>pixel/tree</Template>
      <Position x="18.50" z="18.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="263453043">
      <Template>pixel/tree</Template>
      <Position x="25.50" z="18.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="300072680">
      <Template>pixel/tree</Template>
      <Position x="28.50" z="18.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="307557481">
      <Template>pixel/tree</Template>
      <Position x="6.50" z="19.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="315308086">
      <Template>pixel/tree</Template>
      <Position x="16.50" z="19.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="325148638">
      <Template>pixel/tree</Template>
      <Position x="10.50" z="21.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="338306022">
      <Template>pixel/tree</Template>
      <Position x="28.50" z="21.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="339294004">
      <Template>pixel/tree</Template>
      <Position x="29.50" z="21.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="342115091">
      <Template>pixel/tree</Template>
      <Position x="5.50" z="22.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="382358756">
      <Template>pixel/tree</Template>
      <Position x="5.50" z="23.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="390030838">
      <Template>pixel/tree</Template>
      <Position x="6.50" z="23.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="391366990">
      <Template>pixel/tree</Template>
      <Position x="19.50" z="23.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="403325291">
      <Template>pixel/tree</Template>
      <Position x="7.50" z="25.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="406528717">
      <Template>pixel/tree</Template>
      <Position x="18.50" z="25.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="407921786">
      <Template>pixel/tree</Template>
      <Position x="28.50" z="25.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="409658113">
      <Template>pixel/tree</Template>
      <Position x="0.50" z="26.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="427336141">
      <Template>pixel/tree</Template>
      <Position x="18.50" z="26.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="427984596">
      <Template>pixel/tree</Template>
      <Position x="2.50" z="27.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="431403722">
      <Template>pixel/tree</Template>
      <Position x="18.50" z="27.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="444612397">
      <Template>pixel/tree</Template>
      <Position x="24.50" z="27.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="449404471">
      <Template>pixel/tree</Template>
      <Position x="30.50" z="27.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="476242721">
      <Template>pixel/tree</Template>
      <Position x="31.50" z="27.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="484809528">
      <Template>pixel/tree</Template>
      <Position x="4.50" z="28.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="487939562">
      <Template>pixel/tree</Template>
      <Position x="25.50" z="28.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="488672983">
      <Template>pixel/tree</Template>
      <Position x="28.50" z="28.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="500856182">
      <Template>pixel/tree</Template>
      <Position x="8.50" z="29.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="524419103">
      <Template>pixel/tree</Template>
      <Position x="5.50" z="31.30"/>
      <Orientation y="0.000"/>
    </Entity>
    <Entity uid="528713171">
      <Template>pixel/tree</Template>
      <Position x="15.50" z="31.30"/>
      <Orientation y="0.000"/>
    </Entity>
  </Entities>
</Scenario>
