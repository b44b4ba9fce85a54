<?xml version="1.0" encoding="UTF-8"?>
<Entity parent="template_object">
  <VisualActor>
    <Actor>props/wreck.xml</Actor>
  </VisualActor>
  <Identity>
    <GenericName>Wreck</GenericName>
  </Identity>
  <AmbienceRegion>
    <Sound>ambience/surf.xml</Sound>
    <Radius>8</Radius>
    <Fade>26</Fade>
  </AmbienceRegion>
  <Landing>
    <Castaways datatype="tokens">people/nia people/osric people/wren people/tavi people/maud</Castaways>
  </Landing>
</Entity>
