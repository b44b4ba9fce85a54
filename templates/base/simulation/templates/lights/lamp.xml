<?xml version="1.0" encoding="UTF-8"?>
<!-- A steady, warm light with nothing to see of its source. Give an entity a Light to have both. -->
<Entity>
  <Position/>
  <Light>
    <Range>12</Range>
    <Intensity>1.5</Intensity>
    <Color r="1" g="0.86" b="0.64"/>
    <Offset y="2.5"/>
  </Light>
</Entity>
