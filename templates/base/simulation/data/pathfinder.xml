<?xml version="1.0" encoding="UTF-8"?>
<!-- Where each kind of mover may go. To add or replace a class from a mod, put a file like this one in
     simulation/data/passability/, so that several mods can each bring their own. -->
<Pathfinder>
  <!-- Metres. Paths are planned on a grid of this size: smaller cells find narrower gaps, but take longer. -->
  <CellSize>0.5</CellSize>

  <!-- Each element names a class. A limit that is left out does not apply.
       Obstructions     pathfinding goes round buildings and other obstacles; none goes through them.
                        all also goes round doors: obstructions whose BlockPathfinding is off.
       MaxTerrainSlope  Rise over run: 1 is 45 degrees, and 0.58 is 30.
       MinWaterDepth    Metres. Dry land has depth 0.
       MaxWaterDepth    Metres.
       Clearance        Metres kept from obstacles, impassable ground and the map's edge: about half the
                        mover's width. -->
  <PassabilityClasses>
    <!-- People and animals. They wade up to the knee. -->
    <default>
      <Obstructions>pathfinding</Obstructions>
      <MaxTerrainSlope>1</MaxTerrainSlope>
      <MaxWaterDepth>0.5</MaxWaterDepth>
      <Clearance>0.4</Clearance>
    </default>

    <!-- Carts, siege engines and big beasts, which do not fit through a door. -->
    <large>
      <Obstructions>pathfinding</Obstructions>
      <MaxTerrainSlope>1</MaxTerrainSlope>
      <MaxWaterDepth>0.5</MaxWaterDepth>
      <Clearance>1.5</Clearance>
    </large>

    <!-- Boats, which keep off the shallows. -->
    <ship>
      <Obstructions>pathfinding</Obstructions>
      <MinWaterDepth>1</MinWaterDepth>
      <Clearance>2</Clearance>
    </ship>

    <!-- Nothing blocks these, but they stay over the map. -->
    <flying>
      <Obstructions>none</Obstructions>
    </flying>
  </PassabilityClasses>
</Pathfinder>
