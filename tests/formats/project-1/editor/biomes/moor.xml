<?xml version="1.0" encoding="UTF-8"?>
<Biome kiln="1" label="Moor">
  <Relief hills="8" size="60"/>
  <Layer type="grass"/>
  <Layer type="dirt" steeper="20"/>
</Biome>
