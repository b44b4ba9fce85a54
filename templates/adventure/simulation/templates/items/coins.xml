<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_item">
  <Identity>
    <GenericName>Coins</GenericName>
    <Tooltip>Tobin takes them, and so do bandits.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/coins.png</Icon>
  </Portrait>
</Entity>
