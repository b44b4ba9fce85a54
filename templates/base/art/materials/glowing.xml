<?xml version="1.0" encoding="UTF-8"?>
<!-- Gives off the light of its emissiveTex. Above a strength of 1 it blooms. -->
<material>
  <define name="USE_EMISSIVE_MAP" value="1"/>
  <uniform name="emissiveStrength" value="3"/>
</material>
