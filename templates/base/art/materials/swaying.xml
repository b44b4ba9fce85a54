<?xml version="1.0" encoding="UTF-8"?>
<!-- Solid, and moves in the wind. -->
<material>
  <define name="USE_WIND" value="1"/>
</material>
