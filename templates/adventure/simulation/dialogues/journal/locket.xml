<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="a">
  <Line id="a" if="pip_has_locket" target="Pip" next="b e">Get what the thief dropped from Pip.</Line>
  <Line id="b" if="got_locket" next="c e">It is a locket, with a girl’s picture. Show it to Rook.</Line>
  <Line id="c" if="rook_spared">Rook’s band will spend the winter in Wickmere.</Line>
  <Line id="e" if="rook_beaten or rook_paid">Whoever the girl is, Rook and Wickmere did not part as friends.</Line>
</Dialogue>
