<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_gear">
  <Identity>
    <GenericName>Swift’s Charm</GenericName>
    <Tooltip>Speed +3, for more turns in battle.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/charm.png</Icon>
  </Portrait>
  <Item>
    <Price>36</Price>
  </Item>
  <Gear>
    <Slot>charm</Slot>
    <Speed>3</Speed>
  </Gear>
</Entity>
