<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>structures/hearth.xml</Actor>
    <FoundationActor>plans/hearth.xml</FoundationActor>
  </VisualActor>
  <Identity>
    <GenericName>Hearth</GenericName>
    <Tooltip>Meals by a fire are more filling. People gather here in a raid.</Tooltip>
    <Classes datatype="tokens">Hearth</Classes>
  </Identity>
  <Obstruction>
    <Circle radius="0.3"/>
  </Obstruction>
  <Light>
    <Active>false</Active>
    <Range>7</Range>
    <Intensity>0.8</Intensity>
    <Flicker>0.3</Flicker>
    <Color r="1" g="0.64" b="0.32"/>
    <Offset y="1.5"/>
  </Light>
  <SoundEmitter>
    <Sound>ambience/fire.xml</Sound>
  </SoundEmitter>
  <Structure>
    <Wood>4</Wood>
    <Stone>6</Stone>
    <WorkTime>4</WorkTime>
  </Structure>
  <Fire/>
  <NightLight/>
  <Portrait>
    <Icon>icons/hearth.png</Icon>
  </Portrait>
</Entity>
