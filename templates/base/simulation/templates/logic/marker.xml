<?xml version="1.0" encoding="UTF-8"?>
<!-- A place that only the editor shows. Name it, for scripts, spawners and teleports to find. -->
<Entity>
  <Position/>
</Entity>
