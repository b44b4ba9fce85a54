<?xml version="1.0" encoding="UTF-8"?>
<!-- Building gives it its actor. -->
<Entity parent="template_litter">
  <Lifetime>
    <Seconds>90</Seconds>
  </Lifetime>
</Entity>
