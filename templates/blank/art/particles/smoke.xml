<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <texture>art/textures/particles/smoke.png</texture>
  <sheet columns="2" rows="2"/>
  <uniform name="frame" min="0" max="4"/>
  <start_full/>
  <constant name="emissionrate" value="5"/>
  <uniform name="lifetime" min="3.5" max="4.5"/>
  <uniform name="position.x" min="-0.1" max="0.1"/>
  <uniform name="position.z" min="-0.1" max="0.1"/>
  <constant name="position.y" value="1"/>
  <uniform name="velocity.x" min="-0.12" max="0.12"/>
  <uniform name="velocity.z" min="-0.12" max="0.12"/>
  <uniform name="velocity.y" min="0.8" max="1.1"/>
  <wind value="0.25"/>
  <uniform name="size" min="0.6" max="0.8"/>
  <constant name="size.growthRate" value="0.4"/>
  <uniform name="angle" min="-3.14" max="3.14"/>
  <uniform name="velocity.angle" min="-0.5" max="0.5"/>
  <curve name="color">
    <key at="0" value="0.35 0.33 0.32"/>
    <key at="1" value="0.85 0.85 0.87"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="0"/>
    <key at="0.17" value="0.5"/>
    <key at="1" value="0"/>
  </curve>
</particles>
