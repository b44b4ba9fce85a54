<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="spared paid hello">
  <Line id="hello" set="met_rook" next="demand why">
    That’s far enough. You’ll be from the village, and you’ll want your rock.
  </Line>
  <Choice id="demand" next="refuse">Hand over the emberstone.</Choice>
  <Choice id="why" next="cold">Why did you take it?</Choice>
  <Line id="cold" next="refuse">It’s warm. That’s all. Do you know how cold a cave gets?</Line>
  <Line id="refuse" next="bram terms">
    I couldn’t give it back if I wished. We set it down in the vault, and the wall got up. I locked the gate, and
    locked it stays.
  </Line>
  <Line id="bram" speaker="Bram" if="party/bram" next="terms">The [i]wall[/i] got up?</Line>
  <Branch id="terms" next="locket pay fight"/>
  <Choice id="locket" if="items/locket" set="items/locket -= 1" next="sister">
    You dropped this locket. Is she the reason?
  </Choice>
  <Line id="sister" next="sorrel invite scorn">…Linnet. My sister. She has coughed since the first frost.</Line>
  <Line id="sorrel" speaker="Sorrel" if="party/sorrel" next="invite scorn">
    And you kept her in a damp hole? Give me a week and a dry bed, and I’ll have her climbing trees.
  </Line>
  <Choice id="invite" next="thanks">Bring her to Wickmere. The lantern is warm enough for everyone.</Choice>
  <Choice id="scorn" next="draw">That doesn’t excuse you. Give me the key.</Choice>
  <Line id="thanks" set="rook_spared, items/key += 1, experience += 50">
    After what I did? …Take the key, then. And the blade in that chest. When the thing gathers itself, [b]guard[/b].
  </Line>
  <Choice id="pay" if="items/coins >= 60" set="items/coins -= 60" next="deal">
    Here are 60 coins. Buy firewood, and give me the key.
  </Choice>
  <Line id="deal" set="rook_paid, items/key += 1, experience += 30">
    That’s a winter’s worth. Done. It’s your funeral.
  </Line>
  <Choice id="fight" next="draw">Then I’ll take the key from you.</Choice>
  <Line id="draw" set="feud/bandits/party" call="Fight" target="Camp">Ashcloaks! On your feet!</Line>
  <Line id="spared" if="rook_spared">We’ll pack once you’re through. Guard when it gathers itself.</Line>
  <Line id="paid" if="rook_paid">You have your key. No refunds.</Line>
</Dialogue>
