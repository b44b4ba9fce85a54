<?xml version="1.0" encoding="UTF-8"?>
<!-- Every unit of this game. -->
<Entity parent="template_unit">
  <Vision>
    <Range>22</Range>
  </Vision>
  <Health>
    <CorpseTime>8</CorpseTime>
  </Health>
  <Agent>
    <OpensDoors>false</OpensDoors>
  </Agent>
  <Armour/>
  <Attack>
    <WindUp>0.5</WindUp>
    <SwingTime>1</SwingTime>
    <Interval>1.4</Interval>
    <AlertRange>16</AlertRange>
    <Prefers>Unit</Prefers>
  </Attack>
  <Cost>
    <Population>1</Population>
  </Cost>
  <Portrait/>
  <Reporter/>
</Entity>
