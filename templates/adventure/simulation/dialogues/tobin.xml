<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="again hello">
  <Line id="hello" set="met_tobin" next="trade haggle bye">
    Potions, blades and vests! All going fast, what with the end of the world.
  </Line>
  <Line id="again" if="met_tobin" next="trade haggle bye">Back again? I knew you had taste.</Line>
  <Choice id="trade" call="Trade">Show me your wares.</Choice>
  <Choice id="haggle" if="met_maud and not haggled" set="haggled" next="gift">
    I’m fetching the emberstone. Is there a discount for heroes?
  </Choice>
  <Line id="gift" set="items/potion += 1" next="trade bye">
    A discount! Wash your mouth out. Have a potion instead, and tell nobody. Gear does no good in the bag, mind: put
    it on.
  </Line>
  <Choice id="bye">Not now.</Choice>
</Dialogue>
