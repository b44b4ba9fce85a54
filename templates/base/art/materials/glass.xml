<?xml version="1.0" encoding="UTF-8"?>
<!-- The texture's alpha is its opacity. -->
<material>
  <define name="USE_BLENDING" value="1"/>
  <define name="USE_SPECULAR" value="1"/>
  <uniform name="specularPower" value="160"/>
</material>
