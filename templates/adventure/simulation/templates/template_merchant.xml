<?xml version="1.0" encoding="UTF-8"?>
<!-- Compare shows all shops side by side. -->
<Entity parent="template_villager">
  <Shop/>
</Entity>
