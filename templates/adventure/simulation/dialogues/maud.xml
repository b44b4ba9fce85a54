<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="done stone waiting hello">
  <Line id="hello" next="what who">
    There you are, Wren. Somebody climbed my tower in the night and took the [color=#ffd982]emberstone[/color] out of
    the lantern.
  </Line>
  <Choice id="what" next="without">Can’t we light it with something else?</Choice>
  <Line id="without" next="who go">
    Oil gives light. The stone gives peace. Without it, the wolves will be at the hens by moonrise, and at us by the
    weekend.
  </Line>
  <Choice id="who" next="rook">Who would do that?</Choice>
  <Line id="rook" next="what2 go">
    He left a black feather on the stair. That is Rook, whose band has holed up in the cave north of the wood.
  </Line>
  <Choice id="what2" next="rook2">What does a bandit want with it?</Choice>
  <Line id="rook2" next="go">
    Nobody could sell it. That is what I keep turning over. Little Pip is always up too late; she may have seen
    something.
  </Line>
  <Choice id="go" next="purse">I’ll bring it back.</Choice>
  <Line id="purse" set="met_maud, items/coins += 30">
    Not alone, you won’t. Take Bram from the gate, and Sorrel if she’ll come. And spend this at Tobin’s stall.
  </Line>
  <Line id="waiting" if="met_maud" next="rest advice bye">Still here? The cave is north, past the gate.</Line>
  <Choice id="rest" next="rested">May we rest for a moment?</Choice>
  <Line id="rested" call="Restore">Sit by the fire. There. Good as new.</Line>
  <Choice id="advice" next="tip">Any advice?</Choice>
  <Line id="tip">
    Strike a beast before it reaches you, and the first turn is yours. And watch what a foe means to do next.
  </Line>
  <Choice id="bye">I’m on my way.</Choice>
  <Line id="stone" if="items/emberstone">You have it! Then why are you in my house? Up the tower with you.</Line>
  <Line id="done" if="lantern_lit">Well done, keeper.</Line>
</Dialogue>
