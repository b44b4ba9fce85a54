<Scenario version="7" kiln="1">
  <Terrain tilesx="32" tilesz="32" tilesize="1" texels="1"><Layer id="dirt" type="dirt"/></Terrain>
  <Entities>
    <Entity uid="1" name="Stairs"><Template>logic/trigger</Template><Position x="20" z="20"/></Entity>
    <Entity uid="2"><Template>characters/sheep</Template><Position x="10" z="10"/></Entity>
  </Entities>
</Scenario>
