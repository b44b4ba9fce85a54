<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <trail/>
  <emissive strength="1.6"/>
  <constant name="lifetime" value="0.17"/>
  <constant name="size" value="0.42"/>
  <constant name="position.y" value="0"/>
  <constant name="speed" value="0"/>
  <constant name="velocity.y" value="0"/>
  <curve name="size">
    <key at="0" value="0.35"/>
    <key at="0.15" value="1"/>
    <key at="1" value="0.15"/>
  </curve>
  <curve name="color">
    <key at="0" value="0.85 1 0.9"/>
    <key at="1" value="0.2 0.9 0.6"/>
  </curve>
  <curve name="opacity">
    <key at="0" value="0.85"/>
    <key at="1" value="0"/>
  </curve>
</particles>
