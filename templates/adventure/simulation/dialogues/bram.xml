<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="join idle">
  <Line id="idle">Afternoon, Wren. Nobody goes north today. Maud is asking for you, up in her loft.</Line>
  <Line id="join" if="met_maud" next="ask blame later">
    So it was Rook. He must have walked right past me. I only shut my eyes for a moment.
  </Line>
  <Choice id="ask" next="yes">I’m going after him. Come with me.</Choice>
  <Choice id="blame" if="not teased_bram" set="teased_bram" next="sorry">
    A moment? I heard you snoring from the bridge.
  </Choice>
  <Line id="sorry" next="ask later">That was… a strategy. It lulls them.</Line>
  <Choice id="later">Keep watch. I’ll be back.</Choice>
  <Line id="yes" next="joins">With pleasure. Stay behind my shield, and I’ll see that they hit me first.</Line>
  <Branch id="joins" set="party/bram"/>
</Dialogue>
