<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_quest">
  <Identity>
    <GenericName>Lanternfall</GenericName>
    <Tooltip>Wickmere’s great lantern is dark.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/emberstone.png</Icon>
  </Portrait>
  <Quest>
    <Journal>journal/lantern.xml</Journal>
    <Done>lantern_lit</Done>
  </Quest>
</Entity>
