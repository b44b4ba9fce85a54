<?xml version="1.0" encoding="UTF-8"?>
<Biome kiln="1" label="Woodland" order="1">
  <Help>Land that is level enough to build on, with woods to fell.</Help>
  <Relief hills="1.5" size="60"/>
  <Layer type="grass"/>
  <Layer type="meadow" patches="0.4" size="26"/>
  <Layer type="rock" steeper="30"/>
  <Plant template="nature/oak" density="500" patches="0.15" size="30"/>
  <Plant template="nature/pine" density="600" patches="0.12" size="36"/>
  <Plant template="nature/flowers" density="120" patches="0.3" size="14"/>
</Biome>
