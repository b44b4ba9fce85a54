<?xml version="1.0" encoding="UTF-8"?>
<!-- A door that the Avatar uses, with a fade. -->
<Entity parent="logic/marker">
  <Usable>
    <Verb>enter</Verb>
  </Usable>
  <Teleport/>
  <Portal/>
</Entity>
