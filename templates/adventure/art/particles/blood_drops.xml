<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <texture>art/textures/particles/drop.png</texture>
  <sheet columns="2" rows="2"/>
  <burst count="20"/>
  <force y="-9"/>
  <drag value="2.5"/>
  <uniform name="lifetime" min="0.4" max="0.65"/>
  <uniform name="size" min="0.12" max="0.24"/>
  <constant name="position.y" value="1.05"/>
  <uniform name="speed" min="2.5" max="4.5"/>
  <constant name="velocity.y" value="2"/>
  <uniform name="position.x" min="-0.25" max="0.25"/>
  <uniform name="position.z" min="-0.25" max="0.25"/>
  <uniform name="angle" min="-3.14" max="3.14"/>
  <uniform name="velocity.angle" min="-2" max="2"/>
  <uniform name="frame" min="0" max="4"/>
  <curve name="size">
    <key at="0" value="1"/>
    <key at="0.6" value="0.8"/>
    <key at="1" value="0.1"/>
  </curve>
  <curve name="color">
    <key at="0" value="0.8 0.1 0.12"/>
    <key at="1" value="0.55 0.05 0.1"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="1"/>
    <key at="0.6" value="0.9"/>
    <key at="1" value="0"/>
  </curve>
</particles>
