<?xml version="1.0" encoding="UTF-8"?>
<!-- Dark smoke above flames. -->
<particles version="1">
  <texture>art/textures/particles/smoke.png</texture>
  <sheet columns="2" rows="2"/>
  <uniform name="frame" min="0" max="4"/>
  <constant name="emissionrate" value="3.5"/>
  <uniform name="lifetime" min="2.6" max="3.4"/>
  <uniform name="position.x" min="-0.4" max="0.4"/>
  <uniform name="position.z" min="-0.4" max="0.4"/>
  <constant name="position.y" value="2"/>
  <uniform name="velocity.x" min="-0.2" max="0.2"/>
  <uniform name="velocity.z" min="-0.2" max="0.2"/>
  <uniform name="velocity.y" min="1.3" max="1.8"/>
  <wind value="0.3"/>
  <uniform name="size" min="1.1" max="1.5"/>
  <constant name="size.growthRate" value="0.6"/>
  <uniform name="angle" min="-3.14" max="3.14"/>
  <uniform name="velocity.angle" min="-0.5" max="0.5"/>
  <curve name="color">
    <key at="0" value="0.24 0.21 0.22"/>
    <key at="1" value="0.55 0.54 0.57"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="0"/>
    <key at="0.17" value="0.7"/>
    <key at="1" value="0"/>
  </curve>
</particles>
