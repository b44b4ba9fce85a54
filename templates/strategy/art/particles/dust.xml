<?xml version="1.0" encoding="UTF-8"?>
<!-- One cloud, as when a building falls. -->
<particles version="1">
  <texture>art/textures/particles/smoke.png</texture>
  <sheet columns="2" rows="2"/>
  <uniform name="frame" min="0" max="4"/>
  <burst count="26"/>
  <uniform name="lifetime" min="1.4" max="2.4"/>
  <uniform name="position.x" min="-1.8" max="1.8"/>
  <uniform name="position.z" min="-1.8" max="1.8"/>
  <uniform name="position.y" min="0.4" max="1.4"/>
  <uniform name="velocity.x" min="-3" max="3"/>
  <uniform name="velocity.z" min="-3" max="3"/>
  <uniform name="velocity.y" min="0.5" max="3"/>
  <drag value="1.6"/>
  <wind value="0.15"/>
  <uniform name="size" min="1.8" max="2.8"/>
  <constant name="size.growthRate" value="0.8"/>
  <uniform name="angle" min="-3.14" max="3.14"/>
  <uniform name="velocity.angle" min="-0.5" max="0.5"/>
  <curve name="color">
    <key at="0" value="0.8 0.7 0.55"/>
    <key at="1" value="0.88 0.82 0.72"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="0"/>
    <key at="0.08" value="0.85"/>
    <key at="0.45" value="0.6"/>
    <key at="1" value="0"/>
  </curve>
</particles>
