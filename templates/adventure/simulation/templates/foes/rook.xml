<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_foe">
  <VisualActor>
    <Actor>people/rook.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Rook</GenericName>
  </Identity>
  <Portrait>
    <Icon>portraits/rook.png</Icon>
  </Portrait>
  <Faction>
    <Group>bandits</Group>
    <Hates/>
    <Range>8</Range>
  </Faction>
  <Fighter>
    <Health>85</Health>
    <Attack>14</Attack>
    <Defence>3</Defence>
    <Speed>11</Speed>
    <Abilities>abilities/attack abilities/attack abilities/whirl</Abilities>
  </Fighter>
  <Foe>
    <Experience>26</Experience>
    <Loot>items/coins += 25, items/key += 1</Loot>
  </Foe>
  <Usable>
    <Verb>talk</Verb>
    <If>not feud/bandits/party</If>
  </Usable>
  <Speaker>
    <Dialogue>rook.xml</Dialogue>
  </Speaker>
</Entity>
