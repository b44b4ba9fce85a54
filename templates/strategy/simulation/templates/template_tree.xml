<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_obstacle">
  <Footprint>
    <Circle radius="0.4"/>
    <Height>5</Height>
  </Footprint>
  <Identity>
    <Tooltip>Workers fell it for wood.</Tooltip>
  </Identity>
  <Supply>
    <Amount>100</Amount>
    <Remains>nature/stump</Remains>
  </Supply>
  <Portrait>
    <Icon>icons/oak.png</Icon>
  </Portrait>
</Entity>
