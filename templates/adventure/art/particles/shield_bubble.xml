<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <texture>art/textures/particles/halo.png</texture>
  <sheet columns="2" rows="2"/>
  <burst count="1"/>
  <emissive strength="1.6"/>
  <constant name="lifetime" value="0.9"/>
  <constant name="size" value="2.9"/>
  <constant name="position.y" value="1.05"/>
  <constant name="speed" value="0"/>
  <constant name="velocity.y" value="0"/>
  <uniform name="frame" min="0" max="4"/>
  <curve name="size">
    <key at="0" value="0.2"/>
    <key at="0.2" value="0.65"/>
    <key at="0.5" value="0.9"/>
    <key at="1" value="1"/>
  </curve>
  <curve name="color">
    <key at="0" value="0.45 0.75 1"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="1"/>
    <key at="0.5" value="0.7"/>
    <key at="1" value="0"/>
  </curve>
</particles>
