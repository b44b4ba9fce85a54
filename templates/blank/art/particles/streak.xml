<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <trail/>
  <emissive/>
  <constant name="lifetime" value="0.45"/>
  <constant name="velocity.y" value="0"/>
  <constant name="size" value="0.16"/>
  <curve name="size">
    <key at="0" value="1"/>
    <key at="1" value="0.3"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="0.7"/>
    <key at="1" value="0"/>
  </curve>
</particles>
