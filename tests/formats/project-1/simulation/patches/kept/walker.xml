<?xml version="1.0" encoding="UTF-8"?>
<Entity>
  <UnitMotion><WalkSpeed op="mul">2</WalkSpeed></UnitMotion>
</Entity>
