<?xml version="1.0" encoding="UTF-8"?>
<!-- It is drawn as a tile. It has no owner, so raiders attack it only to get through. -->
<Entity parent="template_object">
  <Identity>
    <Classes datatype="tokens">Barrier</Classes>
  </Identity>
  <Footprint>
    <Square width="1" depth="1"/>
  </Footprint>
  <Health/>
  <Structure/>
</Entity>
