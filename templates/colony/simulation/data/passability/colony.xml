<?xml version="1.0" encoding="UTF-8"?>
<!-- Both fit through a gap of one tile. -->
<Pathfinder>
  <PassabilityClasses>
    <default>
      <Obstructions>pathfinding</Obstructions>
      <Clearance>0.2</Clearance>
    </default>

    <!-- Doors stop these. -->
    <raider>
      <Obstructions>all</Obstructions>
      <Clearance>0.2</Clearance>
    </raider>
  </PassabilityClasses>
</Pathfinder>
