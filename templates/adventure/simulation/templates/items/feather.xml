<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_remedy">
  <Identity>
    <GenericName>Dawn Feather</GenericName>
    <Tooltip>Puts a fallen friend back on their feet, with 25 health.</Tooltip>
  </Identity>
  <Portrait>
    <Icon>icons/feather.png</Icon>
  </Portrait>
  <Item>
    <Price>24</Price>
  </Item>
  <Ability>
    <Does>revive</Does>
    <Aim>fallen</Aim>
    <Amount>25</Amount>
  </Ability>
</Entity>
