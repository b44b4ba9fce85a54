<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/kiln/fonts">
    <file>regular.ttf</file>
    <file>bold.ttf</file>
    <file>fallback.ttf</file>
    <file>fallback_bold.ttf</file>
  </gresource>
</gresources>
