<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_missile">
  <VisualActor>
    <Actor>props/arrow.xml</Actor>
  </VisualActor>
  <Projectile>
    <Radius>0.25</Radius>
  </Projectile>
  <Missile>
    <Sound>arrow_hit.xml</Sound>
  </Missile>
</Entity>
