<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="spared a">
  <Line id="a">Talk to Rook. And keep your voice down: the little ones are asleep.</Line>
  <Line id="spared" if="rook_spared">A roof, by winter. I’d forgotten what they’re like.</Line>
</Dialogue>
