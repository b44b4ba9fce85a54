<?xml version="1.0" encoding="UTF-8"?>
<!-- What an entity attacks in its preview. -->
<Entity parent="template_object">
  <VisualActor>
    <Actor>dummy.xml</Actor>
  </VisualActor>
  <Footprint>
    <Circle radius="0.4"/>
    <Height>1.8</Height>
  </Footprint>
  <Health>
    <Max>1000000000</Max>
  </Health>
</Entity>
