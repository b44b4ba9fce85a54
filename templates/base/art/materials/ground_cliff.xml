<?xml version="1.0" encoding="UTF-8"?>
<material>
  <define name="USE_TRIPLANAR" value="1"/>
  <required_texture name="normTex" define="USE_NORMAL_MAP"/>
</material>
