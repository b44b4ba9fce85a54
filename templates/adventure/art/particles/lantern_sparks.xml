<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <blend mode="add"/>
  <emissive strength="3"/>
  <start_full/>
  <uniform name="position.x" min="-1.2" max="1.2"/>
  <uniform name="position.z" min="-1.2" max="1.2"/>
  <constant name="emissionrate" value="14"/>
  <uniform name="lifetime" min="2.5" max="4"/>
  <uniform name="position.y" min="0" max="0.8"/>
  <uniform name="velocity.y" min="0.48" max="1.2"/>
  <uniform name="speed" min="0.05" max="0.2"/>
  <uniform name="size" min="0.07" max="0.14"/>
  <curve name="color">
    <key at="0" value="1 0.7 0.25"/>
    <key at="1" value="1 0.7 0.25"/>
  </curve>
</particles>
