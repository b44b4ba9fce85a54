<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="a">
  <Line id="a" if="met_maud" target="Sorrel" next="one two three b">
    Ask Sorrel, in the herb garden, to come along.
  </Line>
  <Line id="one" if="sorrel_asked and not picked_1" target="Leaf1">
    Pick moonleaf for Sorrel: {items/moonleaf} of 3.
  </Line>
  <Line id="two" if="sorrel_asked and not picked_2" target="Leaf2">
    Pick moonleaf for Sorrel: {items/moonleaf} of 3.
  </Line>
  <Line id="three" if="sorrel_asked and not picked_3" target="Leaf3">
    Pick moonleaf for Sorrel: {items/moonleaf} of 3.
  </Line>
  <Line id="b" if="sorrel_asked" next="c">Pick three moonleaves for Sorrel.</Line>
  <Line id="c" target="Sorrel" next="d">Bring them to Sorrel.</Line>
  <Line id="d" if="party/sorrel">Sorrel has joined the party.</Line>
</Dialogue>
