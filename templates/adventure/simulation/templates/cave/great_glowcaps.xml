<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>cave/great_glowcaps.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.55"/>
    <Height>1.7</Height>
  </Footprint>
  <Obstruction/>
  <Layers>
    <Leave>rays</Leave>
  </Layers>
  <Light>
    <Range>11.5</Range>
    <Intensity>1.15</Intensity>
    <Flicker>0.05</Flicker>
    <Color r="0.35" g="0.85" b="1"/>
    <Offset x="0" y="2.3" z="0.5"/>
  </Light>
</Entity>
