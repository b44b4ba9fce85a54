<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <texture>art/textures/particles/star.png</texture>
  <sheet columns="2" rows="2"/>
  <burst count="3"/>
  <emissive strength="2.5"/>
  <constant name="lifetime" value="0.24"/>
  <uniform name="size" min="1.7" max="2.3"/>
  <constant name="position.y" value="1.05"/>
  <constant name="speed" value="0"/>
  <constant name="velocity.y" value="0"/>
  <uniform name="position.x" min="-0.3" max="0.3"/>
  <uniform name="position.z" min="-0.3" max="0.3"/>
  <uniform name="angle" min="-3.14" max="3.14"/>
  <uniform name="frame" min="0" max="4"/>
  <curve name="size">
    <key at="0" value="0.1"/>
    <key at="0.25" value="1"/>
    <key at="1" value="0.1"/>
  </curve>
  <curve name="color">
    <key at="0" value="1 0.95 0.7"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="1"/>
    <key at="0.6" value="0.9"/>
    <key at="1" value="0"/>
  </curve>
</particles>
