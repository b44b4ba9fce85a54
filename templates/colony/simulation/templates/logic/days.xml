<?xml version="1.0" encoding="UTF-8"?>
<!-- A map with none has no night. -->
<Entity parent="logic/marker">
  <Calendar/>
</Entity>
