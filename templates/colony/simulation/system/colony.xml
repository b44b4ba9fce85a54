<?xml version="1.0" encoding="UTF-8"?>
<!-- The parts of the game that are on no map. -->
<Entity>
  <Colony/>
  <Jobs/>
  <Stores/>
  <Land>
    <Structures datatype="tokens">
      structures/palisade structures/stone_wall structures/door structures/floor
      structures/bed structures/hearth structures/stakes structures/beacon
    </Structures>
  </Land>
  <Commands/>
</Entity>
