<?xml version="1.0" encoding="UTF-8"?>
<!-- A building on its way up. Building gives it its actor. -->
<Entity parent="template_object">
  <Ownership/>
</Entity>
