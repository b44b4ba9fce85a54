<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_tree">
  <VisualActor>
    <Actor>nature/birch.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Birch</GenericName>
  </Identity>
</Entity>
