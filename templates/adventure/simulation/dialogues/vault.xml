<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="a">
  <Line id="a" next="b">The emberstone lies on an altar that is older than the village.</Line>
  <Line id="b">Its warmth has woken something.</Line>
</Dialogue>
