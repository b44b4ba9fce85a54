<?xml version="1.0" encoding="UTF-8"?>
<!-- Name it in a Fighter's Abilities. -->
<Entity>
  <Identity/>
  <Portrait/>
  <Ability/>
</Entity>
