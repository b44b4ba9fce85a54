<?xml version="1.0" encoding="UTF-8"?>
<!-- The parts of the game that are on no map. -->
<Entity>
  <Story>
    <Start>items/coins = 15, items/potion = 2</Start>
    <Quests>quests/lantern quests/moonleaf quests/locket</Quests>
  </Story>
  <Clock/>
  <Party>
    <Members>party/wren party/bram party/sorrel</Members>
  </Party>
  <Battle/>
</Entity>
