<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="a">
  <Line id="a" next="spared paid b">
    The emberstone settles into its cradle, and the light runs out over the valley.
  </Line>
  <Line id="spared" if="rook_spared" next="b">Down on the north road, a few grey figures turn towards it.</Line>
  <Line id="paid" if="rook_paid" next="b">Somewhere far off, a man in feathers counts his coins by it.</Line>
  <Line id="b">Wickmere will sleep well tonight.</Line>
</Dialogue>
