<?xml version="1.0" encoding="UTF-8"?>
<particles version="1">
  <blend mode="add"/>
  <burst count="9" every="1.5"/>
  <uniform name="lifetime" min="0.5" max="1"/>
</particles>
