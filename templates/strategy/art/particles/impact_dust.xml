<?xml version="1.0" encoding="UTF-8"?>
<!-- The puff where a boulder lands. -->
<particles version="1">
  <texture>art/textures/particles/smoke.png</texture>
  <sheet columns="2" rows="2"/>
  <uniform name="frame" min="0" max="4"/>
  <burst count="12"/>
  <uniform name="lifetime" min="0.7" max="1.2"/>
  <constant name="position.y" value="0.4"/>
  <uniform name="velocity.x" min="-4" max="4"/>
  <uniform name="velocity.z" min="-4" max="4"/>
  <uniform name="velocity.y" min="0.5" max="3"/>
  <drag value="3.5"/>
  <uniform name="size" min="0.8" max="1.3"/>
  <constant name="size.growthRate" value="0.9"/>
  <uniform name="angle" min="-3.14" max="3.14"/>
  <uniform name="velocity.angle" min="-0.5" max="0.5"/>
  <curve name="color">
    <key at="0" value="0.8 0.7 0.55"/>
    <key at="1" value="0.88 0.82 0.72"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="0.9"/>
    <key at="0.4" value="0.65"/>
    <key at="1" value="0"/>
  </curve>
</particles>
