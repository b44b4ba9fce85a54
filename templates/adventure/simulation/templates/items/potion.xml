<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_remedy">
  <Identity>
    <GenericName>Potion</GenericName>
    <Tooltip>Gives back 30 health.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/potion.png</Icon>
  </Portrait>
  <Item>
    <Price>10</Price>
  </Item>
  <Ability>
    <Amount>30</Amount>
  </Ability>
</Entity>
