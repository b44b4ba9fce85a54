<?xml version="1.0" encoding="UTF-8"?>
<!-- A solid plant that moves in the wind. -->
<material>
  <define name="USE_WIND" value="1"/>
  <uniform name="windData" value="0.6"/>
</material>
