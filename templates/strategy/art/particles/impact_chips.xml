<?xml version="1.0" encoding="UTF-8"?>
<!-- Splinters of stone. -->
<particles version="1">
  <texture>art/textures/particles/chips.png</texture>
  <sheet columns="2" rows="2"/>
  <uniform name="frame" min="0" max="4"/>
  <burst count="16"/>
  <uniform name="lifetime" min="0.6" max="1"/>
  <constant name="position.y" value="0.3"/>
  <uniform name="velocity.x" min="-3.2" max="3.2"/>
  <uniform name="velocity.z" min="-3.2" max="3.2"/>
  <uniform name="velocity.y" min="3.5" max="7"/>
  <force y="-14"/>
  <uniform name="size" min="0.18" max="0.42"/>
  <uniform name="angle" min="-3.14" max="3.14"/>
  <uniform name="velocity.angle" min="-9" max="9"/>
  <curve name="color">
    <key at="0" value="0.66 0.63 0.6"/>
    <key at="1" value="0.6 0.56 0.52"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="1"/>
    <key at="0.85" value="1"/>
    <key at="1" value="0"/>
  </curve>
</particles>
