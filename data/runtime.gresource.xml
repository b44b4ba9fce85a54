<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/kiln/runtime">
    <file>lua/map-library.lua</file>
    <file>lua/prelude.lua</file>
    <file>shaders/common.glsl</file>
    <file>shaders/ground.frag</file>
    <file>shaders/ground.vert</file>
    <file>shaders/lit.frag.glsl</file>
    <file>shaders/lit.vert.glsl</file>
    <file>shaders/model.frag</file>
    <file>shaders/model.vert</file>
    <file>shaders/overlay.frag</file>
    <file>shaders/overlay.vert</file>
    <file>shaders/sea.frag.glsl</file>
    <file>shaders/sky.frag</file>
    <file>shaders/sky.vert</file>
    <file>shaders/water.frag</file>
    <file>shaders/water.vert</file>
  </gresource>
</gresources>
