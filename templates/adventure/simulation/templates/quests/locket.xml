<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_quest">
  <Identity>
    <GenericName>Finders Keepers</GenericName>
    <Tooltip>Pip saw the thief, and picked something up.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/locket.png</Icon>
  </Portrait>
  <Quest>
    <Journal>journal/locket.xml</Journal>
    <Done>rook_spared or rook_beaten or rook_paid</Done>
  </Quest>
</Entity>
