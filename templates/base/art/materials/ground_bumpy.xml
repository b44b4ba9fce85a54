<?xml version="1.0" encoding="UTF-8"?>
<material>
  <required_texture name="normTex" define="USE_NORMAL_MAP"/>
</material>
