<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <burst count="1"/>
  <emissive strength="1.6"/>
  <constant name="lifetime" value="0.2"/>
  <constant name="size" value="2.4"/>
  <constant name="position.y" value="1.05"/>
  <constant name="speed" value="0"/>
  <constant name="velocity.y" value="0"/>
  <curve name="size">
    <key at="0" value="0.2"/>
    <key at="0.2" value="0.65"/>
    <key at="0.5" value="0.9"/>
    <key at="1" value="1"/>
  </curve>
  <curve name="color">
    <key at="0" value="1 0.8 0.4"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="0.8"/>
    <key at="0.3" value="0.55"/>
    <key at="1" value="0"/>
  </curve>
</particles>
