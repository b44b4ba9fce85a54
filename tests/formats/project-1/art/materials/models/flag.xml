<?xml version="1.0" encoding="UTF-8"?>
<material>
  <define name="USE_AO" value="1"/>
</material>
