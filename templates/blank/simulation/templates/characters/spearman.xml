<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_soldier">
  <VisualActor>
    <Actor>spearman.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Spearman</GenericName>
  </Identity>
  <UnitMotion>
    <WalkSpeed>4</WalkSpeed>
  </UnitMotion>
  <Health>
    <Max>60</Max>
    <CorpseTime>20</CorpseTime>
  </Health>
  <Attack>
    <Damage>6</Damage>
    <Range>1.2</Range>
    <AlertRange>5</AlertRange>
  </Attack>
</Entity>
