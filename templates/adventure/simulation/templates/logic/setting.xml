<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="logic/marker">
  <Identity/>
  <Setting/>
</Entity>
