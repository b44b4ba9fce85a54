<?xml version="1.0" encoding="UTF-8"?>
<Input version="1">
  <Context name="play"><Command name="wave" bind="key:w pad:a"/></Context>
</Input>
