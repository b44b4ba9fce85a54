<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group><variant><mesh>arrow.kmesh</mesh></variant></group>
</actor>
