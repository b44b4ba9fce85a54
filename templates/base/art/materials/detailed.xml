<?xml version="1.0" encoding="UTF-8"?>
<!-- Uses whichever of normTex, specTex and aoTex the actor has. The alpha of normTex is height. -->
<material>
  <define name="USE_NORMAL_MAP" value="1"/>
  <define name="USE_PARALLAX" value="1"/>
  <define name="USE_SPECULAR_MAP" value="1"/>
  <define name="USE_AO" value="1"/>
</material>
