<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <texture>art/textures/particles/star.png</texture>
  <sheet columns="2" rows="2"/>
  <burst count="18" delay="0.15"/>
  <emissive strength="1.7"/>
  <force y="0.6"/>
  <uniform name="lifetime" min="0.7" max="1.3"/>
  <uniform name="size" min="0.25" max="0.42"/>
  <uniform name="position.y" min="0.1" max="1.2"/>
  <constant name="speed" value="0"/>
  <uniform name="velocity.y" min="0.5" max="1.4"/>
  <uniform name="position.x" min="-0.7" max="0.7"/>
  <uniform name="position.z" min="-0.7" max="0.7"/>
  <uniform name="frame" min="0" max="4"/>
  <curve name="size">
    <key at="0" value="0.1"/>
    <key at="0.25" value="1"/>
    <key at="1" value="0.1"/>
  </curve>
  <curve name="color">
    <key at="0" value="0.75 1 0.6"/>
    <key at="1" value="0.2 0.9 0.4"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="1"/>
    <key at="0.6" value="0.9"/>
    <key at="1" value="0"/>
  </curve>
</particles>
