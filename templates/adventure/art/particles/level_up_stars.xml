<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <texture>art/textures/particles/star.png</texture>
  <sheet columns="2" rows="2"/>
  <burst count="22" delay="0.25"/>
  <emissive strength="2"/>
  <force y="-4"/>
  <drag value="1.5"/>
  <uniform name="lifetime" min="0.9" max="1.4"/>
  <uniform name="size" min="0.25" max="0.45"/>
  <constant name="position.y" value="1.9"/>
  <uniform name="speed" min="1.5" max="3"/>
  <constant name="velocity.y" value="2"/>
  <uniform name="angle" min="-3.14" max="3.14"/>
  <uniform name="velocity.angle" min="-3" max="3"/>
  <uniform name="frame" min="0" max="4"/>
  <curve name="size">
    <key at="0" value="1"/>
    <key at="0.6" value="0.8"/>
    <key at="1" value="0.1"/>
  </curve>
  <curve name="color">
    <key at="0" value="1 0.95 0.6"/>
    <key at="1" value="1 0.65 0.15"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="1"/>
    <key at="0.6" value="0.9"/>
    <key at="1" value="0"/>
  </curve>
</particles>
