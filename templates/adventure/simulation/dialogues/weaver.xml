<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="spared a">
  <Line id="a">
    Those bandits bought every blanket that I had, last month. Paid for them, too. Small ones, they wanted.
  </Line>
  <Line id="spared" if="rook_spared">Coming here, all of them? Then I had better warp the loom.</Line>
</Dialogue>
