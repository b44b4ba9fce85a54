<?xml version="1.0" encoding="UTF-8"?>
<Pathfinder>
  <PassabilityClasses>
    <!-- A catapult needs a gap of 2.5 m. -->
    <siege>
      <Obstructions>pathfinding</Obstructions>
      <MaxTerrainSlope>1</MaxTerrainSlope>
      <MaxWaterDepth>0.5</MaxWaterDepth>
      <Clearance>0.9</Clearance>
    </siege>

    <!-- Nothing walks with this class. It says where a plot may lie. -->
    <building>
      <Obstructions>foundation</Obstructions>
      <MaxTerrainSlope>0.25</MaxTerrainSlope>
      <MaxWaterDepth>0</MaxWaterDepth>
    </building>
  </PassabilityClasses>
</Pathfinder>
