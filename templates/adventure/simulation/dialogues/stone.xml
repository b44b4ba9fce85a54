<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="a">
  <Line id="a" speaker="Wren" next="bram sorrel home">It’s lighter than it looks. And it’s humming.</Line>
  <Line id="bram" speaker="Bram" if="party/bram" next="sorrel home">Can we go, before any more walls get up?</Line>
  <Line id="sorrel" speaker="Sorrel" if="party/sorrel" next="home">It’ll be dark outside by now. Walk fast.</Line>
  <Branch id="home" next="leave stay"/>
  <Choice id="leave" call="Travel" target="WayHome">Back to Wickmere.</Choice>
  <Choice id="stay">Let’s look around first.</Choice>
</Dialogue>
