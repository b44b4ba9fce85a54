<?xml version="1.0" encoding="UTF-8"?>
<!-- A map with none is never raided. -->
<Entity parent="logic/marker">
  <Raids/>
</Entity>
