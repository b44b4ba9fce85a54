<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_foe">
  <VisualActor>
    <Actor>people/bandit.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Bandit</GenericName>
  </Identity>
  <Portrait>
    <Icon>portraits/bandit.png</Icon>
  </Portrait>
  <Faction>
    <Group>bandits</Group>
    <Hates/>
    <Range>8</Range>
  </Faction>
  <Fighter>
    <Health>36</Health>
    <Attack>10</Attack>
    <Defence>2</Defence>
    <Speed>10</Speed>
  </Fighter>
  <Foe>
    <Experience>14</Experience>
    <Loot>items/coins += 10</Loot>
  </Foe>
  <Usable>
    <Verb>talk</Verb>
    <If>not feud/bandits/party</If>
  </Usable>
  <Speaker>
    <Dialogue>bandit.xml</Dialogue>
  </Speaker>
</Entity>
