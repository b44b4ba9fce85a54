<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <texture>art/textures/particles/flame.png</texture>
  <sheet columns="2" rows="2"/>
  <burst count="34"/>
  <emissive strength="1.7"/>
  <force y="6"/>
  <drag value="4"/>
  <uniform name="lifetime" min="0.45" max="0.85"/>
  <uniform name="size" min="0.9" max="1.5"/>
  <uniform name="position.y" min="0.4" max="1.1"/>
  <uniform name="speed" min="2" max="5"/>
  <constant name="velocity.y" value="0.6"/>
  <uniform name="angle" min="-0.4" max="0.4"/>
  <uniform name="frame" min="0" max="4"/>
  <curve name="size">
    <key at="0" value="0.4"/>
    <key at="0.2" value="1"/>
    <key at="1" value="0.3"/>
  </curve>
  <curve name="color">
    <key at="0" value="1 0.95 0.55"/>
    <key at="0.3" value="1 0.65 0.15"/>
    <key at="0.7" value="0.9 0.28 0.06"/>
    <key at="1" value="0.45 0.1 0.04"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="1"/>
    <key at="0.6" value="0.9"/>
    <key at="1" value="0"/>
  </curve>
</particles>
