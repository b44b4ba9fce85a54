<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_quest">
  <Identity>
    <GenericName>Three Leaves</GenericName>
    <Tooltip>Sorrel will not go underground without her herbs.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/moonleaf.png</Icon>
  </Portrait>
  <Quest>
    <Journal>journal/moonleaf.xml</Journal>
    <Done>party/sorrel</Done>
  </Quest>
</Entity>
