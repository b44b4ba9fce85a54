<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <trail/>
  <emissive strength="2"/>
  <constant name="lifetime" value="1.6"/>
  <constant name="velocity.y" value="0.15"/>
  <constant name="size" value="0.45"/>
  <curve name="size">
    <key at="0" value="1"/>
    <key at="1" value="0.1"/>
  </curve>
  <curve name="color">
    <key at="0" value="0.7 1 1"/>
    <key at="0.4" value="0.2 0.6 1"/>
    <key at="1" value="0.5 0.2 1"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="0.9"/>
    <key at="1" value="0"/>
  </curve>
</particles>
