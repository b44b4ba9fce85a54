<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_item">
  <Identity>
    <GenericName>Tin Locket</GenericName>
    <Tooltip>Inside is a drawing of a small girl, wrapped up against the cold.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/locket.png</Icon>
  </Portrait>
</Entity>
