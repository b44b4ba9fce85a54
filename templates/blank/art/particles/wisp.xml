<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <blend mode="add"/>
  <emissive strength="2"/>
  <start_full/>
  <constant name="emissionrate" value="30"/>
  <uniform name="lifetime" min="0.8" max="1.5"/>
  <constant name="velocity.y" value="0"/>
  <uniform name="speed" min="0.1" max="0.45"/>
  <uniform name="size" min="0.35" max="0.5"/>
  <curve name="size">
    <key at="0" value="1.4"/>
    <key at="0.17" value="0.3"/>
    <key at="1" value="0.1"/>
  </curve>
  <curve name="color">
    <key at="0" value="0.6 0.9 1"/>
    <key at="1" value="0.3 0.5 1"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="0.8"/>
    <key at="1" value="0"/>
  </curve>
</particles>
