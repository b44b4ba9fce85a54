<?xml version="1.0" encoding="UTF-8"?>
<!-- The parts of the game that are on no map. -->
<Entity>
  <Rules/>
  <Players/>
  <Match/>
  <Commands/>
</Entity>
