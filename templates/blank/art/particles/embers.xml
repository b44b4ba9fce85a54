<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <blend mode="add"/>
  <emissive strength="3"/>
  <start_full/>
  <constant name="emissionrate" value="7"/>
  <uniform name="lifetime" min="1" max="2"/>
  <uniform name="position.x" min="-0.2" max="0.2"/>
  <uniform name="position.z" min="-0.2" max="0.2"/>
  <constant name="position.y" value="0.5"/>
  <uniform name="velocity.x" min="-0.35" max="0.35"/>
  <uniform name="velocity.z" min="-0.35" max="0.35"/>
  <uniform name="velocity.y" min="1" max="1.8"/>
  <wind value="0.25"/>
  <stretch seconds="0.03"/>
  <uniform name="size" min="0.04" max="0.08"/>
  <curve name="color">
    <key at="0" value="1 0.8 0.3"/>
    <key at="1" value="1 0.25 0.05"/>
  </curve>
</particles>
