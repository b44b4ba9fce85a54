<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <texture>art/textures/particles/star.png</texture>
  <sheet columns="2" rows="2"/>
  <emissive strength="2.2"/>
  <uniform name="lifetime" min="0.8" max="1.2"/>
  <uniform name="size" min="0.3" max="0.5"/>
  <uniform name="position.y" min="0.2" max="0.7"/>
  <constant name="speed" value="0"/>
  <constant name="velocity.y" value="0.22"/>
  <uniform name="position.x" min="-0.22" max="0.22"/>
  <uniform name="position.z" min="-0.22" max="0.22"/>
  <constant name="emissionrate" value="3.5"/>
  <uniform name="frame" min="0" max="4"/>
  <curve name="size">
    <key at="0" value="0.1"/>
    <key at="0.25" value="1"/>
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
