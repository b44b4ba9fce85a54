<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_walker">
  <VisualActor>
    <Actor>hero.xml</Actor>
  </VisualActor>
  <Ownership/>
  <UnitMotion>
    <WalkSpeed>4</WalkSpeed>
  </UnitMotion>
  <ClickToWalk>
    <Sound>chime.xml</Sound>
  </ClickToWalk>
  <Footsteps>
    <Sound>footstep.xml</Sound>
  </Footsteps>
  <Ambience>
    <Sound>surf.xml</Sound>
  </Ambience>
</Entity>
