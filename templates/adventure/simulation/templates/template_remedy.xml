<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_item">
  <Ability>
    <Does>heal</Does>
    <Aim>friend</Aim>
    <Effect>effects/heal</Effect>
    <Sound>heal.xml</Sound>
  </Ability>
</Entity>
