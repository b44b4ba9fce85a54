<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_item">
  <Identity>
    <GenericName>Vault Key</GenericName>
    <Tooltip>It fits the iron gate behind the bandits’ camp.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/key.png</Icon>
  </Portrait>
</Entity>
