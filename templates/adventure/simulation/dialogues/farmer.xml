<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="lit a">
  <Line id="a" next="b">Three wolves in the wood since the light went out. Or two, and one went round twice.</Line>
  <Line id="b">There’s an old chest behind the houses somewhere. I never had the time to look.</Line>
  <Line id="lit" if="items/emberstone">Is that it, under your coat? I can feel it from here. Up the tower, quick!</Line>
</Dialogue>
