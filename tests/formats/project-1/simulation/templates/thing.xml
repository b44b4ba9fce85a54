<?xml version="1.0" encoding="UTF-8"?>
<Entity>
  <Position/>
  <Footprint><Circle radius="1.5"/></Footprint>
</Entity>
