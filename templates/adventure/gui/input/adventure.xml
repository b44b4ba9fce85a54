<?xml version="1.0" encoding="UTF-8"?>
<Input version="1">
  <Context name="adventure" label="Adventure">
    <Command name="swing" label="Swing the sword" bind="key:f pad:x"/>
    <Command name="party" label="Party and bag" bind="key:i pad:y"/>
  </Context>
</Input>
