<Entity parent="template_missile">
  <Echo/>
</Entity>
