<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>structures/bed.xml</Actor>
    <FoundationActor>plans/bed.xml</FoundationActor>
  </VisualActor>
  <Identity>
    <GenericName>Bed</GenericName>
    <Tooltip>Shortens sleep. At dawn, spare beds bring more castaways.</Tooltip>
  </Identity>
  <Layers>
    <Priority>-1</Priority>
  </Layers>
  <Structure>
    <Wood>6</Wood>
    <WorkTime>3.2</WorkTime>
    <Depth>2</Depth>
  </Structure>
  <Bed/>
  <Portrait>
    <Icon>icons/bed.png</Icon>
  </Portrait>
</Entity>
