<?xml version="1.0" encoding="UTF-8"?>
<!-- Where the texture's alpha is 0, the owner's colour shows. -->
<material>
  <define name="USE_PLAYERCOLOR" value="1"/>
</material>
