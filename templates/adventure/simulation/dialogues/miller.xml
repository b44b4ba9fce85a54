<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="lit a">
  <Line id="a" next="b">
    In my day, we didn’t walk past a clay pot. We hit it with a sword, and it was full of money.
  </Line>
  <Line id="b">Nobody asked why.</Line>
  <Line id="lit" if="items/emberstone">In my day, we’d have had that back up the tower by now.</Line>
</Dialogue>
