<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_item">
  <Identity>
    <GenericName>Moonleaf</GenericName>
    <Tooltip>A herb that glows. Sorrel is looking for it.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/moonleaf.png</Icon>
  </Portrait>
</Entity>
