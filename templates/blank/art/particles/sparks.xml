<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <blend mode="add"/>
  <emissive strength="3"/>
  <burst count="90" every="1.6"/>
  <uniform name="lifetime" min="0.6" max="1.3"/>
  <constant name="position.y" value="0.6"/>
  <constant name="velocity.y" value="3.5"/>
  <uniform name="speed" min="1.5" max="4"/>
  <force y="-7"/>
  <drag value="1.2"/>
  <stretch seconds="0.09"/>
  <uniform name="size" min="0.06" max="0.11"/>
  <curve name="color">
    <key at="0" value="1 1 0.8"/>
    <key at="0.3" value="1 0.7 0.25"/>
    <key at="1" value="1 0.25 0.05"/>
  </curve>
  <curve name="opacity">
    <key at="0.6" value="1"/>
    <key at="1" value="0"/>
  </curve>
</particles>
