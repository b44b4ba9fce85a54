<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <burst count="26"/>
  <emissive strength="3"/>
  <force y="-7"/>
  <drag value="3"/>
  <stretch seconds="0.05"/>
  <uniform name="lifetime" min="0.25" max="0.55"/>
  <uniform name="size" min="0.08" max="0.14"/>
  <constant name="position.y" value="1.05"/>
  <uniform name="speed" min="4" max="8"/>
  <constant name="velocity.y" value="1"/>
  <curve name="size">
    <key at="0" value="1"/>
    <key at="0.6" value="0.8"/>
    <key at="1" value="0.1"/>
  </curve>
  <curve name="color">
    <key at="0" value="1 1 0.7"/>
    <key at="1" value="1 0.4 0.1"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="1"/>
    <key at="0.6" value="0.9"/>
    <key at="1" value="0"/>
  </curve>
</particles>
