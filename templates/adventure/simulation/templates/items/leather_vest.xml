<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_gear">
  <Identity>
    <GenericName>Leather Vest</GenericName>
    <Tooltip>Defence +2.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/leather_vest.png</Icon>
  </Portrait>
  <Item>
    <Price>18</Price>
  </Item>
  <Gear>
    <Slot>armour</Slot>
    <Defence>2</Defence>
  </Gear>
</Entity>
