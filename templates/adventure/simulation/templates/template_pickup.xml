<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <Identity/>
  <Usable>
    <Verb>take</Verb>
  </Usable>
  <Pickup>
    <Sound>pickup.xml</Sound>
  </Pickup>
</Entity>
