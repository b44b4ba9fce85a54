<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="again hello" x="0" y="0">
  <Line id="hello" speaker="Keeper" set="met, coins += 7" next="hub" x="0" y="80">You have [b]{coins}[/b] coins.</Line>
  <Line id="again" if="met" next="hub">Back so soon?</Line>
  <Branch id="hub" next="pay bye"/>
  <Choice id="pay" if="coins >= 5" set="coins -= 5" call="Add" target="Counter" argument="1">Here is the toll.</Choice>
  <Choice id="bye">Goodbye.</Choice>
</Dialogue>
