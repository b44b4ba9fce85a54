<Scenario version="7" kiln="1">
  <Terrain tilesx="64" tilesz="64" tilesize="1" texels="1"><Layer id="grass" type="grass"/></Terrain>
  <TileLayers>
    <TileLayer name="works" set="busy.xml"><Row z="6" x="16">2 10 8</Row></TileLayer>
    <Passability><Row z="3" x="30">1 1</Row></Passability>
  </TileLayers>
  <Entities>
    <Entity uid="1" name="Hero"><Template>busy/soldier</Template><Player>1</Player><Position x="20" z="20"/></Entity>
    <Entity uid="2" parent="1">
      <Template>logic/marker</Template><Position x="20.5" z="20"/>
      <Components>
        <SoundEmitter><Sound>surf.xml</Sound></SoundEmitter>
        <AmbienceRegion><Sound>surf.xml</Sound><Radius>4</Radius></AmbienceRegion>
      </Components>
    </Entity>
    <Entity uid="3">
      <Template>template_obstacle</Template><Position x="40" z="20"/>
      <Components>
        <Obstruction>
          <Obstructions><South z="-11" width="1" depth="18"/><North z="23" width="1" depth="42"/></Obstructions>
        </Obstruction>
      </Components>
    </Entity>
    <Entity uid="4" name="Gate">
      <Template>template_obstacle</Template><Position x="40" z="20"/><Orientation y="1.5708"/>
      <Components><Footprint><Square width="4" depth="1"/></Footprint><Door><Key>Key</Key></Door><Echo/></Components>
    </Entity>
    <Entity uid="90"><Template>water/river</Template><Position x="6" z="40"/></Entity>
    <Entity uid="91"><Template>water/lake</Template><Position x="6" z="60"/></Entity>
    <Entity uid="5" name="Key">
      <Template>logic/marker</Template><Position x="25" z="28"/><Components><Echo/></Components>
    </Entity>
    <Entity uid="6">
      <Template>logic/trigger</Template><Position x="25" z="27"/>
      <Components>
        <Echo/>
        <Connections><Ambush on="Entered" target="7" call="Start" delay="1.5" once="true"/></Connections>
      </Components>
    </Entity>
    <Entity uid="7">
      <Template>logic/spawner</Template><Player>2</Player><Position x="30" z="55"/>
      <Components>
        <Echo/>
        <Spawner>
          <Template>busy/soldier</Template><Count>3</Count><Waves>3</Waves><Interval>2</Interval><Active>false</Active>
        </Spawner>
      </Components>
    </Entity>
    <Entity uid="8" name="Turncoat">
      <Template>busy/soldier</Template><Player>1</Player><Position x="10" z="45"/>
      <Components>
        <Health><Max>900</Max></Health>
        <Attack><Range>25</Range><AlertRange>25</AlertRange><Damage>25</Damage><Missile>busy/arrow</Missile></Attack>
      </Components>
    </Entity>
    <Entity uid="9" name="Runner">
      <Template>template_object</Template><Position x="45" z="42"/><Components><Character/><Echo/></Components>
    </Entity>
    <Entity uid="10">
      <Template>template_object</Template><Position x="53" z="47"/><Orientation y="0.4"/>
      <Components><VisualActor><Actor>cottage.xml</Actor></VisualActor><Collider/></Components>
    </Entity>
    <Entity uid="11">
      <Template>characters/sheep</Template><Position x="12" z="25"/>
      <Components><Wander><Rest>1</Rest></Wander><Layers><Join>extras</Join><Leave>shadows</Leave></Layers></Components>
    </Entity>
  </Entities>
</Scenario>
