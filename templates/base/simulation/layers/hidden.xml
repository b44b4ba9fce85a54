<?xml version="1.0" encoding="UTF-8"?>
<Layers>
  <Layer name="hidden" kind="realize" frozen="true"/>
</Layers>
