<?xml version="1.0" encoding="UTF-8"?>
<!-- A thin thread, which costs little. -->
<particles version="1">
  <texture>art/textures/particles/smoke.png</texture>
  <sheet columns="2" rows="2"/>
  <uniform name="frame" min="0" max="4"/>
  <start_full/>
  <constant name="emissionrate" value="1.8"/>
  <uniform name="lifetime" min="2.8" max="3.6"/>
  <uniform name="velocity.x" min="-0.1" max="0.1"/>
  <uniform name="velocity.z" min="-0.1" max="0.1"/>
  <uniform name="velocity.y" min="0.7" max="0.9"/>
  <wind value="0.3"/>
  <uniform name="size" min="0.45" max="0.6"/>
  <constant name="size.growthRate" value="0.3"/>
  <uniform name="angle" min="-3.14" max="3.14"/>
  <uniform name="velocity.angle" min="-0.5" max="0.5"/>
  <curve name="opacity">
    <key at="0" value="0"/>
    <key at="0.15" value="0.55"/>
    <key at="1" value="0"/>
  </curve>
</particles>
