<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_creature">
  <Portrait/>
  <Faction>
    <Hates>party</Hates>
  </Faction>
  <Strikable/>
  <Fighter/>
  <Foe/>
</Entity>
