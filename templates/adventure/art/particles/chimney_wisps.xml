<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <texture>art/textures/particles/smoke.png</texture>
  <sheet columns="2" rows="2"/>
  <wind value="0.22"/>
  <start_full/>
  <uniform name="frame" min="0" max="4"/>
  <uniform name="position.x" min="-0.05" max="0.05"/>
  <uniform name="position.z" min="-0.05" max="0.05"/>
  <constant name="emissionrate" value="2"/>
  <uniform name="lifetime" min="3.6" max="4.5"/>
  <uniform name="velocity.y" min="0.72" max="0.9"/>
  <uniform name="size" min="0.48" max="0.6"/>
  <constant name="size.growthRate" value="0.32"/>
  <uniform name="angle" min="-3.14" max="3.14"/>
  <uniform name="velocity.angle" min="-0.4" max="0.4"/>
  <curve name="opacity">
    <key at="0" value="0"/>
    <key at="0.15" value="0.5"/>
    <key at="1" value="0"/>
  </curve>
</particles>
