<?xml version="1.0" encoding="UTF-8"?>
<Look kiln="1">
  <Environment><SunElevation angle="0.1"/></Environment>
</Look>
