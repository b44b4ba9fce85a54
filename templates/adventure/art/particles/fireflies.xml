<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <blend mode="add"/>
  <emissive strength="3"/>
  <start_full/>
  <uniform name="position.x" min="-4" max="4"/>
  <uniform name="position.z" min="-4" max="4"/>
  <constant name="emissionrate" value="4"/>
  <uniform name="lifetime" min="2.5" max="4"/>
  <uniform name="position.y" min="0" max="0.8"/>
  <uniform name="velocity.y" min="0.08" max="0.2"/>
  <uniform name="speed" min="0.05" max="0.2"/>
  <uniform name="size" min="0.07" max="0.14"/>
  <curve name="color">
    <key at="0" value="0.8 1 0.35"/>
    <key at="1" value="0.8 1 0.35"/>
  </curve>
</particles>
