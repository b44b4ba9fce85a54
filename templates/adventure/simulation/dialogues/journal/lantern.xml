<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="a">
  <Line id="a" if="begun" target="Maud" next="b">Find Maud, in the loft of the big house.</Line>
  <Line id="b" if="met_maud" target="Bram" next="c">Ask Bram, at the north gate, to come along.</Line>
  <Line id="c" if="party/bram or met_rook" target="Rook" next="d">Find Rook, in the cave beyond the wood.</Line>
  <Line id="d" if="items/key or vault_open" target="VaultGate" next="e">Unlock the gate behind the bandits’ camp.</Line>
  <Line id="e" if="vault_open" target="Emberstone" next="f">Take the emberstone from the vault.</Line>
  <Line id="f" if="items/emberstone or lantern_lit" target="Lantern" next="g">
    Climb the tower, and light the lantern.
  </Line>
  <Line id="g" if="lantern_lit">The lantern burns again.</Line>
</Dialogue>
