<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_item">
  <Identity>
    <GenericName>Coins</GenericName>
  </Identity>
</Entity>
