<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <blend mode="add"/>
  <emissive strength="3"/>
  <start_full/>
  <uniform name="position.x" min="-0.9" max="0.9"/>
  <uniform name="position.z" min="-0.9" max="0.9"/>
  <constant name="emissionrate" value="6"/>
  <uniform name="lifetime" min="2.5" max="4"/>
  <uniform name="position.y" min="0" max="0.8"/>
  <uniform name="velocity.y" min="0.2" max="0.5"/>
  <uniform name="speed" min="0.05" max="0.2"/>
  <uniform name="size" min="0.07" max="0.14"/>
  <curve name="color">
    <key at="0" value="0.4 0.9 1"/>
    <key at="1" value="0.4 0.9 1"/>
  </curve>
</particles>
