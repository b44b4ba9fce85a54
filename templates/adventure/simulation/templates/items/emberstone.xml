<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_item">
  <Identity>
    <GenericName>Emberstone</GenericName>
    <Tooltip>The heart of the great lantern.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/emberstone.png</Icon>
  </Portrait>
</Entity>
