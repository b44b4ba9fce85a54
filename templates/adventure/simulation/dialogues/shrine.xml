<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="a">
  <Line id="a" next="drink leave">Clear water wells up out of the rock.</Line>
  <Choice id="drink" call="Restore" next="b">Drink.</Choice>
  <Line id="b">Everyone’s health and spirit are restored.</Line>
  <Choice id="leave">Leave it.</Choice>
</Dialogue>
