<?xml version="1.0" encoding="UTF-8"?>
<!-- Something to carry. Put those that inherit from it under items/. -->
<Entity>
  <Identity/>
  <Portrait/>
  <Item/>
</Entity>
