<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_creature">
  <Portrait/>
  <Faction>
    <Group>village</Group>
    <Fears>wolves</Fears>
  </Faction>
  <Routine/>
  <Usable>
    <Verb>talk</Verb>
    <Reach>2.6</Reach>
  </Usable>
  <Speaker/>
</Entity>
