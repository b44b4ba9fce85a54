<?xml version="1.0" encoding="UTF-8"?>
<!-- The texture's alpha cuts holes, as in leaves. -->
<material>
  <define name="USE_TRANSPARENT" value="1"/>
</material>
