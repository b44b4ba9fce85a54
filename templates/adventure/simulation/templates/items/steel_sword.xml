<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_gear">
  <Identity>
    <GenericName>Steel Sword</GenericName>
    <Tooltip>For Wren. Attack +3.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/iron_sword.png</Icon>
  </Portrait>
  <Item>
    <Price>30</Price>
  </Item>
  <Gear>
    <For>party/wren</For>
    <Attack>3</Attack>
  </Gear>
</Entity>
