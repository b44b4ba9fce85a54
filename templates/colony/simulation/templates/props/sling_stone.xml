<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_missile">
  <VisualActor>
    <Actor>props/sling_stone.xml</Actor>
  </VisualActor>
  <Ownership/>
  <Projectile>
    <Radius>0.25</Radius>
  </Projectile>
  <Missile>
    <Linger>0.3</Linger>
    <Sound>stone_hit.xml</Sound>
  </Missile>
</Entity>
