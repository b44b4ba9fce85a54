<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_remedy">
  <Identity>
    <GenericName>Blue Tonic</GenericName>
    <Tooltip>Gives back 8 spirit.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/ether.png</Icon>
  </Portrait>
  <Item>
    <Price>14</Price>
  </Item>
  <Ability>
    <Does>refresh</Does>
    <Amount>8</Amount>
  </Ability>
</Entity>
