<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_tree">
  <VisualActor>
    <Actor>nature/pine.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Pine</GenericName>
  </Identity>
</Entity>
