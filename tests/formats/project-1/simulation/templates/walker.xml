<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="thing">
  <Ownership/>
  <VisualActor><Actor>flag.xml</Actor></VisualActor>
  <Footprint><Circle radius="0.4"/></Footprint>
  <UnitMotion><WalkSpeed>2.5</WalkSpeed></UnitMotion>
  <Counter><Loud>true</Loud></Counter>
</Entity>
