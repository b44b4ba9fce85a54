<Entity parent="template_missile">
  <VisualActor><Actor>crystal.xml</Actor></VisualActor>
  <Projectile><Gravity>50</Gravity></Projectile>
</Entity>
