<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <burst count="36"/>
  <emissive strength="2.2"/>
  <stretch seconds="0.14"/>
  <uniform name="lifetime" min="0.6" max="1"/>
  <uniform name="size" min="0.08" max="0.14"/>
  <uniform name="position.y" min="0" max="0.6"/>
  <constant name="speed" value="0"/>
  <uniform name="velocity.y" min="2" max="4.5"/>
  <uniform name="position.x" min="-0.6" max="0.6"/>
  <uniform name="position.z" min="-0.6" max="0.6"/>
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
