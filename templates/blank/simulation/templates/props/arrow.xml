<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_missile">
  <VisualActor>
    <Actor>parts/flying_arrow.xml</Actor>
  </VisualActor>
  <Projectile>
    <Radius>0.1</Radius>
  </Projectile>
</Entity>
