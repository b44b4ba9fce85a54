<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <texture>art/textures/particles/chips.png</texture>
  <sheet columns="2" rows="2"/>
  <burst count="20"/>
  <force y="-13"/>
  <uniform name="lifetime" min="0.5" max="0.8"/>
  <uniform name="size" min="0.14" max="0.34"/>
  <constant name="position.y" value="0.35"/>
  <constant name="speed" value="0"/>
  <uniform name="velocity.y" min="2.5" max="5"/>
  <uniform name="velocity.x" min="-3.5" max="3.5"/>
  <uniform name="velocity.z" min="-3.5" max="3.5"/>
  <uniform name="angle" min="-3.14" max="3.14"/>
  <uniform name="velocity.angle" min="-9" max="9"/>
  <uniform name="frame" min="0" max="4"/>
  <curve name="color">
    <key at="0" value="0.62 0.6 0.6"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="1"/>
    <key at="0.85" value="1"/>
    <key at="1" value="0"/>
  </curve>
</particles>
