<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_gear">
  <Identity>
    <GenericName>Ember Blade</GenericName>
    <Tooltip>For Wren. Attack +7. It is warm to the touch.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/ember_sword.png</Icon>
  </Portrait>
  <Item>
    <Price>90</Price>
  </Item>
  <Gear>
    <For>party/wren</For>
    <Attack>7</Attack>
    <Variant>ember_sword</Variant>
  </Gear>
</Entity>
