<?xml version="1.0" encoding="UTF-8"?>
<!-- Each raid comes from one of these. -->
<Entity parent="logic/marker">
  <VisualActor>
    <Actor>people/raider.xml</Actor>
    <VisibleInAtlasOnly>true</VisibleInAtlasOnly>
  </VisualActor>
  <Identity>
    <Classes datatype="tokens">RaiderCamp</Classes>
  </Identity>
</Entity>
