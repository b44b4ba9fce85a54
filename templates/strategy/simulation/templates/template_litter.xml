<?xml version="1.0" encoding="UTF-8"?>
<!-- What is in nobody's way, and is cleared when a building is laid over it. -->
<Entity parent="template_object">
  <Position>
    <Anchor>pitch-roll</Anchor>
  </Position>
  <Identity>
    <Classes datatype="tokens">Litter</Classes>
  </Identity>
</Entity>
