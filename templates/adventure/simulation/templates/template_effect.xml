<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <Lifetime>
    <Seconds>2.5</Seconds>
  </Lifetime>
</Entity>
