<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="key locked">
  <Line id="locked">An iron gate, locked. Something behind it is breathing, very slowly.</Line>
  <Line id="key" if="items/key" set="items/key -= 1, vault_open" call="Open" target="VaultGate">The key turns.</Line>
</Dialogue>
