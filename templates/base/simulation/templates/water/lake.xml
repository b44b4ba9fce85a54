<?xml version="1.0" encoding="UTF-8"?>
<!-- Put it in a hollow, and it fills that. -->
<Entity parent="logic/marker">
  <Position>
    <Floating>true</Floating>
  </Position>
  <Lake/>
</Entity>
