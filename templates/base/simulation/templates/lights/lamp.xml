<?xml version="1.0" encoding="UTF-8"?>
<!-- A steady, warm light with nothing to see of its source. Give an entity a Light to have both. -->
<Entity>
  <Position/>
  <Light>
    <Range>12</Range>
    <Intensity>0.8</Intensity>
    <Color r="1" g="0.66" b="0.46"/>
    <Offset y="3"/>
  </Light>
</Entity>
