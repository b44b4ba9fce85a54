<?xml version="1.0" encoding="UTF-8"?>
<!-- Cut-out leaves, seen from both sides, that move in the wind. -->
<material>
  <define name="USE_TRANSPARENT" value="1"/>
  <define name="USE_TWO_SIDES" value="1"/>
  <define name="USE_WIND" value="1"/>
</material>
