<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_missile">
  <VisualActor>
    <Actor>props/boulder.xml</Actor>
  </VisualActor>
  <Ownership/>
  <Projectile>
    <Radius>0.3</Radius>
  </Projectile>
  <Missile>
    <Splash>3</Splash>
    <Linger>1</Linger>
    <Sound>boulder_hit.xml</Sound>
    <Effect>effects/impact</Effect>
  </Missile>
</Entity>
