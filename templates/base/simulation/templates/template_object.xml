<?xml version="1.0" encoding="UTF-8"?>
<!-- Anything that stands on the map and is drawn. -->
<Entity>
  <Position/>
  <VisualActor/>
</Entity>
