<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <texture>art/textures/particles/smoke.png</texture>
  <sheet columns="2" rows="2"/>
  <burst count="3"/>
  <drag value="4"/>
  <uniform name="lifetime" min="0.6" max="1.1"/>
  <uniform name="size" min="0.9" max="1.4"/>
  <constant name="position.y" value="0.25"/>
  <constant name="speed" value="0"/>
  <uniform name="velocity.y" min="0.2" max="1"/>
  <uniform name="velocity.x" min="-6.2" max="-3.2"/>
  <uniform name="velocity.z" min="-8" max="-5"/>
  <uniform name="angle" min="-3.14" max="3.14"/>
  <uniform name="velocity.angle" min="-0.6" max="0.6"/>
  <uniform name="frame" min="0" max="4"/>
  <curve name="size">
    <key at="0" value="0.2"/>
    <key at="0.2" value="0.65"/>
    <key at="0.5" value="0.9"/>
    <key at="1" value="1"/>
  </curve>
  <curve name="color">
    <key at="0" value="0.88 0.82 0.7"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="0.85"/>
    <key at="0.4" value="0.6"/>
    <key at="1" value="0"/>
  </curve>
</particles>
