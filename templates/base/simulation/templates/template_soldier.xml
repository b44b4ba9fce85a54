<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_unit">
  <Identity>
    <Classes datatype="tokens">Soldier</Classes>
  </Identity>
  <Armour/>
  <Attack/>
</Entity>
