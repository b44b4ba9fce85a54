<?xml version="1.0" encoding="UTF-8"?>
<!-- Place one on a map to change the starting resources there, or to make it a showcase. -->
<Entity parent="logic/marker">
  <Rules/>
</Entity>
