<?xml version="1.0" encoding="UTF-8"?>
<!-- A player's walker that takes orders, sees, and can be killed. -->
<Entity parent="template_walker">
  <Ownership/>
  <Footprint>
    <Circle radius="0.4"/>
    <Height>1.8</Height>
  </Footprint>
  <Vision/>
  <Identity>
    <Classes datatype="tokens">Unit</Classes>
  </Identity>
  <Health/>
  <Agent/>
</Entity>
