<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7">
  <Entities>
    <Entity uid="11">
      <Template>thing</Template>
      <Position x="20" z="30"/>
    </Entity>
  </Entities>
</Scenario>
