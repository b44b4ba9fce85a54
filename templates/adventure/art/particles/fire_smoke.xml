<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <texture>art/textures/particles/smoke.png</texture>
  <sheet columns="2" rows="2"/>
  <burst count="7" delay="0.3"/>
  <uniform name="lifetime" min="0.9" max="1.4"/>
  <uniform name="size" min="0.7" max="1.1"/>
  <constant name="position.y" value="1.5"/>
  <uniform name="speed" min="0.3" max="1"/>
  <constant name="velocity.y" value="1.2"/>
  <uniform name="angle" min="-3.14" max="3.14"/>
  <uniform name="velocity.angle" min="-1" max="1"/>
  <uniform name="frame" min="0" max="4"/>
  <curve name="size">
    <key at="0" value="0.2"/>
    <key at="0.2" value="0.65"/>
    <key at="0.5" value="0.9"/>
    <key at="1" value="1"/>
  </curve>
  <curve name="color">
    <key at="0" value="0.3 0.27 0.28"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="0"/>
    <key at="0.3" value="0.45"/>
    <key at="1" value="0"/>
  </curve>
</particles>
