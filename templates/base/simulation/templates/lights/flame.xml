<?xml version="1.0" encoding="UTF-8"?>
<!-- The flickering light of a torch or a camp fire. -->
<Entity parent="lights/lamp">
  <Light>
    <Range>9</Range>
    <Intensity>2</Intensity>
    <Flicker>0.4</Flicker>
    <Color r="1" g="0.64" b="0.32"/>
    <Offset y="1.2"/>
  </Light>
</Entity>
