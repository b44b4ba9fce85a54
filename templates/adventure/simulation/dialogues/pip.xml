<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="after sulking again hello">
  <Line id="hello" set="met_pip" next="saw bye">
    I saw him! The feather man! He fell off the last step and said a word.
  </Line>
  <Choice id="saw" next="found">Did he drop anything?</Choice>
  <Line id="found" set="pip_has_locket" next="offer">Maybe. Maybe it’s shiny, and maybe it’s mine now.</Line>
  <Line id="again" if="pip_has_locket" next="offer">It’s still mine.</Line>
  <Branch id="offer" next="play buy bye"/>
  <Choice id="play" if="not pip_sulks" next="riddle">What if I answer one of your riddles?</Choice>
  <Line id="riddle" next="wolf candle well">
    All right! I’m tall when I’m young, and short when I’m old. What am I?
  </Line>
  <Choice id="wolf" next="wrong">Maud.</Choice>
  <Choice id="candle" next="right">A candle.</Choice>
  <Choice id="well" next="wrong">A haystack.</Choice>
  <Line id="wrong" set="pip_sulks" next="offer">Wrong! Now it costs money.</Line>
  <Choice id="buy" if="items/coins >= 8" set="items/coins -= 8" next="give">I’ll give you 8 coins for it.</Choice>
  <Line id="right" set="experience += 5" next="give">Oh, everyone knows that one.</Line>
  <Line id="give" set="items/locket += 1, got_locket">Here. There’s a girl inside, about my size. She looks cold.</Line>
  <Line id="sulking" if="pip_sulks and not got_locket" next="offer">Eight coins. No more riddles.</Line>
  <Line id="after" if="got_locket">If you run at the hens, they go everywhere. I’m not allowed to.</Line>
  <Choice id="bye">Go and mind your hens.</Choice>
</Dialogue>
