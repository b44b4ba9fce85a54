<?xml version="1.0" encoding="UTF-8"?>
<!-- The flames of a burning building. -->
<particles version="1">
  <texture>art/textures/particles/flame.png</texture>
  <sheet columns="2" rows="2"/>
  <uniform name="frame" min="0" max="4"/>
  <emissive strength="1.5"/>
  <constant name="emissionrate" value="22"/>
  <uniform name="lifetime" min="0.7" max="1.1"/>
  <uniform name="position.x" min="-0.6" max="0.6"/>
  <uniform name="position.z" min="-0.6" max="0.6"/>
  <constant name="position.y" value="0.5"/>
  <uniform name="velocity.x" min="-0.2" max="0.2"/>
  <uniform name="velocity.z" min="-0.2" max="0.2"/>
  <uniform name="velocity.y" min="0.8" max="1.5"/>
  <force y="2.4"/>
  <wind value="0.15"/>
  <uniform name="size" min="1.3" max="2"/>
  <uniform name="angle" min="-0.25" max="0.25"/>
  <curve name="size">
    <key at="0" value="0.6"/>
    <key at="0.25" value="1"/>
    <key at="1" value="0.3"/>
  </curve>
  <curve name="color">
    <key at="0" value="1 0.95 0.55"/>
    <key at="0.35" value="1 0.7 0.2"/>
    <key at="0.7" value="0.95 0.35 0.08"/>
    <key at="1" value="0.6 0.12 0.04"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="0"/>
    <key at="0.125" value="0.9"/>
    <key at="0.6" value="0.7"/>
    <key at="1" value="0"/>
  </curve>
</particles>
