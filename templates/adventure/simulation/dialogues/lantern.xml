<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="ready a">
  <Line id="a" speaker="Wren">The cradle is empty, and the glass has gone cold.</Line>
  <Line id="ready" speaker="Wren" if="items/emberstone" next="light wait">
    The stone is tugging towards its cradle.
  </Line>
  <Choice id="light" set="items/emberstone -= 1, lantern_lit">Put it back.</Choice>
  <Choice id="wait">Not yet.</Choice>
</Dialogue>
