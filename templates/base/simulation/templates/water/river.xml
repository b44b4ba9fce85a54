<?xml version="1.0" encoding="UTF-8"?>
<!-- Put it at the spring, and drag its points downhill. -->
<Entity parent="logic/marker">
  <Position>
    <Floating>true</Floating>
  </Position>
  <River>
    <Points>
      <Point1 x="2" z="8"/>
      <Point2 x="0" z="16"/>
    </Points>
  </River>
</Entity>
