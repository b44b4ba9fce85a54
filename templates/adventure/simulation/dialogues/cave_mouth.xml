<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="a">
  <Line id="a" speaker="Wren">It’s pitch dark in there. I should hear what Maud wants first.</Line>
</Dialogue>
