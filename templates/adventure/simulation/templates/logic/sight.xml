<?xml version="1.0" encoding="UTF-8"?>
<!-- Something to look at, which has a dialogue. -->
<Entity parent="logic/marker">
  <Identity/>
  <Usable>
    <Verb>examine</Verb>
    <Reach>3</Reach>
  </Usable>
  <Speaker/>
</Entity>
