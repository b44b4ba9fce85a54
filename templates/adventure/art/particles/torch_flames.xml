<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <texture>art/textures/particles/flame.png</texture>
  <sheet columns="2" rows="2"/>
  <emissive strength="1.8"/>
  <start_full/>
  <uniform name="frame" min="0" max="4"/>
  <uniform name="position.x" min="-0.088" max="0.088"/>
  <uniform name="position.z" min="-0.088" max="0.088"/>
  <constant name="emissionrate" value="12"/>
  <uniform name="lifetime" min="0.5" max="0.85"/>
  <constant name="position.y" value="0.12"/>
  <uniform name="velocity.y" min="0.32" max="0.6"/>
  <uniform name="size" min="0.32" max="0.44"/>
  <uniform name="angle" min="-0.2" max="0.2"/>
  <curve name="size">
    <key at="0" value="0.7"/>
    <key at="0.25" value="1"/>
    <key at="1" value="0.25"/>
  </curve>
  <curve name="color">
    <key at="0" value="1 0.95 0.6"/>
    <key at="0.4" value="1 0.68 0.2"/>
    <key at="1" value="0.8 0.2 0.05"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="0"/>
    <key at="0.12" value="0.95"/>
    <key at="0.6" value="0.7"/>
    <key at="1" value="0"/>
  </curve>
</particles>
