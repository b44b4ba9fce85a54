<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="has waiting hello idle">
  <Line id="idle" next="trade bye">Mind the seedlings. If you’re looking for Maud, she’s at home, being cross.</Line>
  <Line id="hello" if="met_maud" next="ask trade bye">
    The lantern’s out, my herbs are sulking, and you have the look of someone who wants a favour.
  </Line>
  <Choice id="ask" next="terms">I need a healer for the cave.</Choice>
  <Line id="terms" set="sorrel_asked" next="already where">
    Underground, with no [color=#9fe0ff]moonleaf[/color]? No. Bring me three, and I’ll come.
  </Line>
  <Choice id="already" if="items/moonleaf >= 3" next="has">You mean these?</Choice>
  <Choice id="where" next="places">Where does it grow?</Choice>
  <Line id="places">
    One in the meadow, one by the stream, and one in the wood, where the wolves are. It glows. Even you can’t miss it.
  </Line>
  <Line id="waiting" if="sorrel_asked" next="where trade bye">
    That’s {items/moonleaf} of three. I can count, you know.
  </Line>
  <Line id="has" if="sorrel_asked and items/moonleaf >= 3" next="joins">
    Three, and barely crushed. Very well. I’ll mend what you break, and burn what you can’t.
  </Line>
  <Branch id="joins" set="items/moonleaf -= 3, items/ether += 1, experience += 10, party/sorrel"/>
  <Choice id="trade" call="Trade">Do you have any remedies?</Choice>
  <Choice id="bye">Goodbye.</Choice>
</Dialogue>
