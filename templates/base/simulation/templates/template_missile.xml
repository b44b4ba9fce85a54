<?xml version="1.0" encoding="UTF-8"?>
<!-- What an Attack shoots. -->
<Entity parent="template_object">
  <Projectile/>
  <Missile/>
</Entity>
