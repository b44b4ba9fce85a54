<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="a">
  <Line id="a" next="b">For three hundred years, the great lantern has kept the dark out of Wickmere.</Line>
  <Line id="b" next="c">Last night, it went out.</Line>
  <Line id="c">Now the wolves are in the wood, and the keeper has sent for her apprentice.</Line>
</Dialogue>
