<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group><variant><sprite file="coin.xml"/><particles file="sparks.xml"/></variant></group>
</actor>
