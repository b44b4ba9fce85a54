<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_gear">
  <Identity>
    <GenericName>Mail Shirt</GenericName>
    <Tooltip>Defence +4, but speed −1.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/mail_shirt.png</Icon>
  </Portrait>
  <Item>
    <Price>40</Price>
  </Item>
  <Gear>
    <Slot>armour</Slot>
    <Defence>4</Defence>
    <Speed>-1</Speed>
  </Gear>
</Entity>
