<?xml version="1.0" encoding="UTF-8"?>
<!-- Something that must be walked around. Give its Footprint a size. -->
<Entity parent="template_object">
  <Footprint/>
  <Obstruction/>
</Entity>
