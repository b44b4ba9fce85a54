<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <blend mode="add"/>
  <emissive strength="1"/>
  <start_full/>
  <constant name="emissionrate" value="1"/>
  <constant name="lifetime" value="2"/>
  <constant name="velocity.y" value="0"/>
  <uniform name="size" min="7" max="8"/>
  <curve name="color">
    <key at="0" value="1 0.6 0.2"/>
    <key at="1" value="1 0.6 0.2"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="0"/>
    <key at="0.5" value="0.5"/>
    <key at="1" value="0"/>
  </curve>
</particles>
