<?xml version="1.0" encoding="UTF-8"?>
<Entities kiln="1">
  <Entity uid="1"><Template>thing</Template><Position x="-1" z="0"/></Entity>
  <Entity uid="2"><Template>thing</Template><Position x="1" z="0"/></Entity>
</Entities>
